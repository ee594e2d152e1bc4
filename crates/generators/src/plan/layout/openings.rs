//! Reads the doors and windows of a layout, and finds the rooms on either side of each.

use super::{LayoutWindow, read::Entry, repeats};
use crate::{
    Error, Result,
    plan::{
        Door, Floor, Window,
        openings::{Faces, Piercing, dimensions, door_height, usual_door},
        rooms::{ATTIC_STOREY, usual_windows},
        shell::Shell,
        stack::Stack,
    },
};

/// Those of its rooms, and after them those of its voids.
fn faces(floor: &Floor) -> Faces<'_> {
    let outlines = floor.rooms.iter().map(|room| &room.polygon).chain(floor.voids.iter().map(|void| &void.polygon));
    Faces::new(outlines, floor.outer_walls().into_iter())
}

/// Metres of wall that openings are sized to.
fn storey_height(entry: &Entry, floor: &Floor) -> f64 {
    if entry.is_attic() { ATTIC_STOREY } else { floor.height }
}

pub fn doors(entry: &Entry, ids: &[u32], floor: &Floor, clearance: f64) -> Result<Vec<Door>> {
    let (faces, mut doors) = (faces(floor), Vec::with_capacity(ids.len()));
    for (index, (given, &id)) in entry.model.doors.iter().zip(ids).enumerate() {
        let refuse = |fault: &str| Error::does_not_fit(entry.path("doors", index), format!("door {id} {fault}"));
        let width = given.width.unwrap_or(usual_door(clearance));
        if width < clearance {
            return Err(refuse(&format!("is narrower than the clearance of {clearance} m")));
        }
        let Piercing { room, behind, polygon } = faces.pierce(given.at.0, width).map_err(refuse)?;
        let id_of = |index: usize| {
            floor.rooms.get(index).map(|room| room.id).ok_or_else(|| refuse("opens into the top of a tall room"))
        };
        if behind.is_none() && entry.number != 0 {
            return Err(refuse("is in an outer wall, which has ground before it only on the ground floor"));
        }
        if behind.is_some() && given.main {
            return Err(refuse("is a main door, so it must be in an outer wall"));
        }
        if given.height.is_some_and(|height| height > storey_height(entry, floor)) {
            return Err(refuse("is higher than its storey"));
        }
        doors.push(Door {
            id,
            from: behind.map(id_of).transpose()?,
            to: id_of(room)?,
            polygon,
            height: given.height.unwrap_or(door_height(width, storey_height(entry, floor))),
            kind: given.kind,
            material: given.material,
            main: given.main,
            secret: given.secret,
        });
    }
    if entry.number == 0 && !doors.iter().any(|door| door.main) {
        let first = doors.iter_mut().find(|door| door.from.is_none());
        first
            .ok_or_else(|| Error::does_not_fit("floors[0].doors", "has no door in an outer wall, so nobody gets in"))?
            .main = true;
    }
    Ok(doors)
}

/// The floors must have their doors and stairs, which the usual windows keep clear of. `copies` says of each level
/// whether it is a copy of the one below.
pub fn add_windows(entries: &[Entry], copies: &[bool], stack: &mut Stack, shell: &Shell) -> Result<()> {
    let mut columns = Vec::new();
    for (level, entry) in entries.iter().enumerate().rev() {
        if entry.model.windows.is_some() && copies.get(level + 1) == Some(&true) {
            stack.floors[level].windows = repeats::copied_windows(&stack.floors[level + 1], &stack.floors[level]);
            continue;
        }
        let is_storey = entry.number >= 0 && !entry.is_attic();
        let usual = match &entry.model.windows {
            None if is_storey => usual_windows(shell, stack, level, &mut columns),
            _ => Vec::new(),
        };
        let floor = &mut stack.floors[level];
        for (room, window) in windows(entry, entry.model.windows.as_ref().unwrap_or(&usual), floor)? {
            match room.checked_sub(floor.rooms.len()) {
                Some(void) => floor.voids[void].windows.push(window),
                None => floor.windows.push(window),
            }
        }
    }
    Ok(())
}

/// Each with the index of its room among the faces.
fn windows(entry: &Entry, given: &[LayoutWindow], floor: &Floor) -> Result<Vec<(usize, Window)>> {
    let faces = faces(floor);
    let is_outdoors = |index: usize| floor.rooms.get(index).is_some_and(|room| room.outdoors);
    let read = |(index, given): (usize, &LayoutWindow)| {
        let refuse = |fault: &str| Error::does_not_fit(entry.path("windows", index), format!("the window {fault}"));
        let size = dimensions(given.kind, storey_height(entry, floor));
        let Piercing { mut room, mut behind, mut polygon } =
            faces.pierce(given.at.0, given.width.unwrap_or(size.width)).map_err(refuse)?;
        if let Some(indoors) = behind.filter(|_| is_outdoors(room)) {
            (room, behind) = (indoors, Some(room));
            polygon.rotate_left(2);
        }
        if entry.number < 0 || is_outdoors(room) || !behind.is_none_or(is_outdoors) {
            return Err(refuse("is not in a wall between a room and the open air"));
        }
        let (sill, height) = (given.sill.unwrap_or(size.sill), given.height.unwrap_or(size.height));
        if given.sill.or(given.height).is_some() && sill + height > storey_height(entry, floor) {
            return Err(refuse("reaches above its storey"));
        }
        let id = floor.rooms.get(room).map_or_else(|| floor.voids[room - floor.rooms.len()].room, |room| room.id);
        Ok((room, Window { room: id, kind: given.kind, polygon, sill, height }))
    };
    given.iter().enumerate().map(read).collect()
}
