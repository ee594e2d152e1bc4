//! Scatters trees, bushes and the things of a yard over what a house leaves of its lot.

use super::Garden;
use crate::{
    Color,
    geometry::{Point, Point3, direction, ring},
    kit::{
        Piece,
        plants::{BLOSSOMS, BUSH},
        yard::{CART, SHED, VEGETABLE_BED, WASHING_LINE, WELL},
    },
    world::{
        Prop, PropKind,
        palette::{self, weathered},
    },
};

/// Square metres of open land for each tree and each bush that is tried.
const LAND_PER_TREE: f64 = 95.0;
const LAND_PER_BUSH: f64 = 22.0;
/// The most trees, or bushes, on one lot, so that a vast one costs no more than a house does.
const MOST_IN_GARDEN: usize = 5;
const MOST_IN_YARD: usize = 24;
/// Places that are tried for each thing. A garden in which these all fail is full enough.
const TRIES: usize = 10;

struct Thing {
    piece: &'static Piece,
    /// Metres of clear ground that it needs round its middle.
    radius: f64,
    /// The chance that a garden has one. A yard has twice that.
    chance: f64,
}

static THINGS: [Thing; 5] = [
    Thing { piece: &SHED, radius: 1.75, chance: 0.3 },
    Thing { piece: &WASHING_LINE, radius: 1.8, chance: 0.5 },
    Thing { piece: &VEGETABLE_BED, radius: 1.6, chance: 0.6 },
    Thing { piece: &WELL, radius: 1.1, chance: 0.22 },
    Thing { piece: &CART, radius: 1.6, chance: 0.16 },
];

/// The ground that something has taken.
pub struct Clearing {
    center: Point,
    radius: f64,
}

impl Garden<'_> {
    /// Trees stand in the same places at every level of detail. Returns the ground that their trunks take.
    pub(super) fn plant_trees(&mut self) -> Vec<Clearing> {
        let mut taken = Vec::new();
        for _ in 0..self.count_for(LAND_PER_TREE) {
            let radius = self.random.between(1.7, 3.1);
            // A crown may hang over a garden wall, but never reach a house.
            let Some(at) = self.find_room(&mut taken, 0.75 * radius, radius + 0.8) else { continue };
            self.outdoors.plant_tree(at.extend(0.0), radius, &mut self.random);
        }
        taken.into_iter().map(|crown| Clearing { radius: 0.4 * crown.radius, ..crown }).collect()
    }

    pub(super) fn furnish(&mut self, mut taken: Vec<Clearing>) {
        for &Thing { piece, radius, chance } in &THINGS {
            let is_wanted = self.random.chance(if self.house.is_some() { chance } else { 2.0 * chance });
            if let Some(at) = is_wanted.then(|| self.find_room(&mut taken, radius, radius + 0.6)).flatten() {
                let nearest = self.land.edges().reduce(|a, b| if b.distance(at) < a.distance(at) { b } else { a });
                let heading = nearest.map_or(Point::X, |edge| edge.direction());
                self.outdoors.stand(piece, at.extend(0.0), heading, Color::WHITE);
            }
        }
        for _ in 0..self.count_for(LAND_PER_BUSH) {
            let radius = self.random.between(0.5, 1.05);
            let Some(at) = self.find_border(&mut taken, radius) else { continue };
            let scale = Point3::new(radius, radius, radius * self.random.between(0.8, 1.25));
            let direction = direction(self.random.between(0.0, 360.0));
            let at = at.extend(0.72 * scale.z);
            let plant = |piece, color| Prop { kind: PropKind::Piece(piece), at, direction, scale, color };
            self.outdoors.props.push(plant(&BUSH, weathered(palette::LEAVES, &mut self.random).shade(0.88)));
            if self.random.chance(0.35) {
                self.outdoors.props.push(plant(&BLOSSOMS, weathered(palette::BLOSSOMS, &mut self.random)));
            }
        }
    }

    /// How many plants the open land holds, at so many square metres each.
    fn count_for(&mut self, land_for_each: f64) -> usize {
        let open = self.land.area() - self.built().map(|outline| outline.area()).sum::<f64>();
        let most = if self.house.is_some() { MOST_IN_GARDEN } else { MOST_IN_YARD };
        ((open / land_for_each + self.random.unit()) as usize).min(most)
    }

    fn find_room(&mut self, taken: &mut Vec<Clearing>, radius: f64, from_house: f64) -> Option<Point> {
        let (low, high) = self.land.bounds();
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

    fn take(&self, taken: &mut Vec<Clearing>, wanted: Clearing, from_house: f64) -> Option<Point> {
        let Clearing { center, radius } = wanted;
        let is_apart = |other: &Clearing| {
            other.center.distance_squared(center) > (radius + other.radius) * (radius + other.radius)
        };
        let is_clear = self.built().all(|outline| !outline.contains(center))
            && self.land.depth(center) > radius
            && self.built().all(|outline| outline.depth(center) < -from_house)
            && self.paths.iter().all(|path| path.distance(center) > radius + 0.6)
            && taken.iter().all(is_apart);
        taken.extend(is_clear.then_some(wanted));
        is_clear.then_some(center)
    }
}
