//! Writes the tree into the file, with each node's mesh.

use std::collections::BTreeMap;

use frontage_generators::{
    kit::{self, Material},
    scene::Batch,
};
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
    geometry::{Geometry, tinted, write_builds, write_colors},
    transform::Pose,
    tree::{Node, SCENE, Tree, y_up},
};
use crate::{
    features::{Properties, properties},
    sources::Source,
};

const INSTANCING: &str = "EXT_mesh_gpu_instancing";

struct Writer<'a, 'f> {
    tree: &'a Tree<'a>,
    file: &'a mut File<'f>,
    pieces: Vec<Piece<'a>>,
}

/// The arrays of a batch, which its meshes of every tint share.
struct Piece<'a> {
    batch: &'a Batch,
    primitives: Vec<Primitive>,
    meshes: BTreeMap<[u8; 3], usize>,
}

/// Returns the nodes at the top.
pub fn write<'a>(tree: &'a Tree<'a>, file: &'a mut File) -> Vec<Index<gltf_json::Node>> {
    Writer { tree, file, pieces: Vec::new() }.children(&tree.nodes[SCENE])
}

impl<'a> Writer<'a, '_> {
    fn children(&mut self, parent: &Node) -> Vec<Index<gltf_json::Node>> {
        parent.children.iter().map(|&child| self.node(&self.tree.nodes[child], parent.pose.at)).collect()
    }

    fn node(&mut self, node: &'a Node, parent_at: Vec3) -> Index<gltf_json::Node> {
        let (Pose { scale, rotation, at }, children) = (node.pose, self.children(node));
        let mesh = match (node.shared.first(), &node.solid) {
            (Some(source), _) => Some(self.shared(source)),
            (_, Some(solid)) => Some(self.solid(&node.name, solid)),
            _ => self.merged(node),
        };
        let written = gltf_json::Node {
            name: Some(node.name.clone()),
            translation: (at != parent_at).then(|| (at - parent_at + 0.0).into()),
            rotation: (rotation != Quat::IDENTITY).then(|| UnitQuaternion(rotation.to_array().map(|it| it + 0.0))),
            scale: (scale != Vec3::ONE).then(|| scale.into()),
            children: (!children.is_empty()).then_some(children),
            mesh,
            extras: extras(&node.extras),
            extensions: match node.light {
                Some(light) => Some(self.file.light(light)),
                None => (node.shared.len() > 1).then(|| self.instances(&node.shared)),
            },
            ..Default::default()
        };
        self.file.root.push(written)
    }

    fn merged(&mut self, node: &Node) -> Option<Index<Mesh>> {
        let to_node = Mat4::from_translation(-node.pose.at);
        let mut geometries: BTreeMap<Material, Geometry> = BTreeMap::new();
        for source in node.merged.iter().flat_map(Source::by_material) {
            let geometry = geometries.entry(source.material).or_default();
            geometry.add(&source, to_node * source.matrix(), source.build(), self.file.options.progress);
        }
        let drawn = geometries.into_iter().filter(|(_, geometry)| !geometry.triangles.is_empty());
        let primitives: Vec<_> = drawn.map(|(material, geometry)| geometry.write(Some(material), self.file)).collect();
        (!primitives.is_empty()).then(|| self.mesh(&node.name, primitives))
    }

    fn shared(&mut self, source: &Source<'a>) -> Index<Mesh> {
        let (batch, tint) = (source.batch, source.batch.colors[source.instance]);
        let known = self.pieces.iter().position(|piece| std::ptr::eq(piece.batch, batch));
        let primitives: Vec<Primitive> = match known.map(|index| &self.pieces[index]) {
            Some(piece) if piece.meshes.contains_key(&tint) => return Index::new(piece.meshes[&tint] as u32),
            Some(piece) => {
                let retinted = |(part, primitive): (&Source, &Primitive)| {
                    let colors: Vec<_> =
                        used_vertices(part).map(|index| tinted(batch.vertex_colors[index], tint)).collect();
                    let mut primitive = primitive.clone();
                    primitive.attributes.insert(Valid(Semantic::Colors(0)), write_colors(&colors, self.file));
                    primitive
                };
                source.by_material().iter().zip(&piece.primitives).map(retinted).collect()
            }
            None => {
                let written = |part: &Source| {
                    let mut geometry = Geometry::default();
                    geometry.add(part, Mat4::IDENTITY, None, None);
                    geometry.write(Some(part.material), self.file)
                };
                let primitives: Vec<_> = source.by_material().iter().map(written).collect();
                self.pieces.push(Piece { batch, primitives: primitives.clone(), meshes: BTreeMap::new() });
                primitives
            }
        };
        let (mesh, piece) = (self.mesh(&batch.name, primitives), known.unwrap_or(self.pieces.len() - 1));
        self.pieces[piece].meshes.insert(tint, mesh.value());
        mesh
    }

    fn solid(&mut self, name: &str, solid: &kit::Mesh) -> Index<Mesh> {
        let mut geometry = Geometry::default();
        geometry.positions.extend(solid.vertices.iter().map(|vertex| y_up(vertex.position).to_array()));
        geometry.normals.extend(solid.vertices.iter().map(|vertex| y_up(vertex.normal).to_array()));
        geometry.uvs = geometry.positions.iter().map(|&[x, _, z]| [x, z]).collect();
        geometry.triangles.clone_from(&solid.triangles);
        let primitive = geometry.write(None, self.file);
        self.mesh(name, vec![primitive])
    }

    fn mesh(&mut self, name: &str, primitives: Vec<Primitive>) -> Index<Mesh> {
        self.file.root.push(Mesh { name: Some(name.into()), primitives, weights: None, extensions: None, extras: None })
    }

    /// It is required, since a reader that passed over it would draw one of each piece at the origin.
    fn instances(&mut self, sources: &[Source]) -> extensions::scene::Node {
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
        if let Some(builds) = sources.iter().map(Source::build).collect::<Option<Vec<_>>>() {
            for (name, accessor) in write_builds(&builds, None, file) {
                attributes.insert(format!("_{name}"), accessor.value().into());
            }
        }
        let extension = Value::from(properties(&[("attributes", attributes.into())]));
        extensions::scene::Node { others: properties(&[(INSTANCING, extension)]) }
    }
}

/// In the order of their first use, as [`Geometry::add`] numbers them.
fn used_vertices(Source { batch, triangles, .. }: &Source) -> impl Iterator<Item = usize> {
    let mut is_seen = vec![false; batch.positions.len()];
    let indices = batch.triangles[triangles.clone()].as_flattened().iter().map(|&index| index as usize);
    indices.filter(move |&index| !std::mem::replace(&mut is_seen[index], true))
}
