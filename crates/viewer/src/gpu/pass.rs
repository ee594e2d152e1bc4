//! One pass over the meshes. What is under construction has a second program, since its `discard` would slow the rest.

use super::Frame;
use super::meshes::{Layer, Meshes};
use super::pool::Viewpoint;
use super::program::{compile, mat4, shader};
use frontage_materials::Material;
use glam::Mat4;
use three_d::{Context, CoreError, Program, Viewport};

pub struct MeshPass {
    layer: Layer,
    vertex: &'static str,
    fragment: &'static str,
    finished: Program,
    /// Compiled when it is first needed.
    timed: Option<Program>,
}

impl MeshPass {
    pub fn new(
        context: &Context,
        layer: Layer,
        vertex: &'static str,
        fragment: &'static str,
    ) -> Result<Self, CoreError> {
        Ok(Self { layer, vertex, fragment, finished: compile(context, vertex, fragment)?, timed: None })
    }

    pub fn prepare(&mut self, context: &Context, meshes: &Meshes) -> Result<(), CoreError> {
        if self.timed.is_none() && meshes.is_any_timed(self.layer) {
            let timed = |own: &str, source: &str| format!("#define TIMED\n{own}{source}");
            let vertex = timed(shader!("timed.vert"), self.vertex);
            self.timed = Some(compile(context, &vertex, &timed(shader!("timed.frag"), self.fragment))?);
        }
        Ok(())
    }

    /// `begin` sets the other uniforms of a program, and `use_material` those of each material.
    pub fn draw(
        &self,
        meshes: &Meshes,
        frame: &Frame,
        (viewpoint, view_projection, viewport): (Viewpoint, Mat4, Viewport),
        begin: impl Fn(&Program),
        use_material: impl Fn(&Program, Material),
    ) {
        let programs = [(false, &self.finished)].into_iter().chain(self.timed.iter().map(|timed| (true, timed)));
        for (is_timed, program) in programs {
            begin(program);
            program.use_uniform("viewProjection", mat4(view_projection));
            program.use_uniform_if_required("progress", frame.progress);
            program.use_uniform_if_required("showsOrder", i32::from(frame.shows_order));
            meshes.draw((program, self.layer, is_timed), (viewpoint, viewport), |material| {
                program.use_uniform_if_required("dithers", i32::from(material.dithers()));
                use_material(program, material);
            });
        }
    }

    pub fn draw_depth(&self, meshes: &Meshes, frame: &Frame, view: (Viewpoint, Mat4, Viewport)) {
        self.draw(meshes, frame, view, |_| {}, |_, _| {});
    }
}
