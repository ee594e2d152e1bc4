//! Lines as streets: their ranks, widths and levels from tags. The town joins them up.

use serde_json::{Value, json};

use super::{
    features::Shape,
    mending::{line_json, rounded, simplified},
    tags::{Tags, in_words, mentions},
    tally::Tally,
};
use crate::geometry::{Point, Segment, grid::Grid};

const MOST_POINTS: usize = 1000;
/// Metres across a street, at least and at most, and across one lane of traffic.
const WIDTHS: (f64, f64) = (1.5, 40.0);
const LANE: f64 = 3.0;
const FARTHEST_LEVEL: f64 = 5.0;
/// Metres. A house would sooner face a street this much farther off than a path.
const PATH_DETOUR: f64 = 10.0;
/// Metres along a piece of the index.
const PIECE: f64 = 50.0;

const CLASS_KEYS: &str = "highway class fclass type category rank kind function hierarchy nature";
const RANKS: [(&str, &str); 4] = [
    (
        "path pathway ppath ppathl footway footpath cycleway bridleway steps stairs track trail walk walkway sidewalk \
         crosswalk crossing sentier escalier voetpad fietspad",
        "path",
    ),
    ("living_street lane service alley pedestrian mews passage court ct pl ter ruelle steeg", "lane"),
    ("main major motorway trunk primary secondary arterial freeway expressway highway hwy boulevard blvd", "main"),
    ("street residential tertiary unclassified local minor collector", "street"),
];

/// A stretch of a street on the ground.
#[derive(Clone, Copy)]
pub struct Road {
    pub line: Segment,
    pub detour: f64,
}

pub struct Roads {
    pieces: Vec<Road>,
    index: Grid,
}

impl Roads {
    /// With room for about so many streets.
    pub fn new(expected: usize) -> Self {
        Self { pieces: Vec::new(), index: Grid::new(PIECE, 8 * expected + 1000) }
    }

    pub fn near(&self, low: Point, high: Point) -> Vec<Road> {
        self.index.near((low, high)).map(|index| self.pieces[index]).collect()
    }

    pub fn add(&mut self, path: &[Point], is_path: bool) {
        for line in path.windows(2).map(|pair| Segment::new(pair[0], pair[1])) {
            let count = (line.length() / PIECE).ceil();
            for piece in (0..count as u32).map(f64::from) {
                let line = Segment::new(line.at(piece / count), line.at((piece + 1.0) / count));
                self.index.add((line.a.min(line.b), line.a.max(line.b)));
                self.pieces.push(Road { line, detour: if is_path { PATH_DETOUR } else { 0.0 } });
            }
        }
    }
}

/// `unit` is that of widths without one.
pub fn entries(shapes: &[&Shape], unit: f64, roads: &mut Roads, tally: &mut Tally) -> Vec<Value> {
    let mut entries = Vec::new();
    for Shape { tags, parts, .. } in shapes {
        let (rank, level) = (rank(tags), level(tags));
        let lanes = tags.number("lanes num_lanes").filter(|&lanes| lanes > 2.0).map(|lanes| lanes * LANE);
        let width = tags.length("width width_carriageway est_width road_width st_width width_ft largeur breedte", unit);
        for part in parts {
            let mut path: Vec<Point> = part[0].iter().copied().map(rounded).collect();
            path.dedup();
            if path.len() < 2 {
                tally.skip("line* without length");
                continue;
            }
            if path.len() > MOST_POINTS {
                tally.change("line* of over 1,000 points, to fewer");
                path = simplified(path, MOST_POINTS);
            }
            let mut entry = json!({ "path": line_json(&path) });
            if rank != "street" {
                entry["rank"] = rank.into();
            }
            if let Some(width) = width.or(lanes) {
                entry["width"] = ((width.clamp(WIDTHS.0, WIDTHS.1) * 10.0).round() / 10.0).into();
            }
            if let Some(name) = tags.name() {
                entry["name"] = name.into();
            }
            if level != 0 {
                entry["level"] = level.into();
            }
            entries.push(entry);
            if level == 0 {
                roads.add(&path, rank == "path");
            }
        }
    }
    entries
}

pub fn is_path(tags: &Tags) -> bool {
    rank(tags) == "path"
}

fn rank(tags: &Tags) -> &'static str {
    if tags.get("service").is_some_and(|it| mentions(&in_words(it), "driveway parking_aisle drive_through")) {
        return "path";
    }
    let by_class = tags.meaning("highway rank", &RANKS).or_else(|| tags.meaning(CLASS_KEYS, &RANKS));
    by_class.unwrap_or(if tags.is_on("major major_road arterial") { "main" } else { "street" })
}

/// A passage through a building is on the ground, and only a road's `layer` is a height: a drawing's is a name.
fn level(tags: &Tags) -> i32 {
    let is_osm = tags.get("highway fclass").is_some();
    let given = tags.number(if is_osm { "layer" } else { "level z_level" }).unwrap_or(0.0);
    let given = given.clamp(-FARTHEST_LEVEL, FARTHEST_LEVEL) as i32;
    let by_class = tags.meaning("class type structure", &[("bridge viaduct overpass", 1), ("tunnel underpass", -1)]);
    match tags.get("tunnel") {
        Some("building_passage") => 0,
        _ if tags.is_on("tunnel is_tunnel") || by_class == Some(-1) => given.min(-1),
        _ if tags.is_on("bridge is_bridge") || by_class == Some(1) => given.max(1),
        _ => given,
    }
}
