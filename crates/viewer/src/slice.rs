//! What shows of one material of a batch, as the words that the GPU holds.
//!
//! Slices of any chunks that have the same `Likeness` are drawn by one call: either they are instances of one mesh,
//! or they are one-off meshes with the same single instance.

use crate::batch::{Batch, Instance, OwnerSet};
use frontage_materials::Material;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Likeness {
    pub is_timed: bool,
    /// Whether the mesh is what they share, and not the instance.
    pub shares_mesh: bool,
    pub material: Material,
    shared: u64,
}

impl Likeness {
    /// A position, a normal, a place on the texture and a colour; then a build, if it is timed.
    pub fn vertex_words(self) -> usize {
        9 + 2 * usize::from(self.is_timed)
    }

    /// Three rows of a matrix and a colour; then a build, if it is timed.
    pub fn instance_words(self) -> usize {
        13 + 2 * usize::from(self.is_timed)
    }
}

pub struct Slice {
    pub batch: Rc<Batch>,
    material: Material,
    triangles: Vec<Range<usize>>,
    vertices: Range<usize>,
    instances: Vec<u32>,
}

impl Slice {
    pub fn all_of(batch: &Rc<Batch>, hidden: &OwnerSet) -> Vec<Self> {
        let shown = batch.instances.iter().zip(0..).filter(|(instance, _)| !hidden.contains(instance.owner));
        let instances: Vec<u32> = shown.map(|(_, index)| index).collect();
        let mut by_material: BTreeMap<Material, Vec<Range<usize>>> = BTreeMap::new();
        for run in batch.runs.iter().filter(|run| !instances.is_empty() && !hidden.contains(run.owner)) {
            by_material.entry(run.material).or_default().push(run.triangles.clone());
        }
        let slice = |(material, triangles): (Material, Vec<Range<usize>>)| {
            let used = triangles.iter().flat_map(|run| batch.triangles[run.clone()].as_flattened());
            let (first, last) = used.fold((u32::MAX, 0), |(first, last), &index| (first.min(index), last.max(index)));
            let vertices = first as usize..last as usize + 1;
            Self { batch: batch.clone(), material, triangles, vertices, instances: instances.clone() }
        };
        by_material.into_iter().map(slice).collect()
    }

    pub fn likeness(&self) -> Likeness {
        let shares_mesh = !matches!(self.batch.instances[..], [Instance { owner: None, .. }]);
        let mut hasher = DefaultHasher::new();
        if shares_mesh {
            (self.vertex_words(), self.index_words(0)).hash(&mut hasher);
        } else {
            self.instance_words().hash(&mut hasher);
        }
        Likeness { is_timed: self.is_timed(), shares_mesh, material: self.material, shared: hasher.finish() }
    }

    /// Of vertices, indices and instances.
    pub fn counts(&self) -> [usize; 3] {
        [self.vertices.len(), 3 * self.triangles.iter().map(Range::len).sum::<usize>(), self.instances.len()]
    }

    pub fn vertex_words(&self) -> Vec<u32> {
        let (batch, mut words) = (&self.batch, Vec::with_capacity(11 * self.vertices.len()));
        for i in self.vertices.clone() {
            let (position, normal, [u, v]) = (batch.positions[i], batch.normals[i], batch.uvs[i]);
            words.extend([position.x, position.y, position.z, normal.x, normal.y, normal.z, u, v].map(f32::to_bits));
            words.push(color_word(batch.vertex_colors[i]));
            if let Some(build) = batch.builds.get(i) {
                words.extend(build.map(f32::to_bits));
            }
        }
        words
    }

    /// For vertices that are stored from `first_vertex` on.
    pub fn index_words(&self, first_vertex: usize) -> Vec<u32> {
        let indices = self.triangles.iter().flat_map(|run| self.batch.triangles[run.clone()].as_flattened());
        indices.map(|index| index - self.vertices.start as u32 + first_vertex as u32).collect()
    }

    pub fn instance_words(&self) -> Vec<u32> {
        let mut words = Vec::with_capacity(15 * self.instances.len());
        for instance in self.instances.iter().map(|&index| &self.batch.instances[index as usize]) {
            words.extend(instance.matrix.transpose().to_cols_array()[..12].iter().map(|value| value.to_bits()));
            words.push(color_word(instance.color));
            if self.is_timed() {
                words.extend(instance.build.map(f32::to_bits));
            }
        }
        words
    }

    fn is_timed(&self) -> bool {
        !self.batch.builds.is_empty()
    }
}

fn color_word([red, green, blue]: [u8; 3]) -> u32 {
    u32::from_ne_bytes([red, green, blue, u8::MAX])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::batch::{RawBatch, tests::triangles};
    use glam::{Mat4, Vec3};

    fn slices(raw: RawBatch, hidden: &[u8]) -> Vec<Slice> {
        Slice::all_of(&Rc::new(raw.try_into().unwrap()), &OwnerSet(hidden.to_vec()))
    }

    fn two_triangles() -> RawBatch {
        RawBatch {
            positions: [0., 0., 0., 0., 0., 1., 1., 0., 0.].repeat(2),
            normals: [0., 1., 0.].repeat(6),
            indices: (0..6).collect(),
            owner_ranges: Some(vec![0, 0, 1, 1]),
            ..triangles(&[Mat4::IDENTITY])
        }
    }

    #[test]
    fn instances_of_one_mesh_are_alike_and_so_are_one_off_meshes() {
        let (here, there) = (triangles(&[Mat4::IDENTITY]), triangles(&[Mat4::from_translation(Vec3::X); 2]));
        let other_mesh = RawBatch { indices: vec![0, 2, 1], ..here.clone() };
        let one_off = RawBatch { owner_ranges: Some(vec![0, 0]), ..here.clone() };
        let [here, there, other_mesh, one_off, larger] =
            [here, there, other_mesh, one_off, two_triangles()].map(|raw| slices(raw, &[])[0].likeness());
        assert!(here == there && one_off == larger && here != other_mesh && here != one_off);
    }

    #[test]
    fn a_slice_holds_only_what_shows_of_its_material() {
        let baked = RawBatch { materials: vec![(0, Material::Plain), (1, Material::Grass)], ..two_triangles() };
        assert_eq!(slices(baked.clone(), &[]).len(), 2);
        let [second] = &slices(baked, &[1])[..] else { panic!("one material is hidden") };
        assert_eq!((second.counts(), second.index_words(10)), ([3, 3, 1], vec![10, 11, 12]));
        assert_eq!(second.vertex_words().len(), 3 * second.likeness().vertex_words());
    }
}
