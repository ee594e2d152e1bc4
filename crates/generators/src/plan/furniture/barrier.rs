//! Runs a counter from wall to wall, so that the public stands on one side of it and the staff on the other.

use super::{
    claim::Claim,
    lanes::{Lane, Survey},
    pose::Measured,
    rect::Rect,
    sites::Placer,
};
use crate::{
    furniture::{Piece, Reach},
    geometry::{Point, Segment, ring},
    order::SortByNumber,
};

/// Metres of floor that the staff and the public need at least, on their sides of the counter.
const STAFF_DEPTH: f64 = 1.4;
const PUBLIC_DEPTH: f64 = 2.0;
/// Metres between the lines that are tried.
const STRIDE: f64 = 0.3;
/// Metres by which the gap for the staff is wider than the body.
const GAP_MARGIN: f64 = 0.25;
/// Metres of the longest counter, which would otherwise be stretched out of shape.
const LONGEST: f64 = 3.0;
/// Metres of straying that it costs to leave a door of the staff on the public side, and one that leads to a vault.
const DOOR_LEFT_OUT: [f64; 2] = [8.0, 60.0];
/// The same for running the counter sideways to the entrance.
const SIDEWAYS: f64 = 3.0;

impl Placer {
    /// Says how many pieces it placed: none unless the whole run fits.
    pub fn place_across(&mut self, counter: &Piece) -> usize {
        let Some(entrance) = self.arrangement.entrance else { return 0 };
        let longest = ring::edges(&self.arrangement.polygon.outer).max_by(|a, b| a.length().total_cmp(&b.length()));
        let along = longest.map_or(entrance.direction(), Segment::direction);
        let mut lines = Vec::new();
        // The staff's side lies behind each lane, and so nearer to its start.
        for axis in [along, along.perp(), -along, -along.perp()] {
            let cost = SIDEWAYS * (1.0 + axis.dot(entrance.direction()));
            let (survey, depth) = Survey::across(&self.arrangement, axis);
            let (lane, door) = (survey.lane, survey.lane.locate(entrance.middle()).y);
            let farthest = (depth - PUBLIC_DEPTH).min(door - entrance.length() / 2.0) - counter.size.y;
            let offsets = (0..).map(|step| STAFF_DEPTH + STRIDE * f64::from(step)).take_while(|&at| at < farthest);
            for offset in offsets {
                let left_out = self.arrangement.staff_doors.iter().filter(|it| lane.locate(it.0.middle()).y > offset);
                let exposure: f64 = left_out.map(|&(_, is_guarded)| DOOR_LEFT_OUT[usize::from(is_guarded)]).sum();
                lines.push((cost + offset + exposure, lane, offset));
            }
        }
        lines.sort_by_number(|line| line.0);
        lines.into_iter().find_map(|(_, lane, offset)| self.try_run(counter, lane, offset)).unwrap_or(0)
    }

    fn try_run(&mut self, counter: &Piece, lane: Lane, offset: f64) -> Option<usize> {
        let middle = Segment::new(lane.pose(0.0, offset).at, lane.pose(lane.length, offset).at);
        let gap = 2.0 * self.arrangement.space.barriers.radius + GAP_MARGIN;
        let unit = [counter.sized(1.0, counter.size.y)];
        Survey::new(lane).stretches(&self.arrangement, &Measured::new(&unit), offset, 0.0, &mut self.free);
        let &[(start, end)] = &self.free[..] else { return None };
        // Whatever stops it short of a wall already leaves the gap.
        let is_walled = |at: f64| self.arrangement.polygon.depth(middle.part(0.0, at).b) < GAP_MARGIN;
        let (start, end) = match [start, end].map(is_walled) {
            [true, true] => (start + gap, end),
            _ if end - start + gap + 2.0 * GAP_MARGIN < lane.length => return None,
            _ => (start, end),
        };
        let count = ((end - start) / LONGEST).ceil();
        let length = (end - start) / count;
        let piece = [counter.sized(length, counter.size.y).reached(Reach::Near)];
        let mut with_counter = self.arrangement.clone();
        let mut poses = (0..count as u32).map(|index| lane.pose(start + length * (f64::from(index) + 0.5), offset));
        if !poses.all(|pose| with_counter.try_place(&Measured::new(&piece), pose)) {
            return None;
        }
        let run = Rect::before(middle, counter.size.y);
        with_counter.claims.push((Rect { half: run.half + Point::Y * gap, ..run }, Claim::Apron));
        self.arrangement = with_counter;
        Some(count as usize)
    }
}
