//! Splits a city block into lots, and chooses a building for each.

mod input;

pub use input::BlockInput;
