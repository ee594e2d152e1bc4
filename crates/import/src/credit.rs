//! Whose data a map is, where the file does not say or leaves out a credit that a licence asks for.

use serde_json::Value;

use super::{features::Map, tags::Source};

const OPEN_STREET_MAP: &str = "© OpenStreetMap contributors";
const OVERTURE: &str = "© OpenStreetMap contributors, Overture Maps Foundation";
/// Characters: the document's own limit.
const LONGEST: usize = 500;
/// Anyone may write `building=yes`, but a file that also has keys with these words was taken from OpenStreetMap.
const OSM_WORDS: &str = "addr wikidata wikipedia tiger maxspeed oneway sidewalk lit source check_date";

/// The file's own credit line, with that of its source.
pub fn of(map: &Map) -> String {
    let own = map.credit.as_deref().unwrap_or_default().trim();
    let mut tags = map.shapes.iter().chain(&map.points).map(|shape| &shape.tags);
    let source = if tags.clone().any(|tags| tags.source == Source::Overture) {
        OVERTURE
    } else if tags.clone().any(|tags| tags.source == Source::OpenStreetMap)
        || own.is_empty() && tags.any(|tags| tags.mention(OSM_WORDS) && tags.follow_osm())
    {
        OPEN_STREET_MAP
    } else {
        ""
    };
    if own.to_lowercase().contains("openstreetmap") { own.to_owned() } else { joined(source, own) }
}

pub fn add(document: &mut Value, credit: &str) {
    let earlier = document["credit"].as_str().unwrap_or_default();
    if !earlier.contains(credit) {
        document["credit"] = joined(earlier, credit).chars().take(LONGEST).collect::<String>().into();
    }
}

/// Neither is said twice.
pub fn joined(first: &str, second: &str) -> String {
    match () {
        _ if first.contains(second) => first.to_owned(),
        _ if second.contains(first) => second.to_owned(),
        _ => format!("{first}; {second}"),
    }
}
