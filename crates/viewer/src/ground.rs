//! The ground of one chunk, as a tree of boxes that says how high it is at a place and where a ray meets it.

use crate::bounds::Bounds;
use crate::pick::Ray;
use glam::{Vec2, Vec3, Vec3Swizzles};

pub type Triangle = [Vec3; 3];

/// The triangles in a box that is not halved again.
const LEAF: usize = 8;
/// Metres by which a place may lie outside a triangle, so that none falls between two of them.
const SEAM: f32 = 0.002;

/// Each box holds a run of the triangles, and its halves hold the halves of that run.
pub struct Ground {
    triangles: Vec<Triangle>,
    /// The halves of box `i` are `2i + 1` and `2i + 2`.
    boxes: Vec<Option<Bounds>>,
}

impl Ground {
    /// Walls and undersides are left out.
    pub fn new(triangles: impl Iterator<Item = Triangle>) -> Self {
        let mut triangles: Vec<Triangle> = triangles.filter(|&triangle| faces_up(triangle)).collect();
        let mut boxes = vec![None; 2 * triangles.len().div_ceil(LEAF).next_power_of_two()];
        sort_into_boxes(&mut triangles, &mut boxes, 0);
        Self { triangles, boxes }
    }

    /// The lowest height at `[x, z]`, which is that of the street under a bridge.
    pub fn height_at(&self, place: Vec2) -> Option<f32> {
        let holds =
            |area: Bounds| (area.min.xz() - SEAM).cmple(place).all() && (area.max.xz() + SEAM).cmpge(place).all();
        let mut lowest: Option<f32> = None;
        self.visit(&self.triangles, 0, &holds, &mut |triangle| {
            lowest = height_on(triangle, place).into_iter().chain(lowest).reduce(f32::min);
        });
        lowest
    }

    /// How far along a ray each triangle is that it meets, in no order.
    pub fn crossings(&self, ray: Ray) -> Vec<f32> {
        let mut distances = Vec::new();
        self.visit(&self.triangles, 0, &|area| ray.meets(area.grown(SEAM)), &mut |triangle @ [a, b, c]| {
            let normal = (b - a).cross(c - a);
            let distance = normal.dot(a - ray.origin) / normal.dot(ray.direction);
            let is_ahead = distance > 0.0 && normal.dot(ray.direction) < 0.0;
            if is_ahead && height_on(triangle, ray.at(distance).xz()).is_some() {
                distances.push(distance);
            }
        });
        distances
    }

    fn visit(&self, run: &[Triangle], index: usize, enters: &dyn Fn(Bounds) -> bool, act: &mut dyn FnMut(Triangle)) {
        if !self.boxes[index].is_some_and(enters) {
            return;
        }
        if run.len() <= LEAF {
            return run.iter().copied().for_each(act);
        }
        let (first, second) = run.split_at(run.len() / 2);
        self.visit(first, 2 * index + 1, enters, act);
        self.visit(second, 2 * index + 2, enters, act);
    }
}

fn sort_into_boxes(run: &mut [Triangle], boxes: &mut [Option<Bounds>], index: usize) {
    boxes[index] = Bounds::of(run.as_flattened().iter().copied());
    let Some(area) = boxes[index].filter(|_| run.len() > LEAF) else { return };
    let size = area.max - area.min;
    let axis = if size.x > size.z { 0 } else { 2 };
    let half = run.len() / 2;
    run.select_nth_unstable_by(half, |a, b| a[0][axis].total_cmp(&b[0][axis]));
    let (first, second) = run.split_at_mut(half);
    sort_into_boxes(first, boxes, 2 * index + 1);
    sort_into_boxes(second, boxes, 2 * index + 2);
}

fn faces_up([a, b, c]: Triangle) -> bool {
    (b - a).cross(c - a).normalize_or_zero().y > 0.005
}

fn height_on(triangle @ [a, b, c]: Triangle, place: Vec2) -> Option<f32> {
    let is_within = |(from, to): (Vec3, Vec3)| {
        let side = to.xz() - from.xz();
        side.perp_dot(place - from.xz()) <= SEAM * side.length()
    };
    // The seams of a sliver would otherwise meet far past its tip.
    let area = Bounds::of(triangle)?.grown(SEAM);
    let is_near = area.min.xz().cmple(place).all() && area.max.xz().cmpge(place).all();
    let normal = (b - a).cross(c - a);
    let height = (a.y - normal.xz().dot(place - a.xz()) / normal.y).clamp(area.min.y, area.max.y);
    (is_near && [(a, b), (b, c), (c, a)].into_iter().all(is_within)).then_some(height)
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec3;

    /// Cells of 4 m that climb a metre for each two eastward, from 800 m up.
    fn hillside() -> impl Iterator<Item = Triangle> {
        let node = |x: i32, z: i32| vec3(4.0 * x as f32, 800.0 + 2.0 * x as f32, 4.0 * z as f32);
        (0..23 * 23).map(|i| (i % 23, i / 23)).flat_map(move |(x, z)| {
            [[node(x, z), node(x, z + 1), node(x + 1, z)], [node(x + 1, z), node(x, z + 1), node(x + 1, z + 1)]]
        })
    }

    #[test]
    fn every_place_has_its_height_even_on_a_seam() {
        let ground = Ground::new(hillside());
        for place in (0..93 * 93).map(|i| Vec2::new((i % 93) as f32, (i / 93) as f32)) {
            assert!((ground.height_at(place).unwrap() - 800.0 - place.x / 2.0).abs() < 0.01, "{place}");
        }
        assert_eq!(ground.height_at(Vec2::new(-1.0, 5.0)), None);
        assert_eq!(Ground::new(std::iter::empty()).height_at(Vec2::ZERO), None);
    }

    #[test]
    fn a_ray_meets_the_slope_and_a_bridge_does_not_raise_it() {
        let deck = [vec3(0.0, 900.0, 0.0), vec3(0.0, 900.0, 9.0), vec3(9.0, 900.0, 0.0)];
        let ground = Ground::new(hillside().chain([deck]));
        assert_eq!(ground.height_at(Vec2::new(2.0, 1.0)), Some(801.0));
        let level = Ray { origin: vec3(-10.0, 810.5, 30.0), direction: Vec3::X };
        assert!(matches!(ground.crossings(level)[..], [distance] if (distance - 31.0).abs() < 0.01));
    }
}
