//! Finds the facade of each door and window of the plan, and cuts it from both faces of its wall.

use super::{FLOORING, Facade, Outside, Panel, Part, Site, cutting::ON_WALL, windows::RECESS};
use crate::{
    geometry::{Point, Segment, TOUCH, ring},
    plan::{
        BuildingPlan, Detail, Door, DoorKind, DoorMaterial, Floor, Level, Quad, Room, RoomId,
        dress::{Choice, Slot, Trait, Traits},
        shell::{Facing, Top},
    },
};

/// Metres of wall that are left round an opening which is cut to fit a part.
const LEAST_PIER: f64 = 0.03;

/// The elevation of the roof over a point of a floor, if that lies in an attic.
pub type Rafters<'a> = &'a dyn Fn(i32, Point) -> Option<f64>;

/// A hole through an outer wall.
#[derive(Clone)]
pub struct Opening {
    /// On the outer face.
    pub front: Panel,
    /// Metres from the start of its facade.
    pub from: f64,
    pub to: f64,
    pub depth: f64,
    pub(crate) traits: Traits,
    /// None for a window.
    pub door: Option<Swing>,
    /// The purpose of the room behind it.
    pub room: Option<String>,
    /// Whether it only lies on its wall, which from afar saves cutting a hole.
    pub is_flat: bool,
}

#[derive(Clone, Copy)]
pub struct Swing {
    /// The id of its door.
    pub door: u32,
    pub kind: DoorKind,
    /// Whether its leaf swings out, as onto a roof walk.
    pub opens_out: bool,
}

impl Opening {
    pub fn middle(&self) -> f64 {
        self.from.midpoint(self.to)
    }
}

impl Facade {
    /// `front` lies on its face. Returns the opening, which so far is a window without a room.
    pub(crate) fn pierce(&mut self, front: Panel, depth: f64, traits: Traits) -> &mut Opening {
        let from = self.panel.base.direction().dot(front.base.a - self.panel.base.a);
        let place = self.openings.partition_point(|other| other.from < from);
        let to = from + front.width();
        self.openings.insert(place, Opening { front, from, to, depth, traits, door: None, room: None, is_flat: false });
        &mut self.openings[place]
    }
}

impl<'a> Outside<'a> {
    /// The windows of an attic are left for the roof.
    pub fn open(&mut self, facades: &mut [Facade], plan: &BuildingPlan, rafters: Rafters) {
        for level in plan.levels() {
            let Level { number, floor, .. } = level;
            let windows = floor.windows.iter().chain(floor.voids.iter().flat_map(|void| &void.windows));
            for window in windows.filter(|it| rafters(number, it.polygon[0].midpoint(it.polygon[2])).is_none()) {
                let sill = floor.elevation + window.sill;
                let heights = [sill, sill + window.height];
                if let Some(opening) = pierce(facades, number, window.polygon, heights, window.kind.into()) {
                    opening.room = purpose_of(floor, window.room);
                }
            }
            floor.doors.iter().for_each(|door| self.open_door(facades, level, door, rafters));
            self.add_balconies(facades, level);
        }
        for (index, facade) in facades.iter_mut().enumerate() {
            let outline = &self.shell.masses[facade.mass].outline;
            let is_inside = |space: &[Point]| outline.contains(space[0]);
            let has_rooms = facade.floor < plan.floors.len()
                || plan.level(facade.floor as i32).is_some_and(|level| spaces(level.floor).any(is_inside));
            if !has_rooms && facade.facing != Facing::Party {
                open_tower_top(facade, index);
            }
            self.cut(facade);
        }
    }

    /// Gives each opening of a wall the size of its part, and cuts it. A window without a part is walled up.
    pub fn cut(&mut self, facade: &mut Facade) {
        let mut index = 0;
        while let Some(opening) = facade.openings.get(index) {
            let (from, to) = (
                index.checked_sub(1).map_or(0.0, |before| facade.openings[before].to),
                facade.openings.get(index + 1).map_or(facade.panel.width(), |after| after.from),
            );
            let room = facade.panel.part(from + LEAST_PIER, to - LEAST_PIER);
            let leaves = opening.door.map_or(1, |door| leaves(opening.front.base, door.kind).len());
            let site = self.at_opening(facade, index);
            let fitted =
                (leaves > 0).then(|| self.fit(&site, opening.front, leaves, |front| lies_in(front, room))).flatten();
            if fitted.is_none() && opening.door.is_none() {
                facade.openings.remove(index);
                continue;
            }
            let opening = &mut facade.openings[index];
            if let Some((choice, front)) = fitted {
                let spare = (opening.front.width() - front.width()) / 2.0;
                (opening.front, opening.from, opening.to) = (front, opening.from + spare, opening.to - spare);
                opening.is_flat = self.detail < Detail::Exterior && (choice.part.is_recessed || opening.door.is_some());
            }
            self.cuts.extend((!opening.is_flat).then_some(opening.front));
            if self.shows_rooms() || opening.traits.has(Trait::Gateway) {
                let back = opening.front.forward(-opening.depth);
                self.cuts.push(Panel { base: back.base.reversed(), ..back });
            }
            index += 1;
        }
    }

