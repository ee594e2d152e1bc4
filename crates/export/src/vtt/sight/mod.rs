//! What a tabletop needs for vision and movement, in grid squares.

mod centre_lines;
mod network;

use frontage_generators::{
    furniture::catalogue::*,
    geometry::{Point, Segment, snap_value, turn},
    plan::{DoorKind, Floor, Furniture, Quad},
};
use serde_json::Value;

use super::board::Board;
use crate::{
    features::{figure, properties},
    storeys::{size_of, windows, within},
};
use network::jambs_of;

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

/// The middle lines of the walls, which end where the portals do. Each has two points, since Foundry's importer drops
/// points from longer lines where they lie close together.
pub fn walls(floor: &Floor, board: &Board) -> Vec<Value> {
    let mut network = centre_lines::of(floor);
    floor.doors.iter().for_each(|door| network.cut(&door.polygon));
    windows(floor).for_each(|window| network.cut(&window.polygon));
    let ends = |line: Segment| [line.a, line.b].map(|end| position(board.place(end))).to_vec().into();
    network.lines().into_iter().map(ends).collect()
}

/// From jamb to jamb. A door is closed, and a window is a portal that lets light through.
pub fn portals(floor: &Floor, board: &Board) -> Vec<Value> {
    let portal = |opening: &Quad, closed: bool| {
        let [a, b] = jambs_of(opening).map(|jamb| board.place(jamb));
        Value::from(properties(&[
            ("position", position(a.midpoint(b))),
            ("bounds", vec![position(a), position(b)].into()),
            ("rotation", snap_value(turn(Point::X, b - a).to_radians()).into()),
            ("closed", closed.into()),
            ("freestanding", false.into()),
        ]))
    };
    let doors = floor.doors.iter().filter(|door| door.kind != DoorKind::Arch || door.secret);
    let doors = doors.map(|door| portal(&door.polygon, true));
    doors.chain(windows(floor).map(|window| portal(&window.polygon, false))).collect()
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
