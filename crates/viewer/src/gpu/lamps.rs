//! The map of lamplight on the GPU.

use crate::glow::{GLOW_TEXELS, GlowMap};
use three_d::{Context, Interpolation, Program, Texture2D, Wrapping};

pub struct Lamps {
    map: Texture2D,
    /// The map's corner, and its width.
    square: three_d::Vec3,
    pub is_stale: bool,
}

impl Lamps {
    pub fn new(context: &Context) -> Self {
        let (size, linear, clamp) = (GLOW_TEXELS as u32, Interpolation::Linear, Wrapping::ClampToEdge);
        let map = Texture2D::new_empty::<u8>(context, size, size, linear, linear, None, clamp, clamp);
        Self { map, square: three_d::vec3(0.0, 0.0, 1.0), is_stale: true }
    }

    pub fn fill(&mut self, glow: &GlowMap) {
        self.map.fill(&glow.texels);
        (self.square, self.is_stale) = (three_d::vec3(glow.corner.x, glow.corner.y, glow.width), false);
    }

    pub fn bind(&self, program: &Program) {
        program.use_texture("glowMap", &self.map);
        program.use_uniform("glowSquare", self.square);
    }
}
