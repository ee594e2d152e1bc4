//! Divides the plan of a roof among the eaves that it rises from.
//!
//! ```text
//!   +-----------+      +-----------+      +-------+
//!   |\         /|      |           |      | \   / |
//!   | >-------< |      +-----------+--+   |   X   |
//!   |/         \|      |              |   | /   \ |
//!   +-----------+      +--------------+   +-------+
//!    the skeleton         one ridge         a fan
//! ```
//!
//! The last two are skeletons too, of a box and of a hull, whose edges move inward at paces of their own.

use super::{Role, RoofForm, Walls, extension, skeleton};
use crate::geometry::{Point, Polygon, Ring, Segment, TOUCH, bounds, convex, outset, ring, snap};

/// The share of the way up a gable at which a half hip starts.
pub const HALF_HIP: f64 = 0.6;
/// The long slope of a saltbox is twice as wide as the short one.
const SALTBOX_PACE: f64 = 0.5;
/// Metres by which the facets of one ridge reach past the rim, so that they are sure to cover it.
const MARGIN: f64 = 1.0;
/// Metres by which a corner of a hull must stand out to get a hip of its own.
const LEAST_CORNER: f64 = 2.0 * TOUCH;

/// How the profile of a roof is laid over one facet.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    /// The roof rises to the left of it.
    pub eave: Segment,
    /// Metres from that line to the origin of the profile.
    pub lead: f64,
    /// Metres of the profile to a metre of ground, which is 1 on the steepest facet.
    pub pace: f64,
}

impl Side {
    /// How far along the profile a point lies.
    pub fn distance(&self, point: Point) -> f64 {
        (self.eave.inward().dot(point - self.eave.a) - self.lead) * self.pace
    }

    /// The line at a distance along the profile, with all that is further on its left.
    pub fn line_at(&self, distance: f64) -> Segment {
        self.eave.map(|end| end + self.eave.inward() * (distance / self.pace + self.lead))
    }
}

pub struct Facet {
    pub side: Side,
    pub plan: Ring,
}

pub struct Facets {
    pub all: Vec<Facet>,
    /// Whether they reach past the rim, and must be cut off there.
    pub are_larger: bool,
}

/// The straight skeleton of the outline, drawn on past its gables. None if it cannot be found.
pub fn along_walls(outline: &Polygon, rings: &[Walls], rim: &Polygon, overhang: f64, form: RoofForm) -> Option<Facets> {
    let larger = extension::past_gables(outline, rings, form == RoofForm::HalfHip);
    let found = match &larger {
        Some(larger) => skeleton::facets(&outset::by_edge(larger, &vec![overhang; larger.edges().count()])?)?,
        None => skeleton::facets(rim)?,
    };
    let facet =
        |found: skeleton::Facet| Facet { side: Side { eave: found.eave, lead: overhang, pace: 1.0 }, plan: found.plan };
    Some(Facets { all: found.into_iter().map(facet).collect(), are_larger: larger.is_some() })
}

/// One ridge over the whole outline, whose main slope falls along a unit vector.
pub fn under_one_ridge(walls: &Walls, rim: &Polygon, fall: Point, form: RoofForm) -> Facets {
    let furthest = |way: Point| walls.iter().map(|wall| wall.0.a.dot(way)).fold(f64::MIN, f64::max);
    let side = |outward: Point, lead: f64, pace: f64| {
        let start = outward * furthest(outward);
        Side { eave: Segment::new(start, start + outward.perp()), lead, pace }
    };
    let mut sides = vec![side(fall, 0.0, 1.0)];
    if form != RoofForm::Shed {
        sides.push(side(-fall, 0.0, if form == RoofForm::Saltbox { SALTBOX_PACE } else { 1.0 }));
    }
    if form == RoofForm::HalfHip {
        let half_span = furthest(fall).midpoint(furthest(-fall));
        let length = furthest(fall.perp()) + furthest(-fall.perp());
        // The two hips together take half of the ridge at most.
        let lead = -(HALF_HIP * half_span).max(half_span - length / 4.0);
        let ends = [fall.perp(), -fall.perp()].into_iter().filter(|&outward| is_free_end(walls, outward));
        sides.extend(ends.map(|outward| side(outward, lead, 1.0)));
    }

    let (low, high) = bounds(rim.outer.iter().copied());
    let whole = ring::rectangle(low - MARGIN, high + MARGIN);
    let facet = |(index, &side): (usize, &Side)| {
        let others = sides.iter().enumerate().filter(|(other, _)| *other != index);
        let plan = others.fold(whole.clone(), |plan, (_, other)| convex::left_of(&plan, crease(&side, other)));
        Facet { side, plan: plan.into_iter().map(snap).collect() }
    };
    let all = sides.iter().enumerate().map(facet).filter(|facet| facet.plan.len() > 2).collect();
    Facets { all, are_larger: true }
}

/// Whether a gable, and no neighbour or tower, closes that end of a ridge.
pub fn is_free_end(walls: &Walls, outward: Point) -> bool {
    let width = |role: fn(Role) -> bool| -> f64 {
        let facing = walls.iter().filter(|wall| role(wall.1));
        facing.map(|wall| wall.0.vector().dot(outward.perp()).max(0.0)).sum()
    };
    width(|role| role == Role::Gable) > width(|role| matches!(role, Role::Party | Role::Abutment))
}

/// The line where two sides are equally high, with the first lower on its left.
fn crease(own: &Side, other: &Side) -> Segment {
    let gradient = other.eave.inward() * other.pace - own.eave.inward() * own.pace;
    let on_it = gradient * (own.distance(Point::ZERO) - other.distance(Point::ZERO)) / gradient.length_squared();
    Segment::new(on_it, on_it - gradient.perp())
}

/// A triangle from each edge of the rim's hull to its centre. The profile starts at the wall that lies lowest.
pub fn round_centre(outline: &Polygon, rim: &Polygon) -> Option<Facets> {
    let hull = ring::without_straight_points(&ring::convex_hull(rim.outer.clone()), LEAST_CORNER);
    if hull.len() < 3 {
        return None;
    }
    let centre = snap(Polygon::from(hull.clone()).centroid());
    let reach = |eave: Segment| eave.inward().dot(centre - eave.a).max(TOUCH);
    let nearest = ring::edges(&hull).map(reach).fold(f64::MAX, f64::min);
    let sides: Vec<Side> =
        ring::edges(&hull).map(|eave| Side { eave, lead: 0.0, pace: nearest / reach(eave) }).collect();
    let distances = outline.outer.iter().flat_map(|&corner| sides.iter().map(move |side| side.distance(corner)));
    let lowest = distances.fold(f64::MAX, f64::min);
    let facet = |side: &Side| Facet {
        side: Side { lead: lowest / side.pace, ..*side },
        plan: vec![side.eave.a, side.eave.b, centre],
    };
    Some(Facets { all: sides.iter().map(facet).collect(), are_larger: true })
}
