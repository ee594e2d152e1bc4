//! Scatters trees, bushes and the things of a yard over what a house leaves of its lot.

use super::Plot;
use crate::{
    Color,
    geometry::{Point, Point3, direction, ring},
    kit::{
        Piece,
        plants::{BLOSSOMS, BUSH, CROWN, CROWN_HEIGHT, FAR_CROWN, TRUNK},
        yard::{CART, SHED, VEGETABLE_BED, WASHING_LINE, WELL},
    },
    plan::Detail,
    random::Random,
    scene::{
        Part,
        drawing::{Drawing, standing},
        palette::{self, weathered},
    },
};

/// Square metres of open land for each tree and each bush that is tried, and the most of either in a garden and in a yard.
const LAND_PER_TREE: f64 = 95.0;
const LAND_PER_BUSH: f64 = 22.0;
const MOST_PLANTS: (usize, usize) = (5, 24);
/// Places that are tried for each thing.
const TRIES: usize = 10;
/// A piece, the radius that it needs in metres, and the chance that a garden has one.
static THINGS: [(&Piece, f64, f64); 5] =
    [(&SHED, 1.75, 0.3), (&WASHING_LINE, 1.8, 0.5), (&VEGETABLE_BED, 1.6, 0.6), (&WELL, 1.1, 0.22), (&CART, 1.6, 0.16)];
const FLOWERING_TREES: &[u32] = &[0xeecdcb, 0xb9b058];

/// A middle and a radius.
pub type Taken = (Point, f64);

/// With its foot and the radius of its crown.
pub fn add_tree(drawing: &mut Drawing, part: Part, (foot, radius): (Point3, f64), detail: Detail, random: &mut Random) {
    let (way, tall) = (direction(random.between(0.0, 360.0)), random.between(0.9, 1.3));
    let colors = if random.chance(0.12) { FLOWERING_TREES } else { palette::LEAVES };
    let (crown, size) = (if detail == Detail::Massing { &FAR_CROWN } else { &CROWN }, [radius, radius, radius * tall]);
    drawing.place(part.outdoors(), &TRUNK, standing(foot, way, size), palette::DARK_WOOD.shade(1.15));
    let middle = foot + Point3::Z * CROWN_HEIGHT * size[2];
    drawing.place(part.outdoors(), crown, standing(middle, way, size), weathered(colors, random));
}

impl Plot<'_> {
    /// The same at every detail.
    pub(super) fn plant_trees(&mut self, detail: Detail) -> Vec<Taken> {
        let mut taken = Vec::new();
        for _ in 0..self.share(LAND_PER_TREE) {
            let radius = self.random.between(1.7, 3.1);
            // A crown may hang over a garden wall, but never reach a house.
            let Some(at) = self.find_room(&mut taken, 0.75 * radius, radius + 0.8) else { continue };
            add_tree(&mut self.drawing, self.part, (at.extend(0.0), radius), detail, &mut self.random);
        }
        // Things may stand under a crown.
        taken.into_iter().map(|(at, radius)| (at, 0.4 * radius)).collect()
    }

    pub(super) fn furnish(&mut self, mut taken: Vec<Taken>) {
        let tag = self.part.outdoors();
        for &(piece, radius, chance) in &THINGS {
            let is_wanted = self.random.chance(if self.house.is_some() { chance } else { 2.0 * chance });
            if let Some(at) = is_wanted.then(|| self.find_room(&mut taken, radius, radius + 0.6)).flatten() {
                let nearest = self.land.edges().reduce(|a, b| if b.distance(at) < a.distance(at) { b } else { a });
                let way = nearest.map_or(Point::X, |edge| edge.direction());
                self.drawing.place(tag, piece, standing(at.extend(0.0), way, [1.0; 3]), Color::WHITE);
            }
        }
        for _ in 0..self.share(LAND_PER_BUSH) {
            let radius = self.random.between(0.5, 1.05);
            let Some(at) = self.find_border(&mut taken, radius) else { continue };
            let size = Point3::new(radius, radius, radius * self.random.between(0.8, 1.25));
            let bush = standing(at.extend(0.72 * size.z), direction(self.random.between(0.0, 360.0)), size);
            self.drawing.place(tag, &BUSH, bush, weathered(palette::LEAVES, &mut self.random).shade(0.88));
            if self.random.chance(0.35) {
                self.drawing.place(tag, &BLOSSOMS, bush, weathered(palette::BLOSSOMS, &mut self.random));
            }
        }
    }

    /// How many the open land holds, at so many square metres each.
    fn share(&mut self, each: f64) -> usize {
        let open = self.land.area() - self.built().map(|outline| outline.area()).sum::<f64>();
        ((open / each + self.random.unit()) as usize).min(if self.house.is_some() {
            MOST_PLANTS.0
        } else {
            MOST_PLANTS.1
        })
    }

    fn find_room(&mut self, taken: &mut Vec<Taken>, radius: f64, from_house: f64) -> Option<Point> {
        let (low, high) = self.land.bounds();
        (0..TRIES).find_map(|_| {
            let at = low + (high - low) * Point::new(self.random.unit(), self.random.unit());
            self.claim(taken, (at, radius), from_house)
        })
    }

    /// Along the edge of the lot.
    fn find_border(&mut self, taken: &mut Vec<Taken>, radius: f64) -> Option<Point> {
        (0..TRIES / 2).find_map(|_| {
            let edge = ring::edge(&self.land.outer, self.random.below(self.land.outer.len()));
            let at = edge.at(self.random.unit()) + edge.inward() * (radius + 0.1);
            self.claim(taken, (at, radius), radius + 0.9)
        })
    }

    fn claim(&self, taken: &mut Vec<Taken>, (at, radius): Taken, from_house: f64) -> Option<Point> {
        let is_clear = self.built().all(|outline| !outline.contains(at))
            && self.land.depth(at) > radius
            && self.built().all(|outline| outline.depth(at) < -from_house)
            && self.paths.iter().all(|path| path.distance(at) > radius + 0.6)
            && taken.iter().all(|(other, reach)| other.distance_squared(at) > (radius + reach) * (radius + reach));
        taken.extend(is_clear.then_some((at, radius)));
        is_clear.then_some(at)
    }
}
