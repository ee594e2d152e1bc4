//! The visible part of a batch on the GPU: in each pass, one draw call for each of its materials.

use crate::batch::{Batch, OwnerSet};
use frontage_materials::Material;
use glam::Vec3;
use std::collections::BTreeMap;
use three_d::{Context, Cull, ElementBuffer, InstanceBuffer, Program, RenderStates, VertexBuffer, Viewport};

pub struct Mesh {
    positions: VertexBuffer<[f32; 3]>,
    normals: VertexBuffer<[f32; 3]>,
    vertex_colors: VertexBuffer<[u8; 4]>,
    uvs: VertexBuffer<[f32; 2]>,
    parts: Vec<(Material, ElementBuffer<u32>)>,
    rows: [InstanceBuffer<[f32; 4]>; 3],
    colors: InstanceBuffer<[u8; 4]>,
    vertex_builds: VertexBuffer<[f32; 2]>,
    builds: InstanceBuffer<[f32; 2]>,
    /// Whether it is under construction, and so has those.
    pub is_timed: bool,
}

impl Mesh {
    fn new(context: &Context) -> Self {
        Self {
            positions: VertexBuffer::new(context),
            normals: VertexBuffer::new(context),
            vertex_colors: VertexBuffer::new(context),
            uvs: VertexBuffer::new(context),
            parts: Vec::new(),
            rows: [(); 3].map(|()| InstanceBuffer::new(context)),
            colors: InstanceBuffer::new(context),
            vertex_builds: VertexBuffer::new(context),
            builds: InstanceBuffer::new(context),
            is_timed: false,
        }
    }

    /// Into the buffers of a `spare` mesh, if there is one. `None` if all of the batch is hidden.
    pub fn upload(context: &Context, batch: &Batch, hidden: &OwnerSet, spare: &mut Vec<Self>) -> Option<Self> {
        let instances: Vec<_> = batch.instances.iter().filter(|instance| !hidden.contains(instance.owner)).collect();
        let mut indices: BTreeMap<Material, Vec<u32>> = BTreeMap::new();
        for run in batch.runs.iter().filter(|run| !hidden.contains(run.owner)) {
            indices.entry(run.material).or_default().extend(batch.triangles[run.triangles.clone()].as_flattened());
        }
        if instances.is_empty() || indices.is_empty() {
            return None;
        }
        let mut mesh = spare.pop().unwrap_or_else(|| Self::new(context));
        let arrays = |vectors: &[Vec3]| vectors.iter().map(Vec3::to_array).collect::<Vec<_>>();
        mesh.positions.fill(&arrays(&batch.positions));
        mesh.normals.fill(&arrays(&batch.normals));
        mesh.vertex_colors.fill(&aligned(batch.vertex_colors.iter().copied()));
        mesh.uvs.fill(&batch.uvs);
        for (i, row) in mesh.rows.iter_mut().enumerate() {
            row.fill(&instances.iter().map(|instance| instance.matrix.row(i).to_array()).collect::<Vec<_>>());
        }
        mesh.colors.fill(&aligned(instances.iter().map(|instance| instance.color)));
        mesh.is_timed = !batch.builds.is_empty();
        if mesh.is_timed {
            mesh.vertex_builds.fill(&batch.builds);
            mesh.builds.fill(&instances.iter().map(|instance| instance.build).collect::<Vec<_>>());
        }
        mesh.parts.resize_with(indices.len(), || (Material::default(), ElementBuffer::new(context)));
        for (part, (material, own)) in mesh.parts.iter_mut().zip(indices) {
            part.0 = material;
            part.1.fill(&own);
        }
        Some(mesh)
    }

    pub fn materials(&self) -> impl Iterator<Item = Material> {
        self.parts.iter().map(|part| part.0)
    }

    pub fn draw(&self, program: &Program, viewport: Viewport, use_material: impl Fn(Material)) {
        for (material, indices) in &self.parts {
            use_material(*material);
            self.draw_part(indices, program, viewport);
        }
    }

    fn draw_part(&self, indices: &ElementBuffer<u32>, program: &Program, viewport: Viewport) {
        program.use_vertex_attribute("position", &self.positions);
        for (name, row) in ["row0", "row1", "row2"].into_iter().zip(&self.rows) {
            program.use_instance_attribute(name, row);
        }
        if program.requires_attribute("normal") {
            program.use_vertex_attribute("normal", &self.normals);
            program.use_vertex_attribute("uv", &self.uvs);
            program.use_vertex_attribute("vertexColor", &self.vertex_colors);
            program.use_instance_attribute("instanceColor", &self.colors);
        }
        if self.is_timed {
            program.use_vertex_attribute("vertexBuild", &self.vertex_builds);
            program.use_instance_attribute("instanceBuild", &self.builds);
        }
        let states = RenderStates { cull: Cull::Back, ..Default::default() };
        program.draw_elements_instanced(states, viewport, indices, self.colors.instance_count());
    }
}

/// Metal and Direct3D convert attributes that are not a multiple of four bytes at every upload.
fn aligned(colors: impl Iterator<Item = [u8; 3]>) -> Vec<[u8; 4]> {
    colors.map(|[red, green, blue]| [red, green, blue, u8::MAX]).collect()
}
