//! The floor that a stair takes on each level that it serves, and where that fits.
//!
//! ```text
//!   +------------------------------+    +------+-----------+     A straight flight needs a walkway from its
//!   |            walkway           |    | head | | | | |   |     head back to the foot of the next. A turning
//!   |      +----------------+      |    |      +-+-+-+-+   |     stair arrives beside its foot.
//!   | foot | | | | | | | | || head |    | foot | | | | |   |
//!   o------+----------------+------+    o------+-----------+ -> along
//! ```

use super::{
    Quad, StairKind,
    stack::{GAME_CLEARANCE, USUAL_CLEARANCE},
    stairs::StairShape,
};
use crate::{
    geometry::{Point, Polygon, Segment, TOUCH, ring},
    order::SortByNumber,
};

/// Steps in one straight flight. A longer one is tiring without a landing.
const MOST_STEPS: u32 = 16;
/// Square metres beside a stairwell, without which an upstairs is not worth having.
const LEAST_LEFT: f64 = 7.0;
/// How many of a floor's longest walls are tried.
const WALLS_TRIED: usize = 8;
/// Metres of floor across a stairwell from its wall that would make a room, so that it may stand in the middle instead.
const TWO_ROOMS_DEEP: f64 = 4.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StairSize {
    pub kind: StairKind,
    /// Metres across the steps, both flights of a turning stair together.
    pub across: f64,
    pub run: f64,
    pub walkway: f64,
    pub landing: f64,
}

impl StairSize {
    /// The comfortable stairs for this rise, then the tight ones.
    pub fn choices(rise: f64, clearance: f64) -> Vec<Self> {
        let (extra, treads) = (clearance - USUAL_CLEARANCE, f64::from(StairKind::Dogleg.steps(rise) / 2 - 1));
        let straight = |flight: f64, run: f64, walkway: f64, landing: f64| Self {
            kind: StairKind::Straight,
            across: flight + extra,
            run,
            walkway: walkway + extra,
            landing: landing + extra,
        };
        let dogleg = |flight: f64, going: f64, landing: f64| Self {
            kind: StairKind::Dogleg,
            across: 2.0 * (flight + extra),
            run: treads * going + flight + extra,
            walkway: 0.0,
            landing: landing + extra,
        };
        let all = [
            dogleg(1.0, 0.26, 1.2),
            straight(0.95, rise * 1.12, 1.05, 1.1),
            dogleg(1.0, 0.26, 2.3),
            dogleg(0.85, 0.22, 1.05),
            straight(0.82, rise + 0.02, 0.86, 0.86),
            Self::least(rise, clearance),
        ];
        all.into_iter().filter(|size| size.kind.turns() || size.kind.steps(rise) <= MOST_STEPS).collect()
    }

    /// A spiral, which fits where nothing else does.
    pub fn least(rise: f64, clearance: f64) -> Self {
        // A higher storey has more steps in its one turn, so they need a wider circle.
        let across = (2.0 * clearance + 0.5).max(0.5 * rise);
        Self { kind: StairKind::Spiral, across, run: across, walkway: 0.0, landing: clearance + 0.42 }
    }

    /// For a body that cannot climb one, the steepest straight flight takes its place.
    pub fn ladder(rise: f64, clearance: f64) -> Self {
        let room = clearance + 0.3;
        if clearance >= GAME_CLEARANCE {
            return Self {
                kind: StairKind::Straight,
                across: clearance + 0.22,
                run: rise + 0.02,
                walkway: room,
                landing: room,
            };
        }
        Self { kind: StairKind::Ladder, across: clearance + 0.1, run: 0.4 * rise, walkway: room, landing: room }
    }

    pub fn length(self) -> f64 {
        self.run + self.landing * if self.kind.turns() { 1.0 } else { 2.0 }
    }

