//! The hard parts of a lot: paving by the house, paths from its doors, and the walls and fences round it.

use super::Plot;
use crate::{
    Color,
    geometry::{Polygon, Segment, boolean, cut, ring},
    kit::{Material, masonry::BLOCK, yard::FENCE},
    plan::shell::Facing,
    scene::{
        drawing::{Finish, Panel},
        palette,
    },
};

/// Metres.
const PATIO: f64 = 2.4;
/// Metres to the back of a garden. A path to the street has any length.
const LONGEST_PATH: f64 = 14.0;
/// Metres.
const WALL_THICKNESS: f64 = 0.3;
const FENCE_PANEL: f64 = 1.7;
/// Metres. A house that stands this near a boundary is the boundary.
const BUILT_UP_TO: f64 = 0.9;
pub const GARDEN_WALLS: [Finish; 3] = [
    Finish::new(Material::Rubble, 0xcfc2a8),
    Finish::new(Material::Rubble, 0xbfb5a2),
    Finish::new(Material::Brick, 0xc89078),
];
const PAVINGS: [Finish; 3] =
    [palette::PAVEMENT, Finish::new(Material::Cobbles, 0xbcae98), Finish::new(Material::Earth, 0xc4ac84)];
const FENCES: &[u32] = &[0x9a7a55, 0x8a7358, 0xe9e2d0];

impl Plot<'_> {
    pub(super) fn pave(&mut self, is_street: impl Fn(Segment) -> bool) {
        let Some(house) = self.house else { return };
        let walls = house.shell.masses.iter().flat_map(|mass| mass.outline.edges().zip(&mass.facings));
        let before = |wall: Segment, depth: f64| Polygon::from(wall.reversed().strip(depth).to_vec());
        let is_inside = |wall: Segment| self.land.contains(wall.middle() - wall.inward() * 0.3);
        let backs = walls.filter(|&(wall, &facing)| facing == Facing::Open && wall.length() > 1.0 && is_inside(wall));
        let mut paved: Vec<Polygon> =
            backs.map(|(wall, _)| before(wall.part(-0.6, wall.length() + 0.6), PATIO)).collect();
        for &door in house.doors.iter().filter(|&&door| is_inside(door)) {
            let (edge, to_edge) = cut::first_hit(door.middle(), -door.inward(), self.land.edges()).unwrap_or_default();
            let goes_on = to_edge < LONGEST_PATH || self.land.edges().nth(edge).is_some_and(&is_street);
            let length = if goes_on { to_edge } else { LONGEST_PATH / 2.0 };
            paved.push(before(door.part(-0.1, door.length() + 0.1), length));
            self.paths.push(Segment::new(door.middle(), door.middle() - door.inward() * length));
        }
        let Finish { material, color } = PAVINGS[self.random.below(PAVINGS.len())];
        if !paved.is_empty() {
            for piece in boolean::intersection([&self.land], &paved) {
                self.drawing.mesh(self.part.outdoors(), material).level(&piece, 0.02, color);
            }
        }
    }

    /// Of two lots, the one along whose edge `x` grows in the world builds the wall between them.
    pub(super) fn enclose(&mut self, is_street: impl Fn(Segment) -> bool) {
        let wall = GARDEN_WALLS[self.random.below(GARDEN_WALLS.len())];
        let (height, paint) = (self.random.between(0.9, 1.5), palette::weathered(FENCES, &mut self.random));
        let is_fenced = self.random.chance(0.35);
        for edge in ring::edges(&ring::without_straight_points(&self.land.outer, 0.08)) {
            let way = self.drawing.frame.x_axis.rotate(edge.direction());
            let stretches = self.unbuilt(edge);
            let on_street = !stretches.is_empty() && is_street(edge);
            if !on_street && way.x + 0.01 * way.y < 0.0 {
                continue;
            }
            for stretch in stretches {
                let panel = Panel::new(stretch, 0.0, if on_street { 0.8 } else { height });
                if is_fenced {
                    self.add_fence(panel.between(0.0, 1.0), paint)
                } else {
                    self.add_garden_wall(panel, wall)
                }
            }
        }
    }

    /// What the house and the paths leave of an edge.
    fn unbuilt(&self, edge: Segment) -> Vec<Segment> {
        let walls = self.built().flat_map(Polygon::edges).filter_map(|wall| edge.shared(wall, BUILT_UP_TO));
        let gates = self.paths.iter().filter(|path| edge.distance(path.b) < 0.2).map(|path| {
            let middle = edge.direction().dot(path.b - edge.a);
            (middle - 0.8, middle + 0.8)
        });
        let mut stretches = vec![(0.0, edge.length())];
        for (from, to) in walls.chain(gates) {
            let rest = stretches.iter().flat_map(|&(a, b)| [(a, f64::min(b, from)), (f64::max(a, to), b)]);
            stretches = rest.filter(|(a, b)| b - a > 0.5).collect();
        }
        stretches.into_iter().filter(|(a, b)| b - a > 0.5).map(|(a, b)| edge.part(a, b)).collect()
    }

    pub(super) fn add_garden_wall(&mut self, panel: Panel, Finish { material, color }: Finish) {
        let (tag, base) = (self.part.outdoors(), panel.base.strip(WALL_THICKNESS));
        let mesh = self.drawing.mesh(tag, material);
        ring::edges(&base).for_each(|side| mesh.wall(side.a, side.b, 0.0, panel.top, color));
        // Uneven, so that two copings which cross at a corner do not flicker.
        let coping = panel.between(panel.top, panel.top + self.random.between(0.07, 0.11));
        self.drawing.place(tag, &BLOCK, coping.filled(-0.04, WALL_THICKNESS + 0.04), palette::DRESSED_STONE.shade(0.8));
    }

    fn add_fence(&mut self, run: Panel, paint: Color) {
        let count = (run.width() / FENCE_PANEL).round().max(1.0);
        for index in (0..count as u32).map(f64::from) {
            let panel = run.part(run.width() * index / count, run.width() * (index + 1.0) / count);
            self.drawing.place(self.part.outdoors(), &FENCE, panel.filled(0.05, 0.1), paint);
        }
    }
}
