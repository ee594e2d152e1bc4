//! A rectangle on a wall.

use glam::DAffine3;

use crate::{
    geometry::{Point3, Segment},
    parts::Space,
};

/// An upright rectangle, seen from the right of its base: from outside, on the edge of a polygon.
#[derive(Clone, Copy, Debug)]
pub struct Panel {
    pub base: Segment,
    pub bottom: f64,
    pub top: f64,
}

impl Panel {
    pub fn new(base: Segment, bottom: f64, top: f64) -> Self {
        Self { base, bottom, top }
    }

    pub fn width(self) -> f64 {
        self.base.length()
    }

    pub fn height(self) -> f64 {
        self.top - self.bottom
    }

    /// Wider by these metres at its start and at its end.
    pub fn widened(self, start: f64, end: f64) -> Self {
        self.part(-start, self.width() + end)
    }

    /// Between two distances from its start.
    pub fn part(self, from: f64, to: f64) -> Self {
        Self { base: self.base.part(from, to), ..self }
    }

    pub fn between(self, bottom: f64, top: f64) -> Self {
        Self { bottom, top, ..self }
    }

    /// Moved outward.
    pub fn forward(self, metres: f64) -> Self {
        let step = self.base.inward() * metres;
        Self { base: self.base.map(|end| end - step), ..self }
    }

    /// Stretches the unit cube over the panel, between two depths behind it. A negative depth stands proud.
    pub fn filled(self, near: f64, far: f64) -> DAffine3 {
        let inward = self.base.inward();
        DAffine3::from_cols(
            self.base.vector().extend(0.0),
            (inward * (far - near)).extend(0.0),
            Point3::Z * self.height(),
            (self.base.a + inward * near).extend(self.bottom),
        )
    }

    /// For a mounted piece, at a distance from the start and an elevation.
    pub fn mount(self, along: f64, elevation: f64, scale: impl Into<Point3>) -> DAffine3 {
        let (way, scale) = (self.base.direction(), scale.into());
        let origin = (self.base.a + way * along).extend(elevation);
        DAffine3::from_cols(
            (-way * scale.x).extend(0.0),
            (-way.perp() * scale.y).extend(0.0),
            Point3::Z * scale.z,
            origin,
        )
    }

    /// Axes for shapes drawn on it: the distance from its start, the elevation, and outward.
    pub fn plane(self) -> DAffine3 {
        let way = self.base.direction();
        DAffine3::from_cols(way.extend(0.0), Point3::Z, (-way.perp()).extend(0.0), self.base.a.extend(0.0))
    }

    /// For a part that covers it.
    pub(crate) fn space(self) -> Space {
        Space::over(self.spot(0.0, self.bottom).axes, Point3::new(self.width(), self.height(), 0.0))
    }

    /// For a part that fills it to a depth.
    pub(crate) fn solid(self, depth: f64) -> Space {
        Space::over(self.space().axes, Point3::new(self.width(), self.height(), depth))
    }

    /// For a part that hangs on it, at a distance from its start and an elevation.
    pub(crate) fn spot(self, along: f64, elevation: f64) -> Space {
        Space::point(self.plane()).moved(Point3::new(along, elevation, 0.0))
    }
}
