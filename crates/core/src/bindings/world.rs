use wasm_bindgen::prelude::*;

use super::convert::{Thrown, plain, read, read_list, read_or_default};
use crate::geometry::Position;

/// The buildings, surfaces, walls and props that a document's scenes and exports are made of.
#[wasm_bindgen(js_name = resolveWorld, unchecked_return_type = "WorldDescription")]
pub fn resolve_world(
    #[wasm_bindgen(unchecked_param_type = "Document")] document: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "WorldOptions")] options: JsValue,
) -> Result<JsValue, Thrown> {
    Ok(plain(&crate::world::resolve_world(&read(&document)?, &read_or_default(&options)?)?))
}

/// The height of the finished ground at each point, for placing things of your own.
#[wasm_bindgen(js_name = groundAt, unchecked_return_type = "number[]")]
pub fn ground_at(
    #[wasm_bindgen(unchecked_param_type = "Document")] document: JsValue,
    #[wasm_bindgen(unchecked_param_type = "readonly Position[]")] points: JsValue,
) -> Result<JsValue, Thrown> {
    let points: Vec<Position> = read_list(&points, "points")?;
    Ok(plain(&crate::world::ground_at(&read(&document)?, &points.iter().map(|point| point.0).collect::<Vec<_>>())?))
}

/// For each box, a small terrain that has the document's finished ground there.
#[wasm_bindgen(js_name = cropTerrain, unchecked_return_type = "Terrain[]")]
pub fn crop_terrain(
    #[wasm_bindgen(unchecked_param_type = "Document")] document: JsValue,
    #[wasm_bindgen(unchecked_param_type = "readonly (readonly Position[])[]")] boxes: JsValue,
) -> Result<JsValue, Thrown> {
    let boxes: Vec<[Position; 2]> = read_list(&boxes, "boxes")?;
    let boxes: Vec<_> = boxes.into_iter().map(|corners| corners.map(|corner| corner.0)).collect();
    Ok(plain(&crate::world::crop_terrain(&read(&document)?, &boxes)?))
}

/// The outline and the level of each water of a terrain, given or generated.
#[wasm_bindgen(js_name = resolveWaters, unchecked_return_type = "ResolvedWaters")]
pub fn resolve_waters(#[wasm_bindgen(unchecked_param_type = "Terrain")] terrain: JsValue) -> Result<JsValue, Thrown> {
    Ok(plain(&crate::terrain::resolve_waters(&read(&terrain)?)?))
}

/// The contour lines of a document's finished ground, within a box.
#[wasm_bindgen(js_name = contourLines, unchecked_return_type = "Contours")]
pub fn contour_lines(
    #[wasm_bindgen(unchecked_param_type = "Document")] document: JsValue,
    #[wasm_bindgen(unchecked_param_type = "ContourOptions")] options: JsValue,
) -> Result<JsValue, Thrown> {
    Ok(plain(&crate::world::contour_lines(&read(&document)?, &read(&options)?)?))
}

/// The sun over a document's `geo`, at its view's `date` and `hour`. Null if it has no place on the earth.
#[wasm_bindgen(js_name = sunPosition, unchecked_return_type = "SunPosition | null")]
pub fn sun_position(#[wasm_bindgen(unchecked_param_type = "Document")] document: JsValue) -> Result<JsValue, Thrown> {
    Ok(plain(&crate::document::sun_position(&read(&document)?)?))
}
