//! Makes outlines into the inputs of blocks, each with its district, id and seed, and places the landmarks.

use std::collections::BTreeSet;

use super::{
    TownContext, TownDistrict, TownModel,
    districts::{DistrictEntry, DistrictMap, Lie},
    finder::BlockFinder,
    landmarks::{self, gap, spot},
    monuments::{self, Precinct, Wanted},
    moorings, names,
    sector::Sector,
    territory::Territory,
};
use crate::{
    Error, Result, Warning,
    block::{BlockInput, EdgeUse, Interpolation},
    geometry::{Frame, Point, Polygon, Position},
    theme::{Monument, Monuments},
};

/// Metres: the radius of the smallest town that has a guildhall and a keep, and of one whose temple towers over it.
const TOWN_RADIUS: f64 = 135.0;
const MINSTER_RADIUS: f64 = 150.0;
/// Only this many entrances get an inn. Each one costs a search that generates several blocks.
const MOST_INNS: usize = 12;
/// Metres inside a gate at which its inn is sought.
const INSIDE_GATE: f64 = 14.0;
/// A block within this many metres of a square lies on it.
const ON_SQUARE: f64 = 8.0;

pub fn make_block_inputs(context: &TownContext, model: &mut TownModel) -> Result<()> {
    let TownContext { input, territory, entries, .. } = context;
    let mut sectors = std::mem::take(&mut model.land.blocks);
    let squares = model.own_squares();
    let mut map = DistrictMap::new(context);
    let mut precincts = reserve_precincts(&mut sectors, context, squares, &mut map);
    if let (Some(mill), Some(site)) = (&context.theme.monuments.mill, context.waterfront.mill) {
        precincts.extend(monuments::reserve_mill(mill, site, &mut sectors, &model.streets));
    }
    let middles: Vec<Point> = sectors.iter().map(|sector| sector.shape().centroid()).collect();
    let district = |(sector, &middle): (&Sector, &Point)| {
        let is_on_market = squares.first().is_some_and(|market| gap(&sector.ring, market) < ON_SQUARE);
        let is_on_harbour = model.quays.is_harbour(&sector.ring);
        map.district_at(middle, Lie { is_on_market, is_on_harbour, is_enclosed: sector.is_enclosed() })
    };
    let mut districts: Vec<usize> = sectors.iter().zip(&middles).map(district).collect();

    let finder = BlockFinder::of(&sectors, territory);
    let mut painted = districts.clone();
    for (index, zone) in input.zones.iter().enumerate() {
        let Some(district) = entries.iter().position(|entry| entry.name == zone.district) else {
            let names = entries.iter().map(|entry| &*entry.name).collect::<Vec<_>>().join(", ");
            let reason = format!("there is no district {:?}; use one of {names}", zone.district);
            return Err(Error::invalid(format!("zones[{index}].district"), reason));
        };
        finder.find(zone.at).into_iter().for_each(|block| painted[block] = district);
    }
    let taken: BTreeSet<usize> = input.taken_over.iter().filter_map(|&at| finder.find(at)).collect();
    let zones: Vec<Position> = input.zones.iter().map(|zone| zone.at).collect();
    model.warnings.extend(finder.warnings("zones", &zones));
    model.warnings.extend(finder.warnings("takenOver", &input.taken_over));

    let ids = ids(&middles);
    let name_shares = names::shares(&middles, territory.key);
    let invents_names = context.invents_names();
    let block = |index: usize, district: usize| {
        let mut block = block_input(context, &sectors[index], &entries[district], &ids[index]);
        if invents_names {
            block.name_share = Some(name_shares[index]);
        } else {
            block.invents_names.get_or_insert(false);
        }
        precincts.iter().filter(|it| it.block == index).for_each(|it| it.apply_to(&mut block, unturned(territory)));
        block
    };
    // Landmarks are placed before any paint, so that painting one block changes no other.
    let mut blocks: Vec<BlockInput> = (0..sectors.len()).map(|index| block(index, districts[index])).collect();
    place_landmarks(&mut blocks, context, model, map.radius());
    for index in (0..sectors.len()).filter(|&index| painted[index] != districts[index]) {
        blocks[index] = block(index, painted[index]);
    }
    districts = painted;
    let quaysides = sectors.iter().zip(&districts).map(|(sector, &own)| (&sector.ring[..], entries[own].district.quay));
    model.moorings = moorings::furnish_quays(context, model, &quaysides.collect::<Vec<_>>());
    if territory.frame != unturned(territory) {
        blocks.iter_mut().for_each(|block| turn(block, territory));
    }

    let shown = || (0..sectors.len()).filter(|index| !taken.contains(index));
    for (own, entry) in entries.iter().enumerate() {
        let is_straightened =
            |&index: &usize| districts[index] == own && blocks[index].interpolation != entry.block.interpolation;
        let count = shown().filter(is_straightened).count();
        if count > 0 {
            let message = format!(
                "In the district {:?}, a spline would cross itself on {count} of the blocks, which keep straight edges.",
                entry.name
            );
            model.warnings.push(Warning::new("splineCrossed", message));
        }
    }
    let members = |(own, entry): (usize, &DistrictEntry)| TownDistrict {
        name: entry.name.clone(),
        color: entry.district.color,
        blocks: shown().filter(|&index| districts[index] == own).map(|index| ids[index].clone()).collect(),
    };
    model.districts = entries.iter().enumerate().map(members).collect();
    model.blocks = blocks.into_iter().enumerate().filter(|(index, _)| !taken.contains(index)).map(|it| it.1).collect();
    Ok(())
}

