//! Pieces that go together, and the smaller versions to fall back on. The first piece says what a group is.

use super::pose::{Choices, Group};
use crate::furniture::{IN, LEFT, OUT, Piece, RIGHT, Reach::*, catalogue::*};

pub const FIREPLACES: Choices = &[&[FIREPLACE], &[FIREPLACE.sized(1.0, 0.45)]];
pub const GREAT_FIREPLACES: Choices = &[&[FIREPLACE.sized(2.0, 0.7).tall(1.8)], FIREPLACES[0], FIREPLACES[1]];
pub const OVENS: Choices = &[&[OVEN], &[OVEN.sized(1.0, 0.65)], &[OVEN.sized(0.9, 0.5).tall(1.05)]];
pub const BAKERS_OVENS: Choices = &[&[OVEN.sized(2.0, 1.4).tall(1.9)], OVENS[0], OVENS[1], OVENS[2]];
pub const FORGES: Choices = &[&[FORGE], &[FORGE.sized(1.1, 0.75)]];

/// For a room in which nothing of its recipe fits.
pub const LAST_RESORTS: Choices = &[&[CHEST.sized(0.7, 0.4)], &[CHAIR], &[STOOL]];

const DOUBLE_BED: Piece = BED.sized(1.45, 2.05).reached(Side(RIGHT));
const SINGLE_BED: Piece = BED.reached(Side(RIGHT));

/// With its side to the wall.
const fn alongside(bed: Piece) -> Piece {
    bed.facing(RIGHT).at(0.0, bed.size.x / 2.0).reached(Side(OUT))
}

pub const SINGLE_BEDS: Choices = &[
    &[SINGLE_BED, NIGHTSTAND.aside(0.72)],
    &[SINGLE_BED],
    &[alongside(BED)],
    &[alongside(BED.sized(0.75, 1.8))],
    &[SINGLE_BED.sized(0.75, 1.8)],
];
pub const BEDS: Choices = &[
    &[DOUBLE_BED, NIGHTSTAND.aside(0.97), CANDLE.at(0.97, 0.19).on(NIGHTSTAND)],
    SINGLE_BEDS[0],
    SINGLE_BEDS[1],
    SINGLE_BEDS[2],
    SINGLE_BEDS[3],
    SINGLE_BEDS[4],
];
pub const MASTERS_BEDS: Choices = &[
    &[DOUBLE_BED, NIGHTSTAND.aside(0.97), NIGHTSTAND.aside(-0.97), CHEST.at(0.0, 2.35)],
    BEDS[0],
    BEDS[1],
    BEDS[2],
    BEDS[3],
    BEDS[4],
    BEDS[5],
];
pub const BARRACK_BEDS: Choices =
    &[&[SINGLE_BED, CHEST.sized(0.8, 0.4).at(0.0, 2.23).reached(Near)], &[SINGLE_BED], SINGLE_BEDS[2], SINGLE_BEDS[3]];
pub const BUNKS: Choices =
    &[&[BUNK.reached(Side(RIGHT)), CHEST.sized(0.8, 0.4).at(0.0, 2.23).reached(Near)], &[alongside(BUNK)]];
pub const PALLETS: Choices = &[&[alongside(PALLET)], &[PALLET.reached(Near)]];

