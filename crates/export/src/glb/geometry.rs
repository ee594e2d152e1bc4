//! Gathers parts of batches into the arrays of one primitive.

use std::collections::BTreeMap;

use frontage_generators::{construction::Build, geometry::Norm, kit::Material};
use glam::{Mat3, Mat4, Vec2, Vec3, Vec4};
use gltf_json::{
    Accessor, Index,
    accessor::{ComponentType, Type},
    buffer::Target,
    mesh::{Mode, Primitive, Semantic},
    validation::Checked::Valid,
};
use serde_json::json;

use super::{file::File, materials::LINEAR};
use crate::sources::Source;

const ATTRIBUTE: Option<Target> = Some(Target::ArrayBuffer);
const UNUSED: u32 = u32::MAX;

#[derive(Default)]
pub struct Geometry {
    pub positions: Vec<[f32; 3]>,
    pub normals: Vec<[f32; 3]>,
    pub triangles: Vec<[u32; 3]>,
    pub uvs: Vec<[f32; 2]>,
    colors: Vec<[u16; 4]>,
    /// Empty unless something is under construction.
    builds: Vec<Build>,
}

impl Geometry {
    /// Moved by `matrix`, and with `build` unless its vertices have their own. `progress` leaves out what is not built.
    pub fn add(&mut self, source: &Source, matrix: Mat4, build: Option<Build>, progress: Option<f64>) {
        let (batch, turn) = (source.batch, Mat3::from_mat4(matrix).inverse().transpose());
        let triangles = &batch.triangles[source.triangles.clone()];
        let (low, high) = triangles.as_flattened().iter().fold((u32::MAX, 0), |(a, b), &i| (a.min(i), b.max(i)));
        let mut renumbered = vec![UNUSED; (high.saturating_sub(low) + 1) as usize];
        let build_of = |index: usize| batch.vertex_builds.get(index).copied().or(build);
        for triangle in triangles.iter().filter(|triangle| stands(build_of(triangle[0] as usize), progress)) {
            let renumber = |index: u32| {
                let (new, index) = (&mut renumbered[(index - low) as usize], index as usize);
                if *new == UNUSED {
                    *new = self.positions.len() as u32;
                    if let Some(build) = build_of(index) {
                        self.builds.resize(self.positions.len(), Build::ALWAYS);
                        self.builds.push(build);
                    }
                    self.positions.push(matrix.transform_point3(batch.positions[index].into()).into());
                    self.normals.push((turn * Vec3::from(batch.normals[index])).unit().into());
                    self.colors.push(tinted(batch.vertex_colors[index], batch.colors[source.instance]));
                    // A scene's v runs up a picture, and glTF's down.
                    let [u, v] = batch.uvs[index];
                    self.uvs.push([u, 1.0 - v]);
                }
                *new
            };
            let triangle = triangle.map(renumber);
            self.triangles.push(triangle);
        }
    }

