//! Overlays as quads that face the screen, since WebGL's own lines are one device pixel wide.

use super::Frame;
use super::program::{compile, mat4, shader};
use crate::overlay::{Overlay, Style};
use three_d::{
    Blend, Context, CoreError, DepthTest, InstanceBuffer, Program, RenderStates, VertexBuffer, Viewport, WriteMask,
};

/// How strongly a stroke shows through whatever stands in front of it.
const HIDDEN_OPACITY: f32 = 0.55;

pub struct Strokes {
    context: Context,
    program: Program,
    quad: VertexBuffer<[f32; 2]>,
}

impl Strokes {
    pub fn new(context: &Context) -> Result<Self, CoreError> {
        let quad = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        Ok(Self {
            context: context.clone(),
            program: compile(context, shader!("stroke.vert"), shader!("stroke.frag"))?,
            quad: VertexBuffer::new_with_data(context, &quad),
        })
    }

    pub fn draw(&self, overlay: &Overlay, frame: &Frame, viewport: Viewport) {
        let strokes = overlay.strokes();
        if strokes.is_empty() {
            return;
        }
        let [starts, ends] = [0, 1].map(|end| {
            let points: Vec<_> = strokes.iter().map(|stroke| stroke[end].to_array()).collect();
            InstanceBuffer::new_with_data(&self.context, &points)
        });
        let program = &self.program;
        let [red, green, blue] = overlay.color.map(|channel| f32::from(channel) / 255.0);
        program.use_uniform("viewProjection", mat4(frame.camera.view_projection));
        program.use_uniform("nearPlane", frame.camera.near);
        program.use_uniform("cssSize", three_d::Vec2::from(frame.css_size.to_array()));
        program.use_uniform("radius", overlay.width / 2.0);
        program.use_uniform("dotted", i32::from(overlay.style == Style::Dotted));
        for (depth_test, opacity) in [(DepthTest::Greater, HIDDEN_OPACITY), (DepthTest::LessOrEqual, 1.0)] {
            program.use_uniform("color", three_d::vec4(red, green, blue, opacity));
            program.use_vertex_attribute("corner", &self.quad);
            program.use_instance_attribute("start", &starts);
            program.use_instance_attribute("end", &ends);
            let states = RenderStates {
                depth_test,
                write_mask: WriteMask::COLOR,
                blend: Blend::TRANSPARENCY,
                ..Default::default()
            };
            program.draw_arrays_instanced(states, viewport, self.quad.vertex_count(), starts.instance_count());
        }
    }
}
