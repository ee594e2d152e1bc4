//! The footprint of an old-town house: on the street line from party wall to party wall, with a yard behind.
//!
//! ```text
//! | yard   |  yard   |yard|    |
//! +--+     |         +----+    |
//! |  +-----+---------+         |    a rear wing, a plain house,
//! |        |         |         |    and a corner house that wraps round
//! +--------+---------+---------+
//! ```

use super::{buildable::Buildable, trim, walls::CLEAR_FRONT};
use crate::{
    block::region::holds_circle,
    geometry::{Polygon, Segment, TOUCH, boolean, cut, ring, snap},
    options::Range,
    random::Key,
};

/// Metres from the facade to the back wall.
const DEPTH: Range = Range::new(9.0, 14.0);
const GRAND_DEPTH: Range = Range::new(18.0, 26.0);
/// A house does without a yard rather than be shallower than this many metres.
const LEAST_DEPTH: f64 = 7.0;
/// Metres across a yard that gives daylight.
const YARD: f64 = 3.0;
/// Metres across the circle that every footprint holds.
const LEAST_CIRCLE: f64 = 3.0;
/// Square metres that are enough for a footprint, however large its lot.
const AMPLE: f64 = 60.0;
/// Metres that a wall may give up to be straight: first the usual, then what a tight curve needs for a door.
const SHAVINGS: [f64; 2] = [0.15, 0.5];
/// Metres across a neck or a spike that trimming takes for a line.
const HAIR: f64 = 0.005;
/// Metres of outer wall behind which a stair and its landings have room.
const STAIR_WALL: f64 = 6.0;
/// Metres that a street may bulge past its straight line, and more.
const BULGE: f64 = 2.5;

/// How much of its lot a building takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Bulk {
    House,
    /// A landmark, or room for a named shape.
    Grand,
}

pub struct Footprint {
    pub outline: Polygon,
    pub front: Vec<Segment>,
}

impl Footprint {
    /// Whether a wall is long enough for a stair. If none is, only planning can tell whether it takes an upstairs.
    pub fn has_wall_for_stair(&self) -> bool {
        ring::edges(&self.outline.outer).any(|wall| wall.length() >= STAIR_WALL)
    }
}

/// Draws a footprint, or None when the land has no room for one.
pub fn draw(buildable: &Buildable, bulk: Bulk, key: Key) -> Option<Footprint> {
    let mut random = key.with("footprint").stream();
    let wanted = random.within(if bulk == Bulk::Grand { GRAND_DEPTH } else { DEPTH });
    let wing = Wing { width: random.between(3.8, 5.0), length: random.between(4.0, 7.0), left: random.chance(0.5) };
    let wing = (random.chance(0.35) && bulk == Bulk::House).then_some(wing);

    let least_area = AMPLE.min(buildable.polygon.area() / 2.0) + 0.01;
    let finish = |body: Polygon| {
        SHAVINGS.iter().find_map(|&shaving| {
            let outline = trim::trim(body.clone(), shaving, buildable)?;
            let front = buildable.front_of(&outline);
            let has_door = front.iter().any(|stretch| stretch.length() >= CLEAR_FRONT);
            let sound = has_door && outline.area() >= least_area && holds_circle(&outline, LEAST_CIRCLE);
            (sound && !ring::is_pinched(&outline.outer, HAIR)).then_some(Footprint { outline, front })
        })
    };
    let at_depth = |depth: f64| body(buildable, depth, wing).and_then(finish);
    let whole = || (buildable.polygon.area() < 5.0 * AMPLE).then(|| buildable.polygon.clone()).and_then(finish);
    [1.0, 1.3, 1.7, 2.5].into_iter().find_map(|stretch| at_depth(wanted * stretch)).or_else(whole)
}

