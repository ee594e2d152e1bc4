//! A stair of masonry that climbs the front of a house to the terrace over its ground floor.
//!
//! ```text
//!   │   terrace                    │     The house stands back from the edge of its footprint by the width of the
//!   ╞═ gate ═══════════════╡ door ╞╡     stair, so the stair is in no street. The wall behind it is blind.
//!   │ landing │ │ │ │ │ │ │
//!   └─────────┴─┴─┴─┴─┴─┴─┘
//! ```
//!
//! It follows from the masses alone, so a layout that is read again has the same stair.

use super::{Facing, Shell, Top};
use crate::{
    geometry::{Point, Polygon, Segment, TOUCH, snap},
    plan::{OutsideStair, Quad, kinds::Kind},
    random::Key,
};

/// Metres from the wall to the outer face of the stair, and from that face in which its railing stands.
pub const WIDTH: f64 = 1.1;
pub const RAILING: f64 = 0.08;
/// Metres from the nose of each step up to the top of that railing, and the steps at the foot that have none.
pub const GUARD: f64 = 0.85;
const OPEN_STEPS: u32 = 3;
/// Metres up one step at most, and along it. It is steep, as such stairs are.
const RISER: f64 = 0.2;
const GOING: f64 = 0.24;
/// Metres across the gap in the terrace's parapet.
const GATE: f64 = 0.86;
/// Metres of the flight that are low enough to pass under a window.
const UNDER_WINDOWS: f64 = 3.0 * GOING;
/// Metres of wall that are left for the main door.
const DOOR_WALL: f64 = 2.2;
/// Metres from the corner at which the landing is tried, since the wall beside it may slant.
const OFFSETS: [f64; 3] = [0.02, 0.35, 0.7];

/// Whether the seed asks for one.
pub fn is_wanted(kind: &Kind, key: Key) -> bool {
    key.with("outside stair").unit() < kind.outside_stair_chance
}

/// Metres of wall that a stair up a storey of this height needs, with the door beside it.
pub fn least_wall(rise: f64, wall: f64) -> f64 {
    wall + GATE + f64::from(risers(rise) - 1) * GOING + DOOR_WALL + OFFSETS[0]
}

fn risers(rise: f64) -> u32 {
    (rise / RISER - TOUCH).ceil() as u32
}

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    /// On the wall, from the far end of the landing to the foot of the steps.
    pub line: Segment,
    /// The unit vector away from the wall.
    pub outward: Point,
    pub risers: u32,
    /// The gap in the parapet. Its first side lies on the outer face.
    gate: Quad,
}

impl Flight {
    /// Metres along the landing.
    pub fn landing(&self) -> f64 {
        self.line.length() - f64::from(self.risers - 1) * GOING
    }

    /// How many treads from the top, the landing among them, have the railing beside them.
    pub fn guarded(&self) -> usize {
        self.risers.saturating_sub(OPEN_STEPS).max(1) as usize
    }

    /// The ground between two distances from the head and two from the wall, anticlockwise.
    pub fn patch(&self, [from, to]: [f64; 2], [near, far]: [f64; 2]) -> Quad {
        let side = self.line.part(from, to).map(|end| end + self.outward * near);
        if side.inward().dot(self.outward) > 0.0 { side } else { side.reversed() }.strip(far - near)
    }

    /// What is cut from a parapet of this thickness. It reaches past both faces, so that rounding leaves no film.
    pub fn gap(&self, wall: f64) -> Quad {
        self.patch([wall, wall + GATE], [-wall - 0.02, 0.02])
    }

    pub fn outline(&self) -> Quad {
        self.patch([0.0, self.line.length()], [0.0, WIDTH])
    }

