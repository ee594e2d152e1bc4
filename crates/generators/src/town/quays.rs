//! Paves the land between the water and the streets that run along it, and finds where a harbour can be.

use super::{TownContext, TownModel, strip, territory::radius_of};
use crate::{
    geometry::{Point, Polygon, Segment, boolean, runs::Area},
    terrain::{Shore, WaterKind},
};

/// Metres along the stretches of a street that are tested, and from the kerb of one to the water for it to be a quay.
const STRETCH: f64 = 8.0;
const WIDEST_QUAY: f64 = 5.0;
/// Metres by which the paving runs on past a stretch, and into the water, so that it leaves no gap at a bend.
const OVERLAP: f64 = 2.0;
/// Metres of the shortest quay that is furnished.
const SHORTEST: f64 = 12.0;
/// Metres across the narrowest river that ships use, and of open water before the quay of a harbour.
const NAVIGABLE: f64 = 38.0;
/// The share of a town's radius that its harbour reaches along the water, and the least and the most metres.
const HARBOUR_SHARE: f64 = 0.5;
const HARBOUR_REACH: [f64; 2] = [60.0, 400.0];

#[derive(Default)]
pub struct Quays {
    /// Their edges, with the water on the left.
    pub lines: Vec<Vec<Point>>,
    /// The point of them that is the middle of the harbour, and the metres that it reaches from there.
    pub harbour: Option<(Point, f64)>,
}

pub fn pave_quays(context: &TownContext, model: &mut TownModel) {
    let TownContext { territory, waterfront, .. } = context;
    let Some(waters) = territory.waters().filter(|_| !waterfront.is_empty()) else { return };
    let distance = |at: Point| waters.distance(territory.frame.to_world(at));
    let mut pieces = Vec::new();
    let roadways =
        model.streets.iter().filter(|street| street.usage.is_none() && street.rank < super::StreetRank::Path);
    for street in roadways.filter(|street| street.level == 0) {
        let reach = street.width / 2.0 + WIDEST_QUAY;
        for line in street.segments().filter(|line| distance(line.middle()) < reach + line.length() / 2.0) {
            let count = (line.length() / STRETCH).ceil();
            for step in (0..count as u32).map(f64::from) {
                let part = Segment::new(line.at(step / count), line.at((step + 1.0) / count));
                let [from, to] = [part.a, part.b].map(distance);
                if from.min(to) > 0.0 && from.max(to) < reach && (from - to).abs() < 0.5 * part.length() {
                    pieces.push(strip(part.part(-OVERLAP, part.length() + OVERLAP), reach + OVERLAP));
                }
            }
        }
    }
    let paved = boolean::intersection(&boolean::union_of_crowd(&pieces), &waterfront.shores);
    let edge = Area::new(boolean::difference(&paved, &waterfront.mill.map(|mill| mill.grounds())));
    let lines = waterfront.water.shapes.iter().flat_map(Polygon::rings).flat_map(|ring| edge.ring_runs(ring, true));
    let length = |line: &Vec<Point>| line.windows(2).map(|ends| ends[0].distance(ends[1])).sum::<f64>();
    let lines: Vec<Vec<Point>> = lines.filter(|line| length(line) > SHORTEST).collect();

    let edges = lines.iter().flat_map(|line| line.windows(2)).map(|ends| Segment::new(ends[0], ends[1]));
    let places = edges.filter(|edge| is_navigable(context, *edge)).map(|edge| edge.nearest(territory.center));
    let middle = places.min_by(|a, b| a.distance(territory.center).total_cmp(&b.distance(territory.center)));
    let reach = (HARBOUR_SHARE * radius_of(&territory.boundary)).clamp(HARBOUR_REACH[0], HARBOUR_REACH[1]);
    model.quays = Quays { lines, harbour: middle.map(|at| (at, reach)) };
    model.paving.extend(paved.into_iter().chain(waterfront.mill.map(|mill| mill.grounds())));
}

/// Whether ships can lie at a stretch of shore, which has the water on its left.
fn is_navigable(TownContext { territory, waterfront, .. }: &TownContext, edge: Segment) -> bool {
    let is_wide = |shore: Shore| shore.body.kind() != WaterKind::River || shore.width >= NAVIGABLE;
    let offing = edge.middle() + edge.inward() * NAVIGABLE / 2.0;
    let shore = territory.waters().and_then(|waters| waters.shore_at(territory.frame.to_world(offing)));
    shore.is_some_and(|shore| is_wide(shore) && shore.distance < -0.4 * NAVIGABLE)
        && waterfront.water.contains(offing + edge.inward() * 0.45 * NAVIGABLE)
}

impl Quays {
    /// Whether a block lies on the harbour.
    pub fn is_harbour(&self, block: &[Point]) -> bool {
        /// Metres from the water to a block that faces it across a street.
        const ACROSS_STREET: f64 = 13.0;
        let Some((middle, reach)) = self.harbour else { return false };
        let edges = self.lines.iter().flat_map(|line| line.windows(2)).map(|ends| Segment::new(ends[0], ends[1]));
        let fronts = crate::geometry::ring::edges(block).filter(|front| front.middle().distance(middle) < reach);
        let faces_water = |front: &Segment| edges.clone().any(|edge| edge.distance(front.middle()) < ACROSS_STREET);
        fronts.filter(faces_water).map(Segment::length).sum::<f64>() > SHORTEST
    }
}
