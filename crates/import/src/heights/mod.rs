//! Turns a raster of heights into the grid of a document's terrain.
//!
//! ```text
//! bytes ─► format ─► tiff, png, ascii ─► colors ─► metres ─► placement ─► lattice ─► filling
//!                    a raster, in the file's coordinates     in the document's metres
//! ```

mod ascii;
mod colors;
mod coordinates;
mod extent;
mod filling;
mod format;
mod geotags;
mod lattice;
mod metres;
mod options;
mod placement;
mod png;
mod raster;
mod tiff;

use frontage_generators::{Error, Result, Warning, geometry::Point, options::Options, terrain::pack};
use serde_json::{Value, json};

use crate::{credit, mending::centimetres, read_earlier};
use coordinates::Coordinates;
pub use format::is_height_file;
use lattice::Lattice;
pub use options::{
    FoundHeights, HeightEncoding, HeightFormat, HeightImport, HeightImportOptions, HeightNeed, HeightPreview,
};
use placement::Placement;
use raster::Raster;

/// Bytes: the largest grid as text, with room to spare.
const MOST_HEIGHT_BYTES: usize = 256_000_000;
/// The most heights that are given as a list. As numbers, more would take hundreds of megabytes on their way out.
const MOST_LISTED: usize = 1025 * 1025;
/// Samples along the longer side of a preview.
const PREVIEW: f64 = 192.0;

/// A document whose terrain has the heights of a GeoTIFF, an Esri ASCII grid, a grey PNG, or a Terrarium or Mapbox tile.
pub fn import_heights(bytes: &[u8], options: &HeightImportOptions) -> Result<HeightImport> {
    options.check_limits()?;
    check_height_bytes(bytes.len())?;
    let (mut document, earlier) = read_earlier(options.add_to.as_ref())?;
    let mut warnings = Vec::new();
    let (raster, coordinates, found) = read(bytes, options, &mut warnings)?;
    if options.survey {
        let preview = Some(preview(&raster, found.range));
        return Ok(HeightImport { document, found: FoundHeights { preview, ..found }, warnings });
    }
    let Some(coordinates) = coordinates.filter(|_| found.needs.is_empty()) else { return Err(lacking(&found.needs)) };

    let placement = Placement::of(&raster, coordinates, &earlier, options, &mut warnings)?;
    let joined = options.join.then(|| extent::earlier_grid(&earlier)).flatten();
    let lattice = extent::lattice_for(&raster, &placement, &earlier, joined.as_ref(), options, &mut warnings)?;
    let (mut heights, holes) = lattice.sample(&raster, &placement, joined.as_ref());
    drop(raster);
    if heights.iter().all(|height| height.is_nan()) {
        return Err(Error::invalid("bytes", "has no data in the part that is kept"));
    }
    filling::fill(&mut heights, lattice.counts().x as usize);
    if holes > 0 {
        let message = format!("Filled {holes} of {} cells, which had no data, from those round them.", heights.len());
        warnings.push(Warning::new("cellsFilled", message));
    }
    if earlier.terrain.as_ref().is_some_and(|terrain| terrain.relief.is_some()) {
        warnings.push(Warning::new("reliefAdded", "The terrain's generated hills are added to these heights."));
    }

    document["terrain"]["grid"] = grid_of(&lattice, &heights, options.packed);
    if let Some(geo) = placement.geo() {
        document["geo"] = json!(geo);
    }
    credit::add(&mut document, options.credit.as_deref().unwrap_or_default().trim());
    Ok(HeightImport { document, found, warnings })
}

#[doc(hidden)]
pub fn check_height_bytes(count: usize) -> Result<()> {
    let reason = || format!("is larger than {} MB; save a smaller part of it", MOST_HEIGHT_BYTES / 1_000_000);
    if count > MOST_HEIGHT_BYTES { Err(Error::too_large("bytes", reason())) } else { Ok(()) }
}