/// Cuts the land for the temples and the keep out of the blocks.
fn reserve_precincts(
    sectors: &mut Vec<Sector>,
    context: &TownContext,
    squares: &[Polygon],
    map: &mut DistrictMap,
) -> Vec<Precinct> {
    let Monuments { minster, temple, chapel, keep, .. } = &context.theme.monuments;
    let temples = [minster, temple, chapel];
    let keeps = [keep];
    let is_village = context.density.is_village();
    let chief = &temples[usize::from(map.radius() < MINSTER_RADIUS || is_village)..];
    // Every other lesser square has a temple too.
    let squares = squares.iter().enumerate().step_by(2);
    let mut wanted: Vec<(&[&Option<Monument>], Polygon, f64)> = squares
        .map(|(index, square)| (if index == 0 { chief } else { &temples[1..] }, square.clone(), ON_SQUARE))
        .collect();
    let temple_count = wanted.len();
    if map.radius() >= TOWN_RADIUS && !is_village || context.circuit.is_some() {
        let place = monuments::keep_place(sectors, map, &context.territory);
        wanted.extend(place.map(|at| (&keeps[..], spot(at), f64::INFINITY)));
    }
    let mut precincts: Vec<Precinct> = Vec::new();
    for (index, (choices, place, reach)) in wanted.into_iter().enumerate() {
        let is_outside =
            |&index: &usize| context.wall_line().is_some_and(|wall| !wall.contains(sectors[index].ring[0]));
        let outside = (0..sectors.len()).filter(is_outside);
        let taken: Vec<usize> = precincts.iter().map(|precinct| precinct.block).chain(outside).collect();
        // A street away, if nothing fits on the square itself.
        let reserved = [reach, 3.0 * reach].into_iter().find_map(|reach| {
            choices.iter().find_map(|monument| Wanted(monument.as_ref()?).reserve(sectors, &taken, &place, reach))
        });
        if index == temple_count {
            map.keep = reserved.as_ref().map(|it| sectors[it.block].shape().centroid());
        }
        precincts.extend(reserved);
    }
    precincts
}

