//! Where streets leave the ground: bridges, tunnels, and the ramps and trenches that lead to them.

use std::collections::BTreeMap;

use super::TownGround;
use crate::{
    geometry::{Path, Point, Point3, Polygon, Segment, boolean},
    town::{TownStreet, strip},
    world::{STREET_LEVEL, Wall, WallKind, palette},
};

/// Metres along one span. Longer ones would show as facets in a bend.
const STEP: f64 = 3.0;
/// Metres over the street at which a deck starts, so that the two do not flicker.
const LIFT: f64 = 0.025;
/// Metres through the deck, and up and through the parapet on each side.
const DECK: f64 = 0.5;
const PARAPET_HEIGHT: f64 = 0.9;
const PARAPET_THICKNESS: f64 = 0.35;
/// Metres across and up the bevel between a tunnel's wall and its ceiling.
const HAUNCH: f64 = 0.6;
/// Metres from the ground within which a street still lies on it.
const ON_GROUND: f64 = 0.02;

/// One span of a street that is off the ground.
pub struct Deck {
    ends: [Section; 2],
    half_width: f64,
    form: Form,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Bridge,
    /// Its sides run down to the ground. It has no parapets where another street leaves it.
    Ramp {
        is_open: bool,
    },
    /// Its sides run up to the ground.
    Trench {
        is_open: bool,
    },
    /// It has this many metres from its roadway to its ceiling.
    Tunnel(f64),
}

struct Section {
    middle: Point3,
    /// The unit vector across the deck, to its left.
    left: Point3,
    /// Metres from the roadway up to the ground.
    depth: f64,
}

impl Deck {
    /// The faces round it, of which the last is its roadway. They need not be planar.
    pub fn faces(&self) -> [[Point3; 4]; 8] {
        let corner = |end: usize, index: usize| {
            let left = self.profile(self.ends[end].depth);
            let (side, (out, up)) = if index < 4 { (1.0, left[index]) } else { (-1.0, left[7 - index]) };
            self.ends[end].middle + self.ends[end].left * side * out + Point3::Z * up
        };
        std::array::from_fn(|from| {
            [corner(0, from), corner(1, from), corner(1, (from + 1) % 8), corner(0, (from + 1) % 8)]
        })
    }

    /// Its left half from the edge of the roadway on, in metres out and up.
    fn profile(&self, depth: f64) -> [(f64, f64); 4] {
        let (inner, outer) = (self.half_width - PARAPET_THICKNESS, self.half_width);
        let (top, bottom) = match self.form {
            Form::Tunnel(height) => {
                return [(inner, 0.0), (inner, height - HAUNCH), (inner - HAUNCH, height), (0.0, height)];
            }
            Form::Bridge => (PARAPET_HEIGHT, -DECK),
            Form::Ramp { is_open } => {
                (if is_open { 0.0 } else { PARAPET_HEIGHT.min(-3.0 * depth) }, depth - 2.0 * DECK)
            }
            Form::Trench { is_open } => (if is_open { 0.0 } else { depth + PARAPET_HEIGHT.min(3.0 * depth) }, -DECK),
        };
        [(inner, 0.0), (inner, top), (outer, top), (outer, bottom)]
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
                let form = match street.level {
                    1.. => Form::Bridge,
                    0 if is_off_ground(street, index) && depth < 0.0 => Form::Ramp { is_open },
                    0 if is_off_ground(street, index) => Form::Trench { is_open },
                    ..0 if depth > street.clearance() - DECK => Form::Tunnel(street.clearance() - DECK - LIFT),
                    _ => continue,
                };
                if self.shows(ends[0].middle.truncate()) {
                    self.outdoors.decks.push(Deck { ends, half_width: street.width / 2.0, form });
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
            self.outdoors.walls.push(Wall { kind: WallKind::Retaining, base, bottom, top, finish: palette::KERB });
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
