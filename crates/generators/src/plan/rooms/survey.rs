//! Measures what a box would take of a piece of floor, without cutting it.
//!
//! A cut costs twenty times as much, so the solver judges all its choices this way and cuts only the best.

use super::cell::{Cell, Side, WINDOW_SPAN};
use crate::{
    geometry::{Aabb, Point, Segment, bounds},
    order::Limited,
    plan::stairwell::reach,
};

/// How many metres of wall a metre of dormer is worth, since a room runs on under the roof either side of it.
const DORMER_WORTH: f64 = 2.5;

/// Metres by which a wall may stand inside the box round a piece that still counts as a rectangle.
const SQUARE: f64 = 0.5;

/// A piece of floor, turned so that its main walls lie along the axes.
pub struct Survey {
    /// The x axis, in the shell's coordinates.
    pub axis: Point,
    pub edges: Vec<(Segment, Side)>,
    pub bounds: Aabb,
    /// One to an edge.
    gradients: Vec<Gradient>,
}

/// What would otherwise be divided out anew for every box.
#[derive(Clone, Copy)]
struct Gradient {
    /// Whether the edge runs more along y than along x.
    is_steep: bool,
    /// How far it goes along the other axis, and along itself, for each metre along that one.
    slope: f64,
    stretch: f64,
}

impl Gradient {
    fn of(edge: Segment) -> Self {
        let run = edge.vector();
        let is_steep = run.y.abs() >= run.x.abs();
        let slope = if is_steep { run.x / run.y } else { run.y / run.x };
        Self { is_steep, slope, stretch: (1.0 + slope * slope).sqrt() }
    }

