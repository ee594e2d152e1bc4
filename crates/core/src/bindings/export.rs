use wasm_bindgen::prelude::*;

use super::convert::{plain, read, read_or_default};
use crate::{
    Error,
    export::{Export, csv, geojson, glb, svg, vtt},
    options::Options,
};

/// A document as one binary glTF model.
#[wasm_bindgen(js_name = exportGlb, unchecked_return_type = "Export")]
pub fn export_glb(
    #[wasm_bindgen(unchecked_param_type = "Document")] document: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "GlbOptions")] options: JsValue,
) -> Result<JsValue, Error> {
    glb::export_glb(&read(&document)?, &read_or_default(&options)?).map(files)
}

/// A document's site plan or floor plans, as SVG files.
#[wasm_bindgen(js_name = exportSvg, unchecked_return_type = "Export")]
pub fn export_svg(
    #[wasm_bindgen(unchecked_param_type = "Document")] document: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SvgOptions")] options: JsValue,
) -> Result<JsValue, Error> {
    svg::export_svg(&read(&document)?, &read_or_default(&options)?).map(files)
}

/// A document's lots, footprints and paving as one GeoJSON file.
#[wasm_bindgen(js_name = exportGeoJson, unchecked_return_type = "Export")]
pub fn export_geo_json(
    #[wasm_bindgen(unchecked_param_type = "Document")] document: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "GeoJsonOptions")] options: JsValue,
) -> Result<JsValue, Error> {
    geojson::export_geo_json(&read(&document)?, &read_or_default(&options)?).map(files)
}

/// Tables of a document's lots, buildings, rooms and instances.
#[wasm_bindgen(js_name = exportCsv, unchecked_return_type = "Export")]
pub fn export_csv(
    #[wasm_bindgen(unchecked_param_type = "Document")] document: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "CsvOptions")] options: JsValue,
) -> Result<JsValue, Error> {
    csv::export_csv(&read(&document)?, &read_or_default(&options)?).map(files)
}

/// A Universal VTT battle map of each floor of a document's buildings.
#[wasm_bindgen(js_name = exportVtt, unchecked_return_type = "Export")]
pub fn export_vtt(
    #[wasm_bindgen(unchecked_param_type = "Document")] document: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "VttOptions")] options: JsValue,
) -> Result<JsValue, Error> {
    vtt::export_vtt(&read(&document)?, &read_or_default(&options)?).map(files)
}

/// The JSON Schema of each export's options, with their titles, help, units, limits and defaults.
#[wasm_bindgen(
    js_name = exportSchemas,
    unchecked_return_type = "Record<\"glb\" | \"svg\" | \"geojson\" | \"csv\" | \"vtt\", Record<string, unknown>>"
)]
pub fn export_schemas() -> JsValue {
    let schemas = [
        ("glb", glb::GlbOptions::schema()),
        ("svg", svg::SvgOptions::schema()),
        ("geojson", geojson::GeoJsonOptions::schema()),
        ("csv", csv::CsvOptions::schema()),
        ("vtt", vtt::VttOptions::schema()),
    ];
    plain::<serde_json::Value>(&schemas.into_iter().map(|(format, schema)| (format, schema.clone())).collect())
}

fn files(export: Export) -> JsValue {
    serde_wasm_bindgen::to_value(&export).expect("an export is plain data and bytes")
}
