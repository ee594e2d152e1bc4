//! Lays out a town: its streets, squares and wall, and the blocks between them. It builds no block itself.
//!
//! ```text
//! context ─► junctions ─► growth ─► network ─► paving ─► squares ─► land ─────► wall ─► network ─► blocks ───► grading
//! input,     given        new       nodes      streets,             blocks and  gates,  exits      districts,  heights,
//! water      streets      streets              quays                fields      towers             moorings    bridges
//! ```
//!
//! Names come last. Each pass reads the context and adds to one model; `model.rs` has both.

mod blocks;
mod bridges;
mod density;
pub mod districts;
mod finder;
mod grading;
mod growth;
mod input;
mod junctions;
mod land;
mod landmarks;
mod levels;
mod links;
mod model;
mod monuments;
mod moorings;
mod names;
mod network;
mod open_spaces;
mod paving;
mod quays;
mod result;
mod routes;
mod scenery;
mod sector;
mod squares;
mod territory;
mod wall;
mod waterfront;

pub use input::{OpenSpace, Street, StreetName, StreetPattern, StreetRank, StreetSurface, StreetUse, TownInput, Zone};
pub(crate) use links::{Link, LinkEnd};
#[doc(hidden)]
pub use paving::strip;
pub(crate) use result::Unbuilt;
pub use result::{Bridge, BridgeForm, Gate, Town, TownDistrict, TownStreet, TownWall};
pub use scenery::{Barrier, BarrierKind, OpenCover, Railway, Tree};
#[doc(hidden)]
pub use scenery::{CoveredSpace, Scenery};
pub(crate) use {
    moorings::{Boat, Mooring, MooringKind, PIER_WIDTH, STAGE},
    waterfront::SHORE,
};

use crate::{
    Result,
    geometry::bounds,
    options::Options,
    terrain::{Ground, Terrain},
};
use model::{TownContext, TownModel};

pub(crate) use growth::MOST_BLOCKS;

pub fn generate_town(input: &TownInput) -> Result<Town> {
    input.check_limits()?;
    let mut town = lay_out(input, input.terrain.as_deref())?;
    let ground = Ground::of(input.terrain.as_deref(), |_| town.graded_streets())?;
    town.warnings.extend_from_slice(&ground.waters().warnings);
    for block in &mut town.blocks {
        block.terrain = ground.cropped(bounds(block.outline.iter().map(|corner| corner.0))).map(Box::new);
    }
    Ok(town)
}

/// As [`generate_town`], for an input that is known to be within its limits. Its blocks carry no terrain.
pub(crate) fn lay_out(input: &TownInput, terrain: Option<&Terrain>) -> Result<Town> {
    let (context, mut model) = TownContext::read(input, terrain)?;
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
    grading::grade_streets(&context, &mut model);
    names::name_streets(&context, &mut model);
    let mut town = model.into_town(&context);
    if context.theme.street.has_traffic() {
        town.ground.links = links::find(&town);
    }
    Ok(town)
}
