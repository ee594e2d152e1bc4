//! Flights of stairs, with a rail on each open side and round the well above.

use glam::DAffine3;

use super::{Builder, FLOORING};
use crate::{
    geometry::{Point3, Segment, ring},
    kit::masonry::BLOCK,
    plan::{BuildingPlan, Floor, RoomId, Stair},
    scene::{
        Part,
        drawing::{Panel, Tag},
        palette,
    },
};

/// Metres.
const RAIL_HEIGHT: f64 = 0.9;
const RAIL: f64 = 0.06;
const BALUSTER: f64 = 0.035;
const BALUSTER_PITCH: f64 = 0.3;
const TREAD: f64 = 0.045;
const NOSING: f64 = 0.03;
/// Metres. A side that is nearer than this to a wall needs no rail.
const AGAINST_WALL: f64 = 0.25;

impl Builder<'_> {
    pub(super) fn add_stairs(&mut self, plan: &BuildingPlan) {
        for (storey, pair) in plan.floors.windows(2).enumerate() {
            pair[0].stairs.iter().for_each(|stair| self.add_flight(stair, storey, &pair[0], &pair[1]));
        }
    }

    fn add_flight(&mut self, stair: &Stair, storey: usize, below: &Floor, above: &Floor) {
        let quad = stair.polygon;
        let [foot, right, _, left] = [0, 1, 2, 3].map(|side| ring::edge(&quad, side));
        let (bottom, top) = (below.elevation + FLOORING, above.elevation + FLOORING);
        let (going, rise) = (right.length() / f64::from(stair.steps), (top - bottom) / f64::from(stair.steps));
        let tag = Part::Stair.on(storey);
        for step in (0..stair.steps).map(f64::from) {
            let (near, surface) = (going * step, bottom + rise * (step + 1.0));
            let riser = Panel::new(foot, (surface - 2.2 * rise).max(bottom), surface - TREAD).widened(-0.02, -0.02);
            self.drawing.place(tag, &BLOCK, riser.filled(near, near + going), palette::DARK_WOOD.shade(1.2));
            let tread = Panel::new(foot, surface - TREAD, surface).filled(near - NOSING, near + going);
            self.drawing.place(tag, &BLOCK, tread, palette::JOINERY.shade(1.15));
        }

        // A rail ends under the floor above, where that of the well takes over.
        let clear = 1.0 - (RAIL_HEIGHT / (top - bottom));
        for (side, upward) in [(right, right), (left, left.reversed())] {
            if self.is_open(side, below, stair.from) {
                let line = upward.map(|end| end + side.inward() * RAIL);
                let end = line.at(clear).extend(top - RAIL_HEIGHT);
                self.add_rail(line.a.extend(bottom + rise), end, tag);
            }
        }
        let goes_on = above.stairs.iter().any(|next| next.polygon[0].distance(stair.polygon[0]) < AGAINST_WALL);
        for side in [right, left].into_iter().chain((!goes_on).then_some(foot)) {
            if self.is_open(side, above, stair.to) {
                self.add_rail(side.a.extend(top), side.b.extend(top), Part::Stair.on(storey + 1));
            }
        }
    }

    fn is_open(&self, side: Segment, floor: &Floor, room: RoomId) -> bool {
        let beside = side.middle() - side.inward() * AGAINST_WALL;
        floor.rooms.iter().any(|each| each.id == room && ring::contains(&each.polygon, beside))
    }

    /// Over the line between two points, level or not.
    fn add_rail(&mut self, from: Point3, to: Point3, tag: Tag) {
        let line = Segment::new(from.truncate(), to.truncate());
        let (along, across) = (line.direction().extend(0.0), line.inward().extend(0.0));
        let start = from + Point3::Z * RAIL_HEIGHT - across * RAIL / 2.0;
        let handrail =
            DAffine3::from_cols(to - from, across * RAIL, (to - from).cross(across).normalize_or_zero() * RAIL, start);
        self.drawing.place(tag, &BLOCK, handrail, palette::DARK_WOOD);
        let count = (line.length() / BALUSTER_PITCH).ceil().max(1.0);
        for index in 0..=count as usize {
            let is_newel = index == 0 || index == count as usize;
            let (width, height) =
                if is_newel { (1.5 * RAIL, RAIL_HEIGHT + 2.0 * RAIL) } else { (BALUSTER, RAIL_HEIGHT) };
            let sunk = if from.z == to.z { 0.0 } else { 0.2 };
            let corner = from.lerp(to, index as f64 / count) - (along + across) * width / 2.0 - Point3::Z * sunk;
            let post = DAffine3::from_cols(along * width, across * width, Point3::Z * (height + sunk + 0.02), corner);
            self.drawing.place(tag, &BLOCK, post, palette::DARK_WOOD);
        }
    }
}
