//! Every level of a building while it is planned, in one list from the lowest up.

use std::collections::BTreeMap;

use super::{Floor, Furniture, Quad, Room, RoomId, Stair};

/// Metres across the body that walks a plan, unless the caller asks for more.
pub const USUAL_CLEARANCE: f64 = 0.6;
/// From this clearance the body is taken for a game's character, which neither climbs ladders nor stoops.
pub const GAME_CLEARANCE: f64 = 0.8;

/// A room by the index of its level, and its index there.
pub type Address = (usize, usize);

#[derive(Clone, Debug)]
pub struct Stack {
    /// With the cellar and the attic.
    pub floors: Vec<Floor>,
    /// The index of the ground floor, and how many storeys start there.
    pub ground: usize,
    pub storeys: usize,
    pub clearance: f64,
    /// Whether steps may lead up to its doors.
    pub is_raised: bool,
    /// The strips of an attic that are too low for tall furniture.
    pub eaves: Vec<Quad>,
    /// For each level, a lower one that has the same rooms in the same order.
    pub same_as: Vec<Option<usize>>,
    /// For each level, whether it differs from the one below only in its elevation and its ids. Whatever is worked
    /// out for that one then holds for this one too, which is why a tower costs little more than a low building.
    pub as_below: Vec<bool>,
    /// The rooms whose furniture the caller has given, and those that they have re-rolled.
    pub pinned: BTreeMap<RoomId, Vec<Furniture>>,
    pub rerolls: BTreeMap<RoomId, u32>,
}

impl Stack {
    /// Without a cellar or an attic.
    pub fn new(floors: Vec<Floor>) -> Self {
        Self {
            ground: 0,
            storeys: floors.len(),
            clearance: USUAL_CLEARANCE,
            is_raised: false,
            eaves: Vec::new(),
            same_as: vec![None; floors.len()],
            as_below: vec![false; floors.len()],
            pinned: BTreeMap::new(),
            rerolls: BTreeMap::new(),
            floors,
        }
    }

    /// The index that the attic has, or would have.
    pub fn attic(&self) -> usize {
        self.ground + self.storeys
    }

    pub fn room(&self, (level, index): Address) -> &Room {
        &self.floors[level].rooms[index]
    }

    pub fn find(&self, id: RoomId) -> Option<Address> {
        let mut levels = self.floors.iter().enumerate();
        levels.find_map(|(level, floor)| Some((level, floor.rooms.iter().position(|room| room.id == id)?)))
    }

    /// The stairs that end in a room, and then those that start there.
    pub fn stairs_of(&self, level: usize, room: RoomId) -> impl Iterator<Item = &Stair> {
        let stairs = self.floors[level.saturating_sub(1)..=level].iter().flat_map(|floor| &floor.stairs);
        stairs.filter(move |stair| stair.from == room || stair.to == room)
    }

    /// Whether a level has its windows, and its stairs up and down, just where the one below has them.
    pub fn has_openings_of_below(&self, level: usize) -> bool {
        let stairs = |level: usize| self.floors[level].stairs.iter().map(|it| (it.kind, it.polygon, it.foot, it.head));
        let windows = |level: usize| self.floors[level].windows.iter().map(|it| (it.polygon, it.sill, it.height));
        level >= 2
            && stairs(level).eq(stairs(level - 1))
            && stairs(level).eq(stairs(level - 2))
            && windows(level).eq(windows(level - 1))
    }

    /// Metres from the floor of a room to its ceiling.
    pub fn height_of(&self, address: Address) -> f64 {
        let id = self.room(address).id;
        let above = self.floors.get(address.0 + 1).filter(|above| above.voids.iter().any(|void| void.room == id));
        self.floors[address.0].height + above.map_or(0.0, |above| above.height)
    }
}

/// The ids that the rooms or the doors of one floor have on another.
pub struct Renumbering(Vec<(u32, u32)>);

impl Renumbering {
    pub fn new(old: impl Iterator<Item = u32>, new: impl Iterator<Item = u32>) -> Self {
        let mut pairs: Vec<(u32, u32)> = old.zip(new).collect();
        pairs.sort_unstable();
        Self(pairs)
    }

    pub fn of_rooms(from: &Floor, to: &Floor) -> Self {
        Self::new(from.rooms.iter().map(|room| room.id), to.rooms.iter().map(|room| room.id))
    }

    pub fn of(&self, old: u32) -> u32 {
        self.0[self.0.partition_point(|pair| pair.0 < old)].1
    }
}
