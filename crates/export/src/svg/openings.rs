//! Doors with their swings, arches, and windows.

use frontage_generators::{
    geometry::{Point, ring},
    plan::{Door, DoorKind, DoorMaterial, Quad, Window, WindowKind},
};

use super::{
    paper::{CENTRED, DASHED, GREY, INK, Layer, Paper, Projection, SOLID, WHITE, ellipse, lettering},
    storey::{Storey, size_of, within},
    xml::{Element, Markup},
};
use crate::storeys::windows;

/// Metres, as are the next three.
const LEAF_THICKNESS: f64 = 0.05;
const FRAME_DEPTH: f64 = 0.07;
const SILL_PROJECTION: f64 = 0.06;
const WIDEST_PANE: f64 = 0.8;
/// Millimetres of paper: the triangle that points at a main door.
const ENTRANCE_MARK: f64 = 2.4;
/// Millimetres of paper: the size of the letter on a secret door.
const SECRET_MARK: f64 = 2.8;

pub fn draw(storey: &Storey, paper: &mut Paper) {
    for each in &storey.floor.doors {
        let parts = if each.secret { secret_door(each, storey.view) } else { door(each, storey.view) };
        paper.add(Layer::Doors, Element::new("g").with("data-door", each.id).holding(parts));
    }
    for each in windows(storey.floor) {
        paper.add(Layer::Windows, Element::new("g").holding(window(each, storey.view)));
    }
}

/// The floor that a door's leaves sweep.
pub fn swing(door: &Door) -> Option<Quad> {
    let inner_face = ring::edge(&door.polygon, 2).reversed();
    match door.kind {
        _ if door.secret => None,
        DoorKind::Single => Some(inner_face.strip(inner_face.length())),
        DoorKind::Double => Some(inner_face.strip(inner_face.length() / 2.0)),
        DoorKind::Arch | DoorKind::Overhead => None,
    }
}

/// The wall runs on, with an S on it.
fn secret_door(door: &Door, view: Projection) -> Vec<Markup> {
    let middle = view.point(within(&door.polygon, 0.5, 0.5));
    let disc = ellipse(middle, Point::splat(0.62 * SECRET_MARK)).with("fill", WHITE);
    let letter = lettering(middle + Point::Y * 0.36 * SECRET_MARK, SECRET_MARK).with_all(CENTRED);
    vec![disc.empty(), letter.with("fill", INK).with("font-weight", "bold").text("S")]
}

fn door(door: &Door, view: Projection) -> Vec<Markup> {
    let [a, b, c, d] = door.polygon;
    let outer_face = ring::edge(&door.polygon, 0);
    let inward = outer_face.inward();
    let fill = if door.material == DoorMaterial::Metal { INK } else { WHITE };
    let leaf = |hinge: Point, latch: Point| {
        let (tip, thickness) = (hinge + inward * hinge.distance(latch), (latch - hinge).normalize() * LEAF_THICKNESS);
        let swing = view.arc(hinge, latch, tip).with("stroke", GREY).with("stroke-width", 0.12);
        [swing, view.ring(&[hinge, tip, tip + thickness, hinge + thickness]).with("fill", fill)]
    };
    let mut parts: Vec<Element> = match door.kind {
        DoorKind::Single => leaf(d, c).into(),
        DoorKind::Double => [d, c].into_iter().flat_map(|hinge| leaf(hinge, c.midpoint(d))).collect(),
        DoorKind::Arch | DoorKind::Overhead => vec![view.lines([[a, b], [c, d]]).with_all(DASHED)],
    };
    if door.from.is_none() && door.kind != DoorKind::Arch {
        parts.push(view.line(&[a, b]));
    }
    if door.main {
        let size = ENTRANCE_MARK / view.scale;
        let tip = outer_face.middle() - inward * size / 2.0;
        let (base, half) = (tip - inward * size, outer_face.direction() * size * 0.6);
        parts.push(view.ring(&[tip, base - half, base + half]).with_all(SOLID));
    }
    parts.into_iter().map(Element::empty).collect()
}

fn window(window: &Window, view: Projection) -> Vec<Markup> {
    let (opening, size) = (&window.polygon, size_of(&window.polygon));
    let band = |beyond: f64, from: f64, to: f64| {
        let corners = [(-beyond, from), (1.0 + beyond, from), (1.0 + beyond, to), (-beyond, to)];
        view.ring(&corners.map(|(along, deep)| within(opening, along, deep)))
    };
    if window.kind == WindowKind::ArrowSlit {
        return vec![view.line(&opening[2..]).empty()];
    }
    let (front, back) = (0.3, (0.3 + FRAME_DEPTH / size.y).min(1.0));
    let panes = (size.x / WIDEST_PANE).ceil() as u32;
    let mullions = (1..panes).map(|i| [front, back].map(|deep| within(opening, f64::from(i) / f64::from(panes), deep)));
    let mut parts = vec![
        band(SILL_PROJECTION / size.x, -SILL_PROJECTION / size.y, 0.0).with("stroke-width", 0.1),
        band(0.0, 0.0, 1.0).with("stroke-width", 0.1),
        band(0.0, front, back).with("fill", "#d5e5ee"),
    ];
    parts.extend((panes > 1).then(|| view.lines(mullions).with("stroke-width", 0.5)));
    parts.into_iter().map(Element::empty).collect()
}
