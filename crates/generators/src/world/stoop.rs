//! Steps up to the doors of a building whose floor is raised.
//!
//! ```text
//!   straight out, where the lot has room        along the wall, where the street is near
//!        ═════╡ door ╞═════                         ═════╡ door ╞═══════════
//!            │landing │                                 │landing │ │ │ │ │
//!            ├────────┤                                 └────────┴─┴─┴─┴─┘
//!            ├────────┤
//! ```

use super::{Building, Outdoors, STREET_LEVEL, Wall, WallKind, grounded, palette};
use crate::{
    Warning,
    geometry::{Polygon, Segment},
    plan::{kinds::Fitting, shell::Shell},
};

/// Metres up and along one step, at most and exactly: an easy outdoor stair.
const RISER: f64 = 0.18;
const GOING: f64 = 0.29;
/// Metres above the lot of the lowest tread. It shows above a lawn, and is still one step up from a street.
const LOWEST_TREAD: f64 = 0.04;
/// Metres of elevation that the doorstep itself makes up, and that a door may lie under the ground and still open.
const DOORSTEP: f64 = 0.05;
const DEEPEST: f64 = 0.25;
/// Metres of elevation. The flight to a higher floor would be 20 m long, and cross whatever stands opposite.
const HIGHEST: f64 = 12.0;
/// Metres out from the wall, and past each side of the door. A portico's columns need more.
const LANDING_DEPTH: f64 = 1.1;
const LANDING_MARGIN: f64 = 0.25;
const PORTICO_DEPTH: f64 = 1.7;
const PORTICO_MARGIN: f64 = 1.2;
/// Metres of drop from which a handrail is fitted, and from the edge to its posts.
const RAILED_FROM: f64 = 0.6;
const RAIL_INSET: f64 = 0.06;

pub fn can_reach(elevation: f64) -> bool {
    (-DEEPEST..=HIGHEST).contains(&elevation)
}

/// Metres from the wall that the steps to a floor at this elevation can reach.
pub fn reach(elevation: f64) -> f64 {
    (elevation.clamp(0.0, HIGHEST) / RISER).ceil() * GOING
}

pub fn warning(building: &Building) -> Option<Warning> {
    let message =
        format!("No steps lead to its doors, since its floor is under the ground or over {HIGHEST} m above it.");
    (!can_reach(building.elevation())).then(|| building.warning(Warning::new("noSteps", message)))
}

/// `doors` have the building on their left, and all is in the shell's coordinates. Without `land` there is room on
/// every side. Returns the middle line of each flight.
pub fn add(outdoors: &mut Outdoors, shell: &Shell, doors: &[Segment], land: Option<&Polygon>) -> Vec<Segment> {
    let floor = shell.levels[0];
    if floor <= DOORSTEP || !can_reach(floor) {
        return Vec::new();
    }
    let treads = ((floor - LOWEST_TREAD) / RISER).ceil();
    let run = treads * GOING;
    let has_portico = shell.kind.fittings.contains(&Fitting::Portico);
    let (depth, margin) = if has_portico { (PORTICO_DEPTH, PORTICO_MARGIN) } else { (LANDING_DEPTH, LANDING_MARGIN) };
    let mut flights = Vec::new();
    for &door in doors {
        let landing = door.part(-margin, door.length() + margin).reversed().strip(depth);
        let has_room_ahead = land.is_none_or(|land| land.contains(door.middle() - door.inward() * (depth + run)));
        let [left, right] = room_beside(shell, door, doors, margin);
        // The landing's first side lies on the wall, and the flight leaves by one of the other three.
        let exit = match () {
            () if has_room_ahead || left.max(right) < run => 2,
            () if left > right => 1,
            () => 3,
        };
        let side = |index: usize| Segment::new(landing[index], landing[(index + 1) % 4]);
        let top = side(exit).reversed();
        let tread_at = |steps_down: f64| top.map(|end| end + top.inward() * GOING * steps_down);
        let step =
            |base: Polygon, top| Wall { kind: WallKind::Step, base, bottom: STREET_LEVEL, top, finish: palette::KERB };
        outdoors.walls.push(step(landing.into(), floor));
        for down in (0..treads as u32).map(f64::from) {
            let level = floor - (floor - LOWEST_TREAD) * (down + 1.0) / treads;
            outdoors.walls.push(step(tread_at(down).strip(GOING).into(), level));
        }
        flights.push(Segment::new(top.middle(), tread_at(treads).middle()));
        if floor < RAILED_FROM {
            continue;
        }
        let inset = |edge: Segment| edge.part(RAIL_INSET, edge.length() - RAIL_INSET);
        for edge in (1..4).filter(|&index| index != exit).map(side) {
            let ends = [edge.a, edge.b].map(|end| (end + edge.inward() * RAIL_INSET).extend(floor));
            outdoors.handrails.push(ends);
        }
        let (head, foot) = (inset(top), inset(tread_at(treads - 0.5)));
        let open_sides = [(head.a, foot.a, exit != 3), (head.b, foot.b, exit != 1)].into_iter().filter(|side| side.2);
        outdoors.handrails.extend(open_sides.map(|(head, foot, _)| [head.extend(floor), foot.extend(LOWEST_TREAD)]));
    }
    flights
}

/// Metres of wall past each side of a door's landing, before a corner or the landing of another door.
fn room_beside(shell: &Shell, door: Segment, doors: &[Segment], margin: f64) -> [f64; 2] {
    let mut walls = grounded(shell).flat_map(|mass| mass.outline.edges());
    let wall = walls.find(|wall| wall.distance(door.middle()) < DOORSTEP).unwrap_or(door);
    let along = |point| door.direction().dot(point - door.middle());
    let others = doors.iter().filter(|&&other| other != door && wall.distance(other.middle()) < DOORSTEP);
    // Two flights may come towards each other, so each gets half of the way.
    let stops: Vec<f64> =
        others.map(|other| along(other.middle()) / 2.0).chain([along(wall.a), along(wall.b)]).collect();
    [-1.0, 1.0].map(|side| {
        let nearest = stops.iter().map(|stop| stop * side).filter(|&ahead| ahead > 0.0).fold(f64::INFINITY, f64::min);
        nearest - door.length() / 2.0 - margin
    })
}
