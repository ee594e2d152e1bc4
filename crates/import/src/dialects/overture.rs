//! Overture Maps, whose features have a `subtype` and a `class`, and lists of rules that hold along part of a line.

use frontage_generators::{
    geometry::{Path, Point, Ring},
    order::SortByNumber,
};
use serde_json::Value;

use crate::{
    features::{Shape, items},
    tags::{Source, Tags, is_among},
    values::{decoded, text_of},
};

/// The lists of rules, each with the tag that a rule's `value` gives.
const RULES: [(&str, &str); 6] = [
    ("road_flags", ""),
    ("rail_flags", ""),
    ("level_rules", "layer"),
    ("width_rules", "width"),
    ("road_surface", "surface"),
    ("subclass_rules", "subclass"),
];
const FLAGS: [(&str, &str); 5] = [
    ("is_bridge", "bridge"),
    ("is_tunnel", "tunnel"),
    ("is_indoor", "indoor"),
    ("is_abandoned", "abandoned"),
    ("is_under_construction", "construction"),
];
const WATERS: &str = "canal human_made lake ocean pond reservoir river spring stream wastewater water";
const GREENS: &str = "agriculture campground cemetery golf grass horticulture managed park recreation forest wetland \
                      shrub sand crop";
const LINE_KEYS: &str = "name highway railway route waterway class subclass";
/// A line is cut into at most this many stretches, which is far more than any real segment has.
const MOST_STRETCHES: usize = 64;

