//! Shapes for tests.

use super::{Point, Polygon, Ring, direction, snap};
use crate::random::Random;

pub fn ring_of(points: &[(f64, f64)]) -> Ring {
    points.iter().copied().map(Point::from).collect()
}

/// A crooked polygon round the origin, up to `radius` from it.
pub fn star(random: &mut Random, radius: f64) -> Polygon {
    let count = 5 + random.below(9);
    let corner =
        |i| direction((i as f64 + random.between(0.0, 0.7)) * 360.0 / count as f64) * random.between(0.45, 1.0);
    (0..count).map(corner).map(|point| snap(point * radius)).collect::<Ring>().into()
}
