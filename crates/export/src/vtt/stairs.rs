//! The ways from one map to another: stairs, ladders, ramps and lifts.

use frontage_generators::{geometry::Point, plan::BuildingPlan, world::Building};
use serde_json::Value;

use super::subject::{Subject, View};
use crate::{features::word, storeys::within};

/// One end of a flight, in the board's frame.
#[derive(Clone, Copy)]
pub struct End {
    pub floor: i32,
    /// Where a person stands.
    pub at: Point,
}

/// A flight as it is met on one of its two floors.
pub struct Link<'a> {
    pub building: &'a Building,
    /// Counted from 1 in its building, and the same on both floors.
    pub number: usize,
    pub kind: Value,
    pub here: End,
    pub there: End,
}

impl Link<'_> {
    pub fn goes_up(&self) -> bool {
        self.there.floor > self.here.floor
    }
}

pub fn links<'a>(subject: &Subject<'a>, view: View) -> Vec<Link<'a>> {
    let mut links = Vec::new();
    for (house, level) in subject.cut(view) {
        for (index, (kind, [foot, head])) in flights(&house.plan).into_iter().enumerate() {
            let (here, there) = if foot.floor == level.number { (foot, head) } else { (head, foot) };
            if here.floor == level.number && subject.board.holds(here.at) {
                links.push(Link { building: house.building, number: index + 1, kind, here, there });
            }
        }
    }
    links
}

/// The kind, the foot and the head of each, from the cellar up. A lift has one from each stop to the next.
fn flights(plan: &BuildingPlan) -> Vec<(Value, [End; 2])> {
    let mut flights = Vec::new();
    for level in plan.levels() {
        let floor = level.number;
        for stair in &level.floor.stairs {
            flights.push((word(stair.kind), [End { floor, at: stair.foot }, End { floor: floor + 1, at: stair.head }]));
        }
        if let Some(stair) = level.floor.outside_stair {
            let head = End { floor, at: within(&stair.gate, 0.5, 0.5) };
            flights.push(("outside".into(), [End { floor: 0, at: stair.foot }, head]));
        }
        for lift in &level.floor.lifts {
            let mut above = plan.levels().filter(|other| other.number > floor);
            let Some(next) = above.find(|other| other.floor.lifts.iter().any(|it| it.id == lift.id)) else { continue };
            let at = within(&lift.polygon, 0.5, 0.5);
            flights.push(("lift".into(), [End { floor, at }, End { floor: next.number, at }]));
        }
    }
    flights
}