pub const CHESTS: Choices = &[&[CHEST], &[CHEST.sized(0.7, 0.4)], &[CHEST.sized(0.5, 0.35).tall(0.42)]];
pub const WARDROBES: Choices = &[&[WARDROBE], &[WARDROBE.sized(0.8, 0.5)]];
pub const DRESSERS: Choices = &[&[DRESSER], &[DRESSER.sized(0.9, 0.4)]];
pub const SIDEBOARDS: Choices = &[&[SIDEBOARD, CANDLE.at(0.45, 0.22).on(SIDEBOARD)], &[SIDEBOARD.sized(0.9, 0.4)]];
pub const SHELVING: Choices = &[&[SHELVES], &[SHELVES.sized(0.8, 0.32)]];
pub const LINEN_PRESSES: Choices = &[&[LINEN_PRESS], &[LINEN_PRESS.sized(0.7, 0.32)]];
pub const PRIVIES: Choices = &[&[PRIVY], &[PRIVY.sized(0.6, 0.45).reached(Near)]];
pub const BATHS: Choices = &[&[BATH], &[BATH.sized(1.2, 0.65)], &[TUB]];
pub const BOOKCASES: Choices = &[&[BOOKCASE], &[BOOKCASE.sized(0.8, 0.32)]];
pub const BENCHES: Choices = &[&[BENCH], &[BENCH.sized(1.0, 0.32)]];
pub const CORRIDOR_CHESTS: Choices = &[&[CHEST.reached(Passage)]];
pub const CORRIDOR_BENCHES: Choices = &[&[BENCH.reached(Passage)]];
pub const WORKBENCHES: Choices = &[&[WORKBENCH], &[WORKBENCH.sized(1.2, 0.6)]];

const SMALL_BARREL: Piece = BARREL.sized(0.45, 0.45).tall(0.65);
pub const BARRELS: Choices = &[&[BARREL], &[SMALL_BARREL], &[BARREL.sized(0.36, 0.36).tall(0.52)]];
pub const BARREL_STACKS: Choices =
    &[&[BARREL, BARREL.aside(0.63), SMALL_BARREL.aside(1.2)], &[BARREL, SMALL_BARREL.aside(0.56)], &[BARREL]];
const CRATE_ON_TOP: Piece = Piece::loose(CRATE.kind, 0.52, 0.52, 0.48).on(CRATE);
pub const CRATES: Choices = &[
    &[CRATE, CRATE.sized(0.55, 0.55).tall(0.5).aside(0.66), CRATE_ON_TOP.at(0.03, 0.32)],
    &[CRATE],
    &[CRATE.sized(0.5, 0.5).tall(0.45)],
];
/// Goods piled on the open floor.
pub const PILES: Choices = &[
    &[RACK.reached(Near), RACK.at(0.0, 1.22).reached(Near)],
    &[CRATE, CRATE.aside(0.74), BARREL.at(0.0, 1.05), BARREL.at(0.68, 1.05), CRATE_ON_TOP.at(0.72, 0.35)],
];

/// A chair drawn up to a table whose middle is on y = 0, from the side that it then faces away from.
const fn seat(x: f64, y: f64) -> Piece {
    let facing = if y < 0.0 {
        OUT
    } else if y > 0.0 {
        IN
    } else if x < 0.0 {
        RIGHT
    } else {
        LEFT
    };
    CHAIR.at(x, y).facing(facing)
}

const fn board(width: f64, depth: f64) -> Piece {
    TABLE.sized(width, depth).at(0.0, 0.0).reached(Nowhere)
}

const fn laid(thing: Piece, x: f64) -> Piece {
    thing.at(x, 0.0).on(TABLE)
}

const fn form(length: f64, y: f64) -> Piece {
    BENCH.sized(length, 0.32).at(0.0, y).reached(Near)
}

