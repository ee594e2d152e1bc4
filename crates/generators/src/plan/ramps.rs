//! Gives the floors of a car park their ramps, once the rooms are laid out.
//!
//! ```text
//!   +-------------------------------+
//!   | landing  ▒▒▒ ramp ▒▒►  landing |    Ramps lie over one another along a wall, and all climb the same way.
//!   |     ◄──── aisle back ────     |    A car that has come up one drives back beside it to the foot of the next.
//! ```

use super::{
    Floor, LayoutStair, StairKind,
    furniture::rect::Rect,
    layout::{Source, stored},
    roofing::Roofing,
    shell::Shell,
    steps::Rooms,
};
use crate::{
    Warning,
    geometry::{Point, Polygon, Segment, TOUCH, bounds, ring},
    order::SortByNumber,
};

/// Metres across a ramp, which is one lane.
const WIDTH: f64 = 3.3;
/// Metres of run for each metre of rise: what is comfortable, and what a short deck makes do with.
const RUNS: [f64; 2] = [6.0, 5.0];
/// Metres of level floor at each end of a ramp and beside it, in which a car turns and drives back.
pub(super) const TURNING: f64 = 4.2;
/// Metres between a ramp and its wall, so that rounding leaves it inside the room.
const CLEARANCE: f64 = 0.02;
/// Metres round the spot at each end of a stair where a person stands.
const LANDING: f64 = 0.7;
/// Metres between the places that are tried along a wall.
const STRIDE: f64 = 1.0;
/// How many of the places that look free are checked in full, by walking the building.
const TRIES: usize = 4;

/// The rooms as they were, with a warning, if the kind wants ramps and there is no place for them.
pub(super) fn add(mut rooms: Rooms, shell: &Shell, roofing: &Roofing) -> Rooms {
    let storeys = shell.floors();
    if !shell.kind.ramps || storeys < 2 {
        return rooms;
    }
    if shell.kind.undivided {
        rooms = with_stair_in_a_corner(rooms, shell, roofing);
    }
    let floors = &rooms.stack.floors[rooms.stack.ground..][..storeys];
    let rise = floors.windows(2).map(|pair| pair[1].elevation - pair[0].elevation).fold(0.0, f64::max);
    for ramp in RUNS.into_iter().flat_map(|run| places(floors, run * rise)).take(TRIES).collect::<Vec<_>>() {
        let mut layout = rooms.layout.clone();
        let stair = LayoutStair { kind: StairKind::Ramp, polygon: ramp.quad().map(stored).to_vec(), clockwise: false };
        layout.floors[..storeys - 1].iter_mut().for_each(|floor| floor.stairs.push(stair.clone()));
        if let Ok(joined) = Rooms::of(layout, shell, roofing, Source::Solver) {
            return Rooms { attempts: rooms.attempts, warnings: rooms.warnings, ..joined };
        }
    }
    let length = RUNS[1] * rise + 2.0 * TURNING;
    let message = format!("Cars cannot reach the upper floors, since a ramp needs {length:.0} m of free wall on each");
    rooms.warnings.push(Warning::new("noRamp", message));
    rooms
}

/// The solver stands a stair in the middle of an open floor, where it would block an aisle. This moves it to the corner
/// nearest the main door that has a place for it.
fn with_stair_in_a_corner(rooms: Rooms, shell: &Shell, roofing: &Roofing) -> Rooms {
    let floors = &rooms.stack.floors;
    let ground = &floors[rooms.stack.ground];
    let Some(deck) = floors.last().and_then(deck_of) else { return rooms };
    let stairs = || floors.iter().flat_map(|floor| &floor.stairs);
    let flights = stairs().flat_map(|stair| stair.polygon).flat_map(|at| [at - CLEARANCE, at + CLEARANCE]);
    let landings = stairs().flat_map(|stair| [stair.foot, stair.head]).flat_map(|at| [at - LANDING, at + LANDING]);
    let (low, high) = bounds(flights.chain(landings));
    let well = Rect { centre: low.midpoint(high), along: Point::X, half: (high - low) / 2.0 };
    let inside = deck.inner_point();
    let moved = |corner: &Point| Rect { centre: corner + (inside - corner).signum() * well.half, ..well };
    let is_free = |place: &Rect| {
        deck.holds_convex(&place.quad(), TOUCH)
            && !ground.doors.iter().any(|door| Rect::of(&door.polygon).grown(0.0, TURNING).overlaps(*place))
    };
    let mut places: Vec<Rect> = deck.outer.iter().map(moved).filter(is_free).collect();
    if let Some(door) = ground.doors.iter().find(|door| door.main) {
        places.sort_by_number(|place| place.centre.distance_squared(door.polygon[0]));
    }
    for place in places.into_iter().take(TRIES) {
        let mut layout = rooms.layout.clone();
        let corners = layout.floors.iter_mut().flat_map(|floor| &mut floor.stairs).flat_map(|stair| &mut stair.polygon);
        corners.for_each(|corner| *corner = stored(corner.0 + place.centre - well.centre));
        if let Ok(cleared) = Rooms::of(layout, shell, roofing, Source::Solver) {
            return Rooms { attempts: rooms.attempts, warnings: rooms.warnings, ..cleared };
        }
    }
    rooms
}

/// The ground of a ramp along each wall that has a place for one, with its foot at its back. Those furthest from the
/// main door come first, which leaves the front to the way in.
fn places(floors: &[Floor], length: f64) -> Vec<Rect> {
    let decks: Vec<Polygon> = floors.iter().filter_map(deck_of).collect();
    let Some(top) = decks.last() else { return Vec::new() };
    let openings = floors.iter().flat_map(|floor| {
        let stairs = floor.stairs.iter().map(|stair| Rect::of(&stair.polygon).grown(1.0, 1.0));
        stairs.chain(floor.doors.iter().map(|door| Rect::of(&door.polygon).grown(0.0, 1.0)))
    });
    let taken: Vec<Rect> = openings.collect();
    let is_free = |ramp: &Rect| {
        let with_landings = ramp.grown(0.0, TURNING);
        decks.iter().all(|deck| deck.holds_convex(&with_landings.quad(), TOUCH))
            && !taken.iter().any(|other| other.overlaps(with_landings))
    };
    let along_wall = |wall: Segment| {
        let middle = wall.middle() + wall.inward() * (WIDTH / 2.0 + CLEARANCE);
        let strides = ((wall.length() - length) / 2.0 / STRIDE) as i32;
        let shifts = (0..=strides).flat_map(|stride| [stride, -stride]);
        let at = |shift: i32| Rect {
            centre: middle + wall.direction() * f64::from(shift) * STRIDE,
            along: wall.inward(),
            half: Point::new(WIDTH, length) / 2.0,
        };
        shifts.map(at).find(is_free)
    };
    let mut found: Vec<Rect> = top.edges().filter_map(along_wall).collect();
    if let Some(door) = floors[0].doors.iter().find(|door| door.main) {
        found.sort_by_number(|ramp| -ramp.centre.distance_squared(door.polygon[0]));
    }
    found
}

/// The largest room of a floor.
fn deck_of(floor: &Floor) -> Option<Polygon> {
    let outlines = floor.rooms.iter().map(|room| &room.polygon);
    outlines.max_by(|a, b| ring::signed_area(a).total_cmp(&ring::signed_area(b))).map(|outline| outline.clone().into())
}
