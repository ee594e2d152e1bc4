//! Reads the stops of the lifts on a level, and numbers those that lie over one another alike.

use super::{OUT_OF_SQUARE, checks::named, read::Entry, rectangle_of};
use crate::{
    Error, Result,
    geometry::{Point, Polygon, ring},
    plan::{Floor, Lift, Quad},
};

/// The floor must have its rooms and doors. `lower` are the levels under it.
pub fn read(entry: &Entry, floor: &Floor, lower: &[Floor]) -> Result<Vec<Lift>> {
    let mut lifts: Vec<Lift> = Vec::new();
    let rooms = entry.model.rooms.iter().zip(&floor.rooms).enumerate();
    for (index, (_, room)) in rooms.filter(|(_, (given, _))| given.lift) {
        let refuse = |fault: &str| {
            Error::does_not_fit(entry.path("rooms", index), format!("{} is a lift, {fault}", named(room)))
        };
        let mut polygon = rectangle_of(&room.polygon).ok_or_else(|| refuse("so it must be a rectangle"))?;
        let mut doors = floor.doors.iter().filter(|door| door.serves(room.id));
        let (Some(door), None) = (doors.next(), doors.next()) else { return Err(refuse("so it must have one door")) };
        let gap = |side: &usize| ring::edge(&polygon, *side).distance(middle_of(&door.polygon));
        let front = (0..polygon.len()).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(0);
        polygon.rotate_left(front);

        let mut stops_below = lower.last().into_iter().flat_map(|below| &below.lifts);
        let below = stops_below.find(|stop| ring::contains(&stop.polygon, middle_of(&polygon)));
        let is_in_line = |stop: &Lift| {
            let shaft = Polygon::from(stop.polygon);
            polygon.iter().all(|&corner| shaft.depth(corner).abs() < OUT_OF_SQUARE)
        };
        if !below.is_none_or(is_in_line) {
            return Err(refuse("but its walls do not stand on those of the shaft below"));
        }
        let numbered = || lower.iter().flat_map(|floor| &floor.lifts).chain(&lifts).map(|stop| stop.id);
        let id = below.map_or_else(|| 1 + numbered().max().unwrap_or(0), |stop| stop.id);
        lifts.push(Lift { id, room: room.id, door: door.id, polygon });
    }
    Ok(lifts)
}

fn middle_of(quad: &Quad) -> Point {
    quad[0].midpoint(quad[2])
}
