use wasm_bindgen::prelude::*;

use super::{
    convert::{Thrown, plain, read},
    storeys::plain_plan,
};

/// Plans one building: its floors, rooms, openings, stairs, furniture and roof.
#[wasm_bindgen(js_name = planBuilding, unchecked_return_type = "BuildingPlan")]
pub fn plan_building(
    #[wasm_bindgen(unchecked_param_type = "BuildingInput")] input: JsValue,
) -> Result<JsValue, Thrown> {
    Ok(plain_plan(crate::plan::plan_building(&read(&input)?)?))
}

/// Changes one thing in a building's plan. Give the result's `layout` to the building to keep the change.
#[wasm_bindgen(js_name = editPlan, unchecked_return_type = "BuildingPlan")]
pub fn edit_plan(
    #[wasm_bindgen(unchecked_param_type = "BuildingInput")] input: JsValue,
    #[wasm_bindgen(unchecked_param_type = "PlanEdit")] edit: JsValue,
) -> Result<JsValue, Thrown> {
    Ok(plain_plan(crate::plan::edit_plan(&read(&input)?, &read(&edit)?)?))
}

/// The kinds of furniture that can be placed by hand, and the sets that rooms are furnished from.
#[wasm_bindgen(unchecked_return_type = "FurnitureTable")]
pub fn furniture() -> JsValue {
    plain(&crate::plan::furniture_table())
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

/// The built-in parts, fittings and rules, and the names that rules use.
#[wasm_bindgen(unchecked_return_type = "BuiltInLibrary")]
pub fn library() -> JsValue {
    plain(&crate::plan::built_in_library())
}
