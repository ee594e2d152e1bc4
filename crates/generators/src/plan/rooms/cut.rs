//! Builds one straight partition across a cell, from wall to wall.

use super::cell::{Cell, Corner, PARTITION, Side, without_repeats};
use crate::{
    geometry::{Point, Segment, TOUCH},
    order::SortByNumber,
};

const HALF: f64 = PARTITION / 2.0;
/// The least awkwardness of leaving a strip too narrow to walk down.
pub const NECK: f64 = 3.0;

/// The middle line of a partition. It runs to the left of its normal, and ends on two of the cell's edges.
#[derive(Clone, Copy, Debug)]
pub struct Chord {
    pub line: Segment,
    edges: [usize; 2],
}

pub struct Cut {
    /// The piece behind the normal, then the piece that it points into.
    pub pieces: [Cell; 2],
    /// How badly the partition meets the walls: 0 when squarely, and clear of other corners.
    pub awkwardness: f64,
}

impl Cell {
    /// The stretches inside the cell of the line at `offset` along `normal`.
    pub fn chords(&self, normal: Point, offset: f64) -> Vec<Chord> {
        let mut crossings: Vec<(Point, usize)> = Vec::new();
        for (index, edge) in self.edges().enumerate() {
            let (a, b) = (edge.a.dot(normal) - offset, edge.b.dot(normal) - offset);
            if (a > 0.0) != (b > 0.0) {
                crossings.push((edge.at(a / (a - b)), index));
            }
        }
        crossings.sort_by_number(|each| normal.perp_dot(each.0));
        crossings
            .chunks_exact(2)
            .map(|ends| Chord { line: Segment::new(ends[0].0, ends[1].0), edges: [ends[0].1, ends[1].1] })
            .collect()
    }

    /// The offsets at which a partition would carry on a wall from an inner corner, flush with its face.
    pub fn flush_offsets(&self, normal: Point) -> impl Iterator<Item = (f64, Point)> + '_ {
        let count = self.corners.len();
        (0..count).filter_map(move |index| {
            let (before, after) = (self.edge((index + count - 1) % count), self.edge(index));
            let sides = [self.corners[(index + count - 1) % count].side, self.corners[index].side];
            if before.vector().perp_dot(after.vector()) >= -TOUCH || sides.contains(&Side::Bay) {
                return None;
            }
            let (a, b) = (before.inward(), after.inward());
            let facing = if a.dot(normal).abs() > b.dot(normal).abs() { a.dot(normal) } else { b.dot(normal) };
            (a.dot(b) < 0.9).then(|| (after.a.dot(normal) - facing.signum() * HALF, after.a))
        })
    }

    pub fn cut(&self, chord: Chord) -> Option<Cut> {
        let mut awkwardness = 0.0;
        let along = chord.line.direction();
        for (index, end) in chord.edges.into_iter().zip([chord.line.a, chord.line.b]) {
            let (edge, side) = (self.edge(index), self.corners[index].side);
            let slant = edge.direction().dot(along).abs();
            if matches!(side, Side::Bay | Side::Dormer) || slant > 0.9 {
                return None;
            }
            // The few metres of wall towards a tower are all that it can be entered by.
            let blocks_joint = side == Side::Joint && edge.length() < 2.4 && edge.middle().distance(end) < 0.6;
            awkwardness += 3.0 * slant * slant + if blocks_joint { 5.0 } else { 0.0 };
        }
        let reversed = Chord { line: chord.line.reversed(), edges: [chord.edges[1], chord.edges[0]] };
        let (behind, first) = self.left_of(chord)?;
        let (ahead, second) = self.left_of(reversed)?;
        Some(Cut { pieces: [behind, ahead], awkwardness: awkwardness + first + second })
    }

    /// The piece on the left, less half the partition, and what it costs in narrow necks.
    fn left_of(&self, chord: Chord) -> Option<(Cell, f64)> {
        let (count, [start, end]) = (self.corners.len(), chord.edges);
        let (along, length) = (chord.line.direction(), chord.line.length());
        let aside = |point: Point| along.perp_dot(point - chord.line.a);
        let mut chain = Vec::with_capacity(count + 2);
        chain.push(Corner { at: chord.line.b, ..self.corners[end] });
        chain.extend((1..=(start + count - end) % count).map(|step| self.corners[(end + step) % count]));
        chain.push(Corner::new(chord.line.a, Side::Partition));

        let is_clear = |corner: &Corner| aside(corner.at) >= HALF - TOUCH;
        let (first, last) = (chain.iter().position(is_clear)?, chain.iter().rposition(is_clear)?);
        if chain[..first].iter().chain(&chain[last..]).any(|corner| aside(corner.at) < -TOUCH) {
            return None;
        }
        let face =
            |near: Point, far: Point| near.lerp(far, ((HALF - aside(near)) / (aside(far) - aside(near))).min(1.0));
        chain[first - 1].at = face(chain[first - 1].at, chain[first].at);
        chain[last + 1] = Corner::new(face(chain[last + 1].at, chain[last].at), Side::Partition);
        chain.truncate(last + 2);
        chain.drain(..first - 1);
        let piece = without_repeats(chain);
        if piece.corners.len() < 3 {
            return None;
        }

        let mut necks = 0.0;
        for index in 1..piece.corners.len() - 1 {
            let at = piece.corners[index].at;
            let (position, gap) = (along.dot(at - chord.line.a), aside(at) - HALF);
            if position > -0.01 && position < length + 0.01 && gap > -PARTITION && gap < 1.0 {
                let turns_in = piece.edge(index - 1).vector().perp_dot(piece.edge(index).vector()) < -TOUCH;
                let overhangs = position > 0.3 && position < length - 0.3;
                if gap < 0.03 && overhangs {
                    return None;
                }
                if turns_in && gap > 0.01 {
                    necks += if overhangs { NECK * (2.0 - gap) } else { 0.3 };
                }
            }
        }
        Some((piece, necks))
    }
}
