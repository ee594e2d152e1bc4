//! Runs Recast, one square at a time so that its memory does not grow with the place.

use frontage_generators::geometry::Norm;
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use rerecast::{Aabb3d, AreaType, BuildContoursFlags, DetailNavmesh, HeightfieldBuilder};

use crate::glb::{faces::doubled_area, options::Agent, rays::extent};

/// Cells along a square.
const SQUARE: i32 = 256;
/// Metres up a cell.
const CELL_HEIGHT: f32 = 0.05;
/// The cosine of 60°. A flight is at most 45°, but a spiral is steeper towards its newel.
const STEEPEST: f32 = 0.5;
/// In cells: how far an outline may stray, and the areas under which a region is dropped or joins another.
const OUTLINE_ERROR: f32 = 1.1;
const SPECK: u16 = 4;
const SMALL_REGION: u16 = 400;
/// Metres between the heights that are tried, and by how much the mesh may miss one.
const SAMPLE_SPACING: f32 = 0.5;
const HEIGHT_ERROR: f32 = 0.1;

#[derive(Clone, Copy)]
pub struct Grid {
    pub low: Vec3,
    pub high: Vec3,
    pub cell: f32,
}

impl Grid {
    /// Metres along a square.
    pub fn square(&self) -> f32 {
        SQUARE as f32 * self.cell
    }
}

/// Triangles that an agent can stand on, which face up. `water` is in the way, and nobody stands on it.
pub fn walkable(solids: &[[Vec3; 3]], water: &[[Vec3; 3]], grid: Grid, agent: Agent) -> Result<Vec<[Vec3; 3]>, String> {
    let radius = (agent.radius / grid.cell - 1e-3).ceil() as u16;
    let border = radius + 3;
    let margin = f32::from(border) * grid.cell;
    let counts = ((grid.high - grid.low).xz() / grid.square()).ceil().as_ivec2().max(IVec2::ONE);
    let square_of = |point: Vec2| ((point - grid.low.xz()) / grid.square()).floor().as_ivec2();

    let mut squares = vec![Vec::new(); counts.element_product() as usize];
    let is_floor = |triangle: &[Vec3; 3]| doubled_area(*triangle).unit().y > STEEPEST;
    let floors = solids.iter().map(|triangle| (triangle, is_floor(triangle)));
    for (triangle, is_floor) in floors.chain(water.iter().map(|triangle| (triangle, false))) {
        let (low, high) = extent(triangle.iter().copied());
        let first = square_of(low.xz() - margin).max(IVec2::ZERO);
        let last = square_of(high.xz() + margin).min(counts - 1);
        for row in first.y..=last.y {
            (first.x..=last.x)
                .for_each(|column| squares[(row * counts.x + column) as usize].push((triangle, is_floor)));
        }
    }

    let mut walkable = Vec::new();
    for (index, triangles) in (0..).zip(squares).filter(|(_, triangles)| !triangles.is_empty()) {
        let corner = grid.low.xz() + IVec2::new(index % counts.x, index / counts.x).as_vec2() * grid.square();
        let (low, high) = extent(triangles.iter().flat_map(|(triangle, _)| **triangle));
        // Every square has its cells at the same heights, so that neighbours agree at their edge.
        let bottom = (low.y / CELL_HEIGHT).floor() * CELL_HEIGHT - CELL_HEIGHT;
        let far = corner + grid.square() + margin;
        let aabb = Aabb3d {
            min: [corner.x - margin, bottom, corner.y - margin].into(),
            max: [far.x, high.y + agent.height, far.y].into(),
        };
        let square = HeightfieldBuilder { aabb, cell_size: grid.cell, cell_height: CELL_HEIGHT };
        add_square(&mut walkable, square, &triangles, agent, [radius, border]).map_err(|error| error.to_string())?;
    }
    Ok(walkable)
}

fn add_square(
    walkable: &mut Vec<[Vec3; 3]>,
    square: HeightfieldBuilder,
    triangles: &[(&[Vec3; 3], bool)],
    agent: Agent,
    [radius, border]: [u16; 2],
) -> Result<(), Box<dyn std::error::Error>> {
    let height = (agent.height / CELL_HEIGHT - 1e-3).ceil() as u16;
    let step = (agent.step / CELL_HEIGHT + 1e-3) as u16;
    let mut field = square.build()?;
    for &(triangle, is_floor) in triangles {
        let area = if is_floor { AreaType::DEFAULT_WALKABLE } else { AreaType::NOT_WALKABLE };
        // A floor wins over a steep face within a step of it, which keeps the inner turn of a spiral open.
        field.rasterize_triangle(triangle.map(|corner| corner.to_array().into()), area, step)?;
    }
    field.filter_low_hanging_walkable_obstacles(step);
    field.filter_ledge_spans(height, step);
    field.filter_walkable_low_height_spans(height);

    let mut floors = field.into_compact(height, step)?;
    floors.erode_walkable_area(radius);
    floors.build_distance_field();
    floors.build_regions(border, SPECK, SMALL_REGION)?;
    let polygons = floors.build_contours(OUTLINE_ERROR, 0, BuildContoursFlags::empty()).into_polygon_mesh(6)?;
    let detail = DetailNavmesh::new(&polygons, &floors, SAMPLE_SPACING, HEIGHT_ERROR)?;
    for part in &detail.meshes {
        let corners = &detail.vertices[part.base_vertex_index as usize..];
        // Recast rounds a floor up to its cell, and then lifts the mesh by one more.
        let corner = |index: u8| Vec3::from(corners[usize::from(index)].to_array()) - Vec3::Y * CELL_HEIGHT;
        let triangles = &detail.triangles[part.base_triangle_index as usize..][..part.triangle_count as usize];
        walkable.extend(triangles.iter().map(|triangle| triangle.map(corner)));
    }
    Ok(())
}
