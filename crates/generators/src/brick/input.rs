//! The options of a brick wall.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use tsify::Tsify;

use crate::{
    Color,
    construction::Scaffold,
    geometry::{Position, line::Knot},
    options::{Json, is_default},
    random::Seed,
    terrain::Terrain,
};

/// One of `path` and `circle` is required.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct BrickWallInput {
    /// The middle line of the wall.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 2000))]
    pub path: Option<Vec<Position>>,
    /// Joins the last point of the path to the first. A path that ends where it starts is closed anyway.
    #[schemars(title = "Closed", extend("group" = "BrickWall"))]
    pub closed: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub circle: Option<Circle>,
    /// Decides which bricks are displaced and put off, and the variation of each.
    #[schemars(title = "Seed", extend("group" = "Common"))]
    pub seed: Seed,
    /// From the foot of the wall to its top.
    #[default = 3.0]
    #[schemars(title = "Height", range(min = 0.01, max = 1000))]
    #[schemars(extend("unit" = "m", "group" = "Common", "slider" = [0.3, 15, 0.1]))]
    pub height: f64,
    /// The height of its foot.
    #[schemars(title = "Elevation", range(min = -10_000, max = 10_000), extend("unit" = "m", "group" = "BrickWall"))]
    pub elevation: f64,
    /// The greatest length, the greatest height and the depth of a brick. The wall is one brick deep.
    #[default([0.5, 0.2, 0.25])]
    #[schemars(inner(range(min = 0.02, max = 10)))]
    #[tsify(type = "readonly number[]")]
    pub brick_size: [f64; 3],
    /// The share of bricks that are out of true.
    #[default = 0.35]
    #[schemars(title = "Displaced", range(min = 0, max = 1), extend("group" = "Common", "slider" = [0, 1, 0.05]))]
    pub displaced: f64,
    /// How far such a brick may stand out of the wall.
    #[default = 0.02]
    #[schemars(title = "Displacement", range(min = 0, max = 1))]
    #[schemars(extend("unit" = "m", "group" = "Common", "slider" = [0, 0.08, 0.005]))]
    pub displacement: f64,
    /// The share of bricks that are put off to a later layer, which makes the rising edge ragged.
    #[default = 0.2]
    #[schemars(title = "Raggedness", range(min = 0, max = 1), extend("group" = "Common", "slider" = [0, 1, 0.05]))]
    pub raggedness: f64,
    /// The colour of each variation.
    #[default([Color::hex(0xc08c70), Color::hex(0xa87664)])]
    #[tsify(type = "readonly Color[]")]
    pub colors: [Color; 2],
    /// Boxes that take bricks out, for doors, windows and ruins.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub removals: Vec<Removal>,
    #[serde(skip_serializing_if = "is_default")]
    pub scaffold: Scaffold,
    /// Whether a scene holds the wall as one mesh rather than as instances.
    #[schemars(title = "Bake", extend("group" = "BrickWall"))]
    pub bake: bool,
    /// The land that it stands on. In a document that has a terrain, that one is used instead.
    #[serde(skip_serializing_if = "is_default")]
    pub terrain: Option<Box<Terrain>>,
    /// Names this entry in a document.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 200))]
    pub id: Option<String>,
    /// A name to show.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 1000))]
    pub name: Option<String>,
    /// Leaves this entry out of scenes and exports.
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// The caller's own data, carried along untouched.
    #[serde(skip_serializing_if = "is_default")]
    #[tsify(type = "unknown")]
    pub extras: Json,
}
crate::declare_options!(BrickWallInput);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Circle {
    pub center: Position,
    /// To the middle of the wall.
    #[schemars(range(min = 0, max = 5000), extend("unit" = "m"))]
    pub radius: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Removal {
    /// `[east, north, up]`.
    pub center: Knot,
    /// Width, height and depth. Unturned, the width runs east.
    #[schemars(inner(range(min = 0.001, max = 10_000)))]
    #[tsify(type = "readonly number[]")]
    pub size: [f64; 3],
    /// Anticlockwise, seen from above.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = -3600, max = 3600), extend("unit" = "°"))]
    pub rotation: f64,
    /// Tips it about its width.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = -3600, max = 3600), extend("unit" = "°"))]
    pub pitch: f64,
    /// Tips it about its depth, raising the end of its width.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = -3600, max = 3600), extend("unit" = "°"))]
    pub roll: f64,
}
