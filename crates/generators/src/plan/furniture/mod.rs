//! Furnishes each room from a recipe, checking every group as it is placed.
//!
//! The data are `groups` (pieces of the catalogue that go together) and `recipes` (rooms). The rest knows
//! no piece by name: `sites` and `rows` propose places, and `layout` takes or refuses them.

mod claim;
mod groups;
pub(super) mod lanes;
pub(super) mod layout;
pub(super) mod pose;
mod recipe;
mod recipes;
pub(super) mod rect;
mod rows;
mod sites;
mod taste;

use layout::Layout;
use pose::Measured;
pub(super) use recipe::Recipe;
use recipe::{Siting, Step};
use sites::Placer;

use super::{Floor, Room};
use crate::{
    furniture::{Model, Piece, Reach},
    random::Key,
};

/// The share of a room that one group may take while there is a smaller choice.
const GRANDEST: f64 = 0.35;
/// How often a room is begun afresh because a required piece found no place.
const ATTEMPTS: u64 = 3;

/// The names that a room's `furnishing` can have.
pub fn furnishings() -> impl Iterator<Item = &'static str> + Clone {
    recipes::all().map(|recipe| recipe.name)
}

pub(super) fn recipe_of(room: &Room) -> Option<&'static Recipe> {
    recipes::all().find(|recipe| recipe.name == room.furnishing)
}

/// Adds furniture to every room, round the hearths that are there. A passable plan stays passable.
pub fn furnish(floors: &mut [Floor], key: Key) {
    for level in 0..floors.len() {
        let mut furniture = Vec::new();
        for room in &floors[level].rooms {
            match recipe_of(room).zip(Layout::new(floors, level, room)) {
                Some((recipe, bare)) => furniture.extend(furnish_room(bare, recipe, key.nth(room.id.into())).pieces),
                None => furniture.extend(floors[level].furniture.iter().filter(|piece| piece.room == room.id).cloned()),
            }
        }
        floors[level].furniture = furniture;
    }
}

/// Whether what the recipe requires can still be placed.
pub(super) fn can_furnish(layout: &Layout, recipe: &Recipe) -> bool {
    recipe.steps.iter().all(|step| !step.required) || barest(layout, recipe, false).1
}

fn furnish_room(bare: Layout, recipe: &Recipe, key: Key) -> Layout {
    let required = || recipe.steps.iter().filter(|step| step.required);
    let attempt = |attempt: u64| {
        let mut placer = Placer::new(bare.clone(), key.nth(attempt).stream());
        required().all(|step| placer.require(step, attempt as usize, false)).then_some(placer)
    };
    let mut placer = (0..ATTEMPTS).find_map(attempt).unwrap_or_else(|| match barest(&bare, recipe, false) {
        (placer, true) => placer,
        _ => barest(&bare, recipe, true).0,
    });
    for step in recipe.steps {
        placer.follow(step, recipe.fill);
    }
    for (piece, _, chance) in Model::extras().filter(|&(_, name, _)| name == recipe.name) {
        if placer.random.chance(chance) {
            placer.place_one(&[&[piece]], Siting::Wall, recipe.fill * placer.layout.area);
        }
    }
    if placer.layout.covered == 0.0 && !recipe.may_be_bare {
        placer.require(&Siting::Corner.put(groups::LAST_RESORTS), 0, true);
    }
    placer.layout
}

/// The smallest of each required thing, and whether all found a place. It draws on no seed, so that what was
/// possible when the hearths were placed is still possible later.
fn barest(bare: &Layout, recipe: &Recipe, cramped: bool) -> (Placer, bool) {
    let mut placer = Placer::new(bare.clone(), Key(0).stream());
    let required = recipe.steps.iter().filter(|step| step.required);
    let missing = required.filter(|step| !placer.require(step, step.choices.len().saturating_sub(2), cramped)).count();
    (placer, missing == 0)
}

impl Placer {
    /// Places the step's first piece, unless the room has one, passing over its `skipped` grandest choices.
    /// In a `cramped` room it may stand before a window, and need only be in reach from some side.
    fn require(&mut self, step: &Step, skipped: usize, cramped: bool) -> bool {
        let choices = &step.choices[skipped.min(step.choices.len() - 1)..];
        if self.layout.has(choices[0][0].kind) {
            return true;
        }
        let placed = match step.site {
            Siting::Rows => self.place_rows(&choices[0][0], step.most) > 0,
            Siting::Ranks => self.place_many(step, f64::INFINITY) > 0,
            site => self.place_one(choices, site, f64::INFINITY).is_some(),
        };
        let site = if step.site.stands_free() { Siting::Wall } else { step.site };
        placed
            || choices.iter().any(|group| self.place(&Measured::new(group), site, true))
            || (cramped && choices.iter().rev().any(|group| self.squeeze_in(group, site)))
    }

    fn squeeze_in(&mut self, group: &[Piece], site: Siting) -> bool {
        let eased: Vec<Piece> =
            group.iter().map(|&piece| if piece.solid { piece.reached(Reach::Near) } else { piece }).collect();
        self.place(&Measured { height: 0.0, ..Measured::new(&eased) }, site, true)
    }

    /// Places what a step asks for beyond what was required, while under `fill` of the floor is covered.
    fn follow(&mut self, step: &Step, fill: f64) {
        let area = self.layout.area;
        let is_done = step.required && (step.every.is_none() || matches!(step.site, Siting::Rows | Siting::Ranks));
        let is_met = step.if_lacking && self.layout.has(step.choices[0][0].kind);
        if !is_done && !is_met && area >= step.from && (step.chance >= 1.0 || self.random.chance(step.chance)) {
            self.place_many(step, fill * area);
        }
    }

    fn place_many(&mut self, step: &Step, limit: f64) -> usize {
        let wanted =
            step.every.map_or(1, |every| (self.layout.area / every + self.random.unit()) as usize).min(step.most);
        let mut placed = 0;
        match step.site {
            Siting::Rows => placed = self.place_rows(&step.choices[0][0], step.most),
            Siting::Ranks => {
                for group in step.choices.iter().map(|group| Measured::new(group)) {
                    let allowed = (((limit - self.layout.covered) / group.area) as usize).min(wanted.max(1) - placed);
                    // Smaller groups among the ranks of larger ones look strayed, so they only make up a large lack.
                    if allowed > 0 && 2 * placed <= wanted {
                        placed += self.place_ranks(&group, allowed);
                    }
                }
            }
            site => {
                // What did not fit once will not fit later.
                let mut choices = step.choices;
                while placed + usize::from(step.required) < wanted
                    && let Some(chosen) = self.place_one(choices, site, limit)
                {
                    (choices, placed) = (&choices[chosen..], placed + 1);
                }
            }
        }
        placed
    }

    /// Places the grandest choice that suits the room and keeps the covered floor within `limit`, and says which.
    fn place_one(&mut self, choices: &[&[Piece]], site: Siting, limit: f64) -> Option<usize> {
        (0..choices.len()).find(|&index| {
            let group = Measured::new(choices[index]);
            let suits = index + 1 == choices.len() || group.size.element_product() <= GRANDEST * self.layout.area;
            suits && (group.area == 0.0 || self.layout.covered + group.area <= limit) && self.place(&group, site, false)
        })
    }
}

#[cfg(test)]
mod tests;
