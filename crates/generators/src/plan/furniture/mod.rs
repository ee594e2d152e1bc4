//! Furnishes each room from a recipe, checking every group as it is placed.
//!
//! The data are `groups` (pieces of the catalogue that go together) and `recipes` (rooms). The rest knows
//! no piece by name: `sites`, `rows`, `lattice` and `bays` propose places, and `arrangement` takes or refuses them.

pub(super) mod arrangement;
mod barrier;
mod bays;
mod claim;
mod groups;
pub(super) mod lanes;
mod lattice;
mod own;
mod own_entries;
mod placing;
pub(super) mod pose;
mod recipe;
mod recipes;
pub(super) mod rect;
mod rows;
mod sites;
mod table;
mod taste;

use arrangement::Arrangement;
pub(crate) use own::OwnFurniture;
pub use own::OwnRecipe;
pub use own_entries::{FurnitureFacing, FurnitureReach, GroupPiece, LibraryFurniture, LibraryRecipe, RecipeStep};
pub(super) use recipe::Recipe;
pub use recipe::Siting;
use recipe::Step;
use sites::Placer;
pub(super) use table::is_hearth;
pub use table::{FurnitureKind, FurnitureTable, furniture_table};

use super::{
    Floor, Furniture, Room,
    stack::{Address, Renumbering, Stack},
    walk::{self, Space, Spaces},
};
use crate::{furniture::Model, geometry::bounds, random::Key};

/// How often a room is begun afresh because a required piece found no place.
const ATTEMPTS: u64 = 3;

/// The names of the built-in recipes.
fn furnishings() -> impl Iterator<Item = &'static str> + Clone {
    recipes::all().map(|recipe| recipe.name)
}

fn built_in_recipe(name: &str) -> Option<&'static Recipe> {
    recipes::all().find(|recipe| recipe.name == name)
}

pub(crate) fn recipe_of(room: &Room) -> Option<&Recipe> {
    room.own_recipe.0.as_deref().or_else(|| built_in_recipe(&room.furnishing))
}

/// Adds furniture to every room, round the hearths that are there. It takes the spaces of the rooms, and returns what
/// is left of them. A passable plan stays passable.
pub fn furnish(stack: &mut Stack, spaces: Spaces, key: Key) -> Vec<Space> {
    let bare: Vec<Vec<Furniture>> = stack.floors.iter().map(|floor| floor.furniture.clone()).collect();
    let mut left = Vec::new();
    for (level, spaces) in spaces.into_iter().enumerate() {
        stack.as_below[level] = stack.as_below[level] && has_same_pieces(&bare[level], &bare[level - 1]);
        if stack.as_below[level] {
            let below = &stack.floors[level - 1];
            let room = Renumbering::of_rooms(below, &stack.floors[level]);
            let pieces = below.furniture.iter().map(|piece| Furniture { room: room.of(piece.room), ..*piece });
            stack.floors[level].furniture = pieces.collect();
            left.extend_from_within(left.len() - spaces.len()..);
            continue;
        }
        let model = stack.same_as[level].filter(|&lower| is_repeat(stack, &bare, level, lower));
        let mut furniture = Vec::new();
        for (index, mut space) in spaces.into_iter().enumerate() {
            let room = stack.room((level, index));
            let own = |pieces: &[Furniture], of: &Room| -> Vec<Furniture> {
                let pieces = pieces.iter().filter(|piece| piece.room == of.id);
                pieces.map(|piece| Furniture { room: room.id, ..piece.clone() }).collect()
            };
            let copied = model.map(|lower| own(&stack.floors[lower].furniture, stack.room((lower, index))));
            let hearths = own(&bare[level], room);
            match (copied.filter(|copied| admits(&mut space, copied, &hearths)), recipe_of(room)) {
                (Some(copied), _) => furniture.extend(copied),
                (None, Some(recipe)) if !stack.pinned.contains_key(&room.id) => {
                    let reroll = stack.rerolls.get(&room.id).copied().unwrap_or(0);
                    let mut empty = Arrangement::new(stack, (level, index), space);
                    empty.diners = if recipe.has_dining_table() { sleepers(stack, room) } else { 0 };
                    // It goes by place, so that an edit to one room leaves the others as they are.
                    let (low, high) = bounds(room.polygon.iter().copied());
                    let key = key.at(low.midpoint(high)).nth(reroll.into());
                    let furnished = recipe.with_steps(|steps| furnish_room(empty, recipe, steps, key));
                    furniture.extend(furnished.pieces);
                    space = furnished.space;
                }
                (None, _) => furniture.extend(hearths),
            }
            left.push(space);
        }
        stack.floors[level].furniture = furniture;
    }
    left
}