/// A rule that holds from one share of a segment's length to another.
struct Rule {
    tags: Vec<(&'static str, String)>,
    from: f64,
    to: f64,
}

pub fn wrote(properties: &Value) -> bool {
    let has = |keys: &str| keys.split(' ').any(|key| properties.get(key).is_some());
    has("subtype has_parts building_id") && has("theme sources connectors names names.primary")
        || properties["theme"].as_str().is_some_and(|theme| is_among(theme, "buildings transportation"))
}

pub fn translated(mut shape: Shape, properties: &Value) -> Vec<Shape> {
    let tags = &mut shape.tags;
    tags.source = Source::Overture;
    if let Some(name) = text_of(&decoded(&properties["names"])["primary"]) {
        tags.set("name", name);
    }
    let (key, value) = main_tag(tags, properties, shape.is_area);
    if key == "building" {
        for (own, osm) in [("subtype", "building_use"), ("level", "layer")] {
            if let Some(value) = tags.get(own).map(str::to_owned) {
                tags.set(osm, value);
            }
        }
    }
    tags.remove("theme type subtype class level names bbox connectors connector_ids has_parts");
    RULES.iter().for_each(|(list, _)| tags.remove(list));
    tags.set(key, value);
    if shape.is_area { vec![shape] } else { stretches(&shape, &rules(properties)) }
}

fn main_tag(tags: &Tags, properties: &Value, is_area: bool) -> (&'static str, String) {
    let subtype = tags.get("subtype").unwrap_or_default();
    let class = tags.get("class").unwrap_or(subtype);
    let is_segment = tags.has("theme type", "transportation segment") || properties.get("connectors").is_some();
    let is_building = tags.has("theme type", "buildings building")
        || ["has_parts", "num_floors", "is_underground"].iter().any(|key| properties.get(key).is_some());
    let (key, value) = match (subtype, class) {
        _ if tags.has("type", "building_part") || tags.get("building_id").is_some() => ("building_part", "yes"),
        _ if is_area && is_building => ("building", tags.get("class").unwrap_or("yes")),
        ("road", "unknown") => ("highway", "road"),
        ("road", _) => ("highway", class),
        ("rail", "subway" | "tram" | "light_rail") => ("railway", class),
        ("rail", _) => ("railway", "rail"),
        ("water", _) if is_segment => ("route", "ferry"),
        _ if is_among(subtype, WATERS) => (if is_area { "water" } else { "waterway" }, class),
        ("pedestrian", _) if is_area => ("place", "square"),
        (_, "tree" | "tree_row") => ("natural", class),
        ("barrier", _) => ("barrier", class),
        _ if is_area && is_among(subtype, GREENS) => ("leisure", class),
        _ if tags.has("type", "land_use") => ("landuse", class),
        _ => ("class", class),
    };
    (key, value.to_owned())
}

/// A segment that was cut from a longer one keeps that one's rules, and says which stretch of it it is.
fn rules(properties: &Value) -> Vec<Rule> {
    let start = properties["split_from"].as_f64().unwrap_or(0.0);
    let length = properties["split_to"].as_f64().unwrap_or(1.0) - start;
    let mut rules = Vec::new();
    for (list, key) in RULES {
        for rule in items(&decoded(&properties[list])).iter().take(MOST_STRETCHES) {
            let is_raised = |flag: &str| items(&rule["values"]).iter().any(|value| value == flag);
            let flags = FLAGS.iter().filter(|(flag, _)| is_raised(flag)).map(|&(_, key)| (key, "yes".to_owned()));
            let tags = flags.chain(text_of(&rule["value"]).map(|value| (key, value))).collect();
            let share = |end: usize| Some((rule["between"][end].as_f64()? - start) / length);
            rules.push(Rule { tags, from: share(0).unwrap_or(0.0), to: share(1).unwrap_or(1.0) });
        }
    }
    rules
}

/// Cuts a line wherever a rule begins or ends.
fn stretches(shape: &Shape, rules: &[Rule]) -> Vec<Shape> {
    /// A shorter share of a line is only the rounding of two rules that meet.
    const LEAST_SHARE: f64 = 1e-4;
    let ends = rules.iter().flat_map(|rule| [rule.from, rule.to]);
    let mut cuts: Vec<f64> = ends.filter(|share| (LEAST_SHARE..1.0 - LEAST_SHARE).contains(share)).collect();
    cuts.sort_by_number(|&share| share);
    cuts.dedup_by(|later, earlier| *later - *earlier < LEAST_SHARE);
    cuts.truncate(if shape.parts.len() == 1 { MOST_STRETCHES - 1 } else { 0 });
    let cuts = [&[0.0], &cuts[..], &[1.0]].concat();
    let stretch = |ends: &[f64]| {
        // Tags that nothing reads are counted once, with the first stretch.
        let mut tags = if ends[0] == 0.0 { shape.tags.clone() } else { shape.tags.only(LINE_KEYS) };
        let holding = rules.iter().filter(|rule| (rule.from..=rule.to).contains(&ends[0].midpoint(ends[1])));
        holding.flat_map(|rule| &rule.tags).for_each(|(key, value)| tags.set(key, value));
        refine(&mut tags);
        let parts = if cuts.len() == 2 { shape.parts.clone() } else { vec![vec![between(&shape.parts[0][0], ends)]] };
        Shape { tags, parts, ..*shape }
    };
    cuts.windows(2).map(stretch).collect()
}

/// OpenStreetMap says these things in a way's main tag, or beside it.
fn refine(tags: &mut Tags) {
    if let Some(subclass) = tags.get("subclass").map(str::to_owned) {
        tags.set(if tags.has("highway", "service") { "service" } else { "footway" }, subclass);
    }
    for (flag, class) in [("indoor", "corridor"), ("abandoned", "abandoned"), ("construction", "construction")] {
        if tags.is_on(flag) {
            tags.set(if tags.is_on("railway") { "railway" } else { "highway" }, class);
        }
    }
}

/// The part of a line between two shares of its length on the ground.
fn between(line: &[Point], shares: &[f64]) -> Ring {
    let is_degrees = line.iter().all(|point| point.x.abs() <= 180.0 && point.y.abs() < 90.0);
    let scale = Point::new(if is_degrees { libm::cos(line[0].y.to_radians()) } else { 1.0 }, 1.0);
    let mut points: Ring = line.iter().map(|&point| point * scale).collect();
    points.dedup();
    if points.len() < 2 {
        return line.to_vec();
    }
    let path = Path::new(points);
    let [from, to] = [shares[0], shares[1]].map(|share| share * path.length());
    let bends = path.between(from, to).map(|index| path.points[index]);
    std::iter::once(path.at(from)).chain(bends).chain([path.at(to)]).map(|point| point / scale).collect()
}
