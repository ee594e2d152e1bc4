//! Gives a map's streets to a town, and keeps the town's houses off land that the map has other uses for.

use serde_json::{Value, json};

use super::{
    claims::{Claims, polygon_of},
    mending::{inner_point, point_json},
    tally::Tally,
};
use crate::{
    Result,
    geometry::Polygon,
    options::Options,
    town::{TownInput, generate_town},
};

/// The share of a block that parks and water cover, if it is to stay unbuilt.
const MOSTLY_OPEN: f64 = 0.4;

/// To the town that has streets already, since two would build on the same land.
pub fn add_streets(document: &mut Value, streets: Vec<Value>) {
    if streets.is_empty() {
        return;
    }
    let mut towns = document["towns"].as_array_mut().into_iter().flatten();
    match towns.find(|town| !town["streets"][0].is_null()) {
        Some(town) => append(town, "streets", streets),
        None => append(document, "towns", vec![json!({ "streets": streets })]),
    }
}

/// Takes over each block of each town that holds something `built`, or is mostly `open`.
pub fn make_way(document: &mut Value, built: &Claims, open: &Claims, tally: &mut Tally) -> Result<()> {
    for town in document.get_mut("towns").and_then(Value::as_array_mut).into_iter().flatten() {
        let mut points = Vec::new();
        for block in generate_town(&TownInput::read(town.clone())?)?.blocks {
            let land = polygon_of(&block.outline, &block.holes);
            let is_open = || open.shared(&land).iter().map(Polygon::area).sum::<f64>() > MOSTLY_OPEN * land.area();
            points.extend(built.clash(&land).or_else(|| is_open().then(|| inner_point(&land))).map(point_json));
        }
        for _ in &points {
            tally.change("block* between the streets to have no invented houses, since the map fills that land");
        }
        append(town, "takenOver", points);
    }
    Ok(())
}

pub fn append(object: &mut Value, name: &str, items: Vec<Value>) {
    match object.get_mut(name) {
        Some(Value::Array(list)) => list.extend(items),
        _ if items.is_empty() => {}
        _ => object[name] = items.into(),
    }
}
