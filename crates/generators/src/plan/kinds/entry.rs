//! The form of an entry in the table of kinds.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use tsify::Tsify;

use super::{Core, FloorUse};
use crate::{
    options::{Range, is_default},
    plan::{
        DoorKind, DoorMaterial, Flooring, Shape, StyleChoice, WindowKind,
        dress::{FacadeRule, Fenestration},
    },
    roof::{Ridge, RoofForm},
};

/// What a building is for: its rooms, and the habits of its shell.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Kind {
    #[default = "custom"]
    #[schemars(length(max = 100))]
    pub name: String,
    /// Patterns for the names of its buildings, such as `"{surname}'s Potions"`. Braces name a list of the theme.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 500))]
    pub names: Vec<String>,
    #[default(Range::new(1.0, 2.0))]
    #[schemars(extend("minimum" = 1, "maximum" = 60))]
    pub storeys: Range,
    /// From floor to floor.
    #[default = 3.0]
    #[schemars(range(min = 2.4, max = 6), extend("unit" = "m"))]
    pub storey_height: f64,
    /// Of the outer walls.
    #[default = 0.35]
    #[schemars(range(min = 0.2, max = 0.6), extend("unit" = "m"))]
    pub wall_thickness: f64,
    /// The footprints that it is chosen for when no kind is given.
    #[default(Range::new(40.0, 400.0))]
    #[schemars(extend("minimum" = 0, "maximum" = 100_000, "unit" = "m²"))]
    pub footprint_area: Range,
    /// Across a wing of a named shape.
    #[default(Range::new(6.5, 8.5))]
    #[schemars(extend("minimum" = 4.5, "maximum" = 30, "unit" = "m"))]
    pub wing_width: Range,
    /// The weight of each shape, when it stands free.
    #[default(BTreeMap::from([(Shape::Block, 2.0), (Shape::L, 1.0)]))]
    #[tsify(type = "Partial<Record<Shape, number>>")]
    pub shapes: BTreeMap<Shape, f64>,
    /// One is picked; a repeated one is likelier.
    #[default(vec!["plaster".into(), "timber".into()])]
    #[schemars(length(max = 32))]
    pub styles: Vec<StyleChoice>,
    /// One is picked; a repeated one is likelier.
    #[default(vec![RoofForm::Gable, RoofForm::Hip])]
    #[schemars(length(max = 32))]
    pub roofs: Vec<RoofForm>,
    /// Of a sloping roof.
    #[default(Range::new(40.0, 50.0))]
    #[schemars(extend("minimum" = 15, "maximum" = 65, "unit" = "°"))]
    pub pitch: Range,
    /// The way that one ridge runs over the whole building. With null, each wing has its own.
    #[tsify(type = "Ridge | null")]
    pub ridge: Option<Ridge>,
    /// The storeys of a wider base, on which the rest stands as a tower. 0 is none.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 59))]
    pub podium: Option<u32>,
    /// How far the tower stands in from the edge of its podium. By default 3.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 0.5, max = 100), extend("unit" = "m"))]
    pub podium_inset: Option<f64>,
    /// How far the top storey stands back from the street, behind a terrace. 0 is not at all.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 30), extend("unit" = "m"))]
    pub set_back: Option<f64>,
    /// How many storeys at the top stand back. By default 1.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 1, max = 59))]
    pub set_back_storeys: Option<u32>,
    /// Whether they stand back from every wall but party walls, and not only from the street.
    #[serde(skip_serializing_if = "is_default")]
    pub set_back_all_round: Option<bool>,
    /// The depth of a covered walk along the street, behind posts. It is at least 2, and 0 is none.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 12), extend("unit" = "m"))]
    pub arcade: Option<f64>,
    /// The width of a way through the ground floor, from front to rear. It is at least 1.5, and 0 is none.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 12), extend("unit" = "m"))]
    pub passage: Option<f64>,
    /// Whether the ground floor is open, on posts. One storey is only a roof; more have a hall for their stair.
    #[serde(skip_serializing_if = "is_default")]
    pub open: Option<bool>,
    /// For rooms that name none.
    pub window: WindowKind,
    /// The sizes of its windows. One is picked, and what it gives takes the place of its fittings' and its style's.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 32))]
    pub windows: Vec<Fenestration>,
    /// Arrow slits face outward, and a flat roof has battlements.
    pub fortified: bool,
    /// What its floor counts as in the figures. The rooms of a dwelling count as homes.
    #[serde(rename = "use")]
    pub usage: FloorUse,
    /// Someone sleeps here, however few rooms fit.
    pub home: bool,
    /// One household has all of its rooms, so a floor that is past `areaPerStair` is parted into several houses.
    pub household: bool,
    /// How many houses it has side by side, each the mirror image of the last. Several need a rectangle.
    #[default(Range::exactly(1.0))]
    #[schemars(extend("minimum" = 1, "maximum" = 20))]
    pub households: Range,
    /// The front of each of several, as nearly as its footprint allows.
    #[default = 6.0]
    #[schemars(range(min = 4.7, max = 20), extend("unit" = "m"))]
    pub household_width: f64,
    /// The chance of the low wing that a room with the place `wing` asks for, where the land has room for it.
    #[default = 1.0]
    #[schemars(range(min = 0, max = 1))]
    pub side_wing_chance: f64,
    /// The name of a kind, whose flats fill the upper floors that its own rooms do not need.
    #[schemars(length(max = 100))]
    #[tsify(type = "string | null")]
    pub lodgings: Option<String>,
    /// The chance of a cellar.
    #[schemars(range(min = 0, max = 1))]
    pub cellar_chance: f64,
    /// The chance of rooms in a roof that suits them, or of a walk on a flat one.
    #[schemars(range(min = 0, max = 1))]
    pub attic_chance: f64,
    /// The chance of a carriage arch from the street to the yard, on a front that is wide enough.
    #[schemars(range(min = 0, max = 1))]
    pub arch_chance: f64,
    /// Whether each floor is one room, in which the stair stands.
    #[serde(skip_serializing_if = "is_default")]
    pub undivided: bool,
    /// Whether ramps for cars join the largest rooms of its floors.
    #[serde(skip_serializing_if = "is_default")]
    pub ramps: bool,
    /// Its stair winds up a tower, if it has one.
    pub stair_tower: bool,
    /// The chance of a bay window on the front.
    #[schemars(range(min = 0, max = 1))]
    pub bay_chance: f64,
    /// The chance that a street corner is cut diagonally.
    #[schemars(range(min = 0, max = 1))]
    pub diagonal_chance: f64,
    /// The chance that a wing is one storey high, with a terrace on top.
    #[schemars(range(min = 0, max = 1))]
    pub terrace_chance: f64,
    /// The chance that the top storey leaves a part of the one below as a terrace, along the front or at one end.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 1))]
    pub roof_terrace_chance: f64,
    /// The chance of a stair that climbs the front to a terrace over the ground floor, where that has room for both.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 1))]
    pub outside_stair_chance: f64,
    /// Built-in kinds of furniture for a courtyard, which is then paved: one for its middle, and then for its corners.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 8))]
    pub patio: Vec<String>,
    /// The chance of octagonal towers on its corners.
    #[schemars(range(min = 0, max = 1))]
    pub tower_chance: f64,
    /// How many towers, when it has any.
    #[default(Range::exactly(1.0))]
    #[schemars(extend("minimum" = 1, "maximum" = 4))]
    pub towers: Range,
    pub tower_top: TowerTop,
    /// What it has in every style. Each is left out where it does not fit.
    #[schemars(length(max = 32))]
    #[tsify(type = "Fitting[]")]
    pub fittings: Vec<String>,
    /// What hangs from a bracket by the main door.
    #[tsify(type = "Sign | null")]
    pub sign: Option<String>,
    /// For its outside. They are tried before those of its fittings and its style.
    #[schemars(length(max = 100))]
    pub rules: Vec<FacadeRule>,
    /// Kinds of furniture that stand in the street by the main door.
    #[schemars(length(max = 8))]
    pub wares: Vec<String>,
    /// A larger floor gets another stair, and another entrance where it reaches the street.
    #[default = 280.0]
    #[schemars(range(min = 100, max = 5000), extend("unit" = "m²"))]
    pub area_per_stair: f64,
    /// Stairs and lifts through every floor, with corridors. The `count` of a room is then that on each of its floors.
    #[tsify(type = "Core | null")]
    pub core: Option<Core>,
    /// Divides each floor into flats, each with the whole list of rooms. The number sizes a building that stands free.
    #[schemars(extend("minimum" = 1, "maximum" = 12))]
    #[tsify(type = "Range | null")]
    pub flats_per_floor: Option<Range>,
    /// Recipes that its rooms get in place of those named, such as `{"corridor": "modernCorridor"}`. This reaches the
    /// corridors, stores and terraces that any building may need.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(extend("maxProperties" = 100))]
    #[tsify(type = "Record<string, string>")]
    pub furnishings: BTreeMap<String, String>,
    #[schemars(extend("maxProperties" = 40))]
    #[tsify(type = "Record<string, RoomRule>")]
    pub rooms: BTreeMap<String, RoomRule>,
}
crate::declare_options!(Kind);

