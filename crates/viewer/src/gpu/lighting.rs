//! The maps that say how much light reaches a point: those of the sun's shadows, and that of the lamps.

use super::Frame;
use super::lamps::Lamps;
use super::meshes::Meshes;
use super::pass::MeshPass;
use super::program::{use_look, use_view};
use super::shadow::Shadow;
use crate::chunk::Chunks;
use crate::sun::ShadowFit;
use three_d::{Context, CoreError, Program};

pub struct Lighting {
    context: Context,
    lamps: Lamps,
    shadow: Shadow,
    /// Made when a scene first has land.
    land_shadow: Option<Shadow>,
}

impl Lighting {
    pub fn new(context: &Context) -> Self {
        Self { context: context.clone(), lamps: Lamps::new(context), shadow: Shadow::new(context), land_shadow: None }
    }

    pub fn invalidate(&mut self) {
        self.lamps.is_stale = true;
        self.shadow.invalidate();
        self.land_shadow.iter_mut().for_each(Shadow::invalidate);
    }

    pub fn update(
        &mut self,
        frame: &Frame,
        chunks: &Chunks,
        depth: &MeshPass,
        meshes: &mut Meshes,
    ) -> Result<(), CoreError> {
        self.lamps.update(frame, chunks);
        if let Some(fit) = ShadowFit::of_land(&frame.camera, &frame.setting, frame.look.towards_sun) {
            let shadow = self.land_shadow.get_or_insert_with(|| Shadow::new(&self.context));
            shadow.update(fit, frame, depth, meshes)?;
        }
        let fit = ShadowFit::of_subject(&frame.camera, &frame.setting, frame.look.towards_sun);
        self.shadow.update(fit, frame, depth, meshes)
    }

    /// Sets the uniforms of `view.glsl` and `light.glsl`, but for the ambient occlusion.
    pub fn bind(&self, program: &Program, frame: &Frame) {
        use_view(program, frame);
        use_look(program, &frame.look);
        self.lamps.bind(program);
        self.shadow.bind(program, "shadow");
        // A sampler needs a map even while it is not read.
        let wide = self.land_shadow.as_ref().filter(|_| frame.setting.land.is_some());
        wide.unwrap_or(&self.shadow).bind(program, "landShadow");
    }
}
