//! Decides how each part of a scene gets into the tree: merged into its floor, as a node that shares a mesh, or in a
//! node of GPU instances.

use std::collections::BTreeMap;

use frontage_generators::{
    kit::Material,
    order::SortByNumber,
    scene::{Batch, Owner, Part, Scene},
};
use glam::Vec3;

use super::{
    assets::is_stand_in,
    geometry::stands,
    meshes::Subject,
    options::Settings,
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

/// Triangles in a piece outdoors from which an optimized file gives it nodes. A lighter one costs less merged than
/// it would to draw by itself.
const WORTH_A_NODE: usize = 400;
/// Of 255, by which a piece may differ from its usual tint and still share that mesh. Others are merged.
const NEAR_TINT: u8 = 20;

/// Stand-ins are always nodes, so that they can be swapped. The kinds of piece with most vertices come next, while
/// they fit `most_nodes`.
pub fn hang<'a>(scene: &'a Scene, tree: &mut Tree<'a>, settings: &Settings, most_nodes: usize) {
    let mut batches: Vec<&Batch> = scene.batches.iter().filter(|batch| !batch.triangles.is_empty()).collect();
    batches.sort_by_number(|batch| if is_stand_in(batch) { f64::MIN } else { -(batch.positions.len() as f64) });
    let mut has_room = true;
    let mut instances = None;
    for batch in batches {
        let usual_tint = settings.optimize.then(|| usual_tint(batch));
        let mut free = Vec::new();
        for (owner, source) in sources(batch).into_iter().filter(|it| stands(it.1.build(), settings.progress)) {
            let home = tree.homes[owner];
            let owner = &scene.owners[owner];
            // Ivy and the flowers at a window are no props, but a part of their building.
            let is_on_house = owner.floor.is_some() && owner.part != Part::Furniture;
            if !settings.fidelity.has_plants && source.material == Material::Foliage && is_on_house {
                continue;
            }
            let is_free = match usual_tint.filter(|_| !settings.instancing) {
                _ if is_stand_in(batch) => settings.can_shear() || !is_sheared(source.matrix()),
                _ if home.is_baked || !batch.owner_ranges.is_empty() || is_sheared(source.matrix()) => false,
                Some(usual_tint) => is_worth_a_node(&source, owner, usual_tint),
                None => true,
            };
            if is_free { free.push(source) } else { tree.nodes[home.node].merged.push(source) }
        }
        if settings.instancing && !is_stand_in(batch) && !free.is_empty() {
            let parent = *instances.get_or_insert_with(|| tree.add(SCENE, "instances".into(), Vec3::ZERO, &[]));
            add_instances(tree, parent, free, usual_tint);
            continue;
        }
        has_room &= free.is_empty() || tree.nodes.len() - 1 + free.len() <= most_nodes;
        for source in free {
            let owner = batch.owners[source.instance] as usize;
            let home = tree.homes[owner].node;
            if has_room || (is_heavy(batch) && settings.max_nodes.is_none()) || is_stand_in(batch) {
                let node = add_node(tree, home, source);
                let node = &mut tree.nodes[node];
                node.extras.insert("part".into(), word(scene.owners[owner].part));
                node.tint = usual_tint.unwrap_or(node.tint);
            } else {
                tree.nodes[home].merged.push(source);
            }
        }
    }
}

fn is_heavy(batch: &Batch) -> bool {
    batch.model.is_some() && batch.positions.len() > HEAVY
}

fn is_worth_a_node(source: &Source, owner: &Owner, usual_tint: [u8; 3]) -> bool {
    let batch = source.batch;
    let is_large = owner.floor.is_none() && batch.triangles.len() >= WORTH_A_NODE;
    let is_usual = (0..3).all(|i| batch.colors[source.instance][i].abs_diff(usual_tint[i]) <= NEAR_TINT);
    is_usual && (is_large || is_heavy(batch) || owner.part == Part::Furniture)
}

/// The median of each channel. None is black, since the colour of an instance has to multiply it.
fn usual_tint(batch: &Batch) -> [u8; 3] {
    [0, 1, 2].map(|channel| {
        let mut values: Vec<u8> = batch.colors.iter().map(|color| color[channel].max(TINT_STEP)).collect();
        *values.select_nth_unstable(batch.colors.len() / 2).1
    })
}

/// Of its meshes and instances, roughly.
pub fn bytes(tree: &Tree) -> u64 {
    let of_node = |node: &Node| {
        let merged = node.merged.iter().map(merged_bytes).sum::<u64>();
        // Each coarser level keeps about a third of the one before it.
        let level = if let Subject::Building(level) = node.subject { level as u32 } else { 0 };
        merged / 3u64.pow(level) + node.shared.len() as u64 * INSTANCE_BYTES
    };
    tree.nodes.iter().map(of_node).sum()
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

/// With a `usual_tint` they are one node, and each has a colour of its own.
fn add_instances<'a>(tree: &mut Tree<'a>, parent: usize, sources: Vec<Source<'a>>, usual_tint: Option<[u8; 3]>) {
    let mut by_tint: BTreeMap<[u8; 3], usize> = BTreeMap::new();
    for source in sources {
        let name = &source.batch.name;
        let tint = usual_tint.unwrap_or(source.batch.colors[source.instance]);
        let node = *by_tint.entry(tint.map(|it| it / TINT_STEP)).or_insert_with(|| {
            let node = tree.add(parent, name.clone(), Vec3::ZERO, &[(role_of(source.batch), name.as_str().into())]);
            tree.nodes[node].tint = tint;
            node
        });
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
    node.pose = pose;
    node.tint = batch.colors[source.instance];
    node.shared = vec![source];
}
