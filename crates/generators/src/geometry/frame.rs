use super::{Aabb, Point, Polygon, bounds, snap};

/// Local coordinates: an origin, and the unit vector of the x axis, both in the caller's coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub origin: Point,
    pub x_axis: Point,
}

impl Frame {
    pub fn at(origin: Point) -> Self {
        Self { origin, x_axis: Point::X }
    }

    /// On the grid, so that moving the whole input changes nothing here.
    pub fn to_local(self, point: Point) -> Point {
        snap(self.unrotate(point - self.origin))
    }

    /// On the grid, as results are.
    pub fn to_world(self, point: Point) -> Point {
        snap(self.origin + self.x_axis.rotate(point))
    }

    /// A shape of the caller's, in local coordinates.
    pub fn localised(self, shape: &Polygon) -> Polygon {
        shape.map(|point| self.to_local(point))
    }

    /// A local shape, in the caller's coordinates.
    pub fn placed(self, shape: &Polygon) -> Polygon {
        shape.map(|point| self.to_world(point))
    }

    /// The box, in the caller's coordinates, that holds a local one.
    pub fn placed_box(self, (low, high): Aabb) -> Aabb {
        bounds([low, low.with_x(high.x), high, high.with_x(low.x)].map(|corner| self.to_world(corner)))
    }

    /// A direction of the caller's, in local coordinates.
    pub fn unrotate(self, vector: Point) -> Point {
        Point::new(self.x_axis.dot(vector), self.x_axis.perp_dot(vector))
    }
}
