//! Splits a city block into lots, and chooses a building for each.
//!
//! ```text
//! tract ─► layout ─► plots ─► records ─► buildings
//!  outline,  lines and  edits   from `kept`  footprint, kind,
//!  streets   regions                         front, party walls
//! ```

mod address;
mod building;
mod edits_by_id;
mod infill;
mod input;
mod island;
mod kept;
mod layout;
mod locks;
mod lots;
mod names;
mod overrides;
mod plot;
mod region;
mod result;
mod rules;
mod siting;
mod tract;
mod zoning;

#[doc(hidden)]
pub use building::party_walls;
pub use input::{BlockInput, EdgeUse, Interpolation, LotMethod, MeshBakeStrategy};
pub use result::{Block, Land, Lot, LotModel, LotUse};
pub use rules::{BuildingRule, EdgeInset, LotEdit};
pub(crate) use siting::{DUG_OUT, NARROWEST_PAVEMENT, graded_streets, open_lines};
pub(crate) use tract::MOST_LOTS;
pub use zoning::Zoning;

use crate::{
    Result, Warning,
    geometry::{Polygon, Segment},
    options::{Options, is_default},
    order::SortByNumber,
    terrain::Ground,
};
use kept::{AddressBook, Kept};
use layout::{Linework, Standard};
use plot::Plot;
use region::Region;
use tract::Tract;

pub fn generate_block(input: &BlockInput) -> Result<Block> {
    input.check_limits()?;
    lay_out(input, &Ground::of(input.terrain.as_deref(), |land| graded_streets(input, land))?)
}

/// As [`generate_block`], for an input that is known to be within its limits.
pub(crate) fn lay_out(input: &BlockInput, ground: &Ground) -> Result<Block> {
    generate(input, ground, None)
}

/// A block's outline, curved as it asks, and the land that its inset leaves for lots. No lot is laid out for them.
pub(crate) fn outline_and_land(input: &BlockInput) -> Result<(Polygon, Vec<Polygon>)> {
    let tract = Tract::read(input)?;
    let placed = |shape: &Polygon| shape.map(|point| tract.frame.to_world(point));
    Ok((placed(&tract.outline), tract.islands.iter().map(|island| placed(&island.land)).collect()))
}

/// Generates a block, and lists its buildings in `address_book` if there is one.
fn generate(input: &BlockInput, ground: &Ground, address_book: Option<&mut AddressBook>) -> Result<Block> {
    check_options(input)?;
    let tract = Tract::read(input)?;
    let earlier_houses = buildings_of_basis(input)?;
    let input = &*edits_by_id::with_points(input, &tract, &earlier_houses)?;
    let Division { plots, mut kept, linework, mut warnings } = divide(input, &tract, earlier_houses)?;
    let (mut lots, infill) = lots::build(&plots, input, &tract, ground, &mut kept, &mut warnings)?;
    names::name_lots(&mut lots, input, &mut warnings);
    if let Some(address_book) = address_book {
        *address_book = kept.address_book(&address::addresses(&plots, &tract));
    }

    let world = |point| tract.frame.to_world(point);
    let lines = |lines: Vec<Segment>| lines.into_iter().map(|line| line.map(world)).collect();
    Ok(Block {
        lots,
        infill,
        kept: kept.write(),
        inset_outline: tract.islands.iter().map(|island| Land::from(island.land.map(world))).collect(),
        guide: lines(linework.guide),
        divider_points: linework.points.into_iter().map(world).collect(),
        dividers: lines(linework.dividers),
        warnings,
    })
}

/// A block's land in plots, with their edits, before any has a building.
struct Division<'a> {
    plots: Vec<Plot<'a>>,
    kept: Kept,
    linework: Linework,
    warnings: Vec<Warning>,
}

fn divide<'a>(input: &'a BlockInput, tract: &Tract, earlier_houses: AddressBook) -> Result<Division<'a>> {
    let mut kept = Kept::read(input, tract)?;
    let mut linework = Linework::default();
    let mut warnings = Vec::new();
    let regions = layout::lay_out(input, tract, &mut linework, &mut warnings)?;
    let mut plots = into_plots(regions, input, tract, &kept);
    plot::apply_edits(&mut plots, &input.edits, tract.frame, &mut warnings);
    warnings.extend(overrides::warnings(&plots, &input.edits, tract.frame));
    if input.seeds_by_side || !is_default(&input.basis) {
        kept.go_by_address(&address::addresses(&plots, tract), earlier_houses);
    }
    Ok(Division { plots, kept, linework, warnings })
}

fn buildings_of_basis(input: &BlockInput) -> Result<AddressBook> {
    let mut houses = AddressBook::new();
    if let Some(earlier) = input.earlier()? {
        generate(&BlockInput { infill: false, ..earlier }, &Ground::default(), Some(&mut houses))
            .map_err(|error| error.within("basis"))?;
    }
    Ok(houses)
}

/// Checks what can be checked without an outline, but for the declared limits.
pub(crate) fn check_options(input: &BlockInput) -> Result<()> {
    edits_by_id::check(input)?;
    input.earlier()?;
    building::check(input)
}

/// Makes way for locked lots, and puts all in order along the street.
fn into_plots<'a>(mut regions: Vec<Region>, input: &BlockInput, tract: &Tract, kept: &Kept) -> Vec<Plot<'a>> {
    let standard = Standard::of(input);
    let locks: Vec<_> = kept.records.iter().filter_map(|record| record.lock.as_ref()).collect();
    if input.lots.is_empty() {
        let points: Vec<_> = input.edits.iter().filter_map(|edit| edit.point_in(tract.frame)).collect();
        layout::make_way(&mut regions, &locks, &points, tract, &standard);
        regions.sort_by_number(|region| region.fronts.first().map_or(f64::INFINITY, |front| front.side as f64));
    } else {
        layout::restore(&mut regions, &locks, tract, &standard);
    }
    let plot = |region: Region| {
        let fit = standard.takes_building(&region);
        Plot::new(region, fit)
    };
    regions.into_iter().map(plot).collect()
}
