//! Roofs over any outline.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum RoofForm {
    Gable,
    Hip,
    Flat,
}
