//! The scene as named chunks, each of which is replaced, hidden in part and picked on its own.

use crate::batch::{Batch, Instance, OwnerSet, hull_points};
use crate::bounds::Bounds;
use crate::finish::Finishes;
use crate::ground::Ground;
use crate::pick::{Ray, pick};
use crate::setting::Setting;
use crate::water::{self, Patch};
use frontage_materials::Material;
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// Metres above the lowest ground at a place within which another surface there is ground too.
const KERB: f32 = 0.3;
/// Twice the square metres of a face that is no bevel or leaf.
const WIDE_FACE: f32 = 4.0;

/// What the viewer must know of a chunk's owners.
#[derive(Default)]
pub struct Roles {
    /// In cellars.
    pub underground: OwnerSet,
    /// Streets, lots, yards and the land.
    pub ground: OwnerSet,
    /// A terrain's land round the entries, with its woods and hedges.
    pub land: OwnerSet,
}

pub struct Chunk {
    pub batches: Vec<Rc<Batch>>,
    pub hidden: OwnerSet,
    /// The owners that the next framing brings into view.
    pub framed: OwnerSet,
    roles: Roles,
    materials: BTreeSet<Material>,
    /// Round all but its land, and round that.
    subject: Option<Bounds>,
    land: Option<Bounds>,
    is_draped: bool,
    /// Sorted when it is first asked for, which on level ground is never.
    ground: OnceCell<Ground>,
    water: Vec<Patch>,
    /// The water's surface, sorted in the same way.
    surface: OnceCell<Ground>,
    /// The height of its lowest point, leaving out what is dug into the ground.
    lowest: f32,
    /// Changes whenever what it shows does, and is shared by no other chunk.
    pub revision: u64,
}

#[derive(Default)]
pub struct Chunks {
    by_name: BTreeMap<String, Chunk>,
    revisions: u64,
    /// A new chunk's are enrolled before it is set.
    pub finishes: Finishes,
}

impl Chunks {
    pub fn set(&mut self, name: String, batches: Vec<Batch>, roles: Roles) {
        self.revisions += 1;
        let round = |is_wanted: &dyn Fn(Option<u32>) -> bool| {
            let parts = batches.iter().flat_map(Batch::parts).filter(|&(_, _, owner)| is_wanted(owner));
            parts.map(|(instance, run, _)| run.bounds.transformed(instance.matrix)).reduce(Bounds::union)
        };
        let has_land = roles.land.0.contains(&1);
        let all = || batches.iter().filter_map(|batch| batch.bounds).reduce(Bounds::union);
        let subject = if has_land { round(&|owner| !roles.land.contains(owner)) } else { all() };
        let land = has_land.then(|| round(&|owner| roles.land.contains(owner))).flatten();
        let lowest = round(&|owner| !roles.underground.contains(owner)).map_or(f32::INFINITY, |it| it.min.y);
        let is_draped = batches.iter().any(|batch| is_draped(batch, &roles.ground));
        let water = Patch::gather(water::triangles_of(batches.iter()));
        let materials = batches.iter().flat_map(|batch| &batch.runs).map(|run| run.material).collect();
        let (batches, revision) = (batches.into_iter().map(Rc::new).collect(), self.revisions);
        let (hidden, framed, ground, surface) = Default::default();
        let chunk = Chunk {
            batches,
            hidden,
            framed,
            roles,
            materials,
            subject,
            land,
            lowest,
            is_draped,
            ground,
            water,
            surface,
            revision,
        };
        self.by_name.insert(name, chunk);
        self.free_finishes();
    }

    pub fn remove(&mut self, name: &str) {
        self.by_name.remove(name);
        self.free_finishes();
    }

