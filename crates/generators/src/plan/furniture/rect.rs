//! A rectangle at any angle, with a back and a front.

use crate::{
    geometry::{Frame, Point, Segment},
    plan::Quad,
};

/// Metres. Rectangles that share no more than this only touch.
const GRAZE: f64 = 0.002;

#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub centre: Point,
    /// The unit vector along its back; the front is on the left of that.
    pub along: Point,
    /// Half its width and half its depth.
    pub half: Point,
}

impl Rect {
    /// The one that stands on the left of a segment.
    pub fn before(back: Segment, depth: f64) -> Self {
        let along = back.direction();
        Self {
            centre: back.middle() + along.perp() * (depth / 2.0),
            along,
            half: Point::new(back.length(), depth) / 2.0,
        }
    }

    pub fn of(quad: &Quad) -> Self {
        Self::before(Segment::new(quad[0], quad[1]), Segment::new(quad[1], quad[2]).length())
    }

    pub fn quad(self) -> Quad {
        let (x, y) = (self.along * self.half.x, self.along.perp() * self.half.y);
        [self.centre - x - y, self.centre + x - y, self.centre + x + y, self.centre - x + y]
    }

    pub fn area(self) -> f64 {
        4.0 * self.half.element_product()
    }

    pub fn grown(self, x: f64, y: f64) -> Self {
        Self { half: self.half + Point::new(x, y), ..self }
    }

    /// The same ground, facing its own `[right, front]` direction, which is along one of its axes.
    pub fn turned(self, facing: Point) -> Self {
        let half = if facing.x == 0.0 { self.half } else { Point::new(self.half.y, self.half.x) };
        Self { along: self.along.rotate(-facing.perp()), half, ..self }
    }

    /// The ground before its front.
    pub fn apron(self, depth: f64) -> Self {
        let centre = self.centre + self.along.perp() * (self.half.y + depth / 2.0);
        Self { centre, half: Point::new(self.half.x, depth / 2.0), ..self }
    }

    /// How far it reaches from its centre along a unit vector, and across that.
    fn reach(self, axis: Point) -> Point {
        let (cos, sin) = (self.along.dot(axis).abs(), self.along.perp_dot(axis).abs());
        Point::new(self.half.x * cos + self.half.y * sin, self.half.x * sin + self.half.y * cos)
    }

    /// The lowest and highest corner of the box round it, in a frame.
    pub fn bounds_in(self, frame: Frame) -> (Point, Point) {
        let (centre, reach) = (frame.unrotate(self.centre - frame.origin), self.reach(frame.x_axis));
        (centre - reach, centre + reach)
    }

    pub fn overlaps(self, other: Self) -> bool {
        let within_sides_of = |a: Self, b: Self| {
            let gap = b.centre - a.centre;
            Point::new(a.along.dot(gap), a.along.perp_dot(gap)).abs().cmplt(a.half + b.reach(a.along) - GRAZE).all()
        };
        within_sides_of(self, other) && within_sides_of(other, self)
    }
}
