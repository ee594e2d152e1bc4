//! Ways that are off the ground, span by span: bridges, piers, tunnels, and the ramps and trenches that lead to them.

use serde::Serialize;
use tsify::Tsify;

use super::palette::{self, Finish};
use crate::{geometry::Point3, theme::StreetFinishes};

/// Metres through a deck of stone and one of planks, and up and through the parapet on each side.
pub const DECK: f64 = 0.5;
pub const PLANKS: f64 = 0.14;
pub const PARAPET_HEIGHT: f64 = 0.9;
pub const PARAPET_THICKNESS: f64 = 0.35;
/// Metres across and up the bevel between a tunnel's wall and its ceiling.
pub const HAUNCH: f64 = 0.6;

/// One span.
pub struct Deck {
    pub kind: DeckKind,
    pub(super) ends: [Section; 2],
    pub(super) half_width: f64,
    pub(super) form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum DeckKind {
    Bridge,
    /// One that boats lie at.
    Pier,
    /// It leads up to a bridge or a garage, or down to a tunnel.
    Ramp,
    Tunnel,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Slab,
    /// Its sides run down to the ground or to an arch. It has no parapets where another street leaves it.
    Solid {
        is_open: bool,
    },
    /// The same, with parapets that grow out of the ground.
    Ramp {
        is_open: bool,
    },
    /// Its sides run up to the ground.
    Trench {
        is_open: bool,
    },
    /// It has this many metres from its roadway to its ceiling.
    Tunnel(f64),
    Planks,
    /// It leads up to a garage, and is covered as its drive is.
    Drive(Finish),
}

#[derive(Clone, Copy)]
pub struct Section {
    pub middle: Point3,
    /// The unit vector across the deck, to its left.
    pub left: Point3,
    /// Metres from the roadway up to the ground, or to the underside of an arch.
    pub depth: f64,
}

/// A square timber, or a course of stone.
pub struct Beam {
    pub ends: [Point3; 2],
    pub thickness: f64,
    pub finish: Finish,
}

impl Deck {
    /// The faces round it, of which the last is its roadway. They need not be planar.
    pub fn faces(&self) -> [[Point3; 4]; 8] {
        let corner = |end: usize, index: usize| {
            let left = self.profile(self.ends[end].depth);
            let (side, (out, up)) = if index < 4 { (1.0, left[index]) } else { (-1.0, left[7 - index]) };
            self.ends[end].middle + self.ends[end].left * side * out + Point3::Z * up
        };
        std::array::from_fn(|from| {
            [corner(0, from), corner(1, from), corner(1, (from + 1) % 8), corner(0, (from + 1) % 8)]
        })
    }

    /// What can be walked on, anticlockwise.
    pub fn roadway(&self) -> [Point3; 4] {
        let half = self.profile(0.0)[1].0;
        let half = if self.has_parapets() { half } else { self.half_width };
        [(0, -half), (1, -half), (1, half), (0, half)]
            .map(|(end, out)| self.ends[end].middle + self.ends[end].left * out)
    }

    /// That of its roadway, and that of its other faces.
    pub fn finishes(&self, street: &StreetFinishes) -> [Finish; 2] {
        match self.form {
            Form::Drive(finish) => [finish, palette::RETAINING_WALL],
            Form::Planks => [palette::PLANKING; 2],
            Form::Solid { .. } => [street.roadway, palette::QUAY],
            _ => [street.roadway, street.kerb],
        }
    }

    fn has_parapets(&self) -> bool {
        use Form::{Drive, Planks, Ramp, Solid, Trench};
        !matches!(
            self.form,
            Drive(_) | Planks | Solid { is_open: true } | Ramp { is_open: true } | Trench { is_open: true }
        )
    }

    /// Its left half from the edge of the roadway on, in metres out and up.
    fn profile(&self, depth: f64) -> [(f64, f64); 4] {
        let (inner, outer) = (self.half_width - PARAPET_THICKNESS, self.half_width);
        let (top, bottom) = match self.form {
            Form::Tunnel(height) => {
                return [(inner, 0.0), (inner, height - HAUNCH), (inner - HAUNCH, height), (0.0, height)];
            }
            Form::Slab => (PARAPET_HEIGHT, -DECK),
            Form::Solid { .. } => (PARAPET_HEIGHT, depth),
            Form::Ramp { .. } => (PARAPET_HEIGHT.min(-3.0 * depth), depth - 2.0 * DECK),
            Form::Trench { .. } => (depth + PARAPET_HEIGHT.min(3.0 * depth), -DECK),
            Form::Planks => (0.0, -PLANKS),
            Form::Drive(_) => (0.0, depth - 2.0 * DECK),
        };
        let top = if self.has_parapets() { top } else { 0.0 };
        [(inner, 0.0), (inner, top), (outer, top), (outer, bottom)]
    }
}