const TABLE_FOR_TWELVE: Group = &[
    board(3.5, 1.0),
    seat(-1.4, -0.75),
    seat(-0.7, -0.75),
    seat(0.0, -0.75),
    seat(0.7, -0.75),
    seat(1.4, -0.75),
    seat(-1.4, 0.75),
    seat(-0.7, 0.75),
    seat(0.0, 0.75),
    seat(0.7, 0.75),
    seat(1.4, 0.75),
    seat(-2.0, 0.0),
    seat(2.0, 0.0),
    laid(CANDLE, 0.0),
    laid(TABLEWARE, 0.9),
    laid(TABLEWARE, -0.9),
];
const TABLE_FOR_EIGHT: Group = &[
    board(2.4, 1.0),
    seat(-0.75, -0.75),
    seat(0.0, -0.75),
    seat(0.75, -0.75),
    seat(-0.75, 0.75),
    seat(0.0, 0.75),
    seat(0.75, 0.75),
    seat(-1.45, 0.0),
    seat(1.45, 0.0),
    laid(CANDLE, 0.0),
    laid(TABLEWARE, 0.6),
    laid(TABLEWARE, -0.6),
];
const TABLE_FOR_SIX: Group = &[
    board(1.8, 0.8),
    seat(-0.58, -0.63),
    seat(0.0, -0.63),
    seat(0.58, -0.63),
    seat(-0.58, 0.63),
    seat(0.0, 0.63),
    seat(0.58, 0.63),
    laid(TABLEWARE, 0.4),
    laid(CANDLE, -0.4),
];
/// It stands end on to a wall, so it fits a room that has no floor to walk round one.
const WALL_TABLE_FOR_FIVE: Group = &[
    board(1.3, 0.75).facing(RIGHT),
    CHAIR.at(-0.6, -0.3).facing(RIGHT),
    CHAIR.at(-0.6, 0.3).facing(RIGHT),
    CHAIR.at(0.6, -0.3).facing(LEFT),
    CHAIR.at(0.6, 0.3).facing(LEFT),
    seat(0.0, 0.88),
    laid(CANDLE, 0.0),
];
const TABLE_FOR_FOUR: Group = &[
    board(1.4, 0.8),
    seat(-0.35, -0.65),
    seat(0.35, -0.65),
    seat(-0.35, 0.65),
    seat(0.35, 0.65),
    laid(TABLEWARE, 0.0),
];
const TABLE_FOR_TWO: Group = &[board(0.8, 0.75), seat(-0.65, 0.0), seat(0.65, 0.0), laid(CANDLE, 0.0)];

pub const DINING_TABLES: Choices =
    &[TABLE_FOR_TWELVE, TABLE_FOR_EIGHT, TABLE_FOR_SIX, WALL_TABLE_FOR_FIVE, TABLE_FOR_FOUR, TABLE_FOR_TWO];
pub const TABLES: Choices = &[TABLE_FOR_FOUR, TABLE_FOR_TWO];
pub const WALL_TABLES: Choices = &[
    &[board(1.1, 0.75), seat(-0.8, 0.0), seat(0.8, 0.0), seat(0.0, 0.62), laid(TABLEWARE, 0.0)],
    TABLE_FOR_TWO,
    &[board(0.65, 0.55), seat(0.57, 0.0), laid(CANDLE, 0.0)],
];
pub const TAVERN_TABLES: Choices = &[
    &[board(0.9, 0.9), seat(0.0, -0.7), seat(0.0, 0.7), seat(-0.7, 0.0), seat(0.7, 0.0), laid(TANKARDS, 0.0)],
    &[board(0.75, 0.75), seat(-0.62, 0.0), seat(0.62, 0.0), laid(TANKARDS, 0.0)],
    &[board(0.6, 0.55), seat(0.55, 0.0)],
];
/// A table that stands out from the wall between two benches.
pub const BOOTHS: Choices = &[
    &[
        board(1.3, 0.7).facing(RIGHT),
        form(1.3, 0.0).aside(-0.58).facing(RIGHT),
        form(1.3, 0.0).aside(0.58).facing(LEFT),
        laid(TANKARDS, 0.0),
    ],
    TAVERN_TABLES[1],
];
pub const LONG_TABLES: Choices = &[
    &[
        board(3.2, 0.85),
        form(3.0, -0.65),
        form(3.0, 0.65),
        laid(TABLEWARE, 0.9),
        laid(CANDLE, 0.0),
        laid(TANKARDS, -0.9),
    ],
    &[board(1.9, 0.75), form(1.8, -0.58), form(1.8, 0.58), laid(TABLEWARE, 0.0)],
];
pub const HIGH_TABLES: Choices = &[
    &[
        board(3.0, 0.85),
        THRONE.at(0.0, -0.78).reached(Nowhere),
        seat(-1.0, -0.7),
        seat(1.0, -0.7),
        laid(TABLEWARE, 0.0),
        laid(CANDLE, -0.9),
        laid(CANDLE, 0.9),
    ],
    &[board(1.6, 0.75), seat(-0.4, -0.62), seat(0.4, -0.62), laid(CANDLE, 0.0)],
    TABLE_FOR_TWO,
];
pub const COUNCIL_TABLES: Choices = &[
    &[
        board(2.6, 1.1),
        THRONE.at(-1.65, 0.0).facing(RIGHT),
        seat(-0.8, -0.8),
        seat(0.0, -0.8),
        seat(0.8, -0.8),
        seat(-0.8, 0.8),
        seat(0.0, 0.8),
        seat(0.8, 0.8),
        laid(BOOKS, -0.7),
        laid(CANDLE, 0.4),
    ],
    &[board(1.5, 0.8), seat(-0.4, -0.65), seat(0.4, -0.65), seat(-0.4, 0.65), seat(0.4, 0.65), laid(BOOKS, 0.0)],
];
pub const READING_TABLES: Choices = &[COUNCIL_TABLES[1]];
pub const KITCHEN_TABLES: Choices = &[
    &[board(1.7, 0.8), form(1.4, -0.6), STOOL.at(0.3, 0.62), laid(LOAVES, -0.45), laid(TABLEWARE, 0.35)],
    &[board(1.1, 0.7).reached(Near), laid(LOAVES, 0.0)],
];
pub const WORKTABLES: Choices =
    &[&[board(1.3, 0.6).reached(Front), laid(TABLEWARE, 0.2)], &[board(0.8, 0.5).reached(Front), laid(LOAVES, 0.0)]];
