//! Finds the block that a point of the caller's names.

use super::{face::Face, site::Site};
use crate::{
    Warning,
    geometry::{Position, TOUCH, grid::Grid},
};

pub struct Holders<'a> {
    faces: &'a [Face],
    site: &'a Site,
    grid: Grid,
}

impl<'a> Holders<'a> {
    pub fn of(faces: &'a [Face], site: &'a Site) -> Self {
        let mut grid = Grid::new(150.0, faces.len());
        faces.iter().for_each(|face| grid.add(face.shape().bounds()));
        Self { faces, site, grid }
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
        let at = self.site.frame.to_local(at.0);
        let near = self.grid.near((at - TOUCH, at + TOUCH));
        let mut found: Vec<usize> = near.filter(|&index| self.faces[index].shape().depth(at) >= -TOUCH).collect();
        found.sort_unstable();
        found.dedup();
        let starts_there = |index: &usize| self.faces[*index].ring[0].distance(at) <= TOUCH;
        if found.iter().any(starts_there) {
            found.retain(starts_there);
        }
        found
    }
}
