//! Furnishes the quays as the districts behind them ask: steps, piers, cranes, boats, and a light on the point.

use super::{TownContext, TownModel, districts::Quayside, quays::Quays};
use crate::{
    geometry::{Path, Point, Polygon, Segment, direction, ring, runs::Area, snap},
    random::Random,
};

/// Metres of quay that one pier, crane, boat or flight of steps takes.
const BERTH: f64 = 11.0;
/// Metres from one flight of steps to the next, and from a quay to the block whose district furnishes it.
const STEPS_APART: f64 = 60.0;
const BEHIND: f64 = 45.0;
/// Metres along a pier, of open water past its end, and from it to the next pier or crane.
const PIER_LENGTH: [f64; 2] = [20.0, 36.0];
const FAIRWAY: f64 = 16.0;
const PIERS_APART: f64 = 21.0;
/// Metres across a pier, and along each side of the stage that a crane stands on.
pub const PIER_WIDTH: f64 = 3.2;
pub const STAGE: f64 = 6.5;
/// Metres between a boat and what it lies at, and that anything keeps from a bridge, a water gate or a mill.
const FENDER: f64 = 0.75;
const CLEAR: f64 = 5.0;
/// Metres from the edge of a quay to a bollard, and to the middle of a tree or a heap of cargo.
const TO_BOLLARD: f64 = 0.15;
const TO_CARGO: f64 = 1.25;
/// Metres round a point of the shore whose wetness tells a headland, and the least that a light stands from the harbour.
const HEADLAND: f64 = 45.0;
const FROM_HARBOUR: f64 = 0.7;

/// Something at a quay, in the town's coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mooring {
    pub kind: MooringKind,
    pub at: Point,
    /// The unit vector out over the water; for a boat, that of its bow.
    pub direction: Point,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MooringKind {
    Steps,
    /// It is so many metres long.
    Pier(f64),
    Crane,
    Light,
    Boat(Boat),
    Bollard,
    Cargo,
    Nets,
    Tree,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Boat {
    Rowing,
    Fishing,
    Barge,
    Ship,
}

impl Boat {
    /// Metres along it and across it, and of water that it needs beside it to get away.
    fn room(self) -> [f64; 3] {
        match self {
            Self::Rowing => [4.2, 1.5, 2.5],
            Self::Fishing => [8.5, 2.8, 24.0],
            Self::Barge => [11.0, 3.0, 8.0],
            Self::Ship => [17.0, 5.5, 30.0],
        }
    }
}

struct Harbour<'a> {
    water: &'a Area,
    /// The middle line of each thing in the water so far, and the metres that it takes on each side.
    taken: Vec<(Segment, f64)>,
    moorings: Vec<Mooring>,
}

/// `blocks` are the outlines of the blocks, each with what its district has at a quay.
pub fn furnish_quays(context: &TownContext, model: &TownModel, blocks: &[(&[Point], Quayside)]) -> Vec<Mooring> {
    let TownContext { territory, waterfront, .. } = context;
    let water = &waterfront.water;
    let mut taken: Vec<(Segment, f64)> = waterfront.mill.iter().map(|mill| (mill.race(), CLEAR)).collect();
    let lines = model.streets.iter().map(|street| (street.path.clone(), street.width / 2.0));
    let wall = context.wall_line().map(|wall| (Path::round(&wall.outer).points, 0.0));
    for (line, half) in lines.chain(wall).filter(|_| !model.quays.lines.is_empty()) {
        for run in water.runs(&line).into_iter().filter(|run| run.is_inside) {
            taken.extend(run.points.windows(2).map(|ends| (Segment::new(ends[0], ends[1]), half + CLEAR / 2.0)));
        }
    }
    let mut harbour = Harbour { water, taken, moorings: Vec::new() };
    let is_by_water =
        |(ring, _): &&(&[Point], Quayside)| ring.iter().any(|&at| water.nearest_edge(at, BEHIND).is_some());
    let blocks: Vec<_> = blocks.iter().filter(is_by_water).collect();
    let quayside = |at: Point| {
        let gap = |ring: &[Point]| ring::edges(ring).map(|edge| edge.distance(at)).fold(f64::INFINITY, f64::min);
        let near = blocks.iter().map(|(ring, own)| (gap(ring), *own)).filter(|it| it.0 < BEHIND);
        near.min_by(|a, b| a.0.total_cmp(&b.0)).map_or_else(Quayside::default, |nearest| nearest.1)
    };
    if blocks.iter().any(|(_, own)| own.light) {
        harbour.add_light(context, &model.quays);
    }
    for line in &model.quays.lines {
        let path = Path::new(line.clone());
        let count = (path.length() / BERTH).floor();
        let berth = |step: f64| path.chord(path.length() * step / count, path.length() * (step + 1.0) / count - 1e-6);
        let berths = (0..count as u32).map(|step| berth(step.into())).map(|berth| (berth, quayside(berth.middle())));
        harbour.furnish(&berths.collect::<Vec<_>>(), &mut territory.key.with("quay").at(line[0]).stream());
    }
    harbour.moorings
}

