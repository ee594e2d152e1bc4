//! What each wall template has on each storey.

use crate::{
    facade::{FLOORING, Facade, Panel, openings::Swing},
    geometry::Segment,
    plan::{
        DoorKind, WindowKind,
        dress::{Slot, Trait, Traits},
    },
    scene::{Part, building::Builder},
};

/// Metres: the lowest storey that has openings, and the wall that is left over one and beside a gate.
const LOWEST: f64 = 1.9;
const HEAD: f64 = 0.45;
const PIER: f64 = 0.34;

impl Builder<'_> {
    pub(super) fn open_bays(&mut self, facade: &mut Facade, bays: &[(&str, Segment)]) {
        let is_pierced = self.has_openings() && facade.panel.height() >= LOWEST;
        for &(template, base) in bays.iter().filter(|_| is_pierced) {
            self.open_bay(facade, template, Panel { base, ..facade.panel });
        }
        self.outside.cut(facade);
    }

    fn open_bay(&mut self, facade: &mut Facade, template: &str, bay: Panel) {
        let (is_ground, middle, depth) = (facade.floor == 0, bay.width() / 2.0, self.shell.wall);
        let centred = |at: f64, width: f64| bay.part(at - width / 2.0, at + width / 2.0);
        let top = (bay.top - HEAD).min(bay.bottom + 2.3);
        let window = |at, width| centred(at, width).between((top - 1.35).max(bay.bottom + 0.6), top);
        let floor = bay.bottom + FLOORING;
        let swing = |kind| Some(Swing { door: 0, kind, opens_out: false });
        let own = self.shell.modules.windows.own_size(WindowKind::Casement, bay.height());
        let is_way_in = is_ground && matches!(template, "door" | "arch");
        if let Some(size) = own.filter(|_| template != "filler" && !is_way_in) {
            let sill = bay.bottom + size.sill;
            let front = centred(middle, size.width.min(bay.width() - 2.0 * PIER)).between(sill, sill + size.height);
            facade.pierce(front, depth, Trait::Casement.into());
            return;
        }
        match template {
            "filler" => {}
            "door" if is_ground => {
                let front = centred(middle, 1.0).between(floor, top.min(bay.bottom + 2.15));
                facade.pierce(front, depth, Traits::default()).door = swing(DoorKind::Single);
            }
            "arch" if is_ground => {
                let front = centred(middle, (bay.width() - 2.0 * PIER).min(2.6));
                let front = front.between(floor, (bay.top - 0.3).min(bay.bottom + 3.1));
                facade.pierce(front, depth, Traits::from(Trait::Double).with(Trait::Pointed)).door =
                    swing(DoorKind::Double);
            }
            "twinWindows" => {
                for at in [middle - 0.5, middle + 0.5] {
                    facade.pierce(window(at, 0.6), depth, Trait::Small.into());
                }
            }
            "ornament" => {
                let spot = bay.spot(middle, top - 0.55).scaled([1.05; 3]);
                let site = self.outside.on_wall(facade, Slot::Roundel, Part::Window.on(facade.floor), spot);
                if self.outside.fill(&site).is_none() {
                    facade.pierce(window(middle, 0.6).between(top - 0.7, top), depth, Trait::Small.into());
                }
            }
            _ => {
                let has_shutters = template == "shutters";
                let traits = Traits::from(Trait::Casement).with_if(Trait::Shuttered, has_shutters);
                facade.pierce(window(middle, if has_shutters { 0.9 } else { 1.1 }), depth, traits);
            }
        }
    }
}
