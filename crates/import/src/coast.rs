//! Water of which a map has only the shores: the sea, and a river or a lake that runs out of the file.

use std::collections::BTreeSet;

use crate::mending::key_of;
use frontage_generators::geometry::{Aabb, Path, Point, Polygon, Ring, Segment, boolean};

/// Metres of a coastline whose course it keeps beyond the end of the file. Its last step may be the side of a jetty.
const COURSE: f64 = 150.0;
/// Metres from a coastline at which its two sides are told apart.
const ASIDE: f64 = 0.05;
/// Segments that are asked which side a piece of the box lies on. More would only repeat the answer.
const MOST_ASKED: usize = 400;
/// The share of all signs of land that may lie in water, as houseboats and boathouses do.
const AFLOAT: f64 = 0.02;

/// The pieces into which shores cut a box. One that stops short keeps its course.
fn sliced(shores: &[Ring], (low, high): Aabb) -> Vec<Polygon> {
    let starts: BTreeSet<_> = shores.iter().map(|line| key_of(line[0])).collect();
    let ends: BTreeSet<_> = shores.iter().map(|line| key_of(line[line.len() - 1])).collect();
    let beyond = (high - low).length();
    let mut cuts = Vec::new();
    for line in shores {
        let path = Path::new(line.clone());
        let course = COURSE.min(path.length());
        let [first, last] = [path.chord(course, 0.0), path.chord(path.length() - course, path.length())];
        let onward = |tip: Segment| tip.b + tip.vector().normalize_or_zero() * beyond;
        let before = (!ends.contains(&key_of(line[0]))).then(|| onward(first));
        let after = (!starts.contains(&key_of(line[line.len() - 1]))).then(|| onward(last));
        cuts.push(before.into_iter().chain(line.iter().copied()).chain(after).collect());
    }
    boolean::slice(&Polygon::rectangle(low, high), &cuts)
}

/// The water within a box, for shores that do not say which side is wet. It lies across a shore from the houses.
pub fn uninhabited(shores: &[Ring], signs_of_land: &[Point], area: Aabb) -> Vec<Polygon> {
    let pieces = sliced(shores, area);
    let signs_in = |piece: &Polygon| signs_of_land.iter().filter(|&&at| piece.contains(at)).count();
    let is_dry: Vec<bool> = pieces.iter().map(|it| signs_in(it) as f64 > AFLOAT * signs_of_land.len() as f64).collect();
    let piece_at = |at: Point| pieces.iter().position(|piece| piece.contains(at));
    let mut wet = BTreeSet::new();
    for line in shores {
        let middle = Segment::new(line[line.len() / 2 - 1], line[line.len() / 2]);
        let [left, right] = [ASIDE, -ASIDE].map(|side| piece_at(middle.middle() + middle.inward() * side));
        if let Some((left, right)) = left.zip(right).filter(|&(left, right)| is_dry[left] != is_dry[right]) {
            wet.insert(if is_dry[left] { right } else { left });
        }
    }
    wet.into_iter().map(|index| pieces[index].clone()).collect()
}

/// The sea within a box, for coastlines that are cut to it and have the land on their left.
pub fn sea(coastlines: &[Ring], area: Aabb) -> Vec<Polygon> {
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
    sliced(coastlines, area).into_iter().filter(is_sea).collect()
}
