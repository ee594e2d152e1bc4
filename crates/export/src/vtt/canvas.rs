//! Triangles seen from straight above: each sample keeps the colour and the height of the highest.

use frontage_generators::{geometry::Norm, kit::Material};
use glam::{Vec2, Vec3};

/// From the top left, and high.
const LIGHT: Vec3 = Vec3::new(-0.42, -0.52, 0.74);
/// The share of full light that falls on a face which is turned away.
const AMBIENT: f32 = 0.58;
/// How strongly the normal map shows.
const RELIEF: f32 = 0.3;

pub struct Canvas {
    pub width: usize,
    pub colors: Vec<[u8; 3]>,
    /// In metres.
    pub heights: Vec<f32>,
    pub samples_per_metre: f32,
}

#[derive(Clone, Copy)]
pub struct Corner {
    /// In samples to the right and down, and metres up.
    pub at: Vec3,
    pub uv: Vec2,
}

/// A material's texture with its relief lit into it, in shares of white.
pub struct Paint {
    /// A power of two.
    size: usize,
    texels: Vec<Vec3>,
}

impl Paint {
    pub fn of(material: Material) -> Self {
        let Some(pattern) = material.pattern() else { return Self { size: 1, texels: vec![Vec3::ONE] } };
        let (maps, shares) =
            (pattern.texture(), |[a, b, c, _]: [u8; 4]| Vec3::new(a.into(), b.into(), c.into()) / 255.0);
        let lit = |(&color, &normal)| shares(color) * (1.0 + RELIEF * 2.0 * (shares(normal).y - shares(normal).x));
        Self { size: pattern.size, texels: maps.color.iter().zip(&maps.normal).map(lit).collect() }
    }

    fn at(&self, uv: Vec2) -> Vec3 {
        let wrapped = |value: f32| ((value - value.floor()) * self.size as f32) as usize & (self.size - 1);
        self.texels[wrapped(-uv.y) * self.size + wrapped(uv.x)]
    }
}

impl Canvas {
    pub fn new(width: usize, height: usize, samples_per_metre: f32) -> Self {
        let count = width * height;
        Self { width, colors: vec![[0; 3]; count], heights: vec![f32::MIN; count], samples_per_metre }
    }

    /// `color` is sRGB, from 0 to 255. With `covers`, it hides even what is higher.
    pub fn triangle(&mut self, [a, b, c]: [Corner; 3], color: Vec3, paint: &Paint, covers: bool) {
        let (ab, ac) = (b.at - a.at, c.at - a.at);
        // Anticlockwise on the map is clockwise here.
        let area = ab.truncate().perp_dot(ac.truncate());
        if area >= 0.0 {
            return;
        }
        let slopes = |on_b: f32, on_c: f32| Vec2::new(on_b * ac.y - on_c * ab.y, on_c * ab.x - on_b * ac.x) / area;
        let (rise, uv_b, uv_c) = (slopes(ab.z, ac.z), b.uv - a.uv, c.uv - a.uv);
        let (u, v, normal) =
            (slopes(uv_b.x, uv_c.x), slopes(uv_b.y, uv_c.y), (rise * -self.samples_per_metre).extend(1.0));
        let facing = normal.dot(LIGHT).max(0.0) / normal.norm() / LIGHT.z;
        let color = color * (AMBIENT + (1.0 - AMBIENT) * facing);

        let (low, high) = (a.at.min(b.at).min(c.at), a.at.max(b.at).max(c.at));
        let first = |edge: f32, most: usize| ((edge - 0.5).ceil() as usize).min(most);
        let rows = self.heights.len() / self.width;
        for row in first(low.y, rows)..first(high.y, rows) {
            let (y, mut left, mut right) = (row as f32 + 0.5, f32::MAX, f32::MIN);
            for (p, q) in [(a.at, b.at), (b.at, c.at), (c.at, a.at)] {
                // From the same end in both triangles that share the side, so that they leave no crack.
                let (p, q) = if p.y < q.y { (p, q) } else { (q, p) };
                if p.y <= y && y < q.y {
                    let x = p.x + (q.x - p.x) * (y - p.y) / (q.y - p.y);
                    (left, right) = (left.min(x), right.max(x));
                }
            }
            for column in first(left, self.width)..first(right, self.width) {
                let (index, step) = (row * self.width + column, Vec2::new(column as f32 + 0.5, y) - a.at.truncate());
                let height = (a.at.z + rise.dot(step)).clamp(low.z, high.z);
                if covers || height >= self.heights[index] {
                    let lit = color * paint.at(a.uv + Vec2::new(u.dot(step), v.dot(step)));
                    (self.heights[index], self.colors[index]) = (height, [lit.x as u8, lit.y as u8, lit.z as u8]);
                }
            }
        }
    }
}
