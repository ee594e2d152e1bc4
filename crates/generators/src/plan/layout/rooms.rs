//! Reads the rooms of one level, and builds the walls that a tracing leaves out.

use super::{
    LayoutRoom, STRAIGHT, points,
    read::{Entry, Source},
};
use crate::{
    Result,
    geometry::{Frame, Point, Polygon, Ring, Segment, boolean, boxes, input::read_ring, inset, ring},
    plan::{
        Floor, PARTITION, Room, RoomId, Void,
        furniture::Recipe,
        kinds::label_of,
        shell::{Shell, Top},
    },
    roof::RoofForm,
};

/// Metres. Two faces that are nearer than this were drawn on one line, with no wall between them.
const TOUCHING: f64 = 0.06;

pub fn read(entry: &Entry, ids: &[RoomId], outline: &[Segment], shell: &Shell, source: Source) -> Result<Vec<Room>> {
    let given = &entry.model.rooms;
    let floors: Vec<Ring> = match source {
        Source::Solver => given.iter().map(|room| points(&room.polygon)).collect(),
        Source::Caller => {
            let read = |(index, room)| checked(room, shell).map_err(|error| error.within(&entry.path("rooms", index)));
            walled(given.iter().enumerate().map(read).collect::<Result<_>>()?, outline, shell.wall)
        }
    };
    let room = |((given, polygon), &id): ((&LayoutRoom, Ring), &RoomId)| {
        let furnishing = given.furnishing.as_ref().unwrap_or(&given.purpose);
        let furnishing = shell.kind.furnishings.get(furnishing).unwrap_or(furnishing);
        Room {
            id,
            purpose: given.purpose.clone(),
            name: given.name.clone().unwrap_or_else(|| label_of(&given.purpose)),
            outdoors: given.balcony || is_outdoors(&polygon, entry, shell),
            polygon,
            flooring: given.flooring,
            heated: given
                .heated
                .unwrap_or_else(|| shell.library.furniture.recipe(furnishing).is_some_and(Recipe::needs_flue)),
            furnishing: furnishing.clone(),
            own_recipe: shell.library.furniture.own_recipe(furnishing),
            dwelling: given.dwelling,
        }
    };
    Ok(given.iter().zip(floors).zip(ids).map(room).collect())
}

/// Its outline, anticlockwise.
fn checked(room: &LayoutRoom, shell: &Shell) -> Result<Ring> {
    if let Some(name) = &room.furnishing {
        shell.library.furniture.check_recipe(name).map_err(|error| error.within("furnishing"))?;
    }
    let corners = Polygon::from(read_ring(&room.polygon, Frame::at(Point::ZERO), "polygon")?).outer;
    Ok(if corners.len() > 4 { ring::without_straight_points(&corners, STRAIGHT) } else { corners })
}

/// Pulls back each face that touches another room or the outline, so that a wall fits there.
fn walled(floors: Vec<Ring>, outline: &[Segment], wall: f64) -> Vec<Ring> {
    let index = boxes::index(floors.iter().map(|floor| crate::geometry::bounds(floor.iter().copied())).enumerate());
    let pull_back = |(own, floor): (usize, &Ring)| {
        let distance = |face: Segment| {
            let touches = |other: Segment| face.shared(other, TOUCHING).is_some();
            let near = boxes::meeting(&index, boxes::grown((face.a.min(face.b), face.a.max(face.b)), TOUCHING));
            let mut others = near.filter(|&other| other != own).flat_map(|other| ring::edges(&floors[other]));
            match () {
                () if outline.iter().copied().any(touches) => wall,
                () if others.any(touches) => PARTITION / 2.0,
                () => 0.0,
            }
        };
        let distances: Vec<f64> = ring::edges(floor).map(distance).collect();
        boolean::largest(inset::by_edge(&floor.clone().into(), &distances)).map_or_else(|| floor.clone(), |it| it.outer)
    };
    floors.iter().enumerate().map(pull_back).collect()
}

/// Whether a room lies on top of a mass, and so under no roof.
fn is_outdoors(polygon: &Ring, entry: &Entry, shell: &Shell) -> bool {
    let is_flat = |top: Top| matches!(top, Top::Terrace | Top::Battlements | Top::Roof { form: RoofForm::Flat, .. });
    let mut tops = shell.masses.iter().filter(|mass| mass.storeys as i32 == entry.number && is_flat(mass.top));
    tops.any(|mass| mass.outline.contains(Polygon::from(polygon.clone()).inner_point()))
}

/// Where the tall rooms of a floor rise through the one above.
pub fn voids(entry: &Entry, floor: &Floor) -> Vec<Void> {
    let tall = entry.model.rooms.iter().zip(&floor.rooms).filter(|(given, _)| given.tall);
    tall.map(|(_, room)| Void { room: room.id, polygon: room.polygon.clone(), windows: Vec::new() }).collect()
}
