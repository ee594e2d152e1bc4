//! The rooms of today.

mod groups;
pub(super) mod homes;
pub(super) mod public;
pub(super) mod work;

use crate::plan::furniture::{Recipe, Step};

/// A room that gets a plant or a chair where nothing else fits, and no chest.
const fn room(name: &'static str, steps: &'static [Step<'static>]) -> Recipe {
    Recipe::new(name, steps).last_resorts(groups::ODDMENTS)
}
