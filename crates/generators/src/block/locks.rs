//! Keeps locks up to date with the lots of a block, and says where one could not hold.

use super::{
    Lot,
    building::{BuildingPlacer, Proposal},
    kept::{Kept, Lock, Record},
    plot::Plot,
    region::Source,
};
use crate::Warning;

/// Draws again, a little further off, each house that would cover the windows of a locked one.
pub fn leave_light(
    proposals: &mut [Option<Proposal>],
    plots: &[Plot],
    assigned: &[Option<usize>],
    kept: &mut Kept,
    placer: &mut BuildingPlacer,
) {
    let is_held = |proposal: &Option<Proposal>| proposal.as_ref().is_some_and(|proposal| proposal.held.is_some());
    let (held, others): (Vec<usize>, Vec<usize>) = (0..proposals.len()).partition(|&index| is_held(&proposals[index]));
    for index in others {
        let (Some(proposal), Some(slot)) = (&proposals[index], assigned[index]) else { continue };
        let locked = held.iter().filter_map(|&other| proposals[other].as_ref());
        let lit_walls: Vec<_> = locked.flat_map(|locked| proposal.lit_walls_of(locked)).collect();
        if !lit_walls.is_empty() {
            proposals[index] = placer.propose(&plots[index], &mut kept.records[slot], lit_walls);
        }
    }
}

/// Whether a lock has yet to note its surroundings, and stands on its own lot so that it can.
pub fn awaits_surroundings(lock: &Lock, plot: &Plot) -> bool {
    lock.surroundings.is_none() && (plot.region.source == Source::Given || plot.region.polygon == lock.lot)
}

/// Warns of each lock whose lot or building has changed. `held` says which plots have their building as it was.
pub fn warnings(kept: &Kept, plots: &[Plot], assigned: &[Option<usize>], held: &[bool], lots: &[Lot]) -> Vec<Warning> {
    let change = |slot: usize, lock: &Lock| {
        let Some(index) = assigned.iter().position(|&each| each == Some(slot)) else {
            return Some("its land is gone, so it is left out until the land returns");
        };
        let (plot, lot) = (&plots[index], &lots[index]);
        let had_model = lock.surroundings.as_ref().is_some_and(|surroundings| surroundings.model.is_some());
        let wants_model = had_model && !plot.cleared && plot.changes.iter().all(|change| change.kind.is_none());
        match (plot.region.polygon == lock.lot, held[index]) {
            (true, _) => {
                (wants_model && lot.model.is_none()).then_some("its model is gone from the rules, or does not fit")
            }
            (false, true) => Some("the land no longer holds all of its lot. The building stands as it was"),
            (false, false) => Some("the land no longer holds it, so it has another shape until the land returns"),
        }
    };
    let warning = |(slot, record): (usize, &Record)| {
        let message = format!("This building is locked, but {}.", change(slot, record.lock.as_ref()?)?);
        let warning = Warning::new("lockedLotChanged", message);
        Some(match assigned.iter().position(|&each| each == Some(slot)) {
            Some(index) => lots[index].warning(warning),
            None => warning.on_lot(Some(&record.lot_id())),
        })
    };
    kept.records.iter().enumerate().filter_map(warning).collect()
}
