//! Gives every street its heights, once all of them are laid out.

use std::collections::BTreeMap;

use super::{
    StreetRank, StreetUse, TownContext, TownModel, TownStreet, bridges, levels,
    network::{Arm, Node, grid_key},
};
use crate::{
    Warning,
    geometry::{Knot, Point, Point3, Polygon, Segment, bounds, boxes, runs::Area, snap, snap_value},
    order::SortByNumber,
    terrain::{GradedStreet, Network, RAMP, STEEPEST_STREET, divided},
};

/// Metres up for each metre along: what a cart can climb, with room for rounding, and what a landing may have.
pub const STEEPEST_MAIN: f64 = 0.118;
const STEEPEST_LANDING: f64 = 0.07;
/// The same from which a way that is said to be steps has them.
const GENTLEST_STEPS: f64 = 0.04;
/// The same for the streets through a square, and the metres between the lines that a square is graded along.
const STEEPEST_SQUARE: f64 = 0.05;
const STRIP: f64 = 6.0;
/// Metres past the kerb of the street that it meets for which a side street stays level.
const LANDING: f64 = 2.0;
/// Metres of cut or fill. A main street that needs more is an ordinary street, which may be steeper.
const DEEPEST_EARTHWORK: f64 = 5.0;
/// The same for the last main street, since carts need one way to the market.
const LAST_EARTHWORK: f64 = 9.0;
/// Passes in which the heights between the ends of bridges and tunnels are evened out, and how far each overshoots.
const SPANNING_PASSES: u32 = 300;
const OVERSHOOT: f64 = 1.8;
/// Metres from one point of a bridge over water to the next, at most, so that its hump is smooth.
const OVER_WATER: f64 = 3.0;
/// Metres from the water within which a street is a quay, and that such a street may be filled and cut. A hill behind it
/// is cut instead, so that boats can still be reached.
const AT_QUAY: f64 = 9.0;
const QUAY_FILL: f64 = 0.5;
const QUAY_CUT: f64 = 0.8;
/// A point that was added to a street is dropped again if the gradient changes by less than this there.
const EVEN: f64 = 0.001;

/// The streets as one network, with a link for each segment.
pub struct Profile {
    pub network: Network,
    /// For each street, the indices of its points in the network.
    pub nodes: Vec<Vec<usize>>,
    /// For each link, the index of its street.
    pub streets: Vec<usize>,
    /// For each point: the height of the roadway, that of the ground, and whether the street is held to the ground.
    pub heights: Vec<f64>,
    pub grounds: Vec<f64>,
    pub is_grounded: Vec<bool>,
    /// For each square, the indices of the points on it.
    on_squares: Vec<Vec<usize>>,
}

/// What a point of a street is there for.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Course,
    Height,
    /// It is at the edge of the water.
    Abutment,
    /// The far end of a landing from the point before it, or from the one after it.
    LandingAfter,
    LandingBefore,
}

pub fn grade_streets(context: &TownContext, model: &mut TownModel) {
    if context.land.is_none() && model.streets.iter().all(|street| street.level == 0) {
        for street in &mut model.streets {
            street.heights = vec![0.0; street.path.len()];
            street.grounds.clone_from(&street.heights);
            street.stepped = vec![false; street.path.len() - 1];
        }
        return;
    }
    let height =
        |at: Point| context.land.as_ref().map_or(0.0, |land| land.rough_height(context.territory.frame.to_world(at)));
    let water = &context.waterfront.water;
    let junctions = model.nodes.junctions().filter(|_| context.land.is_some());
    let landings: Landings = junctions.flat_map(|node| landings_at(node, &model.streets, &height)).collect();
    let purposes: Vec<Vec<Purpose>> =
        model.streets.iter_mut().map(|street| add_points(street, &landings, water)).collect();

    let squares = if context.land.is_some() { model.own_squares().to_vec() } else { Vec::new() };
    let mut profile = Profile::of(&model.streets, &purposes, &squares, water, &height);
    while let Some(steepest) = profile.settle(&model.streets) {
        for index in steepest {
            let street = &mut model.streets[index];
            (street.rank, street.demoted) = (StreetRank::Street, true);
            if index < model.given_streets && !street.fixed {
                let message = "A main street is too steep for carts, so it is graded as an ordinary street.";
                let at = context.territory.frame.to_world(street.path[street.path.len() / 2]);
                model.warnings.push(Warning::new("tooSteep", message).at(at));
            }
        }
        profile = Profile::of(&model.streets, &purposes, &squares, water, &height);
    }
    bridges::hump(&model.streets, water, &mut profile);
    for at in levels::separate(&model.streets, &mut profile) {
        let message = "A bridge or a tunnel has too little room for its ramps, and so too little headroom.";
        model.warnings.push(Warning::new("lowHeadroom", message).at(context.territory.frame.to_world(at)));
    }
    for ((street, nodes), purposes) in model.streets.iter_mut().zip(&profile.nodes).zip(&purposes) {
        profile.write(street, nodes, purposes);
    }
    model.bridges = bridges::list(&model.streets, water);
    let strips = squares.iter().zip(&profile.on_squares).flat_map(|(square, nodes)| profile.strips(square, nodes));
    let placed = |at: Point3| Knot(context.territory.frame.to_world(at.truncate()).extend(at.z));
    let graded = |path: Vec<Point3>| GradedStreet { path: path.into_iter().map(placed).collect(), width: STRIP };
    let race = context
        .waterfront
        .mill
        .map(|mill| mill.race())
        .map(|race| [race.a, race.b].map(|end| end.extend(snap_value(height(end)))).to_vec());
    model.terraces = strips.chain(race).map(graded).collect();
}

