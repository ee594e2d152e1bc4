//! What a caller's layout must hold to, beyond being walkable.

use super::read::Entry;
use crate::{
    Error, Result,
    geometry::{Polygon, Ring, boolean, bounds, boxes, ring},
    plan::{
        Floor, Quad, Room, WindowKind,
        furniture::rect::Rect,
        roofing::Roofing,
        rooms::{DOOR_HEADROOM, headroom},
        shell::Shell,
        stack::Stack,
    },
};

/// Square metres of overlap that rounding cannot explain.
const ROUNDING: f64 = 0.02;

pub fn named(room: &Room) -> String {
    format!("room {} ({})", room.id, room.name)
}

fn area(pieces: Vec<Polygon>) -> f64 {
    pieces.iter().map(Polygon::area).sum()
}

/// Each room and each void lies inside the walls, and apart from the others.
pub fn check_rooms(entry: &Entry, floor: &Floor, below: Option<(&Entry, &Floor)>) -> Result<()> {
    if floor.rooms.is_empty() {
        let list = entry.path("rooms", 0);
        return Err(Error::invalid(list.trim_end_matches("[0]"), "needs at least one room"));
    }
    let mut spaces: Vec<(String, &Room, &Ring)> =
        floor.rooms.iter().enumerate().map(|(index, room)| (entry.path("rooms", index), room, &room.polygon)).collect();
    if let Some((lower, below)) = below {
        let tall = below.rooms.iter().enumerate().filter(|(_, room)| floor.voids.iter().any(|it| it.room == room.id));
        spaces.extend(tall.map(|(index, room)| (lower.path("rooms", index), room, &room.polygon)));
    }
    let shapes: Vec<Polygon> = spaces.iter().map(|space| space.2.clone().into()).collect();
    let (index, regions) = (boxes::index(shapes.iter().map(Polygon::bounds).enumerate()), floor.regions());
    for (own, (path, room, polygon)) in spaces.iter().enumerate() {
        let subject = if own < floor.rooms.len() { named(room) } else { format!("the top of {}", named(room)) };
        let refuse = |fault: String| Err(Error::does_not_fit(path, format!("{subject} {fault}")));
        if area(boolean::difference([&shapes[own]], &regions)) > ROUNDING {
            return refuse("reaches outside the walls of the building".into());
        }
        let mut earlier = boxes::meeting(&index, bounds(polygon.iter().copied())).filter(|&other| other < own);
        if let Some(other) =
            earlier.find(|&other| area(boolean::intersection([&shapes[own]], [&shapes[other]])) > ROUNDING)
        {
            return refuse(format!("overlaps {}", named(spaces[other].1)));
        }
    }
    Ok(())
}

/// No two openings overlap, no pinned piece stands on a stair, and the roof clears what is in the attic.
pub fn check_openings(entry: &Entry, level: usize, stack: &Stack, shell: &Shell, roofing: &Roofing) -> Result<()> {
    let floor = &stack.floors[level];
    let doors = floor.doors.iter().enumerate().map(|(index, door)| (("doors", index), &door.polygon));
    let windows = floor.windows.iter().enumerate().map(|(index, window)| (("windows", index), &window.polygon));
    let openings: Vec<((&str, usize), &Quad)> = doors.chain(windows).collect();
    let name = |(list, index): (&str, usize)| match list {
        "doors" => format!("door {}", floor.doors[index].id),
        _ => "a window".to_owned(),
    };
    let index = boxes::index(openings.iter().map(|opening| bounds(*opening.1)).enumerate());
    for (own, &(place, polygon)) in openings.iter().enumerate() {
        let mut earlier = boxes::meeting(&index, bounds(*polygon)).filter(|&other| other < own);
        if let Some(other) = earlier.find(|&other| Rect::of(openings[other].1).overlaps(Rect::of(polygon))) {
            let reason = format!("{} overlaps {}", name(place), name(openings[other].0));
            return Err(Error::does_not_fit(entry.path(place.0, place.1), reason));
        }
    }
    for (index, room) in floor.rooms.iter().enumerate() {
        let mut solids = stack.pinned.get(&room.id).into_iter().flatten().filter(|piece| piece.solid);
        let is_on_stair =
            |polygon| stack.stairs_of(level, room.id).any(|it| Rect::of(&it.polygon).overlaps(Rect::of(polygon)));
        if let Some(piece) = solids.find(|piece| is_on_stair(&piece.polygon)) {
            let reason = format!("the {} stands on the stair of {}", piece.kind, named(room));
            return Err(Error::does_not_fit(entry.path("rooms", index), reason));
        }
    }
    if entry.is_attic() { check_headroom(entry, level, stack, shell, roofing) } else { Ok(()) }
}

fn check_headroom(entry: &Entry, level: usize, stack: &Stack, shell: &Shell, roofing: &Roofing) -> Result<()> {
    let attic = &stack.floors[level];
    // A little less than the solver leaves, so that a roof whose looks have changed still passes.
    let is_low = |polygon: &Quad, side: usize, height: f64| {
        headroom(shell, roofing, ring::edge(polygon, side).middle()) < height - 0.2
    };
    if let Some(index) = attic.doors.iter().position(|door| is_low(&door.polygon, 2, DOOR_HEADROOM)) {
        let reason = format!("door {} is too far under the slope of the roof", attic.doors[index].id);
        return Err(Error::does_not_fit(entry.path("doors", index), reason));
    }
    let mut windows = attic.windows.iter();
    match windows.position(|it| it.kind != WindowKind::Dormer && is_low(&it.polygon, 2, it.sill + it.height)) {
        Some(index) => Err(Error::does_not_fit(
            entry.path("windows", index),
            "the window is under the slope of the roof; make it a dormer",
        )),
        None => Ok(()),
    }
}
