//! The steps of streets that are too steep to be ramps.

use super::{Cover, Outdoors, STREET_LEVEL, Wall, WallKind};
use crate::{
    geometry::{Polygon, Segment, boxes},
    terrain::{GradedStreet, STEEPEST_STREET},
};

/// Metres up one step, about, and that a tread stands proud of the slope at its back.
const RISER: f64 = 0.15;
const PROUD: f64 = 0.015;
/// Metres that a tread is raised to clear ground which leans across the street, at most, and that it reaches down.
const MOST_LEAN: f64 = 0.08;
const DEPTH: f64 = 0.6;

impl Outdoors {
    /// For streets that were graded with a pavement of this width on their left, which gets no steps.
    pub(super) fn add_flights_of(&mut self, streets: &[GradedStreet], pavement: f64) {
        for street in streets {
            for [from, to] in street.path.windows(2).map(|ends| [ends[0].0, ends[1].0]) {
                let line = Segment::new(from.truncate(), to.truncate());
                if (to.z - from.z).abs() > STEEPEST_STREET * line.length() {
                    self.add_flight(line.map(|end| end - line.inward() * pavement / 2.0), street.width - pavement);
                }
            }
        }
    }

    /// Lays treads on the ground along a line of the document's, wherever the street is its own.
    pub(super) fn add_flight(&mut self, line: Segment, width: f64) {
        let line = line.map(|end| self.frame.to_local(end));
        let line = if self.lift(line.a) > self.lift(line.b) { line.reversed() } else { line };
        let is_street = |cover| matches!(cover, Cover::Street | Cover::Track | Cover::Square);
        let extent = crate::geometry::bounds([line.a, line.b]);
        let streets = self.surfaces.iter().filter(|it| is_street(it.cover) && boxes::meet(it.shape.bounds(), extent));
        let streets: Vec<&Polygon> = streets.map(|surface| &surface.shape).collect();
        let count = ((self.lift(line.b) - self.lift(line.a)) / RISER).ceil();
        let aside = line.inward() * width / 2.0;
        let tread = |step: u32| {
            let [front, back] = [step, step + 1].map(|end| line.at(f64::from(end) / count));
            let highest =
                [-0.8, 0.8].map(|side| self.lift(back + aside * side)).into_iter().fold(self.lift(back), f64::max);
            let top = highest.min(self.lift(back) + MOST_LEAN) + STREET_LEVEL + PROUD;
            let base = [front + aside, front - aside, back - aside, back + aside].into();
            let finish = self.finishes.kerb.shade(if step.is_multiple_of(2) { 1.0 } else { 0.95 });
            let is_own = streets.iter().any(|street| street.contains(front.midpoint(back)));
            is_own.then_some(Wall { kind: WallKind::Step, base, bottom: top - DEPTH, top, finish })
        };
        let treads: Vec<Wall> = (0..count as u32).filter_map(tread).collect();
        self.walls.extend(treads);
    }
}
