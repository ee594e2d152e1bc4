//! The sites of climbing plants, on the walls that are otherwise barest.

use super::{Facade, Outside, Panel, Part};
use crate::plan::{dress::Slot, shell::Facing};

impl Outside<'_> {
    pub(super) fn add_climbers(&mut self, facades: &[Facade]) {
        if !self.fills(Slot::Climber) {
            return;
        }
        for (facade, patch) in [self.widest_pier(facades), self.back_of_party_wall(facades)].into_iter().flatten() {
            let tag = Part::Wall.on(usize::from(patch.top > facade.panel.top));
            self.fill(&self.on_wall(facade, Slot::Climber, tag, patch.space()));
        }
    }

    /// That is the part most likely to stand in a neighbour's garden.
    fn back_of_party_wall<'f>(&self, facades: &'f [Facade]) -> Option<(&'f Facade, Panel)> {
        let walls = facades.iter().filter(|it| it.floor == 0 && it.facing == Facing::Party && it.panel.width() > 5.0);
        let facade = walls.reduce(|a, b| if b.line.middle().y > a.line.middle().y { b } else { a })?;
        let from = if facade.line.vector().y > 0.0 { facade.panel.width() - 3.4 } else { 0.2 };
        let storeys = self.shell.masses[facade.mass].storeys.min(2);
        Some((facade, facade.panel.part(from, from + 3.2).between(facade.panel.bottom, self.shell.levels[storeys])))
    }

    /// On the ground floor, and on up the next if nothing overhangs it.
    fn widest_pier<'f>(&self, facades: &'f [Facade]) -> Option<(&'f Facade, Panel)> {
        let walls = facades.iter().filter(|facade| facade.floor == 0 && facade.facing != Facing::Party);
        let piers = walls.flat_map(|facade| facade.piers().map(move |(from, to)| (facade, from, to)));
        let (facade, from, to) = piers.reduce(|a, b| if b.2 - b.1 > a.2 - a.1 { b } else { a })?;
        let (middle, half) = (from.midpoint(to), ((to - from) / 2.0).min(1.3));
        let climbs = if facade.top.is_none() && !self.dress.has("jetty") { 1.6 } else { 1.0 };
        let patch = facade.panel.part(middle - half, middle + half);
        (to - from > 1.2).then(|| (facade, patch.between(patch.bottom, patch.bottom + climbs * patch.height())))
    }
}
