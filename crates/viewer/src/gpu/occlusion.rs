//! Ambient occlusion in screen space: how much of the sky each pixel's neighbours hide from it.
//!
//! It is soft, so it is worked out once per CSS pixel, however dense the screen.

use super::Frame;
use super::meshes::Meshes;
use super::pass::MeshPass;
use super::pool::Viewpoint;
use super::program::{ScreenPass, shader, use_view};
use glam::UVec2;
use three_d::{ClearState, Context, CoreError, DepthTexture2D, Interpolation, Program, Texture2D, Wrapping, f24};

pub struct Occlusion {
    context: Context,
    estimate: ScreenPass,
    blur: ScreenPass,
    targets: Targets,
}

struct Targets {
    size: UVec2,
    depth: DepthTexture2D,
    noisy: Texture2D,
    smooth: Texture2D,
}

impl Occlusion {
    pub fn new(context: &Context) -> Result<Self, CoreError> {
        Ok(Self {
            context: context.clone(),
            estimate: ScreenPass::new(context, shader!("view.glsl", "depth_map.glsl", "occlusion.frag"))?,
            blur: ScreenPass::new(context, shader!("view.glsl", "depth_map.glsl", "blur.frag"))?,
            targets: Targets::new(context, UVec2::ONE),
        })
    }

    /// With `needs_depth`, the depth from the eye is drawn even at a quality that has no occlusion.
    pub fn update(
        &mut self,
        frame: &Frame,
        depth: &MeshPass,
        meshes: &Meshes,
        needs_depth: bool,
    ) -> Result<(), CoreError> {
        let size = frame.css_size.ceil().as_uvec2().min(frame.pixels).max(UVec2::ONE);
        if self.targets.size != size {
            self.targets = Targets::new(&self.context, size);
        }
        if needs_depth || frame.look.has_occlusion() {
            let target = self.targets.depth.as_depth_target();
            target.clear(ClearState::depth(1.0)).write(|| {
                depth.draw_depth(meshes, frame, (Viewpoint::Eye, frame.camera.view_projection, target.viewport()));
                Ok::<_, CoreError>(())
            })?;
        }
        if !frame.look.has_occlusion() {
            self.targets.smooth.as_color_target(None).clear(ClearState::color(1.0, 1.0, 1.0, 1.0));
            return Ok(());
        }
        self.run(&self.estimate, frame, &self.targets.noisy)?;
        self.blur.program.use_texture("noisy", &self.targets.noisy);
        self.run(&self.blur, frame, &self.targets.smooth)
    }

    pub fn bind(&self, program: &Program) {
        program.use_texture("opennessMap", &self.targets.smooth);
    }

    /// Sets the uniform of `depth_map.glsl`.
    pub fn bind_depth(&self, program: &Program) {
        program.use_depth_texture("depthMap", &self.targets.depth);
    }

    fn run(&self, pass: &ScreenPass, frame: &Frame, output: &Texture2D) -> Result<(), CoreError> {
        use_view(&pass.program, frame);
        self.bind_depth(&pass.program);
        let target = output.as_color_target(None);
        target.write(|| {
            pass.draw(target.viewport());
            Ok::<_, CoreError>(())
        })?;
        Ok(())
    }
}

impl Targets {
    fn new(context: &Context, size: UVec2) -> Self {
        let (clamp, linear) = (Wrapping::ClampToEdge, Interpolation::Linear);
        let grey = || Texture2D::new_empty::<u8>(context, size.x, size.y, linear, linear, None, clamp, clamp);
        let depth = DepthTexture2D::new::<f24>(context, size.x, size.y, clamp, clamp);
        Self { size, depth, noisy: grey(), smooth: grey() }
    }
}
