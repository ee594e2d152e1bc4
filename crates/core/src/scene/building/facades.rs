//! The outer face of every wall, storey by storey, and the trim that runs along it.

use super::{Builder, Wall, cutting, framing};
use crate::{
    geometry::{Segment, TOUCH},
    plan::{
        Style,
        shell::{Facing, Mass},
    },
    scene::{
        Color, Part,
        drawing::{Panel, Tag},
        ground::STREET_DROP,
        kit,
    },
};

/// Metres: the height of each run of trim, and how far it stands proud of the wall.
const PLINTH: (f64, f64) = (0.5, 0.06);
const BAND: (f64, f64) = (0.18, 0.06);
const CORNICE: (f64, f64) = (0.26, 0.11);
/// The mitre of the least turn that is a corner rather than a bend: about 23°.
const CORNER_MITRE: f64 = 0.2;

/// One wall on one storey.
struct Facade {
    panel: Panel,
    floor: usize,
    is_top: bool,
    /// How far trim must run on at each end to meet that of the next wall, for each metre that it stands proud.
    mitres: [f64; 2],
}

impl Builder<'_> {
    pub(super) fn add_facades(&mut self) {
        self.shell.masses.iter().for_each(|mass| self.add_mass(mass));
    }

    /// With its openings cut.
    pub(super) fn add_wall(&mut self, tag: Tag, panel: Panel, color: Color) {
        for part in cutting::remains(panel, &self.cuts) {
            // Instances round their corners differently, and an overlap keeps the sky from showing between them.
            let lapped = part.widened(TOUCH, TOUCH).between(part.bottom - TOUCH, part.top);
            self.drawing.place(tag, kit::WALL, lapped.face(), color);
        }
    }

    fn add_mass(&mut self, mass: &Mass) {
        let walls = self.walls_of(mass);
        let mut rest = &walls[..];
        for ring in mass.outline.rings().filter_map(|ring| rest.split_off(..ring.len())) {
            for index in 0..ring.len() {
                let trio = [ring.len() - 1, 0, 1].map(|step| ring[(index + step) % ring.len()]);
                (ring[index].hidden..mass.storeys).for_each(|floor| self.add_facade(trio, floor, mass.storeys));
            }
        }
    }

    fn add_facade(&mut self, [before, wall, after]: [Wall; 3], floor: usize, storeys: usize) {
        let (tag, levels) = (Part::Wall.on(floor), &self.shell.levels);
        let panel = Panel::new(wall.line, levels[floor], levels[floor + 1]);
        let footing = if floor == 0 { STREET_DROP } else { 0.0 };
        self.add_wall(tag, panel.between(panel.bottom - footing, panel.top), self.palette.wall);
        if wall.facing == Facing::Party {
            return;
        }
        let ends = [(before, mitre(before.line, wall.line)), (after, mitre(wall.line, after.line))];
        let is_trimmed = |other: Wall| other.facing != Facing::Party && other.hidden <= floor;
        let mitres = ends.map(|(other, mitre)| if is_trimmed(other) { mitre } else { 0.0 });
        self.add_trim(&Facade { panel, floor, is_top: floor + 1 == storeys, mitres });
        if self.shell.style == Style::Timber {
            let corners = ends.map(|(other, mitre)| mitre > CORNER_MITRE || other.facing == Facing::Party);
            self.add_framing(tag, panel.widened(mitres[0] * framing::PROUD, mitres[1] * framing::PROUD), corners);
        }
    }

    fn add_trim(&mut self, facade: &Facade) {
        let Panel { bottom, top, .. } = facade.panel;
        if facade.floor == 0 {
            self.add_run(facade, bottom - STREET_DROP, bottom + PLINTH.0, PLINTH.1, self.palette.plinth);
        }
        let (height, proud) = if facade.is_top { CORNICE } else { BAND };
        self.add_run(facade, top - height, top, proud, self.palette.trim);
    }

    fn add_run(&mut self, facade: &Facade, bottom: f64, top: f64, proud: f64, color: Color) {
        let [start, end] = facade.mitres.map(|mitre| mitre * proud + TOUCH);
        let run = facade.panel.widened(start, end).between(bottom, top);
        for part in cutting::remains(run, &self.cuts) {
            self.drawing.place(Part::Wall.on(facade.floor), kit::TRIM, part.filled(-proud, 0.0), color);
        }
    }
}

/// The tangent of half the turn at an outer corner, up to a right angle; 0 at an inner one.
fn mitre(before: Segment, after: Segment) -> f64 {
    let (u, v) = (before.direction(), after.direction());
    (u.perp_dot(v) / (1.0 + u.dot(v)).max(TOUCH)).clamp(0.0, 1.0)
}
