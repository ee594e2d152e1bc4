//! A building as places (rooms, courtyards, the street) and the doors and flights between them.

use super::{
    barriers::Barriers,
    space::{Entry, Space},
};
use crate::{
    geometry::{Ring, Segment, bounds, ring},
    plan::{Door, Floor, Room, RoomId, Stair},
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
    /// None for a courtyard without a door, and for the street if one main door leads everywhere.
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

/// The flights that start or end in a room.
pub fn flights(floors: &[Floor], level: usize, room: RoomId) -> impl Iterator<Item = &Stair> {
    let stairs = floors[level.saturating_sub(1)..=level].iter().flat_map(|floor| &floor.stairs);
    stairs.filter(move |stair| stair.from == room || stair.to == room)
}

/// The doors of a room, with their faces towards it.
pub fn doors(floor: &Floor, room: RoomId) -> impl Iterator<Item = (&Door, Segment)> {
    let own = floor.doors.iter().filter(move |door| door.serves(room));
    own.map(move |door| (door, mouths(door)[usize::from(door.to == room)]))
}

/// The space of a room as it stands, furniture included; none if a body cannot get all over it.
pub fn space_of(floors: &[Floor], level: usize, room: &Room) -> Option<Space> {
    let landings =
        flights(floors, level, room.id).map(|stair| if stair.from == room.id { stair.foot } else { stair.head });
    let entries = doors(&floors[level], room.id).map(|(_, mouth)| Entry::Door(mouth));
    Space::new(barriers(floors, level, room), entries.chain(landings.map(Entry::Landing)))
}

fn barriers(floors: &[Floor], level: usize, room: &Room) -> Barriers {
    let solids = floors[level].furniture.iter().filter(|piece| piece.solid && piece.room == room.id);
    let blocks = flights(floors, level, room.id).map(|stair| stair.polygon).chain(solids.map(|piece| piece.polygon));
    Barriers { walls: ring::edges(&room.polygon).collect(), blocks: blocks.collect() }
}

pub fn walled(rings: &[&Ring]) -> Barriers {
    Barriers { walls: rings.iter().flat_map(|each| ring::edges(each)).collect(), blocks: Vec::new() }
}

/// Whether an outer door opens onto a courtyard that a body cannot get all over.
pub fn opens_onto_a_shaft(door: &Door, courtyards: &[Ring]) -> bool {
    let [mouth, _] = mouths(door);
    let is_cramped = |index: usize| Space::new(walled(&[&courtyards[index]]), [Entry::Door(mouth)]).is_none();
    courtyard_before(mouth, courtyards).is_some_and(is_cramped)
}

fn courtyard_before(mouth: Segment, courtyards: &[Ring]) -> Option<usize> {
    courtyards.iter().position(|hole| ring::contains(hole, mouth.middle() + mouth.inward() * PEEK))
}

/// The places and their [`spanning_tree`]; none unless one walk can take in every room.
pub fn joined(floors: &[Floor]) -> Option<(Vec<Place<'_>>, Vec<Vec<Link<'_>>>)> {
    let mut places = places(floors)?;
    let onward = spanning_tree(&places)?;
    if onward[STREET].len() > 1 {
        let (low, high) = bounds(floors[0].outline.iter().copied());
        let ground = walled(&[&floors[0].outline, &ring::rectangle(low - SURROUNDINGS, high + SURROUNDINGS)]);
        // A court behind a slit may stay out of reach, unless a main door opens onto it.
        places[STREET].space = Some(Space::joining(ground, places[STREET].entries.iter().copied())?);
    }
    Some((places, onward))
}

/// The street, the courtyards and then the rooms; none if a body cannot get all over each, or through some door.
fn places(floors: &[Floor]) -> Option<Vec<Place<'_>>> {
    let ground = floors.first()?;
    let mut places: Vec<Place> = (0..=ground.holes.len()).map(|_| Place::default()).collect();
    for (level, floor) in floors.iter().enumerate() {
        places.extend(floor.rooms.iter().map(|room| Place { room: Some(room), level, ..Place::default() }));
    }
    let mut by_id: Vec<_> =
        places.iter().enumerate().filter_map(|(index, place)| Some((place.room?.id, index))).collect();
    by_id.sort_unstable();
    let index_of = |id: RoomId| Some(by_id[by_id.binary_search_by_key(&id, |entry| entry.0).ok()?].1);
    let outside = walled(&[&ground.outline]);

    for (level, floor) in floors.iter().enumerate() {
        for door in &floor.doors {
            let ([near, far], to) = (mouths(door), index_of(door.to)?);
            let from = match door.from {
                Some(room) => Some(index_of(room)?),
                None if level > 0 => None,
                None => match courtyard_before(near, &ground.holes) {
                    Some(courtyard) => Some(STREET + 1 + courtyard),
                    None => outside.stand_before(near).map(|_| door.main.then_some(STREET))?,
                },
            };
            match from {
                _ if door.main && from != Some(STREET) => return None,
                Some(from) => join(&mut places, [(from, Entry::Door(near)), (to, Entry::Door(far))], None),
                None => places[to].entries.push(Entry::Door(far)),
            }
        }
        for stair in &floor.stairs {
            let (from, to) = (index_of(stair.from)?, index_of(stair.to)?);
            join(&mut places, [(from, Entry::Landing(stair.foot)), (to, Entry::Landing(stair.head))], Some(stair));
        }
    }
    for (index, place) in places.iter_mut().enumerate().skip(STREET + 1) {
        let barriers = match place.room {
            Some(room) => barriers(floors, place.level, room),
            None if place.entries.is_empty() => continue,
            None => walled(&[&ground.holes[index - STREET - 1]]),
        };
        place.space = Some(Space::new(barriers, place.entries.iter().copied())?);
    }
    Some(places)
}

fn join<'a>(places: &mut [Place<'a>], ends: [(usize, Entry); 2], flight: Option<&'a Stair>) {
    let indices = ends.map(|(place, _)| places[place].entries.len());
    for (here, there) in [(0, 1), (1, 0)] {
        let place = &mut places[ends[here].0];
        place.entries.push(ends[here].1);
        place.links.push(Link { entry: indices[here], to: ends[there].0, arrival: indices[there], flight });
    }
}

/// For each place, the links by which others are first reached from it; none if some room never is.
///
/// A further main door is used only for rooms that the earlier ones do not lead to.
fn spanning_tree<'a>(places: &[Place<'a>]) -> Option<Vec<Vec<Link<'a>>>> {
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
    places.iter().zip(seen).all(|(place, seen)| seen || place.room.is_none()).then_some(onward)
}
