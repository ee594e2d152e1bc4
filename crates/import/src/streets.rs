//! Lines as streets: their ranks, widths and levels from tags. The town joins them up.

use std::collections::{BTreeMap, BTreeSet};

use frontage_generators::{
    geometry::{Path, Point},
    town::{StreetRank, StreetSurface, StreetUse},
};
use serde_json::{Value, json};

use super::{
    features::Shape,
    mending::{key_of, line_json, rounded, simplified},
    polygon_index::PolygonIndex,
    roads::Roads,
    tags::{Tags, in_words, mentions},
    tally::Tally,
};

const MOST_POINTS: usize = 1000;
/// Metres across a street, at least and at most, and across one lane of traffic.
const LEAST_WIDTH: f64 = 1.5;
const MOST_WIDTH: f64 = 40.0;
const LANE: f64 = 3.0;
const FARTHEST_LEVEL: f64 = 5.0;
/// Metres across a paved path, and across a street that is closed to traffic.
const FOOTWAY: f64 = 2.5;
const PEDESTRIAN: f64 = 5.0;
/// The points along a bridge at which water is looked for.
const SOUNDINGS: u32 = 12;

const CLASS_KEYS: &str = "highway class fclass type category rank kind function hierarchy nature";
const RANKS: [(&str, StreetRank); 4] = [
    (
        "path pathway ppath ppathl footway footpath cycleway bridleway steps stairs track trail walk walkway sidewalk \
         crosswalk crossing sentier escalier voetpad fietspad",
        StreetRank::Path,
    ),
    ("living_street lane service alley pedestrian mews passage court ct pl ter ruelle steeg", StreetRank::Lane),
    (
        "main major motorway trunk primary secondary arterial freeway expressway highway hwy boulevard blvd",
        StreetRank::Main,
    ),
    ("street residential tertiary unclassified local minor collector", StreetRank::Street),
];

const SURFACES: [(&str, StreetSurface); 2] = [
    ("asphalt concrete paved chipseal", StreetSurface::Asphalt),
    ("sett cobblestone unhewn_cobblestone bricks paving_stones", StreetSurface::Cobbles),
];

/// `wet` is the water that will be drawn. Only streets that `are_surfaced` get the surfaces of their tags.
pub fn entries(
    shapes: &[&Shape],
    wet: &PolygonIndex,
    are_surfaced: bool,
    roads: &mut Roads,
    tally: &mut Tally,
) -> Vec<Value> {
    let (mut entries, mut layered) = (Vec::new(), Vec::new());
    let mut seen = BTreeSet::new();
    // A bridge that carries on into another is a piece of a viaduct.
    let bridges = shapes.iter().filter(|shape| shape.tags.is_on("bridge")).flat_map(|shape| &shape.parts);
    let mut ends: BTreeMap<[u64; 2], usize> = BTreeMap::new();
    let place = |at: Point| key_of(rounded(at));
    for line in bridges.map(|part| &part[0]) {
        [line[0], line[line.len() - 1]].into_iter().for_each(|end| *ends.entry(place(end)).or_default() += 1);
    }
    let is_whole_bridge = |path: &[Point]| {
        is_over(path, wet)
            && [path[0], path[path.len() - 1]].iter().all(|&end| ends.get(&place(end)).is_none_or(|&it| it < 2))
    };
    for Shape { tags, parts, .. } in shapes {
        let (is_footway, (level, is_only_layer)) = (is_path(tags) && is_paved(tags), level(tags));
        let rank = if is_footway { StreetRank::Lane } else { rank(tags) };
        let lanes = tags.number("lanes num_lanes").filter(|&lanes| lanes > 2.0).map(|lanes| lanes * LANE);
        let width = tags.length("width width_carriageway est_width road_width st_width width_ft largeur breedte");
        let usage = usage(tags, is_footway);
        let width = width.or(lanes).or(usage.map(|_| if is_footway { FOOTWAY } else { PEDESTRIAN }));
        let width = width.map(|width| (width.clamp(LEAST_WIDTH, MOST_WIDTH) * 10.0).round() / 10.0);
        for part in parts {
            let mut path: Vec<Point> = part[0].iter().copied().map(rounded).collect();
            path.dedup();
            if path.len() < 2 {
                tally.skip("line* without length");
                continue;
            }
            if !seen.insert((level, undirected(&path))) {
                tally.skip("duplicate line*");
                continue;
            }
            if path.len() > MOST_POINTS {
                tally.change("line* of over 1,000 points, to fewer");
                path = simplified(path, MOST_POINTS);
            }
            let mut entry = json!({ "path": line_json(&path) });
            if rank != StreetRank::Street {
                entry["rank"] = json!(rank);
            }
            if let Some(width) = width {
                entry["width"] = width.into();
            }
            if let Some(name) = tags.name() {
                entry["name"] = name.into();
            }
            if let Some(usage) = usage {
                entry["use"] = json!(usage);
            }
            let is_surfaced =
                |values| are_surfaced && usage.is_none() && rank != StreetRank::Path && tags.has("surface", values);
            if let Some((_, surface)) = SURFACES.iter().find(|(values, _)| is_surfaced(values)) {
                entry["surface"] = json!(surface);
            }
            if rank < StreetRank::Lane && tags.has("sidewalk sidewalk_both", "no none") {
                entry["pavement"] = 0.into();
            }
            tags.identify(&mut entry);
            match level {
                0 => roads.add(&path, rank, width, 0),
                _ if is_only_layer || level > 0 && is_whole_bridge(&path) => {
                    layered.push((entries.len(), path, rank, width, level))
                }
                _ => entry["level"] = level.into(),
            }
            entries.push(entry);
        }
    }
    // A cutting or an embankment has a layer too, and stays on the ground unless that would make a false junction.
    // So does a bridge over water, which the town then builds on arches from bank to bank.
    for (index, path, rank, width, layer) in layered {
        if roads.crosses_another_layer(&path, layer) {
            entries[index]["level"] = layer.into();
        } else {
            roads.add(&path, rank, width, layer);
        }
    }
    entries
}

