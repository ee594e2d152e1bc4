//! How fine the land is at each place. It follows from the whole document, so every part of the land agrees on it.

use rstar::RTree;

use super::roads::Roads;
use crate::{
    document::{Entry, Input},
    geometry::{Aabb, Point, Polygon, Segment, bounds, boxes},
    terrain::{CELL, Waters},
    theme::Countryside,
    world::claims::{ClaimIndex, Rank, reach_of},
};

/// Metres. A longer edge is filed in pieces, and a smaller claim as one box.
const PIECE: f64 = 48.0;
/// A square of land is divided while an entry is within so many of its sides: a few for the smallest, which only carry
/// on from the entry's own ground, and more for the large ones that make the skyline.
const NEAREST_SIDES: f64 = 3.0;
const FARTHEST_SIDES: f64 = 9.0;
/// The squares across the radius of a mark, at least.
const SQUARES_IN_RADIUS: f64 = 4.0;
/// Metres round the middle of a terrain that are fine while nothing stands on it.
const EMPTY: f64 = 60.0;
/// Metres from an entry within which its streets may raise a shore to a quay.
const QUAYSIDE: f64 = 24.0;
/// Metres from the entries within which a shore has squares of so many metres. Those of a river are smaller still.
const SHORE_SQUARES: [(f64, f64); 5] = [(150.0, 4.0), (500.0, 8.0), (1200.0, 16.0), (2500.0, 32.0), (13_000.0, 64.0)];
/// The squares across a river, at least, or it would show in patches.
const SQUARES_ACROSS: f64 = 1.6;

#[derive(Default)]
pub struct Focus {
    /// Together they hold every edge at which the land meets an entry.
    edges: RTree<boxes::Indexed>,
    marks: RTree<boxes::Indexed>,
    radii: Vec<f64>,
    /// The stretches of shore at which the land is cut exactly, since it may stand above the bed there.
    sheer: RTree<boxes::Indexed>,
    /// The others, and the metres across the squares that each needs.
    shores: RTree<boxes::Indexed>,
    shore_squares: Vec<f64>,
    /// A point near the entries.
    pub anchor: Point,
    pub(super) roads: Roads,
    /// That of the first town, or else of the first block or row.
    pub(super) countryside: Countryside,
}

impl Focus {
    pub fn of(land: &Entry, index: &ClaimIndex) -> Self {
        let Some((terrain, landform)) = land.ground.terrain().zip(land.ground.landform()) else {
            return Self::default();
        };
        // A map has thousands of footprints, whose exact claims each tile of the land would take long to work out.
        let has_footprint = |entry: &Entry| matches!(entry.input, Input::Building(it) if it.footprint.is_some());
        let mut edges: Vec<Aabb> = index.shown().filter(|entry| has_footprint(entry)).map(reach_of).collect();
        let mut covered = edges.clone();
        for claim in index.outermost(land, |entry| !has_footprint(entry)).filter(|claim| claim.rank != Rank::Passage) {
            covered.extend((claim.rank < Rank::Country).then_some(claim.bounds));
            if (claim.bounds.1 - claim.bounds.0).max_element() < PIECE {
                edges.push(claim.bounds);
            } else {
                edges.extend(claim.shape.edges().flat_map(pieces));
            }
        }
        // Sidewalks and brick walls claim no land, and stand on it.
        for street in terrain.streets.iter().flatten() {
            let lines = street.path.windows(2).map(|ends| Segment::new(ends[0].0.truncate(), ends[1].0.truncate()));
            edges.extend(lines.flat_map(pieces));
        }
        for entry in index.shown() {
            let Input::BrickWall(wall) = entry.input else { continue };
            match &wall.path {
                Some(path) => edges.extend(path.windows(2).flat_map(|ends| pieces(Segment::new(ends[0].0, ends[1].0)))),
                None => edges.push(reach_of(entry)),
            }
        }
        if edges.is_empty() {
            let middle = landform.grid_bounds().map_or(Point::ZERO, |(low, high)| low.midpoint(high));
            edges.push((middle - EMPTY, middle + EMPTY));
        }
        let (marks, radii): (Vec<Aabb>, Vec<f64>) = landform.sculpted().unzip();
        let towns = index.shown().filter(|entry| matches!(entry.input, Input::Town(_)));
        let focus = Self {
            countryside: towns.chain(index.shown()).find_map(super::countryside_of).unwrap_or_default(),
            anchor: edges[0].0,
            edges: boxes::index(edges.into_iter().enumerate()),
            marks: boxes::index(marks.into_iter().enumerate()),
            radii,
            // Sculpting moves no road, so that a stroke changes nothing far from the brush.
            roads: Roads::from(index.shown(), &landform.with_marks(0)),
            ..Self::default()
        };
        focus.with_shores(landform.waters(), covered)
    }

