//! What an entry's generator makes of it alone, before it meets its neighbours.

use std::{rc::Rc, sync::Arc};

use super::Cache;
use crate::{
    Result, Warning,
    block::{self, Block, BlockInput, Lot},
    brick::{self, BrickWallInput},
    document::{Entry, Input},
    geometry::{Polygon, ring},
    options::Options,
    plan::{BuildingInput, Library, StyleChoice},
    random::Key,
    row::{self, Gap, Row, RowInput, WallPiece, house_id},
    sidewalk::SidewalkInput,
    terrain::Ground,
    theme::Theme,
    town::Town,
};

/// Bytes of divided blocks that are remembered, which is room for one of the largest.
const MOST_CACHED_BYTES: usize = 8_000_000;
/// About what a lot takes, with the input and the shell of its building.
const LOT_BYTES: usize = 1800;

thread_local! {
    /// Whoever asks for one lot of a block soon asks for the next.
    static BLOCKS: Cache<Block> = const { Cache::new(MOST_CACHED_BYTES, |block| block.lots.len() * LOT_BYTES) };
}

pub enum Layout<'a> {
    /// It has every lot, asked for or not.
    Block(&'a BlockInput, Rc<Block>),
    Building(&'a BuildingInput),
    Row(&'a RowInput, Row),
    /// Its slabs are laid by whoever needs them, since there may be a million.
    Sidewalk(&'a SidewalkInput),
    BrickWall(&'a BrickWallInput, brick::BrickWall),
    Town(&'a Town),
    Land,
}

/// What closes the gap between two houses of a block or a row.
pub struct Infill<'a> {
    pub gap: &'a Gap,
    pub style: Option<&'a StyleChoice>,
    pub theme: Arc<Theme>,
    pub library: &'a Library,
    pub key: Key,
}

impl Infill<'_> {
    /// Whether it is only a wall with arches in it.
    pub fn is_arched(&self) -> bool {
        self.key.with("arched").unit() < self.theme.arches.gap_chance
    }

    /// The land between its walls, in the document's coordinates; none where they enclose nothing.
    pub fn outline(&self) -> Option<Polygon> {
        let chain = |wall: &[WallPiece]| wall.iter().flat_map(|piece| [piece.a, piece.b]).collect::<Vec<_>>();
        let mut corners = chain(&self.gap.front);
        corners.extend(chain(&self.gap.rear).iter().rev());
        corners.dedup();
        let is_simple = corners.len() > 2 && ring::first_crossing(&[&corners]).is_none();
        Some(Polygon::from(corners)).filter(|shape| is_simple && shape.area() > 0.0)
    }
}

impl<'a> Layout<'a> {
    pub(super) fn of(entry: &Entry<'a>) -> Result<Self> {
        let ground = &entry.ground;
        Ok(match entry.input {
            Input::Block(input) if entry.lots.is_some() || entry.within.is_some() => {
                Self::Block(input, cached_block(input, ground)?)
            }
            Input::Block(input) => Self::Block(input, block::lay_out(input, ground)?.into()),
            Input::Building(input) => Self::Building(input),
            Input::Row(input) => Self::Row(input, row::lay_out(input, ground)?),
            Input::Sidewalk(input) => Self::Sidewalk(input),
            Input::BrickWall(input) => Self::BrickWall(input, brick::BrickWall::of(input)?.on(ground.clone())),
            Input::Town(town) => Self::Town(town),
            Input::Land(_) => Self::Land,
        })
    }

    /// The inputs of the generated buildings that were asked for.
    pub fn building_inputs(&self, entry: &Entry) -> Vec<&BuildingInput> {
        match self {
            Self::Block(_, block) => {
                block.lots.iter().filter(|lot| entry.wants_lot(&lot.id)).filter_map(shown_building).collect()
            }
            Self::Building(input) => vec![input],
            Self::Row(_, row) => {
                let wanted = row.houses.iter().enumerate().filter(|(index, _)| entry.wants_lot(&house_id(*index)));
                wanted.filter_map(|(_, house)| house.building.as_ref()).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn infills(&self) -> Vec<Infill<'_>> {
        match self {
            Self::Block(input, block) => {
                let infill = |gap| infill_of_block(input, block, gap);
                block.infill.iter().map(infill).collect()
            }
            Self::Row(input, row) => {
                let key = |gap: &Gap| input.seed.key().with("infill").nth(gap.between[0] as u64);
                row.gaps
                    .iter()
                    .map(|gap| Infill {
                        gap,
                        style: input.style.as_ref(),
                        theme: input.theme(),
                        library: &input.library,
                        key: key(gap),
                    })
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn warnings(&self) -> &[Warning] {
        match self {
            Self::Block(_, block) => &block.warnings,
            Self::Row(_, row) => &row.warnings,
            Self::Town(town) => &town.warnings,
            _ => &[],
        }
    }
}

pub fn shown_building(lot: &Lot) -> Option<&BuildingInput> {
    lot.building.as_ref().filter(|building| !building.hidden)
}

/// It takes its style from a neighbour that was given one.
fn infill_of_block<'a>(input: &'a BlockInput, block: &'a Block, gap: &'a Gap) -> Infill<'a> {
    let style = gap.between.iter().find_map(|&lot| block.lots[lot].building.as_ref()?.style.as_ref());
    Infill {
        gap,
        style,
        theme: input.theme(),
        library: &input.library,
        key: input.seed.key().with("infill").with(&block.lots[gap.between[0]].id),
    }
}

pub(super) fn cached_block(input: &BlockInput, ground: &Ground) -> Result<Rc<Block>> {
    let key = format!("{} {}", ground.id(), input.to_json());
    BLOCKS.with(|cache| cache.get(&key).map_or_else(|| Ok(cache.insert(key, block::lay_out(input, ground)?)), Ok))
}
