//! What tells one kind of building from another in the street.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Each is left out where it does not fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Fitting {
    /// A coat of arms over the main door.
    Arms,
    /// Over shopfronts.
    Awnings,
    Banners,
    /// On the windows of the ground floor.
    Bars,
    Buttresses,
    ClockTurret,
    Flags,
    /// A loft door in a gable, under a beam and tackle.
    Hoist,
    /// Beside the main door.
    Lanterns,
    /// Washing, strung under upper windows.
    Laundry,
    /// Over the street front, whatever the style.
    Pediment,
    /// A hood over the main door.
    Porch,
    /// Columns at the main door.
    Portico,
    /// In each gable.
    RoseWindow,
    /// On the ridge, if the building has no tower.
    Steeple,
    /// In place of the style's roof, on most buildings of one or two storeys.
    Thatch,
    /// Weather vanes, on the ridge.
    Vanes,
    /// On the wall nearest a river, where one runs close by.
    WaterWheel,
}

/// What hangs from a bracket by the main door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Sign {
    Boot,
    Coins,
    Horseshoe,
    Pretzel,
    Tankard,
}
