//! Where the corridors run: along the middle of each wing, or round the core of a deep floor.

use super::{plate::Plate, shafts::Sizes, tiles::rectangle, units::DEEPEST};
use crate::{
    geometry::{Frame, Point, Polygon, Segment, TOUCH, ring},
    order::SortByNumber,
    plan::stairwell::reach,
};

/// Metres by which a wall may bend and still have one straight corridor along it, and the shortest such wall.
const STRAIGHT_ENOUGH: f64 = 0.5;
const SHORTEST_WALL: f64 = 5.0;
/// How many of the longest walls are tried, and at how many places the floor behind each is sounded.
const WALLS_TRIED: usize = 16;
const SOUNDINGS: usize = 9;
/// The cosine of the largest angle between the two sides of a wing, about 30°.
const PARALLEL: f64 = 0.85;
/// Metres from a corridor to the windows: the least for a flat, and the most that is given to those of a tower.
const SHALLOWEST: f64 = 4.4;
const TOWER_ROOMS: f64 = 7.8;
/// Metres across the narrowest floor that has its core in the middle, and across the least such core.
const DEEP_FLOOR: f64 = 20.5;
const LEAST_BLOCK: f64 = 6.2;
/// Metres of floor that a ring of corridors must have all round it.
const ROUND_RING: f64 = 3.0;
/// Metres past its rooms to which a corridor is taken to serve the floor, and of unserved wing that get their own.
const SERVED_BEYOND: f64 = 2.0;
const SHORTEST_WING: f64 = 2.5;
/// Metres along a dark corner that are worth a corridor of their own, which is a small flat, and the depth of its rooms.
const SHORTEST_CORNER: f64 = 6.5;
const CORNER_ROOMS: f64 = 6.0;
/// The sines of the angles under which two corridors are taken for parallel, and under which one ends at the other.
const IN_LINE: f64 = 0.05;
const BEND: f64 = 0.8;
/// Metres that a corridor is drawn past the wall at its end, so that it meets a slanting one squarely.
const OVERRUN: f64 = 1.0;

/// The middle line of a corridor. The wall that it was found from is on its right.
#[derive(Clone, Copy)]
pub struct Way {
    pub line: Segment,
    /// The part of that which lies behind the wall.
    own: Segment,
    /// Metres from it to that wall.
    pub depth: f64,
    /// Whether its start and its end run on to the outer wall, and not into another corridor.
    pub is_free: [bool; 2],
    /// Whether it is a side of a ring, and so runs on only if the rooms at the corners are too narrow to reach it.
    pub may_stop: bool,
}

/// A way on one floor.
#[derive(Clone, Copy)]
pub struct Corridor {
    pub way: Way,
    pub line: Segment,
    /// The longer line along which it has rooms.
    pub served: Segment,
}

/// The core of a tower. It starts at the origin of its frame.
#[derive(Clone, Copy)]
pub struct Block {
    pub frame: Frame,
    pub size: Point,
    /// On each of its two long sides, at most.
    pub lifts: usize,
}

impl Way {
    /// `overhang` is the metres by which the rooms of the floor may reach past the end of a corridor.
    pub fn on(self, plate: &Plate, overhang: f64) -> Corridor {
        let along = self.line.direction();
        let beyond = |is_free: bool, end: Point, towards: Point| {
            let inside = end - towards * OVERRUN;
            if is_free && plate.floor.contains(inside) { plate.reach(inside, towards) } else { 0.0 }
        };
        let extra = [beyond(self.is_free[0], self.line.a, -along), beyond(self.is_free[1], self.line.b, along)];
        let longer = |[before, after]: [f64; 2]| self.line.part(-before, self.line.length() + after);
        let stops = |extra: f64| self.may_stop && extra - OVERRUN <= overhang;
        Corridor { way: self, line: longer(extra.map(|it| if stops(it) { 0.0 } else { it })), served: longer(extra) }
    }

    /// Whether a room beside it at this point would have a window.
    fn lights(&self, point: Point, plate: &Plate) -> bool {
        let across = self.line.inward();
        let outward = across * across.dot(point - self.line.a).signum();
        plate.outlook(point + outward * plate.reach(point, outward), outward).is_some()
    }

    fn serves(&self, point: Point) -> bool {
        let offset = point - self.own.a;
        let along = self.own.direction();
        (-STRAIGHT_ENOUGH..self.own.length() + STRAIGHT_ENOUGH).contains(&along.dot(offset))
            && along.perp_dot(offset).abs() < self.depth + SERVED_BEYOND
    }
}

impl Corridor {
    pub fn strip(&self, width: f64) -> Polygon {
        let frame = Frame { origin: self.line.a, x_axis: self.line.direction() };
        rectangle(frame, Point::new(0.0, -width / 2.0), Point::new(self.line.length(), width / 2.0))
    }
}

