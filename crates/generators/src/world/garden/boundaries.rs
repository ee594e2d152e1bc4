//! The hard parts of a lot: paving by the house, paths from its doors, and the walls and fences round it.

use super::Garden;
use crate::{
    geometry::{Polygon, Segment, cut, ring},
    kit::Material,
    plan::shell::Facing,
    world::{
        Wall, WallKind, grounded,
        palette::{self, Finish},
    },
};

/// Metres of paving before each open wall, which is room for a table.
const PATIO: f64 = 2.4;
/// Metres. A longer path would cut a garden in two, so it stops halfway, unless it leads to the street.
const LONGEST_PATH: f64 = 14.0;
/// Metres through a garden wall, and through a fence with its posts.
const WALL_THICKNESS: f64 = 0.3;
const FENCE_THICKNESS: f64 = 0.1;
/// Metres high: a fence, and a wall on the street, which is low enough to show the house.
const FENCE_HEIGHT: f64 = 1.0;
const STREET_WALL_HEIGHT: f64 = 0.8;
/// Metres. A house that stands this near a boundary is the boundary.
const BUILT_UP_TO: f64 = 0.9;
/// Metres across the gap that is left for a path, and along the shortest stretch of wall that is worth building.
const GATE: f64 = 1.6;
const SHORTEST_WALL: f64 = 0.5;
/// Metres from each jamb of a door that is wider than a gate to the line that is kept clear before it.
const RUT_INSET: f64 = 0.5;
const GARDEN_WALLS: [Finish; 3] = [
    Finish::new(Material::Rubble, 0xcfc2a8),
    Finish::new(Material::Rubble, 0xbfb5a2),
    Finish::new(Material::Brick, 0xc89078),
];
const PAVINGS: [Finish; 3] =
    [palette::PAVEMENT, Finish::new(Material::Cobbles, 0xbcae98), Finish::new(Material::Earth, 0xc4ac84)];
const FENCES: &[u32] = &[0x9a7a55, 0x8a7358, 0xe9e2d0];

impl Garden<'_> {
    /// The shapes that are paved, which overlap and may reach past the lot, and what they are paved with.
    pub(super) fn plan_paving(
        &mut self,
        doors: &[Segment],
        is_street: impl Fn(Segment) -> bool,
    ) -> (Vec<Polygon>, Finish) {
        let Some(shell) = self.house else { return (Vec::new(), palette::PAVEMENT) };
        let walls = grounded(shell).flat_map(|mass| mass.outline.edges().zip(&mass.facings));
        let before = |wall: Segment, depth: f64| Polygon::from(wall.reversed().strip(depth));
        let is_inside = |wall: Segment| self.land.contains(wall.middle() - wall.inward() * 0.3);
        let backs = walls.filter(|&(wall, &facing)| facing == Facing::Open && wall.length() > 1.0 && is_inside(wall));
        let mut paved: Vec<Polygon> =
            backs.map(|(wall, _)| before(wall.part(-0.6, wall.length() + 0.6), PATIO)).collect();
        for &door in doors.iter().filter(|&&door| is_inside(door)) {
            let (edge, to_edge) = cut::first_hit(door.middle(), -door.inward(), self.land.edges()).unwrap_or_default();
            let goes_on = to_edge < LONGEST_PATH || self.land.edges().nth(edge).is_some_and(&is_street);
            let length = if goes_on { to_edge } else { LONGEST_PATH / 2.0 };
            paved.push(before(door.part(-0.1, door.length() + 0.1), length));
            // A way for carts is kept clear along both of its ruts, which also widens its gate.
            let ruts = door.part(RUT_INSET, door.length() - RUT_INSET);
            let starts = if door.length() > GATE { vec![ruts.a, ruts.b] } else { vec![door.middle()] };
            self.paths.extend(starts.into_iter().map(|start| Segment::new(start, start - door.inward() * length)));
        }
        (paved, PAVINGS[self.random.below(PAVINGS.len())])
    }

    /// Of two lots, the one along whose edge `x` grows in the world builds the wall between them.
    pub(super) fn enclose(&mut self, is_street: impl Fn(Segment) -> bool) {
        let masonry = self.wall_finish();
        let height = self.random.between(0.9, 1.5);
        let paint = Finish { material: Material::Plain, color: palette::weathered(FENCES, &mut self.random) };
        let is_fenced = self.random.chance(0.35);
        for edge in ring::edges(&ring::without_straight_points(&self.land.outer, 0.08)) {
            let heading = self.outdoors.frame.x_axis.rotate(edge.direction());
            let stretches = self.unbuilt(edge);
            let on_street = !stretches.is_empty() && is_street(edge);
            if !on_street && heading.x + 0.01 * heading.y < 0.0 {
                continue;
            }
            for stretch in stretches {
                if is_fenced {
                    let base = stretch.strip(FENCE_THICKNESS).into();
                    let fence = Wall { kind: WallKind::Fence, base, bottom: 0.0, top: FENCE_HEIGHT, finish: paint };
                    self.outdoors.walls.push(fence);
                } else {
                    self.add_wall(stretch, if on_street { STREET_WALL_HEIGHT } else { height }, masonry);
                }
            }
        }
    }

    pub(super) fn wall_finish(&mut self) -> Finish {
        GARDEN_WALLS[self.random.below(GARDEN_WALLS.len())]
    }

    pub(super) fn add_wall(&mut self, line: Segment, top: f64, finish: Finish) {
        let base = line.strip(WALL_THICKNESS).into();
        self.outdoors.walls.push(Wall { kind: WallKind::Garden, base, bottom: 0.0, top, finish });
    }

    /// What the house and the paths leave of an edge.
    fn unbuilt(&self, edge: Segment) -> Vec<Segment> {
        let walls = self.built().flat_map(Polygon::edges).filter_map(|wall| edge.shared(wall, BUILT_UP_TO));
        let gates = self.paths.iter().filter(|path| edge.distance(path.b) < 0.2).map(|path| {
            let middle = edge.direction().dot(path.b - edge.a);
            (middle - GATE / 2.0, middle + GATE / 2.0)
        });
        edge.without(walls.chain(gates), SHORTEST_WALL)
    }
}
