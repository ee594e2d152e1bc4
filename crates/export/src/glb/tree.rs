//! The hierarchy: a town holds its entries, an entry its lots, a building its floors, and a floor its pieces.

use std::collections::BTreeMap;

use frontage_generators::{
    Result,
    geometry::{Frame, Point, Point3},
    kit::Mesh,
    plan::Door,
    scene::{Owner, Part, Scene},
    world::{Layout, World},
};
use glam::Vec3;
use serde_json::Value;

use super::{
    buildings::Street,
    collision, doors,
    geometry::Geometry,
    lights::{self, Light, Rooms},
    lods,
    meshes::Subject,
    navmesh::Site,
    options::Settings,
    transform::Pose,
};
use crate::{
    features::{Properties, properties},
    sources::Source,
};

pub struct Node<'a> {
    pub name: String,
    /// Nodes that hold others are only moved, and here each is placed in the scene rather than in its parent.
    pub pose: Pose,
    pub extras: Properties,
    pub children: Vec<usize>,
    /// What is merged into a mesh of its own.
    pub merged: Vec<Source<'a>>,
    pub subject: Subject,
    /// Or else the instances of one shared mesh.
    pub shared: Vec<Source<'a>>,
    /// The tint of that mesh.
    pub tint: [u8; 3],
    /// Or else an invisible mesh.
    pub solid: Option<Box<Geometry>>,
    pub light: Option<Light>,
}

pub struct Tree<'a> {
    /// The first is the scene, which is no node of the file.
    pub nodes: Vec<Node<'a>>,
    /// For each of the scene's owners.
    pub homes: Vec<Home>,
    /// The buildings that are yet to get their coarser levels.
    pub with_lods: Vec<lods::Building>,
    pub site: Site,
    pub origin: Point,
}

/// Where the parts of an owner go.
#[derive(Clone, Copy)]
pub struct Home {
    pub node: usize,
    /// Whether it takes all its pieces into one mesh.
    pub is_baked: bool,
}

/// An entry, or one of its lots.
#[derive(Default)]
pub struct Branch {
    pub node: usize,
    /// Starts the names of its children, which an editor wants unique.
    pub stem: String,
    /// Of a building, each with its number; then what is above them is its roof.
    pub floors: Vec<(i32, usize)>,
    /// The number that an attic has. Its gables and chimneys go with the roof.
    pub attic: Option<i32>,
    /// The node of its one mesh, if it has no floor nodes.
    pub whole: Option<usize>,
    pub is_baked: bool,
    pub others: Vec<(&'static str, usize)>,
    /// By their ids and by the numbers of their floors, where the options need them.
    pub doors: BTreeMap<u32, (Door, Frame)>,
    pub rooms: BTreeMap<i32, Rooms>,
}

pub const SCENE: usize = 0;

impl<'a> Tree<'a> {
    pub fn grow(scene: &'a Scene, world: &World, settings: &Settings) -> Result<Self> {
        let nodes = vec![Node::new(String::new(), Vec3::ZERO)];
        let mut tree =
            Self { nodes, homes: Vec::new(), with_lods: Vec::new(), site: Site::default(), origin: scene.origin };
        let mut branches: BTreeMap<(&str, Option<&str>), Branch> = BTreeMap::new();
        let mut town: Option<(&str, usize)> = None;
        for place in &world.places {
            let (entry, id) = (&place.entry, place.entry.id.as_str());
            if entry.town.is_some() && town.is_none_or(|(path, _)| path != entry.path) {
                let whole = id.rsplit_once('/').map_or(id, |(whole, _)| whole);
                let name = entry.name.unwrap_or(whole).into();
                town = Some((&entry.path, tree.add(SCENE, name, Vec3::ZERO, &[("entry", whole.into())])));
            }
            let mut node = town.filter(|_| entry.town.is_some()).map_or(SCENE, |(_, node)| node);
            if !matches!(place.layout, Layout::Building(_)) {
                let extras = [("entry", id.into()), ("district", place.district.into()), ("extras", place.extras())];
                node = tree.add(
                    node,
                    entry.name.filter(|_| entry.town.is_none()).unwrap_or(id).into(),
                    Vec3::ZERO,
                    &extras,
                );
                branches.insert((id, None), Branch { node, stem: id.into(), ..Branch::default() });
            }
            let mut street = Street::default();
            for building in place.buildings() {
                let branch = tree.add_building(node, place, building, settings, &mut street);
                branches.insert((id, building.lot.as_deref()), branch);
            }
            // A building that is left out for standing in the water has no node.
            let parent = branches.get(&(id, None)).map_or(SCENE, |branch| branch.node);
            tree.add_surroundings(parent, place, settings, street)?;
        }
        let mut leaves = Vec::new();
        for (index, Owner { entry, lot, floor, part, leaf }) in scene.owners.iter().enumerate() {
            let parent = branches[&(entry.as_str(), None)].node;
            // Gardens share most of their materials, so a block's are far fewer primitives together.
            let lot = if settings.optimize && floor.is_none() { &None } else { lot };
            let branch = branches.entry((entry, lot.as_deref())).or_insert_with(|| {
                let stem = format!("{entry} {}", lot.as_deref().unwrap_or_default());
                let extras = [("entry", entry.as_str().into()), ("lot", lot.as_deref().into())];
                Branch { node: tree.add(parent, stem.clone(), Vec3::ZERO, &extras), stem, ..Branch::default() }
            });
            let home = tree.home(branch, *floor, *part);
            match leaf.and_then(|leaf| Some((leaf, branch.doors.get(&leaf.door)?))) {
                Some((leaf, (door, frame))) => {
                    let parent = if branch.whole.is_some() { branch.node } else { home };
                    leaves.push(doors::add(&mut tree, parent, &branch.stem, (door, *frame), leaf, index));
                    tree.homes.push(Home { node: tree.nodes.len() - 1, is_baked: true });
                }
                None => tree.homes.push(Home { node: home, is_baked: branch.is_baked && floor.is_some() }),
            }
        }
        doors::settle(&mut tree, scene, &leaves, settings.collision);
        if settings.lights {
            lights::add_lamps(&mut tree, scene, |owner| {
                let Owner { entry, lot, floor, .. } = &scene.owners[owner];
                // A ceiling belongs to the floor above it.
                branches.get(&(entry.as_str(), lot.as_deref()))?.rooms.get(&((*floor)? - 1))
            });
        }
        Ok(tree)
    }

