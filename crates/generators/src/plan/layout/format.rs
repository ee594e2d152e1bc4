//! The stored form of a plan. Saved work holds it, so a field here keeps its meaning in every later release.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    geometry::Position,
    options::is_default,
    plan::{DoorKind, DoorMaterial, Flooring, RoomId, StairKind, WindowKind, input::MOST_POINTS, shell::MassRole},
    roof::Ridge,
};

/// On one floor. The largest footprint has about as many rooms, and checking them takes under a second.
const MOST_ROOMS: usize = 3000;
const MOST_OPENINGS: usize = 6000;
const MOST_STACKS: usize = 1000;
/// The highest number of a room, a door or a dwelling, which leaves room to number the rest.
const HIGHEST_ID: u32 = 1_000_000;

/// The walls, rooms, doors and stairs of a building, in coordinates of its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PlanLayout {
    /// Where its `[0, 0]` lies, before the building's `at` and `rotation` move it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub origin: Option<Position>,
    /// The direction of its x axis there. By default east.
    #[serde(default, skip_serializing_if = "is_default")]
    pub x_axis: Option<Position>,
    /// The thickness of the outer walls. By default the kind's.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0.1, max = 1), extend("unit" = "m"))]
    pub wall: Option<f64>,
    /// The outside of the building, the main mass first. By default it follows the footprint, or else the rooms.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 32))]
    pub masses: Vec<LayoutMass>,
    /// Whether its masses stand on one another. They may then overlap as a building's `masses` do, and have no role.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stacked: bool,
    /// Ground floor first.
    #[schemars(length(max = 60))]
    pub floors: Vec<LayoutFloor>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cellar: Option<LayoutFloor>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub attic: Option<LayoutFloor>,
    /// By default they are placed for the heated rooms. So they are if one of these no longer fits.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = MOST_ROOMS))]
    pub chimneys: Option<Vec<LayoutChimney>>,
    /// Chimneys that stand on the roof wherever the hearths are. The flue of a hearth that is near one is led to it under
    /// the roof, and any other hearth has a chimney of its own. A building with no heated room has none.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = MOST_STACKS))]
    pub stacks: Vec<LayoutStack>,
    /// Marks a layout that is stored only to keep a locked building as it is, so that the planner may lay it out anew
    /// when the building's options change. It has no effect on the plan, and an edit clears it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub generated: bool,
}

