//! Puts a library's parts in place of the pieces that they replace, wherever those were drawn without a rule.

use std::borrow::Cow;

use super::drawing::{Drawing, Placement};
use crate::{
    facade::Fitted,
    kit::PieceRef,
    parts::{Paints, Parts, Placer},
    plan::Detail,
    random::Key,
};

pub fn with_replacements<'a>(drawing: &'a Drawing, parts: &Parts) -> Cow<'a, Drawing> {
    let replacement = |placement: &Placement| match placement.piece {
        PieceRef::Kit(piece) if parts.has_replacements => parts.get(&piece.name).filter(|part| part.is_own),
        _ => None,
    };
    if !parts.has_replacements || drawing.placements.iter().all(|placement| replacement(placement).is_none()) {
        return Cow::Borrowed(drawing);
    }
    let mut replaced = drawing.clone();
    for placement in std::mem::take(&mut replaced.placements) {
        let Some(part) = replacement(&placement) else {
            replaced.placements.push(placement);
            continue;
        };
        let Placement { tag, piece, trade, transform, color, build } = placement;
        let placer = Placer { paints: &Paints::all(color), detail: Detail::Exterior, traits: &[], wordings: &[] };
        let key = Key(0).at(transform.translation.truncate());
        placer.place(part, part.space_of(&piece, transform), color, key, &mut |element| {
            let (first, surface) = (replaced.placements.len(), element.surface);
            let merged = surface.map_or(0, |material| replaced.mesh(tag, material).vertices.len());
            replaced.add(Fitted { tag, trade, element });
            replaced.placements[first..].iter_mut().for_each(|added| added.build = build);
            if let Some(material) = surface {
                replaced.mesh(tag, material).vertices[merged..].iter_mut().for_each(|vertex| vertex.build = build);
            }
        });
    }
    Cow::Owned(replaced)
}
