//! The rectangles that are worth judging for a room of some size, which must touch one of some walls.
//!
//! ```text
//!   +---+-------+   +---+---+---+   +-----------+   +-----------+
//!   |###|       |   |   |###|   |   +---+       |   |   +---+   |
//!   |###|       |   |   |###|   |   |###|       |   |   |###|   |
//!   +---+-------+   +---+---+---+   +---+-------+   +---+---+---+
//!     an end          a slice         a corner        on the wall
//! ```

use super::{
    cell::{PARTITION, Side},
    piers::Piers,
    sketch::Setting,
};
use crate::geometry::{Aabb, Point, Segment, bounds};

/// Metres that a partition moves to line up with an inner corner or a stairwell.
const SNAP: f64 = 0.9;
/// The length of a room that stands in a corner, over its width.
const CORNER_PROPORTION: f64 = 1.3;
/// Metres of floor that must be left beside a room for it to be worth standing off the end of its piece.
const ROOM_BESIDE: f64 = 2.2;
/// How many of the walls that a room may touch are each given rectangles of their own.
const ANCHORS: usize = 3;
/// A piece is not divided if it is under this many times the room, and under this many square metres more.
const WHOLE: (f64, f64) = (1.15, 3.0);
/// The shares of the wanted size from which an even share is worth trying, and between which it is no different.
const LEAST_EVEN: f64 = 0.7;
const AS_WANTED: std::ops::Range<f64> = 0.9..1.1;
/// Metres that a room in a corner must leave on both its open sides.
const LEAST_LEFT: f64 = 1.2;

pub struct Request<'a> {
    pub area: f64,
    pub least_width: f64,
    /// The walls that it must touch, over this many metres.
    pub anchors: &'a [Segment],
    pub span: f64,
}

/// Where a partition across one axis would rather stand, and where it would rather not.
struct Stops<'a> {
    flush: Vec<f64>,
    piers: &'a Piers,
    axis: usize,
}

impl<'a> Stops<'a> {
    /// The faces are those of a room that grows in the direction `sign` along the axis.
    fn new(setting: &'a Setting, axis: usize, sign: f64) -> Self {
        let (survey, mut flush) = (&setting.survey, Vec::new());
        let mut before = survey.edges[survey.edges.len() - 1];
        for &(edge, side) in &survey.edges {
            if before.0.vector().perp_dot(edge.vector()) < -0.05 && side != Side::Bay && before.1 != Side::Bay {
                let across =
                    if edge.direction()[axis].abs() < before.0.direction()[axis].abs() { edge } else { before.0 };
                flush.push(edge.a[axis] - if across.inward()[axis] * sign > 0.0 { sign * PARTITION } else { 0.0 });
            }
            before = (edge, side);
        }
        for well in &setting.wells {
            let [near, far] = if sign > 0.0 { [well.0, well.1] } else { [well.1, well.0] };
            flush.extend([near[axis] - sign * PARTITION, far[axis]]);
        }
        Self { flush, piers: &setting.piers, axis }
    }

    /// The face moves back by no more than `spare` metres, to clear a window.
    fn settle(&self, face: f64, sign: f64, spare: f64) -> f64 {
        let middle = |face: f64| face + sign * PARTITION / 2.0;
        let is_clear = |flush: f64| self.piers.cost(self.axis, middle(flush)) == 0.0;
        let flush = self.flush.iter().copied().find(|&flush| (flush - face).abs() < SNAP && is_clear(flush));
        flush.unwrap_or_else(|| face + self.piers.shift(self.axis, &[middle(face)], |shift| shift * sign > -spare))
    }
}

