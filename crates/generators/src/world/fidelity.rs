//! The one place where the API's `detail` is read. Everything else asks for one of its three parts.

use crate::plan::{Detail, Planning};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fidelity {
    pub lod: Lod,
    pub planning: Planning,
    /// Whether buildings are shown as they are built: in bricks and timbers, with scaffolding.
    pub is_under_construction: bool,
    /// Whether doors are shut, and each leaf has an owner of its own, for a game to move.
    pub has_loose_doors: bool,
    /// Whether the trees and bushes of streets and gardens are there, and whether their other loose things are.
    pub has_plants: bool,
    pub has_props: bool,
}

/// A level of detail. Each has all that the one before it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lod {
    /// What a map shows: paving and town walls, but no plants or fields.
    Map,
    /// What can be seen from the air.
    Far,
    /// Small things too: slabs, garden walls, trim.
    Near,
}

impl Fidelity {
    pub const FAR: Self = Self {
        lod: Lod::Far,
        planning: Planning::Shell,
        is_under_construction: false,
        has_loose_doors: false,
        has_plants: true,
        has_props: true,
    };
    pub const NEAR: Self = Self { lod: Lod::Near, planning: Planning::Rooms, ..Self::FAR };
    pub const FURNISHED: Self = Self { planning: Planning::Furniture, ..Self::NEAR };

    /// The detail whose parts it has. A building site has those of an exterior.
    pub fn detail(self) -> Detail {
        match self.planning {
            Planning::Shell => Detail::Massing,
            Planning::Openings => Detail::Facades,
            Planning::Rooms => Detail::Exterior,
            Planning::Furniture => Detail::Interior,
        }
    }

    pub fn is_furnished(self) -> bool {
        self.planning == Planning::Furniture
    }
}

impl From<Detail> for Fidelity {
    fn from(detail: Detail) -> Self {
        match detail {
            Detail::Massing => Self::FAR,
            Detail::Facades => Self { planning: Planning::Openings, ..Self::FAR },
            Detail::Exterior => Self::NEAR,
            Detail::Interior => Self::FURNISHED,
            Detail::Bricks => Self { is_under_construction: true, ..Self::NEAR },
        }
    }
}
