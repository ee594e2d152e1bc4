//! What a caller can name in a library of their own without defining it.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;

use super::{
    Library,
    dress::{FacadeRule, PLACE_TRAITS, Slot, building_traits, usual_rules},
    fittings::{self, FittingEntry},
};
use crate::{
    geometry::snap_value,
    parts::{Body, LibraryPart, assemblies},
};

#[derive(Serialize, Tsify)]
pub struct BuiltInLibrary {
    /// An assembly has its `members`, and a piece only its `size`.
    #[tsify(type = "Record<string, LibraryPart>")]
    pub parts: BTreeMap<String, LibraryPart>,
    /// Names that a rule can `use` in place of a part.
    pub generators: Vec<String>,
    #[tsify(type = "Record<string, Required<FittingEntry>>")]
    pub fittings: BTreeMap<String, FittingEntry>,
    /// The rules that end every building's list.
    pub rules: Vec<FacadeRule>,
    pub slots: Vec<Slot>,
    /// Besides the names of fittings.
    pub traits: Vec<String>,
}

pub fn built_in_library() -> BuiltInLibrary {
    let (mut parts, mut generators) = (assemblies().clone(), Vec::new());
    for (name, part) in Library::default().parts().all() {
        match &part.body {
            Body::Generator(_) => generators.push(name.to_owned()),
            Body::Assembly { .. } => {}
            Body::Piece(piece) => {
                let [low, high] = piece.bounds();
                let size = [0, 2, 1].map(|axis| snap_value(high[axis] - low[axis]));
                parts.insert(name.to_owned(), LibraryPart { size: Some(size), ..LibraryPart::default() });
            }
        }
    }
    BuiltInLibrary {
        parts,
        generators,
        fittings: fittings::table().iter().map(|(&name, entry)| (name.to_owned(), entry.clone())).collect(),
        rules: usual_rules().to_vec(),
        slots: Slot::ALL.to_vec(),
        traits: PLACE_TRAITS.iter().copied().chain(building_traits()).map(str::to_owned).collect(),
    }
}
