//! Tells the format of a map from its text, or why it is in none that is read.

use frontage_generators::{Error, Result};
use serde_json::Value;

use super::{features::Map, osm, tally::Tally};

/// Bytes. Reading takes ten to twenty times as much memory.
const MOST_BYTES: usize = 32_000_000;
/// Begins each record of a GeoJSON text sequence (RFC 8142).
const RECORD_SEPARATOR: char = '\u{1e}';

/// Reads a file into a map, in whichever format it is.
pub fn read(text: &str, map: &mut Map, tally: &mut Tally) -> Result<()> {
    if text.len() > MOST_BYTES {
        let reason = format!("is larger than {} MB; save a smaller part of the map", MOST_BYTES / 1_000_000);
        return Err(Error::too_large("text", reason));
    }
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    if text.trim_start().starts_with('<') && !is_utf_16(text) {
        return osm::read_xml(text)?.add_to(map, tally);
    }
    match &parse(text)?[..] {
        [answer] if answer["elements"].is_array() => osm::read_overpass(answer)?.add_to(map, tally),
        values => map.add_geo_json(values, tally),
    }
}

/// One value, or one for each line of a file of newline-delimited features.
fn parse(text: &str) -> Result<Vec<Value>> {
    let text = text.replace(RECORD_SEPARATOR, " ");
    let values = serde_json::Deserializer::from_slice(text.as_bytes()).into_iter();
    match values.collect::<serde_json::Result<Vec<Value>>>() {
        Ok(values) if values.is_empty() => Err(Error::invalid("text", "is empty")),
        Ok(values) => Ok(values),
        Err(error) => Err(Error::invalid("text", why_not_json(&text, &error))),
    }
}

fn is_utf_16(text: &str) -> bool {
    ["{\0", "\0{", "<\0", "\0<"].iter().any(|sign| head(text).contains(sign))
}

/// As much as tells one format from another.
fn head(text: &str) -> &str {
    text.char_indices().nth(64).map_or(text, |(end, _)| &text[..end])
}

fn why_not_json(text: &str, error: &serde_json::Error) -> String {
    let start = text.trim_start();
    let what = match () {
        _ if start.starts_with("PK\u{3}") || start.starts_with('\u{1f}') => "is compressed; unpack it first",
        _ if start.starts_with("SQLite") => "is a GeoPackage; convert it to GeoJSON",
        _ if start.starts_with("\0\0'\n") => {
            "is one part of a shapefile; zip it with its .dbf and .prj, or convert it to GeoJSON"
        }
        _ if head(start).contains("OSMHeader") => {
            "is an .osm.pbf file; cut out your area as XML, with `osmium extract -b W,S,E,N in.osm.pbf -o map.osm`"
        }
        _ if start.starts_with("You requested too many") || start.starts_with("The maximum bbox") => {
            "is OpenStreetMap's refusal, not a map; export a smaller area, or use its link to the Overpass API"
        }
        _ if is_utf_16(start) => "looks like UTF-16; save it as UTF-8",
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
        _ if has("spatialReference") || has("geometryType") => "is Esri JSON; ask the service for f=geojson",
        _ if has("blocks") || has("towns") || has("buildings") => "is a Frontage document, not a map; open it as one",
        _ => "is JSON, but not GeoJSON; it must be a FeatureCollection, a Feature or a geometry, with its `type`",
    };
    Error::invalid("text", what)
}
