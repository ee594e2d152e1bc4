//! How much of a building is drawn.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Detail {
    Massing,
    /// With windows, doors and chimneys, for which no room is planned.
    Facades,
    #[default]
    Exterior,
    Interior,
    /// Under construction: masonry, timbers and scaffolding, each with its build order.
    Bricks,
}
