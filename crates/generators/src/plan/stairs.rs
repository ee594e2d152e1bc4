//! The steps of each kind of stair, which scenes, drawings and collision meshes all take from here.
//!
//! ```text
//!    straight, ladder       dog-leg          spiral
//!        head             +---------+      +---------+
//!      +------+           | landing |      | \  |  / |      Each is drawn with its first side at the bottom.
//!      |------|           |----+----|      |--- o ---|      The turning ones climb anticlockwise here.
//!      |------|           |----|----|      | /  |  \ |
//!      +------+           +----+----+      +----+----+
//!        foot              head foot        head foot
//! ```

use super::{Quad, RoomId, Stair, StairKind};
use crate::geometry::{Point, Point3, Ring, Segment, direction, snap_value};

/// Metres: the tallest step, and the most from one rung to the next.
const RISER: f64 = 0.2;
const RUNG: f64 = 0.27;
/// Metres between the edge of a stair and a body that stands at its end.
const STAND_OFF: f64 = 0.13;
/// The share of the way from a spiral's newel to its wall at which a person climbs.
const WALKING_RADIUS: f64 = 0.55;
/// Points of a spiral's path. Fewer would cut across its newel.
const SPIRAL_POINTS: u32 = 12;

/// The top of one step, or a landing.
pub struct Tread {
    /// Anticlockwise. Its first side is the edge that one steps onto.
    pub polygon: Ring,
    pub elevation: f64,
}

impl StairKind {
    /// Whether it arrives beside its bottom step.
    pub fn turns(self) -> bool {
        matches!(self, Self::Dogleg | Self::Spiral)
    }

    pub fn steps(self, rise: f64) -> u32 {
        // Rounding must not add a step to a rise that is a whole number of them.
        let count = |riser: f64| (rise / riser - 1e-6).ceil() as u32;
        match self {
            Self::Ramp => 0,
            Self::Ladder => count(RUNG),
            Self::Dogleg => 2 * count(2.0 * RISER),
            Self::Straight | Self::Spiral => count(RISER),
        }
    }
}

/// A stair before it is known which rooms it joins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StairShape {
    pub kind: StairKind,
    pub polygon: Quad,
    pub is_clockwise: bool,
}

impl StairShape {
    /// Metres along its first side, and into it.
    pub fn size(&self) -> Point {
        let [a, b, _, d] = self.polygon;
        Point::new(Segment::new(a, b).length(), Segment::new(a, d).length())
    }

    /// The point so many metres along the first side and into the stair, as if it turned anticlockwise.
    fn point(&self, local: Point) -> Point {
        let [a, b, _, d] = self.polygon;
        let share = local / self.size();
        a + (b - a) * if self.is_clockwise { 1.0 - share.x } else { share.x } + (d - a) * share.y
    }

    /// Where a body of this width stands at the bottom and at the top.
    pub fn ends(&self, clearance: f64) -> [Point; 2] {
        let (size, off) = (self.size(), clearance / 2.0 + STAND_OFF);
        let ends = match self.kind.turns() {
            true => [(0.75 * size.x, -off), (0.25 * size.x, -off)],
            false => [(size.x / 2.0, -off), (size.x / 2.0, size.y + off)],
        };
        ends.map(|end| self.point(end.into()))
    }

    pub fn joining(&self, [from, to]: [RoomId; 2], [bottom, top]: [f64; 2], clearance: f64) -> Stair {
        let ([foot, head], steps) = (self.ends(clearance), self.kind.steps(top - bottom));
        let raised = |(at, share): (Point, f64)| self.point(at).extend(snap_value(bottom + (top - bottom) * share));
        let path: Vec<Point3> = self.path().into_iter().map(raised).collect();
        Stair { kind: self.kind, from, to, polygon: self.polygon, foot, head, steps, path }
    }

