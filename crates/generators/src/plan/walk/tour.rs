//! One route through every room: each floor is seen, nearest door first, before the stairs are climbed.

use std::collections::BTreeMap;

use super::{
    network::{self, Link, Place, STREET},
    path,
    space::{Entry, Space},
};
use crate::{
    geometry::{Point, Point3, Segment, TOUCH, bounds, ring},
    plan::{Floor, Waypoint, stack::Stack},
};

/// Metres before the main door at which the route starts.
const APPROACH: f64 = 1.5;
/// The share of a strip along the eaves that is too low to stand in.
const TOO_LOW: f64 = 0.6;
/// Metres that the route goes on towards the middle of a room that leads nowhere.
const LOOK_IN: f64 = 2.0;
/// Metres round that aim within which to find standing room.
const LOOK_SLACK: f64 = 0.25;

struct Tour<'a> {
    floors: &'a [Floor],
    places: &'a [Place<'a>],
    /// For each place, the lowest that is just the same.
    models: Vec<usize>,
    /// What has been worked out in those: the way between two entries, and where one looks in from an entry.
    ways: BTreeMap<(usize, usize, usize), Vec<Point>>,
    outlooks: BTreeMap<(usize, usize), Point>,
    route: Vec<Waypoint>,
}

/// A clear route from outside the main door through every room. `spaces` are those of the rooms as they stand.
pub fn walkthrough(stack: &Stack, spaces: impl IntoIterator<Item = Space>) -> Option<Vec<Waypoint>> {
    let (mut places, mut onward) = network::joined(stack).ok()?;
    let rooms = places.iter_mut().filter(|place| place.room.is_some());
    for (place, mut space) in rooms.zip(spaces) {
        if place.level == stack.attic() {
            // The route keeps its head out of the roof, wherever that leaves a way.
            for strip in &stack.eaves {
                let low = ring::edge(strip, 0).strip(TOO_LOW * strip[1].distance(strip[2]));
                space.try_blocks(&[low], &[]);
            }
        }
        place.space = Some(space);
    }
    let first = *onward[STREET].first()?;
    let (floors, ground) = (&stack.floors[..], &stack.floors[stack.ground]);
    let Entry::Door(mouth) = places[STREET].entries[first.entry] else { return None };
    let outside = network::outside(ground, stack.clearance);
    let (stand, far) = (outside.stand_before(mouth)?, mouth.middle() + mouth.inward() * APPROACH);

    let mut models: Vec<usize> = Vec::with_capacity(places.len());
    for (index, place) in places.iter().enumerate() {
        let is_repeat = place.room.is_some() && stack.as_below[place.level];
        models.push(if is_repeat { models[index - floors[place.level].rooms.len()] } else { index });
    }
    let mut tour =
        Tour { floors, places: &places, models, ways: BTreeMap::new(), outlooks: BTreeMap::new(), route: Vec::new() };
    // Before a raised door there is only its landing to stand on.
    let can_stand_back = !stack.is_raised && outside.let_pass(Segment::new(stand, far));
    tour.step(STREET, if can_stand_back { far } else { stand });
    // The links taken from the street to where the tour is, and the entry at which it stands there.
    let (mut trail, mut entry) = (Vec::<Link>::new(), first.entry);
    let mut left: usize = onward.iter().map(Vec::len).sum();
    while left > 0 {
        let here = trail.last().map_or(STREET, |link| link.to);
        let link = if let Some(index) = tour.nearest(here, entry, &onward[here]) {
            let link = onward[here].remove(index);
            left -= 1;
            trail.push(link);
            tour.follow(here, entry, link)?;
            if onward[link.to].is_empty() {
                tour.look_in(link.to, link.arrival, left > 0);
            }
            link
        } else {
            let came_by = trail.pop()?;
            let back = *places[here].links.iter().find(|link| link.entry == came_by.arrival)?;
            tour.follow(here, entry, back)?;
            back
        };
        entry = link.arrival;
    }
    Some(tour.route)
}

impl Tour<'_> {
    fn step(&mut self, place: usize, point: Point) {
        self.climb(place, point.extend(self.floors[self.places[place].level].elevation));
    }

    fn climb(&mut self, place: usize, at: Point3) {
        if self.route.last().is_none_or(|last| last.at.distance_squared(at) > TOUCH * TOUCH) {
            self.route.push(Waypoint { at, room: self.places[place].room.map(|room| room.id) });
        }
    }

    fn nearest(&self, place: usize, entry: usize, links: &[Link]) -> Option<usize> {
        let position = |entry: usize| match self.places[place].entries[entry] {
            Entry::Door(mouth) => mouth.middle(),
            Entry::Landing(point) => point,
        };
        // Distances are positive, so their bits sort as they do.
        let rank =
            |link: Link| (link.flight.is_some(), position(entry).distance_squared(position(link.entry)).to_bits());
        (0..links.len()).min_by_key(|&index| rank(links[index]))
    }

    /// Crosses a place from one of its entries to a link, and passes through that.
    fn follow(&mut self, place: usize, entry: usize, link: Link) -> Option<()> {
        if entry != link.entry {
            let space = self.places[place].space.as_ref()?;
            let key = (self.models[place], entry, link.entry);
            let known = self.ways.get_mut(&key).map(std::mem::take);
            let bends = known.or_else(|| path::between(space, space.gates[entry], space.gates[link.entry]))?;
            bends.iter().for_each(|&point| self.step(place, point));
            self.ways.insert(key, bends);
        }
        if let Some(stair) = link.flight {
            let (count, is_down) = (stair.path.len(), self.places[link.to].level < self.places[place].level);
            for index in 0..count {
                let at = stair.path[if is_down { count - 1 - index } else { index }];
                self.climb(if 2 * index < count { place } else { link.to }, at);
            }
        }
        self.step(link.to, self.places[link.to].space.as_ref()?.gates[link.arrival].stand);
        Some(())
    }

    /// Walks some way into a room, and back to its entry if the tour goes on.
    fn look_in(&mut self, place: usize, entry: usize, returns: bool) {
        let places = self.places;
        let (Some(room), Some(space)) = (places[place].room, &places[place].space) else { return };
        let gate = space.gates[entry];
        let outlook = || {
            let (low, high) = bounds(room.polygon.iter().copied());
            let inwards = (low.midpoint(high) - gate.stand).clamp_length_max(LOOK_IN);
            let in_sight = |node| space.barriers.let_pass(Segment::new(gate.stand, space.point(node)));
            let mut spots = [1.0, 0.6, 0.3]
                .into_iter()
                .filter_map(|share| space.node_near(gate.stand + inwards * share, LOOK_SLACK, |_| true));
            space.point(spots.find(|&node| in_sight(node)).unwrap_or(gate.node))
        };
        let outlook = *self.outlooks.entry((self.models[place], entry)).or_insert_with(outlook);
        self.step(place, outlook);
        if returns {
            self.step(place, gate.stand);
        }
    }
}
