//! Invents names from lists of patterns, such as `"The {epithet} {beast}"`, in which braces name another list.
//!
//! Names are drawn from keys of their own, after all else is decided, so they move nothing.

mod lists;
mod shares;

pub use lists::NameLists;
pub(crate) use lists::{Vocabulary, check_patterns};
pub(crate) use shares::{BuildingNamer, SHARES_ACROSS, share_of};

/// The name to show: the given one, or else the invented one. A blank one is given to have none.
pub(crate) fn shown(given: Option<&str>, invented: Option<String>) -> Option<String> {
    given.map(str::to_owned).or(invented).filter(|name| !name.trim().is_empty())
}
