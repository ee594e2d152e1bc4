//! The numbers and names on a site plan. The most telling go first, and one that would cover another is left out.

use std::collections::BTreeMap;

use frontage_generators::{
    geometry::{Aabb, Path, Point, bounds, boxes, direction, turn},
    order::SortByNumber,
    world::Building,
};

use super::{
    notes::capitalised,
    paper::{CENTRED, INK, Layer, Paper, Projection, WHITE, bare_lettering, ellipse, lettering, open, text_width},
    site::LANDMARKS,
    street_names::{NamedLine, named_lines},
    water,
    xml::{Element, Short, pair},
};
use crate::features::{Feature, MapLayer, Shape, water::Reach};

// Lengths here are millimetres of paper.
const NAME: f64 = 2.8;
/// The preferred one first.
const STREET_NAMES: [f64; 3] = [2.3, 1.95, 1.6];
const LANDMARK: f64 = 2.3;
const KIND: f64 = 2.2;
/// The figures of a building's number, and the radius of the disc that they stand on.
const NUMBER: f64 = 1.8;
const DISC: f64 = 1.6;
/// To a metre: 1:750. On a smaller map only given names and landmarks are written.
const CLOSE: f64 = 1.3;
/// How many times the width of its building a name may take, and a kind.
const NAME_OVERHANG: f64 = 6.0;
const KIND_OVERHANG: f64 = 1.1;
/// How far a street may stray from the straight name along it, in ems.
const STRAYING: f64 = 0.35;
/// Along a street, from one place that is tried for its name to the next, and from one name to the next.
const STEP: f64 = 2.0;
const REPEAT: f64 = 170.0;
const WATER_INK: &str = "#2d5f7c";

struct Label<'a> {
    text: String,
    /// The id of its lot.
    below: Option<&'a str>,
    at: Point,
    /// A unit vector on the paper.
    way: Point,
    size: f64,
    is_water: bool,
}

/// The rectangle that a label or a disc takes. A box square to the paper would keep far too much clear of a slanting name.
#[derive(Clone, Copy)]
struct Patch {
    middle: Point,
    way: Point,
    /// Along `way`, and across it.
    half: Point,
}

/// `numbered` are the buildings of the key. Gives the boxes of the paper that it all takes.
pub fn draw(
    features: &[Feature],
    numbered: &[&Building],
    waters: &[Reach],
    shown: Aabb,
    view: Projection,
    paper: &mut Paper,
) -> Vec<Aabb> {
    let mut writer = Writer { paper, taken: Vec::new() };
    let mut discs = BTreeMap::new();
    for (number, building) in (1..).zip(numbered) {
        let at = writer.number(number, view.point(building.middle()));
        discs.insert((building.entry.as_str(), building.lot.as_deref()), (at, *building));
    }
    let disc_of = |feature: &Feature| {
        let address = (feature.text("entry")?, feature.text("lot"));
        discs.get(&address).filter(|_| feature.layer == MapLayer::Buildings).copied()
    };
    let mut labels: Vec<Label> = features.iter().filter_map(|it| of_area(it, disc_of(it), view)).collect();
    labels.extend(waters.iter().filter_map(|reach| of_water(reach, shown, view)));
    labels.sort_by_number(|label| -label.size);
    // A building that loses its label still has its number, so streets go first.
    let (first, last): (Vec<_>, Vec<_>) = labels.into_iter().partition(|label| label.is_water);
    first.iter().for_each(|label| _ = writer.write(label));
    named_lines(features, view).iter().for_each(|line| writer.name_line(line));
    last.iter().for_each(|label| _ = writer.write(label));
    writer.taken.into_iter().map(|(_, bounds)| bounds).collect()
}

struct Writer<'a> {
    paper: &'a mut Paper,
    taken: Vec<(Patch, Aabb)>,
}

