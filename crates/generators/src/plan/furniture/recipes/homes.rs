//! The rooms that people live in.

use crate::{
    furniture::catalogue::*,
    plan::furniture::{Recipe, groups::*, recipe::Siting::*},
};

pub const RECIPES: &[Recipe] = &[
    BEDROOM,
    GUEST_ROOM,
    GARRET,
    BEDSIT,
    KITCHEN,
    SCULLERY,
    LIVING_ROOM,
    PARLOUR,
    DINING,
    STUDY,
    LIBRARY,
    ENTRANCE_HALL,
    CORRIDOR,
    TERRACE,
    GATEWAY,
    ROOF_WALK,
    TOWER_ROOM,
    LINEN_CLOSET,
    PRIVY_ROOM,
    BATHROOM,
    LOFT,
];

const BEDROOM: Recipe = Recipe::new(
    "bedroom",
    &[
        Quiet.put(MASTERS_BEDS).required(),
        Wall.put(CHESTS).required().every(22.0, 3),
        Corner.put(WARDROBES).from(8.0).every(16.0, 3),
        Quiet.put(SINGLE_BEDS).from(26.0).every(34.0, 2),
        Wall.put(&[&[WASHSTAND]]).from(7.0).chance(0.8),
        Window.put(DESKS).from(15.0).chance(0.6),
        Fireside.put(&[&[ARMCHAIR]]).from(14.0).every(24.0, 2),
        Corner.put(&[&[CRADLE]]).from(11.0).chance(0.2),
        Middle.put(TABLES).from(34.0),
        Nook.put(&[&[CHAIR]]).chance(0.6),
        Middle.put(RUGS).chance(0.85),
        Wall.put(&[&[PAINTING]]).every(26.0, 3),
        Wall.put(&[&[CLOAKS]]).chance(0.4),
    ],
)
.fill(0.45)
.slept_in();

const GUEST_ROOM: Recipe = Recipe::new(
    "guestRoom",
    &[
        Quiet.put(BEDS).required(),
        Quiet.put(SINGLE_BEDS).from(18.0).every(20.0, 3),
        Wall.put(CHESTS).every(14.0, 3),
        Wall.put(&[&[WASHSTAND]]).chance(0.8),
        Window.put(WALL_TABLES).if_lacking().from(11.0),
        Corner.put(WARDROBES).from(14.0),
        Nook.put(&[&[STOOL]]).chance(0.5),
        Middle.put(RUGS).chance(0.6),
        Wall.put(&[&[CLOAKS]]).chance(0.6),
        Wall.put(&[&[PAINTING]]).chance(0.4),
    ],
)
.fill(0.45)
.let_out();

const GARRET: Recipe = Recipe::new(
    "garret",
    &[
        Quiet.put(SINGLE_BEDS).required(),
        Wall.put(CHESTS).required(),
        Quiet.put(SINGLE_BEDS).from(20.0),
        Wall.put(&[&[WASHSTAND]]).chance(0.7),
        Nook.put(&[&[STOOL]]),
        Middle.put(RUGS).chance(0.4),
    ],
)
.slept_in();

const BEDSIT: Recipe = Recipe::new(
    "bedsit",
    &[
        Quiet.put(BEDS).required(),
        Window.put(WALL_TABLES).if_lacking(),
        Wall.put(CHESTS),
        Corner.put(SHELVING),
        Corner.put(BARRELS),
        Fireside.put(&[&[FIREWOOD]]).chance(0.6),
        Corner.put(WARDROBES).from(16.0),
        Nook.put(&[&[STOOL]]),
        Middle.put(RUGS).chance(0.7),
        Fireside.put(&[&[PANS]]),
        Wall.put(&[&[CLOAKS]]),
    ],
)
.hearth(OVENS)
.fill(0.45)
.bedsit();

const KITCHEN: Recipe = Recipe::new(
    "kitchen",
    &[
        Wall.put(OVENS).required(),
        Corner.put(BARRELS).required().every(14.0, 4),
        Middle.put(KITCHEN_TABLES).from(11.0).every(22.0, 3),
        Window.put(WORKTABLES).if_lacking(),
        Window.put(WORKTABLES).from(14.0).every(20.0, 3),
        Wall.put(DRESSERS).every(20.0, 2),
        Fireside.put(&[&[FIREWOOD]]).chance(0.8),
        Corner.put(SHELVING).every(14.0, 4),
        Corner.put(&[&[SACKS]]).every(18.0, 3),
        Nook.put(&[&[TUB]]).from(12.0).chance(0.6),
        Nook.put(&[&[STOOL]]).chance(0.5),
        Fireside.put(&[&[PANS]]),
        Wall.put(&[&[WALL_SHELF]]).every(12.0, 3),
    ],
)
.hearth(OVENS)
.work();

