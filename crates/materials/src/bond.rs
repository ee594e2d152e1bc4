//! Rows of units: bricks, stones, tiles and planks.

use crate::noise::{hash, split};

pub struct Bond {
    /// The side of one repeat.
    pub metres: f32,
    pub rows: u32,
    pub columns: u32,
    /// How far every second row is shifted, as a share of a unit.
    pub stagger: f32,
    /// How far the joints in a row stray, as a share of a unit: under 1.
    pub stray: f32,
}

/// A place in one unit.
pub struct Unit {
    id: u32,
    /// Shares of the unit's width and height.
    pub across: f32,
    pub up: f32,
    /// Metres to the nearer upright joint, and to the nearer level one.
    pub from_side: f32,
    pub from_bed: f32,
}

impl Bond {
    pub fn at(&self, u: f32, v: f32) -> Unit {
        let ((row, up), count) = (split(v, self.rows), self.columns);
        let shift = (row % 2) as f32 * self.stagger + hash(row, 977) * self.stray;
        let (near, place) = split(u + shift / count as f32, count);
        let joint = |index: u32| index as f32 + hash(row, index % count) * self.stray;
        // A period on, so that no index is negative.
        let (near, place) = (near + count, (near + count) as f32 + place);
        let column = near + u32::from(place >= joint(near + 1)) - u32::from(place < joint(near));
        let (left, right) = (joint(column), joint(column + 1));
        Unit {
            id: row * count + column % count,
            across: (place - left) / (right - left),
            up,
            from_side: (place - left).min(right - place) * self.metres / count as f32,
            from_bed: up.min(1.0 - up) * self.metres / self.rows as f32,
        }
    }
}

impl Unit {
    /// From -0.5 to 0.5, the same all over the unit and different for each `trait_index`.
    pub fn own(&self, trait_index: u32) -> f32 {
        hash(self.id, 4001 + trait_index)
    }

    /// Metres inside the unit, with its corners rounded to `radius`.
    pub fn depth(&self, radius: f32) -> f32 {
        let [x, y] = [self.from_side, self.from_bed].map(|distance| (radius - distance).max(0.0));
        radius - (x * x + y * y).sqrt()
    }
}
