//! Contour lines of the finished ground, traced through the triangles of its lattice.

use std::collections::{BTreeMap, BTreeSet};

use glam::IVec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    Error, Result,
    document::{Document, read_box},
    geometry::{Aabb, Point, Position, input::FARTHEST, simplify, snap, snap_value},
    options::Options,
    terrain::{CELL, Ground},
};

/// Cells along the longer side of a box, at most. A larger box skips nodes, so that its cost stays the same.
const MOST_CELLS: f64 = 256.0;
/// The intervals that maps use, in metres, and how many lines of different heights the chosen one may give.
const INTERVALS: [f64; 10] = [0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0, 1000.0];
const MOST_HEIGHTS: f64 = 40.0;
/// Every line with a multiple of this many intervals is a major one.
const MAJOR: i32 = 5;
/// Pieces of line in one result. More would be ink all over.
const MOST_PIECES: usize = 1_000_000;
/// The share of a cell by which a line may stray when points are left out of it.
const STRAY: f64 = 0.01;
/// Metres from the water at which a line stops. Nearer, those of a quay or a bank would crowd into one scribble.
const OFF_SHORE: f64 = 1.5 * CELL;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields)]
pub struct ContourOptions {
    /// The box to trace, given by its south-west and its north-east corner.
    pub within: [Position; 2],
    /// The height from one line to the next. By default a round number that suits the land in the box.
    #[serde(default)]
    #[schemars(range(min = 0.1, max = 1000), extend("unit" = "m"))]
    pub interval: Option<f64>,
}
crate::declare_options!(ContourOptions);

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Contours {
    pub interval: f64,
    /// From the lowest to the highest.
    pub lines: Vec<ContourLine>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ContourLine {
    pub height: f64,
    /// Every fifth height, which a map draws bolder and labels.
    pub major: bool,
    /// The higher ground is on its left. It ends at the edge of the box, near water, or where it began.
    pub points: Vec<Point>,
}

/// The contour lines of a document's finished ground. Without a terrain there are none.
pub fn contour_lines(document: &Document, options: &ContourOptions) -> Result<Contours> {
    document.check()?;
    options.check_limits()?;
    let corners = read_box(options.within)?;
    if corners.iter().any(|corner| corner.abs().max_element() > FARTHEST) {
        return Err(Error::invalid("within", format!("must lie within {FARTHEST} m of the origin")));
    }
    Contours::of(&document.expanded()?.ground(), corners.into(), options.interval)
}

impl Contours {
    #[doc(hidden)]
    pub fn of(ground: &Ground, area: Aabb, interval: Option<f64>) -> Result<Self> {
        let mesh = Nodes::of(ground, area);
        let interval = interval.unwrap_or_else(|| mesh.fitting_interval());
        let mut lines = Vec::new();
        for (level, pieces) in mesh.pieces(interval)? {
            let height = snap_value(f64::from(level) * interval);
            for chain in chains(pieces) {
                let traced: Vec<Point> = chain.into_iter().map(|edge| mesh.crossing(edge, height)).collect();
                let dry = traced.split(|&point| ground.waters().distance(point) < OFF_SHORE);
                for stretch in dry.filter(|stretch| stretch.len() > 1) {
                    let kept = simplify::kept_points(stretch, STRAY * mesh.cell);
                    let mut points: Vec<Point> = kept.into_iter().map(|index| snap(stretch[index])).collect();
                    points.dedup();
                    lines.extend((points.len() > 1).then_some(ContourLine {
                        height,
                        major: level % MAJOR == 0,
                        points,
                    }));
                }
            }
        }
        Ok(Self { interval, lines })
    }
}

/// The indices of a node below a line, and of one on or above it.
type Edge = (u32, u32);
/// For the edge by which a line enters each triangle, the edge by which it leaves.
type Pieces = BTreeMap<Edge, Edge>;

/// The nodes of the lattice in a box. The outermost are moved onto its edge.
struct Nodes {
    cell: f64,
    easts: Vec<f64>,
    norths: Vec<f64>,
    heights: Vec<f64>,
}

impl Nodes {
    fn of(ground: &Ground, (low, high): Aabb) -> Self {
        let stride = (((high - low).max_element() / CELL / MOST_CELLS).ceil() as u32).next_power_of_two();
        let cell = f64::from(stride) * CELL;
        let first = (low / cell).floor().as_ivec2();
        let last = (high / cell).ceil().as_ivec2();
        let height = |node: IVec2| match stride {
            1 => ground.height(node.as_dvec2() * CELL),
            _ => ground.lone_node(node * stride as i32),
        };
        let places = |axis: usize| (first[axis]..=last[axis]).map(|index| f64::from(index) * cell).collect();
        let rows = (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y)));
        let mut nodes = Self { cell, easts: places(0), norths: places(1), heights: rows.map(height).collect() };
        nodes.cut_to((low, high));
        nodes
    }

    fn cut_to(&mut self, (low, high): Aabb) {
        let columns = self.easts.len();
        let rows = self.norths.len();
        for (places, limits, along, across, count) in [
            (&mut self.easts, [low.x, high.x], 1, columns, rows),
            (&mut self.norths, [low.y, high.y], columns, 1, columns),
        ] {
            for (outer, inner, limit) in [(0, 1, limits[0]), (places.len() - 1, places.len() - 2, limits[1])] {
                let share = (limit - places[outer]) / (places[inner] - places[outer]);
                places[outer] = limit;
                for start in (0..count).map(|line| line * across) {
                    let rise = self.heights[start + inner * along] - self.heights[start + outer * along];
                    self.heights[start + outer * along] += rise * share;
                }
            }
        }
    }

    fn fitting_interval(&self) -> f64 {
        let [lowest, highest] =
            [f64::min, f64::max].map(|pick| self.heights.iter().copied().fold(self.heights[0], pick));
        let fits = |interval: &f64| highest - lowest <= interval * MOST_HEIGHTS;
        INTERVALS.into_iter().find(fits).unwrap_or(INTERVALS[INTERVALS.len() - 1])
    }

    /// By the number of intervals in their height.
    fn pieces(&self, interval: f64) -> Result<BTreeMap<i32, Pieces>> {
        let levels: Vec<i32> = self.heights.iter().map(|height| (height / interval).floor() as i32).collect();
        let columns = self.easts.len() as u32;
        let cells = (0..levels.len() as u32 - columns).filter(|node| (node + 1) % columns != 0);
        let triangles = cells.flat_map(|at| [[at, at + 1, at + columns + 1], [at, at + columns + 1, at + columns]]);
        let mut pieces: BTreeMap<i32, Pieces> = BTreeMap::new();
        let mut count = 0;
        for mut corners in triangles {
            let level_of = |node: u32| levels[node as usize];
            while corners[1..].iter().any(|&other| level_of(other) < level_of(corners[0])) {
                corners.rotate_left(1);
            }
            let [lowest, next, last] = corners;
            let crossed = level_of(lowest) + 1..=level_of(next).max(level_of(last));
            count += crossed.clone().count();
            if count > MOST_PIECES {
                return Err(Error::too_large("interval", "gives too many lines on this land; give a larger one"));
            }
            for level in crossed {
                let (entry, exit) = match (level_of(next) >= level, level_of(last) >= level) {
                    (true, true) => ((lowest, last), (lowest, next)),
                    (true, false) => ((last, next), (lowest, next)),
                    _ => ((lowest, last), (next, last)),
                };
                pieces.entry(level).or_default().insert(entry, exit);
            }
        }
        Ok(pieces)
    }

    fn crossing(&self, (below, above): Edge, height: f64) -> Point {
        let columns = self.easts.len();
        let place = |node: u32| Point::new(self.easts[node as usize % columns], self.norths[node as usize / columns]);
        let [low, high] = [below, above].map(|node| self.heights[node as usize]);
        place(below).lerp(place(above), ((height - low) / (high - low)).clamp(0.0, 1.0))
    }
}

/// The lines that start at the edge of the box, and then the closed ones.
fn chains(mut pieces: Pieces) -> Vec<Vec<Edge>> {
    let exits: BTreeSet<Edge> = pieces.values().copied().collect();
    let mut starts: Vec<Edge> = pieces.keys().copied().filter(|entry| !exits.contains(entry)).collect();
    let mut chains = Vec::new();
    while let Some(start) = starts.pop().or_else(|| pieces.keys().next().copied()) {
        chains.push(std::iter::successors(Some(start), |edge| pieces.remove(edge)).collect());
    }
    chains
}
