//! Points and rings as callers give them, and the checks that make them safe to work on.

use std::{borrow::Cow, fmt};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Frame, Norm, Point, Polygon, Ring, TOUCH, bounds, ring, snap};
use crate::{Error, Result};

/// Metres. Web Mercator, the largest grid in use, ends at 20,037 km.
pub const FARTHEST: f64 = 1e8;
/// Metres across one outline.
const WIDEST: f64 = 10_000.0;
/// Longitudes and latitudes of anything up to a few kilometres wide span less than this.
const DEGREES_SPAN: f64 = 0.1;

/// `[east, north]`; a third coordinate is ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Position(pub Point);

pub fn positions(points: &[Point]) -> Vec<Position> {
    points.iter().copied().map(Position).collect()
}

/// A checked polygon, and a frame at its first point in whose coordinates it is given.
pub fn read_polygon(outer: &[Position], holes: &[Vec<Position>], name: &str) -> Result<(Frame, Polygon)> {
    read_wide_polygon(outer, holes, name, WIDEST)
}

/// The same, for one that may be so many metres across.
pub fn read_wide_polygon(
    outer: &[Position],
    holes: &[Vec<Position>],
    name: &str,
    widest: f64,
) -> Result<(Frame, Polygon)> {
    let frame = Frame::at(outer.first().map_or(Point::ZERO, |first| snap(first.0)));
    let outer = read_wide_ring(outer, frame, name, widest)?;
    let mut rings: Vec<Ring> = Vec::new();
    for (index, hole) in holes.iter().enumerate() {
        let path = format!("holes[{index}]");
        let hole = read_wide_ring(hole, frame, &path, widest)?;
        let meets = |other: &Ring| ring::first_crossing(&[other, &hole]).is_some();
        if !ring::contains(&outer, hole[0]) || meets(&outer) {
            return Err(Error::invalid(path, format!("must lie inside the {name}, clear of its edge")));
        }
        if rings.iter().any(|other| ring::contains(other, hole[0]) || ring::contains(&hole, other[0]) || meets(other)) {
            return Err(Error::invalid(path, "overlaps an earlier hole; holes must lie apart"));
        }
        rings.push(hole);
    }
    Ok((frame, Polygon::new(outer, rings)))
}

/// A simple ring in the frame's coordinates and the caller's winding, without repeated points.
pub fn read_ring(given: &[Position], frame: Frame, path: &str) -> Result<Ring> {
    read_wide_ring(given, frame, path, WIDEST)
}

fn read_wide_ring(given: &[Position], frame: Frame, path: &str, widest: f64) -> Result<Ring> {
    if given.len() < 3 {
        return Err(Error::invalid(path, format!("needs at least 3 points, got {}", given.len())));
    }
    check_reach(given, frame, path, widest)?;
    let points = without_repeats(given.iter().map(|position| frame.to_local(position.0)));
    if points.len() < 3 || ring::signed_area(&ring::convex_hull(points.clone())) <= TOUCH * ring::perimeter(&points) {
        return Err(Error::invalid(path, "encloses no land; it needs 3 points that are not on one line"));
    }
    match ring::first_crossing(&[&points]).map(|at| frame.to_world(at)) {
        Some(at) => Err(Error::invalid(
            path,
            format!("crosses itself near [{:.2}, {:.2}]; its edges must not meet", at.x, at.y),
        )),
        None => Ok(points),
    }
}

pub fn check_extent(given: &[Position], frame: Frame, path: &str) -> Result<()> {
    check_reach(given, frame, path, WIDEST)
}

pub fn check_reach(given: &[Position], frame: Frame, path: &str, widest: f64) -> Result<()> {
    if !given.iter().all(|position| position.0.is_finite()) {
        return Err(Error::invalid(path, "every coordinate must be a finite number"));
    }
    let (low, high) = bounds(given.iter().map(|position| position.0));
    let span = (high - low).max_element();
    if span > 0.0 && span < DEGREES_SPAN && low.abs().max(high.abs()).max_element() <= 180.0 {
        return Err(Error::invalid(
            path,
            "looks like degrees of longitude and latitude; give metres, as [east, north]",
        ));
    }
    let reach = (high.max(frame.origin) - low.min(frame.origin)).max_element();
    if reach > widest {
        return Err(Error::too_large(path, format!("reaches across {reach:.0} m; the limit is {widest} m")));
    }
    Ok(())
}

/// Also drops a last point that closes the ring, and the tip of a line that runs out and straight back.
fn without_repeats(points: impl Iterator<Item = Point>) -> Ring {
    let same = |a: Point, b: Point| (a - b).norm() <= TOUCH;
    let mut kept: Ring = Vec::new();
    for point in points {
        match kept[..] {
            [.., last] if same(last, point) => {}
            [.., before, _] if same(before, point) => drop(kept.pop()),
            _ => kept.push(point),
        }
    }
    while kept.len() > 1 && same(kept[0], kept[kept.len() - 1]) {
        kept.pop();
    }
    kept
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        struct Visitor;
        impl<'de> de::Visitor<'de> for Visitor {
            type Value = Position;
            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a point, [east, north]")
            }
            fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> std::result::Result<Position, A::Error> {
                match Vec::<f64>::deserialize(de::value::SeqAccessDeserializer::new(items))?[..] {
                    [east, north] | [east, north, _] => Ok(Position(Point::new(east, north))),
                    ref other => Err(de::Error::invalid_length(other.len(), &self)),
                }
            }
        }
        deserializer.deserialize_seq(Visitor)
    }
}

impl JsonSchema for Position {
    fn schema_name() -> Cow<'static, str> {
        "Position".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let coordinate = json_schema!({ "type": "number", "minimum": -FARTHEST, "maximum": FARTHEST, "unit": "m" });
        json_schema!({ "type": "array", "items": coordinate, "minItems": 2, "maxItems": 3 })
    }
}
