use wasm_bindgen::prelude::*;

use super::convert::{Thrown, plain, read};

/// Paves a path with slabs, wedges and cut pieces.
#[wasm_bindgen(js_name = populateSidewalk, unchecked_return_type = "Sidewalk")]
pub fn populate_sidewalk(
    #[wasm_bindgen(unchecked_param_type = "SidewalkInput")] input: JsValue,
) -> Result<JsValue, Thrown> {
    Ok(plain(&crate::sidewalk::populate_sidewalk(&read(&input)?)?))
}
