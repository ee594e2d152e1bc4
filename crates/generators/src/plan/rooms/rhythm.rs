//! The columns in which the windows of a street wall stand, one over the other.
//!
//! They are spaced evenly before any room exists. Partitions keep to the piers between them where they can, and a
//! column then shifts a little to clear those that could not.

use super::{
    cell::{Side, WINDOW_SPAN},
    contact::clear_of,
    draft::Space,
    envelope::Envelope,
    weights::cheapest,
};
use crate::{
    geometry::{Point, Segment},
    plan::{Quad, WindowKind, kinds::Place, shell::Shell},
};

/// Metres from column to column on a house, and on a building with tall or narrow windows.
const HOMELY: f64 = 2.25;
const STATELY: f64 = 2.9;
/// The share of that below which a wall has a column fewer.
const TIGHTEST: f64 = 0.85;
/// Metres from a column to the face of a partition, for a window of full width and for one that is narrowed.
pub const CLEAR: f64 = 0.64;
const CRAMPED: f64 = 0.47;
/// Metres that a column may shift, and that it keeps from the one before.
const SHIFTS: [f64; 9] = [0.0, 0.15, -0.15, 0.3, -0.3, 0.45, -0.45, 0.6, -0.6];
const APART: f64 = 1.65;
/// Metres of street wall under which the main door can only be in the middle.
const PASSAGE: f64 = 2.4;

#[derive(Clone, Copy)]
pub struct Column {
    /// On the inner face of its wall.
    pub at: Point,
    pub along: Point,
}

/// Wall by wall, and in order along each.
pub fn evenly(shell: &Shell, envelopes: &[Envelope]) -> Vec<Column> {
    let is_homely = shell.kind.window == WindowKind::Casement && shell.kind.storey_height < 3.3;
    let usual = if is_homely { HOMELY } else { STATELY };
    let is_axial = shell.kind.rooms.values().any(|room| room.place == Place::Axis);
    let mut walls: Vec<Segment> = Vec::new();
    for cell in envelopes.iter().flat_map(|envelope| envelope.main.iter().chain(&envelope.wings)) {
        for wall in cell.edges_where(|corner| corner.side == Side::Street) {
            let below = walls.iter().filter(|other| other.shared(wall, 0.01).is_some());
            let below: Vec<Quad> = below.map(|other| other.strip(0.0)).collect();
            walls.extend(clear_of(wall, &below, 0.1, 0.1).into_iter().filter(|new| new.length() >= WINDOW_SPAN));
        }
    }
    let columns = |wall: Segment| {
        let (span, along) = (wall.length() + 0.4, wall.direction());
        let count = (span / usual).round().min((span / (TIGHTEST * usual)).floor()).max(1.0);
        // The door on an axis takes the middle column.
        let count = count - f64::from(is_axial && count % 2.0 == 0.0 && along.x > 0.9);
        let at = move |index: usize| wall.middle() + along * (index as f64 + 0.5 - count / 2.0) * span / count;
        (0..count as usize).map(move |index| Column { at: at(index), along })
    };
    walls.into_iter().flat_map(columns).collect()
}

/// Where each column best clears the partitions of every floor, and stands over a main door.
pub fn shifted<'a>(columns: &[Column], spaces: impl Iterator<Item = &'a Space>) -> Vec<Point> {
    let mut faces: Vec<(Segment, bool)> = Vec::new();
    for space in spaces {
        let own = space.cell.edges_where(|corner| corner.side == Side::Street);
        faces.extend(own.map(|face| (face, space.has_main_door && face.length() < PASSAGE)));
    }
    let (mut placed, mut near) = (Vec::<Point>::with_capacity(columns.len()), Vec::new());
    for &Column { at, along } in columns {
        near.clear();
        for &(face, is_doorway) in &faces {
            let (from, to) = (face.a - at, face.b - at);
            let is_on_wall = along.perp_dot(from).abs() < 0.01 && along.perp_dot(to).abs() < 0.01;
            if is_on_wall && along.dot(from) < CLEAR && along.dot(to) > -CLEAR {
                near.push((along.dot(from), along.dot(to), is_doorway));
            }
        }
        if near.iter().all(|&(from, to, is_doorway)| from <= -CLEAR && to >= CLEAR && !is_doorway) {
            placed.push(at);
            continue;
        }
        let worth = |shift: f64| -> f64 {
            let of_face = |&(from, to, is_doorway): &(f64, f64, bool)| match (shift - from).min(to - shift) {
                _ if is_doorway && (from.midpoint(to) - shift).abs() < 0.001 => 4.5,
                clear if clear >= CLEAR - 0.001 => 3.0,
                clear if clear >= CRAMPED => 2.2,
                _ => 0.0,
            };
            near.iter().map(of_face).sum()
        };
        let doors = near.iter().filter(|face| face.2).map(|face| face.0.midpoint(face.1));
        let shifts = SHIFTS.into_iter().chain(doors.filter(|shift| shift.abs() < CLEAR));
        let is_apart = |shift: &f64| {
            placed.last().is_none_or(|last| last.distance_squared(at + along * *shift) > APART * APART || *shift == 0.0)
        };
        let best =
            cheapest(shifts.filter(is_apart).map(|shift| (4.0 * shift.abs() + 1e-3 * shift - worth(shift), shift)));
        placed.push(at + along * best.map_or(0.0, |(_, shift)| shift));
    }
    placed
}
