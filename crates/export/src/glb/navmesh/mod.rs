//! A navigation mesh over the collision meshes: one surface, from the street to the attics.

mod recast;
mod seams;

use frontage_generators::{
    Error, Result, Warning,
    geometry::{Point, Polygon},
    scene::{Part, Scene},
};
use glam::{Vec3, Vec3Swizzles};

use super::{
    geometry::Geometry,
    options::Agent,
    rays::Rays,
    tree::{SCENE, Tree},
};
use crate::{features::figure, sources::sources};
use recast::Grid;

/// Recast's time goes by its cells, of which it takes about a million in a second or two.
const MOST_CELLS: f32 = 40e6;
/// Metres across a cell. Indoors a doorway may be only a few centimetres wider than the agent.
const FINE_CELL: f32 = 0.04;
const COARSE_CELL: f32 = 0.125;
/// Metres above a room's floor from which the mesh is sought, and how far from the floor it may lie.
const NEAR_FLOOR: f32 = 0.5;
/// Metres between the points of a room at which the mesh is sought.
const PROBES_APART: f64 = 0.1;

/// What a navigation mesh is made from, gathered while the tree grows.
#[derive(Default)]
pub struct Site {
    /// The collision meshes, but for the leaves of doors.
    pub solids: Vec<[Vec3; 3]>,
    /// Places in the street.
    pub starts: Vec<Vec3>,
    /// Those that can be entered: each one's outline in the document's coordinates, and its elevation.
    pub rooms: Vec<(Polygon, f64)>,
}

/// Adds the node, and warns if there are rooms that it does not reach.
pub fn add(tree: &mut Tree, scene: &Scene, agent: Agent) -> Result<Option<Warning>> {
    let site = std::mem::take(&mut tree.site);
    let cell = if site.rooms.is_empty() { COARSE_CELL.min(agent.radius / 2.0) } else { FINE_CELL };
    let size = (scene.bounds.max - scene.bounds.min).xz();
    if size.element_product() > MOST_CELLS * cell * cell {
        let side = MOST_CELLS.sqrt() * cell;
        let reason = format!(
            "covers at most {side:.0} by {side:.0} m at this detail, and this is {:.0} by {:.0} m; \
             export parts with `only`",
            size.x, size.y
        );
        return Err(Error::too_large("navmesh", reason));
    }
    let grid = Grid { low: scene.bounds.min, high: scene.bounds.max, cell };
    let pieces = recast::walkable(&site.solids, &water_of(scene), grid, agent);
    let pieces = pieces.map_err(|reason| Error::invalid("navmesh", format!("cannot be made here: {reason}")))?;
    let surface = seams::joined(&pieces, grid, agent.step);
    let triangles = surface.reached_from(&site.starts);

    let rays = Rays::at(triangles.iter().map(|it| it.map(|index| surface.corners[index as usize])).collect());
    let is_over_mesh =
        |at: Vec3| rays.cast(at + Vec3::Y * NEAR_FLOOR, Vec3::NEG_Y).is_some_and(|hit| hit.distance < 2.0 * NEAR_FLOOR);
    let is_reached = |(outline, elevation): &(Polygon, f64)| {
        let (low, high) = outline.bounds();
        let counts = ((high - low) / PROBES_APART).as_uvec2();
        let probes = (0..=counts.x)
            .flat_map(|i| (0..=counts.y).map(move |j| low + Point::new(i.into(), j.into()) * PROBES_APART));
        probes.filter(|&at| outline.contains(at)).any(|at| is_over_mesh(tree.to_scene(at.extend(*elevation))))
    };
    let missed = site.rooms.iter().filter(|room| !is_reached(room)).count();
    let message = format!(
        "the navigation mesh does not reach {missed} of {} rooms; give the buildings a `clearance` of {:.2} m or \
         more, or the agent a smaller radius",
        site.rooms.len(),
        2.0 * agent.radius + 0.1
    );
    let warning = (missed > 0).then(|| Warning::new("roomsNotReached", message));

    if !triangles.is_empty() {
        let extras = [
            ("navmesh", true.into()),
            ("agentRadius", figure(agent.radius.into())),
            ("agentHeight", figure(agent.height.into())),
            ("agentStep", figure(agent.step.into())),
        ];
        // Godot makes a navigation region of a node with this ending.
        let node = tree.add(SCENE, "walkable-navmesh".into(), Vec3::ZERO, &extras);
        tree.nodes[node].solid = Some(mesh_of(&surface.corners, triangles).into());
    }
    Ok(warning)
}

fn water_of(scene: &Scene) -> Vec<[Vec3; 3]> {
    let mut triangles = Vec::new();
    for (_, source) in scene.batches.iter().flat_map(sources).filter(|it| scene.owners[it.0].part == Part::Water) {
        let placed = |index: u32| source.matrix().transform_point3(source.batch.positions[index as usize].into());
        triangles.extend(source.batch.triangles[source.triangles.clone()].iter().map(|it| it.map(placed)));
    }
    triangles
}

/// Triangles that meet share their corners, by which an engine knows that one can walk from one to the next.
fn mesh_of(corners: &[Vec3], triangles: Vec<[u32; 3]>) -> Geometry {
    let positions = corners.iter().map(Vec3::to_array).collect();
    let whole = Geometry::invisible(positions, vec![Vec3::Y.to_array(); corners.len()], triangles);
    whole.part(0..whole.triangles.len())
}
