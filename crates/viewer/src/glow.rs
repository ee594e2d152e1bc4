//! The light that lamps and low windows throw on the street, as a map seen from above.
//!
//! It passes through walls, which shows little: it is faint a house's depth away.

use crate::batch::{Batch, OwnerSet};
use crate::bounds::Bounds;
use glam::{Vec2, Vec3, Vec3Swizzles};

pub const GLOW_TEXELS: usize = 512;
/// Metres: how far a light reaches, and how high over the ground it may hang.
const REACH: f32 = 7.0;
const HIGHEST: f32 = 4.0;
/// A run that is larger than this many metres is many windows of a baked building, not one light.
const LARGEST_LIGHT: f32 = 2.5;

pub struct GlowMap {
    /// The square that it covers, in x and z.
    pub corner: Vec2,
    pub width: f32,
    /// In rows of growing z.
    pub texels: Vec<u8>,
}

impl GlowMap {
    pub fn new(batches: &[Batch], hidden: &OwnerSet, scene: Bounds) -> Self {
        let (corner, width) = (scene.min.xz() - REACH, (scene.max - scene.min).xz().max_element() + 2.0 * REACH);
        let (texel, mut sums) = (width / GLOW_TEXELS as f32, vec![0.0; GLOW_TEXELS * GLOW_TEXELS]);
        for (at, strength) in lights(batches, hidden).filter(|(at, _)| at.y < scene.min.y + HIGHEST) {
            let [low, high] = [-REACH, REACH].map(|reach| ((at.xz() + reach - corner) / texel).as_usizevec2());
            for row in low.y..high.y.min(GLOW_TEXELS) {
                for column in low.x..high.x.min(GLOW_TEXELS) {
                    let away =
                        (corner + (Vec2::new(column as f32, row as f32) + 0.5) * texel).distance_squared(at.xz());
                    sums[row * GLOW_TEXELS + column] +=
                        strength * (1.0 - away / (REACH * REACH)).max(0.0) / (1.0 + 0.3 * away);
                }
            }
        }
        Self { corner, width, texels: sums.iter().map(|sum: &f32| (sum.sqrt() * 255.0) as u8).collect() }
    }
}

/// Paler glass glows more, as in `surface.frag`.
fn lights(batches: &[Batch], hidden: &OwnerSet) -> impl Iterator<Item = (Vec3, f32)> {
    let lit = batches
        .iter()
        .filter(|batch| batch.builds.is_empty() && batch.runs.iter().any(|run| run.material.glow().is_some()));
    let parts =
        lit.flat_map(Batch::parts).filter(|(_, run, owner)| run.material.glow().is_some() && !hidden.contains(*owner));
    parts.filter_map(|(instance, run, _)| {
        let (bounds, paleness) = (run.bounds.transformed(instance.matrix), f32::from(instance.color[1]) / 255.0);
        (bounds.radius() < LARGEST_LIGHT).then(|| (bounds.center(), 1.6 * paleness * paleness))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::batch::{RawBatch, tests::triangles};
    use frontage_materials::Material;
    use glam::Mat4;

    #[test]
    fn only_a_low_light_that_is_shown_lights_the_ground_round_it() {
        let scene = Bounds { min: Vec3::new(-30.0, 0.0, -30.0), max: Vec3::splat(30.0) };
        let places = [Vec3::new(-20.0, 3.0, 10.0), Vec3::new(0.0, 9.0, 10.0), Vec3::new(20.0, 3.0, 10.0)];
        let lamps =
            RawBatch { materials: vec![(0, Material::LitGlass)], ..triangles(&places.map(Mat4::from_translation)) };
        let map = GlowMap::new(&[lamps.try_into().unwrap()], &OwnerSet(vec![0, 0, 1]), scene);
        let under = places.map(|place| {
            let texel = ((place.xz() - map.corner) / map.width * GLOW_TEXELS as f32).as_usizevec2();
            map.texels[texel.y * GLOW_TEXELS + texel.x] > 0
        });
        assert_eq!(under, [true, false, false]);
    }
}
