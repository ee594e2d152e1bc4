//! The ways in: the room behind the main door, or a passage from the street to each stair.

use super::{
    carve::{Rectangle, carve},
    cell::{Cell, PARTITION, Side, extent},
    corridor::lead_towards,
    draft::{Draft, Space, Use},
    merit::{Aim, cheapest},
    programme::Programme,
};
use crate::{
    geometry::{Point, Segment},
    plan::{
        kinds::Place,
        stairwell::{Stairwell, reach},
    },
    random::Random,
};

/// The legs of corridor spent on reaching one stair.
const MOST_LEGS: usize = 6;
/// Square metres. A smaller floor without stairs is entered by a room.
const ROOM_FOR_PASSAGE: f64 = 60.0;

/// Carves a room of about `area` against the street, out of one of the `among` pending cells.
pub fn place_entrance_room(
    draft: &mut Draft,
    among: &[usize],
    programme: &Programme,
    rule: usize,
    area: f64,
    aim: Aim,
    random: &mut Random,
) -> Option<Rectangle> {
    let (proportion, axial) = (programme.rules[rule].proportion, programme.placed_at(Place::Axis).is_some());
    let mut walls: Vec<(f64, (usize, Segment))> = Vec::new();
    for &index in among {
        let cell = &draft.pending[index];
        let outline = cell.outline();
        for street in cell.edges_where(|corner| corner.side == Side::Street).filter(|edge| edge.length() >= 1.2) {
            let wall = whole_wall(&outline, street);
            let worth = match axial {
                true => 20.0 * wall.inward().y - wall.middle().y,
                false => wall.length().min(area.sqrt() * 1.3) + 2.5 * wall.inward().y + 2.0 * random.unit(),
            };
            if !walls.iter().any(|(_, (_, other))| *other == wall) {
                walls.push((-worth, (index, wall)));
            }
        }
    }
    walls.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut options = Vec::new();
    for &(rank, (index, wall)) in walls.iter().take(if axial { 1 } else { 2 }) {
        let cell = &draft.pending[index];
        for rectangle in rectangles(cell, wall, area, axial) {
            for order in [[2, 1, 3], [1, 3, 2]].iter().take(if rectangle.base.length() < wall.length() { 2 } else { 1 })
            {
                let mut carving = carve(cell, rectangle, order, &draft.well_outlines);
                if !draft.has_street_door(&carving.inner) {
                    continue;
                }
                let (own, (length, width)) = (carving.inner.area(), carving.inner.size(wall.direction()));
                let floor = carving.inner.polygon();
                let to_stair = draft
                    .well_outlines
                    .iter()
                    .flatten()
                    .map(|&corner| -floor.depth(corner))
                    .reduce(f64::min)
                    .unwrap_or(0.0);
                let stairs_within =
                    draft.flights.iter().filter(|flight| floor.contains(flight[0].midpoint(flight[2]))).count();
                let misfit = libm::log((own - 7.0 * stairs_within as f64).max(1.0) / area);
                let shape = 7.0 * misfit * misfit
                    + 2.0 * (length / width - proportion).max(0.0)
                    + 5.0 * (1.0 - own / (length * width));
                let rest = draft.cost_of_rest(&mut carving, aim, wall.direction());
                let cost =
                    shape + 0.7 * rest + 0.6 * (to_stair - PARTITION).clamp(0.0, 3.0) + 0.3 * rank + random.unit();
                options.push((cost, (index, carving, rectangle)));
            }
        }
    }
    let (_, (index, carving, rectangle)) = cheapest(options)?;
    let depth = carving.inner.extent(rectangle.base.inward()).1 - rectangle.base.a.dot(rectangle.base.inward());
    draft.pending.remove(index);
    draft.pending.extend(carving.rest);
    draft.add_way(Space {
        is_way: true,
        is_reached: true,
        has_main_door: true,
        ..Space::new(carving.inner, Use::Room(rule))
    });
    Some(Rectangle { depth, ..rectangle })
}

/// The straight wall that a stretch of street belongs to, across bays and blind ends.
fn whole_wall(outline: &[Point], street: Segment) -> Segment {
    let along = street.direction();
    let in_line = |edge: &Segment| {
        [edge.a, edge.b].iter().all(|&p| along.perp_dot(p - street.a).abs() < 0.01) && edge.vector().dot(along) > 0.0
    };
    let near = |edge: &Segment| edge.distance(street.a).min(edge.distance(street.b)) < 3.8;
    let ends = crate::geometry::ring::edges(outline).filter(in_line).filter(near).flat_map(|edge| [edge.a, edge.b]);
    let (from, to) = extent(ends.chain([street.a, street.b]).map(|point| point - street.a), along);
    street.part(from, to).map(crate::geometry::snap)
}

