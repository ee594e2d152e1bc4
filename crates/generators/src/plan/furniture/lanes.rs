//! Finds the free stretches of a strip of floor, be it along a wall or across the room.

use super::{
    arrangement::Arrangement,
    claim::Claim,
    pose::{Measured, Pose},
};
use crate::geometry::{Frame, Point, Segment, TOUCH, bounds};

/// Metres left between two pieces, or a piece and a wall, so that they read as two.
const GAP: f64 = 0.03;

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

    /// The pose so far along the lane, and so far to its left.
    pub fn pose(self, distance: f64, offset: f64) -> Pose {
        let Frame { origin, x_axis } = self.frame;
        Pose { at: origin + x_axis.rotate(Point::new(distance, offset)), along: x_axis, mirrored: false }
    }

    /// How far along the lane a point is, and how far to its left.
    pub fn locate(self, point: Point) -> Point {
        self.frame.unrotate(point - self.frame.origin)
    }
}

/// A room as seen from a lane. Each claim is measured once, however many groups are tried there.
pub struct Survey {
    pub lane: Lane,
    /// The box round each claim so far.
    boxes: Vec<(Point, Point)>,
}

impl Survey {
    pub fn new(lane: Lane) -> Self {
        Self { lane, boxes: Vec::with_capacity(64) }
    }

    /// From the near side of the box round the room that has this axis; also gives the depth of that box.
    pub fn across(arrangement: &Arrangement, x_axis: Point) -> (Self, f64) {
        let turned = Frame { origin: Point::ZERO, x_axis };
        let (low, high) = bounds(arrangement.polygon.outer.iter().map(|&point| turned.unrotate(point)));
        let frame = Frame { origin: x_axis.rotate(low), x_axis };
        (Self::new(Lane { frame, length: high.x - low.x }), high.y - low.y)
    }

    /// Fills `free` with the stretches, `offset` metres to the left, that are wide enough for the group and keep
    /// `margin` metres from walls and solid things. Away from a wall, one may lie outside a concave room.
    pub fn stretches(
        &mut self,
        arrangement: &Arrangement,
        group: &Measured,
        offset: f64,
        margin: f64,
        free: &mut Stretches,
    ) {
        let (lane, width) = (self.lane, group.size.x);
        free.clear();
        if lane.length < width {
            return;
        }
        free.push((0.0, lane.length));
        self.boxes.extend(arrangement.claims[self.boxes.len()..].iter().map(|(rect, _)| rect.bounds_in(lane.frame)));
        let (near, far) = (offset + 2.0 * TOUCH, offset + group.size.y - 2.0 * TOUCH);
        let (nearest, farthest) = (near - margin, far + margin);
        for (&(low, high), &(_, claim)) in self.boxes.iter().zip(&arrangement.claims) {
            if low.y < farthest && high.y > nearest && claim.bars(group) {
                if matches!(claim, Claim::Solid(_)) {
                    cut(free, low.x - margin - GAP, high.x + margin + GAP, width);
                } else if low.y < far && high.y > near {
                    cut(free, low.x - GAP, high.x + GAP, width);
                }
                if free.is_empty() {
                    return;
                }
            }
        }
        let corners = &arrangement.polygon.outer;
        let mut previous = lane.locate(corners[corners.len() - 1]);
        for corner in corners.iter().map(|&corner| lane.locate(corner)) {
            if let Some((from, to)) = within(previous, corner, nearest, farthest) {
                cut(free, from - margin - GAP, to + margin + GAP, width);
            }
            previous = corner;
        }
    }
}

/// From and to, in metres along a lane.
pub type Stretches = Vec<(f64, f64)>;

/// The range of x over which the segment between two points has its y between two values.
fn within(a: Point, b: Point, near: f64, far: f64) -> Option<(f64, f64)> {
    if (a.y <= near && b.y <= near) || (a.y >= far && b.y >= far) {
        return None;
    }
    let at = |y: f64| a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y);
    let clipped = |end: Point| {
        if end.y < near {
            at(near)
        } else if end.y > far {
            at(far)
        } else {
            end.x
        }
    };
    let (first, second) = (clipped(a), clipped(b));
    Some(if first < second { (first, second) } else { (second, first) })
}

/// Takes a range out of the stretches, and drops those left narrower than `least`.
fn cut(free: &mut Stretches, from: f64, to: f64, least: f64) {
    for index in (0..free.len()).rev() {
        let (start, end) = free[index];
        if from < end && to > start {
            if end - to >= least {
                free.push((to, end));
            }
            if from - start >= least {
                free[index].1 = from;
            } else {
                free.swap_remove(index);
            }
        }
    }
}
