//! The one walk over a document's entries, shared by scenes and exports, and the `only` option that narrows it.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Document;
use crate::{
    Error, Result, Warning, block::BlockInput, brick::BrickWallInput, plan::BuildingInput, row::RowInput,
    sidewalk::SidewalkInput,
};

/// A whole entry, or one lot of a block. An entry goes by its `id`, or else by its place, such as `"blocks[0]"`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(untagged, deny_unknown_fields, expecting = "must be an entry's id, or { entry, lot }")]
pub enum Selector {
    Entry(String),
    Part {
        entry: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        lot: Option<String>,
    },
}

impl Selector {
    pub fn entry(&self) -> &str {
        let (Self::Entry(entry) | Self::Part { entry, .. }) = self;
        entry
    }

    pub fn lot(&self) -> Option<&str> {
        if let Self::Part { lot, .. } = self { lot.as_deref() } else { None }
    }
}

#[derive(Clone, Debug)]
pub struct Entry<'a> {
    /// The entry's `id`, or else its path.
    pub id: String,
    /// Its place in the document, such as `blocks[0]`, for [`Error::within`].
    pub path: String,
    pub name: Option<&'a str>,
    pub input: Input<'a>,
    /// The lots that were asked for; none for the whole entry.
    pub lots: Option<Vec<&'a str>>,
    hidden: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Input<'a> {
    Block(&'a BlockInput),
    Building(&'a BuildingInput),
    Row(&'a RowInput),
    Sidewalk(&'a SidewalkInput),
    BrickWall(&'a BrickWallInput),
}

impl Entry<'_> {
    pub fn wants_lot(&self, lot: &str) -> bool {
        self.lots.as_ref().is_none_or(|lots| lots.contains(&lot))
    }

    /// A generator's warning, saying which entry it is about.
    pub fn warning(&self, warning: Warning) -> Warning {
        Warning { message: format!("{}: {}", self.name.unwrap_or(&self.id), warning.message), ..warning }
    }

    /// A warning for each lot that was asked for and is not among these.
    pub fn missing_lots(&self, present: &[&str]) -> Vec<Warning> {
        let missing = self.lots.iter().flatten().filter(|lot| !present.contains(lot));
        missing.map(|lot| self.warning(Warning::new("lotNotFound", format!("there is no lot {lot}")))).collect()
    }
}

impl Document {
    /// The entries that are not hidden, in order; with `only`, just those that it names.
    pub fn selected<'a>(&'a self, only: Option<&'a [Selector]>) -> Result<Vec<Entry<'a>>> {
        let mut entries = self.entries();
        if let Some(only) = only {
            entries = narrowed(entries, only)?;
        }
        entries.retain(|entry| !entry.hidden);
        Ok(entries)
    }

    pub(super) fn check_ids(&self) -> Result<()> {
        let entries = self.entries();
        let mut paths = BTreeMap::new();
        for entry in &entries {
            if let Some(earlier) = paths.insert(&entry.id, &entry.path) {
                let reason = format!("{:?} already names {earlier}; ids must be unique", entry.id);
                return Err(Error::invalid("id", reason).within(&entry.path));
            }
        }
        Ok(())
    }

    fn entries<'a>(&'a self) -> Vec<Entry<'a>> {
        let entry = |path: String, input, id: &Option<String>, name: &'a Option<String>, hidden| {
            let id = id.clone().unwrap_or_else(|| path.clone());
            Entry { id, path, name: name.as_deref(), input, lots: None, hidden }
        };
        let blocks = (self.blocks.iter().enumerate())
            .map(|(i, it)| entry(format!("blocks[{i}]"), Input::Block(it), &it.id, &it.name, it.hidden));
        let buildings = (self.buildings.iter().enumerate())
            .map(|(i, it)| entry(format!("buildings[{i}]"), Input::Building(it), &it.id, &it.name, it.hidden));
        let rows = (self.rows.iter().enumerate())
            .map(|(i, it)| entry(format!("rows[{i}]"), Input::Row(it), &it.id, &it.name, it.hidden));
        let sidewalks = (self.sidewalks.iter().enumerate())
            .map(|(i, it)| entry(format!("sidewalks[{i}]"), Input::Sidewalk(it), &it.id, &it.name, it.hidden));
        let walls = (self.brick_walls.iter().enumerate())
            .map(|(i, it)| entry(format!("brickWalls[{i}]"), Input::BrickWall(it), &it.id, &it.name, it.hidden));
        blocks.chain(buildings).chain(rows).chain(sidewalks).chain(walls).collect()
    }
}

fn narrowed<'a>(entries: Vec<Entry<'a>>, only: &'a [Selector]) -> Result<Vec<Entry<'a>>> {
    // An id wins over a path that reads the same.
    let paths = entries.iter().enumerate().map(|(i, entry)| (entry.path.as_str(), i));
    let places: BTreeMap<_, _> = paths.chain(entries.iter().enumerate().map(|(i, entry)| (&*entry.id, i))).collect();
    let mut asked: Vec<Vec<Option<&str>>> = vec![Vec::new(); entries.len()];
    for (i, selector) in only.iter().enumerate() {
        let refuse = |reason: &str| Error::invalid(format!("only[{i}]"), format!("{:?} {reason}", selector.entry()));
        let unknown = || refuse("names no entry; give an entry's id, or its place such as \"blocks[0]\"");
        let &place = places.get(selector.entry()).ok_or_else(unknown)?;
        if selector.lot().is_some() && !matches!(entries[place].input, Input::Block(_) | Input::Row(_)) {
            return Err(refuse("is not a block or a row, so it has no lots"));
        }
        asked[place].push(selector.lot());
    }
    let kept = entries.into_iter().zip(asked).filter(|(_, lots)| !lots.is_empty());
    Ok(kept.map(|(entry, lots)| Entry { lots: lots.into_iter().collect(), ..entry }).collect())
}
