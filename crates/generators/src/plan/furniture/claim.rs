//! What keeps furniture off a piece of floor.

use super::pose::Measured;

/// Metres by which a piece may rise above a sill.
pub const OVER_SILL: f64 = 0.2;

/// Why a piece of floor is spoken for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    /// By a piece or a flight of this height.
    Solid(f64),
    /// For passing a door, or getting onto a flight.
    Doorway,
    /// For using a piece, or as an aisle.
    Apron,
    /// For the light of a window, or by the slope of a roof. Nothing there is taller than this.
    Low(f64),
    Rug,
    Hanging,
}

impl Claim {
    /// Whether it leaves no place for the group.
    pub fn bars(self, group: &Measured) -> bool {
        let first = &group.pieces[0];
        let (stands, hangs) = (group.area > 0.0, group.area == 0.0 && first.base > 0.0);
        match self {
            Self::Solid(height) => !hangs || height > first.base - OVER_SILL,
            Self::Doorway => stands || hangs,
            Self::Apron => stands,
            Self::Low(height) => hangs || group.height > height,
            Self::Rug => !hangs,
            Self::Hanging => hangs,
        }
    }
}
