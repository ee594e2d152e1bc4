//! Splits a city block into lots, and chooses a building for each.
//!
//! ```text
//! tract ─► layout ─► plots ─► records ─► buildings
//!  outline,  lines and  edits   from `kept`  footprint, kind,
//!  streets   regions                         front, party walls
//! ```

mod address;
mod building;
mod face;
mod infill;
mod input;
mod kept;
mod layout;
mod locks;
mod lots;
mod overrides;
mod piece;
mod plot;
mod result;
mod site;
mod wishes;

pub(crate) use building::party_walls;
pub use input::{BlockInput, EdgeUse, Interpolation, LotMethod, MeshBakeStrategy};
pub use result::{Block, Land, Lot, LotModel, LotUse};
pub(crate) use site::MOST_LOTS;
pub use wishes::{BuildingRule, EdgeInset, LotEdit};

use crate::{
    Result,
    geometry::{Polygon, Segment},
    options::{Options, is_default},
    order::SortByNumber,
};
use face::Face;
use kept::{Directory, Kept};
use layout::{Drawing, Standard};
use plot::Plot;
use site::Site;

pub fn generate_block(input: &BlockInput) -> Result<Block> {
    input.check_limits()?;
    lay_out(input)
}

/// As [`generate_block`], for an input that is known to be within its limits.
pub(crate) fn lay_out(input: &BlockInput) -> Result<Block> {
    generate(input, None)
}

/// A block's outline, curved as it asks, and the land that its inset leaves for lots. No lot is laid out for them.
pub(crate) fn outline_and_land(input: &BlockInput) -> Result<(Polygon, Vec<Polygon>)> {
    let site = Site::read(input)?;
    let placed = |shape: &Polygon| shape.map(|point| site.frame.to_world(point));
    Ok((placed(&site.outline), site.pieces.iter().map(|piece| placed(&piece.land)).collect()))
}

/// Generates a block, and lists its buildings in `directory` if there is one.
fn generate(input: &BlockInput, directory: Option<&mut Directory>) -> Result<Block> {
    check_options(input)?;
    let site = Site::read(input)?;
    let mut kept = Kept::read(input, &site)?;
    let (mut drawing, mut warnings) = (Drawing::default(), Vec::new());

    let faces = layout::lay_out(input, &site, &mut drawing, &mut warnings)?;
    let mut plots = into_plots(faces, input, &site, &kept);
    plot::apply_edits(&mut plots, &input.edits, site.frame, &mut warnings);
    warnings.extend(overrides::warnings(&plots, &input.edits, site.frame));
    if input.seeds_by_side || !is_default(&input.basis) {
        kept.go_by_address(&address::addresses(&plots, &site), houses_of_basis(input)?);
    }
    let (lots, infill) = lots::build(&plots, input, &site, &mut kept, &mut warnings)?;
    if let Some(directory) = directory {
        *directory = kept.directory(&address::addresses(&plots, &site));
    }

    let world = |point| site.frame.to_world(point);
    let lines = |lines: Vec<Segment>| lines.into_iter().map(|line| line.map(world)).collect();
    Ok(Block {
        lots,
        infill,
        kept: kept.write(),
        inset_outline: site.pieces.iter().map(|piece| Land::from(piece.land.map(world))).collect(),
        guide: lines(drawing.guide),
        divider_points: drawing.points.into_iter().map(world).collect(),
        dividers: lines(drawing.dividers),
        warnings,
    })
}

fn houses_of_basis(input: &BlockInput) -> Result<Directory> {
    let mut houses = Directory::new();
    if let Some(earlier) = input.earlier()? {
        generate(&BlockInput { infill: false, ..earlier }, Some(&mut houses)).map_err(|error| error.within("basis"))?;
    }
    Ok(houses)
}

/// Checks what can be checked without an outline, but for the declared limits.
pub(crate) fn check_options(input: &BlockInput) -> Result<()> {
    input.earlier()?;
    building::check(input)
}

/// Makes way for locked lots, and puts all in order along the street.
fn into_plots<'a>(mut faces: Vec<Face>, input: &BlockInput, site: &Site, kept: &Kept) -> Vec<Plot<'a>> {
    let standard = Standard::of(input);
    let locks: Vec<_> = kept.residents.iter().filter_map(|resident| resident.lock.as_ref()).collect();
    if input.lots.is_empty() {
        let points: Vec<_> = input.edits.iter().map(|edit| site.frame.to_local(edit.at.0)).collect();
        layout::make_way(&mut faces, &locks, &points, site, &standard);
        faces.sort_by_number(|face| face.fronts.first().map_or(f64::INFINITY, |front| front.side as f64));
    } else {
        layout::restore(&mut faces, &locks, site, &standard);
    }
    let plot = |face: Face| {
        let fit = standard.takes_building(&face);
        Plot::new(face, fit)
    };
    faces.into_iter().map(plot).collect()
}
