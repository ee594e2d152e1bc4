//! The `rays` method: dividers run in from the street until they meet the guide line, each other or the outline.
//!
//! ```text
//! +----+---+----+-----+
//! |    |   |    |     |    The longest side goes first, and stops at the guide.
//! +----+   |    +-----+    Each later side stops at whatever is there by then.
//! |    |   |    |     |
//! +--+-+-+-+-+--++--+-+    guide
//! |  |   |   |   |  | |
//! +--+---+---+---+--+-+    longest side
//! ```

use super::{
    Linework, guide,
    sketch::{Hit, LineKind, Sketch, spaced},
};
use crate::{
    block::{BlockInput, island::Island, region::Region},
    geometry::{Point, Segment, cut, direction},
    random::Key,
};

/// Metres. Less land than this behind the guide takes no lots of its own, so dividers run on through it.
const SHALLOWEST_ROW: f64 = 6.0;
/// Metres of the neighbouring side whose direction a first or last divider follows.
const NEIGHBOUR_REACH: f64 = 15.0;
/// A ray that crosses the block marks the far street too. Points within this share of a lot width give way to it.
const CROWDED: f64 = 0.8;

struct Ray {
    /// Metres along the island's path.
    along: f64,
    from: Point,
    /// The direction of the neighbouring side, to be tried first.
    parallel: Option<Point>,
    state: State,
}

#[derive(Clone, Copy)]
enum State {
    Waiting,
    Stopped(Hit),
    Dropped,
    Crowded,
    Snapped,
}

struct Tracer<'a> {
    input: &'a BlockInput,
    sketch: Sketch<'a>,
    rays: Vec<Ray>,
    /// The rays that ended on a street, and how far along the path.
    landings: Vec<(usize, f64)>,
}

pub fn regions(input: &BlockInput, island: &Island, key: Key, linework: &mut Linework) -> Vec<Region> {
    let order = side_order(input, island, key);
    let guide = guide::parts(island, order[0], key.with("depth").stream().within(input.lot_depth_offset));
    let mut sketch = Sketch::new(island);
    guide.iter().flat_map(|part| part.windows(2)).for_each(|pair| sketch.add(pair[0], pair[1], LineKind::Guide));

    let rays = order.iter().flat_map(|&side| rays_of_side(input, island, side, side == order[0], key)).collect();
    let mut tracer = Tracer { input, sketch, rays, landings: Vec::new() };
    tracer.trace();
    if let Some(proximity) = input.guide_boundary_proximity {
        linework.dividers.extend(tracer.snap_to(&guide, proximity));
    }
    linework.points.extend(tracer.rays.iter().filter(|ray| !matches!(ray.state, State::Crowded)).map(|ray| ray.from));
    tracer.sketch.into_regions(linework)
}

fn side_order(input: &BlockInput, island: &Island, key: Key) -> Vec<usize> {
    let (longest, count) = (island.sides_by_length()[0], island.sides.len());
    let mut order: Vec<usize> = (0..count).map(|step| (longest + count - step) % count).collect();
    if !input.process_remaining_edges_clockwise {
        key.with("order").stream().shuffle(&mut order[1..]);
    }
    order
}

fn rays_of_side(input: &BlockInput, island: &Island, index: usize, is_longest: bool, key: Key) -> Vec<Ray> {
    let (side, mut random) = (island.sides[index], key.with("points").nth(index as u64).stream());
    // The divider nearest a corner is the back of the lots round it, so on later sides it stands well clear.
    let width = input.lot_width;
    let spare = ((0.7 * input.lot_depth_offset.middle()).min(1.4 * width.max) - width.middle()).max(0.0);
    let has_room = !is_longest && side.length() >= 2.0 * (spare + width.min) + width.min;
    let clearance = |corner: f64| if has_room && island.turn_at(corner) > 0.0 { spare } else { 0.0 };
    let places = spaced(side.from + clearance(side.from), side.to - clearance(side.to), width, &mut random);
    let mut neighbour = |corner: f64, reach: f64| {
        let chosen = random.chance(input.neighbor_edge_direction_chance);
        chosen.then(|| island.path.chord(corner, corner + reach).direction())
    };
    let (first, last) = (neighbour(side.from, -NEIGHBOUR_REACH), neighbour(side.to, NEIGHBOUR_REACH));
    let ray = |(i, &along): (usize, &f64)| {
        let parallel = first.filter(|_| i == 0).or(last.filter(|_| i + 1 == places.len()));
        Ray { along, from: island.point(along), parallel, state: State::Waiting }
    };
    places.iter().enumerate().filter(|&(_, &along)| island.admits(along, island.inward(along))).map(ray).collect()
}

