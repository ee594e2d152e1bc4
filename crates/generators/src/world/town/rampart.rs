//! The town wall: a curtain with battlements, round towers, and a gatehouse over each road.

use super::TownGround;
use crate::{
    geometry::{Point, Polygon, Ring, Segment, boolean, bounds, boxes, direction, inset, outset, ring},
    terrain::FREEBOARD,
    town::{Gate, strip},
    world::{Lod, STREET_LEVEL, Wall, WallKind, claims::Rank, palette, rivals::Rival},
};

/// Metres: the radius and the usual height of a tower, and those of one beside a gate, which is slimmer and taller.
const TOWER_RADIUS: f64 = 3.9;
const TOWER_HEIGHT: f64 = 12.5;
const GATE_TOWER_RADIUS: f64 = 3.2;
const GATE_TOWER_HEIGHT: f64 = 15.0;
/// Enough sides for a tower to read as round, and an even number, so that every other can have a slit.
const TOWER_SIDES: u32 = 10;
/// Metres of masonry on each side of a gate's arch, and the most that the arch rises.
const GATE_PIER: f64 = 2.4;
const HIGHEST_ARCH: f64 = 3.6;
/// The bays in each length of a wall that steps down a slope, and the metres that its masonry reaches into that.
const BAYS_IN_LENGTH: usize = 2;
const FOUNDATION: f64 = 1.5;
/// Metres by which a length is cut wider than the wall, so that rounding leaves no sliver of it.
const SEAM: f64 = 0.01;

/// Only what was asked for, and what other entries leave room for.
#[derive(Default)]
pub struct Rampart {
    /// On a slope the curtain is in short lengths, each with a level walk.
    pub curtains: Vec<(Polygon, Bearing)>,
    /// The outer edge of each bay of the curtain's battlements, and the height of the walk there.
    pub battlements: Vec<(Segment, f64)>,
    pub towers: Vec<Tower>,
    pub gatehouses: Vec<Gatehouse>,
    pub water_gates: Vec<WaterGate>,
}

/// The height that a part of the wall is measured from, and that which its masonry starts at.
#[derive(Clone, Copy)]
pub struct Bearing {
    pub ground: f64,
    pub foot: f64,
}

pub struct Tower {
    pub at: Point,
    pub bearing: Bearing,
    pub radius: f64,
    pub height: f64,
    /// Otherwise it has battlements.
    pub is_roofed: bool,
}

pub struct Gatehouse(pub Gate, pub Bearing);

/// A stretch of the wall that crosses water on arches.
pub struct WaterGate {
    /// Its middle line, with the town on its left.
    pub line: Segment,
    pub bearing: Bearing,
    /// That of the water.
    pub level: f64,
}

impl WaterGate {
    /// Metres through a pier, from one to the next, about, and from the water up to where an arch starts.
    pub const PIER: f64 = 1.8;
    const SPAN: f64 = 7.5;
    pub const SPRING: f64 = 2.2;

    /// From where to where along it each arch is open, in metres.
    pub fn arches(&self) -> impl Iterator<Item = [f64; 2]> + Clone + use<> {
        let count = (self.line.length() / Self::SPAN).round();
        let pitch = self.line.length() / count;
        (0..count as u32)
            .map(f64::from)
            .map(move |it| [it * pitch + Self::PIER / 2.0, (it + 1.0) * pitch - Self::PIER / 2.0])
    }
}

impl Rampart {
    /// Metres: the height of the curtain's walk, which is over two storeys, and its width.
    pub const HEIGHT: f64 = crate::town::Barrier::RAMPART_HEIGHT;
    pub const THICKNESS: f64 = crate::town::Barrier::RAMPART_THICKNESS;
    /// Metres from one merlon to the next, and through one.
    pub const BAY: f64 = 2.4;
    pub const PARAPET: f64 = 0.55;

