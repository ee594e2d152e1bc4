//! Finds what each edge of each mass faces.

use std::ops::Range;

use super::{
    Facing, Mass, MassRole, Top,
    features::{Annexe, Body},
    site::{NEAR, SHORTEST_PIECE, split_by_facing},
};
use crate::geometry::{Point, Polygon, Ring, Segment, TOUCH, ring, snap};

/// A mass before it is known what its edges face, with the storeys that it spans.
pub type Volume = (MassRole, Polygon, Range<usize>, Top);

pub fn volumes(body: Body, top: Top) -> Vec<Volume> {
    let mut parts = vec![(MassRole::Main, body.main, 0..body.storeys, top)];
    parts.extend(
        body.annexes
            .into_iter()
            .map(|Annexe { role, outline, base, storeys, top }| (role, outline.into(), base..storeys, top)),
    );
    parts
}

/// An outline without the points at which only its facing changes.
pub fn corners_of(outline: &[Point]) -> Ring {
    ring::without_straight_points(outline, 1e-9)
}

/// `ends` are the points where a facing may change.
pub fn into_masses(mut parts: Vec<Volume>, facing: &dyn Fn(Segment) -> Facing, ends: &[Point]) -> Vec<Mass> {
    // An outline takes the form that a layout stores, so that it gives the same mass when it is read again.
    for (_, outline, ..) in &mut parts {
        let snapped = outline.map(snap);
        outline.outer = corners_of(&snapped.outer);
        outline.holes = snapped.holes.iter().map(|hole| corners_of(hole)).collect();
    }
    let mass = |index: usize| {
        let (role, outline, storeys, top) = &parts[index];
        let others = || parts.iter().enumerate().filter(|(i, _)| *i != index).map(|(_, part)| &part.1);
        let corners = || others().flat_map(|other| &other.outer);
        // A joint must end at its own corner, so a change of facing close by gives way to it.
        let is_clear = |end: &&Point| corners().all(|corner| corner.distance(**end) > NEAR + SHORTEST_PIECE);
        let points: Vec<Point> = corners().chain(ends.iter().filter(is_clear)).copied().collect();
        let facing = |edge: Segment| match facing(edge) {
            _ if others().any(|other| other.contains(edge.middle() - edge.inward() * 10.0 * TOUCH)) => Facing::Joined,
            Facing::Street
                if outline.holes.iter().any(|hole| ring::contains(hole, edge.middle() - edge.inward() * 0.05)) =>
            {
                Facing::Open
            }
            facing => facing,
        };
        let (outline, facings) = split_by_facing(outline, &points, facing);
        Mass { role: *role, outline, facings, base: storeys.start, storeys: storeys.end, top: *top }
    };
    (0..parts.len()).map(mass).collect()
}
