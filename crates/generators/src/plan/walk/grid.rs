//! A lattice of points, one bit each, packed into machine words so that a room floods in under a microsecond.
//!
//! Everything here is measured in cells: the node in column `c` and row `r` stands at `(c, r)`. Columns are cut into
//! strips one word wide, and most rooms need one strip.

use std::ops::Range;

use crate::geometry::{Point, Segment, bounds, ring};

const WORD: usize = u64::BITS as usize;
/// Cells by which a side may stray from an axis and still count as along it: a tenth of a millimetre.
const SQUARE: f64 = 1e-3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node {
    pub column: usize,
    pub row: usize,
}

impl Node {
    pub fn point(self) -> Point {
        Point::new(f64::from(self.column as i32), f64::from(self.row as i32))
    }
}

/// A box of nodes.
#[derive(Clone, Debug)]
pub struct Patch {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Grid {
    rows: usize,
    columns: usize,
    /// Strip after strip, each ending in an empty row that stops a flood.
    bits: Vec<u64>,
}

/// The least whole number, not below 0, that is not below this value.
fn above(value: f64) -> usize {
    let whole = value as i32;
    whole.saturating_add(i32::from(f64::from(whole) < value)).max(0) as usize
}

/// The whole numbers from `low` up to, but not including, `high` that are under `limit`.
fn between(low: f64, high: f64, limit: usize) -> Range<usize> {
    above(low)..above(high).min(limit)
}

/// The runs of ones in `open` that hold a bit of `seeds`.
fn spread(seeds: u64, open: u64) -> u64 {
    let (mut filled, mut through) = (((open.wrapping_add(seeds) ^ open) & open) | seeds, open);
    if filled != open {
        for shift in [1, 2, 4, 8, 16, 32] {
            filled |= through & (filled >> shift);
            through &= through >> shift;
        }
    }
    filled
}

impl Grid {
    /// The nodes short of `corner` that the edges enclose.
    pub fn inside(edges: impl Iterator<Item = Segment>, corner: Point) -> Self {
        let (rows, columns) = (above(corner.y), above(corner.x));
        let mut grid = Self { rows, columns, bits: vec![0; (rows + 1) * columns.div_ceil(WORD)] };
        for Segment { a, b } in edges {
            let crossed = between(a.y.min(b.y), a.y.max(b.y), rows);
            let mut flip = |x, rows| grid.update(Patch { columns: above(x)..columns, rows }, |word, mask| word ^ mask);
            if (a.x - b.x).abs() < SQUARE {
                flip(a.x, crossed);
            } else {
                crossed.for_each(|row| flip(a.x + (row as f64 - a.y) * (b.x - a.x) / (b.y - a.y), row..row + 1));
            }
        }
        grid
    }

    /// For each strip that these columns touch: where it starts, and their bits in it.
    fn strips(&self, columns: Range<usize>) -> impl Iterator<Item = (usize, u64)> + use<> {
        let (stride, Range { mut start, end }) = (self.rows + 1, columns);
        std::iter::from_fn(move || {
            let (strip, bit) = (start / WORD, start % WORD);
            let count = end.checked_sub(start).filter(|&left| left > 0)?.min(WORD - bit);
            start += count;
            Some((strip * stride, u64::MAX >> (WORD - count) << bit))
        })
    }

    fn update(&mut self, Patch { columns, rows }: Patch, change: impl Fn(u64, u64) -> u64) {
        for (start, mask) in self.strips(columns) {
            for row in rows.clone() {
                self.bits[start + row] = change(self.bits[start + row], mask);
            }
        }
    }

    fn locate(&self, node: Node) -> (usize, u64) {
        (node.column / WORD * (self.rows + 1) + node.row, 1 << (node.column % WORD))
    }

    pub fn patch(&self, low: Point, high: Point) -> Patch {
        Patch { columns: between(low.x, high.x, self.columns), rows: between(low.y, high.y, self.rows) }
    }

    pub fn has(&self, node: Node) -> bool {
        let (index, bit) = self.locate(node);
        self.bits[index] & bit != 0
    }

    pub fn has_any(&self, patch: &Patch) -> bool {
        let holds = |(start, mask): (usize, u64)| patch.rows.clone().any(|row| self.bits[start + row] & mask != 0);
        self.strips(patch.columns.clone()).any(holds)
    }

    pub fn count(&self) -> u32 {
        self.bits.iter().filter(|&&word| word != 0).map(|word| word.count_ones()).sum()
    }

    pub fn clear(&mut self, row: usize, columns: Range<usize>) {
        for (start, mask) in self.strips(columns) {
            self.bits[start + row] &= !mask;
        }
    }

