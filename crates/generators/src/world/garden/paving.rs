//! The paving of a lot: patios by the house, paths from its doors, and a front garden with a ground of its own.

use super::{Garden, Layer, cover_of, picking::finish_of};
use crate::{
    geometry::{Polygon, Segment, cut},
    kit::Finish,
    plan::shell::Facing,
    world::grounded,
};

/// Metres. A longer path would cut a garden in two, so it stops halfway, unless it leads to the street.
const LONGEST_PATH: f64 = 14.0;
/// Metres across the gap that is left in a boundary for a path.
pub const GATE: f64 = 1.6;
/// Metres from each jamb of a door that is wider than a gate to the line that is kept clear before it.
const RUT_INSET: f64 = 0.5;
/// Metres by which a patio passes the ends of its wall, and a path the jambs of its door.
const PAST_WALL: f64 = 0.6;
const PAST_JAMB: f64 = 0.1;
/// Metres before a wall or a door that must be the lot's own, for it to be paved there.
const OWN_LAND: f64 = 0.3;

fn before(wall: Segment, depth: f64) -> Polygon {
    wall.reversed().strip(depth).into()
}

impl Garden<'_> {
    fn has_land_before(&self, wall: Segment) -> bool {
        self.land.contains(wall.middle() - wall.inward() * OWN_LAND)
    }

    /// The walls that have a patio before them.
    pub(super) fn patio_walls(&self) -> Vec<Segment> {
        let masses = self.house.into_iter().filter(|_| self.design.patio > 0.0).flat_map(grounded);
        let walls = masses.flat_map(|mass| mass.outline.edges().zip(&mass.facings));
        let is_paved = |&(wall, &facing): &(Segment, &Facing)| {
            let is_wanted = if self.design.patio_at_rear { wall.inward().y < -0.7 } else { facing == Facing::Open };
            is_wanted && facing != Facing::Joined && wall.length() > 1.0 && self.has_land_before(wall)
        };
        walls.filter(is_paved).map(|(wall, _)| wall).collect()
    }

    pub(super) fn plan_patios(&self) -> Vec<Polygon> {
        let past = if self.design.patio_at_rear { 0.0 } else { PAST_WALL };
        let patio = |wall: Segment| before(wall.part(-past, wall.length() + past), self.design.patio);
        self.patio_walls().into_iter().map(patio).collect()
    }

    /// `doors` have the house on their left.
    pub(super) fn plan_paths(
        &mut self,
        doors: impl Iterator<Item = Segment>,
        is_street: &dyn Fn(Segment) -> bool,
    ) -> Vec<Polygon> {
        let mut paved = Vec::new();
        for door in doors {
            if !self.has_land_before(door) {
                continue;
            }
            let (edge, to_edge) = cut::first_hit(door.middle(), -door.inward(), self.land.edges()).unwrap_or_default();
            let goes_on = to_edge < LONGEST_PATH || self.land.edges().nth(edge).is_some_and(is_street);
            let length = if goes_on { to_edge } else { LONGEST_PATH / 2.0 };
            // A path that crosses a front garden must reach a slanting street with both of its sides.
            let overshoot = if goes_on && self.design.patio_at_rear { door.length() } else { 0.0 };
            paved.push(before(door.part(-PAST_JAMB, door.length() + PAST_JAMB), length + overshoot));
            // A way for carts is kept clear along both of its ruts, which also widens its gate.
            let ruts = door.part(RUT_INSET, door.length() - RUT_INSET);
            let starts = if door.length() > GATE { vec![ruts.a, ruts.b] } else { vec![door.middle()] };
            self.paths.extend(starts.into_iter().map(|start| Segment::new(start, start - door.inward() * length)));
        }
        paved
    }

    /// It is empty unless the front garden has a ground of its own.
    pub(super) fn front_layer(&self, ground: Finish) -> Layer {
        let own = finish_of(&self.design.front_grounds, self.library, &mut self.key.with("front").stream());
        let (low, high) = self.land.bounds();
        let front_line =
            self.house_box().map(|house| house.0.y).filter(|&line| own.is_some() && line > low.y + OWN_LAND);
        let shapes = front_line.map(|line| Polygon::rectangle(low - 1.0, (high + 1.0).with_y(line)));
        let finish = own.unwrap_or(ground);
        Layer { shapes: Vec::from_iter(shapes), cover: cover_of(finish), finish }
    }
}
