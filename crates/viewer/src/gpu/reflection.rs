//! The scene as the water mirrors it, in a small picture that is clear where there is only sky.

use super::Frame;
use super::materials::Materials;
use super::meshes::{Layer, Meshes};
use super::pass::MeshPass;
use super::pool::Viewpoint;
use super::program::{mat4, shader, vec3};
use crate::water::{MIRROR_TOLERANCE, Mirror};
use glam::UVec2;
use three_d::{
    ClearState, Context, CoreError, DepthTexture2D, Interpolation, Program, RenderTarget, Texture2D, Wrapping, f24,
};

pub struct Reflection {
    context: Context,
    pass: MeshPass,
    color: Texture2D,
    depth: DepthTexture2D,
    /// What `color` was drawn for; `None` if the water is to show only the sky.
    mirror: Option<Mirror>,
}

impl Reflection {
    pub fn new(context: &Context) -> Self {
        let vertex = shader!("instance.glsl", "surface.vert");
        let fragment = shader!("mirror.glsl", "view.glsl", "light.glsl", "clouds.glsl", "surface.frag", "own.frag");
        let (color, depth) = targets(context, UVec2::ONE);
        let pass = MeshPass::new(Layer::Solid, vertex, fragment);
        Self { context: context.clone(), pass, color, depth, mirror: None }
    }

    /// `use_light` sets the uniforms of `view.glsl` and `light.glsl`.
    pub fn update(
        &mut self,
        mirror: Mirror,
        frame: &Frame,
        (meshes, materials): (&mut Meshes, &Materials),
        use_light: impl Fn(&Program),
    ) -> Result<(), CoreError> {
        self.mirror = None;
        let Some(density) = frame.look.mirror_density() else { return Ok(()) };
        let size = (frame.css_size.min(frame.pixels.as_vec2()) * density).ceil().as_uvec2().max(UVec2::ONE);
        if size != UVec2::new(self.color.width(), self.color.height()) {
            (self.color, self.depth) = targets(&self.context, size);
        }
        self.pass.prepare(&self.context, meshes)?;
        meshes.cull(Viewpoint::Mirror, mirror.view_projection);
        let begin = |program: &Program| {
            use_light(program);
            program.use_uniform("eye", vec3(mirror.eye));
            program.use_uniform("mirrorFloor", mirror.floor);
            // Ripples would hide soft shadows and relief.
            program.use_uniform("shadowTaps", 1);
            program.use_uniform_if_required("hasRelief", 0);
        };
        let target = RenderTarget::new(self.color.as_color_target(None), self.depth.as_depth_target());
        target.clear(ClearState::color_and_depth(0.0, 0.0, 0.0, 0.0, 1.0)).write(|| {
            let view = (Viewpoint::Mirror, mirror.view_projection, target.viewport());
            self.pass.draw(meshes, frame, view, begin, |program, material| materials.bind(program, material));
            Ok::<_, CoreError>(())
        })?;
        self.mirror = Some(mirror);
        Ok(())
    }

    pub fn bind(&self, program: &Program) {
        program.use_texture("mirrorMap", &self.color);
        program.use_uniform("hasMirror", i32::from(self.mirror.is_some()));
        if let Some(mirror) = self.mirror {
            program.use_uniform("mirrorMatrix", mat4(mirror.view_projection));
            program.use_uniform("mirrorLevel", mirror.level);
            program.use_uniform("mirrorTolerance", three_d::Vec2::from(MIRROR_TOLERANCE.to_array()));
        }
    }
}

fn targets(context: &Context, size: UVec2) -> (Texture2D, DepthTexture2D) {
    let (clamp, linear) = (Wrapping::ClampToEdge, Interpolation::Linear);
    let color = Texture2D::new_empty::<[u8; 4]>(context, size.x, size.y, linear, linear, None, clamp, clamp);
    (color, DepthTexture2D::new::<f24>(context, size.x, size.y, clamp, clamp))
}
