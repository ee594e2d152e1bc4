//! Draws each place of the world into batches.

use std::rc::Rc;

use super::{
    Part,
    batcher::{Address, Batcher},
    building,
    construction::{self, Turn},
    drawing::Drawing,
    forecast, infill, outdoors, sidewalk,
};
use crate::{
    Result, Warning,
    world::{Building, Cache, Fidelity, Layout, Lod, Parcel, Place, Planned},
};

/// Bytes of drawings that are remembered, which is some two hundred exteriors.
const MOST_CACHED_BYTES: usize = 32_000_000;

thread_local! {
    /// Drawing a house takes as long as planning it, and an edit leaves most houses as they were.
    static DRAWINGS: Cache<Drawing> = const { Cache::new(MOST_CACHED_BYTES, Drawing::bytes) };
}

pub fn draw(place: &Place, usual: Fidelity, batcher: &mut Batcher, warnings: &mut Vec<Warning>) -> Result<()> {
    let entry = &place.entry;
    let whole = Address { entry: &entry.id, lot: None };
    let library = batcher.library.clone();
    let mut found = Vec::new();
    match &place.layout {
        Layout::Sidewalk(input) => sidewalk::draw(entry, input, batcher, &mut found)?,
        Layout::BrickWall(input, wall) => {
            let timing = Some(&batcher.timing).filter(|_| usual.is_under_construction);
            let drawing = construction::wall::draw(input, wall, timing, &mut found);
            let drawing = drawing.map_err(|error| error.within(&entry.path))?;
            if input.bake { batcher.add_baked(whole, drawing)? } else { batcher.add(whole, &drawing)? }
        }
        _ => {}
    }
    warnings.extend(found.into_iter().map(|warning| entry.warning(warning)));
    for ground in place.outdoors(usual.lod) {
        let added = batcher.add(whole, &outdoors::draw(&ground.furnished_as(usual), usual.lod, library.parts()));
        // Less detail would not make a town's own ground much smaller.
        added.map_err(|error| {
            if matches!(place.layout, Layout::Town(_) | Layout::Land) { forecast::too_large(entry) } else { error }
        })?;
    }
    infill::draw(place, usual, batcher)?;
    place.parcels.iter().try_for_each(|parcel| draw_parcel(place, parcel, usual, batcher, warnings))
}

fn draw_parcel(
    place: &Place,
    parcel: &Parcel,
    usual: Fidelity,
    batcher: &mut Batcher,
    warnings: &mut Vec<Warning>,
) -> Result<()> {
    let address = Address { entry: &place.entry.id, lot: parcel.id.as_deref() };
    let fidelity = parcel.building.as_ref().map_or(usual, |building| building.fidelity(usual));
    let planned = parcel.building.as_ref().map(|building| building.planned(fidelity.planning, warnings));
    let turn = turn_of(place, parcel, usual);
    if let Some(ground) = place.outdoors_of(parcel, planned.as_deref(), fidelity) {
        let ground = ground.furnished_as(fidelity);
        let mut drawing = outdoors::draw(&ground, fidelity.lod, batcher.library.parts());
        // A patio is a garden, even where the house stands on no lot.
        let has_patio = parcel.building.as_ref().is_some_and(|building| !building.shell.kind.patio.is_empty());
        if fidelity.is_under_construction && (ground.part != Part::Ground || has_patio) && parcel.model.is_none() {
            construction::schedule_garden(&mut drawing, |at| ground.lift(at), &batcher.timing, turn);
        }
        batcher.add(address, &drawing)?;
    }
    if let Some(placed) = &parcel.model {
        batcher.add_house_model(address, &placed.model, placed.matrix)?;
    }
    let (Some(building), Some(planned)) = (&parcel.building, planned) else { return Ok(()) };
    let mut drawing = drawing_of(building, &planned, fidelity);
    if fidelity.is_under_construction {
        construction::schedule(
            Rc::make_mut(&mut drawing),
            building.input.scaffold.as_ref(),
            &place.entry.ground,
            &batcher.timing,
            turn,
        );
    }
    batcher.add_building(address, drawing, building.is_baked)
}

pub fn drawing_of(building: &Building, planned: &Planned, fidelity: Fidelity) -> Rc<Drawing> {
    let draw = || building::draw(&building.shell, building.name.as_deref(), planned, fidelity);
    // Massing is quick to draw again, and one house in bricks would fill the cache.
    if fidelity.lod < Lod::Near || fidelity.is_under_construction {
        return draw().into();
    }
    let key = format!("{} {} {:?}", building.cache_key(fidelity.planning), fidelity.has_loose_doors, building.name);
    DRAWINGS.with(|cache| cache.get(&key).unwrap_or_else(|| cache.insert(key, draw().shrunk())))
}

/// A house that is built by itself takes the whole timeline.
fn turn_of(place: &Place, parcel: &Parcel, usual: Fidelity) -> Turn {
    let is_alone = place.entry.lots.as_ref().is_some_and(|lots| lots.len() == 1) || !usual.is_under_construction;
    match (&place.layout, &parcel.id, &parcel.building) {
        (Layout::Block(input, _), Some(id), _) if !is_alone => Turn::among_others(input.seed.key().with(id)),
        (Layout::Row(..), _, Some(building)) => Turn::among_others(building.shell.key),
        _ => Turn::ALONE,
    }
}
