//! The water of a site plan, with its quays, bridges, piers and boats.

use frontage_generators::{
    geometry::{Aabb, Frame, Path, Point, Polygon, boolean, bounds, boxes, cut, inset, ring},
    kit::{Piece, harbour::*},
    terrain::Waters,
    world::{Outdoors, PropKind, WallKind},
};

use super::{
    paper::{Layer, Paper, Projection},
    xml::{Element, Short},
};
use crate::features::{
    Feature, Shape, properties,
    water::{Reach, described, reaches},
};

// Lengths here are millimetres of paper.
/// From the shore to where the water takes each darker tint, as on an engraved chart.
const TINTS: [(f64, &str); 3] = [(0.7, "#c9e0e8"), (1.9, "#bcd8e3"), (4.0, "#b0d0de")];
/// Metres across the most water that is given those tints and a shore line. The booleans reach no farther.
const WIDEST_TINTED: f64 = 100_000.0;
const STONE: &str = "#6f675c";
const TIMBER: &str = "#6b4f33";
const PLANKS: &str = "#d8bb8c";
/// The least that the edge of a bridge takes, and from one line across its planks to the next.
const EDGE: f64 = 0.16;
const PLANK: f64 = 0.55;
/// Metres through a parapet, and up to which a piece counts for its outline, so that masts and jibs do not.
const PARAPET: f64 = 0.4;
const OUTLINE_HEIGHT: f64 = 3.0;
/// What is drawn of a harbour, and its colour.
static PIECES: [(&Piece, &str); 7] = [
    (&ROWING_BOAT, "#f3e6c8"),
    (&FISHING_BOAT, "#f3e6c8"),
    (&BARGE, "#e3cb9f"),
    (&SHIP, "#e3cb9f"),
    (&CRANE, "#c7977c"),
    (&MILL_WHEEL, "#a9875f"),
    (&LIGHTHOUSE, "#ffffff"),
];

/// Draws all the water in a box, and returns it.
pub fn draw<'a>(waters: &'a Waters, shown: Aabb, view: Projection, paper: &mut Paper) -> Vec<Reach<'a>> {
    let found = reaches(waters.bodies(), &[shown]);
    for Reach { body, pieces } in &found {
        let mut shape = view.polygons(pieces).with("stroke", "none");
        for (name, value) in properties(&described(body)) {
            shape = shape.with(&format!("data-{name}"), value.as_str().map_or_else(|| value.to_string(), Into::into));
        }
        paper.draw(Layer::Water, shape);
    }
    // From a wider box, so that the edge of the sheet is no shore.
    let wider = reaches(waters.bodies(), &[boxes::grown(shown, 2.0 * TINTS[TINTS.len() - 1].0 / view.scale)]);
    let pieces = || wider.iter().flat_map(|reach| &reach.pieces);
    let (low, high) = bounds(pieces().flat_map(|piece| &piece.outer).copied());
    if !found.is_empty() && (high - low).max_element() < WIDEST_TINTED {
        let frame = Frame::at(low.midpoint(high).round());
        let whole = waters.within_frame(frame, (frame.to_local(low), frame.to_local(high)));
        let sheet = (frame.to_local(shown.0.max(low - 1.0)), frame.to_local(shown.1.min(high + 1.0)));
        draw_shores(&whole, sheet, Projection { origin: view.point(frame.origin), ..view }, paper);
    }
    found
}

fn draw_shores(water: &[Polygon], (low, high): Aabb, view: Projection, paper: &mut Paper) {
    for (from_shore, tint) in TINTS {
        let deep: Vec<Polygon> = water.iter().flat_map(|it| inset::uniform(it, from_shore / view.scale)).collect();
        let deep = boolean::intersection(&deep, [&Polygon::rectangle(low, high)]);
        if !deep.is_empty() {
            paper.draw(Layer::Water, view.polygons(&deep).with("fill", tint).with("stroke", "none"));
        }
    }
    let rings = water.iter().flat_map(Polygon::rings);
    let shores: Vec<_> = rings.flat_map(|ring| cut::line_to_box(&[ring, &ring[..1]].concat(), low, high)).collect();
    if !shores.is_empty() {
        paper.draw(Layer::Water, view.lines(shores));
    }
}

