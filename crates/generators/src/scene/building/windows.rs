//! Dresses a window from the kit: glass, frame, sill, lintel, and what the household has hung round it.

use super::{Builder, Facade, openings::Opening};
use crate::{
    Color,
    kit::{
        Piece,
        masonry::{ARCHED_LINTEL, KEYSTONE_LINTEL, PEDIMENT, POINTED_ARCH, REVEAL, TRIM},
        plants::{BLOSSOMS, SPRAY},
        trade::{AWNING, LAUNDRY, STRIPES},
        windows::*,
    },
    plan::{
        WindowKind,
        kinds::Fitting,
        shell::Facing,
        styles::{Lintel, Panes},
    },
    scene::{
        Part,
        drawing::{Panel, Tag},
        palette::{self, weathered},
    },
};

/// Shares of windows.
const LIT: f64 = 0.55;
const CURTAINED: f64 = 0.6;
const FLOWERED: f64 = 0.7;
const WITH_LAUNDRY: f64 = 0.12;
/// Metres across a jamb or a surround.
const JAMB: f64 = 0.12;
const STAINED_GLASS: Color = Color::hex(0x3d4670);

impl Builder<'_> {
    pub(super) fn dress_window(&mut self, facade: &Facade, index: usize, kind: WindowKind) {
        let (opening, tag, dress) = (&facade.openings[index], Part::Window.on(facade.floor), self.dress);
        let front = opening.front;
        self.line(tag, opening, dress.wall_on(facade.floor));
        self.glaze(tag, front, opening.recess(), kind);
        if self.shows_rooms() {
            self.drawing.place(tag, &DAYLIGHT, front.filled(opening.recess(), opening.recess() + 0.03), Color::WHITE);
        }
        if facade.floor == 0 && self.has(Fitting::Bars) && kind != WindowKind::ArrowSlit {
            self.drawing.place(tag, &GRILLE, front.filled(0.02, 0.05), Color::WHITE);
        }
        match kind {
            WindowKind::ArrowSlit => self.add_jambs(tag, front, 0.16, dress.stone()),
            WindowKind::Lancet => self.add_pointed_head(tag, front, opening.recess()),
            WindowKind::Shopfront => self.add_shopfront(tag, facade, opening),
            WindowKind::Small | WindowKind::Casement | WindowKind::Bay | WindowKind::Dormer => {
                self.add_surround(tag, front, facade.floor, facade.facing == Facing::Street);
                if kind == WindowKind::Casement {
                    self.add_homely_things(tag, facade, index);
                }
            }
        }
        let color = if dress.framing_on(facade.floor).is_some() { dress.trim } else { dress.stone() };
        self.add_sill(tag, front, color);
    }

    pub(super) fn glaze(&mut self, tag: Tag, front: Panel, recess: f64, kind: WindowKind) {
        let (dress, random) = (&self.dress, &mut self.random);
        let glass = if random.chance(LIT) || kind == WindowKind::Shopfront { &LIT_GLASS } else { &GLASS };
        let tint = if kind == WindowKind::Lancet { STAINED_GLASS } else { weathered(palette::GLASS, random) };
        self.drawing.place(tag, glass, front.face(recess), tint);
        let (frame, color): (&Piece, _) = match (kind, dress.panes) {
            (WindowKind::ArrowSlit, _) => return,
            (WindowKind::Small | WindowKind::Dormer, _) => (&SMALL_FRAME, dress.frame),
            (WindowKind::Shopfront, _) => (&SHOP_FRAME, dress.frame),
            (WindowKind::Lancet, _) => (&LANCET_FRAME, dress.stone()),
            (_, Panes::Casement) => (&CASEMENT_FRAME, dress.frame),
            (_, Panes::Cross) => (&CROSS_FRAME, dress.frame),
            (_, Panes::Sash) => (&SASH_FRAME, dress.frame),
        };
        self.drawing.place(tag, frame, front.filled(recess - 0.035, recess + 0.05), color);
        if matches!(kind, WindowKind::Casement | WindowKind::Bay) && random.chance(CURTAINED) {
            self.drawing.place(
                tag,
                &CURTAINS,
                front.face(recess - 0.015),
                weathered(palette::CURTAINS, random).shade(0.8),
            );
        }
    }

    pub(super) fn add_sill(&mut self, tag: Tag, front: Panel, color: Color) {
        let sill = front.widened(JAMB, JAMB).between(front.bottom - 0.09, front.bottom + 0.015);
        self.drawing.place(tag, &TRIM, sill.filled(-0.1, 0.12), color);
    }

    /// A timber frame is its own surround.
    pub(super) fn add_surround(&mut self, tag: Tag, front: Panel, floor: usize, is_on_show: bool) {
        if self.dress.framing_on(floor).is_some() {
            return;
        }
        let color = self.dress.stone();
        let head = |past: f64, from: f64, to: f64| front.widened(past, past).between(front.top + from, front.top + to);
        let (piece, panel, proud): (&Piece, _, _) = match self.dress.lintel {
            Lintel::Beam => (&TRIM, head(0.18, 0.0, 0.24), 0.04),
            Lintel::Keystone => (&KEYSTONE_LINTEL, head(JAMB, 0.0, 0.32), 0.07),
            Lintel::Arch => (&ARCHED_LINTEL, head(0.15, 0.0, 0.36), 0.07),
            Lintel::Pediment if floor == 1 && is_on_show => (&PEDIMENT, head(0.22, JAMB, 0.52), 0.14),
            Lintel::Surround | Lintel::Pediment => (&TRIM, head(0.18, JAMB, 0.19), 0.1),
        };
        self.drawing.place(tag, piece, panel.filled(-proud, 0.0), color);
        if matches!(self.dress.lintel, Lintel::Surround | Lintel::Pediment) {
            self.add_jambs(tag, front, JAMB, color);
        }
    }

    /// Up both sides and across the top.
    pub(super) fn add_jambs(&mut self, tag: Tag, front: Panel, jamb: f64, color: Color) {
        let head = front.widened(jamb, jamb).between(front.top, front.top + jamb);
        for part in [front.part(-jamb, 0.0), front.part(front.width(), front.width() + jamb), head] {
            self.drawing.place(tag, &TRIM, part.filled(-0.04, 0.0), color);
        }
    }

    fn add_pointed_head(&mut self, tag: Tag, front: Panel, recess: f64) {
        let head = front.between((front.top - 0.8 * front.width()).max(front.bottom), front.top);
        self.drawing.place(tag, &POINTED_ARCH, head.filled(-0.04, recess + 0.06), self.dress.stone());
        self.add_jambs(tag, front, 0.14, self.dress.stone());
    }

    pub(super) fn add_louvres(&mut self, tag: Tag, front: Panel) {
        self.drawing.place(tag, &REVEAL, front.filled(0.0, 0.25), self.dress.wall.color.shade(0.85));
        self.drawing.place(tag, &LOUVRES, front.filled(0.08, 0.25), palette::DARK_WOOD.shade(1.2));
        self.add_pointed_head(tag, front, 0.1);
        self.add_sill(tag, front, self.dress.stone());
    }

    fn add_shopfront(&mut self, tag: Tag, facade: &Facade, opening: &Opening) {
        let (front, paint, width) = (opening.front, self.dress.door, opening.front.width());
        let fascia = front.widened(0.16, 0.16).between(front.top, (front.top + 0.34).min(facade.panel.top - 0.18));
        let riser = front.between(facade.panel.bottom, front.bottom - 0.09);
        let [left, right] = [-0.15, width].map(|from| front.part(from, from + 0.15).between(riser.bottom, front.top));
        for (part, proud, shade) in [(fascia, 0.14, 1.0), (left, 0.11, 1.0), (right, 0.11, 1.0), (riser, 0.085, 0.85)] {
            self.drawing.place(tag, &TRIM, part.filled(-proud, 0.0), paint.shade(shade));
        }
        if self.has(Fitting::Awnings) {
            let (rail, span) = (front.forward(0.14), width + 0.3);
            for (shift, color) in [(0.0, self.dress.awning), (span / STRIPES as f64, Color::hex(0xf3ead6))] {
                self.drawing.place(
                    tag,
                    &AWNING,
                    rail.mount(width / 2.0 - shift, fascia.top - 0.05, [span, 1.0, 1.0]),
                    color,
                );
            }
        }
    }

    /// Shutters, and one of a balcony, a window box and washing.
    fn add_homely_things(&mut self, tag: Tag, facade: &Facade, index: usize) {
        let (front, dress) = (facade.openings[index].front, self.dress);
        let (width, leaf, last) = (front.width(), 0.44 * front.width(), facade.openings.len());
        let mut beside = facade.piers().enumerate().skip(index).take(2);
        let has_room = beside.all(|(pier, (from, to))| {
            to - from > if pier == 0 || pier == last { leaf + 0.12 } else { 2.0 * leaf + 0.1 }
        });
        if let Some(color) = dress.shutters.filter(|_| has_room) {
            for from in [-leaf - 0.03, width + 0.03] {
                self.drawing.place(tag, &SHUTTER, front.part(from, from + leaf).filled(-0.095, -0.03), color);
            }
        }
        let is_on_show = facade.facing == Facing::Street;
        let is_favoured = index == last / 2 || (last > 4 && index % 3 == last / 2 % 3);
        if dress.has_balconies && is_on_show && is_favoured && has_room && (1..3).contains(&facade.floor) {
            self.drawing.place(
                tag,
                &BALCONY,
                front.mount(width / 2.0, front.bottom - 0.3, [width, 1.0, 1.0]),
                dress.stone(),
            );
        } else if facade.floor > 0 && self.has(Fitting::Laundry) && self.random.chance(WITH_LAUNDRY) {
            self.drawing.place(
                tag,
                &LAUNDRY,
                front.mount(width / 2.0, front.bottom, [width + 0.5, 1.0, 1.0]),
                Color::WHITE,
            );
        } else if let Some(color) =
            dress.flowers.filter(|_| is_on_show && facade.floor < 3 && self.random.chance(FLOWERED))
        {
            let trough = front.between(front.bottom - 0.22, front.bottom - 0.02);
            self.drawing.place(tag, &TRIM, trough.filled(-0.28, 0.0), palette::DARK_WOOD.shade(1.25));
            let plants = front.forward(0.19).mount(width / 2.0, front.bottom + 0.04, [0.54 * width, 0.17, 0.18]);
            self.drawing.place(tag, &SPRAY, plants, weathered(palette::LEAVES, &mut self.random).shade(0.9));
            self.drawing.place(tag, &BLOSSOMS, plants, color);
        }
    }
}
