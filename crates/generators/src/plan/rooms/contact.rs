//! Where two cells face each other across a wall.

use std::rc::Rc;

use super::{
    cell::{Cell, Corner, PARTITION, Side, extent, without_repeats},
    prospects::door_span,
};
use crate::{
    geometry::{Point, Polygon, Segment, TOUCH},
    plan::Quad,
};

/// Metres: a tower's wall and the building's together.
const THICKEST: f64 = 1.3;
/// Metres by which the floor before a door is deeper than the body is wide.
const APPROACH_MARGIN: f64 = 0.18;
/// Metres of wall beside a door.
pub const JAMB: f64 = 0.06;

/// What a door needs on one floor, and what is in its way there.
#[derive(Clone)]
pub struct Passing {
    /// Metres of wall, and of floor before it.
    pub door_span: f64,
    pub approach: f64,
    /// Stairs, which no door stands behind.
    pub obstacles: Vec<Quad>,
    /// The strips where a roof is too low for a door.
    pub eaves: Vec<Quad>,
    /// The windows and doors of the outer walls, which partitions keep clear of where they can.
    pub openings: Rc<[Segment]>,
}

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

impl Passing {
    pub fn new(clearance: f64) -> Self {
        Self {
            door_span: door_span(clearance),
            approach: clearance + APPROACH_MARGIN,
            obstacles: Vec::new(),
            eaves: Vec::new(),
            openings: Rc::default(),
        }
    }

    /// Reports each stretch of shared wall that could hold a door.
    pub fn contacts(&self, first: &Cell, second: &Cell, mut report: impl FnMut(Contact)) {
        shared_walls(first, second, self.door_span, |Contact { face, thickness }| {
            let (low, high) =
                (face.a.min(face.b) - self.approach - thickness, face.a.max(face.b) + self.approach + thickness);
            let is_near = |quad: &Quad| {
                (quad[0].min(quad[2]).min(quad[1].min(quad[3])).cmplt(high)
                    & quad[0].max(quad[2]).max(quad[1].max(quad[3])).cmpgt(low))
                .all()
            };
            if self.eaves.is_empty() && !self.obstacles.iter().any(is_near) {
                return report(Contact { face, thickness });
            }
            let clear = clear_of(face, &self.obstacles, self.approach + thickness, self.approach).into_iter();
            let high = clear.flat_map(|face| clear_of(face, &self.eaves, thickness, 0.0));
            high.filter(|face| face.length() >= self.door_span).for_each(|face| report(Contact { face, thickness }));
        });
    }

    /// Whether a door could join two cells.
    pub fn touch(&self, first: &Cell, second: &Cell) -> bool {
        let mut is_found = false;
        self.contacts(first, second, |_| is_found = true);
        is_found
    }

    /// The one partition between two cells, if taking it out would join them by a way that a body can pass.
    pub fn only_partition(&self, first: &Cell, second: &Cell) -> Option<Contact> {
        let (mut count, mut found) = (0, None);
        shared_walls(first, second, 2.0 * PARTITION, |contact| (count, found) = (count + 1, Some(contact)));
        found.filter(|contact| count == 1 && contact.thickness < 1.5 * PARTITION && self.touch(first, second))
    }
}

fn shared_walls(first: &Cell, second: &Cell, least: f64, mut report: impl FnMut(Contact)) {
    for (index, corner) in first.corners.iter().enumerate().filter(|(_, corner)| corner.side.has_room_behind()) {
        let (edge, is_partition) = (first.edge(index), corner.side == Side::Partition);
        let length = edge.length();
        if length < least {
            continue;
        }
        let along = edge.vector() / length;
        let limit = if is_partition { PARTITION + 4.0 * TOUCH } else { THICKEST };
        for other in
            second.edges_where(move |it| it.side.has_room_behind() && (it.side == Side::Partition) == is_partition)
        {
            let [near, far] = [other.b, other.a].map(|point| -along.perp_dot(point - edge.a));
            if (near - far).abs() >= 4.0 * TOUCH || near <= PARTITION / 2.0 || near >= limit {
                continue;
            }
            let (from, to) = (along.dot(other.b - edge.a).max(0.0), along.dot(other.a - edge.a).min(length));
            if to - from >= least {
                report(Contact { face: Segment::new(edge.a + along * from, edge.a + along * to), thickness: near });
            }
        }
    }
}

/// A stretch of the contact's face for a door with floor in front of it, at the first of `places` that has any.
/// A place runs from 0 at the start of the face to 1 at its end. Without a `width` it is the narrowest door.
pub fn doorway(
    contact: Contact,
    near: &Polygon,
    far: Option<&Polygon>,
    passing: &Passing,
    width: Option<f64>,
    places: &[f64],
) -> Option<Segment> {
    let width = width.unwrap_or(passing.door_span - 2.0 * JAMB);
    let spare = contact.face.length() - width - 2.0 * JAMB;
    let clear = |floor: &Polygon, face: Segment| floor.holds_convex(&face.strip(passing.approach), 0.02);
    let face_at = |place: &f64| contact.face.part(JAMB + place * spare, JAMB + place * spare + width);
    let mut faces = places.iter().chain(&[0.25, 0.75, 0.0, 1.0]).map(face_at).filter(|_| spare > -1e-6);
    faces.find(|&face| {
        clear(near, face) && far.is_none_or(|far| clear(far, Contact { face, ..contact }.far_side().face))
    })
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
    // Where the partition met a straight wall, that wall runs on.
    for index in 0..cell.corners.len() {
        let [before, after] = [cell.corners.len() - 1, 1].map(|step| (index + step) % cell.corners.len());
        let is_stub = cell.corners[index].side == Side::Partition && cell.edge(index).length() < 1.5 * PARTITION;
        if is_stub
            && cell.corners[before].side == cell.corners[after].side
            && cell.edge(before).direction().dot(cell.edge(after).direction()) > 0.999
        {
            cell.corners[index].side = cell.corners[before].side;
        }
    }
    cell.tidy();
    Some(cell)
}
