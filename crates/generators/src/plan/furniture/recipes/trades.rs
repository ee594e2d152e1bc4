//! The rooms that people work and trade in.

use crate::{
    furniture::catalogue::*,
    plan::furniture::{Recipe, groups::*, recipe::Siting::*},
};

pub const RECIPES: &[Recipe] =
    &[TAPROOM, SHOP, BAKERY_SHOP, BAKEHOUSE, SMITHY, WORKSHOP, STORE, CELLAR, WAREHOUSE, OFFICE, VAULT, BANK_HALL];

const TAPROOM: Recipe = Recipe::new(
    "taproom",
    &[
        Quiet.put(BARS).required(),
        Ranks.put(TAVERN_TABLES).required().every(7.0, 30),
        Window.put(BOOTHS).every(12.0, 10),
        Fireside.put(&[&[SETTLE]]).from(24.0),
        Corner.put(BARREL_STACKS).every(30.0, 3),
        Fireside.put(&[&[FIREWOOD]]),
        Wall.put(BENCHES).every(30.0, 3),
        Wall.put(&[&[SCONCE]]).every(22.0, 6),
        Wall.put(&[&[SHIELD]]).chance(0.6),
        Wall.put(&[&[CLOAKS]]),
    ],
)
.hearth(GREAT_FIREPLACES);

const SHOP: Recipe = Recipe::new(
    "shop",
    &[
        Head.put(SHOP_COUNTERS).required(),
        Window.put(DISPLAY_TABLES).every(16.0, 3),
        Corner.put(SHELVING).every(7.0, 10),
        Ranks.put(DISPLAY_TABLES).from(26.0).every(22.0, 8),
        Corner.put(BARREL_STACKS).every(22.0, 3),
        Corner.put(CRATES).every(20.0, 3),
        Corner.put(&[&[SACKS]]).every(18.0, 3),
        Wall.put(&[&[WALL_SHELF]]).every(14.0, 3),
    ],
)
.work();

const BAKERY_SHOP: Recipe = Recipe::new(
    "bakeryShop",
    &[
        Head.put(BAKERS_COUNTERS).required(),
        Window.put(BREAD_TABLES).every(14.0, 3),
        Corner.put(&[&[BREAD_RACK]]).every(9.0, 6),
        Ranks.put(BREAD_TABLES).from(26.0).every(24.0, 6),
        Corner.put(&[&[SACKS]]).every(16.0, 3),
        Wall.put(BENCHES).from(14.0),
        Corner.put(BARRELS).chance(0.6),
        Wall.put(&[&[WALL_SHELF]]).every(14.0, 3),
    ],
)
.work();

const BAKEHOUSE: Recipe = Recipe::new(
    "bakehouse",
    &[
        Wall.put(BAKERS_OVENS).required(),
        Window.put(&[&[KNEADING_TROUGH]]).every(16.0, 3),
        Middle.put(BREAD_TABLES).from(11.0).every(20.0, 4),
        Wall.put(&[&[BREAD_RACK]]).every(12.0, 4),
        Corner.put(&[&[SACKS]]).every(8.0, 6),
        Fireside.put(&[&[FIREWOOD]]).every(14.0, 3),
        Corner.put(BARRELS).every(14.0, 3),
        Fireside.put(&[&[PANS]]),
    ],
)
.hearth(BAKERS_OVENS)
.work();

const SMITHY: Recipe = Recipe::new(
    "forge",
    &[
        Wall.put(FORGES).required(),
        BeforeFire.put(ANVILS).required().every(40.0, 3),
        Fireside.put(&[&[TROUGH]]),
        Window.put(WORKBENCHES).every(20.0, 3),
        Wall.put(&[&[GRINDSTONE]]),
        Middle.put(&[&[GRINDSTONE]]).if_lacking(),
        Middle.put(WORKBENCHES).from(30.0).every(36.0, 3),
        Wall.put(&[&[WEAPON_RACK]]).every(22.0, 3),
        Fireside.put(&[&[FIREWOOD]]).every(20.0, 2),
        Corner.put(BARREL_STACKS).every(24.0, 3),
        Corner.put(CRATES).every(24.0, 3),
        Corner.put(&[&[SACKS]]).every(24.0, 2),
        Wall.put(&[&[TOOLS]]).every(12.0, 4),
    ],
)
.hearth(FORGES)
.work();

