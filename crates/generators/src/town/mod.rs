//! Lays out a town: its streets, squares and wall, and the blocks between them. It builds no block itself.
//!
//! ```text
//! context ─► junctions ─► growth ─► network ─► paving ─► squares ─► land ─────► wall ─► network ─► blocks
//! checked    given        new       nodes      what                 blocks and  gates,  exits      districts,
//! input      streets      streets              they cover           fields      towers             landmarks
//! ```
//!
//! Each pass reads the context and adds to one model; `model.rs` has both.

mod blocks;
pub mod districts;
mod finder;
mod growth;
mod input;
mod junctions;
mod land;
mod landmarks;
mod model;
mod monuments;
mod network;
mod open_spaces;
mod paving;
mod result;
mod sector;
mod squares;
mod territory;
mod wall;

pub use input::{OpenSpace, Street, StreetPattern, StreetRank, TownInput, Zone};
#[doc(hidden)]
pub use paving::strip;
pub(crate) use result::Ground;
pub use result::{Gate, Town, TownDistrict, TownStreet, TownWall};

use crate::{Result, options::Options};
use model::{TownContext, TownModel};

pub(crate) use growth::MOST_BLOCKS;

pub fn generate_town(input: &TownInput) -> Result<Town> {
    input.check_limits()?;
    lay_out(input)
}

/// As [`generate_town`], for an input that is known to be within its limits.
pub(crate) fn lay_out(input: &TownInput) -> Result<Town> {
    let (context, mut model) = TownContext::read(input)?;
    junctions::connect_given_streets(&context, &mut model)?;
    growth::grow_streets(&context, &mut model)?;
    debug_assert!(model.streets.iter().all(|street| street.path.len() > 1), "a street has no segment");
    network::find_nodes(&mut model);
    paving::pave_streets(&context, &mut model);
    squares::open_squares(&context, &mut model);
    land::divide_land(&context, &mut model)?;
    debug_assert!(model.land.blocks.iter().all(|block| block.ring.len() > 2), "a block has no area");
    wall::place_gates_and_towers(&context, &mut model);
    network::find_exits(&context, &mut model);
    blocks::make_block_inputs(&context, &mut model)?;
    debug_assert_eq!(model.districts.iter().flat_map(|district| &district.blocks).count(), model.blocks.len());
    Ok(model.into_town(&context))
}
