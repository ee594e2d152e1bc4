//! Reads a batch out of JavaScript.

use crate::batch::{Batch, RawBatch};
use frontage_materials::Material;
use js_sys::{Float32Array, Uint8Array, Uint32Array};
use serde::Deserialize;
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;

#[derive(Deserialize)]
struct MaterialRange {
    first: usize,
    material: String,
}

/// `own` has the materials of its scene, which come before the built-in ones.
pub fn read_batch(batch: &JsValue, own: &BTreeMap<String, Material>) -> Result<Batch, String> {
    Batch::try_from(RawBatch {
        positions: required::<Float32Array>(batch, "positions")?.to_vec(),
        normals: required::<Float32Array>(batch, "normals")?.to_vec(),
        uvs: optional::<Float32Array>(batch, "uvs")?.map(|array| array.to_vec()),
        vertex_colors: optional::<Uint8Array>(batch, "vertexColors")?.map(|array| array.to_vec()),
        indices: required::<Uint32Array>(batch, "indices")?.to_vec(),
        matrices: required::<Float32Array>(batch, "matrices")?.to_vec(),
        colors: required::<Uint8Array>(batch, "colors")?.to_vec(),
        owners: required::<Uint32Array>(batch, "owners")?.to_vec(),
        owner_ranges: optional::<Uint32Array>(batch, "ownerRanges")?.map(|array| array.to_vec()),
        orders: optional::<Float32Array>(batch, "orders")?.map(|array| array.to_vec()),
        untils: optional::<Float32Array>(batch, "untils")?.map(|array| array.to_vec()),
        build_colors: optional::<Float32Array>(batch, "buildColors")?.map(|array| array.to_vec()),
        materials: materials(batch, own)?,
    })
}

/// A material that this viewer does not know is drawn in its plain colour.
fn materials(batch: &JsValue, own: &BTreeMap<String, Material>) -> Result<Vec<(usize, Material)>, String> {
    let named = |name: &str| own.get(name).copied().or_else(|| Material::named(name)).unwrap_or_default();
    let Some(ranges) = field(batch, "materialRanges") else {
        return Ok(vec![(0, named(&field(batch, "material").and_then(|name| name.as_string()).unwrap_or_default()))]);
    };
    let ranges: Vec<MaterialRange> =
        serde_wasm_bindgen::from_value(ranges).map_err(|_| "materialRanges must list { first, material }")?;
    Ok(ranges.iter().map(|range| (range.first, named(&range.material))).collect())
}

fn field(object: &JsValue, name: &str) -> Option<JsValue> {
    js_sys::Reflect::get(object, &name.into()).ok().filter(|value| !value.is_null_or_undefined())
}

fn optional<Array: JsCast>(object: &JsValue, name: &str) -> Result<Option<Array>, String> {
    let array = field(object, name).map(JsCast::dyn_into).transpose();
    array.map_err(|_| format!("{name} is not the typed array that buildScene makes"))
}

fn required<Array: JsCast>(object: &JsValue, name: &str) -> Result<Array, String> {
    optional(object, name)?.ok_or_else(|| format!("{name} is missing"))
}
