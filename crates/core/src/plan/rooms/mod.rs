//! The second step of planning: rooms, doors, windows and stairs, inside a shell of any outline.
//!
//! The clear floor is cut by straight partitions, so rooms follow crooked walls and always tile it. Stairwells and
//! the entrance are walled off first; what is left is halved until it is rooms, and a corridor is run into any piece
//! too deep to reach. Purposes are then matched to the spaces, and doors to the purposes. A few seeded attempts are
//! scored, and the best that can be walked is kept.
//!
//! It is worst on a deep floor with few outer walls, where the middle can only be dark rooms.

mod access;
mod assign;
mod carve;
mod cell;
mod contact;
mod corridor;
mod cut;
mod divide;
mod doors;
mod draft;
mod entrance;
mod envelope;
mod floors;
mod layout;
mod merit;
mod programme;
mod split;
mod stairs;
mod windows;

use super::{Floor, shell::Shell};
use crate::{Error, Result, Warning};
use envelope::Envelope;
use layout::{Attempt, Effort};
use programme::Programme;

/// Attempts while no layout is free of faults, and at each fallback while none can be walked.
const MOST_ATTEMPTS: u32 = 24;
const FALLBACK_ATTEMPTS: u32 = 12;
/// The mean cost of a room at which the first attempt is good enough; each later one may cost `PATIENCE` more.
const GOOD_ENOUGH: f64 = 0.75;
const PATIENCE: f64 = 0.2;
/// Square metres of floor laid out before a plan with faults will do, so that a huge one is not tried two dozen times.
const WORK_LIMIT: f64 = 9000.0;

pub struct Rooms {
    /// In the shell's coordinates.
    pub floors: Vec<Floor>,
    pub attempts: u32,
    pub warnings: Vec<Warning>,
}

pub fn lay_out(shell: &Shell) -> Result<Rooms> {
    let programme = Programme::new(&shell.kind, shell.floors());
    let mut envelopes: Vec<Envelope> = Vec::new();
    for level in 0..shell.floors() {
        let is_as_below = level > 0 && shell.masses.iter().all(|mass| mass.storeys > level || mass.storeys + 1 < level);
        envelopes.push(if is_as_below { envelopes[level - 1].clone() } else { Envelope::of(shell, level) });
    }
    let work: f64 = envelopes.iter().map(|envelope| envelope.outline.area()).sum();
    let mut attempts = 0;
    for (effort, tries) in
        [(Effort::Full, MOST_ATTEMPTS), (Effort::OneStair, FALLBACK_ATTEMPTS), (Effort::OpenPlan, FALLBACK_ATTEMPTS)]
    {
        let mut best: Option<((usize, f64), Vec<Floor>)> = None;
        for turn in 0..tries {
            let random = shell.key.with("rooms").nth(attempts.into()).stream();
            attempts += 1;
            let (rise, noise) = (shell.levels[1] - shell.levels[0], 0.8 + 0.5 * f64::from(turn));
            let layout = Attempt { programme: &programme, envelopes: &envelopes, rise, effort, noise, random }.run();
            let is_better = |score: (usize, f64)| best.as_ref().is_none_or(|best| score < best.0);
            if let Some(layout) = layout.filter(|layout| is_better((layout.faults, layout.cost)))
                && let Some(floors) = floors::floors(shell, &programme, &envelopes, &layout)
            {
                let score = (layout.faults + floors::unlit(&programme, &layout, &floors), layout.cost);
                if is_better(score) && super::walk::passable(&floors) {
                    best = Some((score, floors));
                }
            }
            let is_spent = work * f64::from(turn + 1) > WORK_LIMIT;
            if best.as_ref().is_some_and(|((faults, cost), _)| {
                is_spent || (*faults == 0 && *cost < GOOD_ENOUGH + PATIENCE * f64::from(turn))
            }) {
                break;
            }
        }
        if let Some(((faults, _), floors)) = best {
            return Ok(Rooms { floors, attempts, warnings: warnings(effort, faults) });
        }
    }
    Err(Error::does_not_fit(
        "footprint",
        "has no room that a door from outside can reach; it needs 1 m of straight wall that is not a party wall",
    ))
}

fn warnings(effort: Effort, faults: usize) -> Vec<Warning> {
    let fallback = match effort {
        Effort::Full => None,
        Effort::OneStair => {
            Some(Warning::new("oneStair", "No layout with several stairs could be walked, so the building has one"))
        }
        Effort::OpenPlan => {
            Some(Warning::new("openPlan", "No layout with partitions could be walked, so each floor is one room"))
        }
    };
    let shortfall = (faults > 0)
        .then(|| Warning::new("roomsShort", format!("{faults} of the kind's rooms found no fitting place")));
    fallback.into_iter().chain(shortfall).collect()
}
