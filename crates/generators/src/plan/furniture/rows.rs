//! Fills a floor with many of a kind: tables or racks in ranks, and seats in rows along an aisle.

use super::{
    arrangement::Arrangement,
    claim::Claim,
    lanes::{Lane, Survey},
    pose::{Measured, Pose},
    rect::Rect,
    sites::{Placer, WAY_ROUND},
};
use crate::{
    furniture::Piece,
    geometry::{Point, Segment},
};

/// Metres between ranks, and between the groups of one.
const BETWEEN_RANKS: f64 = 0.8;
/// Metres from the back of one row of seats to the back of the next.
const ROW_PITCH: f64 = 1.0;
/// Metres between the first row and what it faces: in a small room, and in one of [`SPACIOUS`] width.
const FORECOURT: [f64; 2] = [1.1, 1.9];
/// Metres of the middle aisle, likewise.
const AISLE: [f64; 2] = [1.0, 1.5];
/// Metres along the side walls, likewise.
const SIDE_AISLE: [f64; 2] = [0.0, 0.8];
/// Metres across.
const SPACIOUS: f64 = 6.5;
/// Metres: the shortest seat worth having, and the longest before another aisle.
const SEAT: (f64, f64) = (1.0, 3.6);

impl Arrangement {
    /// Keeps a way from each door in a side wall to the middle of the rows, which run along the lane.
    fn keep_cross_aisles(&mut self, rows: Lane) {
        let is_at_side = |doorway: &Rect| doorway.along.dot(rows.frame.x_axis).abs() < 0.5;
        let doorways = self.claims.iter().filter(|(rect, claim)| *claim == Claim::Doorway && is_at_side(rect));
        let half = Point::new(BETWEEN_RANKS / 2.0, rows.length / 2.0);
        let aisles: Vec<_> = doorways.map(|&(doorway, _)| (Rect { half, ..doorway }, Claim::Apron)).collect();
        self.claims.extend(aisles);
    }

    /// Makes the front of a group what rows of seats face, unless there is a sanctum.
    pub fn focus_on(&mut self, group: &Measured, pose: Pose) {
        let (middle, half) = (pose.at + pose.along.perp() * group.size.y, pose.along * (group.size.x / 2.0));
        self.focus.get_or_insert(Segment::new(middle - half, middle + half));
    }
}

impl Placer {
    /// Spreads up to `most` groups over the floor, whichever way round more of them fit, and says how many it placed.
    pub fn place_ranks(&mut self, group: &Measured, most: usize) -> usize {
        let axis = self.arrangement.axis();
        let [lengthwise, crosswise] = [axis, axis.perp()].map(|axis| self.ranks(group, axis));
        let poses = if crosswise.len() > lengthwise.len() { crosswise } else { lengthwise };
        // Where more fit than are wanted, those left out are spread evenly too.
        let count = most.min(poses.len());
        let mut placed = 0;
        for pose in (0..count).map(|index| poses[(2 * index + 1) * poses.len() / (2 * count)]) {
            if self.arrangement.try_place(group, pose) {
                self.arrangement.keep_way_round(pose.ground(group));
                placed += 1;
            }
        }
        placed
    }

    fn ranks(&mut self, group: &Measured, axis: Point) -> Vec<Pose> {
        let (mut survey, depth) = Survey::across(&self.arrangement, axis);
        let mut poses = Vec::new();
        let mut offset = WAY_ROUND;
        // A rank takes its even share of the depth that is left, or else tries a little further on.
        while let Some(middle) = spaced(offset, depth - WAY_ROUND, group.size.y).next() {
            let (back, before) = (middle - group.size.y / 2.0, poses.len());
            survey.stretches(&self.arrangement, group, back, WAY_ROUND - 0.01, &mut self.free);
            let all = self.free.iter().flat_map(|&(start, end)| spaced(start, end, group.size.x));
            poses.extend(
                all.map(|distance| survey.lane.pose(distance, back))
                    .filter(|&pose| self.arrangement.has_room(group, pose)),
            );
            offset = if poses.len() > before {
                middle + group.size.y / 2.0 + BETWEEN_RANKS
            } else {
                offset + BETWEEN_RANKS / 2.0
            };
        }
        poses
    }

    /// Lays rows of one kind of seat, cut to length, and says how many it placed.
    pub fn place_rows(&mut self, seat: &Piece, most: usize) -> usize {
        let focus = self.arrangement.focus.unwrap_or_else(|| self.far_end());
        // Seats face the focus, so their lanes run the other way, from the back of the room.
        let (mut survey, _) = Survey::across(&self.arrangement, -focus.direction());
        let (front, scale) = (survey.lane.locate(focus.middle()), usize::from(survey.lane.length >= SPACIOUS));
        let aisle = Rect::before(focus, front.y);
        self.arrangement
            .claims
            .push((Rect { half: Point::new(AISLE[scale] / 2.0, aisle.half.y), ..aisle }, Claim::Apron));
        if scale == 1 {
            self.arrangement.keep_cross_aisles(survey.lane);
        }
        let (mut offset, mut placed) = (front.y - FORECOURT[scale] - seat.size.y, 0);
        while offset >= SIDE_AISLE[scale] && placed < most {
            placed += self.place_row(&mut survey, offset, seat, SIDE_AISLE[scale]);
            offset -= ROW_PITCH;
        }
        placed
    }

    fn place_row(&mut self, survey: &mut Survey, offset: f64, seat: &Piece, side_aisle: f64) -> usize {
        survey.stretches(
            &self.arrangement,
            &Measured::new(&[seat.sized(SEAT.0, seat.size.y)]),
            offset,
            0.0,
            &mut self.free,
        );
        // The row in front is no obstacle, so the side aisles are cut from the lane and not kept as a margin.
        let stretches =
            self.free.iter().map(|&(start, end)| (start.max(side_aisle), end.min(survey.lane.length - side_aisle)));
        let mut placed = 0;
        for (start, end) in stretches.filter(|(start, end)| end - start >= SEAT.0) {
            let count = ((end - start + BETWEEN_RANKS) / (SEAT.1 + BETWEEN_RANKS)).ceil();
            let pitch = (end - start + BETWEEN_RANKS) / count;
            let cut = [seat.sized(pitch - BETWEEN_RANKS, seat.size.y)];
            for index in 0..count as usize {
                let pose = survey.lane.pose(start + index as f64 * pitch + cut[0].size.x / 2.0, offset);
                placed += usize::from(self.arrangement.try_place(&Measured::new(&cut), pose));
            }
        }
        placed
    }

    /// The end of the room that lies further from the entrance, with the room on its left.
    pub(super) fn far_end(&self) -> Segment {
        let [first, second] = [1.0, -1.0].map(|sign| {
            let end = Survey::across(&self.arrangement, self.arrangement.axis().perp() * sign).0.lane;
            Segment::new(end.frame.origin, end.pose(end.length, 0.0).at)
        });
        let nearer = |door: Segment| first.distance(door.middle()) < second.distance(door.middle());
        if self.arrangement.entrance.is_some_and(nearer) { second } else { first }
    }
}

/// The middles of as many things of this size as fit between two ends, evenly spread.
fn spaced(start: f64, end: f64, size: f64) -> impl Iterator<Item = f64> {
    let count = ((end - start + BETWEEN_RANKS) / (size + BETWEEN_RANKS)) as usize;
    let pitch = (end - start + BETWEEN_RANKS) / count as f64;
    (0..count).map(move |index| start - BETWEEN_RANKS / 2.0 + (index as f64 + 0.5) * pitch)
}
