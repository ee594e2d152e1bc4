//! All that lives in the WebGL context, and the order of a frame's passes:
//!
//! 1. depth from the sun, kept while its fit, the progress and the meshes stay the same;
//! 2. depth from the eye, turned into ambient occlusion;
//! 3. the meshes, then the sky and endless ground wherever they left the canvas empty;
//! 4. overlays.
//!
//! Passes 3 and 4 write tone-mapped colour straight to the canvas, which the browser multisamples.

mod lamps;
mod materials;
mod mesh;
mod occlusion;
mod pass;
mod program;
mod shadow;
mod strokes;

use crate::batch::{Batch, OwnerSet};
use crate::bounds::Bounds;
use crate::camera::Camera;
use crate::glow::GlowMap;
use crate::look::Look;
use crate::overlay::Overlay;
use crate::sun::ShadowFit;
use glam::{UVec2, Vec2};
use lamps::Lamps;
use materials::Materials;
use mesh::Mesh;
use occlusion::Occlusion;
use pass::MeshPass;
use program::{ScreenPass, shader, use_look, use_view};
use shadow::Shadow;
use std::sync::Arc;
use strokes::Strokes;
use three_d::{ClearState, Context, CoreError, Program, RenderTarget};
use web_sys::WebGl2RenderingContext;

/// What one frame looks through.
pub struct Frame {
    pub camera: Camera,
    pub bounds: Bounds,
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
    meshes: Option<Vec<Mesh>>,
    /// Forgotten meshes, whose buffers the next upload fills again. What it does not need is freed.
    spare: Vec<Mesh>,
    materials: Materials,
    lamps: Lamps,
    depth: MeshPass,
    surface: MeshPass,
    backdrop: ScreenPass,
    shadow: Shadow,
    occlusion: Occlusion,
    strokes: Strokes,
}

impl Gpu {
    pub fn new(webgl: WebGl2RenderingContext) -> Result<Self, CoreError> {
        #[expect(clippy::arc_with_non_send_sync, reason = "three-d asks for an Arc")]
        let context = Context::from_gl_context(Arc::new(three_d::context::Context::from_webgl2_context(webgl)))?;
        Ok(Self {
            meshes: None,
            spare: Vec::new(),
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
            occlusion: Occlusion::new(&context)?,
            strokes: Strokes::new(&context)?,
            context,
        })
    }

    /// Has the next frame upload its batches again.
    pub fn forget_meshes(&mut self) {
        self.spare.extend(self.meshes.take().into_iter().flatten().rev());
        self.lamps.is_stale = true;
        self.shadow.invalidate();
    }

    pub fn draw(
        &mut self,
        frame: &Frame,
        batches: &[Batch],
        hidden: &OwnerSet,
        overlays: &[Overlay],
    ) -> Result<(), CoreError> {
        let meshes = &*self.meshes.get_or_insert_with(|| {
            let mut spare = std::mem::take(&mut self.spare);
            batches.iter().filter_map(|batch| Mesh::upload(&self.context, batch, hidden, &mut spare)).collect()
        });
        self.depth.prepare(&self.context, meshes)?;
        self.surface.prepare(&self.context, meshes)?;
        self.materials.paint(meshes.iter().flat_map(Mesh::materials));
        if self.lamps.is_stale && frame.look.dusk > 0.0 {
            self.lamps.fill(&GlowMap::new(batches, hidden, frame.bounds));
        }
        self.shadow.update(
            ShadowFit::new(&frame.camera, frame.bounds, frame.look.towards_sun),
            frame,
            &self.depth,
            meshes,
        )?;
        self.occlusion.update(frame, &self.depth, meshes)?;

        let use_light = |program: &Program| {
            use_view(program, frame);
            use_look(program, &frame.look);
            self.lamps.bind(program);
            self.shadow.bind(program);
            self.occlusion.bind(program);
        };
        let canvas = RenderTarget::screen(&self.context, frame.pixels.x, frame.pixels.y);
        canvas.clear(ClearState::default()).write(|| {
            let view = (frame.camera.view_projection, canvas.viewport());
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