/// A bridge of stone has its parapets, and one of timber or a pier has its planks.
pub fn draw_crossing(feature: &Feature, view: Projection, paper: &mut Paper) {
    let Shape::Line(points, metres) = &feature.shape else { return };
    let is_timber = feature.text("form") == Some("trestle");
    let edge = if is_timber { EDGE } else { EDGE.max(PARAPET * view.scale) };
    let width = (metres * view.scale).max(3.0 * edge);
    let stroke = |color: &str, width: f64| view.line(points).with("stroke", color).with("stroke-width", Short(width));
    let (dark, light) = if is_timber { (TIMBER, PLANKS) } else { (STONE, Layer::Streets.fill()) };
    let mut strokes = vec![stroke(dark, width), stroke(light, width - 2.0 * edge)];
    if is_timber {
        let joints = stroke(dark, width).with("stroke-opacity", 0.45);
        strokes.push(joints.with("stroke-dasharray", format!("0.08 {PLANK}")));
    }
    let named = |group: Element, name| group.with(&format!("data-{name}"), feature.text(name).unwrap_or_default());
    let group = ["entry", "kind", "form"].into_iter().fold(Element::new("g"), named);
    paper.add(Layer::Bridges, group.holding(strokes.into_iter().map(Element::empty)));
}

/// The masonry that stands in the water, and the boats and machines of a harbour.
pub fn draw_harbour(outdoors: &Outdoors, waters: &Waters, view: Projection, paper: &mut Paper) {
    let frame = outdoors.frame;
    // The courses of one wall lie on one another.
    let masonry = outdoors.walls.iter().filter(|wall| matches!(wall.kind, WallKind::Quay | WallKind::Pier));
    let quays: Vec<Polygon> =
        boolean::union(masonry.map(|wall| &wall.base)).iter().map(|it| frame.placed(it)).collect();
    if !quays.is_empty() {
        paper.draw(Layer::Quays, view.polygons(&quays));
    }
    let treads = outdoors.walls.iter().filter(|wall| wall.kind == WallKind::Step).map(|wall| frame.placed(&wall.base));
    let stairs: Vec<Polygon> = treads.filter(|tread| waters.is_wet(tread.inner_point())).collect();
    if !stairs.is_empty() {
        paper.draw(Layer::Quays, view.polygons(&stairs).with("stroke-width", 0.05));
    }
    for prop in &outdoors.props {
        let PropKind::Piece(piece) = prop.kind else { continue };
        let Some((_, color)) = PIECES.iter().find(|(known, _)| std::ptr::eq(*known, piece)) else { continue };
        let low = piece.mesh().vertices.iter().filter(|vertex| vertex.position.z < OUTLINE_HEIGHT);
        let outline = ring::convex_hull(low.map(|vertex| vertex.position.truncate()).collect());
        let placed = |&corner: &Point| frame.to_world(prop.at.truncate() + prop.direction.rotate(corner));
        let shape = view.ring(&outline.iter().map(placed).collect::<Vec<_>>());
        paper.draw(Layer::Harbour, shape.with("fill", color).with("data-kind", &*piece.name));
    }
}

/// The longest stretch of a river's middle line that lies in a box, on the paper.
pub fn course_of(reach: &Reach, (low, high): Aabb, view: Projection) -> Option<Path> {
    let course: Vec<Point> = reach.body.course().iter().map(|station| station.at).collect();
    let on_paper = |line: Vec<Point>| Path::new(line.into_iter().map(|point| view.point(point)).collect());
    cut::line_to_box(&course, low, high).into_iter().map(on_paper).max_by(|a, b| a.length().total_cmp(&b.length()))
}
