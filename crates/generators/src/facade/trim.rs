//! The sites on a wall that are no openings: its face, its base, its bands, its corners and its piers.

use super::{Facade, Outside, Panel, STREET_LEVEL, Site, windows::PROUD};
use crate::{
    geometry::{Point, TOUCH},
    parts::{Generator, Space},
    plan::{
        dress::{Slot, Trait},
        roofing::KNEE,
        shell::{Facing, MassRole, Top},
    },
};

/// Metres high.
const BAND: f64 = 0.17;
const CORNICE: f64 = 0.36;
const JOISTS: f64 = 0.17;
/// Metres along a wall: the most that a corner takes, and the least that is worth dressing.
const CORNER: (f64, f64) = (0.55, 0.18);
/// Metres. Of the piers that are wider, about three on each wall are `spaced`.
const WIDE_PIER: f64 = 1.0;

impl Outside<'_> {
    pub(super) fn add_trim(&mut self, facade: &Facade) {
        self.add_face(facade);
        if facade.facing == Facing::Party {
            return;
        }
        let Panel { bottom, top, .. } = facade.panel;
        if facade.floor == 0 && self.fills(Slot::Base) {
            self.add_base(facade);
        }
        if facade.floor == 1 && facade.jetty > 0.0 {
            let joists = facade.panel.between(bottom - JOISTS, bottom).solid(facade.jetty);
            self.fill(&self.on_wall(facade, Slot::Joists, facade.tag(), Space { runs: [true, false], ..joists }));
        }
        let site = match facade.top {
            None => self.on_wall(facade, Slot::Band, facade.tag(), run(facade, facade.panel.between(top - BAND, top))),
            Some(cover) => {
                let (tag, crown) =
                    if cover.is_pitched() { (facade.roof_tag(), top + KNEE - 0.07) } else { (facade.tag(), top) };
                let mut site =
                    self.on_wall(facade, Slot::Cornice, tag, run(facade, facade.panel.between(crown - CORNICE, crown)));
                site.query.above = self.sky_over(facade.floor + 1);
                site.with_if(Trait::Eaves, cover.is_pitched()).with_if(Trait::Battlements, cover == Top::Battlements)
            }
        };
        self.fill(&site);
        if self.fills(Slot::Corner) && matches!(self.shell.masses[facade.mass].role, MassRole::Main | MassRole::Wing) {
            self.add_corners(facade);
        }
        if self.fills(Slot::Bay) {
            self.add_bays(facade);
        }
        if self.fills(Slot::Pier) {
            self.add_piers(facade);
        }
    }

    fn add_face(&mut self, facade: &Facade) {
        let panel = facade.panel.forward(PROUD);
        let site = self.on_wall(facade, Slot::Wall, facade.tag(), panel.space());
        let room = Point::new(panel.width(), panel.height()) + TOUCH;
        let choice = self.rules.choose(&site.query, |it| it.fixed_size().is_none_or(|size| size.cmple(room).all()));
        let Some(choice) = choice else { return };
        if choice.part.generator() == Some(Generator::Framing) {
            return self.add_framing(facade);
        }
        let panels = match choice.fixed_size() {
            Some(size) => blank_bays(facade, size.x),
            None => facade.remains(facade.panel),
        };
        for (index, panel) in panels.into_iter().enumerate() {
            let mut site = Site { space: Space { runs: [false, true], ..panel.forward(PROUD).space() }, ..site };
            site.query.key = site.query.key.nth(index as u64);
            // A rule that varies its parts picks again for each bay, among those of one size.
            let own = self.rules.choose(&site.query, |other| other.fixed_size() == choice.fixed_size());
            self.place(&site, own.unwrap_or(choice));
        }
    }

    fn add_base(&mut self, facade: &Facade) {
        let level = facade.panel.bottom;
        let whole = facade.panel.between(level.min(self.shell.ground) + STREET_LEVEL, level + self.shell.style.plinth);
        for part in facade.remains(whole).into_iter().filter(|part| part.top > level + 0.1) {
            self.fill(&self.on_wall(facade, Slot::Base, facade.tag(), run(facade, part)));
        }
    }

    fn add_corners(&mut self, facade: &Facade) {
        let width = facade.panel.width();
        let bottom = facade.panel.bottom + if facade.floor == 0 { self.dress.plinth } else { 0.0 };
        let shaft = facade.panel.between(bottom, facade.panel.top);
        let piers = [facade.piers().next(), facade.piers().last()].into_iter().flatten();
        for ((end, (from, to)), side) in facade.ends.into_iter().zip(piers).zip([Trait::Start, Trait::End]) {
            let reach = CORNER.0.min(to - from - 0.14).min(width / 4.0);
            if end.is_corner && reach >= CORNER.1 {
                let strip = if matches!(side, Trait::Start) {
                    shaft.part(0.0, reach)
                } else {
                    shaft.part(width - reach, width)
                };
                let space = Space { runs: [false, true], ..run(facade, strip) };
                self.fill(&self.on_wall(facade, Slot::Corner, facade.tag(), space).with(side));
            }
        }
    }

    fn add_piers(&mut self, facade: &Facade) {
        let Panel { bottom, top, .. } = facade.panel;
        let foot = if facade.floor == 0 { bottom.min(self.shell.ground) } else { bottom };
        let (last, mut wide) = (facade.openings.len(), 0);
        for (index, (from, to)) in facade.piers().enumerate().filter(|(_, (from, to))| to - from > TOUCH) {
            let is_wide = to - from > WIDE_PIER;
            let site =
                self.on_wall(facade, Slot::Pier, facade.tag(), facade.panel.part(from, to).between(foot, top).space());
            let site = site
                .with_if(Trait::Start, index == 0 && facade.ends[0].is_corner)
                .with_if(Trait::End, index == last && facade.ends[1].is_corner)
                .with_if(Trait::Between, index > 0 && index < last)
                .with_if(Trait::Spaced, is_wide && wide % (last / 3).max(1) == 0);
            wide += usize::from(is_wide);
            self.fill(&site);
        }
    }
}

/// For trim along a part of a wall. Where it reaches a corner, it meets that of the next wall.
fn run(facade: &Facade, part: Panel) -> Space {
    let (own, whole) = (part.base, facade.panel.base);
    let reaches = [own.a.distance(whole.a), own.b.distance(whole.b)].map(|gap| gap < TOUCH);
    let mitres = [0, 1].map(|end| if reaches[end] { facade.ends[end].mitre } else { 0.0 });
    Space { mitres, runs: [true, false], ..part.space() }
}

/// The bays of this width, in the middle of a wall, that no opening reaches into.
fn blank_bays(facade: &Facade, module: f64) -> Vec<Panel> {
    let count = ((facade.panel.width() + TOUCH) / module).floor();
    let start = (facade.panel.width() - count * module) / 2.0;
    let bays = (0..count as u32).map(|index| start + f64::from(index) * module);
    let is_blank =
        |&from: &f64| facade.openings.iter().all(|it| it.to < from + PROUD || it.from > from + module - PROUD);
    bays.filter(is_blank).map(|from| facade.panel.part(from, from + module)).collect()
}
