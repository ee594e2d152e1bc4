//! Sets the ground floor of a building that belongs to no block from the ground at its front.

use std::borrow::Cow;

use super::{Facing, plan_any_shell};
use crate::{Result, geometry::Segment, plan::BuildingInput, terrain::Ground};

/// Metres that a floor lies above the middle of its front, at most. The upper end of a long front is dug in instead.
const MOST_ABOVE_MIDDLE: f64 = 1.0;

/// The same building, with its `ground` in place of a terrain.
pub fn sited<'a>(input: &'a BuildingInput, ground: &Ground) -> Result<Cow<'a, BuildingInput>> {
    if ground.is_flat() {
        return Ok(Cow::Borrowed(input));
    }
    let height = input.ground.map_or_else(|| height_at_front(input, ground), Ok)?;
    Ok(Cow::Owned(BuildingInput { ground: Some(height), terrain: None, ..input.clone() }))
}

/// Rounded up to a centimetre, so that a floor is never under the ground that it was set from.
pub fn floor_level(height: f64) -> f64 {
    (height * 100.0 - 1e-6).ceil() / 100.0 + 0.0
}

fn height_at_front(input: &BuildingInput, ground: &Ground) -> Result<f64> {
    let shell = plan_any_shell(input)?;
    let walls = shell.masses[0].outline.edges().zip(&shell.masses[0].facings);
    let appeal =
        |(wall, facing): &(Segment, &Facing)| wall.length() * if **facing == Facing::Street { 1e6 } else { 1.0 };
    let (front, _) = walls.max_by(|a, b| appeal(a).total_cmp(&appeal(b))).expect("a mass has walls");
    let front = front.map(|end| shell.frame.to_world(end));
    let [_, highest] = ground.lifts_along(front);
    Ok(floor_level(highest.min(ground.lift(front.middle()) + MOST_ABOVE_MIDDLE)))
}
