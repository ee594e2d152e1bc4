//! The land that everything stands on.
//!
//! ```text
//! relief + grid + marks + water ─► landform ─► grading ─► ground ─► draping
//!                                  the land    heights    cut and    shapes laid
//!                                  as it is    of streets filled     on it
//! ```
//!
//! The finished ground is flat within each triangle of one lattice that covers the whole map. Whatever is draped on it
//! therefore meets its neighbours exactly, even if they were built on other workers.

mod crop;
mod drape;
mod grading;
mod grid;
mod ground;
mod input;
mod landform;
mod marks;
mod packing;
mod relief;
#[cfg(test)]
mod tests;
mod water;

pub use input::{Brush, GradedStreet, HeightGrid, Heights, Mark, Relief, Terrain};
pub use water::{
    ResolvedWater, ResolvedWaters, Series, Setting, SettingKind, ShoreKind, Water, WaterOutline, resolve_waters,
};
#[doc(hidden)]
pub use {
    drape::{Corner, Facet},
    grading::STEEPEST_STREET,
    ground::{CELL, Ground, LOT_ABOVE_STREET},
    landform::Landform,
    packing::{MOST_SAMPLES, pack},
    water::{Body, FREEBOARD, QUAY, Shore, Station, WaterKind, Waters},
};
pub(crate) use {
    grading::{Network, RAMP, divided, graded_beside},
    relief::noise,
};

/// Rises smoothly from 0 to 1 as `share` does, and stays there.
pub(crate) fn ease(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
