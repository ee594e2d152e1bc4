//! All that lives in the WebGL context, and the order of a frame's passes:
//!
//! 1. depth from the sun, kept while its fit, the progress and the meshes stay the same, and again more widely for land;
//! 2. depth from the eye, turned into ambient occlusion;
//! 3. the meshes, then the sky, and endless ground unless there is land, wherever they left the canvas empty;
//! 4. overlays.
//!
//! Each of the first three draws only the chunks that its own frustum takes in.
//! Passes 3 and 4 write tone-mapped colour straight to the canvas, which the browser multisamples.

mod buffer;
mod lamps;
mod materials;
mod meshes;
mod occlusion;
mod pass;
mod pool;
mod program;
mod shadow;
mod strokes;

use crate::camera::Camera;
use crate::chunk::Chunks;
use crate::look::Look;
use crate::overlay::Overlay;
use crate::setting::Setting;
use crate::sun::ShadowFit;
use glam::{UVec2, Vec2};
use lamps::Lamps;
use materials::Materials;
use meshes::Meshes;
use occlusion::Occlusion;
use pass::MeshPass;
use pool::Viewpoint;
use program::{ScreenPass, shader, use_look, use_view};
use shadow::Shadow;
use std::sync::Arc;
use strokes::Strokes;
use three_d::{ClearState, Context, CoreError, Program, RenderTarget};
use web_sys::WebGl2RenderingContext;

/// What one frame looks through.
pub struct Frame {
    pub camera: Camera,
    pub setting: Setting,
    /// The drawing buffer's size.
    pub pixels: UVec2,
    pub css_size: Vec2,
    pub look: Look,
    /// Of construction, from 0 to 1.
    pub progress: f32,
    pub shows_order: bool,
}

pub struct Gpu {
    context: Context,
    meshes: Meshes,
    materials: Materials,
    lamps: Lamps,
    depth: MeshPass,
    surface: MeshPass,
    backdrop: ScreenPass,
    shadow: Shadow,
    /// Made when a scene first has land.
    land_shadow: Option<Shadow>,
    occlusion: Occlusion,
    strokes: Strokes,
}

impl Gpu {
    pub fn new(webgl: WebGl2RenderingContext) -> Result<Self, CoreError> {
        #[expect(clippy::arc_with_non_send_sync, reason = "three-d asks for an Arc")]
        let context = Context::from_gl_context(Arc::new(three_d::context::Context::from_webgl2_context(webgl)))?;
        Ok(Self {
            meshes: Meshes::new(&context),
            materials: Materials::new(&context),
            lamps: Lamps::new(&context),
            depth: MeshPass::new(&context, shader!("instance.glsl", "depth.vert"), shader!("depth.frag"))?,
            surface: MeshPass::new(
                &context,
                shader!("instance.glsl", "surface.vert"),
                shader!("view.glsl", "light.glsl", "surface.frag"),
            )?,
            backdrop: ScreenPass::new(&context, shader!("view.glsl", "light.glsl", "backdrop.frag"))?,
            shadow: Shadow::new(&context),
            land_shadow: None,
            occlusion: Occlusion::new(&context)?,
            strokes: Strokes::new(&context)?,
            context,
        })
    }

    pub fn draw(&mut self, frame: &Frame, chunks: &Chunks, overlays: &[Overlay]) -> Result<(), CoreError> {
        if self.meshes.update(chunks) {
            self.lamps.is_stale = true;
            self.shadow.invalidate();
            self.land_shadow.iter_mut().for_each(Shadow::invalidate);
        }
        self.depth.prepare(&self.context, &self.meshes)?;
        self.surface.prepare(&self.context, &self.meshes)?;
        self.materials.paint(self.meshes.materials());
        self.lamps.update(frame, chunks);
        if let Some(fit) = ShadowFit::of_land(&frame.camera, &frame.setting, frame.look.towards_sun) {
            let shadow = self.land_shadow.get_or_insert_with(|| Shadow::new(&self.context));
            shadow.update(fit, frame, &self.depth, &mut self.meshes)?;
        }
        let fit = ShadowFit::of_subject(&frame.camera, &frame.setting, frame.look.towards_sun);
        self.shadow.update(fit, frame, &self.depth, &mut self.meshes)?;
        self.meshes.cull(Viewpoint::Eye, frame.camera.view_projection);
        let meshes = &self.meshes;
        self.occlusion.update(frame, &self.depth, meshes)?;

        let use_light = |program: &Program| {
            use_view(program, frame);
            use_look(program, &frame.look);
            self.lamps.bind(program);
            self.shadow.bind(program, "shadow");
            // A sampler needs a map even while it is not read.
            let wide = self.land_shadow.as_ref().filter(|_| frame.setting.land.is_some());
            wide.unwrap_or(&self.shadow).bind(program, "landShadow");
            self.occlusion.bind(program);
        };
        let canvas = RenderTarget::screen(&self.context, frame.pixels.x, frame.pixels.y);
        canvas.clear(ClearState::default()).write(|| {
            let view = (Viewpoint::Eye, frame.camera.view_projection, canvas.viewport());
            self.surface
                .draw(meshes, frame, view, use_light, |program, material| self.materials.bind(program, material));
            use_light(&self.backdrop.program);
            self.materials.bind_meadow(&self.backdrop.program);
            self.backdrop.draw(canvas.viewport());
            overlays.iter().for_each(|overlay| self.strokes.draw(overlay, frame, canvas.viewport()));
            Ok::<_, CoreError>(())
        })?;
        Ok(())
    }
}
