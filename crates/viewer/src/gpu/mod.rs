//! All that lives in the WebGL context, and the order of a frame's passes:
//!
//! 1. depth from the sun, kept while its fit, the progress and the meshes stay the same, and again more widely for land;
//! 2. depth from the eye, turned into ambient occlusion;
//! 3. with water in view, the meshes as it mirrors them;
//! 4. the meshes, then the sky, and endless ground unless there is land, wherever they left the canvas empty;
//! 5. water, and then a caller's own glass;
//! 6. overlays.
//!
//! Each pass over the meshes draws only the chunks that its own frustum takes in. A frame in which only the ripples
//! have moved starts at pass 4. From there on, passes write tone-mapped colour straight to the canvas, which the
//! browser multisamples.

mod buffer;
mod lamps;
mod lighting;
mod materials;
mod meshes;
mod occlusion;
mod own;
mod pass;
mod pool;
mod program;
mod reflection;
mod shadow;
mod strokes;
mod water;

use crate::camera::Camera;
use crate::chunk::Chunks;
use crate::look::Look;
use crate::overlay::Overlay;
use crate::setting::Setting;
use crate::water::{Mirror, OpenSea};
use glam::{UVec2, Vec2};
use lighting::Lighting;
use materials::Materials;
use meshes::{Layer, Meshes};
use occlusion::Occlusion;
pub use own::Images;
use pass::MeshPass;
use pool::Viewpoint;
use program::{ScreenPass, shader};
use std::sync::Arc;
use strokes::Strokes;
use three_d::{ClearState, Context, CoreError, Program, RenderTarget};
use water::Water;
use web_sys::WebGl2RenderingContext;

/// What one frame looks through.
#[derive(Clone, Copy, PartialEq)]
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
    lighting: Lighting,
    depth: MeshPass,
    surface: MeshPass,
    glass: MeshPass,
    backdrop: ScreenPass,
    occlusion: Occlusion,
    strokes: Strokes,
    /// Made when water first comes into view.
    water: Option<Water>,
    /// The last frame, if it had water in view and the meshes have not changed since.
    wet_frame: Option<Frame>,
}

impl Gpu {
    pub fn new(webgl: WebGl2RenderingContext) -> Result<Self, CoreError> {
        #[expect(clippy::arc_with_non_send_sync, reason = "three-d asks for an Arc")]
        let context = Context::from_gl_context(Arc::new(three_d::context::Context::from_webgl2_context(webgl)))?;
        let vertex = shader!("instance.glsl", "surface.vert");
        let fragment = shader!("view.glsl", "light.glsl", "clouds.glsl", "surface.frag", "own.frag");
        Ok(Self {
            meshes: Meshes::new(&context),
            materials: Materials::new(&context),
            lighting: Lighting::new(&context),
            depth: MeshPass::new(Layer::Solid, shader!("instance.glsl", "depth.vert"), shader!("depth.frag")),
            surface: MeshPass::new(Layer::Solid, vertex, fragment),
            glass: MeshPass::new(Layer::Glass, vertex, fragment),
            backdrop: ScreenPass::new(&context, shader!("view.glsl", "light.glsl", "clouds.glsl", "backdrop.frag"))?,
            occlusion: Occlusion::new(&context)?,
            strokes: Strokes::new(&context)?,
            water: None,
            wet_frame: None,
            context,
        })
    }

    pub fn draw(
        &mut self,
        frame: &Frame,
        (chunks, images): (&Chunks, &Images),
        overlays: &[Overlay],
        ripple_seconds: f64,
    ) -> Result<(), CoreError> {
        if self.meshes.update(chunks, images) {
            self.lighting.invalidate();
            self.wet_frame = None;
        }
        if self.wet_frame != Some(*frame) {
            self.draw_maps(frame, chunks)?;
        }
        let use_light = |program: &Program| self.lighting.bind(program, frame);
        let use_all_light = |program: &Program| {
            use_light(program);
            self.occlusion.bind(program);
        };
        let canvas = RenderTarget::screen(&self.context, frame.pixels.x, frame.pixels.y);
        canvas.clear(ClearState::default()).write(|| {
            let view = (Viewpoint::Eye, frame.camera.view_projection, canvas.viewport());
            let use_material = |program: &Program, material| self.materials.bind(program, material);
            self.surface.draw(&self.meshes, frame, view, use_all_light, use_material);
            use_all_light(&self.backdrop.program);
            self.materials.bind_meadow(&self.backdrop.program);
            self.backdrop.draw(canvas.viewport());
            if let Some(water) = self.water_in_view() {
                let use_depth = |program: &Program| self.occlusion.bind_depth(program);
                water.draw(&self.meshes, (frame, canvas.viewport(), ripple_seconds), use_light, use_depth);
            }
            self.glass.draw(&self.meshes, frame, view, use_light, use_material);
            overlays.iter().for_each(|overlay| self.strokes.draw(overlay, frame, canvas.viewport()));
            Ok::<_, CoreError>(())
        })?;
        Ok(())
    }

    pub fn shows_water(&self) -> bool {
        self.water_in_view().is_some_and(Water::was_seen)
    }

    fn water_in_view(&self) -> Option<&Water> {
        self.water.as_ref().filter(|_| self.wet_frame.is_some())
    }

    /// The passes that draw into textures.
    fn draw_maps(&mut self, frame: &Frame, chunks: &Chunks) -> Result<(), CoreError> {
        let is_sea_known = self.wet_frame.take().is_some();
        self.depth.prepare(&self.context, &self.meshes)?;
        self.surface.prepare(&self.context, &self.meshes)?;
        self.glass.prepare(&self.context, &self.meshes)?;
        self.materials.paint(self.meshes.materials(Layer::Solid));
        self.lighting.update(frame, chunks, &self.depth, &mut self.meshes)?;
        self.meshes.cull(Viewpoint::Eye, frame.camera.view_projection);

        let has_water = self.meshes.materials(Layer::Water).next().is_some();
        let mirror = has_water.then(|| Mirror::facing(&frame.camera, chunks)).flatten();
        let shows_bed = mirror.is_some() && frame.look.mirror_density().is_some();
        self.occlusion.update(frame, &self.depth, &self.meshes, shows_bed)?;
        let Some(mirror) = mirror else { return Ok(()) };
        let water = match &mut self.water {
            Some(water) => water,
            None => self.water.insert(Water::new(&self.context)?),
        };
        if !is_sea_known {
            water.sea = OpenSea::round(&frame.setting, chunks);
        }
        water.prepare(&self.meshes)?;
        let use_light = |program: &Program| self.lighting.bind(program, frame);
        water.reflection.update(mirror, frame, (&mut self.meshes, &self.materials), use_light)?;
        self.wet_frame = Some(*frame);
        Ok(())
    }
}
