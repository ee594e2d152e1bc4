//! All the chunks on the GPU, in one pool for each draw call.

use super::own::{Images, OwnMaterials};
use super::pool::{Pool, Viewpoint};
use crate::chunk::Chunks;
use crate::finish::Finish;
use crate::frustum::Frustum;
use crate::slice::{Likeness, Slice};
use frontage_materials::Material;
use glam::Mat4;
use std::collections::{BTreeMap, BTreeSet};
use three_d::context::{HasContext, VertexArray};
use three_d::{Blend, Context, Cull, Program, RenderStates, Viewport, WriteMask};

/// Water and glass are drawn apart from all else: they cast no shadow, darken no corner, and let the rest show through.
#[derive(Clone, Copy, PartialEq)]
pub enum Layer {
    Solid,
    Water,
    Glass,
}

/// What a program must do for a pool. Each of these costs time, so the other pools have a program without it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Variant {
    pub is_timed: bool,
    /// Whether its material is a caller's own, and whether that has holes.
    pub is_own: bool,
    pub is_cut: bool,
}

pub struct Meshes {
    context: Context,
    vertex_array: Option<VertexArray>,
    pools: BTreeMap<Likeness, Pool>,
    own: OwnMaterials,
    /// Of the chunks that are in the pools, by name.
    revisions: BTreeMap<String, u64>,
}

impl Meshes {
    pub fn new(context: &Context) -> Self {
        // SAFETY: WebGL validates every call. The array lasts as long as the context.
        let vertex_array = unsafe { context.create_vertex_array() }.ok();
        let own = OwnMaterials::new(context);
        Self { context: context.clone(), vertex_array, pools: BTreeMap::new(), own, revisions: BTreeMap::new() }
    }

    /// Uploads the chunks and images that have changed, and says whether any has.
    pub fn update(&mut self, chunks: &Chunks, images: &Images) -> bool {
        let has_new_images = self.own.update(images);
        let known = self.revisions.len();
        self.revisions.retain(|name, revision| chunks.get(name).is_some_and(|chunk| chunk.revision == *revision));
        if self.revisions.len() == known && chunks.iter().count() == known {
            return has_new_images;
        }
        self.own.finishes.clone_from(&chunks.finishes);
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
        self.pools_of(layer).map(|(_, likeness, _)| likeness.material)
    }

    pub fn variants(&self, layer: Layer) -> BTreeSet<Variant> {
        self.pools_of(layer).map(|(variant, ..)| variant).collect()
    }

    /// Draws the pools of one variant. `use_material` sets the uniforms of built-in materials.
    pub fn draw(
        &self,
        (program, layer, variant): (&Program, Layer, Variant),
        (viewpoint, viewport): (Viewpoint, Viewport),
        use_material: impl Fn(Material),
    ) {
        let wanted = self.pools_of(layer).filter(|(its, _, pool)| *its == variant && pool.is_seen(viewpoint));
        let blend = if layer == Layer::Solid { Blend::Disabled } else { Blend::TRANSPARENCY };
        // Panes are not sorted, so none may hide another.
        let write_mask = if layer == Layer::Glass { WriteMask::COLOR } else { WriteMask::COLOR_AND_DEPTH };
        for (_, likeness, pool) in wanted {
            let finish = self.own.finishes.of(likeness.material);
            program.use_uniform_if_required("dithers", i32::from(likeness.material.dithers()));
            match finish {
                Some(finish) => self.own.bind(program, finish),
                None => use_material(likeness.material),
            }
            let cull = if finish.is_some_and(|finish| finish.double_sided) { Cull::None } else { Cull::Back };
            program.draw_with(RenderStates { cull, blend, write_mask, ..Default::default() }, viewport, || {
                // SAFETY: as above.
                unsafe { self.context.bind_vertex_array(self.vertex_array) };
                pool.draw(&self.context, program, viewpoint);
            });
        }
    }

    fn pools_of(&self, layer: Layer) -> impl Iterator<Item = (Variant, &Likeness, &Pool)> {
        self.pools.iter().filter_map(move |(likeness, pool)| {
            let finish = self.own.finishes.of(likeness.material);
            let is_water = likeness.material == Material::Water;
            let is_in_layer = match layer {
                Layer::Solid => !is_water && finish.is_none_or(Finish::has_solid),
                Layer::Water => is_water,
                Layer::Glass => finish.is_some_and(Finish::has_glass),
            };
            let is_cut = layer == Layer::Solid && finish.and_then(Finish::solid_from).is_some();
            let variant = Variant { is_timed: likeness.is_timed, is_own: finish.is_some(), is_cut };
            is_in_layer.then_some((variant, likeness, pool))
        })
    }
}
