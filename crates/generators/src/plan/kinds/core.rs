//! The form of a kind's `core`: its stairs, its lifts, and the corridors that lead from them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use tsify::Tsify;

use crate::{options::Range, plan::Flooring};

/// Stairs and lifts that rise through every floor, with corridors from them to each flat or room.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Core {
    /// There is a lift for each so much floor above the ground floor, as far as they fit. 0 is no lift.
    #[default = 4000.0]
    #[schemars(range(min = 0, max = 100_000), extend("unit" = "m²"))]
    pub area_per_lift: f64,
    /// From this many storeys there are two stairs, even if a floor is within the kind's `areaPerStair`.
    #[default = 10]
    #[schemars(range(min = 2, max = 61))]
    pub two_stairs_from: u32,
    #[default = 1.5]
    #[schemars(range(min = 1.2, max = 3), extend("unit" = "m"))]
    pub corridor_width: f64,
    /// How far the balcony of each flat stands out. It is at least 1, and 0 is none.
    #[schemars(range(min = 0, max = 3), extend("unit" = "m"))]
    pub balcony_depth: f64,
    /// Of each floor of a building that stands free, and is no tower.
    #[default(Range::new(400.0, 800.0))]
    #[schemars(extend("minimum" = 100, "maximum" = 5000, "unit" = "m²"))]
    pub floor_area: Range,
    /// From this many storeys a building that stands free is a tower.
    #[default = 13]
    #[schemars(range(min = 1, max = 61))]
    pub tower_from: u32,
    /// Of each side of such a tower.
    #[default(Range::new(24.0, 30.0))]
    #[schemars(extend("minimum" = 12, "maximum" = 32, "unit" = "m"))]
    pub tower_width: Range,
    /// Of its corridors and stairs.
    #[default(Flooring::Tiles)]
    pub flooring: Flooring,
    /// The set of furniture in the lobby, if no room has the `place` "entrance".
    #[default = "lobby"]
    #[schemars(length(max = 100))]
    pub lobby: String,
    /// That in the hall of a flat or a suite.
    #[default = "modernHall"]
    #[schemars(length(max = 100))]
    pub hall: String,
}

impl Core {
    /// Each set of furniture that it names, after the name of its field.
    pub(super) fn furnishings(&self) -> [(&'static str, &str); 2] {
        [("lobby", &self.lobby), ("hall", &self.hall)]
    }
}