/// The land within `depth` of a street, or less than that to leave a yard, or all of it.
fn body(buildable: &Buildable, depth: f64, wing: Option<Wing>) -> Option<Polygon> {
    let land = &buildable.polygon;
    let depth_from = |street: Segment, wanted: f64| {
        let room = land.outer.iter().map(|&point| street.inward().dot(point - street.a)).fold(0.0, f64::max);
        wanted.min(room - YARD - 0.5).max(LEAST_DEPTH)
    };
    let (&main, others) = buildable.streets.split_first()?;
    let bends_away = |street: Segment| {
        buildable.streets.iter().any(|&other| bend_away(street, other).or(bend_away(other, street)).is_some())
    };
    let mut ranges = vec![(main, depth_from(main, depth))];
    for &street in others {
        // A short return round a corner is a flank of the house, not a range of its own.
        match street.length() {
            length if length > 2.0 && bends_away(street) => ranges.push((street, ranges[0].1)),
            length if length > 5.0 => ranges.push((street, depth_from(street, 0.85 * depth))),
            _ => {}
        }
    }
    let (mut house, mut yards) = (Vec::new(), Vec::new());
    if let [(_, depth)] = ranges[..] {
        let parts = cut::by_line(land, main.a + main.inward() * depth, main.direction());
        (house, yards) = parts.into_iter().partition(|part| main.inward().dot(part.centroid() - main.a) < depth);
    }
    let sprawls = |part: &Polygon| part.outer.iter().any(|&point| main.distance(point) > 1.5 * ranges[0].1);
    if ranges.len() > 1 || house.iter().any(sprawls) {
        (house, yards) = wrap(land, &ranges);
    }
    let (yards, scraps): (Vec<Polygon>, Vec<Polygon>) = yards.into_iter().partition(|yard| holds_circle(yard, YARD));
    if yards.is_empty() && scraps.iter().map(Polygon::area).sum::<f64>() < AMPLE {
        return Some(land.clone());
    }
    let house = buildable.best_of(house)?;
    let winged = wing.filter(|_| ranges.len() == 1).and_then(|wing| wing.added_to(&house, main, yards.first()?));
    Some(winged.unwrap_or(house))
}

/// The parts of the land that lie in a range along some street, and those that do not.
fn wrap(land: &Polygon, ranges: &[(Segment, f64)]) -> (Vec<Polygon>, Vec<Polygon>) {
    let strip = |&(street, depth): &(Segment, f64)| {
        // It overshoots its street to reach slanted lot lines, but only to the mitre where the street bends away.
        let overshoot = |bend: Option<f64>| bend.map_or(depth, |mitre| (mitre * depth + TOUCH).min(depth));
        let before = overshoot(ranges.iter().find_map(|other| bend_away(other.0, street)));
        let after = overshoot(ranges.iter().find_map(|other| bend_away(street, other.0)));
        let outside = street.part(-before, street.length() + after).map(|end| end - street.inward() * BULGE);
        Polygon::from(outside.strip(depth + BULGE).to_vec())
    };
    let strips: Vec<Polygon> = ranges.iter().map(strip).collect();
    let tidy = |parts: Vec<Polygon>| parts.into_iter().flat_map(cut::tidy).collect();
    // Most corner lots are built over whole, which needs no boolean to tell.
    if strips.iter().any(|strip| land.outer.iter().all(|&point| strip.contains(point))) {
        return (vec![land.clone()], Vec::new());
    }
    (tidy(boolean::intersection([land], &strips)), tidy(boolean::difference([land], &strips)))
}

/// The tangent of half the turn, where one street line leads into another that turns away from the land.
fn bend_away(first: Segment, second: Segment) -> Option<f64> {
    let (u, v) = (first.direction(), second.direction());
    (u.perp_dot(v) < 0.0 && first.b.distance(second.a) < BULGE).then(|| -u.perp_dot(v) / (1.0 + u.dot(v)))
}

/// A range that runs back from the house along one lot line.
#[derive(Clone, Copy)]
struct Wing {
    width: f64,
    length: f64,
    left: bool,
}

impl Wing {
    fn added_to(self, house: &Polygon, street: Segment, yard: &Polygon) -> Option<Polygon> {
        // The back wall, which runs the other way in the yard's ring.
        let (index, back) = ring::edges(&house.outer).enumerate().find(|(_, wall)| {
            wall.direction().dot(street.direction()) < -0.99
                && yard.outer.contains(&wall.a)
                && yard.outer.contains(&wall.b)
        })?;
        let count = yard.outer.len();
        let (root, across) = if self.left { (back.b, -back.direction()) } else { (back.a, back.direction()) };
        let corner = yard.outer.iter().position(|&point| point == root)?;
        let lot_line = Segment::new(root, yard.outer[(corner + if self.left { count - 1 } else { 1 }) % count]);
        let fits = back.length() >= self.width + YARD + 0.5 && lot_line.length() >= self.length + 2.0;
        if !fits || lot_line.direction().dot(street.inward()) < 0.97 {
            return None;
        }
        let (tip, inner) = (root + lot_line.direction() * self.length, root + across * self.width);
        let mut added = [tip, tip + across * self.width, inner].map(snap).to_vec();
        if !yard.holds_convex(&Polygon::from([&[root], &added[..]].concat()).outer, 5.0 * TOUCH) {
            return None;
        }
        if self.left {
            added.reverse();
        }
        let outer = [&house.outer[..=index], &added, &house.outer[index + 1..]].concat();
        cut::tidy(Polygon { outer, holes: house.holes.clone() }).pop()
    }
}
