//! Triangles seen from straight above, in the order in which they are drawn.

use frontage_generators::{geometry::Norm, kit::Material};
use glam::{Vec2, Vec3};

/// Along each side of a pixel.
pub const SAMPLES: usize = 2;
/// From the top left, and high.
const LIGHT: Vec3 = Vec3::new(-0.42, -0.52, 0.74);
/// The share of full light that falls on a face which is turned away.
const AMBIENT: f32 = 0.58;

pub struct Canvas {
    /// In pixels.
    pub width: usize,
    pub height: usize,
    pub samples_per_metre: f32,
    pub faces: Vec<Face>,
}

#[derive(Clone, Copy)]
pub struct Corner {
    /// In samples to the right and down, and metres up.
    pub at: Vec3,
    pub uv: Vec2,
}

/// What a triangle does where something has been drawn before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overlap {
    /// The higher of the two is seen.
    Higher,
    /// It hides even what is higher.
    Over,
    /// It is hidden even by what is lower.
    Behind,
    /// It is water, through which one sees what is lower.
    Flood,
}

#[derive(Clone, Copy)]
pub struct Look {
    /// sRGB, from 0 to 255.
    pub color: Vec3,
    pub material: Material,
    pub overlap: Overlap,
    /// The elevation against which it is shaded as high or low. Without one, that follows the ground.
    pub floor: Option<f32>,
}

pub struct Face {
    /// From the top of the picture to the bottom.
    pub corners: [Vec2; 3],
    pub height: Plane,
    /// Its least and its greatest height. The plane of a sliver is too steep to be trusted.
    pub heights: [f32; 2],
    pub uv: [Plane; 2],
    /// Its colour has the light in it.
    pub look: Look,
}

/// A value that changes evenly over a face.
#[derive(Clone, Copy)]
pub struct Plane {
    at_first_corner: f32,
    /// For each sample to the right and down.
    slope: Vec2,
}

impl Face {
    pub fn value_of(&self, plane: Plane, at: Vec2) -> f32 {
        plane.at_first_corner + plane.slope.dot(at - self.corners[0])
    }
}

/// The first row or column of samples whose middles lie at or past an edge.
pub fn first_past(edge: f32) -> i32 {
    (edge - 0.5).ceil() as i32
}

impl Canvas {
    pub fn add(&mut self, mut corners: [Corner; 3], look: Look) {
        let [a, b, c] = corners.map(|corner| corner.at);
        // Anticlockwise on the map is clockwise here.
        if (b - a).truncate().perp_dot((c - a).truncate()) >= 0.0 {
            return;
        }
        let low = a.min(b).min(c);
        let high = a.max(b).max(c);
        // One sample past each edge of the picture is drawn too, for the outlines.
        let covers_samples = |from: f32, to: f32, pixels: usize| {
            first_past(from).max(-1) < first_past(to).min((pixels * SAMPLES) as i32 + 1)
        };
        if !covers_samples(low.x, high.x, self.width) || !covers_samples(low.y, high.y, self.height) {
            return;
        }

        for (first, second) in [(0, 1), (1, 2), (0, 1)] {
            if corners[first].at.y > corners[second].at.y {
                corners.swap(first, second);
            }
        }
        let [a, b, c] = corners;
        let [ab, ac] = [b, c].map(|corner| (corner.at - a.at).truncate());
        let area = ab.perp_dot(ac);
        if area == 0.0 {
            return;
        }
        let plane = |on_a: f32, on_b: f32, on_c: f32| Plane {
            at_first_corner: on_a,
            slope: (ab.perp() * (on_c - on_a) - ac.perp() * (on_b - on_a)) / area,
        };
        let height = plane(a.at.z, b.at.z, c.at.z);
        let normal = (height.slope * -self.samples_per_metre).extend(1.0);
        let facing = normal.dot(LIGHT).max(0.0) / normal.norm() / LIGHT.z;
        self.faces.push(Face {
            corners: corners.map(|corner| corner.at.truncate()),
            height,
            heights: [low.z, high.z],
            uv: [plane(a.uv.x, b.uv.x, c.uv.x), plane(a.uv.y, b.uv.y, c.uv.y)],
            look: Look { color: look.color * (AMBIENT + (1.0 - AMBIENT) * facing), ..look },
        });
    }
}
