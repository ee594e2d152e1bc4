//! Adds, changes and removes doors and windows, and keeps them in their walls when those move.

use super::{Editor, needed};
use crate::{
    Error, Result,
    geometry::{Point, Polygon, Ring, Segment, ring},
    order::SortByNumber,
    plan::{
        Door, DoorKind, LayoutDoor, LayoutWindow, Quad, RoomId, WindowKind,
        furniture::rect::Rect,
        layout::{points, stored, to_millimetre},
        openings::{Faces, Piercing, dimensions, usual_door},
        roofing::roof_shell,
        rooms::{DOOR_HEADROOM, headroom},
        shell::Facing,
    },
};

/// Metres by which an opening slides along its wall at a time, and the most steps that a door and a window take.
const SLIDE: f64 = 0.1;
const DOOR_STEPS: i32 = 25;
const WINDOW_STEPS: i32 = 6;
/// Metres to which a door is widened when it is given two leaves.
const DOUBLE_DOOR: f64 = 1.4;
/// Metres from a window within which a point picks it.
const PICK: f64 = 0.6;

/// The middle of an opening, on the face of its room.
fn middle(piercing: &Piercing) -> Point {
    ring::edge(&piercing.polygon, 2).middle()
}

/// The nearest place along a wall where an opening passes a test, and overlaps none of the others.
fn slide(
    faces: &Faces,
    at: Point,
    width: f64,
    steps: i32,
    others: &[Quad],
    is_right: impl Fn(&Piercing) -> bool,
) -> Option<Piercing> {
    let along = faces.nearest(at)?.1.direction();
    let offsets = (0..=2 * steps).map(|index| f64::from((index + 1) / 2 * if index % 2 == 0 { 1 } else { -1 }) * SLIDE);
    offsets.filter_map(|offset| faces.pierce(at + along * offset, width).ok()).find(|piercing| {
        let is_in_wall = ring::edge(&piercing.polygon, 0).direction().dot(along) > 0.99;
        let is_near = middle(piercing).distance(at) <= f64::from(steps) * SLIDE + 0.01;
        is_in_wall
            && is_near
            && is_right(piercing)
            && !others.iter().any(|other| Rect::of(other).overlaps(Rect::of(&piercing.polygon)))
    })
}

