//! The sizes of doors and windows, and how one is cut through the wall behind a room.

use super::{Quad, WindowKind, stairwell::reach};
use crate::geometry::{Point, Ring, Segment, TOUCH, bounds, ring};

/// Metres by which a door is wider than the body that passes it: at least, and as a rule.
const LEAST_DOOR_MARGIN: f64 = 0.2;
const USUAL_DOOR_MARGIN: f64 = 0.25;
/// Metres: the height of a narrow door, and the wall that is left over a wide one.
const DOOR_HEIGHT: f64 = 2.05;
const LINTEL: f64 = 0.45;
/// Metres from a face within which a point is on its wall, and the thickest wall that is pierced.
const NEAR_WALL: f64 = 0.8;
const THICKEST: f64 = 2.0;
/// Metres by which a wall's thickness may differ from one side of an opening to the other.
const TAPER: f64 = 0.05;
/// Metres of wall that are left beside an opening which had to slide to fit.
const JAMB: f64 = 0.06;

pub fn narrowest_door(clearance: f64) -> f64 {
    clearance + LEAST_DOOR_MARGIN
}

pub fn usual_door(clearance: f64) -> f64 {
    clearance + USUAL_DOOR_MARGIN
}

/// A wide door is taller, as far as its storey allows.
pub fn door_height(width: f64, storey: f64) -> f64 {
    (DOOR_HEIGHT + (width - 0.9).max(0.0) * 0.75).min(storey - LINTEL).max(DOOR_HEIGHT - 0.1)
}

/// Metres.
#[derive(Clone, Copy)]
pub struct WindowSize {
    pub width: f64,
    pub sill: f64,
    pub height: f64,
}

/// For a window in a storey this high.
pub fn dimensions(kind: WindowKind, storey: f64) -> WindowSize {
    let (width, sill, height) = match kind {
        WindowKind::Casement | WindowKind::Bay => (1.05, 0.85, (storey - 1.5).min(1.9)),
        WindowKind::Small => (0.65, 1.25, 0.8),
        WindowKind::Shopfront => (1.75, 0.55, (storey - 1.15).min(2.2)),
        WindowKind::Lancet => (0.9, (0.3 * storey).min(1.8), 0.52 * storey),
        WindowKind::ArrowSlit => (0.18, 1.0, 1.2),
        WindowKind::Dormer => (0.8, 1.3, 0.75),
    };
    WindowSize { width, sill, height }
}

/// The faces of the walls of one floor.
pub struct Faces<'a> {
    /// The outline of each room, and the box round it.
    rooms: Vec<(&'a Ring, (Point, Point))>,
    /// The outer faces, with the building on their left.
    outer: Vec<Segment>,
}

/// A way through a wall.
pub struct Piercing {
    /// Indices of rooms. There is no room behind an outer wall.
    pub room: usize,
    pub behind: Option<usize>,
    /// Its third side lies on the face of `room`.
    pub polygon: Quad,
}

impl<'a> Faces<'a> {
    pub fn new(rooms: impl Iterator<Item = &'a Ring>, outer: impl Iterator<Item = Segment>) -> Self {
        Self { rooms: rooms.map(|room| (room, bounds(room.iter().copied()))).collect(), outer: outer.collect() }
    }

    fn rooms_near(&self, at: Point, distance: f64) -> impl Iterator<Item = (usize, &'a Ring)> {
        let is_near = move |(low, high): (Point, Point)| (at.cmpge(low - distance) & at.cmple(high + distance)).all();
        self.rooms.iter().enumerate().filter(move |(_, room)| is_near(room.1)).map(|(index, room)| (index, room.0))
    }

    /// The face that is nearest to a point, and its room. Of two that are equally near, the later room has it.
    pub fn nearest(&self, at: Point) -> Option<(usize, Segment)> {
        let (mut least, mut found) = (NEAR_WALL, None);
        for (index, room) in self.rooms_near(at, NEAR_WALL) {
            for face in ring::edges(room) {
                let distance = face.distance(at);
                if distance < least + if found.is_some_and(|(other, _)| other != index) { 2.0 * TOUCH } else { 0.0 } {
                    (least, found) = (distance, Some((index, face)));
                }
            }
        }
        found
    }

    /// The room behind a point of a face, if it is not the open air, and the thickness of the wall there.
    pub fn behind(&self, room: usize, at: Point, outward: Point) -> Option<(Option<usize>, f64)> {
        let mut nearest = (None, reach(self.outer.iter().copied(), at, outward));
        for (index, other) in self.rooms_near(at, THICKEST).filter(|(index, _)| *index != room) {
            let distance = reach(ring::edges(other).map(Segment::reversed), at, outward);
            if distance < nearest.1 {
                nearest = (Some(index), distance);
            }
        }
        (nearest.1 < THICKEST).then_some(nearest)
    }

    /// Cuts an opening as near to a point as the wall allows. The error says what is wrong with its place.
    pub fn pierce(&self, at: Point, width: f64) -> Result<Piercing, &'static str> {
        let (room, face) = self.nearest(at).ok_or("is not near a wall of any room")?;
        let (length, wanted) = (face.length(), face.direction().dot(at - face.a) - width / 2.0);
        let spare = length - width;
        if spare < -2.0 * TOUCH {
            return Err("is wider than its wall");
        }
        let jamb = JAMB.min(spare.max(0.0) / 2.0);
        let fits = (-2.0 * TOUCH..=spare + 2.0 * TOUCH).contains(&wanted);
        let start = if fits { wanted } else { wanted.clamp(jamb, (spare - jamb).max(jamb)) };
        let (opening, outward) = (face.part(start, start + width), -face.inward());
        let [first, second] = [0.02, 0.98].map(|share| self.behind(room, opening.at(share), outward));
        match first.zip(second) {
            Some((first, second)) if first.0 == second.0 && (first.1 - second.1).abs() < TAPER => {
                let thickness = first.1.midpoint(second.1);
                let polygon = opening.map(|end| end + outward * thickness).strip(thickness);
                Ok(Piercing { room, behind: first.0, polygon })
            }
            _ => Err("does not lie in one straight wall, with one room or the open air behind it"),
        }
    }
}
