//! The hierarchy: a town holds its entries, an entry its lots, a building its floors, and a floor its pieces.

use std::collections::BTreeMap;

use frontage_generators::{
    Result,
    geometry::{Frame, Point, Point3},
    kit::Mesh,
    plan::{Door, Planning},
    scene::{Owner, Part, Scene},
    world::{Building, Fidelity, Layout, Place, World},
};
use glam::Vec3;
use serde_json::Value;

use super::{
    GlbOptions, collision, doors,
    lights::{self, Light, Rooms},
    markers,
    transform::Pose,
};
use crate::{
    features::{Properties, building_properties, figure, properties, room_properties},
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
    /// Or else the instances of one shared mesh.
    pub shared: Vec<Source<'a>>,
    /// Or else a collision mesh, in `[east, north, up]` about its pose.
    pub solid: Option<Box<Mesh>>,
    pub light: Option<Light>,
}

pub struct Tree<'a> {
    /// The first is the scene, which is no node of the file.
    pub nodes: Vec<Node<'a>>,
    /// For each of the scene's owners, its node and whether that takes all its pieces into one mesh.
    pub homes: Vec<(usize, bool)>,
    origin: Point,
}

/// An entry, or one of its lots.
#[derive(Default)]
struct Branch {
    node: usize,
    /// Starts the names of its children, which an editor wants unique.
    stem: String,
    /// Of a building, each with its number; then what is above them is its roof.
    floors: Vec<(i32, usize)>,
    /// The number that an attic has. Its gables and chimneys go with the roof.
    attic: Option<i32>,
    is_baked: bool,
    others: Vec<(&'static str, usize)>,
    /// By their ids and by the numbers of their floors, where the options need them.
    doors: BTreeMap<u32, (Door, Frame)>,
    rooms: BTreeMap<i32, Rooms>,
}

pub const SCENE: usize = 0;

impl<'a> Tree<'a> {
    pub fn grow(scene: &'a Scene, world: &World, options: &GlbOptions) -> Result<Self> {
        let mut tree =
            Self { nodes: vec![Node::new(String::new(), Vec3::ZERO)], homes: Vec::new(), origin: scene.origin };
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
            for building in place.buildings() {
                branches.insert((id, building.lot.as_deref()), tree.add_building(node, place, building, options));
            }
        }
        let mut leaves = Vec::new();
        for (index, Owner { entry, lot, floor, part, leaf }) in scene.owners.iter().enumerate() {
            let parent = branches[&(entry.as_str(), None)].node;
            let branch = branches.entry((entry, lot.as_deref())).or_insert_with(|| {
                let stem = format!("{entry} {}", lot.as_deref().unwrap_or_default());
                let extras = [("entry", entry.as_str().into()), ("lot", lot.as_deref().into())];
                Branch { node: tree.add(parent, stem.clone(), Vec3::ZERO, &extras), stem, ..Branch::default() }
            });
            let home = tree.home(branch, *floor, *part);
            match leaf.and_then(|leaf| Some((leaf, branch.doors.get(&leaf.door)?))) {
                Some((leaf, (door, frame))) => {
                    leaves.push(doors::add(&mut tree, home, &branch.stem, (door, *frame), leaf, index));
                    tree.homes.push((tree.nodes.len() - 1, true));
                }
                None => tree.homes.push((home, branch.is_baked && floor.is_some())),
            }
        }
        doors::settle(&mut tree, scene, &leaves, options.collision);
        if options.lights {
            lights::add_lamps(&mut tree, scene, |owner| {
                let Owner { entry, lot, floor, .. } = &scene.owners[owner];
                // A ceiling belongs to the floor above it.
                branches[&(entry.as_str(), lot.as_deref())].rooms.get(&((*floor)? - 1))
            });
        }
        for place in world.places.iter().filter(|_| options.collision) {
            let id = place.entry.id.as_str();
            let solid = collision::surroundings(place, options.detail.into(), scene.origin)?;
            // A building that is left out for standing in the water has no node.
            let parent = branches.get(&(id, None)).map_or(SCENE, |branch| branch.node);
            tree.add_solid(parent, &format!("{id} ground"), Pose::at(Vec3::ZERO), solid);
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

    /// Its origin is on the ground at its middle, and that of each floor is straight above.
    fn add_building(&mut self, parent: usize, place: &Place, of: &Building, options: &GlbOptions) -> Branch {
        let is_baked = options.bake || of.is_baked;
        let drawn = of.fidelity(Fidelity::from(options.detail));
        let planning = if options.markers { drawn.planning.max(Planning::Rooms) } else { drawn.planning };
        let planned = of.planned(planning, &mut Vec::new());
        let (shell, stem) = (&of.shell, of.address());
        let middle = of.middle();
        let name = of.input.name.clone().unwrap_or_else(|| format!("{stem} {}", shell.kind.name));
        let node = self.add(parent, name, self.to_scene(middle.extend(of.elevation())), &[]);
        self.nodes[node].extras = building_properties(place, of, &planned);

        let (mut floors, mut all_rooms) = (Vec::new(), Vec::new());
        let (mut doors, mut rooms_by_floor) = (BTreeMap::new(), BTreeMap::new());
        let storeys = shell.floors() as i32;
        for number in -1..=storeys {
            let level = planned.plan.as_ref().and_then(|plan| plan.level(number));
            let (elevation, height) = match (level, number as usize) {
                (Some(level), _) => (level.floor.elevation, level.floor.height),
                (None, storey) if (0..storeys).contains(&number) => {
                    (shell.levels[storey], shell.levels[storey + 1] - shell.levels[storey])
                }
                (None, _) => continue,
            };
            let rooms = level.map(|it| it.floor.rooms.iter().map(|room| room_properties(room, it)).collect::<Vec<_>>());
            let extras = [("floor", number.into()), ("height", figure(height)), ("rooms", rooms.into())];
            if is_baked {
                all_rooms.push(properties(&extras));
            }
            let at = self.to_scene(middle.extend(elevation));
            let home = if is_baked { node } else { self.add(node, format!("{stem} floor {number}"), at, &extras) };
            if let Some(level) = level.filter(|_| options.markers) {
                markers::add(self, home, &stem, level, shell.frame);
            }
            if let Some(level) = level.filter(|_| options.doors) {
                doors.extend(level.floor.doors.iter().map(|door| (door.id, (door.clone(), shell.frame))));
            }
            if let Some(level) = level.filter(|_| options.lights && drawn.is_furnished()) {
                lights::add_flames(self, home, &stem, level, shell.frame);
                rooms_by_floor.insert(number, Rooms::of(home, level, shell.frame));
            }
            floors.push((number, home));
        }
        self.nodes[node].extras.extend(is_baked.then(|| ("floors".into(), all_rooms.into())));
        if options.collision {
            let pose = Pose::standing(self.to_scene(shell.frame.origin.extend(0.0)), shell.frame.x_axis);
            self.add_solid(node, &stem, pose, collision::building(shell, &planned, drawn.is_furnished()));
        }
        Branch { node, stem, floors, attic: Some(storeys), is_baked, others: Vec::new(), doors, rooms: rooms_by_floor }
    }

    /// Godot makes a static body of a node with this ending.
    pub fn add_solid(&mut self, parent: usize, stem: &str, pose: Pose, mut solid: Mesh) {
        if !solid.triangles.is_empty() {
            collision::recess(&mut solid);
            let node = self.add(parent, format!("{stem}-colonly"), pose.at, &[("collision", true.into())]);
            (self.nodes[node].pose, self.nodes[node].solid) = (pose, Some(solid.into()));
        }
    }

    fn home(&mut self, branch: &mut Branch, floor: Option<i32>, part: Part) -> usize {
        let is_roof = part == Part::Roof && floor == branch.attic;
        let word = match floor.map(|floor| branch.floors.iter().find(|each| each.0 == floor && !is_roof)) {
            None if part == Part::Water => "water",
            None => "ground",
            Some(Some(&(_, node))) => return node,
            Some(None) if branch.is_baked => return branch.node,
            Some(None) if branch.floors.is_empty() => "walls",
            Some(None) => "roof",
        };
        branch.others.iter().find(|other| other.0 == word).map(|other| other.1).unwrap_or_else(|| {
            let at = self.nodes[branch.node].pose.at;
            // No collision mesh has the water, so a game needs to find it to make a trigger of it.
            let extras = [("trigger", (part == Part::Water).then_some("water").into())];
            let node = self.add(branch.node, format!("{} {word}", branch.stem), at, &extras);
            branch.others.push((word, node));
            node
        })
    }
}

impl Node<'_> {
    fn new(name: String, at: Vec3) -> Self {
        let (children, merged, shared) = Default::default();
        Self { name, pose: Pose::at(at), extras: Properties::new(), children, merged, shared, solid: None, light: None }
    }
}

pub fn y_up(point: Point3) -> Vec3 {
    Point3::new(point.x, point.z, -point.y).as_vec3()
}
