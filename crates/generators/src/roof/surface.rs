//! Lifts the facets of a roof into slopes, and raises walls to meet them.

use super::{
    Courses, Face, FaceKind,
    curves::Span,
    facets::{Facet, Facets, Side},
    profile::Profile,
    simple_rings,
};
use crate::geometry::{Point, Polygon, Ring, Segment, TOUCH, boolean, convex, ring, snap, snap_value};

/// Metres. A smaller gap between a wall and the roof is rounding, and lies inside the roof's thickness.
const LOWEST_GABLE: f64 = 0.02;

/// A roof seen from above, before it has a height.
pub struct Plan {
    pub facets: Facets,
    /// What is left of the facets inside the rim, each with the index of its facet.
    pieces: Vec<(usize, Ring)>,
}

pub struct Surface<'a> {
    pub plan: &'a Plan,
    pub profile: &'a Profile,
    /// The elevation of the origin of the profile.
    pub base: f64,
}

impl Plan {
    pub fn new(facets: Facets, rim: &Polygon) -> Self {
        let mut pieces = Vec::new();
        for (index, facet) in facets.all.iter().enumerate() {
            let parts = if facets.are_larger { inside(&facet.plan, rim) } else { vec![facet.plan.clone()] };
            pieces.extend(tidied(parts).map(|part| (index, part)));
        }
        Self { facets, pieces }
    }

    /// `walls` are those that the profile must know of.
    pub fn span(&self, walls: impl Iterator<Item = Segment>) -> Span {
        let distances = |(index, plan): &(usize, Ring)| {
            plan.iter().map(|&corner| self.facets.all[*index].side.distance(corner)).fold(0.0, f64::max)
        };
        Span {
            run: self.pieces.iter().map(distances).fold(0.0, f64::max),
            walls: walls.flat_map(|wall| self.creases(wall)).map(|crease| crease.y).fold(0.0, f64::max),
        }
    }

    /// The roof along a wall, as `(metres from its start, distance along the profile)` at both ends and at each crease.
    fn creases(&self, wall: Segment) -> Vec<Point> {
        let length = wall.length();
        let mut creases: Vec<Point> = Vec::new();
        for facet in &self.facets.all {
            for (here, there) in ring::edges(&facet.plan).filter_map(|edge| wall.meets(edge)) {
                if (0.0..=1.0).contains(&there) && (TOUCH..length - TOUCH).contains(&(here * length)) {
                    creases.push(Point::new(here * length, facet.side.distance(wall.at(here))));
                }
            }
        }
        creases.sort_by(|a, b| a.x.total_cmp(&b.x));
        creases.dedup_by(|a, b| a.x - b.x <= TOUCH);
        let start = Point::new(0.0, self.distance_at(wall.a));
        let end = Point::new(length, self.distance_at(wall.b));
        [&[start], &creases[..], &[end]].concat()
    }

    fn distance_at(&self, point: Point) -> f64 {
        let facets = &self.facets.all;
        let gap = |facet: &Facet| ring::edges(&facet.plan).map(|edge| edge.distance(point)).fold(f64::MAX, f64::min);
        let holding = facets.iter().find(|facet| ring::contains(&facet.plan, point));
        let nearest = holding.or_else(|| facets.iter().min_by(|a, b| gap(a).total_cmp(&gap(b))));
        nearest.map_or(0.0, |facet| facet.side.distance(point))
    }
}

