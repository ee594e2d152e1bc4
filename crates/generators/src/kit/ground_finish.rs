//! What a caller paves the ground with.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use tsify::Tsify;

use crate::Color;

/// A material in a colour.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields, default)]
pub struct GroundFinish {
    /// A name from `materials()`, or from the library.
    #[default = "plain"]
    #[schemars(length(max = 100))]
    pub material: String,
    /// It multiplies the material's own.
    #[default(Color::WHITE)]
    pub color: Color,
}
