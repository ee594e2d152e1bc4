//! The hand edits of a row, house by house.

use super::RowInput;
use crate::{Warning, random::Seed};

/// All that the edits ask of one house.
#[derive(Clone, Copy, Default)]
pub struct Edited<'a> {
    pub seed: Option<&'a Seed>,
    pub name: Option<&'a str>,
    pub cleared: bool,
}

/// The edits of each of `count` houses. Of two seeds or names for one house, the later counts.
pub fn by_house<'a>(input: &'a RowInput, count: usize, warnings: &mut Vec<Warning>) -> Vec<Edited<'a>> {
    let mut edited = vec![Edited::default(); count];
    let mut unmatched = 0;
    for edit in &input.edits {
        match edited.get_mut(edit.house as usize) {
            Some(house) => {
                house.seed = edit.seed.as_ref().or(house.seed);
                house.name = edit.name.as_deref().or(house.name);
                house.cleared |= edit.cleared;
            }
            None => unmatched += 1,
        }
    }
    if unmatched > 0 {
        let message = format!("The row is too short for {unmatched} of its edits, which apply once it is longer.");
        warnings.push(Warning::new("houseNotFound", message));
    }
    edited
}
