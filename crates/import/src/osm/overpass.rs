//! Reads the JSON of Overpass and of OpenStreetMap's own API.

use frontage_generators::{Error, Result, geometry::Point};
use serde_json::Value;

use super::{Element, Elements, Member, Sort, Vertex, place};
use crate::features::items;

pub fn read(answer: &Value) -> Result<Elements> {
    check_remark(answer["remark"].as_str().unwrap_or_default())?;
    let corner = |lon: &str, lat: &str| place(answer["bounds"][lon].as_f64()?, answer["bounds"][lat].as_f64()?);
    let bounds = corner("minlon", "minlat").zip(corner("maxlon", "maxlat"));
    let all = items(&answer["elements"]).iter().filter_map(element).collect();
    Ok(Elements { all, bounds: bounds.filter(|(low, high)| low.cmplt(*high).all()) })
}

/// A query that runs out of time or memory still gets an answer, with only some of the map in it.
pub fn check_remark(remark: &str) -> Result<()> {
    if !remark.contains("runtime error") {
        return Ok(());
    }
    let reason = format!("is an answer that Overpass broke off ({:.200}); ask it for a smaller area", remark.trim());
    Err(Error::invalid("text", reason))
}

fn element(value: &Value) -> Option<Element> {
    let sort = Sort::named(value["type"].as_str()?)?;
    let ways = items(&value["members"]).iter().filter(|member| member["type"] == "way");
    let member = |member: &Value| Member {
        way: id_of(&member["ref"]).unwrap_or_default(),
        is_inner: member["role"] == "inner",
        vertices: vertices(member),
    };
    Some(Element {
        sort,
        id: id_of(&value["id"])?,
        tags: value["tags"].as_object().cloned().unwrap_or_default(),
        vertices: if sort == Sort::Node { vec![Vertex { node: None, at: place_of(value) }] } else { vertices(value) },
        members: ways.map(member).collect(),
    })
}

fn vertices(way: &Value) -> Vec<Vertex> {
    let count = items(&way["nodes"]).len().max(items(&way["geometry"]).len());
    (0..count).map(|it| Vertex { node: id_of(&way["nodes"][it]), at: place_of(&way["geometry"][it]) }).collect()
}

fn place_of(value: &Value) -> Option<Point> {
    place(number(&value["lon"])?, number(&value["lat"])?)
}

/// An answer that has been through a table may have its ids as `12.0`, or any number as text.
fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())
}

fn id_of(value: &Value) -> Option<i64> {
    value.as_i64().or_else(|| Some(number(value)? as i64))
}
