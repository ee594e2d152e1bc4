//! Stands a block on the ground: grades the street round it, and sets each house's floor from that street.

use super::{BlockInput, EdgeUse, Lot, LotUse, plot::Plot, tract::Tract};
use crate::{
    Warning,
    geometry::{Point, Polygon, Position, Ring, Segment, bounds, boxes, ring},
    model,
    plan::{
        BuildingInput,
        shell::{Shell, floor_level},
    },
    terrain::{GradedStreet, Ground, Landform, QUAY, graded_beside},
};

/// Metres of overall inset. Less than the narrowest is no pavement, and past the widest it is left as street or grass.
pub const NARROWEST_PAVEMENT: f64 = 1.2;
const WIDEST_PAVEMENT: f64 = 22.0;
/// Metres of level ground that are dug out round a house.
pub const DUG_OUT: f64 = 2.4;
/// Metres that a wall must stand from its lot's edge, for the ground before its windows to be dug out.
const ROOM_TO_DIG: f64 = 0.8;
/// Metres above a floor that the ground may lie along a wall that has no such room. The sills are higher.
const UNDER_SILLS: f64 = 0.1;
/// Metres along a wall from one look at the ground to the next.
const STEP: f64 = 1.5;
/// No house is generated where the land climbs more than this for each metre, or its plinth would be taller.
const STEEPEST: f64 = 0.65;
/// A low house on a tall plinth would look like a tower, so the limit goes by its storeys.
const TALLEST_PLINTHS: [f64; 4] = [5.5, 7.5, 9.5, 11.0];

impl BlockInput {
    /// Metres from the lots to the kerb, as far as the inset says.
    pub(crate) fn kerb_inset(&self) -> f64 {
        (self.overall_inset - self.street_inset).max(0.0)
    }

    /// A block whose inset leaves no room for a pavement has one outside its outline, if it has a street.
    pub(crate) fn pavement_width(&self) -> f64 {
        let is_outside = self.street_width > 0.0 && self.kerb_inset() < NARROWEST_PAVEMENT;
        if is_outside { self.theme().street.pavement_width } else { self.kerb_inset().min(WIDEST_PAVEMENT) }
    }

    /// Whether the edge of the outline that is nearest to a point has no street.
    pub(crate) fn is_closed_at(&self, point: Point) -> bool {
        if !self.edges.contains(&EdgeUse::Closed) {
            return false;
        }
        let given: Vec<Point> = self.outline.iter().map(|position| position.0).collect();
        let distances = ring::edges(&given).map(|edge| edge.distance(point)).enumerate();
        let nearest = distances.reduce(|a, b| if b.1 < a.1 { b } else { a });
        nearest.is_some_and(|(index, _)| self.edges.get(index) == Some(&EdgeUse::Closed))
    }
}

/// Each stretch of a ring whose edges are not shut. If that is all of it, it ends where it starts.
pub fn open_lines(corners: &[Point], is_shut: impl Fn(&Segment) -> bool) -> Vec<Vec<Point>> {
    let mut edges: Vec<Segment> = ring::edges(corners).collect();
    let first_shut = edges.iter().position(&is_shut);
    edges.rotate_left(first_shut.unwrap_or(0));
    let line = |stretch: &[Segment]| Some(stretch.iter().map(|edge| edge.a).chain([stretch.last()?.b]).collect());
    edges.split(is_shut).filter_map(line).collect()
}

/// The street round a block, if it has one of its own. An outline that is at fault has none.
pub fn graded_streets(input: &BlockInput, land: &Landform) -> Vec<GradedStreet> {
    let Some(tract) = (input.street_width > 0.0).then(|| Tract::read(input).ok()).flatten() else { return Vec::new() };
    let placed = |island: &super::island::Island| island.land.map(|point| tract.frame.to_world(point)).outer;
    let lines = tract.islands.iter().flat_map(|it| open_lines(&placed(it), |edge| input.is_closed_at(edge.middle())));
    let width = input.pavement_width() + input.street_width;
    let quays = quays(&tract.frame.placed(&tract.outline), width, land);
    lines.map(|line| graded_beside(&line, 0.0, width, land)).chain(quays).collect()
}

/// The ways along the water that lies in an outline, or within `margin` metres of it.
fn quays(outline: &Polygon, margin: f64, land: &Landform) -> Vec<GradedStreet> {
    /// Metres along the stretches of shore that are tested.
    const STRETCH: f64 = 4.0;
    let water = land.waters().within(boxes::grown(outline.bounds(), margin + 2.0 * STRETCH));
    let points = |edge: Segment| {
        let count = (edge.length() / STRETCH).ceil();
        (0..count as u32).map(move |step| edge.at(f64::from(step) / count))
    };
    let shores = water.iter().flat_map(Polygon::rings).map(|ring| ring::edges(ring).flat_map(points).collect::<Ring>());
    let lines = shores.flat_map(|shore| open_lines(&shore, |edge| outline.depth(edge.middle()) < -margin));
    lines.map(|line| graded_beside(&line, 0.0, QUAY, land)).collect()
}

