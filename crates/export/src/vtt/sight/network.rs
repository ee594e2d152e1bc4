//! Lines that meet only at their ends, so that a tabletop's rounding can open no gap between them.

use std::collections::{BTreeMap, BTreeSet};

use frontage_generators::{
    geometry::{Point, STEPS_PER_METRE, Segment, TOUCH, bounds, ring},
    plan::Quad,
};

use crate::storeys::{size_of, within};

/// Metres: under half of the thinnest wall, so that joining the ends of a shorter line moves nothing out of its wall.
const SHORTEST: f64 = 0.03;
/// Metres. A bend smaller than this comes of rounding.
const STRAIGHT: f64 = 0.003;

/// A point in whole grid steps.
pub type Key = [i32; 2];

pub fn key_of(point: Point) -> Key {
    (point * STEPS_PER_METRE).round().to_array().map(|steps| steps as i32)
}

fn point_at(key: Key) -> Point {
    Point::from(key.map(f64::from)) / STEPS_PER_METRE
}

/// The middles of an opening's two jambs.
pub fn jambs_of(opening: &Quad) -> [Point; 2] {
    [0.0, 1.0].map(|along| point_at(key_of(within(opening, along, 0.5))))
}

#[derive(Default)]
pub struct Network {
    neighbours: BTreeMap<Key, Vec<Key>>,
}

impl Network {
    pub fn add(&mut self, line: Segment) {
        self.link(key_of(line.a), key_of(line.b));
    }

    /// Takes away dead ends, back to the first of these lines.
    pub fn prune_all_but(&mut self, kept: &[Segment]) {
        let kept: BTreeSet<Key> = kept.iter().flat_map(|line| [key_of(line.a), key_of(line.b)]).collect();
        for mut tip in self.nodes() {
            while let [next] = *self.around(tip)
                && !kept.contains(&tip)
            {
                self.unlink(tip, next);
                tip = next;
            }
        }
    }

    /// Shrinks the shortest lines to points, and joins those that run straight on.
    pub fn simplify(&mut self) {
        for node in self.nodes() {
            let is_near = |other: &Key| Segment::new(point_at(node), point_at(*other)).length() < SHORTEST;
            while let Some(near) = self.around(node).iter().copied().find(is_near) {
                for far in self.around(near).to_vec() {
                    self.unlink(near, far);
                    self.link(node, far);
                }
            }
        }
        for node in self.nodes() {
            if let [a, b] = *self.around(node)
                && Segment::new(point_at(a), point_at(b)).distance(point_at(node)) < STRAIGHT
            {
                self.unlink(node, a);
                self.unlink(node, b);
                self.link(a, b);
            }
        }
    }

    /// Takes out what lies in an opening. Each line that ran into it ends on the middle of the nearer jamb.
    pub fn cut(&mut self, opening: &Quad) {
        let jambs = jambs_of(opening);
        let jamb_near = |point: Point| {
            let is_second = point.distance_squared(jambs[1]) < point.distance_squared(jambs[0]);
            key_of(jambs[usize::from(is_second)])
        };
        // Walls that run along a jamb or a face of the opening count as in it.
        let margin = TOUCH / size_of(opening);
        let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(Point::from);
        let reach = corners.map(|at| at + (at * 2.0 - 1.0) * margin).map(|at| within(opening, at.x, at.y));
        let links = self.neighbours.iter().flat_map(|(&a, others)| others.iter().map(move |&b| (a, b)));
        let through = |(a, b): (Key, Key)| Some((a, b, part_inside(Segment::new(point_at(a), point_at(b)), &reach)?));
        let (low, high) = bounds(reach);
        let (low, high) = (key_of(low), key_of(high));
        let is_near = |&(a, b): &(Key, Key)| (0..2).all(|i| a[i].min(b[i]) <= high[i] && a[i].max(b[i]) >= low[i]);
        let entering: Vec<_> = links.filter(is_near).filter(|(a, b)| a < b).filter_map(through).collect();
        entering.iter().for_each(|&(a, b, _)| self.unlink(a, b));
        for (a, b, inside) in entering {
            for (end, entry) in [(a, inside.a), (b, inside.b)] {
                if !ring::contains(&reach, point_at(end)) {
                    self.link(end, jamb_near(entry));
                }
            }
        }
    }

    /// Foundry's importer adds a wall of no length wherever one line starts at the end of another. So the lines at a
    /// node all start there or all end there, as far as loops allow.
    pub fn lines(&self) -> Vec<Segment> {
        let mut seen = BTreeSet::new();
        let mut lines = Vec::new();
        let mut waiting: Vec<(Key, bool)> = self.nodes().into_iter().map(|node| (node, true)).collect();
        while let Some((node, starts)) = waiting.pop() {
            if !seen.insert(node) {
                continue;
            }
            for &other in self.around(node).iter().filter(|&other| !seen.contains(other)) {
                let line = Segment::new(point_at(node), point_at(other));
                lines.push(if starts { line } else { line.reversed() });
                waiting.push((other, !starts));
            }
        }
        lines
    }

    fn nodes(&self) -> Vec<Key> {
        self.neighbours.keys().copied().collect()
    }

    fn around(&self, node: Key) -> &[Key] {
        self.neighbours.get(&node).map_or(&[], Vec::as_slice)
    }

    fn link(&mut self, a: Key, b: Key) {
        if a != b && !self.around(a).contains(&b) {
            self.neighbours.entry(a).or_default().push(b);
            self.neighbours.entry(b).or_default().push(a);
        }
    }

    fn unlink(&mut self, a: Key, b: Key) {
        for (node, other) in [(a, b), (b, a)] {
            self.neighbours.entry(node).or_default().retain(|&each| each != other);
        }
    }
}

/// The part of a line that lies in a convex, anticlockwise ring.
fn part_inside(line: Segment, convex: &[Point]) -> Option<Segment> {
    let (mut from, mut to) = (0.0_f64, 1.0_f64);
    for side in ring::edges(convex) {
        let [a, b] = [line.a, line.b].map(|end| side.vector().perp_dot(end - side.a));
        match (a > 0.0, b > 0.0) {
            (false, false) => return None,
            (false, true) => from = from.max(a / (a - b)),
            (true, false) => to = to.min(a / (a - b)),
            (true, true) => {}
        }
    }
    (from < to).then(|| Segment::new(line.at(from), line.at(to)))
}
