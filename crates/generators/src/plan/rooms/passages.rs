//! Passages from the street to each stair.

use super::{
    cell::Side,
    corridor::lead_towards,
    draft::{Draft, Space},
    merit::{Aim, cheapest},
};
use crate::{geometry::Segment, plan::stairwell::Stairwell};

/// The legs of corridor spent on reaching one stair.
const MOST_LEGS: usize = 6;
/// Square metres. A smaller floor without stairs is entered by a room.
const ROOM_FOR_PASSAGE: f64 = 60.0;

/// Joins each stair to the street or to the ways so far, and sees that there is a way in.
pub fn connect(draft: &mut Draft, wells: &[Stairwell], aim: Aim) {
    for (index, well) in wells.iter().enumerate() {
        let (foot, head) = well.ends();
        let walkway = well.across * well.size.width() / 2.0;
        let goals = [foot + walkway * 0.4, head + walkway * 0.4, well.centre + walkway * 0.6];
        let holder = |draft: &Draft| draft.spaces.iter().position(|space| space.wells.contains(&index));
        let is_lost = |draft: &Draft| holder(draft).is_some_and(|space| !draft.spaces[space].is_reached);
        let distance = |edges: &mut dyn Iterator<Item = Segment>| {
            edges.map(|edge| edge.distance(well.centre)).fold(f64::INFINITY, f64::min)
        };
        let to_way =
            distance(&mut draft.spaces.iter().filter(|space| space.is_reached).flat_map(|space| space.cell.edges()));
        let to_street =
            distance(&mut draft.pending.iter().flat_map(|cell| cell.edges_where(|corner| corner.side == Side::Street)));
        if let Some(space) = holder(draft)
            .filter(|&space| is_lost(draft) && to_way > 6.0 && draft.has_street_door(&draft.spaces[space].cell))
        {
            let entered = Space { is_reached: true, has_main_door: true, ..draft.spaces.remove(space) };
            draft.add_way(entered);
        } else if is_lost(draft) && to_street + 3.0 < to_way {
            lead_towards(draft, &goals, true, aim);
        }
        for _ in 0..MOST_LEGS {
            if !is_lost(draft) || !lead_towards(draft, &goals, false, aim) {
                break;
            }
        }
    }
    let largest = cheapest(draft.pending.iter().map(|cell| (-cell.area(), cell)));
    if let Some((_, cell)) =
        largest.filter(|(area, _)| -area > ROOM_FOR_PASSAGE && !draft.spaces.iter().any(|space| space.has_main_door))
    {
        let middle = cell.polygon().centroid();
        lead_towards(draft, &[middle], true, aim);
    }
}
