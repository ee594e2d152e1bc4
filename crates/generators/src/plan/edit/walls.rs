//! Moves, builds and takes out partitions.

use super::{Editor, named, needed};
use crate::{
    Error, Result,
    geometry::{Point, Polygon, Ring, Segment, TOUCH, boolean, inset, ring},
    plan::{
        LayoutRoom, PARTITION, Room,
        layout::{stored, stored_ring},
        openings::{Faces, usual_door},
        stairwell::reach,
    },
};

/// Metres: the thickest wall between two rooms that is a partition, and not part of the shell.
const THICKEST_PARTITION: f64 = 0.19;
/// Metres by which a room stays wider than the body.
const LEAST_MARGIN: f64 = 0.3;
/// Metres from a wall within which something stands against it, and so moves with it.
const AGAINST: f64 = 0.12;
/// Square metres. A smaller hole in a joined room is the corner of the wall that was taken out.
const WALL_CORNER: f64 = 0.1;

impl Editor<'_> {
    pub(super) fn move_wall(&mut self) -> Result<()> {
        let (at, to, floor) = (self.local(self.edit.at, "at")?, self.local(self.edit.to, "to")?, self.floor);
        let outlines = floor.rooms.iter().map(|room| &room.polygon).chain(floor.voids.iter().map(|void| &void.polygon));
        let faces = Faces::new(outlines, floor.outer_walls().into_iter());
        let (room, face) = faces.nearest(at).ok_or_else(|| Error::does_not_fit("at", "is not near a wall"))?;
        // Just where a partition meets it, a wall has no room behind it.
        let along = face.direction().dot(at - face.a).clamp(0.0, face.length());
        let behind = [0.0, PARTITION, -PARTITION].into_iter().find_map(|aside| {
            let point = face.part(0.0, (along + aside).clamp(0.01, face.length() - 0.01)).b;
            faces
                .behind(room, point, -face.inward())
                .filter(|(other, thickness)| other.is_some() && *thickness < THICKEST_PARTITION)
        });
        let Some((Some(other), thickness)) = behind else {
            return Err(Error::does_not_fit(
                "at",
                "is an outer wall, and only a partition between two rooms can be moved",
            ));
        };
        if room.max(other) >= floor.rooms.len() {
            return Err(Error::does_not_fit("at", "is the wall of a tall room, which rises from the floor below"));
        }
        let shift = face.inward() * (face.inward().dot(to - face.a) + thickness / 2.0);
        let moving = whole_wall(&floor.rooms, face, thickness);
        for (index, room) in floor.rooms.iter().enumerate() {
            let moved = |edge: Segment| if moving.contains(&edge) { shift.dot(edge.inward()) } else { 0.0 };
            let distances: Vec<f64> = ring::edges(&room.polygon).map(moved).collect();
            if distances.iter().any(|&distance| distance != 0.0) {
                let outline = inset::moved_corners(&room.polygon, &distances)
                    .map(|moved| stepped(&room.polygon, &moved, &moving, shift));
                self.own().rooms[index].polygon = self.wide_enough(outline, room)?;
            }
        }

        let is_against = |point: Point| moving.iter().any(|face| face.distance(point) < AGAINST);
        for door in self.own().doors.iter_mut().filter(|door| is_against(door.at.0)) {
            door.at = stored(door.at.0 + shift);
        }
        for piece in self.own().rooms.iter_mut().flat_map(|room| room.furniture.iter_mut().flatten()) {
            let back = piece.at.0
                - crate::geometry::direction(piece.rotation).perp() * piece.size.map_or(0.0, |size| size[1] / 2.0);
            piece.at = stored(piece.at.0 + if is_against(back) { shift } else { Point::ZERO });
        }
        let (number, chimneys) = (self.number, self.layout.chimneys.iter_mut().flatten());
        for chimney in chimneys.filter(|chimney| chimney.floor as i32 == number && is_against(chimney.at.0)) {
            chimney.at = stored(chimney.at.0 + shift);
        }
        self.refit(|door, rooms| rooms == [door.from, Some(door.to)])
    }

    fn wide_enough(&self, outline: Option<Ring>, room: &Room) -> Result<Vec<crate::geometry::Position>> {
        let least = self.shell.clearance + LEAST_MARGIN;
        let refuse = |fault: String| Error::does_not_fit("to", format!("would leave {} {fault}", named(room)));
        let outline = outline.ok_or_else(|| refuse("with a wall of no length".to_owned()))?;
        let is_wide = ring::signed_area(&outline) > 0.0 && Polygon::from(outline.clone()).holds_circle(least - 0.02);
        if is_wide { Ok(stored_ring(outline)) } else { Err(refuse(format!("under {least:.1} m wide"))) }
    }

    pub(super) fn split_room(&mut self) -> Result<()> {
        let at = self.local(self.edit.at, "at")?;
        let (index, floor) = (self.room_at(at, "at")?, self.floor);
        let room = &floor.rooms[index];
        let nearest = ring::edges(&room.polygon).min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)));
        let towards = self.edit.to.map(|to| self.local(Some(to), "to")).transpose()?;
        let along = towards.and_then(|to| (to - at).try_normalize()).or(nearest.map(Segment::inward));
        let along = needed(along, "to")?;
        let [before, after] = [-along, along].map(|way| reach(ring::edges(&room.polygon), at, way));
        let line = Segment::new(at - along * before, at + along * after);
        // It runs on into the walls, so that it parts the room even where it meets them at a slant.
        let wall = line
            .part(-PARTITION, line.length() + PARTITION)
            .map(|end| end - line.inward() * PARTITION / 2.0)
            .strip(PARTITION);
        let parts = boolean::difference([&room.polygon.clone().into()], [&wall.into()]);
        let cannot = || Error::does_not_fit("at", format!("a wall there does not part {} in two", named(room)));
        let mut parts = <[Polygon; 2]>::try_from(parts).map_err(|_| cannot())?;
        parts.sort_by(|a, b| b.area().total_cmp(&a.area()));
        let [kept, new] = [
            self.wide_enough(Some(parts[0].outer.clone()), room)?,
            self.wide_enough(Some(parts[1].outer.clone()), room)?,
        ];

        let id = self.next_id(|floor| floor.rooms.iter().filter_map(|room| room.id).max());
        let given = &mut self.own().rooms[index];
        let mut other = LayoutRoom { id, polygon: new, heated: None, ..given.clone() };
        given.polygon = kept;
        for (room, part) in [given, &mut other].into_iter().zip(&parts) {
            room.furniture
                .iter_mut()
                .for_each(|pieces| pieces.retain(|piece| part.depth(piece.at.0) > -PARTITION / 2.0));
        }
        self.own().rooms.push(other);
        let is_part =
            |found: Option<u32>, before: Option<u32>| found == before || (before == Some(room.id) && found == id);
        self.refit(|door, [from, to]| is_part(from, door.from) && is_part(to, Some(door.to)))?;

        if line.length() >= usual_door(self.shell.clearance) + PARTITION {
            let side = if parts[1].depth(line.middle() + line.inward() * PARTITION) > 0.0 { 1.0 } else { -1.0 };
            self.hang_door(line.middle() + line.inward() * side * PARTITION / 2.0);
        }
        parts.iter().for_each(|part| self.make_sure_of_a_window(part));
        Ok(())
    }

    pub(super) fn join_rooms(&mut self) -> Result<()> {
        let (kept, lost) = (self.index_of(self.edit.room, "room")?, self.index_of(self.edit.with, "with")?);
        let (floor, [first, second]) = (self.floor, [kept, lost].map(|index| &self.floor.rooms[index]));
        let mut shapes: Vec<Polygon> = vec![first.polygon.clone().into(), second.polygon.clone().into()];
        for face in ring::edges(&first.polygon) {
            for other in ring::edges(&second.polygon).filter(|other| other.vector().dot(face.vector()) < 0.0) {
                let Some((from, to)) = face.shared(other, THICKEST_PARTITION) else { continue };
                let thickness = other.distance(face.part(from, to).middle());
                let strip = face
                    .part(from, to)
                    .reversed()
                    .map(|end| end + face.inward() * 2.0 * TOUCH)
                    .strip(thickness + 4.0 * TOUCH);
                shapes.push(strip.into());
            }
        }
        let joined =
            <[Polygon; 1]>::try_from(boolean::union(&shapes)).ok().filter(|_| kept != lost && shapes.len() > 2);
        let refuse =
            |fault: &str| Error::does_not_fit("with", format!("{} and {} {fault}", named(first), named(second)));
        let [joined] = joined.ok_or_else(|| refuse("have no partition between them"))?;
        if joined.holes.iter().any(|hole| ring::signed_area(hole).abs() > WALL_CORNER) {
            return Err(refuse("would make a ring round another room"));
        }
        if [kept, lost].iter().any(|&index| self.own().rooms[index].furniture.is_some()) {
            let pieces = [kept, lost].map(|index| self.pinned(index).clone()).concat();
            self.own().rooms[kept].furniture = Some(pieces);
        }
        let given = &mut self.own().rooms[kept];
        given.polygon = stored_ring(ring::without_straight_points(&joined.outer, 3.0 * TOUCH));
        given.heated = if second.heated { Some(true) } else { given.heated };
        self.own().rooms.remove(lost);
        let between: Vec<u32> = floor
            .doors
            .iter()
            .filter(|door| door.serves(first.id) && door.serves(second.id))
            .map(|door| door.id)
            .collect();
        self.own().doors.retain(|door| door.id.is_none_or(|id| !between.contains(&id)));
        self.refit(|_, _| true)
    }
}

