//! The timbers that show only while a building goes up: joists and rafters.

use glam::DAffine3;

use super::{Builder, cutting};
use crate::{
    Color,
    construction::Build,
    geometry::{Point, Point3, Polygon},
    kit::{mesh::along, site::SPAR},
    scene::drawing::{Placement, Tag},
};

/// Metres from one to the next, and their width and depth.
const SPACING: f64 = 0.7;
const SECTION: [f64; 2] = [0.1, 0.15];
const NEW_WOOD: Color = Color::hex(0xc79a62);

impl Builder<'_> {
    /// Across the short way of a floor, under its boards.
    pub(super) fn add_joists(&mut self, tag: Tag, floor: &Polygon, surface: f64) {
        let (low, high) = floor.bounds();
        let axis = usize::from(high.y - low.y > high.x - low.x);
        for (place, _) in spaced(low[axis], high[axis]) {
            for span in cutting::spans(floor, axis, place) {
                let end = |across: f64| if axis == 0 { Point::new(place, across) } else { Point::new(across, place) };
                let [from, to] = [span[0] - 0.06, span[1] + 0.06]
                    .map(|across| end(across).extend(surface - SECTION[1] / 2.0 - 0.02));
                self.add_spar(tag, from, to, 0.0);
            }
        }
    }

    /// Up a slope, inside its thickness, from one end to the other. It lies over `plan`, and passes through `origin`.
    pub(super) fn add_rafters(&mut self, tag: Tag, plan: &Polygon, origin: Point3, normal: Point3) {
        let level = normal.truncate().perp().normalize_or(Point::X).extend(0.0);
        let up = normal.cross(level);
        let flat = plan.map(|corner| {
            let offset = corner - origin.truncate();
            let offset = offset.extend(-normal.truncate().dot(offset) / normal.z);
            Point::new(level.dot(offset), up.dot(offset))
        });
        let (low, high) = flat.bounds();
        for (place, share) in spaced(low.x, high.x) {
            for span in cutting::spans(&flat, 0, place) {
                let [from, to] =
                    [span[0] + 0.05, span[1]].map(|height| origin + level * place + up * height + normal * 0.03);
                self.add_spar(tag, from, to, 0.1 + 0.9 * share);
            }
        }
    }

    /// `share` is how far through its stage it comes.
    fn add_spar(&mut self, tag: Tag, from: Point3, to: Point3, share: f64) {
        if from.distance_squared(to) > 0.1 {
            let size = DAffine3::from_scale(Point3::new(from.distance(to), SECTION[0], SECTION[1]));
            let (transform, color) =
                (along(from.midpoint(to), to) * size, NEW_WOOD.shade(self.random.between(0.88, 1.05)));
            self.drawing.placements.push(Placement { tag, piece: &SPAR, transform, color, build: Build::at(share) });
        }
    }
}

/// Evenly between two places, each with its share of the way.
fn spaced(from: f64, to: f64) -> impl Iterator<Item = (f64, f64)> {
    let count = ((to - from) / SPACING).round().max(1.0);
    (0..count as u32)
        .map(move |index| (f64::from(index) + 0.5) / count)
        .map(move |share| (from + (to - from) * share, share))
}
