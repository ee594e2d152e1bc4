use wasm_bindgen::prelude::*;

use super::convert::{Thrown, plain, read, to_json};
use crate::{Error, document::Geo, geometry::Point};

#[cfg(feature = "import")]
/// Turns a GeoJSON file into a document: lines into streets, and polygons into blocks, lots or buildings.
#[wasm_bindgen(js_name = importGeoJson, unchecked_return_type = "Import")]
pub fn import_geo_json(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ImportOptions")] options: JsValue,
) -> Result<JsValue, Thrown> {
    Ok(plain(&crate::import::import_geo_json(&read_text(&text, "text")?, &super::convert::read_or_default(&options)?)?))
}

#[cfg(feature = "import")]
/// Turns OSM XML or Overpass JSON into a document.
#[wasm_bindgen(js_name = importOsm, unchecked_return_type = "Import")]
pub fn import_osm(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ImportOptions")] options: JsValue,
) -> Result<JsValue, Thrown> {
    Ok(plain(&crate::import::import_osm(&read_text(&text, "text")?, &super::convert::read_or_default(&options)?)?))
}

#[cfg(feature = "import")]
/// Turns several maps of one place, in any of the formats, into one document.
#[wasm_bindgen(js_name = importMaps, unchecked_return_type = "Import")]
pub fn import_maps(
    #[wasm_bindgen(unchecked_param_type = "readonly string[]")] texts: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ImportOptions")] options: JsValue,
    #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "(share: number) => void")]
    on_progress: JsValue,
) -> Result<JsValue, Thrown> {
    let list = texts.dyn_ref::<js_sys::Array>().ok_or_else(|| Error::invalid("texts", "must be a list of texts"))?;
    let read = |(index, text)| read_text(&text, &format!("texts[{index}]"));
    let texts: Vec<String> = list.iter().enumerate().map(read).collect::<Result<_, _>>()?;
    let report = super::progress::read_listener(on_progress)?;
    let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
    Ok(plain(&crate::import::import_maps(&texts, &super::convert::read_or_default(&options)?, &report)?))
}

#[cfg(feature = "import")]
fn read_text(text: &JsValue, path: &str) -> Result<String, Error> {
    text.as_string().ok_or_else(|| Error::invalid(path, "must be a string: the text of the file"))
}

/// Metres east and north of a document's origin, for `[lon, lat]` or a point of its grid.
#[wasm_bindgen(js_name = toLocal, unchecked_return_type = "Point")]
pub fn to_local(
    #[wasm_bindgen(unchecked_param_type = "Geo")] geo: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Position")] place: JsValue,
) -> Result<JsValue, Thrown> {
    let (geo, place) = (read_geo(&geo)?, read_point(&place, "place")?);
    if geo.origin.is_none() && (place.x.abs() > 360.0 || place.y.abs() > 90.0) {
        return Err(Error::invalid("place", "must be [lon, lat] in degrees, with the latitude from -90 to 90").into());
    }
    Ok(plain(&geo.to_local(place)))
}

/// The `[lon, lat]` of a point of a document.
#[wasm_bindgen(js_name = toLonLat, unchecked_return_type = "[lon: number, lat: number]")]
pub fn to_lon_lat(
    #[wasm_bindgen(unchecked_param_type = "Geo")] geo: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Position")] point: JsValue,
) -> Result<JsValue, Thrown> {
    let geo = read_geo(&geo)?;
    if geo.origin.is_some() {
        return Err(Error::invalid("geo", "is on a grid, which has no longitudes; add its origin to the point").into());
    }
    Ok(plain(&geo.to_lon_lat(read_point(&point, "point")?)))
}

fn read_geo(geo: &JsValue) -> Result<Geo, Error> {
    read::<Geo>(geo).and_then(|geo| geo.check().map(|()| geo)).map_err(|error| error.within("geo"))
}

fn read_point(point: &JsValue, name: &str) -> Result<Point, Error> {
    let point = to_json(point).map_err(|error| error.within(name))?;
    let numbers = point[0].as_f64().zip(point[1].as_f64());
    numbers.map(Point::from).ok_or_else(|| Error::invalid(name, "must be an array of two numbers"))
}
