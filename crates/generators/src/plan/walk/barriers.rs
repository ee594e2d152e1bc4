//! Whether a body can take a straight step, measured exactly.

use crate::{
    geometry::{Point, Segment, ring},
    plan::Quad,
};

/// Metres by which a step between two nodes of the grid can pass a corner nearer than either end does.
const SHAVED: f64 = 0.0045;
/// Metres between a door and a body that is about to pass it: at ease, or else with its back to the wall.
const DOOR_STANDS: [f64; 2] = [0.15, 0.01];
/// Metres. A wall this near the line of a door is the one that the door is in.
const FLUSH: f64 = 0.02;

#[derive(Clone, Debug)]
pub struct Barriers {
    pub walls: Vec<Segment>,
    pub blocks: Vec<Quad>,
    /// Half the width of the body.
    pub radius: f64,
}

impl Barriers {
    pub fn let_pass(&self, step: Segment) -> bool {
        let sweep = Sweep::new(step, self.radius);
        sweep.misses_all(&self.blocks) && self.walls.iter().all(|&wall| sweep.misses(wall))
    }

    /// A point before a door from which a body goes straight through it.
    pub fn stand_before(&self, mouth: Segment) -> Option<Point> {
        let (middle, inward) = (mouth.middle(), mouth.inward());
        let ahead = |wall: &&Segment| inward.dot(wall.a - middle) > FLUSH || inward.dot(wall.b - middle) > FLUSH;
        DOOR_STANDS.into_iter().map(|distance| middle + inward * (self.radius + distance)).find(|&stand| {
            let sweep = Sweep::new(Segment::new(middle, stand), self.radius);
            mouth.length() >= 2.0 * self.radius
                && self.walls.iter().filter(ahead).all(|&wall| sweep.misses(wall))
                && sweep.misses_all(&self.blocks)
        })
    }
}

/// The ground that a body covers in one step.
pub struct Sweep {
    step: Segment,
    /// The box round it.
    low: Point,
    high: Point,
    /// Metres that it keeps from everything.
    reach: f64,
    /// That, times the length of the step.
    aside: f64,
}

impl Sweep {
    pub fn new(step: Segment, radius: f64) -> Self {
        let reach = radius - SHAVED;
        let (low, high) = (step.a.min(step.b) - reach, step.a.max(step.b) + reach);
        Self { step, low, high, reach, aside: reach * step.length() }
    }

    pub fn misses_all(&self, blocks: &[Quad]) -> bool {
        blocks.iter().all(|block| self.plainly_misses(block) || ring::edges(block).all(|side| self.misses(side)))
    }

    /// Whether the points all lie beyond one side of the box, or all well to one side of the step.
    fn plainly_misses<const N: usize>(&self, points: &[Point; N]) -> bool {
        let left = |point: &Point| self.step.vector().perp_dot(*point - self.step.a);
        points.iter().all(|point| point.x <= self.low.x)
            || points.iter().all(|point| point.x >= self.high.x)
            || points.iter().all(|point| point.y <= self.low.y)
            || points.iter().all(|point| point.y >= self.high.y)
            || points.iter().all(|point| left(point) > self.aside)
            || points.iter().all(|point| left(point) < -self.aside)
    }

    fn misses(&self, wall: Segment) -> bool {
        let step = self.step;
        let off = |line: Segment, point: Point| line.nearest(point).distance_squared(point) >= self.reach * self.reach;
        self.plainly_misses(&[wall.a, wall.b])
            || (off(step, wall.a)
                && off(step, wall.b)
                && off(wall, step.a)
                && off(wall, step.b)
                && step.crossing(wall).is_none())
    }
}
