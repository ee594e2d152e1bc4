//! Walks a body through a plan: to accept it, to check each piece of furniture, and to give a route.
//!
//! Rooms are judged one by one on a grid of bits (`Space`), and the building as a graph of them.

mod barriers;
mod grid;
mod network;
mod path;
mod space;
mod tour;

pub(super) use grid::Patch;
pub(super) use network::{doors, is_walkable, space_of};
pub(super) use space::{Entry, Space};
pub(super) use tour::walkthrough;

use super::{RoomId, stack::Stack};

/// The space of each room, by level and in the order of its rooms.
pub type Spaces = Vec<Vec<Space>>;

/// Why a plan cannot be walked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blockage {
    /// A body cannot get between the doors and stairs of this room, or to all of its floor.
    Within(RoomId),
    Unreached(RoomId),
    /// There is nowhere to stand outside the door with this id, or it is a main door that the street does not reach.
    Outside(u32),
}

/// Checks that the body passes every door and stair, and reaches all of every room from the main doors, indoors or
/// across a courtyard.
pub fn spaces(stack: &Stack) -> Result<Spaces, Blockage> {
    network::joined(stack)?;
    let mut spaces = Spaces::with_capacity(stack.floors.len());
    for (level, floor) in stack.floors.iter().enumerate() {
        let own = floor.rooms.iter().map(|room| space_of(stack, level, room).ok_or(Blockage::Within(room.id)));
        spaces.push(if stack.as_below[level] { spaces[level - 1].clone() } else { own.collect::<Result<_, _>>()? });
    }
    Ok(spaces)
}

#[cfg(test)]
pub(super) mod samples;
#[cfg(test)]
mod tests;
