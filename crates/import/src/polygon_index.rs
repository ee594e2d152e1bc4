//! A set of polygons that is searched by place: the land that is built on, barred or open.

use frontage_generators::geometry::{Point, Polygon, Position, boolean, bounds, cut, grid::Grid};

use super::{
    mending::{inner_point, mended},
    tally::Tally,
};

/// Two polygons only touch unless they share this many square metres, and a circle this many metres across.
const LEAST_OVERLAP_AREA: f64 = 2.0;
const LEAST_OVERLAP_WIDTH: f64 = 0.6;
/// Metres across a cell of the index.
const CELL: f64 = 80.0;

pub struct PolygonIndex {
    polygons: Vec<Polygon>,
    index: Grid,
}

impl PolygonIndex {
    /// An empty set with room for `expected` polygons.
    pub fn new(expected: usize) -> Self {
        Self { polygons: Vec::new(), index: Grid::new(CELL, expected + 1000) }
    }

    pub fn add(&mut self, polygon: Polygon) {
        self.index.add(polygon.bounds());
        self.polygons.push(polygon);
    }

    pub fn holds(&self, point: Point) -> bool {
        self.index.near((point, point)).any(|i| self.polygons[i].contains(point))
    }

    pub fn comes_within(&self, point: Point, reach: f64) -> bool {
        self.index.near((point - reach, point + reach)).any(|i| self.polygons[i].depth(point) > -reach)
    }

    /// Metres along a unit vector to the first edge, or else `limit`.
    pub fn reach(&self, from: Point, way: Point, limit: f64) -> f64 {
        let edges = self.index.near(bounds([from, from + way * limit])).flat_map(|i| self.polygons[i].edges());
        cut::first_hit(from, way, edges).map_or(limit, |(_, metres)| metres.min(limit))
    }

    pub fn all(&self) -> &[Polygon] {
        &self.polygons
    }

    /// The parts of a polygon that the set covers.
    fn shared(&self, polygon: &Polygon) -> Vec<Polygon> {
        let near = self.near(polygon);
        if near.is_empty() { Vec::new() } else { boolean::intersection([polygon], near) }
    }

    pub fn near(&self, polygon: &Polygon) -> Vec<&Polygon> {
        self.index.near(polygon.bounds()).map(|i| &self.polygons[i]).collect()
    }

    /// The parts of a block or a lot that the set does not cover. One that is barely touched stays whole.
    pub fn cut_from(&self, polygon: Polygon, tally: &mut Tally) -> Vec<Polygon> {
        if self.clash(&polygon).is_none() {
            return vec![polygon];
        }
        tally.change("block* or lot* to leave out water, railways or squares");
        boolean::difference([&polygon], self.near(&polygon)).into_iter().flat_map(mended).collect()
    }

    /// A point at which the polygon overlaps the set, if it does more than touch it.
    pub fn clash(&self, polygon: &Polygon) -> Option<Point> {
        let is_solid = |piece: &&Polygon| piece.area() > LEAST_OVERLAP_AREA && piece.holds_circle(LEAST_OVERLAP_WIDTH);
        self.shared(polygon).iter().find(is_solid).map(inner_point)
    }
}

pub fn polygon_of(outer: &[Position], holes: &[Vec<Position>]) -> Polygon {
    let points = |ring: &[Position]| ring.iter().map(|position| position.0).collect();
    Polygon::new(points(outer), holes.iter().map(|hole| points(hole)).collect())
}
