//! The lines drawn on an island so far, at which new dividers stop.

use super::Linework;
use crate::{
    block::{island::Island, region::Region, tract::Border},
    geometry::{Point, Segment, cut, snap},
    options::Range,
    random::Random,
};

/// What a line is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineKind {
    /// The edge of the land, by its index in the polygon.
    Outline(usize),
    Guide,
    /// A line between lots, by the number that its method gave it.
    Divider(usize),
}

#[derive(Clone, Copy)]
pub struct Hit {
    pub point: Point,
    pub distance: f64,
    pub kind: LineKind,
    /// The cosine of the angle from straight on.
    pub squareness: f64,
}

pub struct Sketch<'a> {
    pub island: &'a Island,
    pub lines: Vec<(Segment, LineKind)>,
}

impl<'a> Sketch<'a> {
    pub fn new(island: &'a Island) -> Self {
        Self { island, lines: island.land.edges().enumerate().map(|(i, edge)| (edge, LineKind::Outline(i))).collect() }
    }

    /// The first line that a ray meets.
    pub fn cast(&self, from: Point, direction: Point) -> Option<Hit> {
        let (index, distance) = cut::first_hit(from, direction, self.lines.iter().map(|line| line.0))?;
        let (segment, kind) = self.lines[index];
        let squareness = segment.inward().dot(direction).abs();
        Some(Hit { point: snap(from + direction * distance), distance, kind, squareness })
    }

    pub fn add(&mut self, from: Point, to: Point, kind: LineKind) {
        if from != to {
            self.lines.push((Segment::new(from, to), kind));
        }
    }

    /// How far along the island's path a hit is, if it is on a street.
    pub fn landing(&self, hit: Hit) -> Option<f64> {
        let (LineKind::Outline(edge), path) = (hit.kind, &self.island.path) else { return None };
        let on_street = self.island.borders.get(edge).is_some_and(|&border| border != Border::Closed);
        on_street.then(|| path.along[edge] + path.points[edge].distance(hit.point))
    }

    /// The nearest end of a guide or divider within `tolerance` metres.
    pub fn node_near(&self, point: Point, tolerance: f64) -> Option<Point> {
        let drawn = self.lines.iter().filter(|line| !matches!(line.1, LineKind::Outline(_)));
        let near = drawn
            .flat_map(|line| [line.0.a, line.0.b])
            .filter(|end| end.distance_squared(point) < tolerance * tolerance);
        near.min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)))
    }

    pub fn into_regions(self, linework: &mut Linework) -> Vec<Region> {
        let mut drawn = Vec::new();
        for (segment, kind) in self.lines {
            match kind {
                LineKind::Outline(_) => continue,
                LineKind::Guide => linework.guide.push(segment),
                LineKind::Divider(_) => linework.dividers.push(segment),
            }
            drawn.push(segment);
        }
        let regions = cut::by_segments(&self.island.land, &drawn);
        regions.into_iter().map(|polygon| Region::new(polygon, &self.island.streets)).collect()
    }
}

/// Places between `from` and `to`, a random width apart and at least the least width from both.
pub fn spaced(from: f64, to: f64, width: Range, random: &mut Random) -> Vec<f64> {
    let (mut places, mut at) = (Vec::new(), from);
    while to - at >= 2.0 * width.min {
        let (left, mut gap) = (to - at, random.within(width));
        if left - gap < width.min && left <= width.max {
            break;
        }
        // Leave a remainder that one lot or two can fill, where the range allows it.
        if left - gap < width.min || (left - gap > width.max && left - gap < 2.0 * width.min && left <= 2.0 * width.max)
        {
            gap = random.between((left - width.max).max(width.min), (left - width.min).min(width.max));
        }
        at += gap;
        places.push(at);
    }
    places
}
