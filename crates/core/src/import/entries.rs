//! Adds a map's shapes, now in metres, to a document.
//!
//! Where they overlap, what the document has wins over footprints, footprints over lots, lots over blocks, and all of
//! these over what a town would build.

use serde_json::Value;

use super::{
    ImportLayer, blocks, buildings,
    claims::{Claims, polygon_of},
    features::{Map, Shape},
    fronts::Surroundings,
    limits::{FARTHEST, nothing_to_build, too_much},
    lots, mending,
    roads::Roads,
    streets,
    tally::Tally,
    town,
    trees::Planting,
};
use crate::{Result, document::Document, geometry::Position, options::Options, town::StreetRank};

/// `earlier` is `document`, as it was read. `unit` is that of the lengths in tags.
pub fn add(map: &Map, unit: f64, earlier: &Document, document: &mut Value, tally: &mut Tally) -> Result<()> {
    let of = |layers: &[ImportLayer]| -> Vec<&Shape> {
        map.shapes.iter().filter(|shape| shape.layer.is_some_and(|layer| layers.contains(&layer))).collect()
    };
    let (mut roads, mut built) = (Roads::new(map.shapes.len()), Claims::new(map.shapes.len()));
    survey(earlier, &mut roads, &mut built);
    let streets = streets::entries(&of(&[ImportLayer::Streets, ImportLayer::Paths]), unit, &mut roads, tally);

    let footprints = buildings::footprints(&of(&[ImportLayer::Buildings]), &built, tally);
    let around = Surroundings::new(footprints.iter().map(|it| &it.polygon).collect(), &roads);
    let buildings = buildings::entries(&footprints, &around, unit, tally);
    footprints.into_iter().for_each(|footprint| built.add(footprint.polygon));

    let mut lands = lots::blocks(&of(&[ImportLayer::Lots]), unit, tally);
    lands.extend(blocks::undivided(&of(&[ImportLayer::Blocks]), &roads, tally));
    let blocks = blocks::entries(lands, &mut built, tally);
    if streets.is_empty() && blocks.is_empty() && buildings.is_empty() {
        return Err(nothing_to_build(tally));
    }
    town::add_streets(document, streets);
    town::append(document, "blocks", blocks);
    town::append(document, "buildings", buildings);

    let mut open = Claims::new(map.open.len());
    for shape in map.open.iter().filter(|shape| shape.points().all(|point| point.length() < FARTHEST)) {
        mending::polygons(shape, &mut Tally::default()).into_iter().for_each(|polygon| open.add(polygon));
    }
    let invented = town::make_way(document, &built, &open, tally).map_err(too_much)?;
    invented.into_iter().for_each(|block| built.add(block));
    // Parts of one feature are entries of their own, so a list may still be too long.
    let read = Document::read(document.clone()).and_then(|read| read.check().map(|()| read)).map_err(too_much)?;
    if let Some(Value::Array(entries)) = document.get_mut("buildings") {
        Planting { roads: &roads, built: &built, open: &open }.plant(entries, &read.buildings, earlier.buildings.len());
    }
    Ok(())
}

/// The streets and the built land that a document has near its origin.
fn survey(document: &Document, roads: &mut Roads, built: &mut Claims) {
    let is_near = |points: &[Position]| !points.is_empty() && points.iter().all(|it| it.0.length() < FARTHEST);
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
