//! Polygons as blocks, with room for the streets between them.

use frontage_generators::geometry::{Polygon, ring};
use serde_json::{Value, json};

use super::{
    features::Shape,
    mending::{polygons, set_polygon},
    polygon_index::PolygonIndex,
    roads::Roads,
    tally::Tally,
};

/// Metres: half a street, and a sidewalk.
const HALF_STREET: f64 = 3.0;
const SIDEWALK: f64 = 2.0;
/// Metres. The blocks of real towns are large, and so are their plots.
const LOT_WIDTH: [f64; 2] = [8.0, 15.0];
/// Metres outside an edge at which another block means that the edge is the middle of a street.
const PROBE_REACH: f64 = 1.0;
/// Metres across the circle that a block holds, if it is to hold a house.
const NARROWEST: f64 = 5.0;
/// Square metres, past which lots that meet in the middle would be ribbons.
const DEEP: f64 = 20_000.0;
/// A street this many metres inside a block runs through it, not along it.
const THROUGH: f64 = 2.0;

/// A block whose outline is still to be written into its entry.
pub struct PendingBlock {
    pub polygon: Polygon,
    pub entry: Value,
}

/// Blocks that tile the land reach to the middle of their streets, and give those room inside their outlines.
pub fn undivided(shapes: &[&Shape], roads: &Roads, barred: &PolygonIndex, tally: &mut Tally) -> Vec<PendingBlock> {
    let mut blocks = Vec::new();
    for shape in shapes {
        let mut entry = json!({ "seed": shape.index, "lotWidth": LOT_WIDTH });
        if let Some(name) = shape.tags.name() {
            entry["name"] = name.into();
        }
        shape.tags.identify(&mut entry);
        let parts = polygons(shape, tally).into_iter().flat_map(|polygon| barred.cut_from(polygon, tally));
        blocks.extend(parts.map(|polygon| PendingBlock { polygon, entry: entry.clone() }));
    }
    let mut all = PolygonIndex::new(blocks.len());
    blocks.iter().for_each(|block| all.add(block.polygon.clone()));
    blocks.retain_mut(|PendingBlock { polygon, entry }| {
        let (low, high) = polygon.bounds();
        let depths = roads.near(low, high).into_iter().map(|road| polygon.depth(road.line.middle()));
        let deepest = depths.fold(f64::NEG_INFINITY, f64::max);
        let is_tiled = deepest > -THROUGH
            || ring::edges(&polygon.outer).any(|edge| all.holds(edge.middle() - edge.inward() * PROBE_REACH));
        let inset = if is_tiled { HALF_STREET + SIDEWALK } else { 0.0 };
        if deepest > THROUGH {
            tally.skip("block* that a street runs through, for the town to divide");
            return false;
        }
        if !polygon.holds_circle(NARROWEST + 2.0 * inset) {
            tally.skip("block* too narrow for a house");
            return false;
        }
        if is_tiled {
            (entry["overallInset"], entry["streetInset"]) = (inset.into(), HALF_STREET.into());
        }
        if polygon.area() > DEEP {
            entry["method"] = "perimeter".into();
        }
        true
    });
    blocks
}

/// The entries of the blocks that are clear of the `built` land, to which they are then added.
pub fn entries(blocks: Vec<PendingBlock>, built: &mut PolygonIndex, tally: &mut Tally) -> Vec<Value> {
    let mut entries = Vec::new();
    for PendingBlock { polygon, mut entry } in blocks {
        if built.clash(&polygon).is_some() {
            tally.skip("block* on land that already has buildings, lots or a block");
            continue;
        }
        // A real place gets no invented names, and without an id nothing else says that it is one.
        if entry["sourceId"].is_null() {
            entry["inventsNames"] = false.into();
        }
        set_polygon(&mut entry, "outline", &polygon);
        entries.push(entry);
        built.add(polygon);
    }
    entries
}
