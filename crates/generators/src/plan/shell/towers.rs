//! Octagonal towers on the corners of a building.
//!
//! ```text
//!      standing out           inside the footprint
//!          |                      |
//!        __|                      |_____
//!       /  \____                  /     \
//!       \__/                      \_____/|______
//! ```

use std::f64::consts::SQRT_2;

use super::{
    Facing, MassRole, Top,
    features::{Annexe, Body},
};
use crate::{
    geometry::{Point, Ring, Segment, TOUCH, direction, ring, snap},
    plan::kinds::{Kind, TowerTop},
    random::Random,
};

/// Metres along one side of a tower: enough for a door through the thickest walls.
const TOWER_SIDE: f64 = 2.15;
/// The same for the turret of a house, which has thin walls and little floor to spare.
const TURRET_SIDE: f64 = 1.55;
/// Metres that a tower reaches past the corner on which it stands.
pub const TOWER_REACH: f64 = TOWER_SIDE * (1.0 + SQRT_2 / 2.0);
/// Metres of straight wall that a tower inside the footprint must leave on either side.
const WALL_LEFT: f64 = 4.0;

/// Anticlockwise, and starting with the side that runs back along this one.
fn octagon(side: Segment) -> Ring {
    let steps = (0..8).map(|index| direction(45.0 * f64::from(index)).rotate(side.a - side.b));
    steps.scan(side.b, |at, step| Some(snap(std::mem::replace(at, *at + step)))).collect()
}

impl Body<'_> {
    /// Those at the front come first.
    pub fn add_towers(&mut self, kind: &Kind, count: usize, random: &mut Random) {
        let top = if kind.tower_top == TowerTop::Spire { Top::Spire } else { Top::Battlements };
        let inner_side = if kind.fortified { TOWER_SIDE } else { TURRET_SIDE };
        for _ in 0..count {
            let corners = self.corners(TOWER_SIDE, random);
            let standing_out = corners.iter().map(|&(index, side)| (index, vec![side.a, side.b], octagon(side)));
            let found = standing_out.into_iter().find(|(.., tower)| self.is_on_land(tower) && self.is_clear(tower));
            let inside = || corners.iter().find_map(|&(index, _)| self.tower_inside(index, inner_side));
            let Some((index, wall, outline)) = found.or_else(inside) else { return };
            self.main.outer.splice(index..=index, wall);
            self.annexes.push(Annexe { role: MassRole::Tower, outline, base: 0, storeys: self.storeys + 1, top });
        }
    }

    /// The corner's index, the wall that then runs round the tower, and the tower.
    fn tower_inside(&self, index: usize, side: f64) -> Option<(usize, Ring, Ring)> {
        let [before, after] = [self.main.outer.len() - 1, 0].map(|step| ring::edge(&self.main.outer, index + step));
        let (facings, across) = ([before, after].map(self.facing), side * (1.0 + SQRT_2));
        let is_free = facings.contains(&Facing::Street) && !facings.contains(&Facing::Party);
        if !is_free || self.land.is_none() || before.length().min(after.length()) < across + WALL_LEFT {
            return None;
        }
        let at = |along: f64, inward: f64| after.a + after.direction() * along + after.inward() * inward;
        let splay = (across - side) / 2.0;
        // The tower moves along the second wall until it is clear of the first, which may not be quite square to it.
        let outside = |point: Point| -before.inward().dot(point - before.b) / before.inward().dot(after.direction());
        let far = across + outside(at(0.0, splay)).max(outside(at(0.0, splay + side)));
        let joint = Segment::new(at(far - splay, across), at(far, across - splay));
        let (share, _) = before.meets(Segment::new(at(0.0, across), at(1.0, across)))?;
        let (wall, tower) = ([before.at(share), joint.a, joint.b, at(far, 0.0)].map(snap).to_vec(), octagon(joint));
        let behind =
            [at(splay, splay), at(far + WALL_LEFT / 2.0, splay), at(far, across + 1.0), at(splay, across + 1.0)];
        let fits = self.main.holds_convex(&tower, 3.0 * TOUCH) && self.main.holds_convex(&behind, TOUCH);
        fits.then_some((index, wall, tower))
    }
}
