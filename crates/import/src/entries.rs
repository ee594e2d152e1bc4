//! Adds a map's shapes, now in metres, to a document.
//!
//! Where they overlap, what the document has wins over footprints, footprints over lots, lots over blocks, and all of
//! these over what a town would build.

use frontage_generators::{
    Result,
    document::Document,
    geometry::{Point, Position},
    options::Options,
    town::{OpenSpace, StreetRank},
};
use serde_json::Value;

use super::{
    ImportLayer, blocks,
    building_tags::{Reading, why_no_building},
    buildings,
    cover::LandCover,
    features::{Map, Shape},
    fronts::Neighbourhood,
    limits::{FARTHEST, nothing_to_build, too_much},
    lots,
    open_land::OpenLand,
    polygon_index::{PolygonIndex, polygon_of},
    roads::Roads,
    streets,
    tally::Tally,
    town::{self, Invention},
    trees::Planting,
};

/// Metres: the radius of a town that gives none.
const USUAL_REACH: f64 = 250.0;
/// How many times its radius the irregular outline of a town may reach.
const IRREGULARITY: f64 = 1.3;

/// Adds the entries. `earlier` is `document`, as it was read.
pub fn add(
    map: &Map,
    open: &OpenLand,
    reading: Reading,
    invent_houses: Option<bool>,
    earlier: &Document,
    document: &mut Value,
    tally: &mut Tally,
) -> Result<()> {
    let of = |layers: &[ImportLayer]| -> Vec<&Shape> {
        map.shapes.iter().filter(|shape| shape.layer.is_some_and(|layer| layers.contains(&layer))).collect()
    };
    let (mut roads, mut built) = (Roads::new(map.shapes.len()), PolygonIndex::new(map.shapes.len()));
    add_existing(earlier, &mut roads, &mut built);
    let streets = streets::entries(&of(&[ImportLayer::Streets, ImportLayer::Paths]), reading.unit, &mut roads, tally);

    let footprints = buildings::footprints(&of(&[ImportLayer::Buildings]), &built, tally);
    let around = Neighbourhood::new(footprints.iter().map(|it| &it.polygon).collect(), &roads);
    let buildings = buildings::entries(&footprints, &around, reading, tally);
    footprints.into_iter().for_each(|footprint| built.add(footprint.polygon));

    // A surveyed lot may well lie in a park or by a motorway, but not in a river.
    let barred = open.covered_by(|cover| matches!(cover, LandCover::Water | LandCover::Railway | LandCover::Square));
    let mut pending = lots::blocks(&of(&[ImportLayer::Lots]), &barred, reading, tally);
    pending.extend(blocks::undivided(&of(&[ImportLayer::Blocks]), &roads, &barred, tally));
    let mut blocks = blocks::entries(pending, &mut built, tally);
    blocks.iter_mut().for_each(|block| reading.theming.give_to_block(block));
    // A canopy or a cellar is rightly read as nothing to build, so only other features make that an error.
    if streets.is_empty() && blocks.is_empty() && buildings.is_empty() && map.shapes.iter().any(is_meant_to_build) {
        return Err(nothing_to_build(tally));
    }
    let had_footprints = earlier.geo.is_some() && earlier.buildings.iter().any(|it| it.footprint.is_some());
    let invention = match invent_houses {
        Some(true) => Invention::Asked,
        Some(false) => Invention::Refused,
        None if !buildings.is_empty() || had_footprints && !streets.is_empty() => Invention::Needless,
        None => Invention::UnlessComplete,
    };
    town::add_streets(document, streets, reading.theming);
    town::add_open_land(document, open);
    town::append(document, "blocks", blocks);
    town::append(document, "buildings", buildings);

    let invented = town::make_way(document, &built, invention, tally).map_err(too_much)?;
    invented.into_iter().for_each(|block| built.add(block));
    // Parts of one feature are entries of their own, so a list may still be too long.
    let read = Document::read(document.clone()).and_then(|read| read.check().map(|()| read)).map_err(too_much)?;
    let mut open = open.covered_by(|_| true);
    let earlier_spaces = earlier.towns.iter().flat_map(|town| &town.open_spaces);
    let is_sound = |space: &&OpenSpace| is_near(&space.outline) && space.holes.iter().all(|hole| is_near(hole));
    earlier_spaces.filter(is_sound).for_each(|space| open.add(polygon_of(&space.outline, &space.holes)));
    if let Some(Value::Array(entries)) = document.get_mut("buildings") {
        Planting { roads: &roads, built: &built, open: &open }.plant(entries, &read.buildings, earlier.buildings.len());
    }
    Ok(())
}

pub fn is_meant_to_build(shape: &Shape) -> bool {
    shape.layer != Some(ImportLayer::Buildings) || why_no_building(&shape.tags).is_none()
}

/// Points whose box holds all that a document's towns may build, near its origin.
pub fn reach_of_towns(document: &Document) -> Vec<Point> {
    let mut points = Vec::new();
    for town in &document.towns {
        let streets = town.streets.iter().flat_map(|street| &street.path);
        points.extend(streets.chain(town.boundary.iter().flatten()).map(|position| position.0));
        if town.streets.is_empty() || town.radius.is_some() {
            let reach = IRREGULARITY * town.radius.unwrap_or(USUAL_REACH);
            points.extend([town.anchor().0 - reach, town.anchor().0 + reach]);
        }
    }
    points.retain(|point| point.length() < FARTHEST);
    points
}

fn is_near(points: &[Position]) -> bool {
    !points.is_empty() && points.iter().all(|it| it.0.length() < FARTHEST)
}

/// Adds the streets and the built land that a document has near its origin.
fn add_existing(document: &Document, roads: &mut Roads, built: &mut PolygonIndex) {
    for street in document.towns.iter().flat_map(|town| &town.streets).filter(|it| it.level == 0 && is_near(&it.path)) {
        let path: Vec<_> = street.path.iter().map(|position| position.0).collect();
        roads.add(&path, street.rank.unwrap_or(StreetRank::Street), street.width, 0);
    }
    let blocks = document.blocks.iter().filter(|it| !it.hidden).map(|it| (&it.outline, &it.holes));
    let buildings = document.buildings.iter().filter(|it| !it.hidden);
    for (outer, holes) in blocks.chain(buildings.filter_map(|it| Some((it.footprint.as_ref()?, &it.holes)))) {
        if is_near(outer) && holes.iter().all(|hole| is_near(hole)) {
            built.add(polygon_of(outer, holes));
        }
    }
}