impl Kind {
    /// Whether most of its floor is ordinary rooms that want a window, as a hall's or a warehouse's is not.
    #[doc(hidden)]
    pub fn wants_daylight(&self) -> bool {
        let area = |is_lit: bool| -> f64 {
            let rooms = self.rooms.values().filter(|room| (room.daylight.is_wanted() && !room.tall) == is_lit);
            rooms.map(|room| room.area.middle() * room.count.middle()).sum()
        };
        area(true) > 1.5 * area(false)
    }
}

/// One line of a kind's list of rooms. A rule that is required holds, or the plan has a warning that names it.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct RoomRule {
    /// By default the room's key in the list.
    #[schemars(length(max = 100))]
    pub purpose: String,
    /// A label for drawings; by default made from the key.
    #[schemars(length(max = 100))]
    pub name: String,
    pub floor: RoomFloor,
    /// What its floor counts as in the figures. By default homes in a dwelling, and the kind's use elsewhere.
    #[serde(rename = "use", skip_serializing_if = "is_default")]
    pub usage: Option<FloorUse>,
    #[default(Range::new(10.0, 16.0))]
    #[schemars(extend("minimum" = 2, "maximum" = 1000, "unit" = "m²"))]
    pub area: Range,
    /// The most that its length should be, over its width.
    #[default = 1.9]
    #[schemars(range(min = 1, max = 10))]
    pub proportion: f64,
    /// How many the building, the household or the flat has. Required.
    #[default(Range::exactly(1.0))]
    #[schemars(extend("minimum" = 0, "maximum" = 60))]
    pub count: Range,
    /// Whether more of it fill spare floor. A count of one number above 1 is kept to all the same.
    pub repeats: bool,
    /// Where not all rooms fit, the highest stay.
    #[schemars(range(min = -100, max = 100))]
    pub priority: f64,
    /// The keys of rooms, best first. It must open onto one of them, if its floor has any.
    #[schemars(length(max = 8))]
    pub adjoins: Vec<String>,
    /// The keys of rooms that it would rather open onto.
    #[schemars(length(max = 8))]
    pub near: Vec<String>,
    pub place: Place,
    pub daylight: Daylight,
    pub privacy: Privacy,
    /// Whether it is a lofty room: it grows far past its area, and rises through the floor above where that can be
    /// spared. It makes a building of one storey 1.6 times as high.
    pub tall: bool,
    /// Whether it has a fireplace, an oven or a forge.
    pub heated: bool,
    /// Whether it has a back door, where it reaches the open.
    pub yard_door: bool,
    /// In a building with a `core`: whether it has a door of its own from the street, as a shop has.
    #[serde(skip_serializing_if = "is_default")]
    pub street_door: bool,
    /// The width of an overhead door to the street, as far as its wall allows. 0 is none.
    #[schemars(range(min = 0, max = 6), extend("unit" = "m"))]
    pub vehicle_door: f64,
    pub flooring: Flooring,
    /// The name of a set of furniture; by default the purpose.
    #[schemars(length(max = 100))]
    pub furnishing: String,
    /// The door by which it is entered.
    pub door: DoorKind,
    #[default = 0.85]
    #[schemars(range(min = 0.8, max = 4), extend("unit" = "m"))]
    pub door_width: f64,
    /// Whether its door passes for wall.
    pub secret: bool,
    /// Of its doors.
    pub material: DoorMaterial,
    /// By default the kind's.
    #[tsify(type = "WindowKind | null")]
    pub window: Option<WindowKind>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum TowerTop {
    #[default]
    Battlements,
    Spire,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum RoomFloor {
    #[default]
    Ground,
    Upper,
    /// Upstairs where there is one.
    Any,
    /// Only in a building that has one, and so the same for `attic`.
    Cellar,
    Attic,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Place {
    #[default]
    Any,
    /// The main door opens into it. Without such a room, a passage leads to the stairs.
    Entrance,
    /// Straight ahead of the main door, past the entrance room.
    Axis,
    Street,
    Rear,
    /// It is the whole of a wing of one storey, at one end of the front.
    Wing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Daylight {
    Required,
    #[default]
    Preferred,
    /// It does without, but gets a window on an outer wall.
    None,
    Never,
}

impl Daylight {
    pub(crate) fn is_wanted(self) -> bool {
        matches!(self, Self::Required | Self::Preferred)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Privacy {
    /// Near the entrance.
    Public,
    /// Other rooms may be reached through it.
    #[default]
    Shared,
    /// Nobody walks through it, but to a room that `adjoins` it, a spare store, a tower or a terrace.
    Private,
}
