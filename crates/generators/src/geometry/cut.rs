//! Cuts polygons along straight lines and joins them again, without a boolean where the case is plain.
//!
//! A point put on a slanted edge is rounded to the grid, and so lies a hair off it. Welding makes that point a corner
//! of the edge too, so that pieces which should touch do.

use super::{Point, Polygon, Ring, Segment, TOUCH, boolean, ring, snap};
use crate::order::SortByNumber;

/// How far a ray with a unit `direction` runs before it meets the segment, if that is ahead of it.
pub fn reach(from: Point, direction: Point, segment: Segment) -> Option<f64> {
    let (a, b) = (direction.perp_dot(segment.a - from), direction.perp_dot(segment.b - from));
    if (a > 0.0) == (b > 0.0) {
        return None;
    }
    Some(direction.dot(segment.at(a / (a - b)) - from)).filter(|&distance| distance > 10.0 * TOUCH)
}

/// The first edge that a ray meets, and the distance to it.
pub fn first_hit(from: Point, direction: Point, edges: impl Iterator<Item = Segment>) -> Option<(usize, f64)> {
    let hits = edges.enumerate().filter_map(|(index, edge)| Some((index, reach(from, direction, edge)?)));
    hits.min_by(|a, b| a.1.total_cmp(&b.1))
}

/// The pieces on both sides of an endless line. Of only two, the one on the left comes first.
pub fn by_line(polygon: &Polygon, through: Point, direction: Point) -> Vec<Polygon> {
    let side = |point: Point| direction.perp_dot(point - through);
    let crossed = |(_, edge): &(usize, Segment)| (side(edge.a) > 0.0) != (side(edge.b) > 0.0);
    let meeting = |(i, edge): (usize, Segment)| (i, edge.at(side(edge.a) / (side(edge.a) - side(edge.b))));
    match polygon.edges().enumerate().filter(crossed).map(meeting).collect::<Vec<_>>()[..] {
        [] => vec![polygon.clone()],
        [first, second] if polygon.holes.is_empty() => {
            let enters_left = side(polygon.outer[first.0]) <= 0.0;
            let (from, to) = if enters_left { (first, second) } else { (second, first) };
            by_chord(&polygon.outer, from, to)
        }
        _ => {
            let (low, high) = polygon.bounds();
            let far = direction * (low.distance(high) + low.distance(through));
            boolean::slice(polygon, &[vec![through - far, through + far]]).into_iter().flat_map(tidy).collect()
        }
    }
}

/// The two sides of a chord inside a ring. Each end is the index of an edge and a point on it.
pub fn by_chord(outer: &[Point], from: (usize, Point), to: (usize, Point)) -> Vec<Polygon> {
    let half = |from: (usize, Point), to: (usize, Point)| {
        let corners =
            (1..=(to.0 + outer.len() - from.0) % outer.len()).map(|step| outer[(from.0 + step) % outer.len()]);
        let points = [snap(from.1)].into_iter().chain(corners).chain([snap(to.1)]);
        tidy(Polygon { outer: points.collect(), holes: Vec::new() })
    };
    half(from, to).into_iter().chain(half(to, from)).collect()
}

/// The start of the segment, then in order those of `points` that lie on it.
pub fn welded(segment: Segment, points: &[Point]) -> Vec<Point> {
    let (low, high) = (segment.a.min(segment.b) - TOUCH, segment.a.max(segment.b) + TOUCH);
    let between = |p: &Point| segment.vector().dot(*p - segment.a) > 0.0 && segment.vector().dot(segment.b - *p) > 0.0;
    let on = |p: &Point| p.cmpge(low).all() && p.cmple(high).all() && between(p) && segment.distance(*p) <= TOUCH;
    let mut line: Vec<Point> = [segment.a].into_iter().chain(points.iter().copied().filter(on)).collect();
    line.sort_by_number(|each| each.distance_squared(segment.a));
    line.dedup();
    line
}

/// The polygon with a corner at each of `points` that lies on its edge.
pub fn weld(polygon: &Polygon, points: &[Point]) -> Polygon {
    let each = |ring: &Ring| ring::edges(ring).flat_map(|edge| welded(edge, points)).collect();
    Polygon { outer: each(&polygon.outer), holes: polygon.holes.iter().map(each).collect() }
}

