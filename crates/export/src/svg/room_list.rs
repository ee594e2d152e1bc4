//! The numbers of a building's rooms, and the list of them under each floor.

use frontage_generators::{
    geometry::{Point, ring},
    plan::{BuildingPlan, Room},
};

use super::{
    key::{self, KeyLine},
    paper::Paper,
    storey::Storey,
};
use crate::storeys::cellar_last;

// Lengths here are millimetres of paper.
const COLUMN: f64 = 44.0;
/// Under the last line.
const FOOT: f64 = 4.0;

/// Rooms are numbered from 1 through the whole building: up from the ground floor, and then in the cellar.
pub fn numbered<'a>(storey: &Storey<'a>) -> impl Iterator<Item = (usize, &'a Room)> {
    let earlier = cellar_last(storey.plan).take_while(|level| level.number != storey.level.number);
    let first = 1 + earlier.map(|level| level.floor.rooms.len()).sum::<usize>();
    (first..).zip(&storey.floor.rooms)
}

/// That of the longest list of any floor, so that the sheets of single floors are all of one size.
pub fn height(plan: &BuildingPlan, width: f64) -> f64 {
    let most = plan.levels().map(|level| level.floor.rooms.len()).max().unwrap_or_default();
    most.div_ceil(columns_in(width)) as f64 * key::ROW + FOOT
}

/// `top` is the middle of its top edge.
pub fn draw(storey: &Storey, top: Point, width: f64, paper: &mut Paper) {
    let line = |(number, room): (usize, &Room)| KeyLine {
        number: Some(number),
        name: room.name.clone(),
        note: format!("{:.1} m²", ring::signed_area(&room.polygon)),
    };
    let lines: Vec<KeyLine> = numbered(storey).map(line).collect();
    let rows = lines.len().div_ceil(columns_in(width)).max(1);
    let used = lines.len().div_ceil(rows) as f64 * COLUMN;
    key::draw(&lines, top - Point::X * used / 2.0, COLUMN, rows, paper);
}

fn columns_in(width: f64) -> usize {
    ((width / COLUMN) as usize).max(1)
}
