//! Turns samples into pixels, and their heights into outlines, soft corners and short shadows.

use glam::Vec3;

use super::canvas::Canvas;

/// Along each side of a pixel.
pub const SAMPLES: usize = 2;
/// Metres above the floor. Nothing casts a longer shadow than a wall of this height, so that no room is in the dark.
pub const CUT: f32 = 2.0;
/// Metres under the floor from which all is equally far down.
const DEEP: f32 = 2.5;
/// Metres. A step this high gets an outline.
const STEP: f32 = 0.035;
/// Metres of shadow for each metre of height, down and to the right.
const SHADOW_LENGTH: f32 = 0.2;
/// Metres over which a shadow's edge is softened, and over which a corner darkens.
const PENUMBRA: f32 = 0.05;
const CORNER: f32 = 0.2;
const OUTLINE: f32 = 0.5;
const SUNLIT: Vec3 = Vec3::new(1.07, 1.04, 0.98);
const SHADED: Vec3 = Vec3::new(0.72, 0.72, 0.79);
/// What lies below an upper floor fades towards this.
const HAZE: Vec3 = Vec3::new(62.0, 68.0, 80.0);

/// `level` is the elevation of the floor, and `grid` the pixels between lines.
pub fn shade(canvas: &Canvas, level: f32, grid: Option<usize>) -> Vec<[u8; 3]> {
    let (width, per_metre) = (canvas.width / SAMPLES, canvas.samples_per_metre / SAMPLES as f32);
    let first_samples =
        canvas.heights.chunks(SAMPLES * canvas.width).flat_map(|rows| rows[..canvas.width].iter().step_by(SAMPLES));
    let heights: Vec<f32> = first_samples.map(|height| (height - level).clamp(-DEEP, CUT)).collect();
    let blurred = |values: Vec<f32>, metres: f32| blur(values, width, (metres * per_metre).ceil() as usize);
    let (around, shadows) = (blurred(heights.clone(), CORNER), blurred(shadows(&heights, width, per_metre), PENUMBRA));

    // A roof rises by this much from one sample to the next, and is no step.
    let step = STEP + 2.0 / canvas.samples_per_metre;
    let inked = |index: usize| {
        let beside = [index.wrapping_sub(1), index + 1, index.wrapping_sub(canvas.width), index + canvas.width];
        let own = canvas.heights[index];
        let is_edge = beside.iter().any(|&it| canvas.heights.get(it).is_some_and(|other| (other - own).abs() > step));
        Vec3::from(canvas.colors[index].map(f32::from)) * if is_edge { OUTLINE } else { 1.0 }
    };
    let mut pixels = Vec::with_capacity(heights.len());
    for (index, &height) in heights.iter().enumerate() {
        let (x, y) = (index % width, index / width);
        let first = SAMPLES * (y * canvas.width + x);
        let color =
            (inked(first) + inked(first + 1) + inked(first + canvas.width) + inked(first + canvas.width + 1)) / 4.0;
        let openness = 1.0 - 0.4 * (around[index] - height).clamp(0.0, 0.8);
        let mut color = color * SUNLIT.lerp(SHADED, shadows[index]) * openness;
        color = color.lerp(HAZE, 0.42 * ((-height - 0.4) / (DEEP - 0.4)).clamp(0.0, 1.0));
        if grid.is_some_and(|every| x % every == 0 || y % every == 0) {
            color *= 0.55;
        }
        pixels.push([color.x as u8, color.y as u8, color.z as u8]);
    }
    pixels
}

/// 1 in shadow. Light comes along the diagonal, so the top of the shadow is handed from each pixel to the next.
fn shadows(heights: &[f32], width: usize, per_metre: f32) -> Vec<f32> {
    let (drop, mut tops) = (1.0 / (per_metre * SHADOW_LENGTH), heights.to_vec());
    for index in (width..tops.len()).filter(|index| index % width > 0) {
        let cast = tops[index - width - 1] - drop;
        if cast > tops[index] {
            tops[index] = cast;
        }
    }
    tops.iter().zip(heights).map(|(top, height)| f32::from(u8::from(top > height))).collect()
}

/// Running means along rows and down columns, twice over, which is nearly a Gaussian.
fn blur(mut values: Vec<f32>, mut width: usize, radius: usize) -> Vec<f32> {
    let mut turned = vec![0.0; values.len()];
    for _ in 0..4 {
        let rows = values.len() / width;
        for (y, row) in values.chunks(width).enumerate() {
            let at = |x: usize| row[x.saturating_sub(radius + 1).min(width - 1)];
            let mut sum: f32 = (0..=2 * radius).map(at).sum();
            for x in 0..width {
                sum += at(x + 2 * radius + 1) - at(x);
                turned[x * rows + y] = sum / (2 * radius + 1) as f32;
            }
        }
        (values, turned, width) = (turned, values, rows);
    }
    values
}
