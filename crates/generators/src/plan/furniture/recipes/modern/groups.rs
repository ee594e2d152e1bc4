//! Today's pieces that go together, and the smaller versions to fall back on. The first piece says what a group is.

use crate::{
    furniture::{IN, LEFT, OUT, Piece, RIGHT, Reach::*, catalogue::modern::*},
    plan::furniture::pose::{Choices, Group},
};

pub const ODDMENTS: Choices = &[&[POT_PLANT], &[DINING_CHAIR], &[POT_PLANT.sized(0.32, 0.32).tall(0.75)]];

const SMALL_SOFA: Piece = SOFA.sized(1.65, 0.85);
const SOFA_AND_TABLE: Group = &[SOFA, COFFEE_TABLE.at(0.0, 1.55), PLAIN_RUG.at(0.0, 1.3), ART_PRINT];
pub const SOFAS: Choices = &[
    &[
        SOFA,
        COFFEE_TABLE.at(0.0, 1.55),
        EASY_CHAIR.at(1.45, 1.55).facing(LEFT),
        FLOOR_LAMP.at(1.35, 0.3),
        PLAIN_RUG.sized(2.6, 1.6).at(0.2, 1.35),
        ART_PRINT,
    ],
    SOFA_AND_TABLE,
    &[SMALL_SOFA, COFFEE_TABLE.sized(0.8, 0.45).at(0.0, 1.4), ART_PRINT],
    &[SMALL_SOFA],
    &[SOFA.sized(1.3, 0.75)],
];
pub const WAITING_SEATS: Choices = &[
    SOFA_AND_TABLE,
    &[EASY_CHAIR.aside(-0.75), EASY_CHAIR.aside(0.75), COFFEE_TABLE.sized(0.55, 0.5), ART_PRINT],
    &[EASY_CHAIR],
];
/// Seats that face each other across a low table.
pub const CONVERSATIONS: Choices = &[&[
    SOFA.at(0.0, -1.1),
    COFFEE_TABLE.at(0.0, 0.0),
    EASY_CHAIR.at(-0.55, 1.05).facing(IN),
    EASY_CHAIR.at(0.55, 1.05).facing(IN),
    PLAIN_RUG.sized(2.7, 2.2).at(0.0, 0.0),
]];
pub const TELEVISIONS: Choices = &[&[TELEVISION], &[TELEVISION.sized(1.1, 0.35).tall(1.0)]];
pub const SHELVING_UNITS: Choices = &[&[SHELVING_UNIT], &[SHELVING_UNIT.sized(0.8, 0.3)]];
pub const LOW_CABINETS: Choices = &[&[LOW_CABINET, ART_PRINT], &[LOW_CABINET.sized(0.95, 0.36)]];
pub const SHOE_RACKS: Choices = &[&[SHOE_RACK, COAT_HOOKS]];
pub const PLAIN_RUGS: Choices = &[&[PLAIN_RUG], &[PLAIN_RUG.sized(1.4, 0.9)]];

const fn over(x: f64) -> Piece {
    WALL_UNIT.aside(x)
}

