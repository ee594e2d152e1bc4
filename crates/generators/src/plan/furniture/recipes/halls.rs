//! The rooms of worship, government and arms.

use crate::{
    furniture::catalogue::*,
    plan::furniture::{Recipe, groups::*, recipe::Siting::*},
};

pub const RECIPES: &[Recipe] =
    &[NAVE, SANCTUM, CHAPEL, VESTRY, GREAT_HALL, GUILD_HALL, COUNCIL, DORMITORY, MESS, ARMOURY, GUARDROOM, CELL];

const NAVE: Recipe = Recipe::new(
    "nave",
    &[
        Rows.put(&[&[PEW]]).required().every(1.0, 160),
        Corner.put(&[&[FONT]]),
        Corner.put(&[&[LECTERN]]),
        Wall.put(&[&[STATUE]]).every(40.0, 6),
        Nook.put(&[&[CANDELABRUM]]).every(24.0, 6),
        Wall.put(&[&[BANNER]]).every(20.0, 8),
    ],
);

const SANCTUM: Recipe = Recipe::new(
    "sanctum",
    &[
        Head.put(ALTARS).required(),
        Wall.put(&[&[LECTERN]]).from(8.0),
        Nook.put(&[&[STATUE]]).from(10.0).every(14.0, 4),
        Wall.put(BENCHES).from(14.0).every(16.0, 4),
        Nook.put(&[&[CANDELABRUM]]).every(12.0, 4),
        Middle.put(RUGS),
        Wall.put(&[&[BANNER]]).every(10.0, 4),
    ],
)
.focus();

const CHAPEL: Recipe = Recipe::new(
    "chapel",
    &[
        Head.put(ALTARS).required(),
        Rows.put(&[&[PEW]]).every(1.0, 40),
        Nook.put(&[&[STATUE]]).from(12.0).every(20.0, 2),
        Nook.put(&[&[CANDELABRUM]]).every(12.0, 4),
        Wall.put(&[&[BANNER]]).every(12.0, 3),
    ],
);

const VESTRY: Recipe = Recipe::new(
    "vestry",
    &[
        Corner.put(WARDROBES).every(9.0, 4),
        Window.put(DESKS),
        Wall.put(CHESTS).every(10.0, 3),
        Corner.put(BOOKCASES).every(14.0, 3),
        Wall.put(&[&[WASHSTAND]]).chance(0.6),
        Middle.put(TABLES).from(22.0),
        Nook.put(&[&[CANDELABRUM]]).chance(0.5),
        Middle.put(RUGS).chance(0.5),
        Wall.put(&[&[CLOAKS]]),
    ],
);

const GREAT_HALL: Recipe = Recipe::new(
    "greatHall",
    &[
        Head.put(HIGH_TABLES),
        Ranks.put(LONG_TABLES).every(15.0, 16),
        Wall.put(SIDEBOARDS).every(36.0, 4),
        Nook.put(&[&[ARMOUR]]).every(36.0, 4),
        Wall.put(BENCHES).every(30.0, 5),
        Corner.put(CHESTS).every(36.0, 3),
        Fireside.put(&[&[FIREWOOD]]),
        Nook.put(&[&[CANDELABRUM]]).every(30.0, 4),
        BeforeFire.put(RUGS),
        Wall.put(&[&[BANNER]]).every(14.0, 8),
        Wall.put(&[&[SHIELD]]).every(24.0, 6),
    ],
)
.hearth(GREAT_FIREPLACES);

const GUILD_HALL: Recipe = Recipe::new(
    "guildHall",
    &[
        Head.put(HIGH_TABLES),
        Ranks.put(LONG_TABLES).every(16.0, 16),
        Wall.put(&[&[LECTERN]]),
        Wall.put(DRESSERS).every(40.0, 3),
        Wall.put(BENCHES).every(24.0, 6),
        Corner.put(&[&[STRONGBOX]]),
        Nook.put(&[&[CANDELABRUM]]).every(30.0, 4),
        Wall.put(&[&[BANNER]]).every(14.0, 8),
        Wall.put(&[&[PAINTING]]).every(42.0, 4),
    ],
)
.hearth(GREAT_FIREPLACES);

