//! How many buildings a scene may hold at each detail. A mix counts by its shares of those.

use crate::{Error, Result, plan::Detail};

/// A multiple of every limit, so that shares are whole numbers.
const WHOLE: usize = 60_000;
/// The bricks of a wall that count as one building as massing.
const BRICKS_PER_MASSING: f64 = 50.0;

#[derive(Clone, Copy)]
pub struct Allowance {
    /// As massing, exterior, interior and bricks.
    most: [usize; 4],
    advice: &'static str,
    spent: usize,
}

impl Allowance {
    /// Some seconds of work.
    pub const SCENE: Self = Self { most: [20_000, 5000, 2000, 200], advice: "ask for less", spent: 0 };
    /// For a file in which each piece has vertices of its own: nearly a gigabyte of them.
    pub const MERGED: Self = Self { most: [20_000, 1200, 600, 40], advice: "ask for `instancing`, for less", spent: 0 };

    pub(super) fn spend(&mut self, (buildings, detail): (usize, Detail)) -> Result<()> {
        let [massing, exterior, interior, bricks] = self.most;
        let most = match detail {
            Detail::Massing => massing,
            Detail::Exterior => exterior,
            Detail::Interior => interior,
            Detail::Bricks => bricks,
        };
        self.spent = self.spent.saturating_add(buildings.saturating_mul(WHOLE / most));
        if self.spent <= WHOLE {
            return Ok(());
        }
        let reason = format!(
            "allows {massing} buildings as massing, {exterior} as exterior, {interior} as interior or {bricks} in \
             bricks (or walls of a million), and this document has more; {}, or for parts with `only`",
            self.advice
        );
        Err(Error::too_large("detail", reason))
    }

    /// Refuses what [`Self::spend`] would, and spends nothing.
    pub(super) fn check(mut self, cost: (usize, Detail)) -> Result<()> {
        self.spend(cost)
    }

    pub(super) fn spend_bricks(&mut self, bricks: f64) -> Result<()> {
        self.spend(((bricks / BRICKS_PER_MASSING) as usize, Detail::Massing))
    }
}
