//! Lays shapes on the ground, by cutting them along the lattice into facets that each lie in one of its triangles.

use glam::IVec2;

use super::{CELL, Ground, ground::Field};
use crate::{
    geometry::{Frame, Point, Point3, Polygon, Ring, Segment, ring},
    order::SortByNumber,
};

/// The share of a cell that is too little to lay, or to leave out.
const SPECK: f64 = 1e-7;
/// The corners of the largest ring that is worth testing for convexity before it is halved.
const MOST_CONVEX: usize = 24;

/// A point on the ground, and the metres that the ground there rises for each metre along x and y. That is averaged
/// over the cells round it, for smooth shading.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Corner {
    pub at: Point3,
    pub gradient: Point,
}

/// Planar, convex and anticlockwise.
pub type Facet = [Corner];

impl Corner {
    pub fn towards(self, other: Self, share: f64) -> Self {
        Self { at: self.at.lerp(other.at, share), gradient: self.gradient.lerp(other.gradient, share) }
    }

    /// The part of a facet where a linear function of its corners is not negative.
    pub fn clipped(facet: &Facet, side: impl Fn(Point3) -> f64) -> Vec<Self> {
        let mut kept = Vec::with_capacity(facet.len() + 1);
        for (&from, &to) in facet.iter().zip(facet.iter().cycle().skip(1)) {
            let (a, b) = (side(from.at), side(to.at));
            kept.extend((a >= 0.0).then_some(from));
            kept.extend((a * b < 0.0).then(|| from.towards(to, a / (a - b))));
        }
        kept
    }
}

impl Ground {
    /// Visits the facets of a shape on the roadway's level. Both are in the frame's coordinates. Flat ground has none.
    pub fn drape(&self, shape: &Polygon, frame: Frame, visit: &mut dyn FnMut(&Facet)) {
        let Some(field) = &self.0 else { return };
        // Cells are counted from one nearby, so that a shape far from the origin loses no precision.
        let base = (frame.origin / CELL).floor();
        let in_cells = |point: &Point| (frame.x_axis.rotate(*point) + (frame.origin - base * CELL)) / CELL;
        let rings: Vec<Ring> = shape.rings().map(|ring| ring.iter().map(in_cells).collect()).collect();
        let (low, high) = crate::geometry::bounds(rings[0].iter().copied());
        let mut draper =
            Draper { field, frame, base: base.as_ivec2(), visit, facet: Vec::new(), scraps: Default::default() };
        draper.divide(rings, low.floor().as_ivec2(), high.ceil().as_ivec2());
    }

    /// The shares of a line's length at which the ground under it may bend, in order and with both ends.
    pub fn bends(&self, line: Segment) -> Vec<f64> {
        let mut shares = vec![0.0, 1.0];
        for axis in [Point::X, Point::Y, Point::new(1.0, -1.0)].into_iter().filter(|_| !self.is_flat()) {
            let (from, to) = (axis.dot(line.a) / CELL, axis.dot(line.b) / CELL);
            let crossed = from.min(to).floor() as i64 + 1..from.max(to).ceil() as i64;
            shares.extend(crossed.map(|index| (index as f64 - from) / (to - from)));
        }
        shares.sort_by_number(|&share| share);
        shares
    }
}

struct Draper<'a> {
    field: &'a Field,
    frame: Frame,
    base: IVec2,
    visit: &'a mut dyn FnMut(&Facet),
    facet: Vec<Corner>,
    /// Room for the parts of a convex ring, which would otherwise be allocated for each cell.
    scraps: [Ring; 6],
}

