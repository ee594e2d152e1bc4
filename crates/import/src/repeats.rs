//! Takes out of an import what its document had already, as where two parts of one map overlap.
//!
//! Each part cuts a long street or a river elsewhere, so the copies are found by where they lie.

use std::collections::BTreeSet;

use frontage_generators::geometry::{Path, Polygon, Ring, Segment, boolean, bounds, boxes};
use serde_json::Value;

use super::{features::items, mending::line_json, polygon_index::PolygonIndex, tally::Tally, town::points_of};

/// Metres by which two copies may lie apart, since each was simplified by itself.
const TOLERANCE: f64 = 0.5;
/// Metres along the shortest piece that is left of a line, and across the least that an area must add.
const SHORTEST: f64 = 2.0;
const NARROWEST: f64 = 2.0;
const REASON: &str = "street*, water* or other feature* that the document has already";

/// Those of `new` that add something to the `earlier` ones. A line is cut to its new stretches.
pub fn without(new: Vec<Value>, earlier: &Value, tally: &mut Tally) -> Vec<Value> {
    let earlier = items(earlier);
    if earlier.is_empty() {
        return new;
    }
    let sides: Vec<(Segment, &Value)> =
        earlier.iter().flat_map(|it| sides_of(it).into_iter().map(move |side| (side, it))).collect();
    let index = boxes::index(sides.iter().map(|(side, _)| bounds([side.a, side.b])).enumerate());
    let places: BTreeSet<[i64; 2]> = earlier.iter().filter_map(place_of).collect();
    let mut areas: Vec<(Value, PolygonIndex)> = Vec::new();
    let mut kept = Vec::new();
    for item in new {
        let count = kept.len();
        if let Some(place) = place_of(&item) {
            kept.extend((!places.contains(&place)).then_some(item));
        } else if let Some(area) = area_of(&item) {
            let sort = Value::from([item["cover"].clone(), item["paved"].clone()]);
            let place = areas.iter().position(|(known, _)| *known == sort).unwrap_or_else(|| {
                areas.push((sort, land_like(&item, earlier)));
                areas.len() - 1
            });
            let near = areas[place].1.near(&area);
            let adds =
                near.is_empty() || boolean::difference([&area], near).iter().any(|it| it.holds_circle(NARROWEST));
            kept.extend(adds.then_some(item));
        } else {
            let copies = |side: Segment| {
                let near = boxes::meeting(&index, boxes::grown(bounds([side.a, side.b]), TOLERANCE));
                let is_same = |other: &Value| ["sourceId", "level"].iter().all(|name| other[name] == item[name]);
                near.filter(|&it| is_same(sides[it].1)).filter_map(|it| side.shared(sides[it].0, TOLERANCE)).collect()
            };
            kept.extend(new_stretches(&item, copies));
        }
        if kept.len() == count {
            tally.skip(REASON);
        }
    }
    kept
}

fn sides_of(item: &Value) -> Vec<Segment> {
    let line = points_of(&item["path"]);
    line.windows(2).filter(|ends| ends[0] != ends[1]).map(|ends| Segment::new(ends[0], ends[1])).collect()
}

/// That of a tree, in centimetres.
fn place_of(item: &Value) -> Option<[i64; 2]> {
    let centimetres = |axis: usize| Some((100.0 * item["at"][axis].as_f64()?).round() as i64);
    Some([centimetres(0)?, centimetres(1)?])
}

fn area_of(item: &Value) -> Option<Polygon> {
    let outer = Some(points_of(&item["outline"])).filter(|outer| outer.len() > 2)?;
    Some(Polygon::new(outer, items(&item["holes"]).iter().map(points_of).collect()))
}

/// Land that is only kept clear is covered by any other.
fn land_like(item: &Value, earlier: &[Value]) -> PolygonIndex {
    let is_like = |other: &&Value| ["cover", "paved"].iter().all(|it| item[it].is_null() || item[it] == other[it]);
    let mut land = PolygonIndex::new(earlier.len());
    earlier.iter().filter(is_like).filter_map(area_of).for_each(|area| land.add(area));
    land
}

/// `copies` gives the stretches of a side that are there already.
fn new_stretches(item: &Value, copies: impl Fn(Segment) -> Vec<(f64, f64)>) -> Vec<Value> {
    let copied: Vec<_> = sides_of(item).into_iter().map(|side| (side, copies(side))).collect();
    if copied.iter().all(|(_, copies)| copies.is_empty()) {
        return vec![item.clone()];
    }
    let mut lines: Vec<Ring> = Vec::new();
    for rest in copied.into_iter().flat_map(|(side, copies)| side.without(copies.into_iter(), TOLERANCE)) {
        match lines.last_mut().filter(|line| line[line.len() - 1].distance(rest.a) < 2.0 * TOLERANCE) {
            Some(line) => line.push(rest.b),
            None => lines.push(vec![rest.a, rest.b]),
        }
    }
    let with_path = |line: Ring| {
        let mut piece = item.clone();
        piece["path"] = line_json(&line);
        piece
    };
    lines.into_iter().filter(|line| Path::new(line.clone()).length() > SHORTEST).map(with_path).collect()
}
