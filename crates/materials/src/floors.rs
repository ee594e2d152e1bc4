//! The floors of today's rooms.

use crate::{
    bond::Bond,
    noise::{ease, noise},
    texture::{Pattern, Texel},
};

pub const CARPET: Pattern = Pattern { metres: 2.0, size: 256, paint: carpet };
pub const PARQUET: Pattern = Pattern { metres: 2.0, size: 256, paint: parquet };
pub const CERAMIC: Pattern = Pattern { metres: 2.0, size: 256, paint: ceramic };

fn carpet(u: f32, v: f32) -> Texel {
    let pile = noise(u, v, [113, 107]);
    Texel::new(0.92 + 0.02 * noise(u, v, [9, 11]) + 0.08 * pile, 0.0, 0.001 * pile)
}

/// Short, narrow boards, whose joints are closed.
fn parquet(u: f32, v: f32) -> Texel {
    let unit = Bond { metres: PARQUET.metres, rows: 16, columns: 2, stagger: 0.5, stray: 0.6 }.at(u, v);
    let grain = noise(u + unit.own(2), v, [5, 110]);
    let wood = Texel::new(0.92 + 0.1 * unit.own(0) + 0.04 * grain, 0.02 * unit.own(1), 0.0005);
    Texel::new(0.8, 0.02, 0.0).mix(wood, ease(0.0, 0.006, unit.depth(0.006)))
}

/// Square tiles of one colour.
fn ceramic(u: f32, v: f32) -> Texel {
    let unit = Bond { metres: CERAMIC.metres, rows: 5, columns: 5, stagger: 0.0, stray: 0.0 }.at(u, v);
    let tile = Texel::new(0.95 + 0.05 * unit.own(0) + 0.015 * noise(u, v, [23, 23]), 0.008 * unit.own(1), 0.001);
    Texel::new(0.74, 0.0, 0.0).mix(tile, ease(0.001, 0.009, unit.depth(0.01)))
}
