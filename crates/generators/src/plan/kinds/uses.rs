//! What floor is used for, as a planning authority counts it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum FloorUse {
    Homes,
    /// With restaurants and bars.
    Shops,
    Offices,
    Hotel,
    Education,
    Parking,
    /// With workshops, storage and farming.
    Industry,
    /// Government, worship and assembly.
    Civic,
    #[default]
    Other,
}

impl FloorUse {
    pub const ALL: [Self; 9] = [
        Self::Homes,
        Self::Shops,
        Self::Offices,
        Self::Hotel,
        Self::Education,
        Self::Parking,
        Self::Industry,
        Self::Civic,
        Self::Other,
    ];
}
