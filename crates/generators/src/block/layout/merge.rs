//! Land with too little street, or too thin to build on, joins a neighbour or stays as a yard.

use super::Standard;
use crate::{
    block::region::Region,
    geometry::{Polygon, TOUCH, cut},
    order::SortByNumber,
};

/// Metres across the smallest land that is worth keeping as a yard.
const LEAST_YARD: f64 = 7.0;
/// Metres of common edge, below which two regions would be joined by too thin a neck.
const LEAST_CONTACT: f64 = 0.5;

#[derive(Clone, Copy, PartialEq)]
enum Worth {
    Lot,
    Yard,
    Scrap,
}

pub fn absorb_unfit(regions: Vec<Region>, standard: &Standard) -> Vec<Region> {
    let judged = |region: Region| {
        let worth = match () {
            _ if standard.is_fit(&region) => Worth::Lot,
            _ if region.holds_circle(LEAST_YARD) => Worth::Yard,
            _ => Worth::Scrap,
        };
        Some((region, worth))
    };
    let mut slots: Vec<Option<(Region, Worth)>> = regions.into_iter().map(judged).collect();
    let mut order: Vec<(usize, f64)> = (0..).zip(slots.iter().flatten().map(|slot| slot.0.area)).collect();
    order.sort_by_number(|each| each.1);
    let mut pending: Vec<usize> = order.into_iter().rev().map(|(index, _)| index).collect();
    while let Some(index) = pending.pop() {
        let Some((region, worth)) = slots[index].as_ref().filter(|slot| slot.1 != Worth::Lot) else { continue };
        let appeal = |other: usize| {
            let (host, host_worth) =
                slots[other].as_ref().filter(|host| other != index && host.0.is_near(region, TOUCH))?;
            Some((other, host, appeal(region, *worth, host, *host_worth, standard)?))
        };
        let Some((other, host, _)) = (0..slots.len()).filter_map(appeal).max_by(|a, b| a.2.total_cmp(&b.2)) else {
            continue;
        };
        if let Ok([joined]) = <[Polygon; 1]>::try_from(cut::join(&[&region.polygon, &host.polygon])) {
            slots[other] = judged(Region::new(joined, &[&region.fronts[..], &host.fronts].concat()));
            slots[index] = None;
            pending.push(other);
        }
    }
    slots.into_iter().flatten().map(|slot| slot.0).collect()
}

/// How good a host is for a region: the more edge they share, the plainer the shape that they make.
fn appeal(region: &Region, worth: Worth, host: &Region, host_worth: Worth, standard: &Standard) -> Option<f64> {
    let overfull = region.frontage > standard.width.min && region.frontage + host.frontage > standard.most_frontage;
    if (worth == Worth::Yard && host_worth != Worth::Yard) || (host_worth == Worth::Lot && overfull) {
        return None;
    }
    let shared = region.shared_with(host);
    // A scrap on the street is of more use to a house than to the yard behind.
    let weight = if host_worth == Worth::Yard && region.frontage > 0.0 { 0.2 } else { 1.0 };
    (shared > LEAST_CONTACT.min(region.area.sqrt() / 2.0)).then_some(shared * weight)
}
