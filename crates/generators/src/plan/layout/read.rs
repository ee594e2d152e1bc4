//! Turns a layout into floors, level by level.

use std::collections::{BTreeMap, BTreeSet};

use super::{LayoutFloor, PlanLayout, balconies, checks, lifts, openings, pieces, repeats, rooms, stairs};
use crate::{
    Error, Result,
    geometry::{Polygon, TOUCH, boolean, outset, ring, snap_value},
    plan::{
        Detached, Floor, Room, RoomId,
        roofing::Roofing,
        rooms::{CELLAR_HEIGHT, eaves, outline_at, ridge_height},
        shell::Shell,
        stack::Stack,
        walk::Blockage,
    },
};

/// Who wrote a layout. The solver's needs no checking, and no tidying.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Solver,
    Caller,
}

/// One level of a layout.
pub struct Entry<'a> {
    /// The ground floor is 0, and the cellar -1.
    pub number: i32,
    pub own: &'a LayoutFloor,
    /// The floor that has its rooms, doors and windows, which is another if it is the same as that.
    pub model: &'a LayoutFloor,
    model_number: i32,
    storeys: usize,
}

impl Entry<'_> {
    /// The path of a room, a door or a window.
    pub fn path(&self, list: &str, index: usize) -> String {
        self.path_on(self.model_number, list, index)
    }

    pub fn path_on(&self, number: i32, list: &str, index: usize) -> String {
        match usize::try_from(number) {
            Err(_) => format!("cellar.{list}[{index}]"),
            Ok(storey) if storey == self.storeys => format!("attic.{list}[{index}]"),
            Ok(storey) => format!("floors[{storey}].{list}[{index}]"),
        }
    }

    pub fn is_repeat(&self) -> bool {
        self.number != self.model_number
    }

    pub fn is_attic(&self) -> bool {
        self.number == self.storeys as i32
    }
}

/// The index of the floor that lists the rooms of this one.
pub fn source_of(layout: &PlanLayout, index: usize) -> Result<usize> {
    let floor = &layout.floors[index];
    let Some(source) = floor.same_as.map(|source| source as usize) else { return Ok(index) };
    let refuse = |reason| Err(Error::invalid(format!("floors[{index}].sameAs"), reason));
    if !floor.rooms.is_empty() || !floor.doors.is_empty() || floor.windows.is_some() {
        return refuse("takes the place of `rooms`, `doors` and `windows`; leave out those or this");
    }
    if source >= index || layout.floors[source].same_as.is_some() {
        return refuse("must be the index of a lower floor that has rooms of its own");
    }
    Ok(source)
}

/// From the cellar up.
fn entries(layout: &PlanLayout) -> Result<Vec<Entry<'_>>> {
    let storeys = layout.floors.len();
    let mut entries = Vec::new();
    for (name, number, floor) in [("cellar", -1, &layout.cellar), ("attic", storeys as i32, &layout.attic)] {
        let Some(own) = floor else { continue };
        if own.same_as.is_some() {
            return Err(Error::invalid(format!("{name}.sameAs"), "is only for the storeys in `floors`"));
        }
        entries.push(Entry { number, own, model: own, model_number: number, storeys });
    }
    for (index, own) in layout.floors.iter().enumerate() {
        let source = source_of(layout, index)?;
        let entry =
            Entry { number: index as i32, own, model: &layout.floors[source], model_number: source as i32, storeys };
        entries.insert(usize::from(layout.cellar.is_some()) + index, entry);
    }
    Ok(entries)
}

/// The ids of one list on every level. What has none gets the lowest that is free, with the cellar last.
fn numbered(entries: &[Entry], list: &str, given: impl Fn(&LayoutFloor) -> Vec<Option<u32>>) -> Result<Vec<Vec<u32>>> {
    let own = |entry: &Entry| given(entry.model).into_iter().map(|id| id.filter(|_| !entry.is_repeat())).collect();
    let mut ids: Vec<Vec<Option<u32>>> = entries.iter().map(own).collect();
    let mut taken = BTreeSet::new();
    for (entry, ids) in entries.iter().zip(&ids) {
        if let Some(index) = ids.iter().position(|id| id.is_some_and(|id| !taken.insert(id))) {
            return Err(Error::invalid(
                format!("{}.id", entry.path(list, index)),
                "is the id of another; ids must differ",
            ));
        }
    }
    let mut free = (1..).filter(|id| !taken.contains(id));
    let (cellar, rest) = ids.split_at_mut(usize::from(entries[0].number < 0));
    rest.iter_mut().chain(cellar).flatten().filter(|id| id.is_none()).for_each(|id| *id = free.next());
    Ok(ids.into_iter().map(|ids| ids.into_iter().flatten().collect()).collect())
}

