use wasm_bindgen::prelude::*;

use super::convert::{read, read_or_default};
use crate::{Error, export::svg};

/// Draws the floor plans of a document's buildings as SVG files.
#[wasm_bindgen(js_name = exportSvg, unchecked_return_type = "Export")]
pub fn export_svg(
    #[wasm_bindgen(unchecked_param_type = "Document")] document: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SvgOptions")] options: JsValue,
) -> Result<JsValue, Error> {
    let export = svg::export_svg(&read(&document)?, &read_or_default(&options)?)?;
    Ok(serde_wasm_bindgen::to_value(&export).expect("an export is plain data and bytes"))
}