/// Sink, worktop and cooker in one run, with cupboards and a hood over them.
pub const KITCHEN_RUNS: Choices = &[
    &[
        COOKER.aside(0.6),
        SINK_UNIT.aside(-0.75),
        BASE_UNIT.aside(-1.5),
        BASE_UNIT,
        BASE_UNIT.aside(1.2),
        COOKER_HOOD.aside(0.6),
        WALL_UNIT.sized(0.9, 0.34).aside(-0.75),
        over(-1.5),
        over(0.0),
        over(1.2),
    ],
    &[
        COOKER.aside(0.6),
        SINK_UNIT.aside(-0.75),
        BASE_UNIT,
        BASE_UNIT.sized(0.3, 0.6).aside(1.05),
        COOKER_HOOD.aside(0.6),
        WALL_UNIT.sized(0.9, 0.34).aside(-0.75),
        WALL_UNIT.sized(0.3, 0.34).aside(1.05),
        over(0.0),
    ],
    &[
        COOKER.aside(0.5),
        SINK_UNIT.sized(0.8, 0.6).aside(-0.6),
        BASE_UNIT.sized(0.4, 0.6),
        COOKER_HOOD.aside(0.5),
        over(-0.7),
        over(-0.1),
    ],
    &[COOKER.aside(0.3), SINK_UNIT.sized(0.7, 0.6).aside(-0.35), COOKER_HOOD.aside(0.3), over(-0.35)],
    &[COOKER, COOKER_HOOD],
];
pub const SINKS: Choices = &[&[SINK_UNIT], &[SINK_UNIT.sized(0.6, 0.5)]];
pub const WORKTOPS: Choices = &[
    &[
        BASE_UNIT.aside(-0.3).reached(Front),
        BASE_UNIT.aside(0.3),
        over(-0.3),
        over(0.3),
        COFFEE_MACHINE.at(0.3, 0.2).on(BASE_UNIT),
    ],
    &[BASE_UNIT.reached(Front), WALL_UNIT],
];
pub const TEA_POINTS: Choices = &[
    &[
        SINK_UNIT,
        BASE_UNIT.aside(0.75),
        BASE_UNIT.aside(-0.75),
        over(0.75),
        over(-0.75),
        WALL_UNIT.sized(0.9, 0.34),
        COFFEE_MACHINE.at(0.75, 0.2).on(BASE_UNIT),
    ],
    &[SINK_UNIT, BASE_UNIT.aside(0.75), over(0.75), COFFEE_MACHINE.at(0.75, 0.2).on(BASE_UNIT)],
    SINKS[0],
    SINKS[1],
];
pub const LAUNDRIES: Choices = &[
    &[WASHING_MACHINE, WASHING_MACHINE.aside(0.61), SINK_UNIT.aside(-0.76), over(0.0), over(0.6)],
    &[WASHING_MACHINE, WALL_UNIT],
];

/// A chair drawn up to a table whose middle is on the origin.
const fn drawn_up(chair: Piece, x: f64, y: f64) -> Piece {
    let facing = match () {
        () if y < 0.0 => OUT,
        () if y > 0.0 => IN,
        () if x < 0.0 => RIGHT,
        () => LEFT,
    };
    chair.at(x, y).facing(facing)
}

const fn diner(x: f64, y: f64) -> Piece {
    drawn_up(DINING_CHAIR, x, y)
}

const fn table(width: f64, depth: f64) -> Piece {
    DINING_TABLE.sized(width, depth).at(0.0, 0.0).reached(Nowhere)
}

const BOWL: Piece = FRUIT_BOWL.at(0.0, 0.0).on(DINING_TABLE);
const TABLE_FOR_FOUR: Group =
    &[table(1.3, 0.8), diner(-0.32, -0.64), diner(0.32, -0.64), diner(-0.32, 0.64), diner(0.32, 0.64), BOWL];
