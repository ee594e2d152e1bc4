//! Groups of pieces: the box round one, and where it stands in a room.

use super::rect::Rect;
use crate::{
    furniture::{OUT, Piece, Reach},
    geometry::Point,
};

/// Pieces that are placed together.
pub type Group = &'static [Piece];
/// Groups that serve one end, the grandest first.
pub type Choices = &'static [Group];

impl Piece {
    /// Its ground in the group's coordinates.
    pub fn rect(&self) -> Rect {
        Rect { centre: self.centre, along: -self.facing.perp(), half: self.size / 2.0 }
    }
}

/// A group with the box round it.
#[derive(Clone, Copy, Debug)]
pub struct Measured<'a> {
    pub pieces: &'a [Piece],
    /// The middle of the back of the box.
    pub origin: Point,
    pub size: Point,
    /// Of its tallest solid piece.
    pub height: f64,
    /// Under its solid pieces.
    pub area: f64,
}

impl<'a> Measured<'a> {
    pub fn new(pieces: &'a [Piece]) -> Self {
        let (mut low, mut high, mut height, mut area) = (Point::INFINITY, Point::NEG_INFINITY, 0.0_f64, 0.0);
        for piece in pieces {
            let half = if piece.facing.x == 0.0 { piece.size } else { Point::new(piece.size.y, piece.size.x) } / 2.0;
            (low, high) = (low.min(piece.centre - half), high.max(piece.centre + half));
            if piece.solid {
                (height, area) = (height.max(piece.height), area + piece.size.element_product());
            }
        }
        Self { pieces, origin: Point::new(low.x.midpoint(high.x), low.y), size: high - low, height, area }
    }

    /// Whether its mirror image may fit where it does not.
    pub fn is_handed(&self) -> bool {
        self.pieces.len() > 1 || self.pieces[0].facing != OUT || matches!(self.pieces[0].reach, Reach::Side(_))
    }
}

/// Where a group stands: the middle of its back, and the unit vector along that.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub at: Point,
    pub along: Point,
    pub mirrored: bool,
}

impl Pose {
    /// The box round the whole group, in the room.
    pub fn ground(self, group: &Measured) -> Rect {
        Rect { centre: self.at + self.along.perp() * (group.size.y / 2.0), along: self.along, half: group.size / 2.0 }
    }

    /// A rectangle of the group's, in the room.
    pub fn place(self, group: &Measured, rect: Rect) -> Rect {
        let flip = Point::new(if self.mirrored { -1.0 } else { 1.0 }, 1.0);
        let front = self.along.rotate(rect.along.perp() * flip);
        Rect { centre: self.at + self.along.rotate((rect.centre - group.origin) * flip), along: -front.perp(), ..rect }
    }
}