impl Writer<'_> {
    fn is_free(&self, patch: Patch) -> bool {
        let own = patch.bounds();
        !self.taken.iter().any(|&(other, bounds)| boxes::meet(own, bounds) && patch.overlaps(other))
    }

    /// On its building, or beside it on a leader where another number is in the way. Returns where it is.
    fn number(&mut self, number: usize, building: Point) -> Point {
        let text = number.to_string();
        let half = Point::new(DISC.max(text_width(&text) * NUMBER / 2.0 + 0.35), DISC);
        let patch = |middle| Patch { middle, way: Point::X, half };
        let round = |reach: f64| (0..8).map(move |step| building + direction(45.0 * f64::from(step)) * reach * DISC);
        let mut places = [building].into_iter().chain([0.6, 1.2, 2.2, 3.2].into_iter().flat_map(round));
        let at = places.find(|&at| self.is_free(patch(at))).unwrap_or(building);
        self.taken.push((patch(at), patch(at).bounds()));
        let leader = open([building, at]).with("stroke", INK).empty();
        let disc = ellipse(at, half).with("fill", WHITE).with("stroke", INK).empty();
        let figures = lettering(at + Point::Y * NUMBER * 0.36, NUMBER).with("font-weight", "bold").text(&text);
        let parts = (at.distance(building) > DISC).then_some(leader).into_iter().chain([disc, figures]);
        self.paper.add(Layer::Numbers, Element::new("g").with("data-number", number).with_all(CENTRED).holding(parts));
        at
    }

    /// Once on the longest course that has room, and again along each that is long enough to need it.
    fn name_line(&mut self, line: &NamedLine) {
        let mut is_named = false;
        for course in &line.courses {
            let parts = (course.length() / REPEAT).round().max(if is_named { 0.0 } else { 1.0 });
            let part = course.length() / parts;
            for index in 0..parts as usize {
                let stretch = (index as f64 * part, (index + 1) as f64 * part);
                let mut labels = STREET_NAMES.into_iter().flat_map(|size| along(line.name, course, stretch, size));
                is_named |= labels.any(|label| self.write(&label));
            }
        }
    }

    /// Says whether there was room.
    fn write(&mut self, label: &Label) -> bool {
        let more = Point::Y * label.below.map_or(0.0, |_| label.size / 2.0);
        let half = Point::new(text_width(&label.text) / 2.0, 0.6) * label.size + more;
        let patch = Patch { middle: label.at + more, way: label.way, half };
        if !self.is_free(patch) {
            return false;
        }
        self.taken.push((patch, patch.bounds()));
        let baseline = label.at + Point::Y * label.size * 0.35;
        let mut group = Element::new("g").with_all(CENTRED);
        if label.way != Point::X {
            group = group.with("transform", format!("rotate({} {})", Short(turn(Point::X, label.way)), pair(label.at)));
        }
        if label.is_water {
            group = group.with("fill", WATER_INK).with("font-style", "italic");
        }
        let mut lines = vec![(baseline, label.size, label.text.as_str())];
        lines.extend(label.below.map(|lot| (baseline + Point::Y * label.size, label.size * 0.85, lot)));
        let halos = lines.iter().map(|&(at, size, text)| halo(at, size).text(text));
        let letters = lines.iter().map(|&(at, size, text)| lettering(at, size).text(text));
        self.paper.add(Layer::Labels, group.holding(halos.chain(letters)));
        true
    }
}

impl Patch {
    /// From its middle to its edge, along a unit vector.
    fn reach(self, axis: Point) -> f64 {
        self.half.dot(Point::new(self.way.dot(axis), self.way.perp_dot(axis)).abs())
    }

    fn bounds(self) -> Aabb {
        let half = Point::new(self.reach(Point::X), self.reach(Point::Y));
        (self.middle - half, self.middle + half)
    }

    fn overlaps(self, other: Self) -> bool {
        let axes = [self.way, self.way.perp(), other.way, other.way.perp()];
        axes.into_iter().all(|axis| (other.middle - self.middle).dot(axis).abs() < self.reach(axis) + other.reach(axis))
    }
}

