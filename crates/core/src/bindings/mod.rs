//! The functions that JavaScript calls: the only module that knows it.

#[cfg(feature = "export")]
mod assets;
mod block;
mod brick;
mod convert;
mod detail;
#[cfg(feature = "export")]
mod export;
mod figures;
#[cfg(feature = "import")]
mod heights;
mod link;
mod map;
mod materials;
mod plan;
mod pools;
#[cfg(any(feature = "import", feature = "export"))]
mod progress;
mod record;
mod row;
mod scene;
mod sidewalk;
mod storeys;
mod tape;
mod town;
mod world;

use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::{document::Document, options::Options};
use convert::plain;

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}

/// The JSON Schema of a document, with each option's title, help, unit, limits and default.
#[wasm_bindgen(js_name = documentSchema, unchecked_return_type = "Record<string, unknown>")]
pub fn document_schema() -> JsValue {
    plain::<Value>(Document::schema())
}
