//! What a caller may furnish a plan with.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;

use super::{furnishings, recipes};
use crate::furniture::{Model, catalogue::CHIMNEY_BREAST};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct FurnitureTable {
    /// The pieces that can be pinned in a room. Hearths are not among them, since they come with a chimney.
    #[tsify(type = "Record<string, FurnitureKind>")]
    pub kinds: BTreeMap<&'static str, FurnitureKind>,
    /// The built-in names that a room's `furnishing` can have.
    pub sets: Vec<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct FurnitureKind {
    /// Its usual width, depth and height.
    pub size: [f64; 3],
    pub solid: bool,
    /// How many people sleep in one.
    pub sleeps: u8,
    /// How many cars one is a place for.
    pub parks: u8,
}

pub fn furniture_table() -> FurnitureTable {
    let pieces = Model::all().filter_map(|model| Some(Model::of_kind(model.usual().kind)?.usual()));
    let kinds = pieces.filter(|piece| !is_hearth(piece.kind)).map(|piece| {
        (
            piece.kind,
            FurnitureKind {
                size: [piece.size.x, piece.size.y, piece.height],
                solid: piece.solid,
                sleeps: piece.sleeps,
                parks: piece.parks,
            },
        )
    });
    FurnitureTable { kinds: kinds.collect(), sets: furnishings().collect() }
}

/// Whether a kind of piece is part of a chimney.
pub fn is_hearth(kind: &str) -> bool {
    kind == CHIMNEY_BREAST.kind || recipes::all().any(|recipe| recipe.hearth[0][0].kind == kind)
}
