//! Rounds shapes to the precision of the file, and keeps them valid there.
//!
//! A polygon that is valid in metres may not be once it is turned, projected and rounded: a corner that lay a hair from
//! an edge can end up across it. So validity is settled last, on the very numbers that are written.

use frontage_generators::geometry::{Point, Polygon, STEPS_PER_METRE, Segment, boolean, bounds};
use geojson::{GeometryValue, Position};

use crate::features::Shape;

/// A step is 0.1 mm at most, like that of the grid that results lie on.
const STEPS_PER_DEGREE: f64 = 1e9;
/// How many steps wide a shape may be for the booleans, which count in 32 bits.
const MOST_STEPS: f64 = 1e9;
const ANTIMERIDIAN: f64 = 180.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grid {
    /// Longitude and latitude. RFC 7946 asks that a shape be cut where it crosses the antimeridian.
    Degrees,
    /// Metres, or the unit of a projected grid.
    Projected,
}

impl Grid {
    /// `project` takes the shape into the file's coordinates. A shape smaller than a step gives nothing.
    pub fn geometry(self, shape: &Shape, project: &dyn Fn(Point) -> Point) -> Option<GeometryValue> {
        let start = project(shape.points().next()?);
        let place = |point: Point| self.beside(start, project(point));
        match shape {
            Shape::Line(points, _) => {
                let mut lines = self.lines(points.iter().map(|&point| place(point)).collect());
                match lines.len() {
                    0 | 1 => lines.pop().map(|coordinates| GeometryValue::LineString { coordinates }),
                    _ => Some(GeometryValue::MultiLineString { coordinates: lines }),
                }
            }
            Shape::Area(pieces) => {
                let mut polygons = self.polygons(&pieces.iter().map(|piece| piece.map(place)).collect::<Vec<_>>());
                match polygons.len() {
                    0 | 1 => polygons.pop().map(|coordinates| GeometryValue::Polygon { coordinates }),
                    _ => Some(GeometryValue::MultiPolygon { coordinates: polygons }),
                }
            }
        }
    }

    fn steps(self) -> f64 {
        if self == Self::Degrees { STEPS_PER_DEGREE } else { STEPS_PER_METRE }
    }

    /// Lets a longitude run past ±180°, so that the shape stays in one piece until it is cut.
    fn beside(self, start: Point, point: Point) -> Point {
        point - self.wrap(point - start)
    }

    /// What must be subtracted from a point to bring its longitude within ±180°.
    fn wrap(self, point: Point) -> Point {
        let is_past = self == Self::Degrees && point.x.abs() > ANTIMERIDIAN;
        if is_past { Point::X * 360.0_f64.copysign(point.x) } else { Point::ZERO }
    }

    /// The longitude of the antimeridian, if it lies between these two.
    fn cut_between(self, west: f64, east: f64) -> Option<f64> {
        [-ANTIMERIDIAN, ANTIMERIDIAN].into_iter().find(|&cut| self == Self::Degrees && west < cut && cut < east)
    }

    /// Of a line or a ring that does not cross the antimeridian.
    fn positions(self, points: &[Point]) -> Vec<Position> {
        let (low, high) = bounds(points.iter().copied());
        let wrap = self.wrap(low.midpoint(high));
        let rounded = |&point: &Point| ((point - wrap) * self.steps()).round() / self.steps() + 0.0;
        let mut points: Vec<Point> = points.iter().map(rounded).collect();
        points.dedup();
        points.iter().map(|point| point.to_array().into()).collect()
    }

    fn lines(self, points: Vec<Point>) -> Vec<Vec<Position>> {
        let mut segments = Vec::new();
        for whole in points.windows(2).map(|ends| Segment::new(ends[0], ends[1])) {
            let Segment { a, b } = whole;
            match self.cut_between(a.x.min(b.x), a.x.max(b.x)) {
                Some(cut) => {
                    let crossing = whole.at((cut - a.x) / (b.x - a.x));
                    segments.extend([Segment::new(a, crossing), Segment::new(crossing, b)]);
                }
                None => segments.push(whole),
            }
        }
        let stretches = segments.chunk_by(|one, next| self.wrap(one.middle()) == self.wrap(next.middle()));
        let corners = |stretch: &[Segment]| [stretch[0].a].into_iter().chain(stretch.iter().map(|it| it.b)).collect();
        let lines = stretches.map(corners).map(|line: Vec<Point>| self.positions(&line));
        lines.filter(|line| line.len() > 1).collect()
    }

    fn polygons(self, pieces: &[Polygon]) -> Vec<Vec<Vec<Position>>> {
        let (low, high) = bounds(pieces.iter().flat_map(|piece| &piece.outer).copied());
        let mut steps = self.steps();
        // Beside a pole, a few kilometres are many degrees.
        while (high - low).max_element() * steps > MOST_STEPS {
            steps /= 10.0;
        }
        // The booleans get one step of their own grid for each step of the file's.
        let origin = (low * steps).round();
        let to_local = |point: Point| ((point * steps).round() - origin) / STEPS_PER_METRE;
        let to_file = |point: Point| ((point * STEPS_PER_METRE).round() + origin) / steps;

        let local: Vec<Polygon> = pieces.iter().map(|piece| piece.map(to_local)).collect();
        // A step wider than the shape, so that only the antimeridian cuts it.
        let (low, high) = (low - 1.0 / steps, high + 1.0 / steps);
        let stops: Vec<f64> = [low.x].into_iter().chain(self.cut_between(low.x, high.x)).chain([high.x]).collect();
        let side = |ends: &[f64]| Polygon::rectangle(Point::new(ends[0], low.y), Point::new(ends[1], high.y));
        let valid = stops.windows(2).flat_map(|ends| boolean::valid_within(&local, &side(ends).map(to_local)));
        let rings = |piece: Polygon| {
            piece.map(to_file).rings().map(|ring| self.positions(&[ring, &ring[..1]].concat())).collect()
        };
        valid.map(rings).collect()
    }
}
