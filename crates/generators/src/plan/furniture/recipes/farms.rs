//! The rooms of mills and barns.

use crate::{
    furniture::catalogue::*,
    plan::furniture::{Recipe, groups::*, recipe::Siting::*},
};

pub const RECIPES: &[Recipe] = &[MILLING_FLOOR, GRANARY, THRESHING_FLOOR, BYRE, HAY_LOFT];

const MILLING_FLOOR: Recipe = Recipe::new(
    "millingFloor",
    &[
        Quiet.put(PAIRS_OF_STONES).required().every(24.0, 3),
        Wall.put(GRAIN_BINS).every(22.0, 3),
        Window.put(WORKBENCHES).from(24.0),
        Corner.put(&[&[SACKS]]).every(8.0, 8),
        Corner.put(BARRELS).every(24.0, 2),
        Wall.put(&[&[TOOLS]]).every(24.0, 2),
    ],
)
.work();

const GRANARY: Recipe = Recipe::new(
    "granary",
    &[
        Line.put(GRAIN_BINS).every(9.0, 8),
        Corner.put(&[&[SACKS]]).every(4.0, 16),
        Ranks.put(SACK_PILES).from(20.0).every(14.0, 12),
        Corner.put(BARRELS).every(18.0, 3),
    ],
)
.work();

/// Its middle stays clear, for the flails and the cart.
const THRESHING_FLOOR: Recipe = Recipe::new(
    "threshingFloor",
    &[
        Corner.put(HAY_HEAPS).every(12.0, 12),
        Wall.put(GRAIN_BINS).every(40.0, 3),
        Wall.put(WORKBENCHES).from(24.0),
        Corner.put(&[&[SACKS]]).every(16.0, 6),
        Wall.put(&[&[GRINDSTONE]]).chance(0.6),
        Corner.put(BARRELS).every(30.0, 3),
        Wall.put(&[&[TOOLS]]).every(18.0, 4),
    ],
)
.work();

const BYRE: Recipe = Recipe::new(
    "byre",
    &[
        Line.put(MANGERS).every(7.0, 12),
        Wall.put(&[&[TROUGH]]).every(30.0, 3),
        Corner.put(HAY_HEAPS).every(24.0, 3),
        Nook.put(&[&[STOOL, BUCKET.aside(0.45)]]),
        Wall.put(&[&[TOOLS]]),
    ],
)
.work();

const HAY_LOFT: Recipe =
    Recipe::new("hayLoft", &[Corner.put(HAY_HEAPS).every(6.0, 24), Ranks.put(HAY_HEAPS).from(24.0).every(16.0, 12)])
        .work();
