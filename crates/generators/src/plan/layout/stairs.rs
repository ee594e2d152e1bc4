//! Reads the stairs between two levels, and finds the room at either end of each.

use super::{
    LayoutStair, points,
    read::{Entry, Source},
};
use crate::{
    Error, Result,
    geometry::{Polygon, Segment, ring},
    plan::{Floor, Quad, Stair, StairKind, furniture::rect::Rect, stairs::StairShape},
};

/// Metres by which a stair may stray from a rectangle, or out of its room.
const SLACK: f64 = 0.008;
/// Degrees: the steepest straight flight.
const STEEPEST: f64 = 50.0;
/// Metres of steps that a dog-leg needs before its landing.
const SHORTEST_FLIGHT: f64 = 0.8;
/// Metres of floor under a ladder that is all but upright.
const SHORTEST_LADDER: f64 = 0.6;
/// Metres of run for each metre that a ramp rises.
const SHORTEST_RAMP: f64 = 4.0;

pub fn read(entry: &Entry, below: &Floor, above: &Floor, clearance: f64, source: Source) -> Result<Vec<Stair>> {
    let mut stairs: Vec<Stair> = Vec::new();
    for (index, given) in entry.own.stairs.iter().enumerate() {
        let refuse = |fault: &str| {
            Error::does_not_fit(entry.path_on(entry.number, "stairs", index), format!("the stair {fault}"))
        };
        let shape = shape_of(given).ok_or_else(|| refuse("needs the four corners of a rectangle"))?;
        if source == Source::Caller {
            fault_of(&shape, above.elevation - below.elevation, clearance)
                .map_or(Ok(()), |fault| Err(refuse(&fault)))?;
            if stairs.iter().any(|other| Rect::of(&other.polygon).overlaps(Rect::of(&shape.polygon))) {
                return Err(refuse("overlaps another"));
            }
        }
        let middle = shape.polygon[0].midpoint(shape.polygon[2]);
        let holder = |floor: &Floor, side: &str| {
            let room = floor.rooms.iter().find(|room| ring::contains(&room.polygon, middle));
            let holds = room.filter(|room| Polygon::from(room.polygon.clone()).holds_convex(&shape.polygon, SLACK));
            let fault = || refuse(&format!("has a wall through it on the floor {side}; it must lie inside one room"));
            holds.map(|room| room.id).ok_or_else(fault)
        };
        let rooms = [holder(below, "where it starts")?, holder(above, "above")?];
        stairs.push(shape.joining(rooms, [below.elevation, above.elevation], clearance));
    }
    Ok(stairs)
}

fn shape_of(given: &LayoutStair) -> Option<StairShape> {
    let [a, b, c, d] = Quad::try_from(points(&given.polygon)).ok()?;
    let polygon = if ring::signed_area(&[a, b, c, d]) < 0.0 { [b, a, d, c] } else { [a, b, c, d] };
    let exact = Segment::new(polygon[0], polygon[1]).strip(polygon[1].distance(polygon[2]));
    let is_rectangle = exact.iter().zip(&polygon).all(|(exact, given)| exact.distance(*given) < 5.0 * SLACK);
    let is_clockwise = given.clockwise && given.kind.turns();
    (is_rectangle && ring::signed_area(&polygon) > 0.0).then_some(StairShape {
        kind: given.kind,
        polygon,
        is_clockwise,
    })
}

fn fault_of(shape: &StairShape, rise: f64, clearance: f64) -> Option<String> {
    let size = shape.size();
    let width = clearance * if shape.kind.turns() { 2.0 } else { 1.0 };
    let run = match shape.kind {
        StairKind::Straight => rise / libm::tan(STEEPEST.to_radians()),
        StairKind::Dogleg => size.x / 2.0 + SHORTEST_FLIGHT,
        StairKind::Spiral => width,
        StairKind::Ramp => rise * SHORTEST_RAMP,
        StairKind::Ladder => SHORTEST_LADDER,
    };
    (size.x < width - SLACK || size.y < run - SLACK)
        .then(|| format!("must be at least {width:.2} m wide and {run:.2} m long"))
}
