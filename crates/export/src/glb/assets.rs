//! A caller's own meshes, materials and images, and how they take the places of a scene's stand-ins.

use std::collections::{BTreeMap, BTreeSet};

use frontage_generators::{
    Color, Error, Result, Warning,
    kit::Material,
    parts::LibraryMaterial,
    scene::{Batch, Scene},
};
use serde::Deserialize;

/// Names in the warning of what is missing.
const MOST_NAMED: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assets {
    /// By the name of a part or a model.
    pub meshes: BTreeMap<String, Vec<AssetPrimitive>>,
    /// By the names that primitives give.
    pub materials: BTreeMap<String, AssetMaterial>,
    /// By the names that these materials, and those of a library, give as maps.
    pub images: BTreeMap<String, AssetImage>,
}

/// Its arrays are those of a batch, flattened.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AssetPrimitive {
    pub material: String,
    pub positions: Vec<f32>,
    pub normals: Vec<f32>,
    pub uvs: Vec<f32>,
    pub indices: Vec<u32>,
    pub vertex_colors: Option<Vec<u8>>,
}

/// A PNG, JPEG or WebP file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AssetImage {
    /// Images with one id are written once.
    pub id: String,
    pub media_type: String,
    pub bytes: Vec<u8>,
}

/// A library's material, with what else a GLB can say of one. `js/assets.ts` describes the fields.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct AssetMaterial {
    pub name: Option<String>,
    pub color: Option<Color>,
    pub roughness: Option<f32>,
    pub metalness: f32,
    pub opacity: Option<f32>,
    pub glow: Option<Color>,
    pub emits: bool,
    pub color_map: Option<String>,
    pub normal_map: Option<String>,
    pub roughness_map: Option<String>,
    pub glow_map: Option<String>,
    pub occlusion_map: Option<String>,
    pub normal_scale: Option<f32>,
    pub cutoff: Option<f32>,
    pub blends: bool,
    pub double_sided: bool,
    pub wrap: [Wrap; 2],
    pub pixelated: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Wrap {
    #[default]
    Repeat,
    Clamp,
    Mirror,
}

/// What `Material::Own` is an index into, once a scene has its meshes.
pub(super) struct Own<'a> {
    pub materials: Vec<AssetMaterial>,
    pub images: &'a BTreeMap<String, AssetImage>,
}

impl AssetMaterial {
    fn of_library(name: &str, entry: &LibraryMaterial) -> Self {
        Self {
            name: Some(name.to_owned()),
            color: entry.color,
            roughness: entry.roughness.map(|it| it as f32),
            metalness: entry.metalness as f32,
            opacity: entry.opacity.map(|it| it as f32),
            glow: entry.glow,
            color_map: entry.color_map.clone(),
            normal_map: entry.normal_map.clone(),
            roughness_map: entry.roughness_map.clone(),
            ..Self::default()
        }
    }

    pub(super) fn maps(&self) -> impl Iterator<Item = &String> {
        [&self.color_map, &self.normal_map, &self.roughness_map, &self.glow_map, &self.occlusion_map]
            .into_iter()
            .flatten()
    }
}

/// Whether a batch still stands in for a caller's mesh. One that has become that mesh has a range for each primitive.
pub(super) fn is_stand_in(batch: &Batch) -> bool {
    batch.model.is_some() && batch.material_ranges.is_empty()
}

impl Assets {
    /// Swaps the scene's stand-ins for their meshes, and warns of what is missing. `textures` says whether maps count.
    pub(super) fn put_into(&self, scene: &mut Scene, textures: bool) -> Result<Own<'_>> {
        let of_library = scene.materials.own.iter().map(|(name, entry)| AssetMaterial::of_library(name, entry));
        let mut materials: Vec<AssetMaterial> = of_library.collect();
        let mut numbers: BTreeMap<&str, u16> = BTreeMap::new();
        let mut missing = BTreeSet::new();
        for batch in &mut scene.batches {
            let Some(name) = batch.model.as_ref().map(|model| model.name.clone()) else { continue };
            let mesh = self.meshes.get(&name).or_else(|| self.meshes.get(name.strip_suffix(".glb")?));
            let Some(primitives) = mesh.filter(|primitives| !primitives.is_empty()) else {
                missing.insert(name);
                continue;
            };
            clear_mesh(batch);
            for (index, primitive) in primitives.iter().enumerate() {
                let refuse = |reason| Error::invalid(format!("assets.meshes.{name}.primitives[{index}]"), reason);
                if !numbers.contains_key(primitive.material.as_str()) {
                    let material = self.materials.get(&primitive.material);
                    let number = u16::try_from(materials.len()).map_err(|_| refuse("has one material too many"))?;
                    materials.push(material.ok_or_else(|| refuse("names no material of the assets"))?.clone());
                    numbers.insert(&primitive.material, number);
                }
                append(batch, primitive, Material::Own(numbers[primitive.material.as_str()])).map_err(refuse)?;
            }
        }

        for batch in scene.batches.iter().filter(|_| textures) {
            for material in batch.material_ranges.iter().map(|range| range.1).chain([batch.material]) {
                let Material::Own(index) = material else { continue };
                let maps = materials[usize::from(index)].maps();
                missing.extend(maps.filter(|map| !self.images.contains_key(*map)).cloned());
            }
        }
        scene.warnings.extend((!missing.is_empty()).then(|| warning_of(&missing)));
        Ok(Own { materials, images: &self.images })
    }
}

fn clear_mesh(batch: &mut Batch) {
    batch.positions.clear();
    batch.normals.clear();
    batch.uvs.clear();
    batch.vertex_colors.clear();
    batch.triangles.clear();
}

fn append(batch: &mut Batch, primitive: &AssetPrimitive, material: Material) -> std::result::Result<(), &'static str> {
    let AssetPrimitive { positions, normals, uvs, indices, vertex_colors, .. } = primitive;
    let count = positions.len() / 3;
    let lengths = [positions.len(), normals.len(), vertex_colors.as_ref().map_or(3 * count, Vec::len)];
    if lengths != [3 * count; 3] || uvs.len() != 2 * count {
        return Err("needs a normal, a place on its texture and any colour for each of its positions");
    }
    if indices.is_empty() || !indices.len().is_multiple_of(3) || indices.iter().any(|&index| index as usize >= count) {
        return Err("needs three indices of its vertices for each triangle");
    }
    if positions.iter().chain(normals).chain(uvs).any(|value| !value.is_finite()) {
        return Err("must hold finite numbers");
    }
    let first = batch.positions.len() as u32;
    batch.material_ranges.push((batch.triangles.len() as u32, material));
    batch.triangles.extend(indices.as_chunks::<3>().0.iter().map(|triangle| triangle.map(|index| first + index)));
    batch.positions.extend_from_slice(positions.as_chunks().0);
    batch.normals.extend_from_slice(normals.as_chunks().0);
    batch.uvs.extend_from_slice(uvs.as_chunks().0);
    batch.vertex_colors.extend_from_slice(vertex_colors.as_deref().unwrap_or_default().as_chunks().0);
    batch.vertex_colors.resize(batch.positions.len(), Color::WHITE.0);
    Ok(())
}

fn warning_of(missing: &BTreeSet<String>) -> Warning {
    let names = missing.iter().take(MOST_NAMED).map(String::as_str).collect::<Vec<_>>().join(", ");
    let more = missing.len().saturating_sub(MOST_NAMED);
    let more = if more > 0 { format!(" and {more} more") } else { String::new() };
    let message = format!("Stand-ins and plain colours take the place of what is missing: {names}{more}.");
    Warning::new("missingAssets", message)
}
