//! Turns plots into the lots of a result, and says where they hold less than was asked.

use super::{
    BlockInput, Land, Lot, LotUse,
    building::{BuildingPlacer, Fallback, Finished, Proposal},
    infill,
    kept::Kept,
    locks,
    plot::Plot,
    region::{Region, Source},
    result::LazyShell,
    siting,
    tract::Tract,
};
use crate::{Result, Warning, geometry::snap_value, random::Key, row::Gap, terrain::Ground};

/// Why a lot differs from what was asked.
#[derive(PartialEq)]
enum Shortfall {
    NoRoom,
    /// These limits of its zoning leave no building.
    Zoned(Vec<&'static str>),
    NoModel,
    FellBack(Fallback),
}

pub fn build(
    plots: &[Plot],
    input: &BlockInput,
    tract: &Tract,
    ground: &Ground,
    kept: &mut Kept,
    warnings: &mut Vec<Warning>,
) -> Result<(Vec<Lot>, Vec<Gap>)> {
    let assigned = kept.assign(plots);
    let theme = input.theme();
    let records = assigned.iter().flatten().map(|&index| &kept.records[index]);
    let mut placer = BuildingPlacer::new(input, &theme, tract, plots, records);
    let mut proposals: Vec<Option<Proposal>> = plots
        .iter()
        .zip(&assigned)
        .map(|(plot, &slot)| placer.propose(plot, &mut kept.records[slot?], Vec::new()))
        .collect();
    locks::leave_light(&mut proposals, plots, &assigned, kept, &mut placer);
    // A cleared lot counts, so that clearing one changes no other.
    let built: Vec<&Region> =
        plots.iter().zip(&proposals).filter(|(_, proposal)| proposal.is_some()).map(|(plot, _)| &plot.region).collect();
    let joinable: Vec<bool> = proposals.iter().map(|it| it.as_ref().is_some_and(Proposal::takes_infill)).collect();
    let joints = if input.infill { infill::joints(plots, &joinable) } else { Vec::new() };
    let held: Vec<bool> =
        proposals.iter().map(|proposal| proposal.as_ref().is_some_and(|proposal| proposal.held.is_some())).collect();

    let mut ids = ids(&assigned, kept);
    let mut lots = Vec::new();
    let mut shortfalls = Vec::new();
    for (index, ((plot, &slot), proposal)) in plots.iter().zip(&assigned).zip(proposals).enumerate() {
        let id = std::mem::take(&mut ids[index]);
        let is_vacant =
            |&index: &usize| Key(kept.records[index].seed.into()).with("vacancy").stream().chance(input.vacancy);
        let cleared =
            plot.cleared || input.vacancy > 0.0 && plot.is_untouched() && slot.as_ref().is_some_and(is_vacant);
        let offered = proposal.as_ref().filter(|_| !cleared).map_or(&[][..], |it| placer.catalogue(it, plot));
        let model = proposal.as_ref().filter(|_| !offered.is_empty()).and_then(|it| placer.stand_model(it, offered));
        shortfalls.extend((model.is_none() && !offered.is_empty()).then_some((Shortfall::NoModel, index)));
        let mut lock = slot.and_then(|slot| kept.records[slot].lock.as_mut());
        if let (Some(lock), Some(proposal)) = (&mut lock, &proposal)
            && locks::awaits_surroundings(lock, plot)
        {
            lock.lot = plot.region.polygon.clone();
            lock.surroundings =
                placer.surroundings(proposal, plot, &built, infill::ends_of(index, &joints), model.as_ref());
        }
        let edge_inset = lock.map(|lock| lock.inset);
        let ends = proposal.as_ref().and_then(|proposal| Some(proposal.held.as_ref()?.ends.clone()));
        let (mut building, mut planned) = (None, LazyShell::default());
        match proposal {
            _ if cleared || slot.is_none() || model.is_some() => {}
            None => {
                let limits = slot.map(|slot| placer.limits_at_fault(plot, &kept.records[slot])).unwrap_or_default();
                shortfalls.push((if limits.is_empty() { Shortfall::NoRoom } else { Shortfall::Zoned(limits) }, index));
            }
            Some(proposal) => {
                let path = || plot.edit.map_or("buildingRules".to_owned(), |index| format!("edits[{index}].building"));
                let Finished { building: finished, shell, fallbacks } =
                    placer.finish(proposal, &plot.region, &built).map_err(|error| error.within(&path()))?;
                shortfalls.extend(fallbacks.into_iter().map(|each| (Shortfall::FellBack(each), index)));
                building = Some(finished);
                planned.0 = shell.map_or_else(Default::default, |shell| Ok(shell).into());
            }
        }
        let Land { polygon, holes } = plot.region.polygon.map(|point| tract.frame.to_world(point)).into();
        let usage = if building.is_some() || model.is_some() { LotUse::Building } else { LotUse::Yard };
        let (area, frontage) = (snap_value(plot.region.area), snap_value(plot.region.frontage));
        let is_forecourt = plot.region.source == Source::Forecourt;
        let mut lot = Lot {
            id,
            polygon,
            holes,
            area,
            frontage,
            usage,
            building,
            name: None,
            model,
            edge_inset,
            is_forecourt,
            planned,
        };
        infill::make_blind(&mut lot, &ends.unwrap_or_default(), tract.frame);
        lots.push(lot);
    }
    if tract.islands.is_empty() {
        warnings.push(Warning::new("noLand", "The overall inset leaves no land."));
    } else if assigned.iter().all(Option::is_none) {
        warnings.push(Warning::new("noBuildings", "No part of the block has both a street and room for a building."));
    }
    warnings.extend(shortfalls.into_iter().map(|(shortfall, index)| lots[index].warning(shortfall.warning())));
    warnings.extend(locks::warnings(kept, plots, &assigned, &held, &lots));
    siting::stand(&mut lots, plots, ground, warnings);
    let infill = infill::close_gaps(&mut lots, &joints, &held, input, tract.frame, ground);
    Ok((lots, infill))
}

/// The id of each plot's lot: that of its record, or else its number among the yards.
pub fn ids(assigned: &[Option<usize>], kept: &Kept) -> Vec<String> {
    let mut yards = 0;
    let id = |slot: &Option<usize>| {
        yards += usize::from(slot.is_none());
        slot.map_or_else(|| format!("y{yards}"), |index| kept.records[index].lot_id())
    };
    assigned.iter().map(id).collect()
}

impl Shortfall {
    fn warning(self) -> Warning {
        let message = match &self {
            Self::Zoned(limits) => {
                let limits = limits.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(" and ");
                let message = format!("No building fits within the zoning's {limits}, so the lot is a yard.");
                return Warning::new("zonedOut", message);
            }
            Self::FellBack(Fallback::PastLimit(name)) => {
                return Warning::new("pastLimit", format!("The building is past the zoning's `{name}`."));
            }
            Self::NoRoom => "No building fits within the edges and insets, so the lot is a yard.",
            Self::NoModel => "No model of the catalogue fits, so the building is generated.",
            Self::FellBack(Fallback::Shape) => "The shape asked for does not fit, so the building follows its lot.",
            Self::FellBack(Fallback::Storeys) => "No stair fits, so the building has one storey.",
            Self::FellBack(Fallback::Kind) => "The kind asked for does not fit, so the lot has another.",
        };
        Warning::new(if self == Self::NoRoom { "noRoom" } else { "buildingChanged" }, message)
    }
}
