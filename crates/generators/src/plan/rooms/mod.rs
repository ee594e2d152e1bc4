//! The second step of planning: a layout of rooms, doors, windows and stairs, inside a shell of any outline.
//!
//! Rooms are placed by name, in the order of what must adjoin what. Each is cut from the floor that is still free, against
//! the room or corridor that it opens onto, so it has its door, its window and its size from the start.
//!
//! ```text
//!   +-----------+   +-----------+   +-----+-----+   +-----+-----+     1. The entrance room takes the front.
//!   |           |   |       +---+   |  3  +--+--+   |  3  +--+4 |     2. The stair goes where it leaves every
//!   +-----------+   +-------+ 2 |   +-----+  |2 |   +-----+4 |2 |        floor best, and a passage leads to it.
//!   |     1     |   |   1   +---+   |  1  +--+--+   |  1  +--+--+     3. Required rooms, then optional ones.
//!   +-----------+   +-----------+   +-----------+   +-----------+     4. Leftovers join a room, or fill up.
//! ```
//!
//! The windows, the main doors and the chimney stacks come from `exterior`, and the rooms keep to them.
//!
//! Every choice is scored by what it is, and by the prospects of the floor that it leaves: `weights` has all the terms.
//! A house that breaks a required rule is tried again with more left to chance. `spine` is the method for large
//! buildings, and `trace` shows the steps.
//!
//! It is worst on a floor with one short outer wall, where all but the front rooms can only be stores.

mod breaches;
mod brief;
mod carve;
mod cell;
mod contact;
mod cores;
mod corridors;
mod cut;
mod doors;
mod draft;
mod entrance;
mod envelope;
mod exterior;
mod extra_levels;
mod flats;
mod house;
mod judging;
mod leftovers;
mod mirroring;
mod piers;
mod placing;
mod programme;
mod proposals;
mod prospects;
mod roof_space;
mod sections;
mod sketch;
mod solver;
mod spine;
mod stairs;
mod storey;
mod survey;
mod tiers;
pub mod trace;
mod usual_windows;
mod voids;
mod weights;
mod windows;
mod writing;

#[doc(hidden)]
pub use cell::PARTITION;
pub(super) use cores::unwalked;
use envelope::Envelope;
pub(super) use envelope::outline_at;
pub(super) use exterior::plan_openings;
use exterior::{Exterior, attic_floor};
pub(super) use extra_levels::CELLAR_HEIGHT;
use extra_levels::RoofSpace;
use house::{Effort, House, Plot};
use mirroring::Mirror;
use programme::Programme;
pub(super) use roof_space::{ATTIC_STOREY, DOOR_HEADROOM, eaves, headroom, ridge_height};
use solver::Solver;
pub(super) use usual_windows::usual_windows;

use std::borrow::Cow;

use super::{
    Quad, WindowKind,
    furniture::rect::Rect,
    layout::Source,
    roofing::Roofing,
    shell::{Shell, Wish},
    stairwell::Stairwell,
    steps::Rooms,
};
use crate::{
    Error, Result, Warning,
    geometry::{Segment, TOUCH},
};

/// Attempts at one house while it breaks a rule: standing free, and on a footprint that may have no place for some room.
const MOST_ATTEMPTS: [u32; 2] = [16, 6];
/// Further attempts while none at all can be walked.
const ATTEMPTS_FOR_ANY: u32 = 14;
/// Square metres of floor that are laid out in search of a house without faults, and of a better one.
const WORK_FOR_FAULTS: f64 = 9000.0;
const WORK_FOR_WASTE: f64 = 700.0;
/// The share of wasted floor at which the first attempt is good enough; each later one may waste `PATIENCE` more.
const GOOD_ENOUGH: f64 = 0.38;
const PATIENCE: f64 = 0.08;
/// How often a whole building is laid out at each effort, while it cannot be walked, a room has lost its window, or a level
/// that was asked for is missing.
const ROUNDS: u32 = 3;
/// Metres of knee wall that a dormer takes on either side of its window.
const DORMER_CHEEK: f64 = 0.26;

