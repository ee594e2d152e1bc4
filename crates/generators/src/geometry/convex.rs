//! Quick questions about convex, anticlockwise rings, which need no boolean.

use super::{Point, Ring, Segment, ring};

/// Whether two rings reach more than `slack` metres into each other. A negative slack asks for that much room.
/// The second may be a segment's two ends.
pub fn overlap(first: &[Point], second: &[Point], slack: f64) -> bool {
    let parts = |own: &[Point], other: &[Point]| {
        ring::edges(own).any(|edge| {
            let margin = slack * edge.length();
            edge.a != edge.b && other.iter().all(|&point| edge.vector().perp_dot(point - edge.a) <= margin)
        })
    };
    !parts(first, second) && !parts(second, first)
}

/// The part of any ring that lies on the left of an endless line.
pub fn left_of(points: &[Point], line: Segment) -> Ring {
    let side = |point: Point| line.vector().perp_dot(point - line.a);
    let mut kept = Vec::new();
    for edge in ring::edges(points) {
        let (a, b) = (side(edge.a), side(edge.b));
        kept.extend((a >= 0.0).then_some(edge.a));
        kept.extend((a * b < 0.0).then(|| edge.at(a / (a - b))));
    }
    kept
}

/// Square metres of any ring, of either winding, that lie inside a convex one.
pub fn shared_area(any: &[Point], convex: &[Point]) -> f64 {
    ring::signed_area(&ring::edges(convex).fold(any.to_vec(), |kept, edge| left_of(&kept, edge))).abs()
}
