//! `fill_row` and `populate_sidewalk`, through their public interface.

mod blocks;
mod gaps;
mod kits;
mod placing;
mod sidewalks;

use frontage::{
    Error,
    geometry::{Point, Polygon, boolean, direction},
    options::Options,
    row::{Gap, Row, RowInput, fill_row},
    sidewalk::{Sidewalk, SidewalkInput, populate_sidewalk},
};
use serde_json::{Value, json};

fn try_row(input: &Value) -> Result<Row, Error> {
    fill_row(&RowInput::read(input.clone())?)
}

fn row(input: &Value) -> Row {
    try_row(input).unwrap_or_else(|error| panic!("{error} in {input}"))
}

fn try_sidewalk(input: &Value) -> Result<Sidewalk, Error> {
    populate_sidewalk(&SidewalkInput::read(input.clone())?)
}

fn sidewalk(input: &Value) -> Sidewalk {
    try_sidewalk(input).unwrap_or_else(|error| panic!("{error} in {input}"))
}

/// Points on a circle round the origin, between two angles in degrees.
fn arc(radius: f64, from: f64, to: f64, steps: u32) -> Vec<Point> {
    (0..=steps).map(|step| direction(from + (to - from) * f64::from(step) / f64::from(steps)) * radius).collect()
}

fn area(polygons: &[Polygon]) -> f64 {
    polygons.iter().map(Polygon::area).sum()
}

/// Square metres that are covered more than once.
fn overlap(polygons: &[Polygon]) -> f64 {
    area(polygons) - area(&boolean::union(polygons))
}

/// The land between a gap's walls.
fn floor_of(gap: &Gap) -> Polygon {
    let front = gap.front.iter().flat_map(|piece| [piece.a, piece.b]);
    let mut ring: Vec<Point> = front.chain(gap.rear.iter().rev().flat_map(|piece| [piece.b, piece.a])).collect();
    ring.dedup();
    ring.into()
}
