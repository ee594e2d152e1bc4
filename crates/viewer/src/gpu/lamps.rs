//! The map of lamplight on the GPU.

use super::Frame;
use crate::chunk::Chunks;
use crate::glow::{GLOW_TEXELS, GlowMap, GlowSquare};
use crate::setting::Setting;
use three_d::{Context, Interpolation, Program, Texture2D, Wrapping};

pub struct Lamps {
    map: Texture2D,
    grounds: Texture2D,
    square: GlowSquare,
    pub is_stale: bool,
}

impl Lamps {
    pub fn new(context: &Context) -> Self {
        let (size, linear, clamp) = (GLOW_TEXELS as u32, Interpolation::Linear, Wrapping::ClampToEdge);
        let map = Texture2D::new_empty::<u8>(context, size, size, linear, linear, None, clamp, clamp);
        // Not every device can filter a texture of floats.
        let nearest = Interpolation::Nearest;
        let grounds = Texture2D::new_empty::<f32>(context, size, size, nearest, nearest, None, clamp, clamp);
        Self { map, grounds, square: GlowSquare::default(), is_stale: true }
    }

    pub fn update(&mut self, frame: &Frame, chunks: &Chunks) {
        let Setting { subject, is_uneven, .. } = frame.setting;
        let square = GlowSquare::new(subject, frame.camera.orbit);
        if frame.look.dusk > 0.0 && (self.is_stale || square != self.square) {
            let ground_at = |place| is_uneven.then(|| chunks.height_at(place)).flatten().unwrap_or(subject.min.y);
            let glow = GlowMap::new(chunks, square, ground_at);
            self.map.fill(&glow.texels);
            if is_uneven {
                self.grounds.fill(&glow.grounds);
            }
            (self.square, self.is_stale) = (square, false);
        }
    }

    pub fn bind(&self, program: &Program) {
        program.use_texture("glowMap", &self.map);
        program.use_texture("glowGroundMap", &self.grounds);
        let GlowSquare { corner, width } = self.square;
        program.use_uniform("glowSquare", three_d::vec3(corner.x, corner.y, width));
    }
}
