//! Draws a lot's kind from its theme's mix, where no rule names one.

use super::{buildable::Buildable, footprint::Footprint};
use crate::{
    block::region::holds_circle,
    geometry::Point,
    plan::{BuildingInput, Library},
    random::Key,
    theme::{KindShare, KindVariant},
};

/// Square metres of footprint under which a kind's `smallFactor` applies.
const SMALL_AREA: f64 = 70.0;
/// One in this many lots with room for a landmark gets one, while the block has too few.
const LANDMARK_ODDS: u64 = 14;
/// Metres across the circle that such a lot holds.
const ROOMY: f64 = 10.0;
/// Metres from one landmark to the next along the street.
const LANDMARKS_APART: f64 = 50.0;
pub const LOTS_PER_LANDMARK: usize = 40;

pub fn wants_landmark(buildable: &Buildable, last: Option<Point>, key: Key) -> bool {
    last.is_none_or(|last| buildable.streets[0].distance(last) > LANDMARKS_APART)
        && key.with("landmark").0.is_multiple_of(LANDMARK_ODDS)
        && holds_circle(&buildable.polygon, ROOMY)
}

pub fn suits(share: &KindShare, footprint: &Footprint, library: &Library) -> bool {
    share.suits_area(footprint.outline.area(), library) && holds_circle(&footprint.outline, share.least_width)
}

/// Draws kinds until `accept` gives something for one. `usual` is the lot's footprint for a kind without habits.
pub fn choose<'a, T>(
    shares: &'a [KindShare],
    usual: &Footprint,
    key: Key,
    mut accept: impl FnMut(&'a KindShare) -> Option<T>,
) -> Option<T> {
    let is_corner = is_corner(usual);
    let is_small = usual.outline.area() < SMALL_AREA;
    let weight = |share: &&KindShare| {
        let chance = share.corner_chance.filter(|_| is_corner).unwrap_or(share.chance);
        chance * if is_small { share.small_factor } else { 1.0 }
    };
    let mut open: Vec<&KindShare> = shares.iter().collect();
    let mut random = key.with("mix").stream();
    // The first draw nearly always suits, which saves testing the rest.
    loop {
        let share = *random.weighted(&open, weight)?;
        if let Some(accepted) = accept(share) {
            return Some(accepted);
        }
        open.retain(|other| !std::ptr::eq(*other, share));
    }
}

/// Gives a building one of the variants of its kind that its footprint can hold.
pub fn vary(options: &mut BuildingInput, share: &KindShare, footprint: &Footprint, key: Key) {
    let mut random = key.with("variant").stream();
    let weight = |it: &KindVariant| if holds_circle(&footprint.outline, it.least_width) { it.chance } else { 0.0 };
    if let Some(variant) = random.weighted(&share.variants, weight) {
        options.storeys = variant.storeys.map(|storeys| random.count(storeys) as u32);
        options.podium = options.podium.or(variant.podium);
        options.set_back = options.set_back.or(variant.set_back);
    }
}

fn is_corner(footprint: &Footprint) -> bool {
    let facades = || footprint.front.iter().filter(|front| front.length() >= 4.0).map(|front| front.direction());
    facades().any(|first| facades().any(|second| first.perp_dot(second).abs() > 0.6))
}
