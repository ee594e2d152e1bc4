//! A building as places (rooms, courtyards, the street) and the doors and flights between them.

use super::{
    Blockage,
    barriers::Barriers,
    space::{Entry, Space},
};
use crate::{
    geometry::{Ring, Segment, bounds, ring},
    plan::{Door, Floor, Quad, Room, RoomId, Stair, stack::Stack},
};

/// The index of the place that stands for everything outside.
pub const STREET: usize = 0;
/// Metres past the face of a door at which to ask what it opens onto.
const PEEK: f64 = 0.1;
/// Metres of ground round the building, for walking from one main door to another.
const SURROUNDINGS: f64 = 2.0;

#[derive(Default)]
pub struct Place<'a> {
    pub room: Option<&'a Room>,
    pub level: usize,
    /// A room's is for the caller to give. A courtyard without a door has none, nor has the street if one main door
    /// leads everywhere.
    pub space: Option<Space>,
    pub entries: Vec<Entry>,
    pub links: Vec<Link<'a>>,
}

/// A way from one place to another.
#[derive(Clone, Copy)]
pub struct Link<'a> {
    /// An index into this place's entries.
    pub entry: usize,
    pub to: usize,
    /// An index into the other place's entries.
    pub arrival: usize,
    pub flight: Option<&'a Stair>,
}

/// The faces of a door towards `from` and towards `to`, each with its side of the wall on the left.
pub fn mouths(door: &Door) -> [Segment; 2] {
    [ring::edge(&door.polygon, 0).reversed(), ring::edge(&door.polygon, 2).reversed()]
}

/// The doors of a room, with their faces towards it.
pub fn doors(floor: &Floor, room: RoomId) -> impl Iterator<Item = (&Door, Segment)> {
    let own = floor.doors.iter().filter(move |door| door.serves(room));
    own.map(move |door| (door, mouths(door)[usize::from(door.to == room)]))
}

/// The space of a room as it stands, furniture included; none if a body cannot get all over it. Its gates are in the
/// order of the entries of its place.
pub fn space_of(stack: &Stack, level: usize, room: &Room) -> Option<Space> {
    let (floor, stairs) = (&stack.floors[level], || stack.stairs_of(level, room.id));
    let solids = floor.furniture.iter().filter(|piece| piece.solid && piece.room == room.id);
    let blocks = stairs().map(|stair| stair.polygon).chain(solids.map(|piece| piece.polygon)).collect();
    let landings = stairs().map(|stair| Entry::Landing(if stair.from == room.id { stair.foot } else { stair.head }));
    let entries = doors(floor, room.id).map(|(_, mouth)| Entry::Door(mouth)).chain(landings);
    Space::new(Barriers { blocks, ..walled(&[&room.polygon], stack.clearance) }, entries)
}

/// Whether a body gets between the entries of a floor, and all over it.
pub fn is_walkable(floor: &Ring, blocks: Vec<Quad>, entries: impl IntoIterator<Item = Entry>, clearance: f64) -> bool {
    Space::new(Barriers { blocks, ..walled(&[floor], clearance) }, entries).is_some()
}

pub fn walled(rings: &[&Ring], clearance: f64) -> Barriers {
    let walls = rings.iter().flat_map(|each| ring::edges(each)).collect();
    Barriers { walls, blocks: Vec::new(), radius: clearance / 2.0 }
}

/// What stands in the way of a body outside a building.
pub fn outside(ground: &Floor, clearance: f64) -> Barriers {
    Barriers { walls: ground.outlines().flat_map(ring::edges).collect(), blocks: Vec::new(), radius: clearance / 2.0 }
}

fn courtyard_before(mouth: Segment, courtyards: &[Ring]) -> Option<usize> {
    courtyards.iter().position(|hole| ring::contains(hole, mouth.middle() + mouth.inward() * PEEK))
}