    fn free_finishes(&mut self) {
        self.finishes.keep(&self.by_name.values().flat_map(|chunk| &chunk.materials).copied().collect());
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

    /// Hidden parts count too.
    pub fn setting(&self) -> Setting {
        let chunks = || self.by_name.values();
        let land = chunks().filter_map(|chunk| chunk.land).reduce(Bounds::union);
        let subject = chunks().filter_map(|chunk| chunk.subject).reduce(Bounds::union);
        let is_uneven = land.is_some() || chunks().any(|chunk| chunk.is_draped || !chunk.water.is_empty());
        // The countryside lies under everything but cellars, which would leave the rest afloat.
        let highest = if is_uneven { f32::INFINITY } else { 0.0 };
        let ground_level = chunks().map(|chunk| chunk.lowest).fold(highest, f32::min);
        Setting { subject: subject.or(land.map(Setting::middle_of)).unwrap_or_default(), land, ground_level, is_uneven }
    }

    /// The land is never framed, since it reaches to the horizon. Its middle is, if nothing stands on it.
    pub fn framed_points(&self) -> impl Iterator<Item = Vec3> {
        let wanted = || self.by_name.values().filter(|chunk| chunk.framed.0.contains(&1));
        let is_bare = wanted().next().is_some() && self.by_name.values().all(|chunk| chunk.subject.is_none());
        let on_ground = |corner: Vec3| corner.with_y(self.height_at(corner.xz()).unwrap_or(corner.y));
        let middle = is_bare.then(|| self.setting().subject.corners().map(on_ground));
        middle.into_iter().flatten().chain(wanted().flat_map(|chunk| {
            let is_wanted = |owner| {
                chunk.framed.contains(owner) && !chunk.hidden.contains(owner) && !chunk.roles.land.contains(owner)
            };
            chunk.batches.iter().flat_map(move |batch| hull_points(batch, is_wanted))
        }))
    }

    /// Of the ground at `[x, z]`, or of the water over it; `None` where the scene has neither.
    pub fn height_at(&self, place: Vec2) -> Option<f32> {
        let ground = self.over(place).filter_map(|chunk| chunk.ground().height_at(place)).reduce(f32::min);
        ground.into_iter().chain(self.water_level_at(place)).reduce(f32::max)
    }

    pub fn water_level_at(&self, place: Vec2) -> Option<f32> {
        self.over(place).filter_map(|chunk| chunk.surface().height_at(place)).reduce(f32::max)
    }

    /// Hidden water counts too.
    pub fn water(&self) -> impl Iterator<Item = &Patch> {
        self.by_name.values().flat_map(|chunk| &chunk.water)
    }

    /// Where a ray first meets the ground or the water. It passes through buildings, steps and bridges.
    pub fn ground_point(&self, ray: Ray) -> Option<Vec3> {
        let sheets = self.near(|area| ray.meets(area)).flat_map(|chunk| [chunk.ground(), chunk.surface()]);
        let mut distances: Vec<f32> = sheets.flat_map(|sheet| sheet.crossings(ray)).collect();
        distances.sort_unstable_by(f32::total_cmp);
        let is_ground = |point: &Vec3| self.height_at(point.xz()).is_none_or(|height| point.y - height < KERB);
        distances.into_iter().map(|distance| ray.at(distance)).find(is_ground)
    }

    fn over(&self, place: Vec2) -> impl Iterator<Item = &Chunk> {
        self.near(move |area| area.min.xz().cmple(place).all() && area.max.xz().cmpge(place).all())
    }

    fn near(&self, is_near: impl Fn(Bounds) -> bool) -> impl Iterator<Item = &Chunk> {
        let reaches = move |chunk: &&Chunk| chunk.subject.iter().chain(&chunk.land).any(|it| is_near(it.grown(KERB)));
        self.by_name.values().filter(reaches)
    }

    /// The chunk and the owner that a ray hits first.
    pub fn pick(&self, ray: Ray) -> Option<(&str, u32)> {
        let hits = self.iter().flat_map(|(name, chunk)| {
            chunk.batches.iter().filter_map(move |batch| Some((name, pick(batch, &chunk.hidden, ray)?)))
        });
        hits.min_by(|a, b| a.1.0.total_cmp(&b.1.0)).map(|(name, (_, owner))| (name, owner))
    }
}

impl Chunk {
    fn surface(&self) -> &Ground {
        self.surface.get_or_init(|| {
            Ground::new(water::triangles_of(self.batches.iter().map(Rc::as_ref)).map(|(triangle, _)| triangle))
        })
    }

