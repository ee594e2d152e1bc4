//! The bytes that a scene will take at least, told without drawing it.
//!
//! A few numbers can ask for millions of poles, slabs or fruit trees, and drawing them until the limit is met would take
//! many seconds and a gigabyte. Each `least_bytes` errs on the low side, so that whatever fits is drawn; the `Stage`
//! has the last word.

#[cfg(test)]
mod tests;

use super::stage::{INSTANCE_BYTES, MOST_BYTES, VERTEX_BYTES};
use crate::{Error, Result, document::Entry, kit::Piece};

#[derive(Default)]
pub struct Forecast {
    bytes: f64,
    /// The bays of infill so far, from which samples are taken at even steps.
    pub bays: usize,
}

impl Forecast {
    pub fn add(&mut self, entry: &Entry, bytes: f64) -> Result<()> {
        self.bytes += bytes;
        if self.bytes <= MOST_BYTES as f64 {
            return Ok(());
        }
        Err(too_large(entry))
    }
}

pub fn too_large(entry: &Entry) -> Error {
    let megabytes = MOST_BYTES / 1_000_000;
    let reason = format!("brings the scene to over {megabytes} MB; make it smaller, or build in parts with `only`");
    Error::too_large(&entry.path, reason)
}

pub fn of_instances(count: f64) -> f64 {
    count * INSTANCE_BYTES as f64
}

pub fn of_vertices(count: f64) -> f64 {
    count * VERTEX_BYTES as f64
}

pub fn of_pieces(count: f64, piece: &Piece, is_baked: bool) -> f64 {
    if is_baked { of_vertices(count * piece.mesh().vertices.len() as f64) } else { of_instances(count) }
}
