//! An island is one connected piece of a block's land. Corners part its streets into sides.
//!
//! Real streets bend by many small turns, and round their corners with more. So a turn is measured between chords
//! several metres long, and only the sharpest of its neighbourhood is a corner.

use super::tract::Border;
use crate::{
    geometry::{Path, Point, Polygon, Segment, ring, snap, turn},
    order::SortByNumber,
};

/// Metres either side of a point over which its turn is measured.
const CORNER_REACH: f64 = 7.0;
/// A street that turns by fewer degrees than this only bends, and starts no new side.
const CORNER_TURN: f64 = 32.0;
/// Metres either side of a point over which the street's direction is taken.
const BEARING_REACH: f64 = 4.0;

pub struct Island {
    pub land: Polygon,
    /// The outer ring.
    pub path: Path,
    /// What lies along each edge of the outer ring.
    pub borders: Vec<Border>,
    /// The sides, anticlockwise.
    pub sides: Vec<Side>,
    pub streets: Vec<StreetEdge>,
}

/// A street from corner to corner, in metres along the island's path. `to` may be past its end.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    pub from: f64,
    pub to: f64,
}

/// A straight stretch of street, with the land on its left.
#[derive(Clone, Copy, Debug)]
pub struct StreetEdge {
    pub segment: Segment,
    pub side: usize,
    /// Whether it is within the facade coverage, where dividers may start.
    pub divided: bool,
}

impl Side {
    pub fn length(self) -> f64 {
        self.to - self.from
    }
}

impl Island {
    pub fn new(land: Polygon, borders: Vec<Border>) -> Self {
        let path = Path::round(&land.outer);
        let (corners, count) = (corners(&path, &borders), borders.len());
        let (mut sides, mut streets) = (Vec::new(), Vec::new());
        for (i, &start) in corners.iter().enumerate().filter(|&(_, &start)| borders[start] != Border::Closed) {
            let end = corners.get(i + 1).copied().unwrap_or(corners[0] + count);
            streets.extend((start..end).map(|edge| StreetEdge {
                segment: ring::edge(&land.outer, edge),
                side: sides.len(),
                divided: borders[edge % count] == Border::Street,
            }));
            let to = if end > count { path.length() + path.along[end - count] } else { path.along[end] };
            sides.push(Side { from: path.along[start], to });
        }
        Self { land, path, borders, sides, streets }
    }

    /// The indices of the sides, longest first.
    pub fn sides_by_length(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.sides.len()).collect();
        // In centimetres, so that rounding does not choose between equals.
        order.sort_by_number(|&side| -(self.sides[side].length() * 100.0).round());
        order
    }

    pub fn point(&self, along: f64) -> Point {
        snap(self.path.at(along))
    }

    /// The direction into the land. It ignores small bends: it is square to a long edge nearby, or else to a chord.
    pub fn inward(&self, along: f64) -> Point {
        let edges = [0.0, -0.5, 0.5, -1.0, 1.0].map(|share| self.path.index_at(along + share * BEARING_REACH));
        let plain =
            edges.iter().map(|&index| self.path.segment(index)).find(|edge| edge.length() > 1.5 * BEARING_REACH);
        let chord = self.path.chord(along - BEARING_REACH, along + BEARING_REACH);
        plain.filter(|edge| edge.direction().dot(chord.direction()) > 0.7).unwrap_or(chord).inward()
    }

    /// Whether a divider may start here: on covered street, and heading into the land.
    pub fn admits(&self, along: f64, direction: Point) -> bool {
        let index = self.path.index_at(along);
        self.borders[index] == Border::Street && self.path.segment(index).inward().dot(direction) > 0.1
    }

    /// Degrees that the street turns here: left, round the land, is positive.
    pub fn turn_at(&self, along: f64) -> f64 {
        turn_at(&self.path, along)
    }

    /// The edges against which a neighbour from outside the block may stand.
    pub fn closed_edges(&self) -> impl Iterator<Item = Segment> + '_ {
        let edges = ring::edges(&self.land.outer).zip(&self.borders);
        edges.filter(|(_, border)| **border == Border::Closed).map(|(edge, _)| edge)
    }
}

fn reach(path: &Path) -> f64 {
    CORNER_REACH.min(path.length() / 10.0)
}

fn turn_at(path: &Path, along: f64) -> f64 {
    turn(path.chord(along - reach(path), along).vector(), path.chord(along, along + reach(path)).vector())
}

/// The indices of the points at which sides start, in order: at least one.
fn corners(path: &Path, borders: &[Border]) -> Vec<usize> {
    let count = borders.len();
    let closed = |edge: usize| borders[edge % count] == Border::Closed;
    let mut corners: Vec<usize> = (0..count).filter(|&i| closed(i) != closed(i + count - 1)).collect();
    let mut turns: Vec<(usize, f64)> = (0..count).map(|i| (i, turn_at(path, path.along[i]).abs())).collect();
    turns.retain(|&(_, turn)| turn >= CORNER_TURN);
    turns.sort_by_number(|each| -each.1);
    for (index, _) in turns {
        let apart = |&other: &usize| {
            let gap = (path.along[index] - path.along[other]).abs();
            gap.min(path.length() - gap) >= reach(path)
        };
        if corners.iter().all(apart) {
            corners.push(index);
        }
    }
    corners.sort_unstable();
    if corners.is_empty() { vec![0] } else { corners }
}
