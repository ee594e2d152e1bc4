//! A library's furniture and recipes, turned into the pieces and steps that the built-in ones are.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, Mutex, PoisonError},
};

use super::{
    FurnitureFacing, FurnitureReach, GroupPiece, LibraryFurniture, LibraryRecipe, Recipe, RecipeStep, Siting, Step,
    built_in_recipe, furnishings, is_hearth,
};
use crate::{
    Error, Result,
    furniture::{IN, LEFT, Model, OUT, Piece, RIGHT, Reach},
    geometry::{Point, TOUCH},
    parts::{self, Parts},
};

/// The most of a step that is repeated, unless it says.
const USUAL_MOST: u32 = 12;
/// Metres: the least and the most that a piece measures.
const SIZES: std::ops::RangeInclusive<f64> = 0.01..=10.0;

#[derive(Default)]
pub(crate) struct OwnFurniture {
    /// Each with the name of its part.
    kinds: BTreeMap<String, (Piece, String)>,
    recipes: BTreeMap<String, Arc<Recipe>>,
}

/// The recipe of a room, if that is one of a library.
#[derive(Clone, Debug, Default)]
pub struct OwnRecipe(pub(super) Option<Arc<Recipe>>);

/// It follows from the room's `furnishing`, which is compared.
impl PartialEq for OwnRecipe {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl OwnFurniture {
    /// An error's path starts at `furniture` or `recipes`.
    pub fn new(
        furniture: &BTreeMap<String, LibraryFurniture>,
        recipes: &BTreeMap<String, LibraryRecipe>,
        parts: &Parts,
    ) -> Result<Self> {
        let mut own = Self::default();
        for (name, entry) in furniture {
            let piece = piece_of(name, entry, parts).map_err(|error| error.within(&format!("furniture.{name}")))?;
            own.kinds.insert(name.clone(), piece);
        }
        let mut read = BTreeMap::new();
        for (name, entry) in recipes {
            read.insert(name, own.recipe_of(name, entry).map_err(|error| error.within(&format!("recipes.{name}")))?);
        }
        for (kind, entry) in furniture {
            for (name, &chance) in &entry.rooms {
                let refuse = |reason: &str| Err(Error::invalid(format!("furniture.{kind}.rooms.{name}"), reason));
                if !(0.0..=1.0).contains(&chance) {
                    return refuse("must be a chance from 0 to 1");
                } else if !read.contains_key(name) && built_in_recipe(name).is_none() {
                    return refuse("is no recipe; `furniture().sets` lists the built-in ones");
                } else if !read.contains_key(name) {
                    read.insert(name, own.recipe_of(name, &LibraryRecipe::default())?);
                }
                // It comes first, or the room would be full by its turn.
                let step = (Siting::Wall.put(&[]).chance(chance), vec![vec![own.kinds[kind].0]]);
                read.get_mut(name).expect("it was just read").own_steps.insert(0, step);
            }
        }
        own.recipes = read.into_iter().map(|(name, recipe)| (name.clone(), Arc::new(recipe))).collect();
        Ok(own)
    }

    /// A kind of furniture at its usual size, built in or not.
    pub fn piece(&self, kind: &str) -> Option<Piece> {
        self.kinds.get(kind).map(|own| own.0).or_else(|| Model::of_kind(kind).map(Model::usual))
    }

    /// The name of the part that shows one of the library's kinds.
    pub fn part_of(&self, kind: &str) -> Option<&str> {
        self.kinds.get(kind).map(|own| own.1.as_str())
    }

    pub(in crate::plan) fn recipe(&self, name: &str) -> Option<&Recipe> {
        self.recipes.get(name).map(|recipe| &**recipe).or_else(|| built_in_recipe(name))
    }

    pub fn own_recipe(&self, name: &str) -> OwnRecipe {
        OwnRecipe(self.recipes.get(name).cloned())
    }

    pub fn check_recipe(&self, name: &str) -> Result<()> {
        if self.recipe(name).is_some() {
            return Ok(());
        }
        let own = self.recipes.keys().map(String::as_str).filter(|own| built_in_recipe(own).is_none());
        let mut names: Vec<&str> = own.collect();
        furnishings().for_each(|name| names.push(name));
        Err(Error::invalid("", format!("there is no set of furniture {name:?}; use one of {}", names.join(", "))))
    }

    fn recipe_of(&self, name: &str, entry: &LibraryRecipe) -> Result<Recipe> {
        if let Some(base) = &entry.extends {
            Self::default().check_recipe(base).map_err(|error| error.within("extends"))?;
        }
        let base = built_in_recipe(entry.extends.as_deref().unwrap_or(name));
        let mut recipe = base.cloned().unwrap_or_else(|| Recipe::new("", &[]));
        for (index, step) in entry.steps.iter().enumerate() {
            recipe.own_steps.push(self.step_of(step).map_err(|error| error.within(&format!("steps[{index}]")))?);
        }
        let is_kept =
            |step: &&Step| !entry.only_own && !entry.without.iter().any(|kind| kind == step.choices[0][0].kind);
        let inherited = std::mem::take(&mut recipe.steps).iter().filter(is_kept);
        recipe
            .own_steps
            .extend(inherited.map(|step| (*step, step.choices.iter().map(|group| group.to_vec()).collect())));
        if entry.only_own {
            // Built-in pieces join a recipe by its name, and a room that would be bare gets a chest.
            (recipe.name, recipe.may_be_bare) = ("", true);
        }
        recipe.fill = entry.fill.unwrap_or(recipe.fill);
        Ok(recipe)
    }