/// The faces into which segments that end on each other, or on the edge, cut a polygon.
pub fn by_segments(polygon: &Polygon, segments: &[Segment]) -> Vec<Polygon> {
    let ends: Vec<Point> = segments.iter().flat_map(|segment| [segment.a, segment.b]).collect();
    let line = |&segment: &Segment| {
        let mut line = welded(segment, &ends);
        line.push(segment.b);
        line
    };
    let lines: Vec<Vec<Point>> = segments.iter().map(line).collect();
    boolean::slice(&weld(polygon, &ends), &lines).into_iter().flat_map(tidy).collect()
}

/// The union of polygons that share stretches of their edges.
pub fn join(polygons: &[&Polygon]) -> Vec<Polygon> {
    let corners: Vec<Point> = polygons.iter().flat_map(|polygon| polygon.rings().flatten().copied()).collect();
    let welded: Vec<Polygon> = polygons.iter().map(|polygon| weld(polygon, &corners)).collect();
    boolean::union(&welded).into_iter().flat_map(tidy).collect()
}

/// Without what rounding leaves: repeated and straight points, hairs, and rings that touch themselves.
pub fn tidy(mut polygon: Polygon) -> Vec<Polygon> {
    polygon.holes.retain_mut(tidy_ring);
    if !tidy_ring(&mut polygon.outer) {
        return Vec::new();
    }
    if polygon.holes.is_empty() && is_convex(&polygon.outer) {
        return vec![polygon];
    }
    match ring::first_crossing(&polygon.rings().map(Vec::as_slice).collect::<Vec<_>>()) {
        Some(_) => boolean::union([&polygon]),
        None => vec![polygon],
    }
}

/// Whether an anticlockwise ring turns left at every corner.
pub fn is_convex(outer: &[Point]) -> bool {
    ring::edges(outer).zip(ring::edges(outer).cycle().skip(1)).all(|(a, b)| a.vector().perp_dot(b.vector()) > 0.0)
}

/// False when nothing is left of it.
fn tidy_ring(points: &mut Ring) -> bool {
    let (mut index, mut sound) = (0, 0);
    while points.len() >= 3 && sound < points.len() {
        let count = points.len();
        let [a, b, c] = [count - 1, 0, 1].map(|step| points[(index + step) % count]);
        let longest = a.distance_squared(b).max(b.distance_squared(c)).max(a.distance_squared(c));
        let doubled_area = (b - a).perp_dot(c - a);
        if doubled_area * doubled_area <= longest * (TOUCH * TOUCH / 16.0) {
            points.remove(index % count);
            (index, sound) = (index % count, 0);
        } else {
            (index, sound) = (index + 1, sound + 1);
        }
    }
    points.len() >= 3
}

/// The stretches of a line inside a box, by Liang and Barsky's method.
pub fn line_to_box(line: &[Point], low: Point, high: Point) -> Vec<Ring> {
    let mut stretches: Vec<Ring> = Vec::new();
    for pair in line.windows(2).filter(|pair| pair[0] != pair[1]) {
        let (first, second) = ((low - pair[0]) / (pair[1] - pair[0]), (high - pair[0]) / (pair[1] - pair[0]));
        let (enters, leaves) = (first.min(second).max_element().max(0.0), first.max(second).min_element().min(1.0));
        let at = |share: f64| if share == 1.0 { pair[1] } else { pair[0] + (pair[1] - pair[0]) * share };
        match stretches.last_mut() {
            _ if enters >= leaves => {}
            Some(stretch) if stretch.last() == Some(&at(enters)) => stretch.push(at(leaves)),
            _ => stretches.push(vec![at(enters), at(leaves)]),
        }
    }
    stretches
}

/// The part of a ring inside a box, by Sutherland and Hodgman's method. Where the ring leaves the box and comes back, the
/// result runs along its side, so it is fit for booleans but may not be simple.
pub fn ring_to_box(given: &[Point], low: Point, high: Point) -> Ring {
    let mut points = given.to_vec();
    for (axis, limit, sign) in [(0, low.x, 1.0), (1, low.y, 1.0), (0, high.x, -1.0), (1, high.y, -1.0)] {
        let depth = |point: Point| sign * (point[axis] - limit);
        let mut kept = Ring::new();
        for edge in ring::edges(&points) {
            let (from, to) = (depth(edge.a), depth(edge.b));
            kept.extend((from >= 0.0).then_some(edge.a));
            kept.extend(((from < 0.0) != (to < 0.0)).then(|| edge.at(from / (from - to))));
        }
        points = kept;
    }
    points
}
