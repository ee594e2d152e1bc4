//! Gives a map's streets to a town, and keeps the town's houses off land that the map has other uses for.

use serde_json::{Value, json};

use super::{
    claims::{Claims, polygon_of},
    mending::{inner_point, point_json},
    tally::Tally,
};
use crate::{
    Result,
    block::BlockInput,
    geometry::Polygon,
    options::Options,
    town::{TownInput, generate_town},
};

/// The share of a block that parks and water cover, if it is to stay unbuilt.
const MOSTLY_OPEN: f64 = 0.4;
/// A map that builds on over this share of its blocks is complete, and the rest are empty in fact.
const COMPLETE: f64 = 0.33;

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

/// Takes over each block of each town that holds something `built`, or is mostly `open`. Gives the blocks that are left.
pub fn make_way(document: &mut Value, built: &Claims, open: &Claims, tally: &mut Tally) -> Result<Vec<Polygon>> {
    let generate = |town: &Value| generate_town(&TownInput::read(town.clone())?);
    let land_of = |block: &BlockInput| polygon_of(&block.outline, &block.holes);
    let mut left = Vec::new();
    for town in document.get_mut("towns").and_then(Value::as_array_mut).into_iter().flatten() {
        let mut made = generate(town)?;
        let filled = made.blocks.iter().filter(|block| built.clash(&land_of(block)).is_some()).count();
        if !town["streets"][0].is_null() && filled as f64 > COMPLETE * made.blocks.len() as f64 {
            town["streetsOnly"] = true.into();
            let message = "The map fills the land between its streets, so no houses are invented.";
            tally.note("streetsOnly", message.to_owned());
            continue;
        }
        if town["squares"].is_null() && made.squares.iter().any(|square| built.clash(&square.shape()).is_some()) {
            town["squares"] = json!([]);
            made = generate(town)?;
        }
        let mut points = Vec::new();
        for land in made.blocks.iter().map(land_of) {
            let is_open = || open.shared(&land).iter().map(Polygon::area).sum::<f64>() > MOSTLY_OPEN * land.area();
            match built.clash(&land).or_else(|| is_open().then(|| inner_point(&land))) {
                Some(point) => points.push(point_json(point)),
                None => left.push(land),
            }
        }
        for _ in &points {
            tally.change("block* between the streets to have no invented houses, since the map fills that land");
        }
        append(town, "takenOver", points);
    }
    Ok(left)
}

pub fn append(object: &mut Value, name: &str, items: Vec<Value>) {
    match object.get_mut(name) {
        Some(Value::Array(list)) => list.extend(items),
        _ if items.is_empty() => {}
        _ => object[name] = items.into(),
    }
}
