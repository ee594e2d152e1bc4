//! One route through every room: each floor is seen, nearest door first, before the stairs are climbed.

use super::{
    network::{self, Link, Place, STREET},
    path,
    space::Entry,
};
use crate::{
    geometry::{Point, Segment, TOUCH, bounds, ring},
    plan::{Floor, Waypoint},
};

/// Metres before the main door at which the route starts.
const APPROACH: f64 = 1.5;
/// Metres that the route goes on towards the middle of a room that leads nowhere.
const LOOK_IN: f64 = 2.0;
/// Metres round that aim within which to find standing room.
const LOOK_SLACK: f64 = 0.25;

struct Tour<'a> {
    floors: &'a [Floor],
    places: &'a [Place<'a>],
    route: Vec<Waypoint>,
}

pub fn route(floors: &[Floor]) -> Option<Vec<Waypoint>> {
    let (places, mut onward) = network::joined(floors)?;
    let first = *onward[STREET].first()?;
    let outline = &floors[0].outline;
    let Entry::Door(mouth) = places[STREET].entries[first.entry] else { return None };
    let outside = network::walled(&[outline]);
    let (stand, far) = (outside.stand_before(mouth)?, mouth.middle() + mouth.inward() * APPROACH);

    let mut tour = Tour { floors, places: &places, route: Vec::new() };
    // Before a raised door there is only its landing to stand on.
    let can_stand_back = floors[0].elevation <= 0.0 && outside.let_pass(Segment::new(stand, far));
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
        let Place { room, level, .. } = self.places[place];
        let at = point.extend(self.floors[level].elevation);
        if self.route.last().is_none_or(|last| last.at.distance_squared(at) > TOUCH * TOUCH) {
            self.route.push(Waypoint { at, room: room.map(|room| room.id) });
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
            let bends = path::between(space, space.gates[entry], space.gates[link.entry])?;
            bends.into_iter().for_each(|point| self.step(place, point));
        }
        if let Some(stair) = link.flight {
            let mut ends = [0, 2].map(|side| ring::edge(&stair.polygon, side).middle());
            if self.places[link.to].level < self.places[place].level {
                ends.reverse();
            }
            self.step(place, ends[0]);
            self.step(link.to, ends[1]);
        }
        self.step(link.to, self.places[link.to].space.as_ref()?.gates[link.arrival].stand);
        Some(())
    }

    /// Walks some way into a room, and back to its entry if the tour goes on.
    fn look_in(&mut self, place: usize, entry: usize, returns: bool) {
        let (Some(room), Some(space)) = (self.places[place].room, &self.places[place].space) else { return };
        let gate = space.gates[entry];
        let (low, high) = bounds(room.polygon.iter().copied());
        let inwards = (low.midpoint(high) - gate.stand).clamp_length_max(LOOK_IN);
        let in_sight = |node| space.barriers.let_pass(Segment::new(gate.stand, space.point(node)));
        let mut spots = [1.0, 0.6, 0.3]
            .into_iter()
            .filter_map(|share| space.node_near(gate.stand + inwards * share, LOOK_SLACK, |_| true));
        let node = spots.find(|&node| in_sight(node)).unwrap_or(gate.node);
        self.step(place, space.point(node));
        if returns {
            self.step(place, gate.stand);
        }
    }
}
