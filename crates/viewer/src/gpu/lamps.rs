//! The map of lamplight on the GPU.

use super::Frame;
use crate::chunk::Chunks;
use crate::glow::{GLOW_TEXELS, GlowMap, GlowSquare};
use three_d::{Context, Interpolation, Program, Texture2D, Wrapping};

pub struct Lamps {
    map: Texture2D,
    square: GlowSquare,
    pub is_stale: bool,
}

impl Lamps {
    pub fn new(context: &Context) -> Self {
        let (size, linear, clamp) = (GLOW_TEXELS as u32, Interpolation::Linear, Wrapping::ClampToEdge);
        let map = Texture2D::new_empty::<u8>(context, size, size, linear, linear, None, clamp, clamp);
        Self { map, square: GlowSquare::default(), is_stale: true }
    }

    pub fn update(&mut self, frame: &Frame, chunks: &Chunks) {
        let square = GlowSquare::new(frame.bounds, frame.camera.orbit);
        if frame.look.dusk > 0.0 && (self.is_stale || square != self.square) {
            self.map.fill(&GlowMap::new(chunks, square, frame.bounds.min.y).texels);
            (self.square, self.is_stale) = (square, false);
        }
    }

    pub fn bind(&self, program: &Program) {
        program.use_texture("glowMap", &self.map);
        let GlowSquare { corner, width } = self.square;
        program.use_uniform("glowSquare", three_d::vec3(corner.x, corner.y, width));
    }
}
