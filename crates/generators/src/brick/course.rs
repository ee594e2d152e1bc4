//! Divides one course of a run into slots.
//!
//! ```text
//!   +-----+-------+-------+---+     A course that runs through a corner starts with half a brick and
//!   |  .  |       |       |   |     the corner; the next stops short of it and starts with a whole one.
//!   +--+--+----+--+----+--+---+     A free end is a corner of no length. So every joint lies half a
//!      |       |       |      |     brick from those below it.
//!      +-------+-------+------+
//! ```

use crate::geometry::{Path, Segment};

/// Metres. Cutting leaves no shorter or lower piece.
const SMALLEST: f64 = 0.025;

/// A stretch of wall with no corner in it. Its path is the middle line, through the corners at its ends.
pub struct Run {
    pub path: Path,
    /// None for a ring.
    pub ends: Option<[End; 2]>,
}

#[derive(Clone, Copy, Debug)]
pub struct End {
    /// Metres of the path that only every second course reaches.
    pub corner: f64,
    /// Those are the courses of this parity.
    pub parity: u32,
}

/// The place of one brick.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    /// Metres along the run.
    pub from: f64,
    pub to: f64,
    /// The middle line of the brick.
    pub line: Segment,
    pub bottom: f64,
    pub top: f64,
}

/// How many pieces fill a length, if none may be longer than `most`.
pub fn fewest(length: f64, most: f64) -> f64 {
    (length / most - 1e-9).ceil().max(1.0)
}

impl Run {
    /// No brick is longer than `most`.
    pub(super) fn course(&self, layer: u32, [bottom, top]: [f64; 2], most: f64, depth: f64) -> Vec<Slot> {
        let joints = self.joints(layer, most);
        let slot =
            |pair: &[f64]| Slot { from: pair[0], to: pair[1], line: self.path.chord(pair[0], pair[1]), bottom, top };
        let mut slots: Vec<Slot> = joints.windows(2).filter(|pair| pair[1] - pair[0] > SMALLEST).map(slot).collect();
        if self.path.points.len() > 2 {
            self.ease_round_bends(&mut slots, depth);
        }
        slots
    }

    fn joints(&self, layer: u32, most: f64) -> Vec<f64> {
        let length = self.path.length();
        let Some([start, end]) = self.ends else {
            let count = fewest(length, most).max(3.0);
            let shift = f64::from(layer % 2) / 2.0;
            return (0..=count as u32).map(|joint| (f64::from(joint) + shift) * length / count).collect();
        };
        let (inner, [runs_back, runs_on]) =
            (length - start.corner - end.corner, [start, end].map(|end| layer % 2 == end.parity));
        let (first, last) =
            (if runs_back { 0.0 } else { start.corner }, if runs_on { length } else { length - end.corner });
        // Where the ends take turns, each course holds an odd half brick, and is the one below turned round.
        let half = if start.parity == end.parity { 0.0 } else { 0.5 };
        // Half a brick and a corner are one brick, unless the corner is too deep for that to be of any use.
        let most = most.min(2.0 * (most - start.corner.max(end.corner))).max(most / 2.0);
        let count = if inner <= half * most { half } else { fewest(inner - half * most, most) + half };
        let shift = if runs_back { 0.5 } else { 1.0 };
        let places = (0..).map(|joint| f64::from(joint) + shift).take_while(|&place| place < count - 0.25);
        [first].into_iter().chain(places.map(|place| start.corner + inner * place / count)).chain([last]).collect()
    }

    /// Shortens bricks until their inner corners only touch.
    fn ease_round_bends(&self, slots: &mut Vec<Slot>, depth: f64) {
        let ways: Vec<_> = slots.iter().map(|slot| slot.line.direction()).collect();
        let count = ways.len();
        let trim = |joint: usize| {
            let (u, v) = (ways[(joint + count - 1) % count], ways[joint % count]);
            let is_end = self.ends.is_some() && (joint == 0 || joint == count);
            if is_end { 0.0 } else { depth / 2.0 * u.perp_dot(v).abs() / (1.0 + u.dot(v)).max(0.01) }
        };
        let mut index = 0;
        slots.retain_mut(|slot| {
            let (from, to) = (trim(index), slot.line.length() - trim(index + 1));
            (slot.line, index) = (slot.line.part(from, to), index + 1);
            to - from > SMALLEST
        });
    }
}

impl Slot {
    /// What is left of it round a rectangle, given along the run and in elevation, in order.
    pub(super) fn less(self, [from, to]: [f64; 2], [bottom, top]: [f64; 2]) -> impl Iterator<Item = Self> {
        let (from, to) = (from.clamp(self.from, self.to), to.clamp(self.from, self.to));
        let across = self.part(from, to);
        let under = Self { top: bottom.min(self.top), ..across };
        let pieces = [
            self.part(self.from, from),
            under,
            Self { bottom: top.max(self.bottom), ..across },
            self.part(to, self.to),
        ];
        pieces.into_iter().filter(|piece| piece.to - piece.from > SMALLEST && piece.top - piece.bottom > SMALLEST)
    }

    fn part(self, from: f64, to: f64) -> Self {
        let at = |place: f64| self.line.at((place - self.from) / (self.to - self.from));
        Self { from, to, line: Segment::new(at(from), at(to)), ..self }
    }
}

/// Cuts a rectangle out of a course.
pub fn take(slots: &mut Vec<Slot>, along: [f64; 2], up: [f64; 2]) {
    let meets = |slot: &Slot| {
        slot.from < along[1] && slot.to > along[0] && slot.bottom < up[1] - 1e-6 && slot.top > up[0] + 1e-6
    };
    for index in (0..slots.len()).rev() {
        if meets(&slots[index]) {
            let slot = slots[index];
            slots.splice(index..=index, slot.less(along, up));
        }
    }
}