    /// The part for a window or a door with so many leaves, and the hole that it needs. That is `front` unless the part
    /// is fixed, and then it is one for which `has_room` holds.
    pub fn fit(
        &mut self,
        site: &Site,
        front: Panel,
        leaves: usize,
        has_room: impl Fn(Panel) -> bool,
    ) -> Option<(Choice<'a>, Panel)> {
        let floor = usize::try_from(site.query.floor).ok().and_then(|floor| self.shell.levels.get(floor));
        let is_in_roof = site.query.traits.has(Trait::Gable) || site.query.traits.has(Trait::Dormer);
        let is_window = site.query.slot == Slot::Window;
        let hole_for = |choice: &Choice| {
            let Some(size) = choice.fixed_size() else { return Some(front) };
            let spare = (size.x * leaves as f64 - front.width()) / 2.0;
            let own_sill =
                choice.part.sill.zip(floor).filter(|_| is_window && !is_in_roof).map(|(sill, floor)| floor + sill);
            // A window that is too tall for its place keeps its head, and comes further down.
            let feet = [own_sill.unwrap_or(front.bottom), if is_window { front.top - size.y } else { front.bottom }];
            feet.into_iter()
                .map(|foot| front.widened(spare, spare).between(foot, foot + size.y))
                .find(|&it| has_room(it))
        };
        let (mut hole, misfits) = (front, &mut self.misfits);
        let choice = self.rules.choose(&site.query, |choice| {
            let found = hole_for(choice).inspect(|&found| hole = found);
            misfits.extend(found.is_none().then(|| choice.part.name.clone()));
            found.is_some()
        });
        Some((choice?, hole))
    }

    /// The part that [`Self::fit`] has cut a hole for.
    pub(super) fn chosen(&self, site: &Site) -> Option<Choice<'a>> {
        let size = site.space.size.truncate();
        self.rules
            .choose(&site.query, |choice| choice.fixed_size().is_none_or(|own| own.abs_diff_eq(size, 10.0 * TOUCH)))
    }

    /// The site of a window, or of a door's leaves.
    pub(super) fn at_opening<'f>(&self, facade: &'f Facade, index: usize) -> Site<'f> {
        let opening = &facade.openings[index];
        let (slot, part) = if opening.door.is_some() { (Slot::Door, Part::Door) } else { (Slot::Window, Part::Window) };
        let count = facade.openings.len();
        let is_middle = index == count / 2 || (count > 4 && index % 3 == count / 2 % 3);
        let site = self.on_wall(facade, slot, part.on(facade.floor), opening.front.space());
        let mut site = site.with(opening.traits).with_if(Trait::Middle, is_middle);
        site.query.room = opening.room.as_deref();
        site.query.beside = facade.beside(index);
        site.query.above = facade.panel.top - opening.front.top;
        site
    }

    pub(super) fn dress_opening(&mut self, facade: &Facade, index: usize) {
        let (opening, site) = (&facade.openings[index], self.at_opening(facade, index));
        if let Some(swing) = opening.door {
            return self.add_door(site, opening, swing);
        }
        self.add_window(site, opening.front, if opening.is_flat { 0.0 } else { opening.depth });
        for slot in [Slot::Grille, Slot::Shutters, Slot::Dressing] {
            self.fill(&site.of(slot, site.space));
        }
    }

    fn open_door(&mut self, facades: &mut [Facade], level: Level, door: &Door, rafters: Rafters) {
        let Level { number, floor, .. } = level;
        let is_outdoors = |id| floor.rooms.iter().any(|room| room.id == id && room.outdoors);
        let is_outer = door.from.is_none_or(is_outdoors) || is_outdoors(door.to);
        let (mut quad, bottom) = (door.polygon, floor.elevation + FLOORING);
        let opens_out = is_outdoors(door.to);
        quad.rotate_left(if opens_out { 2 } else { 0 });
        let faces = [0, 2].map(|side| Panel::new(ring::edge(&quad, side), bottom, bottom + door.height));
        let traits = Traits::default()
            .with_if(Trait::Main, door.main)
            .with_if(Trait::Double, door.kind == DoorKind::Double)
            .with_if(Trait::Arch, door.kind == DoorKind::Arch)
            .with_if(Trait::Metal, door.material == DoorMaterial::Metal)
            .with_if(Trait::Gateway, is_gateway(floor, door));
        let swing = Swing { door: door.id, kind: door.kind, opens_out };
        if door.secret {
            if self.shows_rooms() {
                faces.into_iter().for_each(|face| self.trace_secret_door(Part::Door.on(number), face));
            }
        } else if is_outer {
            if let Some(opening) = pierce(facades, number, quad, [bottom, bottom + door.height], traits) {
                opening.door = Some(swing);
                opening.room = purpose_of(floor, door.to);
            }
        } else if self.shows_rooms() || self.is_rising {
            let room = purpose_of(floor, door.to);
            let mut site = self.site(Slot::InnerDoor, Part::Door.on(number), faces[0].space()).with(traits);
            site.query.room = room.as_deref();
            self.add_inner_door(site, faces[0], quad[1].distance(quad[2]), swing, rafters);
        }
    }
}

