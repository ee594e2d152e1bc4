//! Fills a break between runs of slabs: with the exact strip, round on the outside of every turn and mitred on the
//! inside, less whatever lies there already.

use super::{
    SidewalkPieceKind,
    paving::{Paving, Stone},
    route::Route,
    walk::Break,
};
use crate::{
    Error, Result,
    geometry::{Point, Polygon, Ring, Segment, TOUCH, boolean, bounds, convex, cut, direction, turn},
};

/// Degrees that one cut turns along a curve, one wedge of a fan, and one side of a round corner.
const CUT_TURN: f64 = 30.0;
const WEDGE_TURN: f64 = 18.5;
const ROUND_TURN: f64 = 11.5;
/// Slab lengths of path that one corner piece may take. A larger corner is parted on its mitre.
const LARGEST_CORNER: f64 = 1.7;
/// Slab lengths. A shorter remainder joins its neighbour.
const SHORTEST: f64 = 0.12;
/// Square metres under which a piece is only rounding.
const CRUMB: f64 = 2e-4;
/// Metres within which a corner takes its height from a neighbour, and the most that this may move it.
const SHARED_WITHIN: f64 = 0.015;
const MOST_LIFT: f64 = 1.0;
/// Corners of earlier stones round one cut that any path may have, and how many more a whole path may add up to.
/// Each cut is fitted against all of them, so a scribble costs the square of its length.
const USUAL_CORNERS: usize = 150;
const MOST_CROWDING: usize = 100_000;
/// More shapes than this in one cut turn on the spot, and so lie on top of each other.
const MANY_SHAPES: usize = 40;

pub fn fill(route: &Route, gap: &Break, paving: &mut Paving) -> Result<()> {
    let stations = stations(route, gap.from, gap.to.max(gap.from).min(route.path.length()));
    let mut heading = gap.arriving;
    for (number, pair) in stations.windows(2).enumerate() {
        let mut patch = Patch { route, from: pair[0].min(route.path.length()), to: pair[1], shapes: Vec::new() };
        let inner = route.path.between(patch.from, patch.to).map(|point| route.path.along[point]);
        let ends: Vec<f64> = [patch.from].into_iter().chain(inner).chain([patch.to]).collect();
        for span in ends.windows(2).filter(|span| span[1] - span[0] > TOUCH / 2.0) {
            let index = route.path.index_at(span[0].midpoint(span[1]));
            let ahead = route.path.segment(index).direction();
            patch.turn(span[0], heading.replace(ahead), Some(ahead), paving);
            patch.run(index, span[0], span[1]);
        }
        if number + 2 == stations.len() {
            patch.turn(patch.to, heading, gap.leaving, paving);
        }
        patch.lay(paving);
        if paving.crowding > MOST_CROWDING {
            return Err(Error::too_large(
                "path",
                "winds over the same ground too often; simplify it, or pave it narrower",
            ));
        }
    }
    Ok(())
}

/// The distances at which one cut ends and the next begins, the break's own ends included.
fn stations(route: &Route, from: f64, to: f64) -> Vec<f64> {
    let (length, mut marks) = (route.piece_length, vec![(from, false)]);
    let first = route.corners.partition_point(|corner| corner.to < from - route.width());
    for corner in route.corners[first..].iter().take_while(|corner| corner.from < to) {
        let is_whole = corner.to - corner.from <= LARGEST_CORNER * length;
        let tip = (!is_whole).then_some((route.path.along[corner.point], true));
        for (at, in_corner) in [(corner.from, false)].into_iter().chain(tip).chain([(corner.to, true)]) {
            if at > marks[marks.len() - 1].0 + SHORTEST * length && at < to - SHORTEST * length {
                marks.push((at, in_corner));
            }
        }
    }
    marks.push((to, false));

    let mut stations = vec![from];
    for pair in marks.windows(2) {
        let (a, b) = (pair[0].0, pair[1].0);
        let points = route.path.between(a + TOUCH, b - TOUCH);
        let has_corner = pair[1].1 || points.clone().any(|point| route.corner(point).is_some());
        let bend =
            |point: usize| turn(route.path.segment(point - 1).vector(), route.path.segment(point).vector()).abs();
        let by_turn = points.filter(|&point| route.corner(point).is_none()).map(bend).sum::<f64>() / CUT_TURN;
        let by_length = (b - a) / length / if has_corner { LARGEST_CORNER } else { 1.0 + SHORTEST };
        let count = by_length.max(by_turn.min((b - a) / (SHORTEST * length))).ceil().max(1.0);
        stations.extend((1..count as u32).map(|step| a + (b - a) * f64::from(step) / count));
        stations.push(b);
    }
    stations
}

/// One cut in the making.
struct Patch<'a> {
    route: &'a Route,
    from: f64,
    to: f64,
    shapes: Vec<Polygon>,
}

