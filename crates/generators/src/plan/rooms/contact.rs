//! Where two cells face each other across a wall.

use super::cell::{Cell, Corner, DOOR_SPAN, PARTITION, Side, extent, without_repeats};
use crate::{
    geometry::{Point, Segment, TOUCH},
    plan::Quad,
};

/// Metres: a tower's wall and the building's together.
const THICKEST: f64 = 1.3;
/// Metres of floor that a door needs in front of it.
pub const APPROACH: f64 = 0.78;

#[derive(Clone, Copy, Debug)]
pub struct Contact {
    /// On the first cell's edge, and running with it.
    pub face: Segment,
    pub thickness: f64,
}

impl Contact {
    /// The same stretch, seen from the second cell.
    pub fn far_side(self) -> Self {
        let across = self.face.inward() * self.thickness;
        Self { face: self.face.reversed().map(|point| point - across), ..self }
    }
}

pub fn are_near(a: (Point, Point), b: (Point, Point)) -> bool {
    (a.0.cmple(b.1 + THICKEST) & b.0.cmple(a.1 + THICKEST)).all()
}

/// Each stretch of shared wall that is long enough for a door and not behind a flight of stairs.
pub fn contacts(first: &Cell, second: &Cell, flights: &[Quad]) -> Vec<Contact> {
    let mut found = Vec::new();
    for (index, corner) in first.corners.iter().enumerate().filter(|(_, corner)| corner.side.has_room_behind()) {
        let (edge, is_partition) = (first.edge(index), corner.side == Side::Partition);
        let length = edge.length();
        if length < DOOR_SPAN {
            continue;
        }
        let along = edge.vector() / length;
        for other in second
            .edges_where(move |other| other.side.has_room_behind() && (other.side == Side::Partition) == is_partition)
        {
            let [near, far] = [other.b, other.a].map(|point| -along.perp_dot(point - edge.a));

            let limit = if is_partition { PARTITION + 4.0 * TOUCH } else { THICKEST };
            if (near - far).abs() >= 4.0 * TOUCH || near <= PARTITION / 2.0 || near >= limit {
                continue;
            }
            let (from, to) = (along.dot(other.b - edge.a).max(0.0), along.dot(other.a - edge.a).min(length));
            if to - from >= DOOR_SPAN {
                let clear = clear_of(edge.part(from, to), flights, APPROACH + near, APPROACH);
                found.extend(
                    clear
                        .into_iter()
                        .filter(|face| face.length() >= DOOR_SPAN)
                        .map(|face| Contact { face, thickness: near }),
                );
            }
        }
    }
    found
}

/// The parts of a wall face that have no obstacle within `behind` and `before` metres of them.
pub fn clear_of(face: Segment, obstacles: &[Quad], behind: f64, before: f64) -> Vec<Segment> {
    let (along, inward) = (face.direction(), face.inward());
    let mut spans = vec![(0.0, face.length())];
    for obstacle in obstacles {
        let offsets = |direction| extent(obstacle.iter().map(|&point| point - face.a), direction);
        let ((near, far), (from, to)) = (offsets(inward), offsets(along));
        if near < before && far > -behind {
            let split = spans.iter().flat_map(|&(low, high)| [(low, f64::min(high, from)), (f64::max(low, to), high)]);
            spans = split.filter(|(low, high)| low < high).collect();
        }
    }
    spans.into_iter().map(|(from, to)| face.part(from, to)).collect()
}

/// The two cells as one, with the wall of this contact taken out.
pub fn merged(first: &Cell, second: &Cell, contact: Contact) -> Option<Cell> {
    let round_from = |cell: &Cell, face: Segment| -> Option<Vec<Corner>> {
        let index = cell.edges().position(|edge| edge.distance(face.a).max(edge.distance(face.b)) < 6.0 * TOUCH)?;
        let (count, edge) = (cell.corners.len(), cell.edge(index));
        let mut corners = vec![Corner { at: edge.nearest(face.b), ..cell.corners[index] }];
        corners.extend((1..=count).map(|step| cell.corners[(index + step) % count]));
        corners.push(Corner::new(edge.nearest(face.a), Side::Partition));
        Some(corners)
    };
    let mut cell =
        without_repeats([round_from(first, contact.face)?, round_from(second, contact.far_side().face)?].concat());
    cell.tidy();
    Some(cell)
}
