//! Gives a document's terrain the map's water. No footprint is left standing in it.

use std::collections::BTreeMap;

use frontage_generators::{
    geometry::{Path, Point, Polygon, Ring, boolean, inset, ring},
    options::Options,
    order::SortByNumber,
    terrain::{Terrain, resolve_waters},
};
use serde_json::{Value, json};

use super::{
    features::items,
    mending::{key_of, line_json, rounded, set_polygon},
    open_land::{Label, OpenLand, Stream},
    polygon_index::PolygonIndex,
    repeats,
    roads::Roads,
    tally::Tally,
    town,
};

/// The terrain's limits, with room left for a few of the user's own.
const MOST_WATERS: usize = 480;
const MOST_ISLANDS: usize = 200;
/// Metres by which a shore is drawn back where it touches itself or an island.
const CLEARANCE: f64 = 0.05;
/// Square metres of the smallest water that is left of one, and of the smallest island.
const SMALLEST: f64 = 12.0;
const SMALLEST_ISLAND: f64 = 2.0;
/// Metres of mean width under which the land could not slope down to a water.
const NARROW: f64 = 9.0;
/// A shore is walled if this share of the part that the map knows has a building within so many metres.
const BUILT_UP: f64 = 0.35;
const QUAYSIDE: f64 = 45.0;
const KNOWN: f64 = 120.0;
const SHORE_SAMPLES: f64 = 300.0;
/// Metres between the points at which a stream is looked at, and from its edge to a wall.
const STEP: f64 = 2.0;
const BANK: f64 = 0.6;
/// Metres across the narrowest stream, and along the shortest.
const NARROWEST: f64 = 2.0;
const SHORTEST: f64 = 8.0;
/// The share of a stream's length for which houses may be too near, before it is made narrower to pass them.
const HEMMED_IN: f64 = 0.1;

pub fn add(document: &mut Value, open: &OpenLand, built: &PolygonIndex, roads: &Roads, tally: &mut Tally) {
    let mut lakes = PolygonIndex::new(open.lakes.len());
    let mut waters: Vec<(f64, Value)> = Vec::new();
    for (polygon, label, is_walled) in open.united_lakes() {
        let piers = open.piers.iter().filter(|pier| pier.outer.iter().any(|&corner| polygon.contains(corner)));
        let taken: Vec<&Polygon> = built.near(&polygon).into_iter().chain(piers).collect();
        for piece in boolean::difference([&polygon], taken).into_iter().filter(|it| it.area() > SMALLEST) {
            let entry = |shape: &Polygon| (shape.area(), lake(shape, label, is_walled || needs_walls(shape, built)));
            let whole = entry(&tidied(&piece));
            if is_sound(&whole.1) {
                waters.push(whole);
                continue;
            }
            let parts = inset::uniform(&piece, CLEARANCE).into_iter().filter(|it| it.area() > SMALLEST);
            waters.extend(parts.map(|part| entry(&tidied(&part))).filter(|part| is_counted_sound(&part.1, tally)));
        }
        lakes.add(polygon);
    }
    for stream in joined(&open.streams) {
        waters.extend(
            reaches(&stream, &lakes, built, roads).into_iter().filter(|reach| is_counted_sound(&reach.1, tally)),
        );
    }

    waters.sort_by_number(|(area, _)| -area);
    let earlier = &document["terrain"]["waters"];
    let mut waters = repeats::without(waters.into_iter().map(|(_, water)| water).collect(), earlier, tally);
    let room = MOST_WATERS.saturating_sub(items(earlier).len());
    waters.iter().skip(room).for_each(|_| tally.skip("small water*, past the most that a terrain may have"));
    waters.truncate(room);
    if !waters.is_empty() {
        town::append(&mut document["terrain"], "waters", waters);
    }
}

fn is_sound(water: &Value) -> bool {
    Terrain::read(json!({ "waters": [water] })).and_then(|terrain| resolve_waters(&terrain)).is_ok()
}

fn is_counted_sound(water: &Value, tally: &mut Tally) -> bool {
    is_sound(water) || {
        tally.skip("water* whose line crosses itself");
        false
    }
}

fn tidied(polygon: &Polygon) -> Polygon {
    let tidy = |corners: &Ring| {
        let mut corners: Ring = corners.iter().copied().map(rounded).collect();
        corners.dedup();
        corners
    };
    let mut islands: Vec<Ring> = polygon.holes.iter().map(tidy).collect();
    islands.retain(|island| ring::signed_area(island).abs() > SMALLEST_ISLAND);
    islands.sort_by_number(|island| -ring::signed_area(island).abs());
    islands.truncate(MOST_ISLANDS);
    Polygon::new(tidy(&polygon.outer), islands)
}

