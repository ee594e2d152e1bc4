//! A region with more street than one building should have is cut: along a long street, or between two.

use super::Standard;
use crate::{
    block::{
        island::StreetEdge,
        region::{self, Region},
    },
    geometry::{Point, Polygon, boolean, cut, ring},
    order::SortByNumber,
};

/// A street this many of the widest lots long takes two.
const TOO_WIDE: f64 = 1.6;

/// Where a cut is tried, as shares of the way along or across.
const TRIES: [f64; 3] = [0.5, 0.35, 0.65];

/// The regions, each in as many parts as it needs.
pub fn narrow(mut pending: Vec<Region>, standard: &Standard) -> Vec<Region> {
    let mut lots = Vec::new();
    pending.reverse();
    while let Some(region) = pending.pop() {
        match parts(&region, standard) {
            Some(parts) => pending.extend(parts),
            None => lots.extend(without_hinterland(&region, standard).unwrap_or_else(|| vec![region])),
        }
    }
    lots
}

/// A lot whose short street is the only way into wide land keeps just its own depth of it.
fn without_hinterland(region: &Region, standard: &Standard) -> Option<Vec<Region>> {
    let (width, depth) = (standard.width.max, standard.depth.max);
    let least_circle = 2.2 * width.max(depth / 2.0);
    if region.area < 4.0 * width * depth || !standard.is_fit(region) || !region.holds_circle(least_circle) {
        return None;
    }
    let street = region::chord(region.stretches().max_by(|a, b| region::length(a).total_cmp(&region::length(b)))?);
    let reach = region.fronts.iter().map(|front| street.distance(front.segment.a)).fold(0.0, f64::max) + depth;
    let back = street.part(-reach, street.length() + reach).map(|end| end + street.inward() * reach);
    let sides = [back.a, back.b].map(|end| vec![end, end - street.inward() * 2.0 * reach]);
    let parts = boolean::slice(&region.polygon, &[&[vec![back.a, back.b]], &sides[..]].concat());
    let parts: Vec<Region> =
        parts.into_iter().flat_map(cut::tidy).map(|part| Region::new(part, &region.fronts)).collect();
    (street.length() > 0.0 && parts.iter().any(|part| standard.is_fit(part))).then_some(parts)
}

fn parts(region: &Region, standard: &Standard) -> Option<Vec<Region>> {
    let overfull = region.frontage > standard.most_frontage;
    let mut cuts = along_street(region, standard, overfull);
    cuts.extend(between_streets(region, standard));
    if cuts.is_empty() || !standard.is_fit(region) {
        return None;
    }
    let mut tried = cuts.into_iter().map(|(from, heading)| -> Vec<Region> {
        sever(&region.polygon, from, heading).into_iter().map(|part| Region::new(part, &region.fronts)).collect()
    });
    let fit = |parts: &Vec<Region>| parts.iter().filter(|part| standard.is_fit(part)).count();
    let sound = tried.clone().find(|parts| parts.len() > 1 && fit(parts) == parts.len());
    // A long thin tail is cut off even though nothing can stand on it.
    let shorter = |parts: &Vec<Region>| parts.iter().all(|part| part.frontage < region.frontage - standard.width.min);
    sound.or_else(|| overfull.then(|| tried.find(|parts| fit(parts) > 0 && shorter(parts)))?)
}

/// Cuts square to the longest street, if that is too long. Each is a point inside the region and a direction.
fn along_street(region: &Region, standard: &Standard, overfull: bool) -> Vec<(Point, Point)> {
    let runs = region.runs().filter(|run| run[0].divided);
    let Some(run) = runs.max_by(|a, b| region::length(a).total_cmp(&region::length(b))) else { return Vec::new() };
    let (length, width) = (region::length(run), standard.width);
    let is_flank = region.frontage - length >= width.min && length <= 1.3 * standard.depth.max;
    if !overfull && (length < (TOO_WIDE * width.max).max(2.0 * width.min) || is_flank) {
        return Vec::new();
    }
    let street = region::path(run);
    let cut = |share: f64| {
        let inward = street.chord(length * (share - 0.1), length * (share + 0.1)).inward();
        (street.at(length * share) + inward * 0.1, inward)
    };
    TRIES.map(cut).to_vec()
}

/// Cuts that part the longest stretch of street from another, far from it.
fn between_streets(region: &Region, standard: &Standard) -> Vec<(Point, Point)> {
    let worth_a_house = |stretch: &&[StreetEdge]| stretch[0].divided && region::length(stretch) >= standard.thin;
    let mut stretches: Vec<&[StreetEdge]> = region.stretches().filter(worth_a_house).collect();
    stretches.sort_by_number(|each| -region::length(each));
    let Some((main, others)) = stretches.split_first() else { return Vec::new() };
    let mut cuts = Vec::new();
    for other in others {
        let [from, to] = [main, other].map(|stretch| region::path(stretch).at(region::length(stretch) / 2.0));
        if from.distance(to) >= standard.two_rows {
            let heading = square_to_lot_line(&region.polygon, (to - from).normalize());
            cuts.extend(TRIES.map(|share| (from.lerp(to, share), heading)));
        }
    }
    cuts
}

/// Square to the longest edge that runs roughly `way`.
fn square_to_lot_line(polygon: &Polygon, way: Point) -> Point {
    let along = polygon.edges().filter(|edge| edge.direction().dot(way).abs() > 0.8);
    along.max_by(|a, b| a.length().total_cmp(&b.length())).map_or(way.perp(), |edge| edge.inward())
}

/// Cuts through a point to the nearest edge either way.
fn sever(polygon: &Polygon, through: Point, heading: Point) -> Vec<Polygon> {
    // One chord does not part a ring of land.
    if !polygon.holes.is_empty() || !polygon.contains(through) {
        return cut::by_line(polygon, through, heading);
    }
    let end =
        |way: Point| cut::first_hit(through, way, ring::edges(&polygon.outer)).map(|(i, far)| (i, through + way * far));
    match (end(heading), end(-heading)) {
        (Some(from), Some(to)) if polygon.depth(through) > 0.02 => cut::by_chord(&polygon.outer, from, to),
        _ => Vec::new(),
    }
}
