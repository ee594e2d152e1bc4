//! Two coarser levels of detail for each building.
//!
//! Each is the building's own outside, less the narrow faces of its trim. Walls, roofs and glass are never touched,
//! so nothing moves when the level changes, and a program that shows all three at once shows the same picture.

use std::collections::BTreeMap;

use frontage_generators::{
    kit::Material,
    scene::{Owner, Part, Scene},
};

use super::{
    faces::faces_of,
    meshes::{Parts, Subject},
    tree::Tree,
};
use crate::sources::{Source, sources};

/// For each coarser level, the metres across the narrowest face that it keeps, and the square metres of the smallest.
/// The width is about a pixel of a full HD picture from 40 m and from 100 m.
const FINEST: [(f32, f32); 2] = [(0.04, 0.012), (0.1, 0.08)];
pub const COARSER: usize = FINEST.len();
/// The materials of frames, beams, railings and plants.
const TRIM: [Material; 4] = [Material::Plain, Material::Wood, Material::Foliage, Material::Masonry];

/// A building that is to have them.
pub struct Building {
    pub node: usize,
    pub stem: String,
    pub entry: String,
    pub lot: Option<String>,
}

/// `outsides` is a scene of the same world in which no rooms are drawn. Door leaves, and a caller's meshes that are
/// nodes, belong to no level and are always shown.
pub fn add<'a>(tree: &mut Tree<'a>, scene: &Scene, outsides: &'a Scene) {
    let buildings = std::mem::take(&mut tree.with_lods);
    if buildings.is_empty() {
        return;
    }
    let numbers: BTreeMap<_, _> =
        buildings.iter().enumerate().map(|(index, it)| ((&it.entry, &it.lot), index)).collect();
    let building_of = |owner: &Owner| {
        let is_of_body = owner.floor.is_some() && owner.leaf.is_none();
        numbers.get(&(&owner.entry, &owner.lot)).copied().filter(|_| is_of_body)
    };
    let is_outside = |owner: &Owner| owner.part != Part::Furniture && owner.floor >= Some(0);

    let mut shown: Vec<Vec<Source>> = vec![Vec::new(); buildings.len()];
    for (owner, source) in outsides.batches.iter().filter(|batch| batch.model.is_none()).flat_map(sources) {
        let owner = &outsides.owners[owner];
        if let Some(building) = building_of(owner).filter(|_| is_outside(owner)) {
            shown[building].push(source);
        }
    }
    let homes = scene.owners.iter().zip(&tree.homes).filter_map(|(owner, home)| Some((home.node, building_of(owner)?)));
    let owner_of = |source: &Source| &scene.owners[source.batch.owners[source.instance] as usize];
    let is_outer_model = |source: &&Source| source.batch.model.is_some() && is_outside(owner_of(source));
    for (home, building) in homes.collect::<BTreeMap<_, _>>() {
        shown[building].extend(tree.nodes[home].merged.iter().filter(is_outer_model).cloned());
        let is_of_level = |&child: &usize| tree.nodes[child].shared.first().is_some_and(|it| !is_outer_model(&it));
        let finest: Vec<usize> = tree.nodes[home].children.iter().copied().filter(is_of_level).chain([home]).collect();
        finest.into_iter().for_each(|node| tree.nodes[node].name.push_str("_LOD0"));
    }
    for (building, sources) in buildings.iter().zip(shown).filter(|(_, sources)| !sources.is_empty()) {
        for level in 1..=COARSER {
            let at = tree.nodes[building.node].pose.at;
            let node = tree.add(building.node, format!("{}_LOD{level}", building.stem), at, &[("lod", level.into())]);
            tree.nodes[node].subject = Subject::Building(level);
            tree.nodes[node].merged.clone_from(&sources);
        }
    }
}

pub fn coarsen(parts: &mut Parts, level: usize) {
    let (width, area) = FINEST[level - 1];
    for (_, geometry) in parts.iter_mut().filter(|(material, _)| TRIM.contains(material)) {
        let kept = faces_of(geometry).into_iter().filter(|face| face.width() >= width && face.area >= area);
        *geometry = geometry.part(kept.flat_map(|face| face.triangles));
    }
}
