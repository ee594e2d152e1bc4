//! How many buildings one call may hold at each detail. In a mix, each building takes its share of its own limit.

use super::{Fidelity, Layout};
use crate::{
    Error, Result,
    document::{Entry, weight_of},
    plan::{BuildingInput, Planning},
};

/// A multiple of every limit, so that shares are whole numbers.
const WHOLE: usize = 60_000;
/// The bricks of a wall that take about as much memory as one building as massing.
const BRICKS_PER_MASSING: f64 = 50.0;

#[derive(Clone, Copy)]
pub struct Allowance {
    massing: usize,
    facades: usize,
    exterior: usize,
    interior: usize,
    bricks: usize,
    advice: &'static str,
    spent: usize,
}

impl Allowance {
    /// A scene of this size takes some seconds.
    pub const SCENE: Self = Self {
        massing: 20_000,
        facades: 12_000,
        exterior: 5000,
        interior: 2000,
        bricks: 200,
        advice: "ask for less",
        spent: 0,
    };
    /// In a file where each piece has vertices of its own, these come to nearly a gigabyte.
    pub const MERGED: Self = Self {
        facades: 4000,
        exterior: 1200,
        interior: 600,
        bricks: 40,
        advice: "ask for `instancing`, for less",
        ..Self::SCENE
    };

    /// Counts all that was asked for of an entry. `usual` is the fidelity of buildings that have none of their own.
    pub fn admit(&mut self, entry: &Entry, layout: &Layout, usual: Fidelity) -> Result<()> {
        match layout {
            Layout::BrickWall(_, wall) => self.spend((wall.bricks / BRICKS_PER_MASSING) as usize, Fidelity::FAR)?,
            // A caller's model is cheap, but the garden behind it is not.
            Layout::Row(_, row) if entry.lots.is_none() => {
                self.spend(row.houses.iter().filter(|house| house.building.is_none()).count(), usual)?;
            }
            _ => {}
        }
        layout.building_inputs(entry).into_iter().try_for_each(|input| self.admit_building(input, usual))
    }

    pub(super) fn admit_building(&mut self, input: &BuildingInput, usual: Fidelity) -> Result<()> {
        self.spend(weight_of(input), input.detail.map_or(usual, Fidelity::from))
    }

    /// Refuses this many buildings if they are too many, and counts none of them.
    pub fn check(mut self, buildings: usize, fidelity: Fidelity) -> Result<()> {
        self.spend(buildings, fidelity)
    }

    fn spend(&mut self, buildings: usize, fidelity: Fidelity) -> Result<()> {
        let Self { massing, facades, exterior, interior, bricks, advice, .. } = *self;
        let most = match fidelity.planning {
            _ if fidelity.is_under_construction => bricks,
            Planning::Shell => massing,
            Planning::Openings => facades,
            Planning::Rooms => exterior,
            Planning::Furniture => interior,
        };
        self.spent = self.spent.saturating_add(buildings.saturating_mul(WHOLE / most));
        if self.spent <= WHOLE {
            return Ok(());
        }
        let reason = format!(
            "allows {massing} buildings as massing, {facades} as facades, {exterior} as exterior, {interior} as \
             interior or {bricks} in bricks (or walls of a million), and this document has more; {advice}, or for \
             parts with `only`"
        );
        Err(Error::too_large("detail", reason))
    }
}
