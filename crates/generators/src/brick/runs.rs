//! Cuts a caller's line at its corners, and works out how the runs interlock there.

use super::{BrickWallInput, Circle, End, Run};
use crate::{
    Error, Result,
    geometry::{Frame, Path, Point, Position, Segment, bounds, direction, line, snap, spline::Interpolation, turn},
};

/// Degrees. Bricks follow a smaller turn as a bend, and a wall cannot make a larger one.
const LEAST_CORNER: f64 = 20.0;
const SHARPEST_CORNER: f64 = 160.0;
/// Steps round a circle, for each brick.
const STEPS_PER_BRICK: f64 = 4.0;
/// In the search for crossings, this many sides that follow each other are passed over if the box round them is clear.
const SIDES_IN_A_BOX: usize = 32;

pub fn of(input: &BrickWallInput) -> Result<(Frame, Vec<Run>)> {
    let [length, _, depth] = input.brick_size;
    match (&input.path, input.circle) {
        (Some(path), None) => along(path, input.closed, depth),
        (None, Some(circle)) => round(circle, length, depth),
        (None, None) => Err(Error::invalid("path", "is required, unless there is a circle")),
        (Some(_), Some(_)) => Err(Error::invalid("circle", "is for a wall without a path; leave one of the two out")),
    }
}

fn round(Circle { center, radius }: Circle, length: f64, depth: f64) -> Result<(Frame, Vec<Run>)> {
    if radius < depth {
        return Err(Error::invalid("circle.radius", format!("must be at least the depth of a brick, {depth} m")));
    }
    let steps = (std::f64::consts::TAU * radius / length * STEPS_PER_BRICK).clamp(64.0, 20_000.0).ceil();
    let ring: Vec<Point> = (0..steps as u32).map(|step| direction(360.0 * f64::from(step) / steps) * radius).collect();
    Ok((Frame::at(snap(center.0)), vec![Run { path: Path::round(&ring), ends: None }]))
}

fn along(given: &[Position], closed: bool, depth: f64) -> Result<(Frame, Vec<Run>)> {
    let closed = closed || (given.len() > 3 && given.first() == given.last());
    let knots: Vec<_> = given.iter().map(|position| position.0.extend(0.0)).collect();
    let (frame, line) = line::read(&knots, closed, Interpolation::Linear, "path")?;
    let mut points = line.path.points;
    points.truncate(points.len() - usize::from(closed));
    // A jog shorter than the wall is deep is lost inside it.
    let (last, mut kept) = (points[points.len() - 1], points.clone());
    kept.dedup_by(|later, earlier| later.distance(*earlier) < depth && (closed || *later != last));
    if kept.len() >= if closed { 3 } else { 2 } {
        points = kept;
    }
    let count = points.len();
    let side = |index: usize| Segment::new(points[index % count], points[(index + 1) % count]);
    let near = |at: Point| format!("near [{:.2}, {:.2}]", frame.to_world(at).x, frame.to_world(at).y);
    let sides = if closed { count } else { count - 1 };
    if let Some(at) = first_crossing(&(0..sides).map(side).collect::<Vec<_>>(), closed) {
        return Err(Error::invalid("path", format!("crosses itself {}; draw two walls", near(at))));
    }
    let bend = |index: usize| turn(side(index + count - 1).vector(), side(index).vector()).abs();
    let is_free = |index: usize| !closed && (index == 0 || index == count - 1);
    if let Some(index) = (0..count).find(|&index| !is_free(index) && bend(index) > SHARPEST_CORNER) {
        let reason = format!("doubles back {}; a wall turns by {SHARPEST_CORNER}° at most", near(points[index]));
        return Err(Error::invalid("path", reason));
    }

    let mut corners: Vec<usize> = (0..count).filter(|&index| is_free(index) || bend(index) >= LEAST_CORNER).collect();
    let Some(&first) = corners.first() else {
        return Ok((frame, vec![Run { path: Path::round(&points), ends: None }]));
    };
    corners.extend(closed.then_some(first + count));
    let last_run = corners.len() - 2;
    let run = |(index, pair): (usize, &[usize])| {
        let mut line: Vec<Point> = (pair[0]..=pair[1]).map(|point| points[point % count]).collect();
        let [start, end] =
            [pair[0], pair[1]].map(|at| if is_free(at) { (0.0, 0.0) } else { interlock(bend(at), depth) });
        let tip = line.len() - 1;
        line[0] -= side(pair[0]).direction() * start.0;
        line[tip] += side(pair[1] - 1).direction() * end.0;
        // Runs take turns at their corners. The first has the odd courses, and so the last of a ring must end on the even.
        let parity = (index as u32 + 1) % 2;
        let parities = [parity, if closed && index == last_run { 0 } else { parity }];
        let ends = [
            End { corner: start.0 + start.1, parity: parities[0] },
            End { corner: end.0 + end.1, parity: parities[1] },
        ];
        Run { path: Path::new(line), ends: Some(ends) }
    };
    Ok((frame, corners.windows(2).enumerate().map(run).collect()))
}

/// Where the first side that crosses another, other than its neighbours, does so.
fn first_crossing(sides: &[Segment], closed: bool) -> Option<Point> {
    let box_of = |sides: &[Segment]| bounds(sides.iter().flat_map(|side| [side.a, side.b]));
    let boxes: Vec<(Point, Point)> = sides.chunks(SIDES_IN_A_BOX).map(box_of).collect();
    sides.iter().enumerate().find_map(|(first, &side)| {
        let (low, high) = box_of(&[side]);
        let is_near = |&index: &usize| boxes[index].0.cmple(high).all() && low.cmple(boxes[index].1).all();
        let near = (first / SIDES_IN_A_BOX..boxes.len()).filter(is_near);
        let last = sides.len() - usize::from(closed && first == 0);
        let mut others =
            near.flat_map(|it| (it * SIDES_IN_A_BOX).max(first + 2)..((it + 1) * SIDES_IN_A_BOX).min(last));
        others.find_map(|second| side.crossing(sides[second]))
    })
}

/// Metres that a course runs on past the point of a corner, and that the other wall's then stops short of it.
fn interlock(degrees: f64, depth: f64) -> (f64, f64) {
    let (turn, half) = (direction(degrees), depth / 2.0);
    let mitre = half * turn.y / (1.0 + turn.x);
    if degrees <= 90.0 { (mitre, mitre * turn.x + half * turn.y) } else { (half, mitre) }
}
