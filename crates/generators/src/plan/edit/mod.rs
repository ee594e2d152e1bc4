//! Hand edits to a plan. Each is made on its layout, which is then read and walked as any other is.

mod furniture;
mod input;
mod openings;
mod walls;

pub use input::{EditAction, PlanEdit};

use super::{
    BuildingInput, BuildingPlan, Floor, LayoutDoor, LayoutFloor, LayoutRoom, LayoutWindow, PlanLayout, Planning, Room,
    RoomId,
    layout::{named, stored, stored_ring, to_millimetre},
    openings::dimensions,
    plan_building, roofing,
    rooms::ATTIC_STOREY,
    shell::{Shell, plan_shell},
    steps::plan_inside,
};
use crate::{
    Error, Result, Warning,
    geometry::{Point, Position, ring},
    options::Options,
};

/// Plans a building, changes one thing, and plans it again. Keep the result's `layout` to keep the change.
pub fn edit_plan(input: &BuildingInput, edit: &PlanEdit) -> Result<BuildingPlan> {
    edit.check_limits()?;
    let shell = plan_shell(input)?;
    if shell.is_canopy() {
        return Err(Error::invalid("action", "cannot change a roof on posts, which has no walls or furniture"));
    }
    let plan = plan_inside(&shell, &roofing::roof_shell(&shell), Planning::Furniture)?;
    let number = level_of(edit, &plan)?;
    let floor = plan.level(number).ok_or_else(|| Error::invalid("floor", "is not a floor of the building"))?.floor;
    let mut editor = Editor { shell: &shell, edit, number, floor, layout: spelled_out(&plan), removed: Vec::new() };
    match edit.action {
        EditAction::MoveWall => editor.move_wall(),
        EditAction::SplitRoom => editor.split_room(),
        EditAction::JoinRooms => editor.join_rooms(),
        EditAction::ChangeRoom => editor.change_room(),
        EditAction::AddDoor => editor.add_door(),
        EditAction::ChangeDoor => editor.change_door(),
        EditAction::RemoveDoor => editor.remove_door(),
        EditAction::AddWindow => editor.add_window(),
        EditAction::ChangeWindow => editor.change_window(),
        EditAction::RemoveWindow => editor.remove_window(),
        EditAction::AddFurniture => editor.add_furniture(),
        EditAction::MoveFurniture => editor.move_furniture(),
        EditAction::RemoveFurniture => editor.remove_furniture(),
        EditAction::RerollFurniture => editor.reroll_furniture(),
    }?;
    let mut edited = plan_building(&BuildingInput { layout: Some(editor.layout.into()), ..input.clone() })?;
    edited.warnings.extend(editor.removed.into_iter().map(|what| Warning::new("editRemoved", what)));
    Ok(edited)
}

/// The level that an edit is on, which a room's or a door's id gives away.
fn level_of(edit: &PlanEdit, plan: &BuildingPlan) -> Result<i32> {
    let find = |field: &str, id: u32, has: &dyn Fn(&Floor) -> bool| {
        let level = plan.levels().find(|level| has(level.floor));
        level.map(|level| level.number).ok_or_else(|| Error::invalid(field, format!("there is no {field} {id}")))
    };
    match (edit.room, edit.door) {
        (Some(id), _) => find("room", id, &|floor| floor.rooms.iter().any(|room| room.id == id)),
        (_, Some(id)) => find("door", id, &|floor| floor.doors.iter().any(|door| door.id == id)),
        _ => Ok(edit.floor.unwrap_or(0)),
    }
}

