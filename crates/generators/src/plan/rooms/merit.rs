//! Guesses how well a piece of floor will divide into rooms, before it is divided.

use super::cell::{Cell, DOOR_SPAN, Side};
use crate::geometry::{Point, Segment};

/// What the pieces of a floor are meant to become.
#[derive(Clone, Copy)]
pub struct Aim {
    /// The area of a typical room, flat or section.
    pub size: f64,
    /// From 0 to 1: how much each should open straight onto a way through.
    pub privacy: f64,
    /// Whether each should reach the street.
    pub fronts_street: bool,
}

impl Aim {
    /// The farthest that a corner can lie from a way through, and still be reached without a corridor.
    pub fn reach(self) -> f64 {
        (1.55 * self.size.sqrt() + 0.6) * (2.0 - self.privacy)
    }

    /// 0 is ideal, and 3 is about one bad room.
    pub fn cost(self, piece: &Cell, axis: Point) -> f64 {
        let (area, (length, width)) = (piece.area(), piece.size(axis));
        let (rooms, is_closet) = ((area / self.size).round().max(1.0), area < 6.5);
        let least_width = if is_closet { 1.4 } else { (0.62 * self.size.sqrt()).max(2.3) };
        let thin = (1.0 - (area / length) / least_width).max(0.0);
        let ragged = 1.0 - area / (length * width);
        let stretched = (length / width / rooms - if is_closet { 2.4 } else { 1.6 }).max(0.0);
        let dark = (1.0 - piece.light() / (0.55 * self.size.sqrt() * rooms)).max(0.0) * (area / self.size).min(3.0);
        let mut cost = 9.0 * thin + 3.5 * ragged + 1.2 * stretched + if is_closet { 0.25 } else { 2.2 * dark };

        if self.fronts_street {
            return cost + if piece.has(Side::Street, 4.0) { 0.0 } else { 3.0 };
        }
        let doors: f64 =
            piece.edges_where(|corner| corner.served).map(|edge| (edge.length() / DOOR_SPAN).floor()).sum();
        if doors == 0.0 {
            cost += (0.4 + 2.6 * self.privacy) * rooms.min(3.0);
        } else if rooms < 3.0 {
            cost += 1.6 * self.privacy * (rooms - doors).max(0.0);
        }
        if doors > 0.0 && rooms > 1.0 && farthest(piece).1 > self.reach() {
            let fits_corridor = area / length > 1.3 + 0.8 * self.size.sqrt();
            cost += 0.4 + self.privacy * if fits_corridor { 0.8 } else { 2.5 * (rooms - 1.0).min(3.0) };
        }
        cost
    }
}

/// The corner that is farthest from a served edge, and how far.
pub fn farthest(piece: &Cell) -> (Point, f64) {
    let served = piece.edges_where(|corner| corner.served);
    let distance = |point: Point| {
        served.clone().map(|edge: Segment| edge.nearest(point).distance_squared(point)).fold(f64::INFINITY, f64::min)
    };
    let (point, squared) = piece
        .points()
        .map(|point| (point, distance(point)))
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .expect("a cell has corners");
    (point, squared.sqrt())
}

/// The item of least cost; the first of equals.
pub fn cheapest<T>(items: impl IntoIterator<Item = (f64, T)>) -> Option<(f64, T)> {
    items.into_iter().min_by(|a, b| a.0.total_cmp(&b.0))
}
