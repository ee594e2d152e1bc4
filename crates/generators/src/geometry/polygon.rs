use geo::TriangulateEarcut;

use super::{Point, Ring, Segment, bounds, ring};

/// An anticlockwise ring with clockwise holes, so that the inside is on the left of every edge.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Polygon {
    pub outer: Ring,
    pub holes: Vec<Ring>,
}

impl Polygon {
    /// From rings of either winding.
    pub fn new(mut outer: Ring, mut holes: Vec<Ring>) -> Self {
        if ring::signed_area(&outer) < 0.0 {
            outer.reverse();
        }
        holes.iter_mut().filter(|hole| ring::signed_area(hole) > 0.0).for_each(|hole| hole.reverse());
        Self { outer, holes }
    }

    pub fn rectangle(low: Point, high: Point) -> Self {
        ring::rectangle(low, high).into()
    }

    pub fn rings(&self) -> impl Iterator<Item = &Ring> + Clone {
        std::iter::once(&self.outer).chain(&self.holes)
    }

    /// The outer ring's edges, then each hole's.
    pub fn edges(&self) -> impl Iterator<Item = Segment> + Clone + '_ {
        self.rings().flat_map(|each| ring::edges(each))
    }

    pub fn area(&self) -> f64 {
        self.rings().map(|each| ring::signed_area(each)).sum()
    }

    pub fn centroid(&self) -> Point {
        let origin = self.outer[0];
        let moment = |edge: Segment| (edge.a + edge.b - origin * 2.0) * (edge.a - origin).perp_dot(edge.b - origin);
        let offset = self.edges().map(moment).sum::<Point>() / (6.0 * self.area());
        // A sliver can be rounded to no area at all.
        if offset.is_finite() { origin + offset } else { origin }
    }

    pub fn bounds(&self) -> (Point, Point) {
        bounds(self.outer.iter().copied())
    }

    pub fn contains(&self, point: Point) -> bool {
        ring::contains(&self.outer, point) && !self.holes.iter().any(|hole| ring::contains(hole, point))
    }

    /// The distance to the boundary: positive inside, negative outside.
    pub fn depth(&self, point: Point) -> f64 {
        let mut squared = f64::INFINITY;
        for each in self.rings() {
            for gap in ring::edges(each).map(|edge| edge.nearest(point).distance_squared(point)) {
                // `f64::min` is a call in wasm, and this is the innermost loop of every circle test.
                squared = if gap < squared { gap } else { squared };
            }
        }
        if self.contains(point) { squared.sqrt() } else { -squared.sqrt() }
    }

    /// Whether a convex, anticlockwise ring lies inside; the boundary may reach `slack` metres into it.
    pub fn holds_convex(&self, convex: &[Point], slack: f64) -> bool {
        let (low, high) = bounds(convex.iter().copied());
        let enters = |edge: Segment| {
            if slack >= 0.0 && (edge.a.max(edge.b).cmple(low + slack) | edge.a.min(edge.b).cmpge(high - slack)).any() {
                return false;
            }
            let (mut from, mut to) = (0.0_f64, 1.0_f64);
            for side in ring::edges(convex) {
                let margin = slack * side.length();
                let [a, b] = [edge.a, edge.b].map(|p| side.vector().perp_dot(p - side.a) - margin);
                match (a > 0.0, b > 0.0) {
                    (false, false) => return false,
                    (false, true) => from = from.max(a / (a - b)),
                    (true, false) => to = to.min(a / (a - b)),
                    (true, true) => {}
                }
            }
            from < to
        };
        self.contains(convex.iter().sum::<Point>() / convex.len() as f64)
            && !self.rings().any(|each| ring::edges(each).any(enters))
    }

    /// With every point moved by a function that does not mirror.
    pub fn map(&self, f: impl Fn(Point) -> Point) -> Self {
        let moved = |ring: &Ring| ring.iter().map(|&point| f(point)).collect();
        Self { outer: moved(&self.outer), holes: self.holes.iter().map(moved).collect() }
    }

    /// The holes as results give them: anticlockwise, like every ring.
    #[doc(hidden)]
    pub fn holes_anticlockwise(&self) -> Vec<Ring> {
        self.holes.iter().map(|hole| hole.iter().rev().copied().collect()).collect()
    }

    /// Anticlockwise triangles that tile the polygon.
    pub fn triangles(&self) -> Vec<[Point; 3]> {
        let line = |ring: &Ring| ring.iter().map(|p| (p.x, p.y)).collect::<geo::LineString>();
        let polygon = geo::Polygon::new(line(&self.outer), self.holes.iter().map(line).collect());
        let triangles =
            polygon.earcut_triangles_iter().map(|triangle| triangle.to_array().map(|c| Point::new(c.x, c.y)));
        triangles.map(|[a, b, c]| if (b - a).perp_dot(c - a) < 0.0 { [a, c, b] } else { [a, b, c] }).collect()
    }
}

impl From<Ring> for Polygon {
    fn from(outer: Ring) -> Self {
        Self::new(outer, Vec::new())
    }
}

impl From<[Point; 4]> for Polygon {
    fn from(corners: [Point; 4]) -> Self {
        corners.to_vec().into()
    }
}
