//! The edges of the paving that no other piece lies against, where kerbstones go, and the pieces that are bridges.

use super::{KerbSide, Laid, paving::Stone};
use crate::geometry::{Point, Point3, bounds, convex, ring};

/// Metres: about the length of a kerbstone.
const STONE: f64 = 1.25;
/// Metres outside an edge at which to look for a neighbour, which is wider than any joint.
const PROBE: f64 = 0.06;
/// The cosine of the angle to the path under which an edge lies across it, and is on neither side.
const ACROSS: f64 = 0.2;

/// One kerbstone's length of an edge that is open, or that carries the end of a bridge.
#[doc(hidden)]
pub struct OpenEdge {
    /// In the caller's coordinates, with the paving on their left.
    pub ends: [Point3; 2],
    /// How much of the height of each end is that of the ground.
    pub lifts: [f64; 2],
    pub has_kerb: bool,
    pub is_bridge: bool,
}

pub(crate) fn kerbstones_along(metres: f64) -> f64 {
    (metres / STONE).round().max(1.0)
}

impl Laid<'_> {
    /// For each piece of the result, whether a lower stretch of the path passes under it.
    pub fn bridges(&self) -> Vec<bool> {
        self.order.iter().map(|&index| self.is_bridge(&self.paving.stones[index])).collect()
    }

    pub fn open_edges(&self) -> Vec<OpenEdge> {
        let (stones, mut edges) = (&self.paving.stones, Vec::new());
        // None for a stone past `maxPieces`. That of a lead is a neighbour like any other.
        let mut bridges = vec![Some(false); stones.len()];
        bridges[self.own.clone()].fill(None);
        self.order.iter().zip(self.bridges()).for_each(|(&index, is_bridge)| bridges[index] = Some(is_bridge));
        let bridge_at = |point: Point, height: f64| {
            let near = self.paving.near((point, point), height);
            near.filter(|&index| ring::contains(&stones[index].plan, point)).find_map(|index| bridges[index])
        };
        for (stone, is_bridge) in self.order.iter().map(|&index| (&stones[index], bridges[index] == Some(true))) {
            for (index, edge) in ring::edges(&stone.plan).enumerate() {
                let has_kerb = match self.input.kerb {
                    KerbSide::Both => true,
                    KerbSide::Left => edge.direction().dot(stone.heading) < -ACROSS,
                    KerbSide::Right => edge.direction().dot(stone.heading) > ACROSS,
                    KerbSide::None => false,
                };
                let (from, to) = (stone.heights[index], stone.heights[(index + 1) % stone.plan.len()]);
                let count = kerbstones_along(edge.length());
                let at = |share: f64| edge.at(share).extend(from + (to - from) * share);
                for [a, b] in (0..count as u32).map(|step| [step, step + 1].map(|end| at(f64::from(end) / count))) {
                    let beyond = bridge_at(a.midpoint(b).truncate() - edge.inward() * PROBE, a.z);
                    if beyond.is_none_or(|is_bridge_beyond| is_bridge_beyond && !is_bridge) {
                        let lifts = [a, b].map(|end| {
                            let share = end.truncate().distance(edge.a) / edge.length();
                            self.lift(edge.a) * (1.0 - share) + self.lift(edge.b) * share
                        });
                        let ends =
                            [(a, lifts[0]), (b, lifts[1])].map(|(end, lift)| end + self.frame.origin.extend(lift));
                        edges.push(OpenEdge { ends, lifts, has_kerb: has_kerb && beyond.is_none(), is_bridge });
                    }
                }
            }
        }
        edges
    }

    fn is_bridge(&self, stone: &Stone) -> bool {
        let mut lower = self.paving.under(bounds(stone.plan.iter().copied()), stone.heights[0]);
        let hull = |stone: &Stone| ring::convex_hull(stone.plan.clone());
        lower.any(|index| convex::overlap(&hull(stone), &hull(&self.paving.stones[index]), PROBE))
    }
}