const TABLE_FOR_TWO: Group = &[table(0.75, 0.75), diner(-0.62, 0.0), diner(0.62, 0.0)];
pub const FAMILY_TABLES: Choices = &[
    &[
        table(1.9, 0.9),
        diner(-0.6, -0.69),
        diner(0.0, -0.69),
        diner(0.6, -0.69),
        diner(-0.6, 0.69),
        diner(0.0, 0.69),
        diner(0.6, 0.69),
        BOWL,
    ],
    TABLE_FOR_FOUR,
    TABLE_FOR_TWO,
];
/// The first stands end on to a wall, so it fits a room that has no floor to walk round one.
pub const BREAKFAST_TABLES: Choices = &[
    &[
        table(1.2, 0.75).facing(RIGHT),
        DINING_CHAIR.at(-0.62, -0.28).facing(RIGHT),
        DINING_CHAIR.at(-0.62, 0.28).facing(RIGHT),
        DINING_CHAIR.at(0.62, -0.28).facing(LEFT),
        DINING_CHAIR.at(0.62, 0.28).facing(LEFT),
        BOWL,
    ],
    TABLE_FOR_TWO,
];
pub const TABLES_FOR_FOUR: Choices = &[TABLE_FOR_FOUR];
const ROUND_TABLE: Piece = CAFE_TABLE.at(0.0, 0.0);
pub const CAFE_TABLES: Choices = &[
    &[
        ROUND_TABLE.sized(0.85, 0.85).at(0.0, 0.0),
        diner(-0.67, 0.0),
        diner(0.67, 0.0),
        diner(0.0, -0.67),
        diner(0.0, 0.67),
    ],
    &[ROUND_TABLE, diner(-0.6, 0.0), diner(0.6, 0.0)],
];
pub const TABLES_FOR_COUPLES: Choices = &[CAFE_TABLES[1]];
pub const CANTEEN_TABLES: Choices = &[&[
    table(1.8, 0.75),
    drawn_up(STACKING_CHAIR, -0.6, -0.62),
    drawn_up(STACKING_CHAIR, 0.0, -0.62),
    drawn_up(STACKING_CHAIR, 0.6, -0.62),
    drawn_up(STACKING_CHAIR, -0.6, 0.62),
    drawn_up(STACKING_CHAIR, 0.0, 0.62),
    drawn_up(STACKING_CHAIR, 0.6, 0.62),
]];
pub const PATIO_SETS: Choices =
    &[&[PATIO_CHAIR.aside(-0.6), PATIO_CHAIR.aside(0.6), CAFE_TABLE.sized(0.55, 0.55).tall(0.6)], &[PATIO_CHAIR]];
pub const PATIO_TABLES: Choices = &[&[
    CAFE_TABLE.sized(0.95, 0.95).at(0.0, 0.0),
    drawn_up(PATIO_CHAIR, -0.77, 0.0),
    drawn_up(PATIO_CHAIR, 0.77, 0.0),
    drawn_up(PATIO_CHAIR, 0.0, -0.77),
    drawn_up(PATIO_CHAIR, 0.0, 0.77),
]];

const QUEEN: Piece = QUEEN_BED.reached(Side(RIGHT));
const SINGLE: Piece = SINGLE_BED.reached(Side(RIGHT));
const ALONGSIDE: Piece = SINGLE_BED.facing(RIGHT).at(0.0, 0.475).reached(Side(OUT));
pub const QUEEN_BEDS: Choices = &[
    &[QUEEN, BEDSIDE_TABLE.aside(1.03), BEDSIDE_TABLE.aside(-1.03), ART_PRINT],
    &[QUEEN.sized(1.4, 2.0), BEDSIDE_TABLE.aside(0.93), ART_PRINT],
    &[QUEEN.sized(1.35, 1.9)],
    &[QUEEN_BED.sized(1.2, 1.9).facing(RIGHT).at(0.0, 0.6).reached(Side(OUT))],
];
pub const CHILDS_BEDS: Choices = &[
    &[ALONGSIDE, BEDSIDE_TABLE.aside(-1.22)],
    &[ALONGSIDE],
    &[SINGLE.sized(0.8, 1.9)],
    &[SINGLE_BED.sized(0.75, 1.8).facing(RIGHT).at(0.0, 0.375).reached(Side(OUT))],
];
/// A double bed, or a single one where that is all that fits.
pub const ADULTS_BEDS: Choices =
    &[QUEEN_BEDS[0], QUEEN_BEDS[1], QUEEN_BEDS[2], QUEEN_BEDS[3], CHILDS_BEDS[2], CHILDS_BEDS[3]];
pub const FITTED_WARDROBES: Choices = &[&[FITTED_WARDROBE], &[FITTED_WARDROBE.sized(1.0, 0.55)]];

