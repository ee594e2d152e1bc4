//! A balcony for each flat of an upper floor, along the whole window wall of one of its rooms.

use super::{
    doors::Opening,
    tiles::{Role, Tile},
};
use crate::{
    geometry::{Polygon, Segment},
    order::SortByNumber,
    plan::{
        Quad,
        furniture::rect::Rect,
        layout::RAILING,
        openings::usual_door,
        rooms::{
            cell::{Cell, Side},
            envelope::outline_at,
        },
        shell::Shell,
        stack::USUAL_CLEARANCE,
    },
};

/// Metres: the least that a balcony stands out, the least wall that has one, and the wall that suits one best.
const SHALLOWEST: f64 = 1.0;
const NARROWEST: f64 = 2.2;
const BEST_WIDTH: f64 = 4.2;
/// Metres of open air that it needs at its sides and before it.
const CLEAR: f64 = 0.25;
/// Metres of wall between its door and the end of the room.
const NIB: f64 = 0.12;
/// What counts against a wall, in metres off that best width: for each square metre that its room is smaller than the
/// largest, and for facing another way than the rest of the flat.
const LESSER_ROOM: f64 = 1.0;
const SIDEWAYS: f64 = 3.0;

pub struct Balcony {
    pub floor: Quad,
    pub dwelling: u32,
    pub door: Opening,
    /// The stretches of the inner face of the wall that its railings stand before, where no window may be.
    pub railings: [Segment; 2],
}

/// `cells` are the floors of the tiles. A flat that has no wall with open air before it goes without.
pub fn of(shell: &Shell, level: usize, depth: f64, tiles: &[Tile], cells: &[Cell]) -> Vec<Balcony> {
    let outline: Polygon = outline_at(shell, level as i32);
    let depth = depth.max(SHALLOWEST + shell.clearance - USUAL_CLEARANCE);
    let mut walls: Vec<(f64, u32, usize, Segment)> = Vec::new();
    for (index, (tile, cell)) in tiles.iter().zip(cells).enumerate() {
        let Some(dwelling) = tile.dwelling.filter(|_| tile.role == Role::Room && tile.rule.daylight.is_wanted()) else {
            continue;
        };
        let faces = cell.edges_where(|corner| matches!(corner.side, Side::Street | Side::Open | Side::Court));
        walls.extend(faces.filter(|face| face.length() >= NARROWEST).map(|face| {
            let turned = SIDEWAYS * (1.0 + face.inward().dot(tile.outward));
            ((face.length() - BEST_WIDTH).abs() + turned - LESSER_ROOM * tile.rule.area.middle(), dwelling, index, face)
        }));
    }
    walls.sort_by_number(|wall| wall.0);
    let mut balconies: Vec<Balcony> = Vec::new();
    for (_, dwelling, index, face) in walls {
        let back = face.map(|end| end - face.inward() * shell.wall).reversed();
        let floor = back.strip(depth);
        let air =
            back.map(|end| end + back.inward() * RAILING).part(-CLEAR, back.length() + CLEAR).strip(depth + CLEAR);
        let is_clear = || {
            let beyond = Polygon::from(air);
            outline.edges().all(|edge| !beyond.contains(edge.a) && beyond.edges().all(|it| it.crossing(edge).is_none()))
                && !outline.contains(air[0])
        };
        let is_in_way = |other: &Balcony| {
            other.dwelling == dwelling || Rect::of(&other.floor).grown(RAILING, RAILING).overlaps(Rect::of(&floor))
        };
        if balconies.iter().any(is_in_way) || !is_clear() {
            continue;
        }
        // Its door is at the end that is nearer to the hall, which leaves the far corner of the room for seats.
        let hall = tiles[index].entry.map_or(back.a, |entry| tiles[entry].shape.centroid());
        let width = usual_door(shell.clearance);
        let from = if back.a.distance(hall) < back.b.distance(hall) { NIB } else { back.length() - NIB - width };
        let railings = [face.part(-RAILING, 0.0), face.part(face.length(), face.length() + RAILING)];
        balconies.push(Balcony { floor, dwelling, door: Opening::on(back.part(from, from + width), index), railings });
    }
    balconies.sort_by_number(|balcony| f64::from(balcony.dwelling));
    balconies
}
