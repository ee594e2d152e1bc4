//! What land must be, and must not be, to take one building.

use crate::{
    block::{
        BlockInput,
        region::{Region, Source, length},
    },
    options::Range,
};

/// Metres across the thinnest lot that a method makes, unless narrower ones were asked for.
const THIN: f64 = 4.2;
/// Metres across the thinnest lot of all: the circle that a footprint holds, and a little for rounding.
const THINNEST: f64 = 3.01;
/// Metres of depth for two rows of lots, back to back.
const TWO_ROWS: f64 = 20.0;

pub struct Standard {
    pub width: Range,
    pub depth: Range,
    /// The diameter of the circle that a lot holds, and the least street that it has.
    pub thin: f64,
    /// The most metres of street for one lot, which is what a large corner lot has.
    pub most_frontage: f64,
    /// The least distance between two streets that each get a row of lots.
    pub two_rows: f64,
}

impl Standard {
    pub fn of(input: &BlockInput) -> Self {
        let (width, depth) = (input.lot_width, input.lot_depth_offset);
        let thin = (0.8 * width.min).clamp(THINNEST, THIN);
        let most_frontage = (2.9 * width.max).max(1.3 * width.max + 1.1 * depth.max);
        Self { width, depth, thin, most_frontage, two_rows: TWO_ROWS.min(1.5 * depth.middle()) }
    }

    /// Whether a region has street enough and room enough.
    pub fn is_fit(&self, region: &Region) -> bool {
        let thin = if region.source == Source::Given { THINNEST } else { self.thin };
        region.stretches().any(|stretch| length(stretch) >= thin) && region.holds_circle(thin)
    }

    /// A long street outside the facade coverage is left open rather than given to one building.
    pub fn takes_building(&self, region: &Region) -> bool {
        let undivided = region.fronts.iter().filter(|front| !front.divided).map(|front| front.segment.length());
        match region.source {
            Source::Drawn => undivided.sum::<f64>() <= self.most_frontage && self.is_fit(region),
            Source::Given => self.is_fit(region),
            Source::Leftover | Source::Forecourt => false,
        }
    }
}