/// The length of each landing, by the junction that it leaves and the point that it heads for.
type Landings = BTreeMap<[(i64, i64); 2], f64>;

/// The chief street of a junction runs through it as it is, and the others are level where they meet it.
fn landings_at(node: &Node, streets: &[TownStreet], height: &dyn Fn(Point) -> f64) -> Landings {
    let way = |arm: &Arm| Segment::new(node.at, arm.to).direction();
    let standing = |arm: &Arm| {
        f64::from(streets[arm.street].rank as u8) + (height(node.at + way(arm) * 10.0) - height(node.at)).abs() / 100.0
    };
    let is_straight = |a: &Arm, b: &Arm| way(a).dot(way(b)) < -0.7;
    let passes = |arm: &Arm| node.arms.iter().any(|other| is_straight(arm, other));
    let ranked = node.arms.iter().map(|arm| (standing(arm) + if passes(arm) { 0.0 } else { 10.0 }, arm));
    let Some((_, chief)) = ranked.min_by(|a, b| a.0.total_cmp(&b.0)) else { return Landings::new() };
    let length = streets[chief.street].width / 2.0 + LANDING;
    let lands = |arm: &&Arm| {
        let street = &streets[arm.street];
        let is_side = arm.to != chief.to && !is_straight(chief, arm) && street.rank != StreetRank::Main;
        is_side && street.level == 0 && node.at.distance(arm.to) > 2.0 * length + LANDING
    };
    node.arms.iter().filter(lands).map(|arm| ([node.at, arm.to].map(grid_key), length)).collect()
}

/// Adds the ends of landings and of bridges to a street's path, and enough points for it to follow the land.
fn add_points(street: &mut TownStreet, landings: &Landings, water: &Area) -> Vec<Purpose> {
    let mut points = vec![(street.path[0], Purpose::Course)];
    for segment in street.segments() {
        let shores = if street.level == 0 { water.crossings(segment) } else { Vec::new() };
        if !shores.is_empty() || street.level == 0 && water.contains(segment.middle()) {
            let ends = shores.into_iter().map(|at| (at, Purpose::Abutment)).chain([(segment.b, Purpose::Course)]);
            for (to, purpose) in ends {
                let part = Segment::new(points[points.len() - 1].0, to);
                let count = (part.length() / if water.contains(part.middle()) { OVER_WATER } else { STRIP }).ceil();
                points.extend((1..count as u32).map(|step| (snap(part.at(f64::from(step) / count)), Purpose::Height)));
                points.push((to, purpose));
            }
            continue;
        }
        let [start, end] = [segment, segment.reversed()].map(|way| {
            let length = landings.get(&[way.a, way.b].map(grid_key))?;
            Some(snap(way.at((length / way.length()).min(0.45))))
        });
        points.extend(start.map(|at| (at, Purpose::LandingAfter)));
        let between = divided(Segment::new(start.unwrap_or(segment.a), end.unwrap_or(segment.b)));
        points.extend(between.map(|at| (at, Purpose::Height)));
        points.pop();
        points.extend(end.map(|at| (at, Purpose::LandingBefore)));
        points.push((segment.b, Purpose::Course));
    }
    let purposes;
    (street.path, purposes) = points.into_iter().unzip();
    purposes
}

