//! Streets that wander out from the centre, and lanes that take the short way across what lies between them.
//!
//! A lane leaves one street and meets the next at right angles, and so bends between streets that fan out.
//! Where it can, it carries on from a lane on the other side: that is how ring streets come about.

use super::{Growth, winding};
use crate::{
    geometry::{Path, Point, Segment, bounds, direction, ring, turn},
    order::SortByNumber,
    random::Random,
    town::{
        StreetRank,
        sector::{Crosscut, Sector},
    },
};

/// Metres from one point of a bending street to the next.
const STEP: f64 = 22.0;
/// Starts that are tried round a sector, besides the junctions on its edge.
const TRIES: usize = 12;
/// A lane that would end within this many metres of a junction ends on it, so that crossroads form.
const PULL: f64 = 15.0;
/// Sectors of more blocks than these are crossed by a main street, and by a street.
const BLOCKS_FOR_MAIN: f64 = 70.0;
const BLOCKS_FOR_STREET: f64 = 3.6;
/// A street of 20% costs twice as much as a level one.
const CLIMBING: f64 = 5.0;

pub fn main_streets(growth: &Growth, length: f64) -> Vec<Vec<Point>> {
    let (radius, mut random) = (growth.radius(), growth.territory.key.with("main streets").stream());
    let count = (2.2 + radius / 110.0 + random.unit()).min(6.0).floor();
    let center = growth.territory.center;
    let to_water = growth.waterfront.water.nearest_edge(center, radius).map(|edge| edge.nearest(center) - center);
    // The first leads from the market to the bridge or the harbour.
    let first = random.between(0.0, 360.0);
    let first = to_water.map_or(first, |way| turn(Point::X, way));
    let street = |index: u32| {
        let way = direction(first + (f64::from(index) + random.between(-0.17, 0.17)) * 360.0 / count);
        // A slow swing and a quick one, each as a wavelength and a phase.
        let waves = [2.4 * radius, 230.0].map(|wave| (wave * random.between(0.8, 1.2), random.between(0.0, 360.0)));
        let aside = |out: f64| -> f64 {
            waves
                .iter()
                .map(|&(wave, phase)| 0.03 * wave * (direction(phase + 360.0 * out / wave) - direction(phase)).y)
                .sum()
        };
        let outs = (0..=(length / STEP) as u32).map(|step| f64::from(step) * STEP);
        outs.map(|out| growth.territory.center + way * out + way.perp() * aside(out)).collect()
    };
    (0..count as u32).map(street).collect()
}

pub fn cut(growth: &Growth, sector: &Sector, middle: Point) -> Option<(Crosscut, StreetRank)> {
    let (mut random, loose) = (growth.key_at(middle).stream(), growth.looseness(middle));
    // A village would otherwise have no lanes at all.
    let smallness = (growth.radius() / (3.5 * growth.size.min)).clamp(0.6, 1.0) * growth.density.squeezed(1.0, 0.25);
    let blocks = sector.area() / (growth.size.min * growth.size.max * (0.8 + 0.5 * loose * loose) * smallness);
    if blocks < random.between(1.1, 1.5) * if sector.is_enclosed() { 1.0 } else { 1.3 } {
        return None;
    }
    let (edge, corners) = (Path::round(&sector.ring), sector.corners());
    let (low, high) = bounds(sector.ring.iter().copied());
    let mut nearby: Vec<usize> = growth.near_junctions.near((low - 1.0, high + 1.0)).collect();
    nearby.sort_unstable();
    let on_edge = |at: Point| {
        let index = edge.locate(at).0;
        let is_clear = corners.iter().all(|corner| corner.distance(at) > PULL);
        (is_clear && sector.edge(index).distance(at) < 0.05).then_some((index, at))
    };
    let junctions: Vec<(usize, Point)> = nearby.into_iter().filter_map(|it| on_edge(growth.junctions[it])).collect();
    let pulled = |end: (usize, Point)| junctions.iter().copied().find(|it| it.1.distance(end.1) < PULL).unwrap_or(end);

    let shift = random.unit();
    let spread = (0..TRIES).map(|index| edge.length() * (index as f64 + shift) / TRIES as f64);
    let starts = spread.map(|along| pulled((edge.index_at(along), edge.at(along)))).chain(junctions.iter().copied());
    let mut cuts: Vec<(f64, Crosscut)> = Vec::new();
    for (from, start) in starts.filter(|start| sector.streets[start.0]) {
        let aim = direction(random.between(-22.0, 22.0)).rotate(sector.edge(from).inward());
        let Some(straight) = sector.ray(from, start, aim) else { continue };
        let (to, end) = pulled((straight.to, straight.path[1]));
        let cut = Crosscut { from, to, path: vec![start, end] };
        let joins = [start, end].iter().filter(|&&end| junctions.iter().any(|it| it.1 == end)).count();
        cuts.extend(
            (from != to).then(|| (cost(sector, &cut, &corners) * climb(growth, &cut) * [1.0, 0.8, 0.66][joins], cut)),
        );
    }
    cuts.sort_by_number(|each| each.0);
    let rank = match blocks {
        _ if blocks > BLOCKS_FOR_MAIN => StreetRank::Main,
        _ if blocks > BLOCKS_FOR_STREET => StreetRank::Street,
        _ => StreetRank::Lane,
    };
    let mut bent = cuts.into_iter().map(|(_, cut)| bend(sector, cut, &mut random));
    let is_sound = |cut: &Crosscut| stays_inside(sector, cut) && growth.allows(sector, cut);
    let cut = bent.find(is_sound)?;
    Some((winding::along_contour(growth, &cut).filter(is_sound).unwrap_or(cut), rank))
}

