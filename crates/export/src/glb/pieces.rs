//! Decides how each part of a scene gets into the tree: merged into its floor, as a node that shares a mesh, or in a
//! node of GPU instances.

use std::collections::BTreeMap;

use frontage_generators::{
    kit::Material,
    order::SortByNumber,
    scene::{Batch, Scene},
};
use glam::Vec3;

use super::{
    GlbOptions,
    assets::is_stand_in,
    geometry::stands,
    transform::{Pose, is_sheared, split},
    tree::{Node, SCENE, Tree},
};
use crate::{
    features::{properties, word},
    sources::{Source, sources},
};

/// Of 255. GPU instances have no colour that every reader knows, so tints this close are drawn by one node.
const TINT_STEP: u8 = 8;
/// The transform and build order of a GPU instance.
const INSTANCE_BYTES: u64 = 48;

/// Vertices in a caller's mesh above which its copies stay nodes, unless `max_nodes` is given. Merged by the
/// thousand, they would make a file that nothing opens.
const HEAVY: usize = 500;

/// Stand-ins are always nodes, so that they can be swapped. The kinds of piece with most vertices come next, while
/// they fit `most_nodes`.
pub fn hang<'a>(scene: &'a Scene, tree: &mut Tree<'a>, options: &GlbOptions, most_nodes: usize) {
    let mut batches: Vec<&Batch> = scene.batches.iter().filter(|batch| !batch.triangles.is_empty()).collect();
    batches.sort_by_number(|batch| if is_stand_in(batch) { f64::MIN } else { -(batch.positions.len() as f64) });
    let (mut has_room, mut instances) = (true, None);
    for batch in batches {
        let mut free = Vec::new();
        for (owner, source) in sources(batch).into_iter().filter(|it| stands(it.1.build(), options.progress)) {
            let (home, is_baked) = tree.homes[owner];
            let is_merged = is_baked || !batch.owner_ranges.is_empty() || is_sheared(source.matrix());
            if is_merged && !is_stand_in(batch) { tree.nodes[home].merged.push(source) } else { free.push(source) }
        }
        if options.instancing && !is_stand_in(batch) && !free.is_empty() {
            let parent = *instances.get_or_insert_with(|| tree.add(SCENE, "instances".into(), Vec3::ZERO, &[]));
            add_instances(tree, parent, free);
            continue;
        }
        has_room &= free.is_empty() || tree.nodes.len() - 1 + free.len() <= most_nodes;
        let is_heavy = batch.model.is_some() && batch.positions.len() > HEAVY && options.max_nodes.is_none();
        for source in free {
            let owner = batch.owners[source.instance] as usize;
            let home = tree.homes[owner].0;
            if has_room || is_heavy || is_stand_in(batch) {
                let node = add_node(tree, home, source);
                tree.nodes[node].extras.insert("part".into(), word(scene.owners[owner].part));
            } else {
                tree.nodes[home].merged.push(source);
            }
        }
    }
}

/// Of its meshes and instances, roughly.
pub fn bytes(tree: &Tree) -> u64 {
    let merged = tree.nodes.iter().flat_map(|node| &node.merged).map(merged_bytes).sum::<u64>();
    merged + tree.nodes.iter().map(|node| node.shared.len() as u64 * INSTANCE_BYTES).sum::<u64>()
}

fn merged_bytes(Source { batch, triangles, material, .. }: &Source) -> u64 {
    let is_timed = !batch.builds.is_empty() || !batch.vertex_builds.is_empty();
    let may_have_tangents = material.pattern().is_some() || matches!(material, Material::Own(_));
    let vertex = 40 + 16 * u64::from(may_have_tangents) + 8 * u64::from(is_timed);
    let vertices = batch.positions.len() as u64 * triangles.len() as u64 / batch.triangles.len() as u64;
    vertices * vertex + 8 * triangles.len() as u64
}

fn add_node<'a>(tree: &mut Tree<'a>, mut parent: usize, source: Source<'a>) -> usize {
    let (matrix, batch) = (source.matrix(), source.batch);
    let mut pose = Pose::of(matrix);
    if is_sheared(matrix) {
        let (stretch, rotation) = split(matrix);
        parent = tree.add(parent, "shear".into(), stretch.at, &[]);
        (tree.nodes[parent].pose, pose) = (stretch, Pose { rotation, ..Pose::at(stretch.at) });
    }
    let node = tree.add(parent, batch.name.clone(), pose.at, &[]);
    place(&mut tree.nodes[node], pose, source);
    node
}

fn add_instances<'a>(tree: &mut Tree<'a>, parent: usize, sources: Vec<Source<'a>>) {
    let mut by_tint: BTreeMap<[u8; 3], usize> = BTreeMap::new();
    for source in sources {
        let (name, tint) = (&source.batch.name, source.batch.colors[source.instance].map(|it| it / TINT_STEP));
        let new = || tree.add(parent, name.clone(), Vec3::ZERO, &[(role_of(source.batch), name.as_str().into())]);
        let node = *by_tint.entry(tint).or_insert_with(new);
        tree.nodes[node].shared.push(source);
    }
    for &node in by_tint.values() {
        if tree.nodes[node].shared.len() == 1 {
            let lone = tree.nodes[node].shared.remove(0);
            place(&mut tree.nodes[node], Pose::of(lone.matrix()), lone);
        }
    }
}

/// The field of a node's extras that names its batch.
fn role_of(batch: &Batch) -> &'static str {
    if batch.model.is_some() { "model" } else { "piece" }
}

fn place<'a>(node: &mut Node<'a>, pose: Pose, source: Source<'a>) {
    let (batch, build) = (source.batch, source.build());
    node.extras = properties(&[
        (role_of(batch), batch.name.as_str().into()),
        ("order", build.map(|build| build.order).into()),
        ("until", build.map(|build| build.until).into()),
        ("variation", build.map(|build| build.variation).into()),
    ]);
    (node.pose, node.shared) = (pose, vec![source]);
}
