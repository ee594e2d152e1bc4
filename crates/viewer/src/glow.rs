//! The light that lamps and low windows throw on the street, as a map seen from above.
//!
//! It passes through walls, which shows little: it is faint a house's depth away.

use crate::bounds::Bounds;
use crate::chunk::{Chunk, Chunks};
use crate::finish::Finishes;
use crate::orbit::Orbit;
use glam::{Vec2, Vec3, Vec3Swizzles};

pub const GLOW_TEXELS: usize = 512;
/// Metres: how far a light reaches, and how high over the ground it may hang.
const REACH: f32 = 7.0;
const HIGHEST: f32 = 4.0;
/// A run that is larger than this many metres is many windows of a baked building, not one light.
const LARGEST_LIGHT: f32 = 2.5;

/// Metres across the map, when the scene is wider: at least this, and this many orbit distances.
const LEAST_WIDTH: (f32, f32) = (320.0, 2.5);

/// The square that a map covers, in x and z.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct GlowSquare {
    pub corner: Vec2,
    pub width: f32,
}

impl GlowSquare {
    /// The whole scene, or of a large one the part round the target. It moves in steps, and so seldom.
    pub fn new(scene: Bounds, orbit: Orbit) -> Self {
        let whole = (scene.max - scene.min).xz().max_element() + 2.0 * REACH;
        let width = LEAST_WIDTH.0 * (orbit.distance * LEAST_WIDTH.1 / LEAST_WIDTH.0).max(1.0).log2().ceil().exp2();
        if whole <= width {
            return Self { corner: scene.min.xz() - REACH, width: whole };
        }
        let step = width / 8.0;
        Self { corner: (orbit.target.xz() / step).round() * step - width / 2.0, width }
    }
}

pub struct GlowMap {
    /// In rows of growing z.
    pub texels: Vec<u8>,
    /// For each texel, the height of the ground under the lights that reach it.
    pub grounds: Vec<f32>,
}

impl GlowMap {
    /// `ground_at` gives the height of the ground at `[x, z]`.
    pub fn new(chunks: &Chunks, GlowSquare { corner, width }: GlowSquare, ground_at: impl Fn(Vec2) -> f32) -> Self {
        let (texel, mut sums) = (width / GLOW_TEXELS as f32, vec![0.0; GLOW_TEXELS * GLOW_TEXELS]);
        let mut grounds = sums.clone();
        let all = chunks.iter().flat_map(|(_, chunk)| lights(chunk, &chunks.finishes));
        let reaches_map = |at: Vec3| (at.xz() - corner - width / 2.0).abs().max_element() < width / 2.0 + REACH;
        let near = all.filter(|&(at, _)| reaches_map(at)).map(|(at, strength)| (at, strength, ground_at(at.xz())));
        for (at, strength, ground) in near.filter(|&(at, _, ground)| at.y < ground + HIGHEST) {
            let [low, high] = [-REACH, REACH].map(|reach| ((at.xz() + reach - corner) / texel).as_usizevec2());
            for row in low.y..high.y.min(GLOW_TEXELS) {
                for column in low.x..high.x.min(GLOW_TEXELS) {
                    let away =
                        (corner + (Vec2::new(column as f32, row as f32) + 0.5) * texel).distance_squared(at.xz());
                    let light = strength * (1.0 - away / (REACH * REACH)).max(0.0) / (1.0 + 0.3 * away);
                    sums[row * GLOW_TEXELS + column] += light;
                    grounds[row * GLOW_TEXELS + column] += light * ground;
                }
            }
        }
        grounds.iter_mut().zip(&sums).for_each(|(ground, sum): (_, &f32)| *ground /= sum.max(f32::MIN_POSITIVE));
        Self { texels: sums.iter().map(|sum| (sum.sqrt() * 255.0) as u8).collect(), grounds }
    }
}

/// Paler glass glows more, as in `surface.frag`.
fn lights(Chunk { batches, hidden, .. }: &Chunk, finishes: &Finishes) -> impl Iterator<Item = (Vec3, f32)> {
    let lit = batches
        .iter()
        .filter(|batch| batch.builds.is_empty() && batch.runs.iter().any(|run| finishes.is_light(run.material)));
    let parts = lit
        .flat_map(|batch| batch.parts())
        .filter(|(_, run, owner)| finishes.is_light(run.material) && !hidden.contains(*owner));
    parts.filter_map(|(instance, run, _)| {
        let (bounds, paleness) = (run.bounds.transformed(instance.matrix), f32::from(instance.color[1]) / 255.0);
        (bounds.radius() < LARGEST_LIGHT).then(|| (bounds.center(), 1.6 * paleness * paleness))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::batch::{OwnerSet, RawBatch, tests::triangles};
    use frontage_materials::Material;
    use glam::Mat4;

    #[test]
    fn only_a_low_light_that_is_shown_lights_the_ground_round_it() {
        let scene = Bounds { min: Vec3::new(-30.0, 0.0, -30.0), max: Vec3::splat(30.0) };
        let places = [Vec3::new(-20.0, 3.0, 10.0), Vec3::new(0.0, 9.0, 10.0), Vec3::new(20.0, 3.0, 10.0)];
        let lamps =
            RawBatch { materials: vec![(0, Material::LitGlass)], ..triangles(&places.map(Mat4::from_translation)) };
        let (mut chunks, square) = (Chunks::default(), GlowSquare::new(scene, Orbit::default()));
        chunks.set(String::new(), vec![lamps.try_into().unwrap()], Default::default());
        chunks.hide("", OwnerSet(vec![0, 0, 1]));
        let map = GlowMap::new(&chunks, square, |_| 0.0);
        let under = places.map(|place| {
            let texel = ((place.xz() - square.corner) / square.width * GLOW_TEXELS as f32).as_usizevec2();
            map.texels[texel.y * GLOW_TEXELS + texel.x] > 0
        });
        assert_eq!(under, [true, false, false]);
    }

    #[test]
    fn in_a_large_town_the_map_is_as_fine_as_in_a_small_one() {
        let town = Bounds { min: Vec3::new(-1000.0, 0.0, -1000.0), max: Vec3::new(1000.0, 30.0, 1000.0) };
        let walker = Orbit { target: Vec3::new(610.0, 1.6, -333.0), distance: 3.0, ..Orbit::default() };
        let GlowSquare { corner, width } = GlowSquare::new(town, walker);
        assert!(width < GLOW_TEXELS as f32 && (corner + width / 2.0).distance(walker.target.xz()) < 30.0);
        assert!(GlowSquare::new(town, Orbit { distance: 2500.0, ..walker }).width > 2000.0);
    }
}
