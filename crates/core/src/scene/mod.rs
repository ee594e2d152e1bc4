//! Turns a document into batches of instanced meshes.

mod color;
pub mod furniture;
pub mod mesh;

pub use color::Color;
pub use mesh::Mesh;
