//! Finds the boxes near a box, in a time that does not grow with their number.

use super::{Aabb, Point, Segment};

type Cell = (i32, i32);

const NONE: u32 = u32::MAX;

/// Boxes go by their index, in the order they were added. None should be much larger than a cell.
pub struct Grid {
    cells_per_metre: f64,
    boxes: Vec<Aabb>,
    /// For each bucket of cells, its newest link.
    heads: Vec<u32>,
    links: Vec<Link>,
}

struct Link {
    cell: Cell,
    item: u32,
    older: u32,
}

impl Grid {
    /// `cell` is in metres. More boxes than `expected` only make it slower.
    pub fn new(cell: f64, expected: usize) -> Self {
        let heads = vec![NONE; (4 * expected + 16).next_power_of_two()];
        Self { cells_per_metre: cell.recip(), boxes: Vec::new(), heads, links: Vec::new() }
    }

    pub fn add(&mut self, bounds: Aabb) {
        for cell in self.cells(bounds) {
            let bucket = self.bucket(cell);
            self.links.push(Link { cell, item: self.boxes.len() as u32, older: self.heads[bucket] });
            self.heads[bucket] = self.links.len() as u32 - 1;
        }
        self.boxes.push(bounds);
    }

    /// Forgets all but the first `count` boxes.
    pub fn truncate(&mut self, count: usize) {
        while let Some(link) = self.links.pop_if(|link| link.item as usize >= count) {
            let bucket = self.bucket(link.cell);
            self.heads[bucket] = link.older;
        }
        self.boxes.truncate(count);
    }

    /// Each box that meets this one, once.
    pub fn near(&self, (low, high): Aabb) -> impl Iterator<Item = usize> {
        self.cells((low, high)).flat_map(move |cell| {
            let link = |index: u32| self.links.get(index as usize);
            let bucket = std::iter::successors(link(self.heads[self.bucket(cell)]), move |newer| link(newer.older));
            bucket.filter(move |link| link.cell == cell).map(|link| link.item as usize).filter(move |&item| {
                let (from, to) = self.boxes[item];
                // Two boxes may share several cells, and only the first of them reports it.
                from.cmple(high).all() && low.cmple(to).all() && self.cell(from.max(low)) == cell
            })
        })
    }

    fn cell(&self, point: Point) -> Cell {
        let scaled = point * self.cells_per_metre;
        (scaled.x.floor() as i32, scaled.y.floor() as i32)
    }

    fn cells(&self, (low, high): Aabb) -> impl Iterator<Item = Cell> + use<> {
        let (first, last) = (self.cell(low), self.cell(high));
        (first.0..last.0 + 1).flat_map(move |x| (first.1..last.1 + 1).map(move |y| (x, y)))
    }

    fn bucket(&self, (x, y): Cell) -> usize {
        (x.wrapping_mul(73_856_093) ^ y.wrapping_mul(19_349_663)) as u32 as usize & (self.heads.len() - 1)
    }
}

/// Whether so many of these edges lie close enough to cross that a boolean on them could take minutes and gigabytes.
pub fn is_tangled(edges: impl Iterator<Item = Segment> + Clone) -> bool {
    /// Several times what the parks, waters and railways of a city have.
    const MOST_PAIRS: usize = 3_000_000;
    /// Metres. A long edge is compared piece by piece, or its box would meet every other.
    const PIECE: f64 = 40.0;
    let mut grid = Grid::new(PIECE, 2 * edges.clone().count());
    let mut pairs = 0;
    for edge in edges {
        let count = (edge.length() / PIECE).ceil();
        for step in 0..count as u32 {
            let [from, to] = [step, step + 1].map(|step| edge.at(f64::from(step) / count));
            let bounds = (from.min(to), from.max(to));
            pairs += 1 + grid.near(bounds).count();
            grid.add(bounds);
        }
        if pairs > MOST_PAIRS {
            return true;
        }
    }
    false
}
