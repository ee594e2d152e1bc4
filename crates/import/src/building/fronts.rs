//! What each wall of a footprint faces: a street, a neighbour, or open ground.

use frontage_generators::{
    block::party_walls,
    geometry::{Point, Polygon, Segment, TOUCH, boolean, cut, grid::Grid, ring},
    order::SortByNumber,
};

use super::points::ON_WALL;
use crate::{mending::widened, polygon_index::PolygonIndex, roads::Roads};

/// Metres within which a street draws the front, and within which a second one makes a corner house.
const STREET_REACH: f64 = 60.0;
const CORNER_REACH: f64 = 12.0;
/// Metres of open ground before a wall, past which more makes no difference.
const OPEN: f64 = 30.0;
/// Metres of wall that a door needs.
const DOOR_WALL: f64 = 2.5;
/// Metres of wall that a door makes do with, where the only way out is a narrow one.
const LEAST_DOOR_WALL: f64 = 1.6;
/// Metres between two buildings through which nobody can pass.
const IMPASSABLE: f64 = 0.7;
/// Metres by which a facade may step back or forward and still be the front.
const STEP: f64 = 3.0;

#[derive(Default)]
pub struct Walls {
    pub front: Vec<Segment>,
    pub party: Vec<Segment>,
    /// All that are not party walls.
    pub free: Vec<Segment>,
    pub is_by_canopy: bool,
}

impl Walls {
    /// Makes a front of each wall that has a mapped door.
    pub fn face(&mut self, entrances: &[Point]) {
        let has_door = |wall: &&Segment| entrances.iter().any(|&at| wall.distance(at) < ON_WALL);
        let more = self.free.iter().filter(|wall| wall.length() >= LEAST_DOOR_WALL && !self.front.contains(wall));
        self.front.extend(more.filter(has_door).collect::<Vec<_>>());
    }
}

pub struct Neighbourhood<'a> {
    footprints: Vec<&'a Polygon>,
    /// For each of them, whether it has walls on the ground, which a canopy and a bridge have not.
    has_walls: Vec<bool>,
    index: Grid,
    roads: &'a Roads,
    /// The ground that buildings shut in on every side.
    courtyards: PolygonIndex,
}

impl<'a> Neighbourhood<'a> {
    pub fn new(all: Vec<(&'a Polygon, bool)>, roads: &'a Roads) -> Self {
        let walled: Vec<&Polygon> = all.iter().filter(|(_, has_walls)| *has_walls).map(|it| it.0).collect();
        let (footprints, has_walls): (Vec<&Polygon>, Vec<bool>) = all.into_iter().unzip();
        let mut index = Grid::new(2.0 * OPEN, footprints.len());
        footprints.iter().for_each(|footprint| index.add(footprint.bounds()));
        Self { courtyards: courtyards(&walled), footprints, has_walls, index, roads }
    }

    /// With no street near, the front is the wall with most room before it.
    pub fn walls(&self, own: usize) -> Walls {
        if !self.has_walls[own] {
            return Walls { is_by_canopy: true, ..Walls::default() };
        }
        let footprint = self.footprints[own];
        let (low, high) = footprint.bounds();
        let edges_within = |reach: f64| -> Vec<Segment> {
            let near =
                self.index.near((low - reach, high + reach)).filter(|&other| other != own && self.has_walls[other]);
            near.flat_map(|other| self.footprints[other].edges()).map(Segment::reversed).collect()
        };
        let party = party_walls(footprint, &edges_within(1.0));
        let free: Vec<Segment> = ring::edges(&footprint.outer).flat_map(|wall| between(wall, &party)).collect();

        let (mut obstacles, streets) = (edges_within(OPEN), self.roads.near(low - STREET_REACH, high + STREET_REACH));
        obstacles.extend(footprint.edges());
        let room = |wall: Segment| {
            let from = wall.middle() - wall.inward() * 0.05;
            cut::first_hit(from, -wall.inward(), obstacles.iter().copied()).map_or(OPEN, |hit| hit.1.min(OPEN))
        };
        let to_street = |wall: Segment| {
            let ways = streets.iter().map(|road| (road.line.nearest(wall.middle()) - wall.middle(), road.detour));
            let ahead = ways.filter(|(way, _)| -wall.inward().dot(*way) > 0.6 * way.length());
            ahead.map(|(way, detour)| way.length() + detour).fold(STREET_REACH, f64::min)
        };
        let is_shut_in = |wall: Segment| self.courtyards.holds(wall.middle() - wall.inward() * IMPASSABLE);
        let merit = |wall: Segment| {
            let room = room(wall);
            // Each fault outweighs all that follow it.
            let fault = match () {
                _ if wall.length() < LEAST_DOOR_WALL || room < IMPASSABLE => 3000.0,
                _ if is_shut_in(wall) => 2000.0,
                _ if wall.length() < DOOR_WALL || room < DOOR_WALL => 1000.0,
                _ => 0.0,
            };
            room / 4.0 + wall.length().min(OPEN) / 4.0 - to_street(wall) - fault
        };
        let best = free.iter().map(|&wall| (wall, merit(wall))).max_by(|a, b| a.1.total_cmp(&b.1));
        let is_by_canopy = self.index.near((low - 1.0, high + 1.0)).any(|other| !self.has_walls[other]);
        let Some((best, _)) = best else { return Walls { party, is_by_canopy, ..Walls::default() } };
        let is_front = |wall: &Segment| {
            let in_line = wall.direction().dot(best.direction()) > 0.9
                && best.inward().dot(wall.middle() - best.middle()).abs() < STEP;
            let is_fit = || wall.length() >= DOOR_WALL && !is_shut_in(*wall) && room(*wall) >= IMPASSABLE;
            *wall == best || is_fit() && (in_line || to_street(*wall) < CORNER_REACH)
        };
        Walls { front: free.iter().copied().filter(is_front).collect(), party, free, is_by_canopy }
    }
}

fn courtyards(footprints: &[&Polygon]) -> PolygonIndex {
    let clusters = boolean::union(&footprints.iter().map(|it| widened(it, IMPASSABLE / 2.0)).collect::<Vec<_>>());
    let mut courtyards = PolygonIndex::new(footprints.len());
    clusters.into_iter().flat_map(|cluster| cluster.holes).for_each(|hole| courtyards.add(hole.into()));
    courtyards
}

/// The stretches of a wall that are not party walls.
fn between(wall: Segment, party: &[Segment]) -> Vec<Segment> {
    let mut blind: Vec<(f64, f64)> = party.iter().filter_map(|&other| wall.shared(other, 10.0 * TOUCH)).collect();
    if blind.is_empty() {
        return vec![wall];
    }
    blind.sort_by_number(|span| span.0);
    let mut stretches = Vec::new();
    let mut start: f64 = 0.0;
    for (from, to) in blind.into_iter().chain([(wall.length(), wall.length())]) {
        stretches.extend((from - start > 10.0 * TOUCH).then(|| wall.part(start, from)));
        start = start.max(to);
    }
    stretches
}
