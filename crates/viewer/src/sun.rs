//! Shadow maps fitted to what the camera sees: a sharp one for the subject, and a wide one for the land round it.

use crate::bounds::Bounds;
use crate::camera::Camera;
use crate::setting::Setting;
use glam::{Mat4, Vec2, Vec3};

pub const SHADOW_TEXELS: u32 = 2048;
/// Shadows reach this many orbit distances from the eye, and at least this many metres.
const REACH: (f32, f32) = (3.0, 120.0);
/// The map's width grows in steps of this ratio, so that edges do not crawl as the camera moves.
const WIDTH_STEP: f32 = 1.25;
/// Metres round the fitted region, for the soft filter's taps.
const MARGIN: f32 = 2.0;
/// Metres of land round the subject, and round the camera's target, that share the subject's sharp shadows.
const SHARP_LAND: f32 = 30.0;
/// The land's shadows reach at least this many metres from the eye.
const LAND_REACH: f32 = 1400.0;
/// The steps across its own width in which the land's map moves, so that it is seldom drawn again.
const LAND_STEPS: f32 = 16.0;

#[derive(Clone, Copy, PartialEq)]
pub struct ShadowFit {
    /// From the world to the sun's clip space.
    pub matrix: Mat4,
    /// The width of a texel in metres.
    pub texel: f32,
}

impl ShadowFit {
    pub fn of_subject(camera: &Camera, setting: &Setting, towards_sun: Vec3) -> Self {
        let target = Bounds { min: camera.orbit.target, max: camera.orbit.target };
        let with_land = setting.subject.union(target).grown(SHARP_LAND);
        let shaded = if setting.land.is_some() { with_land } else { setting.subject };
        Self::new(camera, [shaded, setting.whole()], towards_sun, REACH.1, SHADOW_TEXELS as f32)
    }

    pub fn of_land(camera: &Camera, setting: &Setting, towards_sun: Vec3) -> Option<Self> {
        Some(Self::new(camera, [setting.land?, setting.whole()], towards_sun, LAND_REACH, LAND_STEPS))
    }

    /// For the shadows that anything in `whole` throws into `scene`. The map moves in so many `steps` of its width.
    fn new(camera: &Camera, [scene, whole]: [Bounds; 2], towards_sun: Vec3, least_reach: f32, steps: f32) -> Self {
        let view = Mat4::look_to_rh(Vec3::ZERO, -towards_sun, Vec3::Y);
        let (shaded, casters) = (scene.transformed(view), whole.transformed(view));
        let reach = (camera.orbit.distance * REACH.0).max(least_reach);
        let seen = seen_corners(camera, scene, reach).map(|point| view.transform_point3(point));
        let seen = Bounds::of(seen).unwrap_or(shaded);
        let (min, max) = (shaded.min.max(seen.min).truncate(), shaded.max.min(seen.max).truncate());

        let needed = (max - min).max_element().max(0.0) + 2.0 * MARGIN;
        let width = WIDTH_STEP.powi(needed.log(WIDTH_STEP).ceil() as i32);
        let texel = width / SHADOW_TEXELS as f32;
        let center = (min.midpoint(max) / (width / steps)).round() * (width / steps);
        let (low, high) = (center - width / 2.0, center + width / 2.0);
        let (near, far) = (-casters.max.z - MARGIN, -casters.min.z + MARGIN);
        Self { matrix: Mat4::orthographic_rh_gl(low.x, high.x, low.y, high.y, near, far) * view, texel }
    }
}

/// The corners of the view's pyramid, cut to the heights that the scene spans.
fn seen_corners(camera: &Camera, scene: Bounds, reach: f32) -> impl Iterator<Item = Vec3> {
    let eye = camera.eye;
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
            let fit = ShadowFit::of_subject(
                &camera,
                &Setting { subject: town, ..Setting::default() },
                Vec3::new(-0.6, 0.48, 0.64),
            );
            for pixel in [Vec2::new(0.0, 600.0), Vec2::new(400.0, 300.0), Vec2::new(800.0, 600.0)] {
                let ray = camera.ray_at(pixel);
                let ground = ray.origin - ray.direction * ray.origin.y / ray.direction.y;
                assert!(fit.matrix.project_point3(ground).abs().max_element() <= 1.0);
            }
            fit.texel
        });
        assert!(near < 0.05 && far > 5.0 * near);
    }

    #[test]
    fn a_far_hill_shades_the_subject_without_blurring_its_shadows() {
        let block = Bounds { min: Vec3::new(-40.0, 800.0, -40.0), max: Vec3::new(40.0, 830.0, 40.0) };
        let land = Bounds { min: Vec3::new(-4000.0, 600.0, -4000.0), max: Vec3::new(4000.0, 1900.0, 4000.0) };
        let setting = Setting { subject: block, land: Some(land), ..Setting::default() };
        let orbit = Orbit { target: block.center(), distance: 200.0, ..Orbit::default() };
        let camera = Camera::new(orbit, Screen::unobstructed(Vec2::new(800.0, 600.0)), land);
        let towards_sun = Vec3::new(-0.6, 0.48, 0.64);
        let sharp = ShadowFit::of_subject(&camera, &setting, towards_sun);
        assert!(sharp.matrix.project_point3(block.center() + towards_sun * 2000.0).abs().max_element() <= 1.0);
        assert!(sharp.texel < 0.12 && ShadowFit::of_land(&camera, &setting, towards_sun).unwrap().texel > sharp.texel);
    }
}
