//! What is painted and parked on a roadway. Towns, blocks and rows all describe theirs in one way.
//!
//! ```text
//!          clear   crossing  stop line        bays
//!   ═════╗       ╔═══════════════════════════════════════   left kerb
//!        ║       ║  ▬▬▬▬    ┃        └──────┴──────┴────
//!     o──╫───────╫──▬▬▬▬────┸─── ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ─ ►    path
//!        ║       ║  ▬▬▬▬
//!   ═════╝       ╚═══════════════════════════════════════
//! ```

mod beside_kerb;
mod markings;
mod parking;

pub use beside_kerb::add_road_beside;
pub use parking::add_cars_of_town;

use super::Outdoors;
use crate::{
    geometry::{Frame, Path, Point, Polygon, TOUCH},
    theme::Streetscape,
    town::{Link, LinkEnd},
};

/// Metres across a parking space, and along one.
const BAY_WIDTH: f64 = 2.1;
const BAY_LENGTH: f64 = 5.8;
pub const BAY: Point = Point::new(BAY_WIDTH, BAY_LENGTH);
/// Metres from where a roadway is clear of its junction to a crossing, which leaves room for the kerb to turn.
const BEFORE_CROSSING: f64 = 2.4;
/// Metres along the roadway that a crossing takes, and from it to the stop line.
const CROSSING: f64 = 3.0;
const BEFORE_STOP_LINE: f64 = 1.2;
/// Metres up for each metre along. A steeper street may have steps, and gets no paint and no cars.
const STEEPEST: f64 = 0.15;

/// One stretch between junctions, in the frame of some outdoors.
pub struct Roadway<'a> {
    design: &'a Streetscape,
    path: Path,
    width: f64,
    ends: [LinkEnd; 2],
    /// Whether cars park on its left, and on its right.
    parks: [bool; 2],
    share: Share,
}

/// How much of a roadway is the entry's to paint and to park on.
#[derive(Clone, Copy, PartialEq)]
enum Share {
    Whole,
    /// The entry across it has the right side.
    AllButRight,
    /// The entry across it has the rest.
    LeftSide,
}

impl<'a> Roadway<'a> {
    pub fn of_link(link: &Link, frame: Frame, design: &'a Streetscape) -> Self {
        let path = Path::new(link.path.iter().map(|&at| frame.to_local(at)).collect());
        Self {
            design,
            path,
            width: link.width,
            ends: link.ends,
            parks: room_to_park(link.width, design),
            share: Share::Whole,
        }
    }

    /// The same, seen from its other end.
    fn reversed(&self) -> Self {
        Self {
            path: Path::new(self.path.points.iter().rev().copied().collect()),
            ends: [self.ends[1], self.ends[0]],
            parks: [self.parks[1], self.parks[0]],
            ..*self
        }
    }

    fn heading(&self, along: f64) -> Point {
        let [from, to] = [along - 1.0, along + 1.0].map(|it| self.on_path(it));
        (to - from).normalize_or(Point::X)
    }

    fn on_path(&self, along: f64) -> Point {
        self.path.at(along.min(self.path.length() - TOUCH).max(0.0))
    }

    /// The point so many metres along it, and so many to the left of its middle.
    fn at(&self, along: f64, left: f64) -> Point {
        self.on_path(along) + self.heading(along).perp() * left
    }

    /// A rectangle in those measures, which follows its bends.
    fn patch(&self, [from, to]: [f64; 2], left: [f64; 2]) -> Polygon {
        let bends = self.path.along.iter().copied().filter(|&along| along > from + 1.0 && along < to - 1.0);
        let stations: Vec<f64> = [from].into_iter().chain(bends).chain([to]).collect();
        let out = stations.iter().map(|&along| self.at(along, left[0].min(left[1])));
        let back = stations.iter().rev().map(|&along| self.at(along, left[0].max(left[1])));
        out.chain(back).collect::<Vec<_>>().into()
    }

    fn is_gentle(&self, along: f64, outdoors: &Outdoors) -> bool {
        let [from, to] = [along - 2.0, along + 2.0].map(|it| outdoors.lift(self.on_path(it)));
        (to - from).abs() < 4.0 * STEEPEST
    }

    fn has_crossing(&self, end: usize) -> bool {
        let least = self.design.markings.as_ref().and_then(|markings| markings.crossings);
        let room = self.path.length() - self.ends[0].clear - self.ends[1].clear;
        let crossings = if end == 0 { 1.0 } else { 2.0 };
        let fits = room > crossings * (2.0 * BEFORE_CROSSING + CROSSING + BEFORE_STOP_LINE);
        self.ends[end].is_junction && least.is_some_and(|least| self.width >= least) && fits
    }

    /// Metres from an end to where traffic stops, or would.
    fn stop_line(&self, end: usize) -> f64 {
        let crossing = if self.has_crossing(end) { BEFORE_CROSSING + CROSSING } else { 0.0 };
        self.ends[end].clear + crossing + if self.ends[end].is_junction { BEFORE_STOP_LINE } else { 0.0 }
    }
}

/// Whether a roadway of this width has cars on one side, and on a second.
fn room_to_park(width: f64, design: &Streetscape) -> [bool; 2] {
    [0.0, BAY_WIDTH].map(|more| design.parking.as_ref().is_some_and(|parking| width >= parking.least_width + more))
}
