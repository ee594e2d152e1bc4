//! The water on a battle map.

use frontage_generators::{
    geometry::{Point, Polygon},
    kit::Material,
    terrain::Ground,
};
use glam::{Vec2, Vec3};

use super::{canvas::Overlap, easel::Easel};

/// Brighter than in a scene, since all that lies below the floor is dimmed afterwards.
const SHALLOW: Vec3 = Vec3::new(126.0, 184.0, 172.0);
const DEEP: Vec3 = Vec3::new(58.0, 132.0, 158.0);
/// Metres of water that hide half of the bed, and at which the colour is halfway to that of the deep.
const HALF_HIDDEN: f32 = 0.22;
const HALF_DEEP: f32 = 1.2;
/// Metres from one ripple to the next, and the share by which its crest is lighter.
const RIPPLE: f32 = 0.85;
const GLINT: f32 = 0.13;

/// Covers all that has been drawn below the surface. On a map without one floor, it is seen from `lift` metres above.
pub fn flood(easel: &mut Easel, ground: &Ground, water: &[Polygon], lift: f64) {
    let floor = easel.floor;
    let frame = easel.board.frame;
    let on_surface = |at: Point| at.extend(ground.waters().shore_at(frame.to_world(at)).map_or(0.0, |it| it.level));
    for piece in water {
        // In the cells of the ground, so that the level follows a river that falls.
        ground.drape(piece, frame, &mut |facet| {
            let corners: Vec<_> = facet.iter().map(|it| on_surface(it.at.truncate())).collect();
            // The datum is too coarse to follow a quay, and would shade the water beside it in blotches.
            easel.floor = floor.or(Some(corners[0].z + lift));
            easel.fan(&corners, (Material::Plain, 0), Overlap::Flood);
        });
    }
    easel.floor = floor;
}

/// The colour of water at a point in metres. That of its bed shows through where it is shallow.
pub fn over(bed: Vec3, depth: f32, at: Vec2) -> Vec3 {
    let own = SHALLOW.lerp(DEEP, depth / (depth + HALF_DEEP)) * (1.0 + GLINT * ripples(at));
    bed.lerp(own, depth / (depth + HALF_HIDDEN))
}

/// From 0 to 1: short, wavering crests, at a point in metres.
fn ripples(at: Vec2) -> f32 {
    let wave = |turns: f32| {
        let peak = (2.0 * (turns - turns.floor()) - 1.0).abs();
        peak * peak * (3.0 - 2.0 * peak)
    };
    let waver = 0.45 * wave(at.x * 0.43 + at.y * 0.17) + 0.8 * wave(at.x * 0.13 - at.y * 0.23);
    let crest = wave((at.y + 0.3 * at.x) / RIPPLE + waver);
    crest * crest * crest * wave(at.x * 0.29 + at.y * 0.47 + 0.6 * waver)
}