pub const TOILETS: Choices = &[&[TOILET], &[TOILET.sized(0.38, 0.58).reached(Near)]];
/// The second stands along the wall of a narrow room.
pub const CUBICLES: Choices = &[&[TOILET_CUBICLE], &[TOILET_CUBICLE.facing(RIGHT).at(0.0, 0.45)]];
pub const CUBICLES_OR_TOILETS: Choices = &[CUBICLES[0], TOILETS[0], TOILETS[1]];
pub const WASHBASINS: Choices =
    &[&[WASHBASIN, MIRROR], &[WASHBASIN.sized(0.4, 0.28).reached(Near), MIRROR.sized(0.4, 0.03)]];
pub const ROWS_OF_BASINS: Choices =
    &[&[WASHBASIN, WASHBASIN.aside(0.6), MIRROR, MIRROR.aside(0.6)], WASHBASINS[0], WASHBASINS[1]];
pub const SHOWERS: Choices = &[&[SHOWER], &[SHOWER.sized(0.75, 0.75).reached(Near)]];
pub const BATHS_OR_SHOWERS: Choices =
    &[&[BATHTUB.reached(Side(OUT))], &[BATHTUB.sized(1.5, 0.7).reached(Side(OUT))], SHOWERS[0], SHOWERS[1]];

/// A desk, its computer and its chair, for someone who sits on the side that `side` is the sign of.
const fn workplace(x: f64, side: f64) -> [Piece; 3] {
    let (towards, away) = if side > 0.0 { (IN, OUT) } else { (OUT, IN) };
    [
        OFFICE_DESK.at(x, 0.35 * side).facing(away),
        COMPUTER.at(x, 0.37 * side).facing(away).on(OFFICE_DESK),
        SWIVEL_CHAIR.at(x, 0.99 * side).facing(towards),
    ]
}

const fn divider(x: f64) -> Piece {
    DESK_SCREEN.at(x, 0.0).on(OFFICE_DESK)
}

const FOUR_DESKS: [Piece; 14] = {
    let [a, b, c, d] = [workplace(-0.7, 1.0), workplace(0.7, 1.0), workplace(-0.7, -1.0), workplace(0.7, -1.0)];
    [a[0], a[1], a[2], b[0], b[1], b[2], c[0], c[1], c[2], d[0], d[1], d[2], divider(-0.7), divider(0.7)]
};
const TWO_DESKS: [Piece; 7] = {
    let [a, b] = [workplace(0.0, 1.0), workplace(0.0, -1.0)];
    [a[0], a[1], a[2], b[0], b[1], b[2], divider(0.0)]
};
pub const DESK_CLUSTERS: Choices = &[&FOUR_DESKS, &TWO_DESKS];
pub const WALL_DESKS: Choices = &[
    &workplace(0.0, 1.0),
    &[OFFICE_DESK.sized(1.0, 0.55), COMPUTER.at(0.0, 0.28).on(OFFICE_DESK), SWIVEL_CHAIR.at(0.0, 0.84).facing(IN)],
];
const FACING_THE_ROOM: [Piece; 3] = workplace(0.0, -1.0);
pub const TEACHERS_DESKS: Choices = &[&FACING_THE_ROOM, WALL_DESKS[1]];
/// Its owner sits with the wall behind, and callers across from them.
pub const MANAGERS_DESKS: Choices = &[
    &[FACING_THE_ROOM[0], FACING_THE_ROOM[1], FACING_THE_ROOM[2], diner(-0.35, 0.35), diner(0.35, 0.35)],
    WALL_DESKS[0],
    WALL_DESKS[1],
];

const fn delegate(x: f64, y: f64) -> Piece {
    drawn_up(SWIVEL_CHAIR, x, y)
}

