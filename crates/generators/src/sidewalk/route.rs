//! The path as the paving sees it: measured by arc length, with the strip's edges beside it and its sharp corners.

use super::{SidewalkInput, SidewalkSide};
use crate::geometry::{Path, Point, Segment, line::Line};

/// The cosine of 32°: the most that one wedge turns. A sharper bend of the path is a corner.
pub const SHARP: f64 = 0.848;
/// The share of a stretch between two points that their landings may take.
const MOST_LANDING: f64 = 0.8;

pub struct Route {
    /// A loop goes round three times, so that the middle lap has no ends.
    pub path: Path,
    pub closed: bool,
    /// The distances between which it is paved.
    pub start: f64,
    pub end: f64,
    /// Metres from the path to each edge of the strip, leftwards.
    pub left: f64,
    pub right: f64,
    pub piece_length: f64,
    pub corners: Vec<Corner>,
    heights: Vec<f64>,
    /// Metres either side of each point over which the strip is level, so that its legs meet on the inside.
    landings: Vec<f64>,
}

pub struct Corner {
    /// The index of its point.
    pub point: usize,
    /// The distances between which the strip overlaps itself, so that no whole slab fits.
    pub from: f64,
    pub to: f64,
    /// The line that parts its two legs, with the earlier on its left; none when either is too short for that.
    pub mitre: Option<Segment>,
}

impl Route {
    pub fn new(line: Line, input: &SidewalkInput) -> Self {
        let (lap, count) = (line.path.length(), line.heights.len() - 1);
        let (path, heights) = if input.closed {
            let laps = || (0..=3 * count).map(|index| index % count);
            (Path::new(laps().map(|i| line.path.points[i]).collect()), laps().map(|i| line.heights[i]).collect())
        } else {
            (line.path, line.heights)
        };
        let left = match input.side {
            SidewalkSide::Center => input.width / 2.0,
            SidewalkSide::Left => input.width,
            SidewalkSide::Right => 0.0,
        };
        let mut route = Self {
            closed: input.closed,
            start: 0.0,
            end: (lap - input.exit_distance).max(0.0),
            left,
            right: left - input.width,
            piece_length: input.piece_length,
            corners: Vec::new(),
            landings: vec![0.0; heights.len()],
            heights,
            path,
        };
        route.corners = (1..route.heights.len() - 1).filter_map(|point| route.corner_at(point)).collect();
        for corner in &route.corners {
            route.landings[corner.point] = (corner.to - corner.from) / 2.0;
        }
        if input.closed {
            // Where there is a corner, the loop closes in it and needs no cut of its own.
            let first = route.corners.iter().find(|corner| corner.point >= count && corner.to < 2.0 * lap);
            route.start = first.map_or(lap, |corner| corner.to);
            route.end = route.start + lap;
        }
        route
    }

    pub fn width(&self) -> f64 {
        self.left - self.right
    }

    /// The offsets of the inner edge and the outer one, on a turn to the left if `turn` is positive.
    pub fn inner_and_outer(&self, turn: f64) -> (f64, f64) {
        if turn > 0.0 { (self.left, self.right) } else { (self.right, self.left) }
    }

    pub fn heading(&self, distance: f64) -> Point {
        self.path.segment(self.path.index_at(distance)).direction()
    }

    pub fn height(&self, distance: f64) -> f64 {
        let index = self.path.index_at(distance);
        let (from, to) = (self.path.along[index], self.path.along[index + 1]);
        let (first, second) = (self.landings[index], self.landings[index + 1]);
        let shrink = if first + second > 0.0 { (MOST_LANDING * (to - from) / (first + second)).min(1.0) } else { 0.0 };
        let (from, to) = (from + first * shrink, to - second * shrink);
        let share = ((distance - from) / (to - from)).clamp(0.0, 1.0);
        self.heights[index] + (self.heights[index + 1] - self.heights[index]) * share
    }

    pub fn corner(&self, point: usize) -> Option<&Corner> {
        self.corners.binary_search_by_key(&point, |corner| corner.point).ok().map(|index| &self.corners[index])
    }

    fn corner_at(&self, point: usize) -> Option<Corner> {
        let (before, after) = (self.path.segment(point - 1), self.path.segment(point));
        let (u, v) = (before.direction(), after.direction());
        if u.dot(v) >= SHARP {
            return None;
        }
        let inner = self.inner_and_outer(u.perp_dot(v)).0.abs();
        let reach = inner * ((1.0 - u.dot(v)) / (1.0 + u.dot(v)).max(1e-12)).max(0.0).sqrt();
        let room = before.length().min(after.length());
        let mitre = (inner > 0.0 && reach <= room).then(|| Segment::new(after.a, after.a + (u + v).perp()));
        let reach = if reach <= room { reach } else { room.min(self.width()) };
        let at = self.path.along[point];
        Some(Corner { point, from: at - reach, to: at + reach, mitre })
    }
}
