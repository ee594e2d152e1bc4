//! An estate: curving through roads, crescents that leave a road and come back to it, and closes in what is left.
//!
//! ```text
//!    ╭────────╮     o             Streets keep about the short side of a block apart, so that two rows of lots lie
//!    │crescent│     │ close       back to back between them. Nearly every junction is a T.
//!  ──┴────────┴──╮  ╰─╮
//!    through road ╰───┴────
//! ```

use super::{Growth, INSIDE, closes};
use crate::{
    Result,
    geometry::{Path, Point, Segment, direction, ring},
    order::SortByNumber,
    random::Random,
    town::{
        StreetRank, TownStreet, junctions,
        network::{Nodes, StreetIndex, Stretch, segment},
        sector::{Crosscut, Sector},
    },
};

/// Metres from one point of a curve to the next.
pub const STEP: f64 = 9.0;
/// Degrees by which a main road swings to each side of its course, and the metres along one swing there and back.
const SWING: f64 = 24.0;
const WAVELENGTH: f64 = 430.0;
/// Metres: the radius of the smallest town with four roads out, rather than three.
const FOUR_ROADS: f64 = 330.0;
/// A sector is crossed by a through road if it has this many squares of the streets' spacing.
const SQUARES_FOR_ROAD: f64 = 13.0;
/// The same for a main road.
const SQUARES_FOR_MAIN: f64 = 90.0;
/// The chance that a sector with room for a crescent has one, and leaves that room to no close.
const CRESCENT_CHANCE: f64 = 0.7;
/// Starts that are tried round a sector.
const TRIES: u32 = 20;
/// Metres from one junction to the next, at least.
pub const STAGGER: f64 = 26.0;
/// As shares of the spacing: how near a street may come to another, and to land that has none.
pub const FROM_STREET: f64 = 0.84;
pub const FROM_EDGE: f64 = 0.45;
/// The sine of the least angle at which a street draws away from those that it leaves.
pub const PARTING: f64 = 0.7;
/// A street of 20% costs twice as much as a level one.
pub const CLIMBING: f64 = 5.0;

/// One road runs through the centre, and the others leave it there at right angles.
pub fn main_streets(growth: &Growth, length: f64) -> Vec<Vec<Point>> {
    let mut random = growth.territory.key.with("main streets").stream();
    let center = growth.territory.center;
    let to_water =
        growth.waterfront.water.nearest_edge(center, growth.radius()).map(|edge| edge.nearest(center) - center);
    let first = direction(random.between(0.0, 360.0));
    let first = to_water.and_then(Point::try_normalize).unwrap_or(first);
    let ways = [first, first.perp(), -first.perp(), -first];
    // All swing the same way round, so that none closes in on the next.
    let swing = if random.chance(0.5) { SWING } else { -SWING };
    let road = |&way: &Point| {
        let wavelength = WAVELENGTH * random.between(0.75, 1.25);
        let mut points = vec![center];
        for step in 0..(1.1 * length / STEP) as u32 {
            let heading = direction(swing * direction(360.0 * f64::from(step) * STEP / wavelength).y).rotate(way);
            points.push(points[points.len() - 1] + heading * STEP);
        }
        points
    };
    ways[..if growth.radius() < FOUR_ROADS { 3 } else { 4 }].iter().map(road).collect()
}

/// Fills the sectors between the main streets.
pub fn fill(growth: &mut Growth, sectors: Vec<Sector>, streets: &mut Vec<TownStreet>) -> Result<()> {
    let first = streets.len();
    let mut pending: Vec<Sector> = sectors.iter().map(with_short_edges).collect();
    let mut finished = Vec::new();
    let (index, mut groups) = (StreetIndex::of(streets), Nodes::of(streets).groups(first));
    while !pending.is_empty() {
        for sector in std::mem::take(&mut pending) {
            if growth.territory.is_too_steep(&sector.ring) {
                continue;
            }
            let mut random = growth.key_at(sector.shape().centroid()).stream();
            let Some((cut, rank)) = link(growth, &sector, streets, &index, &mut groups)
                .or_else(|| through_road(growth, &sector, &mut random))
                .or_else(|| crescent(growth, &sector, &mut random))
            else {
                finished.push(sector);
                continue;
            };
            pending.extend(sector.halves(&cut, true));
            [cut.chord().a, cut.chord().b].into_iter().for_each(|end| growth.add_junction(end));
            if !sector.streets[cut.to] {
                // It will end in a turning circle there, which no other street may crowd.
                let path = Path::new(cut.path.clone());
                growth.add_junction(path.at((path.length() - FROM_EDGE * growth.size.min).max(0.0)));
            }
            streets.push(growth.street(cut.path, rank));
        }
    }
    let closes: Vec<TownStreet> = finished.iter().flat_map(|sector| closes::of_sector(growth, sector)).collect();
    streets.extend(closes);
    junctions::join(streets)?;
    closes::end_short_of_edge(growth, streets, first);
    Ok(())
}

