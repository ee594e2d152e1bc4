//! The space that a straight flight takes on each floor it serves, and where that fits.
//!
//! ```text
//!   +------------------------------+
//!   |            walkway           |   The walkway leads from the head of one
//!   |      +----------------+      |   flight back to the foot of the next.
//!   | foot | | | | | | | | || head |
//!   o------+----------------+------+ -> along
//! ```

use super::Quad;
use crate::{
    geometry::{Point, Polygon, Segment, TOUCH, ring},
    order::SortByNumber,
};

/// Metres: the tallest step.
const RISER: f64 = 0.2;
/// Square metres beside a stairwell, without which an upstairs is not worth having.
const LEAST_LEFT: f64 = 7.0;

#[derive(Clone, Copy, Debug)]
pub struct StairSize {
    pub run: f64,
    pub flight: f64,
    pub walkway: f64,
    pub landing: f64,
    pub steps: u32,
}

impl StairSize {
    /// A comfortable stair, then the least that can be climbed.
    pub fn choices(rise: f64) -> [Self; 2] {
        let steps = (rise / RISER).ceil() as u32;
        [
            Self { run: rise * 1.12, flight: 0.95, walkway: 1.05, landing: 1.1, steps },
            Self { run: rise + 0.02, flight: 0.82, walkway: 0.86, landing: 0.86, steps },
        ]
    }

    pub fn length(self) -> f64 {
        self.run + 2.0 * self.landing
    }

    pub fn width(self) -> f64 {
        self.flight + self.walkway
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Stairwell {
    pub centre: Point,
    /// The way up.
    pub along: Point,
    /// From the flight to the walkway.
    pub across: Point,
    pub size: StairSize,
}

impl Stairwell {
    pub fn outline(&self) -> Quad {
        self.rectangle(self.centre, self.size.length(), self.size.width())
    }

    /// The bottom step comes first.
    pub fn flight(&self) -> Quad {
        self.rectangle(self.flight_centre(), self.size.run, self.size.flight)
    }

    /// Where a person stands at the bottom and at the top.
    pub fn ends(&self) -> (Point, Point) {
        let reach = self.along * (self.size.run + self.size.landing) / 2.0;
        (self.flight_centre() - reach, self.flight_centre() + reach)
    }

    fn flight_centre(&self) -> Point {
        self.centre - self.across * self.size.walkway / 2.0
    }

    fn rectangle(&self, centre: Point, length: f64, width: f64) -> Quad {
        let (start, aside) = (centre - self.along * length / 2.0, self.along.perp() * width / 2.0);
        Segment::new(start + aside, start - aside).strip(length)
    }

    pub fn fits(&self, floor: &Polygon) -> bool {
        floor.holds_convex(&self.outline(), TOUCH)
    }

    /// Whether there is floor to live on beside it. In a small one that needs the flight to be against a wall.
    fn leaves_a_room(&self, floor: &Polygon) -> bool {
        let left = floor.area() - self.size.length() * self.size.width();
        left > if self.is_against_wall(floor) { LEAST_LEFT } else { 3.0 * LEAST_LEFT }
    }

    fn is_against_wall(&self, floor: &Polygon) -> bool {
        floor.depth(self.centre - self.across * self.size.width() / 2.0) < 0.1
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
    for site in sites(floor, size).iter().filter(|site| site.fits(floor)) {
        best = match (site.leaves_a_room(floor), site.is_against_wall(floor)) {
            (true, true) => return Fit::AgainstWall,
            (true, false) => Fit::StandingFree,
            (false, _) => best.max(Fit::Tight),
        };
    }
    best
}

/// Places worth trying in a floor: along its longer walls, end on to them, and out in the middle. Not all fit.
pub fn sites(floor: &Polygon, size: StairSize) -> Vec<Stairwell> {
    let (length, width) = (size.length(), size.width());
    let outer = ring::without_straight_points(&floor.outer, TOUCH);
    let mut walls: Vec<Segment> =
        ring::edges(&outer).chain(floor.holes.iter().flat_map(|hole| ring::edges(hole))).collect();
    walls.sort_by_number(|each| -each.length());
    let mut sites = Vec::new();
    for wall in walls.into_iter().take(8).filter(|wall| wall.length() >= width) {
        let (along, inward, span) = (wall.direction(), wall.inward(), wall.length());
        let beside =
            |at: f64, out: f64| Stairwell { centre: wall.a + along * at + inward * out, along, across: inward, size };
        let spare = (span - length).max(0.0);
        let stops: &[f64] = if spare > 12.0 {
            &[0.5, 0.3, 0.7, 0.0, 1.0]
        } else if spare > 0.0 {
            &[0.5, 0.0, 1.0]
        } else {
            &[0.5]
        };
        for stop in stops {
            let at = span / 2.0 + (stop - 0.5) * spare;
            sites.push(beside(at, width / 2.0));
            let depth = reach(floor.edges(), wall.a + along * at, inward);
            if depth > width + 4.6 {
                sites.push(beside(at, depth / 2.0));
            }
        }
        for at in [span / 2.0, width / 2.0, span - width / 2.0] {
            sites.push(Stairwell {
                along: inward,
                across: along * (span / 2.0 - at).signum(),
                ..beside(at, length / 2.0)
            });
        }
    }
    if !sites.iter().any(|site| site.fits(floor)) {
        sites.extend(free_standing(floor, size));
    }
    sites
}

/// For a floor whose walls are all too short or too jagged to stand a stair against.
fn free_standing(floor: &Polygon, size: StairSize) -> Option<Stairwell> {
    let diagonal = libm::hypot(size.length(), size.width());
    let centre = floor.place_for_circle(diagonal + 2.0 * size.walkway)?;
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
