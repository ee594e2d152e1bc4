//! The words by which a rule tells one place from another.

use serde::{Deserialize, Serialize};

use crate::plan::WindowKind;

macro_rules! traits {
    ($($(#[$doc:meta])* $name:ident = $word:literal,)*) => {
        /// What is true of one place. The traits of a whole building are plain names, since fittings add to them.
        #[derive(Clone, Copy)]
        pub(crate) enum Trait { $($(#[$doc])* $name),* }

        pub(crate) const PLACE_TRAITS: &[&str] = &[$($word),*];
    };
}

traits! {
    /// The kinds of window.
    Casement = "casement",
    Small = "small",
    Shopfront = "shopfront",
    Lancet = "lancet",
    Bay = "bay",
    ArrowSlit = "arrowSlit",
    Dormer = "dormer",
    /// A slope of a roof that does not fall towards the north.
    Sunny = "sunny",
    /// An opening in a belfry.
    Louvres = "louvres",
    /// A window in a gable.
    Gable = "gable",
    /// A window in the middle of its wall, or every third from there.
    Middle = "middle",
    /// A window of infill whose template has shutters.
    Shuttered = "shuttered",
    /// A main door.
    Main = "main",
    /// A door with two leaves.
    Double = "double",
    /// A doorway without leaves.
    Arch = "arch",
    /// An arch at one end of a passage through the house.
    Gateway = "gateway",
    /// A gate of infill.
    Pointed = "pointed",
    /// A door of metal.
    Metal = "metal",
    /// A door whose porch stands on the ground.
    WideEntrance = "wideEntrance",
    /// The second lantern of a door.
    Second = "second",
    /// A corner or a pier at the outer corner where its wall starts, on the left, or ends.
    Start = "start",
    End = "end",
    /// A pier between two openings.
    Between = "between",
    /// One of about three piers that are spread along their wall.
    Spaced = "spaced",
    /// On a wall that has a timber frame.
    Framed = "framed",
    /// On a ground floor that is built of the base.
    BaseStorey = "baseStorey",
    /// On the highest storey of its wall.
    TopStorey = "topStorey",
    /// On the main mass, and not on a wing, a tower or a bay.
    MainMass = "mainMass",
    /// Under a pitched roof.
    Eaves = "eaves",
    /// Under or on battlements.
    Battlements = "battlements",
    /// The summit of such a roof. An onion is a dome.
    Spire = "spire",
    Dome = "dome",
    Pyramid = "pyramid",
    /// A bay without an opening, and one with a door.
    Blank = "blank",
    Entered = "entered",
    /// A place on a roof that is a terrace.
    Terrace = "terrace",
}

/// A set of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Traits(u64);

impl Traits {
    pub fn with(self, added: Trait) -> Self {
        self.with_if(added, true)
    }

    pub fn with_if(self, added: Trait, holds: bool) -> Self {
        Self(self.0 | u64::from(holds) << added as u32)
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn has(self, wanted: Trait) -> bool {
        self.meets(wanted.into())
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) fn holds(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

impl From<Trait> for Traits {
    fn from(only: Trait) -> Self {
        Self::default().with(only)
    }
}

impl From<WindowKind> for Traits {
    fn from(kind: WindowKind) -> Self {
        Self::from(match kind {
            WindowKind::Casement => Trait::Casement,
            WindowKind::Small => Trait::Small,
            WindowKind::Shopfront => Trait::Shopfront,
            WindowKind::Lancet => Trait::Lancet,
            WindowKind::Bay => Trait::Bay,
            WindowKind::ArrowSlit => Trait::ArrowSlit,
            WindowKind::Dormer => Trait::Dormer,
        })
    }
}

/// A list of traits as a rule gives it, sorted into those of a place and those of a building.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<String>", into = "Vec<String>")]
pub struct TraitNames {
    given: Vec<String>,
    pub(super) of_place: Traits,
    pub(in crate::plan) of_building: Vec<String>,
}

impl From<Vec<String>> for TraitNames {
    fn from(given: Vec<String>) -> Self {
        let bit = |name: &String| PLACE_TRAITS.iter().position(|word| word == name);
        let of_place = Traits(given.iter().filter_map(bit).fold(0, |set, bit| set | 1 << bit));
        Self { of_place, of_building: given.iter().filter(|name| bit(name).is_none()).cloned().collect(), given }
    }
}

impl From<TraitNames> for Vec<String> {
    fn from(names: TraitNames) -> Self {
        names.given
    }
}
