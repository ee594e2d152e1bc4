//! The sea, which OpenStreetMap gives only as coastlines with the land on their left.

use std::collections::BTreeSet;

use frontage_generators::geometry::{Path, Point, Polygon, Ring, Segment, boolean};

/// Metres of a coastline whose course it keeps beyond the end of the file. Its last step may be the side of a jetty.
const COURSE: f64 = 150.0;
/// Metres from a coastline at which its two sides are told apart.
const ASIDE: f64 = 0.05;
/// Segments that are asked which side a piece of the box lies on. More would only repeat the answer.
const MOST_ASKED: usize = 400;

/// The sea within a box, for coastlines that are cut to it.
pub fn sea(coastlines: &[Ring], (low, high): (Point, Point)) -> Vec<Polygon> {
    let place = |point: &Point| (point.x.to_bits(), point.y.to_bits());
    let starts: BTreeSet<_> = coastlines.iter().map(|line| place(&line[0])).collect();
    let ends: BTreeSet<_> = coastlines.iter().map(|line| place(&line[line.len() - 1])).collect();
    let beyond = (high - low).length();
    let mut cuts = Vec::new();
    for line in coastlines {
        let path = Path::new(line.clone());
        let course = COURSE.min(path.length());
        let [first, last] = [path.chord(course, 0.0), path.chord(path.length() - course, path.length())];
        let onward = |tip: Segment| tip.b + tip.vector().normalize_or_zero() * beyond;
        let before = (!ends.contains(&place(&line[0]))).then(|| onward(first));
        let after = (!starts.contains(&place(&line[line.len() - 1]))).then(|| onward(last));
        cuts.push(before.into_iter().chain(line.iter().copied()).chain(after).collect());
    }

    let segments = coastlines.iter().flat_map(|line| line.windows(2)).map(|pair| Segment::new(pair[0], pair[1]));
    let segments: Vec<Segment> = segments.collect();
    let is_sea = |piece: &Polygon| {
        let (from, to) = piece.bounds();
        let is_near = |segment: &&Segment| segment.middle().clamp(from, to).distance(segment.middle()) < ASIDE;
        let near: Vec<&Segment> = segments.iter().filter(is_near).collect();
        let vote = |segment: &&Segment| {
            let holds = |side: f64| f64::from(piece.contains(segment.middle() + segment.inward() * side));
            segment.length() * (holds(-ASIDE) - holds(ASIDE))
        };
        near.iter().step_by(near.len() / MOST_ASKED + 1).map(vote).sum::<f64>() > 0.0
    };
    boolean::slice(&Polygon::rectangle(low, high), &cuts).into_iter().filter(is_sea).collect()
}