    /// For a patch of land that is laid by itself.
    pub fn at(anchor: Point, countryside: Countryside) -> Self {
        Self { anchor, countryside, ..Self::default() }
    }

    /// `covered` are the boxes of land that entries lay.
    fn with_shores(self, waters: &Waters, covered: Vec<Aabb>) -> Self {
        if waters.is_empty() {
            return self;
        }
        let envelope = self.edges.root().envelope();
        let all_edges = (envelope.lower().into(), envelope.upper().into());
        let is_within =
            |piece, reach| boxes::meet(boxes::grown(piece, reach), all_edges) && self.is_within(piece, reach);
        let covered = boxes::index(covered.into_iter().enumerate());
        let (mut sheer, mut shores, mut shore_squares) = (Vec::new(), Vec::new(), Vec::new());
        for body in waters.bodies() {
            for piece in body.polygons().iter().flat_map(Polygon::edges).flat_map(pieces) {
                let Some(shore) = body.shore_at(piece.0.midpoint(piece.1)) else { continue };
                let near = SHORE_SQUARES.iter().find(|(reach, _)| is_within(piece, *reach));
                let Some(&(_, square)) = near else { continue };
                let is_covered = boxes::meeting(&covered, piece).next().is_some();
                if shore.sheerness() > 0.0 || is_covered || is_within(piece, QUAYSIDE) {
                    sheer.push(piece);
                } else {
                    shores.push(piece);
                    shore_squares.push(square.min(shore.width / SQUARES_ACROSS));
                }
            }
        }
        let [sheer, shores] = [sheer, shores].map(|pieces| boxes::index(pieces.into_iter().enumerate()));
        Self { sheer, shores, shore_squares, ..self }
    }

    /// Whether an entry's edge or a sheer shore may pass through a box.
    pub fn cuts(&self, area: Aabb) -> bool {
        self.is_within(area, 0.0) || boxes::meeting(&self.sheer, area).next().is_some()
    }

    /// Metres across the smallest square that a square would be divided into if there were no water.
    pub fn finest_in(&self, square: Aabb) -> f64 {
        let mut side = square.1.x - square.0.x;
        while side > CELL && self.is_within(square, reach_of_side(side)) {
            side /= 2.0;
        }
        side
    }

    pub fn is_within(&self, area: Aabb, metres: f64) -> bool {
        boxes::meeting(&self.edges, boxes::grown(area, metres)).next().is_some()
    }

    /// Whether a square is too coarse. The distances grow faster than the sides, so no square that is fine enough lies
    /// beside one that is less than half as wide.
    pub fn divides(&self, square: Aabb) -> bool {
        let side = square.1.x - square.0.x;
        let is_by_sheer = || boxes::meeting(&self.sheer, boxes::grown(square, side * NEAREST_SIDES)).next().is_some();
        let is_by_shore =
            || boxes::meeting(&self.shores, boxes::grown(square, side)).any(|it| side > self.shore_squares[it]);
        self.divides_land(square) || side > CELL && (is_by_sheer() || is_by_shore())
    }

    /// The same, as if there were no water.
    pub fn divides_land(&self, square: Aabb) -> bool {
        let side = square.1.x - square.0.x;
        let mut marks = boxes::meeting(&self.marks, boxes::grown(square, side));
        side > CELL
            && (self.is_within(square, reach_of_side(side))
                || marks.any(|mark| side * SQUARES_IN_RADIUS > self.radii[mark]))
    }
}

/// Metres from the entries within which a square of this side is divided.
fn reach_of_side(side: f64) -> f64 {
    side * (side / CELL).clamp(NEAREST_SIDES, FARTHEST_SIDES)
}

fn pieces(line: Segment) -> impl Iterator<Item = Aabb> {
    let count = (line.length() / PIECE).ceil().max(1.0);
    (0..count as u32).map(f64::from).map(move |piece| bounds([line.at(piece / count), line.at((piece + 1.0) / count)]))
}
