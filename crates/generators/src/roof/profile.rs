//! The height of a roof, as a polyline of the distance from its eave.
//!
//! Each straight piece of the polyline is a band. The origin is the top of the wall, the first band runs on down over
//! the overhang, and the last runs on upward. Only an onion turns back, so that its bulb stands over its own foot.

use super::section::{Fold, Section};
use crate::geometry::{Norm, Point, TOUCH};

/// Metres. A point this near a fold was cut on it, and has moved only by rounding.
const ON_FOLD: f64 = 0.2 * TOUCH;

#[derive(Clone, Debug)]
pub struct Profile {
    pub bands: Vec<Band>,
}

#[derive(Clone, Copy, Debug)]
pub struct Band {
    /// A distance and a rise on it. That is its lower end, except on the first band.
    pub through: Point,
    /// The distances at its lower and its upper end.
    pub span: [f64; 2],
    /// Rise over run, which is negative on the underside of a bulb.
    pub slope: f64,
    /// Whether it belongs to a bulb, and so stands over other bands.
    pub is_bulb: bool,
}

impl Band {
    fn rise(&self, distance: f64) -> f64 {
        self.through.y + (distance - self.through.x) * self.slope
    }
}

impl Profile {
    pub fn straight(slope: f64) -> Self {
        let span = [f64::NEG_INFINITY, f64::INFINITY];
        Self { bands: vec![Band { through: Point::ZERO, span, slope, is_bulb: false }] }
    }

    /// `points` go up from the origin, which is not among them. `eaves` is the slope over the overhang, if it differs
    /// from the first.
    pub fn through(points: &[Point], eaves: Option<f64>) -> Self {
        let span = [f64::NEG_INFINITY, 0.0];
        let mut bands = Vec::from_iter(eaves.map(|slope| Band { through: Point::ZERO, span, slope, is_bulb: false }));
        let mut is_bulb = false;
        for (&from, &to) in [Point::ZERO].iter().chain(points).zip(points) {
            is_bulb |= to.x < from.x;
            bands.push(Band { through: from, span: [from.x, to.x], slope: (to.y - from.y) / (to.x - from.x), is_bulb });
        }
        bands[0].span[0] = f64::NEG_INFINITY;
        bands.last_mut().expect("a profile has a band").span[1] = f64::INFINITY;
        Self { bands }
    }

    pub fn is_straight(&self) -> bool {
        self.bands.len() == 1
    }

    pub fn has_bulb(&self) -> bool {
        self.bands.iter().any(|band| band.is_bulb)
    }

    /// The bands that lie directly over the building.
    fn lowest(&self) -> impl DoubleEndedIterator<Item = &Band> {
        self.bands.iter().filter(|band| !band.is_bulb)
    }

    pub fn rise(&self, distance: f64) -> f64 {
        let band = self.lowest().find(|band| distance <= band.span[1]).or(self.lowest().next_back());
        band.map_or(0.0, |band| band.rise(distance))
    }

    /// The rise on one band. Both bands at a fold give the very same, so that no crack opens between them.
    pub fn rise_on(&self, index: usize, distance: f64) -> f64 {
        let band = &self.bands[index];
        match band.span.map(|end| (end - distance).abs() < ON_FOLD) {
            [true, _] => band.through.y,
            [_, true] => self.bands[index + 1].through.y,
            _ => band.rise(distance),
        }
    }

    /// The distances at which it bends, under any bulb.
    pub fn folds(&self) -> impl Iterator<Item = f64> {
        self.lowest().skip(1).map(|band| band.span[0])
    }

    /// Metres along the slope from the origin to a distance on a band, where a metre of ground counts as `pace`.
    pub fn length_to(&self, index: usize, distance: f64, pace: f64) -> f64 {
        let length = |from: Point, to: Point| Point::new((to.x - from.x) / pace, to.y - from.y).norm();
        let below: f64 = self.bands[..=index].windows(2).map(|pair| length(pair[0].through, pair[1].through)).sum();
        let band = &self.bands[index];
        let end = Point::new(distance, band.rise(distance));
        below + length(band.through, end).copysign(end.y - band.through.y)
    }

    /// What lies uphill of a distance, in metres of ground.
    pub fn section(&self, distance: f64, pace: f64) -> Section {
        let start = self.rise(distance);
        let mut ahead = self.lowest().filter(|band| band.span[1] > distance + TOUCH);
        let slope = ahead.next().unwrap_or(&self.bands[0]).slope * pace;
        let fold = |band: &Band| Fold {
            behind: (band.through.x - distance) / pace,
            rise: band.through.y - start,
            slope: band.slope * pace,
        };
        Section { slope, folds: ahead.map(fold).collect() }
    }
}
