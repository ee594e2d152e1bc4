//! A planned building, as callers get it.

use serde::Serialize;
use tsify::Tsify;

use super::furniture::OwnRecipe;
use super::{PlanLayout, Shape};
use crate::{
    Warning,
    geometry::{Point, Point3, Polygon, Ring, Segment, TOUCH, ring},
};

/// Unique in its building. Generated rooms are numbered from 1, ground floor first.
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cellar: Option<Floor>,
    /// The rooms in a pitched roof, or the walk on a flat one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attic: Option<Floor>,
    pub roof: PlanRoof,
    pub chimneys: Vec<Chimney>,
    /// A route from the main door through every room, for a body as wide as the `clearance`.
    pub walkthrough: Vec<Waypoint>,
    /// How many layouts of the rooms were tried, plus one for each arrangement of furniture that was rejected.
    pub attempts: u32,
    /// Give it back as the option `layout` to get the same rooms, or change it first.
    pub layout: PlanLayout,
    pub warnings: Vec<Warning>,
}

/// One floor of a plan, among the others.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    /// The ground floor is 0, the cellar -1, and the attic the number of storeys.
    pub number: i32,
    pub floor: &'a Floor,
    pub below: Option<&'a Floor>,
    pub above: Option<&'a Floor>,
}

impl BuildingPlan {
    /// Every floor, from the cellar to the attic.
    pub fn levels(&self) -> impl Iterator<Item = Level<'_>> + Clone {
        (-1..=self.floors.len() as i32).filter_map(|number| self.level(number))
    }

    pub fn level(&self, number: i32) -> Option<Level<'_>> {
        let at = |number: i32| match usize::try_from(number) {
            Ok(index) if index == self.floors.len() => self.attic.as_ref(),
            Ok(index) => self.floors.get(index),
            Err(_) => self.cellar.as_ref().filter(|_| number == -1),
        };
        Some(Level { number, floor: at(number)?, below: at(number - 1), above: at(number + 1) })
    }

    /// Moves every point of its floors, its chimneys and its walkthrough. The roof and the layout stay as they are.
    #[doc(hidden)]
    pub fn move_points(&mut self, moved: impl Fn(Point) -> Point) {
        let place = |point: &mut Point| *point = moved(*point);
        let place_raised = |point: &mut Point3| *point = moved(point.truncate()).extend(point.z);
        for floor in self.cellar.iter_mut().chain(&mut self.floors).chain(&mut self.attic) {
            floor.outline.iter_mut().chain(floor.holes.iter_mut().flatten()).for_each(place);
            for part in &mut floor.detached {
                part.outline.iter_mut().chain(part.holes.iter_mut().flatten()).for_each(place);
            }
            floor.posts.iter_mut().flatten().for_each(place);
            if let Some(stair) = &mut floor.outside_stair {
                stair.polygon.iter_mut().chain(&mut stair.gate).chain([&mut stair.foot]).for_each(place);
            }
            floor.rooms.iter_mut().flat_map(|room| &mut room.polygon).for_each(place);
            floor.doors.iter_mut().flat_map(|door| &mut door.polygon).for_each(place);
            floor.windows.iter_mut().flat_map(|window| &mut window.polygon).for_each(place);
            floor.furniture.iter_mut().flat_map(|piece| &mut piece.polygon).for_each(place);
            for void in &mut floor.voids {
                let windows = void.windows.iter_mut().flat_map(|window| &mut window.polygon);
                void.polygon.iter_mut().chain(windows).for_each(place);
            }
            floor.lifts.iter_mut().flat_map(|lift| &mut lift.polygon).for_each(place);
            floor.balconies.iter_mut().flat_map(|balcony| &mut balcony.polygon).for_each(place);
            for stair in &mut floor.stairs {
                stair.polygon.iter_mut().chain([&mut stair.foot, &mut stair.head]).for_each(place);
                stair.path.iter_mut().for_each(place_raised);
            }
        }
        self.chimneys.iter_mut().flat_map(|chimney| &mut chimney.polygon).for_each(place);
        self.walkthrough.iter_mut().map(|waypoint| &mut waypoint.at).for_each(place_raised);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Floor {
    pub elevation: f64,
    /// Up to the top of the walls, where the next floor is. An attic's is up to the ridge.
    pub height: f64,
    /// The outer face of the walls, terraces and balconies included.
    pub outline: Ring,
    pub holes: Vec<Ring>,
    /// Its parts that stand apart from the outline, as one beyond a passage does.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    pub detached: Vec<Detached>,
    /// What carries a storey or a roof that has no wall under it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    pub posts: Vec<Quad>,
    /// One that arrives on a terrace of this floor.
    #[serde(rename = "outsideStair", skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub outside_stair: Option<OutsideStair>,
    pub rooms: Vec<Room>,
    /// Where a tall room of the floor below rises through this one.
    pub voids: Vec<Void>,
    pub doors: Vec<Door>,
    pub windows: Vec<Window>,
    /// The stairs that go up from here.
    pub stairs: Vec<Stair>,
    /// The lifts that stop here.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    pub lifts: Vec<Lift>,
    /// Its outline goes round them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    pub balconies: Vec<Balcony>,
    pub furniture: Vec<Furniture>,
}

impl Floor {
    pub fn region(&self) -> Polygon {
        Polygon::new(self.outline.clone(), self.holes.clone())
    }

    /// Its region, and its detached parts.
    pub fn regions(&self) -> Vec<Polygon> {
        let detached = self.detached.iter().map(|part| Polygon::new(part.outline.clone(), part.holes.clone()));
        [self.region()].into_iter().chain(detached).collect()
    }

    /// The outer ring of each of those, and of each post.
    #[doc(hidden)]
    pub fn outlines(&self) -> impl Iterator<Item = &[Point]> {
        let detached = self.detached.iter().map(|part| &part.outline[..]);
        [&self.outline[..]].into_iter().chain(detached).chain(self.posts.iter().map(|post| &post[..]))
    }

    /// The faces of its outer walls, with the building on their left.
    pub(super) fn outer_walls(&self) -> Vec<Segment> {
        self.regions().iter().flat_map(Polygon::edges).collect()
    }
}

/// A straight flight along the outside of a wall, from the level of the ground floor.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct OutsideStair {
    /// With its landing.
    pub polygon: Quad,
    /// The gap in the parapet between the landing and the terrace. Its first side lies on the outer face.
    pub gate: Quad,
    /// Where a person stands before the bottom step.
    pub foot: Point,
    pub steps: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Detached {
    /// The outer face of its walls.
    pub outline: Ring,
    pub holes: Vec<Ring>,
}

impl Detached {
    pub(super) fn of(shape: &Polygon) -> Self {
        Self { outline: ring::without_straight_points(&shape.outer, TOUCH), holes: shape.holes_anticlockwise() }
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
    /// The rooms of one home have the same number, from 1. Null is a common stair, or a building that is no home.
    #[tsify(type = "number | null")]
    pub dwelling: Option<u32>,
    /// Whether it is open to the sky, as a terrace is.
    pub outdoors: bool,
    #[serde(skip)]
    #[doc(hidden)]
    pub own_recipe: OwnRecipe,
}

/// The upper part of a tall room. It has no floor, and no door leads into it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Void {
    /// The room on the floor below.
    pub room: RoomId,
    pub polygon: Ring,
    /// Their sills are measured from the floor that the void is in.
    pub windows: Vec<Window>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    serde::Deserialize,
    schemars::JsonSchema,
    Tsify,
)]
#[serde(rename_all = "camelCase")]
pub enum Flooring {
    #[default]
    Planks,
    Flagstones,
    Tiles,
    Earth,
    Carpet,
    Parquet,
    PaleTiles,
    Concrete,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Door {
    /// Unique among the doors of its building.
    pub id: u32,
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
    /// Whether it passes for wall when it is shut.
    pub secret: bool,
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
    /// A door for vehicles, whose leaf slides up.
    Overhead,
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
    /// In the slope of a roof. The glass is near the inner side of its opening.
    Dormer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Stair {
    pub kind: StairKind,
    pub from: RoomId,
    pub to: RoomId,
    /// All that it stands on, which is also its well in the floor above. Its first side has the bottom step, and a
    /// turning stair arrives beside that.
    pub polygon: Quad,
    /// Where a person stands before the bottom step.
    pub foot: Point,
    /// Where a person stands past the top step, on the floor above.
    pub head: Point,
    pub steps: u32,
    /// The line that a person climbs, from the edge of the bottom step to that of the floor above.
    pub path: Vec<Point3>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, serde::Deserialize, schemars::JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StairKind {
    #[default]
    Straight,
    /// Two flights side by side, with a half landing between them.
    Dogleg,
    /// One whole turn round a newel.
    Spiral,
    Ladder,
    /// A straight slope for cars, which has no steps.
    Ramp,
}

/// One stop of a lift.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Lift {
    /// The same on every floor that it stops at, from 1.
    pub id: u32,
    /// The room that is its car while it is here.
    pub room: RoomId,
    /// The id of its sliding door.
    pub door: u32,
    /// The inside of its shaft. Its first side has the door.
    pub polygon: Quad,
}

/// A slab that stands out from a wall, with a railing on its other three sides.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Balcony {
    /// The room that is its floor.
    pub room: RoomId,
    /// Its first side lies on the wall.
    pub polygon: Quad,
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

/// A stack that rises through the roof: from a hearth under it, or from the top storey, where flues are led to it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Chimney {
    /// Its first side is its back.
    pub polygon: Quad,
    /// The index of the floor of the lowest hearth under it, or else of the top storey. It is the attic's number for
    /// one that only starts over the attic, where it would be in the way.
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
