//! The document: a list of inputs, and all that a link or a saved file holds.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{block::BlockInput, plan::BuildingInput};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Document {
    pub blocks: Vec<BlockInput>,
    pub buildings: Vec<BuildingInput>,
}
crate::declare_options!(Document);
