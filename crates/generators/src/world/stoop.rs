//! Steps up to the doors of a building whose floor is raised, or stands above a slope.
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
    geometry::{Point, Polygon, Segment},
    plan::shell::{Shell, outside_stair},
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
/// Metres: on a slope, a door that is less than this above the ground has a mere doorstep, of this depth.
const LOW: f64 = 0.4;
const DOORSTEP_DEPTH: f64 = 0.6;
/// Metres that steps reach into a slope, which may fall away beside them.
const BEDDED_DEEP: f64 = 0.6;
const PORTICO_DEPTH: f64 = 1.7;
const PORTICO_MARGIN: f64 = 1.2;
/// Metres from the foot of an outside stair within which a door shares its landing with it.
const TO_STAIR: f64 = 6.0;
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
    (!can_reach(building.shell.raised_by())).then(|| building.warning(Warning::new("noSteps", message)))
}

/// `doors` have the building on their left, and all is in the shell's coordinates. Without `land` there is room on
/// every side. Returns the middle line of each flight.
pub fn add(outdoors: &mut Outdoors, shell: &Shell, doors: &[Segment], land: Option<&Polygon>) -> Vec<Segment> {
    let floor = shell.levels[0];
    let is_flat = outdoors.ground.is_flat();
    let has_portico = shell.fittings().any(|fitting| fitting.wide_entrance);
    let mut flights = Vec::new();
    let mut platforms = Vec::new();
    for &door in doors.iter().filter(|_| can_reach(shell.raised_by())) {
        // Where the ground is higher than the house's own, it is dug away.
        let ground = |at: Point| if is_flat { shell.ground } else { outdoors.lift(at).min(shell.ground) };
        let drop = floor - ground(door.a).min(ground(door.b));
        if drop <= DOORSTEP {
            continue;
        }
        // An outside stair starts from the level of the floor. A platform joins its foot to the door, and the steps
        // from the street lead up to that.
        let platform = platform_to_stair(shell, door);
        platforms.extend(platform.map(|base| {
            let lowest = base.into_iter().map(ground).fold(floor, f64::min);
            let bottom = lowest + STREET_LEVEL - if is_flat { 0.0 } else { BEDDED_DEEP };
            Wall { kind: WallKind::Step, base: base.into(), bottom, top: floor, finish: palette::KERB }
        }));
        let out = if platform.is_some() { outside_stair::WIDTH } else { 0.0 };
        let door = door.map(|end| end - door.inward() * out);
        let drop = floor - ground(door.a).min(ground(door.b));
        if platform.is_some() && drop <= RISER {
            continue;
        }
        let (depth, margin) = match () {
            () if has_portico => (PORTICO_DEPTH, PORTICO_MARGIN),
            () if !is_flat && drop < LOW => (DOORSTEP_DEPTH, LANDING_MARGIN / 2.0),
            () => (LANDING_DEPTH, LANDING_MARGIN),
        };
        let landing = door.part(-margin, door.length() + margin).reversed().strip(depth);
        // The landing's first side lies on the wall, and the flight leaves by one of the other three.
        let side = |index: usize| Segment::new(landing[index], landing[(index + 1) % 4]);
        let [left, ahead, right] = [1, 2, 3].map(|exit| Flight::down(side(exit).reversed(), floor, &ground));
        let has_room_ahead =
            land.is_none_or(|land| land.contains(door.middle() - door.inward() * (depth + ahead.run())));
        let room = room_beside(shell, door, doors, margin);
        let fits = [left.run() <= room[0], right.run() <= room[1]];
        let goes_left = (left.treads, -room[0]) < (right.treads, -room[1]);
        let is_long = !is_flat && ahead.treads > 2 * left.treads.min(right.treads) + 2;
        let (exit, flight) = match fits {
            _ if has_room_ahead && !is_long => (2, ahead),
            [false, false] if is_flat || ahead.treads <= 2 => (2, ahead),
            [true, false] => (1, left),
            [false, true] => (3, right),
            _ if goes_left => (1, left),
            _ => (3, right),
        };
        let Flight { top, foot, .. } = flight;
        let treads = f64::from(flight.treads);
        let lowest = landing.into_iter().map(ground).fold(foot - LOWEST_TREAD, f64::min);
        let bottom = lowest + STREET_LEVEL - if is_flat { 0.0 } else { BEDDED_DEEP };
        let step = |base: Polygon, top| Wall { kind: WallKind::Step, base, bottom, top, finish: palette::KERB };
        outdoors.walls.push(step(landing.into(), floor));
        for down in (0..flight.treads).map(f64::from) {
            let level = floor - (floor - foot) * (down + 1.0) / treads;
            outdoors.walls.push(step(flight.tread(down).strip(GOING).into(), level));
        }
        flights.push(Segment::new(top.middle(), flight.tread(treads).middle()));
        if drop < RAILED_FROM {
            continue;
        }
        let inset = |edge: Segment| edge.part(RAIL_INSET, edge.length() - RAIL_INSET);
        for edge in (1..4).filter(|&index| index != exit).map(side) {
            let ends = [edge.a, edge.b].map(|end| (end + edge.inward() * RAIL_INSET).extend(floor));
            outdoors.handrails.push(ends);
        }
        let (head, end) = (inset(top), inset(flight.tread(treads - 0.5)));
        let open_sides = [(head.a, end.a, exit != 3), (head.b, end.b, exit != 1)].into_iter();
        let open_sides = open_sides.filter(|side| side.2 && flight.treads > 0);
        outdoors.handrails.extend(open_sides.map(|(head, end, _)| [head.extend(floor), end.extend(foot)]));
    }
    outdoors.walls.extend(platforms);
    flights
}

/// None unless an outside stair starts on the wall of this door.
fn platform_to_stair(shell: &Shell, door: Segment) -> Option<[Point; 4]> {
    let line = shell.outside_stair?.line;
    let foot = door.direction().dot(line.b - door.a);
    let along = door.part(foot.min(-LANDING_MARGIN), foot.max(door.length() + LANDING_MARGIN));
    let is_on_wall = line.part(0.0, line.length() + TO_STAIR).distance(door.middle()) < DOORSTEP;
    is_on_wall.then(|| along.reversed().strip(outside_stair::WIDTH))
}

/// The steps that leave one side of a landing.
#[derive(Clone, Copy)]
struct Flight {
    /// The edge of the landing, with the steps on its left.
    top: Segment,
    treads: u32,
    /// The height of the lowest tread.
    foot: f64,
}

impl Flight {
    /// With as few treads as reach the ground.
    fn down(top: Segment, floor: f64, ground: &dyn Fn(Point) -> f64) -> Self {
        let with = |treads: u32| {
            let end = top.middle() + top.inward() * GOING * f64::from(treads);
            Self { top, treads, foot: (ground(end) + LOWEST_TREAD).min(floor) }
        };
        let reaches = |flight: &Self| (floor - flight.foot) / RISER <= f64::from(flight.treads);
        let most = (HIGHEST / RISER).ceil() as u32;
        let steepest = Self { top, treads: most, foot: floor - RISER * f64::from(most) };
        (0..most).map(with).find(reaches).unwrap_or(steepest)
    }

    fn run(&self) -> f64 {
        f64::from(self.treads) * GOING
    }

    /// The upper edge of a tread, with that on its left.
    fn tread(&self, steps_down: f64) -> Segment {
        self.top.map(|end| end + self.top.inward() * GOING * steps_down)
    }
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
