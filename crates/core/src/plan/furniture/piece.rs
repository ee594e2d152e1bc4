//! The form of an entry in the catalogue: one piece, and where it stands in its group.
//!
//! ```text
//!   y        ┌─────┐            A group is drawn with its wall along y = 0.
//!   ▲   ┌──┐ │ bed │ reach      It is placed as a whole, and may be mirrored.
//!   │   └──┘ └─────┘
//!   └──► x ═══════════ wall
//! ```

use super::rect::Rect;
use crate::geometry::Point;

/// Directions in a group: away from its wall, towards it, and along it.
pub const OUT: Point = Point::Y;
pub const IN: Point = Point::NEG_Y;
pub const LEFT: Point = Point::NEG_X;
pub const RIGHT: Point = Point::X;

/// Pieces that are placed together.
pub type Group = &'static [Piece];
/// Groups that serve one end, the grandest first.
pub type Choices = &'static [Group];

/// Where a person must be able to stand to use a piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    Front,
    /// At the front, with room for others to pass behind one.
    Passage,
    /// On the side that lies in this direction of the group.
    Side(Point),
    /// Anywhere within an arm's length; of a loose piece, on it.
    Near,
    Nowhere,
}

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub kind: &'static str,
    /// Width and depth.
    pub size: Point,
    pub height: f64,
    pub base: f64,
    pub solid: bool,
    pub centre: Point,
    pub facing: Point,
    pub reach: Reach,
}

impl Piece {
    /// Stands on the floor with its back to the wall, and is used from the front.
    pub const fn solid(kind: &'static str, width: f64, depth: f64, height: f64) -> Self {
        let (size, centre) = (Point::new(width, depth), Point::new(0.0, depth / 2.0));
        Self { kind, size, height, base: 0.0, solid: true, centre, facing: OUT, reach: Reach::Front }
    }

    /// Is in nobody's way: a rug, or something on a wall or a table.
    pub const fn loose(kind: &'static str, width: f64, depth: f64, height: f64) -> Self {
        Self { solid: false, reach: Reach::Nowhere, ..Self::solid(kind, width, depth, height) }
    }

    pub const fn sized(self, width: f64, depth: f64) -> Self {
        Self { size: Point::new(width, depth), centre: Point::new(0.0, depth / 2.0), ..self }
    }

    pub const fn tall(self, height: f64) -> Self {
        Self { height, ..self }
    }

    pub const fn at(self, x: f64, y: f64) -> Self {
        Self { centre: Point::new(x, y), ..self }
    }

    /// Moved along the wall.
    pub const fn aside(self, x: f64) -> Self {
        self.at(x, self.centre.y)
    }

    pub const fn raised(self, base: f64) -> Self {
        Self { base, ..self }
    }

    pub const fn on(self, support: Self) -> Self {
        self.raised(support.height)
    }

    pub const fn facing(self, facing: Point) -> Self {
        Self { facing, ..self }
    }

    pub const fn reached(self, reach: Reach) -> Self {
        Self { reach, ..self }
    }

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
