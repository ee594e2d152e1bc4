//! Finds the way that a roof with one ridge faces.

use super::{Heading, Ridge, Role, Walls};
use crate::geometry::{Point, Segment, direction};

/// The cosine of 45°. A wall that looks this nearly the way that a roof falls is under its eaves.
const SAME_WAY: f64 = std::f64::consts::FRAC_1_SQRT_2;
/// The share by which the front counts as longer than it is, when a wall is chosen for the main eaves.
const FRONT_BIAS: f64 = 0.2;
/// Metres. Sides that differ by less are equally long, so that rounding never turns a ridge.
const SAME_LENGTH: f64 = 0.01;
/// A shell's front looks this way.
const FRONT: Point = Point::NEG_Y;

/// The unit vector along which the main slope falls. It is square to a wall, if any looks nearly that way.
pub fn fall(walls: &Walls, heading: Option<Heading>) -> Point {
    match heading {
        Some(Heading::Towards(degrees)) => squared(walls, direction(degrees)),
        Some(Heading::Ridge(Ridge::EavesToStreet)) => squared(walls, FRONT),
        Some(Heading::Ridge(Ridge::GableToStreet)) => squared(walls, FRONT.perp()),
        Some(Heading::Ridge(Ridge::Along)) => frontward(short_axis(walls)),
        Some(Heading::Ridge(Ridge::Across)) => frontward(squared(walls, short_axis(walls).perp())),
        None => {
            let worth = |wall: Segment| wall.length() * (1.0 - FRONT_BIAS * wall.inward().dot(FRONT));
            let eaves = walls.iter().filter(|wall| wall.1 == Role::Eave);
            -best(eaves, worth).or_else(|| best(walls.iter(), worth)).map_or(-FRONT, Segment::inward)
        }
    }
}

/// Makes gables of the free walls that the roof does not fall towards.
pub fn gable_ends(walls: &mut Walls, fall: Point) {
    let ends = walls.iter_mut().filter(|wall| wall.1 == Role::Eave && wall.0.inward().dot(fall).abs() < SAME_WAY);
    ends.for_each(|wall| wall.1 = Role::Gable);
}

fn best<'a>(walls: impl Iterator<Item = &'a (Segment, Role)>, worth: impl Fn(Segment) -> f64) -> Option<Segment> {
    walls.map(|wall| wall.0).max_by(|&a, &b| worth(a).total_cmp(&worth(b)))
}

/// Maps give a direction only to the nearest point of the compass, and a ridge that is a little askew looks broken.
fn squared(walls: &Walls, way: Point) -> Point {
    let agreement = |wall: Segment| wall.inward().dot(way).abs();
    let near = walls.iter().filter(|wall| agreement(wall.0) >= SAME_WAY);
    let wall = best(near, |wall| wall.length() * (agreement(wall) - SAME_WAY));
    wall.map_or(way, |wall| wall.inward() * wall.inward().dot(way).signum())
}

/// Across the longer side of the box that lies along the longest wall.
fn short_axis(walls: &Walls) -> Point {
    let along = best(walls.iter(), |wall| wall.length() + SAME_LENGTH * wall.direction().x.abs());
    let along = along.map_or(Point::X, Segment::direction);
    let furthest = |way: Point| walls.iter().map(|wall| wall.0.a.dot(way)).fold(f64::MIN, f64::max);
    let extent = |way: Point| furthest(way) + furthest(-way);
    if extent(along) + SAME_LENGTH >= extent(along.perp()) { along.perp() } else { along }
}

/// Of the two senses of an axis, the one towards the front, or else to the right of it.
fn frontward(axis: Point) -> Point {
    axis * axis.dot(FRONT + FRONT.perp() * FRONT_BIAS).signum()
}
