//! Where a level house meets a slope.
//!
//! ```text
//!                 ┌─────────┐   ▄▄──── ground
//!                 │  house  │   █ retaining wall
//!                 ├─────────┴───┘ dug out
//!          plinth █ ▫  ╱
//!    street ──────█──╱
//! ```

use super::{Lod, Outdoors, STREET_LEVEL, Surface, Wall, WallKind, draping::BEDDED, grounded, palette};
use crate::{
    block::DUG_OUT,
    geometry::{Point, Polygon, Segment, boolean, boxes, ring},
    plan::shell::{Facing, Shell},
    random::Key,
};

/// Metres: the height of an opening in a plinth, its width, and from one to the next.
pub const CELLAR_LIGHT: f64 = 0.55;
const LIGHT_WIDTH: f64 = 0.8;
const LIGHTS_APART: f64 = 2.8;
/// Metres from the top of a plinth down to the first sill, and from each sill to the one under it.
const FIRST_SILL: f64 = 0.95;
const CELLAR_STOREY: f64 = 2.7;
/// Metres through a plinth, which is less than any outer wall, and through a retaining wall, which is more than a
/// garden wall that may stand on it.
const PLINTH: f64 = 0.15;
const RETAINING_WALL: f64 = 0.36;
/// Metres that a plinth reaches under the ground, since a neighbour may have dug that away.
const FOUNDATION: f64 = 3.0;
/// Metres of ground that are worth a retaining wall, and that such a wall stands above the ground behind it.
const WORTH_RETAINING: f64 = 0.04;
const UPSTAND: f64 = 0.06;
/// Metres within which the edge of a pit lies along a wall of its house.
const AT_WALL: f64 = 0.05;

/// What stands on the ground, in the coordinates of some outdoors.
pub struct Footing {
    /// The height of the ground that it was set from.
    pub height: f64,
    /// They have it on their left, and each says whether it can be seen, and so may have openings.
    pub walls: Vec<(Segment, bool)>,
    key: Key,
}

impl Footing {
    /// In the shell's coordinates.
    pub fn of_shell(shell: &Shell) -> Self {
        let sides = grounded(shell).flat_map(|mass| mass.outline.edges().zip(&mass.facings));
        // A wall that an oriel joins is still an outer wall at its foot.
        let is_covered =
            |wall: &Segment| grounded(shell).any(|mass| mass.outline.contains(wall.middle() - wall.inward() * AT_WALL));
        let outer = sides.filter(|(wall, facing)| **facing != Facing::Joined || !is_covered(wall));
        let posts = shell.posts().iter().filter(|post| post.storeys.start == 0);
        let posts = posts.flat_map(|post| ring::edges(&post.outline)).map(|side| (side, false));
        let stair = shell.outside_stair.map(|flight| flight.outline());
        let stair = stair.iter().flat_map(|outline| ring::edges(outline)).map(|side| (side, false));
        let walls = outer.map(|(wall, facing)| (wall, *facing != Facing::Party)).chain(posts).chain(stair).collect();
        Self { height: shell.ground, walls, key: shell.key }
    }

    /// For a model or for infill, which get no openings.
    pub fn of_outline(outline: &Polygon, height: f64) -> Self {
        Self { height, walls: outline.edges().map(|wall| (wall, false)).collect(), key: Key(0).at(outline.outer[0]) }
    }

    /// The land that is dug out for it, which takes in its courtyards and the angles between its wings.
    pub fn pit(&self) -> Polygon {
        let round = |corner: Point| ring::rectangle(corner - DUG_OUT, corner + DUG_OUT);
        let hull = ring::convex_hull(self.walls.iter().flat_map(|(wall, _)| round(wall.a)).collect());
        hull.into()
    }
}

