//! Walks a body 0.6 m wide through a plan: to accept it, to check each piece of furniture, and to give a route.
//!
//! Rooms are judged one by one on a grid of bits (`Space`), and the building as a graph of them.

mod barriers;
mod grid;
mod network;
mod path;
mod space;
mod tour;

pub(super) use grid::Patch;
pub(super) use network::{doors, flights, opens_onto_a_shaft, space_of};
pub(super) use space::Space;

use super::{Floor, Waypoint};

/// Whether the body passes every door and flight, and reaches all of every room from the main doors,
/// indoors or across a courtyard.
pub fn passable(floors: &[Floor]) -> bool {
    network::joined(floors).is_some()
}

/// A clear route from outside the main door through every room; none unless the plan is [`passable`].
pub fn walkthrough(floors: &[Floor]) -> Option<Vec<Waypoint>> {
    tour::route(floors)
}

#[cfg(test)]
pub(super) mod samples;
#[cfg(test)]
mod tests;
