//! Finds where paving lies many deep, and unites it there.
//!
//! One boolean crosses every edge with every other, and then mends the rounding of each crossing. In a fan of hundreds
//! of streets that takes minutes, though nearly all those edges are buried. Uniting neighbours first drops them early.
//! It also rounds corners differently, by up to some millimetres, which is why ordinary towns are left as they are.

use std::collections::BTreeSet;

use crate::{
    geometry::{Point, Polygon, Segment, boolean, bounds},
    order::SortByNumber,
};

/// Metres across a cell in which edges are counted.
const CELL: f64 = 8.0;
/// A cell with more edges than this is crowded. Few junctions of real maps have as many.
const CROWDED: usize = 32;
/// Pairs of edges that share a crowded cell, up to which one boolean takes a few seconds at most. The old town of
/// Edinburgh has 84,000.
const MOST_PAIRS: u64 = 4_500_000;
/// The most long edges in one cell. Where streets meet in a star, each of their kerbs crosses all the others.
const MOST_AT_HUB: usize = 130;
/// Metres along a long edge, at least.
const LONG: f64 = 40.0;
/// Pieces that are united in one boolean.
const FEW: usize = 8;

type Cell = (i32, i32);

pub struct Crowds(BTreeSet<Cell>);

impl Crowds {
    /// The crowded cells, or None if the pieces can be united as they are.
    pub fn among(pieces: &[Polygon]) -> Option<Self> {
        let cells = sorted_cells(pieces.iter().flat_map(Polygon::edges));
        let crowded = || cells.chunk_by(|a, b| a == b).filter(|edges| edges.len() > CROWDED);
        let pairs: u64 = crowded().map(|edges| (edges.len() as u64).pow(2) / 2).sum();
        let has_hub = || {
            let long = sorted_cells(pieces.iter().flat_map(Polygon::edges).filter(|edge| edge.length() > LONG));
            long.chunk_by(|a, b| a == b).any(|edges| edges.len() > MOST_AT_HUB)
        };
        (pairs > MOST_PAIRS || pairs > 0 && has_hub()).then(|| Self(crowded().map(|edges| edges[0]).collect()))
    }

    /// The same land, with the pieces that reach into a crowd united.
    pub fn thin(&self, pieces: Vec<Polygon>) -> Vec<Polygon> {
        let is_crowded = |piece: &Polygon| piece.edges().flat_map(cells_of).any(|cell| self.0.contains(&cell));
        let (mut crowded, mut others): (Vec<Polygon>, Vec<Polygon>) = pieces.into_iter().partition(is_crowded);
        others.extend(union_by_halves(&mut crowded));
        others
    }
}

fn sorted_cells(edges: impl Iterator<Item = Segment>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = edges.flat_map(cells_of).collect();
    cells.sort_unstable();
    cells
}

/// The cells of points along the edge, a cell's width apart at most.
fn cells_of(edge: Segment) -> impl Iterator<Item = Cell> {
    let count = (edge.length() / CELL).ceil();
    (0..count as u32).map(move |step| (edge.at((f64::from(step) + 0.5) / count) / CELL).floor().as_ivec2().into())
}

fn union_by_halves(pieces: &mut [Polygon]) -> Vec<Polygon> {
    if pieces.len() <= FEW {
        return boolean::union(&*pieces);
    }
    let middle = |piece: &Polygon| {
        let (low, high) = piece.bounds();
        low.midpoint(high)
    };
    let (low, high) = bounds(pieces.iter().map(middle));
    let axis = if high.x - low.x > high.y - low.y { Point::X } else { Point::Y };
    pieces.sort_by_number(|piece| middle(piece).dot(axis));
    let (first, second) = pieces.split_at_mut(pieces.len() / 2);
    boolean::union(union_by_halves(first).iter().chain(&union_by_halves(second)))
}
