//! What runs along a facade and up its corners: bands, cornices, corbels, quoins and pilasters.

use glam::DAffine3;

use super::{Builder, Facade};
use crate::{
    Color,
    geometry::{Point3, TOUCH},
    kit::masonry::{ANCHOR, CORBELS, QUOINS, TRIM},
    plan::{
        roofing::KNEE,
        shell::{Facing, MassRole, Top},
        styles::Corner,
    },
    scene::{
        drawing::{Panel, Tag},
        palette,
    },
};

/// Metres along a wall: the long stone of a quoin, and the least that is worth laying.
const QUOIN: (f64, f64) = (0.55, 0.3);
/// Metres.
const ANCHORS_APART: f64 = 3.2;

impl Builder<'_> {
    pub(super) fn add_trim(&mut self, facade: &Facade) {
        let Panel { bottom, top, .. } = facade.panel;
        let framing = self.dress.framing_on(facade.floor);
        if let Some(bracing) = framing {
            self.add_framing(facade, bracing);
        }
        if facade.facing == Facing::Party {
            if framing.is_none() && self.is_near() {
                self.tie_party_wall(facade);
            }
            return;
        }
        if facade.floor == 1 && facade.jetty > 0.0 && self.is_near() {
            let joists = facade.panel.forward(-facade.jetty).between(bottom - 0.17, bottom);
            self.add_corbels(facade.tag(), joists, 0.62, facade.jetty, self.dress.trim);
        }
        let changes_above = self.dress.wall_on(facade.floor) != self.dress.wall && self.dress.framing.is_none();
        match facade.top {
            Some(cover) if framing.is_none() => self.add_cornice(facade, cover),
            None if (self.dress.has_bands && framing.is_none()) || changes_above => {
                self.add_run(facade.tag(), facade, [top - 0.17, top], 0.06, self.dress.stone());
            }
            _ => {}
        }
        let is_square = matches!(self.shell.masses[facade.mass].role, MassRole::Main | MassRole::Wing);
        if framing.is_none() && self.is_near() && is_square {
            self.add_corners(facade);
        }
    }

    /// A course and anchors at each floor, for where it stands clear of its neighbour. Elsewhere that wall hides them.
    fn tie_party_wall(&mut self, facade: &Facade) {
        let (panel, color) = (facade.panel, self.dress.wall_facing(facade.floor, Facing::Party).color.shade(0.8));
        let course = panel.widened(-0.05, -0.05).between(panel.top - 0.14, panel.top);
        let anchors = (panel.width() / ANCHORS_APART).floor();
        if anchors > 0.0 {
            self.drawing.place(facade.tag(), &TRIM, course.filled(-0.03, 0.0), color);
        }
        for middle in (0..anchors as u32).map(|index| panel.width() * (f64::from(index) + 0.5) / anchors) {
            let cross = panel.part(middle - 0.22, middle + 0.22).between(panel.top - 0.7, panel.top - 0.26);
            self.drawing.place(facade.tag(), &ANCHOR, cross.face(-0.02), palette::DARK_WOOD.shade(0.8));
        }
    }

    fn add_cornice(&mut self, facade: &Facade, cover: Top) {
        let (top, color) = (facade.panel.top, self.dress.stone());
        let (tag, crown) =
            if cover.is_pitched() { (facade.roof_tag(), top + KNEE - 0.07) } else { (facade.tag(), top) };
        self.add_run(tag, facade, [crown - 0.22, crown], 0.15, color);
        if !self.is_near() {
            return;
        }
        let under = facade.panel.between(crown - 0.36, crown - 0.22);
        match cover {
            Top::Battlements => self.add_corbels(facade.tag(), under.between(crown - 0.6, under.top), 0.6, 0.14, color),
            _ if self.dress.has_corbels => self.add_corbels(tag, under, 0.38, 0.11, color),
            _ => self.add_run(tag, facade, [under.bottom, under.top], 0.06, color),
        }
    }

    pub(super) fn add_run(&mut self, tag: Tag, facade: &Facade, [bottom, top]: [f64; 2], proud: f64, color: Color) {
        let [start, end] = facade.ends.map(|end| end.mitre * proud + TOUCH);
        self.drawing.place(
            tag,
            &TRIM,
            facade.panel.widened(start, end).between(bottom, top).filled(-proud, 0.0),
            color,
        );
    }

    /// About `pitch` metres apart.
    fn add_corbels(&mut self, tag: Tag, row: Panel, pitch: f64, proud: f64, color: Color) {
        let runs = (row.width() / (4.0 * pitch)).round();
        for run in (0..runs as u32).map(f64::from) {
            let part = row.part(row.width() * run / runs, row.width() * (run + 1.0) / runs);
            self.drawing.place(tag, &CORBELS, part.filled(-proud, 0.0), color);
        }
    }

    fn add_corners(&mut self, facade: &Facade) {
        let (width, color) = (facade.panel.width(), self.dress.stone());
        let bottom = facade.panel.bottom + if facade.floor == 0 { self.shell.style.plinth } else { 0.0 };
        let shaft = facade.panel.between(bottom, facade.panel.top);
        let piers = [facade.piers().next(), facade.piers().last()];
        for (side, (end, pier)) in facade.ends.into_iter().zip(piers.into_iter().flatten()).enumerate() {
            let (usual, proud) = match self.dress.corner {
                Corner::Plain => return,
                Corner::Quoins => (QUOIN.0, 0.03),
                Corner::Pilasters => (0.42, 0.05),
                Corner::Boards => (0.18, 0.03),
            };
            let reach = usual.min(pier.1 - pier.0 - 0.14).min(width / 4.0);
            if !end.is_corner || reach < usual.min(QUOIN.1) {
                continue;
            }
            let past = end.mitre * proud;
            let strip = if side == 0 { shaft.part(-past, reach) } else { shaft.part(width - reach, width + past) };
            let transform = strip.filled(-proud, 0.0);
            match self.dress.corner {
                // Upside down at the far end, where its long stones then meet the next wall's short ones.
                Corner::Quoins if side == 1 => self.drawing.place(facade.tag(), &QUOINS, transform * UPENDED, color),
                Corner::Quoins => self.drawing.place(facade.tag(), &QUOINS, transform, color),
                _ => self.drawing.place(facade.tag(), &TRIM, transform, color),
            }
        }
    }
}

const UPENDED: DAffine3 = DAffine3::from_cols(Point3::NEG_X, Point3::Y, Point3::NEG_Z, Point3::new(1.0, 0.0, 1.0));