impl Draper<'_> {
    /// Halves the cells from `low` up to `high` until they are empty, full, or one. The rings lie within them.
    fn divide(&mut self, rings: Vec<Ring>, low: IVec2, high: IVec2) {
        let span = high - low;
        let area: f64 = rings.iter().map(|ring| ring::signed_area(ring)).sum();
        if area < SPECK {
            return;
        }
        if area > span.as_dvec2().element_product() - SPECK {
            let cells = (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| IVec2::new(x, y)));
            return cells.for_each(|cell| self.lay_whole(cell));
        }
        if rings.len() == 1 && is_convex(&rings[0]) {
            return self.lay_convex(&rings[0], low, high);
        }
        if span == IVec2::ONE {
            // Each side of the diagonal is more often convex than the whole.
            for rings in split(&rings, Point::new(-1.0, 1.0), low.as_dvec2()) {
                let pieces = if rings.len() == 1 && is_convex(&rings[0]) { rings } else { trapezoids(rings) };
                pieces.iter().for_each(|piece| self.lay_convex(piece, low, high));
            }
            return;
        }
        let axis = if span.x > span.y { IVec2::X } else { IVec2::Y };
        let middle = low + axis * (span.max_element() / 2);
        let [before, after] = split(&rings, axis.as_dvec2(), middle.as_dvec2());
        self.divide(before, low, high - axis * (high - middle));
        self.divide(after, middle, high);
    }

    fn lay_whole(&mut self, cell: IVec2) {
        let [a, b, c, d] = self.corners(cell);
        (self.visit)(&[a, b, c]);
        (self.visit)(&[a, c, d]);
    }

    /// Cuts off one row after another, and from each row one cell after another.
    fn lay_convex(&mut self, ring: &[Point], low: IVec2, high: IVec2) {
        let [mut rows, mut row, mut part, mut rest, mut lower, mut upper] = std::mem::take(&mut self.scraps);
        ring.clone_into(&mut rows);
        for y in low.y..high.y {
            split_ring(&rows, Point::Y, Point::Y * f64::from(y + 1), [&mut row, &mut rest]);
            std::mem::swap(&mut rows, &mut rest);
            let west = row.iter().fold(f64::from(high.x), |west, point| west.min(point.x));
            for cell in ((west.floor() as i32).max(low.x)..high.x).map(|x| IVec2::new(x, y)) {
                if row.len() < 3 {
                    break;
                }
                split_ring(&row, Point::X, (cell + 1).as_dvec2(), [&mut part, &mut rest]);
                std::mem::swap(&mut row, &mut rest);
                let area = if part.len() < 3 { 0.0 } else { ring::signed_area(&part) };
                if area > 1.0 - SPECK {
                    self.lay_whole(cell);
                } else if area > SPECK {
                    split_ring(&part, Point::new(-1.0, 1.0), cell.as_dvec2(), [&mut lower, &mut upper]);
                    self.lay_halves([&lower, &upper], cell);
                }
            }
        }
        self.scraps = [rows, row, part, rest, lower, upper];
    }

    /// What lies under a cell's diagonal, and what lies over it.
    fn lay_halves(&mut self, halves: [&Ring; 2], cell: IVec2) {
        let [south_west, south_east, north_east, north_west] = self.corners(cell);
        for (piece, (third, is_upper)) in halves.into_iter().zip([(south_east, false), (north_west, true)]) {
            if piece.len() < 3 || ring::signed_area(piece) < SPECK {
                continue;
            }
            self.facet.clear();
            self.facet.extend(piece.iter().map(|&point| {
                let Point { x, y } = point - cell.as_dvec2();
                let (more, less) = if is_upper { (y, x) } else { (x, y) };
                let (first, second) = (1.0 - more, more - less);
                Corner {
                    at: south_west.at * first + third.at * second + north_east.at * less,
                    gradient: south_west.gradient * first + third.gradient * second + north_east.gradient * less,
                }
            }));
            (self.visit)(&self.facet);
        }
    }

    fn corners(&self, cell: IVec2) -> [Corner; 4] {
        self.field.corners(self.base + cell).map(|Corner { at, gradient }| Corner {
            at: self.frame.unrotate(at.truncate() - self.frame.origin).extend(at.z),
            gradient: self.frame.unrotate(gradient),
        })
    }
}

/// What lies behind a line and what lies before it, by Sutherland and Hodgman's method. Where a ring falls into pieces,
/// those stay joined along the line by edges that enclose nothing.
fn split(rings: &[Ring], normal: Point, through: Point) -> [Vec<Ring>; 2] {
    let mut halves = [Vec::new(), Vec::new()];
    for ring in rings {
        let [mut behind, mut before] = [(); 2].map(|()| Vec::with_capacity(ring.len() + 2));
        split_ring(ring, normal, through, [&mut behind, &mut before]);
        for (half, ring) in halves.iter_mut().zip([behind, before]) {
            half.extend((ring.len() > 2).then_some(ring));
        }
    }
    halves
}

fn split_ring(ring: &[Point], normal: Point, through: Point, [behind, before]: [&mut Ring; 2]) {
    behind.clear();
    before.clear();
    let Some(mut from) = ring.last().copied() else { return };
    let mut a = normal.dot(from - through);
    for &to in ring {
        let b = normal.dot(to - through);
        if a * b < 0.0 {
            let crossing = from.lerp(to, a / (a - b));
            behind.push(crossing);
            before.push(crossing);
        }
        if b <= 0.0 {
            behind.push(to);
        }
        if b >= 0.0 {
            before.push(to);
        }
        (from, a) = (to, b);
    }
}

/// Most that are not convex fail at one of their first edges.
fn is_convex(ring: &[Point]) -> bool {
    ring.len() <= MOST_CONVEX
        && ring::edges(ring).all(|edge| ring.iter().all(|&point| edge.vector().perp_dot(point - edge.a) > -SPECK))
}

/// What small rings enclose, as a trapezoid between each two edges in each band between two corners. The rings may
/// touch and double back, as [`split`] leaves them.
fn trapezoids(mut rings: Vec<Ring>) -> Vec<Ring> {
    rings.retain(|ring| ring::signed_area(ring).abs() > SPECK);
    let mut levels: Vec<f64> = rings.iter().flatten().map(|point| point.y).collect();
    levels.sort_by_number(|&y| y);
    levels.dedup_by(|above, below| *above - *below < SPECK);
    let mut pieces = Vec::new();
    for band in levels.windows(2) {
        let middle = band[0].midpoint(band[1]);
        let crossing =
            rings.iter().flat_map(|ring| ring::edges(ring)).filter(|it| (it.a.y < middle) != (it.b.y < middle));
        let ends = |edge: Segment| [band[0], band[1]].map(|y| edge.at((y - edge.a.y) / edge.vector().y));
        let mut sides: Vec<[Point; 2]> = crossing.map(ends).collect();
        sides.sort_by_number(|[low, high]| low.x + high.x);
        let trapezoids = sides.chunks_exact(2).map(|pair| vec![pair[0][0], pair[1][0], pair[1][1], pair[0][1]]);
        pieces.extend(trapezoids.filter(|piece| ring::signed_area(piece) > SPECK));
    }
    pieces
}
