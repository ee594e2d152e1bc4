//! Buildings whose masses stand on one another.
//!
//! ```text
//!        /\  ◄─ the main roof
//!       |  |                       The masses that were given may overlap. Each storey is the union of those that
//!    _  |  |  ◄─ a lower roof      have it, and equal storeys make one tier. A tier is a `Mass`. So is each roof
//!   | `-'  |                       that covers less or more than a whole tier, though it has no storeys.
//!   |___   |
//!   :   |  |  ◄─ a post, under an underside
//! ```
//!
//! The caller's `masses` and the short options, such as `podium`, both become given masses. A layout stores those.

mod compass;
mod cutting;
mod joining;
mod listed;
mod passage;
mod posts;
mod short;
mod terraces;

use std::ops::Range;

pub(super) use compass::Compass;
pub(super) use cutting::{Stacked, stack};
pub(super) use listed::{listed, listed_storeys, stored};
pub use posts::POST;
pub(super) use short::{Brief, ShortOptions};

use super::{Facing, Mass, Shell, Top};
use crate::{
    geometry::{Point, Polygon, Segment},
    plan::Quad,
};

/// Metres. Masses whose walls are this close are joined there.
pub const JOINED: f64 = 0.005;

/// A mass as it was asked for, in the shell's coordinates.
#[derive(Clone, Debug)]
pub struct GivenMass {
    pub outline: Polygon,
    pub storeys: Range<usize>,
    /// What covers as much of it as no other mass stands on.
    pub top: Top,
    /// It has no walls, and takes its place from the masses before it.
    pub is_open: bool,
}

/// What a shell has besides its masses, if they stand on one another.
#[derive(Clone, Debug, Default)]
pub struct Stacking {
    pub given: Vec<GivenMass>,
    /// One for each storey. There are none if the building is only a roof on posts, or if no stair can link its storeys.
    pub storeys: Vec<MainFloor>,
    pub undersides: Vec<Underside>,
    pub posts: Vec<Post>,
    /// The land under all of it.
    pub cover: Vec<Polygon>,
    /// As much of that as lies outside the walls of the ground floor.
    pub sheltered: Vec<Polygon>,
}

/// The piece of a storey that the stairs reach.
#[derive(Clone, Debug)]
pub struct MainFloor {
    /// The index of its tier among the shell's masses.
    pub mass: usize,
    /// With its terraces.
    pub outline: Polygon,
}

/// The bottom of a storey or of a roof, where no walls stand under it.
#[derive(Clone, Debug)]
pub struct Underside {
    /// The index of its elevation among the shell's levels.
    pub level: usize,
    pub outline: Polygon,
    /// For each edge, whether it lies in the open rather than on a wall below.
    pub is_free: Vec<bool>,
}

#[derive(Clone, Debug)]
pub struct Post {
    /// Its first side faces outward.
    pub outline: Quad,
    pub storeys: Range<usize>,
}

impl Mass {
    /// Whether it is a roof with no storeys of its own, which lies on a part of a tier or on posts.
    pub fn is_only_roof(&self) -> bool {
        self.base == self.storeys
    }

    /// Its edges that lie against another mass.
    pub fn joints(&self) -> impl Iterator<Item = Segment> + Clone {
        self.outline.edges().zip(&self.facings).filter(|(_, facing)| **facing == Facing::Joined).map(|(edge, _)| edge)
    }
}

impl Shell {
    /// Whether it is only a roof on posts.
    pub fn is_canopy(&self) -> bool {
        self.masses.iter().all(Mass::is_only_roof)
    }

    pub fn posts(&self) -> &[Post] {
        self.stacking.as_ref().map_or(&[], |stacking| &stacking.posts)
    }

    pub fn undersides(&self) -> &[Underside] {
        self.stacking.as_ref().map_or(&[], |stacking| &stacking.undersides)
    }

    /// The open ground that lies under a storey or a roof.
    pub fn sheltered(&self) -> &[Polygon] {
        self.stacking.as_ref().map_or(&[], |stacking| &stacking.sheltered)
    }

    /// Whether a point of a storey is in the open, with a ceiling over it.
    pub fn has_underside_over(&self, storey: usize, point: Point) -> bool {
        self.undersides().iter().any(|it| it.level == storey + 1 && it.outline.contains(point))
    }

    /// The roofs that lie at a level, and have no storeys of their own.
    pub fn roofs_at(&self, level: usize) -> impl Iterator<Item = &Mass> + Clone {
        self.masses.iter().filter(move |mass| mass.is_only_roof() && mass.storeys == level)
    }

    /// The tiers of a storey that stand apart from the one with the stairs.
    pub fn detached(&self, storey: usize) -> impl Iterator<Item = &Mass> {
        let main = self.stacking.as_ref().and_then(|stacking| stacking.storeys.get(storey));
        let is_apart = move |index: usize| main.is_some_and(|main| main.mass != index);
        let masses = self.masses.iter().enumerate();
        masses.filter(move |(index, mass)| is_apart(*index) && mass.has_storey(storey)).map(|(_, mass)| mass)
    }

    /// Changes the main roof, wherever it lies.
    pub(crate) fn set_top(&mut self, top: Top) {
        let before = std::mem::replace(&mut self.masses[0].top, top);
        let storeys = self.floors();
        let Some(stacking) = &mut self.stacking else { return };
        let masses = self.masses.iter_mut().map(|mass| (mass.storeys, &mut mass.top));
        let given = stacking.given.iter_mut().map(|mass| (mass.storeys.end, &mut mass.top));
        for (level, own) in masses.chain(given) {
            if level == storeys && *own == before {
                *own = top;
            }
        }
    }
}
