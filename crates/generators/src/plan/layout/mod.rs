//! A plan's layout: the little that must be stored to get the same rooms again.
//!
//! ```text
//! solver ─► layout ─► floors ─► hearths ─► furniture
//!             ▲  │
//!    a caller ┘  └─► edits
//! ```
//!
//! Floors are only ever made by reading a layout, so one that is given back cannot give other floors than it had.

mod balconies;
mod checks;
mod format;
mod lifts;
mod openings;
mod pieces;
mod read;
mod repeats;
mod rooms;
mod stairs;
mod tops;

pub(super) use balconies::RAILING;
pub(super) use checks::named;
pub use format::*;
pub(super) use pieces::{ground_of, stored_piece};
pub(super) use read::{Source, explain, read, source_of};

use super::{
    Quad,
    shell::{Mass, Shell, corners_of, stacking::GivenMass},
};
use crate::geometry::{Frame, Point, Position, Segment, TOUCH, input::positions, ring};

/// Layouts are written to the millimetre, which keeps them short.
pub(super) fn to_millimetre(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0 + 0.0
}

pub(super) fn stored(point: Point) -> Position {
    Position(point.map(to_millimetre))
}

/// Metres by which a corner of a room may stand off a straight wall and be dropped. Rounding makes such corners.
const STRAIGHT: f64 = 2.0 * TOUCH;

pub(super) fn stored_ring(corners: impl IntoIterator<Item = Point>) -> Vec<Position> {
    let rounded: Vec<Point> = corners.into_iter().map(|corner| stored(corner).0).collect();
    let kept = if rounded.len() > 4 { ring::without_straight_points(&rounded, STRAIGHT) } else { rounded };
    kept.into_iter().map(Position).collect()
}

/// Metres by which a corner of a rectangle that a caller has drawn may be out of place.
const OUT_OF_SQUARE: f64 = 0.02;

/// The corners anticlockwise, if they are those of a rectangle.
fn rectangle_of(corners: &[Point]) -> Option<Quad> {
    let mut quad = Quad::try_from(corners).ok()?;
    if ring::signed_area(&quad) < 0.0 {
        quad.reverse();
    }
    let exact = ring::edge(&quad, 0).strip(ring::edge(&quad, 1).length());
    let is_square = exact.iter().zip(&quad).all(|(exact, given)| exact.distance(*given) < OUT_OF_SQUARE);
    (is_square && ring::signed_area(&quad) > 0.0).then_some(quad)
}

/// The stack that has this back.
pub(super) fn stored_stack(back: Segment) -> LayoutStack {
    let along = back.direction();
    LayoutStack { at: stored(back.middle()), rotation: to_millimetre(libm::atan2(along.y, along.x).to_degrees()) }
}

pub(super) fn points(positions: &[Position]) -> Vec<Point> {
    positions.iter().map(|position| position.0).collect()
}

impl PlanLayout {
    /// The ground floor is 0, the cellar -1, and the attic the number of storeys.
    pub(super) fn level_mut(&mut self, number: i32) -> Option<&mut LayoutFloor> {
        match usize::try_from(number) {
            Ok(index) if index == self.floors.len() => self.attic.as_mut(),
            Ok(index) => self.floors.get_mut(index),
            Err(_) => self.cellar.as_mut().filter(|_| number == -1),
        }
    }

    /// With the masses and the place of a shell, and no floors yet.
    pub(super) fn of_shell(shell: &Shell) -> Self {
        let mass = |mass: &Mass| LayoutMass {
            role: mass.role,
            outline: positions(&corners_of(&mass.outline.outer)),
            holes: mass.outline.holes.iter().map(|hole| positions(&corners_of(hole))).collect(),
            base: mass.base as u32,
            storeys: Some(mass.storeys as u32).filter(|_| mass.storeys != shell.floors()),
            ..LayoutMass::topped(mass.top)
        };
        let given = |mass: &GivenMass| LayoutMass {
            outline: positions(&mass.outline.outer),
            holes: mass.outline.holes.iter().map(|hole| positions(hole)).collect(),
            base: mass.storeys.start as u32,
            storeys: Some(mass.storeys.end as u32).filter(|_| mass.storeys.end != shell.floors()),
            open: mass.is_open,
            ..LayoutMass::topped(mass.top)
        };
        let Frame { origin, x_axis } = shell.placement;
        Self {
            origin: Some(Position(origin)).filter(|_| origin != Point::ZERO),
            x_axis: Some(Position(x_axis)).filter(|_| x_axis != Point::X),
            wall: Some(shell.wall),
            masses: match &shell.stacking {
                Some(stacking) => stacking.given.iter().map(given).collect(),
                None => shell.masses.iter().map(mass).collect(),
            },
            stacked: shell.stacking.is_some(),
            ..Self::default()
        }
    }
}
