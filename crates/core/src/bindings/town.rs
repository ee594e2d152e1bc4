use wasm_bindgen::prelude::*;

use super::convert::{Thrown, plain, read};

/// Lays out a town: streets, squares, districts, a wall, and the input of each block.
#[wasm_bindgen(js_name = generateTown, unchecked_return_type = "Town")]
pub fn generate_town(#[wasm_bindgen(unchecked_param_type = "TownInput")] input: JsValue) -> Result<JsValue, Thrown> {
    Ok(plain(&crate::town::generate_town(&read(&input)?)?))
}

/// The built-in districts, by name.
#[wasm_bindgen(unchecked_return_type = "Record<string, Required<District>>")]
pub fn districts() -> JsValue {
    plain(&crate::town::districts::table())
}
