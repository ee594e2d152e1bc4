//! Moves each edge of a polygon inward by a distance of its own, with mitred corners.
//!
//! Most polygons keep all their edges, and then the corners are simply moved. Otherwise a strip along each edge is
//! subtracted, which may leave several pieces or none.

use super::{Norm, Point, Polygon, Ring, Segment, TOUCH, boolean, ring, snap};

/// A mitre reaches at most this many times its distance from the corner, and is squared off beyond that.
const MITRE_LIMIT: f64 = 3.0;
/// No more strips than this are subtracted all at once.
const FEW_STRIPS: usize = 64;

pub fn uniform(polygon: &Polygon, distance: f64) -> Vec<Polygon> {
    by_edge(polygon, &vec![distance; polygon.edges().count()])
}

/// `distances` follow [`Polygon::edges`], and none is negative.
pub fn by_edge(polygon: &Polygon, distances: &[f64]) -> Vec<Polygon> {
    if distances.iter().all(|&distance| distance == 0.0) {
        return vec![polygon.clone()];
    }
    if polygon.holes.is_empty()
        && let Some(outer) = moved_corners(&polygon.outer, distances)
    {
        return vec![Polygon { outer, holes: Vec::new() }];
    }
    let mut distances = distances.iter().copied();
    let mut strips: Vec<Polygon> = Vec::new();
    for each in polygon.rings() {
        let edges: Vec<(Segment, f64)> = ring::edges(each).zip(distances.by_ref()).collect();
        for (i, &(edge, distance)) in edges.iter().enumerate() {
            if distance > 0.0 {
                // Starting just outside keeps rounding from leaving a hair of land along the edge.
                strips.push(edge.map(|p| p - edge.inward() * TOUCH).strip(distance + TOUCH).to_vec().into());
            }
            strips.extend(corner_fill((edge, distance), edges[(i + 1) % edges.len()]).map(Polygon::from));
        }
    }
    let mut pieces = boolean::difference([polygon], &united(&strips));
    for piece in &mut pieces {
        for each in std::iter::once(&mut piece.outer).chain(&mut piece.holes) {
            *each = ring::without_straight_points(each, TOUCH / 2.0);
        }
    }
    pieces.retain(|piece| piece.area() > TOUCH * ring::perimeter(&piece.outer));
    pieces
}

/// The same land in fewer pieces. Along a finely toothed edge each strip crosses hundreds of others, and uniting
/// neighbours first saves finding nearly all those crossings.
fn united(strips: &[Polygon]) -> Vec<Polygon> {
    if strips.len() <= FEW_STRIPS {
        return strips.to_vec();
    }
    let (first, second) = strips.split_at(strips.len() / 2);
    [first, second].into_iter().flat_map(|half| boolean::union(&united(half))).collect()
}

/// The ring with each edge moved to its left (or right, by a negative distance), if every edge survives that.
pub fn moved_corners(outer: &[Point], distances: &[f64]) -> Option<Ring> {
    let count = outer.len();
    let side = |i: usize| (ring::edge(outer, i), distances[i % count]);
    let moved: Ring = (0..count).map(|i| mitre(side(i + count - 1), side(i)).map(snap)).collect::<Option<_>>()?;
    let forward = ring::edges(outer).zip(ring::edges(&moved)).all(|(old, new)| old.vector().dot(new.vector()) > 0.0);
    (forward && ring::first_crossing(&[&moved]).is_none()).then_some(moved)
}

/// Where two neighbouring edges meet once moved, unless that is far from their corner.
fn mitre((before, first): (Segment, f64), (after, second): (Segment, f64)) -> Option<Point> {
    let (u, v) = (before.direction(), after.direction());
    let shift = if first == second {
        (u + v).perp() * first / (1.0 + u.dot(v))
    } else {
        (v * first - u * second) / u.perp_dot(v)
    };
    // At a shallow inner corner, the edge that moves less would cut through the other's strip.
    let undercuts = u.perp_dot(v) < 0.0 && first.min(second) >= 0.0 && (shift.dot(u) < -TOUCH || shift.dot(v) > TOUCH);
    (!undercuts && shift.norm() <= MITRE_LIMIT * first.abs().max(second.abs())).then_some(after.a + shift)
}

/// What the strips of two neighbouring edges leave out at their corner.
fn corner_fill(before: (Segment, f64), after: (Segment, f64)) -> Option<Ring> {
    let (u, v, corner) = (before.0.direction(), after.0.direction(), after.0.a);
    let (first, second) = (corner + u.perp() * before.1, corner + v.perp() * after.1);
    let (reflex, tip) = (u.perp_dot(v) < 0.0, mitre(before, after));
    let points = match tip {
        Some(tip) if reflex || (u.dot(v) > 0.0 && before.1 != after.1) => vec![corner, first, tip, second],
        None if reflex && u.dot(v) < 0.0 => vec![corner, first, first + u * before.1, second - v * after.1, second],
        _ if reflex => vec![corner, first, second],
        _ => return None,
    };
    // Overlapping the strips a little closes the seams that rounding would open.
    let padded = points.iter().flat_map(|&p| [p, p - u * TOUCH, p + v * TOUCH]).collect();
    Some(ring::convex_hull(padded))
}
