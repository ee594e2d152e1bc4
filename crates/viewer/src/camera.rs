//! The projection of one frame: an orbit seen through a canvas.

use crate::bounds::Bounds;
use crate::orbit::Orbit;
use crate::pick::Ray;
use glam::{Mat3, Mat4, Vec2, Vec3};
use serde::Deserialize;

/// The near plane as a share of the orbit's distance, which keeps depth precise at any zoom.
const NEAR_SHARE: f32 = 0.03;
/// From high above, the near plane moves out by this share of the empty air over the scene.
const AIR_SHARE: f32 = 0.4;

/// The canvas, in CSS pixels from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Screen {
    pub size: Vec2,
    /// The part that no panel covers; the orbit's target is drawn at its middle.
    pub clear_min: Vec2,
    pub clear_max: Vec2,
}

impl Screen {
    pub fn unobstructed(size: Vec2) -> Self {
        Self { size, clear_min: Vec2::ZERO, clear_max: size }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Camera {
    pub orbit: Orbit,
    pub eye: Vec3,
    pub near: f32,
    pub far: f32,
    pub view_projection: Mat4,
    /// Takes clip coordinates `(x, y, 1)` to a ray that advances one metre in depth.
    pub rays: Mat3,
    screen: Screen,
}

impl Camera {
    pub fn new(orbit: Orbit, screen: Screen, scene: Bounds) -> Self {
        let (eye, axes) = (orbit.eye(), orbit.axes());
        let near = (orbit.distance * NEAR_SHARE).max((eye.y - scene.max.y) * AIR_SHARE);
        let far = 2.0 * (eye.distance(scene.center()) + scene.radius()).max(orbit.distance);
        let half = screen.size / 2.0 * orbit.pixel_slope(screen);
        let middle = orbit.slope_at(screen, screen.size / 2.0);
        let (low, high) = ((middle - half) * near, (middle + half) * near);
        let projection = Mat4::frustum_rh_gl(low.x, high.x, low.y, high.y, near, far);
        let view = Mat4::from_mat3(axes.transpose()) * Mat4::from_translation(-eye);
        let rays = axes * Mat3::from_cols(Vec3::X * half.x, Vec3::Y * half.y, middle.extend(-1.0));
        Self { orbit, eye, near, far, view_projection: projection * view, rays, screen }
    }

    pub fn ray_at(&self, pixel: Vec2) -> Ray {
        Ray { origin: self.eye, direction: self.orbit.direction_at(self.screen, pixel) }
    }

    /// Where a point is drawn, in CSS pixels; `None` if it is behind the eye.
    pub fn pixel_of(&self, point: Vec3) -> Option<Vec2> {
        let clip = self.view_projection * point.extend(1.0);
        (clip.w > self.near).then(|| (Vec2::new(clip.x, -clip.y) / clip.w + 1.0) / 2.0 * self.screen.size)
    }

    /// Where the ray through a pixel meets the level at `height`, if it does.
    pub fn level_point(&self, pixel: Vec2, height: f32) -> Option<Vec3> {
        let ray = self.ray_at(pixel);
        let depth = (height - ray.origin.y) / ray.direction.y;
        (depth > 0.0 && depth.is_finite()).then(|| (ray.origin + ray.direction * depth).with_y(height))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rays_and_the_projection_agree_beside_a_panel() {
        let screen = Screen { clear_min: Vec2::new(300.0, 0.0), ..Screen::unobstructed(Vec2::new(1000.0, 600.0)) };
        let camera = Camera::new(Orbit::default(), screen, Bounds { min: Vec3::ZERO, max: Vec3::ONE });
        let ray = camera.ray_at(Vec2::new(750.0, 150.0));
        let clip = camera.view_projection.project_point3(ray.origin + ray.direction * 50.0);
        assert!(clip.truncate().abs_diff_eq(Vec2::splat(0.5), 1e-4));
        assert!((camera.rays * Vec3::new(0.5, 0.5, 1.0)).abs_diff_eq(ray.direction, 1e-5));
    }

    #[test]
    fn a_point_of_the_ground_comes_back_from_its_pixel_through_any_lens() {
        let (screen, point) = (Screen::unobstructed(Vec2::new(1000.0, 600.0)), Vec3::new(12.0, 0.0, -9.0));
        let plan = Orbit { elevation: 90.0, distance: 2000.0, field_of_view: 3.0, ..Orbit::default() };
        for orbit in [Orbit::default(), plan] {
            let camera = Camera::new(orbit, screen, Bounds { min: Vec3::ZERO, max: Vec3::ONE });
            assert!(camera.level_point(camera.pixel_of(point).unwrap(), 0.0).unwrap().abs_diff_eq(point, 0.01));
            assert_eq!(camera.pixel_of(camera.eye * 2.0), None);
        }
    }
}
