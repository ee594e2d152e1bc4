//! The textures of materials on the GPU, each painted when a scene first needs it.

use super::program::vec3;
use frontage_materials::{Material, Pattern};
use std::collections::BTreeMap;
use three_d::context::HasContext;
use three_d::{Context, Interpolation, Mipmap, Program, Texture2D, Wrapping};

/// Samples along a slanting pixel, which keep a street's cobbles sharp into the distance.
const ANISOTROPY: u32 = 4;
const MEADOW: Material = Material::Grass;

pub struct Materials {
    context: Context,
    painted: BTreeMap<Material, Maps>,
}

struct Maps {
    color: Texture2D,
    normal: Texture2D,
    metres: f32,
}

impl Materials {
    pub fn new(context: &Context) -> Self {
        Self { context: context.clone(), painted: BTreeMap::new() }
    }

    pub fn paint(&mut self, materials: impl Iterator<Item = Material>) {
        for (material, pattern) in materials.chain([MEADOW]).filter_map(|each| Some((each, each.pattern()?))) {
            self.painted.entry(material).or_insert_with(|| Maps::new(&self.context, pattern));
        }
    }

    /// Sets the uniforms of `surface.frag`.
    pub fn bind(&self, program: &Program, material: Material) {
        let own = self.painted.get(&material);
        // A sampler must be bound even where it is not read.
        let maps = own.unwrap_or(&self.painted[&MEADOW]);
        program.use_texture("colorMap", &maps.color);
        program.use_texture("normalMap", &maps.normal);
        program.use_uniform("isTextured", i32::from(own.is_some()));
        program.use_uniform("roughness", material.roughness());
        let glow = glam::Vec3::from(material.glow().unwrap_or_default().map(f32::from)) / 255.0;
        program.use_uniform("glow", vec3(glow * glow));
    }

    /// Sets those of `backdrop.frag`.
    pub fn bind_meadow(&self, program: &Program) {
        let maps = &self.painted[&MEADOW];
        program.use_texture("colorMap", &maps.color);
        program.use_uniform("repeatMetres", maps.metres);
    }
}

impl Maps {
    fn new(context: &Context, pattern: Pattern) -> Self {
        let upload = |pixels: &[[u8; 4]]| repeating_map(context, pattern.size, pixels);
        let texture = pattern.texture();
        Self { color: upload(&texture.color), normal: upload(&texture.normal), metres: pattern.metres }
    }
}

pub fn mipmap(context: &Context) -> Option<Mipmap> {
    let is_anisotropic = context.supported_extensions().contains("EXT_texture_filter_anisotropic");
    Some(Mipmap { max_ratio: if is_anisotropic { ANISOTROPY } else { 1 }, ..Mipmap::default() })
}

/// A square texture that stays smooth at any distance.
pub fn repeating_map(context: &Context, size: usize, pixels: &[[u8; 4]]) -> Texture2D {
    let (size, linear, repeat) = (size as u32, Interpolation::Linear, Wrapping::Repeat);
    let map = Texture2D::new_empty::<[u8; 4]>(context, size, size, linear, linear, mipmap(context), repeat, repeat);
    map.fill(pixels);
    map
}
