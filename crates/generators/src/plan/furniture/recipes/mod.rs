//! What each kind of room holds, one recipe to an entry. Required steps run first, and then all in their order:
//! large things before small ones, rugs and hangings last.

mod farms;
mod halls;
mod homes;
mod modern;
mod trades;
mod village;

use super::Recipe;

pub fn all() -> impl Iterator<Item = &'static Recipe> + Clone {
    let modern = [modern::homes::RECIPES, modern::work::RECIPES, modern::public::RECIPES];
    [homes::RECIPES, trades::RECIPES, halls::RECIPES, farms::RECIPES]
        .into_iter()
        .chain(modern)
        .chain([village::RECIPES])
        .flatten()
}
