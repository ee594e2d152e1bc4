//! Scatters trees and bushes over what a house leaves of its lot, and finds room there for other things.

use super::{
    Garden,
    picking::{color_of, one_of},
};
use crate::{
    geometry::{Aabb, Point, Point3, Polygon, direction, ring},
    kit::plants::{BLOSSOMS, BUSH},
    world::{
        Prop, PropKind,
        palette::{self, weathered},
    },
};

/// The most trees, or bushes, on land without a house, so that a vast yard costs no more than a house does.
const MOST_IN_YARD: usize = 24;
/// Places that are tried for each thing. A garden in which these all fail is full enough.
pub const TRIES: usize = 10;
/// Metres that anything keeps from the middle of a path, and from a line between two households.
const FROM_PATH: f64 = 0.6;
const FROM_PARTING: f64 = 0.2;

/// The ground that something has taken.
#[derive(Clone, Copy)]
pub struct Clearing {
    pub center: Point,
    pub radius: f64,
}

impl Garden<'_> {
    /// Trees stand in the same places at every level of detail. Returns the ground that their trunks take.
    pub(super) fn plant_trees(&mut self) -> Vec<Clearing> {
        let trees = &self.design.trees;
        let mut taken = Vec::new();
        for _ in 0..self.count_for(trees.land_each, trees.most) {
            let radius = self.random.within(trees.radius);
            // A crown may hang over a garden wall, but never reach a house.
            let Some(at) = self.find_room(&mut taken, self.land.bounds(), 0.75 * radius, radius + 0.8) else {
                continue;
            };
            let species = one_of(&trees.species, &mut self.random).copied().unwrap_or_default();
            self.outdoors.plant(species, at.extend(0.0), radius, &mut self.random);
        }
        taken.into_iter().map(|crown| Clearing { radius: 0.4 * crown.radius, ..crown }).collect()
    }

    /// For a garden whose ways are planned already. What they drew from its stream must not move a tree.
    pub(super) fn plant_trees_off_ways(&mut self) -> Vec<Clearing> {
        self.random = self.key.with("trees").stream();
        self.plant_trees()
    }

    pub(super) fn plant_bushes(&mut self, taken: &mut Vec<Clearing>) {
        let bushes = &self.design.bushes;
        for _ in 0..self.count_for(bushes.land_each, bushes.most) {
            let radius = self.random.between(0.5, 1.05);
            let Some(at) = self.find_border(taken, radius) else { continue };
            let scale = Point3::new(radius, radius, radius * self.random.between(0.8, 1.25));
            let direction = direction(self.random.between(0.0, 360.0));
            let at = at.extend(0.72 * scale.z);
            let plant = |piece, color| Prop { kind: PropKind::Piece(piece), at, direction, scale, color };
            self.outdoors.props.push(plant(&BUSH, weathered(palette::LEAVES, &mut self.random).shade(0.88)));
            if self.random.chance(bushes.flowering) {
                let color = match bushes.blossoms[..] {
                    [] => weathered(palette::BLOSSOMS, &mut self.random),
                    _ => color_of(&bushes.blossoms, &mut self.random),
                };
                self.outdoors.props.push(plant(&BLOSSOMS, color));
            }
        }
    }

    /// How many plants the open land holds, at so many square metres each.
    fn count_for(&mut self, land_each: f64, most: u32) -> usize {
        let open = self.land.area() - self.built().map(Polygon::area).sum::<f64>();
        let most = if self.house.is_some() { most as usize } else { MOST_IN_YARD };
        if land_each > 0.0 { ((open / land_each + self.random.unit()) as usize).min(most) } else { 0 }
    }

    pub(super) fn find_room(
        &mut self,
        taken: &mut Vec<Clearing>,
        (low, high): Aabb,
        radius: f64,
        from_house: f64,
    ) -> Option<Point> {
        (0..TRIES).find_map(|_| {
            let center = low + (high - low) * Point::new(self.random.unit(), self.random.unit());
            self.take(taken, Clearing { center, radius }, from_house)
        })
    }

    /// Finds room along the edge of the lot.
    fn find_border(&mut self, taken: &mut Vec<Clearing>, radius: f64) -> Option<Point> {
        (0..TRIES / 2).find_map(|_| {
            let edge = ring::edge(&self.land.outer, self.random.below(self.land.outer.len()));
            let center = edge.at(self.random.unit()) + edge.inward() * (radius + 0.1);
            self.take(taken, Clearing { center, radius }, radius + 0.9)
        })
    }

    pub(super) fn take(&self, taken: &mut Vec<Clearing>, wanted: Clearing, from_house: f64) -> Option<Point> {
        let Clearing { center, radius } = wanted;
        let is_apart = |other: &Clearing| {
            other.center.distance_squared(center) > (radius + other.radius) * (radius + other.radius)
        };
        let is_off = |drive: &[Point; 4]| {
            !ring::contains(drive, center) && ring::edges(drive).all(|side| side.distance(center) > radius)
        };
        let is_clear = self.built().all(|outline| !outline.contains(center))
            && self.land.depth(center) > radius
            && self.built().all(|outline| outline.depth(center) < -from_house)
            && self.paths.iter().all(|path| path.distance(center) > radius + FROM_PATH)
            && self.partings.iter().all(|line| line.distance(center) > radius + FROM_PARTING)
            && self.drives.iter().all(is_off)
            && taken.iter().all(is_apart);
        taken.extend(is_clear.then_some(wanted));
        is_clear.then_some(center)
    }
}
