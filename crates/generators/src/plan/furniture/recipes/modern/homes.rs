//! The rooms of today's flats and houses.

use super::{groups::*, room};
use crate::{
    furniture::catalogue::modern::*,
    plan::furniture::{Recipe, recipe::Siting::*},
};

pub const RECIPES: &[Recipe] = &[
    room(
        "modernKitchen",
        &[
            Corner.put(KITCHEN_RUNS).required(),
            Beside.put(SINKS).if_lacking(),
            Beside.put(&[&[FRIDGE]]),
            Beside.put(WORKTOPS).from(6.0).every(7.0, 3),
            Middle.put(TABLES_FOR_FOUR).from(15.0),
            Window.put(BREAKFAST_TABLES).from(8.0).if_lacking(),
            Nook.put(&[&[POT_PLANT]]).from(13.0).chance(0.5),
        ],
    )
    .fill(0.48)
    .kitchen()
    .work(),
    room(
        "modernLiving",
        &[
            Outlook.put(SOFAS).required(),
            Opposite.put(TELEVISIONS),
            Middle.put(TABLES_FOR_FOUR).from(27.0),
            Window.put(BREAKFAST_TABLES).from(19.0).if_lacking(),
            Corner.put(SHELVING_UNITS).every(16.0, 3),
            Beside.put(&[&[EASY_CHAIR]]).from(13.0).if_lacking(),
            Beside.put(&[&[FLOOR_LAMP]]).if_lacking(),
            Wall.put(LOW_CABINETS).from(17.0).every(24.0, 2),
            Nook.put(&[&[POT_PLANT]]).every(14.0, 3),
            Wall.put(&[&[ART_PRINT]]).every(24.0, 2),
        ],
    ),
    room(
        "livingKitchen",
        &[
            Corner.put(KITCHEN_RUNS).required(),
            Outlook.put(SOFAS).required(),
            Beside.put(SINKS).if_lacking(),
            Beside.put(&[&[FRIDGE]]),
            Opposite.put(TELEVISIONS).of(SOFA),
            Middle.put(TABLES_FOR_FOUR).from(28.0),
            Window.put(BREAKFAST_TABLES).if_lacking(),
            Corner.put(SHELVING_UNITS).from(22.0),
            Nook.put(&[&[POT_PLANT]]).every(18.0, 2),
        ],
    )
    .fill(0.45)
    .kitchen(),
    room(
        "modernDining",
        &[
            Dining.put(FAMILY_TABLES).required(),
            Wall.put(LOW_CABINETS).every(14.0, 2),
            Corner.put(SHELVING_UNITS).from(12.0),
            Nook.put(&[&[POT_PLANT]]).every(10.0, 3),
            Middle.put(PLAIN_RUGS).chance(0.6),
            Wall.put(&[&[ART_PRINT]]).every(14.0, 3),
        ],
    ),
    room(
        "modernBedroom",
        &[
            Quiet.put(ADULTS_BEDS).required().whatever_its_share(),
            Corner.put(FITTED_WARDROBES).every(12.0, 2),
            Corner.put(FITTED_WARDROBES).if_lacking(),
            Wall.put(&[&[DRAWERS]]).from(9.0),
            Window.put(WALL_DESKS).from(17.0).chance(0.5),
            Nook.put(&[&[EASY_CHAIR]]).from(15.0),
            Nook.put(&[&[POT_PLANT]]).from(12.0).chance(0.5),
            Middle.put(PLAIN_RUGS).chance(0.6),
        ],
    )
    .fill(0.48)
    .slept_in(),
    room(
        "childBedroom",
        &[
            Quiet.put(CHILDS_BEDS).required(),
            Corner.put(FITTED_WARDROBES),
            Window.put(WALL_DESKS),
            Corner.put(&[&[TOY_BOX]]).chance(0.7),
            Corner.put(SHELVING_UNITS).from(10.0),
            Middle.put(PLAIN_RUGS),
            Wall.put(&[&[PINBOARD.sized(1.0, 0.03).tall(0.6).raised(1.3)]]),
        ],
    )
    .fill(0.48)
    .slept_in(),
    room(
        "studio",
        &[
            Quiet.put(ADULTS_BEDS).required(),
            Corner.put(KITCHEN_RUNS),
            Beside.put(&[&[FRIDGE]]).of(COOKER),
            Corner.put(FITTED_WARDROBES),
            Window.put(BREAKFAST_TABLES),
            Outlook.put(SOFAS).from(24.0),
            Opposite.put(TELEVISIONS).of(SOFA),
            Nook.put(&[&[POT_PLANT]]),
        ],
    )
    .fill(0.48)
    .bedsit(),
    room(
        "hotelRoom",
        &[
            Outlook.put(ADULTS_BEDS).required().whatever_its_share(),
            Opposite.put(TELEVISIONS),
            Corner.put(FITTED_WARDROBES),
            Window.put(WALL_DESKS).from(14.0),
            Window.put(&[&[EASY_CHAIR]]).from(12.0).every(16.0, 2),
            Nook.put(&[&[FLOOR_LAMP]]).from(14.0),
        ],
    )
    .fill(0.48)
    .let_out(),
    room(
        "modernBathroom",
        &[
            Corner.put(BATHS_OR_SHOWERS).whatever_its_share().first(),
            Corner.put(TOILETS).required(),
            Wall.put(WASHBASINS).required(),
            Corner.put(SHOWERS).from(9.0).if_lacking(),
            Corner.put(&[&[WASHING_MACHINE]]).from(6.5).chance(0.5),
            Wall.put(&[&[TOWEL_RAIL]]),
        ],
    )
    .fill(0.49)
    .privy(),
    room("toilet", &[Quiet.put(TOILETS).required(), Wall.put(WASHBASINS), Wall.put(&[&[TOWEL_RAIL]]).chance(0.5)])
        .privy(),
    room(
        "modernHall",
        &[
            Wall.put(SHOE_RACKS),
            Wall.put(LOW_CABINETS).from(8.0),
            Corner.put(FITTED_WARDROBES).from(11.0).chance(0.5),
            Nook.put(&[&[POT_PLANT]]).from(7.0).every(12.0, 2),
            Wall.put(&[&[MIRROR]]),
            Wall.put(&[&[ART_PRINT]]).every(10.0, 2),
        ],
    )
    .fill(0.2)
    .may_be_bare()
    .narrow(),
    room("modernCorridor", &[Wall.put(&[&[ART_PRINT]]).every(16.0, 5)]).may_be_bare().narrow(),
    room(
        "utility",
        &[
            Corner.put(LAUNDRIES).required(),
            Corner.put(&[&[WATER_CYLINDER]]).from(4.0),
            Corner.put(STEEL_SHELVES).every(5.0, 3),
            Corner.put(&[&[CARTONS]]).chance(0.5),
        ],
    )
    .narrow()
    .work(),
    room(
        "homeOffice",
        &[
            Window.put(WALL_DESKS).required(),
            Corner.put(SHELVING_UNITS).every(6.0, 4),
            Wall.put(&[&[FILING_CABINET]]).chance(0.5),
            Nook.put(&[&[EASY_CHAIR]]).from(9.0),
            Nook.put(&[&[POT_PLANT]]),
            Middle.put(PLAIN_RUGS).chance(0.6),
            Wall.put(&[&[ART_PRINT]]),
        ],
    ),
    room(
        "garage",
        &[
            Parked.put(CARS).every(17.0, 3),
            Parked.put(CARS).if_lacking(),
            Corner.put(&[&[TOOL_BENCH]]),
            Wall.put(&[&[BICYCLE]]).every(14.0, 2),
            Corner.put(STEEL_SHELVES).every(14.0, 3),
            Corner.put(&[&[CARTONS]]).chance(0.6),
        ],
    )
    .fill(0.495)
    .before_windows(CAR.height)
    .work(),
    room(
        "balcony",
        &[
            Middle.put(PATIO_TABLES).from(14.0).every(40.0, 4),
            Wall.put(PATIO_SETS).every(20.0, 4),
            Wall.put(PATIO_SETS).if_lacking(),
            Nook.put(&[&[PLANT_TROUGH]]).every(7.0, 12),
            Nook.put(&[&[POT_PLANT]]).every(12.0, 4),
        ],
    )
    .fill(0.35)
    .may_be_bare()
    .narrow(),
    room("storeroom", &[Corner.put(STEEL_SHELVES).every(4.0, 10), Corner.put(&[&[CARTONS]]).every(5.0, 6)])
        .may_be_bare()
        .narrow()
        .work(),
    room(
        "cycleStore",
        &[Aisles.put(&[&[BICYCLE]]).every(2.5, 30).apart(1.0, 0.25), Wall.put(&[&[BICYCLE]]).every(5.0, 8)],
    )
    .work(),
];
