//! Finds room for an upright box inside a polygon.

use super::{Point, Polygon, TOUCH};

/// The land is searched in this many bands, parallel to the x axis.
const BANDS: usize = 24;

/// The low and high corner of about the largest box in the land that is at least `least` in size.
pub fn largest_box(land: &Polygon, least: Point) -> Option<(Point, Point)> {
    let (low, high) = land.bounds();
    let mut levels: Vec<f64> = (0..=BANDS).map(|i| low.y + (high.y - low.y) * i as f64 / BANDS as f64).collect();
    levels.extend(land.rings().flatten().take(4 * BANDS).map(|point| point.y));
    levels.sort_by(f64::total_cmp);
    levels.dedup_by(|later, earlier| *later - *earlier < 2.0 * TOUCH);
    let bands: Vec<Vec<(f64, f64)>> = levels.windows(2).map(|pair| clear_spans(land, pair[0], pair[1])).collect();
    let mut best: Option<(Point, Point)> = None;
    let area = |(low, high): (Point, Point)| (high - low).element_product();
    for (first, band) in bands.iter().enumerate() {
        let mut spans = band.clone();
        for (last, band) in bands.iter().enumerate().skip(first) {
            let shared = spans.iter().flat_map(|a| band.iter().map(|b| (a.0.max(b.0), a.1.min(b.1))));
            spans = shared.filter(|span| span.1 - span.0 >= least.x).collect();
            for span in spans.iter().filter(|_| levels[last + 1] - levels[first] >= least.y) {
                let found = (Point::new(span.0, levels[first]), Point::new(span.1, levels[last + 1]));
                best = best.filter(|&best| area(best) >= area(found)).or(Some(found));
            }
        }
    }
    best
}

/// The stretches of x in which the whole height of a band is inside the land.
fn clear_spans(land: &Polygon, bottom: f64, top: f64) -> Vec<(f64, f64)> {
    let (bottom, top) = (bottom + TOUCH / 2.0, top - TOUCH / 2.0);
    let mut blocked: Vec<(f64, f64)> = Vec::new();
    for edge in land.edges().filter(|edge| edge.a.y.max(edge.b.y) > bottom && edge.a.y.min(edge.b.y) < top) {
        let x_near = |end: Point| match end.y.clamp(bottom, top) {
            y if y == end.y => end.x,
            y => edge.at((y - edge.a.y) / edge.vector().y).x,
        };
        let (a, b) = (x_near(edge.a), x_near(edge.b));
        blocked.push((a.min(b), a.max(b)));
    }
    blocked.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut reached = f64::NEG_INFINITY;
    let gaps = blocked.iter().map(|&(from, to)| {
        let gap = (reached, from);
        reached = reached.max(to);
        gap
    });
    gaps.filter(|&(from, to)| from < to && land.contains(Point::new((from + to) / 2.0, (bottom + top) / 2.0))).collect()
}
