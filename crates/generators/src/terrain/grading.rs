//! Gives streets heights that stay near the land and within a gradient.
//!
//! Two envelopes hold the answer between them: the highest profile that is nowhere above the land, which only cuts,
//! and the lowest that is nowhere below it, which only fills. Both keep to the gradients, and so does their mean, whose
//! deepest cut or fill is the least possible. Where the land is gentle all three are the land itself, so a change to
//! it is felt only nearby.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap},
};

use super::{GradedStreet, Landform};
use crate::geometry::{Knot, Point, STEPS_PER_METRE, Segment, simplify, snap, snap_value};

/// Metres up for each metre along. A steeper street is a flight of steps.
pub const STEEPEST_STREET: f64 = 0.2;
/// What streets and flights are graded to. The first leaves room for rounding, and the second is an outdoor stair.
pub const RAMP: f64 = 0.195;
const FLIGHT: f64 = 0.55;
/// Metres of cut or fill that are dug to spare a street its steps.
const EARTHWORK: f64 = 1.2;
/// Where the land is gentler than this along a street, steps there would not help it.
const WORTH_STEPS: f64 = 0.13;
/// Metres between the points of a graded line, at most, so that it follows the land.
const STEP: f64 = 12.0;
/// Metres by which a street's middle line may ignore the bends of the kerb beside it.
const STRAY: f64 = 0.5;
/// One more than the cosine of the sharpest turn that is mitred in full.
const SHARPEST: f64 = 0.7;

#[derive(Clone, Copy)]
pub struct Link {
    pub ends: [usize; 2],
    pub length: f64,
    /// The steepest that it may be.
    pub gradient: f64,
    /// Whether it may become a flight of steps instead.
    pub may_step: bool,
}

/// Points, and the stretches of street between them.
#[derive(Default)]
pub struct Network {
    pub points: Vec<Point>,
    pub links: Vec<Link>,
    /// For each point, the indices of its links.
    pub links_at: Vec<Vec<usize>>,
    /// Points, each with the least and the greatest height that it may have. Where those clash, the least counts.
    pub limits: Vec<(usize, [f64; 2])>,
    known: BTreeMap<(i64, i64), usize>,
}

impl Network {
    /// Adds a link for each segment of a line, and returns the indices of its points. Lines join where they share one
    /// whose index `joins`.
    pub fn add_line(
        &mut self,
        line: &[Point],
        joins: impl Fn(usize) -> bool,
        gradient: f64,
        may_step: bool,
    ) -> Vec<usize> {
        let nodes: Vec<usize> = line.iter().enumerate().map(|(index, &point)| self.node(point, joins(index))).collect();
        for pair in nodes.windows(2) {
            pair.iter().for_each(|&node| self.links_at[node].push(self.links.len()));
            let length = self.points[pair[0]].distance(self.points[pair[1]]);
            self.links.push(Link { ends: [pair[0], pair[1]], length, gradient, may_step });
        }
        nodes
    }

    /// A height for each point, as near to the wanted ones as the gradients allow.
    pub fn grade(&self, wanted: &[f64]) -> Vec<f64> {
        let mut gradients: Vec<f64> = self.links.iter().map(|link| link.gradient).collect();
        let ramped = self.between_envelopes(wanted, &gradients);
        for (link, gradient) in self.links.iter().zip(&mut gradients).filter(|(link, _)| link.may_step) {
            let is_steep = (wanted[link.ends[0]] - wanted[link.ends[1]]).abs() > WORTH_STEPS * link.length;
            // In the middle of a long climb the ramp crosses the land, so the ends of its neighbours count too.
            let near = link.ends.iter().flat_map(|&end| &self.links_at[end]).flat_map(|&other| self.links[other].ends);
            if is_steep && near.into_iter().any(|node| (ramped[node] - wanted[node]).abs() > EARTHWORK) {
                *gradient = FLIGHT;
            }
        }
        self.between_envelopes(wanted, &gradients)
    }

