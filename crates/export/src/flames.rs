//! The furniture that gives light, for battle maps and models alike.

use frontage_generators::{Color, furniture::catalogue::*, geometry::Point, plan::Furniture};

use crate::storeys::{size_of, within};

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

pub struct Flame {
    pub at: Point,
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
    Some(Flame { at: within(&piece.polygon, 0.5, deep), height, range, strength, color: Color::hex(color) })
}
