use wasm_bindgen::prelude::*;

use super::convert::{Thrown, plain, read};

/// Splits an outline into lots, with a building on each one that has a street.
#[wasm_bindgen(js_name = generateBlock, unchecked_return_type = "Block")]
pub fn generate_block(#[wasm_bindgen(unchecked_param_type = "BlockInput")] input: JsValue) -> Result<JsValue, Thrown> {
    Ok(plain(&crate::block::generate_block(&read(&input)?)?))
}