/// With a corner every few steps, so that a crescent can leave a straight street and come back to it.
fn with_short_edges(sector: &Sector) -> Sector {
    let divided = |(edge, &is_street): (Segment, &bool)| {
        let count = (edge.length() / (3.0 * STEP)).ceil();
        (0..count as u32).map(move |step| (edge.at(f64::from(step) / count), is_street))
    };
    let (ring, streets) = ring::edges(&sector.ring).zip(&sector.streets).flat_map(divided).unzip();
    Sector { ring, streets }
}

/// A place on the edge of a sector.
#[derive(Clone, Copy)]
pub struct Mouth {
    pub edge: usize,
    pub at: Point,
    pub inward: Point,
}

impl Mouth {
    pub fn on(rim: &Path, along: f64) -> Self {
        Self { edge: rim.index_at(along), at: rim.at(along), inward: rim.chord(along - STEP, along + STEP).inward() }
    }
}

/// The shortest way across a sector between two groups of streets that do not meet, which then count as one.
/// Given streets may lie too close together for any through road or crescent to join them.
fn link(
    growth: &Growth,
    sector: &Sector,
    streets: &[TownStreet],
    index: &StreetIndex,
    groups: &mut [usize],
) -> Option<(Crosscut, StreetRank)> {
    if groups.iter().all(|&group| group == 0) {
        return None;
    }
    let group_at = |at: Point| {
        let is_on = |it: &Stretch| streets[it.street].level == 0 && segment(streets, *it).distance(at) < INSIDE / 2.0;
        index.near_point(at, 0.0).into_iter().find(is_on).map(|it| groups[it.street])
    };
    let across = |(from, edge): (usize, Segment)| {
        let own = group_at(edge.middle())?;
        let cut = sector.ray(from, edge.middle(), edge.inward())?;
        let other = group_at(cut.chord().b).filter(|&other| other != own)?;
        let crowding = if cut.path.iter().all(|&end| growth.is_clear_of_junctions(end)) { 1.0 } else { 3.0 };
        Some((cut.chord().length() * crowding * climb(growth, &cut.path), cut, own.min(other), own.max(other)))
    };
    let (_, cut, kept, merged) =
        ring::edges(&sector.ring).enumerate().filter_map(across).min_by(|a, b| a.0.total_cmp(&b.0))?;
    groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
    Some((cut, StreetRank::Street))
}

fn through_road(growth: &Growth, sector: &Sector, random: &mut Random) -> Option<(Crosscut, StreetRank)> {
    let spacing = growth.size.min;
    let squares = sector.area() / (spacing * spacing);
    if squares < SQUARES_FOR_ROAD * random.between(0.9, 1.2) {
        return None;
    }
    let rim = Path::round(&sector.ring);
    let mut cuts: Vec<(f64, Crosscut)> = Vec::new();
    for start in starts(growth, sector, &rim, random).into_iter().map(|along| Mouth::on(&rim, along)) {
        let aim = direction(random.between(-40.0, 40.0)).rotate(start.inward);
        let Some(straight) = sector.ray(start.edge, start.at, aim) else { continue };
        let end = Mouth { edge: straight.to, at: straight.path[1], inward: sector.edge(straight.to).inward() };
        let cut = Crosscut { path: curve(start, end, random), ..straight };
        let smaller = sector.halves(&cut, true).iter().map(Sector::area).fold(f64::MAX, f64::min);
        if growth.is_clear_of_junctions(end.at) && smaller > 0.2 * sector.area() {
            // A road that meets another makes a loop, and one that meets the edge of the town a dead end.
            let to_nowhere = if sector.streets[cut.to] { 1.0 } else { 2.5 };
            cuts.push((cut.chord().length() * to_nowhere * climb(growth, &cut.path) / smaller, cut));
        }
    }
    cuts.sort_by_number(|each| each.0);
    let cut = cuts.into_iter().map(|each| each.1).find(|cut| keeps_its_distance(sector, cut, spacing))?;
    Some((cut, if squares > SQUARES_FOR_MAIN { StreetRank::Main } else { StreetRank::Street }))
}

/// A lane that runs one block from a street, or round the corner of two.
fn crescent(growth: &Growth, sector: &Sector, random: &mut Random) -> Option<(Crosscut, StreetRank)> {
    let spacing = growth.size.min;
    if !random.chance(CRESCENT_CHANCE) {
        return None;
    }
    let rim = Path::round(&sector.ring);
    let mut starts = starts(growth, sector, &rim, random);
    random.shuffle(&mut starts);
    let attempt = |along: f64| {
        let span = random.between(1.5 * spacing, (1.5 * growth.size.max).max(2.6 * spacing));
        let [start, middle, end] = [0.0, 0.5, 1.0].map(|share| Mouth::on(&rim, along + share * span));
        let back = |mouth: Mouth| mouth.at + mouth.inward * spacing;
        let corners = match Segment::new(start.at, back(start)).meets(Segment::new(end.at, back(end))) {
            Some((out, back)) if start.inward.dot(end.inward) < 0.5 && out.min(back) > 0.0 => {
                vec![start.at, start.at + start.inward * spacing * out, end.at]
            }
            _ => vec![start.at, back(start), middle.at + middle.inward * spacing * 1.08, back(end), end.at],
        };
        let cut = Crosscut { from: start.edge, to: end.edge, path: rounded(&corners, 0.6 * spacing) };
        let is_sound = span < rim.length() / 2.0
            && cut.from != cut.to
            && sector.streets[cut.to]
            && growth.is_clear_of_junctions(end.at)
            && climb(growth, &cut.path) < 1.5
            && keeps_its_distance(sector, &cut, spacing)
            && sector
                .halves(&cut, true)
                .iter()
                .all(|half| half.area() > 0.0 && half.shape().holds_circle(0.85 * spacing));
        is_sound.then_some((cut, StreetRank::Lane))
    };
    starts.into_iter().find_map(attempt)
}

