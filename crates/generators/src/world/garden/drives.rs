//! The drives from the street to a house, and the cars on them.

use super::{Garden, Layer, picking::finish_of, threshold};
use crate::{
    geometry::{Point, Polygon, Segment, bounds, cut, ring},
    kit::Finish,
    plan::{Door, DoorKind},
    world::{
        Cover,
        decks::{Deck, DeckKind, Form, Section},
    },
};

/// Metres across and along the space that a car takes.
const SPACE: Point = Point::new(2.6, 5.0);
/// Metres by which a drive passes the jambs of its door.
const PAST_JAMB: f64 = 0.25;
/// Metres that a drive is drawn past the street's edge, so that it still meets one that slants.
const OVERSHOOT: f64 = 3.0;
/// Metres that a drive beside a house runs on past its front, if the lot allows.
const BESIDE_HOUSE: f64 = 4.5;
/// Metres that a drive keeps from the lot's side, which leaves room for a hedge, and from a front wall or a path.
const FROM_SIDE: f64 = 0.45;
const FROM_WALL: f64 = 0.3;
const FROM_PATH: f64 = 0.55;
/// Metres by which the ground may differ between the ends of a space that is parked on.
const MOST_TILT: f64 = 0.9;
/// Metres from a drive up to its door that need no ramp, and metres of ramp for each metre that it rises.
const THRESHOLD: f64 = 0.12;
const RAMP_RUN: f64 = 5.0;
/// Metres of ramp that the nose of a car can stand over.
const UNDER_NOSE: f64 = 1.6;
/// The chance that a car faces the house.
const NOSE_IN: f64 = 0.7;

pub fn is_for_vehicles(door: &Door) -> bool {
    door.kind == DoorKind::Overhead
}

