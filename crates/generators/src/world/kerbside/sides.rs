//! Divides a building line at its corners.

use crate::geometry::{Path, Point, Segment, turn};

/// Degrees by which a building line turns at a corner, at least.
const CORNER: f64 = 32.0;

/// A building line from one corner to the next, with the houses on its left.
pub struct Side {
    pub path: Path,
    /// Degrees to the left by which the line turns at each end, or 0 where it stops.
    pub turns: [f64; 2],
}

pub fn sides_of(line: &[Point]) -> Vec<Side> {
    let edges: Vec<Segment> =
        line.windows(2).map(|ends| Segment::new(ends[0], ends[1])).filter(|it| it.a != it.b).collect();
    let corner = |before: Segment, after: Segment| {
        let degrees = if before.b == after.a { turn(before.vector(), after.vector()) } else { 0.0 };
        if degrees.abs() > CORNER { degrees } else { 0.0 }
    };
    let count = edges.len();
    let with_turns = |index: usize| {
        let [before, own, after] = [count - 1, 0, 1].map(|step| edges[(index + step) % count]);
        (own, [corner(before, own), corner(own, after)])
    };
    let mut edges: Vec<(Segment, [f64; 2])> = (0..count).map(with_turns).collect();
    if line.first() == line.last() {
        let first_corner = edges.iter().position(|(_, turns)| turns[0] != 0.0);
        edges.rotate_left(first_corner.unwrap_or(0));
    }
    let side = |run: &[(Segment, [f64; 2])]| Side {
        path: Path::new(std::iter::once(run[0].0.a).chain(run.iter().map(|(edge, _)| edge.b)).collect()),
        turns: [run[0].1[0], run[run.len() - 1].1[1]],
    };
    edges.chunk_by(|before, _| before.1[1] == 0.0).map(side).collect()
}
