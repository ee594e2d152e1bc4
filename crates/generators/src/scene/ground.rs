//! The one mesher of the ground: level surfaces, surfaces that are draped on a terrain, and the land round them.

use super::{
    drawing::{Drawing, Tag},
    palette,
};
use crate::{
    Color,
    construction::Build,
    kit::{Material, Mesh, mesh::Vertex},
    terrain::{Corner, ease},
    world::{Cover, Marking, Outdoors, Part, STREET_LEVEL, Surface},
};

/// Metres up for each metre along, between which grass gives way to rock.
const ROCKY: [f64; 2] = [0.65, 1.1];
/// Metres over the roadway at which its paint lies, so that the two do not flicker.
const PAINT: f64 = 0.012;
/// The latest vertices that a facet may share, which is several rows of a large surface.
const REMEMBERED: usize = 512;

pub fn add(drawing: &mut Drawing, tag: Tag, outdoors: &Outdoors) {
    let mut welder = Welder([0; REMEMBERED]);
    for surface in &outdoors.surfaces {
        // Slabs lie on a bed at the level of the street, and have kerbstones of their own.
        let level = if surface.is_slabbed { STREET_LEVEL } else { surface.level };
        let Surface { finish, shape, .. } = surface;
        let mesh = drawing.mesh(tag, finish.material);
        if outdoors.ground.is_flat() {
            mesh.level(shape, level, finish.color);
        }
        outdoors.drape(surface, level, &mut |facet| {
            welder.add(mesh, finish.material, facet.iter().map(|&corner| (corner, finish.color)));
        });
        if !surface.is_slabbed {
            let kerb = outdoors.finishes.kerb;
            outdoors.add_kerbs(surface, drawing.mesh(tag, kerb.material), kerb.color);
        }
    }
    for Marking { shape, finish } in &outdoors.markings {
        let mesh = drawing.mesh(tag, finish.material);
        if outdoors.ground.is_flat() {
            mesh.level(shape, STREET_LEVEL + PAINT, finish.color);
        }
        outdoors.drape_over(shape, STREET_LEVEL + PAINT, &mut |facet| {
            welder.add(mesh, finish.material, facet.iter().map(|&corner| (corner, finish.color)));
        });
    }
    for facet in &outdoors.land {
        let tag = if facet.cover == Cover::Water { Part::Water.outdoors() } else { tag };
        welder.add(drawing.mesh(tag, facet.material), facet.material, facet.corners.iter().copied());
    }
}

/// For each hash of a place, the index of the latest vertex there. One that is stale only costs a vertex more.
struct Welder([u32; REMEMBERED]);

impl Welder {
    fn add(&mut self, mesh: &mut Mesh, material: Material, corners: impl Iterator<Item = (Corner, Color)>) {
        let mut indices = [0; 2];
        for (count, (corner, color)) in corners.enumerate() {
            let steepness = corner.gradient.length();
            let is_rocky = material == Material::Grass && steepness > ROCKY[0];
            let rock = || color.mix(palette::ROCK, ease((steepness - ROCKY[0]) / (ROCKY[1] - ROCKY[0])));
            let index = self.vertex(mesh, corner, if is_rocky { rock() } else { color });
            if count > 1 {
                mesh.join([indices[0], indices[1], index]);
            }
            indices[count.min(1)] = index;
        }
    }

    fn vertex(&mut self, mesh: &mut Mesh, Corner { at, gradient }: Corner, color: Color) -> u32 {
        let place = (at.truncate() * 64.0 + 0.37).as_ivec2();
        let slot = &mut self.0
            [(place.x.wrapping_mul(73_856_093) ^ place.y.wrapping_mul(19_349_663)) as usize >> 8 & (REMEMBERED - 1)];
        let is_same = |known: &Vertex| known.is_draped && known.color == color && known.position.abs_diff_eq(at, 1e-5);
        if !mesh.vertices.get(*slot as usize).is_some_and(is_same) {
            *slot = mesh.vertices.len() as u32;
            let normal = (-gradient).extend(1.0).normalize();
            mesh.vertices.push(Vertex { position: at, normal, color, build: Build::ALWAYS, is_draped: true });
        }
        *slot
    }
}