/// Puts a guildhall on the market and an inn by each entrance. A village gets just one inn, on its market.
fn place_landmarks(blocks: &mut [BlockInput], context: &TownContext, model: &TownModel, radius: f64) {
    let world = |place: &Polygon| place.map(|point| unturned(&context.territory).to_world(point));
    let is_town = radius >= TOWN_RADIUS && !context.density.is_village() || model.wall.is_some();
    let entrances: Vec<Point> = match &model.wall {
        Some(wall) => wall.gates.iter().map(|gate| gate.at - gate.direction * INSIDE_GATE).collect(),
        None => model.exits.iter().map(|exit| exit.b.lerp(context.territory.center, 0.25)).collect(),
    };
    let Monuments { hall, inn, .. } = &context.theme.monuments;
    let mut assign = |landmark: &Option<_>, place: &Polygon| {
        if let Some(options) = landmark {
            landmarks::assign(&monuments::building_of(options), blocks, &world(place));
        }
    };
    if let Some(market) = model.own_squares().first() {
        assign(if is_town { hall } else { inn }, market);
    }
    for &entrance in entrances.iter().take(if is_town { MOST_INNS } else { 0 }) {
        assign(inn, &spot(entrance));
    }
}

fn block_input(context: &TownContext, sector: &Sector, district: &DistrictEntry, id: &str) -> BlockInput {
    let TownContext { input, territory, .. } = context;
    let edge = |&is_street: &bool| if is_street { EdgeUse::Street } else { EdgeUse::Closed };
    let mut block = BlockInput {
        outline: sector.ring.iter().map(|&corner| Position(unturned(territory).to_world(corner))).collect(),
        edges: if sector.is_enclosed() { Vec::new() } else { sector.streets.iter().map(edge).collect() },
        seed: (territory.key.with(id).0 >> 32).into(),
        id: Some(id.to_owned()),
        clearance: district.block.clearance.or(input.clearance),
        ..district.block.clone()
    };
    context.density.apply_to(&mut block);
    // A town's blocks have no pavement outside their outlines, so a verge needs an inset.
    if block.sidewalk && block.overall_inset == 0.0 && context.theme.street.verge > 0.0 {
        block.overall_inset = context.theme.street.pavement_width;
    }
    if input.style.is_some() {
        block.building_rules.resize_with(block.building_rules.len().max(1), Default::default);
        block.building_rules.iter_mut().for_each(|rule| rule.style.clone_from(&input.style));
    }
    if block.interpolation == Interpolation::Spline && !block.has_sound_outline() {
        block.interpolation = Interpolation::Linear;
    }
    block
}

/// Blocks are made in this frame and turned last, so that a turned town has its landmarks on the same lots.
fn unturned(territory: &Territory) -> Frame {
    Frame::at(territory.frame.origin)
}

/// Turns every point that the town gave a block.
fn turn(block: &mut BlockInput, territory: &Territory) {
    // Its lots would be counted from another corner, and so get each other's houses.
    if block.lots.is_empty() {
        block.basis = serde_json::json!({ "outline": block.outline }).into();
    }
    let edits = block.edits.iter_mut().flat_map(|edit| {
        let walls = edit
            .building
            .iter_mut()
            .flat_map(|building| building.footprint.iter_mut().flatten().chain(building.front.iter_mut().flatten()));
        walls.chain(&mut edit.at)
    });
    for point in block.outline.iter_mut().chain(block.lots.iter_mut().flatten()).chain(edits) {
        point.0 = territory.frame.to_world(unturned(territory).to_local(point.0));
    }
}

/// An id counts tens of metres from the anchor, as in `n12w3`, so a block keeps it when streets change elsewhere.
fn ids(middles: &[Point]) -> Vec<String> {
    let mut used = BTreeSet::new();
    let id = |middle: &Point| {
        let Point { x, y } = (*middle / 10.0).round();
        let mut id =
            format!("{}{}{}{}", if y < 0.0 { 's' } else { 'n' }, y.abs(), if x < 0.0 { 'w' } else { 'e' }, x.abs());
        while !used.insert(id.clone()) {
            id.push('x');
        }
        id
    };
    middles.iter().map(id).collect()
}
