//! Gives roofs their thickness, gable walls, courses and ridge tiles.

use glam::DAffine3;

use super::{Builder, FLOORING};
use crate::{
    geometry::{Point3, TOUCH, ring},
    plan::roofing::Roofing,
    random::Key,
    roof::{Face, FaceKind, Roof},
    scene::{Color, Material, Mesh, Part, drawing::Tag, kit, mesh::along, palette},
};

/// Metres, square to the slope. It is more than a cornice stands proud, so none pokes through at any pitch.
const THICKNESS: f64 = 0.14;
/// Metres up the slope, from one course of tiles to the next.
const COURSE: f64 = 0.42;
/// Metres across and high.
const RIDGE: (f64, f64) = (0.22, 0.16);
/// The sine of the least fold between two slopes that gets ridge tiles.
const LEAST_FOLD: f64 = 0.25;
/// Metres between two points that are one corner, cut from two faces.
const SAME_CORNER: f64 = 5.0 * TOUCH;

impl Builder<'_> {
    pub(super) fn add_roofs(&mut self, roofing: &Roofing, coursed: bool) {
        for each in &roofing.roofs {
            self.add_roof(&each.roof, Part::Roof.on(self.shell.masses[each.mass].storeys), coursed);
        }
    }

    fn add_roof(&mut self, roof: &Roof, tag: Tag, coursed: bool) {
        let of_kind = |kind| roof.faces.iter().filter(move |face| face.kind == kind);
        for gable in of_kind(FaceKind::Gable) {
            self.drawing.mesh(tag, Material::Wall).face(&gable.ring, self.palette.wall);
        }
        for flat in of_kind(FaceKind::Flat) {
            self.drawing.mesh(tag, Material::Roof).level(&flat.plan().into(), flat.ring[0].z + FLOORING, palette::LEAD);
        }

        // All slopes have one pitch, which the largest shows best, so one lift keeps them joined.
        let area = |face: &Face| ring::signed_area(&face.plan());
        let Some(largest) = of_kind(FaceKind::Slope).max_by(|a, b| area(a).total_cmp(&area(b))) else { return };
        let lift = Point3::Z * THICKNESS / largest.normal().z;
        let mut creases = Vec::new();
        let mesh = self.drawing.mesh(tag, Material::Roof);
        for slope in of_kind(FaceKind::Slope) {
            let top: Vec<Point3> = slope.ring.iter().map(|&corner| corner + lift).collect();
            if coursed {
                add_courses(
                    mesh,
                    &top,
                    COURSE * largest.normal().truncate().length(),
                    self.palette.roof,
                    self.shell.key,
                );
            } else {
                mesh.face(&top, self.palette.roof);
            }
            mesh.face(&slope.ring.iter().rev().copied().collect::<Vec<_>>(), palette::DARK_WOOD);
            for (&a, &b) in slope.ring.iter().zip(slope.ring.iter().cycle().skip(1)) {
                if roof.rim.edges().any(|edge| edge.distance(a.midpoint(b).truncate()) < SAME_CORNER) {
                    mesh.face(&[a, b, b + lift, a + lift], self.palette.roof.shade(0.72));
                } else {
                    creases.push((a + lift, b + lift, slope.normal()));
                }
            }
        }
        self.add_ridges(&creases, tag);
    }

    /// `creases` are the inner edges of the slopes, each with its slope's normal: so each crease comes twice.
    fn add_ridges(&mut self, creases: &[(Point3, Point3, Point3)], tag: Tag) {
        let same = |a: Point3, b: Point3| a.distance_squared(b) < SAME_CORNER * SAME_CORNER;
        for (index, &(a, b, normal)) in creases.iter().enumerate() {
            let twin = creases[..index].iter().find(|other| same(other.0, b) && same(other.1, a));
            if twin.is_some_and(|twin| normal.cross(twin.2).dot((b - a).normalize_or_zero()) > LEAST_FOLD) {
                let (width, height) = RIDGE;
                // Just short of a gable, whose edge it would otherwise flicker through.
                let size = DAffine3::from_scale(Point3::new(a.distance(b) - 0.02, width, height));
                let centred = DAffine3::from_translation(Point3::new(0.01, -width / 2.0, -height * 0.65));
                self.drawing.place(tag, kit::RIDGE, along(a, b) * centred * size, self.palette.roof.shade(0.86));
            }
        }
    }
}

/// A slope in level strips, `rise` metres high, lighter and darker in turn.
fn add_courses(mesh: &mut Mesh, slope: &[Point3], rise: f64, color: Color, key: Key) {
    // Only what is convex can be cut by one pass round its edge.
    let mut whole = Mesh::default();
    whole.face(slope, color);
    let triangles = whole.triangles.iter().map(|corners| corners.map(|i| whole.vertices[i as usize].position).to_vec());
    let is_fan = whole.vertices.len() == slope.len();
    for part in if is_fan { vec![slope.to_vec()] } else { triangles.collect() } {
        let course = |corner: &Point3| (corner.z / rise).floor() as i64;
        for index in part.iter().map(course).min().unwrap_or(0)..=part.iter().map(course).max().unwrap_or(0) {
            let bottom = index as f64 * rise;
            let strip = clipped(&clipped(&part, |corner| corner.z - bottom), |corner| bottom + rise - corner.z);
            let wear = (key.nth(index as u64).0 % 100) as f64 / 100.0;
            mesh.face(&strip, color.shade(if index % 2 == 0 { 1.0 } else { 0.95 } + 0.05 * wear));
        }
    }
}

/// The part of a convex ring where `margin` is positive.
fn clipped(ring: &[Point3], margin: impl Fn(Point3) -> f64) -> Vec<Point3> {
    let mut kept = Vec::new();
    for (&a, &b) in ring.iter().zip(ring.iter().cycle().skip(1)) {
        let (from, to) = (margin(a), margin(b));
        kept.extend((from >= 0.0).then_some(a));
        kept.extend((from * to < 0.0).then(|| a.lerp(b, from / (from - to))));
    }
    kept
}
