//! The faces of walls.

use crate::{
    bond::Bond,
    noise::{ease, noise},
    texture::{Pattern, Texel},
};

pub const PLASTER: Pattern = Pattern { metres: 6.0, size: 256, paint: plaster };
pub const BRICK: Pattern = Pattern { metres: 2.4, size: 512, paint: brick };
pub const ASHLAR: Pattern = Pattern { metres: 4.0, size: 512, paint: ashlar };
pub const RUBBLE: Pattern = Pattern { metres: 3.0, size: 512, paint: rubble };
pub const WEATHERBOARD: Pattern = Pattern { metres: 3.0, size: 256, paint: weatherboard };

fn plaster(u: f32, v: f32) -> Texel {
    let (patches, runs, trowel) = (noise(u, v, [4, 4]), noise(u, v, [17, 5]), noise(u, v, [31, 37]));
    let tone = 0.955 + 0.05 * patches + 0.025 * runs + 0.02 * trowel + 0.012 * noise(u, v, [110, 110]);
    Texel::new(tone, -0.02 * patches, 0.008 * trowel)
}

fn brick(u: f32, v: f32) -> Texel {
    let unit = Bond { metres: BRICK.metres, rows: 28, columns: 10, stagger: 0.5, stray: 0.1 }.at(u, v);
    let (grain, burnt) = (noise(u, v, [120, 150]), ease(0.36, 0.5, unit.own(2)));
    let tone = 0.76 + 0.15 * unit.own(0) - 0.13 * burnt + 0.05 * grain + 0.06 * noise(u, v, [3, 5]);
    let clay = Texel::new(tone, 0.11 + 0.07 * unit.own(1) - 0.06 * burnt, 0.004 + 0.0015 * grain);
    Texel::new(0.96, -0.03, 0.0).mix(clay, ease(0.003, 0.009, unit.depth(0.016) + 0.003 * grain))
}

fn ashlar(u: f32, v: f32) -> Texel {
    let unit = Bond { metres: ASHLAR.metres, rows: 12, columns: 6, stagger: 0.5, stray: 0.45 }.at(u, v);
    let (grain, wear) = (noise(u, v, [90, 130]), noise(u, v, [23, 29]));
    let tone = 0.91 + 0.13 * unit.own(0) + 0.035 * grain + 0.05 * wear;
    let stone = Texel::new(tone, 0.04 * unit.own(1), 0.009 + 0.002 * grain + 0.007 * wear);
    Texel::new(0.68, 0.01, 0.0).mix(stone, ease(0.0, 0.02, unit.depth(0.04) + 0.012 * wear))
}

fn rubble(u: f32, v: f32) -> Texel {
    let (sway, sag) = (noise(u, v, [11, 19]), noise(u, v, [13, 7]));
    let bond = Bond { metres: RUBBLE.metres, rows: 14, columns: 8, stagger: 0.5, stray: 0.65 };
    let (unit, grain) = (bond.at(u + 0.02 * sway, v + 0.035 * sag), noise(u, v, [70, 80]));
    let depth = unit.depth(0.075);
    let tone = 0.88 + 0.2 * unit.own(0) + 0.05 * grain;
    let stone = Texel::new(tone, 0.07 * unit.own(1), 0.005 + 0.016 * ease(0.0, 0.06, depth) + 0.004 * grain);
    Texel::new(0.66, 0.02, 0.0).mix(stone, ease(0.002, 0.018, depth))
}

fn weatherboard(u: f32, v: f32) -> Texel {
    let unit = Bond { metres: WEATHERBOARD.metres, rows: 14, columns: 1, stagger: 0.0, stray: 0.95 }.at(u, v);
    let shade = 0.3 * ease(0.76, 0.96, unit.up) + 0.15 * ease(0.012, 0.0, unit.from_side);
    let tone = 0.93 + 0.09 * unit.own(0) + 0.06 * noise(u, v, [7, 110]);
    Texel::new(tone * (1.0 - shade), 0.02 * unit.own(1), 0.014 * (1.0 - unit.up))
}
