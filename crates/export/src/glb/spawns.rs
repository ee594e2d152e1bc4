//! Markers at which a character can be put into the game: outside each way in, and on each floor.

use frontage_generators::{
    geometry::{Frame, Point, Point3, direction, ring},
    order::SortByNumber,
    plan::{Door, Level},
    world::{Building, Lod, Place},
};
use glam::Vec3;

use super::{markers::clear_floor, rays::Rays, transform::Pose, tree::Tree};
use crate::storeys::within;

/// Metres from a spawn point to the nearest thing in the way.
const RADIUS: f64 = 0.45;
/// Metres from the foot of a lamp, a tree or a stall, of which only the place is known here.
const FROM_PROPS: f64 = 1.2;
/// Metres out from a door and along its wall that are tried, the best first.
const OUT: [f64; 5] = [1.5, 2.2, 1.0, 3.0, 4.0];
const ALONG: [f64; 3] = [0.0, 1.5, -1.5];
/// Metres by which the ground under a character may vary, and how far above and below a threshold it is sought.
const UNEVEN: f32 = 0.15;
const ABOVE: f32 = 2.0;
const BELOW: f32 = 3.0;
/// Metres of headroom under a gallery or an oriel.
const HEADROOM: f32 = 2.0;

/// A main door of a building, outside which one is wanted.
pub struct WayIn {
    parent: usize,
    name: String,
    door: u32,
    threshold: Point3,
    /// The unit vector along its wall, with the building on its left.
    along: Point,
}

impl WayIn {
    pub fn new(parent: usize, stem: &str, door: &Door, elevation: f64, frame: Frame) -> Self {
        Self {
            parent,
            name: format!("{stem} spawn outside {}", door.id),
            door: door.id,
            threshold: frame.to_world(within(&door.polygon, 0.5, 0.0)).extend(elevation),
            along: frame.x_axis.rotate(ring::edge(&door.polygon, 0).direction()),
        }
    }
}

/// In the largest room that has the space. An attic has none, since its roof may be too low.
pub fn add_indoors(tree: &mut Tree, parent: usize, stem: &str, level: Level, frame: Frame) {
    let Level { number, floor, below, .. } = level;
    let place_in = |room| clear_floor(room, floor, below).iter().find_map(|it| it.place_for_circle(2.0 * RADIUS));
    let mut rooms: Vec<_> = floor.rooms.iter().collect();
    rooms.sort_by_number(|room| -ring::signed_area(&room.polygon));
    let Some((room, place)) = rooms.into_iter().find_map(|room| Some((room, place_in(room)?))) else { return };
    let at = tree.to_scene(frame.to_world(place).extend(floor.elevation));
    let extras = [("marker", "spawn".into()), ("floor", number.into()), ("room", room.id.into())];
    let node = tree.add(parent, format!("{stem} spawn {number}"), at, &extras);
    tree.nodes[node].pose = Pose::standing(at, frame.x_axis);
}

/// Returns where they stand: on even ground. `solids` are the collision meshes of the place, and `are_marked` adds a
/// node for each, with +Z towards its door.
pub fn outdoors(
    tree: &mut Tree,
    place: &Place,
    ways_in: Vec<WayIn>,
    solids: Vec<[Vec3; 3]>,
    are_marked: bool,
) -> Vec<Vec3> {
    let mut found = Vec::new();
    let rays = Rays::at(solids);
    let footprints: Vec<_> = place.buildings().flat_map(Building::footprint).collect();
    let grounds = place.outdoors(Lod::Near);
    let props: Vec<Point> =
        grounds.iter().flat_map(|it| it.props.iter().map(|prop| it.frame.to_world(prop.at.truncate()))).collect();
    for WayIn { parent, name, door, threshold, along } in ways_in {
        let ground_at = |point: Point| {
            let from = tree.to_scene(point.extend(threshold.z)) + Vec3::Y * ABOVE;
            let hit = rays.cast(from, Vec3::NEG_Y).filter(|hit| !hit.is_from_behind && hit.distance < ABOVE + BELOW)?;
            let ground = from - Vec3::Y * hit.distance;
            let is_covered = rays.cast(from, Vec3::Y).is_some_and(|over| over.distance + hit.distance < HEADROOM);
            (!is_covered).then_some(ground)
        };
        let standing_at = |point: Point| {
            let is_free = props.iter().all(|prop| prop.distance(point) > FROM_PROPS)
                && footprints
                    .iter()
                    .all(|it| !it.contains(point) && it.edges().all(|side| side.distance(point) > RADIUS));
            let ground = is_free.then(|| ground_at(point)).flatten()?;
            let is_even = |turn: u32| {
                let bearing = direction(45.0 * f64::from(turn));
                // A fence is too thin for a ray from above to find.
                let sideways = rays.cast(ground + Vec3::Y * 0.5, Vec3::new(bearing.x as f32, 0.0, bearing.y as f32));
                ground_at(point + bearing * RADIUS).is_some_and(|other| (other.y - ground.y).abs() < UNEVEN)
                    && sideways.is_none_or(|hit| f64::from(hit.distance) > RADIUS)
            };
            (0..8).all(is_even).then_some(ground)
        };
        let tried =
            OUT.iter().flat_map(|&out| ALONG.map(|aside| threshold.truncate() - along.perp() * out + along * aside));
        let Some(at) = tried.into_iter().find_map(standing_at) else { continue };
        found.push(at);
        if are_marked {
            let node = tree.add(parent, name, at, &[("marker", "spawn".into()), ("outside", door.into())]);
            tree.nodes[node].pose = Pose::standing(at, -along);
        }
    }
    found
}
