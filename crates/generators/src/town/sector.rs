//! A piece of land between streets, and the cuts that divide it in two.

use crate::{
    geometry::{Norm, Point, Polygon, Ring, Segment, bounds, cut, ring, turn},
    order::SortByNumber,
};

/// Metres by which a line may miss the end of an edge, and still cross it.
const SLACK: f64 = 0.01;

#[derive(Clone)]
pub struct Sector {
    /// The outline, anticlockwise.
    pub ring: Ring,
    /// For each edge, whether a street runs there.
    pub streets: Vec<bool>,
}

/// A line across a sector, from a point of one edge to a point of another.
#[derive(Clone)]
pub struct Crosscut {
    pub from: usize,
    pub to: usize,
    pub path: Vec<Point>,
}

impl Sector {
    pub fn area(&self) -> f64 {
        ring::signed_area(&self.ring)
    }

    pub fn shape(&self) -> Polygon {
        Polygon { outer: self.ring.clone(), holes: Vec::new() }
    }

    pub fn edge(&self, index: usize) -> Segment {
        ring::edge(&self.ring, index)
    }

    /// Twice the area over the perimeter: the width of a strip, and half that of a square.
    pub fn girth(&self) -> f64 {
        2.0 * self.area() / ring::perimeter(&self.ring)
    }

    pub fn is_enclosed(&self) -> bool {
        !self.streets.contains(&false)
    }

    pub fn corners(&self) -> Vec<Point> {
        let turns = (0..self.ring.len()).map(|i| (self.edge(i), self.edge(i + 1)));
        turns.filter(|(a, b)| turn(a.vector(), b.vector()) > 35.0).map(|(a, _)| a.b).collect()
    }

    /// The cut that runs straight from a point of an edge to the first edge in the way.
    pub fn ray(&self, from: usize, start: Point, direction: Point) -> Option<Crosscut> {
        let (to, distance) = cut::first_hit(start, direction, ring::edges(&self.ring))?;
        (to != from).then(|| Crosscut { from, to, path: vec![start, start + direction * distance] })
    }

    /// The stretches of a line that run through the sector, and not along its edge.
    pub fn cuts_along(&self, line: &[Point]) -> Vec<Crosscut> {
        let (low, high) = bounds(self.ring.iter().copied());
        let mut crossings: Vec<(f64, usize, Point)> = Vec::new();
        for (step, pair) in line.windows(2).enumerate() {
            if pair[0].max(pair[1]).cmplt(low - SLACK).any() || pair[0].min(pair[1]).cmpgt(high + SLACK).any() {
                continue;
            }
            let piece = Segment::new(pair[0], pair[1]);
            let reaches =
                |fraction: f64, of: Segment| (fraction - fraction.clamp(0.0, 1.0)).abs() * of.length() < SLACK;
            crossings.extend(ring::edges(&self.ring).enumerate().filter_map(|(index, edge)| {
                let (along, across) = piece.meets(edge)?;
                let point = edge.at(across.clamp(0.0, 1.0));
                (reaches(along, piece) && reaches(across, edge)).then_some((step as f64 + along, index, point))
            }));
        }
        crossings.sort_by_number(|crossing| crossing.0);
        let shape = self.shape();
        let stretch = |pair: &[(f64, usize, Point)]| {
            let ((start, from, first), (end, to, last)) = (pair[0], pair[1]);
            let between = (start.ceil() as usize..end.ceil() as usize).filter_map(|step| line.get(step).copied());
            let between = between.filter(|point| (*point - first).norm() > 1.0 && (*point - last).norm() > 1.0);
            let path: Vec<Point> = [first].into_iter().chain(between).chain([last]).collect();
            let middle = path[(path.len() - 1) / 2].midpoint(path[path.len() / 2]);
            (from != to && shape.depth(middle) > 4.0).then_some(Crosscut { from, to, path })
        };
        crossings.windows(2).filter_map(stretch).collect()
    }

    /// The land on both sides of the cut.
    pub fn halves(&self, cut: &Crosscut, is_street: bool) -> [Self; 2] {
        let count = self.ring.len();
        let half = |from: usize, to: usize, back: Vec<Point>| {
            let edges = (0..=(to + count - from) % count).map(|step| (from + step) % count);
            let ends = edges.clone().skip(1).map(|edge| self.ring[edge]);
            let ring = [back[back.len() - 1]].into_iter().chain(ends).chain(back[..back.len() - 1].iter().copied());
            let streets = edges.map(|edge| self.streets[edge]).chain(back[1..].iter().map(|_| is_street));
            let mut corners: Vec<(Point, bool)> = ring.zip(streets).collect();
            // An edge of no length goes, and the one after it decides what lies there.
            corners.reverse();
            corners.dedup_by(|earlier, later| (earlier.0 - later.0).norm() < SLACK);
            let (ring, streets) = corners.into_iter().rev().unzip();
            Self { ring, streets }
        };
        [half(cut.from, cut.to, cut.path.iter().rev().copied().collect()), half(cut.to, cut.from, cut.path.clone())]
    }
}

impl Crosscut {
    pub fn chord(&self) -> Segment {
        Segment::new(self.path[0], self.path[self.path.len() - 1])
    }
}
