use wasm_bindgen::prelude::*;

use super::convert::{Thrown, plain, read};

/// Lays a wall brick by brick, each with its turn.
#[wasm_bindgen(js_name = layBricks, unchecked_return_type = "Brickwork")]
pub fn lay_bricks(#[wasm_bindgen(unchecked_param_type = "BrickWallInput")] input: JsValue) -> Result<JsValue, Thrown> {
    Ok(plain(&crate::brick::lay_bricks(&read(&input)?)?))
}
