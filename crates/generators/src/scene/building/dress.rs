//! What one building picks from its style.

use crate::{
    Color,
    kit::Material,
    plan::{
        kinds::Fitting,
        shell::{Facing, Shell},
        styles::{Corner, Gable, Lintel, Panes, Surface},
    },
    random::{Key, Random},
    roof::RoofForm,
    scene::{
        drawing::Finish,
        palette::{self, weathered},
    },
};

/// The share of low buildings with the fitting that are thatched.
const THATCHED: f64 = 0.75;
const BARE_RENDER: Color = Color::hex(0xdccdb2);

#[derive(Clone, Copy)]
pub struct Dress {
    pub wall: Finish,
    pub ground_floor: Finish,
    pub plinth: Finish,
    pub roof: Finish,
    pub chimney: Finish,
    pub trim: Color,
    pub frame: Color,
    pub door: Color,
    pub shutters: Option<Color>,
    pub flowers: Option<Color>,
    pub awning: Color,
    pub framing: Option<Bracing>,
    pub corner: Corner,
    pub lintel: Lintel,
    pub panes: Panes,
    pub street_gable: Option<Gable>,
    pub has_jetty: bool,
    pub has_bands: bool,
    pub has_corbels: bool,
    pub has_copings: bool,
    pub has_balconies: bool,
    pub has_ivy: bool,
    pub has_dormers: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bracing {
    /// Long braces, and a cross under each window.
    Crosses,
    /// Short braces at head and foot, and a chevron under each window.
    Chevrons,
    /// Studs close together.
    Studs,
}

impl Dress {
    pub fn of(shell: &Shell) -> Self {
        let (style, random) = (&*shell.style, &mut shell.key.with("dress").stream());
        let (chances, has) = (style.chances, |fitting| shell.kind.fittings.contains(&fitting));
        let [wall, plinth, roof] = [&style.walls, &style.bases, &style.roofs].map(|list| finish(list, random));
        let is_thatched = random.chance(THATCHED) && has(Fitting::Thatch) && shell.floors() <= 2;
        let is_masonry = matches!(wall.material, Material::Brick | Material::Ashlar | Material::Rubble);
        let bricks = Finish { material: Material::Brick, color: weathered(palette::CHIMNEYS, random) };
        // Nobody hangs window boxes on a fort, a church or a warehouse.
        let is_lived_in = !shell.kind.fortified && !has(Fitting::Buttresses) && !has(Fitting::Bars);
        let gable = one(&style.gables, random);
        let shutters = tinted(&style.palette.shutters, random);
        let flowers = weathered(palette::BLOSSOMS, random);
        let bracing = one(&[Bracing::Crosses, Bracing::Crosses, Bracing::Chevrons, Bracing::Studs], random);
        let has_base_storey = random.chance(chances.base_storey) && shell.floors() > 1;
        // The shell decides on a street gable. Its draw is still made here, so that saved houses keep their colours.
        random.chance(chances.street_gable);
        Self {
            wall,
            ground_floor: if has_base_storey { plinth } else { wall },
            plinth: plinth.shade(0.9),
            roof: if is_thatched { palette::THATCH.shade(random.between(0.9, 1.05)) } else { roof },
            chimney: if is_masonry { wall.shade(0.95) } else { bricks },
            trim: tinted(&style.palette.trims, random),
            frame: tinted(&style.palette.frames, random),
            door: tinted(&style.palette.doors, random),
            shutters: (random.chance(chances.shutters) && is_lived_in).then_some(shutters),
            flowers: (random.chance(chances.flowers) && is_lived_in).then_some(flowers),
            awning: weathered(palette::AWNINGS, random),
            framing: random.chance(chances.framing).then_some(bracing),
            corner: one(&style.corners, random),
            lintel: one(&style.lintels, random),
            panes: one(&style.panes, random),
            street_gable: match () {
                () if !shell.has_street_gable => None,
                () if has(Fitting::Pediment) => Some(Gable::Pediment),
                () if has(Fitting::Hoist) => Some(Gable::Plain),
                () => Some(gable),
            },
            has_jetty: random.chance(chances.jetty),
            has_bands: random.chance(chances.bands),
            has_corbels: random.chance(chances.corbels),
            has_copings: random.chance(chances.copings) && !is_thatched,
            has_balconies: random.chance(chances.balconies) && is_lived_in && !has(Fitting::Thatch),
            has_ivy: random.chance(chances.ivy),
            has_dormers: random.chance(chances.dormers) && !has(Fitting::Buttresses),
        }
    }

    /// Half of all domes and onions are of copper, as are those that would be of thatch.
    pub fn roof_finish(&self, form: RoofForm, key: Key) -> Finish {
        let is_copper = self.roof.material == Material::Thatch || key.with("spire").0.is_multiple_of(2);
        if matches!(form, RoofForm::Dome | RoofForm::Onion) && is_copper { palette::COPPER } else { self.roof }
    }

    pub fn wall_on(&self, floor: usize) -> Finish {
        if floor == 0 { self.ground_floor } else { self.wall }
    }

    /// Nobody paints a party wall, or builds it of the best bricks.
    pub fn wall_facing(&self, floor: usize, facing: Facing) -> Finish {
        let finish = self.wall_on(floor);
        let dullness = match finish.material {
            _ if facing != Facing::Party => 0.0,
            Material::Plaster => 0.6,
            Material::Brick => 0.35,
            _ => 0.0,
        };
        Finish { color: finish.color.mix(BARE_RENDER, dullness), ..finish }
    }

    /// A stone ground floor has no frame.
    pub fn framing_on(&self, floor: usize) -> Option<Bracing> {
        self.framing.filter(|_| self.wall_on(floor) == self.wall)
    }

    /// The trim where it is stone, even on a timber house.
    pub fn stone(&self) -> Color {
        if self.framing.is_some() { palette::DRESSED_STONE } else { self.trim }
    }
}

fn one<T: Copy>(items: &[T], random: &mut Random) -> T {
    items[random.below(items.len())]
}

fn tinted(colors: &[Color], random: &mut Random) -> Color {
    one(colors, random).shade(random.between(0.95, 1.02))
}

fn finish(surfaces: &[Surface], random: &mut Random) -> Finish {
    let surface = &surfaces[random.below(surfaces.len())];
    Finish { material: Material::named(&surface.material).unwrap_or_default(), color: tinted(&surface.colors, random) }
}
