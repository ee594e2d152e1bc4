//! The roads that lead away over the land, each by the gentlest way that keeps going outward.

use rstar::RTree;

use crate::{
    document::{Entry, Input},
    geometry::{Aabb, Point, Segment, bounds, boxes, direction},
    kit::Finish,
    plan::Library,
    random::Key,
    terrain::{Landform, noise},
    theme::Streetscape,
};

/// Metres along one stretch of a road, the stretches of a whole road, and the metres on each side of its middle.
const STRIDE: f64 = 18.0;
const STRIDES: u32 = 130;
const HALF_WIDTH: f64 = 2.6;
/// Degrees by which one stretch may turn from the last.
const TURNS: [f64; 5] = [0.0, -6.0, 6.0, -14.0, 14.0];
/// Metres ahead at which the land is judged, and the gradient that costs as much as heading at right angles.
const LOOKING: f64 = 50.0;
const HARD_CLIMB: f64 = 0.11;
/// Degrees by which a road's aim wanders, and the strides over which it does.
const WANDER: f64 = 38.0;
const MEANDER: f64 = 14.0;
/// The cosine of the widest angle between a road and the way out, so that it never turns back.
const OUTWARD: f64 = 0.15;
/// Metres from the water at which a road ends, and what heading for it costs beside a right-angled turn.
const BANK: f64 = 3.0;
const WETTING: f64 = 8.0;
/// A vast town has many ways out, and each of these is tested against the land.
const MOST_ROADS: usize = 64;

/// A convex and anticlockwise piece of a road, in the document's coordinates.
pub struct Stretch {
    pub corners: [Point; 4],
    pub middle: Segment,
    /// Its road's, and how many stretches of that come before it.
    pub key: Key,
    pub stride: u32,
    pub finish: Finish,
}

#[derive(Default)]
pub struct Roads {
    stretches: Vec<Stretch>,
    boxes: RTree<boxes::Indexed>,
}

impl Roads {
    /// They leave the gates of towns or, if there is no town, the two ends of the streets of blocks and rows.
    pub fn from<'a>(entries: impl Iterator<Item = &'a Entry<'a>>, land: &Landform) -> Self {
        let (mut exits, mut streets, mut has_town) = (Vec::new(), Vec::new(), false);
        for entry in entries {
            match entry.input {
                Input::Town(town) => {
                    let placed = town.ground.exits.iter().map(|exit| exit.map(|at| town.ground.frame.to_world(at)));
                    exits.extend(placed.map(|exit| (exit, town.ground.finishes.track)));
                    has_town = true;
                }
                _ if entry.gives_way() => {}
                Input::Block(block) => streets.extend(roadway(entry, &block.theme().street, &block.library, land)),
                Input::Row(row) => streets.extend(roadway(entry, &row.theme().street, &row.library, land)),
                _ => {}
            }
        }
        exits.extend(two_ends(&streets).into_iter().flatten().filter(|_| !has_town));
        let stretches: Vec<Stretch> =
            exits.iter().take(MOST_ROADS).flat_map(|&(exit, finish)| road(exit, finish, land)).collect();
        Self { boxes: boxes::index(stretches.iter().map(|it| bounds(it.corners)).enumerate()), stretches }
    }

    /// In their order, so that every tile of the land cuts a facet alike.
    pub fn near(&self, area: Aabb) -> Vec<&Stretch> {
        let mut near: Vec<usize> = boxes::meeting(&self.boxes, area).collect();
        near.sort_unstable();
        near.into_iter().map(|index| &self.stretches[index]).collect()
    }

    pub fn pass_within(&self, at: Point, metres: f64) -> bool {
        let mut near = boxes::meeting(&self.boxes, boxes::grown((at, at), metres));
        near.any(|index| self.stretches[index].middle.distance(at) < HALF_WIDTH + metres)
    }
}

/// The middle of an entry's street, which was graded together with the pavement on its left, and the finish of a
/// road that leaves it.
fn roadway(entry: &Entry, design: &Streetscape, library: &Library, land: &Landform) -> Vec<(Segment, Finish)> {
    let finish = design.finishes(library).track;
    let streets = entry.input.graded_streets(land);
    let lines = streets.iter().flat_map(|street| street.path.windows(2));
    let lines = lines.map(|ends| Segment::new(ends[0].0.truncate(), ends[1].0.truncate())).filter(|it| it.a != it.b);
    lines.map(|line| (line.map(|end| end - line.inward() * design.pavement_width / 2.0), finish)).collect()
}

/// The stretches that point farthest out of some streets, one each way along their longer side.
fn two_ends(streets: &[(Segment, Finish)]) -> Option<[(Segment, Finish); 2]> {
    let (low, high) = bounds(streets.iter().map(|(line, _)| line.a));
    let axis = if high.x - low.x >= high.y - low.y { Point::X } else { Point::Y };
    let end = |way: Point| {
        let reach = |line: &Segment| way.dot(line.b) + STRIDE * way.dot(line.direction());
        let both_ways = streets.iter().flat_map(|&(line, finish)| [(line, finish), (line.reversed(), finish)]);
        both_ways.max_by(|a, b| reach(&a.0).total_cmp(&reach(&b.0)))
    };
    Some([end(axis)?, end(-axis)?])
}

fn road(exit: Segment, finish: Finish, land: &Landform) -> Vec<Stretch> {
    let (outward, key) = (exit.direction(), Key(0).with("road").at(exit.b.round()));
    let (mut at, mut heading) = (exit.b, outward);
    let mut mouth = [at - heading.perp() * HALF_WIDTH, at + heading.perp() * HALF_WIDTH];
    let stretch = |stride: u32| {
        let middle = Segment::new(at, at + heading * STRIDE);
        let is_dry = |share: &f64| land.waters().distance(middle.at(*share)) > BANK;
        [0.25, 0.5, 0.75, 1.0].iter().all(is_dry).then_some(())?;
        at = middle.b;
        let aim = direction(WANDER * noise(key, Point::new(f64::from(stride) / MEANDER, 0.5))).rotate(outward);
        let here = land.height(at);
        let cost = |way: Point| {
            let climb = (land.height(at + way * LOOKING) - here) / (LOOKING * HARD_CLIMB);
            let wet = (1.0 - land.waters().distance(at + way * LOOKING) / LOOKING).max(0.0);
            climb * climb + WETTING * wet * wet + 1.0 - way.dot(aim) + 4.0 * (1.0 - way.dot(heading))
        };
        let ways = TURNS.map(|turn| direction(turn).rotate(heading)).into_iter();
        let ways = ways.filter(|way| way.dot(outward) > OUTWARD).map(|way| (cost(way), way));
        let next = ways.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(heading, |(_, way)| way);
        let half = (heading + next).normalize().perp() * HALF_WIDTH;
        let corners = [mouth[0], at - half, at + half, mouth[1]];
        (mouth, heading) = ([at - half, at + half], next);
        Some(Stretch { corners, middle, key, stride, finish })
    };
    (0..STRIDES).map_while(stretch).collect()
}
