//! Plans a building in three steps: its shell, its rooms and openings, its furniture.
//! A caller pays only for the steps it needs, and a later step never changes an earlier one.

pub mod furniture;
pub mod hearths;
mod input;
pub mod kinds;
mod result;
pub mod roofing;
pub mod shell;
pub mod stairwell;
pub mod walk;

pub use input::{BuildingInput, Detail, Shape, Style};
pub use kinds::KindChoice;
pub use result::*;

/// Refuses every building until rooms are planned.
pub fn plan_building(_: &BuildingInput) -> crate::Result<BuildingPlan> {
    Err(crate::Error::invalid("", "rooms cannot be planned yet"))
}
