use wasm_bindgen::prelude::*;

use super::convert::{Thrown, plain, read, read_or_default};

/// The buildings, surfaces, walls and props that a document's scenes and exports are made of.
#[wasm_bindgen(js_name = resolveWorld, unchecked_return_type = "WorldDescription")]
pub fn resolve_world(
    #[wasm_bindgen(unchecked_param_type = "Document")] document: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "WorldOptions")] options: JsValue,
) -> Result<JsValue, Thrown> {
    Ok(plain(&crate::world::resolve_world(&read(&document)?, &read_or_default(&options)?)?))
}
