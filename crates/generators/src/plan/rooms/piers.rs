//! Keeps partitions to the piers between the windows and doors that the shell has given.

use super::{cell::PARTITION, survey::Survey, weights::opening};
use crate::geometry::{Aabb, Segment};

/// Metres from an opening to the middle of a partition that clears it.
pub const CLEAR: f64 = PARTITION / 2.0 + 0.04;
/// Metres by which a partition may be nearer than that and still count as clear, which rounding needs.
const SLACK: f64 = 0.005;
/// Metres that a partition is moved at most, to clear an opening.
const FARTHEST: f64 = 0.9;

/// The stretch of one axis in which the middle of a partition would meet an opening.
#[derive(Clone, Copy)]
struct Gap {
    from: f64,
    to: f64,
    /// Where the opening lies on the other axis.
    across: f64,
}

impl Gap {
    fn cost(self, middle: f64) -> f64 {
        let depth = (middle - self.from).min(self.to - middle);
        if depth > SLACK { opening::MET + opening::EACH_METRE * depth } else { 0.0 }
    }
}

/// The openings of a piece of floor, along each axis of its survey.
#[derive(Default)]
pub struct Piers([Vec<Gap>; 2]);

impl Piers {
    pub fn new(survey: &Survey, openings: &[Segment]) -> Self {
        let mut piers = Self::default();
        for Segment { a, b } in openings.iter().map(|opening| opening.map(|end| survey.local(end))) {
            let (run, low, high) = ((b - a).abs(), a.min(b), a.max(b));
            for axis in (0..2).filter(|&axis| run[axis] > 0.5 * run[1 - axis]) {
                let across = a[1 - axis].midpoint(b[1 - axis]);
                piers.0[axis].push(Gap { from: low[axis] - CLEAR, to: high[axis] + CLEAR, across });
            }
        }
        piers
    }

    /// What counts against a partition with its middle at this place on an axis, from wall to wall.
    pub fn cost(&self, axis: usize, middle: f64) -> f64 {
        self.0[axis].iter().map(|gap| gap.cost(middle)).sum()
    }

    /// The same for one that only runs across a box.
    pub fn cost_in(&self, axis: usize, middle: f64, (low, high): &Aabb) -> f64 {
        let met = self.0[axis].iter().filter(|gap| gap.across > low[1 - axis] && gap.across < high[1 - axis]);
        met.map(|gap| gap.cost(middle)).sum()
    }

    /// How far partitions at these places best move together along an axis, of the shifts that `is_allowed`.
    pub fn shift(&self, axis: usize, middles: &[f64], is_allowed: impl Fn(f64) -> bool) -> f64 {
        let cost = |shift: f64| middles.iter().map(|middle| self.cost(axis, middle + shift)).sum::<f64>();
        let mut best = (cost(0.0), 0.0);
        if best.0 == 0.0 {
            return 0.0;
        }
        for (gap, middle) in self.0[axis].iter().flat_map(|gap| middles.iter().map(move |middle| (gap, middle))) {
            for shift in [gap.from - middle, gap.to - middle] {
                if shift.abs() < FARTHEST && is_allowed(shift) {
                    let total = cost(shift) + opening::SHIFT * shift.abs();
                    best = if total < best.0 { (total, shift) } else { best };
                }
            }
        }
        best.1
    }
}

/// The metres that a partition on this line must move to its right and to its left, to clear the openings at its ends.
/// None if it meets none.
pub fn ways_past(openings: &[Segment], line: Segment) -> Option<[f64; 2]> {
    let right = -line.inward();
    let is_met = |opening: &&Segment| opening.distance(line.a).min(opening.distance(line.b)) < CLEAR - SLACK;
    let past = |opening: &Segment| {
        let [a, b] = [opening.a, opening.b].map(|end| right.dot(end - line.a));
        [a.max(b) + CLEAR, CLEAR - a.min(b)]
    };
    openings.iter().filter(is_met).map(past).reduce(|a, b| [a[0].max(b[0]), a[1].max(b[1])])
}
