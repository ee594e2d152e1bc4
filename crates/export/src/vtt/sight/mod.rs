//! What a tabletop needs for vision and movement, in grid squares.

mod centre_lines;
mod network;

use frontage_generators::{
    geometry::{Point, Segment, snap_value, turn},
    plan::{DoorKind, Floor, Furniture, Quad},
};
use serde_json::Value;

use super::board::Board;
use crate::{
    features::{figure, properties},
    flames::{Flame, flame_of},
    storeys::windows,
};
use network::jambs_of;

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
        let Flame { at, range, strength, color, .. } = flame_of(piece)?;
        Some(Value::from(properties(&[
            ("position", position(board.place(at))),
            ("range", figure(range / board.square)),
            ("intensity", strength.into()),
            // It is written as ARGB.
            ("color", String::from(color).replace('#', "ff").into()),
            ("shadows", true.into()),
        ])))
    };
    floor.furniture.iter().filter_map(light).collect()
}
