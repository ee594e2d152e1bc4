//! Fewer points for nearly the same line.

use super::{Point, Ring, Segment, snap};

/// The indices of the points that Douglas and Peucker's method keeps, in order, both ends included.
pub fn kept_points(line: &[Point], tolerance: f64) -> Vec<usize> {
    let (mut kept, mut pending) = (vec![0], vec![line.len() - 1]);
    while let Some(&to) = pending.last() {
        let from = kept[kept.len() - 1];
        let chord = Segment::new(line[from], line[to]);
        match (from + 1..to).map(|i| (i, chord.distance(line[i]))).max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((farthest, distance)) if distance > tolerance => pending.push(farthest),
            _ => kept.extend(pending.pop()),
        }
    }
    kept
}

/// Shaves an anticlockwise ring, the least first, by steps no thicker than `tolerance`. It never grows.
pub fn shave(mut outer: Ring, tolerance: f64) -> Ring {
    // What each edge has lost already, so that many thin shavings do not add up to a thick one.
    let mut lost = vec![0.0_f64; outer.len()];
    while outer.len() > 3 {
        let count = outer.len();
        let steps = (0..count).filter_map(|i| {
            let (thickness, corner) = shaving([count - 1, 0, 1, 2].map(|step| outer[(i + step) % count]))?;
            Some((thickness + lost[i].max(lost[(i + count - 1) % count]), i, corner))
        });
        let Some((loss, i, corner)) = steps.filter(|step| step.0 <= tolerance).min_by(|a, b| a.0.total_cmp(&b.0))
        else {
            break;
        };
        outer[(i + 1) % count] = snap(corner);
        lost[(i + count - 1) % count] = loss;
        outer.remove(i);
        lost.remove(i);
    }
    outer
}

/// The thinnest way to make one corner of `b` and `c`, and that corner.
fn shaving([a, b, c, d]: [Point; 4]) -> Option<(f64, Point)> {
    let (convex_b, convex_c) = ((b - a).perp_dot(c - b) >= 0.0, (c - b).perp_dot(d - c) >= 0.0);
    let dropped = convex_b.then(|| (Segment::new(a, c).distance(b), c));
    // Otherwise the edge between them goes, and its neighbours meet inside the ring.
    let met = Segment::new(a, b).meets(Segment::new(d, c)).and_then(|(first, second)| {
        let inside = |convex: bool, at: f64| if convex { at > 0.0 && at <= 1.0 } else { at >= 1.0 };
        let corner = a.lerp(b, first);
        let thickness = ((c - b).perp_dot(corner - b)).abs()
            / b.distance_squared(c).max(b.distance_squared(corner)).max(c.distance_squared(corner)).sqrt();
        (!(convex_b && convex_c) && inside(convex_b, first) && inside(convex_c, second)).then_some((thickness, corner))
    });
    dropped.into_iter().chain(met).min_by(|x, y| x.0.total_cmp(&y.0))
}
