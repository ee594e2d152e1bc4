//! Today's rooms for the public: lobbies, shops, schools and car parks.

use super::{groups::*, room};
use crate::{
    furniture::catalogue::modern::*,
    plan::furniture::{Recipe, recipe::Siting::*},
};

pub const RECIPES: &[Recipe] = &[
    room(
        "lobby",
        &[
            Wall.put(&[&[LETTERBOXES]]).every(25.0, 2),
            Wall.put(&[&[LETTERBOXES]]).if_lacking(),
            Wall.put(WAITING_SEATS).from(12.0).every(20.0, 4),
            Wall.put(WAITING_SEATS).from(12.0).if_lacking(),
            Wall.put(LOW_CABINETS).from(24.0),
            Middle.put(CONVERSATIONS).from(70.0),
            Nook.put(&[&[POT_PLANT]]).every(12.0, 6),
            Wall.put(&[&[ART_PRINT]]).every(20.0, 3),
        ],
    )
    .fill(0.2),
    room(
        "lounge",
        &[
            Middle.put(CONVERSATIONS).from(30.0).every(30.0, 4),
            Wall.put(WAITING_SEATS).every(16.0, 5),
            Wall.put(WAITING_SEATS).if_lacking(),
            Corner.put(SHELVING_UNITS).every(24.0, 3),
            Nook.put(&[&[FLOOR_LAMP]]).every(18.0, 3),
            Nook.put(&[&[POT_PLANT]]).every(14.0, 5),
            Wall.put(&[&[ART_PRINT]]).every(20.0, 3),
        ],
    ),
    room(
        "restaurant",
        &[
            Head.put(CAFE_COUNTERS).from(16.0),
            Aisles.put(CAFE_TABLES).every(5.0, 48).apart(0.75, 0.75),
            Window.put(TABLES_FOR_COUPLES).every(14.0, 10),
            Wall.put(TABLES_FOR_COUPLES).if_lacking(),
            Nook.put(&[&[POT_PLANT]]).every(24.0, 6),
            Wall.put(&[&[ART_PRINT]]).every(18.0, 6),
        ],
    ),
    room(
        "modernShop",
        &[
            Head.put(SALES_COUNTERS).required(),
            Line.put(&[&[SHOP_SHELVES], &[SHOP_SHELVES.sized(0.9, 0.35)]]).every(16.0, 10),
            Aisles
                .put(&[&[CLOTHES_RAIL, DISPLAY_TABLE.at(1.75, 0.25)], &[CLOTHES_RAIL]])
                .every(8.0, 30)
                .apart(1.1, 1.2),
            Window.put(&[&[DISPLAY_TABLE]]).every(30.0, 3),
            Wall.put(&[&[CLOTHES_RAIL]]).every(20.0, 6),
            Nook.put(&[&[POT_PLANT]]).every(40.0, 2),
            Wall.put(&[&[MIRROR]]),
        ],
    )
    .work(),
    room(
        "supermarket",
        &[
            ByEntrance.put(&[&[CHECKOUT]]).from(50.0).every(130.0, 10).apart(0.95, 0.0),
            Head.put(SALES_COUNTERS).until(70.0),
            ByEntrance
                .put(&[&[TROLLEYS.facing(crate::furniture::LEFT).at(0.0, 0.85)]])
                .from(90.0)
                .every(200.0, 3)
                .apart(0.1, 0.0),
            ByEntrance
                .put(&[&[PRODUCE_STAND, PRODUCE_STAND.at(0.0, 1.65)]])
                .from(150.0)
                .every(200.0, 5)
                .apart(1.4, 0.0),
            Line.put(&[&[CHILLER_CABINET]]).every(55.0, 18),
            Line.put(&[&[SHOP_SHELVES]]).every(30.0, 36),
            Aisles.put(GONDOLAS).every(12.0, 120).apart(1.7, 1.6),
            Aisles.put(&[&[GONDOLA]]).every(20.0, 20).apart(1.5, 1.6),
            Aisles.put(&[&[PRODUCE_STAND]]).every(80.0, 6).apart(1.4, 1.4),
        ],
    )
    .fill(0.45),
    room(
        "classroom",
        &[
            End.put(CLASS_BOARDS).required(),
            Beside.put(TEACHERS_DESKS),
            Audience.put(PUPILS_DESKS).every(2.5, 16).apart(0.75, 0.25),
            Wall.put(PUPILS_DESKS).if_lacking(),
            Corner.put(SHELVING_UNITS).every(24.0, 3),
            Wall.put(&[&[DRAWERS]]).every(24.0, 3),
            Nook.put(&[&[POT_PLANT]]).chance(0.6),
            Wall.put(&[&[PINBOARD]]).every(18.0, 4),
        ],
    )
    .fill(0.45),
    room(
        "gym",
        &[
            End.put(&[&[BASKETBALL_HOOP]]).from(60.0),
            Opposite.put(&[&[BASKETBALL_HOOP]]).from(60.0).of(BASKETBALL_HOOP),
            Line.put(&[&[WALL_BARS]]).every(24.0, 8),
            Corner.put(&[&[GYM_MATS]]).every(50.0, 4),
            Corner.put(&[&[GYM_MATS]]).if_lacking(),
            Wall.put(&[&[GYM_BENCH]]).every(28.0, 8),
            Corner.put(&[&[VAULTING_BOX]]).every(70.0, 2),
            Middle.put(COURTS).whatever_its_share(),
        ],
    ),
    room(
        "canteen",
        &[
            Head.put(CAFE_COUNTERS).from(30.0),
            Aisles.put(CANTEEN_TABLES).every(6.0, 36).apart(0.9, 0.8),
            Wall.put(BREAKFAST_TABLES).if_lacking(),
            Wall.put(&[&[WATER_COOLER]]),
            Wall.put(&[&[PINBOARD]]).every(40.0, 3),
        ],
    ),
    room(
        "schoolCorridor",
        &[
            Line.put(&[&[LOCKERS.reached(crate::furniture::Reach::Passage)]]).from(20.0).every(9.0, 14),
            Wall.put(&[&[PINBOARD]]).every(16.0, 6),
        ],
    )
    .fill(0.12)
    .may_be_bare()
    .narrow(),
    room(
        "parking",
        &[
            Bays.put(BAYS).every(12.0, 400),
            Parked.put(CARS).every(30.0, 4).until(110.0),
            Parked.put(CARS).if_lacking().until(110.0),
            Wall.put(&[&[TICKET_MACHINE]]).from(60.0),
            Wall.put(&[&[BICYCLE]]).every(7.0, 6).until(110.0),
        ],
    )
    .fill(0.45)
    .before_windows(CAR.height),
];
