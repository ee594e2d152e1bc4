//! Turns the heights of pixels into soft corners and short shadows.
//!
//! Each row is a call of its own, since a wasm engine optimises no function while it runs.

use glam::Vec3;

use super::{
    paint::{channels, to_bytes},
    raster::Pixels,
};

/// Metres above the floor. Indoors nothing casts a longer shadow than a wall of this height, so that no room is dark.
pub const CUT: f32 = 2.0;
/// Metres under the floor from which all is equally far down.
const DEEP: f32 = 2.5;
/// Metres of shadow for each metre of height, down and to the right.
const SHADOW_LENGTH: f32 = 0.2;
/// Metres over which a shadow's edge is softened, and over which a corner darkens.
const PENUMBRA: f32 = 0.05;
const CORNER: f32 = 0.2;
const SUNLIT: Vec3 = Vec3::new(1.07, 1.04, 0.98);
const SHADED: Vec3 = Vec3::new(0.72, 0.72, 0.79);
/// What lies below an upper floor fades towards this.
const HAZE: Vec3 = Vec3::new(62.0, 68.0, 80.0);
/// The share of its colour that a pixel keeps under a line of the grid.
const GRID: f32 = 0.55;

/// Nothing counts as over `highest` metres high. `grid` is the pixels between lines.
pub fn shade(pixels: Pixels, pixels_per_metre: f32, highest: f32, grid: Option<usize>) -> Vec<[u8; 3]> {
    let Pixels { width, mut colors, mut heights } = pixels;
    let mut shadows = vec![0.0; heights.len()];
    let mut tops = vec![f32::MIN; width];
    for (heights, shadows) in heights.chunks_mut(width).zip(shadows.chunks_mut(width)) {
        cast_row(heights, highest, 1.0 / (pixels_per_metre * SHADOW_LENGTH), &mut tops, shadows);
    }
    let radius = |metres: f32| (metres * pixels_per_metre).ceil() as usize;
    let mut around = heights.clone();
    let mut spare = vec![0.0; heights.len()];
    blur(&mut around, &mut spare, width, radius(CORNER));
    blur(&mut shadows, &mut spare, width, radius(PENUMBRA));

    for (y, row) in colors.chunks_mut(width).enumerate() {
        let [heights, around, shadows] = [&heights, &around, &shadows].map(|values| &values[y * width..][..width]);
        light_row(row, heights, around, shadows);
        if let Some(every) = grid {
            let lined = row.iter_mut().step_by(if y % every == 0 { 1 } else { every });
            lined.for_each(|color| *color = to_bytes(channels(*color) * GRID));
        }
    }
    colors
}

/// Limits the heights of a row, and puts 1 where it is in shadow. Light comes along the diagonal, so `tops`, the height
/// of the shadow over each pixel of the row before, is handed one pixel to the right and `drop` metres down.
#[inline(never)]
fn cast_row(heights: &mut [f32], highest: f32, drop: f32, tops: &mut [f32], shadows: &mut [f32]) {
    let mut handed = f32::MIN;
    for ((height, top), shadow) in heights.iter_mut().zip(tops).zip(shadows) {
        *height = height.clamp(-DEEP, highest);
        let cast = handed - drop;
        handed = *top;
        (*top, *shadow) = if cast > *height { (cast, 1.0) } else { (*height, 0.0) };
    }
}

#[inline(never)]
fn light_row(colors: &mut [[u8; 3]], heights: &[f32], around: &[f32], shadows: &[f32]) {
    for (((color, height), around), shadow) in colors.iter_mut().zip(heights).zip(around).zip(shadows) {
        let openness = 1.0 - 0.4 * (around - height).clamp(0.0, 0.8);
        let lit = channels(*color) * SUNLIT.lerp(SHADED, *shadow) * openness;
        *color = to_bytes(lit.lerp(HAZE, 0.42 * ((-height - 0.4) * (1.0 / (DEEP - 0.4))).clamp(0.0, 1.0)));
    }
}

/// Running means along rows and down columns, twice over, which is nearly a Gaussian.
fn blur(values: &mut [f32], spare: &mut [f32], width: usize, radius: usize) {
    let last = values.len() / width - 1;
    let share = 1.0 / (2 * radius + 1) as f32;
    let mut padded = Vec::new();
    for _ in 0..2 {
        for (row, means) in values.chunks(width).zip(spare.chunks_mut(width)) {
            blur_row(row, radius, &mut padded, means);
        }
        // The first and the last row run on past the edges.
        let row = |y: usize| &spare[y.saturating_sub(radius + 1).min(last) * width..][..width];
        let mut sums = vec![0.0; width];
        (0..=2 * radius).for_each(|y| sums.iter_mut().zip(row(y)).for_each(|(sum, value)| *sum += value));
        for (y, means) in values.chunks_mut(width).enumerate() {
            slide_down(&mut sums, row(y + 2 * radius + 1), row(y), share, means);
        }
    }
}

#[inline(never)]
fn blur_row(row: &[f32], radius: usize, padded: &mut Vec<f32>, means: &mut [f32]) {
    let span = 2 * radius + 1;
    padded.clear();
    padded.resize(radius + 1, row[0]);
    padded.extend_from_slice(row);
    padded.resize(row.len() + span, row[row.len() - 1]);
    let share = 1.0 / span as f32;
    let mut sum: f32 = padded[..span].iter().sum();
    for ((mean, entering), leaving) in means.iter_mut().zip(&padded[span..]).zip(&padded[..]) {
        sum += entering - leaving;
        *mean = sum * share;
    }
}

#[inline(never)]
fn slide_down(sums: &mut [f32], entering: &[f32], leaving: &[f32], share: f32, means: &mut [f32]) {
    for (((mean, sum), entering), leaving) in means.iter_mut().zip(sums).zip(entering).zip(leaving) {
        *sum += entering - leaving;
        *mean = *sum * share;
    }
}
