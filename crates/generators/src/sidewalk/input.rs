//! The options of a sidewalk.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tsify::Tsify;

use super::KitChoice;
use crate::{
    geometry::{line::Knot, spline::Interpolation},
    model::Distribution,
    options::{Json, Options, is_default},
    random::Seed,
    terrain::Terrain,
};

/// Only `path` is required.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SidewalkInput {
    /// The line to pave. A third coordinate is the height of the top face above the ground.
    #[schemars(length(max = 20_000))]
    pub path: Vec<Knot>,
    /// The last points of a sidewalk that this one continues. They shape its start, and are not paved.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 2))]
    pub lead_in: Vec<Knot>,
    /// The next points of a sidewalk that continues this one. They shape its end, and are not paved.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 2))]
    pub lead_out: Vec<Knot>,
    /// Decides which variation each piece is.
    #[serde(default)]
    #[schemars(title = "Seed", extend("group" = "Common"))]
    pub seed: Seed,
    /// What it is paved with: a built-in kit, or a list of your own models.
    #[serde(default)]
    #[schemars(title = "Kit", extend("group" = "Common"))]
    pub kit: KitChoice,
    /// The size of a slab across the path.
    #[serde(default = "width")]
    #[schemars(title = "Width", range(min = 0.3, max = 20))]
    #[schemars(extend("unit" = "m", "group" = "Common", "slider" = [0.5, 8, 0.1]))]
    pub width: f64,
    /// The size of a slab along the path.
    #[serde(default = "piece_length")]
    #[schemars(title = "Slab length", range(min = 0.3, max = 20))]
    #[schemars(extend("unit" = "m", "group" = "Common", "slider" = [0.5, 6, 0.1]))]
    pub piece_length: f64,
    /// Whether the strip lies along the middle of the path, or to one side with its edge on it.
    #[serde(default)]
    #[schemars(title = "Side", extend("group" = "Common"))]
    pub side: SidewalkSide,
    /// Whether the path curves through its points, or runs straight from one to the next.
    #[serde(default = "spline")]
    #[schemars(title = "Interpolation", extend("group" = "Path"))]
    pub interpolation: Interpolation,
    /// Joins the last point to the first.
    #[serde(default)]
    #[schemars(title = "Closed", extend("group" = "Path"))]
    pub closed: bool,
    /// How far short of the end of an open path the paving stops.
    #[serde(default = "exit_distance")]
    #[schemars(title = "Exit distance", range(min = 0, max = 10_000))]
    #[schemars(extend("unit" = "m", "group" = "Path", "slider" = [0, 10, 0.25]))]
    pub exit_distance: f64,
    /// Raises every piece above the path.
    #[serde(default)]
    #[schemars(title = "Vertical offset", range(min = -10_000, max = 10_000))]
    #[schemars(extend("unit" = "m", "group" = "Path", "slider" = [0, 3, 0.05]))]
    pub vertical_offset: f64,
    /// Which edges a scene gives a kerb, looking along the path. Only built-in kits have one.
    #[serde(default)]
    #[schemars(title = "Kerb", extend("group" = "Pieces"))]
    pub kerb: KerbSide,
    /// Whether the kit's groups of pieces are used at random, or in turn.
    #[serde(default)]
    #[schemars(title = "Distribution", extend("group" = "Pieces"))]
    pub distribution: Distribution,
    /// The least turn between two slabs that gets a wedge. A smaller one is left as a joint.
    #[serde(default = "min_wedge_angle")]
    #[schemars(title = "Least wedge", range(min = 0, max = 30))]
    #[schemars(extend("unit" = "°", "group" = "Pieces", "slider" = [0, 10, 0.1]))]
    pub min_wedge_angle: f64,
    /// The paving stops after this many pieces, with a warning.
    #[serde(default = "max_pieces")]
    #[schemars(title = "Most pieces", range(min = 1, max = 100_000))]
    #[schemars(extend("group" = "Pieces", "slider" = [100, 10_000, 100]))]
    pub max_pieces: u32,
    /// The land that it stands on. In a document that has a terrain, that one is used instead.
    #[serde(default, skip_serializing_if = "is_default")]
    pub terrain: Option<Box<Terrain>>,
    /// Names this entry in a document.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub id: Option<String>,
    /// A name to show.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 1000))]
    pub name: Option<String>,
    /// Leaves this entry out of scenes and exports.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// The caller's own data, carried along untouched.
    #[serde(default, skip_serializing_if = "is_default")]
    #[tsify(type = "unknown")]
    pub extras: Json,
}
crate::declare_options!(SidewalkInput);

/// Every default, and a path still to be given.
impl Default for SidewalkInput {
    fn default() -> Self {
        Self::read(json!({ "path": [] })).expect("only the path is required")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SidewalkSide {
    #[default]
    Center,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum KerbSide {
    #[default]
    Both,
    Left,
    Right,
    None,
}

fn width() -> f64 {
    2.0
}

fn piece_length() -> f64 {
    2.5
}

fn spline() -> Interpolation {
    Interpolation::Spline
}

fn exit_distance() -> f64 {
    2.0
}

fn min_wedge_angle() -> f64 {
    1.0
}

fn max_pieces() -> u32 {
    2000
}
