//! The rooms of a floor while it is laid out. They meet without gaps, on the middle lines of their partitions.

use crate::{
    geometry::{Aabb, Frame, Point, Polygon, Ring, Segment, boolean, inset, outset, ring},
    plan::{
        kinds::RoomRule,
        rooms::cell::{Cell, Corner, PARTITION, Side},
    },
};

/// Metres by which rounding may part two edges that lie on one line.
pub const SEAM: f64 = 0.006;
/// Square metres under which a piece is only such rounding.
const SCRAP: f64 = 0.05;
/// Metres across the narrowest part of a room that a body is sure to pass.
const NECK: f64 = 0.8;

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
    /// Its clear floor. It has no corners if the walls leave none.
    pub floor: Polygon,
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
        Self { floor: clear_floor(&shape, role), shape, rule, role, entry: None, dwelling: None, outward: Point::ZERO }
    }

    pub fn reshaped(&self, shape: Polygon) -> Self {
        Self { floor: clear_floor(&shape, self.role), shape, ..*self }
    }

    /// The stretches of its walls that have the floor of another tile just behind them.
    pub fn partitions(&self, other: &Tile) -> Vec<Segment> {
        if are_apart(self.shape.bounds(), other.shape.bounds()) {
            return Vec::new();
        }
        facing(&self.floor, &other.floor, PARTITION)
    }
}

/// What the partitions leave of a shape. Any sharp tip is walled up, and so is whatever lies beyond a narrow neck.
fn clear_floor(shape: &Polygon, role: Role) -> Polygon {
    let Some(clear) = boolean::largest(inset::uniform(shape, PARTITION / 2.0)) else {
        return Polygon::from(Ring::new());
    };
    let is_convex = (0..clear.outer.len())
        .all(|at| ring::edge(&clear.outer, at).vector().perp_dot(ring::edge(&clear.outer, at + 1).vector()) >= 0.0);
    let parts = if is_convex { Vec::new() } else { inset::uniform(&clear, NECK / 2.0) };
    let before_neck = || {
        let main = boolean::largest(parts.clone())?;
        let grown = outset::by_edge(&main, &vec![NECK / 2.0 + 2.0 * SEAM; main.edges().count()])?;
        boolean::largest(tidied(boolean::intersection([&clear], [&grown])))
    };
    let is_pinched =
        role != Role::Corridor && parts.iter().any(|part| parts.len() > 1 || part.outer.len() < clear.outer.len());
    let whole = is_pinched.then(before_neck).flatten().unwrap_or(clear);
    // The tip of a corridor is where it meets another at a slant.
    if role == Role::Corridor {
        return whole;
    }
    let corners = whole.outer.into_iter().map(|at| Corner::new(at, Side::Blind)).collect();
    Cell { corners }.blunted().outline().into()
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
    facing(own, other, 0.0)
}

/// The stretches of a shape's edge that another faces across a gap of so many metres.
fn facing(own: &Polygon, other: &Polygon, gap: f64) -> Vec<Segment> {
    let of_edge = |edge: Segment| {
        let opposed = other.edges().filter(move |far| far.vector().dot(edge.vector()) < 0.0);
        let moved = opposed.map(move |far| far.map(|end| end + edge.inward() * gap));
        moved.filter_map(move |far| edge.shared(far, 2.0 * SEAM)).map(move |(from, to)| edge.part(from, to))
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
