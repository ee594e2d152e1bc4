//! The claims of other entries, as one entry sees them, and the land that they leave it.

use std::rc::Rc;

use rstar::RTree;

use super::claims::{Claim, Rank};
use crate::geometry::{Aabb, Frame, Point, Polygon, boolean, bounds, boxes};

/// Square metres that rounding can take from land along an edge that it only shares.
const ROUNDING: f64 = 0.002;

/// More shapes than this may lie many deep, and one boolean would cross each of them with all the others.
pub const CROWD: usize = 60;

pub struct Rival {
    pub claim: Rc<Claim>,
    /// Whether it beats our own claims of the same rank.
    pub wins_ties: bool,
    pub is_block_of_town: bool,
}

impl Rival {
    /// Whether it takes the land from our own claim of this rank.
    pub fn beats(&self, rank: Rank) -> bool {
        match self.claim.rank {
            Rank::Quay => matches!(rank, Rank::Lots | Rank::TownLots),
            Rank::Path => rank < Rank::Street,
            Rank::Passage => matches!(rank, Rank::TownLots | Rank::TownPavement),
            _ if self.claim.is_inner && rank >= Rank::TownStreet => false,
            own => own < rank || own == rank && self.wins_ties,
        }
    }
}

#[derive(Default)]
pub struct Rivals {
    all: Vec<Rival>,
    boxes: RTree<boxes::Indexed>,
    /// Whether the land is drawn, which then lays all water and its shores.
    pub has_land: bool,
}

impl Rivals {
    pub fn new(all: Vec<Rival>, has_land: bool) -> Self {
        Self { boxes: boxes::index(all.iter().map(|rival| rival.claim.bounds).enumerate()), all, has_land }
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// The shapes of those near a box that pass a test. The box and the shapes are in the frame's coordinates.
    pub fn near(&self, frame: Frame, area: Aabb, is_wanted: impl Fn(&Rival) -> bool) -> Vec<Polygon> {
        let near = boxes::meeting(&self.boxes, frame.placed_box(area)).map(|index| &self.all[index]);
        let shapes: Vec<Polygon> =
            near.filter(|rival| is_wanted(rival)).map(|it| frame.localised(&it.claim.shape)).collect();
        if shapes.len() > CROWD { boolean::union_of_crowd(&shapes) } else { shapes }
    }

    pub fn any_near(&self, frame: Frame, area: Aabb) -> bool {
        boxes::meeting(&self.boxes, frame.placed_box(area)).next().is_some()
    }

    /// What is left of some land, in the frame's coordinates, to a claim of this rank.
    pub fn leave(&self, rank: Rank, frame: Frame, land: Vec<Polygon>) -> Vec<Polygon> {
        let taken = self.near(frame, bounds_of(&land), |rival| rival.beats(rank));
        if taken.is_empty() {
            return land;
        }
        // A boolean starts each ring anew, which would replant a garden that has lost nothing.
        let left = boolean::difference(&land, &taken);
        let area = |pieces: &[Polygon]| pieces.iter().map(Polygon::area).sum::<f64>();
        if area(&land) - area(&left) < ROUNDING { land } else { left }
    }

    /// Whether a thing of this radius would stand on land that a claim of this rank loses.
    pub fn block(&self, rank: Rank, frame: Frame, at: Point, radius: f64) -> bool {
        let at = frame.to_world(at);
        let mut near = boxes::meeting(&self.boxes, boxes::grown((at, at), radius)).map(|index| &self.all[index]);
        near.any(|rival| rival.beats(rank) && rival.claim.shape.depth(at) > -radius)
    }
}

/// One entry's claims against those of its rivals.
#[derive(Clone, Copy)]
pub struct Contest<'a> {
    pub claims: &'a [Rc<Claim>],
    pub rivals: &'a Rivals,
}

impl Contest<'_> {
    /// The land that the entry wins at this rank, and so must lay, in the frame's coordinates.
    pub fn won(self, rank: Rank, frame: Frame) -> Vec<Polygon> {
        let claimed = self.own(frame, |own| own == rank);
        if claimed.is_empty() {
            return claimed;
        }
        let mut taken = self.own(frame, |own| own < rank && own != Rank::Passage);
        taken.extend(self.rivals.near(frame, bounds_of(&claimed), |rival| rival.beats(rank)));
        boolean::difference(&claimed, &taken)
    }

    /// The land that a building wins under itself and round it, which is paved as one.
    pub fn won_round_buildings(self, frame: Frame) -> Vec<Polygon> {
        if self.rivals.is_empty() {
            return boolean::union(&self.own(frame, |own| matches!(own, Rank::Building | Rank::Pavement)));
        }
        boolean::union(&[self.won(Rank::Building, frame), self.won(Rank::Pavement, frame)].concat())
    }

    /// The entry's own claims of the ranks that pass a test, in the frame's coordinates.
    pub fn own(self, frame: Frame, is_wanted: impl Fn(Rank) -> bool) -> Vec<Polygon> {
        self.claims.iter().filter(|claim| is_wanted(claim.rank)).map(|claim| frame.localised(&claim.shape)).collect()
    }
}

pub fn bounds_of(pieces: &[Polygon]) -> Aabb {
    bounds(pieces.iter().flat_map(|piece| &piece.outer).copied())
}
