use wasm_bindgen::prelude::*;

use super::convert::{Thrown, plain, read, read_or_default};

/// A document's floor-area ratio, coverage, dwellings, floor by use and parking: in all, by entry and by building.
#[wasm_bindgen(unchecked_return_type = "Measurement")]
pub fn measure(
    #[wasm_bindgen(unchecked_param_type = "Document")] document: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "MeasureOptions")] options: JsValue,
) -> Result<JsValue, Thrown> {
    Ok(plain(&crate::figures::measure(&read(&document)?, &read_or_default(&options)?)?))
}
