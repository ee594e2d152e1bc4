//! Bridges. The land is flat, so each climbs from where it leaves the ground, however many streets it is made of.

use std::collections::BTreeMap;

use super::{Sheet, paving::LEVEL};
use crate::{
    geometry::{Path, Point, Point3, Segment},
    scene::{Part, forecast, palette},
    town::TownStreet,
};

/// Metres: up for each metre along, up for each level, and along one piece.
const SLOPE: f64 = 0.25;
const STOREY: f64 = 4.6;
const STEP: f64 = 3.0;
/// Metres of deck, and of parapet over it.
const THICK: f64 = 0.5;
const PARAPET: f64 = 0.9;
/// A piece has eight sides, of two triangles each.
const VERTICES_OF_SPAN: f64 = 48.0;

impl Sheet<'_> {
    pub(super) fn least_bytes_of_bridges(&self) -> f64 {
        let shown_spans = |bridge: &TownStreet| {
            let path = Path::new(bridge.path.clone());
            let starts = (0..(path.length() / STEP) as u32).map(|step| path.at(f64::from(step) * STEP));
            starts.filter(|&at| self.entry.holds(at)).count()
        };
        let spans: usize = self.town.streets.iter().filter(|street| street.level > 0).map(shown_spans).sum();
        forecast::of_vertices(spans as f64 * VERTICES_OF_SPAN)
    }

    pub(super) fn add_bridges(&mut self) {
        let bridges: Vec<&TownStreet> = self.town.streets.iter().filter(|street| street.level > 0).collect();
        let from_ground = distances_from_ground(&self.town.streets, &bridges);
        for bridge in bridges {
            let path = Path::new(bridge.path.iter().map(|&at| self.local(at)).collect());
            let ([before, after], length) = (bridge.ends().map(|end| from_ground[&place(end)]), path.length());
            let section = |step: f64, steps: f64| {
                let along = length * step / steps;
                let rise = (SLOPE * (before + along).min(after + length - along)).min(STOREY * f64::from(bridge.level));
                let chord = path.chord((along - 1.0).max(0.0), (along + 1.0).min(length - 1e-6));
                (path.at(along.min(length - 1e-6)).extend(LEVEL + 0.02 + rise), chord.inward().extend(0.0))
            };
            let steps = (length / STEP).ceil();
            for step in (0..steps as u32).map(f64::from) {
                let ends = [step, step + 1.0].map(|step| section(step, steps));
                if self.shows(ends[0].0.truncate()) {
                    self.add_span(ends, bridge.width / 2.0);
                }
            }
        }
    }

    /// Each end is a point of the middle line, and the unit vector to its left.
    fn add_span(&mut self, ends: [(Point3, Point3); 2], half: f64) {
        let (inner, tag) = (half - 0.35, Part::Ground.outdoors());
        let left = [(inner, 0.0), (inner, PARAPET), (half, PARAPET), (half, -THICK)];
        let profile: Vec<(f64, f64)> =
            left.into_iter().chain(left.into_iter().rev().map(|(out, up)| (-out, up))).collect();
        for (index, &from) in profile.iter().enumerate() {
            let to = profile[(index + 1) % profile.len()];
            let corner = |end: usize, (out, up): (f64, f64)| ends[end].0 + ends[end].1 * out + Point3::Z * up;
            let finish = if index + 1 == profile.len() { palette::STREET } else { palette::KERB };
            let [a, b, c, d] = [corner(0, from), corner(1, from), corner(1, to), corner(0, to)];
            let mesh = self.drawing.mesh(tag, finish.material);
            [[a, b, c], [a, c, d]].iter().for_each(|triangle| mesh.face(triangle, finish.color));
        }
    }
}

/// For each end of a bridge, the metres to the ground, as far as they matter.
fn distances_from_ground(streets: &[TownStreet], bridges: &[&TownStreet]) -> BTreeMap<(u64, u64), f64> {
    let mut distances = BTreeMap::new();
    for end in bridges.iter().flat_map(|bridge| bridge.ends()) {
        distances.entry(place(end)).and_modify(|joined| *joined = f64::INFINITY).or_insert(0.0);
    }
    for &point in streets.iter().filter(|street| street.level <= 0).flat_map(|street| &street.path) {
        distances.entry(place(point)).and_modify(|distance| *distance = 0.0);
    }
    for bridge in (0..4).flat_map(|_| bridges) {
        let ([a, b], length) = (bridge.ends().map(place), bridge.segments().map(Segment::length).sum::<f64>());
        for (from, to) in [(a, b), (b, a)] {
            distances.insert(to, distances[&to].min(distances[&from] + length));
        }
    }
    distances
}

fn place(point: Point) -> (u64, u64) {
    (point.x.to_bits(), point.y.to_bits())
}
