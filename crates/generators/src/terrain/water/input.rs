//! The options of water.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{
    geometry::{Position, spline::Interpolation},
    options::is_default,
    random::Seed,
};

/// A river or a canal has a `path` and a `width`. A lake or the sea has an `outline`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Water {
    /// The middle line, from the source to the mouth.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 20_000))]
    pub path: Option<Vec<Position>>,
    /// From bank to bank: one number, `[source, mouth]`, or one for each point.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Width", extend("unit" = "m", "slider" = [2, 80, 1]))]
    #[tsify(type = "number | readonly number[]")]
    pub width: Option<Series>,
    /// The shore of still water.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 20_000))]
    pub outline: Option<Vec<Position>>,
    /// Islands.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 200), inner(length(max = 20_000)))]
    pub holes: Vec<Vec<Position>>,
    /// The height of its surface, by default 2 m under its lowest bank. One number gives that of a river's middle; a
    /// river also takes `[source, mouth]`, or one for each point.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Level", extend("unit" = "m"))]
    #[tsify(type = "number | readonly number[]")]
    pub level: Option<Series>,
    /// `spline` draws a smooth curve through the points.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Curve")]
    pub interpolation: Interpolation,
    /// Carries a river on from both ends to the horizon, by the valleys.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Runs on")]
    pub runs_on: bool,
    /// Makes it straight-sided, walled and level. A canal that ends where it starts is a moat.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Canal")]
    pub canal: bool,
    /// What its shore is in the country. By default that follows the land.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Shore")]
    pub shore: Option<ShoreKind>,
    /// A name to show.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 1000))]
    pub name: Option<String>,
    /// The id that it has in the map that it came from.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub source_id: Option<String>,
    /// Marks water that a crop has worked out already, so that it is laid exactly as it is given.
    #[serde(skip_serializing_if = "is_default")]
    pub fixed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ShoreKind {
    Beach,
    Reeds,
    Rock,
}

/// Generated water, which follows the land and leaves room for a town.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Setting {
    #[schemars(title = "Water")]
    pub kind: SettingKind,
    /// Decides its course and its shores.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(title = "Seed")]
    pub seed: Seed,
    /// The middle of the town that it is for. By default `[0, 0]`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub center: Option<Position>,
    /// The size of that town. By default 250.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(title = "Radius", range(min = 40, max = 4000), extend("unit" = "m"))]
    pub radius: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SettingKind {
    River,
    Coast,
    /// A river that runs into the sea.
    Estuary,
    Lake,
    Island,
}

/// A measure that may change along a line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "must be a number, or a list of numbers")]
pub enum Series {
    One(f64),
    Many(Vec<f64>),
}

impl Series {
    pub fn values(&self) -> &[f64] {
        match self {
            Self::One(value) => std::slice::from_ref(value),
            Self::Many(values) => values,
        }
    }
}

impl JsonSchema for Series {
    fn schema_name() -> Cow<'static, str> {
        "Series".into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": ["array", "number"], "items": { "type": "number" }, "maxItems": 20_000 })
    }
}
