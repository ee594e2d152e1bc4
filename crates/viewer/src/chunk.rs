//! The scene as named chunks, each of which is replaced, hidden in part and picked on its own.

use crate::batch::{Batch, OwnerSet, hull_points};
use crate::bounds::Bounds;
use crate::pick::{Ray, pick};
use glam::Vec3;
use std::collections::BTreeMap;
use std::rc::Rc;

pub struct Chunk {
    pub batches: Vec<Rc<Batch>>,
    pub hidden: OwnerSet,
    /// The owners that the next framing brings into view.
    pub framed: OwnerSet,
    /// The height of its lowest point, leaving out what is dug into the ground.
    lowest: f32,
    /// Changes whenever what it shows does, and is shared by no other chunk.
    pub revision: u64,
}

#[derive(Default)]
pub struct Chunks {
    by_name: BTreeMap<String, Chunk>,
    revisions: u64,
}

impl Chunks {
    /// `underground` are the owners in cellars.
    pub fn set(&mut self, name: String, batches: Vec<Batch>, underground: &OwnerSet) {
        self.revisions += 1;
        let sunk = batches.iter().filter(|batch| batch.bounds.is_some_and(|bounds| bounds.min.y < 0.0));
        let parts = sunk.flat_map(Batch::parts).filter(|&(_, _, owner)| !underground.contains(owner));
        let lowest = parts.map(|(instance, run, _)| run.bounds.transformed(instance.matrix).min.y).fold(0.0, f32::min);
        let (batches, revision) = (batches.into_iter().map(Rc::new).collect(), self.revisions);
        let (hidden, framed) = Default::default();
        self.by_name.insert(name, Chunk { batches, hidden, framed, lowest, revision });
    }

    pub fn remove(&mut self, name: &str) {
        self.by_name.remove(name);
    }

    pub fn hide(&mut self, name: &str, owners: OwnerSet) {
        if let Some(chunk) = self.by_name.get_mut(name).filter(|chunk| chunk.hidden != owners) {
            self.revisions += 1;
            (chunk.hidden, chunk.revision) = (owners, self.revisions);
        }
    }

    pub fn want_framed(&mut self, name: &str, owners: OwnerSet) {
        if let Some(chunk) = self.by_name.get_mut(name) {
            chunk.framed = owners;
        }
    }

    pub fn get(&self, name: &str) -> Option<&Chunk> {
        self.by_name.get(name)
    }

    /// In the order of their names, whatever order they came in.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Chunk)> {
        self.by_name.iter().map(|(name, chunk)| (name.as_str(), chunk))
    }

    /// Of hidden parts too.
    pub fn bounds(&self) -> Option<Bounds> {
        self.by_name.values().flat_map(|chunk| &chunk.batches).filter_map(|batch| batch.bounds).reduce(Bounds::union)
    }

    /// The height of the land round the scene. It lies under everything but cellars, which would leave the rest afloat.
    pub fn ground_level(&self) -> f32 {
        self.by_name.values().map(|chunk| chunk.lowest).fold(0.0, f32::min)
    }

    pub fn framed_points(&self) -> impl Iterator<Item = Vec3> {
        self.by_name.values().filter(|chunk| chunk.framed.0.contains(&1)).flat_map(|chunk| {
            let is_wanted = |owner| chunk.framed.contains(owner) && !chunk.hidden.contains(owner);
            chunk.batches.iter().flat_map(move |batch| hull_points(batch, is_wanted))
        })
    }

    /// The chunk and the owner that a ray hits first.
    pub fn pick(&self, ray: Ray) -> Option<(&str, u32)> {
        let hits = self.iter().flat_map(|(name, chunk)| {
            chunk.batches.iter().filter_map(move |batch| Some((name, pick(batch, &chunk.hidden, ray)?)))
        });
        hits.min_by(|a, b| a.1.0.total_cmp(&b.1.0)).map(|(name, (_, owner))| (name, owner))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::batch::tests::triangles;
    use glam::Mat4;

    #[test]
    fn a_cellar_does_not_lower_the_land() {
        let matrices = [-0.5, -3.0].map(|height| Mat4::from_translation(Vec3::Y * height));
        let mut chunks = Chunks::default();
        chunks.set("house".into(), vec![triangles(&matrices).try_into().unwrap()], &OwnerSet(vec![0, 1]));
        assert_eq!(chunks.ground_level(), -0.5);
    }

    #[test]
    fn a_change_to_one_chunk_leaves_the_others_as_they_were() {
        let at = |height| vec![triangles(&[Mat4::from_translation(Vec3::Y * height)]).try_into().unwrap()];
        let mut chunks = Chunks::default();
        chunks.set("low".into(), at(0.0), &OwnerSet::default());
        chunks.set("high".into(), at(5.0), &OwnerSet::default());
        let revisions = |chunks: &Chunks| ["low", "high"].map(|name| chunks.get(name).unwrap().revision);
        let (before, ray) = (revisions(&chunks), Ray { origin: Vec3::new(0.2, 9.0, 0.2), direction: Vec3::NEG_Y });
        assert_eq!(chunks.pick(ray), Some(("high", 0)));

        chunks.hide("low", OwnerSet(vec![0]));
        chunks.hide("high", OwnerSet(vec![1]));
        assert!(revisions(&chunks)[0] == before[0] && revisions(&chunks)[1] != before[1]);
        assert_eq!(chunks.pick(ray), Some(("low", 0)));
    }
}