    pub fn write(mut self, material: Option<Material>, file: &mut File) -> Primitive {
        let positions = file.floats(self.positions.as_flattened(), Type::Vec3, ATTRIBUTE);
        let corners = self.positions.iter().map(|&position| Vec3::from(position) + 0.0);
        let (low, high) = corners.fold((Vec3::MAX, Vec3::MIN), |(low, high), it| (low.min(it), high.max(it)));
        let accessor = &mut file.root.accessors[positions.value()];
        (accessor.min, accessor.max) = (Some(json!(low)), Some(json!(high)));

        let mut attributes = BTreeMap::new();
        let mut set = |semantic, accessor| attributes.insert(Valid(semantic), accessor);
        set(Semantic::Positions, positions);
        set(Semantic::Normals, file.floats(self.normals.as_flattened(), Type::Vec3, ATTRIBUTE));
        if !self.colors.is_empty() {
            set(Semantic::Colors(0), write_colors(&self.colors, file));
        }
        set(Semantic::TexCoords(0), file.floats(self.uvs.as_flattened(), Type::Vec2, ATTRIBUTE));
        let material = file.material(material);
        if file.root.materials[material.value()].normal_texture.is_some() {
            set(Semantic::Tangents, file.floats(self.tangents().as_flattened(), Type::Vec4, ATTRIBUTE));
        }
        if !self.builds.is_empty() {
            self.builds.resize(self.positions.len(), Build::ALWAYS);
            for (name, accessor) in write_builds(&self.builds, ATTRIBUTE, file) {
                set(Semantic::Extras(name.into()), accessor);
            }
        }
        // The greatest index of either width is reserved.
        let (width, kind) =
            if self.positions.len() < 0xffff { (2, ComponentType::U16) } else { (4, ComponentType::U32) };
        let indices =
            self.triangles.as_flattened().iter().flat_map(|index| index.to_le_bytes().into_iter().take(width));
        let indices =
            file.accessor(&indices.collect::<Vec<_>>(), (kind, Type::Scalar), Some(Target::ElementArrayBuffer));
        let (indices, material, mode) = (Some(indices), Some(material), Valid(Mode::Triangles));
        Primitive { attributes, indices, material, mode, targets: None, extensions: None, extras: None }
    }

    /// The way that u runs, and -1 where the texture is mirrored.
    fn tangents(&self) -> Vec<[f32; 4]> {
        let mut sums = vec![Vec4::ZERO; self.positions.len()];
        for corners in self.triangles.iter().map(|triangle| triangle.map(|index| index as usize)) {
            let [a, b, c] = corners.map(|index| Vec3::from(self.positions[index]));
            let [p, q, r] = corners.map(|index| Vec2::from(self.uvs[index]));
            let area = (r - p).perp_dot(q - p);
            let along_u = ((c - a) * (q - p).y - (b - a) * (r - p).y) * area.signum();
            corners.iter().for_each(|&index| sums[index] += along_u.extend(area));
        }
        let square = |(sum, &normal): (Vec4, &[f32; 3])| {
            let tangent = sum.truncate().reject_from_normalized(normal.into()).unit();
            let tangent = if tangent.is_finite() { tangent } else { Vec3::from(normal).any_orthonormal_vector() };
            tangent.extend(if sum.w < 0.0 { -1.0 } else { 1.0 }).into()
        };
        sums.into_iter().zip(&self.normals).map(square).collect()
    }
}

pub fn stands(build: Option<Build>, progress: Option<f64>) -> bool {
    build.zip(progress).is_none_or(|(build, progress)| (build.order..build.until).contains(&(progress as f32)))
}

/// Two sRGB colours multiplied, in the linear light of glTF's vertex colours. That takes 16 bits: in 8, the darkest
/// fifth of sRGB has only 9 values.
pub fn tinted(own: [u8; 3], tint: [u8; 3]) -> [u16; 4] {
    let linear = &*LINEAR;
    let channel = |i: usize| (linear[usize::from(own[i])] * linear[usize::from(tint[i])] * 65535.0 + 0.5) as u16;
    [channel(0), channel(1), channel(2), u16::MAX]
}

pub fn write_colors(colors: &[[u16; 4]], file: &mut File) -> Index<Accessor> {
    let bytes: Vec<[u8; 2]> = colors.as_flattened().iter().map(|channel| channel.to_le_bytes()).collect();
    file.accessor(bytes.as_flattened(), (ComponentType::U16, Type::Vec4), ATTRIBUTE)
}

/// By the names of their attributes, less the underscore.
pub fn write_builds(builds: &[Build], target: Option<Target>, file: &mut File) -> [(&'static str, Index<Accessor>); 3] {
    let (orders, untils): (Vec<f32>, Vec<f32>) = builds.iter().map(|build| (build.order, build.until)).unzip();
    let variations = builds.iter().map(|build| build.variation.into()).collect();
    [("ORDER", orders), ("UNTIL", untils), ("VARIATION", variations)]
        .map(|(name, values)| (name, file.floats(&values, Type::Scalar, target)))
}