const SCULLERY: Recipe = Recipe::new(
    "scullery",
    &[
        Window.put(&[&[TROUGH]]),
        Nook.put(&[&[TUB]]).every(9.0, 3),
        Wall.put(SHELVING).every(8.0, 4),
        Wall.put(WORKTABLES).from(7.0),
        Corner.put(BARRELS).every(8.0, 4),
        Corner.put(&[&[BUCKET]]),
        Middle.put(KITCHEN_TABLES).from(18.0),
        Wall.put(&[&[PANS]]),
        Wall.put(&[&[WALL_SHELF]]).chance(0.6),
    ],
)
.work();

const LIVING_ROOM: Recipe = Recipe::new(
    "livingRoom",
    &[
        Middle.put(TABLES).from(13.0),
        Window.put(WALL_TABLES).if_lacking(),
        Fireside.put(&[&[ARMCHAIR]]).every(18.0, 2),
        Wall.put(DRESSERS).every(24.0, 2),
        Wall.put(&[&[SETTLE]]).from(12.0).every(26.0, 2),
        Corner.put(CHESTS).every(20.0, 3),
        Window.put(&[&[SPINNING_WHEEL]]).from(12.0).chance(0.5),
        Fireside.put(&[&[FIREWOOD]]).chance(0.6),
        Corner.put(SHELVING).from(16.0).every(24.0, 3),
        Wall.put(BENCHES).from(26.0).every(26.0, 3),
        Nook.put(&[&[STOOL]]).chance(0.6),
        BeforeFire.put(RUGS).chance(0.8),
        Wall.put(&[&[WALL_SHELF]]).chance(0.7),
        Wall.put(&[&[PAINTING]]).every(35.0, 3),
    ],
);

const PARLOUR: Recipe = Recipe::new(
    "parlour",
    &[
        BeforeFire.put(FIRESIDE_SEATS).from(15.0),
        Wall.put(&[&[SETTLE]]).every(20.0, 3),
        Window.put(WALL_TABLES).if_lacking(),
        Middle.put(TABLES).from(32.0),
        Wall.put(SIDEBOARDS).every(24.0, 3),
        Corner.put(BOOKCASES).every(22.0, 3),
        Nook.put(&[&[ARMCHAIR]]).every(16.0, 3),
        Nook.put(&[&[CANDELABRUM]]).from(14.0).every(24.0, 2),
        Middle.put(RUGS),
        Wall.put(&[&[PAINTING]]).every(14.0, 5),
    ],
);

const DINING: Recipe = Recipe::new(
    "dining",
    &[
        Dining.put(DINING_TABLES).required(),
        Wall.put(SIDEBOARDS).every(18.0, 3),
        Wall.put(DRESSERS).every(22.0, 2),
        Nook.put(&[&[CHAIR]]).every(12.0, 4),
        Nook.put(&[&[CANDELABRUM]]).from(16.0).every(16.0, 4),
        BeforeFire.put(RUGS).chance(0.5),
        Wall.put(&[&[PAINTING]]).every(16.0, 5),
    ],
);

const STUDY: Recipe = Recipe::new(
    "study",
    &[
        Window.put(DESKS).required(),
        Corner.put(BOOKCASES).every(7.0, 8),
        Fireside.put(&[&[ARMCHAIR]]).from(8.0).every(18.0, 2),
        Wall.put(CHESTS),
        Middle.put(READING_TABLES).from(26.0),
        Corner.put(&[&[LECTERN]]).from(12.0).chance(0.5),
        Middle.put(RUGS),
        Wall.put(&[&[PAINTING]]).every(22.0, 3),
    ],
);

const LIBRARY: Recipe = Recipe::new(
    "library",
    &[
        Middle.put(READING_TABLES).from(15.0).every(18.0, 4),
        Corner.put(BOOKCASES).required().every(3.5, 28),
        Window.put(DESKS).every(26.0, 3),
        Fireside.put(&[&[ARMCHAIR]]).every(16.0, 3),
        Window.put(&[&[LECTERN]]).chance(0.7),
        Middle.put(RUGS),
        Wall.put(&[&[PAINTING]]).chance(0.6),
    ],
);

