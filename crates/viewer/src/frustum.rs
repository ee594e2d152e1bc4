//! What a projection takes in, for the eye and for the sun alike.

use crate::bounds::Bounds;
use glam::{Mat4, Vec3, Vec4};

/// Its six planes, each positive on the inside.
pub struct Frustum([Vec4; 6]);

impl Frustum {
    /// Takes the matrix from the world to clip space.
    pub fn new(matrix: Mat4) -> Self {
        Self(std::array::from_fn(|i| matrix.row(3) + matrix.row(i / 2) * if i % 2 == 0 { 1.0 } else { -1.0 }))
    }

    /// A box beside one of its edges may pass though it is outside.
    pub fn may_hold(&self, bounds: Bounds) -> bool {
        self.0.iter().all(|plane| {
            let innermost = Vec3::select(plane.truncate().cmpgt(Vec3::ZERO), bounds.max, bounds.min);
            plane.dot(innermost.extend(1.0)) >= 0.0
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::camera::{Camera, Screen};
    use crate::orbit::Orbit;
    use crate::setting::Setting;
    use crate::sun::ShadowFit;
    use glam::{Vec2, vec3};

    #[test]
    fn a_tower_out_of_sight_is_culled_for_the_eye_but_not_for_the_sun_behind_it() {
        let town = Bounds { min: vec3(-900.0, 0.0, -900.0), max: vec3(900.0, 40.0, 900.0) };
        let orbit = Orbit { azimuth: 0.0, elevation: 90.0, ..Orbit::default() };
        let camera = Camera::new(orbit, Screen::unobstructed(Vec2::splat(600.0)), town);
        let sun =
            ShadowFit::of_subject(&camera, &Setting { subject: town, ..Setting::default() }, vec3(-0.96, 0.28, 0.0));
        let seen = [0.0, -90.0, 90.0, -700.0].map(|east| {
            let tower = Bounds { min: vec3(east - 4.0, 0.0, -4.0), max: vec3(east + 4.0, 40.0, 4.0) };
            [camera.view_projection, sun.matrix].map(|matrix| Frustum::new(matrix).may_hold(tower))
        });
        assert_eq!([seen[0], seen[1], seen[3]], [[true, true], [false, true], [false, false]]);
        assert!(!seen[2][0]);
    }
}
