//! Lays out a building that has a `core`: stairs and lifts through every floor, corridors, and rooms along those.
//!
//! ```text
//!   a slab                                        a tower
//!   +--------+--+--+---------+--------+--+----+   +---------+---------+     1. `ways` run along the middle of each
//!   |  flat  |St|Lf|  flat   |  flat  |St|flat|   |  flat   |  flat   |        wing, or round the core of a tower.
//!   |    +---+--+--+---------+--------+--+-+  |   +----+----+----+----+     2. `shafts` stand beside them.
//!   +----+            corridor             +--+   |    | St Lf   |    |     3. `runs` are the floor on either side,
//!   |    +---+---------+-----------+-------+  |   |    |   Lf St |    |        which `filling` shares among `units`.
//!   |  flat  |  flat   |   flat    |   flat   |   +----+----+----+----+     4. `leftovers` join a room.
//!   +--------+---------+-----------+----------+   +---------+---------+     5. `doors`, `balconies` and windows.
//! ```
//!
//! Nothing is searched for, so it is quick enough to be what places the windows of a building from afar too. Each
//! different floor is laid out once. Rooms are first `tiles`, which meet on the middle lines of their partitions.

mod balconies;
mod doors;
mod filling;
mod floor;
mod leftovers;
mod plate;
mod runs;
mod shafts;
mod tiles;
mod units;
mod ways;
mod writing;

use floor::Planner;
use plate::Plate;
use shafts::Sizes;
use units::{Brief, Common};
use ways::Reach;

use super::{envelope::Envelope, tallest_climb};
use crate::{
    Warning,
    plan::{
        LayoutFloor, PlanLayout,
        kinds::RoomFloor,
        layout::{self, Source, to_millimetre},
        roofing::Roofing,
        shell::{Shell, Wish},
        stack::Stack,
        steps::Rooms,
    },
};

/// How often a building is laid out while some door does not fit, or it cannot be walked.
const ATTEMPTS: u32 = 4;

/// None if the kind has no core, or the walls have no place for one.
pub fn lay_out(shell: &Shell, roofing: &Roofing) -> Option<Rooms> {
    layouts(shell).find_map(|(attempts, layout, warnings)| {
        Some(Rooms { attempts, warnings, ..Rooms::of(layout, shell, roofing, Source::Solver).ok()? })
    })
}

/// The same floors without the walk through them, which is most of the work and of no use from outside.
pub fn unwalked(shell: &Shell, roofing: &Roofing) -> Option<Stack> {
    layouts(shell).find_map(|(_, layout, _)| layout::read(&layout, shell, roofing, Source::Solver).ok())
}

/// Each with the number of its attempt.
fn layouts(shell: &Shell) -> impl Iterator<Item = (u32, PlanLayout, Vec<Warning>)> {
    let is_plain = shell.stacking.is_some() || shell.masses.len() == 1;
    let is_possible = shell.kind.core.is_some() && is_plain;
    (1..=ATTEMPTS).filter(move |_| is_possible).filter_map(|attempt| {
        let (layout, warnings) = attempted(shell, attempt)?;
        Some((attempt, layout, warnings))
    })
}

fn attempted(shell: &Shell, attempt: u32) -> Option<(PlanLayout, Vec<Warning>)> {
    let core = shell.kind.core.as_ref()?;
    let envelopes = Envelope::of_storeys(shell);
    let (plates, plate_of) = Plate::of_storeys(shell, &envelopes)?;
    let top = plates.last()?;
    let common = Common::of(core);
    let sizes = Sizes::of(shell, core, tallest_climb(shell));
    let upstairs = Brief::of(shell, &common, RoomFloor::Upper);
    let key = shell.key.with("cores").nth(attempt.into());
    let mut warnings = Vec::new();
    let (ways, shafts) = match ways::ring(top, &sizes).filter(|_| attempt < ATTEMPTS) {
        Some((ways, block)) => (ways, shafts::in_block(block, &sizes)),
        None => {
            let ways = ways::along_wings(top, &sizes, Reach::of_attempt(attempt))?;
            let shafts = shafts::beside(&ways, &plates, &sizes, &upstairs, key)?;
            (ways, shafts)
        }
    };
    if !plates.iter().all(|plate| shafts.iter().all(|shaft| shaft.stands_in(&plate.floor))) {
        return None;
    }
    if shafts.len() == 1 && sizes.stairs > 1 {
        warnings
            .push(Warning::new("oneStair", "The building has one stair, since no corridor has a place for another"));
    }

    let mut planner = Planner {
        shell,
        core,
        common: &common,
        sizes: &sizes,
        ways: &ways,
        shafts: &shafts,
        key,
        dwellings: 0,
        warnings,
    };
    let mut layout = PlanLayout::of_shell(shell);
    let flights = || shafts.iter().map(shafts::Shaft::stored_stair).collect();
    for level in 0..shell.floors() {
        let height = Some(to_millimetre(shell.levels[level + 1] - shell.levels[level]));
        let is_repeat =
            level > 1 && plate_of[level] == plate_of[level - 1] && layout.floors[level - 1].height == height;
        let floor = if is_repeat {
            LayoutFloor {
                same_as: layout.floors[level - 1].same_as.or(Some(level as u32 - 1)),
                ..LayoutFloor::default()
            }
        } else {
            let ground = (level == 0).then(|| Brief::of(shell, &common, RoomFloor::Ground));
            planner.floor(level as i32, &plates[plate_of[level]], ground.as_ref().unwrap_or(&upstairs), &envelopes)?
        };
        let stairs = if level + 1 < shell.floors() { flights() } else { Vec::new() };
        layout.floors.push(LayoutFloor { height, stairs, ..floor });
    }
    if shell.cellar != Wish::No && !shafts.is_empty() {
        let cellar = planner.floor(-1, &plates[0], &Brief::of(shell, &common, RoomFloor::Cellar), &envelopes)?;
        layout.cellar = Some(LayoutFloor { stairs: flights(), ..cellar });
    }
    Some((layout, planner.warnings))
}
