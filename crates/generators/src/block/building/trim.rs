//! Makes an outline one that walls can follow: no wiggles, no spikes and no necks. It only ever takes land away.

use super::buildable::Buildable;
use crate::geometry::{Point, Polygon, Segment, boolean, cut, ring, simplify};

/// Metres across the narrowest part of a building.
const NARROWEST: f64 = 2.5;
/// The cosine of the widest angle at which two walls make a spike: 55°.
const SPIKE: f64 = 0.57;
/// Cuts to one outline, far more than any real lot needs.
const MOST_CUTS: usize = 40;

pub fn trim(mut outline: Polygon, shaving: f64, buildable: &Buildable) -> Option<Polygon> {
    if !outline.holes.is_empty() {
        return round_courtyards(outline, shaving, buildable);
    }
    for _ in 0..MOST_CUTS {
        outline = shaved(outline, shaving);
        if let Some(blunted) = blunt(&outline.outer) {
            outline = blunted;
        } else if let Some((from, to)) = neck(&outline.outer) {
            outline = buildable.best_of(cut::by_chord(&outline.outer, from, to))?;
        } else {
            return Some(outline);
        }
    }
    None
}

/// Trims the outer walls, and opens any courtyard that comes too near them.
fn round_courtyards(outline: Polygon, shaving: f64, buildable: &Buildable) -> Option<Polygon> {
    let outer = trim(outline.outer.into(), shaving, buildable)?;
    let courts: Vec<Polygon> = outline.holes.into_iter().map(Polygon::from).collect();
    let outline = buildable.best_of(boolean::difference([&outer], &courts))?;
    if outline.holes.is_empty() {
        return trim(outline, shaving, buildable);
    }
    let near = |point: &Point| ring::edges(&outline.outer).any(|wall| wall.distance(*point) < NARROWEST);
    match outline.holes.iter().flatten().copied().find(near) {
        Some(point) => {
            let gap = Polygon::rectangle(point - NARROWEST, point + NARROWEST);
            trim(buildable.best_of(boolean::difference([&outline], [&gap]))?, shaving, buildable)
        }
        None => Some(outline),
    }
}

fn shaved(outline: Polygon, shaving: f64) -> Polygon {
    let outer = simplify::shave(outline.outer.clone(), shaving);
    let is_sound = outer.len() == outline.outer.len() || ring::first_crossing(&[&outer]).is_none();
    if is_sound { Polygon { outer, holes: Vec::new() } } else { outline }
}

/// Cuts off one spike: two walls that close in on a corner, or on a short wall.
fn blunt(outer: &[Point]) -> Option<Polygon> {
    let count = outer.len();
    (0..count).flat_map(|i| [(i, 1), (i, 2)]).find_map(|(i, gap)| {
        let (first, second) = (ring::edge(outer, i).reversed(), ring::edge(outer, i + gap));
        if Segment::new(first.a, second.a).length() > NARROWEST - 0.1 {
            return None;
        }
        let (u, v) = (first.direction(), second.direction());
        let turns_left = |at: usize| ring::edge(outer, at).vector().perp_dot(ring::edge(outer, at + 1).vector()) > 0.0;
        if u.dot(v) < SPIKE || !(i..i + gap).all(turns_left) || v.perp_dot(u) <= 0.0 {
            return None;
        }
        // A wall square to the spike's axis, where it is wide enough or where one of its sides ends.
        let axis = (u + v).normalize();
        let (offset, cosine) = (axis.dot(second.a - first.a), axis.dot(u));
        let level = offset.max(0.0) / cosine;
        let (start, end) = (first.a + u * level, second.a + v * (level - offset / cosine));
        let room = (first.b - start).dot(u).min((second.b - end).dot(v));
        let step = ((NARROWEST - start.distance(end)).max(0.0) / u.distance(v)).min(room);
        let (from, to) = (start + u * step, end + v * step);
        let tip = [from, first.a, second.a, to];
        let is_clear =
            !outer.iter().any(|point| !tip.contains(point) && Polygon::from(tip.to_vec()).depth(*point) > 0.01);
        let kept =
            cut::by_chord(outer, ((i + gap) % count, to), (i, from)).into_iter().find(|part| part.outer.len() > 2);
        kept.filter(|kept| room >= 0.0 && is_clear && kept.area() < ring::signed_area(outer) - 0.01)
    })
}

/// A short way across the inside from an inner corner, as two points and their edges.
fn neck(outer: &[Point]) -> Option<((usize, Point), (usize, Point))> {
    let count = outer.len();
    let across = |i: usize| {
        let (before, after) = (ring::edge(outer, i + count - 1), ring::edge(outer, i));
        let (corner, u, v) = (after.a, before.direction(), after.direction());
        if u.perp_dot(v) >= 0.0 {
            return None;
        }
        let far_side = |(j, wall): (usize, Segment)| {
            let way = wall.nearest(corner) - corner;
            let inside = (u.perp_dot(way) > 0.0 || v.perp_dot(way) > 0.0) && wall.inward().dot(way) < 0.0;
            // A wall beside the corner makes a step, and only one that faces back makes a neck.
            let opposes = wall.direction().dot(u) < -0.5 || wall.direction().dot(v) < -0.5;
            (inside && opposes && j != i && (j + 1) % count != i).then_some((j, way))
        };
        let nearest = ring::edges(outer).enumerate().filter_map(far_side);
        let (_, way) = nearest.min_by(|a, b| a.1.length_squared().total_cmp(&b.1.length_squared()))?;
        if way.length() >= NARROWEST - 0.1 {
            return None;
        }
        // Carrying a wall straight on leaves the plainest outline.
        [u, -v, way.normalize_or_zero()].into_iter().find_map(|heading| {
            let (j, distance) = cut::first_hit(corner, heading, ring::edges(outer))?;
            (distance < 1.6 * NARROWEST && j != i).then_some(((i, corner), (j, corner + heading * distance)))
        })
    };
    (0..count).find_map(across)
}
