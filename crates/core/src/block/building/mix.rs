//! The kinds that a block gets when no rule names one: homes, trade at the corners, and a landmark now and then.

use super::{footprint::Footprint, ground::Ground};
use crate::{block::face::holds_circle, geometry::Point, plan::kinds, random::Key};

/// A kind, its weight along a street and at a corner, and the metres across the circle that its footprint holds.
struct Share(&'static str, f64, f64, f64);

const EVERYDAY: [Share; 8] = [
    Share("townhouse", 10.0, 2.0, 4.2),
    Share("tenement", 7.0, 2.5, 7.0),
    Share("cottage", 0.6, 0.2, 0.0),
    Share("shop", 1.3, 6.0, 4.2),
    Share("bakery", 0.45, 2.0, 4.6),
    Share("inn", 0.3, 3.0, 7.0),
    Share("smithy", 0.4, 0.4, 4.6),
    Share("warehouse", 0.5, 0.4, 6.0),
];

const LANDMARKS: [Share; 6] = [
    Share("temple", 4.0, 5.0, 10.0),
    Share("guildhall", 2.5, 4.0, 10.0),
    Share("bank", 2.0, 3.0, 9.0),
    Share("manor", 2.0, 1.0, 10.0),
    Share("keep", 0.4, 0.6, 10.0),
    Share("barracks", 0.5, 0.3, 10.0),
];

/// Square metres under which cottages are the rule, and how many times likelier they are there.
const SMALL: (f64, f64) = (70.0, 22.0);
/// One in this many lots with room for a landmark gets one, while the block has too few.
const LANDMARK_ODDS: u64 = 14;
/// Metres across the circle that such a lot holds.
const ROOMY: f64 = 10.0;
/// Metres from one landmark to the next along the street.
const LANDMARKS_APART: f64 = 50.0;
pub const LOTS_PER_LANDMARK: usize = 40;

pub fn is_landmark(kind: &str) -> bool {
    LANDMARKS.iter().any(|share| share.0 == kind)
}

pub fn wants_landmark(ground: &Ground, last: Option<Point>, key: Key) -> bool {
    last.is_none_or(|last| ground.streets[0].distance(last) > LANDMARKS_APART)
        && key.with("landmark").0.is_multiple_of(LANDMARK_ODDS)
        && holds_circle(&ground.polygon, ROOMY)
}

pub fn landmark(footprint: &Footprint, key: Key) -> Option<&'static str> {
    choose(&LANDMARKS, footprint, key)
}

pub fn everyday(footprint: &Footprint, key: Key) -> &'static str {
    // Only a long, thin footprint suits nothing.
    choose(&EVERYDAY, footprint, key).unwrap_or(if footprint.outline.area() > 150.0 { "warehouse" } else { "cottage" })
}

pub fn suits(kind: &str, footprint: &Footprint) -> bool {
    EVERYDAY.iter().chain(&LANDMARKS).any(|share| share.0 == kind && share.suits(footprint))
}

fn choose(shares: &[Share], footprint: &Footprint, key: Key) -> Option<&'static str> {
    let (is_corner, is_small) = (is_corner(footprint), footprint.outline.area() < SMALL.0);
    let weight = |share: &&Share| {
        (if is_corner { share.2 } else { share.1 }) * if is_small && share.0 == "cottage" { SMALL.1 } else { 1.0 }
    };
    let (mut open, mut random): (Vec<&Share>, _) = (shares.iter().collect(), key.with("mix").stream());
    // The first draw nearly always suits, which saves testing the rest.
    loop {
        let share = *random.weighted(&open, weight)?;
        if share.suits(footprint) {
            return Some(share.0);
        }
        open.retain(|other| other.0 != share.0);
    }
}

fn is_corner(footprint: &Footprint) -> bool {
    let facades = || footprint.front.iter().filter(|front| front.length() >= 4.0).map(|front| front.direction());
    facades().any(|first| facades().any(|second| first.perp_dot(second).abs() > 0.6))
}

impl Share {
    fn suits(&self, footprint: &Footprint) -> bool {
        let area = kinds::suited_area(self.0);
        (area.min..=area.max).contains(&footprint.outline.area()) && holds_circle(&footprint.outline, self.3)
    }
}
