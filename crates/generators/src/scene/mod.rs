//! Turns the world into batches of instanced meshes. It decides no size and no place.
//!
//! Each building and each piece of ground is first a `Drawing` in coordinates of its own: placed pieces of the kit,
//! and one-off meshes. The `Batcher` then packs drawings into batches, which is all that a renderer sees.

mod arches;
mod batcher;
mod boundaries;
mod building;
mod construction;
mod drawing;
mod forecast;
mod ground;
mod infill;
mod outdoors;
mod packing;
mod places;
mod rampart;
mod replacing;
mod result;
mod samples;
mod sidewalk;
mod stand_ins;
#[cfg(test)]
mod tests;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[doc(hidden)]
pub use crate::facade::Leaf;
use crate::{
    Result, Warning,
    construction::Timing,
    document::{Document, Selector},
    geometry::{Point, Position, bounds},
    options::Options,
    plan::Detail,
    world::{Allowance, Building, Fidelity, Layout, World, palette},
};
pub use crate::{kit::Material, world::Part};
use batcher::{Address, Batcher};
#[doc(hidden)]
pub use forecast::SceneLimits;
pub use result::{Batch, Bounds, Owner, Scene, Stats};
pub use samples::build_parts;

/// Metres. The default origin is a multiple of this, so it is `[0, 0]` for work near there and seldom moves.
const ORIGIN_STEP: f64 = 1000.0;
/// Metres from the origin, past which 32 bits are coarser than a millimetre.
const SHARP_WITHIN: f32 = 16_000.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct SceneOptions {
    /// How much of each building to draw, unless it has a `detail` of its own.
    pub detail: Detail,
    /// Just these entries or lots.
    #[schemars(length(max = 10_000))]
    pub only: Option<Vec<Selector>>,
    /// Subtracted from every position. By default the middle of the document, to the nearest kilometre.
    pub origin: Option<Position>,
}
crate::declare_options!(SceneOptions);

pub fn build_scene(document: &Document, options: &SceneOptions) -> Result<Scene> {
    document.check()?;
    options.check_limits()?;
    let only = options.only.as_deref();
    let mut limits = SceneLimits::new(Allowance::SCENE, options.detail.into(), document, only)?;
    let expanded = document.expanded()?;
    let world = World::resolve(&expanded, expanded.selected(only)?, |entry, layout| limits.admit(entry, layout))?;
    draw_world(&world, document, options.detail.into(), options.origin)
}

/// One building without its ground, whatever its own `detail` is.
#[doc(hidden)]
pub fn draw_building(building: &Building, fidelity: Fidelity, origin: Point) -> Result<Scene> {
    let drawing = places::drawing_of(building, &building.planned(fidelity.planning, &mut Vec::new()), fidelity);
    let mut batcher = Batcher::new(origin, Timing::default(), building.shell.library.clone());
    batcher.add(Address { entry: &building.entry, lot: building.lot.as_deref() }, &drawing)?;
    Ok(batcher.finish(Vec::new()))
}

/// For a world of this document that [`SceneLimits`] has admitted.
#[doc(hidden)]
pub fn draw_world(world: &World, document: &Document, usual: Fidelity, origin: Option<Position>) -> Result<Scene> {
    let origin = origin.map_or_else(|| default_origin(document), |origin| origin.0);
    let mut batcher = Batcher::new(origin, Timing::with(&document.timing)?, world.library.clone());
    let mut warnings = world.warnings.clone();
    for place in &world.places {
        // The land comes last. It reaches to the horizon, and would spoil any view that is fitted to the bounds.
        if matches!(place.layout, Layout::Land) {
            batcher.close_bounds();
        }
        places::draw(place, usual, &mut batcher, &mut warnings)?;
    }
    let mut scene = batcher.finish(warnings);
    if scene.bounds.min.abs().max(scene.bounds.max.abs()).max_element() > SHARP_WITHIN {
        let message = "Parts lie over 16 km from the origin and lose precision; build them with an origin of their own";
        scene.warnings.push(Warning::new("farFromOrigin", message));
    }
    Ok(scene)
}

/// From every entry, shown or not, so that the parts of one document fit together.
#[doc(hidden)]
pub fn default_origin(document: &Document) -> Point {
    let (low, high) = bounds(document.anchors());
    if low.is_finite() { (low.midpoint(high) / ORIGIN_STEP).round() * ORIGIN_STEP + 0.0 } else { Point::ZERO }
}
