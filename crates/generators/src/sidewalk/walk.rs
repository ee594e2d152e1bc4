//! Lays whole slabs. Each pivots on the inner corner of the last and is aimed to end on the path, so none drifts.
//!
//! ```text
//!              ___..--+
//!   +--------+'        \       the two slabs share the pivot,
//!   |  last  |\  next   \      and a wedge fills the turn
//!   +--------+-+__..--''
//! ```
//!
//! Where no slab fits, the walk breaks off and starts afresh further on.

use super::{
    SidewalkInput, SidewalkPieceKind,
    paving::{Paving, Stone},
    route::{Route, SHARP},
};
use crate::geometry::{Point, Segment, TOUCH, direction};

/// The share of its width by which a slab may stray from a path along its middle, and from one along its edge.
const STRAY: (f64, f64) = (0.15, 0.04);
/// The cosine of 16°: how far a fresh start may lie askew to the path.
const ASKEW: f64 = 0.961;
/// Tries for a fresh start in the length of one slab.
const TRIES: f64 = 5.0;
/// The sine of a turn that is only rounding.
const STRAIGHT: f64 = 2e-4;

/// A stretch of the path between two runs of slabs, with the heading of the slab at each end.
pub struct Break {
    pub from: f64,
    pub to: f64,
    pub arriving: Option<Point>,
    pub leaving: Option<Point>,
}

pub struct Walked {
    pub breaks: Vec<Break>,
    /// Short of the route's end if it had pieces enough.
    pub reached: f64,
}

#[derive(Clone, Copy)]
struct Slab {
    /// The line that stands for the path on it.
    spine: Segment,
    heading: Point,
    from: f64,
    to: f64,
}

pub fn lay_slabs(route: &Route, input: &SidewalkInput, paving: &mut Paving) -> Walked {
    let (length, most) = (route.piece_length, input.max_pieces as usize);
    let least_wedge = direction(input.min_wedge_angle).y.max(STRAIGHT);
    // Bounds the work on a path where no slab ever fits.
    let mut end = route.end.min(route.start + 4.0 * (most + 1) as f64 * length.max(route.width()));
    let mut corners = route.corners.iter().skip_while(|corner| corner.to <= route.start).peekable();
    let (mut at, mut breaks) = (route.start, Vec::new());
    let (mut last, mut unbroken) = (None::<Slab>, false);
    let of_lead = paving.stones.len();
    // A path with a lead-in starts with the turn from that.
    let entering = (!route.closed && route.start > TOUCH).then(|| route.heading(route.start - TOUCH));
    let break_until = |last: Option<Slab>, to, leaving| Break {
        from: last.map_or(route.start, |last| last.to),
        to,
        arriving: last.map(|last| last.heading).or(entering),
        leaving,
    };
    while at < end - TOUCH {
        let limit = corners.peek().map_or(end, |corner| corner.from.min(end));
        let before = last.filter(|_| unbroken);
        let slab = aimed(route, before, at, limit).filter(|&slab| keeps_to_path(route, before, slab));
        unbroken = slab.is_some_and(|slab| lay(route, before, slab, least_wedge, paving));
        match slab {
            Some(slab) if unbroken => {
                breaks.extend(before.is_none().then(|| break_until(last, at, Some(slab.heading))));
                (last, at) = (Some(slab), slab.to);
            }
            _ if limit - at < length => at = corners.next().map_or(end, |corner| corner.to.max(at)),
            _ => {
                let step = length / TRIES;
                let next_point = route.path.between(at + step / 2.0, at + step).next();
                at = next_point.map_or(at + step, |point| route.path.along[point]);
            }
        }
        if paving.stones.len() - of_lead > most {
            end = end.min(at);
        }
    }
    let mut tail = break_until(last, end, None);
    if route.closed && end == route.end {
        // The first break and the last are one.
        let head = (!breaks.is_empty()).then(|| breaks.remove(0));
        tail.to += head.as_ref().map_or(0.0, |head| head.to - head.from);
        tail.leaving = head.map_or_else(|| Some(route.heading(route.start + TOUCH)), |head| head.leaving);
    }
    breaks.push(tail);
    Walked { breaks, reached: end }
}

/// The slab that starts at `from`, or on the end of the one before, and ends on the path short of `limit`.
fn aimed(route: &Route, before: Option<Slab>, from: f64, limit: f64) -> Option<Slab> {
    let length = route.piece_length;
    let limit = limit.min(from + 2.0 * length + route.width()) + TOUCH;
    let start = before.map_or_else(|| route.path.at(from), |before| before.spine.b);
    let (to, end) = route.path.leaves(from, limit, start, length)?;
    let straight = Slab { spine: Segment::new(start, end), heading: (end - start) / length, from, to };
    let Some(before) = before else { return Some(straight) };

    let (inner, _) = route.inner_and_outer(before.heading.perp_dot(straight.heading));
    let (pivot, diagonal) = (start + before.heading.perp() * inner, length * length + inner * inner);
    let (to, end) = route.path.leaves(from, limit, pivot, diagonal.sqrt())?;
    // From the pivot, the end lies one length ahead and `inner` to the right.
    let heading = (end - pivot).rotate(Point::new(length, inner)) / diagonal;
    Some(Slab { spine: Segment::new(pivot - heading.perp() * inner, end), heading, from, to })
}

fn keeps_to_path(route: &Route, before: Option<Slab>, slab: Slab) -> bool {
    let turns_gently = match before {
        Some(before) => before.heading.dot(slab.heading) >= SHARP,
        None => {
            [slab.from + TOUCH, slab.to - 2.0 * TOUCH].iter().all(|&at| route.heading(at).dot(slab.heading) >= ASKEW)
        }
    };
    let stray = route.width() * if route.left == -route.right { STRAY.0 } else { STRAY.1 };
    let turn = Segment::new(before.map_or(slab.spine.a, |before| before.spine.b), slab.spine.a);
    let is_near = |point: Point| slab.spine.distance(point) <= stray || turn.distance(point) <= stray;
    turns_gently && route.path.between(slab.from, slab.to).all(|index| is_near(route.path.points[index]))
}

/// Adds the slab and its wedge, unless something lies there already.
fn lay(route: &Route, before: Option<Slab>, slab: Slab, least_wedge: f64, paving: &mut Paving) -> bool {
    let (Slab { spine, heading, from, to }, side) = (slab, slab.heading.perp());
    let (low, high) = (route.height(from), route.height(to.min(route.path.length())));
    let (left, right) = (side * route.left, side * route.right);
    let plan = vec![spine.a + left, spine.a + right, spine.b + right, spine.b + left];
    let rect = Stone { kind: SidewalkPieceKind::Rect, plan, heights: vec![low, low, high, high], along: from, heading };

    let wedge = before.filter(|before| before.heading.perp_dot(heading).abs() >= least_wedge).map(|before| {
        let turn = before.heading.perp_dot(heading);
        let (inner, outer) = route.inner_and_outer(turn);
        let base = [before.spine.b + before.heading.perp() * outer, spine.a + side * outer];
        Stone::wedge(base, spine.a + side * inner, low, from, heading)
    });
    let fits = wedge.iter().chain([&rect]).all(|stone| paving.has_room_for(stone));
    if fits {
        wedge.into_iter().chain([rect]).for_each(|stone| paving.add(stone));
    }
    fits
}
