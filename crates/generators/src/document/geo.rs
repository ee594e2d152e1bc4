//! A document's place on the earth.
//!
//! Longitudes and latitudes are those of WGS 84, seen from straight above on the plane that touches the ellipsoid at
//! the document's origin. Lengths 10 km from there are short by about a millionth.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::conversion::Conversion;
use crate::{
    Error, Result,
    geometry::{Point, Point3, Position, direction},
    options::{Options, is_default},
};

/// Metres from the earth's centre to the equator.
#[doc(hidden)]
pub const EQUATOR: f64 = 6_378_137.0;
/// The distance to a pole, over that to the equator.
#[doc(hidden)]
pub const SQUASH: f64 = 1.0 - 1.0 / 298.257_223_563;

/// Metres along a grid's north over which its turn from true north is measured.
const SIGHTING: f64 = 100.0;

/// A longitude and latitude, or a point of a national grid.
// One struct rather than an enum, so that a mistake is reported at its field.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields, default)]
#[tsify(type = "{ lon: number; lat: number } | { crs: string; origin: Position; unit?: number; location?: Location }")]
pub struct Geo {
    /// Longitude, east of Greenwich.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = -180, max = 180), extend("unit" = "°"))]
    pub lon: Option<f64>,
    /// Latitude, north of the equator.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = -90, max = 90), extend("unit" = "°"))]
    pub lat: Option<f64>,
    /// The name of a grid, such as `EPSG:28992`.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub crs: Option<String>,
    /// The point of that grid.
    #[serde(skip_serializing_if = "is_default")]
    pub origin: Option<Position>,
    /// The length of that grid's unit, where it is not the metre.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 0.001, max = 1000), extend("unit" = "m"))]
    pub unit: Option<f64>,
    /// Where that point is on the earth. Only the sun reads it, and needs it on a grid that Frontage cannot convert.
    #[serde(skip_serializing_if = "is_default")]
    pub location: Option<Location>,
}
crate::declare_options!(Geo);

/// A place on the earth, and the way that a map of it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Location {
    /// Longitude, east of Greenwich.
    #[schemars(range(min = -180, max = 180), extend("unit" = "°"))]
    pub lon: f64,
    /// Latitude, north of the equator.
    #[schemars(range(min = -90, max = 90), extend("unit" = "°"))]
    pub lat: f64,
    /// How far the map's north lies clockwise from true north.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = -360, max = 360), extend("unit" = "°"))]
    pub rotation: f64,
}

impl Geo {
    pub fn check(&self) -> Result<()> {
        self.check_limits()?;
        match (self.lon, self.lat, &self.crs, self.origin, self.unit) {
            (Some(_), Some(_), None, None, None) if self.location.is_none() => Ok(()),
            (None, None, Some(_), Some(_), _) => Ok(()),
            _ => Err(Error::invalid("", "must be either { lon, lat } or { crs, origin }")),
        }
    }

    /// Of the origin. None on a grid whose projection is not known, unless it was given.
    #[doc(hidden)]
    pub fn location(&self) -> Option<Location> {
        let Some(Position(origin)) = self.origin.filter(|_| self.location.is_none()) else {
            return self.location.or(self.lon.zip(self.lat).map(|(lon, lat)| Location { lon, lat, rotation: 0.0 }));
        };
        let to_degrees = Conversion::between(self, &Self::default())?;
        let place = to_degrees.apply(origin);
        let is_on_grid = place.y.abs() < 90.0 && to_degrees.reversed().apply(place).distance(origin) < 1.0;
        let in_degrees = Self { lon: Some(place.x), lat: Some(place.y), ..Self::default() };
        let north = in_degrees.to_local(to_degrees.apply(origin + Point::Y * SIGHTING));
        let rotation = libm::atan2(north.x, north.y).to_degrees();
        is_on_grid.then_some(Location { lon: place.x, lat: place.y, rotation })
    }

    /// Metres east and north of the origin, for a place on the map: `[lon, lat]`, or a point of the grid.
    pub fn to_local(&self, place: Point) -> Point {
        match self.origin {
            Some(origin) => (place - origin.0) * self.unit.unwrap_or(1.0),
            None => self.plane().flatten(place),
        }
    }

    /// The inverse of [`Self::to_local`]. A document on a grid has no longitudes, and gives the grid's own point.
    pub fn to_lon_lat(&self, point: Point) -> Point {
        match self.origin {
            Some(origin) => origin.0 + point / self.unit.unwrap_or(1.0),
            None => self.plane().lower(point),
        }
    }

    /// Worked with the origin on the prime meridian, so that the antimeridian is nothing special.
    fn plane(&self) -> Plane {
        let (lon, lat) = (self.lon.unwrap_or_default(), self.lat.unwrap_or_default());
        let tilt = direction(lat);
        let (north, up) = (Point3::new(-tilt.y, 0.0, tilt.x), Point3::new(tilt.x, 0.0, tilt.y));
        Plane { lon, touch: on_ellipsoid(0.0, lat), north, up }
    }
}

/// In metres from the earth's centre; east is `y`.
struct Plane {
    lon: f64,
    touch: Point3,
    north: Point3,
    up: Point3,
}

impl Plane {
    fn flatten(&self, place: Point) -> Point {
        let offset = on_ellipsoid(place.x - self.lon, place.y) - self.touch;
        Point::new(offset.y, offset.dot(self.north))
    }

    fn lower(&self, point: Point) -> Point {
        // Stretched so, the ellipsoid is the unit sphere, and the way down to it is a quadratic's nearer root.
        let stretch = Point3::new(1.0, 1.0, SQUASH.recip()) / EQUATOR;
        let (above, up) = ((self.touch + Point3::Y * point.x + self.north * point.y) * stretch, self.up * stretch);
        let (half, excess) = (above.dot(up), above.length_squared() - 1.0);
        let ground = above - up * (excess / (half + (half * half - up.length_squared() * excess).max(0.0).sqrt()));
        let lon = self.lon + libm::atan2(ground.y, ground.x).to_degrees();
        let lat = libm::atan2(ground.z, ground.truncate().length() * SQUASH).to_degrees();
        Point::new(if lon.abs() > 180.0 { lon - 360.0_f64.copysign(lon) } else { lon }, lat)
    }
}

fn on_ellipsoid(lon: f64, lat: f64) -> Point3 {
    let tilt = direction(lat);
    let radius = EQUATOR / Point::new(tilt.x, tilt.y * SQUASH).length();
    (direction(lon) * tilt.x).extend(tilt.y * SQUASH * SQUASH) * radius
}
