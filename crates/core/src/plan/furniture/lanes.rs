//! Finds the free stretches of a strip of floor, be it along a wall or across the room.

use super::{
    layout::{Claim, Layout},
    piece::{Measured, Pose},
};
use crate::geometry::{Frame, Point, Segment, TOUCH, bounds};

/// Metres left between two pieces, or a piece and a wall, so that they read as two.
pub const GAP: f64 = 0.03;

/// A line on which the backs of groups stand, with the groups on its left.
#[derive(Clone, Copy, Debug)]
pub struct Lane {
    pub frame: Frame,
    pub length: f64,
}

impl Lane {
    pub fn along(line: Segment) -> Self {
        Self { frame: Frame { origin: line.a, x_axis: line.direction() }, length: line.length() }
    }

    pub fn moved(self, distance: f64) -> Self {
        let origin = self.frame.origin + self.frame.x_axis.perp() * distance;
        Self { frame: Frame { origin, ..self.frame }, ..self }
    }

    pub fn pose(self, distance: f64) -> Pose {
        Pose { at: self.frame.origin + self.frame.x_axis * distance, along: self.frame.x_axis, mirrored: false }
    }

    /// How far along the lane a point is, and how far to its left.
    pub fn locate(self, point: Point) -> Point {
        self.frame.unrotate(point - self.frame.origin)
    }
}

impl Layout {
    /// The near side of the box round the room that has this axis, and the depth of that box.
    pub fn span(&self, x_axis: Point) -> (Lane, f64) {
        let turned = Frame { origin: Point::ZERO, x_axis };
        let (low, high) = bounds(self.polygon.outer.iter().map(|&point| turned.unrotate(point)));
        (Lane { frame: Frame { origin: x_axis.rotate(low), x_axis }, length: high.x - low.x }, high.y - low.y)
    }

    /// Fills `free` with the stretches that are wide enough for the group, keeping `margin` metres from walls and
    /// solid things. A stretch of a lane that is not a wall may lie outside a concave room.
    pub fn stretches(&self, lane: Lane, group: &Measured, margin: f64, free: &mut Vec<(f64, f64)>) {
        free.clear();
        let width = group.size.x;
        if lane.length >= width {
            free.push((0.0, lane.length));
        }
        let (near, far) = (2.0 * TOUCH, group.size.y - 2.0 * TOUCH);
        for wall in self.polygon.edges() {
            if let Some((from, to)) = within(wall.map(|point| lane.locate(point)), near - margin, far + margin) {
                cut(free, from - margin - GAP, to + margin + GAP, width);
            }
        }
        for &(rect, claim) in &self.claims {
            if free.is_empty() {
                return;
            }
            let (low, high) = rect.bounds_in(lane.frame);
            let margin = if matches!(claim, Claim::Solid(_)) { margin } else { 0.0 };
            if low.y < far + margin && high.y > near - margin && claim.bars(group) {
                cut(free, low.x - margin - GAP, high.x + margin + GAP, width);
            }
        }
    }
}

/// The range of x over which a segment has its y between two values.
fn within(segment: Segment, near: f64, far: f64) -> Option<(f64, f64)> {
    let Segment { a, b } = segment;
    if (a.y <= near && b.y <= near) || (a.y >= far && b.y >= far) {
        return None;
    }
    let clipped = |end: Point| {
        let y = end.y.clamp(near, far);
        if y == end.y { end.x } else { a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y) }
    };
    let (first, second) = (clipped(a), clipped(b));
    Some((first.min(second), first.max(second)))
}

/// Takes a range out of the stretches, and drops those left narrower than `least`.
fn cut(free: &mut Vec<(f64, f64)>, from: f64, to: f64, least: f64) {
    for index in (0..free.len()).rev() {
        let (start, end) = free[index];
        if from < end && to > start {
            free.swap_remove(index);
            free.extend([(start, from), (to, end)].into_iter().filter(|part| part.1 - part.0 >= least));
        }
    }
}
