//! Gives a map's streets to a town, and keeps the town's houses off land that the map has other uses for.

use frontage_generators::{
    Result,
    block::BlockInput,
    geometry::Polygon,
    options::Options,
    town::{TownInput, generate_town},
};
use serde_json::{Value, json};

use super::{
    mending::point_json,
    open_land::OpenLand,
    polygon_index::{PolygonIndex, polygon_of},
    tally::Tally,
    theming::Theming,
};

/// A map whose lots and blocks fill over this share of the land between its streets is complete, and the rest is
/// empty in fact.
const COMPLETE: f64 = 0.33;

/// Whether a town of given streets lines them with houses of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Invention {
    Asked,
    Refused,
    /// The map has footprints, so it shows what stands there.
    Needless,
    UnlessComplete,
}

/// To the town that has streets already, since two would build on the same land.
pub fn add_streets(document: &mut Value, streets: Vec<Value>, theming: &Theming) {
    if streets.is_empty() {
        return;
    }
    let mut towns = document["towns"].as_array_mut().into_iter().flatten();
    match towns.find(|town| !town["streets"][0].is_null()) {
        Some(town) => append(town, "streets", streets),
        None => {
            let mut town = json!({ "streets": streets });
            theming.give_to_town(&mut town);
            append(document, "towns", vec![town]);
        }
    }
}

/// Even a town that invents no houses is given the open land, so that it can be asked for them later.
pub fn add_open_land(document: &mut Value, open: &OpenLand) {
    for town in towns(document) {
        let mut spaces = open.entries();
        let earlier = town["openSpaces"].as_array().map_or(&[][..], Vec::as_slice);
        spaces.retain(|space| !earlier.contains(space));
        append(town, "openSpaces", spaces);
    }
}

/// Takes over each block of each town that holds something `built`. Gives the blocks that are left.
pub fn make_way(
    document: &mut Value,
    built: &PolygonIndex,
    invention: Invention,
    tally: &mut Tally,
) -> Result<Vec<Polygon>> {
    let library = document["library"].clone();
    let generate = |town: &Value| {
        let mut town = town.clone();
        if town["library"].is_null() && !library.is_null() {
            town["library"] = library.clone();
        }
        generate_town(&TownInput::read(town)?)
    };
    let land_of = |block: &BlockInput| polygon_of(&block.outline, &block.holes);
    let mut left = Vec::new();
    for town in towns(document) {
        // A town that grows its streets was placed by hand, and keeps its houses.
        let is_mapped = !town["streets"][0].is_null() && town["pattern"].as_str().is_none_or(|it| it == "none");
        let invention = if is_mapped { invention } else { Invention::Asked };
        match invention {
            Invention::Asked if is_mapped => drop(town.as_object_mut().map(|town| town.shift_remove("streetsOnly"))),
            Invention::Refused => town["streetsOnly"] = true.into(),
            Invention::Needless => invent_none(town, "The map has its own buildings", tally),
            Invention::Asked | Invention::UnlessComplete => {}
        }
        let mut made = generate(town)?;
        let filled = made.blocks.iter().filter(|block| built.clash(&land_of(block)).is_some()).count();
        if invention == Invention::UnlessComplete && filled as f64 > COMPLETE * made.blocks.len() as f64 {
            invent_none(town, "The map fills the land between its streets", tally);
            continue;
        }
        if town["squares"].is_null() && made.own_squares().iter().any(|it| built.clash(&it.shape()).is_some()) {
            town["squares"] = json!([]);
            made = generate(town)?;
        }
        let mut points = Vec::new();
        for land in made.blocks.iter().map(land_of) {
            match built.clash(&land) {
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

fn invent_none(town: &mut Value, reason: &str, tally: &mut Tally) {
    town["streetsOnly"] = true.into();
    tally.note("streetsOnly", format!("{reason}, so no houses are invented."));
}

fn towns(document: &mut Value) -> impl Iterator<Item = &mut Value> {
    document.get_mut("towns").and_then(Value::as_array_mut).into_iter().flatten()
}

pub fn append(object: &mut Value, name: &str, items: Vec<Value>) {
    match object.get_mut(name) {
        Some(Value::Array(list)) => list.extend(items),
        _ if items.is_empty() => {}
        _ => object[name] = items.into(),
    }
}
