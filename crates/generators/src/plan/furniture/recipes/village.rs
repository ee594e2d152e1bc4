//! The rooms of a Mediterranean village, and the groups that only they use.

use crate::{
    furniture::{IN, LEFT, OUT, Piece, RIGHT, Reach::*, catalogue::*},
    plan::furniture::{
        Recipe,
        groups::{ALTARS, CHESTS, SHELVING, WORKTABLES},
        pose::{Choices, Group},
        recipe::Siting::*,
    },
};

pub const RECIPES: &[Recipe] =
    &[LIVING, KITCHEN, BEDROOM, WEAVING_ROOM, OIL_STORE, TAVERNA, NAVE, SANCTUM, RINGING_CHAMBER, TERRACE];

const DOMED_OVENS: Choices =
    &[&[DOMED_OVEN], &[DOMED_OVEN.sized(1.0, 0.8).tall(1.4)], &[DOMED_OVEN.sized(0.85, 0.55).tall(1.2)]];
const MASONRY_BENCHES: Choices = &[&[MASONRY_BENCH], &[MASONRY_BENCH.sized(1.4, 0.6)]];
const KILIMS: Choices = &[&[KILIM.sized(2.6, 1.6)], &[KILIM], &[KILIM.sized(1.3, 0.75)]];
const SMALL_JAR: Piece = OIL_JAR.sized(0.48, 0.48).tall(0.68);
const JARS: Choices = &[&[OIL_JAR], &[SMALL_JAR], &[OIL_JAR.sized(0.34, 0.34).tall(0.5)]];
const AMPHORAE: Choices = &[&[AMPHORA, AMPHORA.aside(0.45), AMPHORA.aside(0.9)], &[AMPHORA]];

const DOUBLE_BED: Piece = IRON_BED.reached(Side(RIGHT));
const SINGLE_BED: Piece = IRON_BED.sized(0.9, 1.95).reached(Side(RIGHT));
const IRON_BEDS: Choices = &[
    &[DOUBLE_BED, RUSH_CHAIR.aside(0.95)],
    &[DOUBLE_BED],
    &[SINGLE_BED],
    &[SINGLE_BED.facing(RIGHT).at(0.0, 0.45).reached(Side(OUT))],
    &[IRON_BED.sized(0.75, 1.8).facing(RIGHT).at(0.0, 0.375).reached(Side(OUT))],
];

const BOARD: Piece = PAINTED_TABLE.at(0.0, 0.0).reached(Nowhere);
const LEFT_SEAT: Piece = RUSH_CHAIR.at(-0.63, 0.0).facing(RIGHT);
const RIGHT_SEAT: Piece = RUSH_CHAIR.at(0.63, 0.0).facing(LEFT);
const SUPPER: Piece = TABLEWARE.at(0.0, 0.0).on(PAINTED_TABLE);
const FOR_TWO: Group = &[BOARD, LEFT_SEAT, RIGHT_SEAT, SUPPER];
const FOR_ONE: Group = &[BOARD.sized(0.55, 0.55).at(0.0, 0.0), RIGHT_SEAT.at(0.5, 0.0)];
const TABLES: Choices = &[
    &[BOARD, LEFT_SEAT, RIGHT_SEAT, RUSH_CHAIR.at(0.0, -0.63), RUSH_CHAIR.at(0.0, 0.63).facing(IN), SUPPER],
    FOR_TWO,
    FOR_ONE,
];
const WALL_TABLES: Choices = &[FOR_TWO, FOR_ONE];

/// Each counter has 0.9 m behind it.
const WINE_COUNTERS: Choices = &[
    &[
        COUNTER.at(0.0, 1.7),
        AMPHORA.aside(-0.95),
        AMPHORA.aside(-0.5),
        SHELVES.sized(1.3, 0.45).aside(0.5).reached(Near),
        TABLEWARE.at(0.5, 1.7).on(COUNTER),
    ],
    &[COUNTER.sized(1.8, 0.6).at(0.0, 1.2), DUCKBOARD.sized(1.8, DUCKBOARD.size.y)],
    &[COUNTER.sized(1.1, 0.6).at(0.0, 1.2), DUCKBOARD.sized(1.1, DUCKBOARD.size.y)],
];

const SCREENED_ALTARS: Choices = &[
    &[ALTAR.at(0.0, 0.72), ICON_SCREEN.reached(Nowhere), CANDLE.at(0.6, 0.6).on(ALTAR), CANDLE.at(-0.6, 0.6).on(ALTAR)],
    &[ALTAR.sized(1.2, 0.65).at(0.0, 0.6), ICON_SCREEN.sized(2.2, 0.25).tall(2.2).reached(Nowhere)],
    ALTARS[1],
    ALTARS[2],
];
const ICON_SCREENS: Choices = &[&[ICON_SCREEN], &[ICON_SCREEN.sized(2.0, 0.22).tall(2.1)]];

