//! A document with its towns laid out, so that their blocks are entries like any other.

use std::{borrow::Cow, cell::RefCell, ops::Range, rc::Rc};

use super::{Document, Entry, Input, Selector, entries::LAND, grounds, load, selection};
use crate::{
    Result,
    plan::Library,
    terrain::{Ground, Terrain},
    town::{Town, TownInput, lay_out},
};

/// A town's input, the document's terrain, and what they gave.
type LaidOut = (TownInput, Option<Terrain>, Rc<Town>);

thread_local! {
    /// A town is mostly asked for many times over, a tile or a format at a time.
    static LATEST: RefCell<Option<LaidOut>> = const { RefCell::new(None) };
}

pub struct Expanded<'a> {
    document: Cow<'a, Document>,
    /// None for one that is hidden.
    towns: Vec<Option<Rc<Town>>>,
    /// One for each entry.
    grounds: Vec<Ground>,
}

impl Document {
    #[doc(hidden)]
    pub fn expanded(&self) -> Result<Expanded<'_>> {
        let document = self.with_pooled_library()?;
        let (mut towns, mut blocks) = (Vec::new(), 0);
        for (index, input) in document.towns.iter().enumerate() {
            let town = (!input.hidden).then(|| laid_out(input, &self.terrain)).transpose();
            let town = town.map_err(|error| error.within(&format!("towns[{index}]")))?;
            blocks += town.as_ref().map_or(0, |town| town.blocks.len());
            load::check_town_blocks(blocks)?;
            towns.push(town);
        }
        let mut expanded = Expanded { document, towns, grounds: Vec::new() };
        expanded.grounds = grounds::of(self.terrain.as_ref(), &expanded.entries())?;
        Ok(expanded)
    }
}

impl Expanded<'_> {
    /// That of the document and all of its entries together.
    pub fn library(&self) -> &Library {
        &self.document.library
    }

    /// That of the document's own terrain, and flat if it has none.
    pub fn ground(&self) -> Ground {
        self.grounds.last().filter(|_| self.document.terrain.is_some()).cloned().unwrap_or_default()
    }

    /// Every entry in order, hidden or not. A town is its streets, and then its blocks. The land comes last.
    pub fn entries(&self) -> Vec<Entry<'_>> {
        self.entries_and_towns().0
    }

    /// The entries that are not hidden, in order; with `only`, just those that it names.
    pub fn selected<'a>(&'a self, only: Option<&'a [Selector]>) -> Result<Vec<Entry<'a>>> {
        let (mut entries, towns) = self.entries_and_towns();
        if let Some(only) = only {
            entries = selection::narrowed(entries, &towns, only)?;
        }
        entries.retain(|entry| !entry.hidden);
        if !self.towns.is_empty() {
            load::check_entries(&entries)?;
        }
        Ok(entries)
    }

    /// Also gives each name of a town, with the indices of its entries.
    fn entries_and_towns(&self) -> (Vec<Entry<'_>>, Vec<(String, Range<usize>)>) {
        let mut entries = self.document.entries();
        let mut names = Vec::new();
        for (index, (input, town)) in self.document.towns.iter().zip(&self.towns).enumerate() {
            let path = format!("towns[{index}]");
            let id = input.id.as_ref().unwrap_or(&path);
            let first = entries.len();
            if let Some(town) = town {
                let streets = Entry::new(path.clone(), Input::Town(town), Some(format!("{id}/streets")));
                entries.push(Entry { name: input.name.as_deref(), town: Some(town), ..streets });
                entries.extend(town.blocks.iter().map(|block| {
                    let own = block.id.as_ref().map(|own| format!("{id}/{own}"));
                    Entry { town: Some(town), ..Entry::new(path.clone(), Input::Block(block), own) }
                }));
            }
            names.extend([path.clone(), id.clone()].map(|name| (name, first..entries.len())));
        }
        entries.extend(self.document.terrain.iter().map(|terrain| Entry::new(LAND.into(), Input::Land(terrain), None)));
        entries.iter_mut().enumerate().for_each(|(index, entry)| entry.index = index);
        entries.iter_mut().zip(&self.grounds).for_each(|(entry, ground)| entry.ground = ground.clone());
        (entries, names)
    }
}

fn laid_out(input: &TownInput, terrain: &Option<Terrain>) -> Result<Rc<Town>> {
    LATEST.with_borrow_mut(|latest| match latest {
        Some((known, its_terrain, town)) if known == input && its_terrain == terrain => Ok(town.clone()),
        _ => {
            let town = lay_out(input, terrain.as_ref().or(input.terrain.as_deref()))?;
            Ok(latest.insert((input.clone(), terrain.clone(), town.into())).2.clone())
        }
    })
}
