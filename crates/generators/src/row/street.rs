//! The line that placed houses stand along, in legs from corner to corner, and the ground that they must keep to.

use super::{RowInput, RowSide};
use crate::{
    Error, Result,
    geometry::{
        Frame, Path, Point, Point3, Polygon, Ring, Segment, bounds, convex,
        grid::Grid,
        input::read_ring,
        line, ring, snap,
        spline::{self, Interpolation},
    },
};

/// The cosine of 40°. No house stands across a sharper bend.
const CORNER: f64 = 0.766;
/// Metres: the longest piece of an edge in the grid.
const CELL: f64 = 24.0;
/// Metres that a house may reach over an edge, which allows for rounding.
const SLACK: f64 = 0.01;
/// Metres along one row.
const LONGEST: f64 = 50_000.0;

pub struct Street {
    pub frame: Frame,
    /// Houses stand on its left. Round a plot it starts on a corner, if there is one.
    pub path: Path,
    pub closed: bool,
    plot: Option<Polygon>,
    edges: Vec<[Point; 2]>,
    grid: Grid,
}

/// A stretch without corners, by distances along the street.
pub struct Leg {
    pub from: f64,
    pub to: f64,
    /// A mitre for each end that is a corner.
    pub mitres: Vec<Mitre>,
}

/// The line that halves a corner.
pub struct Mitre {
    pub at: Point,
    pub along: f64,
    /// Its unit normal, pointing into the leg.
    pub inward: Point,
}

impl Street {
    pub fn read(input: &RowInput) -> Result<Self> {
        let (frame, path, plot) = match (&input.street, &input.plot) {
            (Some(street), plot) => {
                let mut knots: Vec<Point3> = street.iter().map(|point| point.0.extend(0.0)).collect();
                if input.side == RowSide::Right {
                    knots.reverse();
                }
                let (frame, line) = line::read(&knots, false, input.interpolation, "street")?;
                let plot = plot.as_ref().map(|plot| read_ring(plot, frame, "plot")).transpose()?;
                (frame, line.path, plot.map(Polygon::from))
            }
            (None, plot) => {
                let given = plot.as_deref().unwrap_or_default();
                let frame = Frame::at(given.first().map_or(Point::ZERO, |first| snap(first.0)));
                let mut outer = Polygon::from(read_ring(given, frame, "plot")?).outer;
                if input.interpolation == Interpolation::Spline {
                    outer = spline::closed(&outer, SLACK).concat();
                }
                let bends = |i: &usize| is_corner(ring::edge(&outer, i + outer.len() - 1), ring::edge(&outer, *i));
                let first = (0..outer.len()).find(bends).unwrap_or(0);
                outer.rotate_left(first);
                (frame, Path::round(&outer), None)
            }
        };
        let length = path.length() + plot.as_ref().map_or(0.0, |plot| ring::perimeter(&plot.outer));
        if length > LONGEST {
            let name = if input.street.is_some() { "street" } else { "plot" };
            return Err(Error::too_large(name, format!("makes {length:.0} m of edge; the limit is {LONGEST} m")));
        }
        let mut edges = Vec::new();
        for edge in (0..path.points.len() - 1).map(|i| path.segment(i)).chain(plot.iter().flat_map(Polygon::edges)) {
            let count = (edge.length() / CELL).ceil();
            edges.extend((0..count as u32).map(|step| [step, step + 1].map(|end| edge.at(f64::from(end) / count))));
        }
        let mut grid = Grid::new(CELL, edges.len());
        edges.iter().for_each(|&ends| grid.add(bounds(ends)));
        Ok(Self { frame, path, closed: input.street.is_none(), plot, edges, grid })
    }

    /// The street's line in the caller's coordinates. A closed one ends on its first point.
    pub fn line(&self) -> Vec<Point> {
        self.path.points.iter().map(|&point| self.frame.to_world(point)).collect()
    }

    /// The outline of the plot, if there is one, in the caller's coordinates.
    pub fn plot(&self) -> Option<Ring> {
        let ring = if self.closed { &self.path.points[1..] } else { &self.plot.as_ref()?.outer };
        Some(ring.iter().map(|&point| self.frame.to_world(point)).collect())
    }

    pub fn legs(&self) -> Vec<Leg> {
        let last = self.path.points.len() - 1;
        let mitre = |point: usize| {
            let is_end = point == 0 || point == last;
            let (before, after) = (self.path.segment((point + last - 1) % last), self.path.segment(point % last));
            let inward = (before.direction() + after.direction()).normalize_or(after.direction());
            ((self.closed || !is_end) && is_corner(before, after)).then_some(Mitre {
                at: after.a,
                along: self.path.along[point],
                inward,
            })
        };
        let ends: Vec<usize> =
            (0..=last).filter(|&point| point == 0 || point == last || mitre(point).is_some()).collect();
        let leg = |pair: &[usize]| {
            let mitres = mitre(pair[0])
                .into_iter()
                .chain(mitre(pair[1]).map(|end| Mitre { inward: -end.inward, ..end }))
                .collect();
            Leg { from: self.path.along[pair[0]], to: self.path.along[pair[1]], mitres }
        };
        ends.windows(2).map(leg).collect()
    }

    /// Whether a house stands clear of the street, and inside the plot.
    pub fn holds(&self, corners: &[Point; 4]) -> bool {
        !self.grid.near(bounds(*corners)).any(|edge| convex::overlap(corners, &self.edges[edge], SLACK))
            && self.plot.as_ref().is_none_or(|plot| plot.contains(corners[0].midpoint(corners[2])))
    }
}

fn is_corner(before: Segment, after: Segment) -> bool {
    before.direction().dot(after.direction()) < CORNER
}
