//! Pairs lots with earlier buildings, the closest pair first.

use super::Record;
use crate::{block::plot::Plot, geometry::Point, order::SortByNumber};

/// The metres searched in each round. Few are left for the wide ones, and no building moves further than the last.
const ROUNDS: [f64; 4] = [0.1, 8.0, 40.0, 250.0];
/// Buildings that one lot considers in a round, which bounds the work however they crowd.
const CANDIDATES: usize = 48;

/// Fills the empty entries of `assigned` that belong to fit plots, as far as there are records for them.
pub fn pair(plots: &[Plot], places: &[Point], records: &[Record], assigned: &mut [Option<usize>]) {
    let mut taken: Vec<bool> = records.iter().map(|record| record.locked_at.is_some()).collect();
    for reach in ROUNDS {
        let mut free: Vec<usize> = (0..records.len()).filter(|&index| !taken[index]).collect();
        free.sort_by_number(|&each| records[each].place.x);
        // Positive floats sort as their bits do. Between equals, a standing building goes before a hidden one.
        let mut pairs: Vec<(u64, bool, usize, usize)> = Vec::new();
        for (plot, place) in places.iter().enumerate().filter(|&(plot, _)| plots[plot].fit && assigned[plot].is_none())
        {
            let first = free.partition_point(|&index| records[index].place.x < place.x - reach);
            let band = free[first..].iter().take_while(|&&index| records[index].place.x <= place.x + reach);
            let gaps = band.map(|&index| (records[index].place.distance(*place), index)).filter(|gap| gap.0 <= reach);
            let start = pairs.len();
            pairs.extend(gaps.map(|(gap, index)| (gap.to_bits(), records[index].hidden, plot, index)));
            pairs[start..].sort_unstable();
            pairs.truncate(start + CANDIDATES);
        }
        pairs.sort_unstable();
        for (.., plot, index) in pairs {
            if assigned[plot].is_none() && !taken[index] {
                (assigned[plot], taken[index]) = (Some(index), true);
            }
        }
    }
}
