//! A scene, as renderers and exporters get it. Its coordinates are Y-up: `(east, up, -north)`, less the origin.

use glam::Vec3;
use serde::Serialize;
use tsify::Tsify;

use crate::{
    Warning,
    construction::{Build, Timing},
    geometry::Point,
    kit::Material,
    model::Model,
    parts::Materials,
    world::Part,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub batches: Vec<Batch>,
    /// Those of the document's library, which a batch names by their place.
    pub materials: Materials,
    pub owners: Vec<Owner>,
    pub origin: Point,
    pub bounds: Bounds,
    pub timing: Timing,
    pub stats: Stats,
    pub warnings: Vec<Warning>,
}

/// One mesh and its instances. A merged mesh has one instance, and an owner for each run of triangles.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    pub name: String,
    pub material: Material,
    pub positions: Vec<[f32; 3]>,
    pub normals: Vec<[f32; 3]>,
    /// In repeats of the texture, or in metres if there is none.
    pub uvs: Vec<[f32; 2]>,
    /// sRGB, multiplied with the instance's colour.
    pub vertex_colors: Vec<[u8; 3]>,
    pub triangles: Vec<[u32; 3]>,
    /// Column-major, never mirrored.
    pub matrices: Vec<[f32; 16]>,
    pub colors: Vec<[u8; 3]>,
    /// For each instance, an index into the scene's owners.
    pub owners: Vec<u32>,
    /// When each instance is built; empty unless it is under construction.
    pub builds: Vec<Build>,
    /// The same for each vertex of a merged mesh.
    pub vertex_builds: Vec<Build>,
    /// The first triangle of each run and its owner; empty unless the mesh is merged.
    pub owner_ranges: Vec<[u32; 2]>,
    /// The first triangle of each material, which replaces the batch's own; empty unless it is a baked building.
    pub material_ranges: Vec<(u32, Material)>,
    /// The caller's model that the mesh stands in for, in that model's own coordinates.
    pub model: Option<Model>,
}

/// What a pick has hit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Owner {
    /// The entry's id, or else its place in the document, such as `"blocks[0]"`.
    pub entry: String,
    #[tsify(type = "string | null")]
    pub lot: Option<String>,
    /// The ground floor is 0 and a cellar -1, and the ground has null. A roof is on the floor above its walls or its
    /// attic, so hiding every floor above one opens that floor to the sky.
    #[tsify(type = "number | null")]
    pub floor: Option<i32>,
    pub part: Part,
    #[doc(hidden)]
    #[serde(skip)]
    pub leaf: Option<super::Leaf>,
}

/// The box round everything drawn but the land round the entries, unless that is all; a point at the origin if nothing is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Bounds {
    #[tsify(type = "[number, number, number]")]
    pub min: Vec3,
    #[tsify(type = "[number, number, number]")]
    pub max: Vec3,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
pub struct Stats {
    pub buildings: usize,
    pub instances: usize,
    /// As drawn: each mesh counts once for every instance.
    pub triangles: usize,
}
