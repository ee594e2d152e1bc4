//! Questions about one closed line.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Point, Ring, Segment};
use crate::order::SortByNumber;

pub fn edge(ring: &[Point], index: usize) -> Segment {
    Segment::new(ring[index % ring.len()], ring[(index + 1) % ring.len()])
}

pub fn edges(ring: &[Point]) -> impl DoubleEndedIterator<Item = Segment> + ExactSizeIterator + Clone + '_ {
    (0..ring.len()).map(|i| Segment::new(ring[i], ring[if i + 1 == ring.len() { 0 } else { i + 1 }]))
}

/// Positive when anticlockwise.
pub fn signed_area(ring: &[Point]) -> f64 {
    edges(ring).map(|edge| (edge.a - ring[0]).perp_dot(edge.b - ring[0])).sum::<f64>() / 2.0
}

pub fn perimeter(ring: &[Point]) -> f64 {
    edges(ring).map(Segment::length).sum()
}

pub fn contains(ring: &[Point], point: Point) -> bool {
    let passes_east = |edge: &Segment| {
        (edge.a.y > point.y) != (edge.b.y > point.y)
            && (edge.vector().perp_dot(point - edge.a) > 0.0) == (edge.b.y > edge.a.y)
    };
    edges(ring).filter(passes_east).count() % 2 == 1
}

/// Anticlockwise, from the lowest corner.
/// With its outer corners turned on about this radius.
pub fn rounded(outline: &[Point], radius: f64) -> Ring {
    rounded_at(outline, radius, &|_| true)
}

/// The same, for those of its corners that pass a test.
pub(crate) fn rounded_at(outline: &[Point], radius: f64, is_turned: &dyn Fn(Point) -> bool) -> Ring {
    let mut ring = Ring::new();
    for (before, after) in edges(outline).zip(edges(outline).cycle().skip(1)) {
        let (u, v) = (before.direction(), after.direction());
        let half_turn = u.perp_dot(v) / (1.0 + u.dot(v)).max(1e-6);
        if half_turn < 0.1 || !is_turned(after.a) {
            ring.push(after.a);
            continue;
        }
        let reach = (radius * half_turn).min(0.45 * before.length().min(after.length()));
        let (from, to) = (after.a - u * reach, after.a + v * reach);
        let steps = if half_turn < 0.5 { 3 } else { 6 };
        let shares = (0..=steps).map(|step| f64::from(step) / f64::from(steps));
        ring.extend(shares.map(|share| from.lerp(after.a, share).lerp(after.a.lerp(to, share), share)));
    }
    ring
}

pub fn rectangle(low: Point, high: Point) -> Ring {
    vec![low, Point::new(high.x, low.y), high, Point::new(low.x, high.y)]
}

/// Drops, least first, the points that stand within `tolerance` metres of the line between their neighbours.
pub fn without_straight_points(ring: &[Point], tolerance: f64) -> Ring {
    let count = ring.len();
    // For each point that is left, the one before it and the one after.
    let mut links: Vec<Option<[usize; 2]>> =
        (0..count).map(|i| Some([(i + count - 1) % count, (i + 1) % count])).collect();
    let candidate = |index: usize, link: Option<[usize; 2]>| {
        let [before, after] = link?;
        let distance = Segment::new(ring[before], ring[after]).distance(ring[index]);
        // Positive floats sort as their bits do.
        (distance <= tolerance).then_some(Reverse((distance.to_bits(), index, [before, after])))
    };
    let mut candidates: BinaryHeap<_> = (0..count).filter_map(|index| candidate(index, links[index])).collect();
    let mut left = count;
    while left > 3
        && let Some(Reverse((_, index, [before, after]))) = candidates.pop()
    {
        // It was measured against neighbours that have gone since.
        if links[index] != Some([before, after]) {
            continue;
        }
        links[index] = None;
        links[before] = links[before].map(|[earlier, _]| [earlier, after]);
        links[after] = links[after].map(|[_, later]| [before, later]);
        candidates.extend([before, after].into_iter().filter_map(|other| candidate(other, links[other])));
        left -= 1;
    }
    ring.iter().zip(links).filter_map(|(&point, link)| link.map(|_| point)).collect()
}

/// A point where two edges cross or touch, other than neighbours at their corner.
pub fn first_crossing(rings: &[&[Point]]) -> Option<Point> {
    let mut all: Vec<(Segment, usize, usize)> = Vec::new();
    for (r, ring) in rings.iter().enumerate() {
        all.extend(edges(ring).enumerate().map(|(i, edge)| (edge, r, i)));
    }
    let west = |edge: Segment| edge.a.x.min(edge.b.x);
    all.sort_by_number(|&(edge, ..)| west(edge));
    all.iter().enumerate().find_map(|(position, &(edge, r, i))| {
        let overlapping = all[position + 1..].iter().take_while(|other| west(other.0) <= edge.a.x.max(edge.b.x));
        let mut strangers =
            overlapping.filter(|&&(_, s, j)| r != s || ![1, rings[r].len() - 1].contains(&i.abs_diff(j)));
        strangers.find_map(|&(other, ..)| touching(edge, other))
    })
}

/// Whether a corner, or the middle of an edge, lies within `gap` metres of another edge and over ten such gaps from its ends.
#[doc(hidden)]
pub fn is_pinched(ring: &[Point], gap: f64) -> bool {
    let clear = 10.0 * gap;
    let grazes = |edge: Segment, at: Point| {
        edge.distance(at) < gap && [edge.a, edge.b].iter().all(|end| end.distance_squared(at) > clear * clear)
    };
    edges(ring)
        .any(|own| edges(ring).any(|other| other != own && (grazes(other, own.a) || grazes(other, own.middle()))))
}

/// By sides rather than by fractions, which are noise for two edges on one line.
fn touching(first: Segment, second: Segment) -> Option<Point> {
    let boxes_meet =
        first.a.min(first.b).cmple(second.a.max(second.b)) & second.a.min(second.b).cmple(first.a.max(first.b));
    let straddles = |line: Segment, other: Segment| {
        line.vector().perp_dot(other.a - line.a) * line.vector().perp_dot(other.b - line.a) <= 0.0
    };
    (boxes_meet.all() && straddles(first, second) && straddles(second, first))
        .then(|| first.crossing(second).unwrap_or(second.a))
}

/// Anticlockwise, by Andrew's monotone chain.
pub fn convex_hull(mut points: Vec<Point>) -> Ring {
    points.sort_unstable_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut hull: Ring = Vec::new();
    for _half in 0..2 {
        let start = hull.len();
        for &point in &points {
            while let [.., a, b] = hull[start..]
                && (b - a).perp_dot(point - a) <= 0.0
            {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        points.reverse();
    }
    hull
}

/// The ring without the corners at which it runs out and back again, less than `width` metres apart.
pub fn without_hairs(mut ring: Ring, width: f64) -> Ring {
    let is_tip = |ring: &Ring, corner: usize| {
        let (out, back) = (edge(ring, corner + ring.len() - 1), edge(ring, corner));
        out.vector().dot(back.vector()) < 0.0 && out.distance(back.b).min(back.distance(out.a)) < width
    };
    while let Some(tip) = (0..ring.len()).find(|&corner| ring.len() > 3 && is_tip(&ring, corner)) {
        ring.remove(tip);
    }
    ring
}
