//! Finds the block that a point of the caller's names.

use super::{sector::Sector, territory::Territory};
use crate::{
    Warning,
    geometry::{Position, TOUCH, grid::Grid},
};

pub struct BlockFinder<'a> {
    sectors: &'a [Sector],
    territory: &'a Territory,
    grid: Grid,
}

impl<'a> BlockFinder<'a> {
    pub fn of(sectors: &'a [Sector], territory: &'a Territory) -> Self {
        let mut grid = Grid::new(150.0, sectors.len());
        sectors.iter().for_each(|sector| grid.add(sector.shape().bounds()));
        Self { sectors, territory, grid }
    }

    pub fn find(&self, at: Position) -> Option<usize> {
        self.candidates(at).into_iter().min()
    }

    /// Warns of the points of an option that name no block, or more than one.
    pub fn warnings(&self, option: &str, points: &[Position]) -> impl Iterator<Item = Warning> {
        let counts: Vec<usize> = points.iter().map(|&at| self.candidates(at).len()).collect();
        let lost = counts.iter().filter(|&&count| count == 0).count();
        let shared = counts.iter().filter(|&&count| count > 1).count();
        let unmatched = format!("{lost} of `{option}` lie on no block.");
        let ambiguous = format!("{shared} of `{option}` lie on the line between two blocks, and count for the first.");
        [(lost, "pointUnmatched", unmatched), (shared, "pointAmbiguous", ambiguous)]
            .into_iter()
            .filter(|(count, ..)| *count > 0)
            .map(|(_, code, message)| Warning::new(code, message))
    }

    /// The blocks that hold a point or have it on their edge. A shared corner belongs to the outline that starts there.
    fn candidates(&self, at: Position) -> Vec<usize> {
        let at = self.territory.frame.to_local(at.0);
        let near = self.grid.near((at - TOUCH, at + TOUCH));
        let mut found: Vec<usize> = near.filter(|&index| self.sectors[index].shape().depth(at) >= -TOUCH).collect();
        found.sort_unstable();
        found.dedup();
        let starts_there = |index: &usize| self.sectors[*index].ring[0].distance(at) <= TOUCH;
        if found.iter().any(starts_there) {
            found.retain(starts_there);
        }
        found
    }
}
