//! Bridges. The land is flat, so each climbs from where it leaves the ground, however many streets it is made of.

use std::collections::BTreeMap;

use super::TownGround;
use crate::{
    geometry::{Path, Point, Point3},
    town::TownStreet,
    world::STREET_LEVEL,
};

/// Metres up for each metre along, which is steep, so that a short bridge still rises.
const SLOPE: f64 = 0.25;
/// Metres up for each level, which leaves a cart room under the deck.
const STOREY: f64 = 4.6;
/// Metres along one span. Longer ones would show as facets in a bend.
const STEP: f64 = 3.0;
/// Metres over the street at which a deck starts, so that the two do not flicker.
const LIFT: f64 = 0.025;
/// Metres through the deck, and up and through the parapet on each side.
const DECK: f64 = 0.5;
const PARAPET_HEIGHT: f64 = 0.9;
const PARAPET_THICKNESS: f64 = 0.35;

/// One span of a bridge.
pub struct Deck {
    ends: [Section; 2],
    half_width: f64,
}

struct Section {
    middle: Point3,
    /// The unit vector across the deck, to its left.
    left: Point3,
}

impl Deck {
    /// The faces round it, of which the last is its roadway. They need not be planar.
    pub fn faces(&self) -> [[Point3; 4]; 8] {
        let (inner, outer) = (self.half_width - PARAPET_THICKNESS, self.half_width);
        let left = [(inner, 0.0), (inner, PARAPET_HEIGHT), (outer, PARAPET_HEIGHT), (outer, -DECK)];
        let corner = |end: usize, index: usize| {
            let (side, (out, up)) = if index < 4 { (1.0, left[index]) } else { (-1.0, left[7 - index]) };
            self.ends[end].middle + self.ends[end].left * side * out + Point3::Z * up
        };
        std::array::from_fn(|from| {
            [corner(0, from), corner(1, from), corner(1, (from + 1) % 8), corner(0, (from + 1) % 8)]
        })
    }
}

impl TownGround<'_> {
    pub(super) fn count_spans(&self) -> usize {
        let shown_spans = |bridge: &TownStreet| {
            let path = Path::new(bridge.path.clone());
            let starts = (0..(path.length() / STEP) as u32).map(|step| path.at(f64::from(step) * STEP));
            starts.filter(|&at| self.entry.holds(at)).count()
        };
        self.town.streets.iter().filter(|street| street.level > 0).map(shown_spans).sum()
    }

    pub(super) fn add_bridges(&mut self) {
        let bridges: Vec<&TownStreet> = self.town.streets.iter().filter(|street| street.level > 0).collect();
        let from_ground = distances_from_ground(&self.town.streets, &bridges);
        for bridge in bridges {
            let path = Path::new(bridge.path.iter().map(|&at| self.local(at)).collect());
            let [before, after] = bridge.ends().map(|end| from_ground[&place(end)]);
            let length = path.length();
            let section = |step: f64, steps: f64| {
                let along = length * step / steps;
                let rise = (SLOPE * (before + along).min(after + length - along)).min(STOREY * f64::from(bridge.level));
                let chord = path.chord((along - 1.0).max(0.0), (along + 1.0).min(length - 1e-6));
                let middle = path.at(along.min(length - 1e-6)).extend(STREET_LEVEL + LIFT + rise);
                Section { middle, left: chord.inward().extend(0.0) }
            };
            let steps = (length / STEP).ceil();
            for step in (0..steps as u32).map(f64::from) {
                let ends = [step, step + 1.0].map(|step| section(step, steps));
                if self.shows(ends[0].middle.truncate()) {
                    self.outdoors.decks.push(Deck { ends, half_width: bridge.width / 2.0 });
                }
            }
        }
    }
}

/// For each end of a bridge, the metres to the ground, as far as they matter.
fn distances_from_ground(streets: &[TownStreet], bridges: &[&TownStreet]) -> BTreeMap<(u64, u64), f64> {
    let mut distances = BTreeMap::new();
    for end in bridges.iter().flat_map(|bridge| bridge.ends()) {
        distances.entry(place(end)).and_modify(|joined| *joined = f64::INFINITY).or_insert(0.0);
    }
    for &point in streets.iter().filter(|street| street.level <= 0).flat_map(|street| &street.path) {
        distances.entry(place(point)).and_modify(|distance| *distance = 0.0);
    }
    for bridge in (0..4).flat_map(|_| bridges) {
        let [a, b] = bridge.ends().map(place);
        for (from, to) in [(a, b), (b, a)] {
            distances.insert(to, distances[&to].min(distances[&from] + bridge.length()));
        }
    }
    distances
}

fn place(point: Point) -> (u64, u64) {
    (point.x.to_bits(), point.y.to_bits())
}
