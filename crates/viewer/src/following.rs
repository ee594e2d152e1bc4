//! Keeps an orbit on uneven ground: its target on it, and its eye above it.

use crate::camera::Screen;
use crate::orbit::{LEAST_DESCENT, Orbit};
use crate::pick::Ray;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// Metres that the eye keeps above the ground, and the share of its distance that it does if that is more. The share
/// is a little over that of the near plane, which would otherwise cut into the hill.
const CLEARANCE: f32 = 0.6;
const CLEARANCE_SHARE: f32 = 0.04;
/// Metres. From far off, the eye is high enough at this.
const MOST_CLEARANCE: f32 = 40.0;
/// Degrees by which the eye is raised at a time, and the halvings that then find where it came out of the ground.
const LIFT: f32 = 2.0;
const HALVINGS: usize = 10;
/// The target does not jump to ground that is this many times nearer or farther, as over the crest of a hill.
const LONGEST_JUMP: f32 = 3.0;

/// Makes a move that works on the target's level. That level is first put at the ground under `pixel`, so that this
/// ground follows the pointer, and afterwards at the ground in the middle of the view, which the eye then turns about.
pub fn slid(
    orbit: Orbit,
    screen: Screen,
    pixel: Vec2,
    ground_point: impl Fn(Ray) -> Option<Vec3>,
    change: impl Fn(Orbit) -> Orbit,
) -> Orbit {
    let levelled = |orbit: Orbit, direction: Vec3| {
        ground_point(Ray { origin: orbit.eye(), direction }).map_or(orbit, |point| with_target_at(orbit, point.y))
    };
    let is_steep = orbit.axes().z_axis.y > LEAST_DESCENT;
    let moved = change(if is_steep { levelled(orbit, orbit.direction_at(screen, pixel)) } else { orbit });
    levelled(moved, -moved.axes().z_axis)
}

/// The same view, with the target slid along the line of sight to a height.
fn with_target_at(orbit: Orbit, height: f32) -> Orbit {
    let back = orbit.axes().z_axis;
    let slide = (height - orbit.target.y) / back.y;
    let slid = Orbit { target: orbit.target + back * slide, distance: orbit.distance - slide, ..orbit };
    let is_near = (1.0 / LONGEST_JUMP..LONGEST_JUMP).contains(&(slid.distance / orbit.distance));
    if is_near && slid == slid.within_limits() { slid } else { orbit }
}

/// An eye under the ground swings up about the target until it is clear. If even that fails, both rise.
pub fn above_ground(orbit: Orbit, height_at: impl Fn(Vec2) -> Option<f32>) -> Orbit {
    let clearance = (orbit.distance * CLEARANCE_SHARE).clamp(CLEARANCE, MOST_CLEARANCE);
    let depth = |orbit: Orbit| height_at(orbit.eye().xz()).map_or(0.0, |ground| ground + clearance - orbit.eye().y);
    let is_clear = |elevation: f32| depth(Orbit { elevation, ..orbit }) <= 0.0;
    if is_clear(orbit.elevation) {
        return orbit;
    }
    let mut steps = (1..).map(|step| orbit.elevation + LIFT * step as f32).take_while(|&elevation| elevation < 90.0);
    let Some(mut high) = steps.find(|&elevation| is_clear(elevation)) else {
        return Orbit { target: orbit.target + Vec3::Y * (depth(orbit) + CLEARANCE), ..orbit };
    };
    let mut low = high - LIFT;
    for _ in 0..HALVINGS {
        let middle = low.midpoint(high);
        *(if is_clear(middle) { &mut high } else { &mut low }) = middle;
    }
    Orbit { elevation: high, ..orbit }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bounds::Bounds;
    use crate::camera::Camera;

    /// It climbs southward, from below the sea.
    fn slope(place: Vec2) -> f32 {
        0.3 * place.y - 200.0
    }

    fn meeting(ray: Ray) -> Option<Vec3> {
        Some(ray.at((slope(ray.origin.xz()) - ray.origin.y) / (ray.direction.y - 0.3 * ray.direction.z)))
    }

    #[test]
    fn an_eye_in_the_hill_comes_out_and_then_stays_put() {
        for depth in [200.0, 900.0] {
            let sunk = Orbit { target: Vec3::NEG_Y * depth, azimuth: 0.0, elevation: 5.0, ..Orbit::default() };
            let lifted = above_ground(sunk, |place| Some(slope(place)));
            assert!((CLEARANCE..6.0).contains(&(lifted.eye().y - slope(lifted.eye().xz()))));
            assert_eq!(above_ground(lifted, |place| Some(slope(place))), lifted);
        }
    }

    #[test]
    fn a_slope_follows_the_pointer_and_keeps_the_target() {
        let screen = Screen::unobstructed(Vec2::new(1000.0, 600.0));
        let orbit = Orbit { target: Vec3::NEG_Y * 200.0, elevation: 50.0, ..Orbit::default() };
        let pixel_of = |orbit| Camera::new(orbit, screen, Bounds::default()).pixel_of(Vec3::new(9.0, -194.0, 20.0));
        let (from, to) = (pixel_of(orbit).unwrap(), Vec2::new(300.0, 200.0));
        let panned = slid(orbit, screen, from, meeting, |orbit| orbit.panned(screen, from, to));
        assert!(pixel_of(panned).unwrap().abs_diff_eq(to, 0.1));
        assert!((panned.target.y - slope(panned.target.xz())).abs() < 0.01);
    }
}
