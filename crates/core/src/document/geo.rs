//! A document's place on the earth.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{Error, Result, geometry::Position, options::is_default};

/// A longitude and latitude, or a point of a national grid.
// One struct rather than an enum, so that a mistake is reported at its field.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields, default)]
#[tsify(type = "{ lon: number; lat: number } | { crs: string; origin: Position }")]
pub struct Geo {
    /// Longitude, east of Greenwich.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = -180, max = 180), extend("unit" = "°"))]
    pub lon: Option<f64>,
    /// Latitude, north of the equator.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = -90, max = 90), extend("unit" = "°"))]
    pub lat: Option<f64>,
    /// The name of a grid in metres, such as `EPSG:28992`.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub crs: Option<String>,
    /// The point of that grid.
    #[serde(skip_serializing_if = "is_default")]
    pub origin: Option<Position>,
}

impl Geo {
    pub(super) fn check(&self) -> Result<()> {
        match (self.lon, self.lat, &self.crs, self.origin) {
            (Some(_), Some(_), None, None) | (None, None, Some(_), Some(_)) => Ok(()),
            _ => Err(Error::invalid("", "must be either { lon, lat } or { crs, origin }")),
        }
    }
}
