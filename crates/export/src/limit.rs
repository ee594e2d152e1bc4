//! How many buildings an export takes.

use frontage_generators::{
    Error, Result,
    document::{Document, Entry, Selector, weight_of},
    world::Layout,
};

pub struct BuildingLimit {
    most: usize,
    so_far: usize,
}

impl BuildingLimit {
    /// Refuses towns that are sure to have more than `most` buildings, before they are laid out.
    pub fn new(most: usize, document: &Document, only: Option<&[Selector]>) -> Result<Self> {
        Self { most, so_far: document.fewest_in_towns(only) }.check()?;
        Ok(Self { most, so_far: 0 })
    }

    pub fn admit(&mut self, entry: &Entry, layout: &Layout) -> Result<()> {
        self.so_far += layout.building_inputs(entry).into_iter().map(weight_of).sum::<usize>();
        self.check()
    }

    fn check(&self) -> Result<()> {
        if self.so_far <= self.most {
            return Ok(());
        }
        Err(Error::too_large("only", format!("must select at most {} buildings for this export", self.most)))
    }
}
