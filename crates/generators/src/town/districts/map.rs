//! Which district lies where. It follows from the place alone, so a change to one street moves no district.

use super::{DistrictEntry, DistrictPlace};
use crate::{
    geometry::{Point, Polygon, direction},
    options::Range,
    town::{
        TownContext,
        density::Density,
        territory::{Territory, outwardness, radius_of},
    },
};

/// The looseness past which streets are unpaved and blocks belong to the edge.
pub const RURAL: f64 = 0.8;
/// Metres across a ward, in a small town and in a city.
const WARD_WIDTH: Range = Range::new(85.0, 230.0);
/// Metres round the keep that are its district.
const ROUND_THE_KEEP: f64 = 58.0;

/// How a block lies in its town.
#[derive(Clone, Copy)]
pub struct Lie {
    pub is_on_market: bool,
    pub is_on_harbour: bool,
    /// Whether it has streets all round.
    pub is_enclosed: bool,
}

pub struct DistrictMap<'a> {
    entries: &'a [DistrictEntry],
    territory: &'a Territory,
    built_up: &'a Polygon,
    is_walled: bool,
    density: Density,
    /// The middle of each ward, and its district.
    wards: Vec<(Point, usize)>,
    pub keep: Option<Point>,
}

impl<'a> DistrictMap<'a> {
    pub fn new(context: &'a TownContext) -> Self {
        let TownContext { entries, territory, density, .. } = context;
        let wall = context.wall_line();
        let built_up = wall.unwrap_or(&territory.boundary);
        let mut map = Self {
            entries,
            territory,
            built_up,
            is_walled: wall.is_some(),
            density: *density,
            wards: Vec::new(),
            keep: None,
        };
        let across = (map.radius() / 2.4).clamp(WARD_WIDTH.min, WARD_WIDTH.max);
        let farthest = built_up.outer.iter().map(|corner| corner.distance(territory.center)).fold(0.0, f64::max);
        let mut random = territory.key.with("wards").stream();
        let (first, mut counts) = (random.between(0.0, 360.0), vec![0.0; entries.len()]);
        // A sunflower's spiral spreads them evenly, from the centre out.
        for seed in (1..).map(f64::from).take_while(|seed| 0.56 * across * (seed - 2.0).max(0.0).sqrt() < farthest) {
            let at = territory.center + direction(first + 137.5 * seed) * 0.56 * across * seed.sqrt();
            let loose = map.looseness(at).min(RURAL);
            // The district that is furthest behind its share, so that even a small town has one of each.
            let scores = entries.iter().zip(&counts).map(|(entry, count)| {
                let district = &entry.district;
                // These draw no luck, so that water or a looser town moves no ward.
                let is_optional = matches!(district.place, DistrictPlace::Harbour | DistrictPlace::Farms);
                let luck = if is_optional { 0.0 } else { random.between(0.75, 1.25) };
                let astray = (district.reach.min - loose).max(loose - district.reach.max).max(0.0);
                let fit = if astray > 0.0 { 1e-4 / (1e-2 + astray * 1e3) } else { 1.0 };
                if district.place == DistrictPlace::Wards { district.chance * luck * fit / (count + 0.5) } else { 0.0 }
            });
            let best = scores.enumerate().filter(|score| score.1 > 0.0).max_by(|a, b| a.1.total_cmp(&b.1));
            if let Some((district, _)) = best.filter(|_| map.wards.is_empty() || built_up.contains(at)) {
                counts[district] += 1.0;
                map.wards.push((at, district));
            }
        }
        map
    }

    pub fn radius(&self) -> f64 {
        radius_of(self.built_up)
    }

    pub fn looseness(&self, at: Point) -> f64 {
        if self.is_walled && !self.built_up.contains(at) {
            return 1.0;
        }
        self.density.looseness(outwardness(self.built_up, self.territory.center, at), self.radius(), self.is_walled)
    }

    /// The district of a block whose middle is here, as an index into the entries.
    pub fn district_at(&self, at: Point, lie: Lie) -> usize {
        let Lie { is_on_market, is_on_harbour, is_enclosed } = lie;
        let loose = self.looseness(at);
        let applies = |entry: &DistrictEntry| {
            entry.district.chance > 0.0
                && match entry.district.place {
                    DistrictPlace::Center => loose <= entry.district.reach.max + if is_on_market { 0.15 } else { 0.0 },
                    DistrictPlace::Keep => {
                        loose < RURAL - 0.03 && self.keep.is_some_and(|keep| keep.distance(at) < ROUND_THE_KEEP)
                    }
                    DistrictPlace::Edge => loose > RURAL - if is_enclosed || self.is_walled { 0.0 } else { 0.08 },
                    DistrictPlace::Harbour => is_on_harbour,
                    DistrictPlace::Farms => {
                        loose >= entry.district.reach.min && self.territory.key.with("farm").at(at).0.is_multiple_of(2)
                    }
                    DistrictPlace::Wards => false,
                }
        };
        let nearest = || self.wards.iter().min_by(|a, b| a.0.distance_squared(at).total_cmp(&b.0.distance_squared(at)));
        let comes_first =
            |entry: &DistrictEntry| matches!(entry.district.place, DistrictPlace::Harbour | DistrictPlace::Farms);
        let first = self.entries.iter().position(|entry| comes_first(entry) && applies(entry));
        first.or_else(|| self.entries.iter().position(applies)).or_else(|| nearest().map(|ward| ward.1)).unwrap_or(0)
    }
}