    pub(in crate::world) fn walls(&self) -> Vec<Wall> {
        let wall = |kind, base, bottom, top| Wall { kind, base, bottom, top, finish: palette::RAMPART };
        let curtain =
            |(base, on): &(Polygon, Bearing)| wall(WallKind::Curtain, base.clone(), on.foot, on.ground + Self::HEIGHT);
        let mut walls: Vec<Wall> = self.curtains.iter().map(curtain).collect();
        for tower in &self.towers {
            let Bearing { ground, foot } = tower.bearing;
            let shaft = ground + Tower::FOOTING_HEIGHT;
            walls.push(wall(WallKind::Tower, tower.ring(Tower::FOOTING).into(), foot, shaft));
            walls.push(wall(WallKind::Tower, tower.ring(0.0).into(), shaft, ground + tower.height));
        }
        for gatehouse in &self.gatehouses {
            let half = gatehouse.0.width / 2.0;
            let Bearing { ground, foot } = gatehouse.1;
            let mut add = |from, to, bottom| {
                walls.push(wall(WallKind::Gate, gatehouse.base(from, to), bottom, ground + Gatehouse::HEIGHT))
            };
            add(-gatehouse.reach(), -half, foot);
            add(half, gatehouse.reach(), foot);
            add(-half, half, ground + Gatehouse::SPRING + gatehouse.rise());
        }
        for gate in &self.water_gates {
            let (Bearing { ground, foot }, line) = (gate.bearing, gate.line);
            let lintel = gate.level + WaterGate::SPRING + HIGHEST_ARCH / 2.0;
            walls.push(wall(WallKind::Gate, strip(line, Self::THICKNESS / 2.0), lintel, ground + Self::HEIGHT));
            for pier in line.without(gate.arches().map(<(f64, f64)>::from), SEAM) {
                walls.push(wall(WallKind::Gate, strip(pier, Self::THICKNESS / 2.0), foot, lintel));
            }
        }
        walls
    }

    /// An edge in equal bays of about the usual length.
    pub fn bays(edge: Segment) -> impl Iterator<Item = Segment> {
        let count = (edge.length() / Self::BAY).round().max(1.0);
        (0..count as u32)
            .map(f64::from)
            .map(move |bay| Segment::new(edge.at(bay / count), edge.at((bay + 1.0) / count)))
    }
}

impl Tower {
    /// Metres that its footing stands proud, and up to which height.
    pub const FOOTING: f64 = 0.3;
    pub const FOOTING_HEIGHT: f64 = 1.6;

    /// Its outline, this many metres outside its shaft.
    pub fn ring(&self, proud: f64) -> Ring {
        let corner = |side| self.at + direction(f64::from(360 / TOWER_SIDES * side)) * (self.radius + proud);
        (0..TOWER_SIDES).map(corner).collect()
    }
}

impl Gatehouse {
    /// Metres before and behind the wall's middle line, up to where its arch starts, and up to its eaves.
    pub const DEPTH: f64 = 3.2;
    pub const SPRING: f64 = 3.4;
    pub const HEIGHT: f64 = Rampart::HEIGHT + 4.0;

    /// Metres from its middle to each end.
    pub fn reach(&self) -> f64 {
        self.0.width / 2.0 + GATE_PIER
    }

    /// Metres from the start of its arch to the crown.
    pub fn rise(&self) -> f64 {
        (self.0.width / 2.0).min(HIGHEST_ARCH)
    }

    /// Its plan between two distances across its road.
    fn base(&self, from: f64, to: f64) -> Polygon {
        let across = self.0.direction.perp();
        strip(Segment::new(self.0.at + across * from, self.0.at + across * to), Self::DEPTH)
    }

    pub(super) fn towers(&self) -> [Tower; 2] {
        let Gate { at, direction: out, width } = self.0;
        let middles =
            [-1.0, 1.0].map(|side| at + out.perp() * side * (width / 2.0 + GATE_TOWER_RADIUS + 0.3) + out * 1.5);
        middles.map(|at| Tower {
            at,
            bearing: self.1,
            radius: GATE_TOWER_RADIUS,
            height: GATE_TOWER_HEIGHT,
            is_roofed: true,
        })
    }
}

