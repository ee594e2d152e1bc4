//! A face with more street than one building should have is cut: along a long street, or between two.

use super::Standard;
use crate::{
    block::{
        face::{self, Face},
        piece::Street,
    },
    geometry::{Point, Polygon, boolean, cut, ring},
    order::SortByNumber,
};

/// A street this many of the widest lots long takes two.
const TOO_WIDE: f64 = 1.6;

/// Where a cut is tried, as shares of the way along or across.
const TRIES: [f64; 3] = [0.5, 0.35, 0.65];

/// The faces, each in as many parts as it needs.
pub fn narrow(mut pending: Vec<Face>, standard: &Standard) -> Vec<Face> {
    let mut lots = Vec::new();
    pending.reverse();
    while let Some(face) = pending.pop() {
        match parts(&face, standard) {
            Some(parts) => pending.extend(parts),
            None => lots.extend(without_hinterland(&face, standard).unwrap_or_else(|| vec![face])),
        }
    }
    lots
}

/// A lot whose short street is the only way into wide land keeps just its own depth of it.
fn without_hinterland(face: &Face, standard: &Standard) -> Option<Vec<Face>> {
    let (width, depth) = (standard.width.max, standard.depth.max);
    if face.area < 4.0 * width * depth || !standard.is_fit(face) || !face.holds_circle(2.2 * width.max(depth / 2.0)) {
        return None;
    }
    let street = face::chord(face.stretches().max_by(|a, b| face::length(a).total_cmp(&face::length(b)))?);
    let reach = face.fronts.iter().map(|front| street.distance(front.segment.a)).fold(0.0, f64::max) + depth;
    let back = street.part(-reach, street.length() + reach).map(|end| end + street.inward() * reach);
    let sides = [back.a, back.b].map(|end| vec![end, end - street.inward() * 2.0 * reach]);
    let parts = boolean::slice(&face.polygon, &[&[vec![back.a, back.b]], &sides[..]].concat());
    let parts: Vec<Face> = parts.into_iter().flat_map(cut::tidy).map(|part| Face::new(part, &face.fronts)).collect();
    (street.length() > 0.0 && parts.iter().any(|part| standard.is_fit(part))).then_some(parts)
}

fn parts(face: &Face, standard: &Standard) -> Option<Vec<Face>> {
    let overfull = face.frontage > standard.most_frontage;
    let mut cuts = along_street(face, standard, overfull);
    cuts.extend(between_streets(face, standard));
    if cuts.is_empty() || !standard.is_fit(face) {
        return None;
    }
    let mut tried = cuts.into_iter().map(|(from, heading)| -> Vec<Face> {
        sever(&face.polygon, from, heading).into_iter().map(|part| Face::new(part, &face.fronts)).collect()
    });
    let fit = |parts: &Vec<Face>| parts.iter().filter(|part| standard.is_fit(part)).count();
    let sound = tried.clone().find(|parts| parts.len() > 1 && fit(parts) == parts.len());
    // A long thin tail is cut off even though nothing can stand on it.
    let shorter = |parts: &Vec<Face>| parts.iter().all(|part| part.frontage < face.frontage - standard.width.min);
    sound.or_else(|| overfull.then(|| tried.find(|parts| fit(parts) > 0 && shorter(parts)))?)
}

/// Cuts square to the longest street, if that is too long. Each is a point inside the face and a direction.
fn along_street(face: &Face, standard: &Standard, overfull: bool) -> Vec<(Point, Point)> {
    let runs = face.runs().filter(|run| run[0].divided);
    let Some(run) = runs.max_by(|a, b| face::length(a).total_cmp(&face::length(b))) else { return Vec::new() };
    let (length, width) = (face::length(run), standard.width);
    let is_flank = face.frontage - length >= width.min && length <= 1.3 * standard.depth.max;
    if !overfull && (length < (TOO_WIDE * width.max).max(2.0 * width.min) || is_flank) {
        return Vec::new();
    }
    let street = face::path(run);
    let cut = |share: f64| {
        let inward = street.chord(length * (share - 0.1), length * (share + 0.1)).inward();
        (street.at(length * share) + inward * 0.1, inward)
    };
    TRIES.map(cut).to_vec()
}

/// Cuts that part the longest stretch of street from another, far from it.
fn between_streets(face: &Face, standard: &Standard) -> Vec<(Point, Point)> {
    let worth_a_house = |stretch: &&[Street]| stretch[0].divided && face::length(stretch) >= standard.thin;
    let mut stretches: Vec<&[Street]> = face.stretches().filter(worth_a_house).collect();
    stretches.sort_by_number(|each| -face::length(each));
    let Some((main, others)) = stretches.split_first() else { return Vec::new() };
    let mut cuts = Vec::new();
    for other in others {
        let [from, to] = [main, other].map(|stretch| face::path(stretch).at(face::length(stretch) / 2.0));
        if from.distance(to) >= standard.two_rows {
            let heading = square_to_lot_line(&face.polygon, (to - from).normalize());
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