pub const MEETING_TABLES: Choices = &[
    &[
        MEETING_TABLE.sized(3.2, 1.2).at(0.0, 0.0),
        delegate(-1.11, -0.89),
        delegate(-0.37, -0.89),
        delegate(0.37, -0.89),
        delegate(1.11, -0.89),
        delegate(-1.11, 0.89),
        delegate(-0.37, 0.89),
        delegate(0.37, 0.89),
        delegate(1.11, 0.89),
        delegate(1.89, 0.0),
    ],
    &[
        MEETING_TABLE.sized(2.2, 1.0).at(0.0, 0.0),
        delegate(-0.7, -0.79),
        delegate(0.0, -0.79),
        delegate(0.7, -0.79),
        delegate(-0.7, 0.79),
        delegate(0.0, 0.79),
        delegate(0.7, 0.79),
    ],
    &[
        MEETING_TABLE.sized(1.4, 0.8).at(0.0, 0.0),
        diner(-0.33, -0.64),
        diner(0.33, -0.64),
        diner(-0.33, 0.64),
        diner(0.33, 0.64),
    ],
    &[MEETING_TABLE.sized(0.8, 0.75).at(0.0, 0.0), diner(-0.64, 0.0), diner(0.64, 0.0)],
];
pub const WHITEBOARDS: Choices = &[&[WHITEBOARD], &[WHITEBOARD.sized(1.3, 0.07).tall(0.9)]];
pub const CLASS_BOARDS: Choices = &[&[WHITEBOARD.sized(3.0, 0.07).tall(1.2)], WHITEBOARDS[0], WHITEBOARDS[1]];
pub const RECEPTION_DESKS: Choices = &[
    &[
        RECEPTION_DESK.at(0.0, 1.4),
        SWIVEL_CHAIR.at(0.4, 0.7),
        COMPUTER.at(0.4, 1.28).facing(IN).raised(0.74),
        ART_PRINT,
    ],
    &[RECEPTION_DESK.sized(1.5, 0.65).at(0.0, 1.1), SWIVEL_CHAIR.at(0.0, 0.45), ART_PRINT],
];

/// The pupils look towards the back of the group.
pub const PUPILS_DESKS: Choices =
    &[&[PUPILS_DESK, STACKING_CHAIR.at(-0.3, 0.74).facing(IN), STACKING_CHAIR.at(0.3, 0.74).facing(IN)]];
pub const COURTS: Choices =
    &[&[COURT_LINES.sized(15.0, 9.0)], &[COURT_LINES.sized(12.0, 7.2)], &[COURT_LINES], &[COURT_LINES.sized(7.0, 4.2)]];

pub const GONDOLAS: Choices =
    &[&[GONDOLA.aside(-2.4), GONDOLA, GONDOLA.aside(2.4)], &[GONDOLA.aside(-1.2), GONDOLA.aside(1.2)], &[GONDOLA]];
pub const SALES_COUNTERS: Choices = &[
    &[SALES_COUNTER.at(0.0, 1.65), SHOP_SHELVES],
    &[SALES_COUNTER.sized(1.3, 0.55).at(0.0, 1.15), SWIVEL_CHAIR.at(0.0, 0.4)],
    &[SALES_COUNTER.sized(1.0, 0.5)],
];
pub const CAFE_COUNTERS: Choices = &[
    &[
        SALES_COUNTER.sized(2.7, 0.6).at(0.0, 1.8),
        SINK_UNIT,
        BASE_UNIT.aside(0.75),
        BASE_UNIT.aside(-0.75),
        over(0.75),
        over(-0.75),
        COFFEE_MACHINE.at(0.75, 0.2).on(BASE_UNIT),
    ],
    SALES_COUNTERS[0],
    SALES_COUNTERS[2],
];
pub const STEEL_SHELVES: Choices = &[&[STEEL_SHELVING], &[STEEL_SHELVING.sized(0.9, 0.35)]];

pub const CARS: Choices = &[&[CAR.at(0.0, 2.1).facing(IN)], &[CAR.sized(1.62, 3.7).facing(IN)]];
/// A bay with a car in it, and one without.
pub const BAYS: Choices = &[&[CAR.at(0.0, 2.35), BAY_LINES], &[EMPTY_BAY]];