impl Surface<'_> {
    /// Each piece of the plan, cut into the bands of the profile.
    pub fn slopes(&self) -> Vec<Face> {
        let mut faces = Vec::new();
        for (facet, piece) in &self.plan.pieces {
            let side = &self.plan.facets.all[*facet].side;
            for (index, band) in self.profile.bands.iter().enumerate() {
                faces.extend(between(piece, side, band.span).into_iter().map(|part| self.lifted(*facet, index, part)));
            }
        }
        faces
    }

    fn lifted(&self, facet: usize, index: usize, mut plan: Ring) -> Face {
        let side = self.plan.facets.all[facet].side;
        let band = &self.profile.bands[index];
        if band.slope < 0.0 {
            plan.reverse();
        }
        let run = 1.0 / (band.slope * side.pace);
        let courses = (!self.profile.is_straight()).then(|| Courses {
            facet,
            along: side.eave.direction(),
            start: self.profile.length_to(index, side.distance(plan[0]), side.pace),
            per_rise: (1.0 + run * run).sqrt(),
        });
        let lift = |&at: &Point| at.extend(self.elevation(self.profile.rise_on(index, side.distance(at))));
        let kind = if band.is_bulb { FaceKind::Bulb } else { FaceKind::Slope };
        Face { kind, ring: plan.iter().map(lift).collect(), side: Some(side), courses }
    }

    /// The faces that close the gap between the top of a wall and the slopes: none under an eave.
    pub fn gables(&self, wall: Segment) -> Vec<Face> {
        let profile = self.over(wall);
        let mut faces = Vec::new();
        let mut start = 0;
        for end in 1..profile.len() {
            if profile[end].y > LOWEST_GABLE && end + 1 < profile.len() {
                continue;
            }
            let top = &profile[start..=end];
            start = end;
            let (from, to) = (top[0].x, top[top.len() - 1].x);
            if to - from > TOUCH && top.iter().any(|p| p.y > LOWEST_GABLE) {
                let raised = top.iter().rev().copied().filter(|p| p.y > LOWEST_GABLE);
                let corners = [Point::new(from, 0.0), Point::new(to, 0.0)].into_iter().chain(raised);
                let place = |p: Point| snap(wall.a + wall.direction() * p.x).extend(self.elevation(p.y));
                faces.push(Face::new(FaceKind::Gable, corners.map(place).collect()));
            }
        }
        faces
    }

    /// The roof along a wall, as `(distance from its start, rise)` at both ends and at each crease and fold between.
    fn over(&self, wall: Segment) -> Vec<Point> {
        let creases = self.plan.creases(wall);
        let mut corners = vec![creases[0]];
        for stretch in creases.windows(2).map(|pair| Segment::new(pair[0], pair[1])) {
            // Along the eaves a wall lies on a fold, and only rounding takes it from one side to the other.
            let is_passed = |fold: &f64| {
                stretch.a.y.min(stretch.b.y) + TOUCH < *fold && *fold < stretch.a.y.max(stretch.b.y) - TOUCH
            };
            let first = corners.len();
            let folds = self.profile.folds().filter(is_passed);
            corners.extend(folds.map(|fold| stretch.at((fold - stretch.a.y) / stretch.vector().y)));
            if stretch.b.y < stretch.a.y {
                corners[first..].reverse();
            }
            corners.push(stretch.b);
        }
        corners.into_iter().map(|corner| corner.with_y(self.profile.rise(corner.y))).collect()
    }

    fn elevation(&self, rise: f64) -> f64 {
        snap_value(self.base + rise)
    }
}

/// Most facets lie wholly beyond the rim, or are convex in a convex one, and need no boolean, which is slow.
fn inside(plan: &Ring, rim: &Polygon) -> Vec<Ring> {
    if ring::edges(&rim.outer).any(|edge| has_on_left(edge.reversed(), plan) && has_on_left(edge, &rim.outer)) {
        return Vec::new();
    }
    if rim.holes.is_empty() && is_convex(plan) && is_convex(&rim.outer) {
        return Vec::from_iter(clipped(plan, ring::edges(&rim.outer)));
    }
    let parts = boolean::intersection([&Polygon { outer: plan.clone(), holes: Vec::new() }], [rim]);
    parts.into_iter().flat_map(simple_rings).collect()
}

/// What lies of a piece between two distances along the profile.
fn between(piece: &Ring, side: &Side, [first, second]: [f64; 2]) -> Vec<Ring> {
    let distances = || piece.iter().map(|&corner| side.distance(corner));
    let lowest = distances().fold(f64::MAX, f64::min);
    let highest = distances().fold(f64::MIN, f64::max);
    let from = first.min(second);
    let to = first.max(second);
    if from <= lowest && highest <= to {
        return vec![piece.clone()];
    }
    if highest <= from || to <= lowest {
        return Vec::new();
    }
    let lines = [side.line_at(from.max(lowest - 1.0)), side.line_at(to.min(highest + 1.0)).reversed()];
    if is_convex(piece) {
        return tidied(Vec::from_iter(clipped(piece, lines.into_iter()))).collect();
    }
    let places = || piece.iter().map(|&corner| lines[0].direction().dot(corner - lines[0].a));
    let foot = lines[0].part(places().fold(f64::MAX, f64::min) - 1.0, places().fold(f64::MIN, f64::max) + 1.0);
    let strip = Polygon::from(foot.strip(foot.inward().dot(lines[1].a - foot.a)));
    let parts = boolean::intersection([&Polygon { outer: piece.clone(), holes: Vec::new() }], [&strip]);
    tidied(parts.into_iter().flat_map(simple_rings).collect()).collect()
}

/// What a convex ring has on the left of all the lines.
fn clipped(plan: &Ring, lines: impl Iterator<Item = Segment>) -> Option<Ring> {
    let kept = lines.fold(plan.clone(), |kept, line| convex::left_of(&kept, line));
    let snapped: Ring = kept.into_iter().map(snap).collect();
    let part: Ring = ring::edges(&snapped).filter(|edge| edge.a != edge.b).map(|edge| edge.a).collect();
    (part.len() > 2).then_some(part)
}

/// Without the corners and the slivers that only rounding has made.
fn tidied(parts: Vec<Ring>) -> impl Iterator<Item = Ring> {
    let has_area = |part: &Ring| ring::signed_area(part) > TOUCH / 8.0 * ring::perimeter(part);
    parts.into_iter().map(|part| ring::without_straight_points(&part, TOUCH / 4.0)).filter(has_area)
}

fn has_on_left(edge: Segment, corners: &Ring) -> bool {
    corners.iter().all(|&at| edge.vector().perp_dot(at - edge.a) >= 0.0)
}

fn is_convex(corners: &Ring) -> bool {
    ring::edges(corners).all(|edge| has_on_left(edge, corners))
}
