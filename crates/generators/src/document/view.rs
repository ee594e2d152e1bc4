//! What a link shows first. No generator reads it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Selector;
use crate::options::is_default;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct View {
    /// By default everything is framed.
    #[serde(skip_serializing_if = "is_default")]
    pub camera: Option<ViewCamera>,
    /// The selected building or entry. It need not exist any more.
    #[serde(skip_serializing_if = "is_default")]
    pub building: Option<Selector>,
    /// The highest floor of that building that is shown; the ground floor is 0, and the cellar -1. By default the roof is on.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = -1, max = 100))]
    pub floor: Option<i32>,
    /// How the camera moves.
    #[serde(skip_serializing_if = "is_default")]
    pub mode: ViewMode,
    /// The time of day, on the 24-hour clock. By default an afternoon.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 24), extend("unit" = "h"))]
    pub hour: Option<f64>,
    /// The day whose sun shines on a document with a `geo`, such as "2025-06-21". By default the March equinox of 2025.
    #[serde(skip_serializing_if = "is_default")]
    pub date: Option<String>,
    /// How far the clock of `hour` is ahead of UTC. By default `hour` is local solar time: the sun is highest at 12.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = -12, max = 14), extend("unit" = "h"))]
    pub utc_offset: Option<f64>,
    /// Shows the selection under construction, this far on.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 1))]
    pub progress: Option<f64>,
    /// Shows the document without the means to change it.
    #[serde(skip_serializing_if = "is_default")]
    pub read_only: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ViewCamera {
    /// The point looked at, as `[east, up, south]`: the coordinates of a scene whose origin is `[0, 0]`.
    pub target: [f64; 3],
    /// From the eye to the target.
    #[schemars(range(min = 0, max = 1_000_000), extend("unit" = "m"))]
    pub distance: f64,
    /// Where the eye stands, from south towards east.
    #[schemars(extend("unit" = "°"))]
    pub azimuth: f64,
    /// The height of the eye above the horizon.
    #[schemars(range(min = -90, max = 90), extend("unit" = "°"))]
    pub elevation: f64,
    /// The lens, across the height of the picture. By default that of the mode.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 1, max = 100), extend("unit" = "°"))]
    pub field_of_view: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ViewMode {
    /// Round its target, freely.
    #[default]
    Orbit,
    /// Straight down, with north up.
    Plan,
    /// From the south-east; it slides and zooms, but does not turn.
    SouthEast,
    /// On foot, with the camera's eye as the walker's.
    Walk,
}
