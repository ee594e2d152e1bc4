//! Whether a circle fits in a polygon, by the quadtree search of Agafonkin's polylabel, stopped at the first fit.
//! It is slowest on a long strip just narrower than the circle.

use std::{collections::BinaryHeap, f64::consts::SQRT_2};

use super::{Point, Polygon};

/// Metres. A circle that fits with less than this to spare may be missed.
const PRECISION: f64 = 0.01;

impl Polygon {
    pub fn holds_circle(&self, diameter: f64) -> bool {
        self.place_for_circle(diameter).is_some()
    }

    /// The centroid, unless that is outside or at the very edge, as in a ring or an L.
    #[doc(hidden)]
    pub fn inner_point(&self) -> Point {
        let centroid = self.centroid();
        let with_room = |diameter: f64| {
            if self.depth(centroid) >= diameter / 2.0 { Some(centroid) } else { self.place_for_circle(diameter) }
        };
        [1.6, 0.8, 0.1].into_iter().find_map(with_room).unwrap_or(self.outer[0])
    }

    /// The centre of some circle of this diameter inside the polygon.
    pub fn place_for_circle(&self, diameter: f64) -> Option<Point> {
        let (radius, (low, high)) = (diameter / 2.0, self.bounds());
        if (high - low).min_element() < diameter {
            return None;
        }
        let mut cells = Vec::new();
        let mut promising = BinaryHeap::new();
        let mut fresh = vec![(low.midpoint(high), (high - low).max_element() / 2.0 - radius)];
        loop {
            for (centre, half) in fresh.drain(..) {
                let depth = self.depth(centre);
                if depth >= radius {
                    return Some(centre);
                }
                let hope = depth + half * SQRT_2 - radius;
                if hope > PRECISION {
                    // Positive floats sort as their bits do.
                    promising.push((hope.to_bits(), cells.len()));
                    cells.push((centre, half / 2.0));
                }
            }
            let (centre, half) = cells[promising.pop()?.1];
            fresh.extend(
                [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                    .map(|side| (centre + Point::from(side) * half, half)),
            );
        }
    }
}
