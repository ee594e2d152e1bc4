//! Plans a building in three steps: its shell, its rooms and openings, its furniture.
//! A caller pays only for the steps it needs, and a later step never changes an earlier one.

pub(crate) mod entries;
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
pub mod styles;
pub mod walk;

pub use input::{BuildingInput, Detail, Shape};
pub use kinds::KindChoice;
pub use result::*;
pub(crate) use rooms::PARTITION;
pub use steps::{furnish, plan_building, plan_rooms};
pub use styles::StyleChoice;

#[cfg(test)]
mod tests;
