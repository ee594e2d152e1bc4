//! Paving, floors and land.

use crate::{
    bond::Bond,
    noise::{ease, noise, split},
    texture::{Pattern, Texel},
};

pub const COBBLES: Pattern = Pattern { metres: 4.0, size: 512, paint: cobbles };
pub const FLAGSTONES: Pattern = Pattern { metres: 4.0, size: 512, paint: flagstones };
pub const ASPHALT: Pattern = Pattern { metres: 12.0, size: 512, paint: asphalt };
pub const PAVERS: Pattern = Pattern { metres: 4.0, size: 512, paint: pavers };
pub const FLOOR_TILES: Pattern = Pattern { metres: 2.0, size: 256, paint: floor_tiles };
pub const PLANKS: Pattern = Pattern { metres: 3.0, size: 512, paint: planks };
pub const GRASS: Pattern = Pattern { metres: 12.0, size: 512, paint: grass };
pub const EARTH: Pattern = Pattern { metres: 6.0, size: 256, paint: earth };

fn cobbles(u: f32, v: f32) -> Texel {
    let bond = Bond { metres: COBBLES.metres, rows: 20, columns: 15, stagger: 0.5, stray: 0.55 };
    let unit = bond.at(u + 0.01 * noise(u, v, [19, 23]), v + 0.028 * noise(u, v, [9, 8]));
    let depth = unit.depth(0.07);
    let tone = 0.88 + 0.14 * unit.own(0) + 0.04 * noise(u, v, [110, 110]);
    let stone = Texel::new(tone, 0.04 * unit.own(1), 0.011 * ease(0.0, 0.07, depth));
    Texel::new(0.69, 0.03, 0.0).mix(stone, ease(0.002, 0.022, depth))
}

fn flagstones(u: f32, v: f32) -> Texel {
    let unit = Bond { metres: FLAGSTONES.metres, rows: 8, columns: 6, stagger: 0.5, stray: 0.55 }.at(u, v);
    let wear = noise(u, v, [26, 26]);
    let tone = 0.91 + 0.12 * unit.own(0) + 0.04 * wear + 0.025 * noise(u, v, [120, 120]);
    let stone = Texel::new(tone, 0.03 * unit.own(1), 0.008 + 0.005 * wear);
    Texel::new(0.64, 0.02, 0.0).mix(stone, ease(0.0, 0.018, unit.depth(0.05) + 0.01 * wear))
}

fn asphalt(u: f32, v: f32) -> Texel {
    let grit = noise(u, v, [251, 241]);
    let wear = noise(u + 0.02 * noise(u, v, [31, 29]), v, [7, 8]);
    Texel::new(0.9 + 0.035 * wear + 0.025 * noise(u, v, [37, 41]) + 0.09 * grit, 0.0, 0.003 * grit)
}

fn pavers(u: f32, v: f32) -> Texel {
    let unit = Bond { metres: PAVERS.metres, rows: 8, columns: 8, stagger: 0.5, stray: 0.0 }.at(u, v);
    let tone = 0.93 + 0.06 * unit.own(0) + 0.025 * noise(u, v, [11, 11]) + 0.03 * noise(u, v, [170, 170]);
    Texel::new(0.74, 0.0, 0.0).mix(Texel::new(tone, 0.008 * unit.own(1), 0.003), ease(0.001, 0.011, unit.depth(0.015)))
}

fn floor_tiles(u: f32, v: f32) -> Texel {
    let unit = Bond { metres: FLOOR_TILES.metres, rows: 6, columns: 6, stagger: 0.0, stray: 0.0 }.at(u, v);
    let is_dark = (split(u, 6).0 + split(v, 6).0).is_multiple_of(2);
    let (tone, warmth) = if is_dark { (0.76, 0.09) } else { (0.95, -0.02) };
    let tile = Texel::new(tone + 0.07 * unit.own(0), warmth, 0.003);
    Texel::new(0.7, 0.0, 0.0).mix(tile, ease(0.0, 0.012, unit.depth(0.02)))
}

fn planks(u: f32, v: f32) -> Texel {
    let unit = Bond { metres: PLANKS.metres, rows: 14, columns: 1, stagger: 0.4, stray: 0.9 }.at(u, v);
    let grain = noise(u + unit.own(2), v, [5, 150]) + 0.5 * noise(u, v, [16, 250]);
    let wood = Texel::new(0.9 + 0.13 * unit.own(0) + 0.07 * grain, 0.03 * unit.own(1), 0.003);
    Texel::new(0.55, 0.03, 0.0).mix(wood, ease(0.001, 0.008, unit.depth(0.01)))
}

fn grass(u: f32, v: f32) -> Texel {
    let (dry, tufts, blades) = (noise(u, v, [4, 4]), noise(u, v, [47, 43]), noise(u, v, [211, 223]));
    let patches = noise(u + 0.03 * tufts, v, [13, 14]);
    let tone = 0.89 + 0.06 * dry + 0.07 * patches + 0.07 * tufts + 0.1 * blades;
    Texel::new(tone, 0.08 * dry + 0.06 * patches, 0.025 * tufts + 0.012 * blades)
}

fn earth(u: f32, v: f32) -> Texel {
    let (damp, grit) = (noise(u, v, [6, 6]), noise(u, v, [113, 107]));
    let tone = 0.9 + 0.08 * damp + 0.05 * noise(u, v, [27, 25]) + 0.09 * grit;
    Texel::new(tone, 0.02 * damp, 0.01 * grit)
}