fn has_same_pieces(first: &[Furniture], second: &[Furniture]) -> bool {
    let place = |piece: &Furniture| (piece.kind, piece.polygon);
    first.iter().map(place).eq(second.iter().map(place))
}

/// Whether a floor can take the furniture of a lower one: it has the same hearths, and no stair that the other lacks.
fn is_repeat(stack: &Stack, bare: &[Vec<Furniture>], level: usize, lower: usize) -> bool {
    let has_stairs_of = |floor: &Floor, other: &Floor| {
        other.stairs.iter().all(|stair| floor.stairs.iter().any(|own| own.polygon == stair.polygon))
    };
    let floors = &stack.floors;
    lower > 0
        && has_same_pieces(&bare[level], &bare[lower])
        && has_stairs_of(&floors[lower], &floors[level])
        && has_stairs_of(&floors[lower - 1], &floors[level - 1])
}

/// Adds to a room's space the pieces that it does not hold yet, if it can still be walked then.
fn admits(space: &mut Space, pieces: &[Furniture], present: &[Furniture]) -> bool {
    let new = pieces.iter().filter(|piece| piece.solid && !present.contains(piece));
    space.try_blocks(&new.map(|piece| piece.polygon).collect::<Vec<_>>(), &[])
}

/// Stands the pieces that the caller has pinned in their rooms. The error is the first room that they block.
pub fn add_pinned(stack: &mut Stack, spaces: &mut Spaces) -> Result<(), Address> {
    for (id, pieces) in stack.pinned.clone() {
        let (level, index) = stack.find(id).expect("pieces are pinned to a room");
        stack.floors[level].furniture.extend(pieces);
        spaces[level][index] = walk::space_of(stack, level, stack.room((level, index))).ok_or((level, index))?;
    }
    Ok(())
}

/// How many people live with a room: two in the first bedroom, and one in each other.
fn sleepers(stack: &Stack, room: &Room) -> usize {
    let household = stack.floors.iter().flat_map(|floor| &floor.rooms).filter(|other| other.dwelling == room.dwelling);
    1 + household.filter(|other| recipe_of(other).is_some_and(|recipe| recipe.has_bed)).count()
}

/// Whether what the recipe requires can still be placed.
pub(super) fn can_furnish(arrangement: &Arrangement, recipe: &Recipe) -> bool {
    recipe.with_steps(|steps| steps.iter().all(|step| !step.required) || barest(arrangement, steps, false).1)
}

fn furnish_room(bare: Arrangement, recipe: &Recipe, steps: &[Step], key: Key) -> Arrangement {
    let required = || steps.iter().filter(|step| step.required);
    let attempt = |attempt: u64| {
        let mut placer = Placer::new(bare.clone(), key.nth(attempt).stream());
        for step in steps.iter().filter(|step| step.is_first) {
            placer.require(step, attempt as usize, false);
        }
        required().all(|step| placer.require(step, attempt as usize, false)).then_some(placer)
    };
    let mut placer = (0..ATTEMPTS).find_map(attempt).unwrap_or_else(|| match barest(&bare, steps, false) {
        (placer, true) => placer,
        _ => barest(&bare, steps, true).0,
    });
    for step in steps {
        placer.follow(step, recipe.fill);
    }
    for (piece, _, chance) in Model::extras().filter(|&(_, name, _)| name == recipe.name) {
        if placer.random.chance(chance) {
            placer.place_one(&[&[piece]], Siting::Wall, recipe.fill * placer.arrangement.area);
        }
    }
    if placer.arrangement.covered == 0.0 && !recipe.may_be_bare {
        placer.require(&Siting::Corner.put(recipe.last_resorts), 0, true);
    }
    placer.arrangement
}

/// The smallest of each required thing, and whether all found a place. It draws on no seed, so that what was
/// possible when the hearths were placed is still possible later.
fn barest(bare: &Arrangement, steps: &[Step], cramped: bool) -> (Placer, bool) {
    let mut placer = Placer::new(bare.clone(), Key(0).stream());
    let required = steps.iter().filter(|step| step.required);
    let missing = required.filter(|step| !placer.require(step, step.choices.len().saturating_sub(2), cramped)).count();
    (placer, missing == 0)
}

#[cfg(test)]
mod tests;