fn lake(shape: &Polygon, label: &Label, is_walled: bool) -> Value {
    let mut entry = json!({});
    set_polygon(&mut entry, "outline", shape);
    if is_walled {
        entry["canal"] = true.into();
    } else if label.id.is_some() {
        // Only the sea comes of no feature of its own, and only the sea has beaches all along.
        entry["shore"] = "reeds".into();
    }
    label.write(&mut entry);
    entry
}

fn needs_walls(shape: &Polygon, built: &PolygonIndex) -> bool {
    let shore = Path::round(&shape.outer);
    let samples = (0..SHORE_SAMPLES as u32).map(|step| shore.at(shore.length() * f64::from(step) / SHORE_SAMPLES));
    let known: Vec<Point> = samples.filter(|&at| built.comes_within(at, KNOWN)).collect();
    let built_up = known.iter().filter(|&&at| built.comes_within(at, QUAYSIDE)).count();
    2.0 * shape.area() < NARROW * shore.length() || built_up as f64 > BUILT_UP * known.len() as f64
}

/// A map cuts a river wherever a tag changes. Those that only carry on from each other become one again.
fn joined(streams: &[Stream]) -> Vec<Stream> {
    let mut starts: BTreeMap<[u64; 2], usize> =
        streams.iter().enumerate().map(|(i, it)| (key_of(it.line[0]), i)).collect();
    let ends: BTreeMap<[u64; 2], f64> =
        streams.iter().map(|it| (key_of(it.line[it.line.len() - 1]), it.width)).collect();
    let mut order: Vec<usize> = (0..streams.len()).collect();
    order.sort_by_key(|&index| ends.get(&key_of(streams[index].line[0])) == Some(&streams[index].width));
    let mut is_used = vec![false; streams.len()];
    let mut whole = Vec::new();
    for first in order {
        if std::mem::replace(&mut is_used[first], true) {
            continue;
        }
        let mut stream = streams[first].clone();
        while let Some(next) = starts.remove(&key_of(stream.line[stream.line.len() - 1])) {
            if streams[next].width != stream.width || std::mem::replace(&mut is_used[next], true) {
                break;
            }
            stream.line.extend(&streams[next].line[1..]);
        }
        whole.push(stream);
    }
    whole
}

/// The stretches of a stream that are not mapped as an area, and run neither under a building nor down
/// the middle of a street, each with its square metres.
fn reaches(stream: &Stream, lakes: &PolygonIndex, built: &PolygonIndex, roads: &Roads) -> Vec<(f64, Value)> {
    let path = Path::new(stream.line.clone());
    let count = (path.length() / STEP).ceil().max(1.0);
    let along = |step: usize| path.length() * step as f64 / count;
    let samples: Vec<(usize, Point)> = (0..=count as usize).map(|step| (step, path.at(along(step)))).collect();
    let mut reaches = Vec::new();
    for open in samples.split(|&(_, at)| lakes.holds(at)).filter(|run| run.len() as f64 * STEP > SHORTEST) {
        let blocked = |width: f64| open.iter().filter(|(_, at)| built.comes_within(*at, width / 2.0 + BANK)).count();
        let widths = std::iter::successors(Some(stream.width), |width| Some(width * 0.7).filter(|&it| it > NARROWEST));
        let width = widths.into_iter().find(|&it| blocked(it) as f64 <= HEMMED_IN * open.len() as f64);
        let width = (width.unwrap_or(NARROWEST.min(stream.width)) * 10.0).round() / 10.0;
        let is_covered = |&(step, at): &(usize, Point)| {
            let heading = path.segment(path.index_at(along(step))).direction();
            built.comes_within(at, width / 2.0 + BANK) || roads.runs_along(at, heading)
        };
        for run in open.split(is_covered) {
            let (Some(first), Some(last)) = (run.first(), run.last()) else { continue };
            // It runs on into the lake that it meets, so that the two have one level.
            let past = |step: usize| samples.get(step).is_some_and(|&(_, at)| lakes.holds(at));
            let from = along(first.0 - usize::from(first.0 > 0 && past(first.0 - 1)));
            let to = along(last.0 + usize::from(past(last.0 + 1)));
            if to - from < SHORTEST {
                continue;
            }
            let bends = path.between(from + STEP / 2.0, to - STEP / 2.0).map(|index| path.points[index]);
            let line: Ring = std::iter::once(path.at(from)).chain(bends).chain([path.at(to)]).collect();
            let mut entry = json!({ "path": line_json(&line), "width": width });
            if stream.is_walled {
                entry["canal"] = true.into();
            } else if stream.runs_on && run.len() == open.len() {
                entry["runsOn"] = true.into();
            }
            stream.label.write(&mut entry);
            reaches.push(((to - from) * width, entry));
        }
    }
    reaches
}
