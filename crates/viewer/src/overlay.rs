//! Lines and points drawn over the scene at a fixed width in pixels.

use glam::Vec3;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Overlay {
    pub style: Style,
    pub paths: Vec<Vec<Vec3>>,
    /// sRGB.
    pub color: [u8; 3],
    /// CSS pixels.
    pub width: f32,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Style {
    Line,
    Dotted,
    Points,
}

impl Overlay {
    /// The strokes to draw, each with round ends: a point is a stroke of no length.
    pub fn strokes(&self) -> Vec<[Vec3; 2]> {
        match self.style {
            Style::Points => self.paths.iter().flatten().map(|&point| [point; 2]).collect(),
            Style::Line | Style::Dotted => {
                self.paths.iter().flat_map(|path| path.windows(2)).map(|pair| [pair[0], pair[1]]).collect()
            }
        }
    }
}
