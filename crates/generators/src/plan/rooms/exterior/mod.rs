//! All that is seen of a plan from outside, decided from the shell before any room exists.
//!
//! ```text
//! shell ─► columns ─► houses ─► windows ─► entrances ─► attic ─► stacks ─┬─► a plan without rooms
//!                                                                        └─► the solver, which keeps to them
//! ```
//!
//! So a building from afar needs no solver, and little changes on it when its rooms are planned.

mod bare;
pub mod columns;
mod entrances;
mod garages;
mod stacks;
mod windows;

use std::rc::Rc;

pub use bare::plan_openings;
pub use entrances::{Entrance, Leads, fixed_door};
pub use windows::{Glazing, Light};

use super::{
    contact::Passing,
    envelope::Envelope,
    house::SPINE_STOREYS,
    programme::Programme,
    roof_space::{self, ridge_height},
    sections::{self, Sections},
    tiers,
    weights::opening,
};
use crate::{
    geometry::{Point, Segment},
    plan::{
        Quad,
        roofing::Roofing,
        shell::{Shell, Wish},
    },
};

/// Metres from an attic's floor to the ridge, from which the seed may give it rooms, and the caller may.
const LEAST_RIDGE: [f64; 2] = [3.0, 2.3];

pub struct Exterior {
    /// For each storey, whole and parted into houses.
    pub envelopes: Vec<Envelope>,
    pub sections: Sections,
    /// The pieces of the ground floor that no stair reaches.
    pub detached: Vec<Envelope>,
    /// The middles of the bays of each storey, on the inner faces of its walls.
    pub columns: Vec<Vec<Point>>,
    /// For each storey, and last for the attic.
    pub windows: Vec<Vec<Light>>,
    pub entrances: Vec<Entrance>,
    /// The back of each chimney stack.
    pub stacks: Vec<Segment>,
    /// The floor in the roof, if that is to have rooms.
    pub attic: Option<Envelope>,
    /// Whether its wings are those that a room with the place `wing` asks for.
    pub has_side_wings: bool,
}

impl Exterior {
    pub fn of(shell: &Shell, roofing: &Roofing, programme: &Programme, envelopes: Vec<Envelope>) -> Self {
        let (mut columns, detached) = (columns::of(shell, &envelopes), tiers::detached(shell));
        // Bays are laid out on all the masses at once.
        for piece in detached.chunks(1).filter(|_| shell.modules.bay.is_none() && shell.modules.windows.bay.is_none()) {
            columns[0].extend(columns::of(shell, piece).concat());
        }
        let is_parted = shell.kind.household || (programme.has_only_flats() && envelopes.len() < SPINE_STOREYS);
        let size = if is_parted { shell.kind.area_per_stair } else { f64::INFINITY };
        let (passing, mut random) = (Passing::new(shell.clearance), shell.key.with("sections").stream());
        let households = sections::of_households(shell, &envelopes, &passing);
        if let Some((houses, _)) = households.as_ref().filter(|_| shell.modules.bay.is_none()) {
            let own: Vec<_> = houses.iter().map(|house| columns::of(shell, house)).collect();
            columns =
                (0..envelopes.len()).map(|level| own.iter().flat_map(|it| &it[level]).copied().collect()).collect();
        }
        let sections = households.unwrap_or_else(|| {
            sections::sections(&envelopes, size, &columns[envelopes.len() - 1], &passing, &mut random)
        });
        let (houses, lines) = &sections;

        let mut windows: Vec<Vec<Light>> = Vec::with_capacity(envelopes.len() + 1);
        for (level, columns) in columns.iter().enumerate() {
            let floors = houses.iter().map(|house| &house[level]).chain(detached.iter().filter(|_| level == 0));
            windows.push(Glazing::new(shell, level).of_storey(floors, columns));
        }
        let mut entrances = entrances::of(shell, programme, houses, &detached, &columns[0], &mut windows[0]);
        let has_side_wings = shell.masses.iter().any(|mass| shell.is_side_wing(mass));
        if has_side_wings {
            entrances.extend(garages::doors(shell, programme, houses, &mut windows[0]));
        }
        let attic = attic_floor(shell, roofing, lines, houses.len(), &[]);
        windows.push(attic.as_ref().map_or_else(Vec::new, |it| Glazing::new(shell, envelopes.len()).of_attic(it)));
        let stacks = stacks::of(shell, roofing, programme, houses, &windows);
        Self { envelopes, sections, detached, columns, windows, entrances, stacks, attic, has_side_wings }
    }

    /// For each level from the ground floor up, the stretches of its outer walls that no partition should meet.
    /// A door is listed several times, since it cannot give way as a window can.
    pub fn openings(&self) -> Vec<Rc<[Segment]>> {
        let of_level = |(level, windows): (usize, &Vec<Light>)| {
            let doors =
                self.entrances.iter().filter(|_| level == 0).flat_map(|entrance| [entrance.face; opening::DOOR]);
            windows.iter().filter(|window| !window.is_spare).map(|window| window.face).chain(doors).collect()
        };
        self.windows.iter().enumerate().map(of_level).collect()
    }
}

/// Parted along `lines` among so many houses, and reaching out to hold `wells`. None if the roof is to have no rooms.
pub fn attic_floor(
    shell: &Shell,
    roofing: &Roofing,
    lines: &[Segment],
    houses: usize,
    wells: &[Quad],
) -> Option<Envelope> {
    let is_asked = shell.attic == Wish::Asked;
    let has_bulb = roofing.main().is_some_and(|main| main.roof.has_bulb());
    if shell.attic == Wish::No || has_bulb || ridge_height(shell, roofing) < LEAST_RIDGE[usize::from(is_asked)] {
        return None;
    }
    let whole = roof_space::envelope(shell, roofing, is_asked || shell.style.chances.dormers > 0.0, wells)?;
    let main = sections::parted(&whole.main, lines);
    (main.len() >= houses && (is_asked || main.iter().any(|cell| cell.light() > 0.0)))
        .then_some(Envelope { main, ..whole })
}

#[cfg(test)]
mod tests;
