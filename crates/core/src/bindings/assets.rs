//! Reads the result of `loadAssets` out of an export's options. `js/assets.ts` declares its types.

use std::collections::BTreeMap;

use js_sys::{Array, Float32Array, Object, Reflect, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

use super::convert::to_json_text;
use crate::{
    Error, Result,
    export::glb::{AssetImage, AssetPrimitive, Assets},
    options::parse,
};

/// The other options, and the assets.
pub fn take_assets(options: &JsValue) -> Result<(JsValue, Assets)> {
    let assets = Reflect::get(options, &"assets".into()).unwrap_or_default();
    if assets.is_undefined() {
        return Ok((options.clone(), Assets::default()));
    }
    let others = Object::assign(&Object::new(), options.unchecked_ref());
    Reflect::delete_property(&others, &"assets".into()).expect("a new object gives up its fields");
    let assets = if assets.is_null() { Assets::default() } else { read(&assets).map_err(|it| it.within("assets"))? };
    Ok((others.into(), assets))
}

fn read(assets: &JsValue) -> Result<Assets> {
    let primitives = |mesh: &JsValue| field::<Array>(mesh, "primitives")?.iter().map(|it| primitive(&it)).collect();
    Ok(Assets {
        meshes: table(assets, "meshes", primitives)?,
        materials: table(assets, "materials", |material| parse(&to_json_text(material)?))?,
        images: table(assets, "images", image)?,
    })
}

fn primitive(primitive: &JsValue) -> Result<AssetPrimitive> {
    let floats = |name| field::<Float32Array>(primitive, name).map(|array| array.to_vec());
    Ok(AssetPrimitive {
        material: text(primitive, "material")?,
        positions: floats("positions")?,
        normals: floats("normals")?,
        uvs: floats("uvs")?,
        indices: field::<Uint32Array>(primitive, "indices")?.to_vec(),
        vertex_colors: field::<Uint8Array>(primitive, "vertexColors").ok().map(|array| array.to_vec()),
    })
}

fn image(image: &JsValue) -> Result<AssetImage> {
    let bytes = field::<Uint8Array>(image, "bytes")?.to_vec();
    Ok(AssetImage { id: text(image, "id")?, media_type: text(image, "mediaType")?, bytes })
}

fn table<T>(assets: &JsValue, name: &str, read: impl Fn(&JsValue) -> Result<T>) -> Result<BTreeMap<String, T>> {
    let mut entries = BTreeMap::new();
    for entry in Object::entries(&field(assets, name)?).iter().map(JsCast::unchecked_into::<Array>) {
        let key = entry.get(0).as_string().unwrap_or_default();
        let value = read(&entry.get(1)).map_err(|error| error.within(&format!("{name}.{key}")))?;
        entries.insert(key, value);
    }
    Ok(entries)
}

fn field<T: JsCast>(object: &JsValue, name: &str) -> Result<T> {
    Reflect::get(object, &name.into()).and_then(JsCast::dyn_into).map_err(|_| not_loaded(name))
}

fn text(object: &JsValue, name: &str) -> Result<String> {
    Reflect::get(object, &name.into()).ok().and_then(|value| value.as_string()).ok_or_else(|| not_loaded(name))
}

fn not_loaded(name: &str) -> Error {
    Error::invalid(name, "is not as `await loadAssets(pack)` gives it")
}
