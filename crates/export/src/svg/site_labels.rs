//! The names on a site plan. The most telling go first, and one that would cover another is left out.

use frontage_generators::{
    geometry::{Aabb, Path, Point, bounds, turn},
    order::SortByNumber,
};

use super::{
    notes::capitalised,
    paper::{CENTRED, Layer, Paper, Projection, WHITE, bare_lettering, lettering, text_width},
    site::LANDMARKS,
    water,
    xml::{Element, Short, pair},
};
use crate::features::{Feature, MapLayer, Shape, water::Reach};

// Lengths here are millimetres of paper.
const NAME: f64 = 2.8;
const STREET_NAME: f64 = 2.3;
const KIND: f64 = 2.2;
/// To a metre: 1:750. On a smaller map only names and landmarks are written.
const CLOSE: f64 = 1.3;
/// How many times the width of its building a name may take, and a kind.
const NAME_OVERHANG: f64 = 6.0;
const KIND_OVERHANG: f64 = 1.1;
/// The share of its length along a street that must lie between a name's two ends.
const STRAIGHT: f64 = 0.98;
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

/// Gives the boxes of the paper that they take.
pub fn draw(features: &[Feature], waters: &[Reach], shown: Aabb, view: Projection, paper: &mut Paper) -> Vec<Aabb> {
    let mut labels: Vec<Label> = features.iter().filter_map(|feature| label(feature, view)).collect();
    labels.extend(waters.iter().filter_map(|reach| of_water(reach, shown, view)));
    labels.sort_by_number(|label| -label.size);
    let mut taken: Vec<Aabb> = Vec::new();
    for label in labels {
        let (along, across) = (label.way * text_width(&label.text) / 2.0, label.way.perp() * 0.65);
        let half = (along.abs() + across.abs()) * label.size;
        let (low, high) = (label.at - half, label.at + half + Point::Y * label.below.map_or(0.0, |_| label.size));
        if taken.iter().any(|other| low.cmplt(other.1).all() && high.cmpgt(other.0).all()) {
            continue;
        }
        taken.push((low, high));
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
        paper.add(Layer::Labels, group.holding(halos.chain(letters)));
    }
    taken
}

fn label(feature: &Feature, view: Projection) -> Option<Label<'_>> {
    let name = feature.text("name").filter(|name| !name.trim().is_empty());
    if let Shape::Line(points, _) = &feature.shape {
        return along(name?, &Path::new(points.iter().map(|&point| view.point(point)).collect()));
    }
    let (low, high) = bounds(feature.shape.points());
    let (room, kind) = ((high - low) * view.scale, feature.text("kind").or(feature.text("model")));
    let is_close = view.scale >= CLOSE;
    let (text, size, overhang) = match (name, kind) {
        (Some(name), _) => (name.to_owned(), NAME, NAME_OVERHANG),
        (_, Some(kind)) if LANDMARKS.contains(&kind) => (capitalised(kind), STREET_NAME, NAME_OVERHANG),
        (_, Some(kind)) if feature.layer == MapLayer::Buildings && is_close => (capitalised(kind), KIND, KIND_OVERHANG),
        _ => return None,
    };
    let below = feature.text("lot").filter(|_| is_close && room.y > 4.0 * size);
    let at = view.point(feature.shape.middle());
    (text_width(&text) * size <= room.x * overhang).then_some(Label {
        text,
        below,
        at,
        way: Point::X,
        size,
        is_water: false,
    })
}

/// Along a river, and else in the middle of the water.
fn of_water(reach: &Reach, shown: Aabb, view: Projection) -> Option<Label<'static>> {
    let name = reach.body.name.as_deref().filter(|name| !name.trim().is_empty())?;
    let label = water::course_of(reach, shown, view).and_then(|course| along(name, &course)).unwrap_or_else(|| {
        let at = view.point(Shape::Area(reach.pieces.clone()).middle());
        Label { text: name.to_owned(), below: None, at, way: Point::X, size: NAME, is_water: true }
    });
    let fits = text_width(name) * label.size < (shown.1.x - shown.0.x) * view.scale;
    fits.then_some(Label { is_water: true, ..label })
}

/// On a straight stretch, as near the middle as there is one, and never upside down.
fn along(name: &str, path: &Path) -> Option<Label<'static>> {
    let length = text_width(name) * STREET_NAME;
    let play = Some(path.length() - length).filter(|&play| play > 0.0)?;
    let mut chords =
        [0.5, 0.35, 0.65, 0.2, 0.8].into_iter().map(|share| path.chord(play * share, play * share + length));
    let chord = chords.find(|chord| chord.length() > STRAIGHT * length)?;
    let way = chord.direction() * chord.vector().x.signum();
    Some(Label { text: name.to_owned(), below: None, at: chord.middle(), way, size: STREET_NAME, is_water: false })
}

/// A white copy to go under a text. One element with `paint-order` would do in a browser, but Illustrator and CairoSVG
/// paint its stroke over its letters.
pub fn halo(at: Point, size: f64) -> Element {
    let pen = [("fill", WHITE), ("stroke", WHITE), ("stroke-width", "0.8"), ("stroke-opacity", "0.9")];
    bare_lettering(at, size).with_all(&pen).with("aria-hidden", "true")
}
