//! What surfaces are made of. The core names a material for each batch, and a renderer or an export paints its
//! texture from here, so that no scene has to carry pixels.
//!
//! A texture is pale and nearly grey, and multiplies the colours of a batch: one brick texture serves every brick.

mod bond;
mod floors;
mod ground;
mod modern;
mod noise;
mod roofs;
mod texture;
mod walls;
mod water;

pub use texture::{Pattern, Texture};

macro_rules! materials {
    ($($(#[$doc:meta])* $material:ident($name:literal) = $pattern:expr;)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Material {
            $($(#[$doc])* $material,)*
            /// One of the caller's own, by its place in a list that goes with whatever holds it.
            Own(u16),
        }

        impl Material {
            /// The built-in ones.
            pub const ALL: &[Self] = &[$(Self::$material),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$material => $name,)* Self::Own(_) => "own" }
            }

            /// None where the colour alone is the surface.
            pub fn pattern(self) -> Option<Pattern> {
                match self { $(Self::$material => $pattern,)* Self::Own(_) => None }
            }
        }
    };
}

materials! {
    #[default]
    Plain("plain") = None;
    Foliage("foliage") = None;
    /// Bricks and stones that are laid one by one.
    Masonry("masonry") = None;
    Wood("wood") = None;
    Glass("glass") = None;
    /// Glass with a light behind it, which shows after sunset.
    LitGlass("litGlass") = None;
    Plaster("plaster") = Some(walls::PLASTER);
    Brick("brick") = Some(walls::BRICK);
    Ashlar("ashlar") = Some(walls::ASHLAR);
    Rubble("rubble") = Some(walls::RUBBLE);
    Weatherboard("weatherboard") = Some(walls::WEATHERBOARD);
    ConcretePanels("concretePanels") = Some(modern::CONCRETE_PANELS);
    Render("render") = Some(modern::RENDER);
    FacingBrick("facingBrick") = Some(modern::FACING_BRICK);
    Cladding("metalCladding") = Some(modern::CLADDING);
    Membrane("membrane") = Some(modern::MEMBRANE);
    /// The glass of a curtain wall. Its colour is bright enough to read as glass where a renderer has no sky to mirror.
    TintedGlass("tintedGlass") = None;
    LitTintedGlass("litTintedGlass") = None;
    Tiles("tiles") = Some(roofs::TILES);
    Pantiles("pantiles") = Some(roofs::PANTILES);
    Slates("slates") = Some(roofs::SLATES);
    Thatch("thatch") = Some(roofs::THATCH);
    Cobbles("cobbles") = Some(ground::COBBLES);
    Flagstones("flagstones") = Some(ground::FLAGSTONES);
    Asphalt("asphalt") = Some(ground::ASPHALT);
    /// Square slabs of concrete.
    Pavers("pavers") = Some(ground::PAVERS);
    FloorTiles("floorTiles") = Some(ground::FLOOR_TILES);
    Planks("planks") = Some(ground::PLANKS);
    Carpet("carpet") = Some(floors::CARPET);
    Parquet("parquet") = Some(floors::PARQUET);
    /// Square floor tiles of one colour.
    Ceramic("ceramic") = Some(floors::CERAMIC);
    Grass("grass") = Some(ground::GRASS);
    Earth("earth") = Some(ground::EARTH);
    /// The surface of a river, a lake or the sea. Its colours already go by its depth.
    Water("water") = Some(water::WATER);
}

impl Material {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|material| material.name() == name)
    }

    /// From 0, a mirror, to 1, matte.
    pub fn roughness(self) -> f32 {
        match self {
            Self::TintedGlass | Self::LitTintedGlass => 0.05,
            Self::Glass | Self::LitGlass => 0.1,
            Self::Water => 0.18,
            Self::Slates | Self::Cladding => 0.6,
            Self::Tiles | Self::Pantiles | Self::Cobbles => 0.8,
            _ => 1.0,
        }
    }

    /// Whether it fades in by dithering as it is built, rather than appearing whole.
    pub fn dithers(self) -> bool {
        self != Self::Masonry
    }

    /// The sRGB colour that it gives off after sunset.
    pub fn glow(self) -> Option<[u8; 3]> {
        match self {
            Self::LitGlass => Some([255, 190, 104]),
            Self::LitTintedGlass => Some([176, 152, 108]),
            _ => None,
        }
    }

    /// What it is with a light behind it.
    pub fn lit(self) -> Self {
        if self == Self::TintedGlass { Self::LitTintedGlass } else { Self::LitGlass }
    }
}