const WORKSHOP: Recipe = Recipe::new(
    "workshop",
    &[
        Window.put(WORKBENCHES).required().every(16.0, 4),
        Wall.put(&[&[LOOM]]).from(12.0).chance(0.5),
        Ranks.put(WORKBENCHES).from(20.0).every(22.0, 8),
        Corner.put(SHELVING).every(10.0, 6),
        Wall.put(&[&[SPINNING_WHEEL]]).chance(0.3),
        Corner.put(CRATES).every(16.0, 4),
        Corner.put(BARRELS).every(16.0, 3),
        Wall.put(CHESTS).chance(0.6),
        Nook.put(&[&[STOOL]]).every(12.0, 3),
        Wall.put(&[&[TOOLS]]).every(12.0, 3),
    ],
)
.work();

const STORE: Recipe = Recipe::new(
    "store",
    &[
        Corner.put(SHELVING).every(7.0, 8),
        Corner.put(BARREL_STACKS).every(8.0, 8),
        Corner.put(CRATES).every(8.0, 8),
        Corner.put(&[&[SACKS]]).every(8.0, 6),
        Ranks.put(PILES).from(18.0).every(16.0, 16),
    ],
)
.may_be_bare()
.narrow()
.work();

const CELLAR: Recipe = Recipe::new(
    "cellar",
    &[
        Line.put(&[&[KEG]]).every(7.0, 6),
        Corner.put(BARREL_STACKS).every(14.0, 3),
        Corner.put(SHELVING).every(16.0, 2),
        Corner.put(&[&[FIREWOOD]]).chance(0.6),
    ],
)
.fill(0.3)
.may_be_bare()
.narrow()
.work();

const WAREHOUSE: Recipe = Recipe::new(
    "warehouse",
    &[
        Wall.put(&[&[RACK]]).from(14.0).every(22.0, 12),
        Ranks.put(PILES).from(20.0).every(13.0, 40),
        Corner.put(CRATES).every(14.0, 12),
        Corner.put(BARREL_STACKS).every(16.0, 10),
        Corner.put(&[&[SACKS]]).every(14.0, 10),
        Wall.put(&[&[TOOLS]]).chance(0.5),
    ],
)
.work();

const OFFICE: Recipe = Recipe::new(
    "office",
    &[
        Head.put(MASTERS_DESKS).required(),
        Middle.put(MASTERS_DESKS).from(20.0),
        Window.put(DESKS).from(26.0).every(22.0, 5),
        Corner.put(BOOKCASES).every(9.0, 6),
        Corner.put(&[&[STRONGBOX]]).chance(0.7),
        Middle.put(READING_TABLES).from(36.0),
        Wall.put(CHESTS).every(16.0, 3),
        Nook.put(&[&[CHAIR]]).chance(0.6),
        Middle.put(RUGS).chance(0.6),
        Wall.put(&[&[PAINTING]]).every(26.0, 3),
    ],
)
.work();

const VAULT: Recipe = Recipe::new(
    "vault",
    &[
        Corner.put(&[&[STRONGBOX]]).every(4.0, 12),
        Wall.put(CHESTS).every(5.0, 10),
        Corner.put(SHELVING).every(9.0, 4),
        Ranks.put(CHESTS).from(16.0).every(12.0, 8),
        Corner.put(&[&[SACKS]]).every(10.0, 3),
    ],
)
.may_be_bare()
.narrow()
.work();

const BANK_HALL: Recipe = Recipe::new(
    "bankHall",
    &[
        Across.put(&[&[COUNTER]]),
        Head.put(TELLERS_COUNTERS).if_lacking(),
        Corner.put(&[&[STRONGBOX]]),
        Window.put(DESKS).from(20.0).every(26.0, 4),
        Wall.put(BENCHES).every(16.0, 6),
        Ranks.put(READING_TABLES).from(55.0).every(55.0, 4),
        Corner.put(BOOKCASES).every(26.0, 4),
        Nook.put(&[&[PLANTER]]).every(20.0, 4),
        Nook.put(&[&[CANDELABRUM]]).every(26.0, 4),
        Middle.put(RUGS),
        Wall.put(&[&[PAINTING]]).every(26.0, 5),
    ],
);
