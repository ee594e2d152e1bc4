//! The ground that each entry of a document stands on.

use super::{Entry, Input};
use crate::{
    Result, block, row, sidewalk,
    terrain::{GradedStreet, Ground, Landform, Terrain},
};

/// With a terrain, all entries grade their streets into one ground. Otherwise each has its own, if it has any.
pub fn of(terrain: Option<&Terrain>, entries: &[Entry]) -> Result<Vec<Ground>> {
    if terrain.is_some() {
        let shown = entries.iter().filter(|entry| !entry.hidden);
        let ground = Ground::of(terrain, |land| shown.flat_map(|entry| entry.input.graded_streets(land)).collect())?;
        return Ok(vec![ground; entries.len()]);
    }
    let mut grounds: Vec<Ground> = Vec::new();
    for entry in entries {
        let own = Ground::of(entry.input.terrain().filter(|_| !entry.hidden), |land| entry.input.graded_streets(land));
        // A town's blocks follow its streets in the list.
        let of_town = grounds.last().filter(|_| entry.is_block_of_town()).cloned();
        grounds.push(of_town.map_or(own, Ok).map_err(|error| error.within(&entry.path))?);
    }
    Ok(grounds)
}

impl<'a> Input<'a> {
    fn terrain(self) -> Option<&'a Terrain> {
        match self {
            Self::Block(block) => block.terrain.as_deref(),
            Self::Building(building) => building.terrain.as_deref(),
            Self::Row(row) => row.terrain.as_deref(),
            Self::Sidewalk(sidewalk) => sidewalk.terrain.as_deref(),
            Self::BrickWall(wall) => wall.terrain.as_deref(),
            Self::Town(town) => town.terrain.as_ref(),
            Self::Land(terrain) => Some(terrain),
        }
    }

    /// The streets that it cuts into the land.
    pub fn graded_streets(self, land: &Landform) -> Vec<GradedStreet> {
        match self {
            Self::Block(input) => block::graded_streets(input, land),
            Self::Row(input) => row::graded_streets(input, land),
            Self::Sidewalk(input) => sidewalk::graded_streets(input, land),
            Self::Town(town) => town.graded_streets(),
            Self::Building(_) | Self::BrickWall(_) | Self::Land(_) => Vec::new(),
        }
    }
}
