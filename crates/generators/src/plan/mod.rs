//! Plans a building in three steps: its shell, its rooms and openings, its furniture.
//! A caller pays only for the steps it needs, and a later step never changes an earlier one.

mod built_in;
mod canopy;
pub mod dress;
mod edit;
pub(crate) mod entries;
pub mod fittings;
pub(crate) mod furniture;
mod hearths;
mod input;
pub mod kinds;
mod layout;
mod library;
mod openings;
mod ramps;
mod result;
#[doc(hidden)]
pub mod roofing;
mod rooms;
#[doc(hidden)]
pub mod shell;
mod stack;
mod stairs;
mod stairwell;
mod steps;
pub mod styles;
pub(crate) mod walk;

pub use crate::{
    detail::Detail,
    roof::{Ridge, RoofForm},
};
pub use built_in::{BuiltInLibrary, built_in_library};
pub use edit::{EditAction, PlanEdit, edit_plan};
pub use furniture::{
    FurnitureFacing, FurnitureKind, FurnitureReach, FurnitureTable, GroupPiece, LibraryFurniture, LibraryRecipe,
    RecipeStep, Siting, furniture_table,
};
pub use input::{Apron, BuildingInput, MassInput, Shape};
pub use kinds::KindChoice;
pub use layout::{
    LayoutChimney, LayoutDoor, LayoutFloor, LayoutMass, LayoutPiece, LayoutRoom, LayoutStack, LayoutStair,
    LayoutWindow, MassTop, PlanLayout,
};
#[doc(hidden)]
pub use library::Tables;
pub use library::{Library, LibraryEntries};
pub use result::*;
#[doc(hidden)]
pub use rooms::{PARTITION, trace};
pub use shell::MassRole;
pub use stairs::{StairShape, Tread};
#[doc(hidden)]
pub use steps::Planning;
pub use steps::plan_building;
pub(crate) use steps::{into_world, plan_as_far_as, plan_sure_shell};
pub use styles::StyleChoice;

#[cfg(test)]
mod tests;
