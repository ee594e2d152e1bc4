//! The water's surface, laid over its bed, and the open sea from where the meshes end to the horizon.

use super::Frame;
use super::materials::repeating_map;
use super::meshes::{Layer, Meshes};
use super::pass::MeshPass;
use super::pool::Viewpoint;
use super::program::{ScreenPass, mat4, shader, vec3};
use super::reflection::Reflection;
use crate::ripples::{RIPPLE_TEXELS, ripple_texels};
use crate::water::{BEARINGS, OpenSea};
use std::f64::consts::TAU;
use three_d::context::{self as gl, HasContext};
use three_d::{Blend, Context, CoreError, Program, Texture2D, Viewport};

/// Seconds in which every size of ripple has run through a whole number of periods. The shader's clock goes round in
/// this time, since 32 bits would make it jerk after some hours.
const RIPPLE_CYCLE: f64 = 120.0;

pub struct Water {
    context: Context,
    surface: MeshPass,
    far_sea: ScreenPass,
    ripples: Texture2D,
    /// Asks whether any pixel of water was drawn.
    query: Option<gl::Query>,
    pub reflection: Reflection,
    pub sea: Option<OpenSea>,
}

impl Water {
    pub fn new(context: &Context) -> Result<Self, CoreError> {
        let vertex = shader!("instance.glsl", "surface.vert");
        let near = shader!("view.glsl", "light.glsl", "clouds.glsl", "depth_map.glsl", "water.glsl", "water.frag");
        let far = shader!("view.glsl", "light.glsl", "clouds.glsl", "water.glsl", "sea.frag");
        Ok(Self {
            context: context.clone(),
            surface: MeshPass::new(Layer::Water, vertex, near),
            far_sea: ScreenPass::new(context, far)?,
            ripples: repeating_map(context, RIPPLE_TEXELS, &ripple_texels()),
            // SAFETY: WebGL validates every call. The query lasts as long as the context.
            query: unsafe { context.create_query() }.ok(),
            reflection: Reflection::new(context),
            sea: None,
        })
    }

    pub fn prepare(&mut self, meshes: &Meshes) -> Result<(), CoreError> {
        self.surface.prepare(&self.context, meshes)
    }

    /// `use_light` sets the uniforms of `view.glsl` and `light.glsl`, and `use_depth` that of `depth_map.glsl`.
    pub fn draw(
        &self,
        meshes: &Meshes,
        (frame, viewport, seconds): (&Frame, Viewport, f64),
        use_light: impl Fn(&Program),
        use_depth: impl Fn(&Program),
    ) {
        let use_water = |program: &Program| {
            use_light(program);
            self.reflection.bind(program);
            self.bind_sea(program);
            program.use_texture("rippleMap", &self.ripples);
            program.use_uniform("rippleClock", (TAU * (seconds / RIPPLE_CYCLE).fract()) as f32);
        };
        // SAFETY: as above.
        self.query.inspect(|&query| unsafe { self.context.begin_query(gl::ANY_SAMPLES_PASSED, query) });
        let view = (Viewpoint::Eye, frame.camera.view_projection, viewport);
        let begin = |program: &Program| {
            use_water(program);
            use_depth(program);
        };
        self.surface.draw(meshes, frame, view, begin, |_, _| {});
        // SAFETY: as above.
        self.query.inspect(|_| unsafe { self.context.end_query(gl::ANY_SAMPLES_PASSED) });
        if self.sea.is_some() {
            use_water(&self.far_sea.program);
            self.far_sea.program.use_uniform("viewProjection", mat4(frame.camera.view_projection));
            self.far_sea.draw_blended(viewport, Blend::TRANSPARENCY);
        }
    }

    /// Whether the last `draw` left any water in sight. It is taken to have, until the GPU knows.
    pub fn was_seen(&self) -> bool {
        // SAFETY: as above.
        let ask = |query, what| unsafe { self.context.get_query_parameter_u32(query, what) } != 0;
        self.query.is_some_and(|query| !ask(query, gl::QUERY_RESULT_AVAILABLE) || ask(query, gl::QUERY_RESULT))
    }

    fn bind_sea(&self, program: &Program) {
        let openness = self.sea.as_ref().map_or([0.0; BEARINGS], |sea| sea.openness);
        program.use_uniform_array("seaward", &openness);
        if let Some(sea) = &self.sea {
            let srgb = glam::Vec3::from(sea.color.map(f32::from)) / 255.0;
            program.use_uniform("seaColor", vec3(((srgb + 0.055) / 1.055).powf(2.4)));
            program.use_uniform_if_required("seaLevel", sea.level);
        }
    }
}
