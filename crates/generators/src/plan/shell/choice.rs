//! Which features a building gets.

use super::features::Body;
use crate::{geometry::Polygon, plan::kinds::Kind, random::Random};

/// The features that the seed asks for.
#[derive(Clone, Copy)]
pub struct Features {
    pub terrace: bool,
    pub towers: usize,
    diagonal: bool,
    pub bay: bool,
}

impl Features {
    pub fn draw(kind: &Kind, random: &mut Random) -> Self {
        Self {
            terrace: random.chance(kind.terrace_chance),
            towers: random.count(kind.towers) * usize::from(random.chance(kind.tower_chance)),
            diagonal: random.chance(kind.diagonal_chance),
            bay: random.chance(kind.bay_chance),
        }
    }

    pub fn apply(self, body: &mut Body, kind: &Kind, random: &mut Random, climbable: impl Fn(&Polygon) -> bool) {
        let plain = body.main.clone();
        if self.terrace && body.storeys > 1 {
            body.lower_a_wing(random, &climbable);
        }
        body.add_towers(kind, self.towers, random);
        if self.diagonal && body.main.area() > 45.0 {
            body.cut_a_corner(random);
        }
        if body.main != plain && !climbable(&body.main) {
            body.main = plain;
            body.annexes.clear();
        }
        if self.bay {
            body.add_bay(random);
        }
    }
}
