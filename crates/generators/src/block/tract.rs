//! The land to divide, near the origin: the outline checked, curved and inset, and its streets marked.

use super::{BlockInput, EdgeUse, Interpolation, island::Island};
use crate::{
    Error, Result,
    geometry::{
        Frame, Path, Point, Polygon, Position, Ring, Segment, TOUCH, cut,
        input::{positions, read_polygon, read_ring},
        inset, ring, snap, spline,
    },
};

/// Metres that a spline's chords may stray from it: too little to see along a street.
const SPLINE_TOLERANCE: f64 = 0.1;
/// Every lot is compared with every other, and this many take under a second.
pub const MOST_LOTS: f64 = 4000.0;
/// Points of an outline and its holes together, after any spline is drawn.
const MOST_POINTS: usize = 10_000;

pub struct Tract {
    pub frame: Frame,
    /// The outline before the inset.
    pub outline: Polygon,
    /// What the inset leaves.
    pub islands: Vec<Island>,
}

/// What lies along an edge of the land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Border {
    Street,
    /// A street outside the facade coverage.
    Undivided,
    Closed,
}

/// The outline in the caller's order, which is the order of `edges` and of the facade coverage.
struct GivenOutline<'a> {
    input: &'a BlockInput,
    path: Path,
    closed: Vec<bool>,
}

impl BlockInput {
    /// Whether its outline can be divided, curved as `interpolation` asks.
    pub(crate) fn has_sound_outline(&self) -> bool {
        Tract::read(self).is_ok()
    }
}

impl Tract {
    pub fn read(input: &BlockInput) -> Result<Self> {
        if input.edges.len() > input.outline.len() {
            let (edges, points) = (input.edges.len(), input.outline.len());
            return Err(Error::invalid(
                "edges",
                format!("has {edges} entries, but the outline has only {points} edges"),
            ));
        }
        check_points(input.outline.len() + input.holes.iter().map(Vec::len).sum::<usize>())?;
        let (frame, mut outline) = read_polygon(&input.outline, &input.holes, "outline")?;
        let mut given = read_ring(&input.outline, frame, "outline")?;
        let mut closed = closed_edges(input, frame, &given);
        if input.interpolation == Interpolation::Spline {
            let spans = spline::closed(&given, SPLINE_TOLERANCE);
            closed = spans.iter().zip(closed).flat_map(|(span, closed)| vec![closed; span.len()]).collect();
            given = spans.concat();
            outline = curved(&given, &outline.holes, frame)?;
        }
        let perimeter = GivenOutline { input, path: Path::round(&given), closed };
        let length = perimeter.path.length();
        if input.lots.is_empty() && length / input.lot_width.middle() > MOST_LOTS {
            let least = (length / MOST_LOTS).ceil();
            let reason = format!("gives over {MOST_LOTS} lots on {length:.0} m of street; use at least {least} m");
            return Err(Error::too_large("lotWidth", reason));
        }
        let changes = perimeter.changes(ring::signed_area(&given).signum());
        let island = |land: Polygon| {
            let land = if changes.is_empty() { land } else { cut::weld(&land, &changes) };
            let borders =
                ring::edges(&land.outer).map(|edge| perimeter.border(edge.middle(), &outline.holes)).collect();
            Island::new(land, borders)
        };
        let islands = inset::uniform(&outline, input.overall_inset).into_iter().map(island).collect();
        Ok(Self { frame, outline, islands })
    }
}

impl GivenOutline<'_> {
    fn border(&self, point: Point, holes: &[Ring]) -> Border {
        let coverage = self.input.facade_coverage;
        if coverage.max - coverage.min == 1.0 && holes.is_empty() && !self.closed.contains(&true) {
            return Border::Street;
        }
        let (index, along) = self.path.locate(point);
        // An inset can open a hole to the outside.
        let gap = self.path.segment(index).distance(point);
        let beside_hole = holes.iter().flat_map(|hole| ring::edges(hole)).any(|edge| edge.distance(point) < gap);
        match along / self.path.length() {
            _ if self.closed[index] || beside_hole => Border::Closed,
            share if (coverage.min..=coverage.max).contains(&share) => Border::Street,
            _ => Border::Undivided,
        }
    }

    /// The points of the inset outline at which one kind of border may give way to another.
    fn changes(&self, winding: f64) -> Vec<Point> {
        let (count, coverage) = (self.closed.len(), self.input.facade_coverage);
        let gates = (0..count).filter(|&i| self.closed[i] != self.closed[(i + count - 1) % count]);
        let ends = [coverage.min, coverage.max].into_iter().filter(|_| coverage.max - coverage.min < 1.0);
        let inset = |along: f64| {
            let inward = self.path.segment(self.path.index_at(along)).inward() * winding;
            snap(self.path.at(along) + inward * self.input.overall_inset)
        };
        gates.map(|i| self.path.along[i]).chain(ends.map(|share| share * self.path.length())).map(inset).collect()
    }
}

/// Which edges of `given` are closed. They are matched by place, because its repeated points have gone.
fn closed_edges(input: &BlockInput, frame: Frame, given: &[Point]) -> Vec<bool> {
    let point = |i: usize| frame.to_local(input.outline[i % input.outline.len()].0);
    let marked = input.edges.iter().enumerate().filter(|(_, edge)| **edge == EdgeUse::Closed);
    let closed: Vec<Segment> = marked.map(|(i, _)| Segment::new(point(i), point(i + 1))).collect();
    let on = |edge: Segment, line: &Segment| line.length() > TOUCH && line.distance(edge.middle()) <= TOUCH;
    ring::edges(given).map(|edge| closed.iter().any(|line| on(edge, line))).collect()
}

/// Curves can cross where straight edges do not, so they are checked again.
fn curved(outer: &[Point], holes: &[Ring], frame: Frame) -> Result<Polygon> {
    let world = |ring: &[Point]| positions(&ring.iter().map(|&point| frame.to_world(point)).collect::<Ring>());
    let holes: Vec<Vec<Position>> =
        holes.iter().map(|hole| world(&spline::closed(hole, SPLINE_TOLERANCE).concat())).collect();
    check_points(outer.len() + holes.iter().map(Vec::len).sum::<usize>())?;
    match read_polygon(&world(outer), &holes, "outline") {
        Ok((_, polygon)) => Ok(polygon),
        Err(error) => Err(Error { reason: format!("as a spline, it {}", error.reason), ..error }),
    }
}

fn check_points(count: usize) -> Result<()> {
    if count > MOST_POINTS {
        let reason = format!("takes {count} points to draw, with its holes; the limit is {MOST_POINTS}");
        return Err(Error::too_large("outline", reason));
    }
    Ok(())
}
