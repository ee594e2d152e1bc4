//! Which features a building gets.

use super::{Top, Wish, features::Body};
use crate::{
    geometry::Polygon,
    plan::{BuildingInput, kinds::Kind, styles::Style},
    random::{Key, Random},
    roof::{RoofForm, Shaping},
};

/// The features that the seed asks for.
#[derive(Clone, Copy)]
pub struct Features {
    pub terrace: bool,
    pub towers: usize,
    diagonal: bool,
    pub bay: bool,
    pub light_wells: bool,
}

impl Features {
    pub fn draw(kind: &Kind, random: &mut Random) -> Self {
        Self {
            terrace: random.chance(kind.terrace_chance),
            towers: random.count(kind.towers) * usize::from(random.chance(kind.tower_chance)),
            diagonal: random.chance(kind.diagonal_chance),
            bay: random.chance(kind.bay_chance),
            light_wells: kind.wants_daylight() && kind.core.is_none(),
        }
    }

    /// Without those that would spoil its roof, or stand higher than the building is asked to be.
    pub fn suiting(self, form: RoofForm, shaping: Shaping, has_set_height: bool) -> Self {
        Self {
            terrace: self.terrace && !wants_block(form),
            towers: if has_set_height { 0 } else { self.towers },
            // The roof of a bay would rise above a flat one.
            bay: self.bay && shaping.follows_walls(form) && !(has_set_height && form == RoofForm::Flat),
            light_wells: self.light_wells && !form.is_centred(),
            ..self
        }
    }

    pub fn apply(
        self,
        body: &mut Body,
        kind: &Kind,
        wall: f64,
        random: &mut Random,
        climbable: impl Fn(&Polygon) -> bool,
    ) {
        let plain = body.main.clone();
        if self.terrace && body.storeys > 1 && body.annexes.is_empty() {
            body.lower_a_wing(random, &climbable);
        }
        body.add_towers(kind, self.towers, random);
        if self.diagonal && body.main.area() > 45.0 {
            body.cut_a_corner(random);
        }
        if body.main != plain && !climbable(&body.main) {
            body.main = plain;
            body.annexes.clear();
        }
        if body.land.is_some() && self.light_wells {
            body.cut_light_wells(wall, &climbable);
        }
        if self.bay && !body.add_paired_bays(kind, random) {
            body.add_bay(random);
        }
    }
}

/// Whether a roof makes sense only on a building without wings.
pub fn wants_block(form: RoofForm) -> bool {
    form.is_centred() || form == RoofForm::Saltbox
}

/// What a building has under its floors and in its roof.
pub struct Levels {
    pub cellar: Wish,
    pub attic: Wish,
    pub has_street_gable: bool,
}

impl Levels {
    pub fn draw(input: &BuildingInput, kind: &Kind, style: &Style, top: Top, key: Key) -> Self {
        let random = &mut key.with("levels").stream();
        let [cellar, attic, gable] =
            [kind.cellar_chance, kind.attic_chance, style.chances.street_gable].map(|chance| random.chance(chance));
        let has_own_gable = input.library.fittings_of(kind).any(|fitting| fitting.street_gable.is_some());
        let wants_gable = has_own_gable || (gable && !input.library.forbids(kind, "streetGable"));
        let is_folded = matches!(top, Top::Roof { form, .. } if !form.is_straight());
        let wants_gable = wants_gable && !is_folded && top.shaping().flare.is_none_or(|flare| flare == 0.0);
        let wish = |asked: Option<bool>, is_drawn: bool| match asked {
            Some(true) => Wish::Asked,
            None if is_drawn => Wish::IfItFits,
            _ => Wish::No,
        };
        let attic = wish(input.attic, attic && !wants_gable);
        let has_attic = input.layout.as_ref().is_some_and(|layout| layout.attic.is_some());
        Self {
            cellar: wish(input.cellar, cellar),
            attic,
            has_street_gable: wants_gable && attic == Wish::No && !has_attic,
        }
    }
}
