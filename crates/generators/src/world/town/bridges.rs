//! Where streets leave the ground: bridges, tunnels, and the ramps and trenches that lead to them.

use std::collections::BTreeMap;

use super::TownGround;
use crate::{
    geometry::{Path, Point, Polygon, Segment, boolean},
    town::{TownStreet, strip},
    world::{
        STREET_LEVEL, Wall, WallKind,
        decks::{DECK, Deck, DeckKind, Form, HAUNCH, PARAPET_HEIGHT, PARAPET_THICKNESS, Section},
    },
};

/// Metres along one span. Longer ones would show as facets in a bend.
const STEP: f64 = 3.0;
/// Metres over the street at which a deck starts, so that the two do not flicker.
const LIFT: f64 = 0.025;
/// Metres from the ground within which a street still lies on it.
const ON_GROUND: f64 = 0.02;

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
        let streets: Vec<&TownStreet> = self.town.streets.iter().filter(|street| leaves_ground(street)).collect();
        let mut arms: BTreeMap<(u64, u64), Vec<&TownStreet>> = BTreeMap::new();
        for &street in &streets {
            street
                .segments()
                .flat_map(|line| [line.a, line.b])
                .for_each(|end| arms.entry(place(end)).or_default().push(street));
        }
        for street in streets {
            // Each junction on it, and how far the widest street there reaches.
            let junction = |at: &Point| {
                let there = Some(&arms[&place(*at)]).filter(|there| there.len() > 2)?;
                Some((self.local(*at), there.iter().map(|other| other.width / 2.0).fold(0.0, f64::max)))
            };
            let junctions: Vec<(Point, f64)> = street.path.iter().filter_map(junction).collect();
            self.add_decks(street, &junctions);
            let portals = street.tips().into_iter().zip([0, street.path.len() - 1]).filter(|_| street.level < 0);
            for (tip, end) in portals.filter(|(tip, _)| arms[&place(tip.b)].iter().any(|other| other.level == 0)) {
                self.add_portal(street, tip, end);
            }
        }
    }

    fn add_decks(&mut self, street: &TownStreet, junctions: &[(Point, f64)]) {
        let path = Path::new(street.path.iter().map(|&at| self.local(at)).collect());
        let length = path.length();
        let datum = self.roadway(LIFT);
        for (index, line) in path.points.windows(2).map(|ends| Segment::new(ends[0], ends[1])).enumerate() {
            let section = |share: f64| {
                let between = |heights: &[f64]| heights[index] + (heights[index + 1] - heights[index]) * share;
                let along = path.along[index] + line.length() * share;
                let chord = path.chord((along - 1.0).max(0.0), (along + 1.0).min(length - 1e-6));
                let middle = line.at(share).extend(between(&street.heights) + datum);
                Section {
                    middle,
                    left: chord.inward().extend(0.0),
                    depth: between(&street.grounds) - between(&street.heights),
                }
            };
            let steps = (line.length() / STEP).ceil();
            for step in (0..steps as u32).map(f64::from) {
                let ends = [step, step + 1.0].map(|step| section(step / steps));
                let middle = line.at((step + 0.5) / steps);
                let is_open = junctions.iter().any(|&(at, reach)| at.distance(middle) < reach);
                let depth = ends[0].depth.midpoint(ends[1].depth);
                let (kind, form) = match street.level {
                    1.. => (DeckKind::Bridge, Form::Slab),
                    0 if is_off_ground(street, index) && depth < 0.0 => (DeckKind::Ramp, Form::Ramp { is_open }),
                    0 if is_off_ground(street, index) => (DeckKind::Ramp, Form::Trench { is_open }),
                    ..0 if depth > street.clearance() - DECK => {
                        (DeckKind::Tunnel, Form::Tunnel(street.clearance() - DECK - LIFT))
                    }
                    _ => continue,
                };
                if self.shows(ends[0].middle.truncate()) {
                    self.outdoors.decks.push(Deck { kind, ends, half_width: street.width / 2.0, form });
                }
            }
        }
    }

    /// The wall over the mouth of a tunnel.
    fn add_portal(&mut self, tunnel: &TownStreet, tip: Segment, end: usize) {
        let (at, across) = (self.local(tip.b), tip.inward() * tunnel.width / 2.0);
        let bottom = self.roadway(tunnel.heights[end]) + tunnel.clearance() - DECK - HAUNCH;
        let top = self.roadway(tunnel.grounds[end]) + PARAPET_HEIGHT;
        if self.shows(at) && top > bottom {
            let base = strip(Segment::new(at - across, at + across), PARAPET_THICKNESS);
            let finish = self.outdoors.finishes.kerb;
            self.outdoors.walls.push(Wall { kind: WallKind::Retaining, base, bottom, top, finish });
        }
    }

    /// Takes the trenches out of the town's surfaces.
    pub(super) fn open_trenches(&mut self) {
        let mut trenches: Vec<Polygon> = Vec::new();
        for street in self.town.streets.iter().filter(|street| street.level == 0) {
            let is_sunk =
                |index: usize| (index..index + 2).any(|it| street.grounds[it] - street.heights[it] > ON_GROUND);
            let sunk = street.segments().enumerate().filter(|(index, _)| is_sunk(*index));
            // They overlap at a bend, and their edges lie under its parapets.
            let half = (street.width - PARAPET_THICKNESS) / 2.0;
            let longer = |line: Segment| line.part(-PARAPET_THICKNESS / 2.0, line.length() + PARAPET_THICKNESS / 2.0);
            trenches.extend(sunk.map(|(_, line)| strip(longer(line.map(|end| self.local(end))), half)));
        }
        boolean::union(&trenches).iter().for_each(|trench| self.outdoors.dig(trench));
    }

    /// Where a street of this height is drawn. Without terrain its heights are those of the lots beside it.
    fn roadway(&self, height: f64) -> f64 {
        height + if self.entry.ground.is_flat() { STREET_LEVEL } else { 0.0 }
    }
}

fn leaves_ground(street: &TownStreet) -> bool {
    street.level > 0 || (0..street.path.len() - 1).any(|index| is_off_ground(street, index))
}

fn is_off_ground(street: &TownStreet, segment: usize) -> bool {
    (segment..segment + 2).any(|index| (street.heights[index] - street.grounds[index]).abs() > ON_GROUND)
}

fn place(point: Point) -> (u64, u64) {
    (point.x.to_bits(), point.y.to_bits())
}
