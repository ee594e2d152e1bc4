//! Turns plots into the lots of a result, and says where they hold less than was asked.

use super::{
    BlockInput, Land, Lot, LotUse,
    building::{Builder, Concession, Draft, Finished},
    face::{Face, Source},
    infill,
    kept::Kept,
    locks,
    plot::Plot,
    result::Planned,
    site::Site,
};
use crate::{Result, Warning, geometry::snap_value, random::Key, row::Gap};

/// Why a lot differs from what was asked.
#[derive(Clone, Copy, PartialEq)]
enum Shortfall {
    NoRoom,
    NoModel,
    GaveUp(Concession),
}

pub fn build(
    plots: &[Plot],
    input: &BlockInput,
    site: &Site,
    kept: &mut Kept,
    warnings: &mut Vec<Warning>,
) -> Result<(Vec<Lot>, Vec<Gap>)> {
    let housed = kept.assign(plots);
    let mut builder = Builder::new(input, site, housed.iter().flatten().map(|&index| &kept.residents[index]));
    let mut drafts: Vec<Option<Draft>> = plots
        .iter()
        .zip(&housed)
        .map(|(plot, &home)| builder.propose(plot, &mut kept.residents[home?], Vec::new()))
        .collect();
    locks::leave_light(&mut drafts, plots, &housed, kept, &mut builder);
    // A cleared lot counts, so that clearing one changes no other.
    let built: Vec<&Face> =
        plots.iter().zip(&drafts).filter(|(_, draft)| draft.is_some()).map(|(plot, _)| &plot.face).collect();
    let drafted: Vec<bool> = drafts.iter().map(Option::is_some).collect();
    let joints = if input.infill { infill::joints(plots, &drafted) } else { Vec::new() };
    let held: Vec<bool> = drafts.iter().map(|draft| draft.as_ref().is_some_and(|draft| draft.held.is_some())).collect();

    let (mut lots, mut yards, mut shortfalls) = (Vec::new(), 0, Vec::new());
    for (index, ((plot, &home), draft)) in plots.iter().zip(&housed).zip(drafts).enumerate() {
        yards += usize::from(home.is_none());
        let id = home.map_or_else(|| format!("y{yards}"), |index| format!("b{}", kept.residents[index].id));
        let is_vacant =
            |&index: &usize| Key(kept.residents[index].seed.into()).with("vacancy").stream().chance(input.vacancy);
        let cleared =
            plot.cleared || input.vacancy > 0.0 && plot.is_untouched() && home.as_ref().is_some_and(is_vacant);
        let offered = draft.as_ref().filter(|_| !cleared).map_or(&[][..], |draft| builder.catalogue(draft, plot));
        let model =
            draft.as_ref().filter(|_| !offered.is_empty()).and_then(|draft| builder.stand_model(draft, offered));
        shortfalls.extend((model.is_none() && !offered.is_empty()).then_some((Shortfall::NoModel, index)));
        let mut lock = home.and_then(|home| kept.residents[home].lock.as_mut());
        if let (Some(lock), Some(draft)) = (&mut lock, &draft)
            && locks::awaits_surroundings(lock, plot)
        {
            lock.lot = plot.face.polygon.clone();
            lock.surroundings =
                builder.surroundings(draft, plot, &built, infill::ends_of(index, &joints), model.as_ref());
        }
        let edge_inset = lock.map(|lock| lock.inset);
        let ends = draft.as_ref().and_then(|draft| Some(draft.held.as_ref()?.ends.clone()));
        let (mut building, mut planned) = (None, Planned::default());
        match draft {
            _ if cleared || home.is_none() || model.is_some() => {}
            None => shortfalls.push((Shortfall::NoRoom, index)),
            Some(draft) => {
                let path = || plot.edit.map_or("buildingRules".to_owned(), |index| format!("edits[{index}].building"));
                let Finished { building: finished, shell, concessions } =
                    builder.finish(draft, &plot.face, &built).map_err(|error| error.within(&path()))?;
                shortfalls.extend(concessions.into_iter().map(|each| (Shortfall::GaveUp(each), index)));
                building = Some(finished);
                planned.0 = shell.map_or_else(Default::default, |shell| Ok(shell).into());
            }
        }
        let Land { polygon, holes } = plot.face.polygon.map(|point| site.frame.to_world(point)).into();
        let usage = if building.is_some() || model.is_some() { LotUse::Building } else { LotUse::Yard };
        let (area, frontage) = (snap_value(plot.face.area), snap_value(plot.face.frontage));
        let is_forecourt = plot.face.source == Source::Forecourt;
        let mut lot =
            Lot { id, polygon, holes, area, frontage, usage, building, model, edge_inset, is_forecourt, planned };
        infill::make_blind(&mut lot, &ends.unwrap_or_default(), site.frame);
        lots.push(lot);
    }
    if site.pieces.is_empty() {
        warnings.push(Warning::new("noLand", "The overall inset leaves no land."));
    } else if yards == lots.len() {
        warnings.push(Warning::new("noBuildings", "No part of the block has both a street and room for a building."));
    }
    warnings.extend(shortfalls.into_iter().map(|(shortfall, index)| lots[index].warning(shortfall.warning())));
    warnings.extend(locks::warnings(kept, plots, &housed, &held, &lots));
    let infill = infill::close_gaps(&mut lots, &joints, &held, input, site.frame);
    Ok((lots, infill))
}

impl Shortfall {
    fn warning(self) -> Warning {
        let message = match self {
            Self::NoRoom => "No building fits within the edges and insets, so the lot is a yard.",
            Self::NoModel => "No model of the catalogue fits, so the building is generated.",
            Self::GaveUp(Concession::Shape) => "The shape asked for does not fit, so the building follows its lot.",
            Self::GaveUp(Concession::Storeys) => "No stair fits, so the building has one storey.",
            Self::GaveUp(Concession::Kind) => "The kind asked for does not fit, so the lot has another.",
        };
        Warning::new(if self == Self::NoRoom { "noRoom" } else { "buildingChanged" }, message)
    }
}