/// Those of its storeys, unless the lowest has no wall for a door.
fn envelopes_of(shell: &Shell) -> Result<Vec<Envelope>> {
    let envelopes = Envelope::of_storeys(shell);
    if envelopes.first().is_some_and(Envelope::has_wall_for_door) { Ok(envelopes) } else { Err(no_way_in(shell)) }
}

pub(super) fn lay_out(shell: &Shell, roofing: &Roofing, trace: Option<&mut Vec<trace::Step>>) -> Result<Rooms> {
    if let Some(mut rooms) = cores::lay_out(shell, roofing) {
        let missing = missing_levels(shell, &rooms);
        rooms.warnings.extend(missing);
        return Ok(rooms);
    }
    let mut rooms = room_by_room(shell, roofing, trace)?;
    if shell.kind.core.is_some() && shell.floors() > 1 {
        rooms.warnings.push(Warning::new(NO_CORE.0, NO_CORE.1));
    }
    Ok(rooms)
}

fn room_by_room<'a>(shell: &'a Shell, roofing: &Roofing, mut trace: Option<&'a mut Vec<trace::Step>>) -> Result<Rooms> {
    let programme = Programme::new(&shell.kind, &shell.library, shell.clearance);
    let exterior = Exterior::of(shell, roofing, &programme, envelopes_of(shell)?);
    let (envelopes, openings) = (&exterior.envelopes, exterior.openings());
    let mut attempts = 0;
    for (effort, fallback) in
        [(Effort::Full, None), (Effort::OneStair, Some(ONE_STAIR)), (Effort::OpenPlan, Some(OPEN_PLAN))]
    {
        if shell.kind.undivided && effort != Effort::OpenPlan {
            continue;
        }
        let fallback = fallback.filter(|_| !shell.kind.undivided);
        let mut best: Option<(usize, Rooms)> = None;
        for round in 0..ROUNDS {
            let random = shell.key.with("rooms").nth(attempts.into()).stream();
            let mut solver = Solver {
                programme: &programme,
                exterior: &exterior,
                openings: &openings,
                random,
                mood: shell.key,
                attempt: 0,
                level: 0,
                has_floor_above: false,
                has_lodgers: false,
                trace: trace.as_deref_mut(),
            };
            // The shell's houses are given up only if they cannot be laid out, or at last.
            let parting = match round {
                _ if effort != Effort::Full || round + 1 == ROUNDS => Parting::Whole,
                _ if round == 0 || best.is_some() => Parting::Given,
                _ => Parting::Anew,
            };
            let Some(mut houses) = solver.building(shell, roofing, effort, parting, &mut attempts) else {
                continue;
            };
            if best.is_none() && round + 1 == ROUNDS {
                houses.iter_mut().for_each(House::drop_extra_levels);
            }
            let with_stairs = houses.len();
            if best.is_some() || round + 1 < ROUNDS {
                houses.extend(solver.detached_houses(shell));
            }
            let Some(written) = writing::write(shell, &programme, &houses, &exterior) else { continue };
            let mut rooms = match Rooms::of(written.layout, shell, roofing, Source::Solver) {
                Ok(rooms) => rooms,
                Err(error) => {
                    trace.iter_mut().for_each(|steps| steps.push(trace::Step::rejection(&error)));
                    continue;
                }
            };
            let dark = breaches::dark_rooms(&programme, &written.rooms, &rooms.stack);
            let lost_windows = dark.iter().filter(|(_, space)| space.breach.is_none()).count();
            let lost_dormers =
                rooms.layout.attic.is_none() && !exterior.windows[shell.floors()].is_empty() && round == 0;
            let unmet = lost_windows + missing_levels(shell, &rooms).count().max(usize::from(lost_dormers));
            let faults = unmet + houses.iter().map(House::faults).sum::<usize>();
            let has_one_stair =
                with_stairs == 1 && houses[0].wells.len() == 1 && envelopes[0].area() > 2.0 * shell.kind.area_per_stair;
            let fallback = fallback.filter(|_| effort == Effort::OpenPlan || has_one_stair);
            rooms.warnings.extend(fallback.map(|(code, message)| Warning::new(code, message)));
            rooms.warnings.extend(breaches::warnings(&programme, &houses[..with_stairs], &written.rooms, &rooms.stack));
            rooms.warnings.extend(missing_levels(shell, &rooms));
            if best.as_ref().is_none_or(|best| faults < best.0) {
                best = Some((faults, rooms));
            }
            if unmet == 0 || envelopes[0].area() > WORK_FOR_WASTE {
                break;
            }
        }
        if let Some((_, rooms)) = best {
            return Ok(Rooms { attempts, ..rooms });
        }
    }
    Err(no_way_in(shell))
}

