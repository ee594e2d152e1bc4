//! What a file's coordinates are: degrees, a map of the world, or a local grid in some unit.

use std::{
    f64::consts::FRAC_PI_2,
    ops::{Range, RangeInclusive},
};

pub use frontage_generators::document::conversion::{code_in, near_longitude};
use frontage_generators::{
    Error, Result,
    document::{EQUATOR, Geo, SQUASH},
    geometry::{Point, Position, bounds},
    order::SortByNumber,
};

use super::{
    ImportOptions,
    features::{Map, Shape},
    tally::Tally,
};

/// The EPSG and Esri codes of grids that are not in metres, from the EPSG dataset 11.022 and PROJ's database.
/// A line has a unit's length, then codes: `a-b` is a run of them, and `a~b` every other one.
const UNITS: &str = include_str!("units.txt");
/// Maps of the world, on which a metre is a metre at the equator only.
const WEB_MERCATOR: [u32; 6] = [3857, 3785, 6871, 900_913, 102_100, 102_113];
const WORLD_MERCATOR: [u32; 3] = [3395, 6893, 54_004];
const PLATE_CARREE: [u32; 6] = [3786, 4087, 4088, 32_662, 32_663, 54_001];
/// Codes of longitude and latitude, which some files wrongly claim.
const GEOGRAPHIC: Range<u32> = 4001..4400;
/// The grids that have been given codes among those.
const PROJECTED: [RangeInclusive<u32>; 10] = [
    4026..=4026,
    4037..=4038,
    4048..=4051,
    4056..=4063,
    4071..=4071,
    4082..=4083,
    4087..=4088,
    4093..=4096,
    4217..=4217,
    4390..=4399,
];
/// A street or a block spans less than this in degrees, and more in metres.
const SMALL: f64 = 0.5;

#[derive(PartialEq)]
pub enum Grid {
    Degrees,
    Mercator { eccentricity: f64 },
    PlateCarree,
    Local { crs: String, unit: f64, is_assumed: bool },
}

impl Grid {
    /// Finds a map's grid. Its coordinates count before the name that it gives, which often outlives a conversion.
    pub fn of(map: &Map, options: &ImportOptions, tally: &mut Tally) -> Result<Self> {
        let name = options.crs.as_ref().or(map.crs.as_ref());
        let code = name.and_then(|name| code_in(name)).filter(is_grid);
        let plain_name = name.filter(|name| code_in(name).is_none() && !name.contains("CRS84"));
        let crs = match code {
            Some(code) => name_of(code),
            None => plain_name.map_or("local".to_owned(), |name| name.chars().take(200).collect()),
        };
        if let Some(unit) = options.unit.or(map.is_invented().then_some(1.0)) {
            return Ok(Self::Local { crs, unit, is_assumed: false });
        }
        let shapes = map.measured();
        let is_small = median(shapes.iter().map(span).collect()) < SMALL;
        // A few small shapes may be strays, but one point out of range settles it for shapes of 50 km and more.
        let lies_within = |limit: [f64; 2]| {
            let is_outside = |shape: &&Shape| shape.points().any(|point| point.abs().cmpgt(limit.into()).any());
            let outside = shapes.iter().filter(is_outside).count();
            outside == 0 || is_small && 2 * outside < shapes.len()
        };
        let footprints = map.shapes.iter().filter(|shape| shape.tags.is_on("building"));
        let may_be_regions = crs == "local" && median(footprints.map(span).collect()) < SMALL;
        if lies_within([360.0, 90.0]) && is_small || lies_within([180.0, 90.0]) && may_be_regions {
            return Ok(Self::Degrees);
        }
        if lies_within([90.0, 180.0]) && is_small {
            return Err(Error::invalid("text", "has latitudes past 90°; GeoJSON puts the longitude first"));
        }
        Ok(match code {
            Some(code) => Self::of_code(code),
            None => {
                let message = "The coordinates are not degrees and name no known grid, so they are taken as metres. \
                               Feet or Web Mercator would come out too large: give `unit` or `crs`.";
                tally.note("unitAssumed", message.to_owned());
                Self::Local { crs, unit: 1.0, is_assumed: true }
            }
        })
    }

    /// The grid that a name stands for, where the name is to be trusted.
    pub fn named(name: &str) -> Self {
        match code_in(name) {
            Some(code) if is_grid(&code) => Self::of_code(code),
            None if !name.contains("CRS84") => Self::Local { crs: name.to_owned(), unit: 1.0, is_assumed: false },
            _ => Self::Degrees,
        }
    }