pub const DISPLAY_TABLES: Choices = &[
    &[board(1.5, 0.7).reached(Front), laid(CLOTH, -0.35), laid(TABLEWARE, 0.35)],
    &[board(0.9, 0.6).reached(Front), laid(CLOTH, 0.0)],
];
pub const BREAD_TABLES: Choices =
    &[&[board(1.5, 0.7).reached(Front), laid(LOAVES, -0.35), laid(LOAVES, 0.35)], WORKTABLES[1]];

pub const DESKS: Choices = &[
    &[DESK.at(0.0, 0.0), seat(0.0, 0.58), BOOKS.at(-0.1, 0.0).on(DESK), CANDLE.at(0.48, -0.15).on(DESK)],
    &[DESK.sized(0.9, 0.5).at(0.0, 0.0), seat(0.0, 0.5), BOOKS.at(0.0, 0.0).on(DESK)],
];
/// Its owner sits with the wall behind, and a caller across from them.
pub const MASTERS_DESKS: Choices = &[
    &[
        DESK.sized(1.5, 0.75).at(0.0, 0.0).facing(IN),
        seat(0.0, -0.75),
        seat(0.3, 0.7),
        BOOKS.at(0.0, 0.0).facing(IN).on(DESK),
        CANDLE.at(0.55, 0.1).on(DESK),
    ],
    DESKS[0],
    DESKS[1],
];
/// Two chairs that face each other across a low table.
pub const FIRESIDE_SEATS: Choices = &[&[
    ARMCHAIR.at(-0.85, 0.0).facing(RIGHT).reached(Near),
    ARMCHAIR.at(0.85, 0.0).facing(LEFT).reached(Near),
    board(0.55, 0.55).tall(0.55),
    CANDLE.at(0.0, 0.0).raised(0.55),
]];

/// A counter with 0.9 m behind it, before what stands `back` metres deep against the wall.
const fn counter(length: f64, back: f64) -> Piece {
    COUNTER.sized(length, COUNTER.size.y).at(0.0, back + 0.9 + COUNTER.size.y / 2.0)
}

/// Of a counter that has nothing behind it: the keeper's floor, which must be reached and stay free.
const fn duckboard(length: f64) -> Piece {
    DUCKBOARD.sized(length, DUCKBOARD.size.y)
}

const fn served(thing: Piece, x: f64, back: f64) -> Piece {
    thing.at(x, counter(0.0, back).centre.y).on(COUNTER)
}

