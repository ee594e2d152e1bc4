//! The outer face of every wall, storey by storey, and the trim that runs along it.

use super::{Builder, cutting};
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
/// Metres: the width of a corner post or pilaster, and how far it stands proud.
const POST: (f64, f64) = (0.24, 0.035);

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
            self.drawing.place(
                tag,
                kit::WALL,
                part.widened(TOUCH, TOUCH).between(part.bottom - TOUCH, part.top).face(),
                color,
            );
        }
    }

    fn add_mass(&mut self, mass: &Mass) {
        let (walls, levels) = (self.walls_of(mass), &self.shell.levels);
        let mut rest = &walls[..];
        for ring in mass.outline.rings().filter_map(|ring| rest.split_off(..ring.len())) {
            for (index, &(wall, facing, hidden)) in ring.iter().enumerate() {
                let (before, after) = (ring[(index + ring.len() - 1) % ring.len()], ring[(index + 1) % ring.len()]);
                for floor in hidden..mass.storeys {
                    let panel = Panel::new(wall, levels[floor], levels[floor + 1]);
                    let footing = if floor == 0 { STREET_DROP } else { 0.0 };
                    self.add_wall(
                        Part::Wall.on(floor),
                        panel.between(panel.bottom - footing, panel.top),
                        self.palette.wall,
                    );
                    let shows =
                        |(_, facing, hidden): (Segment, Facing, usize)| facing != Facing::Party && hidden <= floor;
                    let mitres = [(before, mitre(before.0, wall)), (after, mitre(wall, after.0))];
                    let mitres = mitres.map(|(other, mitre)| if shows(other) { mitre } else { 0.0 });
                    if facing != Facing::Party {
                        self.add_trim(&Facade { panel, floor, is_top: floor + 1 == mass.storeys, mitres });
                        let blind_ends = [before, after].map(|other| other.1 == Facing::Party);
                        self.add_posts(panel, floor, mitres, blind_ends);
                    }
                }
            }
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
        let run = facade.panel.widened(facade.mitres[0] * proud, facade.mitres[1] * proud).between(bottom, top);
        for part in cutting::remains(run, &self.cuts) {
            self.drawing.place(Part::Wall.on(facade.floor), kit::TRIM, part.filled(-proud, 0.0), color);
        }
    }

    /// A timber frame shows its posts: at corners, beside its neighbours, and along each stretch of blank wall.
    fn add_posts(&mut self, panel: Panel, floor: usize, mitres: [f64; 2], blind_ends: [bool; 2]) {
        if self.shell.style != Style::Timber {
            return;
        }
        let (width, proud) = POST;
        let whole = panel.widened(mitres[0] * proud, mitres[1] * proud);
        let length = whole.base.length();
        let ends = [(0, 0.0), (1, length - width)].into_iter().filter(|&(end, _)| mitres[end] > 0.2 || blind_ends[end]);
        for (_, start) in ends.filter(|_| length > 2.0 * width) {
            for part in cutting::remains(Panel { base: whole.base.part(start, start + width), ..whole }, &self.cuts) {
                self.drawing.place(Part::Wall.on(floor), kit::TIMBER, part.filled(-proud, 0.0), self.palette.trim);
            }
        }
    }
}

/// The tangent of half the turn at an outer corner, up to a right angle; 0 at an inner one.
fn mitre(before: Segment, after: Segment) -> f64 {
    let (u, v) = (before.direction(), after.direction());
    (u.perp_dot(v) / (1.0 + u.dot(v)).max(TOUCH)).clamp(0.0, 1.0)
}
