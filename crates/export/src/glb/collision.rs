//! Simple meshes for physics: plain walls with their doorways, ramps for stairs, and boxes for furniture.

use std::collections::BTreeMap;

use frontage_generators::{
    Color, Result,
    geometry::{Point, Point3, Polygon, boolean},
    kit::Mesh,
    plan::{
        Level,
        roofing::KNEE,
        shell::{Facing, Mass, Shell, Top},
    },
    roof::{Face, FaceKind},
    sidewalk::lay,
    world::{Cover, Fidelity, Layout, Outdoors, Place, Planned, STREET_LEVEL, Soffit, grounded},
};
use glam::DAffine3;

use super::ramps;
use crate::storeys::{indoors, solid};

const WHITE: Color = Color::WHITE;
/// Metres thick, under the level of a floor.
const SLAB: f64 = 0.18;
/// Metres from the roof over an attic down to its ceiling, which lies among the rafters.
const RAFTERS: f64 = 0.05;
/// Metres behind the visible surfaces: more than single precision loses in a town, and less than anyone sees.
const RECESS: f64 = 0.0005;

/// In the shell's coordinates. Unless it is `hollow`, it is its masses and their roofs.
pub fn building(shell: &Shell, planned: &Planned, hollow: bool) -> Mesh {
    let mut mesh = Mesh::default();
    let hollow = hollow && !shell.is_canopy();
    let plan = planned.plan.as_ref().filter(|_| hollow);
    let foundation = shell.levels[0] - if hollow { SLAB } else { 0.0 };
    for side in grounded(shell).flat_map(|mass| mass.outline.edges()).filter(|_| shell.raised_by() > 0.0) {
        mesh.wall(side.a, side.b, shell.ground + STREET_LEVEL, foundation, WHITE);
    }
    let attic = plan.and_then(|plan| plan.attic.as_ref());
    for mass in &shell.masses {
        let has_top_room = attic.into_iter().flat_map(indoors).any(|room| mass.outline.contains(room[0]));
        let solid_from = plan.map_or(mass.base, |plan| plan.floors.len() + usize::from(has_top_room));
        if mass.storeys > solid_from && !mass.is_only_roof() {
            add_mass(&mut mesh, mass, shell.levels[solid_from.max(mass.base)], shell.levels[mass.storeys]);
        }
    }
    add_stacking(&mut mesh, shell, plan.is_some());
    // The floor of a roof walk takes the place of the flat roof, and has the wells of its stairs.
    let is_walk = |face: &Face| {
        face.kind == FaceKind::Flat && attic.is_some_and(|it| (it.elevation - face.ring[0].z).abs() < SLAB)
    };
    // Over an attic the roof stands on its knee wall, as it is drawn, or one would hit one's head on thin air.
    let soffit = attic.and_then(|_| Soffit::of(shell, &planned.roofing, KNEE));
    for each in &planned.roofing.roofs {
        let mass = &shell.masses[each.mass];
        let is_over_attic = soffit.is_some() && mass.storeys == shell.floors() && matches!(mass.top, Top::Roof { .. });
        // A roof that was built to a height comes as high as it is drawn.
        let build_up = each.roof.build_up.unwrap_or(0.0);
        let lift = Point3::Z * if is_over_attic && build_up == 0.0 { KNEE } else { 0.0 };
        let ceiling = Point3::Z * (RAFTERS + (build_up - KNEE).max(0.0));
        for face in each.outer_faces(shell).iter().filter(|face| !is_walk(face)) {
            let top: Vec<Point3> = face.ring.iter().map(|&corner| corner + lift).collect();
            mesh.face(&top, WHITE);
            // Physics engines let a body through the back of a face, so an attic needs a ceiling too.
            if is_over_attic && face.kind == FaceKind::Slope {
                mesh.face(&top.iter().rev().map(|&corner| corner - ceiling).collect::<Vec<_>>(), WHITE);
            }
        }
    }
    for level in planned.levels().filter(|_| hollow) {
        add_floor(&mut mesh, level, soffit.as_ref().filter(|_| level.above.is_none()));
    }
    mesh
}

/// Posts, and the undersides of roofs. The floors of a `hollow` building bring their own posts and terraces.
fn add_stacking(mesh: &mut Mesh, shell: &Shell, hollow: bool) {
    for post in shell.posts() {
        let floor = shell.levels[post.storeys.start];
        let foot = if post.storeys.start == 0 { floor.min(shell.ground) + STREET_LEVEL } else { floor };
        let head = if hollow { floor } else { shell.levels[post.storeys.end] };
        Polygon::from(post.outline).edges().for_each(|side| mesh.wall(side.a, side.b, foot, head, WHITE));
    }
    for roof in shell.masses.iter().filter(|mass| mass.is_only_roof() && !(hollow && mass.top == Top::Terrace)) {
        let level = shell.levels[roof.storeys];
        let undersides = shell.undersides().iter().filter(|it| it.level == roof.storeys).map(|it| &it.outline);
        for piece in boolean::intersection([&roof.outline], undersides) {
            piece.edges().for_each(|side| mesh.wall(side.a, side.b, level - SLAB, level, WHITE));
            mesh.ceiling(&piece, level - SLAB, WHITE);
            if roof.top == Top::Terrace {
                mesh.level(&piece, level, WHITE);
            }
        }
    }
}