const COUNCIL: Recipe = Recipe::new(
    "council",
    &[
        Middle.put(COUNCIL_TABLES).required().every(44.0, 3),
        Wall.put(SIDEBOARDS).every(24.0, 2),
        Corner.put(BOOKCASES).every(16.0, 4),
        Window.put(DESKS).from(22.0),
        Corner.put(&[&[STRONGBOX]]).chance(0.6),
        Wall.put(BENCHES).every(22.0, 3),
        Nook.put(&[&[CANDELABRUM]]).every(18.0, 4),
        Wall.put(&[&[BANNER]]).every(14.0, 4),
        Wall.put(&[&[PAINTING]]).every(29.0, 3),
    ],
);

const DORMITORY: Recipe = Recipe::new(
    "dormitory",
    &[
        Line.put(BARRACK_BEDS).required().every(6.0, 24),
        Line.put(BUNKS).every(18.0, 8),
        Ranks.put(LONG_TABLES).from(45.0).every(50.0, 3),
        Wall.put(&[&[WASHSTAND]]).every(24.0, 3),
        Wall.put(&[&[WEAPON_RACK]]).chance(0.5),
        Nook.put(&[&[STOOL]]).every(16.0, 3),
        Wall.put(&[&[CLOAKS]]).every(14.0, 4),
    ],
)
.fill(0.45)
.slept_in();

const MESS: Recipe = Recipe::new(
    "mess",
    &[
        Ranks.put(LONG_TABLES).every(10.0, 20),
        Window.put(BOOTHS).every(20.0, 4),
        Wall.put(DRESSERS).every(30.0, 3),
        Wall.put(&[&[KEG]]).every(24.0, 3),
        Corner.put(BARREL_STACKS).every(30.0, 2),
        Fireside.put(&[&[FIREWOOD]]),
        Wall.put(&[&[SHIELD]]).every(16.0, 5),
        Wall.put(&[&[BANNER]]).every(30.0, 2),
    ],
);

const ARMOURY: Recipe = Recipe::new(
    "armoury",
    &[
        Wall.put(&[&[WEAPON_RACK]]).every(6.0, 12),
        Nook.put(&[&[ARMOUR]]).every(7.0, 8),
        Window.put(WORKBENCHES).from(10.0),
        Wall.put(CHESTS).every(12.0, 4),
        Ranks.put(&[&[WEAPON_RACK]]).from(20.0).every(14.0, 10),
        Wall.put(&[&[GRINDSTONE]]).from(12.0).chance(0.6),
        Corner.put(BARRELS).every(12.0, 4),
        Wall.put(&[&[SHIELD]]).every(7.0, 8),
    ],
);

const GUARDROOM: Recipe = Recipe::new(
    "guardroom",
    &[
        Middle.put(TAVERN_TABLES).from(12.0).every(24.0, 4),
        Wall.put(&[&[WEAPON_RACK]]).every(14.0, 4),
        Wall.put(BENCHES).every(14.0, 4),
        Window.put(WALL_TABLES).if_lacking().chance(0.6),
        Corner.put(BARRELS).every(16.0, 3),
        Corner.put(CHESTS).every(18.0, 3),
        Nook.put(&[&[ARMOUR]]).from(14.0).chance(0.6),
        Wall.put(&[&[SHIELD]]).every(12.0, 4),
        Wall.put(&[&[SCONCE]]).every(22.0, 3),
    ],
);

const CELL: Recipe = Recipe::new(
    "cell",
    &[
        Quiet.put(PALLETS).required().every(9.0, 4),
        Corner.put(&[&[BUCKET]]),
        Nook.put(&[&[STOOL]]).chance(0.6),
        Wall.put(BENCHES).from(10.0),
    ],
);
