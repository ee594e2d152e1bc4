//! Finds the streets on the ground near a place.

use frontage_generators::{
    geometry::{Point, Segment, grid::Grid},
    town::StreetRank,
};

/// Metres. A house would sooner face a street this much farther off than a path.
const PATH_DETOUR: f64 = 10.0;
/// Metres along a piece of the index.
const PIECE: f64 = 50.0;
/// Metres from its end within which a street meets another, and does not cross it.
const AT_END: f64 = 1.0;
/// The cosine of the angle within which two lines run the same way.
const ALONG: f64 = 0.9;

/// A stretch of a street.
#[derive(Clone, Copy)]
pub struct Road {
    pub line: Segment,
    pub detour: f64,
    half_width: f64,
    /// The layer, as it was tagged.
    layer: i32,
}

pub struct Roads {
    pieces: Vec<Road>,
    index: Grid,
}

impl Roads {
    /// An empty index with room for about so many streets.
    pub fn new(expected: usize) -> Self {
        Self { pieces: Vec::new(), index: Grid::new(PIECE, 8 * expected + 1000) }
    }

    pub fn add(&mut self, path: &[Point], rank: StreetRank, width: Option<f64>, layer: i32) {
        let half_width = width.unwrap_or(rank.width()) / 2.0;
        let detour = if rank == StreetRank::Path { PATH_DETOUR } else { 0.0 };
        for line in pieces(path) {
            self.index.add((line.a.min(line.b) - half_width, line.a.max(line.b) + half_width));
            self.pieces.push(Road { line, detour, half_width, layer });
        }
    }

    pub fn near(&self, low: Point, high: Point) -> Vec<Road> {
        self.index.near((low, high)).map(|index| self.pieces[index]).collect()
    }

    /// Whether any paving comes within `reach` metres of a point.
    pub fn comes_within(&self, point: Point, reach: f64) -> bool {
        self.near(point - reach, point + reach).iter().any(|road| road.line.distance(point) < road.half_width + reach)
    }

    /// Whether a point lies on a roadway that runs the same way as a unit vector.
    pub fn runs_along(&self, point: Point, heading: Point) -> bool {
        let is_along = |road: &Road| road.line.direction().dot(heading).abs() > ALONG;
        let near = self.near(point, point).into_iter().filter(|road| road.detour == 0.0);
        near.filter(is_along).any(|road| road.line.distance(point) < road.half_width)
    }

    /// Whether a line crosses any street of another layer, midway between its own ends.
    pub fn crosses_another_layer(&self, path: &[Point], layer: i32) -> bool {
        let is_midway = |at: Point| [path[0], path[path.len() - 1]].iter().all(|end| end.distance(at) > AT_END);
        pieces(path).any(|line| {
            let near = self.near(line.a.min(line.b), line.a.max(line.b));
            near.iter().any(|road| road.layer != layer && line.crossing(road.line).is_some_and(is_midway))
        })
    }
}

fn pieces(path: &[Point]) -> impl Iterator<Item = Segment> {
    path.windows(2).map(|pair| Segment::new(pair[0], pair[1])).flat_map(|line| {
        let count = (line.length() / PIECE).ceil();
        (0..count as u32).map(f64::from).map(move |it| Segment::new(line.at(it / count), line.at((it + 1.0) / count)))
    })
}
