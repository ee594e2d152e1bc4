//! Turns maps into a document: GeoJSON, OSM XML and Overpass JSON. `heights` does so for a raster of heights.
//!
//! ```text
//! texts ─► features ─► dialects ─► grid ─► layers ─► part ─► open land ─► entries: water, streets, buildings, lots,
//!           in the files' coordinates                         in metres, mended    blocks, town, scenery, pavements
//! ```

mod blocks;
mod building;
mod coast;
mod cover;
mod credit;
mod dialects;
mod entries;
mod features;
mod grid;
mod heights;
mod layers;
mod limits;
mod lots;
mod mending;
mod open_land;
mod options;
mod osm;
mod part;
mod pavements;
mod polygon_index;
mod repeats;
mod roads;
mod roundabouts;
mod scenery;
mod sources;
mod streets;
mod tags;
mod tally;
mod text;
mod theming;
mod town;
mod values;
mod waters;

use frontage_generators::document::conversion::{self, Conversion};
use frontage_generators::{
    Error, Result,
    document::{Document, Geo},
    geometry::{Aabb, Point, bounds, boxes, ring},
    options::Options,
};
use serde_json::{Value, json};

use entries::Job;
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
/// The same for water, whose cut edge should be lost in the distance.
const OFFING: f64 = 1500.0;
/// The share of an import's time that goes to reading its files.
const READING: f64 = 0.35;
/// Metres by which the third coordinates of a file must differ for it to be worth saying that they are not used.
const HILLY: f64 = 1.0;

/// The streets, blocks, lots and buildings of a map, in metres from its middle.
pub fn import_geo_json(text: &str, options: &ImportOptions) -> Result<Import> {
    let of_text = |error: Error| if error.path == "text[0]" { Error { path: "text".into(), ..error } } else { error };
    import(&[text], options, &|_| ()).map_err(of_text)
}

/// The same for OSM XML or Overpass JSON. Either function reads every format of map.
pub fn import_osm(text: &str, options: &ImportOptions) -> Result<Import> {
    import_geo_json(text, options)
}

/// The same for several files of one place. `on_progress` is told the share of the work that is done.
pub fn import_maps(texts: &[&str], options: &ImportOptions, on_progress: &dyn Fn(f64)) -> Result<Import> {
    let of_texts = |error: Error| match error.path.strip_prefix("text") {
        Some(index) => Error { path: format!("texts{index}"), ..error },
        None => error,
    };
    import(texts, options, on_progress).map_err(of_texts)
}

fn import(texts: &[&str], options: &ImportOptions, on_progress: &dyn Fn(f64)) -> Result<Import> {
    options.check_limits()?;
    let (mut document, earlier) = read_earlier(options.add_to.as_ref())?;
    let theming = Theming::new(options, &earlier.library)?;
    let has_map = earlier.geo.is_some() && !(earlier.towns.is_empty() && earlier.buildings.is_empty());

    let mut tally = Tally::default();
    let reading = if options.survey { 1.0 } else { READING };
    let on_file = |count: usize| on_progress(reading * count as f64 / texts.len() as f64);
    let (mut map, grid) = sources::read(texts, options, &mut tally, &on_file)?;
    limits::require_some(&map, has_map, &mut tally)?;
    credit::add(&mut document, options.credit.as_ref().or(map.credit.as_ref()).map_or("", |it| it.trim()));
    let found = part::survey(&map, &grid, options.survey);
    if texts.iter().any(|text| text.contains(char::REPLACEMENT_CHARACTER)) {
        tally.note("garbledText", "Some letters could not be read; save the file as UTF-8 to keep them.".to_owned());
    }
    if options.survey {
        return Ok(Import { document, found, warnings: tally.warnings() });
    }

    part::choose(&mut map, &grid, options, has_map)?;
    let (low, high) = part::extent(map.measured());
    let own = grid.geo_at(low.midpoint(high));
    let geo = earlier.geo.as_ref().unwrap_or(&own);
    if !map.shapes.is_empty() {
        limits::check_size(&map, ((high - low) * grid.scale_at(low.midpoint(high))).max_element(), &own)?;
    }
    let conversion = limits::check_fit(geo, &own)?;
    document["geo"] = json!(geo);
    let open = into_metres(&mut map, &grid, conversion, geo, &earlier)?;
    let on_progress = |share: f64| on_progress(READING + (1.0 - READING) * share);
    let job =
        Job { map: &map, open: &open, theming: &theming, options, earlier: &earlier, geo, on_progress: &on_progress };
    job.add_entries(&mut document, &mut tally)?;
    let imported = map.shapes.iter().filter(|shape| entries::is_meant_to_build(shape));
    imported.flat_map(|shape| shape.tags.unread()).for_each(|key| tally.ignore(key));
    if let Some([low, high]) = map.altitudes.filter(|[low, high]| high - low > HILLY && earlier.terrain.is_none()) {
        let message = format!(
            "The map's third coordinates, from {low:.0} to {high:.0}, are not used, so its ground is flat. \
             Add a file of heights to put it on its hill."
        );
        tally.note("altitudesIgnored", message);
    }
    on_progress(1.0);
    Ok(Import { document, found, warnings: tally.warnings() })
}

/// The document of the option `addTo`: as it was given, and as it reads.
fn read_earlier(add_to: Option<&Value>) -> Result<(Value, Document)> {
    let given = add_to.cloned().unwrap_or_else(|| json!({}));
    let read = Document::read(given.clone()).and_then(|read| read.check().map(|()| read));
    Ok((given, read.map_err(|error| error.within("addTo"))?))
}

/// Moves a map into the document's coordinates, and finds the open land round it and round what the document has.
fn into_metres(map: &mut Map, grid: &Grid, conversion: Conversion, geo: &Geo, earlier: &Document) -> Result<OpenLand> {
    let to_local = |point: Point| geo.to_local(conversion.apply(grid.place(point)));
    let middle = grid::median_point(map);
    map.shapes.iter_mut().chain(&mut map.points).for_each(|shape| shape.move_points(&to_local));
    let own = map.shapes.iter().flat_map(|shape| shape.points());
    let fields = map.open.iter().filter(|shape| map.is_invented() && !cover::is_water(shape));
    let built =
        bounds(own.chain(fields.flat_map(|shape| shape.points().map(to_local))).chain(entries::reach_of(earlier)));
    if !built.0.is_finite() {
        return Ok(OpenLand::default());
    }
    let [near, far] = [SURROUNDINGS, OFFING].map(|margin| boxes::grown(built, margin));

    // Open land is cut in the file's coordinates, since a long edge of it is straight only there.
    let scale = grid.scale_at(middle);
    let to_file = |place: Point| (0..4).fold(middle, |guess, _| guess + (place - to_local(guess)) / scale);
    let in_file = |(low, high): Aabb| bounds(ring::rectangle(low, high).into_iter().map(to_file));
    part::cut_open_land(map, in_file(near), in_file(far));
    map.open.iter_mut().for_each(|shape| shape.move_points(&to_local));
    map.points.retain(|shape| boxes::meet(bounds(shape.points()), near));
    OpenLand::of(map, near, far)
}
