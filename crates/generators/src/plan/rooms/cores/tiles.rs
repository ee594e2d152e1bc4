//! The rooms of a floor while it is laid out. They meet without gaps, on the middle lines of their partitions.

use crate::{
    geometry::{Aabb, Frame, Point, Polygon, Ring, Segment, boolean, ring},
    plan::kinds::RoomRule,
};

/// Metres by which rounding may part two edges that lie on one line.
pub const SEAM: f64 = 0.006;
/// Square metres under which a piece is only such rounding.
const SCRAP: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Corridor,
    Stair,
    Lift,
    LiftLobby,
    /// It leads from outside to a corridor.
    Entrance,
    /// Of a flat or a suite.
    Hall,
    Room,
    Store,
}

#[derive(Clone)]
pub struct Tile<'a> {
    pub shape: Polygon,
    pub rule: &'a RoomRule,
    pub role: Role,
    /// The index of the tile that it is entered from. With none, that is a corridor.
    pub entry: Option<usize>,
    pub dwelling: Option<u32>,
    /// The way from its corridor to its windows.
    pub outward: Point,
}

impl<'a> Tile<'a> {
    pub fn new(shape: Polygon, rule: &'a RoomRule, role: Role) -> Self {
        Self { shape, rule, role, entry: None, dwelling: None, outward: Point::ZERO }
    }
}

/// The floor that is no room yet.
pub struct Spare(pub Vec<Polygon>);

impl Spare {
    /// Removes what lies in a shape, and returns that.
    pub fn take(&mut self, shape: &Polygon) -> Vec<Polygon> {
        let taken = tidied(boolean::intersection(&self.0, [shape]));
        self.0 = tidied(boolean::difference(&self.0, [shape]));
        taken
    }
}

/// Without the hairs and scraps that rounding leaves along a slanting cut.
pub fn tidied(pieces: Vec<Polygon>) -> Vec<Polygon> {
    let tidy = |corners: &Ring| {
        let plain = ring::without_hairs(ring::without_straight_points(corners, SEAM), SEAM);
        ring::without_straight_points(&plain, SEAM)
    };
    let all =
        pieces.iter().map(|piece| Polygon { outer: tidy(&piece.outer), holes: piece.holes.iter().map(tidy).collect() });
    all.filter(|piece| piece.area() > SCRAP).collect()
}

/// The rectangle between two corners, which are given in a frame.
pub fn rectangle(frame: Frame, first: Point, second: Point) -> Polygon {
    frame.placed(&Polygon::rectangle(first.min(second), first.max(second)))
}

fn are_apart(first: Aabb, second: Aabb) -> bool {
    (first.0.cmpgt(second.1 + SEAM) | second.0.cmpgt(first.1 + SEAM)).any()
}

/// The stretches of a shape's edge that another lies against.
pub fn joints(own: &Polygon, other: &Polygon) -> Vec<Segment> {
    if are_apart(own.bounds(), other.bounds()) {
        return Vec::new();
    }
    let of_edge = |edge: Segment| {
        let opposed = other.edges().filter(move |far| far.vector().dot(edge.vector()) < 0.0);
        opposed.filter_map(move |far| edge.shared(far, 2.0 * SEAM)).map(move |(from, to)| edge.part(from, to))
    };
    own.edges().flat_map(of_edge).collect()
}

pub fn longest_joint(own: &Polygon, other: &Polygon) -> Option<Segment> {
    joints(own, other).into_iter().max_by(|a, b| a.length().total_cmp(&b.length()))
}

/// Two shapes that lie against each other as one, unless that would have a hole.
pub fn merged(first: &Polygon, second: &Polygon) -> Option<Polygon> {
    let bridge = |joint: Segment| Polygon::from(joint.map(|end| end - joint.inward() * SEAM / 3.0).strip(SEAM / 1.5));
    let bridges: Vec<Polygon> = joints(first, second).into_iter().map(bridge).collect();
    let mut pieces = tidied(boolean::union([first, second].into_iter().chain(&bridges)));
    pieces.pop().filter(|whole| pieces.is_empty() && whole.holes.is_empty())
}
