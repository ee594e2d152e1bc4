//! What a tabletop needs for vision and movement, in grid squares.

use serde_json::Value;

use super::board::Board;
use crate::{
    export::{
        features::{figure, properties},
        storeys::{size_of, walls_and_parapets, within},
    },
    furniture::catalogue::*,
    geometry::{Point, Ring, snap_value, turn},
    plan::{DoorKind, Floor, Furniture, Quad},
};

/// What gives light: the metres that it reaches, its intensity, and its colour as ARGB.
const LIGHTS: [(&str, f64, f64, &str); 6] = [
    (FIREPLACE.kind, 6.0, 1.0, "ffffa64d"),
    (FORGE.kind, 6.0, 1.0, "ffff7a33"),
    (OVEN.kind, 3.0, 0.7, "ffff9440"),
    (CANDELABRUM.kind, 4.5, 0.8, "ffffd28c"),
    (SCONCE.kind, 4.5, 0.8, "ffffc878"),
    (CANDLE.kind, 3.0, 0.6, "ffffd9a0"),
];

pub fn position(at: Point) -> Value {
    properties(&[("x", snap_value(at.x).into()), ("y", snap_value(at.y).into())]).into()
}

/// A closed line round each stretch of wall. One can see over a parapet.
pub fn walls(floor: &Floor, ground: &Floor, board: &Board) -> Vec<Value> {
    let line = |ring: &Ring| ring.iter().chain(&ring[..1]).map(|&corner| position(board.place(corner))).collect();
    walls_and_parapets(floor, ground).0.iter().flat_map(|wall| wall.rings()).map(line).collect()
}

/// From jamb to jamb. A door is closed, and a window is a portal that lets light through.
pub fn portals(floor: &Floor, board: &Board) -> Vec<Value> {
    let portal = |opening: &Quad, closed: bool| {
        let [a, b] = [0.0, 1.0].map(|along| board.place(within(opening, along, 0.5)));
        Value::from(properties(&[
            ("position", position(a.midpoint(b))),
            ("bounds", vec![position(a), position(b)].into()),
            ("rotation", snap_value(turn(Point::X, b - a).to_radians()).into()),
            ("closed", closed.into()),
            ("freestanding", false.into()),
        ]))
    };
    let doors = floor.doors.iter().filter(|door| door.kind != DoorKind::Arch).map(|door| portal(&door.polygon, true));
    doors.chain(floor.windows.iter().map(|window| portal(&window.polygon, false))).collect()
}

pub fn lights(floor: &Floor, board: &Board) -> Vec<Value> {
    let light = |piece: &Furniture| {
        let &(_, metres, intensity, color) = LIGHTS.iter().find(|light| light.0 == piece.kind)?;
        // A fire burns at the mouth of its hearth.
        let deep = if size_of(&piece.polygon).x > 1.0 { 0.9 } else { 0.5 };
        Some(Value::from(properties(&[
            ("position", position(board.place(within(&piece.polygon, 0.5, deep)))),
            ("range", figure(metres / board.square)),
            ("intensity", intensity.into()),
            ("color", color.into()),
            ("shadows", true.into()),
        ])))
    };
    floor.furniture.iter().filter_map(light).collect()
}
