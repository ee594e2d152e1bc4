//! `generate_block`, through its public interface.

mod buildings;
mod edits;
mod errors;
mod kept;
mod land;
mod properties;
mod rays;

use frontage::{
    Error,
    block::{Block, BlockInput, Lot, generate_block},
    geometry::{Point, Polygon, Position, Segment},
    options::Options,
    plan::{BuildingInput, KindChoice},
};
use serde_json::{Value, json};

const METHODS: [&str; 3] = ["rays", "perimeter", "split"];

fn rectangle(width: f64, depth: f64) -> Value {
    json!([[0, 0], [width, 0], [width, depth], [0, depth]])
}

fn with(base: &Value, changes: Value) -> Value {
    let mut merged = base.clone();
    merged.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    merged
}

fn attempt(input: &Value) -> Result<Block, Error> {
    generate_block(&BlockInput::read(input.clone())?)
}

fn block(input: &Value) -> Block {
    attempt(input).unwrap_or_else(|error| panic!("{error} in {input}"))
}

fn built(block: &Block) -> impl Iterator<Item = (&Lot, &BuildingInput)> {
    block.lots.iter().filter_map(|lot| Some((lot, lot.building.as_ref()?)))
}

fn lot_at(block: &Block, x: f64, y: f64) -> &Lot {
    block.lots.iter().find(|lot| lot.shape().contains(Point::new(x, y))).expect("a lot holds the point")
}

fn building_at(block: &Block, x: f64, y: f64) -> &BuildingInput {
    lot_at(block, x, y).building.as_ref().expect("the lot is built on")
}

fn footprint(building: &BuildingInput) -> Polygon {
    let ring = |positions: &Vec<Position>| positions.iter().map(|position| position.0).collect();
    Polygon::new(ring(building.footprint.as_ref().unwrap()), building.holes.iter().map(ring).collect())
}

fn segments(walls: &[[Position; 2]]) -> Vec<Segment> {
    walls.iter().map(|[a, b]| Segment::new(a.0, b.0)).collect()
}

fn kind(building: &BuildingInput) -> &str {
    match &building.kind {
        Some(KindChoice::Named(name)) => name,
        _ => "custom",
    }
}

fn warning_codes(block: &Block) -> Vec<&str> {
    block.warnings.iter().map(|warning| warning.code).collect()
}

fn total_area(block: &Block) -> f64 {
    block.lots.iter().map(|lot| lot.area).sum()
}

fn is_near(value: f64, expected: f64) -> bool {
    (value - expected).abs() < 0.02
}
