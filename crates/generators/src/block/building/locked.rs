//! Holds a locked building as it was: it is drawn from what its lock remembers, and newer houses leave it its light.

use super::{BuildingPlacer, Proposal, walls};
use crate::{
    block::{
        EdgeInset, LotModel,
        kept::{FrontEnd, Record, Surroundings},
        layout::lies_on,
        plot::Plot,
        region::{Region, meet},
    },
    geometry::{Point, Polygon, Position, Segment, TOUCH, bounds, snap, turn},
};

/// Metres that a newer house keeps from a locked building's windows: just enough to be no party wall.
const LIGHT_GAP: f64 = 1.0;
/// Metres of covered wall that are too few to hold a window.
const NO_WINDOW: f64 = 1.0;

impl BuildingPlacer<'_> {
    /// The building as it was locked. None if it has no lock, or what is left of its lot no longer holds it.
    pub(super) fn propose_as_locked(&mut self, plot: &Plot, record: &mut Record) -> Option<Proposal> {
        let lock = record.lock.as_ref()?;
        let region = lock.region()?;
        let held = lock.surroundings.clone()?;
        let proposal = self.propose_on(&region, plot, record, held.lit_walls.clone(), Some(held))?;
        let stands = region.polygon == plot.region.polygon
            || proposal.options.footprint.is_some()
            || lies_on(&proposal.footprint.outline, std::slice::from_ref(&plot.region.polygon));
        stands.then_some(proposal)
    }

    /// The surroundings for a lock to remember. None if the plot is not locked.
    pub fn surroundings(
        &self,
        proposal: &Proposal,
        plot: &Plot,
        built: &[&Region],
        ends: Vec<FrontEnd>,
        model: Option<&LotModel>,
    ) -> Option<Surroundings> {
        // A later edit may move a wall anywhere on the lot, and a given footprint may lie beyond it.
        let shapes = [&plot.region.polygon, &proposal.footprint.outline];
        let extent = bounds(shapes.iter().flat_map(|shape| shape.outer.iter().copied()));
        let mut neighbours = self.neighbours(extent, &plot.region, built);
        neighbours.retain(|&line| shapes.iter().any(|shape| comes_near(line, shape)));
        Some(Surroundings {
            at: plot.locked_at?,
            fronts: plot.region.fronts.iter().map(|front| front.segment.map(snap)).collect(),
            neighbours,
            lit_walls: proposal.lit_walls.clone(),
            ends,
            model: model.map(|model| model.name.clone()),
            is_mixed: proposal.is_mixed,
        })
    }
}

impl Proposal {
    /// The walls of a locked house that had no neighbour, and that this one would cover.
    pub fn lit_walls_of(&self, locked: &Self) -> Vec<Segment> {
        let (own, theirs) = (&self.footprint.outline, &locked.footprint.outline);
        let Some(held) = locked.held.as_ref().filter(|_| meet(own.bounds(), theirs.bounds(), walls::PARTY_REACH))
        else {
            return Vec::new();
        };
        let blind = walls::party(theirs, &held.neighbours);
        let had_light = |wall: &Segment| {
            let spans = blind.iter().filter_map(|&part| wall.shared(part, TOUCH));
            wall.length() - spans.map(|(from, to)| to - from).sum::<f64>() > NO_WINDOW
        };
        let own_walls: Vec<Segment> = own.edges().map(Segment::reversed).collect();
        walls::party(theirs, &own_walls).into_iter().filter(had_light).map(|wall| wall.map(snap)).collect()
    }
}

/// The inset that keeps a house from a neighbour's wall.
pub fn light_gap(wall: &Segment) -> EdgeInset {
    EdgeInset { near: Position(wall.middle()), facing: Some(turn(Point::X, wall.inward())), distance: LIGHT_GAP }
}

fn comes_near(line: Segment, shape: &Polygon) -> bool {
    shape.edges().any(|edge| {
        let gaps = [edge.distance(line.a), edge.distance(line.b), line.distance(edge.a)];
        gaps.iter().any(|&gap| gap < walls::PARTY_REACH + TOUCH) || edge.crossing(line).is_some()
    })
}
