//! The line of the town wall, the lane inside it, and its gates and towers.

use super::{
    Gate, TownContext, TownModel, TownStreet, TownWall,
    network::{StreetIndex, segment},
    territory::{Territory, radius_of},
};
use crate::{
    Error, Result,
    geometry::{Frame, Path, Point, Polygon, Ring, Segment, boolean, inset, outset, ring, snap},
};

/// Metres from the wall's line to the middle of the lane inside it, and to the first building outside.
const LANE: f64 = 7.5;
const CLEAR_OUTSIDE: f64 = 14.0;
/// Metres: the longest stretch between two towers, and the least room for one beside a gate or another tower.
const CURTAIN: f64 = 58.0;
const TOWERS_APART: f64 = 17.0;
/// Metres from the wall's line to the face of its towers.
const TOWER_RADIUS: f64 = 5.0;
/// Metres along the longest water gate, and from the water to the middle of the tower at each end of the wall.
const WIDEST_WATER_GATE: f64 = 70.0;
const TOWER_FROM_WATER: f64 = 2.0;

pub fn place_gates_and_towers(context: &TownContext, model: &mut TownModel) {
    model.wall = context.circuit.as_ref().map(|circuit| circuit.wall(&model.streets, context));
}

/// The course of the wall, which is fixed before any street grows.
pub struct Circuit {
    pub line: Polygon,
    /// All that lies inside the lane.
    pub lane: Polygon,
}

impl Circuit {
    pub fn round(territory: &Territory, suburbs: f64) -> Result<Self> {
        let depth = territory.boundary.depth(territory.center).min(radius_of(&territory.boundary));
        let inside = |shape: &Polygon, distance: f64| {
            let pieces = inset::uniform(shape, distance);
            let central = pieces.iter().find(|piece| piece.contains(territory.center)).cloned();
            central.or_else(|| boolean::largest(pieces))
        };
        let straightened = |shape: Polygon| {
            let straight = ring::without_straight_points(&shape.outer, (0.02 * depth).clamp(1.0, 4.0));
            Polygon::from(if ring::first_crossing(&[&straight]).is_none() { straight } else { shape.outer })
        };
        let line = inside(&territory.boundary, TOWER_RADIUS + suburbs * depth).map(straightened);
        let circuit = line.and_then(|line| Some(Self { lane: inside(&line, LANE)?, line }));
        circuit.filter(|circuit| circuit.lane.holds_circle(30.0)).ok_or_else(|| {
            Error::does_not_fit("wall", "leaves no room for a town; use more land or less `suburbs`, or no wall")
        })
    }

    /// The strip on both sides of the wall, where nothing is built.
    pub fn band(&self) -> Vec<Polygon> {
        boolean::difference(&outset::by_edge(&self.line, &vec![CLEAR_OUTSIDE; self.line.outer.len()]), [&self.lane])
    }

    /// The wall, with a gate wherever a street passes through and towers between them.
    fn wall(&self, streets: &[TownStreet], context: &TownContext) -> TownWall {
        let index = StreetIndex::of(streets);
        let mut gates: Vec<Gate> = Vec::new();
        for edge in self.line.edges() {
            for stretch in index.near(edge, 0.0).into_iter().filter(|stretch| streets[stretch.street].level >= 0) {
                let (road, width) = (segment(streets, stretch), streets[stretch.street].width);
                let is_new = |at: &Point| gates.iter().all(|gate| gate.at.distance(*at) > 1.0);
                if let Some(at) = road.crossing(edge).filter(is_new) {
                    let direction = road.direction() * -road.direction().dot(edge.inward()).signum();
                    gates.push(Gate { at: snap(at), direction: snap(direction), width });
                }
            }
        }
        let mut towers: Ring = Vec::new();
        let spaced = self.line.edges().flat_map(|edge| {
            let count = (edge.length() / CURTAIN).ceil();
            (0..count as u32).map(move |step| snap(edge.at(f64::from(step) / count)))
        });
        let water = &context.waterfront.water;
        let (mut water_gates, mut gaps, mut at_shores) = (Vec::new(), Vec::new(), Vec::new());
        for run in water.ring_runs(&self.line.outer, true).into_iter().map(Path::new) {
            let middle = context.territory.frame.to_world(run.at(run.length() / 2.0));
            let is_sea =
                context.territory.waters().and_then(|it| it.shore_at(middle)).is_some_and(|it| it.body.is_open());
            let lines: Vec<Segment> = (0..run.points.len() - 1).map(|index| run.segment(index)).collect();
            let tips = [lines[0].reversed(), lines[lines.len() - 1]];
            at_shores.extend(tips.map(|tip| snap(tip.b + tip.direction() * TOWER_FROM_WATER)));
            if run.length() < WIDEST_WATER_GATE && !is_sea { &mut water_gates } else { &mut gaps }.extend(lines);
        }
        let is_inland = |at: &Point| !water.contains(*at) && water.nearest_edge(*at, TOWER_RADIUS).is_none();
        for at in at_shores.into_iter().filter(|&at| !water.contains(at)).chain(spaced.filter(is_inland)) {
            let on_street = index.near_point(at, TOWER_RADIUS).into_iter().any(|stretch| {
                segment(streets, stretch).distance(at) < TOWER_RADIUS + streets[stretch.street].width / 2.0
            });
            let mut others = towers.iter().chain(gates.iter().map(|gate| &gate.at));
            let room = if is_inland(&at) { TOWERS_APART } else { 2.0 * TOWER_RADIUS };
            if !on_street && others.all(|other| other.distance(at) > room) {
                towers.push(at);
            }
        }
        TownWall { path: self.line.outer.clone(), gates, towers, water_gates, gaps }
    }
}

impl TownWall {
    pub(super) fn placed(mut self, frame: Frame) -> Self {
        let gates = self.gates.iter_mut().map(|gate| &mut gate.at);
        let ends = self.water_gates.iter_mut().chain(&mut self.gaps).flat_map(|line| [&mut line.a, &mut line.b]);
        self.path
            .iter_mut()
            .chain(&mut self.towers)
            .chain(gates)
            .chain(ends)
            .for_each(|point| *point = frame.to_world(*point));
        self.gates.iter_mut().for_each(|gate| gate.direction = snap(frame.x_axis.rotate(gate.direction)));
        self
    }
}
