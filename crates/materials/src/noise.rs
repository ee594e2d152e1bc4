//! Noise that repeats with a period of 1. It uses arithmetic alone, so every platform paints the same pixels.

/// From -0.5 to 0.5.
pub fn hash(a: u32, b: u32) -> f32 {
    let mut bits = a.wrapping_mul(0x9e37_79b1) ^ b.wrapping_add(0x7f4a_7c15).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 13).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32 - 0.5
}

/// From -0.5 to 0.5, smooth across a grid of `[columns, rows]`. Each grid has values of its own.
pub fn noise(u: f32, v: f32, [columns, rows]: [u32; 2]) -> f32 {
    let ((left, across), (low, up)) = (split(u, columns), split(v, rows));
    let next = |index: u32, count: u32| if index + 1 == count { 0 } else { index + 1 };
    let corner = |x: u32, y: u32| hash(x + (columns << 12), y + (rows << 12));
    let (across, up) = (ease(0.0, 1.0, across), ease(0.0, 1.0, up));
    let row = |y: u32| corner(left, y) * (1.0 - across) + corner(next(left, columns), y) * across;
    row(low) * (1.0 - up) + row(next(low, rows)) * up
}

/// Which of `count` parts of the period holds a place, and how far through that part it lies.
pub fn split(place: f32, count: u32) -> (u32, f32) {
    let scaled = (place - place.floor()) * count as f32;
    let index = (scaled as u32).min(count - 1);
    (index, scaled - index as f32)
}

/// 0 at `from`, 1 at `to`, and smooth between.
pub fn ease(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
