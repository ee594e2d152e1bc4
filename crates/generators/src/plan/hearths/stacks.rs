//! The chimneys that stand on the roof before any hearth is placed, and the flues that go to them.

use super::{
    House,
    attic::{Breast, InTheWay},
    flue,
    walls::pose_at,
};
use crate::{
    geometry::{Point, direction, ring},
    plan::{
        Chimney, LayoutStack,
        furniture::{pose::Pose, rect::Rect},
        stack::Address,
    },
};

/// Metres that a flue is led under the roof, at most.
const LONGEST_LEAD: f64 = 8.0;
/// Metres within which a hearth stands under a stack.
const UNDER: f64 = 0.01;
/// What speaks against a place for a hearth: for each metre that its flue is led, for being led at all, and for needing
/// a chimney of its own.
const EACH_METRE: f64 = 0.5;
const LED: f64 = 4.0;
const OWN_CHIMNEY: f64 = 30.0;

/// Where the smoke of a hearth leaves the building.
#[derive(Clone, Copy, PartialEq)]
pub enum Outlet {
    /// Straight up into the stack with this index.
    Under(usize),
    /// Up to the roof, and then so many metres to a stack.
    Led(f64),
    Own,
}

fn pose_of(stack: &LayoutStack) -> Pose {
    Pose { at: stack.at.0, along: direction(stack.rotation), mirrored: false }
}

/// As it is with no hearth under it, over so many storeys. Its `top` is left at 0.
pub fn in_roof(stack: &LayoutStack, storeys: usize) -> Chimney {
    Chimney { polygon: flue(pose_of(stack), 0.0).quad(), floor: storeys as u32 - 1, top: 0.0 }
}

impl House<'_> {
    /// They become the first of the chimneys. One that would block the attic only starts over it.
    pub(super) fn raise_in_roof(&mut self, stacks: &[LayoutStack]) {
        let top = self.stack.floors[self.stack.attic() - 1].region();
        for stack in stacks.iter().filter(|stack| top.contains(stack.at.0)) {
            let (pose, mut chimney) = (pose_of(stack), in_roof(stack, self.stack.storeys));
            let mut stairs = self.stack.floors[self.stack.attic() - 1].stairs.iter();
            let is_over_stair = stairs.any(|stair| Rect::of(&stair.polygon).overlaps(flue(pose, 0.0)));
            match if is_over_stair { Err(InTheWay) } else { self.through_attic(pose) } {
                Ok(breast) => self.add_to_attic(breast),
                Err(InTheWay) => chimney.floor += 1,
            }
            self.stacks.push(pose);
            self.built.chimneys.push(chimney);
        }
    }

    pub(super) fn add_to_attic(&mut self, breast: Option<Breast>) {
        if let Some(Breast { address, piece, arrangement }) = breast {
            self.stack.floors[address.0].furniture.push(piece);
            self.keep(address, arrangement);
        }
    }

    /// The places on the walls of a room that lie straight under a stack.
    pub(super) fn under_stacks(&self, address: Address) -> Vec<Pose> {
        let walls = ring::edges(&self.room(address).polygon);
        let pairs = walls.flat_map(|wall| self.stacks.iter().map(move |stack| (wall, stack)));
        let under =
            pairs.filter(|(wall, stack)| wall.distance(stack.at) < UNDER && wall.direction().dot(stack.along) > 0.999);
        under.map(|(wall, stack)| pose_at(wall, stack.at)).collect()
    }

    pub(super) fn outlet(&self, hearth: Pose) -> Outlet {
        let is_over =
            |stack: &Pose| stack.at.distance(hearth.at) < 2.0 * UNDER && stack.along.dot(hearth.along) > 0.999;
        if let Some(index) = self.stacks.iter().position(is_over) {
            return Outlet::Under(index);
        }
        let middle = |pose: Pose| -> Point { flue(pose, 0.0).centre };
        let lead = self.stacks.iter().map(|&stack| middle(stack).distance(middle(hearth))).fold(f64::MAX, f64::min);
        let top = &self.stack.floors[self.stack.attic() - 1];
        let indoors = top.rooms.iter().filter(|room| !room.outdoors).map(|room| &room.polygon);
        let mut under_roof = indoors.chain(top.voids.iter().map(|void| &void.polygon));
        let is_led = lead < LONGEST_LEAD && under_roof.any(|space| ring::contains(space, middle(hearth)));
        if is_led { Outlet::Led(lead) } else { Outlet::Own }
    }

    /// What the way of its smoke adds to the cost of a place. None for a fire that is not worth a chimney of its own.
    pub(super) fn cost_of_outlet(&self, hearth: Pose, is_needed: bool) -> Option<f64> {
        match self.outlet(hearth) {
            _ if self.stacks.is_empty() => Some(0.0),
            Outlet::Under(_) => Some(0.0),
            Outlet::Led(metres) => Some(LED + EACH_METRE * metres),
            Outlet::Own => is_needed.then_some(OWN_CHIMNEY),
        }
    }
}