const NO_CORE: (&str, &str) =
    ("noCore", "The building has stairs but no lift: a core needs a plain wing about 7 m deep and 10 m long");
const ONE_STAIR: (&str, &str) = ("oneStair", "No layout with several stairs could be walked, so the building has one");
const OPEN_PLAN: (&str, &str) = ("openPlan", "No layout with partitions could be walked, so each floor is one room");

/// How a building is parted into houses.
#[derive(Clone, Copy)]
enum Parting {
    Given,
    Anew,
    Whole,
}

impl Solver<'_> {
    fn building(
        &mut self,
        shell: &Shell,
        roofing: &Roofing,
        effort: Effort,
        parting: Parting,
        attempts: &mut u32,
    ) -> Option<Vec<House>> {
        let exterior = self.exterior;
        let (sections, lines) = &*match parting {
            Parting::Anew if !exterior.sections.1.is_empty() && shell.household_lines().is_empty() => {
                let (size, columns) = (shell.kind.area_per_stair, &exterior.columns[shell.floors() - 1]);
                Cow::Owned(sections::sections(&exterior.envelopes, size, columns, &self.passing(), &mut self.random))
            }
            Parting::Whole => Cow::Owned((vec![exterior.envelopes.clone()], Vec::new())),
            _ => Cow::Borrowed(&exterior.sections),
        };
        let rise = tallest_climb(shell);
        let dormers = exterior.windows[shell.floors()].iter().filter(|window| window.kind == WindowKind::Dormer);
        let dormers: Vec<Rect> =
            dormers.map(|it| Rect::before(it.face.reversed(), shell.wall).grown(DORMER_CHEEK, 0.0)).collect();
        let attic_cost = |well: &Stairwell| match shell.attic {
            Wish::No => 0.0,
            _ if exterior.attic.is_none() && roof_space::is_pitched(roofing) => 0.0,
            wish if !roof_space::clears(shell, roofing, well) => {
                weights::stair::SHORT_OF_ATTIC[usize::from(wish == Wish::Asked)]
            }
            _ if dormers.iter().any(|it| it.overlaps(Rect::of(&well.outline()))) => weights::stair::THROUGH_DORMER,
            _ => 0.0,
        };
        let (mut houses, mut most) = (Vec::<House>::new(), 0);
        for (index, envelopes) in sections.iter().enumerate() {
            let neighbour = houses.last().filter(|_| shell.kind.households.max > 1.0);
            if let Some(image) =
                neighbour.and_then(|it| Some(Mirror::between(&sections[index - 1], envelopes)?.house(it)))
            {
                houses.push(image);
                continue;
            }
            let has_gate = houses.iter().any(|house| house.storeys[0].draft.count(programme::GATEWAY, None) > 0);
            let plot = Plot { envelopes, rise, effort, may_have_gate: !has_gate, attic_cost: &attic_cost };
            let (house, tried) = self.best_house(plot, shell.shape == super::Shape::Footprint);
            most = most.max(tried);
            if house.is_none() {
                *attempts += most;
            }
            houses.push(house?);
        }
        *attempts += most;
        self.attempt = 0;
        if shell.cellar != Wish::No {
            houses.iter_mut().zip(sections).any(|(house, envelopes)| self.add_cellar(house, &envelopes[0]));
        }
        if shell.attic != Wish::No {
            self.add_attics(shell, roofing, &mut houses, sections, lines);
        }
        Some(houses)
    }

    /// The best house, and how many were tried.
    fn best_house(&mut self, plot: Plot, is_on_footprint: bool) -> (Option<House>, u32) {
        let work: f64 = plot.envelopes.iter().take(3).map(Envelope::area).sum();
        let mut best: Option<((usize, f64), House)> = None;
        for tried in 1.. {
            self.attempt = tried - 1;
            let house = self.house(plot).map(|house| ((house.faults(), house.waste()), house));
            best = best.into_iter().chain(house).reduce(|best, new| if new.0 < best.0 { new } else { best });
            let (done, most) = (work * f64::from(tried), MOST_ATTEMPTS[usize::from(is_on_footprint)]);
            let will_do = match best.as_ref().map(|best| best.0) {
                Some((0, waste)) => {
                    done > WORK_FOR_WASTE || tried >= most || waste < GOOD_ENOUGH + PATIENCE * f64::from(tried - 1)
                }
                Some(_) => done > WORK_FOR_FAULTS || tried >= most,
                None => tried >= ATTEMPTS_FOR_ANY || (done > 2.0 * WORK_FOR_FAULTS && tried >= 3),
            };
            if will_do {
                return (best.map(|best| best.1), tried);
            }
        }
        unreachable!("the attempts are limited")
    }

    fn add_attics(
        &mut self,
        shell: &Shell,
        roofing: &Roofing,
        houses: &mut [House],
        sections: &[Vec<Envelope>],
        lines: &[Segment],
    ) {
        let storeys = shell.floors();
        if !roof_space::is_pitched(roofing) {
            houses
                .iter_mut()
                .zip(sections)
                .any(|(house, envelopes)| self.add_roof_walk(house, &envelopes[storeys - 1]));
            return;
        }
        let wells =
            houses.iter().flat_map(|house| &house.wells).filter(|well| roof_space::clears(shell, roofing, well));
        let wells: Vec<Quad> = wells.map(Stairwell::outline).collect();
        let floor = self.exterior.attic.as_ref().and_then(|_| attic_floor(shell, roofing, lines, houses.len(), &wells));
        let Some(envelope) = floor else { return };
        let roof = RoofSpace {
            envelope: &envelope,
            eaves: &eaves(shell, roofing),
            headroom: &|at| headroom(shell, roofing, at),
            clears: &|well| roof_space::clears(shell, roofing, well),
        };
        for house in houses {
            self.add_attic(house, &roof, shell.levels[storeys] - shell.levels[storeys - 1]);
        }
    }
}

