//! The way from parts of batches to the primitives of one mesh.

use std::collections::BTreeMap;

use frontage_generators::kit::Material;
use gltf_json::mesh::Primitive;

use super::{
    file::File,
    geometry::Geometry,
    hidden, lightmap, lods,
    materials::{Surface, Tint},
    palette, shades,
};

/// Primitives that a mesh may be divided into for its tints. A building leaves room for its doors and its garden.
const MOST_FOR_A_BUILDING: usize = 9;
const MOST_FOR_GROUND: usize = 40;

pub type Parts = BTreeMap<Material, Geometry>;

/// What a mesh is of.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Ground,
    /// A building or a part of one, at a level of detail from 0.
    Building(usize),
    /// A piece of the kit, or the leaf of a door.
    Piece,
}

pub struct Written {
    pub primitives: Vec<Primitive>,
    /// Texels along its lightmap.
    pub lightmap_size: Option<u32>,
}

impl File<'_> {
    /// The material under which a part is gathered. Those that differ only in name can be one primitive.
    pub fn gathered_as(&self, material: Material) -> Material {
        let is_like_plain = !matches!(material, Material::Own(_))
            && material.pattern().is_none()
            && material.glow().is_none()
            && material.roughness() == Material::Plain.roughness();
        if self.settings.optimize && is_like_plain { Material::Plain } else { material }
    }

    pub fn primitives(&mut self, mut parts: Parts, subject: Subject) -> Written {
        // While a wall is being built, every brick of it is seen at some time.
        let is_finished = parts.values().all(|geometry| geometry.builds.is_empty());
        if let Subject::Building(level @ 1..) = subject {
            lods::coarsen(&mut parts, level);
        } else if self.settings.optimize && is_finished {
            hidden::remove(parts.iter_mut().filter(|(material, _)| self.is_solid(**material)).map(|part| part.1));
        }
        parts.retain(|_, geometry| !geometry.triangles.is_empty());
        let mut surfaces = self.surfaces(parts, subject);
        let has_lightmap = self.settings.lightmap_uvs && !surfaces.is_empty();
        let lightmap_size = has_lightmap.then(|| lightmap::unwrap(surfaces.iter_mut().map(|surface| &mut surface.1)));
        let primitives = surfaces.into_iter().map(|(surface, geometry)| self.primitive(surface, geometry)).collect();
        Written { primitives, lightmap_size }
    }

    fn surfaces(&mut self, parts: Parts, subject: Subject) -> Vec<(Surface, Geometry)> {
        if self.settings.vertex_colors {
            return parts.into_iter().map(|(material, it)| (Surface::Seen(material, Tint::Vertices), it)).collect();
        }
        let (mapped, plain): (Vec<_>, Vec<_>) = parts.into_iter().partition(|(material, _)| self.has_maps(*material));
        let most = if subject == Subject::Ground { MOST_FOR_GROUND } else { MOST_FOR_A_BUILDING };
        let shaded = shades::divide(mapped, most.saturating_sub(plain.len()));
        let painted =
            plain.iter().map(|(material, it)| (Surface::Seen(*material, Tint::Palette), palette::painted(it)));
        painted.chain(shaded.into_iter().map(|(material, color, it)| (self.shaded(material, color), it))).collect()
    }
}
