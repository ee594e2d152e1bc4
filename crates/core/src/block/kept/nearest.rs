//! Pairs lots with earlier buildings, the closest pair first.

use super::Resident;
use crate::{block::plot::Plot, geometry::Point, order::SortByNumber};

/// The metres searched in each round. Few are left for the wide ones, and no building moves further than the last.
const ROUNDS: [f64; 4] = [0.1, 8.0, 40.0, 250.0];
/// Buildings that one lot considers in a round, which bounds the work however they crowd.
const CANDIDATES: usize = 48;

/// Fills the empty entries of `housed` that belong to fit plots, as far as there are residents for them.
pub fn pair(plots: &[Plot], places: &[Point], residents: &[Resident], housed: &mut [Option<usize>]) {
    let mut taken: Vec<bool> = residents.iter().map(|resident| resident.claim.is_some()).collect();
    for reach in ROUNDS {
        let mut free: Vec<usize> = (0..residents.len()).filter(|&index| !taken[index]).collect();
        free.sort_by_number(|&each| residents[each].place.x);
        // Positive floats sort as their bits do. Between equals, a standing building goes before a hidden one.
        let mut pairs: Vec<(u64, bool, usize, usize)> = Vec::new();
        for (plot, place) in places.iter().enumerate().filter(|&(plot, _)| plots[plot].fit && housed[plot].is_none()) {
            let first = free.partition_point(|&index| residents[index].place.x < place.x - reach);
            let band = free[first..].iter().take_while(|&&index| residents[index].place.x <= place.x + reach);
            let gaps = band.map(|&index| (residents[index].place.distance(*place), index)).filter(|gap| gap.0 <= reach);
            let start = pairs.len();
            pairs.extend(gaps.map(|(gap, index)| (gap.to_bits(), residents[index].hidden, plot, index)));
            pairs[start..].sort_unstable();
            pairs.truncate(start + CANDIDATES);
        }
        pairs.sort_unstable();
        for (.., plot, index) in pairs {
            if housed[plot].is_none() && !taken[index] {
                (housed[plot], taken[index]) = (Some(index), true);
            }
        }
    }
}
