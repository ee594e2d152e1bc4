//! The passage that leads through a house between two carriage arches.

use super::{Builder, FLOORING, Facade};
use crate::{
    facade::{
        STREET_LEVEL,
        openings::{Opening, is_passage},
    },
    geometry::{Polygon, ring},
    plan::{Floor, dress::Slot},
    scene::{Part, drawing::Panel, palette},
};

/// Metres that the cobbles of an arch reach out from the wall, which is as far as a plinth does.
const APRON: f64 = 0.07;
/// The share of its colour that a surface keeps in the shade of the passage.
const SHADE: f64 = 0.62;
/// Metres from the top of the storey down to the passage's ceiling, and through a door in its side.
const JOISTS: f64 = 0.18;
const LEAF: f64 = 0.06;
/// Metres by which the cobbles in an arch lie over the bottom of its reveal, which would flicker through them.
const OVER_REVEAL: f64 = 0.01;

impl Builder<'_> {
    /// The cobbles run on through the wall, where a door has its threshold.
    pub(super) fn pave_gateway(&mut self, facade: &Facade, &Opening { front, depth, .. }: &Opening) {
        let way = front.forward(APRON).base.strip(depth + APRON);
        let cobbles = self.drawing.mesh(Part::Floor.on(facade.floor), palette::STREET.material);
        cobbles.raised(&way.into(), front.bottom + STREET_LEVEL, front.bottom + OVER_REVEAL, palette::STREET.color);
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
                self.add_wall(Part::Wall.on(0), face, self.dress().ground_floor.shade(SHADE));
            }
            for door in ground.doors.iter().filter(|door| door.serves(room.id) && door.from.is_some() && !door.secret) {
                let side = ring::edge(&door.polygon, if door.to == room.id { 2 } else { 0 });
                let leaf = Panel::new(side, bottom, bottom + door.height).forward(LEAF / 2.0);
                let mut site = self.outside.site(Slot::InnerDoor, Part::Door.on(0), leaf.space());
                site.paints.door = site.paints.door.shade(SHADE);
                self.outside.fill(&site);
            }
        }
    }
}
