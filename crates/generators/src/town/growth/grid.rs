//! Straight streets on one lattice, through the centre and along the longest given street.

use super::Growth;
use crate::{
    geometry::{Point, bounds},
    order::SortByNumber,
    town::{
        StreetRank,
        sector::{Crosscut, Sector},
    },
};

/// The share of the spacing by which a street may stray from its place.
const UNEVEN: f64 = 0.07;

pub fn main_streets(growth: &Growth, length: f64) -> Vec<Vec<Point>> {
    let (center, axis) = (growth.territory.center, growth.territory.axis);
    [axis, axis.perp(), -axis, -axis.perp()].map(|way| vec![center, center + way * length]).to_vec()
}

pub fn cut(growth: &Growth, sector: &Sector, middle: Point) -> Option<(Crosscut, StreetRank)> {
    let (center, axis) = (growth.territory.center, growth.territory.axis);
    let (low, high) = bounds(sector.ring.iter().copied());
    let reach = low.distance(high);
    let mut lines: Vec<(StreetRank, f64, [Point; 2])> = Vec::new();
    for (across, spacing, name) in [(axis, growth.size.max, "across"), (axis.perp(), growth.size.min, "along")] {
        let offsets = sector.ring.iter().map(|&corner| across.dot(corner - center));
        let (first, last) = (offsets.clone().fold(f64::MAX, f64::min), offsets.fold(f64::MIN, f64::max));
        for index in (first / spacing).floor() as i32..=(last / spacing).ceil() as i32 {
            let stray = growth.territory.key.with(name).nth(index as u64).stream().between(-UNEVEN, UNEVEN);
            let offset = (f64::from(index) + stray * f64::from(index.signum())) * spacing;
            let through = middle + across * (offset - across.dot(middle - center));
            let rank = [(8, StreetRank::Main), (2, StreetRank::Street)].into_iter().find(|each| index % each.0 == 0);
            let line = [-reach, reach].map(|far| through + across.perp() * far);
            lines.push((rank.map_or(StreetRank::Lane, |each| each.1), through.distance(middle), line));
        }
    }
    // The wider streets first, so that they run through.
    lines.sort_by_number(|line| f64::from(line.0 as u8) * reach + line.1);
    lines.into_iter().find_map(|(rank, _, line)| Some((growth.cut_along(sector, &line)?, rank)))
}
