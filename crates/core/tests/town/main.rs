//! `generate_town` and towns in scenes, through their public interface.

mod districts;
mod properties;
mod scenes;
mod streets;

use std::collections::BTreeSet;

use frontage::{
    Error,
    block::{BlockInput, generate_block},
    geometry::{Point, Polygon, Position},
    options::Options,
    plan::{BuildingInput, KindChoice},
    town::{Town, TownInput, generate_town},
};
use serde_json::Value;

fn try_town(input: &Value) -> Result<Town, Error> {
    generate_town(&TownInput::read(input.clone())?)
}

fn town(input: &Value) -> Town {
    try_town(input).unwrap_or_else(|error| panic!("{error} in {input}"))
}

fn shape(ring: &[Position]) -> Polygon {
    ring.iter().map(|corner| corner.0).collect::<Vec<_>>().into()
}

fn inside(block: &BlockInput) -> Point {
    shape(&block.outline).place_for_circle(4.0).unwrap()
}

fn buildings(blocks: &[BlockInput]) -> Vec<BuildingInput> {
    let lots = |block| generate_block(block).unwrap_or_else(|error| panic!("{error} in {block:?}")).lots;
    blocks.iter().flat_map(lots).filter_map(|lot| lot.building).collect()
}

fn footprint(building: &BuildingInput) -> Polygon {
    shape(building.footprint.as_ref().unwrap())
}

fn kind(building: &BuildingInput) -> String {
    match building.kind.as_ref().unwrap() {
        KindChoice::Named(name) => name.clone(),
        KindChoice::Custom(fields) => fields.to_value()["extends"].as_str().unwrap().to_owned(),
    }
}

/// Whether every street can be reached from the first, by the points that they share.
fn is_connected(town: &Town) -> bool {
    let points = |index: usize| town.streets[index].path.iter().map(|at| (at.x.to_bits(), at.y.to_bits()));
    let (mut reached, mut left): (BTreeSet<_>, Vec<_>) = (points(0).collect(), (1..town.streets.len()).collect());
    while let Some(next) = left.iter().position(|&index| points(index).any(|at| reached.contains(&at))) {
        reached.extend(points(left.swap_remove(next)));
    }
    left.is_empty()
}
