//! A planned building, as callers get it.

use serde::Serialize;
use tsify::Tsify;

use super::Shape;
use crate::{
    Warning,
    geometry::{Point, Point3, Polygon, Ring},
};

/// Unique in its building: rooms are numbered from 1, ground floor first.
#[tsify::declare]
pub type RoomId = u32;
/// A rectangle, anticlockwise. Each use says which side comes first.
#[tsify::declare]
pub type Quad = [Point; 4];

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BuildingPlan {
    pub kind: String,
    pub shape: Shape,
    pub style: String,
    /// Ground floor first.
    pub floors: Vec<Floor>,
    pub roof: PlanRoof,
    pub chimneys: Vec<Chimney>,
    /// A route from the main door through every room, for a body 0.6 m wide.
    pub walkthrough: Vec<Waypoint>,
    /// How many layouts of the rooms were tried, plus one for each arrangement of furniture that was rejected.
    pub attempts: u32,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Floor {
    pub elevation: f64,
    /// Up to the top of the walls, where the next floor is.
    pub height: f64,
    /// The outer face of the walls, terraces included.
    pub outline: Ring,
    pub holes: Vec<Ring>,
    pub rooms: Vec<Room>,
    pub doors: Vec<Door>,
    pub windows: Vec<Window>,
    /// The flights that go up from here.
    pub stairs: Vec<Stair>,
    pub furniture: Vec<Furniture>,
}

impl Floor {
    pub fn region(&self) -> Polygon {
        Polygon::new(self.outline.clone(), self.holes.clone())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Room {
    pub id: RoomId,
    pub purpose: String,
    /// A label for drawings, such as "Great hall".
    pub name: String,
    /// The clear floor between the faces of the walls.
    pub polygon: Ring,
    pub flooring: Flooring,
    /// The name of the set of furniture that it gets.
    pub furnishing: String,
    /// Whether it should have a fireplace, or a flue for its oven or forge.
    pub heated: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, serde::Deserialize, schemars::JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Flooring {
    #[default]
    Planks,
    Flagstones,
    Tiles,
    Earth,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Door {
    /// Null is outside.
    #[tsify(type = "RoomId | null")]
    pub from: Option<RoomId>,
    pub to: RoomId,
    /// The opening through the wall. Its first side lies on the face towards `from`; the leaf swings into `to`,
    /// hinged at the last corner.
    pub polygon: Quad,
    pub height: f64,
    pub kind: DoorKind,
    pub material: DoorMaterial,
    /// Whether it is a way in from the street.
    pub main: bool,
}

impl Door {
    #[doc(hidden)]
    pub fn serves(&self, room: RoomId) -> bool {
        self.to == room || self.from == Some(room)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, serde::Deserialize, schemars::JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum DoorKind {
    #[default]
    Single,
    Double,
    /// An opening without a leaf.
    Arch,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, serde::Deserialize, schemars::JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum DoorMaterial {
    #[default]
    Wood,
    Metal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Window {
    pub room: RoomId,
    pub kind: WindowKind,
    /// The opening through the wall. Its first side lies on the outer face.
    pub polygon: Quad,
    /// From the floor to the bottom of the opening.
    pub sill: f64,
    pub height: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, serde::Deserialize, schemars::JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum WindowKind {
    #[default]
    Casement,
    Small,
    Shopfront,
    Lancet,
    Bay,
    ArrowSlit,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Stair {
    pub from: RoomId,
    pub to: RoomId,
    /// The flight, which is also the well in the floor above. Its first side is the bottom step.
    pub polygon: Quad,
    /// Where a person stands before the bottom step.
    pub foot: Point,
    /// Where a person stands past the top step, on the floor above.
    pub head: Point,
    pub steps: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Furniture {
    pub kind: &'static str,
    pub room: RoomId,
    /// Its first side is its back.
    pub polygon: Quad,
    /// From the floor to its underside: above 0 for things on walls and tables.
    pub base: f64,
    pub height: f64,
    /// False for what a person can pass: rugs, and things on walls or tables.
    pub solid: bool,
}

/// A stack that rises from its lowest hearth, through each floor above it and the roof.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Chimney {
    /// Its first side is its back.
    pub polygon: Quad,
    /// The index of the floor of its lowest hearth.
    pub floor: u32,
    /// The elevation of its top.
    pub top: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct PlanRoof {
    /// Planar, and anticlockwise seen from outside.
    pub faces: Vec<Vec<Point3>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Waypoint {
    /// Where the feet are.
    pub at: Point3,
    /// Null is outside.
    #[tsify(type = "RoomId | null")]
    pub room: Option<RoomId>,
}
