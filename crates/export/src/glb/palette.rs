//! One texture with every colour in it, from which UVs pick the tints of surfaces that have no map.
//!
//! It is a grid of squares. Within one, green grows to the right and red downward, and blue keeps a fixed distance
//! from red. A triangle stays in one square, and so can still shade smoothly from light to dark.

use glam::{Vec2, Vec3};

use super::geometry::{Geometry, srgb};
use crate::png;

/// Texels along a square.
const SQUARE: usize = 32;
const COLUMNS: usize = 16;
const ROWS: usize = 8;
/// Of 255, by which blue less red differs from one square to the next.
const STEP: f32 = 4.0;
const MIDDLE: f32 = (COLUMNS * ROWS / 2) as f32;
/// Of 255, from one texel to the next.
const LEVEL: f32 = 255.0 / (SQUARE - 1) as f32;

/// As a PNG file.
pub fn picture() -> Vec<u8> {
    let width = COLUMNS * SQUARE;
    let texel = |index: usize| {
        let [x, y] = [index % width, index / width];
        let square = y / SQUARE * COLUMNS + x / SQUARE;
        let red = (y % SQUARE) as f32 * LEVEL;
        let green = (x % SQUARE) as f32 * LEVEL;
        [red, green, red + (square as f32 - MIDDLE) * STEP].map(|channel| channel.round() as u8)
    };
    png::encode(&(0..width * ROWS * SQUARE).map(texel).collect::<Vec<_>>(), width)
}

/// The same triangles, with their colours turned into UVs.
pub fn painted(geometry: &Geometry) -> Geometry {
    let square_of = |color: Vec3| (((color.z - color.x) / STEP + MIDDLE).round() as usize).min(COLUMNS * ROWS - 1);
    let squares = (0..geometry.triangles.len()).map(|triangle| (triangle, square_of(geometry.mean_color(&[triangle]))));
    let (mut painted, squares) = geometry.split(squares);
    let uv = |(color, square): ([u16; 4], usize)| {
        let color = srgb(color);
        let within = (Vec2::new(color.y, color.x) / LEVEL + 0.5) / SQUARE as f32;
        let corner = Vec2::new((square % COLUMNS) as f32, (square / COLUMNS) as f32);
        ((corner + within) / Vec2::new(COLUMNS as f32, ROWS as f32)).to_array()
    };
    painted.uvs = std::mem::take(&mut painted.colors).into_iter().zip(squares).map(uv).collect();
    painted
}
