//! The stones laid so far, and which of them lie near a place.

use super::SidewalkPieceKind;
use crate::{
    geometry::{Point, Ring, TOUCH, bounds, convex, grid::Grid, ring},
    order::SortByNumber,
};

/// Metres. A path that passes this far above itself is a bridge, and both levels are paved.
const HEADROOM: f64 = 2.5;

pub struct Stone {
    pub kind: SidewalkPieceKind,
    /// Anticlockwise.
    pub plan: Ring,
    /// One for each corner.
    pub heights: Vec<f64>,
    /// The distance along the route at which it starts, and the way that the route goes there.
    pub along: f64,
    pub heading: Point,
}

impl Stone {
    /// Level, with the ends of its base in either order.
    pub fn wedge([a, b]: [Point; 2], tip: Point, height: f64, along: f64, heading: Point) -> Self {
        let plan = if (b - a).perp_dot(tip - a) > 0.0 { vec![a, b, tip] } else { vec![b, a, tip] };
        Self { kind: SidewalkPieceKind::Pizza, plan, heights: vec![height; 3], along, heading }
    }

    /// The height of its edge, if that passes within `reach` metres of the point.
    pub fn height_beside(&self, point: Point, reach: f64) -> Option<f64> {
        let (index, edge) = ring::edges(&self.plan).enumerate().find(|(_, edge)| edge.distance(point) <= reach)?;
        let share = ((point - edge.a).dot(edge.vector()) / edge.vector().length_squared()).clamp(0.0, 1.0);
        Some(self.heights[index] + (self.heights[(index + 1) % self.plan.len()] - self.heights[index]) * share)
    }
}

pub struct Paving {
    pub stones: Vec<Stone>,
    /// The corners, beyond the usual, that cuts have had to be fitted against.
    pub crowding: usize,
    grid: Grid,
}

impl Paving {
    /// `size` is the longer side of a slab, in metres.
    pub fn new(size: f64, expected: usize) -> Self {
        Self { stones: Vec::with_capacity(expected), crowding: 0, grid: Grid::new(2.5 * size, expected) }
    }

    pub fn add(&mut self, stone: Stone) {
        self.grid.add(bounds(stone.plan.iter().copied()));
        self.stones.push(stone);
    }

    /// By index, the stones at about this height whose boxes meet this one.
    pub fn near(&self, bounds: (Point, Point), height: f64) -> impl Iterator<Item = usize> {
        let is_level =
            move |&index: &usize| self.stones[index].heights.iter().any(|own| (own - height).abs() < HEADROOM);
        self.grid.near(bounds).filter(is_level)
    }

    /// By index, the stones whose boxes meet this one with headroom to spare above them.
    pub fn under(&self, bounds: (Point, Point), height: f64) -> impl Iterator<Item = usize> {
        self.grid.near(bounds).filter(move |&index| self.stones[index].heights[0] <= height - HEADROOM)
    }

    /// For a slab or a wedge. A cut need not be convex, so it counts with its hull.
    pub fn has_room_for(&self, stone: &Stone) -> bool {
        let mut near = self.near(bounds(stone.plan.iter().copied()), stone.heights[0]);
        !near.any(|index| match &self.stones[index] {
            Stone { kind: SidewalkPieceKind::Cut, plan, .. } => {
                convex::overlap(&stone.plan, &ring::convex_hull(plan.clone()), TOUCH)
            }
            Stone { plan, .. } => convex::overlap(&stone.plan, plan, TOUCH),
        })
    }

    /// By index, along the route. A piece that turns on the spot comes before the slab that starts there.
    pub fn in_order(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.stones.len()).collect();
        let rank = |stone: &Stone| stone.along + if stone.kind == SidewalkPieceKind::Rect { TOUCH } else { 0.0 };
        order.sort_by_number(|&index| rank(&self.stones[index]));
        order
    }
}
