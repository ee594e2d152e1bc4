//! The sites of a building whose walls are divided into equal bays.

use super::{Facade, Outside, Panel};
use crate::{
    geometry::TOUCH,
    plan::{
        dress::{Slot, Trait},
        shell::Facing,
    },
};

impl Outside<'_> {
    fn bays_of(&self, facade: &Facade) -> Vec<Panel> {
        if facade.facing == Facing::Party {
            return Vec::new();
        }
        let bays = self.shell.modules.windows.bays(facade.panel.base, self.shell.wall);
        bays.map(|base| Panel { base, ..facade.panel }).collect()
    }

    /// For massing, which has no plan: a window in each bay, where a plan would have it.
    pub fn open_bays(&mut self, facades: &mut [Facade]) {
        if !self.fills(Slot::Window) {
            return;
        }
        let windows = self.shell.modules.windows;
        for facade in facades {
            let kind = windows.kind(self.shell.kind.window, facade.floor, facade.facing == Facing::Street);
            let bays = self.bays_of(facade);
            self.suggest_balconies(facade, &bays);
            for bay in bays {
                let size = windows.size_in(bay.width(), kind, bay.height());
                let pier = (bay.width() - size.width) / 2.0;
                let sill = bay.bottom + size.sill;
                let front = bay.widened(-pier, -pier).between(sill, sill + size.height);
                facade.pierce(front, self.shell.wall, kind.into());
            }
            self.cut(facade);
        }
    }

    pub(super) fn add_bays(&mut self, facade: &Facade) {
        let bays = self.bays_of(facade);
        for (index, bay) in bays.iter().enumerate() {
            let from = facade.panel.base.a.distance(bay.base.a);
            let to = from + bay.width();
            let mut openings = facade.openings.iter().filter(|it| it.to > from + TOUCH && it.from < to - TOUCH);
            let is_blank = openings.clone().next().is_none();
            let site = self
                .on_wall(facade, Slot::Bay, facade.tag(), bay.space())
                .with_if(Trait::Blank, is_blank)
                .with_if(Trait::Entered, openings.any(|opening| opening.door.is_some()))
                .with_if(Trait::Start, index == 0)
                .with_if(Trait::End, index + 1 == bays.len())
                .with_if(Trait::Middle, index == bays.len() / 2)
                .with_if(Trait::Spaced, index % 3 == bays.len() / 2 % 3);
            self.fill(&site);
        }
    }
}
