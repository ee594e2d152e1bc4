//! What each wall of a footprint faces: a street, a neighbour, or open ground.

use frontage_generators::{
    block::party_walls,
    geometry::{Point, Polygon, Segment, TOUCH, boolean, cut, grid::Grid, outset, ring},
    order::SortByNumber,
};

use super::{polygon_index::PolygonIndex, roads::Roads};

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

pub struct Neighbourhood<'a> {
    footprints: Vec<&'a Polygon>,
    index: Grid,
    roads: &'a Roads,
    /// The ground that buildings shut in on every side.
    courtyards: PolygonIndex,
}

impl<'a> Neighbourhood<'a> {
    pub fn new(footprints: Vec<&'a Polygon>, roads: &'a Roads) -> Self {
        let mut index = Grid::new(2.0 * OPEN, footprints.len());
        footprints.iter().for_each(|footprint| index.add(footprint.bounds()));
        Self { courtyards: courtyards(&footprints), footprints, index, roads }
    }

    /// Whether a footprint is a part, or a later copy, of another. `point` lies inside it.
    pub fn is_within_another(&self, own: usize, point: Point) -> bool {
        let rank = |index: usize| (self.footprints[index].area(), std::cmp::Reverse(index));
        self.index.near((point, point)).any(|other| rank(other) > rank(own) && self.footprints[other].contains(point))
    }

    /// The front, and the party walls. With no street near, the front is the wall with most room before it.
    pub fn walls(&self, own: usize) -> (Vec<Segment>, Vec<Segment>) {
        let footprint = self.footprints[own];
        let (low, high) = footprint.bounds();
        let edges_within = |reach: f64| -> Vec<Segment> {
            let near = self.index.near((low - reach, high + reach)).filter(|&other| other != own);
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
        let Some((best, _)) = best else { return (Vec::new(), party) };
        let is_front = |wall: &Segment| {
            let in_line = wall.direction().dot(best.direction()) > 0.9
                && best.inward().dot(wall.middle() - best.middle()).abs() < STEP;
            let is_fit = || wall.length() >= DOOR_WALL && !is_shut_in(*wall) && room(*wall) >= IMPASSABLE;
            *wall == best || is_fit() && (in_line || to_street(*wall) < CORNER_REACH)
        };
        (free.into_iter().filter(is_front).collect(), party)
    }
}

fn courtyards(footprints: &[&Polygon]) -> PolygonIndex {
    let widened = |&footprint: &&Polygon| {
        let distances = vec![IMPASSABLE / 2.0; footprint.edges().count()];
        outset::by_edge(footprint, &distances).unwrap_or_else(|| footprint.clone())
    };
    let clusters = boolean::union(&footprints.iter().map(widened).collect::<Vec<_>>());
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
