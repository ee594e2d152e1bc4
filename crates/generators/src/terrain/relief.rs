//! Generated hills: broad swells, ridges on the high ground, and valleys with flat floors.

use super::{Relief, ease};
use crate::{geometry::Point, random::Key};

/// Hill sizes by which slow noise pushes the land about, so that ridges bend and no lattice shows.
const WARP: f64 = 0.3;
/// The shares of the whole height that go to the swells, the ridges, and two finer ripples. Together they pass 1,
/// since they seldom peak at once; where they do, the land levels off into a plateau.
const SWELLS: f64 = 0.62;
const RIDGES: f64 = 0.3;
const RIPPLES: [(f64, f64); 2] = [(3.1, 0.06), (7.3, 0.016)];
/// A crest is rounded over this much of the noise's range, since a sharp one would be a blade.
const CREST: f64 = 0.16;
/// Where a summit is wanted, in hill sizes from the origin, and the places in the noise that are tried for one. A town
/// at the origin then climbs a slope that faces the sun.
const SUMMIT: Point = Point::new(-0.06, 0.2);
const TRIES: u32 = 24;
/// A turn of about 37°, between one layer of noise and the next.
const TURN: Point = Point::new(0.8, 0.6);

#[derive(Clone)]
pub struct Hills {
    key: Key,
    height: f64,
    size: f64,
    /// Where in the noise the origin lies.
    shift: Point,
}

impl Hills {
    pub fn of(relief: &Relief) -> Self {
        let key = relief.seed.key().with("relief");
        let mut random = key.stream();
        let shifted = |_| Self { key, height: 1.0, size: 1.0, shift: Point::new(random.unit(), random.unit()) * 64.0 };
        let tried = (0..TRIES).map(shifted).map(|hills| (hills.prominence(), hills));
        let (_, best) = tried.max_by(|a, b| a.0.total_cmp(&b.0)).expect("some are tried");
        Self { height: relief.height, size: relief.size, ..best }
    }

    /// How much of a hill there is at `SUMMIT`.
    fn prominence(&self) -> f64 {
        let round = |radius: f64| {
            let ways = [Point::X, Point::Y, Point::NEG_X, Point::NEG_Y];
            ways.map(|way| self.height(SUMMIT + way * radius)).iter().sum::<f64>() / 4.0
        };
        2.0 * self.height(SUMMIT) - round(0.22) - round(0.5)
    }

    pub fn height(&self, at: Point) -> f64 {
        let layer = |index: u64, at: Point| noise(Key(self.key.0.wrapping_add(index)), at);
        let at = at / self.size + self.shift;
        let at = at + WARP * Point::new(layer(0, at * 0.9), layer(1, TURN.rotate(at) * 0.9));
        let swell = layer(2, at * 0.8);
        let fold = layer(3, TURN.rotate(at) * 1.15);
        let ridge = 0.5 - 1.3 * (fold * fold + CREST * CREST).sqrt();
        let upland = ease(0.55 + swell);
        let ripple = |(index, (frequency, share)): (u64, (f64, f64))| share * layer(index, TURN.rotate(at) * frequency);
        let ripples: f64 = (4..).zip(RIPPLES).map(ripple).sum();
        self.height * ease(0.46 + SWELLS * swell + (RIDGES * ridge + ripples) * (0.25 + 0.75 * upland))
    }
}

/// Gradient noise of about -1 to 1, whose features are about 1 across.
pub fn noise(key: Key, at: Point) -> f64 {
    let corner = at.floor();
    let offset = at - corner;
    let slope = |step: Point| {
        let node = (corner + step).as_i64vec2();
        let bits = key.nth((node.x as u64) << 32 ^ node.y as u32 as u64).0;
        let gradient = Point::new((bits as i16).into(), ((bits >> 16) as i16).into()) / f64::from(i16::MAX);
        gradient.dot(offset - step)
    };
    let share = offset * offset * offset * (offset * (offset * 6.0 - 15.0) + 10.0);
    let along = |north: f64| slope(Point::new(0.0, north)) * (1.0 - share.x) + slope(Point::new(1.0, north)) * share.x;
    2.0 * (along(0.0) * (1.0 - share.y) + along(1.0) * share.y)
}
