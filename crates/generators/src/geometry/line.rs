//! A caller's line, open or closed and with heights: checked, and made into short straight steps.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, de};

use super::{
    Frame, Path, Point, Point3, Position, Segment,
    input::{FARTHEST, check_extent},
    snap,
    spline::{self, Interpolation},
};
use crate::{Error, Result};

/// Metres. Points nearer than this to the one before are the same point.
const SAME: f64 = 0.005;
/// Metres along one line.
const LONGEST: f64 = 200_000.0;
/// Metres that a step may stray from its curve, and the most steps between two knots.
const FLAT: f64 = 0.004;
const MOST_STEPS: f64 = 400.0;

/// `[east, north]`, or `[east, north, up]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Knot(pub Point3);

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPE: &str = "/** `[east, north]` or `[east, north, up]`, in metres. */\nexport type Knot = readonly number[];";

/// A closed line ends on its first point again.
pub struct Line {
    pub path: Path,
    /// One for each point.
    pub heights: Vec<f64>,
}

/// The line, and a frame at its first point in whose coordinates it is given.
pub fn read(given: &[Point3], closed: bool, interpolation: Interpolation, name: &str) -> Result<(Frame, Line)> {
    let least = if closed { 3 } else { 2 };
    if given.len() < least {
        return Err(Error::invalid(name, format!("needs at least {least} points, got {}", given.len())));
    }
    let frame = Frame::at(snap(given[0].truncate()));
    check_extent(&given.iter().map(|knot| Position(knot.truncate())).collect::<Vec<_>>(), frame, name)?;
    let mut knots: Vec<Point3> = given.iter().map(|knot| frame.to_local(knot.truncate()).extend(knot.z)).collect();
    knots.dedup_by(|later, earlier| run(*earlier, *later) < SAME);
    while closed && knots.len() > 1 && run(knots[0], knots[knots.len() - 1]) < SAME {
        knots.pop();
    }
    if knots.len() < least {
        return Err(Error::invalid(name, format!("has no length; it needs {least} points that lie apart on the map")));
    }
    knots.extend(closed.then_some(knots[0]));
    let length: f64 = knots.windows(2).map(|pair| run(pair[0], pair[1])).sum();
    if length > LONGEST {
        return Err(Error::too_large(name, format!("is {length:.0} m long; the limit is {LONGEST} m")));
    }
    let points = if interpolation == Interpolation::Spline { curved(&knots, closed) } else { knots };
    let path = Path::new(points.iter().map(|point| point.truncate()).collect());
    Ok((frame, Line { path, heights: points.iter().map(|point| point.z).collect() }))
}

/// Metres apart on the map.
fn run(a: Point3, b: Point3) -> f64 {
    Segment::new(a.truncate(), b.truncate()).length()
}

fn curved(knots: &[Point3], closed: bool) -> Vec<Point3> {
    let last = knots.len() - 1;
    // An open line carries straight on past its ends.
    let before = if closed { knots[last - 1] } else { 2.0 * knots[0] - knots[1] };
    let after = if closed { knots[1] } else { 2.0 * knots[last] - knots[last - 1] };
    let mut points = vec![knots[0]];
    for window in [&[before], knots, &[after]].concat().windows(4) {
        let (a, d) = (window[1], window[2]);
        let (b, c) = (handle(window[0], a, d), handle(window[3], d, a));
        // Wang's bound on the steps that a cubic needs.
        let bend = (a - 2.0 * b + c).length_squared().max((b - 2.0 * c + d).length_squared()).sqrt();
        let steps = (0.75 * bend / FLAT).sqrt().ceil().clamp(1.0, MOST_STEPS);
        for t in (1..steps as u32).map(|step| f64::from(step) / steps) {
            let u = 1.0 - t;
            let point = a + (b - a) * (3.0 * u * u * t) + (c - a) * (3.0 * u * t * t) + (d - a) * (t * t * t);
            if run(points[points.len() - 1], point) >= SAME && run(point, d) >= SAME {
                points.push(point);
            }
        }
        points.push(d);
    }
    points
}

/// The Bézier control point that leaves `here` for `next`. It never climbs past either, so a hill gets no bumps.
fn handle(before: Point3, here: Point3, next: Point3) -> Point3 {
    let at: Point = spline::handle(before.truncate(), here.truncate(), next.truncate());
    let (behind, ahead) = ((here.z - before.z) / run(before, here), (next.z - here.z) / run(here, next));
    let slope = if behind * ahead > 0.0 { 2.0 * behind * ahead / (behind + ahead) } else { 0.0 };
    at.extend(here.z + slope * Segment::new(here.truncate(), at).length())
}

impl<'de> Deserialize<'de> for Knot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        match Vec::<f64>::deserialize(deserializer)?[..] {
            [east, north] => Ok(Self(Point3::new(east, north, 0.0))),
            [east, north, up] => Ok(Self(Point3::new(east, north, up))),
            ref other => Err(de::Error::invalid_length(other.len(), &"a point, [east, north] or [east, north, up]")),
        }
    }
}

impl JsonSchema for Knot {
    fn schema_name() -> Cow<'static, str> {
        "Knot".into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let coordinate = json_schema!({ "type": "number", "minimum": -FARTHEST, "maximum": FARTHEST, "unit": "m" });
        json_schema!({ "type": "array", "items": coordinate, "minItems": 2, "maxItems": 3 })
    }
}