/// The raster is in metres, unless it needs a range.
fn read(
    bytes: &[u8],
    options: &HeightImportOptions,
    warnings: &mut Vec<Warning>,
) -> Result<(Raster, Option<Coordinates>, FoundHeights)> {
    let format = format::of(bytes, options.name.as_deref())?;
    let mut raster = match format {
        HeightFormat::Tiff => tiff::read(bytes),
        HeightFormat::AsciiGrid => ascii::read(bytes),
        HeightFormat::Png => png::read(bytes),
    }?;
    let encoding = colors::decode(&mut raster, options.encoding)?;
    let is_tile = matches!(encoding, Some(HeightEncoding::Terrarium | HeightEncoding::Mapbox));
    let coordinates = Coordinates::of(&raster, is_tile, options)?;
    let mut needs = Vec::new();
    needs.extend(coordinates.is_none().then_some(if is_tile { HeightNeed::Tile } else { HeightNeed::Cell }));
    metres::mark_missing(&mut raster, options);
    if metres::needs_range(&raster, options) {
        needs.push(HeightNeed::Range);
    } else {
        let unit = coordinates.as_ref().filter(|_| !is_tile).map_or(1.0, Coordinates::unit);
        warnings.extend(metres::convert(&mut raster, unit, options)?);
    }
    let range = raster.range().ok_or_else(|| Error::invalid("bytes", "has no data in any of its cells"))?;
    let size = |coordinates: &Coordinates| coordinates.cell_at(raster.last() / 2.0) * raster.counts.as_dvec2();
    let found = FoundHeights {
        format,
        encoding,
        columns: raster.counts.x,
        rows: raster.counts.y,
        needs,
        range: range.map(centimetres),
        size: coordinates.as_ref().map(|coordinates| size(coordinates).to_array().map(centimetres)),
        crs: coordinates.as_ref().and_then(Coordinates::name),
        preview: None,
    };
    Ok((raster, coordinates, found))
}

/// Names all that is needed, and has the first as its path.
fn lacking(needs: &[HeightNeed]) -> Error {
    let (names, wanted): (Vec<&str>, Vec<&str>) = (needs.iter())
        .map(|need| match need {
            HeightNeed::Cell => ("cell", "its size: give `cell`, the metres from one pixel to the next, or its `bbox`"),
            HeightNeed::Tile => {
                ("tile", "its place: give `tile`, its zoom, x and y on the web map, or else its `cell`")
            }
            HeightNeed::Range => ("range", "its heights: give `range`, those of black and of white, or their `scale`"),
        })
        .unzip();
    Error::invalid(names[0], format!("is needed. The file does not say {}", wanted.join(". Nor does it say ")))
}

fn grid_of(lattice: &Lattice, heights: &[f32], is_packed: bool) -> Value {
    let columns = lattice.counts().x;
    let metres = heights.iter().map(|&height| f64::from(height));
    let listed: Value = if is_packed || heights.len() > MOST_LISTED {
        pack(metres, columns as usize).into()
    } else {
        metres.map(centimetres).collect()
    };
    let cell = if lattice.cell.x == lattice.cell.y { json!(lattice.cell.x) } else { json!(lattice.cell) };
    let mut grid = json!({ "origin": lattice.origin(), "cell": cell, "columns": columns });
    grid["heights"] = listed;
    grid
}

fn preview(raster: &Raster, [lowest, highest]: [f64; 2]) -> HeightPreview {
    let step = (f64::from(raster.counts.max_element()) / PREVIEW).max(1.0);
    let counts = (raster.counts.as_dvec2() / step).round().max(Point::ONE).as_uvec2();
    let level = |column: u32, row: u32| {
        let height = f64::from(raster.value_at(Point::new(column.into(), row.into()) * step));
        let share = (height - lowest) / (highest - lowest).max(0.01);
        (!share.is_nan()).then(|| (share.clamp(0.0, 1.0) * 1e4).round() / 1e4)
    };
    let levels = (0..counts.y).flat_map(|row| (0..counts.x).map(move |column| level(column, row))).collect();
    HeightPreview { columns: counts.x, levels }
}