/// The longest first, and of two that are alike the one nearer to the front.
fn lit_walls(plate: &Plate) -> Vec<Segment> {
    let rings: Vec<Vec<Point>> =
        plate.floor.rings().map(|it| ring::without_straight_points(it, STRAIGHT_ENOUGH)).collect();
    let light = |wall: &Segment| -> f64 {
        let alongside = plate.lit.iter().filter(|(lit, _)| lit.vector().dot(wall.vector()) > 0.0);
        alongside.filter_map(|(lit, _)| wall.shared(*lit, STRAIGHT_ENOUGH + 0.1)).map(|(from, to)| to - from).sum()
    };
    let mut walls: Vec<(Segment, f64)> =
        rings.iter().flat_map(|it| ring::edges(it)).map(|it| (it, light(&it))).collect();
    walls.retain(|&(_, light)| light >= SHORTEST_WALL);
    walls.sort_by_number(|(wall, light)| -(light * (1.0 + 0.1 * wall.inward().y) * 10.0).round());
    walls.into_iter().take(WALLS_TRIED).map(|(wall, _)| wall).collect()
}

/// The metres of floor behind a wall, and whether most of the far side has daylight.
fn wing_behind(plate: &Plate, wall: Segment) -> Option<(f64, bool)> {
    let inward = wall.inward();
    let sounding = |index: usize| {
        let from = wall.at((index as f64 + 0.5) / SOUNDINGS as f64) + inward * 2.0 * STRAIGHT_ENOUGH;
        let depth = plate.reach(from, inward);
        let hit = from + inward * depth;
        let is_far_side = |edge: Segment| edge.inward().dot(inward) < -PARALLEL && edge.distance(hit) < TOUCH;
        let found = || {
            (depth + 2.0 * STRAIGHT_ENOUGH, plate.floor.edges().any(is_far_side), plate.outlook(hit, inward).is_some())
        };
        (depth.is_finite() && plate.floor.contains(from)).then(found)
    };
    let mut all: Vec<(f64, bool, bool)> = (0..SOUNDINGS).filter_map(sounding).collect();
    all.sort_by_number(|each| each.0);
    let across: Vec<_> = all.iter().filter(|each| each.1).collect();
    // Soundings that run down another wing are long, and one may meet a notch, so the second shortest is the true one.
    let depth = across.get(1).or(across.first()).copied().or(all.get(all.len() / 2))?.0;
    Some((depth, 2 * all.iter().filter(|each| each.2).count() >= all.len()))
}

/// Four corridors round a core, if the floor is deep enough for that.
pub fn ring(plate: &Plate, sizes: &Sizes) -> Option<(Vec<Way>, Block)> {
    let wall = *lit_walls(plate).first()?;
    let depth = wing_behind(plate, wall).filter(|_| sizes.stairs > 0)?.0;
    let along = wall.direction();
    let through = wall.middle() + wall.inward() * depth / 2.0;
    let [before, after] = [-along, along].map(|towards| plate.reach(through, towards));
    let whole = Point::new(before + after, depth);
    if !whole.is_finite() || whole.min_element() < DEEP_FLOOR {
        return None;
    }
    let within = whole - 2.0 * sizes.corridor;
    let length_for = |lifts: usize| 2.0 * sizes.stair.x + lifts as f64 * sizes.lift.x;
    let mut lifts = sizes.lifts.div_ceil(2);
    while lifts > 1 && within.x - length_for(lifts) < 2.0 * SHALLOWEST {
        lifts -= 1;
    }
    let size = (within - 2.0 * TOWER_ROOMS).max(Point::new(length_for(lifts), LEAST_BLOCK.max(sizes.stair.y)));
    let middle = through + along * (after - before) / 2.0;
    let frame = Frame { origin: middle - along.rotate(size / 2.0), x_axis: along };
    let margin = Point::splat(sizes.corridor + ROUND_RING);
    if !plate.floor.holds_convex(&rectangle(frame, -margin, size + margin).outer, TOUCH) {
        return None;
    }
    let half = Point::splat(sizes.corridor / 2.0);
    let corners = ring::rectangle(-half, size + half);
    let side = |index: usize| {
        let line = ring::edge(&corners, index).map(|at| frame.origin + along.rotate(at));
        let line = line.part(-half.x, line.length() + half.x);
        let is_long = index.is_multiple_of(2);
        let depth = (whole - size)[usize::from(is_long)] / 2.0 - half.x;
        Way { line, own: line, depth, is_free: [is_long; 2], may_stop: true }
    };
    Some(([0, 2, 1, 3].map(side).to_vec(), Block { frame, size, lifts }))
}

/// How much of a floor gets corridors. Fewer waste more floor, but are surer to fit.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// Also a corner that is blind behind, and has daylight only from its side.
    Corners,
    Wings,
    LongestWing,
}