/// Stairs stand over one another, so their well is made for the tallest storey that one rises through.
fn tallest_climb(shell: &Shell) -> f64 {
    let flights = shell.floors() - usize::from(shell.attic == Wish::No);
    let rises = shell.levels[..=flights].windows(2).map(|pair| pair[1] - pair[0]);
    rises.fold(shell.levels[1] - shell.levels[0], |most, rise| if rise > most + TOUCH { rise } else { most })
}

fn missing_levels(shell: &Shell, rooms: &Rooms) -> impl Iterator<Item = Warning> + use<> {
    let no_cellar = (shell.cellar == Wish::Asked && rooms.layout.cellar.is_none())
        .then(|| Warning::new("noCellar", "The building has no cellar, since no room has a place for the way down"));
    let no_attic = (shell.attic == Wish::Asked && rooms.layout.attic.is_none()).then(|| {
        Warning::new(
            "noAttic",
            "The building has no attic, since no stair or ladder can reach a part of the roof that is high enough",
        )
    });
    no_cellar.into_iter().chain(no_attic)
}

fn no_way_in(shell: &Shell) -> Error {
    let stairs = if shell.floors() > 1 { ", and floor beside the stair, or else one storey" } else { "" };
    let wall = shell.clearance + 0.4;
    let needs = format!("it needs {wall:.1} m of straight wall that is not a party wall");
    Error::does_not_fit("footprint", format!("has no room that a door from outside can reach; {needs}{stairs}"))
}
