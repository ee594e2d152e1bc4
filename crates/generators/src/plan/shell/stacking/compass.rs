//! Tells what a wall faces that may stand well back from the edge of its building.

use crate::{
    geometry::{Point, Polygon, Segment, cut::first_hit},
    plan::{
        shell::{
            Facing,
            site::{NEAR, split_by_facing},
        },
        stairwell::reach,
    },
};

/// Metres behind a wall from which to look out through it.
const INSIDE: f64 = 0.02;
/// The cosine of the angle within which a wall looks the same way as a front.
const SAME_WAY: f64 = 0.7;

#[derive(Clone, Copy)]
pub struct Compass<'a> {
    /// What a wall on the edge of the building faces.
    pub facing: &'a dyn Fn(Segment) -> Facing,
    /// The points at which that may change.
    pub ends: &'a [Point],
}

impl Compass<'_> {
    /// `cover` is the land under the whole building, and `beside` are the walls of the same storey.
    pub(super) fn of_wall(self, wall: Segment, cover: &[Polygon], beside: &[Polygon]) -> Facing {
        let from = wall.middle() + wall.inward() * INSIDE;
        let outward = -wall.inward();
        let Some(land) = cover.iter().find(|land| land.contains(from)) else { return Facing::Open };
        let Some((index, distance)) = first_hit(from, outward, land.edges()) else { return Facing::Open };
        let is_in_court = index >= land.outer.len();
        if distance < NEAR {
            return match (self.facing)(wall) {
                Facing::Street if is_in_court => Facing::Open,
                facing => facing,
            };
        }
        let edge = land.edges().nth(index).expect("it was hit");
        let along = edge.direction().dot(from + outward * distance - edge.a);
        let is_hidden = reach(beside.iter().flat_map(Polygon::edges).map(Segment::reversed), from, outward) < distance;
        let is_behind_front = edge.direction().dot(wall.direction()) > SAME_WAY
            && (self.facing)(edge.part(along - INSIDE, along + INSIDE)) == Facing::Street;
        if is_behind_front && !is_hidden && !is_in_court { Facing::Street } else { Facing::Open }
    }

    /// The outline with a point wherever its facing changes, and the facing of each edge.
    pub(super) fn faced(self, outline: &Polygon, cover: &[Polygon], beside: &[Polygon]) -> (Polygon, Vec<Facing>) {
        split_by_facing(outline, self.ends, |wall| self.of_wall(wall, cover, beside))
    }
}
