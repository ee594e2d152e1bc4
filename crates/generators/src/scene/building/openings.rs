//! Finds the facade of each door and window of the plan, and cuts it from both faces of its wall.

use super::{Builder, FLOORING, Facade, cutting::ON_WALL, gateway::is_gateway, rooms::spaces};
use crate::{
    geometry::{Point, ring},
    kit::masonry::REVEAL,
    plan::{
        BuildingPlan, Door, DoorKind, DoorMaterial, Level, Quad, WindowKind,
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
        /// Whether it is an arch at one end of a passage through the house.
        is_gateway: bool,
        /// Whether its leaf swings out, as onto a roof walk.
        opens_out: bool,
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
        for level in plan.levels() {
            let Level { number, floor, .. } = level;
            for window in floor.windows.iter().chain(floor.voids.iter().flat_map(|void| &void.windows)) {
                let sill = floor.elevation + window.sill;
                if self.attic_at(number, window.polygon[0].midpoint(window.polygon[2])).is_some() {
                    self.open_attic_window(floor, window);
                } else {
                    let filling = Filling::Window(window.kind);
                    self.pierce(facades, number, window.polygon, [sill, sill + window.height], filling);
                }
            }
            floor.doors.iter().for_each(|door| self.open_door(facades, level, door));
        }
        for (index, facade) in facades.iter_mut().enumerate() {
            let outline = &self.shell.masses[facade.mass].outline;
            let is_inside = |space: &[Point]| outline.contains(space[0]);
            let has_rooms = facade.floor < plan.floors.len()
                || plan.level(facade.floor as i32).is_some_and(|level| spaces(level.floor).any(is_inside));
            if !has_rooms && facade.facing != Facing::Party {
                self.open_tower_top(facade, index);
            }
        }
    }

    fn open_door(&mut self, facades: &mut [Facade], Level { number, floor, .. }: Level, door: &Door) {
        let is_outdoors = |id| floor.rooms.iter().any(|room| room.id == id && room.outdoors);
        let is_outer = door.from.is_none_or(is_outdoors) || is_outdoors(door.to);
        let (mut quad, bottom) = (door.polygon, floor.elevation + FLOORING);
        let opens_out = is_outdoors(door.to);
        quad.rotate_left(if opens_out { 2 } else { 0 });
        let faces = [0, 2].map(|side| Panel::new(ring::edge(&quad, side), bottom, bottom + door.height));
        if door.secret {
            if self.shows_rooms() {
                faces.into_iter().for_each(|face| self.trace_secret_door(Part::Door.on(number), face));
            }
        } else if is_outer {
            let (kind, material) = (door.kind, door.material);
            let is_gateway = is_gateway(floor, door);
            let filling = Filling::Door { kind, material, is_main: door.main, is_gateway, opens_out };
            self.pierce(facades, number, quad, [bottom, bottom + door.height], filling);
            self.cuts.extend((is_gateway && !self.shows_rooms()).then_some(faces[1]));
        } else if self.shows_rooms() || self.is_rising() {
            self.cuts.extend(faces);
            self.hang_inner_door(Part::Door.on(number), faces[0], quad[1].distance(quad[2]), door);
        }
    }

    fn pierce(&mut self, facades: &mut [Facade], floor: i32, quad: Quad, [bottom, top]: [f64; 2], filling: Filling) {
        let [front, back] = [0, 2].map(|side| Panel::new(ring::edge(&quad, side), bottom, top));
        let gaps = facades
            .iter_mut()
            .filter(|each| each.floor as i32 == floor)
            .map(|each| (each.line.distance(front.base.middle()), each));
        let Some((_, facade)) = gaps.reduce(|a, b| if b.0 < a.0 { b } else { a }) else { return };
        // A door onto a roof walk also crosses the margin that the parapet takes, in which no wall stands.
        let outside = facade.line.inward().dot(facade.line.a - front.base.middle());
        let shift = facade.jetty - if outside > ON_WALL { outside } else { 0.0 };
        let front = front.forward(shift);
        let from = facade.panel.base.direction().dot(front.base.a - facade.panel.base.a);
        let depth = ring::edge(&quad, 1).length() + shift;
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
            Filling::Door { is_gateway: true, .. } => {
                self.line(Part::Door.on(facade.floor), opening, self.dress.wall_on(facade.floor));
                self.dress_gateway(facade, opening);
            }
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
