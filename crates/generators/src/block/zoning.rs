//! What a planning authority allows on a lot.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::options::{Range, is_default};

/// Metres: one low storey under a flat roof.
const LOWEST_BUILDING: f64 = 2.5;

/// Limits that every building keeps to on its own lot. What is left out is free.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Zoning {
    /// How far a building stands back from every street.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Front set-back", range(min = 0, max = 100), extend("unit" = "m", "slider" = [0, 15, 0.5]))]
    pub front: Option<f64>,
    /// How far it keeps from the lots beside it. Under 1 m, a wall on that line is blind.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Side set-back", range(min = 0, max = 100), extend("unit" = "m", "slider" = [0, 10, 0.5]))]
    pub side: Option<f64>,
    /// How far it keeps from the back of its lot.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Rear set-back", range(min = 0, max = 100), extend("unit" = "m", "slider" = [0, 20, 0.5]))]
    pub rear: Option<f64>,
    /// From its facade to its back wall, where the lot has room.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Building depth")]
    #[schemars(extend("minimum" = 4, "maximum" = 100, "unit" = "m", "slider" = [6, 40, 0.5]))]
    pub depth: Option<Range>,
    /// From the ground floor to the top of the roof. Chimneys and plant may stand higher.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Height limit", range(min = 0, max = 300), extend("unit" = "m", "slider" = [3, 60, 0.5]))]
    pub max_height: Option<f64>,
    /// The share of its lot that a building may cover.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Coverage limit", range(min = 0, max = 1), extend("slider" = [0.1, 1, 0.05]))]
    pub max_coverage: Option<f64>,
    /// The most floor that it may have, on all storeys and walls included, over the area of its lot.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Floor-area limit", range(min = 0, max = 60), extend("slider" = [0.2, 8, 0.1]))]
    pub max_floor_area_ratio: Option<f64>,
    /// The floor-area ratio that buildings grow or shrink to, as far as the limits allow.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Floor-area target", range(min = 0.01, max = 60), extend("slider" = [0.2, 8, 0.1]))]
    pub target_floor_area_ratio: Option<f64>,
}
crate::declare_options!(Zoning);

impl Zoning {
    /// Whether it takes planning to tell that a building keeps to it.
    pub(super) fn limits_bulk(self) -> bool {
        [self.max_height, self.max_coverage, self.max_floor_area_ratio, self.target_floor_area_ratio] != [None; 4]
    }

    pub(super) fn leaves_a_storey(self) -> bool {
        self.max_height.is_none_or(|height| height >= LOWEST_BUILDING)
    }

    /// In square metres, on a lot of so many.
    pub(super) fn largest_footprint(self, lot_area: f64) -> f64 {
        self.max_coverage.into_iter().chain(self.max_floor_area_ratio).fold(f64::INFINITY, f64::min) * lot_area
    }

    /// Each limit that it has, by its name, as a zoning of its own.
    pub(super) fn one_by_one(self) -> Vec<(&'static str, Self)> {
        let none = Self::default();
        let all = [
            ("front", Self { front: self.front, ..none }),
            ("side", Self { side: self.side, ..none }),
            ("rear", Self { rear: self.rear, ..none }),
            ("depth", Self { depth: self.depth, ..none }),
            ("maxHeight", Self { max_height: self.max_height, ..none }),
            ("maxCoverage", Self { max_coverage: self.max_coverage, ..none }),
            ("maxFloorAreaRatio", Self { max_floor_area_ratio: self.max_floor_area_ratio, ..none }),
        ];
        all.into_iter().filter(|limit| limit.1 != none).collect()
    }

    /// With what it leaves out taken from a wider one.
    pub(crate) fn within(self, wider: Self) -> Self {
        Self {
            front: self.front.or(wider.front),
            side: self.side.or(wider.side),
            rear: self.rear.or(wider.rear),
            depth: self.depth.or(wider.depth),
            max_height: self.max_height.or(wider.max_height),
            max_coverage: self.max_coverage.or(wider.max_coverage),
            max_floor_area_ratio: self.max_floor_area_ratio.or(wider.max_floor_area_ratio),
            target_floor_area_ratio: self.target_floor_area_ratio.or(wider.target_floor_area_ratio),
        }
    }
}
