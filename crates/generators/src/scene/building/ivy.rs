//! Ivy, on the walls that are otherwise barest.

use super::{Builder, Facade};
use crate::{
    kit::plants::IVY,
    plan::shell::Facing,
    scene::{Part, palette},
};

impl Builder<'_> {
    pub(super) fn add_ivy(&mut self, facades: &[Facade]) {
        if self.dress.has_ivy && self.is_near() {
            self.grow_ivy(facades);
            self.cover_party_wall(facades);
        }
    }

    /// At the back of a party wall, which is the part most likely to stand in a neighbour's garden.
    fn cover_party_wall(&mut self, facades: &[Facade]) {
        let walls = facades.iter().filter(|it| it.floor == 0 && it.facing == Facing::Party && it.panel.width() > 5.0);
        let Some(facade) = walls.reduce(|a, b| if b.line.middle().y > a.line.middle().y { b } else { a }) else {
            return;
        };
        let from = if facade.line.vector().y > 0.0 { facade.panel.width() - 3.4 } else { 0.2 };
        let storeys = self.shell.masses[facade.mass].storeys.min(2);
        let patch = facade.panel.part(from, from + 3.2).between(facade.panel.bottom, self.shell.levels[storeys]);
        let color = palette::weathered(palette::LEAVES, &mut self.random).shade(0.8);
        self.drawing.place(Part::Wall.on(storeys - 1), &IVY, patch.filled(-0.18, -0.03), color);
    }

    /// Up the widest blank stretch of the ground floor.
    fn grow_ivy(&mut self, facades: &[Facade]) {
        let walls = facades.iter().filter(|facade| facade.floor == 0 && facade.facing != Facing::Party);
        let piers = walls.flat_map(|facade| facade.piers().map(move |(from, to)| (facade, from, to)));
        let Some((facade, from, to)) = piers.reduce(|a, b| if b.2 - b.1 > a.2 - a.1 { b } else { a }) else { return };
        if to - from > 1.2 {
            let (middle, half) = (from.midpoint(to), ((to - from) / 2.0).min(1.3));
            let climbs = if facade.top.is_none() && !self.dress.has_jetty { 1.6 } else { 1.0 };
            let patch = facade.panel.part(middle - half, middle + half);
            let patch = patch.between(patch.bottom, patch.bottom + climbs * patch.height());
            let color = palette::weathered(palette::LEAVES, &mut self.random).shade(0.8);
            self.drawing.place(Part::Wall.on(usize::from(climbs > 1.0)), &IVY, patch.filled(-0.26, -0.06), color);
        }
    }
}
