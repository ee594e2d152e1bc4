//! A fountain and stalls on the market, and a well under trees on each other square and on a green.

use super::TownGround;
use crate::{
    Color,
    geometry::{Point, Polygon, direction},
    kit::{
        Piece,
        market::{CANOPY, FOUNTAIN, STALL},
        yard::{CART, WELL},
    },
    random::Random,
    world::{STREET_LEVEL, palette},
};

/// Square metres of the smallest market that a fountain does not crowd.
const ROOM_FOR_FOUNTAIN: f64 = 1300.0;
/// Square metres of market for each stall, and the most that there are.
const LAND_PER_STALL: f64 = 130.0;
const MOST_STALLS: f64 = 30.0;
/// Metres of clear ground round a tree and round a stall, and along the edge of the square for its traffic.
const TREE: f64 = 3.2;
const STALL_ROOM: f64 = 2.2;
const ROADWAY: f64 = 6.0;
/// The trees that a village tries to plant on its green.
const GREEN_TREES: u32 = 5;

impl TownGround<'_> {
    pub(super) fn furnish_squares(&mut self) {
        for (index, square) in self.town.own_squares().iter().enumerate() {
            let square = self.outdoors.frame.localised(&square.shape());
            let middle = square.centroid();
            if square.depth(middle) < 5.0 || !self.shows(middle) {
                continue;
            }
            let mut random = self.town.ground.key.with("square").nth(index as u64).stream();
            let is_market = index == 0 && !self.town.ground.is_village;
            let has_fountain = is_market && square.area() > ROOM_FOR_FOUNTAIN;
            self.stand(if has_fountain { &FOUNTAIN } else { &WELL }, middle, Point::X, Color::WHITE);
            let mut taken = vec![(middle, if has_fountain { 6.0 } else { 2.0 })];
            for _ in 0..if self.town.ground.is_village { GREEN_TREES } else { 3 } {
                let Some(at) = find_room(&square, &mut taken, TREE, &mut random) else { continue };
                if !self.is_blocked(at, TREE) {
                    self.outdoors.plant_tree(at.extend(STREET_LEVEL), TREE, &mut random);
                }
            }
            let stalls = if is_market { (square.area() / LAND_PER_STALL).min(MOST_STALLS) as u32 } else { 1 };
            for stall in 0..stalls {
                let Some(at) = find_room(&square, &mut taken, STALL_ROOM, &mut random) else { continue };
                let heading = (at - middle).normalize_or(Point::X).perp();
                if stall % 5 == 0 {
                    self.stand(&CART, at, direction(random.between(0.0, 360.0)), Color::WHITE);
                } else {
                    self.stand(&STALL, at, heading, Color::WHITE);
                    self.stand(&CANOPY, at, heading, palette::weathered(palette::AWNINGS, &mut random).shade(1.2));
                }
            }
        }
    }

    fn stand(&mut self, piece: &'static Piece, at: Point, heading: Point, color: Color) {
        if !self.is_blocked(at, STALL_ROOM) {
            self.outdoors.stand(piece, at.extend(STREET_LEVEL), heading, color);
        }
    }
}

/// `taken` has the middle and the radius of each thing so far.
fn find_room(square: &Polygon, taken: &mut Vec<(Point, f64)>, radius: f64, random: &mut Random) -> Option<Point> {
    let (low, high) = square.bounds();
    let is_clear = |&at: &Point| {
        square.depth(at) > ROADWAY && taken.iter().all(|(other, reach)| other.distance(at) > reach + radius)
    };
    let at = (0..20).map(|_| low + (high - low) * Point::new(random.unit(), random.unit())).find(is_clear)?;
    taken.push((at, radius));
    Some(at)
}
