//! Footprints as buildings: their kinds and storeys from tags, given up where the footprint cannot hold them.

use serde_json::{Value, json};

use super::{
    claims::Claims,
    features::Shape,
    fronts::Surroundings,
    mending::{inner_point, line_json, mended, polygons, set_polygon},
    tags::Tags,
    tally::Tally,
};
use crate::{
    geometry::{Point, Polygon, Segment, cut},
    options::Options,
    plan::{BuildingInput, kinds, shell::plan_shell},
};

/// Square metres on the ground and on all floors, and storeys: within what a building may have.
const LARGEST: f64 = 19_900.0;
const MOST_FLOOR: f64 = 59_900.0;
const MOST_STOREYS: f64 = 12.0;
/// Metres of a measured height that go to each storey, and to the roof.
const STOREY: f64 = 3.0;
const ROOF: f64 = 1.5;
/// A kind takes a footprint down to this share of its least usual one.
const CRAMPED: f64 = 0.4;
/// The share of a feature's largest part under which another is an annex.
const ANNEX: f64 = 0.08;

const USE_KEYS: &str = "building amenity shop tourism historic kind use usage type function";
const KINDS: [(&str, &str); 14] = [
    ("temple church chapel cathedral mosque synagogue shrine worship religious", "temple"),
    ("keep castle fort", "keep"),
    ("barracks military police", "barracks"),
    ("bank", "bank"),
    ("bakery", "bakery"),
    ("smithy blacksmith forge workshop", "smithy"),
    ("inn hotel hostel pub bar restaurant guest_house", "inn"),
    ("guildhall townhall civic public government school college university academic library museum", "guildhall"),
    ("shop retail commercial supermarket kiosk cafe pharmacy", "shop"),
    ("warehouse industrial factory barn hangar storage garages", "warehouse"),
    ("manor palace villa mansion", "manor"),
    ("tenement apartments apartment flats dormitory", "tenement"),
    ("cottage bungalow cabin hut", "cottage"),
    ("townhouse terrace semidetached", "townhouse"),
];
const ROOFS: [(&str, &str); 3] = [("flat", "flat"), ("hip hipped pyramidal mansard", "hip"), ("gable gabled", "gable")];

pub struct Footprint<'a> {
    pub shape: &'a Shape,
    pub polygon: Polygon,
    /// A small part of a larger feature, whose height and kind are not its own.
    is_annex: bool,
}

pub fn footprints<'a>(shapes: &[&'a Shape], built: &Claims, tally: &mut Tally) -> Vec<Footprint<'a>> {
    let mut footprints = Vec::new();
    for &shape in shapes {
        let mut pending = polygons(shape, tally);
        pending.reverse();
        let largest = pending.iter().map(Polygon::area).fold(0.0, f64::max);
        if largest > 1e6 {
            tally.skip("footprint* of over a square kilometre");
            continue;
        }
        while let Some(polygon) = pending.pop() {
            if built.clash(&polygon).is_some() {
                tally.skip("footprint* on land that the document already builds on");
            } else if polygon.area() <= LARGEST {
                footprints.push(Footprint { shape, is_annex: polygon.area() < ANNEX * largest.min(LARGEST), polygon });
            } else {
                tally.change("footprint* too large for one building, to two");
                pending.extend(halves(&polygon).into_iter().flat_map(mended));
            }
        }
    }
    footprints
}

/// Cut across its length, in line with its longest wall or square to it.
fn halves(polygon: &Polygon) -> Vec<Polygon> {
    let longest = polygon.edges().max_by(|a, b| a.length().total_cmp(&b.length())).map_or(Point::X, Segment::direction);
    let (low, high) = polygon.map(|point| Point::new(longest.dot(point), longest.perp_dot(point))).bounds();
    let across = if high.x - low.x > high.y - low.y { longest.perp() } else { longest };
    cut::by_line(polygon, polygon.centroid(), across)
}

/// `unit` is that of heights without one.
pub fn entries(footprints: &[Footprint], around: &Surroundings, unit: f64, tally: &mut Tally) -> Vec<Value> {
    let mut entries = Vec::new();
    for (index, Footprint { shape, polygon, is_annex }) in footprints.iter().enumerate() {
        if around.is_within_another(index, inner_point(polygon)) {
            tally.skip("footprint* inside another");
            continue;
        }
        let mut entry = if *is_annex { json!({}) } else { wishes(&shape.tags, polygon.area(), unit, tally) };
        entry["seed"] = shape.index.into();
        set_polygon(&mut entry, "footprint", polygon);
        let (front, party) = around.walls(index);
        for (name, walls) in [("front", front), ("partyWalls", party)].into_iter().filter(|it| !it.1.is_empty()) {
            entry[name] = walls.iter().map(|wall| line_json(&[wall.a, wall.b])).collect();
        }
        match plannable(entry, tally) {
            Some(entry) => entries.push(entry),
            None => tally.skip("footprint* too small for a room"),
        }
    }
    entries
}

/// What the tags say of a building on this many square metres.
pub fn wishes(tags: &Tags, area: f64, unit: f64, tally: &mut Tally) -> Value {
    let mut entry = json!({});
    if let Some(name) = tags.name() {
        entry["name"] = name.into();
    }
    let kind = tags.meaning(USE_KEYS, &KINDS).or(tags.is_on("shop").then_some("shop"));
    if let Some(kind) = kind.filter(|kind| area >= CRAMPED * kinds::suited_area(kind).min) {
        entry["kind"] = kind.into();
    }
    let counted = tags.number(
        "building_levels storeys stories levels floors max_floors num_floors numfloors num_stories nb_etages \
         nombre_d_etages bouwlagen geschosse",
    );
    let height = tags.length(
        "height building_height bldg_height heightroof height_roof measured_height height_ft hauteur hoogte",
        unit,
    );
    let roof_height = tags.length("roof_height", unit).filter(|&it| Some(it) < height).unwrap_or(ROOF);
    // The height of a church is that of its spire.
    let measured = height.filter(|_| kind != Some("temple")).map(|height| (height - roof_height) / STOREY);
    if let Some(storeys) = counted.filter(|&count| count >= 1.0).or(measured).map(|count| count.round().max(1.0)) {
        let most = (MOST_FLOOR / area).floor().clamp(1.0, MOST_STOREYS);
        if storeys > most {
            tally.change("building* of over 12 storeys or 60,000 m² of floor, to that limit");
        }
        entry["storeys"] = (storeys.min(most) as u32).into();
    }
    if let Some(roof) = tags.meaning("roof roof_shape", &ROOFS) {
        entry["roof"] = roof.into();
    }
    entry
}

/// Gives up the storeys, then the kind, until the building plans.
fn plannable(mut entry: Value, tally: &mut Tally) -> Option<Value> {
    let mut has_conceded = false;
    while let Err(error) = BuildingInput::read(entry.clone()).and_then(|input| plan_shell(&input)) {
        entry.as_object_mut()?.shift_remove(if error.path == "storeys" { "storeys" } else { "kind" })?;
        has_conceded = true;
    }
    if has_conceded {
        tally.change("building* too small for the tagged kind or storeys, to what fits");
    }
    Some(entry)
}
