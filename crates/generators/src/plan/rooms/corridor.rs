//! Runs a straight corridor from a wall of a cell into it.

use super::{
    carve::{Carving, Rectangle, carve},
    cell::{Cell, DOOR_SPAN, Side},
    draft::{Draft, Space, Use},
    merit::{Aim, cheapest, farthest},
};
use crate::{
    geometry::{Point, Segment},
    order::SortByNumber,
    plan::stairwell::reach,
    random::Random,
};

/// Metres, between the faces of the walls.
const CORRIDOR: f64 = 1.25;
const ENTRANCE_PASSAGE: f64 = 1.5;
const GATEWAY: f64 = 2.3;
/// Metres either side of its middle that a corridor keeps clear, where a slanted wall closes in.
const CLEAR: f64 = 0.48;
/// Side 2 is the far end.
const ORDERS: [[usize; 3]; 4] = [[1, 2, 3], [3, 2, 1], [1, 3, 2], [2, 1, 3]];

/// A middle line from a wall to the far side of the cell.
#[derive(Clone, Copy)]
struct Run {
    start: Point,
    direction: Point,
    room: f64,
}

impl Run {
    fn new(cell: &Cell, source: Segment, at: f64, direction: Point) -> Self {
        let ray = |aside: f64| {
            reach(cell.edges(), source.a + source.direction() * (at + aside) + direction * 0.01, direction)
        };
        Self { start: source.a + source.direction() * at, direction, room: ray(-CLEAR).min(ray(CLEAR)).min(ray(0.0)) }
    }

    fn line(self, length: f64) -> Segment {
        Segment::new(self.start, self.start + self.direction * length)
    }

    fn carved(self, draft: &Draft, cell: &Cell, length: f64, width: f64, aim: Aim) -> (f64, Carving, f64) {
        let aside = self.direction.perp() * width / 2.0;
        let rectangle = Rectangle { base: Segment::new(self.start + aside, self.start - aside), depth: length };
        let orders = if length > self.room - 1.0 { &ORDERS[2..3] } else { &ORDERS[..] };
        let carvings = orders.iter().map(|order| {
            let mut carving = carve(cell, rectangle, order, &draft.well_outlines);
            (draft.cost_of_rest(&mut carving, aim, self.direction) + 0.2 * carving.inner.area(), carving)
        });
        let (cost, carving) = cheapest(carvings).expect("there are orders");
        (cost, carving, width * self.room.min(length + 2.0))
    }
}

/// Square to the wall, and along any long wall that is nearly so.
fn directions(axes: &[Point], source: Segment) -> Vec<Point> {
    let inward = source.inward();
    let turned = axes.iter().flat_map(|&axis| [axis, -axis, axis.perp(), -axis.perp()]);
    [inward].into_iter().chain(turned.filter(|axis| (0.8..0.9995).contains(&axis.dot(inward))).take(1)).collect()
}

fn within(source: Segment, at: f64, width: f64) -> f64 {
    let half = (width / 2.0).min(source.length() / 2.0);
    at.clamp(half, (source.length() - half).max(half))
}

/// A corridor that brings the far end of a cell within reach, and the pieces beside it.
pub fn open_up(draft: &Draft, cell: &Cell, aim: Aim, random: &mut Random) -> Option<(Space, Vec<Cell>)> {
    let (goal, distance) = farthest(cell);
    let (depth, axes) = (aim.size.sqrt(), cell.axes());
    let mut runs = Vec::new();
    for source in cell.edges_where(|corner| corner.served).filter(|edge| edge.length() >= 2.0 * CLEAR) {
        let steps = (source.length() / 1.4).ceil().min(10.0);
        for direction in directions(&axes, source) {
            for step in 0..=steps as usize {
                let run =
                    Run::new(cell, source, within(source, source.length() * step as f64 / steps, CORRIDOR), direction);
                let length = run.room - depth * 0.95;
                if !(1.2..1e4).contains(&length) {
                    continue;
                }
                let beside = |side: Point| match reach(cell.edges(), run.line(length).at(0.7), side) - CORRIDOR / 2.0 {
                    gap if gap < 0.6 * depth => 0.6 + gap.min(1.5) * 1.5,
                    gap => 0.25 * (gap - 1.4 * depth).clamp(0.0, 6.0),
                };
                let left = run.line(length).distance(goal);
                if left < distance - 0.8 {
                    runs.push((
                        0.3 * left + beside(direction.perp()) + beside(-direction.perp()) + 0.3 * random.unit(),
                        (run, length),
                    ));
                }
            }
        }
    }
    let (_, (run, length)) = cheapest(runs)?;
    // Where the cell turns a corner, the next leg needs this one to run on.
    let turns = run.line(run.room).distance(goal) > aim.reach();
    let lengths = [length, run.room].into_iter().take(if turns { 2 } else { 1 });
    let carvings = lengths.map(|length| run.carved(draft, cell, length, CORRIDOR, aim));
    let (_, (carving, nominal)) = cheapest(carvings.map(|(cost, carving, nominal)| (cost, (carving, nominal))))?;
    (!carving.rest.is_empty()).then(|| (Space { is_reached: true, ..Space::way(carving.inner, nominal) }, carving.rest))
}