impl Harbour<'_> {
    fn furnish(&mut self, berths: &[(Segment, Quayside)], random: &mut Random) {
        // How much of a pier, a crane and a flight of steps is owed. Starting high gives a short quay one of each.
        let mut owed = [0.7, 0.45, 0.6];
        for &(berth, own) in berths {
            let Some((edge, out)) = self.on_edge(berth.middle()) else { continue };
            let shares = [own.piers, own.cranes, 100.0 / STEPS_APART].map(|count| count * berth.length() / 100.0);
            owed.iter_mut().zip(shares).for_each(|(owed, share)| *owed += share);
            let is_straight = berth.distance(edge) < 0.5;
            let length = random.between(PIER_LENGTH[0], PIER_LENGTH[1]);
            let is_due = |index: usize| owed[index] >= 1.0 && shares[index] > 0.0;
            let built = if is_due(0) && self.add_pier(edge, out, length, own, random) {
                0
            } else if is_due(1) && is_straight && self.add(MooringKind::Crane, edge, out, [STAGE, STAGE / 2.0, FAIRWAY])
            {
                1
            } else if is_due(2) && is_straight && self.add(MooringKind::Steps, edge, out, [1.5, 3.0, 2.0]) {
                2
            } else {
                continue;
            };
            owed[built] = (owed[built] - 1.0).min(0.5);
        }
        for &(berth, own) in berths {
            let mut has = |count: f64| random.chance(count * berth.length() / 100.0);
            let (has_boat, has_cargo, has_tree) = (has(own.boats), has(own.cargo), has(own.trees));
            if has_boat {
                let boats = if own.piers > 0.0 { [Boat::Fishing, Boat::Rowing] } else { [Boat::Barge, Boat::Rowing] };
                let first = usize::from(random.chance(0.45));
                boats[first..].iter().any(|&boat| self.moor(boat, berth, random));
            }
            let cargo = if random.chance(0.3) { MooringKind::Nets } else { MooringKind::Cargo };
            self.stand(MooringKind::Bollard, berth.at(0.05), TO_BOLLARD);
            if has_cargo || has_tree {
                self.stand(if has_cargo { cargo } else { MooringKind::Tree }, berth.middle(), TO_CARGO);
            }
        }
    }

    /// The nearest point of the shore, and the way out over the water from there.
    fn on_edge(&self, near: Point) -> Option<(Point, Point)> {
        self.water.nearest_edge(near, BERTH).map(|edge| (snap(edge.nearest(near)), edge.inward()))
    }

    /// On the quay, unless a way leads onto the water there.
    fn stand(&mut self, kind: MooringKind, near: Point, back: f64) {
        let Some((edge, direction)) = self.on_edge(near) else { return };
        let is_way =
            |(line, half): &&(Segment, f64)| *half > 2.0 * FENDER && line.direction().dot(direction).abs() > 0.5;
        if self.taken.iter().filter(is_way).all(|(line, half)| line.distance(edge) > half + 2.0 * back) {
            self.moorings.push(Mooring { kind, at: edge - direction * back, direction });
        }
    }

    /// Adds a thing that reaches out from the shore: so many metres, so many to each side, and with so many clear past it.
    fn add(&mut self, kind: MooringKind, at: Point, direction: Point, [length, half, beyond]: [f64; 3]) -> bool {
        let line = Segment::new(at, at + direction * length);
        let fits = self.is_open(line.part(0.5, length + beyond)) && self.is_free(line, half);
        if fits {
            self.taken.push((line, half));
            self.moorings.push(Mooring { kind, at, direction });
        }
        fits
    }

    fn add_pier(&mut self, at: Point, out: Point, length: f64, own: Quayside, random: &mut Random) -> bool {
        let line = Segment::new(at, at + out * length);
        let is_apart = |other: &Mooring| {
            let MooringKind::Pier(reach) = other.kind else { return true };
            gap(line, Segment::new(other.at, other.at + other.direction * reach)) > PIERS_APART
        };
        let room = [length, PIER_WIDTH / 2.0, FAIRWAY + length];
        if !self.moorings.iter().all(is_apart) || !self.add(MooringKind::Pier(length), at, out, room) {
            return false;
        }
        let sides = [line, line.reversed()].map(|side| side.map(|end| end + side.inward() * PIER_WIDTH / 2.0));
        for side in sides.into_iter().filter(|_| own.boats > 0.0) {
            let outer = if side.direction().dot(out) > 0.0 { 0.68 } else { 0.32 };
            let first = if random.chance(0.42) { Boat::Ship } else { Boat::Fishing };
            for (boat, share) in [(first, outer), (Boat::Rowing, 1.25 - 1.5 * outer)] {
                if random.chance(0.8) {
                    self.moor(boat, Segment::new(side.at(share - 0.01), side.at(share + 0.01)), random);
                }
            }
        }
        true
    }

    /// Lays a boat beside the middle of a line that has the water on its left.
    fn moor(&mut self, boat: Boat, beside: Segment, random: &mut Random) -> bool {
        let [length, beam, way_out] = boat.room();
        let at = beside.middle() + beside.inward() * (beam / 2.0 + FENDER);
        let direction = direction(random.between(-3.0, 3.0) + if random.chance(0.5) { 180.0 } else { 0.0 })
            .rotate(beside.direction());
        let keel = Segment::new(at - direction * length / 2.0, at + direction * length / 2.0);
        let inner_side = keel.map(|end| end - beside.inward() * beam / 2.0);
        let can_leave = self.is_open(Segment::new(at, at + beside.inward() * way_out));
        let fits = can_leave && self.is_open(inner_side) && self.is_free(keel, beam / 2.0);
        if fits {
            self.taken.push((keel, beam / 2.0));
            self.moorings.push(Mooring { kind: MooringKind::Boat(boat), at, direction });
        }
        fits
    }

    /// On the shore that has the most water round it, not too near the harbour and not too far.
    fn add_light(&mut self, context: &TownContext, quays: &Quays) {
        let Some((middle, reach)) = quays.harbour else { return };
        let edges = self.water.shapes.iter().flat_map(Polygon::edges);
        let points = edges.flat_map(|edge| {
            let count = (edge.length() / BERTH).ceil();
            (0..count as u32).map(move |step| (edge.at((f64::from(step) + 0.5) / count), edge.inward()))
        });
        let worth = |&(at, out): &(Point, Point)| {
            let round = (0..24).map(|step| at + direction(15.0 * f64::from(step)) * HEADLAND);
            let wetness = round.filter(|&spot| self.water.contains(spot)).count() as f64 / 24.0;
            let is_free = self.is_open(Segment::new(at + out, at + out * HEADLAND))
                && self.is_free(Segment::new(at, at + out * STAGE), STAGE);
            is_free.then_some(wetness - 0.06 * at.distance(middle) / reach)
        };
        let near = points.filter(|(at, _)| {
            at.distance(middle) > FROM_HARBOUR * reach && context.territory.boundary.depth(*at) > -HEADLAND
        });
        let best = near.filter_map(|place| Some((worth(&place)?, place))).max_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((_, (at, out))) = best {
            self.add(MooringKind::Light, snap(at), out, [STAGE, STAGE, 0.0]);
        }
    }

    fn is_open(&self, line: Segment) -> bool {
        self.water.contains(line.middle()) && self.water.crossings(line).is_empty()
    }

    fn is_free(&self, line: Segment, half: f64) -> bool {
        self.taken.iter().all(|&(other, its_half)| gap(line, other) > half + its_half)
    }
}

fn gap(first: Segment, second: Segment) -> f64 {
    let ends = [first.distance(second.a), first.distance(second.b), second.distance(first.a), second.distance(first.b)];
    if first.crossing(second).is_some() { 0.0 } else { ends.into_iter().fold(f64::INFINITY, f64::min) }
}
