//! A building turned so that its front is at the bottom, and one floor of it as a drawing needs it.

use frontage_generators::plan::{BuildingPlan, Floor, Stair};

use super::paper::Projection;
pub use crate::storeys::{front_frame, is_terrace, size_of, turned, within};

pub struct Storey<'a> {
    /// Turned by [`turned`].
    pub plan: &'a BuildingPlan,
    pub index: usize,
    pub floor: &'a Floor,
    pub view: Projection,
}

impl<'a> Storey<'a> {
    pub fn new(plan: &'a BuildingPlan, index: usize, view: Projection) -> Self {
        Self { plan, index, floor: &plan.floors[index], view }
    }

    pub fn below(&self) -> Option<&'a Floor> {
        Some(&self.plan.floors[self.index.checked_sub(1)?])
    }

    /// The flights that arrive here.
    pub fn wells(&self) -> &'a [Stair] {
        self.below().map_or(&[], |below| &below.stairs)
    }
}
