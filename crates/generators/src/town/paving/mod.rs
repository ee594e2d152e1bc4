//! The land that streets cover, as pieces that overlap: a band for each gentle stretch, and a joint where no band
//! covers a point. Uniting them is most of the work on a town, so they are as few as they can be.
//!
//! A joint is the hull of its bands' ends, with a mitre where they bend, so it is clean at any angle.

mod crowds;

use std::collections::BTreeSet;

use super::{
    StreetRank, StreetSurface, StreetUse, TownContext, TownModel, TownStreet,
    land::LandBetween,
    network::{Node, Nodes, grid_key},
};
use crate::{
    geometry::{Point, Polygon, Segment, ring, turn},
    order::SortByNumber,
};
use crowds::Crowds;

/// Metres by which pieces overlap, so that rounding opens no seam.
const SEAM: f64 = 0.005;
/// The cosine of the sharpest bend within one band: 45°.
const GENTLE: f64 = 0.71;
/// Segments in one band where paving is crowded, so that no band lies on itself and each has few neighbours.
const SHORT_RUN: usize = 32;

/// Finds the land that paved streets and tracks cover, and the land that they leave. Tunnels cover none.
pub fn pave_streets(context: &TownContext, model: &mut TownModel) {
    let streets = &model.streets;
    let cover = |is_wanted: &dyn Fn(&TownStreet) -> bool| {
        let is_covered = |street: &TownStreet| street.level >= 0 && is_wanted(street);
        let mut all =
            pieces(streets, &model.nodes, 1.0, |it| is_covered(&streets[it]).then(|| streets[it].width / 2.0));
        all.extend(streets.iter().filter(|street| is_covered(street)).filter_map(|street| street.circle(0.0)));
        all
    };
    model.tracks = cover(&|street| street.usage.is_none() && street.rank == StreetRank::Path);
    if streets.iter().any(|street| street.usage.is_some() || street.pavement.is_some()) {
        model.footways = cover(&|street| street.usage == Some(StreetUse::Footway));
        model.steps = cover(&|street| street.usage == Some(StreetUse::Steps));
        model.pavements = pieces(streets, &model.nodes, 0.0, |it| {
            let width = streets[it].pavement.filter(|&width| width > 0.0 && streets[it].level == 0)?;
            Some(streets[it].width / 2.0 + width)
        });
    }
    let is_roadway = |street: &TownStreet| street.usage.is_none() && street.rank != StreetRank::Path;
    model.paving = cover(&is_roadway);
    let surfaces: BTreeSet<StreetSurface> = streets.iter().filter_map(|street| street.surface).collect();
    let surfaced = |surface| (surface, cover(&|street| is_roadway(street) && street.surface == Some(surface)));
    model.surfaced = surfaces.into_iter().map(surfaced).collect();
    super::quays::pave_quays(context, model);
    let all = [&model.paving[..], &model.tracks, &model.footways, &model.steps].concat();
    model.between = LandBetween::of(&context.territory, &all);
}

/// The land within `reach` metres of each street that has a reach. A dead end runs on by `cap` times its reach.
pub fn pieces(streets: &[TownStreet], nodes: &Nodes, cap: f64, reach: impl Fn(usize) -> Option<f64>) -> Vec<Polygon> {
    let pieces = bands_and_joints(streets, nodes, cap, &reach, usize::MAX);
    match Crowds::among(&pieces) {
        Some(crowds) => crowds.thin(bands_and_joints(streets, nodes, cap, &reach, SHORT_RUN)),
        None => pieces,
    }
}

fn bands_and_joints(
    streets: &[TownStreet],
    nodes: &Nodes,
    cap: f64,
    reach: &dyn Fn(usize) -> Option<f64>,
    longest_run: usize,
) -> Vec<Polygon> {
    let (mut pieces, mut covered) = (Vec::new(), BTreeSet::new());
    for (street, half) in streets.iter().enumerate().filter_map(|(index, street)| Some((street, reach(index)?))) {
        let lines: Vec<Segment> = street.segments().collect();
        let runs = lines.chunk_by(|&before, &after| is_gentle(before, after, half));
        for run in runs.flat_map(|run| run.chunks(longest_run)) {
            let ends = [run[0].a, run[run.len() - 1].b];
            pieces.push(band(run, half, ends.map(|end| if nodes.arms(end).len() == 1 { cap * half } else { SEAM })));
            let is_widest = |at: &Point| nodes.arms(*at).iter().all(|arm| reach(arm.street) <= Some(half));
            covered.extend(run[1..].iter().map(|line| line.a).filter(is_widest).map(grid_key));
        }
    }
    let open = nodes.iter().filter(|node| !covered.contains(&grid_key(node.at)));
    pieces.extend(open.filter_map(|node| joint(node, reach)));
    pieces
}

/// Whether both kerbs can be mitred, without the inner one folding back on itself.
fn is_gentle(before: Segment, after: Segment, half: f64) -> bool {
    let (from, to) = (before.direction(), after.direction());
    let mitre = half * from.perp_dot(to).abs() / (1.0 + from.dot(to));
    from.dot(to) > GENTLE && 2.5 * mitre < before.length().min(after.length())
}

/// The land within `half` metres of a run of segments, carried on by so many metres `past` either end.
fn band(run: &[Segment], half: f64, past: [f64; 2]) -> Polygon {
    let (first, last) = (run[0], run[run.len() - 1]);
    let mitre = |pair: &[Segment]| {
        let (before, after) = (pair[0].inward(), pair[1].inward());
        (pair[1].a, (before + after) / (1.0 + before.dot(after)))
    };
    let mut ribs = vec![(first.a - first.direction() * past[0], first.inward())];
    ribs.extend(run.windows(2).map(mitre).chain([(last.b + last.direction() * past[1], last.inward())]));
    let kerb = |side: f64| ribs.iter().map(move |&(at, aside)| at + aside * side);
    Polygon { outer: kerb(-half).chain(kerb(half).rev()).collect(), holes: Vec::new() }
}

pub fn strip(middle: Segment, half: f64) -> Polygon {
    middle.map(|end| end - middle.inward() * half).strip(2.0 * half).to_vec().into()
}

fn joint(node: &Node, reach: impl Fn(usize) -> Option<f64>) -> Option<Polygon> {
    let arm = |arm: &super::network::Arm| Some((Segment::new(node.at, arm.to).direction(), reach(arm.street)?));
    let mut arms: Vec<(Point, f64)> = node.arms.iter().filter_map(arm).collect();
    if arms.len() < 2 {
        return None;
    }
    arms.sort_by_number(|arm| turn(Point::X, arm.0));
    let mut points: Vec<Point> = arms.iter().flat_map(|&(way, half)| [way.perp() * half, way.perp() * -half]).collect();
    for (&(from, first), &(to, second)) in arms.iter().zip(arms.iter().cycle().skip(1)) {
        // Over half a turn lies between these two, so their outer kerbs must be carried on until they meet.
        if from.perp_dot(to) < 0.0 {
            let run = (-from.perp_dot(to) / (1.0 - from.dot(to)).max(1e-9)).min(1.0) * first.min(second);
            points.extend([from.perp() * first - from * run, to.perp() * -second - to * run]);
        }
    }
    let hull = ring::convex_hull(points.into_iter().map(|point| node.at + point).collect());
    (hull.len() > 2).then(|| hull.into())
}
