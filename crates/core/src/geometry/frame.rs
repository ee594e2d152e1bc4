use super::{Point, snap};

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

    /// A direction of the caller's, in local coordinates.
    pub fn unrotate(self, vector: Point) -> Point {
        Point::new(self.x_axis.dot(vector), self.x_axis.perp_dot(vector))
    }
}
