//! A smooth closed curve through points: the centripetal Catmull-Rom spline, which never loops within one span.

use kurbo::{CubicBez, PathEl};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Point, snap};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Interpolation {
    #[default]
    Linear,
    Spline,
}

/// For each edge of the ring, the points that stand for its curve to within `tolerance` metres, without the last.
pub fn closed(ring: &[Point], tolerance: f64) -> Vec<Vec<Point>> {
    let span = |i: usize| {
        let [before, from, to, after] = [ring.len() - 1, 0, 1, 2].map(|step| ring[(i + step) % ring.len()]);
        let [a, b, c, d] = [from, handle(before, from, to), handle(after, to, from), to].map(|p| (p.x, p.y));
        let curve = CubicBez::new(a, b, c, d);
        let mut points = vec![from];
        kurbo::flatten([PathEl::MoveTo(curve.p0), PathEl::CurveTo(curve.p1, curve.p2, curve.p3)], tolerance, |step| {
            if let PathEl::LineTo(point) = step {
                points.push(snap(Point::new(point.x, point.y)));
            }
        });
        points.pop();
        points
    };
    (0..ring.len()).map(span).collect()
}

/// The Bézier control point that leaves `here` for `next`.
pub(super) fn handle(before: Point, here: Point, next: Point) -> Point {
    let (back, forward) = (before.distance(here).sqrt(), here.distance(next).sqrt());
    here + ((here - before) * (forward / back) + (next - here) * (back / forward)) * forward / (3.0 * (back + forward))
}
