//! Gives a point to each edit that names its lot by id, so that all later steps know edits by their points alone.

use std::borrow::Cow;

use super::{
    BlockInput, Division, divide,
    kept::{AddressBook, Kept},
    lots,
    tract::Tract,
};
use crate::{
    Error, Result,
    geometry::{Point, Position},
};

pub fn check(input: &BlockInput) -> Result<()> {
    for (index, edit) in input.edits.iter().enumerate() {
        let (field, reason) = match (&edit.at, &edit.lot) {
            (None, None) => ("at", "is required, unless `lot` gives the id of the lot"),
            (Some(_), Some(_)) => ("lot", "takes the place of `at`; leave one of the two out"),
            _ => continue,
        };
        return Err(Error::invalid(format!("edits[{index}].{field}"), reason));
    }
    Ok(())
}

/// An edit whose id no lot has is left without a point.
pub fn with_points<'a>(
    input: &'a BlockInput,
    tract: &Tract,
    earlier_houses: &AddressBook,
) -> Result<Cow<'a, BlockInput>> {
    if input.edits.iter().all(|edit| edit.at.is_some()) {
        return Ok(Cow::Borrowed(input));
    }
    let mut input = input.clone();
    let in_world = |point: Point| Position(tract.frame.to_world(point));
    // Locks shape the lots and decide their ids, so they are placed first, where `kept` has their buildings.
    let locked_places = Kept::places_to_lock(&input, tract)?;
    for edit in input.edits.iter_mut().filter(|edit| edit.locked && edit.at.is_none()) {
        edit.at = edit.lot.as_ref().and_then(|id| locked_places.get(id)).copied().map(in_world);
    }

    let Division { plots, mut kept, .. } = divide(&input, tract, earlier_houses.clone())?;
    let ids = lots::ids(&kept.assign(&plots), &kept);
    let point_of = |id: &String| {
        let plot = &plots[ids.iter().position(|other| other == id)?];
        Some(in_world(plot.locked_at.unwrap_or_else(|| plot.region.polygon.inner_point())))
    };
    let points: Vec<_> = input.edits.iter().map(|edit| edit.at.or_else(|| point_of(edit.lot.as_ref()?))).collect();
    input.edits.iter_mut().zip(points).for_each(|(edit, at)| edit.at = at);
    Ok(Cow::Owned(input))
}