fn is_over(line: &[Point], wet: &PolygonIndex) -> bool {
    let path = Path::new(line.to_vec());
    (1..SOUNDINGS).any(|step| wet.holds(path.at(path.length() * f64::from(step) / f64::from(SOUNDINGS))))
}

/// A street of setts keeps the look of a roadway, though it is closed to traffic.
fn usage(tags: &Tags, is_footway: bool) -> Option<StreetUse> {
    if tags.meaning(CLASS_KEYS, &[("steps stairs escalier", ())]).is_some() {
        return Some(StreetUse::Steps).filter(|_| is_footway);
    }
    let is_flagged = tags.has("highway", "pedestrian") && !tags.has("surface", "sett cobblestone unhewn_cobblestone");
    (is_footway || is_flagged).then_some(StreetUse::Footway)
}

/// A key that a line shares with its reverse. A graph of streets has both, one for each direction of travel.
fn undirected(path: &[Point]) -> Vec<[u64; 2]> {
    let forward: Vec<[u64; 2]> = path.iter().copied().map(key_of).collect();
    let backward = forward.iter().rev().copied().collect();
    forward.min(backward)
}

pub fn is_path(tags: &Tags) -> bool {
    rank(tags) == StreetRank::Path
}

fn is_paved(tags: &Tags) -> bool {
    let paved = [("paved asphalt concrete paving_stones sett cobblestone bricks", true)];
    let by_class = [("sidewalk crosswalk crossing steps stairs escalier trottoir", true)];
    if tags.has("man_made", "pier") {
        return true;
    }
    if tags.mention("surface") {
        // An unpaved surface is read too, though it means what a path would be anyway.
        tags.get("surface");
        return tags.meaning("surface", &paved).is_some();
    }
    tags.meaning("footway cycleway path", &by_class).or(tags.meaning(CLASS_KEYS, &by_class)).is_some()
}

fn rank(tags: &Tags) -> StreetRank {
    if tags.has("man_made", "pier")
        || tags.get("service").is_some_and(|it| mentions(&in_words(it), "driveway parking_aisle drive_through"))
    {
        return StreetRank::Path;
    }
    let by_class = tags.meaning("highway rank", &RANKS).or_else(|| tags.meaning(CLASS_KEYS, &RANKS));
    by_class.unwrap_or(if tags.is_on("major major_road arterial") { StreetRank::Main } else { StreetRank::Street })
}

/// A street's level, and whether a `layer` alone says so.
/// A passage through a building is on the ground, and only a road's `layer` is a height: a drawing's is a name.
fn level(tags: &Tags) -> (i32, bool) {
    let is_osm = tags.get("highway fclass").is_some();
    let given = tags.number(if is_osm { "layer" } else { "level z_level" }).unwrap_or(0.0);
    let given = given.clamp(-FARTHEST_LEVEL, FARTHEST_LEVEL) as i32;
    let by_class = tags.meaning("class type structure", &[("bridge viaduct overpass", 1), ("tunnel underpass", -1)]);
    match tags.get("tunnel") {
        Some("building_passage" | "arcade") => (0, false),
        _ if tags.is_on("tunnel is_tunnel") || by_class == Some(-1) => (given.min(-1), false),
        _ if tags.is_on("bridge is_bridge") || by_class == Some(1) => (given.max(1), false),
        _ => (given, is_osm),
    }
}
