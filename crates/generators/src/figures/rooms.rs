//! The figures of one building's rooms: its dwellings, its floor by use, its beds and its garages.

use std::collections::BTreeMap;

use super::{DWELLING_SIZES, Dwelling, PlannedFigures};
use crate::{
    geometry::ring,
    plan::{
        Room,
        furniture::recipe_of,
        kinds::{FloorUse, Kind, RoomFloor, RoomRule},
    },
    world::{Building, Planned},
};

/// The figures of a building, and its dwellings by their numbers.
pub fn measure(building: &Building, planned: &Planned) -> (PlannedFigures, Vec<Dwelling>) {
    let shell = &building.shell;
    let mut figures = PlannedFigures::default();
    let mut homes = homes_in(building, planned);
    let mut storeys = vec![BTreeMap::<FloorUse, f64>::new(); shell.floors()];
    for level in planned.levels() {
        for room in level.floor.rooms.iter().filter(|room| !room.outdoors) {
            let area = ring::signed_area(&room.polygon);
            figures.rooms += 1;
            figures.floor_area += area;
            let home = room.dwelling.and_then(|number| homes.get_mut(&number));
            let rule = rule_of(room, &shell.kind, level.number, shell.floors());
            let usual = if home.is_some() { Some(FloorUse::Homes) } else { rule.map(|_| shell.kind.usage) };
            let Some(usage) = rule.and_then(|rule| rule.usage).or(usual) else { continue };
            if let Some(home) = home.filter(|_| usage == FloorUse::Homes) {
                home.rooms += 1;
                home.area += area;
            }
            if let Some(storey) = usize::try_from(level.number).ok().and_then(|storey| storeys.get_mut(storey)) {
                *storey.entry(usage).or_default() += area;
            }
        }
        for piece in level.floor.furniture.iter().filter_map(|piece| shell.library.furniture.piece(piece.kind)) {
            figures.beds += u32::from(piece.sleeps);
            figures.parking.buildings += u32::from(piece.parks);
        }
    }

    // Walls, stairs and corridors serve the rooms of their storey, so its uses share them in proportion.
    for (storey, uses) in storeys.iter().enumerate() {
        let gross = shell.area_of(storey);
        let net: f64 = uses.values().sum();
        if net > 0.0 {
            uses.iter().for_each(|(&usage, area)| figures.add_floor(usage, gross * area / net));
        } else {
            figures.add_floor(shell.kind.usage, gross);
        }
    }
    let dwellings: Vec<Dwelling> = homes.into_values().filter(|home| home.rooms > 0).collect();
    for dwelling in &dwellings {
        let size = &mut figures.dwellings[dwelling.bedrooms.min(DWELLING_SIZES - 1)];
        size.count += 1;
        size.area += dwelling.area;
    }
    (figures, dwellings)
}

/// With their bedrooms counted, and nothing else yet. Rooms that share a number but no bed are nobody's home.
fn homes_in(building: &Building, planned: &Planned) -> BTreeMap<u32, Dwelling> {
    let mut homes = BTreeMap::new();
    let mut lowest_floors = BTreeMap::new();
    for level in planned.levels() {
        for room in &level.floor.rooms {
            let Some(number) = room.dwelling else { continue };
            let floor = if level.number < 0 { 0 } else { *lowest_floors.entry(number).or_insert(level.number) };
            let Some(recipe) = recipe_of(room).filter(|recipe| recipe.has_bed) else { continue };
            let home = homes.entry(number).or_insert_with(|| Dwelling {
                entry: building.entry.clone(),
                lot: building.lot.clone(),
                dwelling: number,
                floor,
                bedrooms: 0,
                rooms: 0,
                area: 0.0,
            });
            home.bedrooms += usize::from(!recipe.is_bedsit);
        }
    }
    homes
}

/// The line of the kind's list that a room answers to. A layout keeps no keys, and its rooms may have been renamed by
/// hand, so this is the likest of those with the room's purpose that belong on its floor.
fn rule_of<'a>(room: &Room, kind: &'a Kind, level: i32, storeys: usize) -> Option<&'a RoomRule> {
    let is_named = |rule: &RoomRule| rule.name == room.name;
    let belongs = |rule: &RoomRule| match rule.floor {
        RoomFloor::Any => true,
        RoomFloor::Ground => level == 0,
        RoomFloor::Upper => level > 0 || storeys == 1,
        RoomFloor::Cellar => level < 0,
        RoomFloor::Attic => level == storeys as i32,
    };
    // A flat's rooms come from the list of another kind, which may use the same names.
    let is_lodging = room.dwelling.is_some() && kind.lodgings.is_some();
    let alike = kind.rooms.values().filter(|rule| rule.purpose == room.purpose);
    let candidates = alike.filter(|rule| belongs(rule) || is_named(rule) && !is_lodging);
    candidates.max_by_key(|rule| (is_named(rule), belongs(rule), rule.furnishing == room.furnishing))
}
