//! Plans a building in three steps: its shell, its rooms and openings, its furniture.
//! A caller pays only for the steps it needs, and a later step never changes an earlier one.

pub mod furniture;
mod hearths;
mod input;
pub mod kinds;
mod result;
pub mod roofing;
mod rooms;
pub mod shell;
mod stairwell;
mod steps;
pub mod walk;

pub use input::{BuildingInput, Detail, Shape, Style};
pub use kinds::KindChoice;
pub use result::*;
pub use steps::{plan_building, plan_furnished, plan_rooms};

#[cfg(test)]
mod tests;