const SMALL_COUNTERS: [Group; 2] = [&[counter(1.8, 0.0), duckboard(1.8)], &[counter(1.1, 0.0), duckboard(1.1)]];
pub const BARS: Choices = &[
    &[
        counter(3.4, 0.7),
        KEG.aside(-1.35),
        KEG.aside(-0.68),
        SHELVES.sized(1.7, 0.45).aside(0.7).reached(Near),
        served(TANKARDS, -0.8, 0.7),
        served(TANKARDS, 0.9, 0.7),
    ],
    &[counter(2.4, 0.7), KEG.aside(-0.85), KEG.aside(-0.18), BARREL.aside(0.6), served(TANKARDS, 0.5, 0.7)],
    &[counter(2.2, 0.0), duckboard(2.2), served(TANKARDS, 0.4, 0.0)],
    SMALL_COUNTERS[0],
    SMALL_COUNTERS[1],
];
pub const SHOP_COUNTERS: Choices = &[
    &[counter(2.4, 0.38), SHELVES.sized(2.2, 0.38), served(SCALES, 0.7, 0.38), served(CLOTH, -0.6, 0.38)],
    &[counter(1.8, 0.0), duckboard(1.8), served(SCALES, 0.4, 0.0)],
    SMALL_COUNTERS[1],
];
pub const BAKERS_COUNTERS: Choices = &[
    &[counter(2.4, 0.42), BREAD_RACK.sized(2.0, 0.42), served(SCALES, 0.7, 0.42), served(LOAVES, -0.5, 0.42)],
    &[counter(1.8, 0.0), duckboard(1.8), served(LOAVES, 0.3, 0.0)],
    SMALL_COUNTERS[1],
];
pub const TELLERS_COUNTERS: Choices = &[
    &[
        counter(4.2, 0.55),
        STRONGBOX.aside(-1.4),
        BOOKCASE.aside(0.0).reached(Near),
        STRONGBOX.aside(1.4),
        served(SCALES, -1.2, 0.55),
        served(BOOKS, 0.0, 0.55),
        served(SCALES, 1.2, 0.55),
    ],
    &[counter(2.6, 0.55), STRONGBOX, served(SCALES, -0.6, 0.55), served(BOOKS, 0.6, 0.55)],
    SHOP_COUNTERS[1],
    SMALL_COUNTERS[1],
];

pub const ALTARS: Choices = &[
    &[
        ALTAR,
        CANDELABRUM.aside(-1.3).tall(1.1),
        CANDELABRUM.aside(1.3).tall(1.1),
        BOOKS.at(0.0, 0.45).on(ALTAR),
        CANDLE.at(-0.65, 0.3).on(ALTAR),
        CANDLE.at(0.65, 0.3).on(ALTAR),
    ],
    &[ALTAR.sized(1.4, 0.7), CANDLE.at(-0.5, 0.3).on(ALTAR), CANDLE.at(0.5, 0.3).on(ALTAR)],
    &[ALTAR.sized(0.95, 0.5)],
];
pub const ANVILS: Choices = &[&[ANVIL, BUCKET.at(0.6, 0.2)], &[ANVIL], &[ANVIL.sized(0.5, 0.32)]];

pub const PAIRS_OF_STONES: Choices =
    &[&[MILLSTONES, SACKS.aside(1.33)], &[MILLSTONES], &[MILLSTONES.sized(1.15, 1.2).tall(1.5)]];
pub const GRAIN_BINS: Choices = &[&[GRAIN_BIN], &[GRAIN_BIN.sized(1.0, 0.55).tall(0.75)]];
pub const SACK_PILES: Choices = &[&[SACKS, SACKS.at(0.1, 0.85), SACKS.aside(0.93)], &[SACKS]];
pub const MANGERS: Choices = &[&[MANGER], &[MANGER.sized(1.2, 0.8).tall(1.3)]];
pub const HAY_HEAPS: Choices = &[&[HAY.sized(2.2, 1.5).tall(1.3)], &[HAY], &[HAY.sized(1.0, 0.75).tall(0.6)]];

pub const RUGS: Choices = &[&[RUG.sized(3.6, 2.4)], &[RUG.sized(2.6, 1.8)], &[RUG], &[RUG.sized(1.4, 0.85)]];
pub const RUNNERS: Choices = &[&[RUG.sized(4.5, 0.8)], &[RUG.sized(2.4, 0.7)]];
