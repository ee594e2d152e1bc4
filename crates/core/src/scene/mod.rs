//! Turns a document into batches of instanced meshes.
//!
//! Each building and each piece of ground is first a `Drawing` in coordinates of its own: placed pieces of the kit,
//! and one-off meshes. The `Stage` then packs drawings into batches, which is all that a renderer sees.

mod allowance;
mod building;
mod construction;
mod drawing;
mod forecast;
mod ground;
mod packing;
mod palette;
mod result;
mod row;
mod sidewalk;
mod stage;
mod stand_ins;
mod subjects;
#[cfg(test)]
mod tests;
mod town;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use crate::kit::Material;
use crate::{
    Result, Warning,
    construction::Timing,
    document::{Document, Selector},
    geometry::{Point, Position, bounds},
    options::Options,
    plan::Detail,
};
pub(crate) use allowance::Allowance;
pub use result::{Batch, Bounds, Owner, Part, Scene, Stats};
use stage::Stage;
pub(crate) use {ground::paving, town::wall as town_wall};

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
    build_scene_within(document, options, Allowance::SCENE)
}

pub(crate) fn build_scene_within(document: &Document, options: &SceneOptions, allowance: Allowance) -> Result<Scene> {
    document.check()?;
    options.check_limits()?;
    allowance.check((document.fewest_in_towns(options.only.as_deref()), options.detail))?;
    let mut warnings = Vec::new();
    let unfolded = document.unfolded()?;
    let subjects = subjects::gather(&unfolded, options, allowance, &mut warnings)?;
    let mut stage = Stage::new(
        options.origin.map_or_else(|| default_origin(document), |origin| origin.0),
        Timing::with(&document.timing)?,
    );
    for subject in &subjects {
        subject.draw(&mut stage, &mut warnings)?;
    }
    let mut scene = stage.finish(warnings);
    if scene.bounds.min.abs().max(scene.bounds.max.abs()).max_element() > SHARP_WITHIN {
        let message = "Parts lie over 16 km from the origin and lose precision; build them with an origin of their own";
        scene.warnings.push(Warning::new("farFromOrigin", message));
    }
    Ok(scene)
}

/// From every entry, shown or not, so that the parts of one document fit together.
fn default_origin(document: &Document) -> Point {
    let (low, high) = bounds(document.anchors());
    if low.is_finite() { (low.midpoint(high) / ORIGIN_STEP).round() * ORIGIN_STEP + 0.0 } else { Point::ZERO }
}
