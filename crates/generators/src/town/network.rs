//! The street network: its segments by place, its nodes, and its exits to the country.

use std::collections::BTreeMap;

use super::{StreetRank, TownContext, TownModel, TownStreet, waterfront::PAST_BOUNDARY};
use crate::{
    Warning,
    geometry::{Point, STEPS_PER_METRE, Segment, bounds, grid::Grid},
};

/// Metres across a cell of the index. Longer segments are filed in pieces, so that a diagonal fills few cells.
const CELL: f64 = 40.0;
/// Metres from the boundary within which a given road that ends there is taken to lead on into the country.
const AT_THE_EDGE: f64 = 12.0;
/// Metres past the boundary at which no grown street ends. A fixed street that ends further out was not grown.
const OVERSHOOT: f64 = 0.5;

/// Finds the points that the finished streets share, and warns if they do not all connect.
pub fn find_nodes(model: &mut TownModel) {
    model.nodes = Nodes::of(&model.streets);
    let firsts = model.nodes.groups(model.streets.len());
    let groups = firsts.into_iter().enumerate().filter(|(street, first)| street == first).count();
    if groups > 1 {
        model
            .warnings
            .push(Warning::new("streetsApart", format!("The streets form {groups} groups that do not meet.")));
    }
}

/// Finds the dead ends of main streets that leave the town.
pub fn find_exits(context: &TownContext, model: &mut TownModel) {
    for (index, street) in model.streets.iter().enumerate().filter(|(_, street)| street.rank == StreetRank::Main) {
        // A given road may end anywhere, and leads away only from the edge.
        let leaves = |tip: &Segment| {
            let depth = context.territory.boundary.depth(tip.b);
            let overshoot = if context.waterfront.is_empty() { OVERSHOOT } else { PAST_BOUNDARY };
            let is_grown = index >= model.given_streets || street.fixed && street.level == 0 && depth > -overshoot;
            let banks = &context.waterfront.banks;
            let is_at_water = [1.0, AT_THE_EDGE].iter().any(|&ahead| banks.contains(tip.b + tip.direction() * ahead));
            (is_grown || context.has_countryside() && depth.abs() < AT_THE_EDGE) && !is_at_water
        };
        model.exits.extend(street.tips().into_iter().filter(|tip| model.nodes.arms(tip.b).len() == 1 && leaves(tip)));
    }
}

/// Names one segment of one street by their indices.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stretch {
    pub street: usize,
    pub step: usize,
}

pub struct StreetIndex {
    grid: Grid,
    stretches: Vec<Stretch>,
}

impl StreetIndex {
    pub fn of(streets: &[TownStreet]) -> Self {
        let expected = streets.iter().map(|street| street.path.len() + (street.length() / CELL) as usize).sum();
        let mut index = Self { grid: Grid::new(CELL, expected), stretches: Vec::new() };
        for (own, street) in streets.iter().enumerate() {
            for (step, segment) in street.segments().enumerate() {
                for piece in boxes(segment, street.width / 2.0) {
                    index.grid.add(piece);
                    index.stretches.push(Stretch { street: own, step });
                }
            }
        }
        index
    }

    /// The stretches whose paving comes within `reach` metres of a segment, and perhaps others, in order.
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

pub fn segment(streets: &[TownStreet], Stretch { street, step }: Stretch) -> Segment {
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

#[derive(Default)]
pub struct Nodes(BTreeMap<(i64, i64), Node>);

impl Nodes {
    pub fn of(streets: &[TownStreet]) -> Self {
        let mut nodes = BTreeMap::new();
        for (street, each) in streets.iter().enumerate() {
            for Segment { a: at, b: to } in each.segments().flat_map(|segment| [segment, segment.reversed()]) {
                nodes.entry(grid_key(at)).or_insert(Node { at, arms: Vec::new() }).arms.push(Arm { street, to });
            }
        }
        Self(nodes)
    }

    pub fn arms(&self, at: Point) -> &[Arm] {
        self.0.get(&grid_key(at)).map_or(&[], |node| &node.arms)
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

/// A point in whole steps of the grid, which can be the key of a map.
pub fn grid_key(point: Point) -> (i64, i64) {
    let steps = (point * STEPS_PER_METRE).round();
    (steps.x as i64, steps.y as i64)
}
