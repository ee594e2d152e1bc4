//! What a tabletop needs for vision and movement, in grid squares.

mod centre_lines;
mod network;
pub mod outdoors;

use frontage_generators::{
    Color,
    geometry::{Point, Segment, snap_value, turn},
    plan::{Door, DoorKind, Floor, Quad},
};
use serde_json::Value;

use super::{board::Board, file::Reader};
use crate::{
    features::{figure, properties},
    lights::{Flame, flame_of},
    storeys::windows,
};
use network::{Network, jambs_of};

pub fn position(at: Point) -> Value {
    properties(&[("x", snap_value(at.x).into()), ("y", snap_value(at.y).into())]).into()
}

fn doors_known_to(reader: Reader, floor: &Floor) -> impl Iterator<Item = &Door> {
    floor.doors.iter().filter(move |door| !door.secret || reader == Reader::GameMaster)
}

/// The middle lines of the walls, which end where the portals do.
pub fn walls(floor: &Floor, board: &Board, reader: Reader) -> Vec<Value> {
    let mut network = centre_lines::of(floor);
    doors_known_to(reader, floor).for_each(|door| network.cut(&door.polygon));
    windows(floor).for_each(|window| network.cut(&window.polygon));
    lines_of(&network, board)
}

/// Each has two points, since Foundry's importer drops points from longer lines where they lie close together.
fn lines_of(network: &Network, board: &Board) -> Vec<Value> {
    let ends = |line: Segment| [line.a, line.b].map(|end| position(board.place(end))).to_vec().into();
    network.lines().into_iter().filter_map(|line| board.clipped(line)).map(ends).collect()
}

/// From jamb to jamb. A door is closed, and a window is a portal that lets light through.
pub fn portals(floor: &Floor, board: &Board, reader: Reader) -> Vec<Value> {
    let portal = |opening: &Quad, closed: bool, secret: bool| {
        let [left, right] = jambs_of(opening);
        let Segment { a, b } = board.clipped(Segment::new(left, right))?.map(|jamb| board.place(jamb));
        Some(Value::from(properties(&[
            ("position", position(a.midpoint(b))),
            ("bounds", vec![position(a), position(b)].into()),
            ("rotation", snap_value(turn(Point::X, b - a).to_radians()).into()),
            ("closed", closed.into()),
            ("freestanding", false.into()),
            ("secret", secret.then_some(true).into()),
        ])))
    };
    let doors = doors_known_to(reader, floor).filter(|door| door.kind != DoorKind::Arch || door.secret);
    let doors = doors.filter_map(|door| portal(&door.polygon, true, door.secret));
    doors.chain(windows(floor).filter_map(|window| portal(&window.polygon, false, false))).collect()
}

pub fn lights(floor: &Floor, board: &Board) -> Vec<Value> {
    let flames = floor.furniture.iter().filter_map(flame_of).filter(|flame| board.holds(flame.at));
    flames.map(|Flame { at, range, strength, color, .. }| light(at, range, strength, color, board)).collect()
}

fn light(at: Point, range: f64, strength: f64, color: Color, board: &Board) -> Value {
    Value::from(properties(&[
        ("position", position(board.place(at))),
        ("range", figure(range / board.square)),
        ("intensity", strength.into()),
        // It is written as ARGB.
        ("color", String::from(color).replace('#', "ff").into()),
        ("shadows", true.into()),
    ]))
}
