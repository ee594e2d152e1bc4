//! The options of a block.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{geometry::Position, options::Range, random::Seed};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BlockInput {
    /// The edge of the block.
    #[schemars(length(max = 5000))]
    pub outline: Vec<Position>,
    /// Decides the lots and their buildings.
    #[serde(default)]
    #[schemars(title = "Seed", extend("group" = "Common"))]
    pub seed: Seed,
    /// How much street each lot gets.
    #[serde(default = "default_lot_width")]
    #[schemars(title = "Lot width", extend("minimum" = 3, "maximum" = 500, "unit" = "m", "group" = "Common", "slider" = [4, 40, 0.5]))]
    pub lot_width: Range,
}
crate::declare_options!(BlockInput);

fn default_lot_width() -> Range {
    Range::new(8.0, 14.0)
}
