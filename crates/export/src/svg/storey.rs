//! A building turned so that its front is at the bottom, and one floor of it as a drawing needs it.

use frontage_generators::plan::{BuildingPlan, Floor, Level, Stair};

use super::paper::Projection;
pub use crate::storeys::{front_frame, size_of, turned, within};

pub struct Storey<'a> {
    /// Turned by [`turned`].
    pub plan: &'a BuildingPlan,
    pub level: Level<'a>,
    pub floor: &'a Floor,
    pub view: Projection,
}

impl<'a> Storey<'a> {
    pub fn new(plan: &'a BuildingPlan, level: Level<'a>, view: Projection) -> Self {
        Self { plan, level, floor: level.floor, view }
    }

    /// The flights that arrive here.
    pub fn wells(&self) -> &'a [Stair] {
        self.level.below.map_or(&[], |below| &below.stairs)
    }
}
