//! A square of small waves that repeats without a seam, from which the water's shader makes ripples of every size.

use glam::{IVec2, Vec2, Vec4};
use std::f32::consts::TAU;

pub const RIPPLE_TEXELS: usize = 256;
/// Fewer waves show as a weave.
const WAVES: usize = 120;
/// How often the longest and the shortest wave fit across the square.
const FREQUENCIES: (f32, f32) = (7.0, 21.0);
/// Radians to either side of the wind in which waves run. With less, water looks hatched when seen along its crests.
const SPREAD: f32 = 1.4;
/// The slope that fills a byte, in root mean squares of the slope. `water.glsl` has the same number.
const RANGE: f32 = 3.5;

/// Each texel has the slope in x and y, and then the slope a quarter of a period later. Mixed by the cosine and the
/// sine of a phase, the two make every wave run in its own direction.
pub fn ripple_texels() -> Vec<[u8; 4]> {
    let size = RIPPLE_TEXELS as i32;
    let turns: Vec<Vec2> = (0..size).map(|step| Vec2::from_angle(TAU * step as f32 / size as f32)).collect();
    let mut slopes = vec![Vec4::ZERO; RIPPLE_TEXELS * RIPPLE_TEXELS];
    for (frequency, phase) in (0..WAVES).map(wave) {
        let direction = frequency.as_vec2().normalize();
        let slope_at_turn: Vec<Vec4> =
            turns.iter().map(|turn| Vec4::from((direction * turn.x, direction * turn.y))).collect();
        for (y, row) in (0..).zip(slopes.chunks_mut(RIPPLE_TEXELS)) {
            for (x, slope) in (0..).zip(row) {
                *slope += slope_at_turn[(frequency.x * x + frequency.y * y + phase).rem_euclid(size) as usize];
            }
        }
    }
    let full = RANGE * (WAVES as f32 / 2.0).sqrt();
    slopes.iter().map(|slope| slope.to_array().map(|part| (128.0 + 127.0 * part / full).round() as u8)).collect()
}

/// Its cycles across the square in x and y, and its phase in texels. Irrational steps spread the waves evenly.
fn wave(number: usize) -> (IVec2, i32) {
    let share = |step: f32| (0.5 + step * number as f32).fract();
    let cycles = FREQUENCIES.0 * (FREQUENCIES.1 / FREQUENCIES.0).powf(share(0.754_877_7));
    let direction = Vec2::from_angle(SPREAD * (2.0 * share(0.569_840_3) - 1.0));
    let scrambled = (number as u32 + 1).pow(3).wrapping_mul(0x9e37_79b1) >> 24;
    ((direction * cycles).round().as_ivec2(), scrambled as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ripples_are_level_on_average_and_seldom_too_steep_for_a_byte() {
        let texels = ripple_texels();
        for channel in 0..4 {
            let values = || texels.iter().map(|texel| f64::from(texel[channel]) - 128.0);
            assert!((values().sum::<f64>() / texels.len() as f64).abs() < 0.1);
            assert!(values().any(|value| value > 40.0));
            assert!(values().filter(|value| value.abs() >= 127.0).count() < texels.len() / 1000);
        }
    }
}
