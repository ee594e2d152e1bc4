//! Gives a map's streets to a town, and keeps the town's houses off land that the map has other uses for.

use frontage_generators::{
    Result,
    block::BlockInput,
    document::Document,
    geometry::{Point, Polygon, Position, Ring, direction, ring},
    options::Options,
    theme::ThemeChoice,
    town::{TownInput, generate_town},
};
use serde_json::{Value, json};

use super::{
    cover::is_water,
    features::{Map, Shape, items},
    mending::{line_json, point_json},
    polygon_index::{PolygonIndex, polygon_of},
    repeats,
    tally::Tally,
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

/// Metres from the outermost street or footprint to the boundary, and that one may lie past the streets without it.
const MARGIN: f64 = 60.0;
const AMONG_STREETS: f64 = 40.0;

/// The town that a map's streets belong to. One without streets has only a boundary.
pub fn mapped(document: &mut Value) -> Option<&mut Value> {
    towns(document).find(|town| !town["streets"][0].is_null() || is_bare(town))
}

fn is_bare(town: &Value) -> bool {
    town["streets"][0].is_null() && town["pattern"] == "none" && town["streetsOnly"] == true
}

/// To the town that has streets already, since two would build on the same land.
pub fn add_streets(document: &mut Value, streets: Vec<Value>, tally: &mut Tally) {
    match mapped(document) {
        _ if streets.is_empty() => {}
        Some(town) if is_bare(town) => {
            town["streets"] = streets.into();
            let own = ["boundary", "pattern", "squares", "streetsOnly"];
            town.as_object_mut().into_iter().for_each(|town| town.retain(|name, _| !own.contains(&name.as_str())));
        }
        Some(town) => append_new(town, "streets", &streets, tally),
        None => append(document, "towns", vec![json!({ "streets": streets })]),
    }
}

/// Parks and trees belong to a town, so a map without streets gets one round what it has built.
pub fn add_bare(document: &mut Value, built: &PolygonIndex) {
    if mapped(document).is_none() && !built.all().is_empty() {
        let boundary = hull(built.all().iter().flat_map(|land| &land.outer).copied().collect(), MARGIN);
        let town = json!({ "pattern": "none", "streetsOnly": true, "squares": [], "boundary": line_json(&boundary) });
        append(document, "towns", vec![town]);
    }
}

/// A town takes a theme when it is made, or when it gets its first footprints and has none.
pub fn give_theme(document: &mut Value, earlier: &Document, theme: Option<ThemeChoice>) {
    let is_settled = earlier.towns.iter().any(|town| !town.streets.is_empty()) && !earlier.buildings.is_empty();
    let town = mapped(document).filter(|town| town["theme"].is_null() && !is_settled);
    town.zip(theme).into_iter().for_each(|(town, theme)| town["theme"] = json!(theme));
}

/// Gives a town that builds nothing a boundary, if its streets do not reach as far as its map does.
pub fn enclose(document: &mut Value, built: &PolygonIndex, map: &Map) {
    let Some(town) = mapped(document).filter(|town| town["streetsOnly"] == true) else { return };
    let streets: Vec<Point> = items(&town["streets"]).iter().flat_map(|street| points_of(&street["path"])).collect();
    let fields = map.open.iter().filter(|shape| map.is_invented() && !is_water(shape)).flat_map(Shape::points);
    let others: Vec<Point> = built.all().iter().map(|land| land.outer[0]).chain(fields).collect();
    let earlier = points_of(&town["boundary"]);
    let within = if earlier.is_empty() { hull(streets.clone(), AMONG_STREETS) } else { earlier.clone() };
    let all = [streets, others].concat();
    if all.iter().any(|&at| !ring::contains(&within, at)) {
        town["boundary"] = line_json(&ring::convex_hull([hull(all, MARGIN), earlier].concat()));
    }
}

fn hull(points: Vec<Point>, margin: f64) -> Ring {
    let round = |point: Point| (0..8).map(move |step| point + direction(45.0 * f64::from(step) + 22.5) * margin);
    let wider = ring::convex_hull(ring::convex_hull(points).into_iter().flat_map(round).collect());
    ring::without_straight_points(&wider, 1.0)
}

/// Even a town that invents no houses is given the open land, so that it can be asked for them later.
pub fn add_open_land(document: &mut Value, spaces: &[Value], tally: &mut Tally) {
    towns(document).for_each(|town| append_new(town, "openSpaces", spaces, tally));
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
    for town in towns(document).filter(|town| !is_bare(town)) {
        // A town that grows its streets was placed by hand, and keeps its houses.
        let is_mapped = !town["streets"][0].is_null() && town["pattern"].as_str().is_none_or(|it| it == "none");
        let invention = if is_mapped { invention } else { Invention::Asked };
        match invention {
            Invention::Asked if is_mapped => drop(town.as_object_mut().map(|town| town.shift_remove("streetsOnly"))),
            Invention::Refused => town["streetsOnly"] = true.into(),
            Invention::Needless => invent_none(town, "The map has its own buildings", tally),
            Invention::Asked | Invention::UnlessComplete => {}
        }
        // A map that shows its houses shows its squares too.
        if invention == Invention::Needless && town["squares"].is_null() {
            town["squares"] = json!([]);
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

/// The points of a line of a document, in any of the forms that it takes.
pub fn points_of(line: &Value) -> Vec<Point> {
    let positions: Vec<Position> = serde_json::from_value(line.clone()).unwrap_or_default();
    positions.into_iter().map(|position| position.0).collect()
}

/// Leaves out what the list has already, as it does when two parts of a map overlap.
pub fn append_new(object: &mut Value, name: &str, new: &[Value], tally: &mut Tally) {
    let new = repeats::without(new.to_vec(), &object[name], tally);
    append(object, name, new);
}

pub fn append(object: &mut Value, name: &str, items: Vec<Value>) {
    match object.get_mut(name) {
        Some(Value::Array(list)) => list.extend(items),
        _ if items.is_empty() => {}
        _ => object[name] = items.into(),
    }
}
