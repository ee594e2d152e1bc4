//! Cuts openings from a wall, which leaves rectangles: so a wall needs no triangulation.
//!
//! ```text
//!   +---+----+---+-----+---+
//!   |   +----+   +-----+   |
//!   |   |    |   |     |   |
//!   |   +----+   |     |   |
//!   +---+----+---+     +---+
//! ```

use super::Panel;
use crate::{
    geometry::{Polygon, Segment, TOUCH},
    order::SortByNumber,
};

/// Metres between the face of an opening and a wall that it pierces, which covers a slight bend in the wall.
pub const ON_WALL: f64 = 0.04;

/// One face of an opening.
pub type Cut = Panel;

/// What the cuts leave of a panel.
pub fn remains(panel: Panel, cuts: &[Cut]) -> Vec<Panel> {
    let mut holes = holes(panel, cuts);
    if holes.is_empty() {
        return vec![panel];
    }
    holes.sort_by_number(|hole| hole.1.bottom);
    let mut stops: Vec<f64> = holes.iter().flat_map(|&((from, to), _)| [from, to]).collect();
    stops.extend([0.0, panel.base.length()]);
    stops.sort_by_number(|&stop| stop);
    stops.dedup_by(|a, b| *a - *b < TOUCH);

    let mut left = Vec::new();
    for pair in stops.windows(2) {
        let (base, middle) = (panel.base.part(pair[0], pair[1]), pair[0].midpoint(pair[1]));
        let mut bottom = panel.bottom;
        for (_, hole) in holes.iter().filter(|((from, to), _)| (*from..*to).contains(&middle)) {
            left.push(Panel::new(base, bottom, hole.bottom));
            bottom = bottom.max(hole.top);
        }
        left.push(Panel::new(base, bottom, panel.top));
    }
    left.retain(|part| part.top > part.bottom + TOUCH);
    left
}

/// The cuts that pierce a panel, each with its stretch of it.
pub fn holes(panel: Panel, cuts: &[Cut]) -> Vec<((f64, f64), Cut)> {
    let level_with = cuts.iter().filter(|cut| cut.top > panel.bottom + TOUCH && cut.bottom < panel.top - TOUCH);
    level_with.filter_map(|&cut| Some((span(panel.base, cut.base)?, cut))).collect()
}

/// The stretch of a wall that a cut lies on.
fn span(wall: Segment, cut: Segment) -> Option<(f64, f64)> {
    let is_near =
        wall.a.min(wall.b).cmple(cut.a.max(cut.b) + ON_WALL) & cut.a.min(cut.b).cmple(wall.a.max(wall.b) + ON_WALL);
    is_near.all().then(|| wall.shared(cut, ON_WALL)).flatten()
}

/// The stretches inside a shape, of the line on which coordinate `axis` has this value.
pub fn spans(shape: &Polygon, axis: usize, value: f64) -> Vec<[f64; 2]> {
    let mut crossings: Vec<f64> = Vec::new();
    for edge in shape.edges().filter(|edge| (edge.a[axis] < value) != (edge.b[axis] < value)) {
        let place = edge.at((value - edge.a[axis]) / edge.vector()[axis])[1 - axis];
        crossings.insert(crossings.partition_point(|&other| other < place), place);
    }
    crossings.as_chunks().0.to_vec()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Point;

    #[test]
    fn only_the_openings_are_taken() {
        let panel = |y: f64, from, to, bottom, top| {
            Panel::new(Segment::new(Point::new(from, y), Point::new(to, y)), bottom, top)
        };
        let cuts = [
            panel(0.0, 1.0, 2.0, 0.0, 2.0),
            panel(0.0, 2.5, 1.5, 2.5, 9.0),
            panel(0.0, 9.5, 10.5, 1.0, 2.0),
            panel(0.3, 4.0, 5.0, 1.0, 2.0),
        ];
        let left = remains(panel(0.0, 0.0, 10.0, 0.0, 3.0), &cuts);
        let area: f64 = left.iter().map(|part| part.base.length() * (part.top - part.bottom)).sum();
        assert!((area - (30.0 - 2.0 - 0.5 - 0.5)).abs() < 1e-9, "{area}");
    }
}
