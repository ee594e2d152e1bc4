//! Materials for JavaScript, for renderers other than ours.

use std::collections::BTreeMap;

use js_sys::Uint8Array;
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, preserve};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use frontage_generators::kit;

#[derive(Serialize, Tsify)]
struct Material {
    /// From 0, a mirror, to 1, matte. Nothing is metal, and nothing is transparent.
    roughness: f32,
    /// The sRGB colour that it gives off after sunset.
    #[tsify(type = "[number, number, number] | null")]
    glow: Option<[u8; 3]>,
    /// Whether it fades in by dithering as it is built, rather than appearing whole.
    dithers: bool,
    #[tsify(type = "Texture | null")]
    texture: Option<Texture>,
}

/// Square RGBA images that repeat, top row first. A batch's `v` runs up them.
#[derive(Serialize, Tsify)]
struct Texture {
    /// Pixels along one side.
    size: usize,
    /// Metres along one side.
    metres: f32,
    /// sRGB, multiplied with the batch's colours.
    #[serde(with = "preserve")]
    color: Uint8Array,
    /// In tangent space: red to the right, green up.
    #[serde(with = "preserve")]
    normal: Uint8Array,
}

/// The materials that batches name. Their textures are painted at each call, so keep the result.
#[wasm_bindgen(unchecked_return_type = "Record<string, Material>")]
pub fn materials() -> JsValue {
    let entry = |material: &kit::Material| {
        let texture = material.pattern().map(|pattern| {
            let maps = pattern.texture();
            let [color, normal] = [maps.color, maps.normal].map(|pixels| pixels.as_flattened().into());
            Texture { size: pattern.size, metres: pattern.metres, color, normal }
        });
        (
            material.name(),
            Material { roughness: material.roughness(), glow: material.glow(), dithers: material.dithers(), texture },
        )
    };
    let table: BTreeMap<_, _> = kit::Material::ALL.iter().map(entry).collect();
    table.serialize(&Serializer::json_compatible()).expect("materials are plain data and typed arrays")
}
