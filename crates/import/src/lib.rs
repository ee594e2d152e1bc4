//! Turns a GeoJSON file into a document. `heights` does so for a raster of heights.
//!
//! ```text
//! text ─► features ─► dialects ─► grid ─► layers ─► part ─► open land ─► entries: streets, buildings, lots, blocks, town
//!          in the file's coordinates                          in metres, mended
//! ```

mod blocks;
mod building_tags;
mod buildings;
mod coast;
mod cover;
mod credit;
mod dialects;
mod entries;
mod features;
mod fronts;
mod grid;
mod heights;
mod layers;
mod limits;
mod lots;
mod mending;
mod open_land;
mod options;
mod part;
mod polygon_index;
mod roads;
mod roundabouts;
mod streets;
mod tags;
mod tally;
mod text;
mod theming;
mod town;
mod trees;
mod values;

use frontage_generators::document::conversion::{self, Conversion};
use frontage_generators::{
    Result,
    document::{Document, Geo},
    geometry::{Point, bounds, ring},
    options::Options,
};
use serde_json::{Value, json};

use building_tags::Reading;
use features::Map;
use grid::Grid;
use open_land::OpenLand;
frontage_generators::store_schemas!(ImportOptions, HeightImportOptions);

#[doc(hidden)]
pub use heights::check_height_bytes;
pub use heights::{
    FoundHeights, HeightEncoding, HeightFormat, HeightImport, HeightImportOptions, HeightNeed, HeightPreview,
    import_heights, is_height_file,
};
pub use options::{Found, FoundLayer, Import, ImportLayer, ImportOptions, PolygonUse};
use tally::Tally;
use theming::Theming;

/// Metres past the streets and buildings to which open land is kept: beyond any house or tree that is put there.
const SURROUNDINGS: f64 = 80.0;

/// The streets, blocks, lots and buildings of a map, in metres from its middle.
pub fn import_geo_json(text: &str, options: &ImportOptions) -> Result<Import> {
    options.check_limits()?;
    let (mut document, earlier) = read_earlier(options.add_to.as_ref())?;
    let theming = Theming::new(options.theme.as_ref(), &earlier.library)?;
    let has_town = earlier.geo.is_some() && !earlier.towns.is_empty();

    let mut tally = Tally::default();
    let mut map = Map::read(&text::parse(text)?, &mut tally)?;
    limits::require_some(&map, has_town, &tally)?;
    map.shapes.iter_mut().for_each(layers::mend_form);
    credit::add(&mut document, options.credit.clone().unwrap_or_else(|| credit::of(&map)).trim());
    let grid = Grid::of(&map, options, &mut tally)?;
    let scale = part::gather(&mut map, &grid, options, &mut tally);
    layers::sort(&mut map, options.polygons, scale, &mut tally);
    limits::require_some(&map, has_town, &tally)?;
    let found = part::survey(&map, &grid, options.survey);
    if text.contains(char::REPLACEMENT_CHARACTER) {
        tally.note("garbledText", "Some letters could not be read; save the file as UTF-8 to keep them.".to_owned());
    }

    if !options.survey {
        part::choose(&mut map, &grid, options)?;
        let (low, high) = part::extent(map.measured());
        let own = grid.geo_at(low.midpoint(high));
        let geo = earlier.geo.as_ref().unwrap_or(&own);
        if !map.shapes.is_empty() {
            limits::check_size(&map, ((high - low) * grid.scale_at(low.midpoint(high))).max_element(), &own)?;
        }
        let conversion = limits::check_fit(geo, &own)?;
        document["geo"] = json!(geo);
        let open = into_metres(&mut map, &grid, conversion, geo, &earlier)?;
        let unit = own.unit.unwrap_or(1.0);
        let reading = Reading { unit, theming: &theming };
        entries::add(&map, &open, reading, options.invent_houses, &earlier, &mut document, &mut tally)?;
        let imported = map.shapes.iter().filter(|shape| entries::is_meant_to_build(shape));
        imported.flat_map(|shape| shape.tags.unread()).for_each(|key| tally.ignore(key));
    }
    Ok(Import { document, found, warnings: tally.warnings() })
}

/// The document of the option `addTo`: as it was given, and as it reads.
fn read_earlier(add_to: Option<&Value>) -> Result<(Value, Document)> {
    let given = add_to.cloned().unwrap_or_else(|| json!({}));
    let read = Document::read(given.clone()).and_then(|read| read.check().map(|()| read));
    Ok((given, read.map_err(|error| error.within("addTo"))?))
}

/// Moves a map into the document's coordinates, and finds the open land round it and round the document's towns.
fn into_metres(map: &mut Map, grid: &Grid, conversion: Conversion, geo: &Geo, earlier: &Document) -> Result<OpenLand> {
    let to_local = |point: Point| geo.to_local(conversion.apply(grid.place(point)));
    let middle = grid::median_point(map);
    map.shapes.iter_mut().for_each(|shape| shape.move_points(&to_local));
    let points = map.shapes.iter().flat_map(|shape| shape.points()).chain(entries::reach_of_towns(earlier));
    let (low, high) = bounds(points);
    if !low.is_finite() {
        return Ok(OpenLand::default());
    }
    let (low, high) = (low - SURROUNDINGS, high + SURROUNDINGS);

    // Open land is cut in the file's coordinates, since a long edge of it is straight only there.
    let scale = grid.scale_at(middle);
    let to_file = |place: Point| (0..4).fold(middle, |guess, _| guess + (place - to_local(guess)) / scale);
    part::cut_open_land(map, bounds(ring::rectangle(low, high).into_iter().map(to_file)));
    map.open.iter_mut().for_each(|shape| shape.move_points(&to_local));
    OpenLand::of(map, (low, high))
}
