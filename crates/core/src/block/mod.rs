//! Splits a city block into lots, and chooses a building for each.
//!
//! ```text
//! site ─► layout ─► plots ─► residents ─► buildings
//!  outline,  lines and   edits    from `kept`   footprint, kind,
//!  streets   faces                              front, party walls
//! ```

mod building;
mod face;
mod input;
mod kept;
mod layout;
mod piece;
mod plot;
mod result;
mod site;
mod wishes;

pub use input::{BlockInput, EdgeUse, Interpolation, LotMethod, MeshBakeStrategy};
pub use result::{Block, Land, Lot, LotUse};
pub use wishes::{BuildingRule, EdgeInset, LotEdit};

use crate::{
    Result, Warning,
    geometry::{Segment, snap_value},
    options::Options,
};
use building::Builder;
use face::Face;
use kept::Kept;
use layout::{Drawing, Standard};
use plot::Plot;
use site::Site;

pub fn generate_block(input: &BlockInput) -> Result<Block> {
    input.check_limits()?;
    building::check(input)?;
    let site = Site::read(input)?;
    let mut kept = Kept::read(input, &site)?;
    let (mut drawing, mut warnings) = (Drawing::default(), Vec::new());

    let faces = layout::lay_out(input, &site, &mut drawing, &mut warnings)?;
    let mut plots = into_plots(faces, input, &site, &kept, &mut warnings);
    plot::apply_edits(&mut plots, &input.edits, site.frame, &mut warnings);
    let lots = into_lots(&plots, input, &site, &mut kept, &mut warnings)?;

    let world = |point| site.frame.to_world(point);
    let lines = |lines: Vec<Segment>| lines.into_iter().map(|line| line.map(world)).collect();
    Ok(Block {
        lots,
        kept: kept.write(),
        inset_outline: site.pieces.iter().map(|piece| Land::from(piece.land.map(world))).collect(),
        guide: lines(drawing.guide),
        divider_points: drawing.points.into_iter().map(world).collect(),
        dividers: lines(drawing.dividers),
        warnings,
    })
}

/// Makes way for locked lots, and puts all in order along the street.
fn into_plots<'a>(
    mut faces: Vec<Face>,
    input: &BlockInput,
    site: &Site,
    kept: &Kept,
    warnings: &mut Vec<Warning>,
) -> Vec<Plot<'a>> {
    let standard = Standard::of(input);
    let (ids, locked): (Vec<u32>, Vec<_>) =
        kept.residents.iter().filter_map(|resident| Some((resident.id, &resident.lock.as_ref()?.lot))).unzip();
    if input.lots.is_empty() {
        for lost in layout::reserve(&mut faces, &locked, site, &standard) {
            let message =
                format!("Lot b{} is locked, but no longer has a street or room, so it has a new shape.", ids[lost]);
            warnings.push(Warning::new("lockedLotChanged", message));
        }
        faces.sort_by_key(|face| face.fronts.first().map_or(usize::MAX, |front| front.side));
    }
    let plot = |face: Face| {
        let fit = !face.open && standard.is_fit(&face) && !standard.is_undivided(&face);
        Plot::new(face, fit)
    };
    faces.into_iter().map(plot).collect()
}

fn into_lots(
    plots: &[Plot],
    input: &BlockInput,
    site: &Site,
    kept: &mut Kept,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Lot>> {
    let housed = kept.house(plots);
    let mut builder = Builder::new(input, site, housed.iter().flatten().map(|&index| &kept.residents[index]));
    let drafts: Vec<_> =
        plots.iter().zip(&housed).map(|(plot, &home)| builder.draft(plot, &mut kept.residents[home?])).collect();
    // A cleared lot counts, so that clearing one changes no other.
    let built: Vec<&Face> =
        plots.iter().zip(&drafts).filter(|(_, draft)| draft.is_some()).map(|(plot, _)| &plot.face).collect();

    let (mut lots, mut yards, mut cramped) = (Vec::new(), 0, Vec::new());
    for ((plot, home), draft) in plots.iter().zip(housed).zip(drafts) {
        yards += usize::from(home.is_none());
        let id = home.map_or_else(|| format!("y{yards}"), |index| format!("b{}", kept.residents[index].id));
        if home.is_some() && draft.is_none() && !plot.cleared {
            cramped.push(id.clone());
        }
        let building =
            draft.filter(|_| !plot.cleared).map(|draft| builder.finish(draft, (&id, &plot.face), &built, warnings));
        let path = || plot.edit.map_or("buildingRules".to_owned(), |index| format!("edits[{index}].building"));
        let building = building.transpose().map_err(|error| error.within(&path()))?;
        let Land { polygon, holes } = plot.face.polygon.map(|point| site.frame.to_world(point)).into();
        let usage = if building.is_some() { LotUse::Building } else { LotUse::Yard };
        let (area, frontage) = (snap_value(plot.face.area), snap_value(plot.face.frontage));
        lots.push(Lot { id, polygon, holes, area, frontage, usage, building });
    }
    warnings.extend(shortfall(&lots, &cramped, site));
    Ok(lots)
}

/// Why a block has fewer buildings than its caller may expect.
fn shortfall(lots: &[Lot], cramped: &[String], site: &Site) -> Option<Warning> {
    let (code, message) = match () {
        _ if site.pieces.is_empty() => ("noLand", "The overall inset leaves no land.".to_owned()),
        _ if !cramped.is_empty() => {
            let more = if cramped.len() > 5 { format!(" and {} more", cramped.len() - 5) } else { String::new() };
            let named = cramped[..cramped.len().min(5)].join(", ");
            ("noRoom", format!("No building fits within the edges and insets of {named}{more}, left as yard."))
        }
        _ if lots.iter().all(|lot| lot.id.starts_with('y')) => {
            ("noBuildings", "No part of the block has both a street and room for a building.".to_owned())
        }
        _ => return None,
    };
    Some(Warning::new(code, message))
}
