//! A building turned so that its front is at the bottom, and one floor of it as a drawing needs it.

use super::paper::Projection;
pub use crate::export::storeys::{front_frame, is_terrace, size_of, within};
use crate::{
    geometry::{Frame, Point},
    plan::{BuildingPlan, Floor, Stair},
};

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

/// All that is drawn of a plan, in the frame's coordinates.
pub fn turned(plan: &BuildingPlan, frame: Frame) -> BuildingPlan {
    let mut plan = plan.clone();
    let turn = |points: &mut [Point]| points.iter_mut().for_each(|point| *point = frame.to_local(*point));
    for floor in &mut plan.floors {
        turn(&mut floor.outline);
        floor.holes.iter_mut().for_each(|hole| turn(hole));
        floor.rooms.iter_mut().for_each(|room| turn(&mut room.polygon));
        floor.doors.iter_mut().for_each(|door| turn(&mut door.polygon));
        floor.windows.iter_mut().for_each(|window| turn(&mut window.polygon));
        floor.stairs.iter_mut().for_each(|stair| turn(&mut stair.polygon));
        floor.furniture.iter_mut().for_each(|piece| turn(&mut piece.polygon));
    }
    plan.chimneys.iter_mut().for_each(|chimney| turn(&mut chimney.polygon));
    for waypoint in &mut plan.walkthrough {
        waypoint.at = frame.to_local(waypoint.at.truncate()).extend(waypoint.at.z);
    }
    plan
}