    /// The landing and then each tread: where it lies along the line, and its elevation.
    pub fn treads(&self, shell: &Shell) -> impl Iterator<Item = ([f64; 2], f64)> + use<> {
        let landing = self.landing();
        let top = shell.levels[1];
        let riser = (top - shell.levels[0]) / f64::from(self.risers);
        (0..self.risers).map(f64::from).map(move |down| {
            let to = landing + down * GOING;
            ([if down == 0.0 { 0.0 } else { to - GOING }, to], top - down * riser)
        })
    }

    pub(in crate::plan) fn described(&self) -> OutsideStair {
        let foot = self.line.b + self.outward * (WIDTH - RAILING) / 2.0 + self.line.direction() * 2.0 * GOING;
        OutsideStair { polygon: self.outline().map(snap), gate: self.gate, foot: snap(foot), steps: self.risers }
    }
}

impl Shell {
    /// Does nothing if none is wanted, or no terrace has room for one on the `land` before it.
    pub(super) fn with_outside_stair(mut self, land: Option<&Polygon>) -> Self {
        self.add_outside_stair(land);
        self
    }

    fn add_outside_stair(&mut self, land: Option<&Polygon>) {
        let ground = self.stacking.as_ref().and_then(|stacking| stacking.storeys.first()).map(|floor| floor.mass);
        let Some(tier) = ground.filter(|_| is_wanted(&self.kind, self.key)) else { return };
        let walls = self.masses[tier].outline.edges().zip(&self.masses[tier].facings).enumerate();
        let fronts =
            walls.filter(|(_, (_, facing))| **facing == Facing::Street).map(|(index, (wall, _))| (index, wall));
        let mut ends = [true, false];
        ends.rotate_left((self.key.with("stair end").0 % 2) as usize);
        let mut places = fronts.flat_map(|(index, wall)| ends.map(|is_at_start| (index, wall, is_at_start)));
        let found = places.find_map(|(index, wall, is_at_start)| {
            let flight = OFFSETS.into_iter().find_map(|offset| self.flight_on(wall, is_at_start, offset, land))?;
            Some((index, is_at_start, flight))
        });
        drop(places);
        let Some((index, is_at_start, flight)) = found else { return };
        let mass = &mut self.masses[tier];
        if mass.storeys > 1 || index >= mass.outline.outer.len() {
            return;
        }
        mass.outline.outer.insert(index + 1, flight.line.b - flight.line.direction() * UNDER_WINDOWS);
        mass.facings.insert(index + usize::from(!is_at_start), Facing::Party);
        self.outside_stair = Some(flight);
    }

    fn flight_on(&self, wall: Segment, is_at_start: bool, offset: f64, land: Option<&Polygon>) -> Option<Flight> {
        let rise = self.levels.get(1)? - self.levels[0];
        let run = least_wall(rise, self.wall) - DOOR_WALL - OFFSETS[0];
        let line = if is_at_start { wall } else { wall.reversed() }.part(offset, offset + run);
        let mouth = line.part(self.wall, self.wall + GATE);
        let gate = if is_at_start { mouth } else { mouth.reversed() }.strip(self.wall).map(snap);
        let flight = Flight { line, outward: -wall.inward(), risers: risers(rise), gate };

        let behind_gate = flight.patch([self.wall + TOUCH, self.wall + GATE], [-self.wall - GATE, -self.wall - 0.01]);
        let terraces = self.roofs_at(1).filter(|roof| roof.top == Top::Terrace);
        let arrives = terraces.flat_map(|it| it.terrace_floor(self.wall)).any(|it| it.holds_convex(&behind_gate, 0.01));
        let clear_of_wall = flight.patch([0.0, run], [0.05, WIDTH]);
        let is_clear =
            self.masses.iter().all(|mass| clear_of_wall.iter().all(|&corner| !mass.outline.contains(corner)));
        let is_on_land = land.is_none_or(|land| land.holds_convex(&flight.outline(), 0.03));
        (wall.length() >= offset + run + DOOR_WALL && arrives && is_clear && is_on_land).then_some(flight)
    }
}
