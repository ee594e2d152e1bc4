//! Keeps locks up to date with the lots of a block, and says where one could not hold.

use super::{
    Lot,
    building::{Builder, Draft},
    face::Source,
    kept::{Kept, Lock, Resident},
    plot::Plot,
};
use crate::Warning;

/// Draws again, a little further off, each house that would cover the windows of a locked one.
pub fn leave_light(
    drafts: &mut [Option<Draft>],
    plots: &[Plot],
    housed: &[Option<usize>],
    kept: &mut Kept,
    builder: &mut Builder,
) {
    let is_held = |draft: &Option<Draft>| draft.as_ref().is_some_and(|draft| draft.held.is_some());
    let (held, others): (Vec<usize>, Vec<usize>) = (0..drafts.len()).partition(|&index| is_held(&drafts[index]));
    for index in others {
        let (Some(draft), Some(home)) = (&drafts[index], housed[index]) else { continue };
        let locked = held.iter().filter_map(|&other| drafts[other].as_ref());
        let lit_walls: Vec<_> = locked.flat_map(|locked| draft.lit_walls_of(locked)).collect();
        if !lit_walls.is_empty() {
            drafts[index] = builder.propose(&plots[index], &mut kept.residents[home], lit_walls);
        }
    }
}

/// Whether a lock has yet to note its surroundings, and stands on its own lot so that it can.
pub fn awaits_surroundings(lock: &Lock, plot: &Plot) -> bool {
    lock.surroundings.is_none() && (plot.face.source == Source::Given || plot.face.polygon == lock.lot)
}

/// Warns of each lock whose lot or building has changed. `held` says which plots have their building as it was.
pub fn warnings(kept: &Kept, plots: &[Plot], housed: &[Option<usize>], held: &[bool], lots: &[Lot]) -> Vec<Warning> {
    let change = |home: usize, lock: &Lock| {
        let Some(index) = housed.iter().position(|&each| each == Some(home)) else {
            return Some("its land is gone, so it is left out until the land returns");
        };
        let (plot, lot) = (&plots[index], &lots[index]);
        let had_model = lock.surroundings.as_ref().is_some_and(|surroundings| surroundings.model.is_some());
        let wants_model = had_model && !plot.cleared && plot.changes.iter().all(|change| change.kind.is_none());
        match (plot.face.polygon == lock.lot, held[index]) {
            (true, _) => {
                (wants_model && lot.model.is_none()).then_some("its model is gone from the rules, or does not fit")
            }
            (false, true) => Some("the land no longer holds all of its lot. The building stands as it was"),
            (false, false) => Some("the land no longer holds it, so it has another shape until the land returns"),
        }
    };
    let warning = |(home, resident): (usize, &Resident)| {
        let message = format!("This building is locked, but {}.", change(home, resident.lock.as_ref()?)?);
        let warning = Warning::new("lockedLotChanged", message);
        Some(match housed.iter().position(|&each| each == Some(home)) {
            Some(index) => lots[index].warning(warning),
            None => warning.on_lot(format!("b{}", resident.id)),
        })
    };
    kept.residents.iter().enumerate().filter_map(warning).collect()
}
