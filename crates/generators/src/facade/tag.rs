//! Which part of a building or of the ground a thing belongs to.

use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Part {
    /// Streets and pavements.
    Ground,
    Lot,
    Yard,
    Wall,
    Door,
    Window,
    Floor,
    Stair,
    Furniture,
    Roof,
    Scaffold,
    /// The surface of a river, a lake or the sea.
    Water,
}

/// The part of an owner that differs within one building.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tag {
    pub floor: Option<i32>,
    pub part: Part,
    pub leaf: Option<Leaf>,
}

/// One leaf of a door, where those are kept apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Leaf {
    pub door: u32,
    /// That of a double door which is not hinged at the last corner.
    pub is_second: bool,
}

impl Part {
    /// A floor goes by the number of its level in the plan, or by the index of its storey in the shell.
    pub(crate) fn on(self, floor: impl TryInto<i32>) -> Tag {
        Tag { floor: floor.try_into().ok(), part: self, leaf: None }
    }

    pub(crate) fn outdoors(self) -> Tag {
        Tag { floor: None, part: self, leaf: None }
    }
}