impl Outdoors {
    /// Digs out the ground round a house, and carries it down to the ground where that is lower.
    pub(super) fn stand_house(&mut self, footing: &Footing, lod: Lod) {
        if self.ground.is_flat() {
            // A house that brings the height of its ground along takes its paving and its garden up with it.
            self.surfaces.iter_mut().for_each(|surface| surface.level += footing.height);
            self.props.iter_mut().for_each(|prop| prop.at.z += footing.height);
            for wall in self.walls.iter_mut().filter(|wall| wall.kind != WallKind::Step) {
                (wall.bottom, wall.top) = (wall.bottom + footing.height, wall.top + footing.height);
            }
        } else {
            self.dig_out(&[footing.pit()], footing);
            self.add_plinth(footing, lod);
        }
    }

    pub(super) fn add_plinth(&mut self, footing: &Footing, lod: Lod) {
        let top = footing.height + STREET_LEVEL;
        let finish = palette::RETAINING_WALL.shade(0.9 + 0.02 * (footing.key.0 % 10) as f64);
        for &(wall, is_seen) in footing.walls.iter().filter(|_| !self.ground.is_flat()) {
            let [lowest, _] = self.lifts_along(wall);
            let base = wall.strip(PLINTH).into();
            self.walls.push(Wall { kind: WallKind::Plinth, base, bottom: lowest.min(top) - FOUNDATION, top, finish });
            let count = if is_seen && lod == Lod::Near { (wall.length() / LIGHTS_APART).floor() } else { 0.0 };
            for middle in (0..count as u32).map(|index| wall.length() * (f64::from(index) + 0.5) / count) {
                let sill = wall.part(middle - LIGHT_WIDTH / 2.0, middle + LIGHT_WIDTH / 2.0);
                let [_, ground] = self.lifts_along(sill);
                let heights = (0..4).map(|storey| top - FIRST_SILL - f64::from(storey) * CELLAR_STOREY);
                self.cellar_lights
                    .extend(heights.filter(|&height| height > ground + BEDDED).map(|height| (sill, height)));
            }
        }
    }

    /// Lowers what is still undug of some land to a house's height, and walls the sides.
    pub(super) fn dig_out(&mut self, pit: &[Polygon], footing: &Footing) {
        let extent = super::rivals::bounds_of(pit);
        let mut sides = pit.iter().flat_map(Polygon::edges).chain(footing.walls.iter().map(|wall| wall.0));
        let is_above = |line| self.lifts_along(line)[1] > footing.height;
        let is_hump = || pit.iter().any(|piece| self.lift(piece.centroid()) > footing.height);
        if !sides.any(is_above) && !is_hump() {
            return;
        }
        let mut dug: Vec<Polygon> = Vec::new();
        for surface in std::mem::take(&mut self.surfaces) {
            let is_near =
                surface.dug_to.is_none() && !surface.is_slabbed && boxes::meet(surface.shape.bounds(), extent);
            let inside = if is_near { boolean::intersection([&surface.shape], pit) } else { Vec::new() };
            if inside.is_empty() {
                self.surfaces.push(surface);
                continue;
            }
            let outside = boolean::difference([&surface.shape], pit);
            self.surfaces.extend(outside.into_iter().map(|shape| Surface { shape, ..surface }));
            let dug_to = Some(footing.height);
            self.surfaces.extend(inside.iter().map(|shape| Surface { shape: shape.clone(), dug_to, ..surface }));
            dug.extend(inside);
        }
        let dug = if dug.len() > 1 { boolean::union(&dug) } else { dug };
        for side in dug.iter().flat_map(Polygon::edges) {
            let built = footing.walls.iter().filter_map(|&(wall, _)| side.shared(wall, AT_WALL));
            side.without(built, AT_WALL).into_iter().for_each(|line| self.retain_ground(line, footing.height));
        }
    }

    fn retain_ground(&mut self, line: Segment, floor: f64) {
        if self.lifts_along(line)[1] < floor + WORTH_RETAINING {
            return;
        }
        for part in self.steps_along(line) {
            let [_, high] = self.lifts_along(part);
            let base = part.strip(RETAINING_WALL).into();
            let (bottom, top) = (floor + STREET_LEVEL - BEDDED, high + UPSTAND);
            let wall = Wall { kind: WallKind::Retaining, base, bottom, top, finish: palette::RETAINING_WALL };
            self.walls.extend((high > floor + WORTH_RETAINING).then_some(wall));
        }
    }
}
