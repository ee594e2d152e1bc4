//! Bends streets to the land: main streets wind up what is too steep for them, and lanes keep to their contour.
//!
//! A main street's way is the cheapest through a lattice that is laid along the line which its pattern proposed.
//!
//! ```text
//!   ·  ·  ·  ·  o──o  ·  ·  ·      Each move goes at least one station on, so the way never crosses itself.
//!   o──o  ·  o╱ ·  │  ·  o──o      The widest moves run nearly across the line, and two of them make a hairpin.
//!   ·  · ╲o╱ ·  ·  o──o╱ ·  ·
//! ```

use super::Growth;
use crate::{
    geometry::{Path, Point, direction, snap},
    town::{grading::STEEPEST_MAIN, sector::Crosscut},
};

/// Metres from one station of the lattice to the next, and from one place of a station to the next.
const SPACING: f64 = 6.0;
/// The places on each side of the line, at most.
const SIDE: i32 = 16;
/// The stations on, and the places aside, that one segment may go, from hard right to hard left.
const MOVES: [(i32, i32); 13] =
    [(1, -6), (1, -4), (1, -2), (2, -2), (3, -2), (3, -1), (2, 0), (3, 1), (3, 2), (2, 2), (1, 2), (1, 4), (1, 6)];
/// The cosine of the sharpest turn from one segment to the next: 81°.
const SHARPEST: f64 = 0.15;
/// Costs, in metres of street: of each metre of height that is gained too steeply, of a right-angled turn, and of
/// running for one metre at the very side of the lattice. A detour gains a metre of height in ten.
const TOO_STEEP: f64 = 40.0;
const TURNING: f64 = 14.0;
const STRAYING: f64 = 0.25;
/// The share of the steepest gradient that is planned for, since junctions and bumps take the rest.
const MARGIN: f64 = 0.8;
/// Metres from the centre that stay straight, for the market, and from the wall's lane that do, for a gate.
const STRAIGHT_OUT: f64 = 18.0;
const AT_GATE: f64 = 12.0;
/// The share of the angle between two main streets that each may use.
const OWN_WEDGE: f64 = 0.42;
/// The farthest that a lane swings aside to follow its contour, as a share of its length.
const SWING: f64 = 0.14;

/// One of `count` lines from the centre, wound where the land is too steep for it.
pub fn wound(growth: &Growth, line: Vec<Point>, count: usize) -> Vec<Point> {
    let guide = Path::new(line);
    let stations = (guide.length() / SPACING) as i32;
    let wedge = direction((OWN_WEDGE * 360.0 / count as f64).min(50.0));
    let place = |station: i32, side: i32| {
        let along = f64::from(station) * SPACING;
        let heading = guide.chord((along - 20.0).max(0.0), (along + 20.0).min(guide.length() - 0.01));
        guide.at(along.min(guide.length() - 0.01)) + heading.inward() * f64::from(side) * SPACING
    };
    let index = |station: i32, side: i32| (station * (2 * SIDE + 1) + side + SIDE) as usize;
    let is_open = |station: i32, side: i32| {
        let room = (f64::from(station) * SPACING - STRAIGHT_OUT).max(0.0) * wedge.y / wedge.x;
        station <= stations && side.abs() <= SIDE && f64::from(side.abs()) * SPACING <= room
    };
    let is_gentle = |station| {
        let [from, to] = [station, station + 3].map(|station| growth.territory.height(place(station, 0)));
        (to - from).abs() < MARGIN * STEEPEST_MAIN * 3.0 * SPACING
    };
    if (0..stations - 3).step_by(3).all(is_gentle) {
        return guide.points;
    }
    let nodes = (0..=stations).flat_map(|station| (-SIDE..=SIDE).map(move |side| (station, side)));
    // The height of each place, and whether the wall is near it.
    let land: Vec<(f64, bool)> = (nodes.clone())
        .map(|(station, side)| {
            let Some(at) = is_open(station, side).then(|| place(station, side)) else { return (0.0, false) };
            (growth.territory.height(at), growth.wall.is_some() && (growth.built_up.depth(at) + 6.0).abs() < AT_GATE)
        })
        .collect();

    // For each place and each move that arrives there: the least cost, and the move before it.
    let mut best = vec![[(f64::INFINITY, 0); MOVES.len()]; land.len()];
    best[index(0, 0)][MOVES.len() / 2].0 = 0.0;
    let ways = MOVES.map(|(on, aside)| Point::new(on.into(), aside.into()));
    for (station, side) in nodes.clone().filter(|&(station, side)| is_open(station, side)) {
        let here = index(station, side);
        for (next, (on, aside)) in MOVES.into_iter().enumerate().filter(|(_, it)| is_open(station + it.0, side + it.1))
        {
            let (there, length) = (index(station + on, side + aside), ways[next].length() * SPACING);
            let excess = ((land[there].0 - land[here].0).abs() - MARGIN * STEEPEST_MAIN * length).max(0.0);
            let slant = if land[there].1 { TURNING * f64::from(aside * aside) / f64::from(on) } else { 0.0 };
            let cost = length * (1.0 + STRAYING * f64::from(side.abs()) / f64::from(SIDE)) + TOO_STEEP * excess + slant;
            for (last, way) in ways.iter().enumerate() {
                let straightness = way.dot(ways[next]) / (way.length() * ways[next].length());
                let total = best[here][last].0 + cost + TURNING * (1.0 - straightness);
                if straightness > SHARPEST && total < best[there][next].0 {
                    best[there][next] = (total, last);
                }
            }
        }
    }
    let ends =
        nodes.filter(|&(station, _)| station == stations).flat_map(|end| (0..MOVES.len()).map(move |by| (end, by)));
    let cost = |&((station, side), by): &((i32, i32), usize)| best[index(station, side)][by].0;
    let end = ends.min_by(|a, b| cost(a).total_cmp(&cost(b))).filter(|end| cost(end).is_finite());
    let Some(((mut station, mut side), mut by)) = end else { return guide.points };
    let mut points = vec![snap(place(station, side))];
    while station > 0 {
        let before = best[index(station, side)][by].1;
        (station, side, by) = (station - MOVES[by].0, side - MOVES[by].1, before);
        points.push(snap(place(station, side)));
    }
    points.reverse();
    points
}

/// The same cut, swung aside so that it climbs evenly. There is none if that does not help it.
pub fn along_contour(growth: &Growth, cut: &Crosscut) -> Option<Crosscut> {
    let chord = cut.chord();
    let last = (cut.path.len() - 1) as f64;
    let height = |at| growth.territory.height(at);
    let swung = |share: f64| -> Vec<Point> {
        let aside = |index: usize| chord.inward() * share * chord.length() * direction(180.0 * index as f64 / last).y;
        let between = (1..cut.path.len() - 1).map(|index| cut.path[index] + aside(index));
        [chord.a].into_iter().chain(between).chain([chord.b]).collect()
    };
    let effort = |path: &[Point]| -> f64 {
        let steepness = |ends: &[Point]| (height(ends[1]) - height(ends[0])) / ends[0].distance(ends[1]).max(1.0);
        path.windows(2).map(|ends| steepness(ends) * steepness(ends)).sum()
    };
    let straight = growth.territory.land.as_ref().map(|_| effort(&cut.path))?;
    let tries = [-1.0, -0.5, 0.5, 1.0].map(|share| swung(share * SWING)).map(|path| (effort(&path), path));
    let (least, path) = tries.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
    (least < 0.8 * straight).then_some(Crosscut { path, ..*cut })
}
