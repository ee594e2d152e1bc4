//! A scene's batches, taken apart by owner.

use std::ops::Range;

use frontage_generators::{construction::Build, kit::Material, scene::Batch};
use glam::Mat4;

/// Where a caller's colour map cannot be shown, its material is darkened by this, or most would be dazzling white.
pub const MAP_SHADE: f64 = 0.65;

/// One instance of a piece, or one run of a merged mesh.
#[derive(Clone)]
pub struct Source<'a> {
    pub batch: &'a Batch,
    pub instance: usize,
    pub triangles: Range<usize>,
    pub material: Material,
}

impl Source<'_> {
    pub fn matrix(&self) -> Mat4 {
        Mat4::from_cols_array(&self.batch.matrices[self.instance])
    }

    pub fn build(&self) -> Option<Build> {
        self.batch.builds.get(self.instance).copied()
    }

    /// A caller's mesh has several materials, and any other source has one.
    pub fn by_material(&self) -> Vec<Self> {
        let ranges = &self.batch.material_ranges;
        if ranges.is_empty() || !self.batch.owner_ranges.is_empty() {
            return vec![self.clone()];
        }
        let ends = ranges[1..].iter().map(|next| next.0 as usize).chain([self.batch.triangles.len()]);
        let part = |(&(first, material), end)| Self { triangles: first as usize..end, material, ..self.clone() };
        ranges.iter().zip(ends).map(part).collect()
    }
}

/// A batch's instances, or if it is merged its runs, each with its owner.
pub fn sources(batch: &Batch) -> Vec<(usize, Source<'_>)> {
    let whole = Source { batch, instance: 0, triangles: 0..batch.triangles.len(), material: batch.material };
    if batch.owner_ranges.is_empty() {
        let instance = |(instance, &owner): (usize, &u32)| (owner as usize, Source { instance, ..whole.clone() });
        return batch.owners.iter().enumerate().map(instance).collect();
    }
    let ends = batch.owner_ranges[1..].iter().map(|next| next[0] as usize).chain([batch.triangles.len()]);
    let run = |(&[first, owner], end): (&[u32; 2], usize)| {
        let material = batch.material_ranges.iter().rfind(|it| it.0 <= first).map_or(batch.material, |it| it.1);
        (owner as usize, Source { triangles: first as usize..end, material, ..whole.clone() })
    };
    batch.owner_ranges.iter().zip(ends).map(run).collect()
}
