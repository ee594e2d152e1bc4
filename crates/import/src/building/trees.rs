//! Plants trees round footprints, which would otherwise stand on a bare lawn.

use frontage_generators::{
    geometry::{Path, Point, Segment, grid::Grid},
    plan::BuildingInput,
};
use serde_json::Value;

use crate::{
    mending::line_json,
    polygon_index::{PolygonIndex, polygon_of},
    roads::Roads,
};

/// Metres: along the walls from one try to the next, and out from them at least and at most.
const STEP: f64 = 7.0;
const LEAST_OUT: f64 = 5.0;
const MOST_OUT: f64 = 18.0;
/// Metres from a trunk to another, to a kerb, and to anything built.
const APART: f64 = 4.5;
const FROM_KERB: f64 = 4.0;
const FROM_WALL: f64 = 4.8;
const MOST_TRIES: f64 = 120.0;

pub struct Planting<'a> {
    pub roads: &'a Roads,
    /// Buildings and blocks.
    pub built: &'a PolygonIndex,
    /// Car parks, water and the like.
    pub open: &'a PolygonIndex,
    /// Of the trees that the map has itself.
    pub trunks: &'a [Point],
}

impl Planting<'_> {
    /// `inputs` are the `entries` as read, of which the first `earlier` only lose the trees that are now in the way.
    pub fn plant(&self, entries: &mut [Value], inputs: &[BuildingInput], earlier: usize) {
        let mut planted = Grid::new(4.0 * APART, 4 * inputs.len() + self.trunks.len());
        self.trunks.iter().for_each(|&at| planted.add((at, at)));
        for (index, (entry, input)) in entries.iter_mut().zip(inputs).enumerate() {
            let is_new = index >= earlier;
            let mut trees = if is_new { tries(input) } else { input.trees.iter().map(|tree| tree.0).collect() };
            trees.retain(|&at| {
                let is_crowded = || planted.near((at - APART, at + APART)).next().is_some();
                let is_free = !self.roads.comes_within(at, FROM_KERB)
                    && !self.open.holds(at)
                    && if is_new {
                        !self.built.comes_within(at, FROM_WALL) && !is_crowded()
                    } else {
                        !self.built.holds(at)
                    };
                if is_free {
                    planted.add((at, at));
                }
                is_free
            });
            if trees.len() != input.trees.len() {
                entry["trees"] = line_json(&trees);
            }
        }
    }
}

/// Beside and behind a building and in its courtyards, more round some than others. Its front stays open.
fn tries(input: &BuildingInput) -> Vec<Point> {
    let land = polygon_of(input.footprint.as_deref().unwrap_or_default(), &input.holes);
    let mut random = input.seed.clone().unwrap_or_default().key().with("trees").at(land.outer[0]).stream();
    let (paths, chance): (Vec<Path>, f64) =
        (land.rings().map(|it| Path::round(it)).collect(), random.between(0.3, 0.9));
    let step = STEP.max(paths.iter().map(Path::length).sum::<f64>() / MOST_TRIES);
    let is_front = |at: Point| input.front.iter().any(|[a, b]| Segment::new(a.0, b.0).distance(at) < 0.1);
    let mut places = Vec::new();
    for path in &paths {
        for count in 0..(path.length() / step) as u32 {
            let along = step * (f64::from(count) + random.unit());
            let (at, wall) = (path.at(along), path.segment(path.index_at(along)));
            if random.chance(chance) && !is_front(at) {
                places.push(at - wall.inward() * random.between(LEAST_OUT, MOST_OUT));
            }
        }
    }
    places
}