impl Garden<'_> {
    pub(super) fn plan_drives(&mut self, doors: &[Door], is_street: &dyn Fn(Segment) -> bool) {
        let Some((low, high)) = self.house_box() else { return };
        let garages: Vec<Segment> = doors.iter().filter(|door| is_for_vehicles(door)).map(threshold).collect();
        for &door in &garages {
            let drive = self.drive_to(door.part(-PAST_JAMB, door.length() + PAST_JAMB), &|_| true);
            self.drives.extend(drive);
        }
        let built = bounds(self.built().flat_map(|outline| outline.outer.iter().copied()));
        let random = &mut self.key.with("drives").stream();
        for [from, to] in self.plots() {
            let is_wanted = random.chance(self.design.drive.chance);
            if !is_wanted || garages.iter().any(|door| (from..to).contains(&door.middle().x)) {
                continue;
            }
            let head = |left: f64, y: f64| Segment::new(Point::new(left, y), Point::new(left + SPACE.x, y));
            let beside = [built.0.x - SPACE.x, built.1.x].into_iter().filter(|left| (from..to).contains(left));
            let beside = beside.flat_map(|left| [BESIDE_HOUSE, 0.0].map(|past| head(left, low.y + past)));
            let most = self.design.drive.spaces as usize;
            if let Some(drive) = beside.filter(|_| most == 1).find_map(|head| self.free_drive(head, is_street)) {
                self.drives.push(drive);
                continue;
            }
            // Spaces in front of the house are counted from the end that is farther from its door.
            let ends = [from.max(low.x) + FROM_WALL, to.min(high.x) - FROM_WALL];
            let door = self.main_doors.iter().map(|door| door.middle().x).find(|x| (from..to).contains(x));
            let starts_right = door.is_some_and(|x| x < ends[0].midpoint(ends[1]));
            let lefts = (0..((ends[1] - ends[0]) / SPACE.x) as u32).map(f64::from).map(|index| match starts_right {
                true => ends[1] - (index + 1.0) * SPACE.x,
                false => ends[0] + index * SPACE.x,
            });
            let spaces = lefts.filter_map(|left| self.free_drive(head(left, built.0.y - FROM_WALL), is_street));
            let spaces: Vec<_> = spaces.take(most).collect();
            self.drives.extend(spaces);
        }
    }

    /// The strip from `head`, which has the house on its left, out past the edge of the lot.
    fn drive_to(&self, head: Segment, may_end_at: &dyn Fn(Segment) -> bool) -> Option<[Point; 4]> {
        let from = head.middle() - head.inward() * FROM_WALL;
        let (edge, length) = cut::first_hit(from, -head.inward(), self.land.edges())?;
        let leads_out = self.land.contains(from) && self.land.edges().nth(edge).is_some_and(may_end_at);
        let length = length + FROM_WALL + OVERSHOOT;
        leads_out.then(|| head.map(|end| end - head.inward() * length).strip(length))
    }

    /// One that leads to no door, if it holds a car and is in nothing's way.
    fn free_drive(&self, head: Segment, is_street: &dyn Fn(Segment) -> bool) -> Option<[Point; 4]> {
        let drive = self.drive_to(head, is_street)?;
        let space = head.reversed().strip(SPACE.y - 2.0 * FROM_WALL);
        let is_on_land =
            space.iter().enumerate().all(|(at, &it)| self.land.depth(it) > if at < 2 { FROM_SIDE } else { 0.0 });
        let is_on_path = |door: &Segment| (head.a.x - FROM_PATH..head.b.x + FROM_PATH).contains(&door.middle().x);
        (is_on_land && !self.main_doors.iter().any(is_on_path)).then_some(drive)
    }

    pub(super) fn drive_layer(&self, paving: Finish) -> Layer {
        let own = finish_of(&self.design.drive.surfaces, self.library, &mut self.key.with("drive").stream());
        let shapes = self.drives.iter().map(|&drive| Polygon::from(drive)).collect();
        Layer { shapes, cover: Cover::Drive, finish: own.unwrap_or(paving) }
    }

    /// Where the floor is above the ground. A ramp stays on the lot, however steep that makes it.
    pub(super) fn add_ramps(&mut self, doors: &[Door], finish: Finish) {
        let Some(shell) = self.house else { return };
        let is_flat = self.outdoors.ground.is_flat();
        for door in doors.iter().filter(|door| is_for_vehicles(door)).map(threshold) {
            let ground = |at: Point| if is_flat { shell.ground } else { self.outdoors.lift(at).min(shell.ground) };
            let floor = shell.levels[0];
            let drop = floor - ground(door.a).min(ground(door.b));
            let from = door.middle() - door.inward() * FROM_WALL;
            let hit = cut::first_hit(from, -door.inward(), self.land.edges()).filter(|_| self.land.contains(from));
            let Some((_, to_edge)) = hit.filter(|_| drop > THRESHOLD) else { continue };
            let foot = from - door.inward() * to_edge.min(RAMP_RUN * drop);
            let left = door.inward().perp().extend(0.0);
            let ends = [
                Section { middle: foot.extend(ground(foot)), left, depth: 0.0 },
                Section { middle: door.middle().extend(floor), left, depth: -drop },
            ];
            let half_width = door.length() / 2.0 + PAST_JAMB;
            self.outdoors.decks.push(Deck { kind: DeckKind::Ramp, ends, half_width, form: Form::Drive(finish) });
        }
    }

    /// Each stands at the head of its drive, nose in or nose out.
    pub(super) fn park_cars(&mut self) {
        let random = &mut self.key.with("cars").stream();
        for drive in self.drives.clone() {
            let head = ring::edge(&drive, 2);
            let space = Segment::new(head.middle(), head.middle() + head.inward() * SPACE.y);
            let [low, high] = self.outdoors.lifts_along(space);
            let is_in_the_way = |ramp: &Deck| {
                let [foot, top] = ramp.ends.map(|end| end.middle.truncate());
                ring::contains(&drive, foot) && foot.distance(top) > UNDER_NOSE
            };
            let has_ramp = self.outdoors.decks.iter().any(is_in_the_way);
            if self.land.depth(space.b) > -FROM_WALL && high - low < MOST_TILT && !has_ramp {
                let heading = if random.chance(NOSE_IN) { -head.inward() } else { head.inward() };
                self.outdoors.park(space.middle().extend(0.0), heading, self.design.drive.car_chance, random);
            }
        }
    }
}
