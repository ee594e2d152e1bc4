//! Unions, differences and cuts, in whole grid steps: exact, and the same on every platform.
//! Coordinates must lie within 100 km of the origin.

use i_overlay::{
    core::{
        fill_rule::FillRule,
        overlay::{IntOverlayOptions, Overlay},
        overlay_rule::OverlayRule,
        solver::Solver,
    },
    i_float::int::point::IntPoint,
    string::slice::IntSlice,
};

use super::{Point, Polygon, Ring, STEPS_PER_METRE};

type Contours = Vec<Vec<IntPoint>>;

/// The land that any of the polygons covers.
pub fn union<'a>(polygons: impl IntoIterator<Item = &'a Polygon>) -> Vec<Polygon> {
    overlay(&contours(polygons), &Vec::new(), OverlayRule::Subject)
}

/// For polygons that lie many deep, listed near their neighbours. Uniting them by halves drops most of their edges
/// before they are crossed with each other.
pub fn union_of_crowd(polygons: &[Polygon]) -> Vec<Polygon> {
    const FEW: usize = 12;
    if polygons.len() <= FEW {
        return union(polygons);
    }
    let (first, second) = polygons.split_at(polygons.len() / 2);
    union(union_of_crowd(first).iter().chain(&union_of_crowd(second)))
}

pub fn difference<'a>(
    from: impl IntoIterator<Item = &'a Polygon>,
    taken: impl IntoIterator<Item = &'a Polygon>,
) -> Vec<Polygon> {
    overlay(&contours(from), &contours(taken), OverlayRule::Difference)
}

pub fn intersection<'a>(
    first: impl IntoIterator<Item = &'a Polygon>,
    second: impl IntoIterator<Item = &'a Polygon>,
) -> Vec<Polygon> {
    overlay(&contours(first), &contours(second), OverlayRule::Intersect)
}

/// What the polygons cover of `bounds`, as polygons that are valid by the OGC's rules, even if these were not. Rings
/// that touch share a corner there, and specks are dropped. Polygons that need none of this come back as they are.
#[doc(hidden)]
pub fn valid_within(polygons: &[Polygon], bounds: &Polygon) -> Vec<Polygon> {
    /// Square grid steps: a square millimetre.
    const SPECK: u64 = 100;
    let options = IntOverlayOptions {
        preserve_input_collinear: true,
        preserve_output_collinear: true,
        min_output_area: SPECK,
        ..IntOverlayOptions::ogc()
    };
    let given = contours(polygons);
    let mut overlay = Overlay::from_subj_and_clip_custom(&given, &contours([bounds]), options, Solver::default());
    let valid = from_grid(overlay.overlay(OverlayRule::Intersect, FillRule::NonZero));
    let is_same = valid.len() == polygons.len() && in_order(contours(&valid)) == in_order(given);
    if is_same { polygons.to_vec() } else { valid }
}

/// Each from its least corner, and the least first, so that equal rings compare equal.
fn in_order(mut rings: Contours) -> Contours {
    for ring in &mut rings {
        let least = (0..ring.len()).min_by_key(|&index| ring[index]).unwrap_or(0);
        ring.rotate_left(least);
    }
    rings.sort_unstable();
    rings
}

/// The faces into which open lines cut a polygon. A line that closes off nothing is ignored.
pub fn slice(polygon: &Polygon, lines: &[Vec<Point>]) -> Vec<Polygon> {
    let lines: Contours = lines.iter().map(|line| to_grid(line)).collect();
    from_grid(contours([polygon]).slice_by_paths(&lines, FillRule::NonZero))
}

pub fn largest(polygons: Vec<Polygon>) -> Option<Polygon> {
    polygons.into_iter().max_by(|a, b| a.area().total_cmp(&b.area()))
}

fn overlay(subject: &Contours, clip: &Contours, rule: OverlayRule) -> Vec<Polygon> {
    // OGC rings never touch themselves, which readers of our results insist on.
    let mut overlay = Overlay::from_subj_and_clip_custom(subject, clip, IntOverlayOptions::ogc(), Solver::default());
    from_grid(overlay.overlay(rule, FillRule::NonZero))
}

fn contours<'a>(polygons: impl IntoIterator<Item = &'a Polygon>) -> Contours {
    polygons.into_iter().flat_map(Polygon::rings).map(|ring| to_grid(ring)).collect()
}

fn to_grid(points: &[Point]) -> Vec<IntPoint> {
    let steps = |value: f64| (value * STEPS_PER_METRE).round() as i32;
    points.iter().map(|point| IntPoint::new(steps(point.x), steps(point.y))).collect()
}

fn from_grid(shapes: Vec<Contours>) -> Vec<Polygon> {
    let ring = |contour: &Vec<IntPoint>| -> Ring {
        contour.iter().map(|p| Point::new(p.x.into(), p.y.into()) / STEPS_PER_METRE).collect()
    };
    shapes.iter().map(|shape| Polygon::new(ring(&shape[0]), shape[1..].iter().map(ring).collect())).collect()
}