/// The floors, in the shell's coordinates and without furniture. An error's path starts inside the layout.
pub fn read(layout: &PlanLayout, shell: &Shell, roofing: &Roofing, source: Source) -> Result<Stack> {
    let entries = entries(layout)?;
    let room_ids = numbered(&entries, "rooms", |floor| floor.rooms.iter().map(|room| room.id).collect())?;
    let door_ids = numbered(&entries, "doors", |floor| floor.doors.iter().map(|door| door.id).collect())?;
    let ground = usize::from(layout.cellar.is_some());
    let mut stack = Stack {
        ground,
        storeys: layout.floors.len(),
        clearance: shell.clearance,
        is_raised: shell.raised_by() > 0.0 || shell.ground != 0.0,
        ..Stack::new(Vec::new())
    };
    let rooms = entries.iter().flat_map(|entry| &entry.model.rooms);
    let mut last_dwelling = rooms.filter_map(|room| room.dwelling).max().unwrap_or(0);

    let mut copies = Vec::with_capacity(entries.len());
    let mut last_bare = Floor::default();
    for (level, entry) in entries.iter().enumerate() {
        let bare = bare_floor(entry, shell, roofing);
        // What a room stands on decides whether it is outdoors, and what lies under it whether the floor has voids.
        let is_copy = level > 0
            && repeats::is_as_below(entry, &bare, &entries[level - 1], &last_bare)
            && stack.floors[level - 1].voids.is_empty()
            && shell.masses.iter().all(|mass| !(entry.number - 1..=entry.number).contains(&(mass.storeys as i32)));
        copies.push(is_copy);
        last_bare = bare.clone();
        let ids = (&room_ids[level][..], &door_ids[level][..]);
        let mut floor = match is_copy {
            true => repeats::copied(bare, &stack.floors[level - 1], entry, ids.0, ids.1),
            false => with_rooms(bare, &entries[..=level], ids, &stack.floors, shell, source)?,
        };
        if entry.is_repeat() {
            renumber_dwellings(&mut floor.rooms, &stack, entry, &mut last_dwelling);
        }
        if let Some(below) = stack.floors.last_mut() {
            below.stairs = stairs::read(&entries[level - 1], below, &floor, shell.clearance, source)?;
        }
        pieces::pin(entry, &floor, &shell.library, &mut stack)?;
        stack.same_as.push(entry.is_repeat().then(|| ground + entry.model_number as usize));
        stack.floors.push(floor);
    }
    if let Some(top) = entries.last().filter(|top| !top.own.stairs.is_empty()) {
        return Err(Error::invalid(top.path_on(top.number, "stairs", 0), "leads up from the highest floor"));
    }
    openings::add_windows(&entries, &copies, &mut stack, shell)?;
    stack.as_below = (0..entries.len()).map(|level| copies[level] && stack.has_openings_of_below(level)).collect();
    if layout.attic.is_some() {
        stack.eaves = eaves(shell, roofing);
    }
    if source == Source::Caller {
        entries
            .iter()
            .enumerate()
            .filter(|&(level, _)| !stack.as_below[level])
            .try_for_each(|(level, entry)| checks::check_openings(entry, level, &stack, shell, roofing))?;
    }
    Ok(stack)
}

/// A bare floor with its rooms, doors and lifts. Its entry is the last, and `ids` are those of its rooms and its doors.
fn with_rooms(
    mut floor: Floor,
    entries: &[Entry],
    (room_ids, door_ids): (&[RoomId], &[u32]),
    lower: &[Floor],
    shell: &Shell,
    source: Source,
) -> Result<Floor> {
    let (entry, lower_entries) = entries.split_last().expect("it has an entry");
    let below = lower_entries.last().zip(lower.last());
    balconies::add(entry, room_ids, &mut floor)?;
    floor.rooms = rooms::read(entry, room_ids, &floor.outer_walls(), shell, source)?;
    if entry.number < 0 {
        floor = round_cellar(floor, shell.wall);
    } else if let Some((lower_entry, below)) = below.filter(|_| entry.number > 0 && !entry.is_attic()) {
        floor.voids = rooms::voids(lower_entry, below);
    }
    if source == Source::Caller {
        checks::check_rooms(entry, &floor, below)?;
    }
    floor.doors = openings::doors(entry, door_ids, &floor, shell.clearance)?;
    floor.lifts = lifts::read(entry, &floor, lower)?;
    Ok(floor)
}

