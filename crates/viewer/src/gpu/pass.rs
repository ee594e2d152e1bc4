//! One pass over the meshes, with a program for each variant that they need.

use super::Frame;
use super::meshes::{Layer, Meshes, Variant};
use super::pool::Viewpoint;
use super::program::{compile, mat4, shader};
use frontage_materials::Material;
use glam::Mat4;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use three_d::{Context, CoreError, Program, Viewport};

pub struct MeshPass {
    layer: Layer,
    vertex: &'static str,
    fragment: &'static str,
    /// Each is compiled when it is first needed.
    programs: BTreeMap<Variant, Program>,
}

impl MeshPass {
    pub fn new(layer: Layer, vertex: &'static str, fragment: &'static str) -> Self {
        Self { layer, vertex, fragment, programs: BTreeMap::new() }
    }

    pub fn prepare(&mut self, context: &Context, meshes: &Meshes) -> Result<(), CoreError> {
        for variant in meshes.variants(self.layer) {
            let Entry::Vacant(place) = self.programs.entry(variant) else { continue };
            // Whether it is wanted, its name, and what it puts before each of the two shaders.
            let features = [
                (self.layer == Layer::Glass, "GLASS", ["", ""]),
                (variant.is_cut, "CUT", ["", ""]),
                (variant.is_own, "OWN", ["", shader!("own.glsl")]),
                (variant.is_timed, "TIMED", [shader!("timed.vert"), shader!("timed.frag")]),
            ];
            let source = |stage: usize, main: &str| {
                let wanted = features.iter().filter(|feature| feature.0);
                wanted.fold(String::new(), |text, (_, name, starts)| format!("{text}#define {name}\n{}", starts[stage]))
                    + main
            };
            place.insert(compile(context, &source(0, self.vertex), &source(1, self.fragment))?);
        }
        Ok(())
    }

    /// `begin` sets the other uniforms of a program, and `use_material` those of each built-in material.
    pub fn draw(
        &self,
        meshes: &Meshes,
        frame: &Frame,
        (viewpoint, view_projection, viewport): (Viewpoint, Mat4, Viewport),
        begin: impl Fn(&Program),
        use_material: impl Fn(&Program, Material),
    ) {
        for (&variant, program) in &self.programs {
            begin(program);
            program.use_uniform("viewProjection", mat4(view_projection));
            program.use_uniform_if_required("progress", frame.progress);
            program.use_uniform_if_required("showsOrder", i32::from(frame.shows_order));
            let use_material = |material| use_material(program, material);
            meshes.draw((program, self.layer, variant), (viewpoint, viewport), use_material);
        }
    }

    pub fn draw_depth(&self, meshes: &Meshes, frame: &Frame, view: (Viewpoint, Mat4, Viewport)) {
        self.draw(meshes, frame, view, |_| {}, |_, _| {});
    }
}
