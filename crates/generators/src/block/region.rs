//! A piece of land that may become a lot, with the street that it has.

use super::island::StreetEdge;
use crate::{
    geometry::{Path, Point, Polygon, Segment, TOUCH},
    order::SortByNumber,
};

/// Two stretches of street with a gap of fewer metres than this between them are one.
const CONTINUOUS: f64 = 0.3;

#[derive(Clone, Debug)]
pub struct Region {
    pub polygon: Polygon,
    pub area: f64,
    pub bounds: (Point, Point),
    /// Its edges along streets, anticlockwise from where a street starts.
    pub fronts: Vec<StreetEdge>,
    pub frontage: f64,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Made by a method.
    Drawn,
    /// Ready-made or locked, and so built on if that is at all possible.
    Given,
    /// What ready-made lots leave, which is never built on.
    Leftover,
    /// Between a locked lot and a street that has moved away from it. It is paved, and never built on.
    Forecourt,
}

impl Region {
    pub fn new(polygon: Polygon, streets: &[StreetEdge]) -> Self {
        Self::near(polygon, streets, 2.0 * TOUCH)
    }

    /// A region whose edges front any street within `slack` metres of them.
    pub fn near(polygon: Polygon, streets: &[StreetEdge], slack: f64) -> Self {
        let bounds = polygon.bounds();
        let nearby: Vec<&StreetEdge> =
            streets.iter().filter(|street| meet(bounds, box_of(street.segment), slack)).collect();
        let mut fronts: Vec<StreetEdge> = Vec::new();
        for edge in polygon.edges() {
            let start = fronts.len();
            for &street in nearby.iter().filter(|street| edge.vector().dot(street.segment.vector()) > 0.0) {
                if meet(box_of(edge), box_of(street.segment), slack)
                    && let Some((from, to)) = edge.shared(street.segment, slack)
                {
                    fronts.push(StreetEdge { segment: edge.part(from, to), ..*street });
                }
            }
            let along = |front: &StreetEdge| front.segment.a.distance_squared(edge.a);
            fronts[start..].sort_by_number(along);
        }
        let count = fronts.len();
        let first = (0..count).find(|&i| !continues(&fronts[(i + count - 1) % count], &fronts[i]));
        fronts.rotate_left(first.unwrap_or(0));
        Self::with_fronts(polygon, fronts, Source::Drawn)
    }

    pub fn with_fronts(polygon: Polygon, fronts: Vec<StreetEdge>, source: Source) -> Self {
        Self { area: polygon.area(), frontage: length(&fronts), bounds: polygon.bounds(), polygon, fronts, source }
    }

    /// Each unbroken stretch of street, round any corners.
    pub fn stretches(&self) -> impl Iterator<Item = &[StreetEdge]> {
        self.fronts.chunk_by(continues)
    }

    /// Each unbroken stretch of one side, wholly within the facade coverage or wholly outside it.
    pub fn runs(&self) -> impl Iterator<Item = &[StreetEdge]> {
        self.fronts.chunk_by(|a, b| continues(a, b) && (a.side, a.divided) == (b.side, b.divided))
    }

    /// About where a house would stand: a little way in from the middle of the street.
    pub fn house_position(&self) -> Point {
        let moment =
            |front: &StreetEdge| front.segment.middle() * front.segment.length() + front.segment.vector().perp() * 5.0;
        if self.fronts.is_empty() {
            self.polygon.centroid()
        } else {
            self.fronts.iter().map(moment).sum::<Point>() / self.frontage
        }
    }

    pub fn is_near(&self, other: &Self, slack: f64) -> bool {
        meet(self.bounds, other.bounds, slack)
    }

    /// The metres of edge that two regions have in common.
    pub fn shared_with(&self, other: &Self) -> f64 {
        let mut total = 0.0;
        for edge in self.polygon.edges().filter(|&edge| meet(box_of(edge), other.bounds, TOUCH)) {
            let facing = other.polygon.edges().filter(|&theirs| meet(box_of(edge), box_of(theirs), TOUCH));
            total += facing.filter_map(|theirs| edge.shared(theirs, TOUCH)).map(|(from, to)| to - from).sum::<f64>();
        }
        total
    }

    pub fn holds_circle(&self, diameter: f64) -> bool {
        holds_circle(&self.polygon, diameter)
    }
}

/// Tries the centroid first, which settles it for nearly every lot.
pub fn holds_circle(polygon: &Polygon, diameter: f64) -> bool {
    polygon.area() > 0.78 * diameter * diameter
        && (polygon.depth(polygon.centroid()) >= diameter / 2.0 || polygon.holds_circle(diameter))
}

pub fn length(fronts: &[StreetEdge]) -> f64 {
    fronts.iter().map(|front| front.segment.length()).sum()
}

/// The straight line from the start of some fronts to their end.
pub fn chord(fronts: &[StreetEdge]) -> Segment {
    Segment::new(fronts[0].segment.a, fronts[fronts.len() - 1].segment.b)
}

pub fn path(fronts: &[StreetEdge]) -> Path {
    Path::new(fronts.iter().map(|front| front.segment.a).chain([chord(fronts).b]).collect())
}

fn continues(before: &StreetEdge, after: &StreetEdge) -> bool {
    before.segment.b.distance_squared(after.segment.a) <= CONTINUOUS * CONTINUOUS
}

pub fn box_of(segment: Segment) -> (Point, Point) {
    (segment.a.min(segment.b), segment.a.max(segment.b))
}

pub fn meet(first: (Point, Point), second: (Point, Point), slack: f64) -> bool {
    (first.0.cmple(second.1 + slack) & second.0.cmple(first.1 + slack)).all()
}
