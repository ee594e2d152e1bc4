//! Where the centre of a body can be in one room, and whether all of that hangs together.
//!
//! The grid errs on the safe side: a step between two neighbouring nodes is always clear, while a gap under 0.1 m
//! wider than the body may be taken for shut. The ways in are measured exactly, and then tied to a node each.

use super::{
    barriers::{Barriers, Sweep},
    grid::{Grid, Node, Patch},
};
use crate::{
    geometry::{Frame, Point, Segment, TOUCH, bounds},
    plan::Quad,
};

/// Metres between nodes.
const CELL: f64 = 0.1;
/// A nook that cannot be reached is no fault up to this many nodes (0.2 m²), or this share of the rest.
const NOOK: (u32, f64) = (20, 0.04);

/// A way into a space.
#[derive(Clone, Copy, Debug)]
pub enum Entry {
    /// The face of a door, with the space on its left.
    Door(Segment),
    /// The foot or head of a flight.
    Landing(Point),
}

/// Where a body stands at an entry, and a node in plain reach of that.
#[derive(Clone, Copy, Debug)]
pub struct Gate {
    pub stand: Point,
    pub node: Node,
}

#[derive(Clone, Debug)]
pub struct Space {
    /// Along the longest wall, from the first node.
    pub frame: Frame,
    pub barriers: Barriers,
    /// One to an entry, in their order.
    pub gates: Vec<Gate>,
    /// The nodes that a body reaches.
    pub reached: Grid,
    /// How many more it could stand on, but not get to.
    cut_off: u32,
}

impl Space {
    /// None unless a body gets from each entry to the others, and to all the floor.
    pub fn new(barriers: Barriers, entries: impl IntoIterator<Item = Entry>) -> Option<Self> {
        Self::joining(barriers, entries).filter(|space| is_whole(&space.reached, space.cut_off))
    }

    /// None unless a body gets from each entry to the others.
    pub fn joining(barriers: Barriers, entries: impl IntoIterator<Item = Entry>) -> Option<Self> {
        let longest = barriers.walls.iter().map(|wall| wall.vector());
        let x_axis = longest.max_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))?.try_normalize()?;
        let radius = barriers.radius;
        let turned = Frame { origin: Point::ZERO, x_axis };
        let (low, high) = bounds(barriers.walls.iter().map(|wall| turned.unrotate(wall.a)));
        let frame = Frame { origin: x_axis.rotate(low + radius + TOUCH), x_axis };
        let walls = barriers.walls.iter().map(|wall| wall.map(|point| to_cells(frame, point)));
        let mut free = Grid::inside(walls.clone(), (high - low - 2.0 * (radius + TOUCH)) / CELL);
        walls.for_each(|wall| free.clear_round(&[wall.a, wall.b], radius / CELL));
        clear_blocks(&mut free, frame, &barriers.blocks, radius);

        let mut space = Self { frame, barriers, gates: Vec::new(), reached: free, cut_off: 0 };
        space.gates = entries.into_iter().map(|entry| space.gate(entry)).collect::<Option<_>>()?;
        let free = std::mem::take(&mut space.reached);
        (space.reached, space.cut_off) = space.flooded(free)?;
        Some(space)
    }

    /// Adds the blocks, unless they would part the space or leave one of the patches out of reach.
    pub fn try_blocks(&mut self, blocks: &[Quad], wanted: &[Patch]) -> bool {
        let way_in = |gate: &Gate| Sweep::new(Segment::new(gate.stand, self.point(gate.node)), self.barriers.radius);
        if !self.gates.iter().all(|gate| way_in(gate).misses_all(blocks)) {
            return false;
        }
        let mut free = self.reached.clone();
        clear_blocks(&mut free, self.frame, blocks, self.barriers.radius);
        match self.flooded(free) {
            Some((reached, cut_off))
                if is_whole(&reached, cut_off) && wanted.iter().rev().all(|patch| reached.has_any(patch)) =>
            {
                (self.reached, self.cut_off) = (reached, cut_off);
                self.barriers.blocks.extend(blocks);
                true
            }
            _ => false,
        }
    }

    /// The nodes in a box, given in the space's frame.
    pub fn patch(&self, (low, high): (Point, Point)) -> Patch {
        self.reached.patch(low * (1.0 / CELL), high * (1.0 / CELL))
    }

    pub fn point(&self, node: Node) -> Point {
        self.frame.origin + self.frame.x_axis.rotate(node.point() * CELL)
    }

    /// The nearest node within `reach` metres along both axes that passes a test.
    pub fn node_near(&self, point: Point, reach: f64, accept: impl Fn(Node) -> bool) -> Option<Node> {
        let centre = to_cells(self.frame, point);
        let mut best = (f64::INFINITY, None);
        let Patch { columns, rows } = self.reached.patch(centre - reach / CELL, centre + reach / CELL);
        for row in rows {
            for node in columns.clone().map(|column| Node { column, row }) {
                let distance = node.point().distance_squared(centre);
                if distance < best.0 && self.reached.has(node) && accept(node) {
                    best = (distance, Some(node));
                }
            }
        }
        best.1
    }

    fn gate(&self, entry: Entry) -> Option<Gate> {
        let stand = match entry {
            Entry::Door(mouth) => self.barriers.stand_before(mouth)?,
            Entry::Landing(point) => point,
        };
        let in_reach = |node| self.barriers.let_pass(Segment::new(stand, self.point(node)));
        let node = [0.51 * CELL, 2.0 * CELL].into_iter().find_map(|reach| self.node_near(stand, reach, in_reach))?;
        Some(Gate { stand, node })
    }

    /// The part of `free` that holds every gate, and the count of nodes cut off so far.
    fn flooded(&self, mut free: Grid) -> Option<(Grid, u32)> {
        let reached = free.take_joined(self.gates.first()?.node);
        self.gates.iter().all(|gate| reached.has(gate.node)).then(|| (reached, self.cut_off + free.count()))
    }
}

fn is_whole(reached: &Grid, cut_off: u32) -> bool {
    cut_off <= NOOK.0 || f64::from(cut_off) <= NOOK.1 * f64::from(reached.count())
}

fn to_cells(frame: Frame, point: Point) -> Point {
    frame.unrotate(point - frame.origin) * (1.0 / CELL)
}

fn clear_blocks(grid: &mut Grid, frame: Frame, blocks: &[Quad], radius: f64) {
    for block in blocks {
        grid.clear_round(&block.map(|corner| to_cells(frame, corner)), radius / CELL);
    }
}
