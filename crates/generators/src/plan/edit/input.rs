//! The hand edits that a plan can take.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    geometry::Position,
    plan::{DoorKind, RoomId, WindowKind},
};

/// One change to a plan. Points are in the plan's coordinates, and floors count from 0, with the cellar at -1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PlanEdit {
    pub action: EditAction,
    /// The floor that `at` is on. By default the ground floor.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub floor: Option<i32>,
    /// The wall or the window to change, or where to add something or split a room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<Position>,
    /// Where to move something. For `splitRoom`, a second point of the new wall.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<Position>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<RoomId>,
    /// The room that `joinRooms` takes into `room`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub with: Option<RoomId>,
    /// A door's id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub door: Option<u32>,
    /// An index into the `furniture` of the floor.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub piece: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = 100))]
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = 100))]
    pub purpose: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub door_kind: Option<DoorKind>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub window_kind: Option<WindowKind>,
    /// The kind of piece to add.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(length(max = 100))]
    pub furniture: Option<String>,
    /// Of a door or a window.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0.1, max = 6), extend("unit" = "m"))]
    pub width: Option<f64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub secret: Option<bool>,
    /// Makes a door open into its other room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub flip: Option<bool>,
    /// How far to turn a piece, anticlockwise.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = -3600, max = 3600), extend("unit" = "°"))]
    pub turn: Option<f64>,
}
crate::declare_options!(PlanEdit);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum EditAction {
    /// Moves the partition at `at` sideways, until its line passes through `to`.
    MoveWall,
    /// Builds a partition through `at`, towards `to` or else square to the nearest wall.
    SplitRoom,
    /// Takes out the partition between `room` and `with`.
    JoinRooms,
    /// Gives `room` a `name`, a `purpose`, or both.
    ChangeRoom,
    /// Puts a door in the wall at `at`.
    AddDoor,
    /// Gives `door` any of `to`, `doorKind`, `width`, `secret` and `flip`.
    ChangeDoor,
    RemoveDoor,
    /// Puts a window in the outer wall at `at`.
    AddWindow,
    /// Gives the window at `at` any of `to`, `windowKind` and `width`.
    ChangeWindow,
    RemoveWindow,
    /// Stands a piece of the kind `furniture` at `at`, with its back to the nearest wall.
    AddFurniture,
    /// Moves the middle of `piece` to `to`, turns it by `turn`, or both. What stands on it goes along.
    MoveFurniture,
    RemoveFurniture,
    /// Furnishes `room` anew, which also unpins its furniture.
    RerollFurniture,
}
