//! A document as one list of entries, whatever their types.

use std::collections::BTreeMap;

use super::{Document, selection::box_holds};
use crate::{
    Error, Result, Warning,
    block::BlockInput,
    brick::BrickWallInput,
    geometry::{Point, Position, bounds, snap},
    plan::BuildingInput,
    row::RowInput,
    sidewalk::SidewalkInput,
    terrain::{Ground, Terrain},
    town::Town,
};

/// The id of the entry that is the land.
pub(super) const LAND: &str = "terrain";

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
    /// The boxes of a town's streets, or of the land, that were asked for; none for all of them.
    pub within: Option<Vec<[Point; 2]>>,
    /// The town that it is a part of.
    pub town: Option<&'a Town>,
    pub hidden: bool,
    /// Its place among all the entries, once the towns are laid out.
    pub index: usize,
    /// What it stands on, once the towns are laid out.
    pub ground: Ground,
}

#[derive(Clone, Copy, Debug)]
pub enum Input<'a> {
    Block(&'a BlockInput),
    Building(&'a BuildingInput),
    Row(&'a RowInput),
    Sidewalk(&'a SidewalkInput),
    BrickWall(&'a BrickWallInput),
    /// Its streets, squares and wall. Each of its blocks is an entry of its own.
    Town(&'a Town),
    /// All of a document's terrain that no other entry covers.
    Land(&'a Terrain),
}

impl Input<'_> {
    /// The one point that says where it is: the middle of an outline's box, or the start of a line.
    pub fn anchor(self) -> Option<Point> {
        let middle = |ring: &[Position]| {
            let (low, high) = bounds(ring.iter().map(|corner| corner.0));
            low.is_finite().then(|| low.midpoint(high))
        };
        match self {
            Self::Block(block) => middle(&block.outline),
            Self::Building(it) => it.footprint.as_deref().map_or(Some(it.at.unwrap_or_default().0), middle),
            Self::Row(row) => row.first_point().map(|point| point.0),
            Self::Sidewalk(sidewalk) => sidewalk.path.first().map(|knot| knot.0.truncate()),
            Self::BrickWall(it) => {
                it.path.iter().flatten().next().or(it.circle.as_ref().map(|it| &it.center)).map(|it| it.0)
            }
            Self::Town(town) => Some(town.center),
            Self::Land(_) => None,
        }
    }
}

impl<'a> Entry<'a> {
    pub(super) fn new(path: String, input: Input<'a>, id: Option<String>) -> Self {
        Self {
            id: id.unwrap_or_else(|| path.clone()),
            path,
            name: None,
            input,
            lots: None,
            within: None,
            town: None,
            hidden: false,
            index: 0,
            ground: Ground::default(),
        }
    }

    /// Whether what a town has at this point was asked for.
    pub fn holds(&self, point: Point) -> bool {
        self.within.as_ref().is_none_or(|boxes| boxes.iter().any(|&corners| box_holds(corners, point)))
    }

    /// Whether it is a block that makes way for other entries.
    pub fn gives_way(&self) -> bool {
        matches!(self.input, Input::Block(block) if block.gives_way || self.town.is_some())
    }

    pub fn is_block_of_town(&self) -> bool {
        self.town.is_some() && matches!(self.input, Input::Block(_))
    }

    pub fn wants_lot(&self, lot: &str) -> bool {
        self.lots.as_ref().is_none_or(|lots| lots.contains(&lot))
    }

    /// A generator's warning, saying which entry it is about.
    pub fn warning(&self, warning: Warning) -> Warning {
        let at = warning.at.or_else(|| self.input.anchor().map(snap));
        Warning { at, ..warning.in_entry(&self.id, self.name) }
    }

    /// A warning for each lot that was asked for and is not among these.
    pub fn missing_lots(&self, present: &[&str]) -> Vec<Warning> {
        let missing = self.lots.iter().flatten().filter(|lot| !present.contains(lot));
        missing
            .map(|lot| {
                self.warning(Warning::new("lotNotFound", "The lot that was asked for is not there.").on_lot(Some(lot)))
            })
            .collect()
    }
}

impl Document {
    /// Where its entries are, hidden ones included.
    #[doc(hidden)]
    pub fn anchors(&self) -> impl Iterator<Item = Point> {
        let towns = self.towns.iter().map(|town| town.anchor().0);
        self.entries().into_iter().filter_map(|entry| entry.input.anchor()).chain(towns)
    }

    pub(super) fn check_ids(&self) -> Result<()> {
        let towns =
            self.towns.iter().enumerate().filter_map(|(i, town)| Some((town.id.clone()?, format!("towns[{i}]"))));
        let land = self.terrain.iter().map(|_| (LAND.to_owned(), "the land".to_owned()));
        let entries = self.entries().into_iter().map(|entry| (entry.id, entry.path));
        let named: Vec<_> = land.chain(entries).chain(towns).collect();
        let mut paths = BTreeMap::new();
        for (id, path) in &named {
            if let Some(earlier) = paths.insert(id, path) {
                let reason = format!("{id:?} already names {earlier}; ids must be unique");
                return Err(Error::invalid("id", reason).within(path));
            }
        }
        for (index, town) in self.towns.iter().enumerate() {
            let start = town.id.as_ref().map_or_else(|| format!("towns[{index}]/"), |id| format!("{id}/"));
            if let Some((id, path)) = named.iter().find(|(id, _)| id.starts_with(&start)) {
                let reason = format!("{id:?} starts with {start:?}, which is kept for the parts of towns[{index}]");
                return Err(Error::invalid("id", reason).within(path));
            }
        }
        Ok(())
    }

    /// All but those of its towns.
    pub(super) fn entries<'a>(&'a self) -> Vec<Entry<'a>> {
        let entry = |path: String, input, id: &Option<String>, name: &'a Option<String>, hidden| Entry {
            name: name.as_deref(),
            hidden,
            ..Entry::new(path, input, id.clone())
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
