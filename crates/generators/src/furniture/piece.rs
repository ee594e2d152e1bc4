//! The size of one piece, and where it stands in its group.
//!
//! ```text
//!   y        ┌─────┐            A group is drawn with its wall along y = 0.
//!   ▲   ┌──┐ │ bed │ reach      It is placed as a whole, and may be mirrored.
//!   │   └──┘ └─────┘
//!   └──► x ═══════════ wall
//! ```

use crate::geometry::Point;

/// Directions in a group: away from its wall, towards it, and along it.
pub const OUT: Point = Point::Y;
pub const IN: Point = Point::NEG_Y;
pub const LEFT: Point = Point::NEG_X;
pub const RIGHT: Point = Point::X;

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
    /// Whether it hangs on the wall over its group, which does without it where a window or a slope is in the way.
    pub is_hung: bool,
    /// How many people sleep in it.
    pub sleeps: u8,
    /// How many people it seats at a table.
    pub seats: u8,
    /// How many cars it is a place for.
    pub parks: u8,
}

impl Piece {
    /// Stands on the floor with its back to the wall, and is used from the front.
    pub const fn solid(kind: &'static str, width: f64, depth: f64, height: f64) -> Self {
        let (size, centre) = (Point::new(width, depth), Point::new(0.0, depth / 2.0));
        Self {
            kind,
            size,
            height,
            base: 0.0,
            solid: true,
            centre,
            facing: OUT,
            reach: Reach::Front,
            is_hung: false,
            sleeps: 0,
            seats: 0,
            parks: 0,
        }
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

    pub const fn hung(self) -> Self {
        Self { is_hung: true, ..self }
    }

    pub const fn sleeps(self, sleeps: u8) -> Self {
        Self { sleeps, ..self }
    }

    pub const fn seats(self, seats: u8) -> Self {
        Self { seats, ..self }
    }

    pub const fn parks(self, parks: u8) -> Self {
        Self { parks, ..self }
    }

    pub const fn reached(self, reach: Reach) -> Self {
        Self { reach, ..self }
    }
}