    pub fn add(&mut self, parent: usize, name: String, at: Vec3, extras: &[(&str, Value)]) -> usize {
        let index = self.nodes.len();
        self.nodes.push(Node { extras: properties(extras), ..Node::new(name, at) });
        self.nodes[parent].children.push(index);
        index
    }

    pub fn to_scene(&self, point: Point3) -> Vec3 {
        y_up(point - self.origin.extend(0.0))
    }

    pub fn to_world(&self, point: Vec3) -> Point3 {
        let point = point.as_dvec3();
        Point3::new(point.x, -point.z, point.y) + self.origin.extend(0.0)
    }

    /// Godot makes a static body of a node with this ending.
    pub fn add_solid(&mut self, parent: usize, stem: &str, pose: Pose, mut solid: Mesh) -> Option<usize> {
        (!solid.triangles.is_empty()).then(|| {
            collision::recess(&mut solid);
            let node = self.add(parent, format!("{stem}-colonly"), pose.at, &[("collision", true.into())]);
            self.nodes[node].pose = pose;
            let placed = solid.vertices.iter().map(|it| (y_up(it.position).to_array(), y_up(it.normal).to_array()));
            let (positions, normals) = placed.unzip();
            self.nodes[node].solid = Some(Geometry::invisible(positions, normals, solid.triangles).into());
            node
        })
    }

    fn home(&mut self, branch: &mut Branch, floor: Option<i32>, part: Part) -> usize {
        let is_roof = part == Part::Roof && floor == branch.attic;
        let word = match floor.map(|floor| branch.floors.iter().find(|each| each.0 == floor && !is_roof)) {
            None if part == Part::Water => "water",
            None => "ground",
            Some(Some(&(_, node))) => return node,
            Some(None) if branch.whole.is_some() => return branch.whole.unwrap_or(branch.node),
            Some(None) if branch.floors.is_empty() => "walls",
            Some(None) => "roof",
        };
        branch.others.iter().find(|other| other.0 == word).map(|other| other.1).unwrap_or_else(|| {
            let at = self.nodes[branch.node].pose.at;
            // No collision mesh has the water, so a game needs to find it to make a trigger of it.
            let extras = [("trigger", (part == Part::Water).then_some("water").into())];
            let node = self.add(branch.node, format!("{} {word}", branch.stem), at, &extras);
            self.nodes[node].subject = if word == "roof" { Subject::Building(0) } else { Subject::Ground };
            branch.others.push((word, node));
            node
        })
    }
}

impl Node<'_> {
    fn new(name: String, at: Vec3) -> Self {
        let (children, merged, shared) = Default::default();
        Self {
            name,
            pose: Pose::at(at),
            extras: Properties::new(),
            children,
            merged,
            subject: Subject::Ground,
            shared,
            tint: [u8::MAX; 3],
            solid: None,
            light: None,
        }
    }
}

pub fn y_up(point: Point3) -> Vec3 {
    Point3::new(point.x, point.z, -point.y).as_vec3()
}
