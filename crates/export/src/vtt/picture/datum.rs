//! The level against which things are shaded as high or low, on a map that follows the ground.

use frontage_generators::{geometry::Point, terrain::Ground};

use crate::vtt::board::Board;

/// It has a height at each corner of the board's squares.
pub struct Datum {
    columns: usize,
    heights: Vec<f32>,
    pixels_per_square: usize,
}

impl Datum {
    /// `lift` metres over the ground or the water.
    pub fn over(ground: &Ground, lift: f64, board: &Board) -> Self {
        let columns = board.squares.x as usize + 1;
        let rows = board.squares.y as usize + 1;
        let height = |index: usize| {
            let corner = Point::new((index % columns) as f64, -((index / columns) as f64)) * board.square;
            let at = board.frame.to_world(corner);
            let shore = ground.waters().is_wet(at).then(|| ground.waters().shore_at(at)).flatten();
            (shore.map_or_else(|| ground.height(at), |shore| shore.level) + lift) as f32
        };
        let pixels_per_square = board.pixels_per_square as usize;
        Self { columns, heights: (0..columns * rows).map(height).collect(), pixels_per_square }
    }

    /// Fills in its height under each pixel of a row.
    pub fn fill_row(&self, y: usize, row: &mut [f32]) {
        let pixels = self.pixels_per_square;
        let above = &self.heights[y / pixels * self.columns..];
        let down = (y % pixels) as f32 / pixels as f32;
        let on_line = |column: usize| above[column] + (above[column + self.columns] - above[column]) * down;
        for (column, square) in row.chunks_mut(pixels).enumerate() {
            let left = on_line(column);
            let step = (on_line(column + 1) - left) / pixels as f32;
            square.iter_mut().zip(0..).for_each(|(height, x): (_, i32)| *height = left + step * x as f32);
        }
    }
}
