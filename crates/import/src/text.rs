//! The JSON in a file's text, or the reason why it is not GeoJSON.

use frontage_generators::{Error, Result};
use serde_json::Value;

/// Bytes. Reading takes ten to twenty times as much memory.
const MOST_BYTES: usize = 32_000_000;
/// Begins each record of a GeoJSON text sequence (RFC 8142).
const RECORD_SEPARATOR: char = '\u{1e}';

/// One value, or one for each line of a file of newline-delimited features.
pub fn parse(text: &str) -> Result<Vec<Value>> {
    if text.len() > MOST_BYTES {
        let reason = format!("is larger than {} MB; save a smaller part of the map", MOST_BYTES / 1_000_000);
        return Err(Error::too_large("text", reason));
    }
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']).replace(RECORD_SEPARATOR, " ");
    let values = serde_json::Deserializer::from_slice(text.as_bytes()).into_iter();
    match values.collect::<serde_json::Result<Vec<Value>>>() {
        Ok(values) if values.is_empty() => Err(Error::invalid("text", "is empty")),
        Ok(values) => Ok(values),
        Err(error) => Err(Error::invalid("text", why_not_json(&text, &error))),
    }
}

fn why_not_json(text: &str, error: &serde_json::Error) -> String {
    let start = text.trim_start();
    let what = match () {
        _ if start.starts_with("PK\u{3}") || start.starts_with('\u{1f}') => "is compressed; unpack it first",
        _ if start.starts_with("SQLite") => "is a GeoPackage; convert it to GeoJSON",
        _ if start.starts_with("\0\0'\n") => "is a shapefile; convert it to GeoJSON",
        _ if start.contains("{\0") || start.contains("\0{") => "looks like UTF-16; save it as UTF-8",
        _ if start.starts_with('<') => "is XML or a web page, not JSON; convert KML, GPX, GML or OSM to GeoJSON",
        _ if error.is_eof() => "is cut short: its JSON ends in the middle; save or download it again",
        _ => {
            let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
            let rest = line.char_indices().skip_while(|letter| letter.0 + 1 < error.column());
            return format!("is not JSON: {error}, near {:?}", rest.map(|it| it.1).take(12).collect::<String>());
        }
    };
    what.to_owned()
}

/// The error for a value that is JSON, and has no GeoJSON `type`.
pub fn why_not_geojson(value: &Value) -> Error {
    let has = |name: &str| !value[name].is_null();
    let what = match () {
        _ if value["type"] == "Topology" => "is TopoJSON; convert it to GeoJSON, as topo2geo or mapshaper do",
        _ if has("elements") => "is Overpass JSON; export it as GeoJSON, or convert it with osmtogeojson",
        _ if has("spatialReference") || has("geometryType") => "is Esri JSON; ask the service for f=geojson",
        _ if has("blocks") || has("towns") || has("buildings") => "is a Frontage document, not a map; open it as one",
        _ => "is JSON, but not GeoJSON; it must be a FeatureCollection, a Feature or a geometry, with its `type`",
    };
    Error::invalid("text", what)
}