/// The label of a building that has a `disc` goes under that.
fn of_area<'a>(feature: &'a Feature, disc: Option<(Point, &Building)>, view: Projection) -> Option<Label<'a>> {
    let Shape::Area(_) = feature.shape else { return None };
    let (low, high) = bounds(feature.shape.points());
    let room = (high - low) * view.scale;
    let kind = feature.text("kind").or(feature.text("model"));
    let is_close = view.scale >= CLOSE;
    // A town has too many invented names to write on it, so those are left to the key.
    let is_building = feature.layer == MapLayer::Buildings;
    let is_given = !is_building || disc.is_some_and(|(_, building)| building.input.name.is_some());
    let name = feature.text("name").filter(|name| is_given && !name.trim().is_empty());
    let (text, size, overhang) = match (name, kind) {
        (Some(name), _) => (name.to_owned(), NAME, NAME_OVERHANG),
        (_, Some(kind)) if LANDMARKS.contains(&kind) => (capitalised(kind), LANDMARK, NAME_OVERHANG),
        (_, Some(kind)) if is_building && is_close => (capitalised(kind), KIND, KIND_OVERHANG),
        _ => return None,
    };
    let below = feature.text("lot").filter(|_| is_close && room.y > 4.0 * size);
    let at = disc.map_or_else(|| view.point(feature.shape.middle()), |(at, _)| at + Point::Y * (DISC + 0.65 * size));
    let fits = text_width(&text) * size <= room.x * overhang;
    fits.then_some(Label { text, below, at, way: Point::X, size, is_water: false })
}

/// Along a river, and else in the middle of the water.
fn of_water(reach: &Reach, shown: Aabb, view: Projection) -> Option<Label<'static>> {
    let name = reach.body.name.as_deref().filter(|name| !name.trim().is_empty())?;
    let on_course = |course: Path| along(name, &course, (0.0, course.length()), STREET_NAMES[0]).next();
    let label = water::course_of(reach, shown, view).and_then(on_course).unwrap_or_else(|| {
        let at = view.point(Shape::Area(reach.pieces.clone()).middle());
        Label { text: name.to_owned(), below: None, at, way: Point::X, size: NAME, is_water: true }
    });
    let fits = text_width(name) * label.size < (shown.1.x - shown.0.x) * view.scale;
    fits.then_some(Label { is_water: true, ..label })
}

/// The places on the straight parts of a stretch of a path, from its middle outward. None is upside down.
fn along(name: &str, path: &Path, (from, to): (f64, f64), size: f64) -> impl Iterator<Item = Label<'static>> {
    let length = text_width(name) * size;
    let play = (to - from - length) / 2.0;
    let steps = if play < 0.0 { 0 } else { 2 * (play / STEP) as usize + 1 };
    (0..steps).filter_map(move |step| {
        let start = from + play + step.div_ceil(2) as f64 * if step % 2 == 0 { STEP } else { -STEP };
        let chord = path.chord(start, start + length);
        let strays = |eighth: u32| chord.distance(path.at(start + length * f64::from(eighth) / 8.0)) > STRAYING * size;
        let is_straight = chord.length() > 0.9 * length && !(1..8).any(strays);
        is_straight.then(|| {
            let way = chord.direction() * chord.vector().x.signum();
            Label { text: name.to_owned(), below: None, at: chord.middle(), way, size, is_water: false }
        })
    })
}

/// A white copy to go under a text. One element with `paint-order` would do in a browser, but Illustrator and CairoSVG
/// paint its stroke over its letters.
pub fn halo(at: Point, size: f64) -> Element {
    let pen = [("fill", WHITE), ("stroke", WHITE), ("stroke-width", "0.8"), ("stroke-opacity", "0.9")];
    bare_lettering(at, size).with_all(&pen).with("aria-hidden", "true")
}