impl Tracer<'_> {
    fn trace(&mut self) {
        for _ in 0..self.input.ray_sample_count {
            for index in 0..self.rays.len() {
                if matches!(self.rays[index].state, State::Waiting) {
                    self.rays[index].state = self.shoot(index);
                }
            }
        }
    }

    fn shoot(&mut self, index: usize) -> State {
        let (ray, island) = (&self.rays[index], self.sketch.island);
        let crowds = |&(_, landing): &(usize, f64)| {
            let gap = (landing - ray.along).rem_euclid(island.path.length());
            gap.min(island.path.length() - gap) < CROWDED * self.input.lot_width.min
        };
        if self.landings.iter().any(crowds) {
            return State::Crowded;
        }
        let Some((heading, mut hit)) = self.aim(ray) else { return State::Dropped };
        let at_outline = |hit: &Hit| matches!(hit.kind, LineKind::Outline(_));
        if at_outline(&hit) && !self.input.allow_boundary_collision {
            return State::Waiting;
        }
        if self.input.max_collision_incidence.is_some_and(|limit| hit.squareness < direction(limit).x - 1e-6) {
            return State::Dropped;
        }
        if hit.kind == LineKind::Guide && hit.distance >= SHALLOWEST_ROW && self.input.allow_boundary_collision {
            let beyond = self.sketch.cast(hit.point, heading);
            hit = beyond.filter(|beyond| at_outline(beyond) && beyond.distance < SHALLOWEST_ROW).unwrap_or(hit);
        }
        self.landings.extend(self.sketch.landing(hit).map(|along| (index, along)));
        let node = self.sketch.node_near(hit.point, self.input.node_merge_tolerance).filter(|&node| node != ray.from);
        self.sketch.add(ray.from, node.unwrap_or(hit.point), LineKind::Divider(index));
        State::Stopped(hit)
    }

    fn aim(&self, ray: &Ray) -> Option<(Point, Hit)> {
        let inward = self.sketch.island.inward(ray.along);
        let cast = |heading: Point| Some((heading, self.sketch.cast(ray.from, heading)?));
        // At more than 45° from square, the lot beside it would be a wedge.
        let parallel = ray.parallel.filter(|&heading| heading.dot(inward) > 0.7 && self.reaches_guide(ray, heading));
        cast(parallel.unwrap_or(inward))
    }

    fn reaches_guide(&self, ray: &Ray, heading: Point) -> bool {
        let fixed = self.sketch.lines.iter().take_while(|line| !matches!(line.1, LineKind::Divider(_)));
        let hit = cut::first_hit(ray.from, heading, fixed.map(|line| line.0));
        self.sketch.island.admits(ray.along, heading)
            && hit.is_some_and(|(line, _)| self.sketch.lines[line].1 == LineKind::Guide)
    }

    /// Moves the points near each end of the guide onto it, and gives their dividers, which lie along it.
    fn snap_to(&mut self, guide: &[Vec<Point>], proximity: f64) -> Vec<Segment> {
        let mut along_guide = Vec::new();
        let mut gone = vec![false; self.rays.len()];
        for (end, next) in
            guide.iter().flat_map(|part| [(part[0], part[1]), (part[part.len() - 1], part[part.len() - 2])])
        {
            let near = |ray: &Ray| {
                !matches!(ray.state, State::Snapped | State::Crowded) && ray.from.distance(end) <= proximity
            };
            for (index, ray) in self.rays.iter_mut().enumerate().filter(|(_, ray)| near(ray)) {
                (ray.from, ray.state, gone[index]) = (end, State::Snapped, true);
                along_guide.push(Segment::new(end, next));
            }
        }
        along_guide.dedup();
        let orphaned = |ray: &Ray, gone: &[bool]| match ray.state {
            State::Stopped(Hit { kind: LineKind::Divider(other), .. }) => gone[other],
            _ => false,
        };
        let fate = if self.input.remove_orphaned_collisions_after_snap { State::Dropped } else { State::Waiting };
        while let Some(orphan) = self.rays.iter().position(|ray| orphaned(ray, &gone)) {
            (self.rays[orphan].state, gone[orphan]) = (fate, true);
        }
        if gone.contains(&true) {
            self.sketch.lines.retain(|line| !matches!(line.1, LineKind::Divider(index) if gone[index]));
            self.landings.retain(|&(index, _)| !gone[index]);
            self.trace();
        }
        along_guide
    }
}
