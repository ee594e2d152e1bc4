//! The colours that no style decides. They share the styles' warm range, so that any street holds together.

pub use crate::kit::Finish;
use crate::{
    Color,
    kit::Material,
    plan::{Flooring, dress},
    random::Random,
};

pub const INNER_WALL: Finish = Finish::new(Material::Plaster, 0xeee2cc);
/// The top of a wall, where the floor above has been lifted off it.
pub const WALL_CAP: Color = Color::hex(0x6a5a4e);
pub const JOINERY: Color = Color::hex(0x96693f);
pub const DARK_WOOD: Color = Color::hex(0x5d4130);
pub const IRON: Color = Color::hex(0x596068);
/// An unlit room, seen through an open arch.
pub const GLOOM: Color = Color::hex(0x2e2723);
pub const LAMP_GLASS: Color = Color::hex(0xb8a070);
pub const DRESSED_STONE: Color = dress::DRESSED_STONE;
pub const LEAD: Finish = Finish::new(Material::Flagstones, 0x9d9890);
/// The paving of passages and of gardens. That of streets is their theme's.
pub const STREET: Finish = Finish::new(Material::Cobbles, 0xaea596);
pub const PAVEMENT: Finish = Finish::new(Material::Flagstones, 0xd6c7aa);
/// The mean colour of the land that the viewer shows round a scene, so that the edge of a town is not seen.
pub const MEADOW: Finish = Finish::new(Material::Grass, 0x8b9963);
pub const GREEN: Finish = Finish::new(Material::Grass, 0x89a058);
pub const WOODLAND: Finish = Finish::new(Material::Grass, 0x5a7045);
/// A wood that is too far off for trees, in the mean colour of their crowns.
pub const CANOPY: Finish = Finish::new(Material::Grass, 0x6d834e);
pub const NEEDLES: Color = Color::hex(0x4f7550);
pub const VINES: Color = Color::hex(0x86a04e);
/// The soil between rows of vines.
pub const TILTH: Finish = Finish::new(Material::Earth, 0xbfa376);
pub const PITCH: Finish = Finish::new(Material::Grass, 0x6f9c55);
pub const ASPHALT: Finish = Finish::new(Material::Asphalt, 0x77787b);
pub const BALLAST: Finish = Finish::new(Material::Earth, 0x968d84);
pub const POOL: Finish = Finish::new(Material::Plain, 0x6db0c4);
pub const ROCK: Color = Color::hex(0xa39d90);
pub const RETAINING_WALL: Finish = Finish::new(Material::Rubble, 0xbdb19a);
pub const RAMPART: Finish = Finish::new(Material::Rubble, 0xcdbfa2);
pub const RAMPART_ROOF: Finish = Finish::new(Material::Tiles, 0xa8705a);
pub const CROPS: [Finish; 5] = [
    Finish::new(Material::Grass, 0xbfb070),
    Finish::new(Material::Grass, 0xafab6c),
    Finish::new(Material::Grass, 0x7f9558),
    Finish::new(Material::Grass, 0x98a362),
    Finish::new(Material::Earth, 0x9c8c68),
];
pub const KERB: Finish = Finish::new(Material::Ashlar, 0xc2bbae);

pub const QUAY: Finish = Finish::new(Material::Rubble, 0xc4b79e);
/// Masonry that the water reaches.
pub const WEED: Finish = Finish::new(Material::Rubble, 0x77795c);
pub const CUT_BANK: Finish = Finish::new(Material::Earth, 0x7f7452);
pub const PLANKING: Finish = Finish::new(Material::Planks, 0xb39a78);
pub const TIMBER: Finish = Finish::new(Material::Wood, 0x6d553f);
/// Water at its edge, where it is a metre deep, and where its bed is lost to sight.
pub const WATER: [Color; 3] = [Color::hex(0x93ab8e), Color::hex(0x4f8b86), Color::hex(0x2c5f72)];
pub const SAND: Color = Color::hex(0xe6d3a3);
pub const GRAVEL: Color = Color::hex(0xb9ac88);
pub const SHINGLE: Color = Color::hex(0x9e998c);
pub const MUD: Color = Color::hex(0x83805a);
pub const SILT: Color = Color::hex(0x5f6a55);
pub const REEDS: Color = Color::hex(0x9aa65a);

pub const POTS: &[u32] = &[0xb8714a, 0xc98a5a, 0xa8654a];
pub const AWNINGS: &[u32] = &[0xb0443a, 0x3f7458, 0x3f6490, 0xcf9438];
pub const BLOSSOMS: &[u32] = &[0xe0483e, 0xf07f96, 0xf6f0e4, 0xf2c040, 0xd63f5c];
pub const LAWNS: &[u32] = &[0x8c9e58, 0x859a56, 0x95a25c];
pub const LEAVES: &[u32] = &[0x7a9a4c, 0x8aa552, 0x6b8f4e, 0x9aa854, 0x739350];

pub fn flooring(flooring: Flooring) -> Finish {
    match flooring {
        Flooring::Planks => Finish::new(Material::Planks, 0xd0a470),
        Flooring::Flagstones => Finish::new(Material::Flagstones, 0xc2baa8),
        Flooring::Tiles => Finish::new(Material::FloorTiles, 0xdcb08c),
        Flooring::Earth => Finish::new(Material::Earth, 0xa89070),
        Flooring::Carpet => Finish::new(Material::Carpet, 0xa9adb0),
        Flooring::Parquet => Finish::new(Material::Parquet, 0xd9b98c),
        Flooring::PaleTiles => Finish::new(Material::Ceramic, 0xdcdcd8),
        Flooring::Concrete => Finish::new(Material::Render, 0xa2a3a2),
    }
}

/// One of the colours, a little lighter or darker.
pub fn weathered(colors: &[u32], random: &mut Random) -> Color {
    Color::hex(colors[random.below(colors.len())]).shade(random.between(0.95, 1.03))
}
