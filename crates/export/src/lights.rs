//! The furniture and the lamps that give light, for battle maps and models alike.

use frontage_generators::{
    Color,
    furniture::catalogue::*,
    geometry::Point,
    plan::Furniture,
    scene::{Part, Scene},
};
use glam::Vec3;

use crate::{
    sources::sources,
    storeys::{size_of, within},
};

/// The metres that each reaches, its strength from 0 to 1, and its colour.
const FLAMES: [(&str, f64, f64, u32); 6] = [
    (FIREPLACE.kind, 6.0, 1.0, 0xffa64d),
    (FORGE.kind, 6.0, 1.0, 0xff7a33),
    (OVEN.kind, 3.0, 0.7, 0xff9440),
    (CANDELABRUM.kind, 4.5, 0.8, 0xffd28c),
    (SCONCE.kind, 4.5, 0.8, 0xffc878),
    (CANDLE.kind, 3.0, 0.6, 0xffd9a0),
];
/// Metres above the floor at which a hearth burns, and above its top at which a candle does.
const FIRE: f64 = 0.45;
const WICK: f64 = 0.05;
/// Metres from the front of a hearth to its light.
const BEFORE_HEARTH: f64 = 0.15;
/// Metres that a lamp in the street reaches, and one by a door.
const STREET_RANGE: f64 = 12.0;
const DOOR_RANGE: f64 = 5.0;

pub struct Flame {
    pub at: Point,
    /// Where a light that casts shadows must be: before a hearth, whose mesh would shut it in.
    pub in_the_open: Point,
    /// Metres above its floor.
    pub height: f64,
    pub range: f64,
    pub strength: f64,
    pub color: Color,
}

pub fn flame_of(piece: &Furniture) -> Option<Flame> {
    let &(_, range, strength, color) = FLAMES.iter().find(|flame| flame.0 == piece.kind)?;
    // A fire burns at the mouth of its hearth.
    let is_hearth = size_of(&piece.polygon).x > 1.0;
    let (deep, height) = if is_hearth { (0.9, FIRE) } else { (0.5, piece.base + piece.height + WICK) };
    let at = within(&piece.polygon, 0.5, deep);
    let in_the_open =
        if is_hearth { within(&piece.polygon, 0.5, 1.0 + BEFORE_HEARTH / size_of(&piece.polygon).y) } else { at };
    Some(Flame { at, in_the_open, height, range, strength, color: Color::hex(color) })
}

/// A piece that glows, which is a lamp or a window.
pub struct Glow {
    /// Of the scene's owners.
    pub owner: usize,
    /// In the scene.
    pub at: Vec3,
    pub color: Color,
    /// Metres that it reaches, if it is a lamp out of doors.
    pub range: Option<f64>,
}

pub fn glows(scene: &Scene) -> Vec<Glow> {
    let mut glows = Vec::new();
    for batch in scene.batches.iter().filter(|batch| batch.owner_ranges.is_empty()) {
        let Some(color) = batch.material.glow().map(Color) else { continue };
        let middle = batch.positions.iter().map(|&at| Vec3::from(at)).sum::<Vec3>() / batch.positions.len() as f32;
        for (owner, source) in sources(batch) {
            let range = match scene.owners[owner].part {
                Part::Ground | Part::Lot | Part::Yard => Some(STREET_RANGE),
                Part::Door => Some(DOOR_RANGE),
                _ => None,
            };
            glows.push(Glow { owner, at: source.matrix().transform_point3(middle), color, range });
        }
    }
    glows
}
