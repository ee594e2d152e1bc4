//! How the rooms of a style are finished.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use tsify::Tsify;

use super::Surface;
use crate::{
    Color, Result,
    plan::{Flooring, library::Tables},
};

/// The finishes indoors. What it leaves out is as in an old house: cream plaster, boards and timber.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Interior {
    /// Each room takes one of its colours. The first is also that of the reveals of windows.
    #[tsify(type = "Surface | null")]
    pub walls: Option<Surface>,
    /// Whether a heated room has a painted band round the foot of its walls.
    #[default = true]
    pub dados: bool,
    /// It also lines the roof over an attic, whose rafters then do not show.
    #[tsify(type = "Surface | null")]
    pub ceilings: Option<Surface>,
    /// Whether the ceilings have lights in them, which glow after sunset.
    pub lights: bool,
    /// What is laid in place of a room's `flooring`. Each room takes one of its colours.
    #[tsify(type = "Partial<Record<Flooring, Surface>>")]
    pub floors: BTreeMap<Flooring, Surface>,
    /// The colour of inner doors and their frames.
    #[tsify(type = "string | null")]
    pub doors: Option<Color>,
    /// The colour of the treads of stairs.
    #[tsify(type = "string | null")]
    pub treads: Option<Color>,
    /// The colour of their risers and sides, and of the edge of a stairwell.
    #[tsify(type = "string | null")]
    pub strings: Option<Color>,
    /// The colour of thin metal rails, which take the place of wooden balusters.
    #[tsify(type = "string | null")]
    pub metal_rails: Option<Color>,
}

impl Interior {
    pub(super) fn check(&self, library: &Tables) -> Result<()> {
        let named = [("walls", &self.walls), ("ceilings", &self.ceilings)];
        for (name, surface) in named.into_iter().filter_map(|(name, surface)| Some((name, surface.as_ref()?))) {
            surface.check(library).map_err(|error| error.within(name))?;
        }
        for (flooring, surface) in &self.floors {
            let name = serde_json::to_value(flooring).unwrap_or_default();
            let path = format!("floors.{}", name.as_str().unwrap_or_default());
            surface.check(library).map_err(|error| error.within(&path))?;
        }
        Ok(())
    }
}
