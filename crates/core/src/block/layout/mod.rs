//! Divides land into lots: a method draws lines, and the faces between them are then made fit to build on.

mod guide;
mod locked;
mod merge;
mod perimeter;
mod rays;
mod ready;
mod split;
mod standard;
mod web;
mod wide;

pub use locked::{lies_on, make_way, restore};
pub use standard::Standard;

use super::{BlockInput, LotMethod, face::Face, site::Site};
use crate::{
    Result, Warning,
    geometry::{Point, Segment},
};

/// The lines that a method drew.
#[derive(Default)]
pub struct Drawing {
    pub guide: Vec<Segment>,
    pub points: Vec<Point>,
    pub dividers: Vec<Segment>,
}

/// The faces that the input's method or its ready-made lots give. They tile the site.
pub fn lay_out(
    input: &BlockInput,
    site: &Site,
    drawing: &mut Drawing,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Face>> {
    if !input.lots.is_empty() {
        return ready::faces(input, site, warnings);
    }
    let standard = Standard::of(input);
    let mut lots = Vec::new();
    for (index, piece) in site.pieces.iter().enumerate() {
        let key = input.seed.key().with("layout").nth(index as u64);
        let faces = match input.method {
            _ if piece.sides.is_empty() => vec![Face::new(piece.land.clone(), &[])],
            LotMethod::Rays => rays::faces(input, piece, key, drawing),
            LotMethod::Perimeter => perimeter::faces(input, piece, key, drawing),
            LotMethod::Split => split::faces(&standard, piece, key, drawing),
        };
        let faces = wide::narrow(merge::absorb_unfit(faces, &standard), &standard);
        // Cuts may leave new scraps, and yards beside yards.
        lots.extend(merge::absorb_unfit(faces, &standard));
    }
    Ok(lots)
}