    /// The highest heights that are nowhere above these, and climb no link more steeply than `gradient` says.
    pub fn at_most(&self, mut heights: Vec<f64>, gradient: impl Fn(usize) -> f64) -> Vec<f64> {
        // Dijkstra's method, from every point at once. Micrometres are whole numbers, which a heap can order.
        let entry = |height: f64, node: usize| Reverse(((height * 1e6) as i64, node));
        let bounded = heights.iter().enumerate().filter(|(_, height)| height.is_finite());
        let mut pending: BinaryHeap<_> = bounded.map(|(node, &height)| entry(height, node)).collect();
        while let Some(popped @ Reverse((_, node))) = pending.pop() {
            if popped != entry(heights[node], node) {
                continue;
            }
            for &index in &self.links_at[node] {
                let Link { ends, length, .. } = self.links[index];
                let other = ends[usize::from(ends[0] == node)];
                let reach = heights[node] + gradient(index) * length;
                if reach < heights[other] {
                    heights[other] = reach;
                    pending.push(entry(reach, other));
                }
            }
        }
        heights
    }

    /// The lowest heights that are nowhere below these.
    pub fn at_least(&self, heights: &[f64], gradient: impl Fn(usize) -> f64) -> Vec<f64> {
        let upside_down = self.at_most(heights.iter().map(|height| -height).collect(), gradient);
        upside_down.into_iter().map(|height| -height).collect()
    }

    fn between_envelopes(&self, wanted: &[f64], gradients: &[f64]) -> Vec<f64> {
        let cut = self.at_most(wanted.to_vec(), |link| gradients[link]);
        let filled = self.at_least(wanted, |link| gradients[link]);
        let mut mean: Vec<f64> = cut.into_iter().zip(filled).map(|(low, high)| low.midpoint(high)).collect();
        if self.limits.is_empty() {
            return mean;
        }
        self.limits.iter().for_each(|&(node, [_, most])| mean[node] = mean[node].min(most));
        let mut lowered = self.at_most(mean, |link| gradients[link]);
        self.limits.iter().for_each(|&(node, [least, _])| lowered[node] = lowered[node].max(least));
        self.at_least(&lowered, |link| gradients[link])
    }

    fn node(&mut self, point: Point, joins: bool) -> usize {
        let (next, place) = (self.points.len(), (point * STEPS_PER_METRE).round().as_i64vec2().into());
        let node = if joins { *self.known.entry(place).or_insert(next) } else { next };
        if node == next {
            self.points.push(point);
            self.links_at.push(Vec::new());
        }
        node
    }
}

/// The points that part a segment into even stretches short enough to grade, without its start.
pub fn divided(segment: Segment) -> impl Iterator<Item = Point> {
    let count = (segment.length() / STEP).ceil().max(1.0);
    (1..count as u32).map(move |step| snap(segment.at(f64::from(step) / count))).chain([segment.b])
}

/// One street by itself. It is closed if it ends where it starts.
fn graded_line(line: &[Point], width: f64, land: &Landform) -> GradedStreet {
    let rest = line.windows(2).flat_map(|ends| divided(Segment::new(ends[0], ends[1])));
    let points: Vec<Point> = line.iter().copied().take(1).chain(rest).collect();
    let mut network = Network::default();
    let nodes = network.add_line(&points, |_| true, RAMP, true);
    let heights = network.grade(&network.points.iter().map(|&at| land.rough_height(at)).collect::<Vec<_>>());
    let knot = |node: usize| Knot(network.points[node].extend(snap_value(heights[node])));
    GradedStreet { path: nodes.into_iter().map(knot).collect(), width }
}

/// The street that runs along the right of a line, `width` metres across and starting `from` metres from it.
pub fn graded_beside(line: &[Point], from: f64, width: f64, land: &Landform) -> GradedStreet {
    let is_closed = line.first() == line.last();
    let points: Vec<Point> = simplify::kept_points(line, STRAY).into_iter().map(|index| line[index]).collect();
    let edges = points.windows(2).filter(|ends| ends[0] != ends[1]).map(|ends| Segment::new(ends[0], ends[1]));
    let edges: Vec<Segment> = edges.collect();
    let (Some(&first), Some(&last)) = (edges.first(), edges.last()) else {
        return GradedStreet { path: Vec::new(), width };
    };
    let moved = |at: Point, before: Segment, after: Segment| {
        let mitre = (before.inward() + after.inward()) / (1.0 + before.inward().dot(after.inward())).max(SHARPEST);
        snap(at - mitre * (from + width / 2.0))
    };
    let start = moved(first.a, if is_closed { last } else { first }, first);
    let end = if is_closed { start } else { moved(last.b, last, last) };
    let corners = edges.windows(2).map(|pair| moved(pair[1].a, pair[0], pair[1]));
    graded_line(&[start].into_iter().chain(corners).chain([end]).collect::<Vec<_>>(), width, land)
}
