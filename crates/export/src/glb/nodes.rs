//! Writes the tree into the file, with each node's mesh.

use std::collections::BTreeMap;

use frontage_generators::scene::Batch;
use glam::{Mat4, Quat, Vec3};
use gltf_json::{
    Index, Mesh,
    accessor::Type,
    extensions,
    mesh::{Primitive, Semantic},
    scene::UnitQuaternion,
    validation::Checked::Valid,
};
use serde_json::Value;

use super::{
    file::{File, extras},
    geometry::Geometry,
    materials::{LINEAR, Surface},
    meshes::{Parts, Subject, Written},
    transform::Pose,
    tree::{Node, SCENE, Tree},
};
use crate::{
    features::{Properties, properties},
    progress,
    sources::Source,
};

const INSTANCING: &str = "EXT_mesh_gpu_instancing";
/// The extras by which a game finds its doors and its graph of rooms.
const FACTS: [&str; 11] = ["marker", "door", "id", "floor", "room", "from", "to", "outside", "swing", "kind", "secret"];

struct Writer<'a, 'f> {
    tree: &'a Tree<'a>,
    file: &'a mut File<'f>,
    pieces: Vec<Piece<'a>>,
    /// In the units of `work_of`.
    done: usize,
    total: usize,
}

/// The arrays of a batch, which its meshes of every tint share.
struct Piece<'a> {
    batch: &'a Batch,
    primitives: Vec<Primitive>,
    meshes: BTreeMap<[u8; 3], Option<Index<Mesh>>>,
}

/// Returns the nodes at the top.
pub fn write<'a>(tree: &'a Tree<'a>, file: &'a mut File) -> Vec<Index<gltf_json::Node>> {
    let work = tree.nodes.iter().map(work_of).sum::<usize>();
    // Drawing the scene has taken at least a fifth of the time.
    let done = work / 4;
    Writer { tree, file, pieces: Vec::new(), done, total: done + work + 1 }.children(&tree.nodes[SCENE])
}

