//! Guesses how well a piece of floor will divide into rooms, before it is divided.

use super::{
    draft::Access,
    survey::Measure,
    weights::{floor, guess},
};
use crate::{
    geometry::{Aabb, Segment},
    order::Limited,
    plan::openings::narrowest_door,
};

/// Metres of wall beside a door, on both sides together.
const JAMBS: f64 = 0.12;
/// Square metres and metres under which a piece can only be a closet.
pub const CLOSET_AREA: f64 = 6.5;
pub const ROOM_WIDTH: f64 = 2.05;
/// Metres into a room that its windows light.
pub const DAYLIGHT_DEPTH: f64 = 5.2;
/// Metres of window wall that one room takes at least.
const FRONTAGE: f64 = 2.2;
/// How many times the estimate of a corridor it may cost to leave a piece without one, while one can still be cut.
const CORRIDOR_DOUBT: f64 = 1.5;
/// Square metres under which a piece is only the thickness of a wall.
const NOTHING: f64 = 0.2;
/// Square metres: the room that a floor is assumed to be divided into when its list says nothing.
pub const USUAL_ROOM: f64 = 14.0;

/// What the pieces of a floor are meant to become.
#[derive(Clone, Copy, Debug)]
pub struct Needs {
    /// The area of a typical room or flat.
    pub size: f64,
    /// From 0 to 1: how much of the floor should open straight onto a corridor, and how much wants a window.
    pub privacy: f64,
    pub light: f64,
    /// Metres of wall that the narrowest door takes.
    pub door_span: f64,
    /// Whether corridors are still to be cut, so that a deep piece is no great loss.
    pub expects_corridors: bool,
}

impl Needs {
    pub fn new(clearance: f64) -> Self {
        Self { size: USUAL_ROOM, privacy: 1.0, light: 1.0, door_span: door_span(clearance), expects_corridors: false }
    }

    /// The depth of a typical room.
    pub fn depth(&self) -> f64 {
        self.size.sqrt()
    }

    /// The farthest that a corner can lie from a corridor, and still be in a room that opens onto it.
    pub fn reach(&self) -> f64 {
        guess::REACH.0 * self.depth() + guess::REACH.1
    }
}

pub fn door_span(clearance: f64) -> f64 {
    narrowest_door(clearance) + JAMBS
}

/// A stretch of wall where a door could lead into a piece, in the coordinates of its survey.
#[derive(Clone, Copy, Debug)]
pub struct Approach {
    pub face: Segment,
    pub access: Access,
    /// The space behind it, unless that is only being thought of.
    pub space: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Prospect {
    /// In square metres, all told.
    pub waste: f64,
    /// The part of that which a corridor along it would mend.
    pub unserved: f64,
    pub area: f64,
    /// How many rooms with a window it can hold at most, and how many rooms it takes at least to fill it.
    pub lit_rooms: f64,
    pub fewest_rooms: f64,
    /// Whether a door could lead in from anything but a private room.
    pub is_reached: bool,
}

impl Prospect {
    pub fn plus(self, other: Self, times: f64) -> Self {
        Self {
            waste: self.waste + other.waste * times,
            unserved: self.unserved + other.unserved * times,
            area: self.area + other.area * times,
            lit_rooms: self.lit_rooms + other.lit_rooms * times,
            fewest_rooms: self.fewest_rooms + other.fewest_rooms * times,
            ..self
        }
    }
}

/// `within` is the box that was measured, and `corners` the box round the floor in it.
pub fn prospect<'a>(
    measure: &Measure,
    [within, corners]: [Aabb; 2],
    approaches: impl Iterator<Item = &'a Approach>,
    needs: &Needs,
) -> Prospect {
    let (area, mean_width) = (measure.area, measure.mean_width());
    if area < NOTHING {
        return Prospect::default();
    }
    let corners = [corners.0, corners.0.with_x(corners.1.x), corners.1, corners.1.with_x(corners.0.x)];
    let (mut doors, mut best, mut distances) = (0.0, Access::Shut, [f64::INFINITY; 4]);
    for approach in approaches {
        // The box round a wall is that wall, or near enough, since a survey is turned to lie along the walls.
        let Segment { a, b } = approach.face;
        let (low, high) = (a.min(b).max(within.0), a.max(b).min(within.1));
        let span = high - low;
        if span.min_element() < 0.0 || span.length_squared() < needs.door_span * needs.door_span {
            continue;
        }
        best = best.min(approach.access);
        if approach.access == Access::Way {
            doors += ((span.length() + JAMBS) / (needs.door_span + JAMBS)).floor();
            for (corner, known) in corners.iter().zip(&mut distances) {
                *known = corner.max(low).min(high).distance_squared(*corner).at_most(*known);
            }
        }
    }
    let is_reached = best < Access::Private;
    if area < CLOSET_AREA || measure.width < ROOM_WIDTH {
        let is_strip = area >= CLOSET_AREA || mean_width < needs.door_span;
        let unserved = if is_reached { 0.0 } else { floor::CLOSET_FLOOR * area };
        let waste = floor::CLOSET + area * if is_strip { floor::STRIP } else { floor::CLOSET_FLOOR } + unserved;
        return Prospect { waste, unserved, area, is_reached, ..Prospect::default() };
    }

    let rooms = (area / needs.size + 0.5).floor().at_least(1.0);
    let thin = (guess::THIN.0 * needs.depth().at_most(guess::THIN.1) - mean_width).at_least(0.0) * measure.length;
    let ragged = if rooms < guess::ROOMS_ROUND_A_NOTCH { measure.ragged() } else { 0.0 };
    let dark = (area - measure.light * DAYLIGHT_DEPTH).at_least(0.0);

    let rate = floor::UNSERVED[0] + (floor::UNSERVED[1] - floor::UNSERVED[0]) * needs.privacy;
    let unserved = if best == Access::Way {
        let farthest = distances.into_iter().fold(0.0, f64::at_least).sqrt();
        let share =
            (1.0 - needs.reach() / farthest).at_least(guess::WITHOUT_DOOR * (1.0 - doors / rooms)).at_least(0.0);
        let corridor =
            CORRIDOR_DOUBT * floor::CORRIDOR * (farthest - needs.reach()).at_least(1.0) * (needs.door_span + 0.5);
        let has_width = mean_width > needs.door_span + guess::BESIDE_CORRIDOR * needs.depth();
        if needs.expects_corridors && has_width { corridor.at_most(rate * share * area) } else { rate * share * area }
    } else {
        area * if best == Access::Shared { rate * floor::SERVED_BY_ROOM } else { rate.at_least(floor::CLOSET_FLOOR) }
    };
    let lit_rooms = (area / (guess::ROOM_SIZES.0 * needs.size).at_most(area))
        .floor()
        .at_most((measure.light / FRONTAGE + guess::FRONTAGE_SPARED).floor());
    Prospect {
        waste: floor::THIN * thin + floor::RAGGED * ragged + floor::DARK * needs.light * dark + unserved,
        unserved,
        area,
        lit_rooms: lit_rooms * if best <= Access::Shared { 1.0 } else { guess::BEHIND_SERVICE },
        fewest_rooms: (area / (guess::ROOM_SIZES.1 * needs.size)).ceil(),
        is_reached,
    }
}