impl TownGround<'_> {
    /// The bays at the wall's corners and gates may have no footing, and are not counted.
    pub(super) fn least_battlements(&self) -> usize {
        let Some(wall) = &self.town.wall else { return 0 };
        let shown = |edge| Rampart::bays(edge).filter(|bay| self.entry.holds(bay.a)).count().saturating_sub(2);
        let in_gates: f64 = wall.gates.iter().map(|gate| 2.0 * gate.width / Rampart::BAY + 2.0).sum();
        let in_gaps: f64 = wall.gaps.iter().map(|gap| gap.length() / Rampart::BAY + 2.0).sum();
        ring::edges(&wall.path).map(shown).sum::<usize>().saturating_sub((in_gates + in_gaps) as usize)
    }

    pub(super) fn rampart(&self) -> Option<Rampart> {
        let wall = self.town.wall.as_ref()?;
        let frame = self.outdoors.frame;
        let half = Rampart::THICKNESS / 2.0;
        let line = frame.localised(&wall.path.clone().into());
        let outer = outset::by_edge(&line, &vec![half; line.outer.len()])?;
        // A town's own blocks keep clear of its wall, and other entries' streets pass beside it.
        let needs_room = |rival: &Rival| (Rank::Building..=Rank::Passage).contains(&rival.claim.rank);
        let stretches: Vec<_> = line.edges().map(|edge| boxes::grown(bounds([edge.a, edge.b]), half)).collect();
        let streets = self.town.ground.paving.iter().chain(&self.town.ground.tracks).map(|it| self.of_ground(it));
        let mut open: Vec<Polygon> = streets.chain(self.rivals.near(frame, outer.bounds(), needs_room)).collect();
        open.retain(|piece| {
            let own = piece.bounds();
            stretches.iter().any(|&stretch| boxes::meet(stretch, own))
        });
        open.extend(inset::uniform(&line, half));
        let wet = wall.water_gates.iter().chain(&wall.gaps).map(|line| line.map(|end| self.local(end)));
        // They overlap at the wall's corners, where it would otherwise leave a wedge.
        let corners = wall.gaps.iter().map(|gap| self.local(gap.a)).filter(|at| line.outer.contains(at));
        open.extend(
            wet.map(|line| strip(line, 2.0 * half))
                .chain(corners.map(|at| Polygon::rectangle(at - 3.0 * half, at + 3.0 * half))),
        );
        let curtains = boolean::difference([&outer], &open);

        let has_footing = |bay: &Segment| {
            let inner = bay.part(0.1, bay.length() - 0.1).map(|end| end + bay.inward() * Rampart::PARAPET);
            self.shows(inner.a) && [inner.a, inner.b].iter().all(|&at| curtains.iter().any(|piece| piece.contains(at)))
        };
        let lengths: Vec<(Segment, Vec<Segment>, Bearing)> =
            outer.edges().flat_map(|edge| self.lengths_of(edge)).collect();
        let bays = lengths.iter().flat_map(|(_, bays, on)| bays.iter().map(|&bay| (bay, on.ground + Rampart::HEIGHT)));
        let mut battlements: Vec<_> = bays.filter(|(bay, _)| self.lod > Lod::Map && has_footing(bay)).collect();
        let water_gates: Vec<WaterGate> = wall.water_gates.iter().filter_map(|&line| self.water_gate(line)).collect();
        for WaterGate { line, bearing, .. } in water_gates.iter().filter(|_| self.lod > Lod::Map) {
            let face = line.map(|end| end - line.inward() * half);
            battlements.extend(Rampart::bays(face).map(|bay| (bay, bearing.ground + Rampart::HEIGHT)));
        }

        let stands = |at: Point, radius: f64| {
            let near = self.rivals.near(frame, boxes::grown((at, at), radius), needs_room);
            self.shows(at) && near.iter().all(|land| land.depth(at) < -radius)
        };
        let tower = |&at: &Point| self.tower(self.local(at));
        let gatehouse = |gate: &Gate| self.gatehouse(Gate { at: self.local(gate.at), ..*gate });
        let mut gatehouses: Vec<Gatehouse> = wall.gates.iter().map(gatehouse).collect();
        let mut towers: Vec<Tower> =
            wall.towers.iter().map(tower).chain(gatehouses.iter().flat_map(Gatehouse::towers)).collect();
        towers.retain(|tower| stands(tower.at, tower.radius / 2.0));
        gatehouses.retain(|gatehouse| stands(gatehouse.0.at, Gatehouse::DEPTH));
        let shown: Vec<Polygon> = curtains.into_iter().flat_map(|curtain| self.clipped(curtain)).collect();
        let part = |&(line, _, bearing): &(Segment, _, Bearing)| {
            let pieces = boolean::intersection(
                &shown,
                [&line.map(|end| end - line.inward() * SEAM).strip(Rampart::THICKNESS + 2.0 * SEAM).into()],
            );
            pieces.into_iter().map(move |piece| (piece, bearing))
        };
        let curtains = if self.entry.ground.is_flat() {
            shown.iter().map(|curtain| (curtain.clone(), self.bearing(Point::ZERO, 0.0))).collect()
        } else {
            lengths.iter().flat_map(part).collect()
        };
        Some(Rampart { curtains, battlements, towers, gatehouses, water_gates })
    }

    pub(super) fn tower(&self, at: Point) -> Tower {
        let mut random = self.town.ground.key.with("tower").at(at).stream();
        let height = TOWER_HEIGHT + random.between(-1.0, 2.0);
        Tower {
            at,
            bearing: self.bearing(at, TOWER_RADIUS),
            radius: TOWER_RADIUS,
            height,
            is_roofed: random.chance(0.6),
        }
    }

    pub(super) fn gatehouse(&self, gate: Gate) -> Gatehouse {
        Gatehouse(gate, self.bearing(gate.at, gate.width / 2.0 + 2.0 * GATE_TOWER_RADIUS))
    }

    /// Along a line of the document's.
    pub(super) fn water_gate(&self, line: Segment) -> Option<WaterGate> {
        let ground = &self.entry.ground;
        let level = ground.waters().shore_at(line.middle()).filter(|_| self.entry.holds(line.middle()))?.level;
        let foot = ground.bed().height(line.middle()).min(level) - FOUNDATION;
        Some(WaterGate {
            line: line.map(|end| self.local(end)),
            bearing: Bearing { ground: level + FREEBOARD, foot },
            level,
        })
    }

    /// The lengths of the wall along one of its outer edges, each with its bays. The first and the last run on past the
    /// corner, where the wall may turn outward.
    pub(super) fn lengths_of(&self, edge: Segment) -> Vec<(Segment, Vec<Segment>, Bearing)> {
        let bays: Vec<Segment> = Rampart::bays(edge).collect();
        let length = |own: &[Segment]| {
            let line = Segment::new(own[0].a, own[own.len() - 1].b);
            let past = |is_end: bool| if is_end { Rampart::THICKNESS / 2.0 } else { 0.0 };
            let bearing = self.bearing(
                line.middle() + line.inward() * Rampart::THICKNESS / 2.0,
                line.length() / 2.0 + Rampart::THICKNESS,
            );
            (
                line.part(-past(own[0] == bays[0]), line.length() + past(own.last() == bays.last())),
                own.to_vec(),
                bearing,
            )
        };
        bays.chunks(BAYS_IN_LENGTH).map(length).collect()
    }

    /// For masonry that reaches so many metres from a point.
    fn bearing(&self, at: Point, reach: f64) -> Bearing {
        if self.entry.ground.is_flat() {
            return Bearing { ground: 0.0, foot: STREET_LEVEL };
        }
        let round = (0..8).map(|step| self.outdoors.lift(at + direction(45.0 * f64::from(step)) * reach));
        // It does not follow a bank down to the water.
        let shore = self.entry.ground.waters().shore_at(self.outdoors.frame.to_world(at));
        let by_water = shore.filter(|shore| shore.distance < Rampart::HEIGHT + reach).map(|shore| shore.level);
        let ground = by_water.map_or(f64::NEG_INFINITY, |level| level + FREEBOARD).max(self.outdoors.lift(at));
        Bearing { ground, foot: round.chain(by_water).fold(ground, f64::min) - FOUNDATION }
    }
}
