//! What one building picks from its style: its colours, and the traits that its rules go by.

mod fenestration;
mod modules;
mod rule;
mod rulebook;
mod traits;

use super::{
    shell::{Facing, MassRole, Shell},
    styles::{Chances, Corner, Gable, Leaf, Lintel, Panes, Surface},
};
use crate::{
    Color,
    kit::{Finish, Material},
    parts::Paints,
    random::{Key, Random},
    roof::RoofForm,
};
pub use fenestration::{Fenestration, WindowShape};
#[doc(hidden)]
pub use modules::{FixedWindow, Modules};
pub use rule::{FacadeRule, Slot};
pub use rulebook::usual_rules;
pub use traits::TraitNames;
pub(crate) use {
    rulebook::{Choice, Query, Rulebook},
    traits::{PLACE_TRAITS, Trait, Traits},
};

const BARE_RENDER: Color = Color::hex(0xdccdb2);
pub(crate) const DRESSED_STONE: Color = Color::hex(0xddd0b4);
const COPPER: Finish = Finish::new(Material::Slates, 0x7fb0a0);
const CHIMNEYS: [u32; 3] = [0xcf9274, 0xc48670, 0xb58070];
const AWNINGS: [u32; 4] = [0xb0443a, 0x3f7458, 0x3f6490, 0xcf9438];
const BLOSSOMS: [u32; 5] = [0xe0483e, 0xf07f96, 0xf6f0e4, 0xf2c040, 0xd63f5c];
const LEAVES: Color = Color::hex(0x7a9a4c);
/// Glass mirrors the street at its foot and the sky higher up. These shades give it that look in any renderer, and it is
/// half way from one to the other on the floor `HALF_BRIGHT`.
const GLASS_SHADES: [f64; 2] = [0.8, 1.25];
const HALF_BRIGHT: f64 = 20.0;
/// The most storeys of a building whose fitting may change its roof.
const LOW: usize = 2;

/// The traits of a building besides its chances, its picks and its fittings.
const OTHER_TRAITS: [&str; 6] = ["home", "fortified", "towers", "bases", "onTerrain", INFILL];
pub(crate) const INFILL: &str = "infill";

#[derive(Clone)]
pub(crate) struct Dress<'a> {
    /// As they are on an upper floor without a frame.
    pub paints: Paints,
    pub ground_floor: Finish,
    /// None where the style leaves them as usual.
    pub party_wall: Option<Finish>,
    pub flat_roof: Option<Finish>,
    /// Metres high; 0 without a base.
    pub plinth: f64,
    pub bracing: Bracing,
    is_painted_all_round: bool,
    pub street_gable: Option<Gable>,
    pub traits: Vec<&'a str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bracing {
    /// Long braces, and a cross under each window.
    Crosses,
    /// Short braces at head and foot, and a chevron under each window.
    Chevrons,
    /// Studs close together.
    Studs,
}

