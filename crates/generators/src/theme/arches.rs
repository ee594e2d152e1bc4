//! The arches that join the houses of a place.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Arches {
    /// How many are tried over each 100 m of a town's streets. One is built where two tall houses face each other.
    #[schemars(range(min = 0, max = 10))]
    pub over_lanes: f64,
    /// The most that one spans, from house to house.
    #[default = 7.0]
    #[schemars(range(min = 2, max = 12), extend("unit" = "m"))]
    pub span: f64,
    /// The share of them that carry a room, where the houses are tall enough for that.
    #[schemars(range(min = 0, max = 1))]
    pub room_chance: f64,
    /// The chance that a gap between two houses of a block or a row has an arched wall in place of other infill.
    #[schemars(range(min = 0, max = 1))]
    pub gap_chance: f64,
}