/// Metres round the rim of a sector at which a street may start.
fn starts(growth: &Growth, sector: &Sector, rim: &Path, random: &mut Random) -> Vec<f64> {
    let shift = random.unit();
    let spread = (0..TRIES).map(|index| rim.length() * (f64::from(index) + shift) / f64::from(TRIES));
    spread.filter(|&along| sector.streets[rim.index_at(along)] && growth.is_clear_of_junctions(rim.at(along))).collect()
}

/// A cubic curve that leaves both edges squarely, and swings from side to side between them.
fn curve(start: Mouth, end: Mouth, random: &mut Random) -> Vec<Point> {
    let chord = Segment::new(start.at, end.at);
    let length = chord.length();
    let handles = [start, end].map(|mouth| mouth.at + mouth.inward * length * 0.36);
    let swings = (length / (0.4 * WAVELENGTH)).ceil().max(2.0);
    let swing = random.between(0.07, 0.15) * length / swings * if random.chance(0.5) { 1.0 } else { -1.0 };
    let steps = (length / STEP).round().max(1.0);
    let between = (1..steps as u32).map(|step| f64::from(step) / steps).map(|t| {
        let u = 1.0 - t;
        let point = chord.a * (u * u * u)
            + handles[0] * (3.0 * u * u * t)
            + handles[1] * (3.0 * u * t * t)
            + chord.b * (t * t * t);
        point + chord.inward() * swing * direction(180.0 * swings * t).y * direction(180.0 * t).y
    });
    [chord.a].into_iter().chain(between).chain([chord.b]).collect()
}

/// A line with each corner turned in a curve that starts up to `reach` metres before it.
fn rounded(corners: &[Point], reach: f64) -> Vec<Point> {
    let mut points = vec![corners[0]];
    for (index, bend) in corners.windows(3).enumerate() {
        // The first and the last leg have one corner each, and so can give it more than half.
        let share = |is_end: bool| if is_end { 0.7 } else { 0.48 };
        let towards =
            |other: Point, share: f64| bend[1].move_towards(other, reach.min(share * bend[1].distance(other)));
        let from = towards(bend[0], share(index == 0));
        let to = towards(bend[2], share(index + 3 == corners.len()));
        let steps = (from.distance(to) / STEP).ceil().max(1.0);
        let shares = (0..=steps as u32).map(|step| f64::from(step) / steps);
        points.extend(shares.map(|share| from.lerp(bend[1], share).lerp(bend[1].lerp(to, share), share)));
    }
    points.push(corners[corners.len() - 1]);
    points.dedup_by(|later, earlier| later.distance(*earlier) < STEP / 2.0);
    let last = points.len() - 1;
    points[last] = corners[corners.len() - 1];
    points
}

/// Whether a cut stays inside its sector, and leaves room for lots on both sides of itself.
fn keeps_its_distance(sector: &Sector, cut: &Crosscut, spacing: f64) -> bool {
    if cut.path.len() < 2 {
        return false;
    }
    let path = Path::new(cut.path.clone());
    (1..(path.length() / STEP) as u32).map(|step| f64::from(step) * STEP).all(|along| {
        let at = path.at(along);
        let from_ends = PARTING * along.min(path.length() - along);
        let is_far = |(edge, &is_street): (Segment, &bool)| {
            edge.distance(at) >= from_ends.min(spacing * if is_street { FROM_STREET } else { FROM_EDGE })
        };
        ring::contains(&sector.ring, at) && ring::edges(&sector.ring).zip(&sector.streets).all(is_far)
    })
}

/// How many times more a street costs for the height that it gains, so that streets follow the contours.
pub fn climb(growth: &Growth, path: &[Point]) -> f64 {
    let places = [path[0], path[path.len() / 2], path[path.len() - 1]];
    let [start, middle, end] = places.map(|at| growth.territory.height(at));
    let length = places[0].distance(places[1]) + places[1].distance(places[2]);
    1.0 + CLIMBING * ((middle - start).abs() + (end - middle).abs()) / length.max(1.0)
}

impl Growth<'_> {
    pub(super) fn is_clear_of_junctions(&self, at: Point) -> bool {
        let mut near = self.near_junctions.near((at - STAGGER, at + STAGGER));
        near.all(|index| self.junctions[index].distance(at) > STAGGER)
    }
}
