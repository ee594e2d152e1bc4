//! Turns an outline into a street: lots, buildings planned room by room, and scenes to draw.
//!
//! Every generator is a pure function of one input, and gives the same result on every platform.
//! Lengths are in metres and angles in degrees; a point is `[east, north]`.

pub mod block;
pub mod brick;
mod color;
pub mod construction;
pub mod document;
mod error;
pub mod export;
pub mod geometry;
pub mod import;
pub mod kit;
pub mod model;
pub mod options;
mod order;
pub mod plan;
pub mod random;
pub mod roof;
pub mod row;
pub mod scene;
pub mod sidewalk;
pub mod town;

#[cfg(target_arch = "wasm32")]
mod bindings;

pub use color::Color;
pub use error::{Error, ErrorCode, Result, Warning};