/// Clears a lot whose house would stand in the water or on its quay. A mill needs only its middle to be dry.
fn keep_dry(lot: &mut Lot, ground: &Ground, warnings: &mut Vec<Warning>) {
    let walls = lot.building.iter().flat_map(|building| building.footprint.iter().flatten()).map(|corner| corner.0);
    let outline: Ring = walls.chain(lot.model.iter().flat_map(|model| model.corners)).collect();
    if outline.len() < 3 || !ground.waters().is_near(&outline, QUAY) {
        return;
    }
    let shell = lot.shell().and_then(|shell| shell.as_ref().ok());
    let is_mill = shell.is_some_and(|shell| shell.fittings().any(|fitting| fitting.water_wheel));
    if !is_mill || ground.waters().is_wet(Polygon::from(outline).centroid()) {
        (lot.building, lot.model, lot.usage) = (None, None, LotUse::Yard);
        lot.planned.0.take();
        warnings.push(lot.warning(Warning::new("inWater", "It is in the water or on its quay, so it is left out.")));
    }
}

/// Gives each building and model its ground. A house that nobody asked for is left out where that is too steep.
pub fn stand(lots: &mut [Lot], plots: &[Plot], ground: &Ground, warnings: &mut Vec<Warning>) {
    let Some(land) = ground.landform() else { return };
    for (lot, plot) in lots.iter_mut().zip(plots) {
        keep_dry(lot, ground, warnings);
        if let Some(model) = &mut lot.model {
            model.elevation = floor_level(ground.lifts_along(ring::edge(&model.corners, 0))[1]);
            model::raise(&mut model.matrix, model.elevation);
        }
        let Some(building) = lot.building.as_ref().filter(|building| building.ground.is_none()) else { continue };
        let outline: Ring = building.footprint.iter().flatten().map(|corner| corner.0).collect();
        let height = floor_level(height_for(building, &outline, lot, ground));
        let (low, high) = bounds(outline.iter().copied());
        let lowest = outline.iter().map(|&corner| ground.lift(corner)).fold(height, f64::min);
        let is_steep = land.gradient(low.midpoint(high), low.distance(high) / 2.0).length() > STEEPEST;
        let storeys = lot.shell().and_then(|shell| shell.as_ref().ok()).map_or(1, Shell::floors);
        let tallest = TALLEST_PLINTHS[storeys.clamp(1, TALLEST_PLINTHS.len()) - 1];
        if (is_steep || height - lowest > tallest) && plot.is_untouched() && lot.edge_inset.is_none() {
            (lot.building, lot.usage) = (None, LotUse::Yard);
            lot.planned.0.take();
            warnings.push(lot.warning(Warning::new("tooSteep", "The land is too steep to build on, so it is a yard.")));
            continue;
        }
        if let (Some(building), Some(Ok(shell))) = (&mut lot.building, lot.planned.0.get_mut()) {
            building.stand(shell, height, ground);
            shell.stand(building);
        }
        lot.building.iter_mut().for_each(|building| building.ground = Some(height));
    }
}

/// The highest ground before its front, so that every door there is reached by steps up. Elsewhere the ground is dug
/// away, except where the lot has no room for that.
fn height_for(building: &BuildingInput, outline: &[Point], lot: &Lot, ground: &Ground) -> f64 {
    let land = lot.shape();
    let lines =
        |walls: &[[Position; 2]]| -> Vec<Segment> { walls.iter().map(|[a, b]| Segment::new(a.0, b.0)).collect() };
    let (fronts, party_walls) = (lines(&building.front), lines(building.party_walls()));
    let lies_on = |lines: &[Segment], at: Point| lines.iter().any(|line| line.distance(at) < ROOM_TO_DIG / 8.0);
    let mut highest = fronts.iter().map(|&front| ground.lifts_along(front)[1]).fold(f64::NEG_INFINITY, f64::max);
    let outward = -ring::signed_area(outline).signum();
    for wall in ring::edges(outline).filter(|wall| wall.a != wall.b) {
        let count = (wall.length() / STEP).ceil();
        for at in (0..count as u32).map(|step| wall.at((f64::from(step) + 0.5) / count)) {
            let before = |metres: f64| at + wall.inward() * outward * metres;
            if lies_on(&fronts, at) {
                // A house that stands below its street would otherwise have a retaining wall across its path.
                let ahead = [ROOM_TO_DIG, DUG_OUT].map(before).into_iter().filter(|&ahead| land.contains(ahead));
                highest = ahead.map(|ahead| ground.lift(ahead)).fold(highest, f64::max);
            } else if ground.lift(at) - UNDER_SILLS > highest
                && !lies_on(&party_walls, at)
                && !land.contains(before(ROOM_TO_DIG))
            {
                highest = ground.lift(at) - UNDER_SILLS;
            }
        }
    }
    if highest.is_finite() { highest } else { ground.lift(land.centroid()) }
}
