//! Where a raster lies in a document: under its map, or else with its middle under the entries.

use frontage_generators::{
    Error, Result, Warning,
    document::{Document, Geo},
    geometry::{Aabb, Point, Position, bounds, ring},
};
use glam::DAffine2;

use super::{
    HeightImportOptions,
    coordinates::{Coordinates, LOCAL},
    raster::Raster,
};
use crate::{
    conversion::{Conversion, grids_near},
    entries::reach_of,
    grid::{Grid, near_longitude},
    limits::FARTHEST,
};

pub struct Placement {
    pub coordinates: Coordinates,
    to_sample: DAffine2,
    /// The place of the raster's middle, as [`Geo::to_local`] takes it.
    middle: Point,
    geo: Geo,
    into_geo: Conversion,
    /// Where the origin of `geo` is in the document.
    shift: Point,
    /// Whether the document's own `geo` placed it.
    pub is_under_map: bool,
}

/// The box round a document's entries, if it has any.
pub fn extent_of(document: &Document) -> Option<Aabb> {
    let outlines = document.blocks.iter().flat_map(|block| &block.outline).map(|corner| corner.0);
    let extent = bounds(document.anchors().chain(outlines).chain(reach_of(document)));
    extent.0.is_finite().then_some(extent)
}

impl Placement {
    pub fn of(
        raster: &Raster,
        coordinates: Coordinates,
        document: &Document,
        options: &HeightImportOptions,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self> {
        let in_file = coordinates.to_file.transform_point2(raster.last() / 2.0);
        let mut placement = Self {
            to_sample: coordinates.to_file.inverse(),
            middle: coordinates.grid.place(in_file),
            geo: coordinates.grid.geo_at(in_file),
            into_geo: Conversion::default(),
            shift: Point::ZERO,
            is_under_map: false,
            coordinates,
        };
        let entries = extent_of(document);
        // The `geo` of an empty document is only what an earlier raster left there.
        let map = document.geo.as_ref().filter(|_| entries.is_some() || options.join || document.terrain.is_none());
        let is_on_earth = placement.coordinates.is_on_earth;
        if let Some(geo) = map.filter(|_| is_on_earth && options.at.is_none()) {
            if let Some(own) = placement.on_grid_of(raster, geo, entries.unwrap_or_default()) {
                let crs = own.crs.as_deref().unwrap_or_default();
                let message =
                    format!("The file names no grid. It is taken to be on {crs}, on which it lies under the map.");
                warnings.push(Warning::new("crsAssumed", message));
                placement.geo = own;
            }
            placement.into_geo = conversion(&placement.geo, geo, warnings)?;
            return Ok(Self { geo: geo.clone(), is_under_map: true, ..placement });
        }

        if matches!(placement.coordinates.grid, Grid::Local { is_assumed: true, .. }) {
            let message = "The coordinates are not degrees and name no grid, so they are taken as metres. \
                           Give `crs` to put it on a map, or `unit` for feet.";
            warnings.push(Warning::new("unitAssumed", message));
        }
        let at =
            options.at.map(|at| at.0).or(entries.map(|(low, high)| low.midpoint(high).round())).unwrap_or_default();
        if is_on_earth && map.is_none() && at.length() < FARTHEST {
            placement.geo = moved(&placement.geo, -at);
        } else {
            placement.coordinates.is_on_earth = false;
            placement.shift = at - placement.geo.to_local(placement.middle);
        }
        Ok(placement)
    }

    /// For a raster that names no grid and a map in degrees: its `geo` on a known grid that puts it under the map.
    fn on_grid_of(&self, raster: &Raster, map: &Geo, (low, high): Aabb) -> Option<Geo> {
        if self.geo.crs.as_deref() != Some(LOCAL) || map.crs.is_some() {
            return None;
        }
        let degrees = map.to_lon_lat(low.midpoint(high));
        let is_under = |own: &Geo| {
            let place = Conversion::between(map, own).map(|conversion| conversion.apply(degrees));
            place.is_some_and(|place| raster.covers(self.to_sample.transform_point2(place)))
        };
        grids_near(degrees).map(|crs| Geo { crs: Some(crs), ..self.geo.clone() }).find(is_under)
    }

    /// What the document's `geo` must be for the raster to be in its place on the earth, if it can be.
    pub fn geo(&self) -> Option<&Geo> {
        self.coordinates.is_on_earth.then_some(&self.geo)
    }

    /// The point of the document, for a column and a row.
    pub fn point_of(&self, sample: Point) -> Point {
        let place = self.coordinates.grid.place(self.coordinates.to_file.transform_point2(sample));
        self.geo.to_local(self.into_geo.apply(place)) + self.shift
    }

    /// The inverse of [`Self::point_of`].
    pub fn sample_at(&self, point: Point) -> Point {
        let mut place = self.into_geo.reversed().apply(self.geo.to_lon_lat(point - self.shift));
        if !matches!(self.coordinates.grid, Grid::Local { .. }) {
            place.x = near_longitude(place.x, self.middle.x);
        }
        self.to_sample.transform_point2(self.coordinates.grid.point_of(place))
    }

    /// Refuses a raster that misses the entries, and says whether it is under all of them.
    pub fn covers(&self, raster: &Raster, (low, high): Aabb) -> Result<bool> {
        let corners: Vec<Point> = ring::rectangle(low, high).into_iter().map(|at| self.sample_at(at)).collect();
        let (first, last) = bounds(corners.iter().copied());
        let gap = (first - raster.last() - 0.5).max(-0.5 - last).max(Point::ZERO);
        if gap == Point::ZERO && corners.iter().all(|corner| corner.is_finite()) {
            return Ok(corners.iter().all(|&corner| raster.covers(corner)));
        }
        let kilometres = (gap * self.coordinates.cell_at(raster.last() / 2.0)).length() / 1000.0;
        let distance = if kilometres < 500.0 { format!("{kilometres:.1} km") } else { "far".to_owned() };
        let reason = format!("lies {distance} from the map; check its `crs` or its `tile`, or place it with `at`");
        Err(Error::invalid("bytes", reason))
    }
}

fn conversion(own: &Geo, map: &Geo, warnings: &mut Vec<Warning>) -> Result<Conversion> {
    if let Some(conversion) = Conversion::between(own, map) {
        return Ok(conversion);
    }
    let is_unnamed = |geo: &Geo| geo.crs.as_deref() == Some(LOCAL);
    match (&own.crs, &map.crs) {
        (Some(_), Some(_)) if is_unnamed(own) || is_unnamed(map) => {
            let message = "The heights or the map name no grid, so both are taken to be on the same one.";
            warnings.push(Warning::new("crsAssumed", message));
            Ok(Conversion::default())
        }
        _ if is_unnamed(own) => {
            let reason = "is needed to put the file under the map, since it names no grid; or place it with `at`";
            Err(Error::invalid("crs", reason))
        }
        (own, map) => {
            let [own, map] = [own, map].map(|crs| crs.as_deref().unwrap_or("degrees"));
            let advice = "put it on the map's grid, as `gdalwarp -t_srs` does, or place it with `at`";
            Err(Error::invalid(
                "bytes",
                format!("is in {own} and the map in {map}, which cannot be converted; {advice}"),
            ))
        }
    }
}

/// With its origin at this point of the old one.
fn moved(geo: &Geo, point: Point) -> Geo {
    let place = geo.to_lon_lat(point);
    if geo.origin.is_some() {
        return Geo { origin: Some(Position(place)), ..geo.clone() };
    }
    let place = (place * 1e7).round() / 1e7 + 0.0;
    Geo { lon: Some(place.x), lat: Some(place.y), ..Geo::default() }
}
