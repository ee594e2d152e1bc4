//! The bytes that a scene will take at least, told without drawing it.
//!
//! A few numbers can ask for millions of poles, slabs or fruit trees, and drawing them until the limit is met would take
//! many seconds and a gigabyte. Each `least_bytes` errs on the low side, so that whatever fits is drawn; the `Batcher`
//! has the last word.

#[cfg(test)]
mod tests;

use super::{
    batcher::{INSTANCE_BYTES, MOST_BYTES, VERTEX_BYTES},
    construction, infill, sidewalk,
};
use crate::{
    Error, Result,
    document::{Document, Entry, Selector},
    kit::Piece,
    plan::BuildingInput,
    terrain::CELL,
    world::{Allowance, Fidelity, Layout, Lod, slabs_of_row, town},
};

/// Wide farmland takes somewhat more bytes than this for each square metre, by the shapes that its fields happen to have.
const BYTES_OF_FARMLAND: f64 = 0.6;
/// The vertices of one span of a bridge, of one bay of battlements, and of the plainest tower.
const VERTICES_OF_SPAN: f64 = 48.0;
const VERTICES_OF_BAY: f64 = 40.0;
const VERTICES_OF_TOWER: f64 = 200.0;

/// Holds a world to what one scene may have, in buildings and in bytes, while it is resolved.
pub struct SceneLimits {
    allowance: Allowance,
    usual: Fidelity,
    bytes: f64,
    /// The bays of infill so far, from which samples are taken at even steps.
    bays: usize,
}

impl SceneLimits {
    /// Refuses towns that are sure to have too many buildings, before they are laid out.
    pub fn new(allowance: Allowance, usual: Fidelity, document: &Document, only: Option<&[Selector]>) -> Result<Self> {
        allowance.check(document.fewest_in_towns(only), usual)?;
        Ok(Self { allowance, usual, bytes: 0.0, bays: 0 })
    }

    pub fn admit(&mut self, entry: &Entry, layout: &Layout) -> Result<()> {
        self.allowance.admit(entry, layout, self.usual)?;
        self.bytes += self.least_bytes(entry, layout);
        if self.bytes <= MOST_BYTES as f64 { Ok(()) } else { Err(too_large(entry)) }
    }

    /// Counts the parts that no number of buildings limits.
    fn least_bytes(&mut self, entry: &Entry, layout: &Layout) -> f64 {
        let usual = self.usual;
        let is_rising = |input: &&BuildingInput| input.detail.map_or(usual, Fidelity::from).is_under_construction;
        match layout {
            Layout::Building(_) | Layout::Block(..) => {
                layout.building_inputs(entry).into_iter().filter(is_rising).map(construction::least_bytes).sum()
            }
            Layout::Row(..) if entry.lots.is_some() => 0.0,
            Layout::Row(input, row) => {
                let slabs = slabs_of_row(input, row).filter(|_| usual.lod == Lod::Near);
                infill::least_bytes(layout, usual, &mut self.bays) + slabs.as_ref().map_or(0.0, sidewalk::least_bytes)
            }
            Layout::Sidewalk(input) => sidewalk::least_bytes(input),
            Layout::BrickWall(input, wall) => construction::wall::least_bytes(input, wall, usual.is_under_construction),
            Layout::Town(town) => {
                let amounts = town::amounts(entry, town);
                let vertices = amounts.bridge_spans as f64 * VERTICES_OF_SPAN
                    + amounts.battlements as f64 * VERTICES_OF_BAY
                    + amounts.towers as f64 * VERTICES_OF_TOWER;
                let draped = if entry.ground.is_flat() { 0.0 } else { amounts.farmland / (CELL * CELL) };
                amounts.farmland * BYTES_OF_FARMLAND + of_vertices(vertices + draped)
            }
            Layout::Land => 0.0,
        }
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
