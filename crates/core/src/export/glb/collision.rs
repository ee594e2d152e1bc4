//! Simple meshes for physics: plain walls with their doorways, ramps for stairs, and boxes for furniture.

use std::collections::BTreeMap;

use glam::Vec3;

use crate::{
    Color, Result,
    brick::{Brick, lay_bricks},
    export::{
        sources::Source,
        storeys::solid,
        survey::{Content, Place, Planned},
    },
    geometry::{Point, Point3, Polygon, Segment, boolean},
    kit::Mesh,
    plan::Floor,
};

const WHITE: Color = Color::WHITE;
/// Metres thick, under the level of a floor.
const SLAB: f64 = 0.18;
/// Metres. Bricks of a course whose ends are this close are one box.
const JOINT: f64 = 0.005;
/// Metres behind the visible surfaces: more than single precision loses in a town, and less than the layers of the
/// ground lie apart.
const RECESS: f64 = 0.0005;

/// In the shell's coordinates. Unless it is `hollow`, it is its masses and their roofs.
pub fn building(Planned { shell, roofing, floors }: &Planned, hollow: bool) -> Mesh {
    let (mut mesh, floors) = (Mesh::default(), if hollow { &floors[..] } else { &[] });
    for mass in shell.masses.iter().filter(|mass| mass.storeys > floors.len()) {
        add_block(&mut mesh, &mass.outline, shell.levels[floors.len()], shell.levels[mass.storeys]);
    }
    for face in roofing.roofs.iter().flat_map(|each| &each.roof.faces) {
        mesh.face(&face.ring, WHITE);
    }
    for (index, floor) in floors.iter().enumerate() {
        add_floor(&mut mesh, floor, floors[..index].last());
    }
    mesh
}

/// All of an entry that has no plan: these one-off meshes and models, or else its paving or its bricks.
/// In `[east, north, up]`, less the origin.
pub fn surroundings(place: &Place, sources: Vec<Source>, origin: Point) -> Result<Mesh> {
    let mut mesh = Mesh::default();
    match &place.content {
        Content::Sidewalk(sidewalk) => {
            for piece in &sidewalk.pieces {
                mesh.face(&piece.corners.iter().map(|&it| it - origin.extend(0.0)).collect::<Vec<_>>(), WHITE);
            }
        }
        Content::BrickWall(input) => add_courses(&mut mesh, lay_bricks(input)?.bricks, origin),
        _ => {
            for source in sources {
                let (batch, matrix) = (source.batch, source.matrix());
                let corner = |index: u32| {
                    let Vec3 { x, y, z } = matrix.transform_point3(batch.positions[index as usize].into());
                    Vec3::new(x, -z, y).as_dvec3()
                };
                batch.triangles[source.triangles].iter().for_each(|triangle| mesh.face(&triangle.map(corner), WHITE));
            }
        }
    }
    Ok(mesh)
}

/// Moves every face back a little. A ray tracer that passes through an invisible face skips whatever lies at the same
/// distance, so in Blender's Cycles a collision mesh would erase the surface that it copies.
pub fn recess(mesh: &mut Mesh) {
    // Faces that share a corner move it together, so that no crack opens between them.
    let corner = |position: Point3| (position + 0.0).to_array().map(f64::to_bits);
    let mut shifts: BTreeMap<[u64; 3], Point3> = BTreeMap::new();
    // At a sharp corner, stepping back from one face undoes part of the step from another.
    for _pass in 0..3 {
        for vertex in &mesh.vertices {
            let shift = shifts.entry(corner(vertex.position)).or_default();
            *shift -= vertex.normal * (RECESS + shift.dot(vertex.normal)).max(0.0);
        }
    }
    for vertex in &mut mesh.vertices {
        vertex.position += shifts[&corner(vertex.position)];
    }
}

fn add_floor(mesh: &mut Mesh, floor: &Floor, below: Option<&Floor>) {
    let (level, top) = (floor.elevation, floor.elevation + floor.height);
    let flights = below.iter().flat_map(|below| &below.stairs);
    let wells: Vec<Polygon> = flights.map(|flight| flight.polygon.to_vec().into()).collect();
    for slab in boolean::difference([&floor.region()], &wells) {
        add_block(mesh, &slab, level - SLAB, level);
    }
    for wall in solid(floor, floor.doors.iter().map(|door| &door.polygon)) {
        mesh.raised(&wall, level, top, WHITE);
    }
    floor.doors.iter().for_each(|door| mesh.prism(&door.polygon, level + door.height, top, WHITE));
    for [a, b, c, d] in floor.stairs.iter().map(|flight| flight.polygon) {
        mesh.face(&[a.extend(level), b.extend(level), c.extend(top), d.extend(top)], WHITE);
    }
    for piece in floor.furniture.iter().filter(|piece| piece.solid) {
        mesh.raised(&piece.polygon.to_vec().into(), level, level + piece.base + piece.height, WHITE);
    }
}

fn add_block(mesh: &mut Mesh, base: &Polygon, bottom: f64, top: f64) {
    mesh.raised(base, bottom, top, WHITE);
    mesh.ceiling(base, bottom, WHITE);
}

/// A box for each straight and unbroken stretch of a course.
fn add_courses(mesh: &mut Mesh, bricks: Vec<Brick>, origin: Point) {
    let end = |brick: &Brick, side: f64| brick.center + brick.direction.extend(0.0) * (side * brick.size[0] / 2.0);
    let is_joined = |a: &Brick, b: &Brick| {
        end(a, 1.0).abs_diff_eq(end(b, -1.0), JOINT) && a.direction.abs_diff_eq(b.direction, JOINT)
    };
    for stretch in bricks.chunk_by(is_joined) {
        let (from, to): (Point3, Point3) = (end(&stretch[0], -1.0), end(&stretch[stretch.len() - 1], 1.0));
        let ([_, height, depth], line) = (stretch[0].size, Segment::new(from.truncate(), to.truncate()));
        let base = line.map(|point| point - origin - line.inward() * depth / 2.0).strip(depth);
        mesh.prism(&base, from.z - height / 2.0, from.z + height / 2.0, WHITE);
    }
}
