//! The water on a battle map, and what other entries have built at it.

use frontage_generators::{
    document::{Entry, Expanded, Input},
    geometry::{Point, Polygon, boxes},
    terrain::Ground,
};
use glam::{Vec2, Vec3};

use super::{
    board::Board,
    canvas::{Canvas, Corner, Paint},
    easel::Easel,
};

/// Metres from a map within which a ship or a tree may have its middle, and still reach onto it.
const REACH: f64 = 12.0;
/// Brighter than in a scene, since all that lies below the floor is dimmed afterwards.
const SHALLOW: Vec3 = Vec3::new(126.0, 184.0, 172.0);
const DEEP: Vec3 = Vec3::new(58.0, 132.0, 158.0);
/// Metres of water that hide half of the bed, and at which the colour is halfway to that of the deep.
const HALF_HIDDEN: f32 = 0.22;
const HALF_DEEP: f32 = 1.2;
/// Metres from one ripple to the next, and the share by which its crest is lighter.
const RIPPLE: f32 = 0.85;
const GLINT: f32 = 0.13;

/// The water on a board, in its frame.
pub fn on(board: &Board, ground: &Ground) -> Vec<Polygon> {
    ground.waters().within_frame(board.frame, board.area())
}

/// The land and the towns' streets round a board, which have the banks, quays, bridges and boats.
pub fn neighbours<'a>(board: &Board, ground: &Ground, document: &'a Expanded) -> Vec<Entry<'a>> {
    let area = boxes::grown(board.frame.placed_box(board.area()), REACH);
    let mut entries = document.entries();
    entries.retain(|entry| matches!(entry.input, Input::Land(_) | Input::Town(_)));
    entries.retain(|entry| !entry.hidden && entry.ground.id() == ground.id());
    entries.into_iter().map(|entry| Entry { within: Some(vec![area.into()]), ..entry }).collect()
}

/// Covers all that has been drawn below the surface. The bed shows through where it is shallow.
pub fn flood(easel: &mut Easel, ground: &Ground, water: &[Polygon]) {
    if water.is_empty() {
        return;
    }
    let surface = surface_of(easel, ground, water);
    let Canvas { width, colors, heights, samples_per_metre } = &mut easel.canvas;
    for (index, &level) in surface.heights.iter().enumerate() {
        let depth = level - heights[index];
        if depth > 0.0 {
            let at = Vec2::new((index % *width) as f32, (index / *width) as f32) / *samples_per_metre;
            let own = SHALLOW.lerp(DEEP, depth / (depth + HALF_DEEP)) * (1.0 + GLINT * ripples(at));
            let color = Vec3::from(colors[index].map(f32::from)).lerp(own, depth / (depth + HALF_HIDDEN));
            (heights[index], colors[index]) = (level, color.to_array().map(|channel| channel as u8));
        }
    }
}

/// A canvas whose heights are the water's level, wherever there is any.
fn surface_of(easel: &Easel, ground: &Ground, water: &[Polygon]) -> Canvas {
    let Canvas { width, heights, samples_per_metre, .. } = &easel.canvas;
    let (mut surface, frame) = (Canvas::new(*width, heights.len() / width, *samples_per_metre), easel.board.frame);
    let corner = |at: Point| {
        let level = ground.waters().shore_at(frame.to_world(at)).map_or(0.0, |shore| shore.level);
        Corner { at: easel.sample(at).extend(level).as_vec3(), uv: Vec2::ZERO }
    };
    let paint = Paint::of(Default::default());
    for piece in water {
        // In the cells of the ground, so that the level follows a river that falls.
        ground.drape(piece, frame, &mut |facet| {
            let corners: Vec<Corner> = facet.iter().map(|it| corner(it.at.truncate())).collect();
            for pair in corners[1..].windows(2) {
                surface.triangle([corners[0], pair[0], pair[1]], Vec3::ZERO, &paint, true);
            }
        });
    }
    surface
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
