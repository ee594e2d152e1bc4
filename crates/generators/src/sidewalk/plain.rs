//! Counts the slabs that a path is sure to get, without laying any.
//!
//! The route is taken in stretches. Where it bends gently and crosses no earlier stretch, the walk lays one slab after
//! another. What it lays anywhere else is not counted.

use super::{SidewalkInput, leads, route::Route};
use crate::geometry::{Point, Segment, bounds, convex, grid::Grid, turn};

/// Metres along a stretch at least, which keeps their number down on a path of small slabs.
const SHORTEST: f64 = 5.0;
/// Radians that a stretch and its two neighbours may turn together. It is well under what makes a corner.
const MOST_TURN: f64 = 0.3;
/// A slab strays from the path by a quarter of its length times the turn, and may stray by 4% of its width. So the
/// turn is also held to this share of its width over its length.
const TURN_BY_SHAPE: f64 = 0.1;
/// Radians: the least turn that ever gets a wedge.
const LEAST_WEDGE: f64 = 2e-4;
/// A bend sets the slabs after it swinging a little, so they turn by more than the path does; this many times at most.
const SWING: f64 = 3.0;
/// Towards `maxPieces`, a stretch that is not plain counts this many pieces for each slab's length and each point.
const PIECES_ELSEWHERE: f64 = 4.0;
/// Metres between two stretches that count as apart, which is more than a kerb needs.
const CLEARANCE: f64 = 0.1;

#[derive(Default)]
pub struct PlainSlabs {
    pub all: f64,
    /// Those with no other paving against either side.
    pub open: f64,
}

struct Stretch {
    /// Radians, summed whichever way they go, and infinite in a corner.
    turning: f64,
    points: usize,
    /// A convex ring round its paving.
    cover: [Point; 4],
}

/// None are counted for an input that laying would refuse.
pub fn plain_slabs(input: &SidewalkInput) -> PlainSlabs {
    let mut slabs = PlainSlabs::default();
    let Ok(route) = leads::route(input).map(|routed| routed.route) else {
        return slabs;
    };
    let length = input.width.max(2.0 * input.piece_length).max(SHORTEST);
    let stretches = stretches(&route, length);
    let meets_earlier = meeting_those_before(stretches.iter(), length);
    let meets_later = meeting_those_before(stretches.iter().rev(), length);
    let most_turn = MOST_TURN.min(TURN_BY_SHAPE * input.width / input.piece_length);
    let least_wedge = input.min_wedge_angle.to_radians().max(LEAST_WEDGE);
    let room = length / input.piece_length;
    let mut pieces = 0.0;
    for (index, stretch) in stretches.iter().enumerate() {
        let around = index.checked_sub(1).and_then(|before| stretches.get(before..index + 2));
        let is_gentle = around.is_some_and(|around| around.iter().map(|it| it.turning).sum::<f64>() <= most_turn);
        let is_plain = is_gentle && !meets_earlier[index];
        pieces += match is_plain {
            true => room + room.min(SWING * stretch.turning / least_wedge),
            false => PIECES_ELSEWHERE * (room + stretch.points as f64),
        };
        if pieces > f64::from(input.max_pieces) {
            break;
        }
        if is_plain {
            // Slabs meet on the inside of a bend, which is shorter than the path.
            let count = (length - SWING * stretch.turning * input.width).max(0.0) / input.piece_length;
            slabs.all += count;
            slabs.open += if meets_later[stretches.len() - 1 - index] { 0.0 } else { count };
        }
    }
    slabs
}

fn stretches(route: &Route, length: f64) -> Vec<Stretch> {
    let path = &route.path;
    let count = ((route.end - route.start) / length) as usize;
    let stretch = |index: usize| {
        let from = route.start + index as f64 * length;
        let chord = path.chord(from, from + length);
        let points = (path.index_at(from) + 1..=path.index_at(from + length)).filter(|&it| it + 1 < path.points.len());
        let bend = |point: usize| turn(path.segment(point - 1).vector(), path.segment(point).vector());
        let turning: f64 = points.clone().map(|point| bend(point).abs().to_radians()).sum();
        let cover = if turning <= MOST_TURN {
            let sag = length * turning / 2.0;
            let right_edge = chord.map(|end| end + chord.inward() * (route.right - sag));
            right_edge.strip(route.width() + 2.0 * sag)
        } else {
            let middle = path.at(from + length / 2.0);
            let reach = length / 2.0 + route.width();
            Segment::new(middle - reach, middle + Point::new(reach, -reach)).strip(2.0 * reach)
        };
        Stretch { turning, points: points.count(), cover }
    };
    let mut stretches: Vec<Stretch> = (0..count).map(stretch).collect();
    for corner in route.corners.iter().filter(|corner| corner.to >= route.start) {
        let [first, last] = [corner.from, corner.to].map(|along| ((along - route.start) / length) as usize);
        stretches.iter_mut().take(last + 1).skip(first).for_each(|stretch| stretch.turning = f64::INFINITY);
    }
    stretches
}

/// For each stretch, whether it lies on one before it other than its neighbour.
fn meeting_those_before<'a>(stretches: impl Iterator<Item = &'a Stretch>, length: f64) -> Vec<bool> {
    let covers: Vec<&[Point; 4]> = stretches.map(|stretch| &stretch.cover).collect();
    let mut grid = Grid::new(3.0 * length, covers.len());
    let meets = |(index, cover): (usize, &&[Point; 4])| {
        let (low, high) = bounds(**cover);
        let lies_on = |other: usize| other + 1 < index && convex::overlap(*cover, covers[other], -CLEARANCE);
        let meets = grid.near((low - CLEARANCE, high + CLEARANCE)).any(lies_on);
        grid.add((low, high));
        meets
    };
    covers.iter().enumerate().map(meets).collect()
}
