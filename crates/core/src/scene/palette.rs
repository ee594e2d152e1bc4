//! The colours of each style. They share a warm range, so that any street of them holds together.

use super::Color;
use crate::{
    plan::{Flooring, Style},
    random::{Key, Random},
};

/// The colours of one building.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    pub wall: Color,
    /// Bands, cornices, sills and lintels.
    pub trim: Color,
    pub plinth: Color,
    pub roof: Color,
    pub frame: Color,
    pub door: Color,
    pub chimney: Color,
}

/// What a style picks from; a repeated colour is likelier.
struct Choices {
    walls: &'static [u32],
    trims: &'static [u32],
    roofs: &'static [u32],
    frames: &'static [u32],
}

const TILES: &[u32] = &[0xa5634a, 0x9a5a47, 0xad7252, 0x8c5747, 0x9d6a4e, 0x7f574a];
const TIMBER: Choices = Choices {
    walls: &[0xefe2c4, 0xecdfc0, 0xe9dfcd, 0xe2cda6],
    trims: &[0x5d4130, 0x4f382b, 0x74402f],
    roofs: &[0x8c5747, 0x7f574a, 0x9a5a47, 0x735a4f, 0x9d6a4e],
    frames: &[0xe9dfc8, 0x8a6444],
};
const BRICK: Choices = Choices {
    walls: &[0xa46f5a, 0x986455, 0xad7f66, 0x8d6458, 0xbfa17e],
    trims: &[0xe2d4b8, 0xd6c6a6],
    roofs: &[0x5f6670, 0x6d625e, 0x7f574a, 0x8c5747, 0x585c66],
    frames: &[0xf2ecdc],
};
const STONE: Choices = Choices {
    walls: &[0xcdbd9f, 0xc2b49c, 0xd6c29b, 0xb5aa97],
    trims: &[0xe0d4ba, 0xa79a84],
    roofs: &[0x5f6670, 0x6b7079, 0x6d625e, 0x8c5747],
    frames: &[0xe6dfcf, 0x7c6852],
};
const PLASTER: Choices = Choices {
    walls: &[0xf0dfbc, 0xe2c690, 0xdcb099, 0xe9d6ab, 0xbfc6a5, 0xd2a583, 0xb4c3c4, 0xf1e6d2, 0xe2b7a2],
    trims: &[0xf6efdf, 0xeee3cb],
    roofs: TILES,
    frames: &[0xf6f0e2],
};
const DOORS: &[u32] = &[0x6f4a30, 0x4a6652, 0x8a3d32, 0x48607a, 0x86603a];
const PLINTHS: &[u32] = &[0x9c9282, 0x8f877b, 0xa89a84];

pub const INNER_WALL: Color = Color::hex(0xeee3cd);
/// The top of a wall, where the floor above has been lifted off it.
pub const WALL_CAP: Color = Color::hex(0x6a5a4e);
pub const JOINERY: Color = Color::hex(0x96693f);
pub const DARK_WOOD: Color = Color::hex(0x5d4130);
pub const IRON: Color = Color::hex(0x596068);
/// An unlit room, seen through an open arch.
pub const GLOOM: Color = Color::hex(0x2e2723);
pub const POT: Color = Color::hex(0xb8714a);
pub const LEAD: Color = Color::hex(0x8b8882);
pub const STREET: Color = Color::hex(0x958b7e);
pub const PAVEMENT: Color = Color::hex(0xbfb39d);
pub const GARDENS: &[u32] = &[0x879653, 0x7d9150, 0x939a5c, 0xa9a07a];
pub const LAWNS: &[u32] = &[0x7d9450, 0x849a54];
pub const LEAVES: &[u32] = &[0x64853f, 0x759447, 0x587a42, 0x8c9c45];

impl Palette {
    pub fn of(style: Style, key: Key) -> Self {
        let choices = match style {
            Style::Timber => TIMBER,
            Style::Brick => BRICK,
            Style::Stone => STONE,
            Style::Plaster => PLASTER,
        };
        let random = &mut key.with("palette").stream();
        let wall = weathered(choices.walls, random);
        Self {
            wall,
            trim: weathered(choices.trims, random),
            plinth: weathered(PLINTHS, random),
            roof: weathered(choices.roofs, random),
            frame: weathered(choices.frames, random),
            door: weathered(DOORS, random),
            chimney: if style == Style::Stone { wall.shade(0.92) } else { weathered(&BRICK.walls[..4], random) },
        }
    }
}

pub fn flooring(flooring: Flooring) -> Color {
    Color::hex(match flooring {
        Flooring::Planks => 0xc49c6b,
        Flooring::Flagstones => 0xb0a999,
        Flooring::Tiles => 0xbf8565,
        Flooring::Earth => 0x9a8465,
    })
}

/// One of the colours, a little lighter or darker.
pub fn weathered(colors: &[u32], random: &mut Random) -> Color {
    Color::hex(colors[random.below(colors.len())]).shade(random.between(0.95, 1.03))
}
