//! The scene's depth as the sun sees it.

use super::Frame;
use super::meshes::Meshes;
use super::pass::MeshPass;
use super::pool::Viewpoint;
use super::program::mat4;
use crate::sun::{SHADOW_TEXELS, ShadowFit};
use three_d::context::{self as gl, HasContext};
use three_d::{ClearState, Context, CoreError, DepthTexture2D, Program, Wrapping, f24};

pub struct Shadow {
    context: Context,
    map: DepthTexture2D,
    /// What `map` was drawn for.
    fit: Option<ShadowFit>,
    progress: f32,
}

impl Shadow {
    pub fn new(context: &Context) -> Self {
        let clamp = Wrapping::ClampToEdge;
        let map = DepthTexture2D::new::<f24>(context, SHADOW_TEXELS, SHADOW_TEXELS, clamp, clamp);
        Self { context: context.clone(), map, fit: None, progress: 1.0 }
    }

    pub fn invalidate(&mut self) {
        self.fit = None;
    }

    pub fn update(
        &mut self,
        fit: ShadowFit,
        frame: &Frame,
        depth: &MeshPass,
        meshes: &mut Meshes,
    ) -> Result<(), CoreError> {
        if (self.fit, self.progress) != (Some(fit), frame.progress) {
            (self.fit, self.progress) = (Some(fit), frame.progress);
            meshes.cull(Viewpoint::Sun, fit.matrix);
            let target = self.map.as_depth_target();
            target.clear(ClearState::depth(1.0)).write(|| {
                depth.draw_depth(meshes, frame, (Viewpoint::Sun, fit.matrix, target.viewport()));
                Ok::<_, CoreError>(())
            })?;
        }
        Ok(())
    }

    /// Sets the uniforms whose names start with `name`.
    pub fn bind(&self, program: &Program, name: &str) {
        let Some(fit) = self.fit else { return };
        program.use_uniform(&format!("{name}Matrix"), mat4(fit.matrix));
        program.use_uniform(&format!("{name}Texel"), fit.texel);
        program.use_depth_texture(&format!("{name}Map"), &self.map);
        // three-d has no comparison sampler, with which one tap filters four texels.
        for (name, value) in [
            (gl::TEXTURE_COMPARE_MODE, gl::COMPARE_REF_TO_TEXTURE),
            (gl::TEXTURE_MIN_FILTER, gl::LINEAR),
            (gl::TEXTURE_MAG_FILTER, gl::LINEAR),
        ] {
            // SAFETY: WebGL validates every call, and the map was bound just above.
            unsafe { self.context.tex_parameter_i32(gl::TEXTURE_2D, name, value as i32) };
        }
    }
}
