//! The guide line of `rays`: parallel to a side, bending where it bends, and running on to the outline at both ends.

use crate::{
    block::island::Island,
    geometry::{Point, Segment, simplify, snap},
    order::SortByNumber,
};

/// Metres that the street may stray before the guide bends with it.
const STRAIGHT: f64 = 2.0;

/// The parts of the guide that lie on the land, as lines that start and end on its edge.
pub fn parts(island: &Island, side: usize, depth: f64) -> Vec<Vec<Point>> {
    let streets: Vec<Segment> =
        island.streets.iter().filter(|each| each.side == side).map(|each| each.segment).collect();
    let street: Vec<Point> = streets.iter().map(|edge| edge.a).chain(streets.last().map(|edge| edge.b)).collect();
    let kept = simplify::kept_points(&street, STRAIGHT);
    let chords = kept.windows(2).map(|pair| main_edge(&street[pair[0]..=pair[1]]));
    let mut line = parallel(&chords.collect::<Vec<_>>(), depth);
    let faced = line.clone();

    let (low, high) = island.land.bounds();
    let (far, last) = (low.distance(high) + depth, line.len() - 1);
    line[0] += (faced[0] - faced[1]).normalize_or_zero() * far;
    line[last] += (faced[last] - faced[last - 1]).normalize_or_zero() * far;
    // The line run on may cross other arms of the block, which do not face this side.
    let faces_side = |part: &Vec<Point>| {
        let overlap = |a: &[Point], b: &[Point]| Segment::new(a[0], a[1]).shared(Segment::new(b[0], b[1]), 0.01);
        part.windows(2).any(|mine| faced.windows(2).any(|theirs| overlap(mine, theirs).is_some()))
    };
    on_land(island, &line).into_iter().filter(faces_side).collect()
}

/// The chord of a nearly straight line, laid along its longest edge if that is most of it.
fn main_edge(line: &[Point]) -> Segment {
    let chord = Segment::new(line[0], line[line.len() - 1]);
    let mut edges = line.windows(2).map(|pair| Segment::new(pair[0], pair[1]));
    match edges.find(|edge| edge.length() > 0.7 * chord.length()) {
        Some(edge) => chord.map(|end| edge.a + (end - edge.a).project_onto(edge.vector())),
        None => chord,
    }
}

/// The longest chord moved inward, and as many of its neighbours as follow without folding or turning back.
fn parallel(chords: &[Segment], depth: f64) -> Vec<Point> {
    let moved: Vec<Segment> = chords.iter().map(|chord| chord.map(|end| end + chord.inward() * depth)).collect();
    let main = (0..moved.len()).max_by(|&a, &b| moved[a].length().total_cmp(&moved[b].length())).unwrap_or(0);
    let mut line = vec![moved[main].a, moved[main].b];
    let onward: Vec<Segment> = moved[main + 1..].to_vec();
    let backward: Vec<Segment> = moved[..main].iter().rev().map(|chord| chord.reversed()).collect();
    for chords in [onward, backward] {
        let last = line.len() - 1;
        let heading = line[last] - line[last - 1];
        for next in chords.into_iter().take_while(|next| next.vector().dot(heading) > 0.0) {
            let last = line.len() - 1;
            match Segment::new(line[last - 1], line[last]).meets(next) {
                Some((here, there)) if here > 0.0 && there < 1.0 && next.at(there).distance(next.a) < 2.0 * depth => {
                    line[last] = next.at(there);
                    line.push(next.b);
                }
                _ => break,
            }
        }
        line.reverse();
    }
    line
}

fn on_land(island: &Island, line: &[Point]) -> Vec<Vec<Point>> {
    let mut parts: Vec<Vec<Point>> = vec![Vec::new()];
    for segment in line.windows(2).map(|pair| Segment::new(pair[0], pair[1])) {
        let mut stops: Vec<Point> = island.land.edges().filter_map(|edge| segment.crossing(edge)).collect();
        stops.extend([segment.a, segment.b]);
        stops.sort_by_number(|each| each.distance_squared(segment.a));
        for pair in stops.windows(2).filter(|pair| island.land.contains(pair[0].midpoint(pair[1]))) {
            let (from, to) = (snap(pair[0]), snap(pair[1]));
            match parts.last_mut() {
                _ if from == to => {}
                Some(part) if part.last() == Some(&from) => part.push(to),
                _ => parts.push(vec![from, to]),
            }
        }
    }
    parts.retain(|part| !part.is_empty());
    parts
}
