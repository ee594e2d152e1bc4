//! Empty nodes that tell a game where doors, stairs and rooms are.

use frontage_generators::{
    geometry::{Frame, Point, Polygon, boolean, ring},
    order::SortByNumber,
    plan::{Floor, Level, Room},
};
use serde_json::json;

use super::{transform::Pose, tree::Tree};
use crate::{
    features::{figure, room_properties, word},
    storeys::{size_of, within},
};

/// Metres of clear floor across a room's marker, the best first: room to turn, the body that walks every plan, and less.
const CLEARINGS: [f64; 4] = [1.0, 0.62, 0.4, 0.1];

/// A door's marker is in the middle of its threshold, with +Z towards `from`. A stair's is at the start of its
/// path, a lift's in the middle of its car with +Z towards its door, and a room's is on clear floor.
pub fn add(tree: &mut Tree, parent: usize, stem: &str, level: Level, frame: Frame) {
    let Level { number: index, floor, below, .. } = level;
    for (number, door) in floor.doors.iter().enumerate() {
        let at = tree.to_scene(frame.to_world(within(&door.polygon, 0.5, 0.5)).extend(floor.elevation));
        let extras = [
            ("marker", "door".into()),
            ("floor", index.into()),
            ("id", door.id.into()),
            ("from", door.from.into()),
            ("to", door.to.into()),
            ("kind", word(door.kind)),
            ("material", word(door.material)),
            ("main", door.main.into()),
            ("secret", door.secret.into()),
            ("width", figure(size_of(&door.polygon).x)),
            ("height", figure(door.height)),
        ];
        let node = tree.add(parent, format!("{stem} door {index}-{number}"), at, &extras);
        tree.nodes[node].pose = Pose::standing(at, frame.x_axis.rotate(ring::edge(&door.polygon, 0).direction()));
    }
    for (number, stair) in floor.stairs.iter().enumerate() {
        let start = stair.path[0];
        let at = tree.to_scene(frame.to_world(start.truncate()).extend(start.z));
        // In the marker's own x, y and z.
        let offsets = stair.path.iter().map(|&point| point - start);
        let path: Vec<_> = offsets.map(|it| json!([figure(it.x), figure(it.z), figure(-it.y)])).collect();
        let extras = [
            ("marker", "stair".into()),
            ("floor", index.into()),
            ("from", stair.from.into()),
            ("to", stair.to.into()),
            ("kind", word(stair.kind)),
            ("path", path.into()),
        ];
        let node = tree.add(parent, format!("{stem} stair {index}-{number}"), at, &extras);
        tree.nodes[node].pose = Pose::standing(at, frame.x_axis);
    }
    for lift in &floor.lifts {
        let at = tree.to_scene(frame.to_world(within(&lift.polygon, 0.5, 0.5)).extend(floor.elevation));
        let extras = [
            ("marker", "lift".into()),
            ("floor", index.into()),
            ("id", lift.id.into()),
            ("room", lift.room.into()),
            ("door", lift.door.into()),
        ];
        let node = tree.add(parent, format!("{stem} lift {index}-{}", lift.id), at, &extras);
        tree.nodes[node].pose = Pose::standing(at, frame.x_axis.rotate(ring::edge(&lift.polygon, 0).direction()));
    }
    for room in &floor.rooms {
        let middle = standing_place(room, floor, below);
        let at = tree.to_scene(frame.to_world(middle).extend(floor.elevation));
        // In the marker's own x and z.
        let outline: Vec<_> =
            room.polygon.iter().map(|p| json!([figure(p.x - middle.x), figure(middle.y - p.y)])).collect();
        let extras = [("marker", "room".into()), ("floor", index.into()), ("outline", outline.into())];
        let node = tree.add(parent, format!("{stem} room {} {}", room.id, room.purpose), at, &extras);
        tree.nodes[node].pose = Pose::standing(at, frame.x_axis);
        tree.nodes[node].extras.extend(room_properties(room, level));
    }
}

/// The parts of a room that are free of furniture, flights and stairwells, from the largest down.
pub fn clear_floor(room: &Room, floor: &Floor, below: Option<&Floor>) -> Vec<Polygon> {
    let furniture = floor.furniture.iter().filter(|piece| piece.room == room.id && piece.solid);
    let flights = floor.stairs.iter().chain(below.iter().flat_map(|below| &below.stairs));
    let obstacles = furniture.map(|piece| piece.polygon).chain(flights.map(|flight| flight.polygon));
    let obstacles: Vec<Polygon> = obstacles.map(|quad| quad.to_vec().into()).collect();
    let mut clear = boolean::difference([&room.polygon.clone().into()], &obstacles);
    clear.sort_by_number(|piece| -piece.area());
    clear
}

/// On clear floor, and near the middle if that is free.
fn standing_place(room: &Room, floor: &Floor, below: Option<&Floor>) -> Point {
    let whole = Polygon::from(room.polygon.clone());
    let clear = clear_floor(room, floor, below);
    let middle = whole.inner_point();
    let place_for = |diameter: f64| {
        if clear.iter().any(|piece| piece.depth(middle) >= diameter / 2.0) {
            return Some(middle);
        }
        clear.iter().find_map(|piece| piece.place_for_circle(diameter))
    };
    CLEARINGS.into_iter().find_map(place_for).unwrap_or(middle)
}
