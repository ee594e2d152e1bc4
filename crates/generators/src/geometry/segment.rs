use serde::{Serialize, Serializer};

use super::{Norm, Point};

/// A directed piece of line. On the edge of a polygon, the inside is on its left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub a: Point,
    pub b: Point,
}

impl Segment {
    pub fn new(a: Point, b: Point) -> Self {
        Self { a, b }
    }

    pub fn vector(self) -> Point {
        self.b - self.a
    }

    pub fn length(self) -> f64 {
        self.vector().norm()
    }

    pub fn direction(self) -> Point {
        self.vector().unit_or(Point::ZERO)
    }

    /// The unit normal on the left.
    pub fn inward(self) -> Point {
        self.direction().perp()
    }

    pub fn at(self, fraction: f64) -> Point {
        self.a + self.vector() * fraction
    }

    pub fn middle(self) -> Point {
        self.at(0.5)
    }

    pub fn reversed(self) -> Self {
        Self::new(self.b, self.a)
    }

    pub fn map(self, f: impl Fn(Point) -> Point) -> Self {
        Self::new(f(self.a), f(self.b))
    }

    pub fn nearest(self, point: Point) -> Point {
        let squared = self.vector().length_squared();
        if squared == 0.0 { self.a } else { self.at(((point - self.a).dot(self.vector()) / squared).clamp(0.0, 1.0)) }
    }

    pub fn distance(self, point: Point) -> f64 {
        (self.nearest(point) - point).norm()
    }

    /// Where the two lines meet, as a fraction of each segment; none when they are parallel.
    pub fn meets(self, other: Self) -> Option<(f64, f64)> {
        let cross = self.vector().perp_dot(other.vector());
        let gap = other.a - self.a;
        (cross != 0.0).then(|| (gap.perp_dot(other.vector()) / cross, gap.perp_dot(self.vector()) / cross))
    }

    /// The point that both segments hold, unless they are parallel.
    pub fn crossing(self, other: Self) -> Option<Point> {
        let (here, there) = self.meets(other)?;
        ((0.0..=1.0).contains(&here) && (0.0..=1.0).contains(&there)).then(|| self.at(here))
    }

    /// The stretch of this segment, in metres from its start, along which `other` runs within `tolerance` metres.
    pub fn shared(self, other: Self, tolerance: f64) -> Option<(f64, f64)> {
        let (length, along) = (self.length(), self.direction());
        let (start, end) = (along.dot(other.a - self.a), along.dot(other.b - self.a));
        let (from, to) = (start.min(end).max(0.0), start.max(end).min(length));
        let aside = |at: f64| along.perp_dot(other.at((at - start) / (end - start)) - self.a).abs();
        (to - from > tolerance && aside(from) <= tolerance && aside(to) <= tolerance).then_some((from, to))
    }

    /// What is left without some stretches, each given in metres from the start. Shorter scraps than `least` go too.
    pub fn without(self, taken: impl Iterator<Item = (f64, f64)>, least: f64) -> Vec<Self> {
        let is_long = |(from, to): &(f64, f64)| to - from > least;
        let mut stretches = vec![(0.0, self.length())];
        for (from, to) in taken {
            let rest = stretches.iter().flat_map(|&(a, b)| [(a, f64::min(b, from)), (f64::max(a, to), b)]);
            stretches = rest.filter(is_long).collect();
        }
        stretches.into_iter().filter(is_long).map(|(from, to)| self.part(from, to)).collect()
    }

    /// The stretch of this segment, in metres from its start, that lies inside an anticlockwise convex ring.
    pub fn within(self, convex: &[Point]) -> Option<(f64, f64)> {
        let mut stretch = (0.0, self.length());
        for side in super::ring::edges(convex) {
            let inside = side.inward().dot(self.a - side.a);
            match side.inward().dot(self.direction()) {
                rate if rate > 1e-6 => stretch.0 = f64::max(stretch.0, -inside / rate),
                rate if rate < -1e-6 => stretch.1 = f64::min(stretch.1, -inside / rate),
                _ if inside < 0.0 => return None,
                _ => {}
            }
        }
        (stretch.0 < stretch.1).then_some(stretch)
    }

    /// The part between two distances from the start.
    pub fn part(self, from: f64, to: f64) -> Self {
        let along = self.direction();
        Self::new(self.a + along * from, self.a + along * to)
    }

    /// The rectangle that stands on the left of this segment, anticlockwise and starting with it.
    pub fn strip(self, depth: f64) -> [Point; 4] {
        let across = self.inward() * depth;
        [self.a, self.b, self.b + across, self.a + across]
    }
}

impl Serialize for Segment {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.a, self.b].serialize(serializer)
    }
}
