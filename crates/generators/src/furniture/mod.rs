//! The kinds of furniture. An entry of the `catalogue` holds all there is to one: the size that plans place, the mesh
//! that scenes draw and the symbol that floor plans print.

pub mod catalogue;
mod model;
mod piece;
pub mod symbol;

pub use model::Model;
pub use piece::{IN, LEFT, OUT, Piece, RIGHT, Reach};
