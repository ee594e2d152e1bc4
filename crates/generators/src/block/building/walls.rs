//! Which stretches of a footprint's edge face a street, and which a neighbour.

use crate::{
    geometry::{Polygon, Segment, TOUCH},
    order::SortByNumber,
};

/// Metres from the street line, beyond any inset, within which a wall is a facade.
const ON_STREET: f64 = 0.8;
/// Metres from a neighbour's lot within which a wall is blind. An inset of 1 m leaves it free for windows.
pub const PARTY_REACH: f64 = 0.95;
/// Metres that a party wall runs on past the neighbour, so that no window is squeezed against its corner.
const PARTY_MARGIN: f64 = 0.3;
/// Metres of straight facade that a front door needs.
pub const CLEAR_FRONT: f64 = 2.5;
/// Metres of wall that a door makes do with.
const LEAST_DOOR_WALL: f64 = 1.2;
/// No window fits a stretch of fewer metres than this, so it is given to the stretches beside it.
const SCRAP: f64 = 0.6;
/// Metres that a line may lie inside a wall: the slack allowed to ready-made lots.
const INSIDE: f64 = 0.11;

/// The stretches of an outline that face one of `streets`, from up to `setback` metres behind it.
pub fn fronts(outline: &Polygon, streets: &[Segment], setback: f64) -> Vec<Segment> {
    beside(outline, streets, setback + ON_STREET, 0.7, 0.0)
}

/// The stretches of an outline beside `lines`, which have a neighbour's land on their right.
pub fn party(outline: &Polygon, lines: &[Segment]) -> Vec<Segment> {
    beside(outline, lines, PARTY_REACH, 0.3, PARTY_MARGIN)
}

/// Drops the party walls on the front if they leave no room for a door, as across an alley under [`PARTY_REACH`].
pub fn spare_the_front(mut party: Vec<Segment>, front: &[Segment]) -> Vec<Segment> {
    let shared = |facade: &Segment, wall: &Segment| facade.shared(*wall, TOUCH).map_or(0.0, |(from, to)| to - from);
    let left = |facade: &Segment| facade.length() - party.iter().map(|wall| shared(facade, wall)).sum::<f64>();
    if front.iter().all(|facade| left(facade) < LEAST_DOOR_WALL) {
        party.retain(|wall| front.iter().all(|facade| shared(facade, wall) == 0.0));
    }
    party
}

/// The stretches of an outline that have one of `lines` within `reach` metres outside them, and `margin` metres more.
/// A line counts if the cosine of its angle to the wall is at least `parallel`.
fn beside(outline: &Polygon, lines: &[Segment], reach: f64, parallel: f64, margin: f64) -> Vec<Segment> {
    let (mut stretches, mut spans) = (Vec::new(), Vec::<(f64, f64)>::new());
    for wall in outline.edges() {
        let (length, along) = (wall.length(), wall.direction());
        let shadow = |line: &Segment| {
            let [(x0, y0), (x1, y1)] = [line.a, line.b].map(|p| (along.dot(p - wall.a), -along.perp_dot(p - wall.a)));
            if x1 <= x0 || y0.min(y1) > reach || y0.max(y1) < -INSIDE || x1 - x0 < parallel * line.length() {
                return None;
            }
            let x_within = |x: f64, y: f64| match y.clamp(-INSIDE, reach) {
                limit if limit == y => x,
                limit => x0 + (x1 - x0) * (limit - y0) / (y1 - y0),
            };
            Some((x_within(x0, y0).max(0.0), x_within(x1, y1).min(length))).filter(|(from, to)| to > from)
        };
        spans.clear();
        spans.extend(lines.iter().filter_map(shadow));
        spans.sort_by_number(|each| each.0);
        spans.dedup_by(|later, earlier| {
            let joins = later.0 - earlier.1 < SCRAP;
            earlier.1 = if joins { earlier.1.max(later.1) } else { earlier.1 };
            joins
        });
        for &(from, to) in spans.iter().filter(|(from, to)| to - from > (SCRAP / 2.0).min(length / 2.0)) {
            let (from, to) = (from - margin, to + margin);
            let part = wall.part(from, to);
            let (a, b) =
                (if from < SCRAP { wall.a } else { part.a }, if length - to < SCRAP { wall.b } else { part.b });
            stretches.push(Segment::new(a, b));
        }
    }
    stretches
}
