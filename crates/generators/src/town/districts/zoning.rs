//! Which district lies where. It follows from the place alone, so a change to one street moves no district.

use super::{DistrictEntry, DistrictPlace};
use crate::{
    geometry::{Point, Polygon, direction},
    options::Range,
    town::territory::{Territory, outwardness, radius_of},
};

/// The looseness past which streets are unpaved and blocks belong to the edge.
pub const RURAL: f64 = 0.8;
/// Metres across a ward, in a small town and in a city.
const WARD_WIDTH: Range = Range::new(85.0, 230.0);
/// Metres round the keep that are its district.
const ROUND_THE_KEEP: f64 = 58.0;

/// How rural a place is: 0 at a town's centre, 1 in the country. A village starts above 0; a wall caps it at `RURAL`.
pub fn looseness(outwardness: f64, radius: f64, is_walled: bool) -> f64 {
    let least = ((215.0 - radius) / 200.0).clamp(0.0, 0.7);
    if is_walled {
        outwardness * RURAL
    } else {
        least + (1.0 - least) * outwardness * (0.97 - 0.03 * radius.min(2000.0) / 500.0)
    }
}

pub struct Zoning<'a> {
    entries: &'a [DistrictEntry],
    territory: &'a Territory,
    built_up: &'a Polygon,
    is_walled: bool,
    /// The middle of each ward, and its district.
    wards: Vec<(Point, usize)>,
    pub keep: Option<Point>,
}

impl<'a> Zoning<'a> {
    pub fn new(entries: &'a [DistrictEntry], territory: &'a Territory, wall: Option<&'a Polygon>) -> Self {
        let built_up = wall.unwrap_or(&territory.boundary);
        let mut zoning =
            Self { entries, territory, built_up, is_walled: wall.is_some(), wards: Vec::new(), keep: None };
        let across = (zoning.radius() / 2.4).clamp(WARD_WIDTH.min, WARD_WIDTH.max);
        let farthest = built_up.outer.iter().map(|corner| corner.distance(territory.center)).fold(0.0, f64::max);
        let mut random = territory.key.with("wards").stream();
        let (first, mut counts) = (random.between(0.0, 360.0), vec![0.0; entries.len()]);
        // A sunflower's spiral spreads them evenly, from the centre out.
        for seed in (1..).map(f64::from).take_while(|seed| 0.56 * across * (seed - 2.0).max(0.0).sqrt() < farthest) {
            let at = territory.center + direction(first + 137.5 * seed) * 0.56 * across * seed.sqrt();
            let loose = zoning.looseness(at).min(RURAL);
            // The district that is furthest behind its share, so that even a small town has one of each.
            let scores = entries.iter().zip(&counts).map(|(entry, count)| {
                let (district, luck) = (&entry.district, random.between(0.75, 1.25));
                let astray = (district.reach.min - loose).max(loose - district.reach.max).max(0.0);
                let fit = if astray > 0.0 { 1e-4 / (1e-2 + astray * 1e3) } else { 1.0 };
                if district.place == DistrictPlace::Wards { district.chance * luck * fit / (count + 0.5) } else { 0.0 }
            });
            let best = scores.enumerate().filter(|score| score.1 > 0.0).max_by(|a, b| a.1.total_cmp(&b.1));
            if let Some((district, _)) = best.filter(|_| zoning.wards.is_empty() || built_up.contains(at)) {
                counts[district] += 1.0;
                zoning.wards.push((at, district));
            }
        }
        zoning
    }

    pub fn radius(&self) -> f64 {
        radius_of(self.built_up)
    }

    pub fn looseness(&self, at: Point) -> f64 {
        if self.is_walled && !self.built_up.contains(at) {
            return 1.0;
        }
        looseness(outwardness(self.built_up, self.territory.center, at), self.radius(), self.is_walled)
    }

    /// The district of a block whose middle is here, as an index into the entries.
    pub fn district_at(&self, at: Point, is_on_market: bool, is_enclosed: bool) -> usize {
        let loose = self.looseness(at);
        let applies = |entry: &DistrictEntry| {
            entry.district.chance > 0.0
                && match entry.district.place {
                    DistrictPlace::Center => loose <= entry.district.reach.max + if is_on_market { 0.15 } else { 0.0 },
                    DistrictPlace::Keep => {
                        loose < RURAL - 0.03 && self.keep.is_some_and(|keep| keep.distance(at) < ROUND_THE_KEEP)
                    }
                    DistrictPlace::Edge => loose > RURAL - if is_enclosed || self.is_walled { 0.0 } else { 0.08 },
                    DistrictPlace::Wards => false,
                }
        };
        let nearest = || self.wards.iter().min_by(|a, b| a.0.distance_squared(at).total_cmp(&b.0.distance_squared(at)));
        self.entries.iter().position(applies).or_else(|| nearest().map(|ward| ward.1)).unwrap_or(0)
    }
}
