//! Empty nodes that tell a game where doors and rooms are.

use serde_json::json;

use super::{transform::Pose, tree::Tree};
use crate::{
    export::{
        features::{figure, inside, room_properties, word},
        storeys::{size_of, within},
    },
    geometry::{Frame, Polygon, ring},
    plan::Floor,
};

/// A door's marker is in the middle of its threshold, with +Z towards `from`. A room's is on its floor.
pub fn add(tree: &mut Tree, parent: usize, stem: &str, (floor, index): (&Floor, usize), frame: Frame) {
    for (number, door) in floor.doors.iter().enumerate() {
        let at = tree.to_scene(frame.to_world(within(&door.polygon, 0.5, 0.5)).extend(floor.elevation));
        let extras = [
            ("marker", "door".into()),
            ("floor", index.into()),
            ("from", door.from.into()),
            ("to", door.to.into()),
            ("kind", word(door.kind)),
            ("material", word(door.material)),
            ("main", door.main.into()),
            ("width", figure(size_of(&door.polygon).x)),
            ("height", figure(door.height)),
        ];
        let node = tree.add(parent, format!("{stem} door {index}-{number}"), at, &extras);
        tree.nodes[node].pose = Pose::standing(at, frame.x_axis.rotate(ring::edge(&door.polygon, 0).direction()));
    }
    for room in &floor.rooms {
        let middle = inside(&Polygon::from(room.polygon.clone()));
        let at = tree.to_scene(frame.to_world(middle).extend(floor.elevation));
        // In the marker's own x and z.
        let outline: Vec<_> =
            room.polygon.iter().map(|p| json!([figure(p.x - middle.x), figure(middle.y - p.y)])).collect();
        let extras = [("marker", "room".into()), ("floor", index.into()), ("outline", outline.into())];
        let node = tree.add(parent, format!("{stem} room {} {}", room.id, room.purpose), at, &extras);
        tree.nodes[node].pose = Pose::standing(at, frame.x_axis);
        tree.nodes[node].extras.extend(room_properties(room, floor));
    }
}
