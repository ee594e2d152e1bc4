//! What each wall template has on each storey.

use crate::{
    Color,
    geometry::Segment,
    kit::{
        masonry::POINTED_ARCH,
        windows::{OCULUS, SHUTTER},
    },
    plan::{DoorKind, DoorMaterial, WindowKind},
    scene::{
        Part,
        building::{
            Builder, FLOORING, Facade,
            openings::{Filling, Opening},
        },
        drawing::Panel,
    },
};

/// Metres: the lowest storey that has openings, and the wall that is left over one and beside a gate.
const LOWEST: f64 = 1.9;
const HEAD: f64 = 0.45;
const PIER: f64 = 0.34;

impl Builder<'_> {
    pub(super) fn add_bays(&mut self, facade: &mut Facade, bays: &[(&str, Segment)], shutters: Color) {
        let is_pierced = self.is_near() && facade.panel.height() >= LOWEST;
        for &(template, base) in bays.iter().filter(|_| is_pierced) {
            self.add_bay(facade, template, Panel { base, ..facade.panel }, shutters);
        }
        self.add_facade(facade);
    }

    fn add_bay(&mut self, facade: &mut Facade, template: &str, bay: Panel, shutters: Color) {
        let (is_ground, middle, floor) = (facade.floor == 0, bay.width() / 2.0, facade.floor);
        let centred = |at: f64, width: f64| bay.part(at - width / 2.0, at + width / 2.0);
        let top = (bay.top - HEAD).min(bay.bottom + 2.3);
        let window = |at, width| centred(at, width).between((top - 1.35).max(bay.bottom + 0.6), top);
        let casement = Filling::Window(WindowKind::Casement);
        let door = |kind| Filling::Door {
            kind,
            material: DoorMaterial::Wood,
            is_main: false,
            is_gateway: false,
            opens_out: false,
        };
        match template {
            "filler" => {}
            "door" if is_ground => {
                let front = centred(middle, 1.0).between(FLOORING, top.min(2.15));
                self.cut(facade, front, door(DoorKind::Single));
            }
            "arch" if is_ground => {
                let front =
                    centred(middle, (bay.width() - 2.0 * PIER).min(2.6)).between(FLOORING, (bay.top - 0.3).min(3.1));
                self.cut(facade, front, door(DoorKind::Double));
                let head = front.between(front.top - 0.3 * front.width(), front.top).filled(-0.045, 0.14);
                let color = if self.dress.framing_on(0).is_some() { self.dress.trim } else { self.dress.stone() };
                self.drawing.place(Part::Door.on(0), &POINTED_ARCH, head, color);
            }
            "twinWindows" => {
                for at in [middle - 0.5, middle + 0.5] {
                    self.cut(facade, window(at, 0.6), Filling::Window(WindowKind::Small));
                }
            }
            "ornament" if self.dress.framing_on(floor).is_none() => {
                let round = bay.mount(middle, top - 0.55, [1.05, 1.0, 1.05]);
                self.drawing.place(Part::Window.on(floor), &OCULUS, round, self.dress.stone());
            }
            "ornament" => {
                self.cut(facade, window(middle, 0.6).between(top - 0.7, top), Filling::Window(WindowKind::Small))
            }
            "shutters" => {
                let front = window(middle, 0.9);
                self.cut(facade, front, casement);
                for from in [-0.45, 0.93] {
                    let leaf = front.part(from, from + 0.42).filled(-0.095, -0.03);
                    self.drawing.place(Part::Window.on(floor), &SHUTTER, leaf, shutters);
                }
            }
            _ => self.cut(facade, window(middle, 1.1), casement),
        }
    }

    /// Openings must come in order along the facade.
    fn cut(&mut self, facade: &mut Facade, front: Panel, filling: Filling) {
        let from = facade.panel.base.direction().dot(front.base.a - facade.panel.base.a);
        facade.openings.push(Opening { front, from, to: from + front.width(), depth: self.shell.wall, filling });
        self.cuts.push(front);
    }
}
