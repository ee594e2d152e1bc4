//! Rings round the centre, and spokes that double as the rings grow.

use super::Growth;
use crate::{
    geometry::{Point, direction, ring, turn},
    order::SortByNumber,
    town::{
        StreetRank,
        sector::{Crosscut, Sector},
    },
};

/// Metres from one point of a ring to the next, at most.
const STEP: f64 = 24.0;

pub fn main_streets(growth: &Growth, length: f64) -> Vec<Vec<Point>> {
    let (center, count) = (growth.territory.center, spokes(growth));
    let way = |index: u32| direction(f64::from(index) * 360.0 / count).rotate(growth.territory.axis);
    (0..count as u32).map(|index| vec![center, center + way(index) * length]).collect()
}

pub fn cut(growth: &Growth, sector: &Sector, middle: Point) -> Option<(Crosscut, StreetRank)> {
    let (center, spacing) = (growth.territory.center, growth.size.min);
    let nearest = ring::edges(&sector.ring).map(|edge| edge.distance(center)).fold(f64::MAX, f64::min);
    let nearest = if ring::contains(&sector.ring, center) { 0.0 } else { nearest };
    let farthest = sector.ring.iter().map(|corner| corner.distance(center)).fold(0.0, f64::max);
    // The first ring lies further out, to leave room for the square.
    let radius = |index: u32| (f64::from(index) + 0.5) * spacing;
    let mut rings: Vec<u32> = (1..(farthest / spacing + 0.5) as u32).filter(|&it| radius(it) > nearest + 5.0).collect();
    rings.sort_by_number(|&index| (radius(index) - nearest.midpoint(farthest)).abs());
    let outward = (middle - center).try_normalize().unwrap_or(Point::X);
    let ring = rings.into_iter().find_map(|index| {
        let rank = if index % 2 == 1 { StreetRank::Street } else { StreetRank::Lane };
        let cut = growth.cut_along(sector, &circle(growth, radius(index), -outward))?;
        Some((cut, if index % 7 == 0 { StreetRank::Main } else { rank }))
    });
    ring.or_else(|| {
        let is_long = sector.area() > 1.3 * growth.size.min * growth.size.max;
        let spoke = [center, center + outward * (farthest + 1.0)];
        Some((is_long.then(|| growth.cut_along(sector, &spoke))??, StreetRank::Lane))
    })
}

fn spokes(growth: &Growth) -> f64 {
    if growth.radius() < 400.0 { 6.0 } else { 8.0 }
}

/// A circle round the centre with a point on every spoke, which begins in the direction `start`.
fn circle(growth: &Growth, radius: f64, start: Point) -> Vec<Point> {
    let pairs = 2.0 * spokes(growth);
    let count = (std::f64::consts::TAU * radius / STEP / pairs).ceil() * pairs;
    let first = (turn(growth.territory.axis, start) / 360.0 * count).round();
    let way = |step: u32| direction((first + f64::from(step)) * 360.0 / count).rotate(growth.territory.axis);
    (0..=count as u32).map(|step| growth.territory.center + way(step) * radius).collect()
}
