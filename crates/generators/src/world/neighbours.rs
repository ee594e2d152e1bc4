//! What other entries do to a building: they blind its walls, take its place, or overlap it.

use super::{
    claims::Rank,
    rivals::{Contest, Rival, Rivals, bounds_of},
};
use crate::{
    Warning,
    block::party_walls,
    geometry::{Frame, Polygon, Position, Segment, boolean, boxes, input::read_polygon, ring, snap},
    plan::BuildingInput,
};

/// Metres. A body does not fit in a narrower gap, so a wall that near a neighbour touches it.
const TOUCHING: f64 = 0.6;
/// Metres of open wall that a door needs.
const DOOR_WALL: f64 = 1.2;
/// Metres from a wall within which a given stretch lies along it.
const ALONG: f64 = 0.35;
/// Metres across the circle that an overlap must hold to count. Thinner ones come of surveying and rounding.
const LEAST_OVERLAP: f64 = 0.25;
/// The same for a house in a passage, which then still leaves room to pass.
const LEAST_IN_PASSAGE: f64 = 0.6;

/// A building's input with the walls that touch other entries made blind.
pub struct Blinded {
    pub input: BuildingInput,
    /// What became of its door, if all of its front was.
    pub warning: Option<Warning>,
}

/// None if no open wall of the building touches another entry.
pub fn blinded(input: &BuildingInput, rivals: &Rivals) -> Option<Blinded> {
    let outer = input.footprint.as_ref().filter(|_| !rivals.is_empty())?;
    let (frame, outline) = read_polygon(outer, &input.holes, "footprint").ok()?;
    let is_built_on = |rival: &Rival| matches!(rival.claim.rank, Rank::Building | Rank::Lots);
    let neighbours = rivals.near(frame, boxes::grown(outline.bounds(), TOUCHING), is_built_on);
    let lines: Vec<Segment> = neighbours.iter().flat_map(Polygon::edges).map(Segment::reversed).collect();
    let local = |walls: &[[Position; 2]]| -> Vec<Segment> {
        walls.iter().map(|[a, b]| Segment::new(frame.to_local(a.0), frame.to_local(b.0))).collect()
    };
    let mut party = local(input.party_walls());
    let mut found = party_walls(&outline, &lines);
    found.retain(|&wall| {
        let touches = neighbours.iter().any(|neighbour| neighbour.depth(wall.middle()) > -TOUCHING);
        touches && open_length(wall, &party) > TOUCHING
    });
    if found.is_empty() {
        return None;
    }
    party.extend(&found);

    let placed = |wall: &Segment| [wall.a, wall.b].map(|end| Position(frame.to_world(end)));
    let mut input = input.clone();
    input.party_walls.get_or_insert_default().extend(found.iter().map(placed));
    let front = local(&input.front);
    let has_lost_street = !front.is_empty() && front.iter().all(|&wall| open_length(wall, &party) < DOOR_WALL);
    if !has_lost_street {
        return Some(Blinded { input, warning: None });
    }
    let most_open =
        ring::edges(&outline.outer).max_by(|&a, &b| open_length(a, &party).total_cmp(&open_length(b, &party)))?;
    input.front = vec![placed(&most_open)];
    let outcome = if open_length(most_open, &party) < DOOR_WALL {
        "Neighbours wall it in on every side, so it has no door"
    } else {
        "Its whole front touches a neighbour, so its door is on another side"
    };
    let warning = Warning::new("noStreet", format!("{outcome}. Close that edge, or leave a street."));
    Some(Blinded { input, warning: Some(warning) })
}

/// Metres of a wall that none of the blind stretches lies along.
fn open_length(wall: Segment, blind: &[Segment]) -> f64 {
    let shared = blind.iter().filter_map(|&stretch| wall.shared(stretch, ALONG));
    wall.length() - shared.map(|(from, to)| to - from).sum::<f64>()
}

/// Whether something of a town's stands on land that another entry needs. The shapes are in the document's coordinates.
pub fn is_in_the_way(shapes: &[Polygon], rivals: &Rivals) -> bool {
    overlap(shapes, rivals, LEAST_OVERLAP, |rank| (Rank::Building..=Rank::Garden).contains(&rank)).is_some()
        || overlap(shapes, rivals, LEAST_IN_PASSAGE, |rank| rank == Rank::Passage).is_some()
}

/// For a building that overlaps one of another entry.
pub fn building_overlap(footprint: &[Polygon], rivals: &Rivals) -> Option<Warning> {
    let shared = overlap(footprint, rivals, LEAST_OVERLAP, |rank| rank == Rank::Building)?;
    Some(warning("It overlaps another building", &shared))
}

/// For a block whose lots, of this rank, overlap those of another.
pub fn land_overlap(rank: Rank, contest: Contest) -> Option<Warning> {
    let land = contest.claims.iter().filter(|claim| claim.rank == rank && !contest.rivals.is_empty());
    let land: Vec<Polygon> = land.map(|claim| claim.shape.clone()).collect();
    let shared = overlap(&land, contest.rivals, LEAST_OVERLAP, |other| other == rank)?;
    Some(warning("It overlaps another block", &shared))
}

fn warning(what: &str, shared: &Polygon) -> Warning {
    let message = format!("{what} by {:.0} m²; move one of them.", shared.area().max(1.0));
    Warning::new("overlap", message).at(snap(shared.inner_point()))
}

/// The largest piece that holds a circle, of those that the shapes share with the rivals of some ranks.
fn overlap(shapes: &[Polygon], rivals: &Rivals, circle: f64, counts: impl Fn(Rank) -> bool) -> Option<Polygon> {
    let frame = Frame::at(*shapes.first()?.outer.first()?);
    let shapes: Vec<Polygon> = shapes.iter().map(|shape| frame.localised(shape)).collect();
    let others = rivals.near(frame, bounds_of(&shapes), |rival| counts(rival.claim.rank));
    let mut shared = if others.is_empty() { Vec::new() } else { boolean::intersection(&shapes, &others) };
    // The search for a circle is slow on a long sliver, which its area gives away.
    shared.retain(|piece| piece.area() > circle * ring::perimeter(&piece.outer) / 8.0 && piece.holds_circle(circle));
    boolean::largest(shared).map(|piece| frame.placed(&piece))
}
