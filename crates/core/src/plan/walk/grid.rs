//! A lattice of points, one bit each, with rows packed into machine words so that a room floods in a microsecond.
//!
//! Everything here is measured in cells: the node in column `c` and row `r` stands at `(c, r)`.

use std::ops::Range;

use crate::geometry::{Point, Segment, bounds, ring};

const WORD: usize = u64::BITS as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node {
    pub column: usize,
    pub row: usize,
}

impl Node {
    pub fn point(self) -> Point {
        Point::new(self.column as f64, self.row as f64)
    }
}

/// A box of nodes.
#[derive(Clone, Debug)]
pub struct Patch {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Patch {
    pub fn nodes(self) -> impl Iterator<Item = Node> {
        self.rows.flat_map(move |row| self.columns.clone().map(move |column| Node { column, row }))
    }
}

#[derive(Clone, Debug)]
pub struct Grid {
    rows: usize,
    /// To a row.
    words: usize,
    bits: Vec<u64>,
}

/// The whole numbers from `low` to `high` that are under `limit`.
fn between(low: f64, high: f64, limit: usize) -> Range<usize> {
    low.ceil() as usize..((high + 1.0) as usize).min(limit)
}

/// Each word that these columns touch, with their bits in it.
fn masks(columns: Range<usize>) -> impl Iterator<Item = (usize, u64)> {
    let words = if columns.is_empty() { 0..0 } else { columns.start / WORD..columns.end.div_ceil(WORD) };
    words.map(move |word| {
        let (below, above) =
            (columns.start.saturating_sub(word * WORD), ((word + 1) * WORD).saturating_sub(columns.end));
        (word, (u64::MAX << below) & (u64::MAX >> above))
    })
}

/// The runs of ones in `open` that hold a bit of `seeds`.
fn spread(seeds: u64, open: u64) -> u64 {
    let (mut filled, mut through) = (((open.wrapping_add(seeds) ^ open) & open) | seeds, open);
    for shift in [1, 2, 4, 8, 16, 32] {
        filled |= through & (filled >> shift);
        through &= through >> shift;
    }
    filled
}

impl Grid {
    /// The nodes up to `corner` that the edges enclose.
    pub fn inside(edges: impl Iterator<Item = Segment>, corner: Point) -> Self {
        let (rows, columns) = (corner.y as usize + 1, corner.x as usize + 1);
        let words = columns.div_ceil(WORD);
        let mut bits = vec![0; rows * words];
        for edge in edges {
            let (low, high) = (edge.a.y.min(edge.b.y), edge.a.y.max(edge.b.y));
            let slope = edge.vector().x / edge.vector().y;
            for row in low.ceil() as usize..(high.ceil() as usize).min(rows) {
                let crossing = edge.a.x + (row as f64 - edge.a.y) * slope;
                masks(crossing.ceil() as usize..columns).for_each(|(word, mask)| bits[row * words + word] ^= mask);
            }
        }
        Self { rows, words, bits }
    }

    pub fn patch(&self, low: Point, high: Point) -> Patch {
        Patch { columns: between(low.x, high.x, self.words * WORD), rows: between(low.y, high.y, self.rows) }
    }

    pub fn has(&self, node: Node) -> bool {
        node.row < self.rows
            && node.column < self.words * WORD
            && self.bits[node.row * self.words + node.column / WORD] >> (node.column % WORD) & 1 == 1
    }

    pub fn has_any(&self, patch: &Patch) -> bool {
        masks(patch.columns.clone())
            .any(|(word, mask)| patch.rows.clone().any(|row| self.bits[row * self.words + word] & mask != 0))
    }

    pub fn count(&self) -> u32 {
        self.bits.iter().map(|word| word.count_ones()).sum()
    }

    pub fn clear(&mut self, row: usize, columns: Range<usize>) {
        masks(columns).for_each(|(word, mask)| self.bits[row * self.words + word] &= !mask);
    }

    /// Clears the nodes within `radius` of a segment, or of a convex anticlockwise ring.
    pub fn clear_round(&mut self, convex: &[Point], radius: f64, spans: &mut Vec<(f64, f64)>) {
        let (low, high) = bounds(convex.iter().copied());
        let rows = between(low.y - radius, high.y + radius, self.rows);
        spans.clear();
        spans.resize(rows.len(), (f64::INFINITY, f64::NEG_INFINITY));
        let mut widen = |row: usize, west: f64, east: f64| {
            if let Some(span) = spans.get_mut(row.wrapping_sub(rows.start)) {
                *span = (if west < span.0 { west } else { span.0 }, if east > span.1 { east } else { span.1 });
            }
        };
        for side in ring::edges(convex) {
            for row in between(side.a.y - radius, side.a.y + radius, self.rows) {
                let rise = row as f64 - side.a.y;
                let half = (radius * radius - rise * rise).abs().sqrt();
                widen(row, side.a.x - half, side.a.x + half);
            }
            // A level side adds nothing to the circles at its ends.
            if side.vector().y.abs() > 1e-6 {
                let (outward, slope) = (side.inward() * -radius, side.vector().x / side.vector().y);
                let Segment { a, b } = side.map(|point| point + outward);
                for row in between(a.y.min(b.y), a.y.max(b.y), self.rows) {
                    let x = a.x + (row as f64 - a.y) * slope;
                    widen(row, x, x);
                }
            }
        }
        for (row, &(west, east)) in rows.zip(spans.iter()) {
            self.clear(row, between(west, east, self.words * WORD));
        }
    }

    /// Takes out the nodes that steps along rows and columns join to `start`.
    pub fn take_joined(&mut self, start: Node) -> Self {
        let mut joined = Self { bits: vec![0; self.bits.len()], ..*self };
        let mut fringe = Vec::with_capacity(32);
        fringe.push((start.row * self.words + start.column / WORD, 1 << (start.column % WORD)));
        while let Some((index, seeds)) = fringe.pop() {
            let open = self.bits[index];
            let filled = spread(seeds & open, open);
            self.bits[index] ^= filled;
            joined.bits[index] |= filled;
            let mut pass = |index: usize, seeds: u64| {
                if self.bits.get(index).is_some_and(|open| open & seeds != 0) {
                    fringe.push((index, seeds));
                }
            };
            pass(index.wrapping_sub(self.words), filled);
            pass(index + self.words, filled);
            if self.words > 1 {
                let word = index % self.words;
                pass(index.wrapping_sub(1), if word > 0 { filled << (WORD - 1) } else { 0 });
                pass(index + 1, if word + 1 < self.words { filled >> (WORD - 1) } else { 0 });
            }
        }
        joined
    }

    /// The first unbroken run of nodes among these columns of a row.
    pub fn first_run(&self, row: usize, columns: Range<usize>) -> Option<Range<usize>> {
        let words = self.bits.get(row.checked_mul(self.words)?..)?.get(..self.words)?;
        let first = |columns: Range<usize>, flip: u64| {
            masks(columns).find_map(|(word, mask)| {
                let found = (words[word] ^ flip) & mask;
                (found != 0).then(|| word * WORD + found.trailing_zeros() as usize)
            })
        };
        let start = first(columns.clone(), 0)?;
        Some(start..first(start..columns.end, u64::MAX).unwrap_or(columns.end))
    }

    /// The unbroken run of nodes in its row that holds this one.
    pub fn run_through(&self, node: Node) -> Option<Range<usize>> {
        let mut run = 0..0;
        while run.end <= node.column {
            run = self.first_run(node.row, run.end..self.words * WORD)?;
        }
        run.contains(&node.column).then_some(run)
    }
}