impl<'a> Dress<'a> {
    /// The draws keep their order whatever comes of them, so that saved houses keep their colours.
    pub fn of(shell: &'a Shell) -> Self {
        let (style, kind) = (&*shell.style, &*shell.kind);
        let random = &mut shell.key.with("dress").stream();
        let finish = |surfaces: &[Surface], random: &mut Random| {
            let surface = random.pick(surfaces)?;
            let material = shell.library.materials.named(&surface.material).unwrap_or_default();
            Some(Finish { material, color: tinted(&surface.colors, random) })
        };
        let wall = finish(&style.walls, random).expect("a style has a wall");
        let base = finish(&style.bases, random);
        let roof = finish(&style.roofs, random).expect("a style has a roof");
        let roof_draw = random.unit();
        let own_roof = shell.fittings().find_map(|it| it.roof.as_ref().filter(|_| roof_draw < it.roof_chance));
        let bricks = Finish { material: Material::Brick, color: weathered(&CHIMNEYS, random) };
        let gable = one(&style.gables, random);
        let shutters = tinted(&style.palette.shutters, random);
        let flowers = weathered(&BLOSSOMS, random);
        let bracing = one(&[Bracing::Crosses, Bracing::Crosses, Bracing::Chevrons, Bracing::Studs], random);

        let mut traits: Vec<&str> = kind.fittings.iter().chain(&kind.sign).map(String::as_str).collect();
        let mut draw = |names: &[&'static str], random: &mut Random| {
            for name in names {
                let is_drawn = random.chance(style.chances.of(name)) && !shell.forbids(name);
                traits.extend(Chances::trait_of(name).filter(|_| is_drawn));
            }
        };
        draw(&["baseStorey"], random);
        // The shell has decided on a street gable.
        random.unit();
        // A style that has a roof of the caller's own material keeps it.
        let may_change = shell.floors() <= LOW && !matches!(roof.material, Material::Own(_));
        let own_roof = own_roof.filter(|_| may_change).map(|surface| {
            let material = shell.library.materials.named(&surface.material).unwrap_or_default();
            let color = surface.colors[(shell.key.0 % surface.colors.len() as u64) as usize];
            Finish { material, color: color.shade(random.between(0.9, 1.05)) }
        });
        let [trim, frame, door] =
            [&style.palette.trims, &style.palette.frames, &style.palette.doors].map(|colors| tinted(colors, random));
        draw(&["shutters", "flowers"], random);
        let awning = weathered(&AWNINGS, random);
        draw(&["framing"], random);
        let corner = random.pick(&style.corners).map(|&it| Corner::TRAITS[it as usize]);
        let lintel = random.pick(&style.lintels).map(|&it| Lintel::TRAITS[it as usize]);
        let panes = random.pick(&style.panes).map(|&it| Panes::TRAITS[it as usize]);
        draw(&["jetty", "bands", "corbels", "copings", "balconies", "ivy", "dormers", "curtains"], random);
        let leaf = random.pick(&style.doors).map(|&it| Leaf::TRAITS[it as usize]);
        let chimney = finish(&style.chimneys, random);
        let party_wall = finish(&style.party_walls, random);
        let flat_roof = finish(&style.flat_roofs, random);

        let roof = own_roof.unwrap_or(roof);
        let has_towers = shell.masses.iter().any(|mass| mass.role == MassRole::Tower);
        let facts = [kind.home, kind.fortified, has_towers, base.is_some(), shell.ground != 0.0];
        traits.extend([corner, lintel, panes, leaf].into_iter().flatten());
        traits.extend(OTHER_TRAITS.into_iter().zip(facts).filter(|each| each.1).map(|each| each.0));
        traits.retain(|&name| name != "chances.copings" || roof.material != Material::Thatch);
        let has_base_storey = traits.contains(&"chances.baseStorey") && shell.floors() > 1;
        let stone = if traits.contains(&"chances.framing") { DRESSED_STONE } else { trim };
        let is_sound = wall.is_bare() || matches!(wall.material, Material::Own(_));
        let paints = Paints {
            wall,
            base: base.unwrap_or(wall).shade(0.9),
            roof,
            chimney: chimney.unwrap_or(if is_sound { wall.shade(0.95) } else { bricks }),
            trim,
            stone,
            joinery: stone,
            frame,
            door,
            shutters,
            awning,
            flowers,
            leaves: LEAVES,
        };
        let own_gable = shell.fittings().find_map(|fitting| fitting.street_gable);
        Self {
            paints,
            ground_floor: base.filter(|_| has_base_storey).unwrap_or(wall),
            party_wall,
            flat_roof,
            plinth: if base.is_some() { style.plinth } else { 0.0 },
            bracing,
            is_painted_all_round: style.painted_all_round,
            street_gable: shell.has_street_gable.then_some(own_gable.unwrap_or(gable)),
            traits,
        }
    }

    /// Whether one of the style's `chances` has come up.
    pub fn has(&self, chance: &str) -> bool {
        Chances::trait_of(chance).is_some_and(|name| self.traits.contains(&name))
    }

    /// Half of all domes and onions are of copper, as are those that would be of thatch.
    pub fn roof_finish(&self, form: RoofForm, key: Key) -> Finish {
        let is_bulbous = matches!(form, RoofForm::Dome | RoofForm::Onion);
        match self.paints.roof {
            Finish { material: Material::Thatch, .. } if is_bulbous => COPPER,
            _ if is_bulbous => self.spire_finish(key),
            roof => roof,
        }
    }

    /// A roof of the caller's own material is never swapped for copper.
    pub fn spire_finish(&self, key: Key) -> Finish {
        let is_own = matches!(self.paints.roof.material, Material::Own(_));
        if key.with("spire").0.is_multiple_of(2) && !is_own { COPPER } else { self.paints.roof }
    }

    pub fn wall_on(&self, floor: usize) -> Finish {
        if floor == 0 { self.ground_floor } else { self.paints.wall }
    }

    /// Nobody paints a party wall, or builds it of the best bricks.
    pub fn wall_facing(&self, floor: usize, facing: Facing) -> Finish {
        if let Some(own) = self.party_wall.filter(|_| facing == Facing::Party) {
            return own;
        }
        let finish = self.wall_on(floor);
        if finish.material == Material::TintedGlass {
            let [foot, top] = GLASS_SHADES;
            return finish.shade(foot + (top - foot) * floor as f64 / (floor as f64 + HALF_BRIGHT));
        }
        let dullness = match finish.material {
            _ if facing != Facing::Party || self.is_painted_all_round => 0.0,
            Material::Plaster => 0.6,
            Material::Brick => 0.35,
            _ => 0.0,
        };
        Finish { color: finish.color.mix(BARE_RENDER, dullness), ..finish }
    }
}

/// Every trait that a building can have, but for the names of fittings.
pub(crate) fn building_traits() -> impl Iterator<Item = &'static str> {
    let picks = [&Corner::TRAITS[..], &Lintel::TRAITS, &Panes::TRAITS, &Leaf::TRAITS].into_iter().flatten().copied();
    OTHER_TRAITS.into_iter().chain(Chances::names().filter_map(Chances::trait_of)).chain(picks)
}

fn one<T: Copy>(items: &[T], random: &mut Random) -> T {
    items[random.below(items.len())]
}

fn tinted(colors: &[Color], random: &mut Random) -> Color {
    one(colors, random).shade(random.between(0.95, 1.02))
}

fn weathered(colors: &[u32], random: &mut Random) -> Color {
    Color::hex(one(colors, random)).shade(random.between(0.95, 1.03))
}
