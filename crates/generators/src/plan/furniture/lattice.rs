//! Lays groups out in straight lines, as today's large rooms have them: aisles, a class before its board, and tills.

use super::{
    arrangement::Arrangement,
    claim::Claim,
    lanes::{Lane, Survey},
    pose::{Measured, Pose},
    rect::Rect,
    sites::{Placer, WAY_ROUND},
};
use crate::geometry::Point;

/// The shares of its pitch by which a lattice is shifted, in search of the one that stairs and doors spoil least.
const SHIFTS: [f64; 4] = [0.0, 0.25, 0.5, 0.75];
/// How many times as much a group counts when its aisle leads away from the entrance, so that one sees along it.
const WORTH_OF_A_VIEW: f64 = 1.3;
/// Metres between an audience and what it faces, which leave room for a speaker's desk.
const FORECOURT: f64 = 1.9;
/// Metres between the wall of the entrance and what stands by it, in which people leave.
const WAY_OUT: f64 = 1.8;
/// Metres kept free straight in from the entrance, and on each side of it.
const WAY_IN: (f64, f64) = (6.0, 0.5);

impl Arrangement {
    /// Whether the ground lies in the room, with nothing solid on it.
    pub fn is_clear(&self, ground: Rect) -> bool {
        self.holds(ground)
            && !self.claims.iter().any(|&(rect, claim)| matches!(claim, Claim::Solid(_)) && rect.overlaps(ground))
    }

    /// The poses on a lattice that have room for the group, and a `margin` round it.
    fn lattice(&self, group: &Measured, lane: Lane, columns: &[f64], rows: &[f64], margin: Point) -> Vec<Pose> {
        let all = rows.iter().flat_map(|&row| columns.iter().map(move |&column| lane.pose(column, row)));
        all.filter(|&pose| self.is_clear(pose.ground(group).grown(margin.x, margin.y)) && self.has_room(group, pose))
            .collect()
    }
}

impl Placer {
    /// Lays up to `most` groups on a lattice, with `gap` metres between them along and across, and says how many.
    pub fn place_aisles(&mut self, group: &Measured, gap: Point, most: usize) -> usize {
        let arrangement = &self.arrangement;
        let margin = (gap * 0.8).max(Point::splat(WAY_ROUND));
        let pitch = group.size + gap;
        let mut best = (0.0, Vec::new());
        for axis in [arrangement.axis(), arrangement.axis().perp()] {
            let (survey, depth) = Survey::across(arrangement, axis);
            let leads_in = arrangement.entrance.is_some_and(|door| door.direction().dot(axis).abs() < 0.5);
            for shift in SHIFTS.iter().flat_map(|&x| SHIFTS.map(|y| Point::new(x, y) * pitch)) {
                let columns = starts(survey.lane.length, group.size.x, gap.x, margin.x, shift.x);
                let columns: Vec<f64> = columns.iter().map(|start| start + group.size.x / 2.0).collect();
                let rows = starts(depth, group.size.y, gap.y, margin.y, shift.y);
                let poses = arrangement.lattice(group, survey.lane, &columns, &rows, margin);
                let worth = poses.len() as f64 * if leads_in { WORTH_OF_A_VIEW } else { 1.0 };
                if worth > best.0 {
                    best = (worth, poses);
                }
            }
        }
        self.place_all(group, &best.1, most, margin)
    }

    /// Lays up to `most` groups in rows, from the front to the back. Their backs are towards what the room faces.
    pub fn place_audience(&mut self, group: &Measured, gap: Point, most: usize) -> usize {
        let focus = self.arrangement.focus.unwrap_or_else(|| self.far_end());
        let (survey, depth) = Survey::across(&self.arrangement, focus.direction());
        let front = survey.lane.locate(focus.middle()).y + FORECOURT;
        let columns = starts(survey.lane.length, group.size.x, gap.x, WAY_ROUND, 0.0);
        let columns: Vec<f64> = columns.iter().map(|start| start + group.size.x / 2.0).collect();
        let rows = (0..).map(|row| front + f64::from(row) * (group.size.y + gap.y));
        let rows: Vec<f64> = rows.take_while(|row| row + group.size.y < depth).collect();
        let poses = self.arrangement.lattice(group, survey.lane, &columns, &rows, Point::ZERO);
        self.place_all(group, &poses, most, Point::splat(WAY_ROUND))
    }

    /// Lays up to `most` groups side by side, with their backs to the entrance and on its roomier side.
    pub fn place_by_entrance(&mut self, group: &Measured, gap: Point, most: usize) -> usize {
        let Some(door) = self.arrangement.entrance else { return 0 };
        let way_in = Rect::before(door, WAY_IN.0).grown(WAY_IN.1, 0.0);
        self.arrangement.claims.push((way_in, Claim::Apron));
        let lane = Lane::along(door);
        let [left, right] = [-1.0, 1.0].map(|side| {
            let first = way_in.half.x + group.size.x / 2.0;
            let column = |index: usize| lane.length / 2.0 + side * (first + index as f64 * (group.size.x + gap.x));
            let columns: Vec<f64> = (0..most).map(column).collect();
            self.arrangement.lattice(group, lane, &columns, &[WAY_OUT], Point::splat(WAY_ROUND))
        });
        let poses = if left.len() > right.len() { left } else { right };
        self.place_all(group, &poses, most, Point::new(gap.x, WAY_OUT))
    }

    /// Takes the poses in their order, and keeps a `margin` free round each.
    fn place_all(&mut self, group: &Measured, poses: &[Pose], most: usize, margin: Point) -> usize {
        let taken = poses.iter().filter(|&&pose| self.arrangement.try_place(group, pose)).take(most);
        let ways: Vec<Rect> = taken.map(|pose| pose.ground(group).grown(margin.x, margin.y)).collect();
        self.arrangement.claims.extend(ways.iter().map(|&way| (way, Claim::Apron)));
        ways.len()
    }
}

/// Where things of a size start in a length: as many as fit between two margins, centred and then shifted. A shift
/// brings one more in at the near end.
fn starts(length: f64, size: f64, gap: f64, margin: f64, shift: f64) -> Vec<f64> {
    let pitch = size + gap;
    let count = ((length - 2.0 * margin + gap) / pitch) as i32;
    let first = (length - f64::from(count) * pitch + gap) / 2.0 + shift;
    (-i32::from(shift > 0.0)..count).map(|index| first + f64::from(index) * pitch).collect()
}
