//! The plan symbol of each kind of furniture, in shares of its rectangle: along its back, then from back to front.

use Mark::{Box, Line, Oval, Repeat, Shape, Soft};
use Tone::{Cloth, Dark, Faint, Fire, Leaf, Plain, Stone, Water};

/// Left, back, right, front.
type Area = [f64; 4];
const ALL: Area = [0.0, 0.0, 1.0, 1.0];
const OUTLINE: Mark = Box(ALL, Plain);
const BACKREST: Mark = Box([0.0, 0.0, 1.0, 0.2], Stone);
const PILLOWS: Mark = Repeat(0.75, &[Soft([0.16, 0.08, 0.84, 0.23], Plain)]);
const BLANKET: Mark = Box([0.0, 0.28, 1.0, 1.0], Cloth);
const DIAGONAL: Mark = Line(&[(0.0, 0.0), (1.0, 1.0)]);
const OTHER_DIAGONAL: Mark = Line(&[(1.0, 0.0), (0.0, 1.0)]);
const INSIDE: Area = [0.16, 0.16, 0.84, 0.84];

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

/// A table, and any kind that is not listed, is its outline.
#[rustfmt::skip]
pub fn symbol(kind: &str) -> &'static [Mark] {
    match kind {
        // Sleeping and keeping
        "bed" => &[OUTLINE, Box([0.0, 0.0, 1.0, 0.04], Stone), PILLOWS, BLANKET, Box([0.0, 0.28, 1.0, 0.38], Plain)],
        "bunk" => &[OUTLINE, PILLOWS, BLANKET, Line(&[(0.0, 0.28), (1.0, 1.0)])],
        "pallet" => &[Soft(ALL, Cloth), PILLOWS],
        "cradle" => &[Soft(ALL, Plain), Soft([0.3, 0.14, 0.92, 0.86], Cloth)],
        "washstand" => &[OUTLINE, Oval([0.24, 0.14, 0.76, 0.86], Water)],
        "chest" => &[OUTLINE, Repeat(0.45, &[Box([0.42, 0.0, 0.58, 1.0], Stone)])],
        "strongbox" => &[Box(ALL, Stone), Box([0.1, 0.14, 0.9, 0.86], Plain), Box([0.43, 0.75, 0.57, 1.0], Dark)],
        "wardrobe" => &[OUTLINE, Line(&[(0.0, 0.5), (1.0, 0.5)]), Repeat(0.2, &[Line(&[(0.6, 0.15), (0.4, 0.85)])])],
        "dresser" => &[OUTLINE, Repeat(0.42, &[Box([0.0, 0.0, 1.0, 0.55], Cloth)])],
        "sideboard" | "nightstand" => &[OUTLINE, Repeat(0.7, &[Box([0.0, 0.82, 1.0, 1.0], Cloth)])],
        "shelves" => &[Repeat(0.6, &[OUTLINE, DIAGONAL])],
        "bookcase" => &[OUTLINE, Repeat(0.13, &[Box([0.0, 0.0, 1.0, 0.72], Cloth)])],

        // Sitting and eating
        "desk" => &[OUTLINE, Box([0.06, 0.12, 0.94, 0.88], Plain)],
        "chair" => &[Soft([0.04, 0.0, 0.96, 1.0], Plain), BACKREST],
        "armchair" | "throne" => &[Soft(ALL, Stone), Soft([0.16, 0.22, 0.84, 1.0], Cloth)],
        "stool" => &[Oval(ALL, Plain)],
        "bench" => &[OUTLINE, Line(&[(0.0, 0.5), (1.0, 0.5)])],
        "settle" => &[Box(ALL, Stone), Box([0.06, 0.22, 0.94, 1.0], Cloth)],
        "counter" => &[Box(ALL, Cloth), Box([0.0, 0.75, 1.0, 1.0], Plain)],

        // Stores
        "barrel" => &[Oval(ALL, Plain), Oval(INSIDE, Cloth)],
        "keg" => &[
            Shape(&[(0.14, 0.0), (0.86, 0.0), (1.0, 0.3), (1.0, 0.6), (0.86, 0.9), (0.14, 0.9), (0.0, 0.6), (0.0, 0.3)], Cloth),
            Box([0.0, 0.3, 1.0, 0.6], Plain), Box([0.46, 0.9, 0.54, 1.0], Dark),
        ],
        "crate" => &[OUTLINE, DIAGONAL, OTHER_DIAGONAL],
        "sacks" => &[Repeat(0.45, &[Oval(ALL, Cloth), Oval([0.42, 0.62, 0.58, 0.75], Plain)])],
        "rack" => &[Repeat(1.1, &[OUTLINE, Box([0.1, 0.14, 0.46, 0.86], Cloth), Box([0.54, 0.14, 0.9, 0.7], Cloth)])],
        "firewood" => &[Repeat(0.14, &[Soft(ALL, Cloth)])],
        "tub" | "bucket" => &[Oval(ALL, Plain), Oval(INSIDE, Water)],
        "planter" => &[OUTLINE, Oval([0.06, 0.06, 0.94, 0.94], Leaf)],

        // Fire
        "fireplace" => &[
            Box(ALL, Stone), Box([0.0, 0.0, 1.0, 0.8], Dark),
            Shape(&[(0.3, 0.22), (0.7, 0.22), (0.8, 0.8), (0.2, 0.8)], Fire),
        ],
        "oven" => &[Box(ALL, Stone), Oval([0.2, 0.12, 0.8, 0.8], Fire), Box([0.38, 0.74, 0.62, 1.0], Dark)],
        "forge" => &[Box(ALL, Stone), Box([0.0, 0.0, 1.0, 0.22], Dark), Soft([0.2, 0.32, 0.8, 0.86], Fire)],
        "chimneyBreast" => &[Box(ALL, Dark), Box([0.32, 0.2, 0.68, 0.7], Plain)],

        // Trades
        "anvil" => &[
            Oval([0.12, 0.0, 0.76, 1.0], Plain),
            Shape(&[(0.0, 0.3), (0.62, 0.3), (1.0, 0.5), (0.62, 0.7), (0.0, 0.7)], Dark),
        ],
        "trough" => &[OUTLINE, Soft([0.07, 0.16, 0.93, 0.84], Water)],
        "kneadingTrough" => &[OUTLINE, Soft([0.07, 0.16, 0.93, 0.84], Cloth)],
        "grindstone" | "spinningWheel" => &[
            Box([0.08, 0.15, 0.92, 0.85], Plain), Line(&[(0.5, 0.0), (0.5, 1.0)]), Soft([0.0, 0.38, 1.0, 0.62], Stone),
        ],
        "workbench" => &[OUTLINE, Box([0.0, 0.0, 1.0, 0.22], Cloth), Box([0.1, 0.82, 0.24, 1.0], Dark)],
        "loom" => &[OUTLINE, Repeat(0.12, &[Line(&[(0.5, 0.0), (0.5, 0.6)])]), Box([0.0, 0.6, 1.0, 0.85], Cloth)],
        "breadRack" => &[OUTLINE, Repeat(0.24, &[Oval(INSIDE, Cloth)])],
        "weaponRack" => &[OUTLINE, Repeat(0.22, &[Shape(&[(0.5, 0.15), (0.65, 0.5), (0.5, 0.85), (0.35, 0.5)], Dark)])],
        "armour" | "statue" => &[OUTLINE, Oval([0.08, 0.28, 0.92, 0.72], Stone), Oval([0.32, 0.3, 0.68, 0.76], Plain)],

        // Worship
        "pew" => &[OUTLINE, BACKREST],
        "altar" => &[Box(ALL, Stone), Box([0.06, 0.12, 0.94, 0.88], Plain), Box([0.38, 0.0, 0.62, 1.0], Cloth)],
        "lectern" => &[OUTLINE, Box([0.14, 0.2, 0.5, 0.8], Cloth), Box([0.5, 0.2, 0.86, 0.8], Cloth)],
        "font" => &[Oval(ALL, Stone), Oval(INSIDE, Water)],
        "candelabrum" => &[Oval([0.12, 0.0, 0.88, 1.0], Plain), Repeat(0.15, &[Oval([0.15, 0.35, 0.85, 0.65], Fire)])],

        // On floors, walls and tables
        "rug" => &[Box(ALL, Faint), Box([0.06, 0.08, 0.94, 0.92], Faint)],
        "duckboard" => &[Repeat(0.15, &[Box(ALL, Faint)])],
        "banner" | "cloaks" => &[Box(ALL, Faint)],
        "candle" => &[Oval(ALL, Fire)],
        "tableware" | "tankards" | "scales" => &[Repeat(0.25, &[Oval([0.1, 0.2, 0.9, 0.8], Plain)])],
        "loaves" => &[Repeat(0.18, &[Oval([0.1, 0.0, 0.9, 1.0], Cloth)])],
        "books" | "cloth" => &[Repeat(0.3, &[Box([0.08, 0.0, 0.92, 1.0], Cloth)])],
        _ => &[OUTLINE],
    }
}
