//! Plane geometry in metres, which knows nothing of towns.
//!
//! Generators work near the origin, in a [`Frame`] of their own, and return to the caller's coordinates last.

#[doc(hidden)]
pub mod boolean;
#[doc(hidden)]
pub mod boxes;
mod circle;
#[doc(hidden)]
pub mod convex;
#[doc(hidden)]
pub mod cut;
pub(crate) mod fitting;
mod frame;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod inset;
pub(crate) mod line;
pub(crate) mod lines;
mod norm;
#[doc(hidden)]
pub mod outset;
mod path;
mod polygon;
#[doc(hidden)]
pub mod ring;
#[doc(hidden)]
pub mod runs;
mod segment;
#[doc(hidden)]
pub mod simplify;
pub(crate) mod spline;

#[doc(hidden)]
pub use boxes::Aabb;
#[doc(hidden)]
pub use frame::Frame;
pub use input::Position;
pub use line::Knot;
#[doc(hidden)]
pub use norm::Norm;
#[doc(hidden)]
pub use path::Path;
pub use polygon::Polygon;
pub use segment::Segment;

/// `[east, north]`.
pub type Point = glam::DVec2;
/// `[east, north, up]`.
pub type Point3 = glam::DVec3;
/// A closed line whose first point is not repeated.
pub type Ring = Vec<Point>;

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** `[east, north]`, in metres. */
export type Point = [number, number];
/** `[east, north, up]`, in metres. */
export type Point3 = [number, number, number];
/** A closed line: anticlockwise, its first point not repeated. */
export type Ring = Point[];
export type Segment = [Point, Point];
/** A point as given by a caller: `[east, north]`; a third coordinate is ignored. */
export type Position = readonly number[];";

/// Grid steps to a metre. A tenth of a millimetre is below anything built, and 32 bits of it reach 100 km.
#[doc(hidden)]
pub const STEPS_PER_METRE: f64 = 10_000.0;
/// Metres. Things this close touch: it allows for a few roundings to the grid.
#[doc(hidden)]
pub const TOUCH: f64 = 0.001;

/// The nearest value on the grid, which prints short and never as `-0`.
#[doc(hidden)]
pub fn snap_value(value: f64) -> f64 {
    (value * STEPS_PER_METRE).round() / STEPS_PER_METRE + 0.0
}

#[doc(hidden)]
pub fn snap(point: Point) -> Point {
    point.map(snap_value)
}

/// The unit vector at this many degrees anticlockwise from east.
#[doc(hidden)]
pub fn direction(degrees: f64) -> Point {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    Point::new(cos, sin)
}

/// An anticlockwise turn about the x, y or z axis, which are 0, 1 and 2.
pub(crate) fn rotation_about(axis: usize, radians: f64) -> glam::DMat3 {
    let (sin, cos) = libm::sincos(radians);
    let (first, second) = ((axis + 1) % 3, (axis + 2) % 3);
    let mut columns = glam::DMat3::IDENTITY.to_cols_array_2d();
    [columns[first][first], columns[first][second]] = [cos, sin];
    [columns[second][first], columns[second][second]] = [-sin, cos];
    glam::DMat3::from_cols_array_2d(&columns)
}

/// How far `to` turns from `from`, in degrees: left is positive.
#[doc(hidden)]
pub fn turn(from: Point, to: Point) -> f64 {
    libm::atan2(from.perp_dot(to), from.dot(to)).to_degrees()
}

/// The unit normal of a planar ring; none when it has no area.
#[doc(hidden)]
pub fn normal_of(corners: &[Point3]) -> Option<Point3> {
    let fan = corners.windows(2).map(|pair| (pair[0] - corners[0]).cross(pair[1] - corners[0]));
    let sum = fan.sum::<Point3>();
    (sum.length_squared() > 0.0).then(|| sum.unit())
}

/// The lowest and the highest corner of the box round the points.
#[doc(hidden)]
pub fn bounds(points: impl IntoIterator<Item = Point>) -> (Point, Point) {
    points.into_iter().fold((Point::INFINITY, Point::NEG_INFINITY), |(low, high), p| (low.min(p), high.max(p)))
}

#[cfg(test)]
pub(crate) mod samples;
#[cfg(test)]
mod tests;
