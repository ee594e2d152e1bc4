//! A document with its towns laid out, so that their blocks are entries like any other.

use std::{cell::RefCell, ops::Range, rc::Rc};

use super::{Document, Entry, Input, Selector, load, selection};
use crate::{
    Result,
    town::{Town, TownInput, lay_out},
};

thread_local! {
    /// A town is mostly asked for many times over, a tile or a format at a time.
    static LATEST: RefCell<Option<(TownInput, Rc<Town>)>> = const { RefCell::new(None) };
}

pub struct Expanded<'a> {
    document: &'a Document,
    /// None for one that is hidden.
    towns: Vec<Option<Rc<Town>>>,
}

impl Document {
    #[doc(hidden)]
    pub fn expanded(&self) -> Result<Expanded<'_>> {
        let (mut towns, mut blocks) = (Vec::new(), 0);
        for (index, input) in self.towns.iter().enumerate() {
            let town = (!input.hidden).then(|| laid_out(input)).transpose();
            let town = town.map_err(|error| error.within(&format!("towns[{index}]")))?;
            blocks += town.as_ref().map_or(0, |town| town.blocks.len());
            load::check_town_blocks(blocks)?;
            towns.push(town);
        }
        Ok(Expanded { document: self, towns })
    }
}

impl Expanded<'_> {
    /// Every entry in order, hidden or not. A town is its streets, and then its blocks.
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
        entries.iter_mut().enumerate().for_each(|(index, entry)| entry.index = index);
        (entries, names)
    }
}

fn laid_out(input: &TownInput) -> Result<Rc<Town>> {
    LATEST.with_borrow_mut(|latest| match latest {
        Some((known, town)) if known == input => Ok(town.clone()),
        _ => Ok(latest.insert((input.clone(), lay_out(input)?.into())).1.clone()),
    })
}
