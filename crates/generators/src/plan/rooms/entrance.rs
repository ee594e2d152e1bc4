//! The room behind the main door, and the one straight ahead of it.

use super::{
    carve::{Rectangle, carve},
    cell::{Cell, PARTITION, Side, extent},
    draft::{Draft, Space, Use},
    merit::{Aim, cheapest},
    programme::Programme,
    stairs::stands_free,
    traits::NARROWEST_ROOM,
};
use crate::{
    geometry::{Point, Polygon, Segment, snap},
    order::SortByNumber,
    plan::{Quad, kinds::Place, stairwell::reach},
    random::Random,
};

/// How many of the most promising rectangles are tried in earnest.
const SKETCHES_CARVED: usize = 4;
/// Metres behind the street wall at which the floor is measured: past any bay or cut corner.
const PAST_BAYS: f64 = 1.7;
/// Metres: the least side of an entrance room, and of a room that is left beside it.
const LEAST_SIDE: f64 = 2.6;
const LEAST_BESIDE: f64 = 2.4;
/// How many times its area a room may come out before more rectangles are tried.
const IN_SCALE: f64 = 1.6;
/// Square metres of a room that a flight in it takes.
pub const FLIGHT_AREA: f64 = 7.0;

/// What counts against an entrance room, on the scale of [`Aim::cost`].
mod weight {
    /// For each metre less of street that its wall is worth.
    pub const LESSER_WALL: f64 = 0.3;
    /// Of the cost of the floor that is left round it.
    pub const REST: f64 = 0.7;
    /// For the share of the box round it that is not floor.
    pub const RAGGED: f64 = 5.0;
    pub const FREE_FLIGHT: f64 = 3.0;
    /// For the squared logarithm of its area over the one wanted.
    pub const WRONG_SIZE: f64 = 7.0;
    /// For each width that it is longer than its proportion.
    pub const STRETCHED: f64 = 2.0;
    /// For each of the first three metres to a stairwell.
    pub const FAR_FROM_STAIR: f64 = 0.6;
    /// For a room ahead of it that leaves no floor for any other.
    pub const LONELY: f64 = 20.0;
}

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

        for street in cell.edges_where(|corner| corner.side == Side::Street).filter(|edge| edge.length() >= 1.2) {
            let wall = whole_wall(cell, street);
            let worth = match axial {
                true => 20.0 * wall.inward().y - wall.middle().y,
                false => (street.length() + 1.0).min(area.sqrt() * 1.3) + 2.5 * wall.inward().y + 2.0 * random.unit(),
            };
            if !walls.iter().any(|(_, (_, other))| *other == wall) {
                walls.push((-worth, (index, wall)));
            }
        }
    }
    walls.sort_by_number(|each| each.0);
    let mut sketches = Vec::new();
    for &(rank, (index, wall)) in walls.iter().take(if axial { 1 } else { 2 }) {
        let cell = &draft.pending[index];
        let well = draft
            .well_outlines
            .iter()
            .zip(&draft.flights)
            .min_by(|a, b| wall.distance(a.0[0]).total_cmp(&wall.distance(b.0[0])));
        let found =
            if axial { vec![nave(cell, wall, area)] } else { rectangles(cell, wall, area, well.map(|well| well.0)) };
        for rectangle in found {
            let (length, width) =
                (rectangle.depth.max(rectangle.base.length()), rectangle.depth.min(rectangle.base.length()));
            let cost = room_cost(
                &rectangle.base.strip(rectangle.depth).to_vec().into(),
                length,
                width,
                draft,
                area,
                proportion,
            );
            sketches.push((
                cost + weight::LESSER_WALL * rank + random.unit(),
                (index, rectangle, rank, rectangle.base.length() < wall.length()),
            ));
        }
    }
    sketches.sort_by_number(|each| each.0);
    let (mut options, mut is_in_scale) = (Vec::new(), false);
    for (tried, (_, (index, rectangle, rank, is_partial))) in sketches.into_iter().enumerate() {
        if tried >= SKETCHES_CARVED * if is_in_scale { 1 } else { 3 } && !options.is_empty() {
            break;
        }
        for order in [[2, 1, 3, 0], [1, 3, 2, 0]].iter().take(if axial || is_partial { 2 } else { 1 }) {
            let mut carving = carve(&draft.pending[index], rectangle, order, &draft.well_outlines);
            if draft.has_street_door(&carving.inner) && carving.inner.polygon().holds_circle(NARROWEST_ROOM) {
                is_in_scale |= carving.inner.area() < IN_SCALE * area;
                let (length, width) = carving.inner.size(rectangle.base.direction());
                let own = room_cost(&carving.inner.polygon(), length, width, draft, area, proportion);
                let rest = draft.cost_of_rest(&mut carving, aim, rectangle.base.direction());
                let cost = own + weight::REST * rest + weight::LESSER_WALL * rank;
                options.push((cost + 0.7 * random.unit(), (index, carving, rectangle)));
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

/// Of its size and shape, and of how it meets the stairs: best beside them, or with the flight along one of its walls.
fn room_cost(floor: &Polygon, length: f64, width: f64, draft: &Draft, area: f64, proportion: f64) -> f64 {
    let (mut own, mut cost) = (floor.area(), weight::RAGGED * (1.0 - floor.area() / (length * width)));
    for flight in draft.flights.iter().filter(|flight| floor.contains(flight[0].midpoint(flight[2]))) {
        (own, cost) = (own - FLIGHT_AREA, cost + if stands_free(flight, floor) { weight::FREE_FLIGHT } else { 0.0 });
    }
    let to_stair =
        draft.well_outlines.iter().flatten().map(|&corner| -floor.depth(corner)).reduce(f64::min).unwrap_or(0.0);
    let misfit = libm::log(own.max(1.0) / area);
    cost + weight::WRONG_SIZE * misfit * misfit
        + weight::STRETCHED * (length / width - proportion).max(0.0)
        + weight::FAR_FROM_STAIR * (to_stair - PARTITION).clamp(0.0, 3.0)
}

/// The width of the floor behind a stretch of street wall, past bays, blind ends and cut corners.
fn whole_wall(cell: &Cell, street: Segment) -> Segment {
    let (along, inside) = (street.direction(), street.middle() + street.inward() * PAST_BAYS);
    let [before, after] =
        [-along, along].map(|direction| reach(cell.edges(), inside, direction).min(street.length() / 2.0 + 4.5));
    Segment::new(street.middle() - along * before, street.middle() + along * after).map(snap)
}

/// Across the whole wall, at either end or in the middle of it, and up to or round the nearest stairwell.
fn rectangles(cell: &Cell, wall: Segment, area: f64, well: Option<&Quad>) -> Vec<Rectangle> {
    let span = wall.length();
    let room = PAST_BAYS + reach(cell.edges(), wall.middle() + wall.inward() * PAST_BAYS, wall.inward());
    let offsets = |direction: Point| well.map(|well| extent(well.iter().map(|&point| point - wall.a), direction));
    let (beside, behind) = (offsets(wall.direction()), offsets(wall.inward()));
    let stops: Vec<f64> =
        behind.iter().flat_map(|&(near, far)| [near - PARTITION, far]).filter(|&depth| depth > 2.5).collect();

    let mut spans = vec![(0.0, span)];
    for width in [(area * 1.25).sqrt(), area / room].into_iter().chain(stops.iter().map(|depth| area / depth)) {
        spans.extend([0.0, 0.5, 1.0].map(|place| (place * (span - width), place * (span - width) + width)));
    }
    if let Some((from, to)) = beside {
        let width = (area * 1.1).sqrt();
        spans.extend([from - PARTITION, to].into_iter().flat_map(|end| [(0.0, end), (end - width, end)]));
        spans.extend([from, to + PARTITION].into_iter().flat_map(|start| [(start, span), (start, start + width)]));
    }
    let leaves_room = |gap: f64| gap == 0.0 || gap > LEAST_BESIDE;
    spans.retain(|&(from, to)| {
        (from, to) == (0.0, span) || (to - from > LEAST_SIDE && leaves_room(from) && leaves_room(span - to))
    });
    let deepened = |(from, to): (f64, f64)| {
        let wanted = (area / (to - from)).clamp(LEAST_SIDE, room.max(LEAST_SIDE));
        let overlaps = beside.is_some_and(|well| well.0 < to && well.1 > from);
        let in_well = behind.is_some_and(|(near, far)| wanted > near - 1.4 && wanted < far + 1.0);
        let stop = cheapest(stops.iter().map(|&stop| ((stop - wanted).abs(), stop))).filter(|_| overlaps && in_well);
        Rectangle { base: wall.part(from, to), depth: stop.map_or(wanted, |stop| stop.1) }
    };
    spans.into_iter().map(deepened).collect()
}

/// Up to where the building narrows to its head, or else far enough short of the end for the rooms behind.
fn nave(cell: &Cell, wall: Segment, area: f64) -> Rectangle {
    let (span, room) = (wall.length(), reach(cell.edges(), wall.middle(), wall.inward()));
    let ahead = |(offset, _): (f64, Point)| offset - wall.a.dot(wall.inward()) - PARTITION / 2.0;
    let heads = cell.flush_offsets(wall.inward()).map(ahead);
    let head = heads.filter(|depth| (2.7..9.5).contains(&(room - depth)) && *depth > 0.45 * room).reduce(f64::max);
    let depth = head.unwrap_or(room - (0.3 * room).min(8.0));
    let width = if span > 13.0 { (area / depth).clamp(7.0, span - 6.0) } else { span };
    Rectangle { base: wall.part((span - width) / 2.0, (span + width) / 2.0), depth }
}

/// Carves the room that lies straight ahead, past the entrance room.
pub fn place_axis_room(draft: &mut Draft, entrance: Rectangle, rule: usize, area: f64, aim: Aim) {
    let (inward, across) = (entrance.base.inward(), entrance.base.direction());
    let start = entrance.base.middle() + inward * (entrance.depth + PARTITION);
    let Some(index) = draft.pending.iter().position(|cell| cell.polygon().contains(start + inward * 0.3)) else {
        return;
    };
    let cell = &draft.pending[index];
    let room = reach(cell.edges(), start, inward);
    let widest = entrance.base.length() / 2.0;
    let half = (area / room.min(area.sqrt()) / 2.0).clamp(1.8, widest.max(1.8));
    // Between side rooms, across the whole width, before a back room, or beside one.
    let shapes =
        [(half, half, room), (widest, widest, room), (widest, widest, room - 3.0), (widest, widest - 2.8, room)];
    let shapes = shapes.into_iter().filter(|&(left, right, depth)| depth > 2.4 && left + right > 2.4);
    let carvings = shapes.map(|(left, right, depth)| {
        let rectangle = Rectangle { base: Segment::new(start - across * left, start + across * right), depth };
        let mut carving = carve(cell, rectangle, &[1, 3, 2], &draft.well_outlines);
        let lonely = if carving.rest.is_empty() && draft.pending.len() == 1 { weight::LONELY } else { 0.0 };
        let misfit = 0.06 * (carving.inner.area() - area).abs() + 0.5 * (left - right);
        (draft.cost_of_rest(&mut carving, aim, inward) + misfit + lonely, carving)
    });
    let Some((_, carving)) = cheapest(carvings) else { return };
    draft.pending.remove(index);
    draft.pending.extend(carving.rest);
    draft.add_way(Space { is_way: true, ..Space::new(carving.inner, Use::Room(rule)) });
}
