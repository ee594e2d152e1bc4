//! The rooms of today.

mod groups;
pub(super) mod homes;
pub(super) mod public;
pub(super) mod work;

use crate::plan::furniture::{Recipe, Step};

/// Metres. Windows come down near the floor, and a desk, a bed or a sink may stand before one all the same.
const BEFORE_WINDOWS: f64 = 1.1;

/// A room that gets a plant or a chair where nothing else fits, and no chest.
const fn room(name: &'static str, steps: &'static [Step<'static>]) -> Recipe {
    Recipe::new(name, steps).last_resorts(groups::ODDMENTS).before_windows(BEFORE_WINDOWS)
}
