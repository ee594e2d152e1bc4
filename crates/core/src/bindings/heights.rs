use js_sys::{ArrayBuffer, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use super::convert::{Thrown, plain, read_or_default};
use crate::{Error, Result, import};

/// The first bytes of a file, which are enough to tell what it is.
const HEAD: u32 = 1024;

/// Turns a GeoTIFF, an Esri ASCII grid, a grey PNG, or a Terrarium or Mapbox tile into the terrain of a document.
#[wasm_bindgen(js_name = importHeights, unchecked_return_type = "HeightImport")]
pub fn import_heights(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer")] bytes: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "HeightImportOptions")] options: JsValue,
) -> std::result::Result<JsValue, Thrown> {
    let bytes = view_of(&bytes)?;
    import::check_height_bytes(bytes.length() as usize)?;
    Ok(plain(&import::import_heights(&bytes.to_vec(), &read_or_default(&options)?)?))
}

/// Whether a file that starts with these bytes is one for `importHeights`, and no map or document.
#[wasm_bindgen(js_name = isHeightFile)]
pub fn is_height_file(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer")] bytes: JsValue,
) -> std::result::Result<bool, Thrown> {
    Ok(import::is_height_file(&view_of(&bytes)?.subarray(0, HEAD).to_vec()))
}

fn view_of(bytes: &JsValue) -> Result<Uint8Array> {
    // `instanceof` would refuse the arrays of another frame, and those of some test runners.
    let is_of_bytes = || Reflect::get(bytes, &"BYTES_PER_ELEMENT".into()).is_ok_and(|size| size == 1);
    match () {
        _ if ArrayBuffer::is_view(bytes) && is_of_bytes() => Ok(bytes.clone().unchecked_into()),
        _ if bytes.is_instance_of::<ArrayBuffer>() => Ok(Uint8Array::new(bytes)),
        _ => Err(Error::invalid("bytes", "must be a Uint8Array or an ArrayBuffer: the bytes of the file")),
    }
}
