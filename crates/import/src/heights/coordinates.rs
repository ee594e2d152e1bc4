//! The coordinates of a raster's samples: by the options, by its name, or by its own tags.

use std::f64::consts::PI;

use frontage_generators::{
    Error, Result,
    document::EQUATOR,
    geometry::{Point, bounds},
};
use glam::{DAffine2, UVec2};

use super::{
    HeightImportOptions,
    raster::{Raster, north_up},
};
use crate::grid::Grid;

/// The name of a grid that is not known.
pub const LOCAL: &str = "local";
const DEEPEST_ZOOM: u32 = 24;
/// A raster that names no grid is in degrees if its cells are smaller than this, and it lies on the globe.
const FINEST_METRES: f64 = 0.05;
/// Coordinates beyond this are those of a damaged file.
const FARTHEST: f64 = 1e8;

pub struct Coordinates {
    pub grid: Grid,
    /// From the column and the row of a sample.
    pub to_file: DAffine2,
    /// Otherwise they only give its size.
    pub is_on_earth: bool,
}

impl Coordinates {
    /// None if nothing gives them. `is_tile` says that its colours are those of a web map's tile.
    pub fn of(raster: &Raster, is_tile: bool, options: &HeightImportOptions) -> Result<Option<Self>> {
        let given = [options.cell.is_some(), options.tile.is_some(), options.bbox.is_some()];
        if given.into_iter().filter(|&is_given| is_given).count() > 1 {
            return Err(Error::invalid("", "takes only one of `cell`, `tile` and `bbox`"));
        }
        if let Some(cell) = options.cell {
            let grid = Grid::Local { crs: LOCAL.into(), unit: 1.0, is_assumed: false };
            return Ok(Some(Self { grid, to_file: north_up(Point::ZERO, Point::splat(cell)), is_on_earth: false }));
        }
        let own = options.bbox.map(|bbox| spanning(bbox, raster.counts)).transpose()?.or(raster.to_file);
        let named = options.name.as_deref().filter(|_| is_tile && own.is_none()).and_then(tile_in);
        if let Some(tile) = options.tile.or(named) {
            let to_file = of_tile(tile, raster.counts)?;
            return Ok(Some(Self { grid: Grid::Mercator { eccentricity: 0.0 }, to_file, is_on_earth: true }));
        }
        own.map(|to_file| Self::on_grid(raster, to_file, options)).transpose()
    }

    fn on_grid(raster: &Raster, to_file: DAffine2, options: &HeightImportOptions) -> Result<Self> {
        let (low, high) = bounds([Point::ZERO, raster.last()].map(|corner| to_file.transform_point2(corner)));
        let reach = low.abs().max(high.abs());
        if !(to_file.is_finite() && to_file.inverse().is_finite() && reach.max_element() < FARTHEST) {
            return Err(Error::invalid("bytes", "has coordinates that place it nowhere; give its `cell`"));
        }
        let is_on_globe = reach.cmple(Point::new(360.0, 90.0)).all();
        let is_fine = to_file.x_axis.length() < FINEST_METRES;
        let name = options.crs.as_deref().or(raster.crs.as_deref());
        let grid = match (name.map(Grid::named), options.unit) {
            (Some(Grid::Local { crs, .. }), Some(unit)) => Grid::Local { crs, unit, is_assumed: false },
            (_, Some(unit)) => Grid::Local { crs: LOCAL.into(), unit, is_assumed: false },
            (Some(Grid::Degrees), _) if !is_on_globe => {
                return Err(Error::invalid("crs", "is needed: the coordinates are said to be degrees, and cannot be"));
            }
            (Some(grid), _) => grid,
            (None, _) if is_on_globe && is_fine && raster.unit.is_none() => Grid::Degrees,
            (None, _) => {
                Grid::Local { crs: LOCAL.into(), unit: raster.unit.unwrap_or(1.0), is_assumed: raster.unit.is_none() }
            }
        };
        Ok(Self { grid, to_file, is_on_earth: true })
    }

    /// The metres in one unit of a grid, and 1 for degrees.
    pub fn unit(&self) -> f64 {
        if let Grid::Local { unit, .. } = self.grid { unit } else { 1.0 }
    }

    /// As `found` gives it.
    pub fn name(&self) -> Option<String> {
        let name = if let Grid::Local { crs, .. } = &self.grid { crs } else { "degrees" };
        self.is_on_earth.then(|| name.to_owned())
    }

    /// Metres from a sample to the next in its row, and in its column.
    pub fn cell_at(&self, sample: Point) -> Point {
        let scale = self.grid.scale_at(self.to_file.transform_point2(sample));
        Point::new((self.to_file.x_axis * scale).length(), (self.to_file.y_axis * scale).length())
    }
}

fn spanning([west, south, east, north]: [f64; 4], counts: UVec2) -> Result<DAffine2> {
    if west >= east || south >= north {
        return Err(Error::invalid("bbox", "must be [west, south, east, north]"));
    }
    Ok(north_up(Point::new(west, north), Point::new(east - west, north - south) / counts.as_dvec2()))
}

fn is_tile([zoom, x, y]: [u32; 3]) -> bool {
    zoom <= DEEPEST_ZOOM && x.max(y) < 1 << zoom
}

/// The last three numbers of a name such as `13/4023/2553@2x.png` or `dem_13_4023_2553 (1).png`.
fn tile_in(name: &str) -> Option<[u32; 3]> {
    let file = name.rfind(['/', '\\']).map_or(0, |folder| folder + 1);
    let end = name[file..].find(['@', '(']).map_or(name.len(), |mark| file + mark);
    let mut numbers = name[..end].rsplit(|letter: char| !letter.is_ascii_digit()).filter(|word| !word.is_empty());
    let [y, x, zoom] = [(); 3].map(|()| numbers.next().and_then(|word| word.parse().ok()));
    Some([zoom?, x?, y?]).filter(|&tile| is_tile(tile))
}

/// In the metres of Web Mercator.
fn of_tile(tile @ [zoom, x, y]: [u32; 3], counts: UVec2) -> Result<DAffine2> {
    if !is_tile(tile) {
        let reason = format!("must be [zoom, x, y]: a zoom up to {DEEPEST_ZOOM}, with x and y under 2 to that power");
        return Err(Error::invalid("tile", reason));
    }
    if counts.x != counts.y {
        let reason = format!("is for a square picture, and this is {} × {}; give `cell` or `bbox`", counts.x, counts.y);
        return Err(Error::invalid("tile", reason));
    }
    // Some servers add a pixel or two of each neighbour round a tile.
    let own = [256, 512].into_iter().find(|own| [own + 2, own + 4].contains(&counts.x)).unwrap_or(counts.x);
    let side = 2.0 * PI * EQUATOR / f64::from(1 << zoom);
    let cell = side / f64::from(own);
    let from_corner = UVec2::new(x, y).as_dvec2() * side - cell * f64::from(counts.x - own) / 2.0;
    Ok(north_up((from_corner - PI * EQUATOR) * Point::new(1.0, -1.0), Point::splat(cell)))
}