    /// What an edge adds to the area of floor in a box, and the part of it that is inside. By Green's theorem, that area
    /// is the sum over the edges of their mean x, held inside the box, times dy.
    fn sweep(self, edge @ Segment { a, b }: Segment, (low, high): Aabb) -> (f64, Option<Segment>) {
        let (least, most) = (a.min(b), a.max(b));
        if most.y < low.y || least.y > high.y {
            return (0.0, None);
        }
        let (from, to) = (a.max(low).min(high), b.max(low).min(high));
        let integral = |x: f64, held: f64| held * (x - held / 2.0);
        if most.x < low.x || least.x > high.x {
            (from.x * (to.y - from.y), None)
        } else if self.is_steep && least.x >= low.x && most.x <= high.x {
            let [from, to] = [from, to].map(|end| end.with_x(a.x + (end.y - a.y) * self.slope));
            ((from.x + to.x) / 2.0 * (to.y - from.y), Some(Segment::new(from, to)))
        } else if !self.is_steep && least.y >= low.y && most.y <= high.y {
            let swept = self.slope * (integral(b.x, to.x) - integral(a.x, from.x));
            let [from, to] = [from, to].map(|end| end.with_y(a.y + (end.x - a.x) * self.slope));
            (swept, Some(Segment::new(from, to)))
        } else {
            let Some(level) = between(edge, 1, low.y, high.y) else { return (0.0, None) };
            let held = [level.a.x, level.b.x].map(|x| x.at_least(low.x).at_most(high.x));
            let (run, integrals) = (level.vector(), integral(level.b.x, held[1]) - integral(level.a.x, held[0]));
            let mean = if run.x.abs() < 1e-6 { held[0] } else { integrals / run.x };
            (mean * run.y, between(level, 0, low.x, high.x))
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Measure {
    pub area: f64,
    /// The sides of the box round it.
    pub length: f64,
    pub width: f64,
    /// Metres of wall that could hold windows, and the longest such wall on the street.
    pub light: f64,
    pub street: f64,
    /// Whether it has a window wall off the street.
    pub has_back: bool,
    pub has_bay: bool,
}

impl Measure {
    pub fn mean_width(&self) -> f64 {
        self.area / self.length.at_least(0.01)
    }

    /// Square metres of the box round it that are not its floor.
    pub fn ragged(&self) -> f64 {
        (self.length * self.width - self.area).at_least(0.0)
    }
}

/// The part of a segment between two values of one coordinate.
fn between(Segment { a, b }: Segment, axis: usize, low: f64, high: f64) -> Option<Segment> {
    if (a[axis] < low && b[axis] < low) || (a[axis] > high && b[axis] > high) {
        return None;
    }
    let end = |point: Point| {
        let kept = point[axis].at_least(low).at_most(high);
        if kept == point[axis] { point } else { a + (b - a) * ((kept - a[axis]) / (b[axis] - a[axis])) }
    };
    Some(Segment::new(end(a), end(b)))
}

/// The part of a segment that is inside a box.
pub fn clipped(segment: Segment, (low, high): Aabb) -> Option<Segment> {
    between(between(segment, 1, low.y, high.y)?, 0, low.x, high.x)
}

/// The part of a segment that is inside a box, if that is at least so long.
pub fn stretch_in(segment: Segment, area: Aabb, least: f64) -> Option<Segment> {
    clipped(segment, area).filter(|part| part.vector().length_squared() >= least * least)
}

impl Survey {
    pub fn new(cell: &Cell, axis: Point) -> Self {
        let local = |point: Point| Point::new(axis.dot(point), axis.perp_dot(point));
        let edges: Vec<_> =
            cell.edges().zip(&cell.corners).map(|(edge, corner)| (edge.map(local), corner.side)).collect();
        let gradients = edges.iter().map(|&(edge, _)| Gradient::of(edge)).collect();
        Self { axis, bounds: bounds(edges.iter().map(|(edge, _)| edge.a)), gradients, edges }
    }

    pub fn local(&self, point: Point) -> Point {
        Point::new(self.axis.dot(point), self.axis.perp_dot(point))
    }

    /// A box that holds all of it.
    pub fn all(&self) -> Aabb {
        (self.bounds.0 - 1.0, self.bounds.1 + 1.0)
    }

    /// Whether every wall lies on the box round it.
    pub fn is_square(&self) -> bool {
        let is_on_box = |point: Point| (point - self.bounds.0).min(self.bounds.1 - point).min_element() < SQUARE;
        self.edges.iter().all(|(edge, _)| is_on_box(edge.middle()))
    }

    pub fn size(&self) -> Point {
        self.bounds.1 - self.bounds.0
    }

    pub fn reach(&self, from: Point, towards: Point) -> f64 {
        reach(self.edges.iter().map(|(edge, _)| *edge), from, towards)
    }

    pub fn measure(&self, (low, high): Aabb) -> Measure {
        let mut measure = Measure::default();
        let (mut first, mut last) = (Point::INFINITY, Point::NEG_INFINITY);
        for (&(edge, side), gradient) in self.edges.iter().zip(&self.gradients) {
            let (swept, inside) = gradient.sweep(edge, (low, high));
            measure.area += swept;
            let Some(part) = inside else { continue };
            (first, last) = (first.min(part.a).min(part.b), last.max(part.a).max(part.b));
            if side.is_lit() {
                let length = part.vector().abs().max_element() * gradient.stretch;
                if length >= WINDOW_SPAN {
                    measure.light += length * if side == Side::Dormer { DORMER_WORTH } else { 1.0 };
                    measure.has_back |= !matches!(side, Side::Street | Side::Bay);
                    measure.has_bay |= side == Side::Bay;
                }
                if side == Side::Street && length > measure.street {
                    measure.street = length;
                }
            }
        }
        // Where a corner of the box lies inside the floor, no edge shows how far it reaches.
        let most = (high.min(self.bounds.1) - low.max(self.bounds.0)).max(Point::splat(0.01));
        let size = (last - first).max(measure.area / Point::new(most.y, most.x));
        (measure.length, measure.width) = (size.max_element(), size.min_element());
        measure
    }
}