const ENTRANCE_HALL: Recipe = Recipe::new(
    "entranceHall",
    &[
        Wall.put(BENCHES).every(14.0, 4),
        Wall.put(SIDEBOARDS).from(7.0).every(22.0, 2),
        Corner.put(CHESTS).every(18.0, 2),
        Middle.put(TABLES).from(40.0),
        Nook.put(&[&[ARMOUR]]).from(20.0).every(24.0, 2),
        Nook.put(&[&[PLANTER]]).from(12.0).every(16.0, 4),
        Middle.put(RUGS),
        Wall.put(&[&[CLOAKS]]),
        Wall.put(&[&[PAINTING]]).every(19.0, 4),
    ],
)
.fill(0.22);

const CORRIDOR: Recipe = Recipe::new(
    "corridor",
    &[
        Wall.put(CORRIDOR_CHESTS).from(9.0).every(24.0, 3),
        Wall.put(CORRIDOR_BENCHES).from(12.0).every(30.0, 3),
        Middle.put(RUNNERS).chance(0.6),
        Wall.put(&[&[SCONCE]]).every(13.0, 6),
        Wall.put(&[&[PAINTING]]).every(32.0, 3),
    ],
)
.fill(0.1)
.may_be_bare()
.narrow();

const TERRACE: Recipe = Recipe::new(
    "terrace",
    &[
        Middle.put(TABLES).from(14.0).every(36.0, 3),
        Wall.put(BENCHES).every(14.0, 4),
        Nook.put(&[&[PLANTER]]).every(6.0, 10),
        Corner.put(BARRELS).chance(0.4),
    ],
)
.fill(0.25)
.may_be_bare()
.narrow();

/// Nothing stands in the way of a cart.
const GATEWAY: Recipe = Recipe::new("gateway", &[]).may_be_bare().narrow();

const ROOF_WALK: Recipe =
    Recipe::new("roofWalk", &[Corner.put(&[&[BARREL]]).every(45.0, 3), Wall.put(&[&[CRATE]]).every(70.0, 2)])
        .may_be_bare()
        .narrow();

const TOWER_ROOM: Recipe = Recipe::new(
    "towerRoom",
    &[
        Window.put(DESKS),
        Wall.put(CHESTS).every(10.0, 2),
        Middle.put(TABLES).from(18.0),
        Wall.put(BOOKCASES).every(12.0, 3),
        Corner.put(BARRELS).chance(0.5),
        Nook.put(&[&[STOOL]]),
        Middle.put(RUGS).chance(0.7),
        Wall.put(&[&[BANNER]]).chance(0.7),
    ],
);

const LINEN_CLOSET: Recipe = Recipe::new(
    "linen",
    &[
        Corner.put(LINEN_PRESSES).every(3.0, 6),
        Wall.put(CHESTS).every(5.0, 3),
        Corner.put(WARDROBES).from(6.0).every(8.0, 2),
        Wall.put(&[&[CLOAKS]]).chance(0.5),
    ],
)
.may_be_bare()
.narrow()
.work();

const PRIVY_ROOM: Recipe = Recipe::new(
    "privy",
    &[
        Quiet.put(PRIVIES).required(),
        Corner.put(&[&[BUCKET]]).from(2.5),
        Wall.put(&[&[WASHSTAND]]).from(3.5),
        Corner.put(LINEN_PRESSES).from(5.5),
    ],
)
.privy();

const BATHROOM: Recipe = Recipe::new(
    "bathroom",
    &[
        Quiet.put(BATHS).required(),
        Wall.put(&[&[WASHSTAND]]),
        Corner.put(PRIVIES).from(5.0),
        Corner.put(LINEN_PRESSES).from(7.0),
        Nook.put(&[&[STOOL]]).from(6.0),
        Corner.put(&[&[BUCKET]]).chance(0.6),
        Middle.put(RUGS).from(8.0),
    ],
)
.fill(0.45)
.privy();

const LOFT: Recipe = Recipe::new(
    "loft",
    &[
        Wall.put(CHESTS).every(10.0, 4),
        Corner.put(CRATES).every(16.0, 3),
        Corner.put(&[&[CRADLE]]).chance(0.4),
        Nook.put(&[&[CHAIR]]).chance(0.6),
    ],
)
.fill(0.25)
.may_be_bare()
.narrow()
.work();
