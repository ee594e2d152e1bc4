//! Lifts the facets of a skeleton into slopes, and raises walls to meet them.

use super::{Design, Face, FaceKind, simple_rings, skeleton::Facet};
use crate::geometry::{Point, Polygon, Ring, Segment, TOUCH, boolean, convex, ring, snap, snap_value};

/// Metres. A smaller gap between a wall and the roof is rounding, and lies inside the roof's thickness.
const LOWEST_GABLE: f64 = 0.02;

pub struct Surface {
    facets: Vec<Facet>,
    /// What is left of the facets inside the rim, each with its eave.
    pieces: Vec<(Segment, Ring)>,
    base: f64,
    overhang: f64,
    /// Rise over run.
    pub slope: f64,
}

impl Surface {
    /// `rim` is where to cut the facets off, if they reach past the roof.
    pub fn new(facets: Vec<Facet>, rim: Option<&Polygon>, design: &Design) -> Self {
        let mut pieces = Vec::new();
        for facet in &facets {
            let parts = rim.map_or_else(|| vec![facet.plan.clone()], |rim| inside(&facet.plan, rim));
            let parts = parts.iter().map(|part| ring::without_straight_points(part, TOUCH / 4.0));
            let has_area = |part: &Ring| ring::signed_area(part) > TOUCH / 8.0 * ring::perimeter(part);
            pieces.extend(parts.filter(has_area).map(|part| (facet.eave, part)));
        }
        let runs = pieces.iter().flat_map(|(eave, plan)| plan.iter().map(|&p| eave.inward().dot(p - eave.a)));
        let run = runs.fold(0.0, f64::max) - design.overhang;
        let rise = (design.rise.fixed + design.rise.per_metre * run).min(design.rise.most);
        let slope = libm::tan(design.pitch.to_radians()).min(rise / run.max(TOUCH));
        Self { facets, pieces, base: design.base, overhang: design.overhang, slope }
    }

    pub fn slopes(&self) -> Vec<Face> {
        let lifted = |eave, plan: &Ring| plan.iter().map(|&p| p.extend(self.elevation(self.rise(eave, p)))).collect();
        self.pieces.iter().map(|(eave, plan)| Face { kind: FaceKind::Slope, ring: lifted(*eave, plan) }).collect()
    }

    /// The faces that close the gap between the top of a wall and the slopes: none under an eave.
    pub fn gables(&self, wall: Segment) -> Vec<Face> {
        let profile = self.profile(wall);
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
                faces.push(Face { kind: FaceKind::Gable, ring: corners.map(place).collect() });
            }
        }
        faces
    }

    /// The roof along a wall, as `(distance from its start, rise)` at both ends and at each crease between.
    fn profile(&self, wall: Segment) -> Vec<Point> {
        let length = wall.length();
        let mut creases: Vec<Point> = Vec::new();
        for facet in &self.facets {
            for (here, there) in ring::edges(&facet.plan).filter_map(|edge| wall.meets(edge)) {
                if (0.0..=1.0).contains(&there) && (TOUCH..length - TOUCH).contains(&(here * length)) {
                    creases.push(Point::new(here * length, self.rise(facet.eave, wall.at(here))));
                }
            }
        }
        creases.sort_by(|a, b| a.x.total_cmp(&b.x));
        creases.dedup_by(|a, b| a.x - b.x <= TOUCH);
        [&[Point::new(0.0, self.rise_at(wall.a))], &creases[..], &[Point::new(length, self.rise_at(wall.b))]].concat()
    }

    fn rise_at(&self, point: Point) -> f64 {
        let gap = |facet: &Facet| ring::edges(&facet.plan).map(|edge| edge.distance(point)).fold(f64::MAX, f64::min);
        let holding = self.facets.iter().find(|facet| ring::contains(&facet.plan, point));
        let nearest = holding.or_else(|| self.facets.iter().min_by(|a, b| gap(a).total_cmp(&gap(b))));
        nearest.map_or(0.0, |facet| self.rise(facet.eave, point))
    }

    fn rise(&self, eave: Segment, point: Point) -> f64 {
        (eave.inward().dot(point - eave.a) - self.overhang) * self.slope
    }

    fn elevation(&self, rise: f64) -> f64 {
        snap_value(self.base + rise)
    }
}

/// Most facets lie wholly beyond the rim, or are convex in a convex one, and need no boolean, which is slow.
fn inside(plan: &Ring, rim: &Polygon) -> Vec<Ring> {
    let has_on_left = |edge: Segment, all: &Ring| all.iter().all(|&at| edge.vector().perp_dot(at - edge.a) >= 0.0);
    if ring::edges(&rim.outer).any(|edge| has_on_left(edge.reversed(), plan) && has_on_left(edge, &rim.outer)) {
        return Vec::new();
    }
    let is_convex = |corners: &Ring| ring::edges(corners).all(|edge| has_on_left(edge, corners));
    if rim.holes.is_empty() && is_convex(plan) && is_convex(&rim.outer) {
        let clipped = ring::edges(&rim.outer).fold(plan.clone(), |kept, edge| convex::left_of(&kept, edge));
        let snapped: Ring = clipped.into_iter().map(snap).collect();
        let part: Ring = ring::edges(&snapped).filter(|edge| edge.a != edge.b).map(|edge| edge.a).collect();
        return Vec::from_iter((part.len() > 2).then_some(part));
    }
    let parts = boolean::intersection([&Polygon { outer: plan.clone(), holes: Vec::new() }], [rim]);
    parts.into_iter().flat_map(simple_rings).collect()
}
