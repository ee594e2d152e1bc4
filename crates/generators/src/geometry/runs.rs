//! Parts an open line into the runs that lie inside some shapes and those that lie outside.

use super::{Point, Polygon, Segment, bounds, lines::Lines, snap};
use crate::order::SortByNumber;

/// Metres from a point of the line within which it does not cross an edge anew, but at that point.
const SAME: f64 = 0.06;

/// Shapes that do not overlap, with their edges filed by place.
#[derive(Default)]
pub struct Area {
    pub shapes: Vec<Polygon>,
    edges: Lines,
}

pub struct Run {
    pub is_inside: bool,
    pub points: Vec<Point>,
}

impl Area {
    pub fn new(shapes: Vec<Polygon>) -> Self {
        Self { edges: Lines::new(shapes.iter().flat_map(Polygon::edges).collect()), shapes }
    }

    pub fn is_empty(&self) -> bool {
        self.shapes.is_empty()
    }

    pub fn contains(&self, at: Point) -> bool {
        self.edges.enclose(at)
    }

    /// The edge that is nearest to a point, if one lies within so many metres. It has the inside on its left.
    pub fn nearest_edge(&self, at: Point, reach: f64) -> Option<Segment> {
        self.edges.nearest(at, reach).map(|index| self.edges.segment(index))
    }

    /// The points strictly between the ends of a segment at which it crosses an edge, in order.
    pub fn crossings(&self, line: Segment) -> Vec<Point> {
        let mut points = Vec::new();
        self.edges.near(bounds([line.a, line.b]), |edge| points.extend(line.crossing(edge).map(snap)));
        points.retain(|point| point.distance(line.a) > SAME && point.distance(line.b) > SAME);
        points.sort_by_number(|point| point.distance_squared(line.a));
        points.dedup_by(|later, earlier| later.distance(*earlier) < SAME);
        points
    }

    /// Each run starts where the one before it ends.
    pub fn runs(&self, line: &[Point]) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for whole in line.windows(2).map(|ends| Segment::new(ends[0], ends[1])) {
            let mut from = whole.a;
            for to in self.crossings(whole).into_iter().chain([whole.b]) {
                let is_inside = self.contains(from.midpoint(to));
                match runs.last_mut() {
                    Some(run) if run.is_inside == is_inside => run.points.push(to),
                    _ => runs.push(Run { is_inside, points: vec![from, to] }),
                }
                from = to;
            }
        }
        runs
    }

    /// The runs of a ring that lie inside, or those that lie outside. One that is all of it ends where it starts.
    pub fn ring_runs(&self, ring: &[Point], inside: bool) -> Vec<Vec<Point>> {
        let mut runs = self.runs(&[ring, &ring[..1]].concat());
        if runs.len() > 1 && runs[0].is_inside == runs[runs.len() - 1].is_inside {
            let first = runs.remove(0);
            runs.last_mut().iter_mut().for_each(|last| last.points.extend(&first.points[1..]));
        }
        runs.into_iter().filter(|run| run.is_inside == inside).map(|run| run.points).collect()
    }
}
