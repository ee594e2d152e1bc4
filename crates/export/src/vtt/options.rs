//! What a caller can ask of battle maps.

use frontage_generators::{
    document::Selector,
    geometry::Position,
    plan::{BuildingPlan, Detail},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use tsify::Tsify;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
#[schemars(title = "Battle maps", description = "Universal VTT, of floors or an area")]
#[schemars(extend("extensions" = ["dd2vtt", "uvtt"]))]
pub struct VttOptions {
    /// Just these entries or lots.
    #[schemars(length(max = 10_000))]
    pub only: Option<Vec<Selector>>,
    /// Which levels get a map. By default a building has all but its roof, and an area has the ground.
    #[schemars(title = "Levels", length(max = 100))]
    pub levels: Option<Vec<VttLevel>>,
    /// Maps just this floor, whatever the levels are. The ground floor is 0, and a cellar -1.
    #[schemars(title = "One floor", range(min = -1, max = 1000), extend("slider" = [-1, 12, 1]))]
    pub floor: Option<i32>,
    /// Makes one map with streets, water and all the buildings there, and not one for each building.
    #[schemars(title = "Whole area")]
    pub area: bool,
    /// The middle of an area. By default that of what is selected.
    pub center: Option<Position>,
    /// The width of an area. By default it holds what is selected, or else is 30 squares.
    #[schemars(title = "Squares across", range(min = 1, max = 500), extend("slider" = [5, 70, 1]))]
    pub across: Option<u32>,
    /// The height of an area. By default it holds what is selected, or else is 30 squares.
    #[schemars(title = "Squares down", range(min = 1, max = 500), extend("slider" = [5, 70, 1]))]
    pub down: Option<u32>,
    /// The direction of an area's rows, anticlockwise from east. By default they follow the selected buildings' walls.
    #[schemars(title = "Rotation", range(min = -360, max = 360), extend("unit" = "°", "slider" = [-180, 180, 1]))]
    pub rotation: Option<f64>,
    /// The side of a grid square. The default is five feet.
    #[default(1.524)]
    #[schemars(title = "Square", range(min = 0.25, max = 10), extend("unit" = "m", "slider" = [0.5, 3, 0.05]))]
    pub square: f64,
    /// How fine the picture is.
    #[default(100)]
    #[schemars(title = "Pixels per square", range(min = 10, max = 512), extend("slider" = [20, 300, 10]))]
    pub pixels_per_square: u32,
    /// Squares of street and garden on each side of the building, or of what is selected.
    #[default(2)]
    #[schemars(title = "Margin", range(min = 1, max = 50), extend("slider" = [1, 12, 1]))]
    pub margin: u32,
    /// Draws the grid into the picture, for printing. A tabletop draws its own.
    #[schemars(title = "Grid lines")]
    pub grid: bool,
    /// Draws the same number at both ends of each stair, with a sign for up or down.
    #[default = true]
    #[schemars(title = "Stair marks")]
    pub stair_marks: bool,
    /// Also writes each picture as a PNG file, for Roll20 and for printing.
    #[schemars(title = "Plain images")]
    pub images: bool,
    /// Adds a second copy of each map that has secret doors, which shows them. The usual one never does.
    #[schemars(title = "Game master's copy")]
    pub game_master: bool,
    /// Furniture, and the lights that come with it, are there at `interior` only.
    #[default(Detail::Interior)]
    #[schemars(title = "Detail")]
    pub detail: Detail,
    /// Taken as by every export. A map is centred on its subject, so it does not move it.
    pub origin: Option<Position>,
}
frontage_generators::declare_options!(VttOptions);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum VttLevel {
    Cellar,
    Ground,
    Upstairs,
    Attic,
    Roof,
}

impl VttLevel {
    pub(super) fn of(number: i32, plan: &BuildingPlan) -> Self {
        match number {
            ..0 => Self::Cellar,
            0 => Self::Ground,
            _ if number as usize == plan.floors.len() => Self::Attic,
            _ => Self::Upstairs,
        }
    }
}

impl VttOptions {
    /// Any option that only an area has asks for one.
    pub(super) fn is_area(&self) -> bool {
        self.area || self.center.is_some() || self.across.or(self.down).is_some() || self.rotation.is_some()
    }

    /// Whether a level gets a map. A roof has no number.
    pub(super) fn wants(&self, level: VttLevel, number: Option<i32>) -> bool {
        match (self.floor, &self.levels) {
            (Some(floor), _) => number == Some(floor),
            (None, Some(levels)) => levels.contains(&level),
            (None, None) if self.is_area() => level == VttLevel::Ground,
            (None, None) => level != VttLevel::Roof,
        }
    }
}
