//! Flights and wells, and the walkthrough that climbs them.
//!
//! A plan is cut part of the way up a flight: the treads above the break line are dashed, and where flights are stacked
//! the one from below shows there instead. Every arrow points up.

use frontage_generators::{
    geometry::{Point, ring},
    plan::{Stair, Waypoint},
};

use super::{
    paper::{DASHED, GREY, Layer, Paper, Projection, SOLID, WHITE, ellipse},
    storey::{Storey, size_of, within},
    xml::Element,
};

/// The shares of a flight's length at which the break line meets its two sides.
const BREAK: (f64, f64) = (0.56, 0.7);
/// Millimetres of paper.
const ARROWHEAD: f64 = 1.8;

pub fn draw(storey: &Storey, paper: &mut Paper) {
    let view = storey.view;
    let covers = |a: &Stair, b: &Stair| ring::contains(&a.polygon, within(&b.polygon, 0.5, 0.5));
    let mut add = |parts: Vec<Element>| {
        paper.add(Layer::Stairs, Element::new("g").holding(parts.into_iter().map(Element::empty)));
    };
    for well in storey.wells() {
        let [a, b, c, d] = well.polygon;
        let mut parts = vec![
            view.ring(&well.polygon).with("fill", "#ecebe8"),
            treads(well, view, |_| (0.0, 1.0)).with("stroke", GREY),
            view.line(&[d, a, b, c]).with("stroke-width", 0.45),
        ];
        if !storey.floor.stairs.iter().any(|flight| covers(flight, well)) {
            parts.extend(arrow(well, view));
        }
        add(parts);
    }
    for flight in &storey.floor.stairs {
        let at = |along, up| within(&flight.polygon, along, up);
        let (left, right) = (at(0.0, BREAK.0), at(1.0, BREAK.1));
        let cut = |up: f64| ((up - BREAK.0) / (BREAK.1 - BREAK.0)).clamp(0.0, 1.0);
        let mut parts = vec![
            view.ring(&[at(0.0, 0.0), at(1.0, 0.0), right, left]).with("fill", WHITE),
            treads(flight, view, |up| (cut(up), 1.0)),
            view.line(&[left, right]).with("stroke-width", 0.35),
        ];
        if !storey.wells().iter().any(|well| covers(well, flight)) {
            parts.push(treads(flight, view, |up| (0.0, cut(up))).with("stroke", GREY).with_all(DASHED));
            parts.push(view.line(&[left, at(0.0, 1.0), at(1.0, 1.0), right]).with_all(DASHED));
        }
        parts.extend(arrow(flight, view));
        add(parts);
    }
}

/// `span` gives the part of the flight's width to draw, for a tread at this share of its length.
fn treads(flight: &Stair, view: Projection, span: impl Fn(f64) -> (f64, f64)) -> Element {
    let nosings = (1..flight.steps).map(|step| f64::from(step) / f64::from(flight.steps));
    let spans = nosings.map(|up| (up, span(up))).filter(|(_, (from, to))| from < to);
    view.lines(spans.map(|(up, (from, to))| [from, to].map(|along| within(&flight.polygon, along, up))))
}

fn arrow(flight: &Stair, view: Projection) -> [Element; 3] {
    let (start, tip) = (within(&flight.polygon, 0.5, 0.03), within(&flight.polygon, 0.5, 0.98));
    let head = (tip - start).normalize() * (ARROWHEAD / view.scale).min(size_of(&flight.polygon).x / 2.0);
    [
        ellipse(view.point(start), Point::splat(0.45)).with_all(SOLID),
        view.line(&[start, tip - head]),
        view.ring(&[tip, tip - head + head.perp() * 0.4, tip - head - head.perp() * 0.4]).with_all(SOLID),
    ]
}

/// A stretch between two floors is drawn on the lower one.
pub fn draw_walkthrough(storey: &Storey, paper: &mut Paper) {
    let floor_of = |waypoint: &Waypoint| {
        let mut floors = storey.plan.floors.iter();
        floors.position(|floor| floor.rooms.iter().any(|room| Some(room.id) == waypoint.room)).unwrap_or(0)
    };
    let steps =
        storey.plan.walkthrough.windows(2).filter(|ends| floor_of(&ends[0]).min(floor_of(&ends[1])) == storey.index);
    let route = storey.view.lines(steps.map(|ends| [ends[0].at.truncate(), ends[1].at.truncate()]));
    paper.draw(Layer::Walkthrough, route.with("stroke-linecap", "round"));
}
