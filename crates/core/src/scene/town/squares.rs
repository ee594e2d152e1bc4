//! A fountain and stalls on the market, and a well under trees on each other square.

use super::{Sheet, paving::LEVEL};
use crate::{
    Color,
    geometry::{Point, Polygon, direction},
    kit::{
        Piece,
        market::{CANOPY, FOUNTAIN, STALL},
        yard::{CART, WELL},
    },
    random::Random,
    scene::{Part, drawing::standing, ground::add_tree, palette},
};

/// Square metres of the smallest market that has a fountain, and of market for each stall.
const GRAND: f64 = 1300.0;
const LAND_PER_STALL: f64 = 130.0;

impl Sheet<'_> {
    pub(super) fn furnish_squares(&mut self) {
        for (index, square) in self.town.own_squares().iter().enumerate() {
            let square = square.shape().map(|at| self.local(at));
            let middle = square.centroid();
            if square.depth(middle) < 5.0 || !self.shows(middle) {
                continue;
            }
            let mut random = self.town.ground.key.with("square").nth(index as u64).stream();
            let is_market = index == 0 && square.area() > GRAND;
            self.stand(if is_market { &FOUNTAIN } else { &WELL }, middle, Point::X, Color::WHITE);
            let mut taken = vec![(middle, if is_market { 6.0 } else { 2.0 })];
            for _ in 0..3 {
                let Some(at) = find_room(&square, &mut taken, 3.2, &mut random) else { continue };
                add_tree(&mut self.drawing, Part::Ground, (at.extend(LEVEL), 3.2), self.detail, &mut random);
            }
            for stall in 0..if index == 0 { (square.area() / LAND_PER_STALL).min(30.0) as u32 } else { 1 } {
                let Some(at) = find_room(&square, &mut taken, 2.2, &mut random) else { continue };
                let way = (at - middle).normalize_or(Point::X).perp();
                if stall % 5 == 0 {
                    self.stand(&CART, at, direction(random.between(0.0, 360.0)), Color::WHITE);
                } else {
                    self.stand(&STALL, at, way, Color::WHITE);
                    self.stand(&CANOPY, at, way, palette::weathered(palette::AWNINGS, &mut random).shade(1.2));
                }
            }
        }
    }

    fn stand(&mut self, piece: &'static Piece, at: Point, way: Point, color: Color) {
        self.drawing.place(Part::Ground.outdoors(), piece, standing(at.extend(LEVEL), way, [1.0; 3]), color);
    }
}

/// Clear of the way round the edge of the square.
fn find_room(square: &Polygon, taken: &mut Vec<(Point, f64)>, radius: f64, random: &mut Random) -> Option<Point> {
    let (low, high) = square.bounds();
    let mut places = (0..20).map(|_| low + (high - low) * Point::new(random.unit(), random.unit()));
    let at = places
        .find(|&at| square.depth(at) > 6.0 && taken.iter().all(|other| other.0.distance(at) > other.1 + radius))?;
    taken.push((at, radius));
    Some(at)
}