pub fn rectangles(setting: &Setting, request: &Request) -> Vec<Aabb> {
    let (all, (low, high)) = (setting.survey.all(), setting.survey.bounds);
    let mut found = Vec::with_capacity(24);
    found.push(all);
    let (size, floor) = (high - low, setting.before.area);
    if floor < WHOLE.0 * request.area && floor < request.area + WHOLE.1 {
        return found;
    }
    let anchors: Vec<Aabb> = request.anchors.iter().take(ANCHORS).map(|anchor| bounds([anchor.a, anchor.b])).collect();
    let stops = [0, 1].map(|axis| [1.0, -1.0].map(|sign| Stops::new(setting, axis, sign)));
    // An even share of the piece leaves whole rooms, where the wanted size would leave a scrap.
    let even = floor / (floor / request.area).round().max(2.0);
    let areas = [request.area, even]
        .into_iter()
        .take(if AS_WANTED.contains(&(even / request.area)) || even < LEAST_EVEN * request.area { 1 } else { 2 });

    for axis in 0..2 {
        for (end, sign) in [(0, 1.0), (1, -1.0)] {
            let start = [low, high][end][axis];
            let slab = |depth: f64| between(all, axis, start - sign, start + sign * depth);
            let mut depths: Vec<f64> = Vec::with_capacity(4);
            for area in areas.clone() {
                // The piece may be narrower at this end than its box is.
                let guess = area / size[1 - axis];
                let depth =
                    (guess * area / setting.survey.measure(slab(guess)).area.max(0.2 * area)).max(request.least_width);
                let depth =
                    (stops[axis][end].settle(start + sign * depth, sign, depth - request.least_width) - start) * sign;
                depths.push(depth);
                for anchor in anchors.iter().filter(|anchor| (anchor.1 - anchor.0)[axis] >= request.span) {
                    let ends = [anchor.0, anchor.1].map(|corner| (corner[axis] - start) * sign);
                    let (near, far) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
                    // Far enough for a door of its own, or short enough to leave one for the next room.
                    let (least, most) = (near + request.span + 0.01, far - request.span - PARTITION - 0.01);
                    let other = (depth < least).then_some((least, 1.0));
                    let other = other.or((depth > most && most >= least).then_some((most, -1.0)));
                    depths.extend(other.map(|(depth, way)| {
                        let middle = start + sign * (depth + PARTITION / 2.0);
                        depth + sign * setting.piers.shift(axis, &[middle], |shift| shift * sign * way > 0.0)
                    }));
                }
            }
            for (index, &depth) in depths.iter().enumerate() {
                let is_new = depths[..index].iter().all(|other| (other - depth).abs() > 0.05);
                found.extend((is_new && depth >= request.least_width && depth < size[axis] - 1.0).then(|| slab(depth)));
            }
        }
        let depth = (request.area / size[1 - axis]).max(request.least_width);
        for middle in anchors.iter().map(|anchor| anchor.0[axis].midpoint(anchor.1[axis])) {
            if (middle - low[axis]).min(high[axis] - middle) > depth / 2.0 + ROOM_BESIDE {
                let [from, to] = [(1, -1.0), (0, 1.0)].map(|(end, sign)| {
                    stops[axis][end].settle(middle + sign * depth / 2.0, sign, (depth - request.least_width) / 2.0)
                });
                found.push(between(all, axis, from, to));
            }
        }
    }

    let short = (request.area / CORNER_PROPORTION).sqrt().max(request.least_width);
    for shape in [Point::new(short, request.area / short), Point::new(request.area / short, short)] {
        if (size - shape).min_element() < LEAST_LEFT {
            continue;
        }
        let from_end = |axis: usize, end: usize| {
            let (start, sign) = [(low[axis], 1.0), (high[axis], -1.0)][end];
            (start - sign, stops[axis][end].settle(start + sign * shape[axis], sign, shape[axis] - request.least_width))
        };
        let boxed = |x: (f64, f64), y: (f64, f64)| between(between(all, 0, x.0, x.1), 1, y.0, y.1);
        found.extend([(0, 0), (0, 1), (1, 0), (1, 1)].map(|(x, y)| boxed(from_end(0, x), from_end(1, y))));
        for (anchor, wall) in anchors.iter().zip(request.anchors) {
            let (middle, inward) = (anchor.0.midpoint(anchor.1), wall.inward());
            let (across, along) = if inward.x.abs() > inward.y.abs() { (0, 1) } else { (1, 0) };
            let sign = inward[across].signum();
            let face = |axis: usize, sign: f64, share: f64| {
                let (wanted, spare) = (middle[axis] + sign * share * shape[axis], shape[axis] - request.least_width);
                stops[axis][usize::from(sign < 0.0)].settle(wanted, sign, share * spare)
            };
            let deep = (middle[across] - sign, face(across, sign, 1.0));
            let beside = (face(along, -1.0, 0.5), face(along, 1.0, 0.5));
            if (beside.0 - low[along]).min(high[along] - beside.1) > ROOM_BESIDE {
                found.push(if across == 0 { boxed(deep, beside) } else { boxed(beside, deep) });
            }
        }
    }
    found
}

/// The box with one axis limited to the span between two values.
pub fn between((mut low, mut high): Aabb, axis: usize, a: f64, b: f64) -> Aabb {
    (low[axis], high[axis]) = if a < b { (a, b) } else { (b, a) };
    (low, high)
}
