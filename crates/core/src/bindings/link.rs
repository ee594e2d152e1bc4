use wasm_bindgen::prelude::*;

use super::convert::{Thrown, to_json_text};
use crate::{Error, document};

/// The part of a link after "#" that holds this document.
#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(#[wasm_bindgen(unchecked_param_type = "Document")] document: JsValue) -> Result<String, Thrown> {
    Ok(document::encode_link_of_json(&to_json_text(&document)?)?)
}

/// The document held by a link, or by its part after "#".
#[wasm_bindgen(js_name = decodeLink, unchecked_return_type = "Document")]
pub fn decode_link(#[wasm_bindgen(unchecked_param_type = "string")] link: JsValue) -> Result<JsValue, Thrown> {
    let link =
        link.as_string().ok_or_else(|| Error::invalid("link", "must be a string: a URL, or its part after #"))?;
    Ok(js_sys::JSON::parse(&document::decode_link_to_json(&link)?).expect("a link that is checked holds JSON"))
}