/// Adds one leg of corridor towards `goals`, from the street or from the ways so far. False if none gets nearer.
pub fn lead_towards(draft: &mut Draft, goals: &[Point], from_street: bool, aim: Aim) -> bool {
    let width = if from_street { ENTRANCE_PASSAGE } else { CORRIDOR };
    let mut pending = std::mem::take(&mut draft.pending);
    let mut runs = Vec::new();
    for (index, cell) in pending.iter_mut().enumerate() {
        draft.mark_served(cell);
        let sources =
            cell.edges_where(move |corner| if from_street { corner.side == Side::Street } else { corner.served });
        for source in sources.filter(|edge| edge.length() >= DOOR_SPAN + 0.15) {
            for direction in directions(&cell.axes(), source) {
                for &goal in goals {
                    let Some((level, _)) = source.meets(Segment::new(goal, goal + direction)) else { continue };
                    let run = Run::new(cell, source, within(source, level * source.length(), width), direction);
                    let length = (direction.dot(goal - run.start) + width / 2.0).min(run.room);
                    let left = run.line(length).distance(goal);
                    if length >= 1.0 && (from_street || left < source.distance(goal) - 0.9) {
                        runs.push((1.2 * left + 0.25 * length, (index, run, length)));
                    }
                }
            }
        }
    }
    runs.sort_by_number(|each| each.0);
    let legs = runs.into_iter().take(3).filter_map(|(cost, (index, run, length))| {
        let (rest, carving, nominal) = run.carved(draft, &pending[index], length, width, aim);
        let before = aim.cost(&pending[index], run.direction);
        (!from_street || draft.has_street_door(&carving.inner))
            .then_some((cost + rest - before, (index, carving, nominal)))
    });
    let best = cheapest(legs);
    draft.pending = pending;
    let Some((_, (index, carving, nominal))) = best else { return false };
    draft.pending.splice(index..=index, carving.rest);
    draft.add_way(Space { is_reached: true, has_main_door: from_street, ..Space::way(carving.inner, nominal) });
    true
}

/// A way for carts, straight from the street into a courtyard.
pub fn open_gateway(draft: &mut Draft, aim: Aim) {
    let mut gateways = Vec::new();
    for (index, cell) in draft.pending.iter().enumerate() {
        let courts = cell.edges_where(|corner| corner.side == Side::Court).filter(|edge| edge.length() > GATEWAY + 0.4);
        for court in courts {
            let run = Run::new(cell, court, court.length() / 2.0, court.inward());
            let street = reach(cell.edges_where(|corner| corner.side == Side::Street), run.start, run.direction);
            if street < run.room + 0.5 && street < 16.0 {
                let (cost, carving, nominal) = run.carved(draft, cell, run.room, GATEWAY, aim);
                if carving.inner.area() < 1.4 * nominal && carving.inner.has(Side::Street, GATEWAY - 0.1) {
                    gateways.push((cost + run.line(street).b.y, (index, carving)));
                }
            }
        }
    }
    if let Some((_, (index, carving))) = cheapest(gateways) {
        draft.pending.splice(index..=index, carving.rest);
        draft.add_way(Space {
            is_way: true,
            is_reached: true,
            has_main_door: true,
            ..Space::new(carving.inner, Use::Gateway)
        });
    }
}
