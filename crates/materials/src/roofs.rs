//! Roof coverings. `v` runs up the slope, so each course lies on the one before it.

use crate::{
    bond::Bond,
    noise::{ease, noise, split},
    texture::{Pattern, Texel},
};

pub const TILES: Pattern = Pattern { metres: 4.0, size: 512, paint: tiles };
pub const PANTILES: Pattern = Pattern { metres: 4.0, size: 512, paint: pantiles };
pub const SLATES: Pattern = Pattern { metres: 4.0, size: 512, paint: slates };
pub const THATCH: Pattern = Pattern { metres: 4.0, size: 256, paint: thatch };

fn tiles(u: f32, v: f32) -> Texel {
    let bond = Bond { metres: TILES.metres, rows: 14, columns: 17, stagger: 0.5, stray: 0.08 };
    shingled(&bond, u, v, 0.36, 0.07)
}

fn slates(u: f32, v: f32) -> Texel {
    let bond = Bond { metres: SLATES.metres, rows: 14, columns: 12, stagger: 0.5, stray: 0.4 };
    shingled(&bond, u, v, 0.03, 0.04)
}

/// `rounding` is the share of a course by which a tail's corners are cut back.
fn shingled(bond: &Bond, u: f32, v: f32, rounding: f32, hues: f32) -> Texel {
    let (course, over) = (1.0 / bond.rows as f32, bond.at(u, v));
    let off_centre = (2.0 * over.across - 1.0) * (2.0 * over.across - 1.0);
    let tail = 0.08 + rounding * off_centre * off_centre.sqrt() + 0.1 * over.own(3);
    let under = bond.at(u, v - course);
    let weather = 0.07 * noise(u, v, [3, 4]) + 0.04 * noise(u, v, [70, 40]);
    let face = |unit: &crate::bond::Unit, up: f32| {
        let shade = 0.16 * ease(0.45, 1.1, up) + 0.28 * ease(0.014, 0.002, unit.from_side);
        let height = 0.03 * (1.0 - up) + 0.008 * unit.own(2) * unit.across;
        Texel::new((0.9 + 0.17 * unit.own(0) + weather) * (1.0 - shade), hues * unit.own(1), height)
    };
    let shadow = Texel::new(0.45, 0.0, 0.0);
    let below = face(&under, 1.0 + over.up).mix(shadow, ease(tail - 0.2, tail, over.up));
    below.mix(face(&over, over.up), ease(tail - 0.02, tail + 0.03, over.up))
}

fn pantiles(u: f32, v: f32) -> Texel {
    let bond = Bond { metres: PANTILES.metres, rows: 11, columns: 14, stagger: 0.0, stray: 0.0 };
    let across = split(u, bond.columns).1;
    let roll = 4.0 * across * (1.0 - across);
    let unit = bond.at(u, v + 0.014 * roll);
    let shade = 0.3 * ease(0.55, 0.0, roll) + 0.3 * ease(0.8, 1.0, unit.up);
    let tone = 0.92 + 0.15 * unit.own(0) + 0.07 * noise(u, v, [4, 3]) + 0.03 * noise(u, v, [80, 50]);
    Texel::new(tone * (1.0 - shade), 0.08 * unit.own(1), 0.042 * roll + 0.02 * (1.0 - unit.up))
}

fn thatch(u: f32, v: f32) -> Texel {
    let (straws, bundles) = (noise(u, v, [120, 11]), noise(u, v, [29, 6]));
    let up = split(v + 0.03 * bundles + 0.03 * straws, 7).1;
    let tone = 0.88 + 0.16 * straws + 0.1 * bundles - 0.12 * ease(0.55, 1.0, up);
    Texel::new(tone, 0.05 * noise(u, v, [4, 4]), 0.015 * straws + 0.03 * bundles + 0.02 * (1.0 - up))
}
