//! A building turned so that its front is at the bottom, and one floor of it as a drawing needs it.

use super::paper::Projection;
use crate::{
    geometry::{Frame, Point, Segment, ring},
    order::SortByNumber,
    plan::{BuildingPlan, Floor, Room, Stair},
};

/// How many of the longest walls are tried as the one to lie square on the sheet.
const CANDIDATE_WALLS: usize = 24;
/// The sine of 1°: walls closer than this to parallel or square count as aligned.
const ALIGNED: f64 = 0.0175;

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

pub fn is_terrace(room: &Room) -> bool {
    room.purpose == "terrace"
}

/// Square to most walls, with the main door as near the bottom as that allows: it may be in a cut corner.
pub fn front_frame(plan: &BuildingPlan) -> Frame {
    let ground = &plan.floors[0];
    let door = ground.doors.iter().find(|door| door.main);
    let front = door.map_or(Point::X, |door| ring::edge(&door.polygon, 0).direction());

    let mut walls: Vec<Segment> = ground.rooms.iter().flat_map(|room| ring::edges(&room.polygon)).collect();
    walls.sort_by_number(|each| -each.length());
    let support = |axis: Point| -> f64 {
        let is_aligned =
            |wall: &&Segment| (axis.dot(wall.direction()) * axis.perp_dot(wall.direction())).abs() < ALIGNED;
        walls.iter().filter(is_aligned).map(|wall| wall.length()).sum()
    };
    let candidates = walls.iter().take(CANDIDATE_WALLS).map(|wall| (wall.direction(), support(wall.direction())));
    let axis = candidates.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(front, |(axis, _)| axis);
    let x_axis =
        [axis, axis.perp(), -axis, -axis.perp()].into_iter().max_by(|a, b| a.dot(front).total_cmp(&b.dot(front)));
    Frame { origin: ground.outline[0], x_axis: x_axis.unwrap_or(front) }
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

/// Metres along a rectangle's first side, and into it.
pub fn size_of(quad: &[Point; 4]) -> Point {
    Point::new(quad[0].distance(quad[1]), quad[0].distance(quad[3]))
}

/// The point at these shares of a rectangle's first side and of its depth.
pub fn within(quad: &[Point; 4], along: f64, deep: f64) -> Point {
    quad[0] + (quad[1] - quad[0]) * along + (quad[3] - quad[0]) * deep
}
