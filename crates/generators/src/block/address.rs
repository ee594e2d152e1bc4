//! Numbers a block's lots side by side, as a street numbers its houses.
//!
//! ```text
//!   +-----+-----+-----+-----+
//!   | 201 | 403 | 402 | 401 |    Each side counts anticlockwise from its own corner,
//!   +-----+-----+-----+-----+    so one more lot on a side renumbers no other side.
//!   | 101 | 102 | 103 | 301 |
//!   o-----+-----+-----+-----+    o is the outline's first point.
//! ```

use super::{
    island::{Island, Side},
    plot::Plot,
    region::{Region, chord},
    tract::Tract,
};
use crate::order::SortByNumber;

/// The lots of a side that are numbered in one run, as 101 to 199 are.
const RUN: u32 = 99;
/// What a side's next run adds. It exceeds every first run, since an outline has at most 10,000 sides.
const NEXT_RUN: u32 = 2_000_000;

/// For each plot that takes a building, a number that no other has.
pub fn addresses(plots: &[Plot], tract: &Tract) -> Vec<Option<u32>> {
    let sides = sides_from_first_point(tract);
    let mut lined_up: Vec<Vec<(usize, f64)>> = vec![Vec::new(); sides.len().max(1)];
    for (index, plot) in plots.iter().enumerate().filter(|(_, plot)| plot.fit) {
        let (side, along) = place_of(&plot.region, &sides).unwrap_or_default();
        lined_up[side].push((index, along));
    }
    let mut addresses = vec![None; plots.len()];
    for (side, lots) in lined_up.iter_mut().enumerate() {
        lots.sort_by_number(|&(_, along)| along);
        let hundreds = 100 * (rank_from_both_ends(side, sides.len().max(1)) as u32 + 1);
        for (count, &(index, _)) in (0..).zip(lots.iter()) {
            addresses[index] = Some(count / RUN * NEXT_RUN + hundreds + count % RUN + 1);
        }
    }
    addresses
}

/// A side, with the island that has it and its index there.
struct IslandSide<'a> {
    island: &'a Island,
    index: usize,
    side: Side,
}

/// An inset may start an island's ring anywhere, so the list starts at the corner nearest the outline's first point.
fn sides_from_first_point(tract: &Tract) -> Vec<IslandSide<'_>> {
    let mut sides = Vec::new();
    for island in &tract.islands {
        sides.extend(island.sides.iter().enumerate().map(|(index, &side)| IslandSide { island, index, side }));
    }
    // The tract's origin is that point.
    let distance = |index: &usize| sides[*index].island.point(sides[*index].side.from).length();
    let first = (0..sides.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
    sides.rotate_left(first.unwrap_or(0));
    sides
}

/// The index of a lot's side, and the metres along it. A corner lot belongs to the side that starts at its corner.
fn place_of(region: &Region, sides: &[IslandSide]) -> Option<(usize, f64)> {
    let places = region.stretches().filter_map(|stretch| {
        let front = &stretch[stretch.len() - 1..];
        let middle = chord(front).middle();
        let candidates = sides.iter().enumerate().filter(|(_, each)| each.index == front[0].side);
        let located = candidates.map(|(place, IslandSide { island, side, .. })| {
            let along = island.path.locate(middle).1;
            (island.path.at(along).distance(middle), place, (along - side.from).rem_euclid(island.path.length()))
        });
        located.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, place, along)| (place, along))
    });
    // A lot that runs through the block is numbered on the earlier of its streets.
    places.min_by_key(|&(side, _)| side)
}

/// Ranks the sides first, last, second, last but one, and so on. A new corner then renumbers under half of them.
fn rank_from_both_ends(index: usize, count: usize) -> usize {
    if 2 * index < count { 2 * index } else { 2 * (count - index) - 1 }
}