    /// Clears the nodes within `radius` of a segment, or of an anticlockwise rectangle.
    pub fn clear_round(&mut self, corners: &[Point], radius: f64) {
        let (start, opposite) = (corners[0], corners[corners.len() / 2]);
        if (corners[1] - start).abs().cmplt(Point::splat(SQUARE)).any() {
            self.clear_round_box(start.min(opposite), start.max(opposite), radius);
        } else {
            self.clear_round_slanted(corners, radius);
        }
    }

    fn clear_round_box(&mut self, low: Point, high: Point, radius: f64) {
        let Patch { columns, rows } = self.patch(low - radius, high + radius);
        if columns.is_empty() {
            return;
        }
        let beside = between(low.y, high.y, self.rows);
        for (rounded, edge) in [(rows.start..beside.start.min(self.rows), low.y), (above(high.y)..rows.end, high.y)] {
            for row in rounded {
                let half = chord(radius, f64::from(row as i32) - edge);
                self.clear(row, between(low.x - half, high.x + half, self.columns));
            }
        }
        self.update(Patch { columns, rows: beside }, |word, mask| word & !mask);
    }

    /// Each row is cleared between the outermost of the circles at the corners and the sides moved outwards.
    fn clear_round_slanted(&mut self, corners: &[Point], radius: f64) {
        let (low, high) = bounds(corners.iter().copied());
        let rows = between(low.y - radius, high.y + radius, self.rows);
        let mut spans = vec![(f64::INFINITY, f64::NEG_INFINITY); rows.len()];
        let mut widen = |row: usize, west: f64, east: f64| {
            if let Some(span) = spans.get_mut(row.wrapping_sub(rows.start)) {
                *span = (if west < span.0 { west } else { span.0 }, if east > span.1 { east } else { span.1 });
            }
        };
        for side in ring::edges(corners) {
            for row in between(side.a.y - radius, side.a.y + radius, self.rows) {
                let half = chord(radius, row as f64 - side.a.y);
                widen(row, side.a.x - half, side.a.x + half);
            }
            let (outward, slope) = (side.inward() * -radius, side.vector().x / side.vector().y);
            let Segment { a, b } = side.map(|point| point + outward);
            for row in between(a.y.min(b.y), a.y.max(b.y), self.rows) {
                let x = a.x + (row as f64 - a.y) * slope;
                widen(row, x, x);
            }
        }
        for (row, (west, east)) in rows.zip(spans) {
            self.clear(row, between(west, east, self.columns));
        }
    }

    /// Takes out the nodes that steps along rows and columns join to `start`.
    pub fn take_joined(&mut self, start: Node) -> Self {
        let mut joined = self.clone();
        let (bits, stride) = (&mut self.bits[..], self.rows + 1);
        let (index, seed) = (start.column / WORD * stride + start.row, 1 << (start.column % WORD));
        // Each entry is swept on along its strip, up or down, for as long as the way is open.
        let mut fringe = Vec::with_capacity(16);
        fringe.push((index, seed, 1_isize));
        while let Some((mut index, mut seeds, step)) = fringe.pop() {
            while let Some(open) = bits.get_mut(index).filter(|open| **open & seeds != 0) {
                seeds = spread(seeds & *open, *open);
                *open ^= seeds;
                let mut pass = |index: usize, seeds: u64, step: isize| {
                    if seeds != 0 && bits.get(index).is_some_and(|open| open & seeds != 0) {
                        fringe.push((index, seeds, step));
                    }
                };
                pass(index.wrapping_add_signed(-step), seeds, -step);
                if self.columns > WORD {
                    pass(index.wrapping_sub(stride), seeds << (WORD - 1), step);
                    pass(index + stride, seeds >> (WORD - 1), step);
                }
                index = index.wrapping_add_signed(step);
            }
        }
        joined.bits.iter_mut().zip(bits).for_each(|(all, left)| *all ^= *left);
        joined
    }

    /// The first unbroken run of nodes among these columns of a row.
    pub fn first_run(&self, row: usize, columns: Range<usize>) -> Option<Range<usize>> {
        let first = |columns: Range<usize>, flip: u64| {
            (columns.start / WORD..).zip(self.strips(columns)).find_map(|(strip, (start, mask))| {
                let found = (self.bits[start + row] ^ flip) & mask;
                (found != 0).then(|| strip * WORD + found.trailing_zeros() as usize)
            })
        };
        let start = (row < self.rows).then(|| first(columns.clone(), 0))??;
        Some(start..first(start..columns.end, u64::MAX).unwrap_or(columns.end))
    }

    /// The unbroken run of nodes in its row that holds this one.
    pub fn run_through(&self, node: Node) -> Option<Range<usize>> {
        let mut run = self.has(node).then_some(0..0)?;
        while run.end <= node.column {
            run = self.first_run(node.row, run.end..self.columns)?;
        }
        Some(run)
    }
}

/// Half the chord of a circle at this distance from its centre.
fn chord(radius: f64, distance: f64) -> f64 {
    (radius * radius - distance * distance).abs().sqrt()
}
