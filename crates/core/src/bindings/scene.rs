//! A scene for JavaScript. Its arrays are copied out of wasm memory, so there is nothing to free.

use std::collections::BTreeMap;

use js_sys::{Float32Array, Uint8Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, preserve};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{
    convert::{Thrown, plain, read},
    detail::at_most_usual,
};
use crate::{
    Warning,
    construction::{Build, Stage},
    geometry::Point,
    model::Model,
    parts::{LibraryMaterial, Materials},
    scene::{self, Bounds, Stats},
};

/// In a colour, 1 means that a part stays. This is still less than 1 in eight bits.
const LAST_UNTIL: f32 = 0.996;

/// Y-up: `(east, up, -north)`, less `origin`.
#[derive(Serialize, Tsify)]
struct Scene {
    batches: Vec<Batch>,
    /// Those of the document's library. They come before the built-in ones of the same name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[tsify(optional, type = "Record<string, LibraryMaterial>")]
    materials: BTreeMap<String, LibraryMaterial>,
    #[serde(with = "preserve")]
    #[tsify(type = "Owner[]")]
    owners: JsValue,
    /// Subtracted before the cast to 32 bits.
    origin: Point,
    bounds: Bounds,
    /// The stages of one building's construction.
    timing: Vec<Stage>,
    stats: Stats,
    warnings: Vec<Warning>,
}

/// One mesh and its instances. A merged mesh has one instance, and `ownerRanges`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Batch {
    name: String,
    /// A name from the scene's `materials`, or else from `materials()`.
    material: String,
    #[serde(with = "preserve")]
    positions: Float32Array,
    #[serde(with = "preserve")]
    normals: Float32Array,
    /// 2 for each vertex, in repeats of the material's texture, or in metres if it has none.
    #[serde(with = "preserve")]
    #[tsify(optional)]
    uvs: Float32Array,
    #[serde(with = "preserve")]
    indices: Uint32Array,
    /// 16 for each instance: column-major, never mirrored.
    #[serde(with = "preserve")]
    matrices: Float32Array,
    /// sRGB, 3 for each instance.
    #[serde(with = "preserve")]
    colors: Uint8Array,
    /// sRGB, 3 for each vertex, multiplied with the instance's colour. Left out when all are white.
    #[serde(with = "preserve", skip_serializing_if = "JsValue::is_undefined")]
    #[tsify(optional, type = "Uint8Array")]
    vertex_colors: JsValue,
    /// For each instance, an index into the scene's `owners`.
    #[serde(with = "preserve")]
    owners: Uint32Array,
    /// Pairs of a first triangle and an index into the scene's `owners`, which replace the instance's owner.
    #[serde(with = "preserve", skip_serializing_if = "JsValue::is_undefined")]
    #[tsify(optional, type = "Uint32Array")]
    owner_ranges: JsValue,
    /// Under construction: for each instance, the progress from which it shows.
    #[serde(with = "preserve", skip_serializing_if = "JsValue::is_undefined")]
    #[tsify(optional, type = "Float32Array")]
    orders: JsValue,
    /// For each instance, 0 or 1: which of two materials it has.
    #[serde(with = "preserve", skip_serializing_if = "JsValue::is_undefined")]
    #[tsify(optional, type = "Uint8Array")]
    variations: JsValue,
    /// For each instance of scaffolding, the progress at which it is gone again.
    #[serde(with = "preserve", skip_serializing_if = "JsValue::is_undefined")]
    #[tsify(optional, type = "Float32Array")]
    untils: JsValue,
    /// The same in a merged or baked mesh, as RGBA for each vertex: order, variation, 0, and until (1 if it stays).
    #[serde(with = "preserve", skip_serializing_if = "JsValue::is_undefined")]
    #[tsify(optional, type = "Float32Array")]
    build_colors: JsValue,
    /// In a baked building, these replace `material`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional)]
    material_ranges: Vec<MaterialRange>,
    /// The model or the part of your own that the mesh stands in for. `matrices` place your mesh just as well.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    model: Option<Model>,
}

/// The material of the triangles from `first` up to the next range.
#[derive(Serialize, Tsify)]
struct MaterialRange {
    first: u32,
    material: String,
}

/// Turns a document into batches of instanced meshes.
#[wasm_bindgen(js_name = buildScene, unchecked_return_type = "Scene")]
pub fn build_scene(
    #[wasm_bindgen(unchecked_param_type = "Document")] document: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SceneOptions")] options: JsValue,
) -> Result<JsValue, Thrown> {
    let document = read(&document)?;
    let (mut built, fallback) = at_most_usual(&options, |options| scene::build_scene(&document, options))?;
    built.warnings.splice(..0, fallback);
    Ok(converted(built))
}

/// Each built-in part as one batch of its name, with its pivot on the origin.
#[wasm_bindgen(js_name = buildParts, unchecked_return_type = "Scene")]
pub fn build_parts() -> JsValue {
    converted(scene::build_parts())
}

fn converted(built: scene::Scene) -> JsValue {
    let scene::Scene { batches, materials, owners, origin, bounds, timing, stats, warnings } = built;
    let batches = batches.into_iter().map(|batch| copied(batch, &materials)).collect();
    let (materials, owners, timing) = (materials.own.into_iter().collect(), plain(&owners), timing.0.to_vec());
    let scene = Scene { batches, materials, owners, origin, bounds, timing, stats, warnings };
    scene.serialize(&Serializer::json_compatible()).expect("a scene is plain data and typed arrays")
}

fn copied(batch: scene::Batch, materials: &Materials) -> Batch {
    let (tints, ranges) = (batch.vertex_colors.as_flattened(), batch.owner_ranges.as_flattened());
    let builds = || batch.builds.iter();
    let floats = |values: Vec<f32>| JsValue::from((!values.is_empty()).then(|| Float32Array::from(&values[..])));
    let comes_down = builds().any(|build| build.until != Build::NEVER);
    let color = |build: &Build| {
        let until = if build.until == Build::NEVER { 1.0 } else { build.until.min(LAST_UNTIL) };
        [build.order, build.variation.into(), 0.0, until]
    };
    let variations: Vec<u8> = builds().map(|build| build.variation).collect();
    Batch {
        orders: floats(builds().map(|build| build.order).collect()),
        variations: (!variations.is_empty()).then(|| Uint8Array::from(&variations[..])).into(),
        untils: floats(builds().filter(|_| comes_down).map(|build| build.until).collect()),
        build_colors: floats(batch.vertex_builds.iter().flat_map(color).collect()),
        positions: batch.positions.as_flattened().into(),
        normals: batch.normals.as_flattened().into(),
        uvs: batch.uvs.as_flattened().into(),
        indices: batch.triangles.as_flattened().into(),
        matrices: batch.matrices.as_flattened().into(),
        colors: batch.colors.as_flattened().into(),
        vertex_colors: tints.iter().any(|&channel| channel != u8::MAX).then(|| Uint8Array::from(tints)).into(),
        owners: batch.owners[..].into(),
        owner_ranges: (!ranges.is_empty()).then(|| Uint32Array::from(ranges)).into(),
        name: batch.name,
        model: batch.model,
        material: materials.name(batch.material).to_owned(),
        material_ranges: (batch.material_ranges.iter())
            .map(|&(first, material)| MaterialRange { first, material: materials.name(material).to_owned() })
            .collect(),
    }
}
