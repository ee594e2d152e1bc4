//! Lays out parking: rows of bays, each on an aisle that a car can get to.
//!
//! ```text
//!   │││││││││││││││   A row along a wall runs from end to end.
//!        aisle
//!      │││││││││      Rows that stand back to back stop short, so that the aisles join.
//!      │││││││││
//!        aisle
//!   ││││││   ││││││   No bay is in the way in.
//! ```

use super::{
    arrangement::Arrangement,
    claim::Claim,
    lanes::Survey,
    pose::{Measured, Pose},
    rect::Rect,
    sites::Placer,
};
use crate::geometry::Point;

/// Metres across the narrowest aisle from which a car can turn into a bay.
const AISLE: f64 = 5.3;
/// Metres across the way that joins two aisles.
const CROSS_AISLE: f64 = 4.5;
/// Metres between a bay and the wall behind it, so that rounding does not put it outside.
const CLEARANCE: f64 = 0.02;
/// The share of the bays that hold a car.
const TAKEN: f64 = 0.72;

impl Arrangement {
    /// The bays that the room has space for, if their rows run along this axis.
    fn bays(&self, bay: &Measured, axis: Point) -> Vec<Pose> {
        let (survey, depth) = Survey::across(self, axis);
        let lane = survey.lane;
        let depth = depth - 2.0 * CLEARANCE;
        let need = |rows: usize| rows as f64 * bay.size.y + rows.div_ceil(2) as f64 * AISLE;
        let rows = (1..).take_while(|&rows| need(rows) <= depth).count();
        let aisle = (depth - rows as f64 * bay.size.y) / rows.div_ceil(2).max(1) as f64;
        let mut poses = Vec::new();
        for row in 0..rows {
            let near = CLEARANCE + row as f64 * bay.size.y + row.div_ceil(2) as f64 * aisle;
            let faces_back = !row.is_multiple_of(2);
            let is_island = row > 0 && !(faces_back && row + 1 == rows);
            let length = lane.length - if is_island { 2.0 * CROSS_AISLE } else { 2.0 * CLEARANCE };
            let count = (length / bay.size.x) as usize;
            for index in 0..count {
                let along = lane.length / 2.0 + (index as f64 + 0.5 - count as f64 / 2.0) * bay.size.x;
                let pose = match faces_back {
                    true => Pose { along: -axis, ..lane.pose(along, near + bay.size.y) },
                    false => lane.pose(along, near),
                };
                if self.has_room(bay, pose) && self.is_clear(pose.ground(bay).apron(AISLE - CLEARANCE)) {
                    poses.push(pose);
                }
            }
        }
        poses
    }
}

impl Placer {
    /// Fills most bays with the `taken` group and the rest with the `free` one, and says how many there are.
    pub fn place_bays(&mut self, taken: &Measured, free: &Measured, most: usize) -> usize {
        let arrangement = &mut self.arrangement;
        if let Some(door) = arrangement.drive {
            arrangement.claims.push((Rect::before(door, taken.size.y + AISLE), Claim::Apron));
        }
        let axis = arrangement.axis();
        let layouts = [-axis.perp(), axis.perp(), -axis, axis].map(|axis| arrangement.bays(taken, axis));
        let poses = layouts.into_iter().max_by_key(Vec::len).unwrap_or_default();
        let mut aisles = Vec::new();
        for pose in poses.into_iter().take(most) {
            let is_taken = self.random.chance(TAKEN) && arrangement.try_place(taken, pose);
            if is_taken || arrangement.try_place(free, pose) {
                aisles.push((pose.ground(taken).apron(AISLE), Claim::Apron));
            }
        }
        arrangement.claims.extend(&aisles);
        aisles.len()
    }
}
