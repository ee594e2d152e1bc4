//! All the chunks on the GPU, in one pool for each draw call.

use super::pool::{Pool, Viewpoint};
use crate::chunk::Chunks;
use crate::frustum::Frustum;
use crate::slice::{Likeness, Slice};
use frontage_materials::Material;
use glam::Mat4;
use std::collections::BTreeMap;
use three_d::context::{HasContext, VertexArray};
use three_d::{Blend, Context, Cull, Program, RenderStates, Viewport};

/// Water is drawn apart from all else: it casts no shadow, darkens no corner, and lets its bed show through.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    Solid,
    Water,
}

impl Layer {
    fn of(material: Material) -> Self {
        if material == Material::Water { Self::Water } else { Self::Solid }
    }
}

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

    pub fn materials(&self, layer: Layer) -> impl Iterator<Item = Material> {
        self.pools_of(layer).map(|(likeness, _)| likeness.material)
    }

    pub fn is_any_timed(&self, layer: Layer) -> bool {
        self.pools_of(layer).any(|(likeness, _)| likeness.is_timed)
    }

    /// Draws either what is under construction, or the rest.
    pub fn draw(
        &self,
        (program, layer, is_timed): (&Program, Layer, bool),
        (viewpoint, viewport): (Viewpoint, Viewport),
        use_material: impl Fn(Material),
    ) {
        let wanted =
            self.pools_of(layer).filter(|(likeness, pool)| likeness.is_timed == is_timed && pool.is_seen(viewpoint));
        let blend = if layer == Layer::Water { Blend::TRANSPARENCY } else { Blend::Disabled };
        for (likeness, pool) in wanted {
            use_material(likeness.material);
            program.draw_with(RenderStates { cull: Cull::Back, blend, ..Default::default() }, viewport, || {
                // SAFETY: as above.
                unsafe { self.context.bind_vertex_array(self.vertex_array) };
                pool.draw(&self.context, program, viewpoint);
            });
        }
    }

    fn pools_of(&self, layer: Layer) -> impl Iterator<Item = (&Likeness, &Pool)> {
        self.pools.iter().filter(move |(likeness, _)| Layer::of(likeness.material) == layer)
    }
}
