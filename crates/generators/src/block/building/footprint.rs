//! The footprint of a house: a rectangle, or a range on the street from party wall to party wall, with a yard behind.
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
    geometry::{Frame, Point, Polygon, Segment, TOUCH, boolean, cut, fitting::largest_box, ring, snap},
    options::Range,
    random::Key,
    theme::HouseSiting,
};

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

/// Metres: the least depth to which a limit cuts a house back, before it makes it narrower instead.
const SHALLOWEST: f64 = 7.0;
/// Metres: the shortest side of a house that is a rectangle.
const SHORTEST_SIDE: f64 = 3.6;
/// Halvings in the search for the depth that gives an area. They leave a few centimetres.
const HALVINGS: usize = 9;

#[derive(Clone)]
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

/// Draws a footprint of at most `most_area` square metres, or None when the land has no room for one. `depth` is that
/// of its zoning, which it keeps to, as it need not to that of its siting.
pub fn draw(
    buildable: &Buildable,
    siting: &HouseSiting,
    depth: Option<Range>,
    most_area: f64,
    key: Key,
) -> Option<Footprint> {
    let mut random = key.with("footprint").stream();
    let wanted = random.within(depth.unwrap_or(siting.depth));
    let wing = Wing { width: random.between(3.8, 5.0), length: random.between(4.0, 7.0), left: random.chance(0.5) };
    let has_wing = random.chance(siting.wing_chance);
    if let Some(width) = siting.width {
        let place = if siting.aside { f64::from(u8::from(wing.left)) } else { 0.5 };
        return rectangle(buildable, Point::new(random.within(width), wanted), place, most_area);
    }
    let least_area = AMPLE.min(buildable.polygon.area() / 2.0) + 0.01;
    let finish = |body: Polygon| finished(body, buildable, least_area);
    let at_depth = |depth: f64| body(buildable, depth, has_wing.then_some(wing)).and_then(finish);
    let whole = || (buildable.polygon.area() < 5.0 * AMPLE).then(|| buildable.polygon.clone()).and_then(finish);
    let usual = match depth {
        Some(_) => band(buildable, wanted),
        None => [1.0, 1.3, 1.7, 2.5].into_iter().find_map(|stretch| at_depth(wanted * stretch)).or_else(whole),
    }?;
    if usual.outline.area() <= most_area { Some(usual) } else { within(buildable, depth.map(|_| wanted), most_area) }
}

/// About the largest footprint of at most `most_area` square metres, whatever the usual depth of its house.
pub fn resized(buildable: &Buildable, siting: &HouseSiting, depth: Option<Range>, most_area: f64) -> Option<Footprint> {
    let deepest = depth.map(|depth| depth.max);
    let Some(width) = siting.width else { return within(buildable, deepest, most_area) };
    let usual = Point::new(width.middle(), siting.depth.middle());
    // It is drawn too large, since the land may cut one of its sides short.
    let size = usual * 2.0 * (most_area / usual.element_product()).sqrt();
    rectangle(buildable, Point::new(size.x, size.y.min(deepest.unwrap_or(size.y))), 0.5, most_area)
}

/// The deepest range along the streets that is small enough, or else a rectangle.
fn within(buildable: &Buildable, deepest: Option<f64>, most_area: f64) -> Option<Footprint> {
    let (low, high) = buildable.polygon.bounds();
    let deepest = deepest.unwrap_or(low.distance(high));
    let at_depth = |depth: f64| band(buildable, depth).filter(|drawn| drawn.outline.area() <= most_area);
    if let Some(whole) = at_depth(deepest) {
        return Some(whole);
    }
    let mut depths = [SHALLOWEST.min(deepest), deepest];
    let Some(mut best) = at_depth(depths[0]) else {
        let depth = most_area.sqrt().min(depths[0] + 2.0).min(deepest);
        return rectangle(buildable, Point::new(most_area / depth, depth), 0.0, most_area);
    };
    for _ in 0..HALVINGS {
        let depth = depths[0].midpoint(depths[1]);
        match at_depth(depth) {
            Some(drawn) => (best, depths[0]) = (drawn, depth),
            None => depths[1] = depth,
        }
    }
    Some(best)
}

/// All the land within `depth` metres of a street.
fn band(buildable: &Buildable, depth: f64) -> Option<Footprint> {
    let (&main, others) = buildable.streets.split_first()?;
    let streets = [main].into_iter().chain(others.iter().copied().filter(|street| street.length() > 5.0));
    let (house, _) = wrap(&buildable.polygon, &streets.map(|street| (street, depth)).collect::<Vec<_>>());
    finished(buildable.best_of(house)?, buildable, SHORTEST_SIDE * SHORTEST_SIDE)
}

/// A rectangle square to the street, as near to it as it can be. `place` is from 0 at the left of its land to 1 at the
/// right.
fn rectangle(buildable: &Buildable, wanted: Point, place: f64, most_area: f64) -> Option<Footprint> {
    let on = |street: &Segment| {
        let frame = Frame { origin: street.a, x_axis: street.direction() };
        let land = frame.localised(&buildable.polygon);
        // The largest box of all may lie far back, where a lot widens.
        let near = cut::by_line(&land, Point::Y * (wanted.y + BULGE), Point::X);
        let near = boolean::largest(near.into_iter().filter(|part| part.centroid().y < wanted.y + BULGE).collect());
        let least = Point::splat(SHORTEST_SIDE);
        let is_ample = |(low, high): &(Point, Point)| (high - low).cmpge(0.8 * wanted).all();
        let front_box = near.and_then(|near| largest_box(&near, least));
        let deep_box = || largest_box(&land, least).filter(is_ample);
        let (low, high) = front_box.filter(is_ample).or_else(deep_box).or(front_box)?;
        let mut size = wanted.min(high - low - 2.0 * TOUCH);
        size *= (0.999 * most_area / size.element_product()).sqrt().min(1.0);
        let left = Point::new(low.x + TOUCH + place * (high.x - low.x - size.x - 2.0 * TOUCH), low.y + TOUCH);
        let corners = Segment::new(left, left + Point::X * size.x).strip(size.y).map(|at| snap(frame.to_world(at)));
        let outline = Polygon::from(corners.to_vec());
        let facade = Segment::new(corners[0], corners[1]);
        let mut front = buildable.front_of(&outline);
        front.retain(|other| other.direction().dot(facade.direction()) < 0.9);
        front.insert(0, facade);
        (size.min_element() >= SHORTEST_SIDE - 0.1).then_some(Footprint { outline, front })
    };
    let mut drawn = buildable.streets.iter().take(3).filter_map(on);
    let first = drawn.next()?;
    let is_small = first.outline.area() < 0.7 * wanted.element_product().min(most_area);
    let larger = is_small.then(|| drawn.find(|other| other.outline.area() > 1.2 * first.outline.area())).flatten();
    Some(larger.unwrap_or(first))
}

fn finished(body: Polygon, buildable: &Buildable, least_area: f64) -> Option<Footprint> {
    SHAVINGS.iter().find_map(|&shaving| {
        let outline = trim::trim(body.clone(), shaving, buildable)?;
        let front = buildable.front_of(&outline);
        let has_door = front.iter().any(|stretch| stretch.length() >= CLEAR_FRONT);
        let sound = has_door && outline.area() >= least_area && holds_circle(&outline, LEAST_CIRCLE);
        (sound && !ring::is_pinched(&outline.outer, HAIR)).then_some(Footprint { outline, front })
    })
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
