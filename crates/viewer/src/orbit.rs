//! Where the eye is: a distance and two angles from a target, and how gestures move them.

use crate::bounds::Bounds;
use crate::camera::Screen;
use glam::{Mat3, Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// Degrees to which a drag turns the eye: never under the ground, never over the pole.
const TURN_LIMITS: (f32, f32) = (2.0, 89.0);
/// Metres through the usual lens: from one piece of furniture to a large town.
const DISTANCE_LIMITS: (f32, f32) = (2.0, 20_000.0);
/// Degrees across the canvas's height: a long lens, as for a model.
const USUAL_VIEW: f32 = 33.4;
const VIEW_LIMITS: (f32, f32) = (1.0, 100.0);
const DEGREES_PER_PIXEL: f32 = 0.3;
/// The share of the clear screen that framed content fills.
const FRAME_FILL: f32 = 0.86;
/// Near the horizon a pixel spans miles of ground; gestures treat rays as at least this steep.
pub const LEAST_DESCENT: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Orbit {
    pub target: Vec3,
    pub distance: f32,
    /// Degrees from south towards east: where the eye stands.
    pub azimuth: f32,
    /// Degrees above the horizon.
    pub elevation: f32,
    /// Degrees across the canvas's height.
    #[serde(default = "usual_view")]
    pub field_of_view: f32,
}

fn usual_view() -> f32 {
    USUAL_VIEW
}

impl Default for Orbit {
    fn default() -> Self {
        Self { target: Vec3::ZERO, distance: 100.0, azimuth: 28.0, elevation: 32.0, field_of_view: USUAL_VIEW }
    }
}

impl Orbit {
    /// The eye's right, up and backward directions.
    pub fn axes(self) -> Mat3 {
        Mat3::from_rotation_y(self.azimuth.to_radians()) * Mat3::from_rotation_x(-self.elevation.to_radians())
    }

    pub fn eye(self) -> Vec3 {
        self.target + self.axes().z_axis * self.distance
    }

    /// Metres per pixel, one metre in front of the eye.
    pub fn pixel_slope(self, screen: Screen) -> f32 {
        2.0 * (self.field_of_view.to_radians() / 2.0).tan() / screen.size.y
    }

    /// How far a pixel lies right of and above the target, one metre in front of the eye.
    pub fn slope_at(self, screen: Screen, pixel: Vec2) -> Vec2 {
        (pixel - screen.clear_min.midpoint(screen.clear_max)) * Vec2::new(1.0, -1.0) * self.pixel_slope(screen)
    }

    pub fn direction_at(self, screen: Screen, pixel: Vec2) -> Vec3 {
        self.axes() * self.slope_at(screen, pixel).extend(-1.0)
    }

    pub fn within_limits(self) -> Self {
        let field_of_view = self.field_of_view.clamp(VIEW_LIMITS.0, VIEW_LIMITS.1);
        let reach = (USUAL_VIEW / field_of_view).max(1.0);
        Self {
            distance: self.distance.clamp(DISTANCE_LIMITS.0 * reach, DISTANCE_LIMITS.1 * reach),
            elevation: self.elevation.clamp(-90.0, 90.0),
            field_of_view,
            ..self
        }
    }

    pub fn turned(self, drag: Vec2) -> Self {
        let turn = drag * DEGREES_PER_PIXEL;
        // An eye that was placed outside the limits may only come back towards them.
        let (lowest, highest) = (TURN_LIMITS.0.min(self.elevation), TURN_LIMITS.1.max(self.elevation));
        Self { azimuth: self.azimuth - turn.x, elevation: (self.elevation + turn.y).clamp(lowest, highest), ..self }
    }

    /// Slides so that the ground under `from` comes to lie under `to`.
    pub fn panned(self, screen: Screen, from: Vec2, to: Vec2) -> Self {
        Self { target: self.target + self.ground_offset(screen, from) - self.ground_offset(screen, to), ..self }
    }

    /// Multiplies the distance, keeping the ground under `pixel` in place.
    pub fn zoomed(self, screen: Screen, factor: f32, pixel: Vec2) -> Self {
        let zoomed = Self { distance: self.distance * factor, ..self }.within_limits();
        let slide = self.ground_offset(screen, pixel) * (1.0 - zoomed.distance / self.distance);
        Self { target: self.target + slide, ..zoomed }
    }

    /// From the same direction, the nearest orbit that shows all the points, centred; `None` if there are none.
    pub fn framing(self, screen: Screen, points: impl IntoIterator<Item = Vec3>) -> Option<Self> {
        let slope = (screen.clear_max - screen.clear_min) / 2.0 * self.pixel_slope(screen) * FRAME_FILL;
        let towards_eye = self.axes().transpose();
        // Each point is slid along the four sides of the view's pyramid; the outermost set where its apex must be.
        let (mut lowest, mut highest) = (f32::INFINITY, f32::NEG_INFINITY);
        let slid = points.into_iter().map(|point| {
            (lowest, highest) = (lowest.min(point.y), highest.max(point.y));
            let seen = towards_eye * point;
            let spread = (slope * seen.z).extend(0.0);
            Bounds { min: seen - spread, max: seen + spread }
        });
        let reach = slid.reduce(Bounds::union)?;
        let apex = ((reach.max - reach.min).truncate() / (2.0 * slope)).max_element();
        // The target slides along the line of sight to the height of the points, or a zoom would end in the air.
        let (middle, back) = (self.axes() * reach.center(), self.axes().z_axis);
        let slide = if back.y > LEAST_DESCENT { (middle.y.clamp(lowest, highest) - middle.y) / back.y } else { 0.0 };
        Some(Self { target: middle + back * slide, distance: apex - reach.center().z - slide, ..self }.within_limits())
    }

    /// From the target to where a pixel's ray meets the target's level.
    fn ground_offset(self, screen: Screen, pixel: Vec2) -> Vec3 {
        let steep = Self { elevation: self.elevation.max(LEAST_DESCENT.asin().to_degrees() * 2.0), ..self };
        let (start, direction) = (steep.eye() - self.target, steep.direction_at(screen, pixel));
        (start + direction * start.y / (-direction.y).max(LEAST_DESCENT)).with_y(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::camera::Camera;

    const BLOCK: Bounds = Bounds { min: Vec3::new(-40.0, 0.0, -25.0), max: Vec3::new(50.0, 18.0, 30.0) };

    fn screen() -> Screen {
        Screen { clear_min: Vec2::new(300.0, 0.0), ..Screen::unobstructed(Vec2::new(1000.0, 600.0)) }
    }

    fn pixel_of(orbit: Orbit, point: Vec3) -> Vec2 {
        Camera::new(orbit, screen(), BLOCK).pixel_of(point).unwrap()
    }

    #[test]
    fn framing_fills_the_part_that_no_panel_covers() {
        let orbit = Orbit::default().framing(screen(), BLOCK.corners()).unwrap();
        let seen = Bounds::of(BLOCK.corners().map(|corner| pixel_of(orbit, corner).extend(0.0))).unwrap();
        assert!(seen.min.x > 300.0 && seen.max.x < 1000.0 && seen.min.y > 0.0 && seen.max.y < 600.0);
        assert!((seen.max.x - seen.min.x - 700.0 * FRAME_FILL).abs() < 1.0);
    }

    #[test]
    fn a_framed_town_has_the_target_on_its_ground() {
        let town = (0..12).map(|i| Mat3::from_rotation_y(i as f32 * 0.52) * Vec3::X * 1000.0);
        assert!(Orbit::default().framing(screen(), town).unwrap().target.y.abs() < 0.01);
    }

    #[test]
    fn the_ground_follows_the_pointer() {
        let (orbit, point) = (Orbit::default(), Vec3::new(12.0, 0.0, 9.0));
        let (from, to) = (pixel_of(orbit, point), Vec2::new(400.0, 500.0));
        assert!(pixel_of(orbit.panned(screen(), from, to), point).abs_diff_eq(to, 0.1));
        assert!(pixel_of(orbit.zoomed(screen(), 0.5, from), point).abs_diff_eq(from, 0.1));
    }

    #[test]
    fn the_eye_stays_above_the_ground() {
        assert!(Orbit::default().turned(Vec2::new(0.0, -5000.0)).eye().y > 0.0);
    }
}