/// The whole wall, and where that leaves room beside it, a part at either end or in the middle.
fn rectangles(cell: &Cell, wall: Segment, area: f64, axial: bool) -> Vec<Rectangle> {
    let span = wall.length();
    let room = reach(cell.edges(), wall.middle(), wall.inward());
    let rectangle = |from: f64, width: f64| Rectangle {
        base: wall.part(from, from + width),
        depth: (area / width).clamp(2.6, room.max(2.6)),
    };
    let mut found = Vec::new();
    if span * span < 3.2 * area {
        found.push(rectangle(0.0, span));
    }
    let widths = if axial {
        vec![(area / 1.7).sqrt()]
    } else {
        vec![(area * 1.25).sqrt(), (area / room).max((area / 1.6).sqrt())]
    };
    for width in widths.into_iter().filter(|width| span - width > 2.4) {
        let starts: &[f64] = if axial {
            &[0.5]
        } else if span - width > 6.0 {
            &[0.0, 0.5, 1.0]
        } else {
            &[0.0, 1.0]
        };
        found.extend(starts.iter().map(|start| rectangle(start * (span - width), width)));
    }
    if found.is_empty() {
        found.push(rectangle(0.0, span));
    }
    found
}

/// Carves the room that lies straight ahead, past the entrance room.
pub fn place_axis_room(draft: &mut Draft, entrance: Rectangle, rule: usize, area: f64, aim: Aim) {
    let (inward, across) = (entrance.base.inward(), entrance.base.direction());
    let start = entrance.base.middle() + inward * (entrance.depth + PARTITION);
    let Some(index) = draft.pending.iter().position(|cell| cell.polygon().contains(start + inward * 0.3)) else {
        return;
    };
    let cell = draft.pending.swap_remove(index);
    let room = reach(cell.edges(), start, inward);
    let depth = if room < 2.2 * area.sqrt() { room } else { area.sqrt() };
    let far_half = reach(cell.edges(), start + inward * (depth - 0.3), across);
    let halves =
        [(area / depth).clamp(3.6, entrance.base.length().max(3.6)) / 2.0, far_half.min(entrance.base.length() / 2.0)];
    let carvings =
        halves.iter().flat_map(|&half| [[1, 3, 2], [2, 1, 3]].map(|order| (half, order))).map(|(half, order)| {
            let rectangle = Rectangle { base: Segment::new(start - across * half, start + across * half), depth };
            let mut carving = carve(&cell, rectangle, &order, &draft.well_outlines);
            let lonely = if carving.rest.is_empty() && draft.pending.is_empty() { 20.0 } else { 0.0 };
            (
                draft.cost_of_rest(&mut carving, aim, inward) + 0.04 * (carving.inner.area() - area).abs() + lonely,
                carving,
            )
        });
    let (_, carving) = cheapest(carvings).expect("there are choices");
    draft.pending.extend(carving.rest);
    draft.add_way(Space { is_way: true, ..Space::new(carving.inner, Use::Room(rule)) });
}

/// Joins each stair to the street or to the ways so far, and sees that there is a way in.
pub fn connect(draft: &mut Draft, wells: &[Stairwell], aim: Aim) {
    for (index, well) in wells.iter().enumerate() {
        let (foot, head) = well.ends();
        let walkway = well.across * well.size.width() / 2.0;
        let goals = [foot + walkway * 0.4, head + walkway * 0.4, well.centre + walkway * 0.6];
        let holder = |draft: &Draft| draft.spaces.iter().position(|space| space.wells.contains(&index));
        let is_lost = |draft: &Draft| holder(draft).is_some_and(|space| !draft.spaces[space].is_reached);
        let distance = |edges: &mut dyn Iterator<Item = Segment>| {
            edges.map(|edge| edge.distance(well.centre)).fold(f64::INFINITY, f64::min)
        };
        let to_way =
            distance(&mut draft.spaces.iter().filter(|space| space.is_reached).flat_map(|space| space.cell.edges()));
        let to_street =
            distance(&mut draft.pending.iter().flat_map(|cell| cell.edges_where(|corner| corner.side == Side::Street)));
        if let Some(space) = holder(draft)
            .filter(|&space| is_lost(draft) && to_way > 6.0 && draft.has_street_door(&draft.spaces[space].cell))
        {
            let entered = Space { is_reached: true, has_main_door: true, ..draft.spaces.remove(space) };
            draft.add_way(entered);
        } else if is_lost(draft) && to_street + 3.0 < to_way {
            lead_towards(draft, &goals, true, aim);
        }
        for _ in 0..MOST_LEGS {
            if !is_lost(draft) || !lead_towards(draft, &goals, false, aim) {
                break;
            }
        }
    }
    let largest = cheapest(draft.pending.iter().map(|cell| (-cell.area(), cell)));
    if let Some((_, cell)) =
        largest.filter(|(area, _)| -area > ROOM_FOR_PASSAGE && !draft.spaces.iter().any(|space| space.has_main_door))
    {
        let middle = cell.polygon().centroid();
        lead_towards(draft, &[middle], true, aim);
    }
}