impl Reach {
    /// They count from 1.
    pub fn of_attempt(attempt: u32) -> Self {
        match attempt {
            ..=2 => Self::Corners,
            3 => Self::Wings,
            _ => Self::LongestWing,
        }
    }
}

/// One for each wing, all joined. None if no wall has floor enough behind it.
pub fn along_wings(plate: &Plate, sizes: &Sizes, extent: Reach) -> Option<Vec<Way>> {
    let mut ways: Vec<Way> = Vec::new();
    for wall in lit_walls(plate) {
        let Some((depth, is_lit_behind)) = wing_behind(plate, wall) else { continue };
        let least = SHALLOWEST.max(sizes.stair.y);
        // Such a wall is the end of a wing that has its corridor already.
        let is_end = depth > DEEP_FLOOR && !ways.is_empty();
        let beside = if is_end { CORNER_ROOMS } else { depth - sizes.corridor };
        if beside < if ways.is_empty() { least } else { SHALLOWEST }
            || (extent == Reach::LongestWing && !ways.is_empty())
        {
            continue;
        }
        // Before a blind wall the rooms take all the depth that they can use, and stores the rest.
        let rooms = match () {
            () if is_lit_behind && beside >= 2.0 * least => beside / 2.0,
            () if beside > DEEPEST => (beside - least).clamp(least, TOWER_ROOMS),
            () => beside,
        };
        let offset = rooms + sizes.corridor / 2.0;
        let own = wall.map(|end| end + wall.inward() * offset);
        let steps = (own.length() / STRAIGHT_ENOUGH) as usize;
        let places = (0..steps).map(|step| own.at((step as f64 + 0.5) / steps as f64));
        let places = places.filter(|&at| plate.floor.depth(at) > sizes.corridor / 4.0);
        let left_by = |serves: &dyn Fn(&Way, Point) -> bool, shortest: f64| {
            let left: Vec<Point> = places.clone().filter(|&at| !ways.iter().any(|way| serves(way, at))).collect();
            Some(left).filter(|left| left.len() as f64 * STRAIGHT_ENOUGH >= shortest)
        };
        let in_wing = left_by(&Way::serves, SHORTEST_WING).filter(|_| !is_end);
        let in_corner = || left_by(&|way, at| way.serves(at) && way.lights(at, plate), SHORTEST_CORNER);
        let is_across = ways.iter().all(|way| way.line.direction().perp_dot(own.direction()).abs() > BEND);
        let Some(unserved) = in_wing.or_else(|| in_corner().filter(|_| extent == Reach::Corners && is_across)) else {
            continue;
        };
        let (middle, along) = (unserved[unserved.len() / 2], own.direction());
        let [a, b] = [-along, along].map(|towards| middle + towards * reach(plate.floor.edges(), middle, towards));
        let way = Way { line: Segment::new(a, b), own, depth: offset, is_free: [true; 2], may_stop: false };
        let way = if ways.is_empty() { Some(way) } else { joined(way, middle, &mut ways, sizes.corridor) };
        ways.extend(way);
    }
    Some(ways).filter(|ways| !ways.is_empty())
}

/// The way, ending at the nearest other on each side of its `middle`. None if it meets none.
fn joined(mut way: Way, middle: Point, others: &mut [Way], width: f64) -> Option<Way> {
    let along = way.line.direction();
    let whole = way.line;
    for (end, towards) in [-along, along].into_iter().enumerate() {
        let crossing = |(index, other): (usize, &Way)| {
            let at = whole.crossing(other.line).filter(|_| other.line.direction().perp_dot(along).abs() > IN_LINE)?;
            Some((towards.dot(at - middle), index, at)).filter(|found| found.0 > 0.0)
        };
        let nearest = others.iter().enumerate().filter_map(crossing).min_by(|a, b| a.0.total_cmp(&b.0));
        let Some((_, index, at)) = nearest else { continue };
        let other = &mut others[index];
        let heading = other.line.direction();
        let is_bend = heading.perp_dot(along).abs() < BEND;
        // At a bend both run on to the mitre of their outer sides.
        let past =
            if is_bend { width / 2.0 * heading.perp_dot(along).abs() / (1.0 + heading.dot(along).abs()) } else { 0.0 };
        way.end_at(end, at + towards * past);
        let is_ahead = heading.dot(towards) < 0.0;
        if is_bend && other.is_free[usize::from(is_ahead)] {
            other.end_at(usize::from(is_ahead), at + heading * if is_ahead { past } else { -past });
        }
    }
    Some(way).filter(|way| way.is_free != [true; 2])
}

impl Way {
    /// Its start is 0, and its end 1.
    fn end_at(&mut self, end: usize, at: Point) {
        self.line = if end == 0 { Segment::new(at, self.line.b) } else { Segment::new(self.line.a, at) };
        self.is_free[end] = false;
    }
}
