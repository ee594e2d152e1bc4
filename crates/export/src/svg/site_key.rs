//! The buildings that a site plan numbers, and the key that says what they are.

use frontage_generators::{
    geometry::Point,
    order::SortByNumber,
    world::{Building, World},
};

use super::{
    key::{self, KeyLine},
    notes::in_words,
    paper::Paper,
    site::LANDMARKS,
};

// Lengths here are millimetres of paper.
const COLUMN: f64 = 52.0;
/// Between the drawing and the key.
const GAP: f64 = 4.0;
/// The share of a standard sheet's width or height that the key may take.
const MOST_OF_SHEET: f64 = 0.28;
/// Numbers run from west to east along bands of this height, from the north down, so that one is easy to find.
const BAND: f64 = 40.0;

/// Where the key lies on a sheet.
#[derive(Clone, Copy)]
pub struct KeyLayout {
    columns: usize,
    rows: usize,
    is_beside: bool,
}

impl KeyLayout {
    /// At the right of the drawing. `room` is what the two have between them.
    pub fn beside(count: usize, room: Point) -> Self {
        let most_rows = (room.y / key::ROW) as usize;
        let columns = count.div_ceil(most_rows).min((room.x * MOST_OF_SHEET / COLUMN) as usize);
        Self { columns, rows: count.div_ceil(columns.max(1)).min(most_rows), is_beside: true }
    }

    /// Under the drawing.
    pub fn below(count: usize, room: Point) -> Self {
        let columns = (room.x / COLUMN) as usize;
        let rows = count.div_ceil(columns).min((room.y * MOST_OF_SHEET / key::ROW) as usize);
        Self { columns, rows, is_beside: false }
    }

    pub fn capacity(self) -> usize {
        self.columns * self.rows
    }

    /// What it takes from the width and the height of the drawing.
    pub fn taken(self) -> Point {
        match (self.capacity(), self.is_beside) {
            (0, _) => Point::ZERO,
            (_, true) => Point::X * (self.columns as f64 * COLUMN + GAP),
            (_, false) => Point::Y * (self.rows as f64 * key::ROW + GAP),
        }
    }
}

/// Those that have a name, and the landmarks. The ones to keep in a short key come first.
pub fn worth_listing<'a>(world: &'a World) -> Vec<&'a Building> {
    let is_landmark = |building: &Building| LANDMARKS.contains(&building.shell.kind.name.as_str());
    let mut listed: Vec<&Building> = world.buildings().filter(|it| it.name.is_some() || is_landmark(it)).collect();
    listed.sort_by_number(|building| -building.shell.floor_area());
    listed.sort_by_key(|building| (building.input.name.is_none(), !is_landmark(building)));
    listed
}

pub struct SiteKey<'a> {
    /// In the order of their numbers, which start at 1.
    pub buildings: Vec<&'a Building>,
    left_out: usize,
    layout: KeyLayout,
}

impl<'a> SiteKey<'a> {
    /// `on_paper` gives the place of a point of the document.
    pub fn new(mut buildings: Vec<&'a Building>, layout: KeyLayout, on_paper: impl Fn(Point) -> Point) -> Self {
        let count = buildings.len();
        if count > layout.capacity() {
            // The last line says how many are left out.
            buildings.truncate(layout.capacity().saturating_sub(1));
        }
        buildings.sort_by_number(|building| on_paper(building.middle()).x);
        buildings.sort_by_key(|building| (on_paper(building.middle()).y / BAND) as i64);
        Self { left_out: count - buildings.len(), buildings, layout }
    }

    /// The drawing has its top left `corner` and its `size`.
    pub fn draw(&self, corner: Point, size: Point, paper: &mut Paper) {
        let line = |(number, building): (usize, &&Building)| {
            let kind = in_words(&building.shell.kind.name);
            match building.name.clone() {
                Some(name) => KeyLine { number: Some(number), name, note: kind.to_lowercase() },
                None => KeyLine { number: Some(number), name: kind, note: String::new() },
            }
        };
        let mut lines: Vec<KeyLine> = (1..).zip(&self.buildings).map(line).collect();
        if self.left_out > 0 {
            let name = format!("and {} more, for a larger sheet", self.left_out);
            lines.push(KeyLine { number: None, name, note: String::new() });
        }
        let away = if self.layout.is_beside { Point::X * (size.x + GAP) } else { Point::Y * (size.y + GAP / 2.0) };
        key::draw(&lines, corner + away, COLUMN, self.layout.rows.max(1), paper);
    }
}
