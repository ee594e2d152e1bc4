use wasm_bindgen::prelude::*;

use super::convert::{Thrown, plain, read};

/// Closes the gaps between houses with walls and roofs, placing the houses first if asked.
#[wasm_bindgen(js_name = fillRow, unchecked_return_type = "Row")]
pub fn fill_row(#[wasm_bindgen(unchecked_param_type = "RowInput")] input: JsValue) -> Result<JsValue, Thrown> {
    Ok(plain(&crate::row::fill_row(&read(&input)?)?))
}
