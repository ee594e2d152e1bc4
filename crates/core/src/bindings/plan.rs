use wasm_bindgen::prelude::*;

use super::convert::{Thrown, plain, read};

/// Plans one building: its floors, rooms, openings, stairs, furniture and roof.
#[wasm_bindgen(js_name = planBuilding, unchecked_return_type = "BuildingPlan")]
pub fn plan_building(
    #[wasm_bindgen(unchecked_param_type = "BuildingInput")] input: JsValue,
) -> Result<JsValue, Thrown> {
    Ok(plain(&crate::plan::plan_building(&read(&input)?)?))
}

/// The built-in kinds of building, by name. Each entry is also a valid custom kind.
#[wasm_bindgen(unchecked_return_type = "Record<string, Required<Kind>>")]
pub fn kinds() -> JsValue {
    plain(crate::plan::kinds::table())
}

/// The built-in styles, by name. Each entry is also a valid custom style.
#[wasm_bindgen(unchecked_return_type = "Record<string, Required<Style>>")]
pub fn styles() -> JsValue {
    plain(crate::plan::styles::table())
}
