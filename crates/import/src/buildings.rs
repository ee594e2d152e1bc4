//! Footprints as buildings: their kinds and storeys from tags, given up where the footprint cannot hold them.

use frontage_generators::{
    geometry::{Point, Polygon, Segment, cut},
    options::Options,
    plan::{BuildingInput, Library, shell::plan_shell},
};
use serde_json::{Value, json};

use super::{
    building_tags::{Reading, building_options, why_no_building},
    features::Shape,
    fronts::Neighbourhood,
    mending::{inner_point, line_json, mended, polygons, set_polygon},
    polygon_index::PolygonIndex,
    tally::Tally,
};

/// Square metres: within what a building may cover.
const LARGEST: f64 = 19_900.0;
/// The share of a feature's largest part under which another is an annex.
const ANNEX: f64 = 0.08;
/// Square metres. Nobody lives on a smaller footprint, unless its tags say so.
const SMALLEST_HOME: f64 = 15.0;

pub struct MappedFootprint<'a> {
    pub shape: &'a Shape,
    pub polygon: Polygon,
    /// A small part of a larger feature, whose height and kind are not its own.
    is_annex: bool,
}

pub fn footprints<'a>(shapes: &[&'a Shape], built: &PolygonIndex, tally: &mut Tally) -> Vec<MappedFootprint<'a>> {
    let mut footprints = Vec::new();
    for &shape in shapes {
        if let Some((reason, tag)) = why_no_building(&shape.tags) {
            tally.skip_for(reason, tag);
            continue;
        }
        let mut pending = polygons(shape, tally);
        pending.reverse();
        let largest = pending.iter().map(Polygon::area).fold(0.0, f64::max);
        if largest > 1e6 {
            tally.skip("footprint* of over a square kilometre");
            continue;
        }
        while let Some(polygon) = pending.pop() {
            if built.clash(&polygon).is_some() {
                tally.skip("footprint* on land that the document already builds on");
            } else if polygon.area() <= LARGEST {
                let is_annex = polygon.area() < ANNEX * largest.min(LARGEST);
                footprints.push(MappedFootprint { shape, is_annex, polygon });
            } else {
                tally.change("footprint* too large for one building, to two");
                pending.extend(halves(&polygon).into_iter().flat_map(mended));
            }
        }
    }
    footprints
}

/// Cut across its length, in line with its longest wall or square to it.
fn halves(polygon: &Polygon) -> Vec<Polygon> {
    let longest = polygon.edges().max_by(|a, b| a.length().total_cmp(&b.length())).map_or(Point::X, Segment::direction);
    let (low, high) = polygon.map(|point| Point::new(longest.dot(point), longest.perp_dot(point))).bounds();
    let across = if high.x - low.x > high.y - low.y { longest.perp() } else { longest };
    cut::by_line(polygon, polygon.centroid(), across)
}

pub fn entries(
    footprints: &[MappedFootprint],
    around: &Neighbourhood,
    reading: Reading,
    tally: &mut Tally,
) -> Vec<Value> {
    let mut entries = Vec::new();
    for (index, MappedFootprint { shape, polygon, is_annex }) in footprints.iter().enumerate() {
        if around.is_within_another(index, inner_point(polygon)) {
            tally.skip("footprint* inside another");
            continue;
        }
        let mut entry =
            if *is_annex { json!({}) } else { building_options(&shape.tags, polygon.area(), reading, tally) };
        let is_home = shape.tags.is_on("building") && !shape.tags.has("building", "yes");
        let is_low = entry["storeys"].as_u64().is_none_or(|storeys| storeys == 1);
        if polygon.area() < SMALLEST_HOME && entry["kind"].is_null() && is_low && (*is_annex || !is_home) {
            entry["kind"] = "shed".into();
        }
        reading.theming.dress(&mut entry, polygon.area(), is_home, shape.index as u64);
        entry["seed"] = shape.index.into();
        set_polygon(&mut entry, "footprint", polygon);
        let (front, party) = around.walls(index);
        for (name, walls) in [("front", front), ("partyWalls", party)].into_iter().filter(|it| !it.1.is_empty()) {
            entry[name] = walls.iter().map(|wall| line_json(&[wall.a, wall.b])).collect();
        }
        match plannable(entry, reading.theming.library(), tally) {
            Some(entry) => entries.push(entry),
            None => tally.skip("footprint* too small for a room"),
        }
    }
    entries
}

/// Gives up the storeys, then the kind, until the building plans.
fn plannable(mut entry: Value, library: &Library, tally: &mut Tally) -> Option<Value> {
    let mut has_conceded = false;
    let plan = |input| plan_shell(&BuildingInput { library: library.clone(), ..input });
    while let Err(error) = BuildingInput::read(entry.clone()).and_then(plan) {
        entry.as_object_mut()?.shift_remove(if error.path == "storeys" { "storeys" } else { "kind" })?;
        has_conceded = true;
    }
    if has_conceded {
        tally.change("building* too small for the tagged kind or storeys, to what fits");
    }
    Some(entry)
}
