//! Makes the rings of a multipolygon out of its ways, which come in any order and run either way.

use std::collections::BTreeMap;

use crate::mending::key_of;
use frontage_generators::{
    geometry::{Point, Ring, bounds, boxes, ring},
    order::SortByNumber,
};

/// Loose lines that are closed into one ring. Finding the nearest end each time is quadratic.
const MOST_LOOSE: usize = 200;

pub fn is_closed(line: &[Point]) -> bool {
    line.len() > 3 && line.first() == line.last()
}

/// Joins the lines that share an end, until each is closed or has no other to go on with.
pub fn joined(lines: Vec<Ring>) -> Vec<Ring> {
    let mut ends: BTreeMap<[u64; 2], Vec<usize>> = BTreeMap::new();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !is_closed(line)) {
        [line[0], line[line.len() - 1]].into_iter().for_each(|end| ends.entry(key_of(end)).or_default().push(index));
    }
    let mut unused: Vec<Option<Ring>> = lines.into_iter().map(Some).collect();
    let mut chains = Vec::new();
    for first in 0..unused.len() {
        let Some(mut chain) = unused[first].take() else { continue };
        for _end in 0..2 {
            while !is_closed(&chain) {
                let tip = chain[chain.len() - 1];
                let waiting = ends.entry(key_of(tip)).or_default();
                let Some(mut next) = std::iter::from_fn(|| waiting.pop()).find_map(|it| unused[it].take()) else {
                    break;
                };
                if next[0] != tip {
                    next.reverse();
                }
                chain.extend(&next[1..]);
            }
            chain.reverse();
        }
        chains.push(chain);
    }
    chains
}

/// One ring through all the lines, with a straight edge from the end of each to the nearest end of another.
pub fn closed_across_gaps(mut lines: Vec<Ring>) -> Option<Ring> {
    lines.truncate(MOST_LOOSE);
    let mut closed = lines.pop()?;
    while !lines.is_empty() {
        let tip = closed[closed.len() - 1];
        for line in lines.iter_mut().filter(|line| line[line.len() - 1].distance(tip) < line[0].distance(tip)) {
            line.reverse();
        }
        lines.sort_by_number(|line| -line[0].distance(tip));
        closed.extend(lines.pop().into_iter().flatten());
    }
    closed.push(closed[0]);
    is_closed(&closed).then_some(closed)
}

/// Each outer ring, followed by the holes for which it is the smallest that holds them.
pub fn nested(mut outers: Vec<Ring>, holes: Vec<Ring>) -> Vec<Vec<Ring>> {
    outers.sort_by_number(|outer| ring::signed_area(outer).abs());
    let index = boxes::index(outers.iter().map(|outer| bounds(outer.iter().copied())).enumerate());
    let mut parts: Vec<Vec<Ring>> = outers.into_iter().map(|outer| vec![outer]).collect();
    for hole in holes {
        // A hole may touch its outer ring at a corner.
        let probes = [hole[0].midpoint(hole[1]), hole[1].midpoint(hole[2])];
        let holds = |&part: &usize| probes.iter().any(|&probe| ring::contains(&parts[part][0], probe));
        if let Some(part) = boxes::meeting(&index, bounds(probes)).filter(holds).min() {
            parts[part].push(hole);
        }
    }
    parts
}
