//! Turns a GeoJSON file into a document.
//!
//! ```text
//! text ─► features ─► grid ─► layers ─► part ─► entries: streets, buildings, lots, blocks, town
//!          in the file's coordinates            in metres, mended
//! ```

mod blocks;
mod buildings;
mod claims;
mod entries;
mod features;
mod fronts;
mod grid;
mod layers;
mod limits;
mod lots;
mod mending;
mod options;
mod part;
mod roads;
mod streets;
mod tags;
mod tally;
mod text;
mod town;
mod trees;

use serde_json::{Value, json};

use crate::{Result, document::Document, options::Options};
use features::Map;
use grid::Grid;
pub use options::{Found, FoundLayer, Import, ImportLayer, ImportOptions, PolygonUse};
use tally::Tally;

const LONGEST_CREDIT: usize = 500;

/// The streets, blocks, lots and buildings of a map, in metres from its middle.
pub fn import_geo_json(text: &str, options: &ImportOptions) -> Result<Import> {
    options.check_limits()?;
    let mut document = options.add_to.clone().unwrap_or_else(|| json!({}));
    let earlier = Document::read(document.clone()).and_then(|read| read.check().map(|()| read));
    let earlier = earlier.map_err(|error| error.within("addTo"))?;

    let mut tally = Tally::default();
    let mut map = Map::read(&text::parse(text)?, &mut tally)?;
    limits::require_some(&map, &tally)?;
    let grid = Grid::of(&map, options, &mut tally)?;
    let scale = part::gather(&mut map, &grid, options, &mut tally);
    layers::sort(&mut map, options.polygons, scale, &mut tally);
    limits::require_some(&map, &tally)?;
    let found = part::survey(&map, &grid, options.survey);
    add_credit(&mut document, options.credit.as_ref().or(map.credit.as_ref()).map_or("", |credit| credit.trim()));
    if text.contains(char::REPLACEMENT_CHARACTER) {
        tally.note("garbledText", "Some letters could not be read; save the file as UTF-8 to keep them.".to_owned());
    }

    if !options.survey {
        part::choose(&mut map, &grid, options)?;
        let (low, high) = part::extent(&map.shapes);
        let own = grid.geo_at(low.midpoint(high));
        limits::check_size(&map, ((high - low) * grid.scale_at(low.midpoint(high))).max_element(), &own)?;
        let geo = earlier.geo.as_ref().unwrap_or(&own);
        limits::check_fit(geo, &own)?;
        document["geo"] = json!(geo);
        for shape in map.shapes.iter_mut().chain(&mut map.open) {
            shape.move_points(&|point| geo.to_local(grid.place(point)));
        }
        entries::add(&map, own.unit.unwrap_or(1.0), &earlier, &mut document, &mut tally)?;
    }
    Ok(Import { document, found, warnings: tally.warnings() })
}

fn add_credit(document: &mut Value, credit: &str) {
    let earlier = document["credit"].as_str().unwrap_or_default();
    if !earlier.contains(credit) {
        let both = [earlier, credit].join(if earlier.is_empty() { "" } else { "; " });
        document["credit"] = both.chars().take(LONGEST_CREDIT).collect::<String>().into();
    }
}