impl Editor<'_> {
    /// The outlines of the rooms as they now are, and then of the voids.
    fn outlines(&mut self) -> Vec<Ring> {
        let voids = self.floor.voids.iter().map(|void| void.polygon.clone());
        self.own().rooms.iter().map(|room| points(&room.polygon)).chain(voids).collect()
    }

    /// After walls have moved: slides each door to where it `still_joins` its rooms, and each window clear of the
    /// partitions. A window or a pinned piece that has no place left is removed.
    pub(super) fn refit(&mut self, still_joins: impl Fn(&Door, [Option<RoomId>; 2]) -> bool) -> Result<()> {
        let (outlines, floor) = (self.outlines(), self.floor);
        let faces = Faces::new(outlines.iter(), floor.outer_walls().into_iter());
        let ids: Vec<Option<RoomId>> = self.own().rooms.iter().map(|room| room.id).collect();
        let id_of = |index: usize| ids.get(index).copied().flatten();
        let mut taken: Vec<Quad> = Vec::new();
        for given in &mut self.own().doors {
            let door = floor.doors.iter().find(|door| Some(door.id) == given.id).expect("it was spelled out");
            let joins = |it: &Piercing| {
                it.behind.is_some() == door.from.is_some()
                    && still_joins(door, [it.behind.and_then(id_of), id_of(it.room)])
            };
            let width = ring::edge(&door.polygon, 0).length();
            let found = slide(&faces, given.at.0, width, DOOR_STEPS, &taken, joins);
            let found =
                found.ok_or_else(|| Error::does_not_fit("to", format!("would leave no wall for door {}", door.id)))?;
            given.at = stored(middle(&found));
            taken.push(found.polygon);
        }
        let is_outdoors = |index: usize| floor.rooms.iter().any(|room| room.outdoors && Some(room.id) == id_of(index));
        let windows = self.own().windows.get_or_insert_default();
        let before = windows.len();
        windows.retain_mut(|window| {
            let is_outer = |it: &Piercing| it.behind.is_none_or(is_outdoors);
            let steps = if window.kind == WindowKind::Dormer { 0 } else { WINDOW_STEPS };
            let Some(found) = slide(&faces, window.at.0, window.width.unwrap_or(1.0), steps, &taken, is_outer) else {
                return false;
            };
            window.at = stored(middle(&found));
            taken.push(found.polygon);
            true
        });
        let lost = before - windows.len();
        self.removed.extend((0..lost).map(|_| "A window is removed, since a partition now stands there".to_owned()));
        self.drop_stray_pieces();
        Ok(())
    }

    /// Gives a part of a room that has lost the light a window, if it has an open wall.
    pub(super) fn make_sure_of_a_window(&mut self, part: &Polygon) {
        let (outlines, floor) = (self.outlines(), self.floor);
        let is_storey = (0..self.shell.floors() as i32).contains(&self.number);
        if !is_storey || self.own().windows.iter().flatten().any(|window| part.depth(window.at.0).abs() < 0.01) {
            return;
        }
        let faces = Faces::new(outlines.iter(), floor.outer_walls().into_iter());
        let doors: Vec<Quad> = floor.doors.iter().map(|door| door.polygon).collect();
        let (kind, mut walls) = (self.shell.kind.window, part.edges().collect::<Vec<Segment>>());
        walls.sort_by_number(|wall| -wall.length());
        let is_open = |it: &Piercing| it.behind.is_none() && !self.is_blind(it);
        let found = walls.iter().find_map(|wall| {
            slide(&faces, wall.middle(), dimensions(kind, floor.height).width, WINDOW_STEPS, &doors, is_open)
        });
        let window = found.map(|found| LayoutWindow { at: stored(middle(&found)), kind, ..LayoutWindow::default() });
        self.own().windows.get_or_insert_default().extend(window);
    }

    /// Whether an opening would be in a wall that a neighbour or another part of the building stands against.
    fn is_blind(&self, piercing: &Piercing) -> bool {
        let at = ring::edge(&piercing.polygon, 0).middle();
        let mut walls = self.shell.masses.iter().flat_map(|mass| mass.outline.edges().zip(&mass.facings));
        piercing.behind.is_none() && walls.any(|(wall, facing)| *facing == Facing::Party && wall.distance(at) < 0.02)
    }

    /// Where an opening fits that is asked for at a point. It keeps clear of all but the one whose polygon is `own`.
    fn place_for(&mut self, at: Point, width: f64, own: Option<&Quad>, field: &str) -> Result<Point> {
        let (outlines, floor) = (self.outlines(), self.floor);
        let faces = Faces::new(outlines.iter(), floor.outer_walls().into_iter());
        let windows =
            floor.windows.iter().chain(floor.voids.iter().flat_map(|void| &void.windows)).map(|it| it.polygon);
        let others: Vec<Quad> =
            floor.doors.iter().map(|door| door.polygon).chain(windows).filter(|it| Some(it) != own).collect();
        let on_face = faces
            .nearest(at)
            .map(|(_, face)| face.nearest(at))
            .ok_or_else(|| Error::does_not_fit(field, "is not near a wall"))?;
        let Some(found) = slide(&faces, on_face, width, WINDOW_STEPS + (width / SLIDE / 2.0) as i32, &others, |_| true)
        else {
            let fault = faces.pierce(on_face, width).err().unwrap_or("would overlap a door or a window");
            return Err(Error::does_not_fit(field, format!("an opening {width:.2} m wide there {fault}")));
        };
        if self.is_blind(&found) {
            return Err(Error::does_not_fit(field, "is a party wall, which has a neighbour behind it"));
        }
        Ok(middle(&found))
    }

    pub(super) fn hang_door(&mut self, at: Point) -> &mut LayoutDoor {
        let id = self.next_id(|floor| floor.doors.iter().filter_map(|door| door.id).max());
        self.own().doors.push(LayoutDoor { id, at: stored(at), ..LayoutDoor::default() });
        self.own().doors.last_mut().expect("it was added")
    }

    pub(super) fn add_door(&mut self) -> Result<()> {
        let (edit, at) = (self.edit, self.local(self.edit.at, "at")?);
        let at = self.place_for(at, edit.width.unwrap_or(usual_door(self.shell.clearance)), None, "at")?;
        let door = self.hang_door(at);
        (door.width, door.kind, door.secret) =
            (edit.width, edit.door_kind.unwrap_or_default(), edit.secret == Some(true));
        Ok(())
    }

    fn door_index(&self) -> Result<usize> {
        let id = needed(self.edit.door, "door")?;
        self.floor
            .doors
            .iter()
            .position(|door| door.id == id)
            .ok_or_else(|| Error::invalid("door", format!("there is no door {id} on this floor")))
    }

    pub(super) fn change_door(&mut self) -> Result<()> {
        let (edit, index) = (self.edit, self.door_index()?);
        let door = &self.floor.doors[index];
        let present = ring::edge(&door.polygon, 0).length();
        let doubled = edit.door_kind.filter(|&kind| kind == DoorKind::Double).map(|_| present.max(DOUBLE_DOOR));
        let (flips, asked) = (edit.flip == Some(true), edit.width.or(doubled));
        let width = asked.unwrap_or(present);
        if flips && door.from.is_none() {
            return Err(Error::does_not_fit("flip", format!("door {} is an outer door, which opens inwards", door.id)));
        }
        let face = ring::edge(&door.polygon, if flips { 0 } else { 2 });
        let at = match edit.to.map(|to| self.local(Some(to), "to")).transpose()? {
            // Along its own wall it goes on opening the same way, whichever side the point is on.
            Some(to) if face.inward().dot(to - face.a).abs() < PICK => {
                to - face.inward() * face.inward().dot(to - face.a)
            }
            Some(to) => to,
            None => face.middle(),
        };
        let at = self.place_for(at, width, Some(&door.polygon), if edit.to.is_some() { "to" } else { "width" })?;
        let given = &mut self.own().doors[index];
        (given.at, given.width) = (stored(at), asked.map(to_millimetre).or(given.width));
        (given.kind, given.secret) = (edit.door_kind.unwrap_or(given.kind), edit.secret.unwrap_or(given.secret));
        Ok(())
    }

    pub(super) fn remove_door(&mut self) -> Result<()> {
        let index = self.door_index()?;
        self.own().doors.remove(index);
        Ok(())
    }

    pub(super) fn add_window(&mut self) -> Result<()> {
        if self.number < 0 {
            return Err(Error::does_not_fit(
                "at",
                "is in the cellar, which is under the ground and can have no window",
            ));
        }
        let (at, width) = (self.local(self.edit.at, "at")?, self.edit.width);
        let is_under_slope = self.number == self.shell.floors() as i32
            && headroom(self.shell, &roof_shell(self.shell), at) < DOOR_HEADROOM;
        let kind =
            self.edit.window_kind.unwrap_or(if is_under_slope { WindowKind::Dormer } else { self.shell.kind.window });
        let at = self.place_for(at, width.unwrap_or(dimensions(kind, self.floor.height).width), None, "at")?;
        self.own().windows.get_or_insert_default().push(LayoutWindow {
            at: stored(at),
            width,
            kind,
            ..LayoutWindow::default()
        });
        Ok(())
    }

    /// The index of the window at `at`, and its polygon.
    fn picked_window(&self) -> Result<(usize, Quad)> {
        let at = self.local(self.edit.at, "at")?;
        let windows = self.floor.windows.iter().chain(self.floor.voids.iter().flat_map(|void| &void.windows));
        let depths =
            windows.enumerate().map(|(index, window)| (Polygon::from(window.polygon).depth(at), index, window.polygon));
        let nearest = depths.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|nearest| nearest.0 > -PICK);
        nearest
            .map(|(_, index, polygon)| (index, polygon))
            .ok_or_else(|| Error::does_not_fit("at", "is not at a window"))
    }

    pub(super) fn change_window(&mut self) -> Result<()> {
        let (edit, (index, polygon)) = (self.edit, self.picked_window()?);
        let face = ring::edge(&polygon, 2);
        let usual = edit.window_kind.map(|kind| dimensions(kind, self.floor.height).width);
        let width = edit.width.or(usual);
        let at = edit.to.map_or(Ok(face.middle()), |to| self.local(Some(to), "to"))?;
        let at = self.place_for(at, width.unwrap_or(face.length()), Some(&polygon), "to")?;
        let given = &mut self.own().windows.get_or_insert_default()[index];
        // Another kind brings its own sill and height.
        let base =
            edit.window_kind.map_or_else(|| given.clone(), |kind| LayoutWindow { kind, ..LayoutWindow::default() });
        *given = LayoutWindow { at: stored(at), width: width.or(given.width), ..base };
        Ok(())
    }

    pub(super) fn remove_window(&mut self) -> Result<()> {
        let (index, _) = self.picked_window()?;
        self.own().windows.get_or_insert_default().remove(index);
        Ok(())
    }
}
