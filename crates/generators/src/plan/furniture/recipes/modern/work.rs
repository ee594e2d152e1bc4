//! The rooms that people work in today, and those that serve a building.

use super::{groups::*, room};
use crate::{
    furniture::catalogue::modern::*,
    plan::furniture::{Recipe, recipe::Siting::*},
};

pub const RECIPES: &[Recipe] = &[
    room(
        "openOffice",
        &[
            Aisles.put(DESK_CLUSTERS).every(12.0, 60).apart(1.0, 0.9),
            Window.put(WALL_DESKS).if_lacking(),
            Window.put(WALL_DESKS).every(30.0, 8),
            Wall.put(&[&[COPIER]]).from(24.0).every(120.0, 3),
            Line.put(&[&[FILING_CABINET]]).every(20.0, 10),
            Wall.put(SHELVING_UNITS).every(50.0, 4),
            Wall.put(&[&[WATER_COOLER]]).from(40.0),
            Nook.put(&[&[POT_PLANT]]).every(28.0, 8),
            Wall.put(WHITEBOARDS).every(60.0, 3),
        ],
    )
    .fill(0.45),
    room(
        "meetingRoom",
        &[
            Middle.put(MEETING_TABLES).required().whatever_its_share(),
            End.put(WHITEBOARDS),
            Wall.put(LOW_CABINETS).from(18.0),
            Nook.put(&[&[POT_PLANT]]).every(14.0, 3),
            Wall.put(&[&[ART_PRINT]]),
        ],
    ),
    room(
        "privateOffice",
        &[
            Quiet.put(MANAGERS_DESKS).required(),
            Corner.put(SHELVING_UNITS).every(12.0, 3),
            Wall.put(&[&[FILING_CABINET]]).every(12.0, 3),
            Wall.put(WAITING_SEATS).from(22.0),
            Nook.put(&[&[POT_PLANT]]),
            Wall.put(&[&[ART_PRINT]]),
        ],
    ),
    room(
        "reception",
        &[
            Head.put(RECEPTION_DESKS),
            Wall.put(WAITING_SEATS).every(30.0, 3),
            Middle.put(CONVERSATIONS).from(60.0).every(70.0, 3),
            Nook.put(&[&[POT_PLANT]]).every(14.0, 8),
            Wall.put(&[&[WATER_COOLER]]).from(20.0).chance(0.5),
            Wall.put(&[&[ART_PRINT]]).every(25.0, 4),
        ],
    )
    .fill(0.28),
    room(
        "kitchenette",
        &[
            Corner.put(TEA_POINTS).required(),
            Beside.put(&[&[FRIDGE]]),
            Aisles.put(CAFE_TABLES).from(14.0).every(9.0, 8).apart(0.8, 0.8),
            Window.put(BREAKFAST_TABLES).from(8.0),
            Wall.put(&[&[WATER_COOLER]]).from(8.0),
        ],
    )
    .kitchen()
    .work(),
    room(
        "staffRoom",
        &[
            Corner.put(TEA_POINTS),
            Beside.put(&[&[FRIDGE]]),
            Middle.put(FAMILY_TABLES).from(14.0),
            Window.put(BREAKFAST_TABLES).if_lacking(),
            Wall.put(WAITING_SEATS).from(20.0).every(22.0, 2),
            Corner.put(&[&[LOCKERS]]).every(18.0, 3),
            Wall.put(&[&[COPIER]]).from(24.0),
            Wall.put(&[&[PINBOARD]]),
        ],
    ),
    room(
        "washroom",
        &[
            Line.put(CUBICLES).from(6.0).every(4.5, 8),
            Quiet.put(CUBICLES_OR_TOILETS).if_lacking(),
            Wall.put(ROWS_OF_BASINS).every(9.0, 3),
            Wall.put(WASHBASINS).if_lacking(),
        ],
    )
    .fill(0.45)
    .privy(),
    room(
        "stockroom",
        &[
            Line.put(STEEL_SHELVES).every(8.0, 16),
            Aisles.put(&[&[PALLET_LOAD, PALLET_LOAD.at(0.0, 1.4)], &[PALLET_LOAD]]).every(9.0, 30).apart(0.3, 1.5),
            Corner.put(&[&[PALLET_LOAD]]).from(12.0).every(24.0, 4),
            Corner.put(&[&[CARTONS]]).every(12.0, 6),
        ],
    )
    .work(),
    room(
        "plantRoom",
        &[
            Corner.put(&[&[BOILER]]).required().every(14.0, 3),
            Beside.put(&[&[WATER_CYLINDER]]).every(10.0, 3),
            Wall.put(&[&[SWITCHBOARD]]).every(14.0, 3),
            Corner.put(&[&[VENTILATION_UNIT]]).from(12.0).every(18.0, 4),
        ],
    )
    .narrow()
    .work(),
];
