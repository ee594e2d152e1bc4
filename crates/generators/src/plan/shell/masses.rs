//! Finds what each edge of each mass faces.

use super::{
    Facing, Mass, MassRole, Top,
    features::{Annexe, Body},
    site::{NEAR, SHORTEST_PIECE, split_by_facing},
};
use crate::geometry::{Point, Segment, TOUCH, ring};

/// `ends` are the points where a facing may change.
pub fn into_masses(body: Body, top: Top, ends: &[Point]) -> Vec<Mass> {
    let mut parts = vec![(MassRole::Main, body.main, body.storeys, top)];
    parts.extend(
        body.annexes.into_iter().map(|Annexe { role, outline, storeys, top }| (role, outline.into(), storeys, top)),
    );
    let mass = |index: usize| {
        let (role, outline, storeys, top) = &parts[index];
        let others = || parts.iter().enumerate().filter(|(i, _)| *i != index).map(|(_, part)| &part.1);
        let corners = || others().flat_map(|other| &other.outer);
        // A joint must end at its own corner, so a change of facing close by gives way to it.
        let is_clear = |end: &&Point| corners().all(|corner| corner.distance(**end) > NEAR + SHORTEST_PIECE);
        let points: Vec<Point> = corners().chain(ends.iter().filter(is_clear)).copied().collect();
        let facing = |edge: Segment| match (body.facing)(edge) {
            _ if others().any(|other| other.contains(edge.middle() - edge.inward() * 10.0 * TOUCH)) => Facing::Joined,
            Facing::Street
                if outline.holes.iter().any(|hole| ring::contains(hole, edge.middle() - edge.inward() * 0.05)) =>
            {
                Facing::Open
            }
            facing => facing,
        };
        let (outline, facings) = split_by_facing(outline, &points, facing);
        Mass { role: *role, outline, facings, storeys: *storeys, top: *top }
    };
    (0..parts.len()).map(mass).collect()
}
