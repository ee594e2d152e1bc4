//! How much of a raster a document keeps, and how finely.

use frontage_generators::{
    Error, Result, Warning,
    document::Document,
    geometry::{Aabb, boxes},
    terrain::{Landform, MOST_SAMPLES, Terrain},
};

use super::{
    HeightImportOptions,
    lattice::{Earlier, Lattice},
    placement::{self, Placement},
    raster::Raster,
};

/// Under a map, a grid with more samples than this is cut to what can be seen from there.
const MOST_UNCUT: f64 = 513.0 * 513.0;
/// Metres: a terrain's horizon, unless it says.
const HORIZON: f64 = 4000.0;

pub fn earlier_grid(document: &Document) -> Option<Earlier> {
    let grid = document.terrain.as_ref()?.grid.clone()?;
    let cell = grid.cell;
    let land = Landform::read(&Terrain { grid: Some(grid), ..Terrain::default() }).ok()?;
    Some(Earlier { extent: land.grid_bounds()?, land, cell })
}

/// `joined` is the grid that it is joined to.
pub fn lattice_for(
    raster: &Raster,
    placement: &Placement,
    document: &Document,
    joined: Option<&Earlier>,
    options: &HeightImportOptions,
    warnings: &mut Vec<Warning>,
) -> Result<Lattice> {
    let entries = placement::extent_of(document).filter(|_| placement.is_under_map);
    let horizon = document.terrain.as_ref().and_then(|terrain| terrain.horizon).unwrap_or(HORIZON);
    if placement.is_under_map {
        // One of several files may be land that is only seen from the map, and an empty map has only its origin.
        let must_cover = entries.filter(|_| joined.is_none());
        let near = boxes::grown(joined.map_or(Aabb::default(), |grid| grid.extent), horizon.max(HORIZON));
        if !placement.covers(raster, must_cover.unwrap_or(near))? && must_cover.is_some() {
            let message = "The heights lie under only a part of the map. Past their edge, those of the edge carry on.";
            warnings.push(Warning::new("partlyCovered", message));
        }
    }
    let middle = |(low, high): Aabb| low.midpoint(high);
    let mut lattice = Lattice::over(raster, placement, entries.map(middle))?;
    if let Some(grid) = joined {
        lattice = lattice.joined(grid.extent, grid.cell);
    }
    if let Some([low, high]) = options.within {
        let refuse = || Error::invalid("within", "must be [[west, south], [east, north]], and hold some of the raster");
        lattice = lattice.cut_to((low.0, high.0)).filter(|_| low.0.cmplt(high.0).all()).ok_or_else(refuse)?;
    } else if let Some(entries) = entries.filter(|_| lattice.samples() > MOST_UNCUT)
        && let Some(cut) =
            lattice.cut_to(boxes::grown(entries, horizon)).filter(|cut| cut.samples() < lattice.samples())
    {
        let message = format!("Kept the heights within {horizon} m of the map; `within` chooses another part.");
        warnings.push(Warning::new("heightsCut", message));
        lattice = cut;
    }
    Ok(lattice.thinned_to(options.samples.unwrap_or(MOST_SAMPLES.isqrt() as u32), warnings))
}