    pub fn width(self) -> f64 {
        self.across + self.walkway
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Stairwell {
    pub centre: Point,
    /// The way up from the bottom step.
    pub along: Point,
    /// From the bottom step towards the walkway, or towards the upper flight.
    pub across: Point,
    pub size: StairSize,
}

impl Stairwell {
    /// With its landings. Its first side lies behind whoever stands at the foot.
    pub fn outline(&self) -> Quad {
        self.rectangle(self.centre, self.size.length(), self.size.width())
    }

    pub fn shape(&self) -> StairShape {
        let StairSize { kind, across, run, walkway, landing } = self.size;
        let ahead = if kind.turns() { landing / 2.0 } else { 0.0 };
        let polygon = self.rectangle(self.centre + self.along * ahead - self.across * walkway / 2.0, run, across);
        StairShape { kind, polygon, is_clockwise: kind.turns() && self.along.perp_dot(self.across) < 0.0 }
    }

    /// The same floor, with the stair climbing the other way.
    pub fn reversed(self) -> Self {
        Self { along: -self.along, ..self }
    }

    fn rectangle(&self, centre: Point, length: f64, width: f64) -> Quad {
        let (start, aside) = (centre - self.along * length / 2.0, self.along.perp() * width / 2.0);
        Segment::new(start + aside, start - aside).strip(length)
    }

    pub fn fits(&self, floor: &Polygon) -> bool {
        floor.holds_convex(&self.outline(), TOUCH)
    }

    /// Whether there is floor to live on beside it. In a small one that needs the stair to be against a wall.
    fn leaves_a_room(&self, floor: &Polygon) -> bool {
        let left = floor.area() - self.size.length() * self.size.width();
        left > if self.is_against_wall(floor) { LEAST_LEFT } else { 3.0 * LEAST_LEFT }
    }

    pub fn is_against_wall(&self, floor: &Polygon) -> bool {
        let back = self.size.kind.turns().then(|| self.along * self.size.length() / 2.0);
        let mut sides = [-self.across * self.size.width() / 2.0].into_iter().chain(back);
        sides.any(|side| floor.depth(self.centre + side) < 0.1)
    }
}

/// How well a floor takes a stair, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Nowhere,
    /// With too little floor beside it for a room.
    Tight,
    StandingFree,
    AgainstWall,
}

pub fn best_fit(floor: &Polygon, size: StairSize) -> Fit {
    let mut best = Fit::Nowhere;
    for site in
        sites(&longest_walls(floor), floor, size).chain(std::iter::once(()).filter_map(|()| free_standing(floor, size)))
    {
        best = match (site.fits(floor), site.leaves_a_room(floor), site.is_against_wall(floor)) {
            (false, ..) => best,
            (_, true, true) => return Fit::AgainstWall,
            (_, true, false) => Fit::StandingFree,
            (_, false, _) => best.max(Fit::Tight),
        };
    }
    best
}

pub fn longest_walls(floor: &Polygon) -> Vec<Segment> {
    let outer = ring::without_straight_points(&floor.outer, TOUCH);
    let mut walls: Vec<Segment> =
        ring::edges(&outer).chain(floor.holes.iter().flat_map(|hole| ring::edges(hole))).collect();
    // To the centimetre, so that rounding does not order equal walls.
    walls.sort_by_number(|each| -(each.length() * 100.0).round());
    walls.truncate(WALLS_TRIED);
    walls
}

/// Places worth trying in a floor: along these of its walls, end on to them, and out in the middle. Not all fit.
pub fn sites(walls: &[Segment], floor: &Polygon, size: StairSize) -> impl Iterator<Item = Stairwell> {
    let (length, width) = (size.length(), size.width());
    walls.iter().filter(move |wall| wall.length() >= width).flat_map(move |wall| {
        let (along, inward, span) = (wall.direction(), wall.inward(), wall.length());
        let beside =
            |at: f64, out: f64| Stairwell { centre: wall.a + along * at + inward * out, along, across: inward, size };
        // At both ends and in the middle, and on a long wall between those too.
        let stops = |taken: f64| {
            let spare = (span - taken).max(0.0);
            let count = if spare > 2.0 * TWO_ROOMS_DEEP {
                5
            } else if spare > 0.0 {
                3
            } else {
                1
            };
            [0.5, 0.0, 1.0, 0.3, 0.7].into_iter().take(count).map(move |stop| span / 2.0 + (stop - 0.5) * spare)
        };
        let mut sites = Vec::with_capacity(20);
        for at in stops(length) {
            let depth = reach(floor.edges(), wall.a + along * at, inward);
            let middle = (depth.is_finite() && depth > width + TWO_ROOMS_DEEP).then_some(depth / 2.0);
            for site in [width / 2.0].into_iter().chain(middle).map(|out| beside(at, out)) {
                sites.push(site);
                sites.extend(size.kind.turns().then(|| site.reversed()));
            }
        }
        for at in stops(width) {
            let across = if at > span / 2.0 + TOUCH { -along } else { along };
            sites.push(Stairwell { along: -inward, across, ..beside(at, length / 2.0) });
        }
        sites
    })
}

/// For a floor whose walls are all too short or too jagged to stand a stair against.
pub fn free_standing(floor: &Polygon, size: StairSize) -> Option<Stairwell> {
    let diagonal = libm::hypot(size.length(), size.width());
    let centre = floor.place_for_circle(diagonal + 2.0 * size.landing)?;
    Some(Stairwell { centre, along: Point::X, across: Point::Y, size })
}

/// How far a ray runs inside a polygon before it leaves by one of these edges.
pub fn reach(edges: impl Iterator<Item = Segment>, from: Point, towards: Point) -> f64 {
    let ray = Segment::new(from, from + towards);
    let exits = edges.filter(|edge| towards.perp_dot(edge.vector()) > 0.0).filter_map(|edge| ray.meets(edge));
    exits
        .filter(|&(out, on)| out > -TOUCH && (-1e-9..=1.0 + 1e-9).contains(&on))
        .map(|(out, _)| out)
        .fold(f64::INFINITY, f64::min)
}
