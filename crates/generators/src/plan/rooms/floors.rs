//! Turns a layout into floors with rooms, openings and stairs.

use super::{
    cell::{Side, WINDOW_SPAN},
    doors::Doors,
    envelope::Envelope,
    layout::Layout,
    programme::{CLOSET, CORRIDOR, Programme},
    rhythm::{self, Column},
    storey::Storey,
    windows::Windows,
};
use crate::{
    geometry::{Ring, TOUCH, ring},
    plan::{Door, Floor, Flooring, Room, RoomId, Stair, kinds::Daylight, shell::Shell, walk},
};

/// None if a door that the layout relies on does not fit, or a room crosses itself.
pub fn floors(
    shell: &Shell,
    programme: &Programme,
    envelopes: &[Envelope],
    columns: &[Column],
    layout: &Layout,
) -> Option<Vec<Floor>> {
    let first_of =
        |level: usize| 1 + layout.storeys[..level].iter().map(|storey| storey.rules.len() as RoomId).sum::<RoomId>();
    let holder = |level: usize, well: usize| {
        let index = layout.storeys[level].draft.spaces.iter().position(|space| space.wells.contains(&well))?;
        Some(first_of(level) + index as RoomId)
    };
    let (mut floors, mut columns) = (Vec::new(), rhythm::shifted(columns, &layout.storeys));
    // From the top, where the small rooms set the rhythm of the windows off the street.
    for (level, storey) in layout.storeys.iter().enumerate().rev() {
        let (first, wall, height) = (first_of(level), shell.wall, shell.levels[level + 1] - shell.levels[level]);
        let joinery = Doors { programme, storey, first, wall, height };
        let mut doors = if level == 0 { joinery.outer(&columns)? } else { Vec::new() };
        let holes = envelopes[level].outline.holes_anticlockwise();
        doors.retain(|door| !walk::opens_onto_a_shaft(door, &holes));
        doors.extend(joinery.inner()?);
        let windows = Windows { programme, storey, level, first, wall, height }.place(&doors, &mut columns);
        let flights =
            layout.wells.iter().enumerate().filter(|_| level + 1 < layout.storeys.len()).map(|(index, well)| {
                let (foot, head) = well.ends();
                Some(Stair {
                    from: holder(level, index)?,
                    to: holder(level + 1, index)?,
                    polygon: well.flight(),
                    foot,
                    head,
                    steps: well.size.steps,
                })
            });
        let rooms = (0..storey.rules.len()).map(|space| room(programme, storey, space, first, level, &doors));
        floors.push(Floor {
            elevation: shell.levels[level],
            height,
            outline: envelopes[level].outline.outer.clone(),
            holes,
            rooms: rooms.collect(),
            doors,
            windows,
            stairs: flights.collect::<Option<_>>()?,
            furniture: Vec::new(),
        });
    }
    floors.reverse();
    // A partition that is built along another can leave a hair of floor that runs through its own room.
    let mut outlines = floors.iter().flat_map(|floor| &floor.rooms).map(|room| &room.polygon);
    if outlines.any(|outline| outline.len() > 4 && ring::first_crossing(&[outline]).is_some()) {
        return None;
    }
    floors.iter_mut().flat_map(|floor| &mut floor.rooms).for_each(|room| drop_hairs(&mut room.polygon));
    if programme.kind.home {
        make_sure_of_a_bed(&mut floors);
    }
    Some(floors)
}

/// Where a wall runs out and straight back, rounding decides whether the outline crosses itself.
fn drop_hairs(outline: &mut Ring) {
    let is_tip = |outline: &Ring, corner: usize| {
        let (out, back) = (ring::edge(outline, corner + outline.len() - 1), ring::edge(outline, corner));
        out.vector().dot(back.vector()) < 0.0 && out.distance(back.b).min(back.distance(out.a)) < TOUCH
    };
    while let Some(tip) = (0..outline.len()).find(|&corner| outline.len() > 3 && is_tip(outline, corner)) {
        outline.remove(tip);
    }
}

/// The rooms that need a window and have none, and the main doors that miss a street which the building has.
pub fn faults(programme: &Programme, layout: &Layout, floors: &[Floor]) -> usize {
    let spaces = &layout.storeys[0].draft.spaces;
    let is_at_back = |door: &&Door| {
        let mut streets = spaces[door.to as usize - 1].cell.edges_where(|corner| corner.side == Side::Street);
        door.main && !streets.any(|street| street.distance(door.polygon[2]) < 0.01)
    };
    let has_street = spaces.iter().any(|space| space.cell.has(Side::Street, WINDOW_SPAN));
    let back_doors = floors[0].doors.iter().filter(is_at_back).filter(|_| has_street).count();
    let count = |(storey, floor): (&std::rc::Rc<Storey>, &Floor)| {
        let needy = storey
            .rules
            .iter()
            .zip(&floor.rooms)
            .filter(|(rule, _)| programme.rules[**rule].daylight == Daylight::Required);
        needy.filter(|(_, room)| !floor.windows.iter().any(|window| window.room == room.id)).count()
    };
    back_doors + layout.storeys.iter().zip(floors).map(count).sum::<usize>()
}

fn room(programme: &Programme, storey: &Storey, index: usize, first: RoomId, level: usize, doors: &[Door]) -> Room {
    let (space, id) = (&storey.draft.spaces[index], first + index as RoomId);
    let own_doors = || doors.iter().filter(|door| door.serves(id)).count();
    // A corridor is cut before it is known who will need it, and one that leads nowhere makes a store.
    let used_as = match storey.rules[index] {
        CORRIDOR if !space.has_main_door && space.wells.is_empty() && own_doors() < 2 => CLOSET,
        rule => rule,
    };
    let rule = programme.rules[used_as];
    let name = match used_as {
        CORRIDOR if space.has_main_door && space.cell.has(Side::Street, 0.8) => "Entrance",
        CORRIDOR if !space.wells.is_empty() && level == 0 => "Stair hall",
        CORRIDOR if !space.wells.is_empty() => "Landing",
        CORRIDOR if space.cell.area() < 5.0 => "Lobby",
        _ => &rule.name,
    };
    Room {
        id,
        purpose: rule.purpose.clone(),
        name: name.to_owned(),
        polygon: space.cell.outline(),
        flooring: if used_as == CORRIDOR && level == 0 { Flooring::Flagstones } else { rule.flooring },
        furnishing: rule.furnishing.clone(),
        heated: rule.heated,
    }
}

/// In a home too small for a bedroom, the bed stands in the largest room.
fn make_sure_of_a_bed(floors: &mut [Floor]) {
    if floors.iter().flat_map(|floor| &floor.rooms).any(|room| room.furnishing == "bedroom") {
        return;
    }
    let rooms = floors.iter_mut().flat_map(|floor| &mut floor.rooms).filter(|room| room.purpose != "terrace");
    let worth = |room: &Room| ring::signed_area(&room.polygon) * if room.purpose == "corridor" { 0.2 } else { 1.0 };
    if let Some(room) = rooms.max_by(|a, b| worth(a).total_cmp(&worth(b))) {
        (room.purpose, room.name, room.furnishing) = ("livingRoom".into(), "Living room".into(), "bedsit".into());
    }
}
