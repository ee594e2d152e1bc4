//! Fills the cells without data, as a skin stretched over each hole would.
//!
//! A grid of half the size is filled first and gives a guess, which is then smoothed. So a hole as wide as the raster
//! takes no longer for each cell than a small one.

/// Rounds of smoothing at each size. Fewer leave the coarser grid's blocks in sight.
const ROUNDS: usize = 12;

/// At least one of the heights must be a number.
pub fn fill(heights: &mut [f32], columns: usize) {
    let holes: Vec<u32> = (0..heights.len() as u32).filter(|&index| heights[index as usize].is_nan()).collect();
    if holes.is_empty() {
        return;
    }
    let places = || holes.iter().map(|&index| (index as usize, index as usize % columns, index as usize / columns));
    let rows = heights.len() / columns;
    let mut coarse = halved(heights, columns);
    fill(&mut coarse, columns.div_ceil(2));
    for (index, column, row) in places() {
        heights[index] = coarse[row / 2 * columns.div_ceil(2) + column / 2];
    }
    for _ in 0..ROUNDS {
        for (index, column, row) in places() {
            let west = heights[index - usize::from(column > 0)];
            let east = heights[index + usize::from(column + 1 < columns)];
            let south = heights[index - columns * usize::from(row > 0)];
            let north = heights[index + columns * usize::from(row + 1 < rows)];
            heights[index] = (west + east + south + north) / 4.0;
        }
    }
}

/// The mean of those of each four cells that have data, and NaN if none has.
fn halved(heights: &[f32], columns: usize) -> Vec<f32> {
    let mean = |rows: &[f32], first: usize| {
        let cells = rows.chunks(columns).flat_map(|row| &row[first..columns.min(first + 2)]);
        let known = cells.filter(|height| !height.is_nan());
        let (sum, count) = known.fold((0.0, 0.0), |(sum, count), height| (sum + height, count + 1.0));
        sum / count
    };
    heights.chunks(2 * columns).flat_map(|rows| (0..columns).step_by(2).map(move |first| mean(rows, first))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hole_in_a_slope_is_filled_with_that_slope() {
        let slope = |index: usize| (index % 90) as f32 * 0.5 + (index / 90) as f32 * 0.25;
        let is_hole = |index: usize| (20..61).contains(&(index % 90)) && (13..50).contains(&(index / 90));
        let mut heights: Vec<f32> = (0..90 * 70).map(|at| if is_hole(at) { f32::NAN } else { slope(at) }).collect();
        fill(&mut heights, 90);
        assert!(heights.iter().enumerate().all(|(index, height)| (height - slope(index)).abs() < 0.3));
    }

    #[test]
    fn one_height_fills_a_grid_of_any_shape() {
        for (columns, rows) in [(1, 9), (9, 1), (7, 5)] {
            let mut heights = vec![f32::NAN; columns * rows];
            heights[3] = 12.0;
            fill(&mut heights, columns);
            assert_eq!(heights, vec![12.0; columns * rows]);
        }
    }
}
