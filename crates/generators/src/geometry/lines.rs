//! Segments that follow on from each other, filed for finding the nearest and for telling inside from outside.
//!
//! Neighbours in the list are neighbours on the map, so halving the list gives a tree of boxes with no sorting. The
//! land asks it at every node, which a general R-tree is too slow for.

use super::{Aabb, Point, Segment, bounds, boxes};

/// Segments in one leaf.
const LEAF: usize = 4;

#[derive(Default)]
pub struct Lines {
    segments: Vec<Segment>,
    /// The root is at 1, and the halves of `n` at `2n` and `2n + 1`. The second half of the list are the leaves.
    boxes: Vec<Aabb>,
}

impl Lines {
    pub fn new(segments: Vec<Segment>) -> Self {
        let leaves = segments.len().div_ceil(LEAF).next_power_of_two();
        let mut boxes = vec![bounds([]); 2 * leaves];
        for (leaf, own) in segments.chunks(LEAF).enumerate() {
            boxes[leaves + leaf] = bounds(own.iter().flat_map(|line| [line.a, line.b]));
        }
        for node in (1..leaves).rev() {
            let [first, second] = [boxes[2 * node], boxes[2 * node + 1]];
            boxes[node] = (first.0.min(second.0), first.1.max(second.1));
        }
        Self { segments, boxes }
    }

    pub fn segment(&self, index: usize) -> Segment {
        self.segments[index]
    }

    pub fn bounds(&self) -> Aabb {
        self.boxes.get(1).copied().unwrap_or_else(|| bounds([]))
    }

    /// The index of the segment that is nearest to a point, if one lies within so many metres. Of two, it is the first.
    pub fn nearest(&self, at: Point, reach: f64) -> Option<usize> {
        let mut best = (reach * reach, usize::MAX);
        if !self.segments.is_empty() && self.squared_gap(1, at) <= best.0 {
            self.seek(1, at, &mut best);
        }
        (best.1 != usize::MAX).then_some(best.1)
    }

    /// Visits in order the segments that may meet a box.
    pub fn near(&self, area: Aabb, mut visit: impl FnMut(Segment)) {
        if !self.segments.is_empty() {
            self.gather(1, area, &mut visit);
        }
    }

    /// Whether closed rings of them hold a point, by the number of times that they cross a line to the east.
    pub fn enclose(&self, at: Point) -> bool {
        let mut is_inside = false;
        self.near((at, at.with_x(f64::MAX)), |Segment { a, b }| {
            is_inside ^= (a.y > at.y) != (b.y > at.y) && at.x < a.x + (at.y - a.y) / (b.y - a.y) * (b.x - a.x);
        });
        is_inside
    }

    fn seek(&self, node: usize, at: Point, best: &mut (f64, usize)) {
        if let Some(own) = self.leaf(node) {
            for index in own {
                let found = (self.segments[index].nearest(at).distance_squared(at), index);
                if found < *best {
                    *best = found;
                }
            }
            return;
        }
        let mut halves =
            [(self.squared_gap(2 * node, at), 2 * node), (self.squared_gap(2 * node + 1, at), 2 * node + 1)];
        if halves[1].0 < halves[0].0 {
            halves.swap(0, 1);
        }
        for (gap, half) in halves {
            if gap <= best.0 && gap.is_finite() {
                self.seek(half, at, best);
            }
        }
    }

    fn gather(&self, node: usize, area: Aabb, visit: &mut dyn FnMut(Segment)) {
        if !boxes::meet(self.boxes[node], area) {
            return;
        }
        match self.leaf(node) {
            Some(own) => self.segments[own].iter().for_each(|&line| visit(line)),
            None => (2 * node..2 * node + 2).for_each(|half| self.gather(half, area, visit)),
        }
    }

    /// The indices of its segments, if it is a leaf.
    fn leaf(&self, node: usize) -> Option<std::ops::Range<usize>> {
        let first = node.checked_sub(self.boxes.len() / 2)? * LEAF;
        Some(first.min(self.segments.len())..(first + LEAF).min(self.segments.len()))
    }

    /// It is infinite for a box of nothing.
    fn squared_gap(&self, node: usize, at: Point) -> f64 {
        let (low, high) = self.boxes[node];
        (low - at).max(at - high).max(Point::ZERO).length_squared()
    }
}
