//! Still ripples, for renderers that draw water as they do any other surface.

use crate::{
    noise::{ease, hash, noise},
    texture::{Pattern, Texel},
};

pub const WATER: Pattern = Pattern { metres: 12.0, size: 256, paint: ripples };

/// Fewer waves show as a weave.
const WAVES: u32 = 36;
/// The slope of each wave. Together they tilt the surface by about five degrees, which breaks the sun into sparks.
const STEEPNESS: f32 = 0.016;

/// Waves of 0.5 to 2 m that run roughly north. None is longer, since it would show from afar that the texture repeats.
fn ripples(u: f32, v: f32) -> Texel {
    let bent = v + 0.02 * noise(u, v, [6, 5]);
    let wave = |number: u32| {
        let along = (14.0 + 16.0 * hash(number, 1)).round();
        let across = (1.5 * along * hash(number, 2)).round();
        let phase = across * u + along * bent + hash(number, 3);
        let crest = ease(0.0, 0.5, (phase - phase.floor() - 0.5).abs()) - 0.5;
        crest * STEEPNESS * WATER.metres / (2.0 * along)
    };
    let height: f32 = (0..WAVES).map(wave).sum();
    // Crests are paler, so that it reads as water in a flat light too.
    Texel::new((0.92 + 1.5 * height).min(1.0), 0.0, height)
}