const LIVING: Recipe = Recipe::new(
    "villageLiving",
    &[
        Corner.put(MASONRY_BENCHES).every(11.0, 3),
        Middle.put(TABLES).from(14.0),
        Window.put(WALL_TABLES).if_lacking(),
        Wall.put(&[&[LOOM]]).from(15.0).chance(0.6),
        Nook.put(AMPHORAE),
        Wall.put(CHESTS).from(12.0),
        Nook.put(&[&[LEMON_TREE], &[GERANIUMS]]).chance(0.7),
        Nook.put(&[&[RUSH_CHAIR]]).every(14.0, 2),
        Middle.put(KILIMS),
        Wall.put(&[&[PLATE_RACK]]).every(16.0, 2),
        Wall.put(&[&[ICON]]),
    ],
);

const KITCHEN: Recipe = Recipe::new(
    "villageKitchen",
    &[
        Wall.put(DOMED_OVENS).required(),
        Corner.put(JARS).required().every(8.0, 3),
        Window.put(WORKTABLES),
        Middle.put(TABLES).from(13.0),
        Wall.put(WALL_TABLES).if_lacking().from(9.0),
        Corner.put(SHELVING).every(14.0, 2),
        Nook.put(AMPHORAE).chance(0.7),
        Fireside.put(&[&[FIREWOOD]]).chance(0.7),
        Fireside.put(&[&[PANS]]),
        Wall.put(&[&[PLATE_RACK]]).every(10.0, 2),
    ],
)
.hearth(DOMED_OVENS)
.work();

const BEDROOM: Recipe = Recipe::new(
    "villageBedroom",
    &[
        Quiet.put(IRON_BEDS).required(),
        Wall.put(CHESTS).required().every(16.0, 2),
        Wall.put(&[&[WASHSTAND]]).from(7.0).chance(0.8),
        Corner.put(MASONRY_BENCHES).from(15.0),
        Window.put(&[&[LOOM]]).from(19.0).chance(0.5),
        Nook.put(&[&[RUSH_CHAIR]]),
        Nook.put(&[&[AMPHORA]]).chance(0.4),
        Middle.put(KILIMS),
        Wall.put(&[&[ICON]]),
    ],
)
.fill(0.45)
.slept_in();

const WEAVING_ROOM: Recipe = Recipe::new(
    "weavingRoom",
    &[
        Wall.put(&[&[LOOM], &[LOOM.sized(1.1, 0.85).tall(1.5)]]).every(12.0, 3),
        Window.put(&[&[SPINNING_WHEEL]]),
        Corner.put(CHESTS).every(10.0, 3),
        Corner.put(MASONRY_BENCHES).from(14.0),
        Nook.put(&[&[RUSH_CHAIR]]).every(9.0, 2),
        Middle.put(KILIMS),
    ],
)
.work();

const OIL_STORE: Recipe = Recipe::new(
    "oilStore",
    &[Line.put(JARS).every(2.5, 10), Corner.put(AMPHORAE).every(6.0, 4), Corner.put(&[&[SACKS]]).every(9.0, 3)],
)
.may_be_bare()
.narrow()
.work();

const TAVERNA: Recipe = Recipe::new(
    "taverna",
    &[
        Quiet.put(WINE_COUNTERS).required(),
        Ranks.put(TABLES).required().every(6.5, 24),
        Window.put(WALL_TABLES).every(12.0, 8),
        Corner.put(MASONRY_BENCHES).from(26.0).every(26.0, 2),
        Corner.put(AMPHORAE).every(20.0, 3),
        Nook.put(&[&[LEMON_TREE]]).every(30.0, 2),
        Wall.put(&[&[PLATE_RACK]]).every(14.0, 4),
        Wall.put(&[&[SCONCE]]).every(22.0, 4),
    ],
);

const NAVE: Recipe = Recipe::new(
    "villageNave",
    &[
        Rows.put(&[&[PEW]]).required().every(1.0, 80),
        Nook.put(&[&[CANDLE_STAND]]).every(20.0, 4),
        Corner.put(&[&[FONT]]),
        Corner.put(&[&[LECTERN]]),
        Wall.put(&[&[ICON]]).every(6.0, 16),
    ],
);

const SANCTUM: Recipe = Recipe::new(
    "villageSanctum",
    &[
        Head.put(SCREENED_ALTARS).required(),
        Wall.put(ICON_SCREENS).if_lacking(),
        Nook.put(&[&[CANDLE_STAND]]).every(8.0, 4),
        Middle.put(KILIMS),
        Wall.put(&[&[ICON]]).every(6.0, 6),
    ],
)
.focus();

const RINGING_CHAMBER: Recipe = Recipe::new(
    "ringingChamber",
    &[
        Nook.put(&[&[RUSH_CHAIR]]).every(7.0, 3),
        Corner.put(CHESTS).every(12.0, 3),
        Wall.put(MASONRY_BENCHES).from(18.0).every(18.0, 3),
        Wall.put(&[&[BELL_ROPE]]).every(4.0, 3),
    ],
);

const TERRACE: Recipe = Recipe::new(
    "villageTerrace",
    &[
        Wall.put(&[&[CAFE_SET]]).every(24.0, 3),
        Corner.put(MASONRY_BENCHES).from(14.0),
        Nook.put(&[&[LEMON_TREE]]).every(10.0, 3),
        Nook.put(&[&[GERANIUMS]]).every(5.0, 6),
        Corner.put(JARS).chance(0.5),
    ],
)
.fill(0.3)
.may_be_bare()
.narrow();
