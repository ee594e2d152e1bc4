//! Carriage arches, and the passage that leads through the house between them.

use super::{Builder, FLOORING, Facade, openings::Opening, walls::PLINTH_PROUD};
use crate::{
    geometry::{Polygon, ring},
    kit::{doors::PLANK_LEAF, masonry::BASKET_ARCH},
    plan::{Door, DoorKind, Floor, Room},
    scene::{Part, drawing::Panel, palette},
    world::STREET_LEVEL,
};

/// The rise of the arch, as a share of its width. A rounder one would leave no headroom at its sides.
const RISE: f64 = 0.2;
/// The share of its colour that a surface keeps in the shade of the passage.
const SHADE: f64 = 0.62;
/// Metres from the top of the storey down to the passage's ceiling, and through a door in its side.
const JOISTS: f64 = 0.18;
const LEAF: f64 = 0.06;
/// Metres by which the cobbles in an arch lie over the bottom of its reveal, which would flicker through them.
const OVER_REVEAL: f64 = 0.01;

fn is_outer_arch(door: &Door) -> bool {
    door.from.is_none() && door.kind == DoorKind::Arch && !door.secret
}

/// A passage is a room with an open arch at each end. A single one is the front of a workshop.
pub fn is_passage(floor: &Floor, room: &Room) -> bool {
    let mut arches = floor.doors.iter().filter(|door| door.to == room.id && is_outer_arch(door));
    let outward = |door: &Door| -ring::edge(&door.polygon, 0).inward();
    arches.next().is_some_and(|first| arches.any(|other| outward(first).dot(outward(other)) < 0.0))
}

pub fn is_gateway(floor: &Floor, door: &Door) -> bool {
    is_outer_arch(door) && floor.rooms.iter().any(|room| room.id == door.to && is_passage(floor, room))
}

impl Builder<'_> {
    pub(super) fn dress_gateway(&mut self, facade: &Facade, opening: &Opening) {
        let (tag, front) = (Part::Door.on(facade.floor), opening.front);
        let is_framed = self.dress.framing_on(facade.floor).is_some();
        let color = if is_framed { self.dress.trim } else { self.dress.stone() };
        let head = front.between(front.top - RISE * front.width(), front.top);
        self.drawing.place(tag, &BASKET_ARCH, head.filled(-0.03, opening.depth), color);
        // The cobbles run on through the wall, where a door has its threshold.
        let way = front.forward(PLINTH_PROUD).base.strip(opening.depth + PLINTH_PROUD);
        let cobbles = self.drawing.mesh(Part::Floor.on(facade.floor), palette::STREET.material);
        cobbles.raised(&way.into(), front.bottom + STREET_LEVEL, front.bottom + OVER_REVEAL, palette::STREET.color);
        if !is_framed {
            self.add_jambs(tag, front, 0.2, color);
        }
    }

    /// For a scene without rooms, in which one still looks through the arches.
    pub(super) fn add_passages(&mut self, ground: &Floor) {
        let (bottom, top) = (ground.elevation + FLOORING, ground.elevation + ground.height - JOISTS);
        for room in ground.rooms.iter().filter(|room| is_passage(ground, room)) {
            let (shape, paving) = (Polygon::from(room.polygon.clone()), palette::STREET.shade(0.85));
            self.drawing.mesh(Part::Floor.on(0), paving.material).level(&shape, bottom, paving.color);
            let boards = palette::flooring(Default::default()).shade(SHADE);
            self.drawing.mesh(Part::Floor.on(1), boards.material).ceiling(&shape, top, boards.color);
            for side in shape.edges() {
                let face = Panel::new(side.reversed(), bottom, top);
                self.add_wall(Part::Wall.on(0), face, self.dress.ground_floor.shade(SHADE));
            }
            for door in ground.doors.iter().filter(|door| door.serves(room.id) && door.from.is_some() && !door.secret) {
                let side = ring::edge(&door.polygon, if door.to == room.id { 2 } else { 0 });
                let leaf = Panel::new(side, bottom, bottom + door.height).filled(-LEAF, 0.0);
                self.drawing.place(Part::Door.on(0), &PLANK_LEAF, leaf, self.dress.door.shade(SHADE));
            }
        }
    }
}
