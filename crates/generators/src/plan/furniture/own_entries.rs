//! The form of a library's furniture and recipes.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Siting;
use crate::options::is_default;

/// A kind of furniture of the caller's own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct LibraryFurniture {
    /// The part that shows it. By default the one of its own name.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 100))]
    pub part: Option<String>,
    /// `[width, depth, height]`. By default that of its part.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(inner(range(min = 0.01, max = 10)))]
    #[tsify(type = "readonly number[]")]
    pub size: Option<[f64; 3]>,
    /// From the floor up to a piece that hangs on a wall.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 5), extend("unit" = "m"))]
    pub base: f64,
    /// Whether one can walk over it, as over a rug.
    #[serde(skip_serializing_if = "is_default")]
    pub loose: bool,
    /// Where one must be able to stand to use it.
    #[serde(skip_serializing_if = "is_default")]
    pub reach: FurnitureReach,
    /// How many people sleep in one. By default as many as in the built-in piece of its name, or none.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 20))]
    pub sleeps: Option<u8>,
    /// How many cars one is a place for, with the same default.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 20))]
    pub parks: Option<u8>,
    /// The recipes that gain one against a wall, each with its chance.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(extend("maxProperties" = 100))]
    #[tsify(type = "Record<string, number>")]
    pub rooms: BTreeMap<String, f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum FurnitureReach {
    #[default]
    Front,
    Side,
    /// Anywhere within an arm's length.
    Near,
    None,
}

/// What a room holds. A room names it as its `furnishing`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct LibraryRecipe {
    /// A built-in recipe, whose steps follow its own and which says what sort of room it is. By default the one of its name.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 100))]
    pub extends: Option<String>,
    /// Leaves out the steps of that recipe whose first piece is of one of these kinds.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 100), inner(length(max = 100)))]
    pub without: Vec<String>,
    /// Leaves out all of them.
    #[serde(skip_serializing_if = "is_default")]
    pub only_own: bool,
    /// The share of the floor past which only required pieces are added. By default 0.4.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 0.7))]
    pub fill: Option<f64>,
    /// Required steps are taken first, and then all in their order.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 32))]
    pub steps: Vec<RecipeStep>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct RecipeStep {
    /// Where in the room it goes.
    #[serde(skip_serializing_if = "is_default")]
    pub site: Siting,
    /// A kind of furniture. It is tried after the `groups`.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 100))]
    pub piece: Option<String>,
    /// Lists of pieces that go together, the grandest first. The first that fits is placed.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 8), inner(length(max = 24)))]
    pub groups: Vec<Vec<GroupPiece>>,
    /// The room must get one, whatever else goes without.
    #[serde(skip_serializing_if = "is_default")]
    pub required: bool,
    /// The floor for each one. By default there is just one.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 1, max = 1000), extend("unit" = "m²"))]
    pub every: Option<f64>,
    /// The most that `every` gives. By default 12.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 1, max = 60))]
    pub most: Option<u32>,
    /// A smaller room goes without.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 1000), extend("unit" = "m²"))]
    pub from: f64,
    /// The share of rooms that take this step. By default all.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 1))]
    pub chance: Option<f64>,
    /// The kind of piece that it stands `opposite` or `beside`. By default the first that was placed.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 100))]
    pub of: Option<String>,
    /// Between groups in `aisles`, an `audience` or `byEntrance`: side by side, and from front to back. By default 0.9.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(inner(range(min = 0, max = 10)))]
    #[tsify(type = "readonly number[]")]
    pub gap: Option<[f64; 2]>,
}

/// One piece of a group, which is drawn with its wall along y = 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GroupPiece {
    #[schemars(length(max = 100))]
    pub kind: String,
    /// Its middle: along the wall, and out from it. By default its back is against the wall.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(inner(range(min = -10, max = 10)))]
    #[tsify(type = "readonly number[]")]
    pub at: Option<[f64; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub facing: FurnitureFacing,
    /// From the floor up to a piece that stands on another.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 5), extend("unit" = "m"))]
    pub base: Option<f64>,
    /// By default that of its kind.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reach: Option<FurnitureReach>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum FurnitureFacing {
    /// Away from the wall.
    #[default]
    Out,
    In,
    Left,
    Right,
}