/// How many times more a cut costs for the height that it gains, so that streets follow the contours.
fn climb(growth: &Growth, cut: &Crosscut) -> f64 {
    let chord = cut.chord();
    let [start, middle, end] = [chord.a, chord.middle(), chord.b].map(|at| growth.territory.height(at));
    1.0 + CLIMBING * ((middle - start).abs() + (end - middle).abs()) / chord.length().max(1.0)
}

/// A cut costs little if it is short, leaves even halves, and meets its streets squarely and clear of the corners.
fn cost(sector: &Sector, cut: &Crosscut, corners: &[Point]) -> f64 {
    let (chord, [first, second]) = (cut.chord(), sector.halves(cut, true));
    let slant = [cut.from, cut.to].map(|edge| sector.edge(edge).direction().dot(chord.direction()).abs());
    let is_cramped = corners.iter().any(|corner| corner.distance(chord.a).min(corner.distance(chord.b)) < PULL);
    let penalty = 1.0 + 0.8 * (slant[0] * slant[0] + slant[1] * slant[1]) + f64::from(u8::from(is_cramped));
    let to_nowhere = if sector.streets[cut.to] { 1.0 } else { 1.5 };
    chord.length() * penalty * to_nowhere / libm::pow(first.area().min(second.area()).max(1.0), 0.7)
}

/// A cubic curve that leaves both edges nearly squarely, with a slow swing in a long one.
fn bend(sector: &Sector, cut: Crosscut, random: &mut Random) -> Crosscut {
    let chord = cut.chord();
    let (way, length) = (chord.direction(), chord.length());
    let handle = |edge: usize, along: Point| sector.edge(edge).inward().lerp(along, 0.3) * length / 3.0;
    let (b, c) = (chord.a + handle(cut.from, way), chord.b + handle(cut.to, -way));
    let swings = (length / 130.0).ceil();
    let swing = random.between(-0.055, 0.055) * length / swings;
    let steps = (length / STEP).round().max(1.0);
    let between = (1..steps as u32).map(|step| f64::from(step) / steps).map(|t| {
        let u = 1.0 - t;
        let point = chord.a * (u * u * u) + b * (3.0 * u * u * t) + c * (3.0 * u * t * t) + chord.b * (t * t * t);
        point + way.perp() * swing * direction(180.0 * swings * t).y
    });
    Crosscut { path: [chord.a].into_iter().chain(between).chain([chord.b]).collect(), ..cut }
}

fn stays_inside(sector: &Sector, cut: &Crosscut) -> bool {
    cut.path.windows(2).all(|pair| {
        let piece = Segment::new(pair[0], pair[1]);
        let inner = piece.part(0.1, piece.length() - 0.1);
        ring::contains(&sector.ring, piece.middle())
            && ring::edges(&sector.ring).all(|edge| edge.crossing(inner).is_none())
    })
}
