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
mod passages;
mod programme;
mod rhythm;
mod split;
mod stairs;
mod storey;
mod traits;
mod windows;

use super::{Floor, Shape, shell::Shell, walk};
use crate::{Error, Result, Warning};
#[doc(hidden)]
pub use cell::PARTITION;
use envelope::Envelope;
use layout::{Attempt, Effort};
use programme::Programme;

/// Attempts at each effort, while none gives a layout that can be walked and is free of faults.
const MOST_ATTEMPTS: u32 = 24;
/// A footprint may have no place for some room, so its faults are put up with sooner.
const ATTEMPTS_ON_FOOTPRINT: u32 = 8;
/// The mean cost of a room at which the first attempt is good enough; each later one may cost `PATIENCE` more.
const GOOD_ENOUGH: f64 = 0.85;
const PATIENCE: f64 = 0.25;
/// Square metres of floor that are laid out in search of a better layout, and of one without faults.
const WORK_FOR_COST: f64 = 900.0;
const WORK_FOR_FAULTS: f64 = 12_000.0;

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
    if !envelopes[0].has_wall_for_door() {
        return Err(no_way_in(shell));
    }
    let columns = rhythm::evenly(shell, &envelopes);
    let distinct = if shell.kind.flats_per_floor.is_some() { 2 } else { envelopes.len() };
    let work: f64 = envelopes.iter().take(distinct).map(|envelope| envelope.outline.area()).sum();
    let will_do = |(faults, cost): (usize, f64), tried: u32| {
        let done = work * f64::from(tried);
        match faults {
            0 => done > WORK_FOR_COST || cost < GOOD_ENOUGH + PATIENCE * f64::from(tried - 1),
            _ => done > WORK_FOR_FAULTS || (shell.shape == Shape::Footprint && tried >= ATTEMPTS_ON_FOOTPRINT),
        }
    };
    let mut attempts = 0;
    for effort in [Effort::Full, Effort::OneStair, Effort::OpenPlan] {
        let mut best: Option<((usize, f64), Vec<Floor>)> = None;
        for tried in 1..=MOST_ATTEMPTS {
            let random = shell.key.with("rooms").nth(attempts.into()).stream();
            attempts += 1;
            let (rise, noise) = (shell.levels[1] - shell.levels[0], 0.3 + 0.5 * f64::from(tried));
            let (programme, envelopes, columns) = (&programme, &envelopes[..], &columns[..]);
            let layout = Attempt { programme, envelopes, columns, rise, effort, noise, random }.run();
            let is_better = |score: (usize, f64)| best.as_ref().is_none_or(|best| score < best.0);
            if let Some(layout) = layout.filter(|layout| is_better((layout.faults, layout.cost)))
                && let Some(floors) = floors::floors(shell, programme, envelopes, columns, &layout)
            {
                let score = (layout.faults + floors::faults(programme, &layout, &floors), layout.cost);
                if is_better(score) && walk::passable(&floors) {
                    best = Some((score, floors));
                }
            }
            if best.as_ref().is_some_and(|best| will_do(best.0, tried)) {
                break;
            }
        }
        if let Some(((faults, _), floors)) = best {
            return Ok(Rooms { floors, attempts, warnings: warnings(effort, faults) });
        }
    }
    Err(no_way_in(shell))
}

fn no_way_in(shell: &Shell) -> Error {
    let stairs = if shell.floors() > 1 { ", and floor beside the stair, or else one storey" } else { "" };
    let needs = "it needs 1 m of straight wall that is not a party wall";
    Error::does_not_fit("footprint", format!("has no room that a door from outside can reach; {needs}{stairs}"))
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
