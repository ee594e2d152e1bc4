//! A shadow map fitted to what the camera sees.

use crate::bounds::Bounds;
use crate::camera::Camera;
use glam::{Mat4, Vec2, Vec3};

pub const SHADOW_TEXELS: u32 = 2048;
/// Shadows reach this many orbit distances from the eye, and at least this many metres.
const REACH: (f32, f32) = (3.0, 120.0);
/// The map's width grows in steps of this ratio, so that edges do not crawl as the camera moves.
const WIDTH_STEP: f32 = 1.25;
/// Metres round the fitted region, for the soft filter's taps.
const MARGIN: f32 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub struct ShadowFit {
    /// From the world to the sun's clip space.
    pub matrix: Mat4,
    /// The width of a texel in metres.
    pub texel: f32,
}

impl ShadowFit {
    pub fn new(camera: &Camera, scene: Bounds, towards_sun: Vec3) -> Self {
        let view = Mat4::look_to_rh(Vec3::ZERO, -towards_sun, Vec3::Y);
        let casters = scene.transformed(view);
        let seen = Bounds::of(seen_corners(camera, scene).map(|point| view.transform_point3(point))).unwrap_or(casters);
        let (min, max) = (casters.min.max(seen.min).truncate(), casters.max.min(seen.max).truncate());

        let needed = (max - min).max_element().max(0.0) + 2.0 * MARGIN;
        let width = WIDTH_STEP.powi(needed.log(WIDTH_STEP).ceil() as i32);
        let texel = width / SHADOW_TEXELS as f32;
        let center = (min.midpoint(max) / texel).round() * texel;
        let (low, high) = (center - width / 2.0, center + width / 2.0);
        let (near, far) = (-casters.max.z - MARGIN, -casters.min.z + MARGIN);
        Self { matrix: Mat4::orthographic_rh_gl(low.x, high.x, low.y, high.y, near, far) * view, texel }
    }
}

/// The corners of the view's pyramid, cut to the heights that the scene spans.
fn seen_corners(camera: &Camera, scene: Bounds) -> impl Iterator<Item = Vec3> {
    let (eye, reach) = (camera.eye, (camera.orbit.distance * REACH.0).max(REACH.1));
    let base = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        .map(|corner| eye + camera.rays * Vec2::from(corner).extend(1.0) * reach);
    let edges = (0..4).flat_map(move |i| [(eye, base[i]), (base[i], base[(i + 1) % 4])]);
    edges
        .filter(move |(a, b)| a.y.min(b.y) <= scene.max.y && a.y.max(b.y) >= scene.min.y)
        .flat_map(move |(a, b)| [(a, b), (b, a)])
        .map(move |(end, other)| {
            let excess = end.y - end.y.clamp(scene.min.y, scene.max.y);
            if excess == 0.0 { end } else { end.lerp(other, excess / (end.y - other.y)) }
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::camera::Screen;
    use crate::orbit::Orbit;

    #[test]
    fn shadows_sharpen_as_the_eye_nears_and_still_cover_the_view() {
        let town = Bounds { min: Vec3::new(-500.0, 0.0, -500.0), max: Vec3::new(500.0, 20.0, 500.0) };
        let screen = Screen::unobstructed(Vec2::new(800.0, 600.0));
        let [near, far] = [30.0, 900.0].map(|distance| {
            let camera = Camera::new(Orbit { distance, ..Orbit::default() }, screen, town);
            let fit = ShadowFit::new(&camera, town, Vec3::new(-0.6, 0.48, 0.64));
            for pixel in [Vec2::new(0.0, 600.0), Vec2::new(400.0, 300.0), Vec2::new(800.0, 600.0)] {
                let ray = camera.ray_at(pixel);
                let ground = ray.origin - ray.direction * ray.origin.y / ray.direction.y;
                assert!(fit.matrix.project_point3(ground).abs().max_element() <= 1.0);
            }
            fit.texel
        });
        assert!(near < 0.05 && far > 5.0 * near);
    }
}