    fn step_of(&self, entry: &RecipeStep) -> Result<(Step<'static>, Vec<Vec<Piece>>)> {
        let mut groups = Vec::new();
        for (index, group) in entry.groups.iter().enumerate() {
            groups.push(self.group_of(group).map_err(|error| error.within(&format!("groups[{index}]")))?);
        }
        if let Some(kind) = &entry.piece {
            groups.push(vec![self.movable(kind).map_err(|error| error.within("piece"))?]);
        }
        if groups.is_empty() {
            return Err(Error::invalid("piece", "is required, unless the step has `groups`"));
        }
        let is_repeated = entry.every.is_some() || entry.site == Siting::Rows;
        let subject = entry.of.as_ref().map(|kind| self.movable(kind).map_err(|error| error.within("of")));
        let usual = entry.site.put(&[]);
        let step = Step {
            required: entry.required,
            every: entry.every,
            most: entry.most.unwrap_or(if is_repeated { USUAL_MOST } else { 1 }) as usize,
            from: entry.from,
            chance: entry.chance.unwrap_or(1.0),
            subject: subject.transpose()?.map(|piece| piece.kind),
            gap: entry.gap.map_or(usual.gap, Point::from),
            ..usual
        };
        Ok((step, groups))
    }

    fn group_of(&self, given: &[GroupPiece]) -> Result<Vec<Piece>> {
        let mut pieces: Vec<Piece> = Vec::new();
        for (index, GroupPiece { kind, at, facing, base, reach }) in given.iter().enumerate() {
            let usual = self.movable(kind).map_err(|error| error.within(&format!("[{index}].kind")))?;
            let facing = match facing {
                FurnitureFacing::Out => OUT,
                FurnitureFacing::In => IN,
                FurnitureFacing::Left => LEFT,
                FurnitureFacing::Right => RIGHT,
            };
            let [x, y] = at.unwrap_or([0.0, if facing.x == 0.0 { usual.size.y } else { usual.size.x } / 2.0]);
            let base = base.unwrap_or(usual.base);
            let solid = usual.solid && base == 0.0;
            let reach = if solid { reach.map_or(usual.reach, reach_of) } else { Reach::Nowhere };
            let piece = Piece { solid, ..usual.at(x, y).facing(facing).raised(base).reached(reach) };
            let ground = piece.rect().grown(-TOUCH, -TOUCH);
            if let Some(other) = pieces.iter().find(|other| solid && other.solid && other.rect().overlaps(ground)) {
                let reason = format!("makes the {kind} overlap the {}; move it, or give it a `base`", other.kind);
                return Err(Error::invalid(format!("[{index}].at"), reason));
            }
            pieces.push(piece);
        }
        if pieces.is_empty() { Err(Error::invalid("", "needs at least one piece")) } else { Ok(pieces) }
    }

    fn movable(&self, kind: &str) -> Result<Piece> {
        self.piece(kind).filter(|_| !is_hearth(kind)).ok_or_else(|| {
            Error::invalid(
                "",
                format!("there is no furniture {kind:?}; name one of the library, or of `furniture().kinds`"),
            )
        })
    }
}

fn piece_of(name: &str, entry: &LibraryFurniture, parts: &Parts) -> Result<(Piece, String)> {
    if is_hearth(name) {
        return Err(Error::invalid("", "is part of a chimney; change its look with a part of this name"));
    }
    let part_name = entry.part.as_deref().unwrap_or(name);
    let part = parts.get(part_name).ok_or_else(|| parts::unknown(part_name).within("part"))?;
    let [width, depth, height] =
        entry.size.unwrap_or([part.size().x, part.size().z, part.size().y.max(*SIZES.start())]);
    if !part.is_own && entry.size.is_none() || [width, depth, height].iter().any(|side| !SIZES.contains(side)) {
        return Err(Error::invalid(
            "size",
            "is required, unless its part is one of the library and measures 0.01 to 10 m",
        ));
    }
    let solid = !entry.loose && entry.base == 0.0;
    let piece = Piece::solid(lasting(name), width, depth, height).raised(entry.base);
    let namesake = Model::of_kind(name).map_or(piece, Model::usual);
    let piece = piece.sleeps(entry.sleeps.unwrap_or(namesake.sleeps)).parks(entry.parks.unwrap_or(namesake.parks));
    let piece = piece.seats(namesake.seats);
    Ok((
        Piece { solid, ..piece.reached(if solid { reach_of(entry.reach) } else { Reach::Nowhere }) },
        part_name.to_owned(),
    ))
}

fn reach_of(reach: FurnitureReach) -> Reach {
    match reach {
        FurnitureReach::Front => Reach::Front,
        FurnitureReach::Side => Reach::Side(Point::X),
        FurnitureReach::Near => Reach::Near,
        FurnitureReach::None => Reach::Nowhere,
    }
}

/// Pieces are copied by the million, so a kind is a name that lasts. Each name that is ever used is kept once, for good.
fn lasting(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = names.get(name).copied().unwrap_or_else(|| String::leak(name.to_owned()));
    names.insert(kept);
    kept
}