fn bare_floor(entry: &Entry, shell: &Shell, roofing: &Roofing) -> Floor {
    let (elevation, height) = match usize::try_from(entry.number) {
        Err(_) => {
            let height = entry.own.height.unwrap_or(CELLAR_HEIGHT);
            (snap_value(shell.levels[0] - height), height)
        }
        Ok(storey) if entry.is_attic() => (shell.levels[storey], ridge_height(shell, roofing)),
        Ok(storey) => (shell.levels[storey], snap_value(shell.levels[storey + 1] - shell.levels[storey])),
    };
    let outline = outline_at(shell, entry.number);
    let storey = usize::try_from(entry.number).ok();
    let detached = storey.into_iter().flat_map(|storey| shell.detached(storey));
    let posts = shell.posts().iter().filter(|post| storey.is_some_and(|storey| post.storeys.contains(&storey)));
    Floor {
        elevation,
        height,
        holes: outline.holes_anticlockwise(),
        outline: outline.outer,
        detached: detached.map(|mass| Detached::of(&mass.outline)).collect(),
        posts: posts.map(|post| post.outline).collect(),
        outside_stair: shell.outside_stair.filter(|_| storey == Some(1)).map(|flight| flight.described()),
        ..Floor::default()
    }
}

/// A cellar is dug only as far as its rooms reach.
fn round_cellar(cellar: Floor, wall: f64) -> Floor {
    let Some(first) = cellar.rooms.first() else { return cellar };
    let walled = |room: &Room| {
        let floor = Polygon::from(room.polygon.clone());
        outset::by_edge(&floor, &vec![wall; floor.outer.len()]).unwrap_or(floor)
    };
    let mut dug = boolean::union(&cellar.rooms.iter().map(walled).collect::<Vec<_>>());
    if dug.len() > 1 {
        dug = vec![ring::convex_hull(dug.into_iter().flat_map(|part| part.outer).collect()).into()];
    }
    let dug = boolean::intersection([&cellar.region()], &dug);
    let Some(dug) = dug.into_iter().find(|piece| ring::contains(&piece.outer, first.polygon[0])) else { return cellar };
    Floor { holes: dug.holes_anticlockwise(), outline: ring::without_straight_points(&dug.outer, TOUCH), ..cellar }
}

/// The flats of a repeated floor are other homes than those below, while a house that has several floors stays one.
fn renumber_dwellings(rooms: &mut [Room], stack: &Stack, entry: &Entry, last: &mut u32) {
    let model = stack.ground + entry.model_number as usize;
    let has_stair = |id: RoomId| stack.stairs_of(model, id).next().is_some();
    let houses = stack.floors[model].rooms.iter().filter(|room| has_stair(room.id)).map(|room| room.dwelling);
    let mut numbers: BTreeMap<u32, u32> = houses.flatten().map(|house| (house, house)).collect();
    for dwelling in rooms.iter_mut().filter_map(|room| room.dwelling.as_mut()) {
        *dwelling = *numbers.entry(*dwelling).or_insert_with(|| {
            *last += 1;
            *last
        });
    }
}

/// Names the room or the door at which a walk through a layout stops.
pub fn explain(blockage: Blockage, layout: &PlanLayout, stack: &Stack) -> Error {
    let entries = entries(layout).expect("the layout was read");
    let body = format!("a body {} m wide", stack.clearance);
    let (id, fault) = match blockage {
        Blockage::Within(id) => (id, format!("has a part, a door or a stair that {body} cannot reach")),
        Blockage::Unreached(id) => (id, "is cut off: no doors or stairs lead to it from a main door".to_owned()),
        Blockage::Outside(id) => {
            let ground = &stack.floors[stack.ground];
            let index = ground.doors.iter().position(|door| door.id == id).unwrap_or(0);
            let reason = format!("door {id} has no open ground before it for {body}, or is a main door off the street");
            return Error::does_not_fit(entries[stack.ground].path("doors", index), reason);
        }
    };
    let (level, index) = stack.find(id).expect("the room was walked");
    let reason = format!("{} {fault}", checks::named(stack.room((level, index))));
    Error::does_not_fit(entries[level].path("rooms", index), reason)
}
