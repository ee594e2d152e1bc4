//! The walls and flat roofs of today, which are made to measure and so are more even than the old ones.

use crate::{
    bond::Bond,
    noise::{ease, noise},
    texture::{Pattern, Texel},
};

pub const CONCRETE_PANELS: Pattern = Pattern { metres: 6.0, size: 512, paint: concrete_panels };
pub const RENDER: Pattern = Pattern { metres: 12.0, size: 256, paint: render };
pub const FACING_BRICK: Pattern = Pattern { metres: 2.4, size: 512, paint: facing_brick };
pub const CLADDING: Pattern = Pattern { metres: 3.0, size: 256, paint: cladding };
pub const MEMBRANE: Pattern = Pattern { metres: 12.0, size: 512, paint: membrane };

fn concrete_panels(u: f32, v: f32) -> Texel {
    let unit = Bond { metres: CONCRETE_PANELS.metres, rows: 4, columns: 2, stagger: 0.0, stray: 0.0 }.at(u, v);
    let grain = noise(u, v, [170, 170]);
    let streaks = noise(u, v, [47, 4]) * ease(0.3, 1.0, unit.up);
    let tone = 0.93 + 0.05 * unit.own(0) + 0.03 * noise(u, v, [9, 11]) + 0.03 * streaks + 0.025 * grain;
    let panel = Texel::new(tone, 0.008 * unit.own(1), 0.008 + 0.0006 * grain);
    Texel::new(0.66, 0.0, 0.0).mix(panel, ease(0.004, 0.02, unit.from_side.min(unit.from_bed)))
}

fn render(u: f32, v: f32) -> Texel {
    let grain = noise(u, v, [120, 120]);
    let tone = 0.965 + 0.025 * noise(u, v, [5, 4]) + 0.018 * noise(u, v, [37, 5]) + 0.02 * grain;
    Texel::new(tone, 0.0, 0.001 * grain)
}

/// It has no hue of its own, so that buff, red and slate-blue bricks are all true to their colours.
fn facing_brick(u: f32, v: f32) -> Texel {
    let unit = Bond { metres: FACING_BRICK.metres, rows: 32, columns: 10, stagger: 0.5, stray: 0.0 }.at(u, v);
    let tone = 0.89 + 0.14 * unit.own(0) + 0.03 * noise(u, v, [120, 150]);
    let clay = Texel::new(tone, 0.03 * unit.own(1), 0.004);
    Texel::new(0.74, -0.01, 0.0).mix(clay, ease(0.002, 0.008, unit.from_side.min(unit.from_bed)))
}

/// Sheets of metal with upright ribs.
fn cladding(u: f32, v: f32) -> Texel {
    let unit = Bond { metres: CLADDING.metres, rows: 1, columns: 8, stagger: 0.0, stray: 0.0 }.at(u, v);
    let rib = ease(0.05, 0.02, unit.from_side);
    let joint = ease(0.02, 0.005, unit.from_bed);
    Texel::new(0.95 + 0.025 * unit.own(0) - 0.14 * rib - 0.2 * joint, 0.0, 0.014 * rib)
}

/// Strips with lapped seams, and the marks that puddles leave.
fn membrane(u: f32, v: f32) -> Texel {
    let unit = Bond { metres: MEMBRANE.metres, rows: 8, columns: 1, stagger: 0.0, stray: 0.9 }.at(u, v);
    let seam = ease(0.06, 0.02, unit.from_side.min(unit.from_bed));
    let stains = 0.05 * noise(u, v, [4, 5]) + 0.03 * noise(u, v, [15, 13]) + 0.03 * noise(u, v, [190, 190]);
    Texel::new(0.92 + 0.04 * unit.own(0) + stains - 0.09 * seam, 0.0, 0.004 * seam)
}
