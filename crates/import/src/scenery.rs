//! A map's railways, walls, fences and trees, as a town takes them.

use frontage_generators::{
    geometry::{Path, Point, Ring, ring},
    kit::Species,
    town::BarrierKind,
};
use serde_json::{Value, json};

use super::{
    cover::LandCover,
    features::{Map, Shape},
    mending::{centimetres, line_json, point_json, rounded, simplified},
    open_land::Label,
    tags::Tags,
    tally::Tally,
    town,
};

/// Points in one line, and lines and trees in a town: within its limits.
const MOST_POINTS: usize = 1000;
const MOST: [usize; 3] = [10_000, 20_000, 50_000];
/// Metres along the shortest line that is drawn.
const SHORTEST: f64 = 1.0;
/// Metres from one tree of a row to the next.
const ROW_SPACING: f64 = 9.0;
/// Metres. What is left of a city wall that is lower than this is drawn as a plain wall.
const LOWEST_RAMPART: f64 = 5.0;

const BARRIERS: [(&str, BarrierKind); 5] = [
    ("city_wall citywalls", BarrierKind::Rampart),
    ("wall retaining_wall", BarrierKind::Wall),
    ("hedge", BarrierKind::Hedge),
    ("guard_rail handrail railing", BarrierKind::Railing),
    ("fence", BarrierKind::Fence),
];
const SPECIES_KEYS: &str = "genus species taxon leaf";
const SPECIES: [(&str, Species); 6] = [
    ("palm phoenix washingtonia trachycarpus arecaceae", Species::Palm),
    ("cupressus cypress", Species::Cypress),
    ("olea olive", Species::Olive),
    ("pinea", Species::StonePine),
    ("needleleaved pinus picea abies larix cedrus taxus", Species::Conifer),
    ("broadleaved", Species::Broadleaf),
];

#[derive(Default)]
pub struct Scenery {
    railways: Vec<Value>,
    barriers: Vec<Value>,
    trees: Vec<Value>,
}

/// Whether a line or an area is drawn, whatever land it covers.
pub fn is_scenery(tags: &Tags) -> bool {
    barrier_kind(tags).is_some() || is_tree(tags)
}

pub fn is_tree(tags: &Tags) -> bool {
    tags.has("natural", "tree tree_row")
}

fn barrier_kind(tags: &Tags) -> Option<BarrierKind> {
    BARRIERS.iter().find(|(values, _)| tags.has("barrier historic", values)).map(|&(_, kind)| kind)
}

impl Scenery {
    /// There is none unless it `is_drawn`.
    pub fn of(map: &Map, is_drawn: bool, tally: &mut Tally) -> Self {
        let mut scenery = Self::default();
        if !is_drawn {
            return scenery;
        }
        for shape in &map.open {
            if shape.tags.is_on("railway") && matches!(LandCover::of(shape), Some((LandCover::Railway, 0.1..))) {
                scenery.add_railway(shape, tally);
            } else if let Some(kind) = barrier_kind(&shape.tags) {
                scenery.barriers.extend(lines(shape).map(|line| barrier(line, kind, &shape.tags)));
            } else if is_tree(&shape.tags) {
                scenery.trees.extend(lines(shape).flat_map(row).map(|at| tree(at, &shape.tags)));
            }
        }
        for shape in map.points.iter().filter(|shape| is_tree(&shape.tags)) {
            scenery.trees.extend(shape.points().map(|at| tree(at, &shape.tags)));
        }
        for (list, most) in [&mut scenery.railways, &mut scenery.barriers, &mut scenery.trees].into_iter().zip(MOST) {
            list.iter()
                .skip(most)
                .for_each(|_| tally.skip("track*, wall* or tree* past the most that a town may have"));
            list.truncate(most);
        }
        scenery
    }

    fn add_railway(&mut self, shape: &Shape, tally: &mut Tally) {
        let tram = shape.tags.has("railway", "tram") || shape.tags.is_on("embedded");
        if shape.tags.is_on("bridge") {
            if tram {
                return tally.skip("tram track* on a bridge");
            }
            tally.change("railway bridge* to the level of the ground, but for trestles over water");
        }
        for line in lines(shape) {
            let mut entry = json!({ "path": line_json(&line) });
            if tram {
                entry["tram"] = true.into();
            }
            Label::of(&shape.tags).write(&mut entry);
            self.railways.push(entry);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.railways.is_empty() && self.barriers.is_empty() && self.trees.is_empty()
    }

    pub fn trunks(&self) -> Vec<Point> {
        self.trees.iter().filter_map(|tree| town::points_of(&json!([tree["at"]])).pop()).collect()
    }

    pub fn add_to(&self, town: &mut Value, tally: &mut Tally) {
        for (name, list) in [("railways", &self.railways), ("barriers", &self.barriers), ("trees", &self.trees)] {
            town::append_new(town, name, list, tally);
        }
    }
}

/// A ring ends where it starts, and runs anticlockwise, so that a rampart faces outward.
fn lines(shape: &Shape) -> impl Iterator<Item = Ring> {
    shape.parts.iter().flatten().filter_map(|given| {
        let mut line: Ring =
            given.iter().copied().chain(given.first().copied().filter(|_| shape.is_area)).map(rounded).collect();
        line.dedup();
        if line.first() == line.last() && ring::signed_area(&line) < 0.0 {
            line.reverse();
        }
        let length = Path::new(line.clone()).length();
        (length > SHORTEST).then(|| simplified(line, MOST_POINTS))
    })
}

fn barrier(line: Ring, kind: BarrierKind, tags: &Tags) -> Value {
    let height = tags.length("height");
    let kind = match kind {
        BarrierKind::Rampart if height.is_some_and(|height| height < LOWEST_RAMPART) => BarrierKind::Wall,
        BarrierKind::Fence if !tags.has("fence_type material", "wood paling split_rail pole") => BarrierKind::Railing,
        kind => kind,
    };
    let mut entry = json!({ "path": line_json(&line), "kind": kind });
    // A retaining wall holds back ground that the terrain is too coarse to have.
    let height = if tags.has("barrier", "retaining_wall") { Some(0.8) } else { height };
    if let Some(height) = height.filter(|_| kind != BarrierKind::Rampart) {
        entry["height"] = centimetres(height.clamp(0.2, 20.0)).into();
    }
    if kind == BarrierKind::Rampart && tags.is_on("towers") {
        entry["towers"] = true.into();
    }
    Label { name: None, ..Label::of(tags) }.write(&mut entry);
    entry
}

fn row(line: Ring) -> Vec<Point> {
    let path = Path::new(line);
    let gaps = (path.length() / ROW_SPACING).round().max(1.0);
    (0..=gaps as u32).map(|step| path.at(path.length() * f64::from(step) / gaps)).collect()
}

fn tree(at: Point, tags: &Tags) -> Value {
    let mut entry = json!({ "at": point_json(at) });
    if let Some(species) = tags.meaning(SPECIES_KEYS, &SPECIES) {
        entry["species"] = json!(species);
    }
    let radius = tags.length("diameter_crown").map(|it| it / 2.0).or(tags.length("height").map(|it| it / 3.2));
    if let Some(radius) = radius {
        entry["radius"] = ((radius.clamp(0.8, 9.0) * 10.0).round() / 10.0).into();
    }
    entry
}