impl<'a> Writer<'a, '_> {
    fn children(&mut self, parent: &Node) -> Vec<Index<gltf_json::Node>> {
        parent.children.iter().map(|&child| self.node(&self.tree.nodes[child], parent.pose.at)).collect()
    }

    fn node(&mut self, node: &'a Node, parent_at: Vec3) -> Index<gltf_json::Node> {
        let (Pose { scale, rotation, at }, children) = (node.pose, self.children(node));
        let mesh = match (node.shared.first(), &node.solid) {
            (Some(source), _) => self.shared(source, node.tint),
            (_, Some(solid)) => self.solid(&node.name, solid),
            _ => self.merged(node),
        };
        self.done += work_of(node);
        progress::report(self.done, self.total);
        let written = gltf_json::Node {
            name: Some(if self.file.settings.has_facts_in_names() { name_with_facts(node) } else { node.name.clone() }),
            translation: (at != parent_at).then(|| (at - parent_at + 0.0).into()),
            rotation: (rotation != Quat::IDENTITY).then(|| UnitQuaternion(rotation.to_array().map(|it| it + 0.0))),
            scale: (scale != Vec3::ONE).then(|| scale.into()),
            children: (!children.is_empty()).then_some(children),
            mesh,
            extras: extras(&node.extras),
            extensions: match node.light {
                Some(light) => Some(self.file.light(light)),
                None => (node.shared.len() > 1 && mesh.is_some()).then(|| self.instances(node)),
            },
            ..Default::default()
        };
        self.file.root.push(written)
    }

    fn merged(&mut self, node: &Node) -> Option<Index<Mesh>> {
        let to_node = Mat4::from_translation(-node.pose.at);
        let mut parts = Parts::new();
        for source in node.merged.iter().flat_map(Source::by_material) {
            let geometry = parts.entry(self.file.gathered_as(source.material)).or_default();
            let tint = source.batch.colors[source.instance];
            geometry.add(&source, to_node * source.matrix(), tint, source.build(), self.file.settings.progress);
        }
        let written = self.file.primitives(parts, node.subject);
        self.mesh(&node.name, written)
    }

    fn shared(&mut self, source: &Source<'a>, tint: [u8; 3]) -> Option<Index<Mesh>> {
        let batch = source.batch;
        let settings = self.file.settings;
        let keeps_vertices = settings.vertex_colors && !settings.optimize && !settings.lightmap_uvs;
        let known = self.pieces.iter().position(|piece| std::ptr::eq(piece.batch, batch));
        let written = match known.map(|index| &self.pieces[index]) {
            Some(piece) if piece.meshes.contains_key(&tint) => return piece.meshes[&tint],
            Some(piece) if keeps_vertices => {
                let retinted = |(geometry, primitive): (&Geometry, &Primitive)| {
                    let mut primitive = primitive.clone();
                    primitive.attributes.insert(Valid(Semantic::Colors(0)), self.file.colors(&geometry.colors));
                    primitive
                };
                let primitives = parts_of(source, tint).values().zip(&piece.primitives).map(retinted).collect();
                Written { primitives, lightmap_size: None }
            }
            _ => self.file.primitives(parts_of(source, tint), Subject::Piece),
        };
        let piece = known.unwrap_or_else(|| {
            self.pieces.push(Piece { batch, primitives: written.primitives.clone(), meshes: BTreeMap::new() });
            self.pieces.len() - 1
        });
        let mesh = self.mesh(&batch.name, written);
        self.pieces[piece].meshes.insert(tint, mesh);
        mesh
    }

    fn solid(&mut self, name: &str, solid: &Geometry) -> Option<Index<Mesh>> {
        let primitives = vec![self.file.primitive(Surface::Invisible, solid.clone())];
        self.mesh(name, Written { primitives, lightmap_size: None })
    }

    fn mesh(&mut self, name: &str, Written { primitives, lightmap_size }: Written) -> Option<Index<Mesh>> {
        let extras = extras(&properties(&[("lightmapSize", lightmap_size.into())]));
        let mesh = Mesh { name: Some(name.into()), primitives, weights: None, extensions: None, extras };
        (!mesh.primitives.is_empty()).then(|| self.file.root.push(mesh))
    }

    /// It is required, since a reader that passed over it would draw one of each piece at the origin.
    fn instances(&mut self, node: &Node) -> extensions::scene::Node {
        let sources = &node.shared;
        let (file, mut values) = (&mut *self.file, [Vec::new(), Vec::new(), Vec::new()]);
        file.require(INSTANCING);
        for pose in sources.iter().map(|source| Pose::of(source.matrix())) {
            values[0].extend(pose.at.to_array());
            values[1].extend(pose.rotation.to_array());
            values[2].extend(pose.scale.to_array());
        }
        let mut attributes = Properties::new();
        let kinds = [("TRANSLATION", Type::Vec3), ("ROTATION", Type::Vec4), ("SCALE", Type::Vec3)];
        for ((name, kind), values) in kinds.into_iter().zip(values) {
            attributes.insert(name.into(), file.floats(&values, kind, None).value().into());
        }
        let tints = sources.iter().map(|source| source.batch.colors[source.instance]);
        if file.settings.optimize && tints.clone().any(|tint| tint != node.tint) {
            // As a share of the mesh's tint, so that a reader which knows no such colours still shows a fair one.
            let share =
                |tint: [u8; 3]| [0, 1, 2].map(|i| LINEAR[usize::from(tint[i])] / LINEAR[usize::from(node.tint[i])]);
            let shares: Vec<f32> = tints.flat_map(share).collect();
            attributes.insert("_COLOR_0".into(), file.floats(&shares, Type::Vec3, None).value().into());
        }
        if let Some(builds) = sources.iter().map(Source::build).collect::<Option<Vec<_>>>() {
            for (name, accessor) in file.builds(&builds, None) {
                attributes.insert(format!("_{name}"), accessor.value().into());
            }
        }
        let extension = Value::from(properties(&[("attributes", attributes.into())]));
        extensions::scene::Node { others: properties(&[(INSTANCING, extension)]) }
    }
}

/// The triangles that are merged into its mesh.
fn work_of(node: &Node) -> usize {
    node.merged.iter().map(|source| source.triangles.len()).sum()
}

/// A piece in its own coordinates.
fn parts_of(source: &Source, tint: [u8; 3]) -> Parts {
    let mut parts = Parts::new();
    for part in source.by_material() {
        parts.entry(part.material).or_default().add(&part, Mat4::IDENTITY, tint, None, None);
    }
    parts
}

/// As in `quay b3 leaf 4 [door=4 from=1 to=2 swing=90 kind=single]`.
fn name_with_facts(node: &Node) -> String {
    let has_facts = node.solid.is_none() && ["marker", "door"].iter().any(|key| node.extras.contains_key(*key));
    if !has_facts {
        return node.name.clone();
    }
    let fact = |key: &str| match node.extras.get(key)? {
        Value::String(word) => Some(format!("{key}={word}")),
        Value::Bool(false) => None,
        Value::Number(number) => Some(format!("{key}={}", number.as_f64()?)),
        value => Some(format!("{key}={value}")),
    };
    format!("{} [{}]", node.name, FACTS.into_iter().filter_map(fact).collect::<Vec<_>>().join(" "))
}
