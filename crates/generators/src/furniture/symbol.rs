//! The marks that a plan symbol is made of, in shares of its rectangle: along its back, then from back to front.

pub use Mark::*;
pub use Tone::*;

/// Left, back, right, front.
type Area = [f64; 4];
pub const ALL: Area = [0.0, 0.0, 1.0, 1.0];
pub const OUTLINE: Mark = Box(ALL, Plain);
pub const BACKREST: Mark = Box([0.0, 0.0, 1.0, 0.2], Stone);
pub const PILLOWS: Mark = Repeat(0.75, &[Soft([0.16, 0.08, 0.84, 0.23], Plain)]);
pub const BLANKET: Mark = Box([0.0, 0.28, 1.0, 1.0], Cloth);
pub const DIAGONAL: Mark = Line(&[(0.0, 0.0), (1.0, 1.0)]);
pub const OTHER_DIAGONAL: Mark = Line(&[(1.0, 0.0), (0.0, 1.0)]);
pub const INSIDE: Area = [0.16, 0.16, 0.84, 0.84];

pub enum Mark {
    Box(Area, Tone),
    /// A box with rounded corners.
    Soft(Area, Tone),
    Oval(Area, Tone),
    Shape(&'static [(f64, f64)], Tone),
    Line(&'static [(f64, f64)]),
    /// The marks again and again along the piece, about this many metres apart.
    Repeat(f64, &'static [Mark]),
}

#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Cloth,
    Stone,
    Dark,
    Fire,
    Water,
    Leaf,
    Faint,
}
