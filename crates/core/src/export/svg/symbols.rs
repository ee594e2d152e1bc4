//! The plan symbol of each kind of furniture, in shares of its rectangle: along its back, then from back to front.

use Mark::{Box, Line, Oval, Repeat, Shape, Soft};
use Tone::{Cloth, Dark, Faint, Fire, Plain, Stone};

/// Left, back, right, front.
type Area = [f64; 4];
const ALL: Area = [0.0, 0.0, 1.0, 1.0];
const OUTLINE: Mark = Box(ALL, Plain);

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
    Faint,
}

#[rustfmt::skip]
pub fn symbol(kind: &str) -> &'static [Mark] {
    match kind {
        "bed" => &[
            OUTLINE, Box([0.0, 0.0, 1.0, 0.04], Stone), Repeat(0.7, &[Soft([0.14, 0.08, 0.86, 0.23], Plain)]),
            Box([0.0, 0.28, 1.0, 1.0], Cloth), Box([0.0, 0.28, 1.0, 0.38], Plain),
        ],
        "chair" => &[Soft([0.04, 0.0, 0.96, 1.0], Plain), Box([0.0, 0.0, 1.0, 0.2], Stone)],
        "stool" => &[Oval(ALL, Plain)],
        "pew" => &[OUTLINE, Box([0.0, 0.0, 1.0, 0.22], Stone)],
        "chest" => &[OUTLINE, Line(&[(0.22, 0.0), (0.22, 1.0)]), Line(&[(0.78, 0.0), (0.78, 1.0)]), Box([0.45, 0.85, 0.55, 1.0], Dark)],
        "barrel" => &[Oval(ALL, Plain), Oval([0.16, 0.16, 0.84, 0.84], Cloth)],
        "counter" => &[Box(ALL, Cloth), Line(&[(0.0, 0.78), (1.0, 0.78)])],
        "oven" => &[Box(ALL, Stone), Oval([0.15, 0.12, 0.85, 0.8], Fire), Box([0.36, 0.76, 0.64, 1.0], Plain)],
        "fireplace" => &[
            Box(ALL, Stone), Box([0.0, 0.0, 1.0, 0.75], Dark),
            Shape(&[(0.28, 0.2), (0.72, 0.2), (0.82, 0.76), (0.18, 0.76)], Fire),
        ],
        "altar" => &[Box(ALL, Stone), Box([0.1, 0.12, 0.9, 0.88], Plain), Line(&[(0.5, 0.25), (0.5, 0.75)]), Line(&[(0.42, 0.42), (0.58, 0.42)])],
        "anvil" => &[Oval(ALL, Plain), Shape(&[(0.05, 0.3), (0.6, 0.3), (1.0, 0.5), (0.6, 0.7), (0.05, 0.7)], Dark)],
        "rug" => &[Box(ALL, Faint), Box([0.07, 0.07, 0.93, 0.93], Faint)],
        _ => &[OUTLINE],
    }
}
