use wasm_bindgen::prelude::*;

use super::convert::{Thrown, plain, read};

/// Lays out a town: streets, squares, districts, a wall, and the input of each block.
#[wasm_bindgen(js_name = generateTown, unchecked_return_type = "Town")]
pub fn generate_town(#[wasm_bindgen(unchecked_param_type = "TownInput")] input: JsValue) -> Result<JsValue, Thrown> {
    Ok(plain(&crate::town::generate_town(&read(&input)?)?))
}

/// The districts of the old town, by name.
#[wasm_bindgen(unchecked_return_type = "Record<string, Required<District>>")]
pub fn districts() -> JsValue {
    plain(&crate::town::districts::table())
}

/// The built-in themes, by name. Each entry is also a valid custom theme.
#[wasm_bindgen(unchecked_return_type = "Record<string, Required<Theme>>")]
pub fn themes() -> JsValue {
    plain(&crate::theme::table().collect::<std::collections::BTreeMap<_, _>>())
}
