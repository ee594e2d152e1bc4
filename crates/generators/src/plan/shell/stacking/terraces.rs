//! The ways in which the upper storeys of a small house can leave room for a terrace, and its front for a stair.

use super::joining::tidied;
use crate::{
    geometry::{Polygon, Segment, boolean, cut, ring},
    plan::shell::Facing,
    random::Key,
};

/// Metres across a terrace with its parapet, at least and at most.
const DEPTH: [f64; 2] = [2.7, 3.4];
/// Metres along the shortest wall that the storeys over it stand back from.
const SHORTEST_WALL: f64 = 4.0;
/// The chance that the terrace lies along the front, if it could lie at one end too.
const ALONG_FRONT: f64 = 0.5;

/// Metres by which a house that stands free is deeper for its terrace.
pub const ALLOWANCE: f64 = 1.5;

/// The longest wall on a street.
pub fn main_front(outline: &Polygon, facings: &[Facing]) -> Option<Segment> {
    let fronts = ring::edges(&outline.outer).zip(facings).filter(|(_, facing)| **facing == Facing::Street);
    fronts.map(|(wall, _)| wall).max_by(|a, b| a.length().total_cmp(&b.length()))
}

/// What lies more than some metres behind the line of a wall.
pub fn behind(outline: &Polygon, wall: Segment, metres: f64) -> Option<Polygon> {
    let mut parts = cut::by_line(outline, wall.a + wall.inward() * metres, wall.direction());
    parts.retain(|part| wall.inward().dot(part.centroid() - wall.a) > metres);
    tidied(&boolean::largest(parts)?)
}

/// Outlines for the upper storeys, the likeliest first. Each leaves a terrace that reaches the front.
pub fn upper_outlines(outline: &Polygon, front: Segment, key: Key) -> Vec<Polygon> {
    let random = &mut key.with("roof terrace").stream();
    let depth = random.between(DEPTH[0], DEPTH[1]);
    let is_end = |wall: &Segment| {
        let touches = wall.distance(front.a).min(wall.distance(front.b)) < 1.0;
        touches && wall.length() >= SHORTEST_WALL && front.direction().perp_dot(wall.direction()).abs() > 0.8
    };
    let mut walls: Vec<Segment> = ring::edges(&outline.outer).filter(is_end).collect();
    random.shuffle(&mut walls);
    walls.insert(if random.chance(ALONG_FRONT) { 0 } else { walls.len() }, front);
    walls.into_iter().filter_map(|wall| behind(outline, wall, depth)).collect()
}
