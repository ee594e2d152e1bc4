//! Plans a building in three steps: its shell, its rooms and openings, its furniture.
//! A caller pays only for the steps it needs, and a later step never changes an earlier one.

mod input;
mod result;
pub mod shell;

pub use input::{BuildingInput, Detail, KindChoice, Shape, Style};
pub use result::*;
