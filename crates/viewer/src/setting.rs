//! What the scene stands on, and how far it and its land reach.

use crate::bounds::Bounds;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// The share of the way to the land's nearest edge at which it has faded out. That edge is ragged.
const FADED_AT: f32 = 0.88;
/// Metres. A land that ends sooner fades out over this much.
const LEAST_FADE: f32 = 30.0;
/// Metres round its middle that are the subject of a land on which nothing stands, and the most of its width.
const BARE_REACH: f32 = 90.0;
const BARE_SHARE: f32 = 0.3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Setting {
    /// Round all but the land.
    pub subject: Bounds,
    /// Round the land of a terrain, which takes the place of the painted countryside.
    pub land: Option<Bounds>,
    /// The height of the painted countryside, which is that of the lowest land where there is any.
    pub ground_level: f32,
    /// Whether heights must be measured from the ground at each place, as on any terrain.
    pub is_uneven: bool,
}

impl Setting {
    /// The middle of a land stands for the subject while there is none.
    pub fn middle_of(land: Bounds) -> Bounds {
        let whole = land.max - land.center();
        let half = (whole * BARE_SHARE).min(Vec3::splat(BARE_REACH)).with_y(whole.y);
        Bounds { min: land.center() - half, max: land.center() + half }
    }

    pub fn whole(&self) -> Bounds {
        self.land.map_or(self.subject, |land| land.union(self.subject))
    }

    /// Metres from the subject at which the land has given way to the air, so that it has no edge.
    pub fn land_reach(&self) -> Option<f32> {
        let land = self.land?;
        let margins: Vec2 = (self.subject.min - land.min).min(land.max - self.subject.max).xz();
        Some((FADED_AT * margins.min_element()).max(LEAST_FADE))
    }
}
