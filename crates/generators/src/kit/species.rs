//! The kinds of tree, and the proportions of each.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Piece,
    country::LUMP,
    plants::CROWN_HEIGHT,
    trees::{CONIFER_CROWN, FAR_PALM, FAR_STONE_PINE},
};

/// A kind of tree. A scene draws it with the part `tree`, `coniferTree`, `cypressTree`, `oliveTree`, `stonePineTree` or
/// `palmTree`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Species {
    #[default]
    Broadleaf,
    Conifer,
    Cypress,
    Olive,
    StonePine,
    Palm,
}

/// The size of one tree, in metres.
#[derive(Clone, Copy, Debug)]
pub struct Habit {
    /// Of its crown.
    pub radius: f64,
    pub half_height: f64,
    /// From the ground to the middle of its crown.
    pub middle: f64,
}

/// Half heights of its crown from the ground to the middle of that crown.
pub(super) const STONE_PINE_STEM: f64 = 5.2;
pub(super) const PALM_STEM: f64 = 3.0;

impl Species {
    /// The name of the assembly that draws it.
    pub fn part(self) -> &'static str {
        match self {
            Self::Broadleaf => "tree",
            Self::Conifer => "coniferTree",
            Self::Cypress => "cypressTree",
            Self::Olive => "oliveTree",
            Self::StonePine => "stonePineTree",
            Self::Palm => "palmTree",
        }
    }

    /// The tree that grows where a broadleaf would have a crown of radius `room`. It is never wider than that.
    /// `vigour` is about 1, and makes it taller or lower.
    pub fn habit(self, room: f64, vigour: f64) -> Habit {
        // The share of the room that it takes, its largest radius in metres, half its height over its radius, and
        // its stem.
        let (share, largest, slimness, stem) = match self {
            Self::Broadleaf => (1.0, f64::INFINITY, 1.0, CROWN_HEIGHT),
            Self::Conifer => (0.8, 4.0, 1.8, 1.15),
            Self::Cypress => (0.36, 1.35, 4.2, 1.03),
            Self::Olive => (1.0, 3.1, 0.66, 1.75),
            Self::StonePine => (1.0, 6.5, 0.36, STONE_PINE_STEM),
            Self::Palm => (1.0, 2.7, 0.85, PALM_STEM),
        };
        let radius = (room * share).min(largest);
        let half_height = radius * slimness * vigour;
        Habit { radius, half_height, middle: half_height * stem }
    }

    /// The colours of its leaves.
    pub fn leaves(self) -> &'static [u32] {
        match self {
            Self::Broadleaf => &[0x7a9a4c, 0x8aa552, 0x6b8f4e, 0x9aa854, 0x739350],
            Self::Conifer => &[0x4f7550, 0x557a4e],
            Self::Cypress => &[0x466440, 0x4e6c42, 0x405e42],
            Self::Olive => &[0x98a67c, 0x8d9e76, 0xa3ad84],
            Self::StonePine => &[0x5f8048, 0x68884a, 0x587a48],
            Self::Palm => &[0x74984a, 0x7fa050],
        }
    }

    /// The whole tree in few faces, with a crown of about 1 m in radius round the origin.
    pub fn far_piece(self) -> &'static Piece {
        match self {
            Self::Conifer => &CONIFER_CROWN,
            Self::StonePine => &FAR_STONE_PINE,
            Self::Palm => &FAR_PALM,
            Self::Broadleaf | Self::Cypress | Self::Olive => &LUMP,
        }
    }
}
