//! Joins streets that carry one another on into routes, each of which has one name.

use std::collections::BTreeMap;

use super::{StreetRank, TownStreet};
use crate::{geometry::Point, order::SortByNumber};

/// The cosine of 40°, the sharpest bend at which one street still carries another on.
const STRAIGHT_ON: f64 = 0.766;
/// Ends are at one place if they round to the same centimetre.
const STEPS_PER_METRE: f64 = 100.0;
/// Of the ends at one place only so many are paired, since the work grows with their square.
const MOST_ENDS: usize = 16;

impl TownStreet {
    /// The rank that it was laid out with, whatever its slope.
    pub(super) fn laid_rank(&self) -> StreetRank {
        if self.demoted { StreetRank::Main } else { self.rank }
    }
}

/// The indices of the streets of each route. Every street is in one, and both are in the order of the streets.
pub fn find(streets: &[TownStreet]) -> Vec<Vec<usize>> {
    let mut ends: BTreeMap<[i64; 2], Vec<(usize, Point)>> = BTreeMap::new();
    for (index, street) in streets.iter().enumerate() {
        for tip in street.tips() {
            let place = (tip.b * STEPS_PER_METRE).round().to_array().map(|steps| steps as i64);
            ends.entry(place).or_default().push((index, tip.direction()));
        }
    }
    // Each street leads to an earlier one of its route, and the first to itself.
    let mut earlier: Vec<usize> = (0..streets.len()).collect();
    for meeting in ends.values() {
        for pair in straight_pairs(&meeting[..meeting.len().min(MOST_ENDS)], streets) {
            let [one, other] = pair.map(|street| first_of_route(&earlier, street));
            earlier[one.max(other)] = one.min(other);
        }
    }
    let mut routes: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for street in 0..streets.len() {
        earlier[street] = first_of_route(&earlier, street);
        routes.entry(earlier[street]).or_default().push(street);
    }
    routes.into_values().collect()
}

fn first_of_route(earlier: &[usize], mut street: usize) -> usize {
    while earlier[street] != street {
        street = earlier[street];
    }
    street
}

/// Pairs the streets that end at one place, the straightest first. Each end has its street, and the way out of it.
fn straight_pairs(ends: &[(usize, Point)], streets: &[TownStreet]) -> Vec<[usize; 2]> {
    // A street may narrow to a lane and keep its name, but a main street or a path goes on only as one.
    let class = |end: usize| match streets[ends[end].0].laid_rank() {
        StreetRank::Lane => StreetRank::Street,
        rank => rank,
    };
    let straightness = |&[one, other]: &[usize; 2]| -ends[one].1.dot(ends[other].1);
    let mut pairs: Vec<[usize; 2]> = (0..ends.len()).flat_map(|one| (0..one).map(move |other| [one, other])).collect();
    pairs.retain(|pair| class(pair[0]) == class(pair[1]) && straightness(pair) > STRAIGHT_ON);
    pairs.sort_by_number(|pair| -straightness(pair));
    let mut is_paired = vec![false; ends.len()];
    pairs.retain(|pair| {
        let are_free = pair.iter().all(|&end| !is_paired[end]);
        pair.iter().for_each(|&end| is_paired[end] |= are_free);
        are_free
    });
    pairs.into_iter().map(|pair| pair.map(|end| ends[end].0)).collect()
}