impl Profile {
    /// Its heights are those that the streets would like.
    fn of(
        streets: &[TownStreet],
        purposes: &[Vec<Purpose>],
        squares: &[Polygon],
        water: &Area,
        height: &dyn Fn(Point) -> f64,
    ) -> Self {
        let (mut network, mut nodes, mut owners) = (Network::default(), Vec::new(), Vec::new());
        for (index, (street, purposes)) in streets.iter().zip(purposes).enumerate() {
            let is_main = street.rank == StreetRank::Main;
            let gradient = if is_main { STEEPEST_MAIN } else { RAMP };
            // A point that was only added may happen to lie right over another street's.
            let joins = |point: usize| purposes[point] == Purpose::Course;
            nodes.push(network.add_line(&street.path, joins, gradient, !is_main && street.level == 0));
            for (link, ends) in network.links[owners.len()..].iter_mut().zip(purposes.windows(2)) {
                if ends[1] == Purpose::LandingAfter || ends[0] == Purpose::LandingBefore {
                    (link.gradient, link.may_step) = (STEEPEST_LANDING, false);
                }
            }
            owners.resize(network.links.len(), index);
        }
        let is_held = |links: &Vec<usize>| links.len() == 1 || links.iter().any(|&it| streets[owners[it]].level == 0);
        let is_grounded: Vec<bool> = network.links_at.iter().map(is_held).collect();
        let grounds: Vec<f64> = network.points.iter().map(|&at| height(at)).collect();
        let is_quay = |node: &usize| {
            let at = network.points[*node];
            is_grounded[*node] && (water.contains(at) || water.nearest_edge(at, AT_QUAY).is_some())
        };
        let quays = (0..grounds.len()).filter(|_| !water.is_empty()).filter(is_quay);
        network.limits = quays.map(|node| (node, [grounds[node] - QUAY_CUT, grounds[node] + QUAY_FILL])).collect();
        let heights = grounds.clone();
        let on_squares = Vec::new();
        let mut profile = Self { network, nodes, streets: owners, heights, grounds, is_grounded, on_squares };
        squares.iter().for_each(|square| profile.level(square));
        profile.span();
        profile
    }

    /// Holds the streets on a square, and along its edge, to one gentle slope through the mean height of their land.
    fn level(&mut self, square: &Polygon) {
        let Network { points, links, links_at, .. } = &mut self.network;
        let extent = boxes::grown(square.bounds(), STRIP);
        let is_on = |&node: &usize| {
            let at = points[node];
            boxes::meet(extent, (at, at)) && self.is_grounded[node] && square.depth(at) > -STRIP
        };
        let nodes: Vec<usize> = (0..points.len()).filter(is_on).collect();
        let count = nodes.len() as f64;
        let mean = nodes.iter().map(|&node| points[node].extend(self.heights[node])).sum::<Point3>() / count;
        let offsets = || nodes.iter().map(|&node| points[node].extend(self.heights[node]) - mean);
        let spread: Point = offsets().map(|it| it.truncate() * it.truncate()).sum();
        let uphill = offsets().map(|it| it.truncate() * it.z).sum::<Point>() / spread.max(Point::ONE);
        let uphill = uphill.clamp_length_max(STEEPEST_SQUARE);
        for &node in &nodes {
            self.heights[node] = mean.z + uphill.dot(points[node] - mean.truncate());
            for &link in &links_at[node] {
                if links[link].ends.iter().all(|end| nodes.contains(end)) {
                    (links[link].gradient, links[link].may_step) = (STEEPEST_SQUARE, false);
                }
            }
        }
        self.on_squares.push(nodes);
    }

    /// Lines across a square, whose heights lie between those of its streets. The land then has no say there.
    fn strips(&self, square: &Polygon, nodes: &[usize]) -> Vec<Vec<Point3>> {
        let height = |at: Point| {
            let weight = |node: usize| {
                let remoteness = self.network.points[node].distance_squared(at) + STRIP * STRIP;
                (remoteness * remoteness).recip()
            };
            let sum: f64 = nodes.iter().map(|&node| weight(node) * self.grounds[node]).sum();
            snap_value(sum / nodes.iter().map(|&node| weight(node)).sum::<f64>())
        };
        let (low, high) = bounds(square.outer.iter().copied());
        let counts = ((high - low) / STRIP).as_uvec2();
        let strip = |row: u32| {
            let points = (0..=counts.x).map(|column| low + Point::new(column.into(), row.into()) * STRIP);
            points.filter(|&at| square.depth(at) > STRIP / 2.0).map(|at| at.extend(height(at))).collect::<Vec<_>>()
        };
        (0..=counts.y).filter(|_| !nodes.is_empty()).map(strip).filter(|line| line.len() > 1).collect()
    }

