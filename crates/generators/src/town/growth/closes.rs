//! Dead ends with a turning circle, which reach the land that lies far from every street.

use super::{
    Growth,
    suburban::{FROM_EDGE, FROM_STREET, Mouth, PARTING, STAGGER, STEP, climb},
};
use crate::{
    geometry::{Path, Point, Segment, direction, ring},
    town::{StreetRank, TownStreet, network::Nodes, sector::Sector},
};

/// Metres by which the radius of a turning circle exceeds half the width of its street.
const TURNING_ROOM: f64 = 6.0;
/// The length of the shortest close, as a share of the spacing of streets.
const SHORTEST: f64 = 0.6;
/// Degrees by which a close may bend at each step.
const BENDS: [f64; 5] = [0.0, 3.0, -3.0, 6.0, -6.0];
/// Metres from one start that is tried to the next, and the most closes of one sector.
const STARTS_APART: f64 = 16.0;
const MOST_CLOSES: usize = 12;
/// How many times more than a level one the steepest close costs, which is a gradient of 12%.
const STEEPEST: f64 = 1.6;

/// The longest close that fits, then the longest that still does, and so on. One may branch from another.
pub fn of_sector(growth: &mut Growth, sector: &Sector) -> Vec<TownStreet> {
    let spacing = growth.size.min;
    let room = |(edge, &is_street): (Segment, &bool)| (edge, spacing * if is_street { FROM_STREET } else { FROM_EDGE });
    let mut obstacles: Vec<(Segment, f64)> = ring::edges(&sector.ring).zip(&sector.streets).map(room).collect();
    let mut starts = mouths_along(&Path::round(&sector.ring));
    starts.retain(|start| sector.streets[start.edge]);
    let mut closes = Vec::new();
    while closes.len() < MOST_CLOSES {
        let mut best: Option<(f64, Vec<Point>)> = None;
        // A start that fails once has no more room later.
        starts.retain(|&start| {
            let paths = BENDS.iter().filter(|_| growth.is_clear_of_junctions(start.at));
            let paths = paths.map(|&bend| grown(start, bend, growth.size.max, &obstacles));
            let mut has_room = false;
            for path in paths.filter(|path| (path.len() - 1) as f64 * STEP >= SHORTEST * spacing) {
                let effort = climb(growth, &path);
                let worth = path.len() as f64 * (1.0 + 0.3 * growth.key_at(path[path.len() - 1]).unit()) / effort;
                has_room |= effort < STEEPEST;
                if effort < STEEPEST && best.as_ref().is_none_or(|best| worth > best.0) {
                    best = Some((worth, path));
                }
            }
            has_room
        });
        let Some((_, path)) = best else { break };
        [path[0], path[path.len() - 1]].into_iter().for_each(|end| growth.add_junction(end));
        let mut close = growth.street(path, StreetRank::Lane);
        close.turning_circle = Some(close.width / 2.0 + TURNING_ROOM);
        obstacles.extend(close.segments().map(|line| (line, spacing * FROM_STREET)));
        let sides = mouths_along(&Path::new(close.path.clone()));
        starts.extend(sides.into_iter().flat_map(|left| [left, Mouth { inward: -left.inward, ..left }]));
        closes.push(close);
    }
    closes
}

fn mouths_along(line: &Path) -> Vec<Mouth> {
    let places = (1..(line.length() / STARTS_APART) as u32).map(|index| f64::from(index) * STARTS_APART);
    places.map(|along| Mouth::on(line, along)).collect()
}

/// A curve as far as it keeps the metres that go with each obstacle, which its end keeps in full.
fn grown(start: Mouth, bend: f64, longest: f64, obstacles: &[(Segment, f64)]) -> Vec<Point> {
    let mut path = vec![start.at];
    let mut heading = start.inward;
    let is_clear = |at: Point, most: f64| obstacles.iter().all(|(line, room)| line.distance(at) >= room.min(most));
    for step in 1..=(longest / STEP) as u32 {
        let at = path[path.len() - 1] + heading * STEP;
        if !is_clear(at, PARTING * f64::from(step) * STEP) {
            break;
        }
        path.push(at);
        // It has turned a right angle at most.
        if f64::from(step) * bend.abs() < 90.0 {
            heading = direction(bend).rotate(heading);
        }
    }
    // Lots fan round the turning circle, but the street that it leaves may be nearer.
    let has_room = |index: usize| is_clear(path[index], 0.95 * index as f64 * STEP);
    let end = (0..path.len()).rfind(|&index| has_room(index)).unwrap_or(0);
    path.truncate(end + 1);
    path
}

/// Cuts the roads from `first` on back where they run out at the edge of the town, and gives them a turning circle.
pub fn end_short_of_edge(growth: &Growth, streets: &mut [TownStreet], first: usize) {
    let nodes = Nodes::of(streets);
    for street in streets.iter_mut().skip(first).filter(|it| it.rank == StreetRank::Street) {
        if nodes.arms(street.ends()[1]).len() != 1 {
            continue;
        }
        let path = Path::new(street.path.clone());
        let last_junction = street.path.iter().rposition(|&at| nodes.arms(at).len() > 2).unwrap_or(0);
        let end = path.index_at((path.length() - FROM_EDGE * growth.size.min).max(0.0));
        if path.along[end] > path.along[last_junction] + STAGGER / 2.0 {
            street.path.truncate(end + 1);
            street.turning_circle = Some(street.width / 2.0 + TURNING_ROOM);
        } else if last_junction > 0 {
            street.path.truncate(last_junction + 1);
        }
    }
}