    fn of_code(code: u32) -> Self {
        match code {
            _ if WEB_MERCATOR.contains(&code) => Self::Mercator { eccentricity: 0.0 },
            _ if WORLD_MERCATOR.contains(&code) => Self::Mercator { eccentricity: (1.0 - SQUASH * SQUASH).sqrt() },
            _ if PLATE_CARREE.contains(&code) => Self::PlateCarree,
            _ => Self::Local { crs: name_of(code), unit: unit_of(code).unwrap_or(1.0), is_assumed: false },
        }
    }

    /// Metres in a length that names no unit.
    pub fn unit(&self) -> f64 {
        if let Self::Local { unit, .. } = self { *unit } else { 1.0 }
    }

    /// The inverse of [`Self::place`].
    pub fn point_of(&self, place: Point) -> Point {
        let radians = place.map(f64::to_radians);
        match *self {
            Self::Degrees | Self::Local { .. } => place,
            Self::PlateCarree => radians * EQUATOR,
            Self::Mercator { eccentricity } => {
                let sine = libm::sin(radians.y);
                radians.with_y(libm::atanh(sine) - eccentricity * libm::atanh(eccentricity * sine)) * EQUATOR
            }
        }
    }

    /// A point of the file as [`Geo::to_local`] takes it.
    pub fn place(&self, point: Point) -> Point {
        let radians = point / EQUATOR;
        match *self {
            Self::Degrees | Self::Local { .. } => point,
            Self::PlateCarree => radians.map(f64::to_degrees),
            Self::Mercator { eccentricity } => {
                // Each round gains over two digits.
                let lat = (0..6).fold(0.0, |lat, _| {
                    let lean = eccentricity * libm::sin(lat);
                    let bulge = eccentricity / 2.0 * libm::log((1.0 + lean) / (1.0 - lean));
                    FRAC_PI_2 - 2.0 * libm::atan(libm::exp(-radians.y - bulge))
                });
                Point::new(radians.x, lat).map(f64::to_degrees)
            }
        }
    }

    /// A document's `geo`, with `[0, 0]` at a round number near this point of the file.
    pub fn geo_at(&self, point: Point) -> Geo {
        if let Self::Local { crs, unit, .. } = self {
            let (origin, unit) = (Some(Position(point.round() + 0.0)), Some(*unit).filter(|&unit| unit != 1.0));
            return Geo { crs: Some(crs.clone()), origin, unit, ..Geo::default() };
        }
        let place = self.place(point);
        let place = (Point::new(near_longitude(place.x, 0.0), place.y.clamp(-90.0, 90.0)) * 1e5).round() / 1e5 + 0.0;
        Geo { lon: Some(place.x), lat: Some(place.y), ..Geo::default() }
    }

    /// Metres to one step of the file's coordinates, east and north, near this point.
    pub fn scale_at(&self, point: Point) -> Point {
        const STEP: f64 = 0.001;
        let geo = self.geo_at(point);
        let local = |offset: Point| geo.to_local(self.place(point + offset * STEP));
        Point::new(local(Point::X).distance(local(Point::ZERO)), local(Point::Y).distance(local(Point::ZERO))) / STEP
    }
}

fn is_grid(code: &u32) -> bool {
    !GEOGRAPHIC.contains(code) || PROJECTED.iter().any(|run| run.contains(code))
}

fn name_of(code: u32) -> String {
    format!("{}:{code}", if code > 32_767 { "ESRI" } else { "EPSG" })
}

/// Across a shape's first line. One that crosses the antimeridian is not a whole turn wide.
fn span(shape: &Shape) -> f64 {
    let (low, high) = bounds(shape.parts[0][0].iter().copied());
    let size = high - low;
    size.y.max(size.x.min((360.0 - size.x).abs()))
}

/// A place among most of the shapes, wherever a few others lie.
pub fn median_point(map: &Map) -> Point {
    let along = |axis: usize| median(map.measured().iter().map(|shape| shape.parts[0][0][0][axis]).collect());
    Point::new(along(0), along(1))
}

pub fn median(mut numbers: Vec<f64>) -> f64 {
    numbers.sort_by_number(|&number| number);
    numbers.get(numbers.len() / 2).copied().unwrap_or_default()
}

fn unit_of(code: u32) -> Option<f64> {
    let holds = |run: &str| {
        let (first, last) = run.split_once(['-', '~']).unwrap_or((run, run));
        let [first, last] = [first, last].map(|end| end.parse().unwrap_or(0));
        (first..=last).contains(&code) && (!run.contains('~') || (code - first).is_multiple_of(2))
    };
    UNITS.lines().filter_map(|line| line.split_once(": ")).find(|line| line.1.split(' ').any(holds))?.0.parse().ok()
}
