//! The light at each hour, and what each level of quality spends on it.

use glam::{Vec3, vec3};

const SUNRISE: f32 = 6.0;
const SUNSET: f32 = 19.5;
/// Degrees: the sun's height at its highest, and how far east or west of south it rises and sets.
const NOON_ELEVATION: f32 = 41.0;
const SWEEP: f32 = 104.0;
/// Degrees. A lower sun would draw shadows longer than the shadow map.
const LOWEST_SUN: f32 = 6.0;
/// Degrees between which a true sun casts its shadows. Level, it would shade all flat ground, and straight overhead its
/// shadow map would have no way up.
const TRUE_ELEVATIONS: (f32, f32) = (1.5, 89.5);
const TOWARDS_MOON: Vec3 = vec3(0.48, 0.6, 0.64);

/// Linear colours.
#[derive(Clone, Copy, PartialEq)]
pub struct Light {
    pub sun: Vec3,
    pub fill: Vec3,
    pub bounce: Vec3,
    pub horizon: Vec3,
    pub zenith: Vec3,
}

/// The sun's elevation in degrees, then its colour, the fill, the bounce, the horizon and the zenith. The sun fades
/// out before the moon, which casts the shadows of the night, fades in.
#[rustfmt::skip]
const LIGHTS: [(f32, [[f32; 3]; 5]); 6] = [
    (-16.0, [[0.10, 0.14, 0.26], [0.05, 0.07, 0.15], [0.06, 0.05, 0.06], [0.04, 0.06, 0.12], [0.01, 0.02, 0.06]]),
    (-4.0,  [[0.00, 0.00, 0.00], [0.15, 0.18, 0.36], [0.17, 0.13, 0.16], [0.46, 0.29, 0.26], [0.04, 0.08, 0.27]]),
    (2.0,   [[1.00, 0.38, 0.14], [0.21, 0.24, 0.42], [0.24, 0.18, 0.18], [0.90, 0.52, 0.30], [0.10, 0.18, 0.46]]),
    (12.0,  [[2.25, 1.42, 0.70], [0.37, 0.41, 0.55], [0.44, 0.33, 0.25], [0.96, 0.79, 0.60], [0.20, 0.39, 0.72]]),
    (28.0,  [[2.00, 1.60, 1.04], [0.39, 0.46, 0.62], [0.50, 0.40, 0.29], [0.90, 0.86, 0.76], [0.20, 0.43, 0.82]]),
    (41.0,  [[1.66, 1.48, 1.16], [0.44, 0.51, 0.64], [0.51, 0.43, 0.32], [0.83, 0.87, 0.88], [0.17, 0.41, 0.85]]),
];

#[derive(Clone, Copy)]
pub struct Sun {
    /// Degrees above the horizon, which decide the colours of the light and the sky.
    elevation: f32,
    /// Where its light comes from, which is never below the horizon.
    towards: Vec3,
}

impl Sun {
    pub const USUAL_HOUR: f32 = 16.5;

    /// On a fine day of no particular place, north of the tropics.
    pub fn at_hour(hour: f32) -> Self {
        let hour = if hour.is_finite() { hour.rem_euclid(24.0) } else { Self::USUAL_HOUR };
        let day = (hour - SUNRISE) / (SUNSET - SUNRISE);
        let elevation = NOON_ELEVATION * (day * std::f32::consts::PI).sin();
        Self { elevation, towards: towards((2.0 * day - 1.0) * SWEEP, elevation.max(LOWEST_SUN)) }
    }

    /// In degrees, clockwise from north and above the horizon.
    pub fn at(azimuth: f32, altitude: f32) -> Self {
        let up = altitude.clamp(TRUE_ELEVATIONS.0, TRUE_ELEVATIONS.1);
        Self { elevation: altitude, towards: towards(azimuth - 180.0, up) }
    }
}

/// For degrees west of south, and above the horizon.
fn towards(west: f32, up: f32) -> Vec3 {
    let [west, up] = [west, up].map(f32::to_radians);
    vec3(-west.sin() * up.cos(), up.sin(), west.cos() * up.cos())
}

#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub towards_sun: Vec3,
    pub light: Light,
    /// From 0 by day to 1, when lamps and windows are lit.
    pub dusk: f32,
    /// From 0 to 1: warm light added to the shade.
    pub lamplight: f32,
    quality: u8,
}

impl Look {
    pub const BEST_QUALITY: u8 = 2;

    pub fn new(sun: Sun, lamplight: f32, quality: u8) -> Self {
        Self {
            towards_sun: if sun.elevation < LIGHTS[1].0 { TOWARDS_MOON } else { sun.towards },
            light: light_at(sun.elevation),
            dusk: ((9.0 - sun.elevation) / 9.0).clamp(0.0, 1.0),
            lamplight,
            quality: quality.min(Self::BEST_QUALITY),
        }
    }

    pub fn shadow_taps(&self) -> i32 {
        [1, 4, 10][usize::from(self.quality)]
    }

    pub fn has_relief(&self) -> bool {
        self.quality > 0
    }

    /// The pixels of the water's mirror to a CSS pixel. Without a mirror, water shows only the sky and hides its bed.
    pub fn mirror_density(&self) -> Option<f32> {
        [None, Some(0.4), Some(0.8)][usize::from(self.quality)]
    }

    pub fn has_occlusion(&self) -> bool {
        self.quality == Self::BEST_QUALITY
    }
}

fn light_at(elevation: f32) -> Light {
    let next = LIGHTS.iter().position(|key| key.0 > elevation).unwrap_or(LIGHTS.len() - 1).max(1);
    let ((low, from), (high, to)) = (LIGHTS[next - 1], LIGHTS[next]);
    let share = ((elevation - low) / (high - low)).clamp(0.0, 1.0);
    let [sun, fill, bounce, horizon, zenith] = std::array::from_fn(|i| Vec3::from(from[i]).lerp(to[i].into(), share));
    Light { sun, fill, bounce, horizon, zenith }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sun_crosses_the_south_and_lamps_light_as_it_sets() {
        let [morning, noon, evening, night] =
            [8.0, 12.75, 18.0, 22.0].map(|hour| Look::new(Sun::at_hour(hour), 0.0, 2));
        assert!(morning.towards_sun.x > 0.5 && noon.towards_sun.z > 0.5 && evening.towards_sun.x < -0.5);
        assert_eq!([noon.dusk, evening.dusk, night.dusk], [0.0, 0.0, 1.0]);
    }

    #[test]
    fn a_true_sun_shines_from_its_bearing_and_brings_dusk_by_its_altitude() {
        let [north, east, set] =
            [(0.0, 30.0), (90.0, 30.0), (270.0, -3.0)].map(|(a, b)| Look::new(Sun::at(a, b), 0.0, 2));
        assert!(north.towards_sun.abs_diff_eq(vec3(0.0, 0.5, -0.866), 1e-3));
        assert!(east.towards_sun.abs_diff_eq(vec3(0.866, 0.5, 0.0), 1e-3));
        assert_eq!([north.dusk, set.dusk], [0.0, 1.0]);
    }

    #[test]
    fn no_minute_makes_the_light_jump() {
        let beam = |minute: i32| {
            let look = Look::new(Sun::at_hour(minute as f32 / 60.0), 0.0, 2);
            look.towards_sun * look.light.sun.x + look.light.fill
        };
        assert!((0..24 * 60).all(|minute| beam(minute).distance(beam(minute + 1)) < 0.05));
    }
}
