//! Flights, wells and lifts, and the walkthrough that climbs them.
//!
//! A plan is cut part of the way up a flight: the treads above the break line are dashed, and where flights are stacked
//! the one from below shows there instead. Every arrow points up.

use frontage_generators::{
    geometry::{Point, ring},
    plan::{Lift, Stair, StairKind, Waypoint},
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
/// The share of a turning stair's steps that lie under the plan's cut. It takes in a dog-leg's landing.
const UNDER_THE_CUT: f64 = 0.62;
/// Metres: the radius of a spiral's newel, and the thickness of a ladder's sides.
const NEWEL: f64 = 0.09;
const LADDER_SIDE: f64 = 0.07;
/// The share of a shaft that lies between its walls and its car.
const CAR_MARGIN: f64 = 0.1;

pub fn draw(storey: &Storey, paper: &mut Paper) {
    let view = storey.view;
    let covers = |a: &Stair, b: &Stair| ring::contains(&a.polygon, within(&b.polygon, 0.5, 0.5));
    let mut add = |stair: &Stair, mut parts: Vec<Element>, has_arrow: bool| {
        parts.extend(middle(stair, view));
        parts.extend(has_arrow.then(|| arrow(stair, view)).into_iter().flatten());
        paper.add(Layer::Stairs, Element::new("g").holding(parts.into_iter().map(Element::empty)));
    };
    for stair in storey.wells() {
        add(stair, well(stair, view), !storey.floor.stairs.iter().any(|flight| covers(flight, stair)));
    }
    for stair in &storey.floor.stairs {
        let is_over_well = storey.wells().iter().any(|well| covers(well, stair));
        let parts = match stair.kind {
            StairKind::Straight | StairKind::Ramp => straight(stair, is_over_well, view),
            StairKind::Dogleg | StairKind::Spiral => turning(stair, is_over_well, view),
            StairKind::Ladder => vec![view.ring(&stair.polygon).with("fill", WHITE), nosings(stair, 0, view)],
        };
        add(stair, parts, true);
    }
    for lift in &storey.floor.lifts {
        let parts = car(lift, view).into_iter().map(Element::empty);
        paper.add(Layer::Stairs, Element::new("g").with("data-lift", lift.id).holding(parts));
    }
}

/// The usual sign: a box with a cross in it, and two sliding leaves at its front.
fn car(lift: &Lift, view: Projection) -> [Element; 3] {
    let at = |along: f64, deep: f64| within(&lift.polygon, along, deep);
    let [near, far] = [CAR_MARGIN, 1.0 - CAR_MARGIN];
    let [a, b, c, d] = [at(near, near), at(far, near), at(far, far), at(near, far)];
    let leaves = [(2.0 * near, 0.5 - near / 4.0), (0.5 + near / 4.0, far - near)];
    [
        view.ring(&[a, b, c, d]).with("fill", WHITE),
        view.lines([[a, c], [b, d]]).with("stroke", GREY),
        view.lines(leaves.map(|(from, to)| [at(from, near / 2.0), at(to, near / 2.0)])),
    ]
}

/// A stair from above, with a heavy line for its rail.
fn well(stair: &Stair, view: Projection) -> Vec<Element> {
    let [a, b, c, d] = stair.polygon;
    let rail = match (stair.kind.turns(), stair.shape().is_clockwise) {
        (false, _) => vec![d, a, b, c],
        (true, false) => vec![a.midpoint(b), b, c, d, a],
        (true, true) => vec![a.midpoint(b), a, d, c, b],
    };
    vec![
        view.ring(&stair.polygon).with("fill", "#ecebe8"),
        nosings(stair, 1, view).with("stroke", GREY),
        view.line(&rail).with("stroke-width", 0.45),
    ]
}

fn straight(flight: &Stair, is_over_well: bool, view: Projection) -> Vec<Element> {
    let at = |along, up| within(&flight.polygon, along, up);
    let (left, right) = (at(0.0, BREAK.0), at(1.0, BREAK.1));
    let cut = |up: f64| ((up - BREAK.0) / (BREAK.1 - BREAK.0)).clamp(0.0, 1.0);
    let mut parts = vec![
        view.ring(&[at(0.0, 0.0), at(1.0, 0.0), right, left]).with("fill", WHITE),
        treads(flight, view, |up| (cut(up), 1.0)),
        view.line(&[left, right]).with("stroke-width", 0.35),
    ];
    if !is_over_well {
        parts.push(treads(flight, view, |up| (0.0, cut(up))).with("stroke", GREY).with_all(DASHED));
        parts.push(view.line(&[left, at(0.0, 1.0), at(1.0, 1.0), right]).with_all(DASHED));
    }
    parts
}

/// It is broken at the edge of a step.
fn turning(stair: &Stair, is_over_well: bool, view: Projection) -> Vec<Element> {
    let treads = stair.treads();
    let shown = (UNDER_THE_CUT * treads.len() as f64) as usize;
    let mut parts: Vec<Element> =
        treads[..shown].iter().map(|tread| view.ring(&tread.polygon).with("fill", WHITE)).collect();
    if !is_over_well {
        parts.push(nosings(stair, shown, view).with("stroke", GREY).with_all(DASHED));
        parts.push(view.ring(&stair.polygon).with_all(DASHED));
    }
    parts.push(view.line(&treads[shown].polygon[..2]).with("stroke-width", 0.35));
    parts
}

/// The front edge of each step, from this one up.
fn nosings(stair: &Stair, first: usize, view: Projection) -> Element {
    view.lines(stair.treads().iter().skip(first).map(|tread| [tread.polygon[0], tread.polygon[1]]))
}

/// What tells the kinds apart: the rail between two flights, a newel, or the sides of a ladder.
fn middle(stair: &Stair, view: Projection) -> Vec<Element> {
    let size = size_of(&stair.polygon);
    let at = |along, deep| within(&stair.polygon, along, deep);
    match stair.kind {
        StairKind::Straight | StairKind::Ramp => Vec::new(),
        StairKind::Dogleg => {
            vec![view.line(&[at(0.5, 0.0), at(0.5, 1.0 - size.x / 2.0 / size.y)]).with("stroke-width", 0.45)]
        }
        StairKind::Spiral => vec![ellipse(view.point(at(0.5, 0.5)), Point::splat(NEWEL * view.scale)).with_all(SOLID)],
        StairKind::Ladder => {
            let side = LADDER_SIDE / size.x;
            let sides = [[0.0, side], [1.0 - side, 1.0]];
            sides
                .map(|[from, to]| view.ring(&[at(from, 0.0), at(to, 0.0), at(to, 1.0), at(from, 1.0)]).with_all(SOLID))
                .into()
        }
    }
}

/// `span` gives the part of the flight's width to draw, for a tread at this share of its length.
fn treads(flight: &Stair, view: Projection, span: impl Fn(f64) -> (f64, f64)) -> Element {
    let nosings = (1..flight.steps).map(|step| f64::from(step) / f64::from(flight.steps));
    let spans = nosings.map(|up| (up, span(up))).filter(|(_, (from, to))| from < to);
    view.lines(spans.map(|(up, (from, to))| [from, to].map(|along| within(&flight.polygon, along, up))))
}

/// Along the line that one climbs.
fn arrow(stair: &Stair, view: Projection) -> [Element; 3] {
    let mut line: Vec<Point> = stair.path.iter().map(|point| point.truncate()).collect();
    let last = line.len() - 1;
    let (tip, way) = (line[last], (line[last] - line[last - 1]).normalize_or_zero());
    let head = way * (ARROWHEAD / view.scale).min(size_of(&stair.polygon).x / 2.0);
    line[0] = line[0].lerp(line[1], 0.03);
    line[last] = tip - head;
    [
        ellipse(view.point(line[0]), Point::splat(0.45)).with_all(SOLID),
        view.line(&line),
        view.ring(&[tip, tip - head + head.perp() * 0.4, tip - head - head.perp() * 0.4]).with_all(SOLID),
    ]
}

/// A stretch between two floors is drawn on the lower one.
pub fn draw_walkthrough(storey: &Storey, paper: &mut Paper) {
    let floor_of = |waypoint: &Waypoint| {
        let mut levels = storey.plan.levels();
        let level = levels.find(|level| level.floor.rooms.iter().any(|room| Some(room.id) == waypoint.room));
        level.map_or(0, |level| level.number)
    };
    let steps = storey
        .plan
        .walkthrough
        .windows(2)
        .filter(|ends| floor_of(&ends[0]).min(floor_of(&ends[1])) == storey.level.number);
    let route = storey.view.lines(steps.map(|ends| [ends[0].at.truncate(), ends[1].at.truncate()]));
    paper.draw(Layer::Walkthrough, route.with("stroke-linecap", "round"));
}
