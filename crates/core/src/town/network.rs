//! Two ways to look streets up: by place, and by the points that they share.

use std::collections::BTreeMap;

use super::TownStreet;
use crate::geometry::{Point, STEPS_PER_METRE, Segment, bounds, grid::Grid};

/// Metres. Longer segments are filed in pieces.
const CELL: f64 = 40.0;

/// The index of a street, and of one of its segments.
pub type Stretch = (usize, usize);

pub struct Index {
    grid: Grid,
    stretches: Vec<Stretch>,
}

impl Index {
    pub fn of(streets: &[TownStreet]) -> Self {
        let expected = streets.iter().map(|street| street.path.len() + (street.length() / CELL) as usize).sum();
        let mut index = Self { grid: Grid::new(CELL, expected), stretches: Vec::new() };
        for (own, street) in streets.iter().enumerate() {
            for (step, segment) in street.segments().enumerate() {
                for piece in boxes(segment, street.width / 2.0) {
                    index.grid.add(piece);
                    index.stretches.push((own, step));
                }
            }
        }
        index
    }

    /// In order: at least those whose paving comes within `reach` metres of the segment.
    pub fn near(&self, segment: Segment, reach: f64) -> Vec<Stretch> {
        let items = boxes(segment, reach).flat_map(|piece| self.grid.near(piece));
        let mut found: Vec<Stretch> = items.map(|item| self.stretches[item]).collect();
        found.sort_unstable();
        found.dedup();
        found
    }

    pub fn near_point(&self, point: Point, reach: f64) -> Vec<Stretch> {
        self.near(Segment::new(point, point), reach)
    }
}

pub fn segment(streets: &[TownStreet], (street, step): Stretch) -> Segment {
    Segment::new(streets[street].path[step], streets[street].path[step + 1])
}

fn boxes(segment: Segment, reach: f64) -> impl Iterator<Item = (Point, Point)> {
    let count = (segment.length() / CELL).ceil().max(1.0);
    (0..count as u32).map(f64::from).map(move |piece| {
        let (low, high) = bounds([segment.at(piece / count), segment.at((piece + 1.0) / count)]);
        (low - reach, high + reach)
    })
}

/// A point of a street, with every segment that leaves it.
pub struct Node {
    pub at: Point,
    pub arms: Vec<Arm>,
}

#[derive(Clone, Copy)]
pub struct Arm {
    pub street: usize,
    /// The other end of the segment.
    pub to: Point,
}

pub struct Nodes(BTreeMap<(i64, i64), Node>);

impl Nodes {
    pub fn of(streets: &[TownStreet]) -> Self {
        let mut nodes = BTreeMap::new();
        for (street, each) in streets.iter().enumerate() {
            for Segment { a: at, b: to } in each.segments().flat_map(|segment| [segment, segment.reversed()]) {
                nodes.entry(place(at)).or_insert(Node { at, arms: Vec::new() }).arms.push(Arm { street, to });
            }
        }
        Self(nodes)
    }

    pub fn arms(&self, at: Point) -> &[Arm] {
        self.0.get(&place(at)).map_or(&[], |node| &node.arms)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Node> + Clone {
        self.0.values()
    }

    pub fn junctions(&self) -> impl Iterator<Item = &Node> + Clone {
        self.iter().filter(|node| node.arms.len() > 2)
    }

    /// For each of `count` streets, the lowest index among those that can be reached from it.
    pub fn groups(&self, count: usize) -> Vec<usize> {
        let mut parents: Vec<usize> = (0..count).collect();
        let root = |parents: &mut Vec<usize>, mut street: usize| {
            while parents[street] != street {
                parents[street] = parents[parents[street]];
                street = parents[street];
            }
            street
        };
        for pair in self.iter().flat_map(|node| node.arms.windows(2)) {
            let [a, b] = [pair[0], pair[1]].map(|arm| root(&mut parents, arm.street));
            parents[a.max(b)] = a.min(b);
        }
        (0..count).map(|street| root(&mut parents, street)).collect()
    }
}

pub fn place(point: Point) -> (i64, i64) {
    let steps = (point * STEPS_PER_METRE).round();
    (steps.x as i64, steps.y as i64)
}
