//! The kinds that a block gets when no rule names one: homes, trade at the corners, and a landmark now and then.

use super::{buildable::Buildable, footprint::Footprint};
use crate::{block::region::holds_circle, geometry::Point, plan::kinds, random::Key};

/// How often a kind is drawn.
struct Share {
    kind: &'static str,
    street_weight: f64,
    corner_weight: f64,
    /// Metres across the circle that its footprint must hold.
    least_circle: f64,
}

const EVERYDAY: [Share; 8] = [
    Share { kind: "townhouse", street_weight: 10.0, corner_weight: 2.0, least_circle: 4.2 },
    Share { kind: "tenement", street_weight: 7.0, corner_weight: 2.5, least_circle: 7.0 },
    Share { kind: "cottage", street_weight: 0.6, corner_weight: 0.2, least_circle: 0.0 },
    Share { kind: "shop", street_weight: 1.3, corner_weight: 6.0, least_circle: 4.2 },
    Share { kind: "bakery", street_weight: 0.45, corner_weight: 2.0, least_circle: 4.6 },
    Share { kind: "inn", street_weight: 0.3, corner_weight: 3.0, least_circle: 7.0 },
    Share { kind: "smithy", street_weight: 0.4, corner_weight: 0.4, least_circle: 4.6 },
    Share { kind: "warehouse", street_weight: 0.5, corner_weight: 0.4, least_circle: 6.0 },
];

const LANDMARKS: [Share; 6] = [
    Share { kind: "temple", street_weight: 4.0, corner_weight: 5.0, least_circle: 10.0 },
    Share { kind: "guildhall", street_weight: 2.5, corner_weight: 4.0, least_circle: 10.0 },
    Share { kind: "bank", street_weight: 2.0, corner_weight: 3.0, least_circle: 9.0 },
    Share { kind: "manor", street_weight: 2.0, corner_weight: 1.0, least_circle: 10.0 },
    Share { kind: "keep", street_weight: 0.4, corner_weight: 0.6, least_circle: 10.0 },
    Share { kind: "barracks", street_weight: 0.5, corner_weight: 0.3, least_circle: 10.0 },
];

/// On a footprint under this many square metres, a cottage is `COTTAGE_BOOST` times likelier, and so the rule.
const SMALL_AREA: f64 = 70.0;
const COTTAGE_BOOST: f64 = 22.0;
/// One in this many lots with room for a landmark gets one, while the block has too few.
const LANDMARK_ODDS: u64 = 14;
/// Metres across the circle that such a lot holds.
const ROOMY: f64 = 10.0;
/// Metres from one landmark to the next along the street.
const LANDMARKS_APART: f64 = 50.0;
pub const LOTS_PER_LANDMARK: usize = 40;

pub fn is_landmark(kind: &str) -> bool {
    LANDMARKS.iter().any(|share| share.kind == kind)
}

pub fn wants_landmark(buildable: &Buildable, last: Option<Point>, key: Key) -> bool {
    last.is_none_or(|last| buildable.streets[0].distance(last) > LANDMARKS_APART)
        && key.with("landmark").0.is_multiple_of(LANDMARK_ODDS)
        && holds_circle(&buildable.polygon, ROOMY)
}

pub fn landmark(footprint: &Footprint, key: Key) -> Option<&'static str> {
    choose(&LANDMARKS, footprint, key)
}

pub fn everyday(footprint: &Footprint, key: Key) -> &'static str {
    // Only a long, thin footprint suits nothing.
    choose(&EVERYDAY, footprint, key).unwrap_or(if footprint.outline.area() > 150.0 { "warehouse" } else { "cottage" })
}

pub fn suits(kind: &str, footprint: &Footprint) -> bool {
    EVERYDAY.iter().chain(&LANDMARKS).any(|share| share.kind == kind && share.suits(footprint))
}

fn choose(shares: &[Share], footprint: &Footprint, key: Key) -> Option<&'static str> {
    let (is_corner, is_small) = (is_corner(footprint), footprint.outline.area() < SMALL_AREA);
    let weight = |share: &&Share| {
        let usual = if is_corner { share.corner_weight } else { share.street_weight };
        usual * if is_small && share.kind == "cottage" { COTTAGE_BOOST } else { 1.0 }
    };
    let (mut open, mut random): (Vec<&Share>, _) = (shares.iter().collect(), key.with("mix").stream());
    // The first draw nearly always suits, which saves testing the rest.
    loop {
        let share = *random.weighted(&open, weight)?;
        if share.suits(footprint) {
            return Some(share.kind);
        }
        open.retain(|other| other.kind != share.kind);
    }
}

fn is_corner(footprint: &Footprint) -> bool {
    let facades = || footprint.front.iter().filter(|front| front.length() >= 4.0).map(|front| front.direction());
    facades().any(|first| facades().any(|second| first.perp_dot(second).abs() > 0.6))
}

impl Share {
    fn suits(&self, footprint: &Footprint) -> bool {
        let area = kinds::suited_area(self.kind);
        (area.min..=area.max).contains(&footprint.outline.area()) && holds_circle(&footprint.outline, self.least_circle)
    }
}