/// The plan's layout with nothing left to a default, so that its lists run beside those of the floors, and a change to
/// one floor changes no other.
fn spelled_out(plan: &BuildingPlan) -> PlanLayout {
    let mut layout = PlanLayout { generated: false, ..plan.layout.clone() };
    for level in plan.levels() {
        let own = layout.level_mut(level.number).expect("the plan was read from this layout");
        if let Some(model) = own.same_as.take() {
            let model = &plan.layout.floors[model as usize];
            (own.rooms, own.doors) = (model.rooms.clone(), model.doors.clone());
        }
        for (given, room) in own.rooms.iter_mut().zip(&level.floor.rooms) {
            (given.id, given.dwelling) = (Some(room.id), room.dwelling);
            given.polygon = stored_ring(room.polygon.iter().copied());
        }
        for (given, door) in own.doors.iter_mut().zip(&level.floor.doors) {
            let face = ring::edge(&door.polygon, 2);
            let width = Some(to_millimetre(face.length()));
            *given =
                LayoutDoor { id: Some(door.id), at: stored(face.middle()), width, main: door.main, ..given.clone() };
        }
        let windows = level.floor.windows.iter().chain(level.floor.voids.iter().flat_map(|void| &void.windows));
        let stored_window = |window: &super::Window| {
            let face = ring::edge(&window.polygon, 2);
            let usual = dimensions(
                window.kind,
                if level.number == plan.floors.len() as i32 { ATTIC_STOREY } else { level.floor.height },
            );
            LayoutWindow {
                at: stored(face.middle()),
                width: Some(to_millimetre(face.length())),
                kind: window.kind,
                sill: (window.sill != usual.sill).then_some(window.sill),
                height: (window.height != usual.height).then_some(window.height),
            }
        };
        own.windows = Some(windows.map(stored_window).collect());
    }
    layout
}

/// Everything here is in the shell's coordinates.
struct Editor<'a> {
    shell: &'a Shell,
    edit: &'a PlanEdit,
    /// The level that is edited, as it was before.
    number: i32,
    floor: &'a Floor,
    layout: PlanLayout,
    /// What had to go, in a sentence each.
    removed: Vec<String>,
}

fn needed<T>(value: Option<T>, field: &str) -> Result<T> {
    value.ok_or_else(|| Error::invalid(field, "is needed for this action"))
}

impl<'a> Editor<'a> {
    fn own(&mut self) -> &mut LayoutFloor {
        self.layout.level_mut(self.number).expect("the level was found")
    }

    fn local(&self, given: Option<Position>, field: &str) -> Result<Point> {
        let point = needed(given, field)?.0;
        if point.is_finite() {
            Ok(self.shell.frame.to_local(point))
        } else {
            Err(Error::invalid(field, "every coordinate must be a finite number"))
        }
    }

    /// The index of a room of this level.
    fn index_of(&self, id: Option<RoomId>, field: &str) -> Result<usize> {
        let id = needed(id, field)?;
        let index = self.floor.rooms.iter().position(|room| room.id == id);
        index.ok_or_else(|| Error::invalid(field, format!("there is no room {id} on this floor")))
    }

    fn room_at(&self, point: Point, field: &str) -> Result<usize> {
        let index = self.floor.rooms.iter().position(|room| ring::contains(&room.polygon, point));
        index.ok_or_else(|| Error::does_not_fit(field, "is not inside a room"))
    }

    /// One past the highest id in a list of any level.
    fn next_id(&self, highest: impl Fn(&LayoutFloor) -> Option<u32>) -> Option<u32> {
        let levels = self.layout.floors.iter().chain(&self.layout.cellar).chain(&self.layout.attic);
        Some(1 + levels.filter_map(highest).max().unwrap_or(0))
    }

    fn change_room(&mut self) -> Result<()> {
        let (index, edit) = (self.index_of(self.edit.room, "room")?, self.edit);
        let before: &'a Room = &self.floor.rooms[index];
        needed(edit.name.as_ref().or(edit.purpose.as_ref()), "name")?;
        if let Some(purpose) =
            edit.purpose.as_ref().filter(|purpose| **purpose != before.purpose || **purpose != before.furnishing)
        {
            if purpose.trim().is_empty() {
                return Err(Error::invalid("purpose", "must not be empty"));
            }
            let keeps_fire =
                before.heated && self.shell.library.furniture.recipe(purpose).is_some_and(|recipe| !recipe.is_narrow);
            let room = &mut self.own().rooms[index];
            let was_pinned = room.furniture.is_some();
            *room = LayoutRoom {
                purpose: purpose.clone(),
                name: None,
                furnishing: None,
                heated: keeps_fire.then_some(true),
                furniture: None,
                ..room.clone()
            };
            self.removed.extend(
                was_pinned.then(|| format!("The furniture that was placed by hand in {} is replaced", named(before))),
            );
        }
        if let Some(name) = &edit.name {
            self.own().rooms[index].name = Some(name.clone()).filter(|name| !name.trim().is_empty());
        }
        Ok(())
    }
}
