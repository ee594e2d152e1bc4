//! All the chunks on the GPU, in one pool for each draw call.

use super::pool::{Pool, Viewpoint};
use crate::chunk::Chunks;
use crate::frustum::Frustum;
use crate::slice::{Likeness, Slice};
use frontage_materials::Material;
use glam::Mat4;
use std::collections::BTreeMap;
use three_d::context::{HasContext, VertexArray};
use three_d::{Context, Cull, Program, RenderStates, Viewport};

pub struct Meshes {
    context: Context,
    vertex_array: Option<VertexArray>,
    pools: BTreeMap<Likeness, Pool>,
    /// Of the chunks that are in the pools, by name.
    revisions: BTreeMap<String, u64>,
}

impl Meshes {
    pub fn new(context: &Context) -> Self {
        // SAFETY: WebGL validates every call. The array lasts as long as the context.
        let vertex_array = unsafe { context.create_vertex_array() }.ok();
        Self { context: context.clone(), vertex_array, pools: BTreeMap::new(), revisions: BTreeMap::new() }
    }

    /// Uploads the chunks that have changed, and says whether any has.
    pub fn update(&mut self, chunks: &Chunks) -> bool {
        let known = self.revisions.len();
        self.revisions.retain(|name, revision| chunks.get(name).is_some_and(|chunk| chunk.revision == *revision));
        if self.revisions.len() == known && chunks.iter().count() == known {
            return false;
        }
        self.pools.values_mut().for_each(|pool| pool.keep_chunks(|name| self.revisions.contains_key(name)));
        for (name, chunk) in chunks.iter() {
            if self.revisions.insert(name.to_owned(), chunk.revision).is_some() {
                continue;
            }
            for (number, batch) in chunk.batches.iter().enumerate() {
                for slice in Slice::all_of(batch, &chunk.hidden) {
                    let likeness = slice.likeness();
                    let pool = self.pools.entry(likeness).or_insert_with(|| Pool::new(&self.context, likeness, &slice));
                    pool.add((name.to_owned(), number), slice);
                }
            }
        }
        self.pools.retain(|_, pool| !pool.is_empty());
        self.pools.values_mut().for_each(Pool::upload);
        true
    }

    pub fn cull(&mut self, viewpoint: Viewpoint, view_projection: Mat4) {
        let frustum = Frustum::new(view_projection);
        self.pools.values_mut().for_each(|pool| pool.cull(viewpoint, &frustum));
    }

    pub fn materials(&self) -> impl Iterator<Item = Material> {
        self.pools.keys().map(|likeness| likeness.material)
    }

    pub fn is_any_timed(&self) -> bool {
        self.pools.keys().any(|likeness| likeness.is_timed)
    }

    /// Draws either what is under construction, or the rest.
    pub fn draw(
        &self,
        (program, is_timed): (&Program, bool),
        (viewpoint, viewport): (Viewpoint, Viewport),
        use_material: impl Fn(Material),
    ) {
        let wanted =
            self.pools.iter().filter(|(likeness, pool)| likeness.is_timed == is_timed && pool.is_seen(viewpoint));
        for (likeness, pool) in wanted {
            use_material(likeness.material);
            program.draw_with(RenderStates { cull: Cull::Back, ..Default::default() }, viewport, || {
                // SAFETY: as above.
                unsafe { self.context.bind_vertex_array(self.vertex_array) };
                pool.draw(&self.context, program, viewpoint);
            });
        }
    }
}
