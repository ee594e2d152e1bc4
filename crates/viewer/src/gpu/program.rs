//! Compiling shaders, and the uniforms that several of them share.

use super::Frame;
use crate::bounds::Bounds;
use crate::look::Look;
use three_d::{Blend, Context, CoreError, DepthTest, Program, RenderStates, VertexBuffer, Viewport, WriteMask};

/// The text of some files of `shaders/`, joined.
macro_rules! shader {
    ($($file:literal),+) => { concat!($(include_str!(concat!("shaders/", $file))),+) };
}
pub(super) use shader;

pub fn compile(context: &Context, vertex: &str, fragment: &str) -> Result<Program, CoreError> {
    // Phones otherwise read depth textures with 8 bits.
    let precision = "precision highp sampler2D;\nprecision highp sampler2DShadow;\n";
    Program::from_source(context, vertex, &format!("{precision}{fragment}"))
}

pub fn vec3(vector: glam::Vec3) -> three_d::Vec3 {
    vector.to_array().into()
}

pub fn mat4(matrix: glam::Mat4) -> three_d::Mat4 {
    matrix.to_cols_array_2d().into()
}

/// Sets the uniforms of `view.glsl`.
pub fn use_view(program: &Program, frame: &Frame) {
    let (camera, subject) = (&frame.camera, frame.setting.subject);
    program.use_uniform_if_required("eye", vec3(camera.eye));
    program.use_uniform_if_required("rays", three_d::Mat3::from(camera.rays.to_cols_array_2d()));
    program.use_uniform_if_required("depthRange", three_d::vec2(camera.near, camera.far));
    program.use_uniform_if_required("focusDistance", camera.orbit.distance);
    program.use_uniform_if_required("canvasSize", three_d::Vec2::from(frame.pixels.as_vec2().to_array()));
    program.use_uniform_if_required("groundLevel", frame.setting.ground_level);
    program.use_uniform_if_required("isUneven", i32::from(frame.setting.is_uneven));
    program.use_uniform_if_required("landReach", frame.setting.land_reach().unwrap_or(0.0));
    program.use_uniform_if_required("sceneCenter", vec3(subject.center()));
    program.use_uniform_if_required("sceneHalfSize", vec3(subject.max - subject.center()));
    program.use_uniform_if_required("sceneRadius", clearing(subject));
}

/// Metres round the middle that the countryside leaves clear. A town is round, and does not reach its box's corners.
fn clearing(scene: Bounds) -> f32 {
    scene.radius().min(0.4 * (scene.max - scene.min).max_element() + 60.0)
}

/// Sets the uniforms of `light.glsl`, but for its maps.
pub fn use_look(program: &Program, look: &Look) {
    let light = &look.light;
    for (name, vector) in [
        ("towardsSun", look.towards_sun),
        ("sunColor", light.sun),
        ("skyFill", light.fill),
        ("bounce", light.bounce),
        ("horizon", light.horizon),
        ("zenith", light.zenith),
    ] {
        program.use_uniform_if_required(name, vec3(vector));
    }
    program.use_uniform_if_required("dusk", look.dusk);
    program.use_uniform_if_required("lamplight", look.lamplight);
    program.use_uniform_if_required("shadowTaps", look.shadow_taps());
    program.use_uniform_if_required("hasRelief", i32::from(look.has_relief()));
}

/// A fragment shader run on every pixel where nothing nearer has been drawn.
pub struct ScreenPass {
    pub program: Program,
    triangle: VertexBuffer<[f32; 2]>,
}

impl ScreenPass {
    pub fn new(context: &Context, fragment: &str) -> Result<Self, CoreError> {
        Ok(Self {
            program: compile(context, shader!("screen.vert"), fragment)?,
            triangle: VertexBuffer::new_with_data(context, &[[-1.0, -1.0], [3.0, -1.0], [-1.0, 3.0]]),
        })
    }

    pub fn draw(&self, viewport: Viewport) {
        self.draw_blended(viewport, Blend::Disabled);
    }

    pub fn draw_blended(&self, viewport: Viewport, blend: Blend) {
        let states = RenderStates {
            depth_test: DepthTest::LessOrEqual,
            write_mask: WriteMask::COLOR,
            blend,
            ..Default::default()
        };
        self.program.use_vertex_attribute("corner", &self.triangle);
        self.program.draw_arrays(states, viewport, 3);
    }
}
