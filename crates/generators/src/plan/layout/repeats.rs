//! A storey that repeats the one below, within the same walls, is copied rather than read again.

use super::read::Entry;
use crate::plan::{Balcony, Door, Floor, Lift, Room, RoomId, Window, stack::Renumbering};

/// Whether reading an entry would give the floor below again. Both floors are bare.
pub fn is_as_below(entry: &Entry, floor: &Floor, lower: &Entry, below: &Floor) -> bool {
    entry.is_repeat()
        && lower.is_repeat()
        && std::ptr::eq(entry.model, lower.model)
        && entry.model.rooms.iter().all(|room| !room.tall)
        && (floor.height, &floor.outline, &floor.holes) == (below.height, &below.outline, &below.holes)
        && floor.detached == below.detached
}

/// A bare floor with the rooms, doors, lifts and balconies of the one below, under ids of its own.
pub fn copied(bare: Floor, below: &Floor, entry: &Entry, room_ids: &[RoomId], door_ids: &[u32]) -> Floor {
    let room = Renumbering::new(below.rooms.iter().map(|room| room.id), room_ids.iter().copied());
    let door = Renumbering::new(below.doors.iter().map(|door| door.id), door_ids.iter().copied());
    let rooms = below.rooms.iter().zip(&entry.model.rooms);
    let doors = below.doors.iter();
    Floor {
        outline: below.outline.clone(),
        holes: below.holes.clone(),
        rooms: rooms.map(|(it, given)| Room { id: room.of(it.id), dwelling: given.dwelling, ..it.clone() }).collect(),
        doors: doors
            .map(|it| Door { id: door.of(it.id), from: it.from.map(|id| room.of(id)), to: room.of(it.to), ..*it })
            .collect(),
        lifts: below.lifts.iter().map(|it| Lift { room: room.of(it.room), door: door.of(it.door), ..*it }).collect(),
        balconies: below.balconies.iter().map(|it| Balcony { room: room.of(it.room), ..*it }).collect(),
        ..bare
    }
}

/// The windows of a floor, for another that has the same rooms.
pub fn copied_windows(from: &Floor, to: &Floor) -> Vec<Window> {
    let room = Renumbering::of_rooms(from, to);
    from.windows.iter().map(|window| Window { room: room.of(window.room), ..*window }).collect()
}
