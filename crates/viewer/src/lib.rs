//! Draws batches of instanced meshes in sunlight, with lines and points over them.
//!
//! The viewer knows nothing of lots or rooms. What must outlast a lost WebGL context (chunks,
//! overlays, the camera) is plain data in the public modules, which also run natively; `gpu` is
//! derived from it and can be dropped at any time. Coordinates are metres, Y up.

pub mod batch;
pub mod bounds;
pub mod camera;
pub mod chunk;
pub mod finish;
pub mod following;
pub mod frustum;
pub mod glow;
pub mod ground;
pub mod look;
pub mod orbit;
pub mod overlay;
pub mod pick;
pub mod ripples;
pub mod setting;
pub mod slice;
pub mod sun;
pub mod water;

#[cfg(target_arch = "wasm32")]
mod bindings;
#[cfg(target_arch = "wasm32")]
mod gpu;
#[cfg(target_arch = "wasm32")]
mod reading;