/// Where a room's wall runs on past the partition as an outer wall, that part stays, and a step joins the two.
fn stepped(before: &Ring, moved: &Ring, faces: &[Segment], shift: Point) -> Ring {
    // How far along a face the rooms behind it start and end.
    let backed = |face: Segment| {
        let behind = faces.iter().filter(|other| other.vector().dot(face.vector()) < 0.0);
        let ends = behind.flat_map(|other| [other.a, other.b]).map(|end| face.direction().dot(end - face.a));
        ends.fold((f64::INFINITY, f64::NEG_INFINITY), |(from, to), at| (from.min(at), to.max(at)))
    };
    let mut outline = Ring::new();
    for (index, &corner) in moved.iter().enumerate() {
        let [arriving, leaving] = [index + before.len() - 1, index].map(|edge| ring::edge(before, edge));
        if faces.contains(&leaving) && backed(leaving).0 > THICKEST_PARTITION {
            let step = leaving.part(0.0, backed(leaving).0).b;
            outline.extend([leaving.a, step, step + shift]);
        } else if faces.contains(&arriving) && backed(arriving).1 < arriving.length() - THICKEST_PARTITION {
            let step = arriving.part(0.0, backed(arriving).1).b;
            outline.extend([step + shift, step, arriving.b]);
        } else {
            outline.push(corner);
        }
    }
    outline
}

/// The faces on both sides of a partition, as far along it as they must move together.
fn whole_wall(rooms: &[Room], face: Segment, thickness: f64) -> Vec<Segment> {
    let (along, inward) = (face.direction(), face.inward());
    let is_on = |edge: &Segment, depth: f64| {
        [edge.a, edge.b].iter().all(|&end| (inward.dot(end - face.a) + depth).abs() < 0.01)
    };
    let edges = rooms.iter().flat_map(|room| ring::edges(&room.polygon));
    let mut others: Vec<Segment> =
        edges.filter(|edge| is_on(edge, if edge.vector().dot(along) > 0.0 { 0.0 } else { thickness })).collect();
    let mut wall = vec![face];
    let faces_wall = |edge: &Segment, wall: &[Segment]| {
        let span = |edge: &Segment| [edge.a, edge.b].map(|end| along.dot(end));
        let overlaps = |other: &Segment| {
            let ([a, b], [c, d]) = (span(edge), span(other));
            a.max(b).min(c.max(d)) - a.min(b).max(c.min(d)) > 0.01
        };
        wall.iter().any(overlaps)
    };
    while let Some(index) = others.iter().position(|edge| faces_wall(edge, &wall)) {
        wall.push(others.swap_remove(index));
    }
    wall
}