    fn ground(&self) -> &Ground {
        self.ground.get_or_init(|| {
            Ground::new(self.batches.iter().flat_map(|batch| {
                ground_triangles(batch, &self.roles.ground).map(|(instance, indices)| {
                    indices.map(|index| instance.matrix.transform_point3(batch.positions[index as usize]))
                })
            }))
        })
    }
}

/// Ground is always merged. What is instanced stands on it.
fn ground_triangles<'a>(batch: &'a Batch, ground: &'a OwnerSet) -> impl Iterator<Item = (&'a Instance, [u32; 3])> {
    let runs = batch.runs.iter().filter(|run| ground.contains(run.owner));
    let triangles = runs.flat_map(|run| &batch.triangles[run.triangles.clone()]);
    triangles.flat_map(|&indices| batch.instances.iter().map(move |instance| (instance, indices)))
}

/// Only ground that follows a terrain has wide faces that are shaded as curves.
fn is_draped(batch: &Batch, ground: &OwnerSet) -> bool {
    ground_triangles(batch, ground).any(|(_, indices)| {
        let [a, b, c] = indices.map(|index| batch.positions[index as usize]);
        let [first, second, _] = indices.map(|index| batch.normals[index as usize]);
        first != second && (b - a).cross(c - a).y > WIDE_FACE
    })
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
        let roles = Roles { underground: OwnerSet(vec![0, 1]), ..Roles::default() };
        chunks.set("house".into(), vec![triangles(&matrices).try_into().unwrap()], roles);
        assert_eq!(chunks.setting().ground_level, -0.5);
    }

    #[test]
    fn the_land_is_neither_subject_nor_framed() {
        let matrices = [Vec3::Y * 800.0, Vec3::splat(4000.0), Vec3::splat(-4000.0)].map(Mat4::from_translation);
        let mut chunks = Chunks::default();
        let roles = Roles { land: OwnerSet(vec![0, 1, 1]), ..Roles::default() };
        chunks.set("all".into(), vec![triangles(&matrices).try_into().unwrap()], roles);
        chunks.want_framed("all", OwnerSet(vec![1; 3]));
        let setting = chunks.setting();
        assert_eq!(Bounds::of(chunks.framed_points()), Some(setting.subject));
        assert!(setting.subject.radius() < 1.0 && setting.land_reach().is_some_and(|reach| reach > 3000.0));
    }

    #[test]
    fn a_change_to_one_chunk_leaves_the_others_as_they_were() {
        let at = |height| vec![triangles(&[Mat4::from_translation(Vec3::Y * height)]).try_into().unwrap()];
        let mut chunks = Chunks::default();
        chunks.set("low".into(), at(0.0), Roles::default());
        chunks.set("high".into(), at(5.0), Roles::default());
        let revisions = |chunks: &Chunks| ["low", "high"].map(|name| chunks.get(name).unwrap().revision);
        let (before, ray) = (revisions(&chunks), Ray { origin: Vec3::new(0.2, 9.0, 0.2), direction: Vec3::NEG_Y });
        assert_eq!(chunks.pick(ray), Some(("high", 0)));

        chunks.hide("low", OwnerSet(vec![0]));
        chunks.hide("high", OwnerSet(vec![1]));
        assert!(revisions(&chunks)[0] == before[0] && revisions(&chunks)[1] != before[1]);
        assert_eq!(chunks.pick(ray), Some(("low", 0)));
    }
}
