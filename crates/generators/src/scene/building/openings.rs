//! Finds the facade of each door and window of the plan, and cuts it from both faces of its wall.

use super::{Builder, FLOORING, Facade};
use crate::{
    geometry::ring,
    kit::masonry::REVEAL,
    plan::{
        BuildingPlan, DoorKind, DoorMaterial, Quad, WindowKind,
        shell::{Facing, Top},
    },
    scene::{
        Part,
        drawing::{Finish, Panel, Tag},
        palette,
    },
};

/// Metres from the outer face back to the glass, or to a shut door.
const RECESS: f64 = 0.17;

/// A hole through an outer wall.
#[derive(Clone, Copy)]
pub struct Opening {
    /// On the outer face.
    pub front: Panel,
    /// Metres from the start of its facade.
    pub from: f64,
    pub to: f64,
    pub depth: f64,
    pub filling: Filling,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Filling {
    Window(WindowKind),
    Door {
        kind: DoorKind,
        material: DoorMaterial,
        is_main: bool,
    },
    /// In the stage of a tower that rises above the rooms.
    Louvres,
}

impl Opening {
    pub fn recess(&self) -> f64 {
        RECESS.min(self.depth / 2.0)
    }

    pub fn middle(&self) -> f64 {
        self.from.midpoint(self.to)
    }
}

impl Builder<'_> {
    pub(super) fn open(&mut self, facades: &mut [Facade], plan: &BuildingPlan) {
        for (index, floor) in plan.floors.iter().enumerate() {
            for window in &floor.windows {
                let sill = floor.elevation + window.sill;
                self.pierce(facades, index, window.polygon, [sill, sill + window.height], Filling::Window(window.kind));
            }
            let is_terrace = |id| floor.rooms.iter().any(|room| room.id == id && room.purpose == "terrace");
            for door in &floor.doors {
                let (mut quad, bottom) = (door.polygon, floor.elevation + FLOORING);
                quad.rotate_left(if is_terrace(door.to) { 2 } else { 0 });
                if door.from.is_none_or(is_terrace) || is_terrace(door.to) {
                    let filling = Filling::Door { kind: door.kind, material: door.material, is_main: door.main };
                    self.pierce(facades, index, quad, [bottom, bottom + door.height], filling);
                } else if self.shows_rooms() || self.is_rising() {
                    let faces = [0, 2].map(|side| Panel::new(ring::edge(&quad, side), bottom, bottom + door.height));
                    self.cuts.extend(faces);
                    self.hang_inner_door(Part::Door.on(index), faces[0], quad[1].distance(quad[2]), door);
                }
            }
        }
        for (index, facade) in facades.iter_mut().enumerate() {
            if facade.floor >= plan.floors.len() && facade.facing != Facing::Party {
                self.open_tower_top(facade, index);
            }
        }
    }

    fn pierce(&mut self, facades: &mut [Facade], floor: usize, quad: Quad, [bottom, top]: [f64; 2], filling: Filling) {
        let [front, back] = [0, 2].map(|side| Panel::new(ring::edge(&quad, side), bottom, top));
        let gaps = facades
            .iter_mut()
            .filter(|each| each.floor == floor)
            .map(|each| (each.line.distance(front.base.middle()), each));
        let Some((_, facade)) = gaps.reduce(|a, b| if b.0 < a.0 { b } else { a }) else { return };
        let front = front.forward(facade.jetty);
        let from = facade.panel.base.direction().dot(front.base.a - facade.panel.base.a);
        let depth = ring::edge(&quad, 1).length() + facade.jetty;
        let place = facade.openings.partition_point(|other| other.from < from);
        facade.openings.insert(place, Opening { front, from, to: from + front.width(), depth, filling });
        self.cuts.push(front);
        self.cuts.extend((self.shows_rooms()).then_some(back));
    }

    fn open_tower_top(&mut self, facade: &mut Facade, index: usize) {
        let (panel, middle) = (facade.panel, facade.panel.width() / 2.0);
        let (half, filling, shares) = match facade.top {
            Some(Top::Spire) => (0.42, Filling::Louvres, [0.42, 0.86]),
            _ if index.is_multiple_of(2) => (0.09, Filling::Window(WindowKind::ArrowSlit), [0.4, 0.72]),
            _ => return,
        };
        let [bottom, top] = shares.map(|share| panel.bottom + share * panel.height());
        let (from, to) = (middle - half, middle + half);
        let front = panel.part(from, to).between(bottom, top);
        if from > 0.3 {
            facade.openings.push(Opening { front, from, to, depth: 2.0 * RECESS, filling });
            self.cuts.push(front);
        }
    }

    pub(super) fn add_opening(&mut self, facade: &Facade, index: usize) {
        let opening = &facade.openings[index];
        match opening.filling {
            Filling::Window(kind) => self.dress_window(facade, index, kind),
            Filling::Door { kind, material, .. } => self.dress_door(facade, opening, kind, material),
            Filling::Louvres => self.add_louvres(facade.tag(), opening.front),
        }
    }

    /// Like the outer wall as far as the glass or the door, and like the room behind that.
    pub(super) fn line(&mut self, tag: Tag, opening: &Opening, wall: Finish) {
        let Opening { front, depth, .. } = *opening;
        let change = if self.shows_rooms() { opening.recess() + 0.025 } else { depth };
        self.drawing.place(tag, &REVEAL, front.filled(0.0, change), wall.color.shade(0.88));
        self.drawing.place(tag, &REVEAL, front.filled(change, depth), palette::INNER_WALL.color.shade(0.95));
    }
}
