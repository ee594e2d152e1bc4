//! What land must be, and must not be, to take one building.

use crate::{
    block::{
        BlockInput,
        face::{Face, length},
    },
    options::Range,
};

/// Metres of street: room for a door with a wall either side.
const LEAST_FRONTAGE: f64 = 3.0;
/// Metres across the thinnest lot, unless narrower ones were asked for.
const THIN: f64 = 4.2;
/// Metres across the thinnest lot of all: the circle that a footprint holds, and a little for rounding.
const THINNEST: f64 = 3.02;

pub struct Standard {
    pub width: Range,
    pub depth: Range,
    /// The diameter of the circle that a lot holds.
    pub thin: f64,
    /// The street of a large corner lot.
    pub most_frontage: f64,
    /// A ready-made lot is built on however much street it has.
    ready_made: bool,
}

impl Standard {
    pub fn of(input: &BlockInput) -> Self {
        let (width, depth, ready_made) = (input.lot_width, input.lot_depth_offset, !input.lots.is_empty());
        let thin = if ready_made { THINNEST } else { (0.8 * width.min).clamp(THINNEST, THIN) };
        let most_frontage = (2.9 * width.max).max(1.3 * width.max + 1.1 * depth.max);
        Self { width, depth, thin, most_frontage, ready_made }
    }

    /// Whether it has street enough and room enough.
    pub fn is_fit(&self, face: &Face) -> bool {
        face.stretches().any(|stretch| length(stretch) >= LEAST_FRONTAGE) && face.holds_circle(self.thin)
    }

    /// Whether it has so much street outside the facade coverage that it is better left open.
    pub fn is_undivided(&self, face: &Face) -> bool {
        let undivided = face.fronts.iter().filter(|front| !front.divided).map(|front| front.segment.length());
        !self.ready_made && undivided.sum::<f64>() > self.most_frontage
    }
}