/// A part of the building with one height and one roof. Masses do not overlap, unless they are `stacked`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LayoutMass {
    #[serde(default, skip_serializing_if = "is_default")]
    pub role: MassRole,
    /// The outer face of its walls.
    #[schemars(length(max = 2 * MOST_POINTS))]
    pub outline: Vec<Position>,
    /// Courtyards and light wells.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 200), inner(length(max = MOST_POINTS)))]
    pub holes: Vec<Vec<Position>>,
    /// The floor at which it starts. An oriel starts above the ground.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(max = 60))]
    pub base: u32,
    /// How many storeys high its walls reach. By default as many as there are floors.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 1, max = 61))]
    pub storeys: Option<u32>,
    /// In a layout that is `stacked`: it has no walls, and is cut out of the masses before it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub open: bool,
    /// By default the building's roof.
    #[serde(default, skip_serializing_if = "is_default")]
    pub top: Option<MassTop>,
    /// Of a sloping roof.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 5, max = 75), extend("unit" = "°"))]
    pub pitch: Option<f64>,
    /// As a building's. Unlike `pitch`, it holds however wide the roof is.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 5, max = 75), extend("unit" = "°"))]
    pub roof_pitch: Option<f64>,
    /// As a building's.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0.5, max = 60), extend("unit" = "m"))]
    pub roof_height: Option<f64>,
    /// As a building's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ridge: Option<Ridge>,
    /// As a building's, but anticlockwise from the layout's x axis.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = -360, max = 360), extend("unit" = "°"))]
    pub roof_direction: Option<f64>,
    /// As a building's.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 1))]
    pub roof_flare: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum MassTop {
    Gable,
    Hip,
    Flat,
    Shed,
    Mansard,
    Gambrel,
    HalfHip,
    Saltbox,
    Pyramid,
    Dome,
    Onion,
    Barrel,
    Terrace,
    Battlements,
    Spire,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct LayoutFloor {
    /// From this floor to the next. By default the kind's. An attic's follows from the roof.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 2.2, max = 10), extend("unit" = "m"))]
    pub height: Option<f64>,
    /// The index of a lower floor whose rooms, doors and windows this one has too, in place of its own.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(max = 59))]
    pub same_as: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = MOST_ROOMS))]
    pub rooms: Vec<LayoutRoom>,
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = MOST_OPENINGS))]
    pub doors: Vec<LayoutDoor>,
    /// By default they are placed in the outer walls of each room.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = MOST_OPENINGS))]
    pub windows: Option<Vec<LayoutWindow>>,
    /// Those that go up from here.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 300))]
    pub stairs: Vec<LayoutStair>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LayoutRoom {
    /// By default the lowest number that is free.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 1, max = HIGHEST_ID))]
    pub id: Option<RoomId>,
    #[schemars(length(max = 100))]
    pub purpose: String,
    /// By default made from the purpose.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 100))]
    pub name: Option<String>,
    /// Its floor. Where two rooms touch, a partition is built on the line between them.
    #[schemars(length(max = 2 * MOST_POINTS))]
    pub polygon: Vec<Position>,
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 1, max = HIGHEST_ID))]
    pub dwelling: Option<u32>,
    /// The name of a set of furniture. By default the purpose; if that names no set, the room is bare.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 100))]
    pub furnishing: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub flooring: Flooring,
    /// Whether it has a fire. By default only if its furniture needs a flue, as an oven does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub heated: Option<bool>,
    /// Whether it rises through the floor above, which must have no room there.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tall: bool,
    /// Whether it is the shaft of a lift: a rectangle with one door. Those that lie over one another are one lift.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lift: bool,
    /// Whether it is a balcony: a rectangle outside an upper floor, with one side on the outer face of a wall.
    #[serde(default, skip_serializing_if = "is_default")]
    pub balcony: bool,
    /// Another number gives another arrangement of its furniture.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reroll: u32,
    /// Pins its furniture: the room then has just these pieces, and its hearth.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 1000))]
    pub furniture: Option<Vec<LayoutPiece>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LayoutDoor {
    /// By default the lowest number that is free.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 1, max = HIGHEST_ID))]
    pub id: Option<u32>,
    /// Its middle, on or near a wall. It opens into the room that is nearest to this point.
    pub at: Position,
    /// By default 0.85, or what the `clearance` needs.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0.7, max = 6), extend("unit" = "m"))]
    pub width: Option<f64>,
    /// By default what suits its width.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 1.5, max = 10), extend("unit" = "m"))]
    pub height: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: DoorKind,
    #[serde(default, skip_serializing_if = "is_default")]
    pub material: DoorMaterial,
    /// Whether it is a way in from the street. If no door is, the first in an outer wall of the ground floor is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub main: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LayoutWindow {
    /// Its middle, on or near an outer wall.
    pub at: Position,
    /// By default what is usual for its kind.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0.1, max = 6), extend("unit" = "m"))]
    pub width: Option<f64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: WindowKind,
    /// From the floor to the bottom of the opening. By default what is usual for its kind.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 10), extend("unit" = "m"))]
    pub sill: Option<f64>,
    /// By default what is usual for its kind.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0.05, max = 10), extend("unit" = "m"))]
    pub height: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LayoutStair {
    #[serde(default, skip_serializing_if = "is_default")]
    pub kind: StairKind,
    /// The four corners of a rectangle. The first two are those of the side where it starts.
    #[schemars(length(max = 4))]
    pub polygon: Vec<Position>,
    /// Whether a turning stair turns to the right as it climbs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub clockwise: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LayoutPiece {
    #[schemars(length(max = 100))]
    pub kind: String,
    /// Its middle.
    pub at: Position,
    /// Anticlockwise. At 0 its back runs along the x axis, and its front faces +y.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = -3600, max = 3600), extend("unit" = "°"))]
    pub rotation: f64,
    /// Width, depth and height in metres. By default its kind's.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(inner(range(min = 0.01, max = 100)))]
    pub size: Option<[f64; 3]>,
    /// From the floor to its underside. A raised piece is in nobody's way. By default its kind's.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 10), extend("unit" = "m"))]
    pub base: Option<f64>,
}

/// A stack, by its lowest hearth.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LayoutChimney {
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(max = 59))]
    pub floor: u32,
    /// The middle of the back of the hearth, on a wall of a heated room.
    pub at: Position,
    /// Of the hearth. By default the widest that the room has a place for.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0.5, max = 6), extend("unit" = "m"))]
    pub width: Option<f64>,
}

/// A chimney on the roof.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LayoutStack {
    /// The middle of its back. It is left out unless that lies inside the walls of the top storey.
    pub at: Position,
    /// Anticlockwise. At 0 its back runs along the x axis, and its front faces +y.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = -3600, max = 3600), extend("unit" = "°"))]
    pub rotation: f64,
}
