//! The walls, hedges, fences and ramparts that a town was given.

use super::{TownGround, Ways};
use crate::{
    geometry::{Point, Polygon, Segment, bounds, boxes},
    kit::Material,
    town::{Barrier, BarrierKind, Gate, StreetRank, TownStreet, strip},
    world::{
        Lod, STREET_LEVEL, Wall, WallKind,
        palette::{self, Finish},
        town::{Gatehouse, Rampart, Tower},
    },
};

/// Metres along the shortest stretch that is worth building, and along the longest that is one solid.
const SHORTEST: f64 = 0.5;
const LONGEST: f64 = 12.0;
/// Metres of a barrier that may stand inside a building before that stretch is left out.
const IN_BUILDING: f64 = 0.3;
/// Metres from a gate or a tower within which no other tower stands.
const TOWERS_APART: f64 = 14.0;
/// Metres along the longest water gate.
const WIDEST_WATER_GATE: f64 = 70.0;
/// Metres across the gate that a ring of ramparts gets where no street enters it.
const POSTERN: f64 = 3.5;

impl TownGround<'_> {
    pub(super) fn add_barriers(&mut self, ways: &Ways) {
        let town = self.town;
        for barrier in &town.ground.scenery.barriers {
            let (kind, finish) = match barrier.kind {
                BarrierKind::Wall => (WallKind::Garden, palette::RETAINING_WALL),
                BarrierKind::Hedge => (WallKind::Hedge, Finish::new(Material::Foliage, 0x5f8448)),
                BarrierKind::Fence => (WallKind::Fence, palette::PLANKING),
                BarrierKind::Railing => (WallKind::Railing, Finish::new(Material::Plain, 0x3d4248)),
                BarrierKind::Rampart => continue,
            };
            if !self.may_show(barrier.path.iter().map(|at| at.0), 1.0) {
                continue;
            }
            for stretch in self.lines_of(barrier).into_iter().flat_map(|line| between_streets(line, ways, &[], 0.0)) {
                let count = (stretch.length() / LONGEST).ceil();
                for step in (0..count as u32).map(f64::from) {
                    let line = Segment::new(stretch.at(step / count), stretch.at((step + 1.0) / count));
                    let at = line.middle();
                    if self.shows(at) && !self.is_wet(at) && !self.is_built_on(at, IN_BUILDING) {
                        let base = strip(line, barrier.thickness() / 2.0);
                        self.outdoors.walls.push(Wall { kind, base, bottom: STREET_LEVEL, top: barrier.top(), finish });
                    }
                }
            }
        }
    }

    /// Adds them to the town's own wall, if it has one.
    pub(in crate::world::town) fn add_ramparts(&mut self, ways: &Ways) {
        let town = self.town;
        for barrier in town.ground.scenery.barriers.iter().filter(|it| it.kind == BarrierKind::Rampart) {
            let mut rampart = self.outdoors.rampart.take().unwrap_or_default();
            let lines = self.lines_of(barrier);
            let gates = if barrier.towers { self.gates_in(&lines, ways) } else { Vec::new() };
            let openings: Vec<Polygon> = gates.iter().map(opening).collect();
            for &line in &lines {
                // Each length of a curtain runs on past its end by half its thickness.
                for stretch in between_streets(line, ways, &openings, Rampart::THICKNESS / 2.0) {
                    self.add_curtain(&mut rampart, stretch);
                }
            }
            let mut taken: Vec<Point> = gates.iter().map(|gate| gate.at).collect();
            for at in lines.iter().flat_map(|line| [line.a, line.b]).filter(|_| barrier.towers) {
                let tower = self.tower(at);
                if taken.iter().all(|other| other.distance(at) > TOWERS_APART) && !ways.come_within(at, tower.radius) {
                    taken.push(at);
                    rampart.towers.extend(self.shows(at).then_some(tower));
                }
            }
            for gatehouse in gates.into_iter().map(|gate| self.gatehouse(gate)) {
                rampart.towers.extend(gatehouse.towers().into_iter().filter(|tower: &Tower| self.shows(tower.at)));
                rampart.gatehouses.extend(self.shows(gatehouse.0.at).then_some(gatehouse));
            }
            self.outdoors.rampart = Some(rampart);
        }
    }

    fn lines_of(&self, barrier: &Barrier) -> Vec<Segment> {
        let lines = barrier.path.windows(2).map(|ends| Segment::new(self.local(ends[0].0), self.local(ends[1].0)));
        lines.filter(|line| line.length() > 0.0).collect()
    }

    fn add_curtain(&self, rampart: &mut Rampart, middle: Segment) {
        let face = middle.map(|end| end - middle.inward() * Rampart::THICKNESS / 2.0);
        let lengths = self.lengths_of(face);
        let is_afloat = |line: &Segment| self.is_wet(line.middle());
        for run in lengths.chunk_by(|before, after| is_afloat(&before.0) == is_afloat(&after.0)) {
            let whole = Segment::new(run[0].0.a, run[run.len() - 1].0.b);
            if is_afloat(&run[0].0) {
                let line =
                    whole.map(|end| self.outdoors.frame.to_world(end + middle.inward() * Rampart::THICKNESS / 2.0));
                let gate = self.water_gate(line).filter(|_| whole.length() < WIDEST_WATER_GATE);
                rampart.water_gates.extend(gate);
                continue;
            }
            for (line, bays, bearing) in run {
                if self.shows(line.middle()) && !self.is_built_on(line.middle(), 0.0) {
                    rampart.curtains.push((line.strip(Rampart::THICKNESS).into(), *bearing));
                    let shown = bays.iter().filter(|_| self.lod > Lod::Map);
                    rampart.battlements.extend(shown.map(|&bay| (bay, bearing.ground + Rampart::HEIGHT)));
                }
            }
        }
    }

    /// One for each street that passes through. A ring that has none gets one on the side of the town's centre.
    fn gates_in(&self, lines: &[Segment], ways: &Ways) -> Vec<Gate> {
        let mut gates: Vec<Gate> = Vec::new();
        for &line in lines {
            for (road, street) in ways.near(bounds([line.a, line.b])) {
                let at_end = [road.a, road.b].into_iter().find(|&end| line.distance(end) < SHORTEST);
                let is_new = |at: &Point| gates.iter().all(|gate| gate.at.distance(*at) > TOWERS_APART / 2.0);
                if let Some(at) = road.crossing(line).or(at_end).filter(is_new) {
                    let direction = road.direction() * -road.direction().dot(line.inward()).signum();
                    gates.push(Gate { at, direction, width: street.width });
                }
            }
        }
        let is_ring = lines.first().zip(lines.last()).is_some_and(|(first, last)| first.a == last.b);
        if gates.is_empty() && is_ring {
            let center = self.local(self.town.center);
            let open = lines.iter().filter(|line| line.length() > TOWERS_APART && !self.is_wet(line.middle()));
            let nearest = open.min_by(|a, b| a.middle().distance(center).total_cmp(&b.middle().distance(center)));
            gates.extend(nearest.map(|line| Gate { at: line.middle(), direction: -line.inward(), width: POSTERN }));
        }
        gates
    }
}

/// The land that a gate keeps free of the curtain.
fn opening(gate: &Gate) -> Polygon {
    let through =
        Segment::new(gate.at - gate.direction * Gatehouse::DEPTH, gate.at + gate.direction * Gatehouse::DEPTH);
    strip(through, gate.width / 2.0 + Rampart::THICKNESS / 2.0)
}

/// What streets and `openings` leave of a line. A roadway takes all that lies on it, and a way for people on foot only
/// where it crosses, since it often runs along a wall.
fn between_streets(line: Segment, ways: &Ways, openings: &[Polygon], margin: f64) -> Vec<Segment> {
    let takes_room = |(way, street): &(Segment, &TownStreet)| {
        street.usage.is_none() && street.rank < StreetRank::Lane || way.crossing(line).is_some()
    };
    let near = ways.near(boxes::grown(bounds([line.a, line.b]), margin)).filter(takes_room);
    let taken: Vec<Polygon> = near.map(|(way, street)| strip(way, street.width / 2.0 + margin)).collect();
    line.without(taken.iter().chain(openings).filter_map(|land| line.within(&land.outer)), SHORTEST)
}