impl Patch<'_> {
    /// Adds the strip beside part of one segment.
    fn run(&mut self, index: usize, from: f64, to: f64) {
        let route = self.route;
        let (a, b, side) = (route.path.at(from), route.path.at(to), route.path.segment(index).inward());
        // With a corner on the path itself, so that it is welded to the turns at its ends.
        let (left, right) = (side * route.left, side * route.right);
        let mut shape = vec![a + left, a, a + right, b + right, b, b + left];
        let mitre = |point: usize| route.corner(point).and_then(|corner| corner.mitre);
        for line in mitre(index).map(Segment::reversed).into_iter().chain(mitre(index + 1)) {
            shape = convex::left_of(&shape, line);
        }
        self.shapes.extend((shape.len() >= 3).then(|| shape.into()));
    }

    /// Rounds the outside of a turn on the spot. A wide one about the strip's own edge is a fan of wedges.
    fn turn(&mut self, at: f64, arriving: Option<Point>, leaving: Option<Point>, paving: &mut Paving) {
        let (Some(arriving), Some(leaving)) = (arriving, leaving) else { return };
        let (degrees, centre) = (turn(arriving, leaving), self.route.path.at(at));
        let (inner, outer) = self.route.inner_and_outer(degrees);
        if (degrees.to_radians() * outer).abs() < TOUCH / 4.0 {
            return;
        }
        let is_fan = inner == 0.0 && degrees.abs() > WEDGE_TURN;
        let steps = (degrees.abs() / if is_fan { WEDGE_TURN } else { ROUND_TURN }).ceil();
        let between = (1..steps as u32).map(|step| arriving.rotate(direction(degrees * f64::from(step) / steps)));
        let headings: Vec<Point> = [arriving].into_iter().chain(between).chain([leaving]).collect();
        let rim = |heading: Point| centre + heading.perp() * outer;
        if !is_fan {
            self.shapes.push(headings.into_iter().map(rim).chain([centre]).collect::<Ring>().into());
            return;
        }
        for pair in headings.windows(2) {
            let wedge = Stone::wedge([rim(pair[0]), rim(pair[1])], centre, self.route.height(at), at, pair[1]);
            if paving.has_room_for(&wedge) {
                paving.add(wedge);
            } else {
                self.shapes.push(wedge.plan.into());
            }
        }
    }

    fn lay(self, paving: &mut Paving) {
        if self.shapes.is_empty() {
            return;
        }
        let middle = self.from.midpoint(self.to);
        let (low, high) = bounds(self.shapes.iter().flat_map(|shape| shape.outer.iter().copied()));
        let near = paving.near((low - SHARED_WITHIN, high + SHARED_WITHIN), self.route.height(middle));
        let near: Vec<&Stone> = near.map(|index| &paving.stones[index]).collect();
        let taken: Vec<Polygon> = near.iter().map(|stone| stone.plan.clone().into()).collect();

        let height = |&point: &Point| {
            let own = self.height_at(point);
            let mut shared = near.iter().filter_map(|stone| stone.height_beside(point, SHARED_WITHIN));
            shared.find(|shared| (shared - own).abs() < MOST_LIFT).unwrap_or(own)
        };
        let (along, heading) = (self.from, self.route.heading(middle));
        let stone = |Polygon { outer: plan, .. }| Stone {
            kind: SidewalkPieceKind::Cut,
            heights: plan.iter().map(height).collect(),
            plan,
            along,
            heading,
        };
        let united = (self.shapes.len() > MANY_SHAPES).then(|| boolean::union_of_crowd(&self.shapes));
        let own = united.as_ref().unwrap_or(&self.shapes);
        let parts = boolean::difference(own, &taken).into_iter().flat_map(cut::tidy).flat_map(without_holes);
        let stones: Vec<Stone> = parts.filter(|part| part.area() > CRUMB).map(stone).collect();
        paving.crowding += taken.iter().map(|it| it.outer.len()).sum::<usize>().saturating_sub(USUAL_CORNERS);
        stones.into_iter().for_each(|stone| paving.add(stone));
    }

    /// The height of the nearest point of this stretch of the path.
    fn height_at(&self, point: Point) -> f64 {
        let path = &self.route.path;
        let nearest_on = |index: usize| {
            let segment = path.segment(index);
            let ahead = (point - segment.a).dot(segment.direction()).clamp(0.0, segment.length());
            (path.along[index] + ahead).clamp(self.from, self.to.max(self.from))
        };
        let segments = path.index_at(self.from)..=path.index_at(self.to);
        let gap = |at: &f64| path.at(*at).distance_squared(point);
        self.route.height(segments.map(nearest_on).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(self.from))
    }
}

fn without_holes(shape: Polygon) -> Vec<Polygon> {
    if shape.holes.is_empty() {
        vec![shape]
    } else {
        shape.triangles().iter().map(|part| part.to_vec().into()).collect()
    }
}