/// All of an entry but its generated buildings, in `[east, north, up]` less the origin.
pub fn surroundings(place: &Place, usual: Fidelity, origin: Point) -> Result<Mesh> {
    let mut grounds = place.outdoors(usual.lod);
    grounds.push(place.masonry(None)?);
    for parcel in &place.parcels {
        let fidelity = parcel.building.as_ref().map_or(usual, |building| building.fidelity(usual));
        let planned = parcel.building.as_ref().map(|building| building.planned(fidelity.planning, &mut Vec::new()));
        grounds.extend(place.outdoors_of(parcel, planned.as_deref(), fidelity));
        grounds.push(place.masonry(Some(parcel))?);
    }
    let mut mesh = Mesh::default();
    for ground in grounds.into_iter().map(|ground| ground.furnished_as(usual)) {
        let (x, at) = (ground.frame.x_axis, ground.frame.origin - origin);
        let placed = DAffine3::from_cols(x.extend(0.0), x.perp().extend(0.0), Point3::Z, at.extend(0.0));
        mesh.append(&of_outdoors(&ground), placed, WHITE);
    }
    let mut add_face = |corners: &[Point3]| {
        mesh.face(&corners.iter().map(|&corner| corner - origin.extend(0.0)).collect::<Vec<_>>(), WHITE);
    };
    place.infills().iter().flat_map(|infill| &infill.gap.roof).for_each(|piece| add_face(&piece.polygon));
    if let Layout::Sidewalk(input) = place.layout {
        lay(input, &place.entry.ground)?.finish().pieces.iter().for_each(|piece| add_face(&piece.corners));
    }
    Ok(mesh)
}

fn of_outdoors(outdoors: &Outdoors) -> Mesh {
    let mut mesh = Mesh::default();
    for surface in &outdoors.surfaces {
        if outdoors.ground.is_flat() {
            mesh.level(&surface.shape, surface.level, WHITE);
        }
        outdoors.drape(surface, surface.level, &mut |facet| {
            mesh.face(&facet.iter().map(|corner| corner.at).collect::<Vec<_>>(), WHITE);
        });
        outdoors.add_kerbs(surface, &mut mesh, WHITE);
    }
    for facet in outdoors.land.iter().filter(|facet| facet.cover != Cover::Water) {
        mesh.face(&facet.corners.iter().map(|(corner, _)| corner.at).collect::<Vec<_>>(), WHITE);
    }
    outdoors.all_walls().iter().for_each(|wall| add_block(&mut mesh, &wall.base, wall.bottom, wall.top));
    for [a, b, c, d] in outdoors.decks.iter().flat_map(|deck| deck.faces()) {
        [[a, b, c], [a, c, d]].iter().for_each(|triangle| mesh.face(triangle, WHITE));
    }
    // The rails of a timber bridge are what keeps a body on it.
    outdoors.beams.iter().for_each(|beam| mesh.beam(beam.ends[0], beam.ends[1], beam.thickness, WHITE));
    mesh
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

/// `soffit` is the roof over an attic.
fn add_floor(mesh: &mut Mesh, Level { floor, below, .. }: Level, soffit: Option<&Soffit>) {
    let (level, top) = (floor.elevation, floor.elevation + floor.height);
    let wells = below.iter().flat_map(|below| &below.stairs).map(|stair| Polygon::from(stair.polygon));
    let holes: Vec<Polygon> = wells.chain(floor.voids.iter().map(|void| void.polygon.clone().into())).collect();
    for slab in boolean::difference(&floor.regions(), &holes) {
        add_block(mesh, &slab, level - SLAB, level);
    }
    let mut add_solid = |base: &Polygon, bottom: f64, top: f64| match soffit {
        Some(soffit) if base.rings().flatten().any(|&corner| soffit.elevation_at(corner) < top) => {
            base.edges().for_each(|side| soffit.add_wall(mesh, side, [bottom, top], WHITE));
        }
        _ if bottom > level => add_block(mesh, base, bottom, top),
        _ => mesh.raised(base, bottom, top, WHITE),
    };
    for wall in solid(floor, floor.doors.iter().map(|door| &door.polygon)) {
        add_solid(&wall, level, top);
    }
    floor.doors.iter().for_each(|door| add_solid(&door.polygon.into(), level + door.height, top));
    for piece in floor.furniture.iter().filter(|piece| piece.solid) {
        add_solid(&piece.polygon.into(), level, level + piece.base + piece.height);
    }
    floor.stairs.iter().flat_map(ramps::of).for_each(|ramp| mesh.face(&ramp, WHITE));
}

/// An oriel has no back. That would share its corners with the wall behind it, and keep `recess` from moving them.
fn add_mass(mesh: &mut Mesh, mass: &Mass, bottom: f64, top: f64) {
    let sides = mass.outline.edges().zip(&mass.facings);
    for (side, _) in sides.filter(|(_, facing)| mass.base == 0 || **facing != Facing::Joined) {
        mesh.wall(side.a, side.b, bottom, top, WHITE);
    }
    mesh.level(&mass.outline, top, WHITE);
    mesh.ceiling(&mass.outline, bottom, WHITE);
}

fn add_block(mesh: &mut Mesh, base: &Polygon, bottom: f64, top: f64) {
    mesh.raised(base, bottom, top, WHITE);
    mesh.ceiling(base, bottom, WHITE);
}
