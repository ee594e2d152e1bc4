//! The leaves of doors as nodes that turn on their hinges.
//!
//! A leaf's node is only moved, and not turned. So it is shut at no rotation, whichever way its wall runs.

use frontage_generators::{
    Color,
    geometry::{Frame, Point, Point3, Polygon, Segment},
    kit::Mesh,
    plan::{Door, DoorKind},
    scene::{Leaf, Scene},
};
use glam::Vec3;
use serde_json::Value;

use super::{meshes::Subject, transform::Pose, tree::Tree};
use crate::{
    features::{figure, word},
    sources::sources,
    storeys::size_of,
};

/// Metres through a leaf's collider: without its handles, which would catch a body that passes.
const THICKNESS: f64 = 0.06;

pub struct Hung {
    node: usize,
    /// Of the scene's owners.
    owner: usize,
    /// At its hinge, with x towards its latch.
    frame: Frame,
}

/// Adds the node, whose place is known only once `settle` has measured what was drawn.
pub fn add(
    tree: &mut Tree,
    parent: usize,
    stem: &str,
    (door, frame): (&Door, Frame),
    leaf: Leaf,
    owner: usize,
) -> Hung {
    let [_, _, latch, hinge] = door.polygon.map(|corner| frame.to_world(corner));
    let shut = if leaf.is_second { Segment::new(latch, hinge) } else { Segment::new(hinge, latch) };
    let into_room = frame.x_axis.rotate(door.polygon[3] - door.polygon[0]);
    let swing = (door.kind != DoorKind::Overhead).then(|| 90.0 * shut.vector().perp_dot(into_room).signum());
    let extras = [
        ("door", door.id.into()),
        ("from", door.from.into()),
        ("to", door.to.into()),
        ("kind", word(door.kind)),
        ("main", door.main.into()),
        ("swing", swing.map_or(Value::Null, figure)),
        ("width", figure(size_of(&door.polygon).x / if door.kind == DoorKind::Double { 2.0 } else { 1.0 })),
    ];
    let name = format!("{stem} leaf {}{}", door.id, if leaf.is_second { "b" } else { "" });
    let node = tree.add(parent, name, Vec3::ZERO, &extras);
    tree.nodes[node].subject = Subject::Piece;
    Hung { node, owner, frame: Frame { origin: shut.a, x_axis: shut.direction() } }
}

/// Moves each node to the foot of its leaf's hinge, and gives it a collider if those are wanted.
pub fn settle(tree: &mut Tree, scene: &Scene, leaves: &[Hung], has_colliders: bool) {
    if leaves.is_empty() {
        return;
    }
    let mut frames = vec![None; scene.owners.len()];
    leaves.iter().for_each(|leaf| frames[leaf.owner] = Some(leaf.frame));
    let mut boxes = vec![(Point3::INFINITY, Point3::NEG_INFINITY); scene.owners.len()];
    for (owner, source) in scene.batches.iter().flat_map(sources) {
        let Some(frame) = frames[owner] else { continue };
        let (matrix, (low, high)) = (source.matrix(), &mut boxes[owner]);
        for &corner in source.batch.triangles[source.triangles].as_flattened() {
            let at = tree.to_world(matrix.transform_point3(source.batch.positions[corner as usize].into()));
            let at = frame.to_local(at.truncate()).extend(at.z);
            (*low, *high) = (low.min(at), high.max(at));
        }
    }
    for &Hung { node, owner, frame } in leaves.iter().filter(|leaf| boxes[leaf.owner].0.is_finite()) {
        let (low, high) = boxes[owner];
        let at = tree.to_scene(frame.to_world(Point::new(low.x, low.y.midpoint(high.y))).extend(low.z));
        tree.nodes[node].pose = Pose::at(at);
        if has_colliders {
            let [from, to] = [Point::new(0.0, -THICKNESS / 2.0), Point::new(high.x - low.x, THICKNESS / 2.0)];
            let base = Polygon::rectangle(from, to).map(|corner| frame.x_axis.rotate(corner));
            let mut solid = Mesh::default();
            solid.raised(&base, 0.0, high.z - low.z, Color::WHITE);
            solid.ceiling(&base, 0.0, Color::WHITE);
            let name = tree.nodes[node].name.clone();
            let id = tree.nodes[node].extras["door"].clone();
            if let Some(collider) = tree.add_solid(node, &name, Pose::at(at), solid) {
                tree.nodes[collider].extras.insert("door".into(), id);
            }
        }
    }
}
