//! The form of a rule, which fills one slot of a building's outside with a part.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::TraitNames;
use crate::{
    options::{Range, is_default},
    parts::{Paint, SlotLength},
    plan::{Detail, shell::Facing},
};

/// Of all the rules for a slot, the first whose conditions hold and whose part fits fills it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct FacadeRule {
    pub slot: Slot,
    /// The parts that a building picks one of. An empty list leaves the slot empty.
    #[serde(rename = "use")]
    #[schemars(length(max = 32))]
    pub parts: Vec<String>,
    /// One for each part. By default they are equal.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 32), inner(range(min = 0, max = 1_000_000)))]
    pub weights: Vec<f64>,
    /// Picks a part for each place, and not one for the whole building.
    #[serde(default, skip_serializing_if = "is_default")]
    pub vary: bool,
    /// The share of buildings that have this rule. By default all.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 1))]
    pub chance: Option<f64>,
    /// The share of a building's places that it fills. By default all.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 1))]
    pub share: Option<f64>,
    /// For a part that takes a colour and names none itself.
    #[serde(default, skip_serializing_if = "is_default")]
    pub color: Option<Paint>,
    /// The least detail at which it is drawn. By default that of its slot.
    #[serde(default, skip_serializing_if = "is_default")]
    pub from: Option<Detail>,
    /// The ground floor is 0.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(extend("minimum" = -1, "maximum" = 200))]
    pub floors: Option<Range>,
    /// The wall must face one of these.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 4))]
    pub facing: Vec<Facing>,
    /// The room behind a door or a window must have one of these purposes.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(length(max = 32))]
    pub rooms: Vec<String>,
    /// The place or its building must have one of these traits.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(with = "Vec<String>", length(max = 32))]
    #[tsify(type = "string[]")]
    pub is: TraitNames,
    /// It must have all of these.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(with = "Vec<String>", length(max = 32))]
    #[tsify(type = "string[]")]
    pub with: TraitNames,
    /// It must have none of these.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(with = "Vec<String>", length(max = 32))]
    #[tsify(type = "string[]")]
    pub without: TraitNames,
    /// The least width of the place.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 200), extend("unit" = "m"))]
    pub width: Option<f64>,
    /// The least wall that it has to itself on each side. A share is one of its width.
    #[serde(default, skip_serializing_if = "is_default")]
    pub beside: Option<SlotLength>,
    /// The least wall over it, up to the next floor.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 200), extend("unit" = "m"))]
    pub above: Option<f64>,
}

/// A kind of place on a building.
// Choices are seeded by the number of their slot, so a new one goes at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Slot {
    /// Panels over one storey of a wall, round its openings.
    Wall,
    /// Along the foot of a wall.
    Base,
    /// Along the top of each storey but the highest.
    Band,
    /// Along the top of a wall.
    Cornice,
    /// Up one side of an outer corner, for one storey.
    Corner,
    /// The blank wall between two openings, or between one and a corner.
    Pier,
    /// Under a jetty.
    Joists,
    /// Carries a storey or a roof that has no wall under it.
    Post,
    /// The barest patch of wall.
    Climber,
    Window,
    /// Round a window: its sill, jambs and lintel.
    Surround,
    Shutters,
    Grille,
    /// What hangs at a window, such as a balcony, a box of flowers or an awning.
    Dressing,
    /// One leaf of an outer door.
    Door,
    /// One leaf of a door between rooms.
    InnerDoor,
    /// Round an outer door, with its step.
    Doorway,
    /// Behind an open arch, where no rooms are drawn.
    Archway,
    /// Before a main door.
    Porch,
    /// Just over a main door.
    OverDoor,
    /// Beside a main door.
    Lantern,
    /// On a pier near the main door, over the heads of passers-by.
    Sign,
    /// Flat over the main door, on a building with an upper floor.
    Emblem,
    /// The middle of a gable, in place of its windows.
    Gable,
    /// High in a gable.
    Roundel,
    /// Along a ridge or a hip.
    Ridge,
    /// At each end of the main ridge.
    RidgeEnd,
    /// On the middle of the main ridge.
    Turret,
    /// The top of a spire, a dome, a pyramid or battlements.
    Summit,
    /// The top of a street gable, and the corners of a steeple.
    Finial,
    /// Along the edge of a roof, over a party wall.
    Coping,
    Chimney,
    /// One storey of a bay, with its openings, on a building whose `windows` have bays.
    Bay,
    /// A place on a flat roof, clear of its parapet.
    Rooftop,
    /// A balcony of the plan, from the underside of its slab to the top of its railing.
    Balcony,
    /// The leaf of a door that slides up.
    VehicleDoor,
    /// A rectangle that lies on a slope of the main roof.
    Slope,
    /// The lowest edge of a pitched roof.
    Eaves,
    /// A cube on a pedestal, over the crossing or the middle of the main roof.
    Cupola,
    /// The top of the main front, in its middle.
    BellGable,
    /// A box over a terrace, from the wall of the house to the parapet.
    Pergola,
    /// Blank wall over or beside the main door, on a building that has a name.
    NameBoard,
}

impl Slot {
    #[rustfmt::skip]
    pub const ALL: [Self; 42] = {
        use Slot::*;
        [
            Wall, Base, Band, Cornice, Corner, Pier, Joists, Post, Climber, Window, Surround, Shutters, Grille,
            Dressing, Door, InnerDoor, Doorway, Archway, Porch, OverDoor, Lantern, Sign, Emblem, Gable, Roundel, Ridge,
            RidgeEnd, Turret, Summit, Finial, Coping, Chimney, Bay, Rooftop, Balcony, VehicleDoor, Slope, Eaves,
            Cupola, BellGable, Pergola, NameBoard,
        ]
    };

    /// The least detail at which it is filled, unless a rule says otherwise.
    pub(super) fn usual_detail(self) -> Detail {
        use Slot::*;
        match self {
            Wall | Band | Cornice | Post | Ridge | RidgeEnd | Turret | Summit | Coping => Detail::Massing,
            Window | Shutters | Balcony | Door | Archway | Porch | Gable | Roundel | Chimney | Bay | Rooftop => {
                Detail::Facades
            }
            VehicleDoor | Slope | Eaves => Detail::Facades,
            Cupola | BellGable | Pergola => Detail::Massing,
            _ => Detail::Exterior,
        }
    }
}
