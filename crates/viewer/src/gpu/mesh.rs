//! The visible part of a batch on the GPU: one draw call in each pass.

use super::program::mat4;
use crate::batch::{Batch, OwnerSet};
use glam::{Mat4, Vec3};
use three_d::{Context, Cull, ElementBuffer, InstanceBuffer, Program, RenderStates, VertexBuffer, Viewport};

pub struct Mesh {
    positions: VertexBuffer<[f32; 3]>,
    normals: VertexBuffer<[f32; 3]>,
    vertex_colors: VertexBuffer<[u8; 4]>,
    indices: ElementBuffer<u32>,
    rows: [InstanceBuffer<[f32; 4]>; 3],
    colors: InstanceBuffer<[u8; 4]>,
}

impl Mesh {
    /// `None` if all of the batch is hidden.
    pub fn upload(context: &Context, batch: &Batch, hidden: &OwnerSet) -> Option<Self> {
        let instances: Vec<_> = batch.instances.iter().filter(|instance| !hidden.contains(instance.owner)).collect();
        let indices: Vec<_> = (batch.runs.iter().filter(|run| !hidden.contains(run.owner)))
            .flat_map(|run| batch.triangles[run.triangles.clone()].as_flattened())
            .copied()
            .collect();
        if instances.is_empty() || indices.is_empty() {
            return None;
        }
        let vectors = |vectors: &[Vec3]| {
            VertexBuffer::new_with_data(context, &vectors.iter().map(Vec3::to_array).collect::<Vec<_>>())
        };
        let row = |i| instances.iter().map(|instance| instance.matrix.row(i).to_array()).collect::<Vec<_>>();
        Some(Self {
            positions: vectors(&batch.positions),
            normals: vectors(&batch.normals),
            vertex_colors: VertexBuffer::new_with_data(context, &aligned(batch.vertex_colors.iter().copied())),
            indices: ElementBuffer::new_with_data(context, &indices),
            rows: [0, 1, 2].map(|i| InstanceBuffer::new_with_data(context, &row(i))),
            colors: InstanceBuffer::new_with_data(context, &aligned(instances.iter().map(|instance| instance.color))),
        })
    }

    fn draw(&self, program: &Program, viewport: Viewport) {
        program.use_vertex_attribute("position", &self.positions);
        for (name, row) in ["row0", "row1", "row2"].into_iter().zip(&self.rows) {
            program.use_instance_attribute(name, row);
        }
        if program.requires_attribute("normal") {
            program.use_vertex_attribute("normal", &self.normals);
            program.use_vertex_attribute("vertexColor", &self.vertex_colors);
            program.use_instance_attribute("instanceColor", &self.colors);
        }
        let states = RenderStates { cull: Cull::Back, ..Default::default() };
        program.draw_elements_instanced(states, viewport, &self.indices, self.colors.instance_count());
    }
}

pub fn draw_all(meshes: &[Mesh], program: &Program, view_projection: Mat4, viewport: Viewport) {
    program.use_uniform("viewProjection", mat4(view_projection));
    meshes.iter().for_each(|mesh| mesh.draw(program, viewport));
}

/// Metal and Direct3D convert attributes that are not a multiple of four bytes at every upload.
fn aligned(colors: impl Iterator<Item = [u8; 3]>) -> Vec<[u8; 4]> {
    colors.map(|[red, green, blue]| [red, green, blue, u8::MAX]).collect()
}