/// The places and their [`spanning_tree`], if the doors and stairs lead to every room.
pub fn joined(stack: &Stack) -> Result<(Vec<Place<'_>>, Vec<Vec<Link<'_>>>), Blockage> {
    let ground = &stack.floors[stack.ground];
    let mut places = places(stack)?;
    let onward = spanning_tree(&places)?;
    let at_door_of = |place: &Place| {
        let Some(&Entry::Door(mouth)) = place.entries.last() else { unreachable!("open air is entered by doors") };
        Blockage::Outside(ground.doors.iter().find(|door| mouths(door)[0] == mouth).map_or(0, |door| door.id))
    };
    for (court, hole) in places[STREET + 1..].iter_mut().zip(&ground.holes).filter(|(it, _)| !it.entries.is_empty()) {
        let space = Space::new(walled(&[hole], stack.clearance), court.entries.iter().copied());
        court.space = Some(space.ok_or_else(|| at_door_of(court))?);
    }
    if onward[STREET].len() > 1 {
        let (low, high) = bounds(ground.outlines().flatten().copied());
        let margin = SURROUNDINGS + stack.clearance;
        let mut land = outside(ground, stack.clearance);
        land.walls.extend(ring::edges(&ring::rectangle(low - margin, high + margin)));
        // A court behind a slit may stay out of reach, unless a main door opens onto it.
        let space = Space::joining(land, places[STREET].entries.iter().copied());
        places[STREET].space = Some(space.ok_or_else(|| at_door_of(&places[STREET]))?);
    }
    Ok((places, onward))
}

/// The street, the courtyards and then the rooms.
fn places(stack: &Stack) -> Result<Vec<Place<'_>>, Blockage> {
    let ground = &stack.floors[stack.ground];
    let outdoors = || Place { level: stack.ground, ..Place::default() };
    let mut places: Vec<Place> = (0..=ground.holes.len()).map(|_| outdoors()).collect();
    for (level, floor) in stack.floors.iter().enumerate() {
        places.extend(floor.rooms.iter().map(|room| Place { room: Some(room), level, ..Place::default() }));
    }
    let mut by_id: Vec<_> =
        places.iter().enumerate().filter_map(|(index, place)| Some((place.room?.id, index))).collect();
    by_id.sort_unstable();
    let index_of = |id: RoomId| by_id[by_id.partition_point(|entry| entry.0 < id)].1;
    let outside = outside(ground, stack.clearance);

    for (level, floor) in stack.floors.iter().enumerate() {
        for door in &floor.doors {
            let ([near, far], to) = (mouths(door), index_of(door.to));
            let from = match door.from {
                Some(room) => Some(index_of(room)),
                None if level != stack.ground => None,
                None => match courtyard_before(near, &ground.holes) {
                    Some(courtyard) => Some(STREET + 1 + courtyard),
                    None if outside.stand_before(near).is_none() => return Err(Blockage::Outside(door.id)),
                    None => door.main.then_some(STREET),
                },
            };
            match from {
                _ if door.main && from != Some(STREET) => return Err(Blockage::Outside(door.id)),
                Some(from) => join(&mut places, [(from, Entry::Door(near)), (to, Entry::Door(far))], None),
                None => places[to].entries.push(Entry::Door(far)),
            }
        }
    }
    for stair in stack.floors.iter().flat_map(|floor| &floor.stairs) {
        let ends = [(stair.from, stair.foot), (stair.to, stair.head)];
        join(&mut places, ends.map(|(room, at)| (index_of(room), Entry::Landing(at))), Some(stair));
    }
    Ok(places)
}

fn join<'a>(places: &mut [Place<'a>], ends: [(usize, Entry); 2], flight: Option<&'a Stair>) {
    let indices = ends.map(|(place, _)| places[place].entries.len());
    for (here, there) in [(0, 1), (1, 0)] {
        let place = &mut places[ends[here].0];
        place.entries.push(ends[here].1);
        place.links.push(Link { entry: indices[here], to: ends[there].0, arrival: indices[there], flight });
    }
}

/// For each place, the links by which others are first reached from it.
///
/// A further main door is used only for rooms that the earlier ones do not lead to.
fn spanning_tree<'a>(places: &[Place<'a>]) -> Result<Vec<Vec<Link<'a>>>, Blockage> {
    let (mut onward, mut seen) = (vec![Vec::new(); places.len()], vec![false; places.len()]);
    seen[STREET] = true;
    for &main in &places[STREET].links {
        let mut queue = std::collections::VecDeque::from([(STREET, main)]);
        while let Some((from, link)) = queue.pop_front() {
            if !std::mem::replace(&mut seen[link.to], true) {
                onward[from].push(link);
                queue.extend(places[link.to].links.iter().map(|&next| (link.to, next)));
            }
        }
    }
    let unreached = places.iter().zip(seen).find_map(|(place, seen)| place.room.filter(|_| !seen));
    unreached.map_or(Ok(onward), |room| Err(Blockage::Unreached(room.id)))
}
