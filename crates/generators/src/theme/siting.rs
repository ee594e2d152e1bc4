//! How a house sits on its lot.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use tsify::Tsify;

use crate::{options::Range, plan::Shape};

/// A habit, and not a law: on a lot that is too small for them, its distances give way.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct HouseSiting {
    /// How far it stands back from the street.
    #[schemars(extend("minimum" = 0, "maximum" = 100, "unit" = "m"))]
    pub front: Range,
    /// How far a house on a corner stands from its second street. It then faces the shorter one, as its neighbours do.
    /// With null it stands back from both alike.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 0, max = 100), extend("unit" = "m"))]
    #[tsify(type = "number | null")]
    pub flank: Option<f64>,
    /// How far it stands from its neighbours' lots. Under 1 m, those walls are blind.
    #[schemars(range(min = 0, max = 100), extend("unit" = "m"))]
    pub side: f64,
    /// How far it stands from the back of its lot.
    #[schemars(range(min = 0, max = 100), extend("unit" = "m"))]
    pub rear: f64,
    /// From the facade to the back wall.
    #[default(Range::new(9.0, 14.0))]
    #[schemars(extend("minimum" = 4, "maximum" = 100, "unit" = "m"))]
    pub depth: Range,
    /// Makes it a rectangle of this width, square to its street. With null it follows the street and the lot lines.
    #[schemars(extend("minimum" = 4, "maximum" = 100, "unit" = "m"))]
    #[tsify(type = "Range | null")]
    pub width: Option<Range>,
    /// Whether that rectangle stands to one side of its lot, which leaves room for a drive, or in the middle.
    pub aside: bool,
    /// The chance of a wing behind a house that follows its lot lines.
    #[schemars(range(min = 0, max = 1))]
    pub wing_chance: f64,
    /// One is picked, and used if it fits inside the footprint. A repeated one is likelier.
    #[schemars(length(max = 32))]
    pub shapes: Vec<Shape>,
}
crate::declare_options!(HouseSiting);
