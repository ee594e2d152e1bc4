//! Writes the arrays of a primitive as accessors.

use std::collections::BTreeMap;

use frontage_generators::construction::Build;
use glam::Vec3;
use gltf_json::{
    Accessor, Index,
    accessor::{ComponentType, Type},
    buffer::Target,
    mesh::{Mode, Primitive, Semantic},
    validation::Checked::Valid,
};
use serde_json::json;

use super::{
    file::{Column, File},
    geometry::Geometry,
    materials::{Surface, Tint},
    meshopt,
};

const VERTICES: Option<Target> = Some(Target::ArrayBuffer);
/// Compression rounds positions to this power of two in metres or better, and UVs to a quarter of a texel.
const POSITION_EXPONENT: i32 = -10;
const UV_EXPONENT: i32 = -11;

impl File<'_> {
    pub fn primitive(&mut self, surface: Surface, mut geometry: Geometry) -> Primitive {
        let material = self.material(surface);
        let has_normal_map = self.root.materials[material.value()].normal_texture.is_some();
        let tangents = has_normal_map.then(|| geometry.tangents());

        let mut attributes = BTreeMap::new();
        let mut set = |semantic, accessor| attributes.insert(Valid(semantic), accessor);
        set(Semantic::Positions, self.positions(&mut geometry.positions));
        set(Semantic::Normals, self.directions(geometry.normals.as_flattened(), Type::Vec3));
        if !geometry.colors.is_empty() {
            set(Semantic::Colors(0), self.colors(&geometry.colors));
        }
        // UVs that no map reads would be a tenth of a file that is meant to be small.
        let keeps_unused_uvs = !self.settings.meshopt || self.settings.lightmap_uvs;
        match surface {
            Surface::Seen(_, Tint::Palette) => set(Semantic::TexCoords(0), self.shares(&geometry.uvs)),
            Surface::Seen(material, _) if !keeps_unused_uvs && !self.has_maps(material) => None,
            _ => set(Semantic::TexCoords(0), self.rounded(geometry.uvs.as_flattened_mut(), Type::Vec2, UV_EXPONENT)),
        };
        if !geometry.lightmap_uvs.is_empty() {
            set(Semantic::TexCoords(1), self.shares(&geometry.lightmap_uvs));
        }
        if let Some(tangents) = tangents {
            set(Semantic::Tangents, self.directions(tangents.as_flattened(), Type::Vec4));
        }
        if !geometry.builds.is_empty() {
            for (name, accessor) in self.builds(&geometry.builds, VERTICES) {
                set(Semantic::Extras(name.into()), accessor);
            }
        }
        Primitive {
            attributes,
            indices: Some(self.indices(&geometry)),
            material: Some(material),
            mode: Valid(Mode::Triangles),
            targets: None,
            extensions: None,
            extras: None,
        }
    }

    pub fn floats(&mut self, values: &[f32], shape: Type, target: Option<Target>) -> Index<Accessor> {
        let bytes: Vec<[u8; 4]> = values.iter().map(|value| (value + 0.0).to_le_bytes()).collect();
        self.accessor(bytes.as_flattened(), Column::new(ComponentType::F32, shape, target))
    }

    pub fn colors(&mut self, colors: &[[u16; 4]]) -> Index<Accessor> {
        let bytes: Vec<[u8; 2]> = colors.as_flattened().iter().map(|channel| channel.to_le_bytes()).collect();
        self.accessor(bytes.as_flattened(), Column::new(ComponentType::U16, Type::Vec4, VERTICES))
    }

    /// By the names of their attributes, less the underscore.
    pub fn builds(&mut self, builds: &[Build], target: Option<Target>) -> [(&'static str, Index<Accessor>); 3] {
        let (orders, untils): (Vec<f32>, Vec<f32>) = builds.iter().map(|build| (build.order, build.until)).unzip();
        let variations = builds.iter().map(|build| build.variation.into()).collect();
        [("ORDER", orders), ("UNTIL", untils), ("VARIATION", variations)]
            .map(|(name, values)| (name, self.floats(&values, Type::Scalar, target)))
    }

    /// UVs that lie within their picture, and so need only 16 bits.
    fn shares(&mut self, uvs: &[[f32; 2]]) -> Index<Accessor> {
        let words = uvs.as_flattened().iter().map(|share| (share * f32::from(u16::MAX) + 0.5) as u16);
        let bytes: Vec<u8> = words.flat_map(u16::to_le_bytes).collect();
        self.accessor(&bytes, Column::new(ComponentType::U16, Type::Vec2, VERTICES))
    }

    fn positions(&mut self, positions: &mut [[f32; 3]]) -> Index<Accessor> {
        let index = self.rounded(positions.as_flattened_mut(), Type::Vec3, POSITION_EXPONENT);
        let corners = positions.iter().map(|&position| Vec3::from(position) + 0.0);
        let (low, high) = corners.fold((Vec3::MAX, Vec3::MIN), |(low, high), it| (low.min(it), high.max(it)));
        let accessor = &mut self.root.accessors[index.value()];
        accessor.min = Some(json!(low));
        accessor.max = Some(json!(high));
        index
    }

    /// A compressed file rounds the values, and leaves them as its reader will get them.
    fn rounded(&mut self, values: &mut [f32], shape: Type, coarsest: i32) -> Index<Accessor> {
        if !self.settings.meshopt {
            return self.floats(values, shape, VERTICES);
        }
        let column = Column { is_exponential: true, ..Column::new(ComponentType::F32, shape, VERTICES) };
        self.accessor(&meshopt::exponential(values, coarsest), column)
    }

    /// Unit vectors, of which a compressed file keeps 8 bits.
    fn directions(&mut self, values: &[f32], shape: Type) -> Index<Accessor> {
        if !self.settings.meshopt {
            return self.floats(values, shape, VERTICES);
        }
        self.require(meshopt::QUANTIZATION);
        let byte = |value: Option<&f32>| value.map_or(0, |value| (value * 127.0).round() as i8 as u8);
        let padded = |vector: &[f32]| [0, 1, 2, 3].map(|axis| byte(vector.get(axis)));
        let bytes: Vec<u8> = values.chunks(shape.multiplicity()).flat_map(padded).collect();
        self.accessor(&bytes, Column::new(ComponentType::I8, shape, VERTICES))
    }

    fn indices(&mut self, geometry: &Geometry) -> Index<Accessor> {
        // The greatest index of either width is reserved.
        let component = if geometry.positions.len() < 0xffff { ComponentType::U16 } else { ComponentType::U32 };
        let indices = geometry.triangles.as_flattened().iter();
        let bytes: Vec<u8> = indices.flat_map(|index| index.to_le_bytes().into_iter().take(component.size())).collect();
        self.accessor(&bytes, Column::new(component, Type::Scalar, Some(Target::ElementArrayBuffer)))
    }
}
