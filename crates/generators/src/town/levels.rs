//! Raises bridges and sinks tunnels until what they cross has headroom, and ramps the streets that lead to them.
//!
//! A tunnel is a bridge upside down, so one pass does both, with its heights negated for tunnels.

use super::{
    StreetRank, TownStreet,
    grading::Profile,
    network::{StreetIndex, segment},
};
use crate::geometry::Point;

/// Metres from one roadway to the one above it, which leaves 4.5 m under a deck, and the same over a footpath.
const CLEARANCE: f64 = 5.0;
const FOOT_CLEARANCE: f64 = 3.2;
/// Metres above the ground, for each level, that a bridge climbs to if it is long enough and crosses no street.
const STOREY: f64 = 4.6;
/// Metres up for each metre along a ramp that has no room to be gentler.
const STEEPEST_RAMP: f64 = 0.3;
/// The gradient that a ramp adds to a street which is steep already.
const ON_TOP: f64 = 0.1;
/// Metres past the kerb of the street below that a bridge stays at its full height, and by which it may fall short.
const MARGIN: f64 = 1.0;
const LEEWAY: f64 = 1.0;

/// Where a bridge or a tunnel passes another street.
struct Crossing {
    at: Point,
    street: usize,
    /// The indices of its own points there, and of the other street's.
    own: Vec<usize>,
    other: [usize; 2],
    clearance: f64,
}

/// Returns the crossings that are left with too little headroom.
pub fn separate(streets: &[TownStreet], profile: &mut Profile) -> Vec<Point> {
    let mut levels: Vec<i32> = streets.iter().map(|street| street.level).filter(|&level| level != 0).collect();
    levels.sort_unstable_by_key(|level| (*level < 0, level.abs()));
    levels.dedup();
    let index = std::cell::LazyCell::new(|| StreetIndex::of(streets));
    let mut too_low: Vec<Point> = Vec::new();
    // The points that an earlier level has made room over or under.
    let mut held = vec![false; profile.heights.len()];
    for level in levels {
        // The ramp of a tunnel takes no quay or bridge down into the water.
        profile.network.limits.iter().for_each(|&(node, _)| held[node] |= level < 0);
        let sign = f64::from(level.signum());
        let crossings = crossings(streets, &index, profile, level);
        let Profile { network, .. } = &*profile;
        let heights: Vec<f64> = profile.heights.iter().map(|height| sign * height).collect();
        let gradient = |link: usize| {
            let link = network.links[link];
            let own = (heights[link.ends[0]] - heights[link.ends[1]]).abs() / link.length.max(0.01);
            if own > link.gradient + 0.001 { own + ON_TOP } else { link.gradient.max(ON_TOP) }
        };
        let mut least =
            if level > 0 { humps(streets, profile, level) } else { cover(streets, profile, level, &crossings) };
        let needed =
            |crossing: &Crossing| heights[crossing.other[0]].max(heights[crossing.other[1]]) + crossing.clearance;
        for crossing in &crossings {
            crossing.own.iter().for_each(|&node| least[node] = least[node].max(needed(crossing)));
            crossing.other.iter().for_each(|&node| held[node] = true);
        }
        let is_held = |node: usize| {
            held[node] || level < 0 && profile.heights[node] > profile.grounds[node] && profile.is_grounded[node]
        };
        let most = (0..heights.len()).map(|node| if is_held(node) { heights[node] } else { f64::INFINITY }).collect();
        let most = network.at_most(most, |link| gradient(link).max(STEEPEST_RAMP));
        let ramped = network.at_least(&least, gradient);
        let moved: Vec<f64> = (0..heights.len()).map(|node| heights[node].max(ramped[node].min(most[node]))).collect();
        let is_low = |crossing: &&Crossing| crossing.own.iter().all(|&node| moved[node] < needed(crossing) - LEEWAY);
        too_low.extend(crossings.iter().filter(is_low).map(|crossing| crossing.at));
        profile.heights = moved.into_iter().map(|height| sign * height).collect();
    }
    too_low.dedup();
    too_low
}

/// Those of the streets of one level with the streets between them and the ground, or on it.
fn crossings(streets: &[TownStreet], index: &StreetIndex, profile: &Profile, level: i32) -> Vec<Crossing> {
    let mut found = Vec::new();
    for (own, street) in streets.iter().enumerate().filter(|(_, street)| street.level == level) {
        let nodes = &profile.nodes[own];
        for (line, ends) in street.segments().zip(nodes.windows(2)) {
            for stretch in index.near(line, 0.0) {
                let passed = &streets[stretch.street];
                let other = [0, 1].map(|end| profile.nodes[stretch.street][stretch.step + end]);
                let is_between = (0..level.abs()).contains(&(passed.level * level.signum()));
                let meets = other.iter().any(|node| ends.contains(node));
                let Some(at) = line.crossing(segment(streets, stretch)).filter(|_| is_between && !meets) else {
                    continue;
                };
                let over = street.segments().zip(nodes.windows(2));
                let over = over.filter(|(line, _)| line.distance(at) < passed.width / 2.0 + MARGIN);
                let clearance = if level > 0 { passed } else { street }.clearance();
                found.push(Crossing {
                    at,
                    street: own,
                    own: over.flat_map(|it| it.1).copied().collect(),
                    other,
                    clearance,
                });
            }
        }
    }
    found
}

/// The least height of each point, so that bridges rise from their ends even where they cross no street.
fn humps(streets: &[TownStreet], profile: &Profile, level: i32) -> Vec<f64> {
    let Profile { network, grounds, is_grounded, .. } = profile;
    let top = |node: usize| grounds[node] + if is_grounded[node] { 0.0 } else { STOREY * f64::from(level) };
    let humped = network.at_most((0..grounds.len()).map(top).collect(), |link| network.links[link].gradient);
    let mut least = vec![f64::NEG_INFINITY; grounds.len()];
    let own = streets.iter().zip(&profile.nodes).filter(|(street, _)| street.level == level).flat_map(|it| it.1);
    own.filter(|&&node| !is_grounded[node]).for_each(|&node| least[node] = humped[node]);
    least
}

/// The least depth of each point, as a negated height. A tunnel that passes under a street or through a hill lies under
/// the ground from end to end. Any other is a covered way, and stays on the level.
fn cover(streets: &[TownStreet], profile: &Profile, level: i32, crossings: &[Crossing]) -> Vec<f64> {
    let Profile { network, heights, grounds, .. } = profile;
    let is_deep = |node: usize| grounds[node] - heights[node] > CLEARANCE;
    let mut reasons: Vec<f64> =
        (0..heights.len()).map(|node| if is_deep(node) { 0.0 } else { f64::INFINITY }).collect();
    crossings.iter().for_each(|crossing| reasons[profile.nodes[crossing.street][0]] = 0.0);
    let joined =
        network.at_most(reasons, |link| if streets[profile.streets[link]].level < 0 { 0.0 } else { f64::INFINITY });
    let mut least = vec![f64::NEG_INFINITY; heights.len()];
    for (street, nodes) in streets.iter().zip(&profile.nodes).filter(|(street, _)| street.level == level) {
        for &node in nodes.iter().filter(|&&node| joined[node] == 0.0) {
            least[node] = least[node].max(street.clearance() - grounds[node]);
        }
    }
    least
}

impl TownStreet {
    /// Metres from its roadway up to that of a street which passes over it.
    pub(crate) fn clearance(&self) -> f64 {
        if self.rank == StreetRank::Path { FOOT_CLEARANCE } else { CLEARANCE }
    }
}