    /// Makes bridges and tunnels run straight between the places where they leave the ground.
    fn span(&mut self) {
        let free: Vec<usize> = (0..self.heights.len()).filter(|&node| !self.is_grounded[node]).collect();
        for &node in (0..SPANNING_PASSES).flat_map(|_| &free) {
            let (mut sum, mut weights) = (0.0, 0.0);
            for link in self.network.links_at[node].iter().map(|&index| self.network.links[index]) {
                let weight = link.length.max(0.1).recip();
                sum += weight * self.heights[link.ends[usize::from(link.ends[0] == node)]];
                weights += weight;
            }
            self.heights[node] += OVERSHOOT * (sum / weights - self.heights[node]);
        }
    }

    /// Grades the streets, unless some main streets would need too much earthwork. It then returns the worst of those.
    fn settle(&mut self, streets: &[TownStreet]) -> Option<Vec<usize>> {
        let graded = self.network.grade(&self.heights);
        let mut earthworks = vec![0.0; streets.len()];
        for (link, &street) in self.network.links.iter().zip(&self.streets) {
            let [a, b] = link.ends;
            let is_to_blame = (self.heights[a] - self.heights[b]).abs() > STEEPEST_MAIN * link.length;
            if streets[street].rank == StreetRank::Main && is_to_blame {
                earthworks[street] = link
                    .ends
                    .iter()
                    .map(|&end| (graded[end] - self.heights[end]).abs())
                    .fold(earthworks[street], f64::max);
            }
        }
        // One steep street drags on those that it meets, which may be sound without it.
        let limit = earthworks.iter().fold(DEEPEST_EARTHWORK, |limit, deepest| limit.max(0.7 * deepest));
        let mut steepest: Vec<usize> = (0..streets.len()).filter(|&street| earthworks[street] > limit).collect();
        if steepest.len() == streets.iter().filter(|street| street.rank == StreetRank::Main).count() {
            steepest.sort_by_number(|&street| -earthworks[street]);
            let is_alone = steepest.len() == 1;
            steepest.pop_if(|street| !is_alone || earthworks[*street] < LAST_EARTHWORK);
        }
        if !steepest.is_empty() {
            return Some(steepest);
        }
        for (node, ground) in self.grounds.iter_mut().enumerate().filter(|(node, _)| self.is_grounded[*node]) {
            *ground = graded[node];
        }
        self.heights = graded;
        None
    }

    fn write(&self, street: &mut TownStreet, nodes: &[usize], purposes: &[Purpose]) {
        let points = &self.network.points;
        let gradient =
            |heights: &[f64], a: usize, b: usize| (heights[b] - heights[a]) / points[a].distance(points[b]).max(0.01);
        let is_needed = |&index: &usize| {
            matches!(purposes[index], Purpose::Course | Purpose::Abutment)
                || [&self.heights, &self.grounds].into_iter().any(|heights| {
                    let [before, here, after] = [index - 1, index, index + 1].map(|index| nodes[index]);
                    (gradient(heights, before, here) - gradient(heights, here, after)).abs() > EVEN
                })
        };
        let kept: Vec<usize> = (0..nodes.len()).filter(is_needed).collect();
        let course = street.path.iter().zip(purposes).filter(|(_, purpose)| **purpose == Purpose::Course);
        street.course = course.map(|(&at, _)| at).collect();
        if street.course.len() == kept.len() {
            street.course.clear();
        }
        street.path = kept.iter().map(|&index| street.path[index]).collect();
        street.heights = kept.iter().map(|&index| snap_value(self.heights[nodes[index]])).collect();
        street.grounds = kept.iter().map(|&index| snap_value(self.grounds[nodes[index]])).collect();
        let steepest = if street.usage == Some(StreetUse::Steps) { GENTLEST_STEPS } else { STEEPEST_STREET };
        let is_stepped = |pair: &[usize]| {
            let [a, b] = [nodes[pair[0]], nodes[pair[1]]];
            let lies_on_ground = [a, b].iter().all(|&node| self.heights[node] == self.grounds[node]);
            street.level == 0 && lies_on_ground && gradient(&self.heights, a, b).abs() > steepest
        };
        street.stepped = kept.windows(2).map(is_stepped).collect();
    }
}
