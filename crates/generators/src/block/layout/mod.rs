//! Divides land into lots: a method draws lines, and the regions between them are then made fit to build on.

mod guide;
mod locked;
mod merge;
mod perimeter;
mod rays;
mod ready;
mod sketch;
mod split;
mod standard;
mod wide;

pub use locked::{lies_on, make_way, restore};
pub use standard::Standard;

use super::{BlockInput, LotMethod, region::Region, tract::Tract};
use crate::{
    Result, Warning,
    geometry::{Point, Segment},
};

/// The lines that a method drew.
#[derive(Default)]
pub struct Linework {
    pub guide: Vec<Segment>,
    pub points: Vec<Point>,
    pub dividers: Vec<Segment>,
}

/// The regions that the input's method or its ready-made lots give. They tile the tract.
pub fn lay_out(
    input: &BlockInput,
    tract: &Tract,
    linework: &mut Linework,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Region>> {
    if !input.lots.is_empty() {
        return ready::regions(input, tract, warnings);
    }
    let standard = Standard::of(input);
    let mut lots = Vec::new();
    for (index, island) in tract.islands.iter().enumerate() {
        let key = input.seed.key().with("layout").nth(index as u64);
        let regions = match input.method {
            _ if island.sides.is_empty() => vec![Region::new(island.land.clone(), &[])],
            LotMethod::Rays => rays::regions(input, island, key, linework),
            LotMethod::Perimeter => perimeter::regions(input, island, key, linework),
            LotMethod::Split => split::regions(&standard, island, key, linework),
        };
        let regions = wide::narrow(merge::absorb_unfit(regions, &standard), &standard);
        // Cuts may leave new scraps, and yards beside yards.
        lots.extend(merge::absorb_unfit(regions, &standard));
    }
    Ok(lots)
}
