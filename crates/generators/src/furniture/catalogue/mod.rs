//! Every kind of furniture, one to an entry.

use super::Model;

/// Declares a file's entries. Each becomes a constant `Piece`, for recipes to place.
///
/// - `piece`: its name, and its usual width, depth and height in metres.
/// - `mesh`: builds it at that size, with the middle of its back on the origin and its front towards +y.
/// - `symbol`: how a floor plan draws it; by default as its outline.
/// - `rooms`: recipes that gain one against a wall, each with its chance. For more say, name it in a recipe's steps.
/// - `tints`: colours of which each piece takes one, for a mesh that is built in white.
/// - `variant`: another name, size and mesh, for a kind that varies too much in width to stretch one.
macro_rules! catalogue {
    ($($entry:ident {
        piece: $piece:expr,
        mesh: $mesh:expr,
        $(symbol: $symbol:expr,)?
        $(rooms: $rooms:expr,)?
        $(tints: $tints:expr,)?
        $(variant: ($name:literal, $other_piece:expr, $other_mesh:expr),)*
    })*) => {
        $(pub const $entry: Piece = $piece;)*

        pub(super) const MODELS: &[$crate::furniture::Model] = &[$(
            $crate::furniture::Model::new($entry.kind, $entry, $mesh)$(.drawn(&$symbol))?$(.found_in(&$rooms))?$(.tinted($tints))?,
            $($crate::furniture::Model::new($name, $other_piece, $other_mesh),)*
        )*];
    };
}

mod cupboards;
mod farming;
mod fires;
mod hangings;
pub mod modern;
mod seating;
mod sleeping;
mod small;
mod stores;
mod trades;
mod village;
mod washing;
mod worship;

pub use self::{
    cupboards::*, farming::*, fires::*, hangings::*, seating::*, sleeping::*, small::*, stores::*, trades::*,
    village::*, washing::*, worship::*,
};

pub(super) const FILES: [&[Model]; 12] = [
    sleeping::MODELS,
    cupboards::MODELS,
    seating::MODELS,
    stores::MODELS,
    fires::MODELS,
    trades::MODELS,
    washing::MODELS,
    worship::MODELS,
    hangings::MODELS,
    small::MODELS,
    farming::MODELS,
    village::MODELS,
];