fn pierce(
    facades: &mut [Facade],
    floor: i32,
    quad: Quad,
    [bottom, top]: [f64; 2],
    traits: Traits,
) -> Option<&mut Opening> {
    let front = Panel::new(ring::edge(&quad, 0), bottom, top);
    let on_floor = facades.iter_mut().filter(|each| each.floor as i32 == floor);
    let gaps = on_floor.map(|each| (each.line.distance(front.base.middle()), each));
    let (_, facade) = gaps.reduce(|a, b| if b.0 < a.0 { b } else { a })?;
    // A door onto a roof walk also crosses the margin that the parapet takes, in which no wall stands.
    let outside = facade.line.inward().dot(facade.line.a - front.base.middle());
    let shift = facade.jetty - if outside > ON_WALL { outside } else { 0.0 };
    Some(facade.pierce(front.forward(shift), ring::edge(&quad, 1).length() + shift, traits))
}

/// Louvres or a slit, in the stage of a tower that rises above the rooms.
fn open_tower_top(facade: &mut Facade, index: usize) {
    let (panel, middle) = (facade.panel, facade.panel.width() / 2.0);
    let (half, kind, shares) = match facade.top {
        Some(Top::Spire) => (0.42, Trait::Louvres, [0.42, 0.86]),
        _ if index.is_multiple_of(2) => (0.09, Trait::ArrowSlit, [0.4, 0.72]),
        _ => return,
    };
    let [bottom, top] = shares.map(|share| panel.bottom + share * panel.height());
    if middle - half > 0.3 {
        facade.pierce(panel.part(middle - half, middle + half).between(bottom, top), 2.0 * RECESS, kind.into());
    }
}

/// Whether one panel lies within another on the same wall.
pub fn lies_in(inner: Panel, outer: Panel) -> bool {
    let from = outer.base.direction().dot(inner.base.a - outer.base.a);
    let gaps = [from, outer.width() - from - inner.width(), inner.bottom - outer.bottom, outer.top - inner.top];
    gaps.into_iter().all(|gap| gap > -10.0 * TOUCH)
}

/// Each leaf when shut, from its hinge.
pub(super) fn leaves(across: Segment, kind: DoorKind) -> Vec<Segment> {
    match kind {
        DoorKind::Single | DoorKind::Overhead => vec![across],
        DoorKind::Double => [across.a, across.b].map(|hinge| Segment::new(hinge, across.middle())).to_vec(),
        DoorKind::Arch => Vec::new(),
    }
}

fn purpose_of(floor: &Floor, room: RoomId) -> Option<String> {
    floor.rooms.iter().find(|it| it.id == room).map(|room| room.purpose.clone())
}

/// All that a floor's walls enclose: its rooms, and the upper parts of tall rooms below.
pub fn spaces(floor: &Floor) -> impl Iterator<Item = &[Point]> {
    let indoors = floor.rooms.iter().filter(|room| !room.outdoors);
    indoors.map(|room| &room.polygon[..]).chain(floor.voids.iter().map(|void| &void.polygon[..]))
}

fn is_outer_arch(door: &Door) -> bool {
    door.from.is_none() && door.kind == DoorKind::Arch && !door.secret
}

/// A passage is a room with an open arch at each end. A single one is the front of a workshop.
pub fn is_passage(floor: &Floor, room: &Room) -> bool {
    let mut arches = floor.doors.iter().filter(|door| door.to == room.id && is_outer_arch(door));
    let outward = |door: &Door| -ring::edge(&door.polygon, 0).inward();
    arches.next().is_some_and(|first| arches.any(|other| outward(first).dot(outward(other)) < 0.0))
}

fn is_gateway(floor: &Floor, door: &Door) -> bool {
    is_outer_arch(door) && floor.rooms.iter().any(|room| room.id == door.to && is_passage(floor, room))
}