    /// Local points, each with its share of the rise.
    fn path(&self) -> Vec<(Point, f64)> {
        let size = self.size();
        let (up, down) = (0.75 * size.x, 0.25 * size.x);
        match self.kind {
            StairKind::Straight | StairKind::Ladder | StairKind::Ramp => {
                vec![(Point::new(size.x / 2.0, 0.0), 0.0), (Point::new(size.x / 2.0, size.y), 1.0)]
            }
            StairKind::Dogleg => {
                let (run, turn) = (size.y - size.x / 2.0, size.y - size.x / 4.0);
                let bends = [(up, run), (up, turn), (down, turn), (down, run)].map(|at| (at.into(), 0.5));
                [(Point::new(up, 0.0), 0.0)].into_iter().chain(bends).chain([(Point::new(down, 0.0), 1.0)]).collect()
            }
            StairKind::Spiral => {
                let shares = (1..SPIRAL_POINTS).map(|index| f64::from(index) / f64::from(SPIRAL_POINTS));
                let round = shares.map(|share| (size / 2.0 * (1.0 + bearing(share) * WALKING_RADIUS), share));
                [(Point::new(up, 0.0), 0.0)].into_iter().chain(round).chain([(Point::new(down, 0.0), 1.0)]).collect()
            }
        }
    }
}

/// The direction from a spiral's newel, at this share of the way up.
fn bearing(share: f64) -> Point {
    direction(360.0 * share - 90.0)
}

impl Stair {
    pub fn shape(&self) -> StairShape {
        let [a, b, ..] = self.polygon;
        let is_clockwise = self.kind.turns() && (self.head - self.foot).dot(b - a) > 0.0;
        StairShape { kind: self.kind, polygon: self.polygon, is_clockwise }
    }

    /// From the bottom up, one for each step. They tile its polygon, and the last is level with the floor above.
    pub fn treads(&self) -> Vec<Tread> {
        let shape = self.shape();
        let (bottom, top) = (self.path[0].z, self.path[self.path.len() - 1].z);
        let tread = |step: u32| {
            let mut polygon: Ring =
                self.local_tread(step, shape.size()).into_iter().map(|at| shape.point(at)).collect();
            if shape.is_clockwise {
                polygon.reverse();
                polygon.rotate_right(2);
            }
            Tread { polygon, elevation: bottom + (top - bottom) * f64::from(step + 1) / f64::from(self.steps) }
        };
        (0..self.steps).map(tread).collect()
    }

    fn local_tread(&self, step: u32, size: Point) -> Ring {
        let strip =
            |from: (f64, f64), to: (f64, f64), depth| Segment::new(from.into(), to.into()).strip(depth).to_vec();
        let (half, flight, index) = (size.x / 2.0, self.steps / 2, f64::from(step));
        let run = size.y - half;
        match self.kind {
            StairKind::Straight | StairKind::Ladder | StairKind::Ramp => {
                let going = size.y / f64::from(self.steps);
                strip((0.0, going * index), (size.x, going * index), going)
            }
            // The landing is the last tread of the lower flight.
            StairKind::Dogleg if step + 1 == flight => {
                [(half, run), (size.x, run), (size.x, size.y), (0.0, size.y), (0.0, run)].map(Point::from).to_vec()
            }
            StairKind::Dogleg if step < flight => {
                let going = run / f64::from(flight - 1);
                strip((half, going * index), (size.x, going * index), going)
            }
            StairKind::Dogleg => {
                let going = run / f64::from(flight);
                let near = run - going * f64::from(step - flight);
                strip((half, near), (0.0, near), going)
            }
            StairKind::Spiral => {
                let [from, to] = [index, index + 1.0].map(|step| step / f64::from(self.steps));
                let corners = [0.125, 0.375, 0.625, 0.875].into_iter().filter(|&at| at > from + 1e-6 && at < to - 1e-6);
                let on_wall = |share: f64| size / 2.0 * (1.0 + bearing(share) / bearing(share).abs().max_element());
                [size / 2.0].into_iter().chain([from].into_iter().chain(corners).chain([to]).map(on_wall)).collect()
            }
        }
    }
}
