//! Lays a building's walls in bricks or stones, for a scene of its construction.

use super::{
    Builder, Facade,
    cellar::{CELLAR, CELLAR_WALL},
    gables::GableWall,
};
use crate::{
    Color,
    brick::{End, Mason, Run, Slot, lay, take},
    facade::{cutting, openings::spaces, walls::half_turn},
    geometry::{Path, Segment, ring},
    kit::Material,
    plan::{Floor, Level, PARTITION},
    scene::{
        Part,
        construction::place_bricks,
        drawing::{Finish, Panel, Tag},
        palette,
    },
};

/// Metres: the greatest length and height of a unit. They are twice life size, or a street would be millions.
const BRICK: [f64; 2] = [0.45, 0.15];
const STONE: [f64; 2] = [0.72, 0.3];
const ROUGH_BRICK: [f64; 2] = [0.55, 0.22];
/// Metres that a coat of plaster or boards is thick.
const COAT: f64 = 0.035;
/// Metres that a lintel rests on the wall at each end.
const BEARING: f64 = 0.18;
const ROUGH_BRICKS: Finish = Finish::new(Material::Plaster, 0xcf9878);
const INNER_BLOCKS: Finish = Finish::new(Material::Ashlar, 0xe0cba8);

/// A face to lay, and how far behind it the masonry reaches.
struct Work {
    tag: Tag,
    panel: Panel,
    depth: f64,
    finish: Finish,
    /// The tangent of half the turn at each end; 0 where the wall just stops.
    turns: [f64; 2],
}

impl Builder<'_> {
    pub(super) fn lay_facade(&mut self, facade: &Facade, tag: Tag, panel: Panel, finish: Finish) {
        let turns = facade.ends.map(|end| if end.has_return { 0.0 } else { end.turn });
        self.lay_work(Work { tag, panel, depth: self.shell.wall + facade.jetty, finish, turns }, |_, _| {});
    }

    pub(super) fn lay_gable(&mut self, gable: &GableWall, finish: Finish) {
        let (low, high) = gable.outline.bounds();
        let panel = Panel::new(gable.base, low.y, high.y);
        let work = Work { tag: gable.tag, panel, depth: self.shell.wall, finish, turns: [0.0; 2] };
        self.lay_work(work, |slots, up| {
            // Bare bricks reach into the thickness of the roof, and those under a coat stay behind it.
            let level = if finish.is_bare() { up[0].midpoint(up[1]) } else { up[1] - 0.01 };
            let spans = cutting::spans(&gable.outline, 1, level);
            let edges: Vec<f64> = [-1.0].into_iter().chain(spans.into_iter().flatten()).chain([f64::MAX]).collect();
            edges.as_chunks().0.iter().for_each(|&gap| take(slots, gap, up));
        });
    }

    pub(super) fn lay_cellar(&mut self, cellar: &Floor) {
        let region = cellar.region();
        for corners in region.rings() {
            for (index, side) in ring::edges(corners).enumerate() {
                let [before, after] = [corners.len() - 1, 1].map(|step| ring::edge(corners, index + step));
                let turns = [half_turn(before, side), half_turn(side, after)];
                // The top course stays under the boards of the ground floor.
                let panel = Panel::new(side, cellar.elevation, cellar.elevation + cellar.height - 0.02);
                let work =
                    Work { tag: Part::Wall.on(CELLAR), panel, depth: self.shell.wall, finish: CELLAR_WALL, turns };
                self.lay_work(work, |_, _| {});
            }
        }
    }

    /// Each partition is laid from one of its two faces. The knee walls of an attic have only one.
    pub(super) fn lay_partitions(&mut self, level: Level) {
        let sides = || spaces(level.floor).flat_map(ring::edges);
        let stretches = |side: Segment| {
            let facing = sides().filter(move |other| other.vector().dot(side.vector()) < 0.0);
            facing
                .filter_map(move |other| side.shared(other, PARTITION + 0.02))
                .map(move |(from, to)| side.part(from, to))
        };
        let region = level.floor.region();
        let is_knee_wall = |side: &Segment| {
            self.attic_at(level.number, side.middle()).is_some()
                && region.depth(side.middle()) > self.shell.wall + PARTITION
                && stretches(*side).next().is_none()
        };
        let partitions = sides().filter(|side| side.vector().x + 0.01 * side.vector().y > 0.0).flat_map(stretches);
        for side in partitions.chain(sides().filter(is_knee_wall)).collect::<Vec<_>>() {
            let panel = Panel::new(side.reversed(), level.floor.elevation, self.top_of(level, side.middle()) - 0.02);
            let panel = panel.widened(PARTITION / 2.0, PARTITION / 2.0);
            let roof = self.attic_at(level.number, side.middle()).map(|attic| attic.soffit.section(panel.base));
            let work = Work {
                tag: Part::Wall.on(level.number),
                panel,
                depth: PARTITION,
                finish: INNER_BLOCKS,
                turns: [0.0; 2],
            };
            self.lay_work(work, |slots, up| {
                let too_low = roof.iter().flatten().filter_map(|&edge| stretch_under(edge, up[1]));
                too_low.for_each(|gap| take(slots, gap, up));
            });
        }
    }

    fn lay_work(&mut self, Work { tag, panel, depth, finish, turns }: Work, shape: impl Fn(&mut Vec<Slot>, [f64; 2])) {
        let (inset, color) = if finish.is_bare() { (0.0, finish.color) } else { (COAT, ROUGH_BRICKS.color) };
        let [length, height] = match finish.material {
            Material::Brick | Material::FacingBrick => BRICK,
            _ if finish.is_bare() => STONE,
            _ => ROUGH_BRICK,
        };
        let [start, end] = turns.map(|turn| corner(turn, depth, inset));
        let line = panel.forward(-inset.midpoint(depth)).part(start.0, panel.width() - end.0).base;
        if panel.width() - start.0 - end.0 < start.1 + end.1 + 0.05 {
            return;
        }
        // At each corner the wall that leaves it has the even courses.
        let ends = [End { corner: start.1, parity: 0 }, End { corner: end.1, parity: 1 }];
        let run = Run { path: Path::new(vec![line.a, line.b]), ends: Some(ends) };
        let courses = 2.0 * (panel.height() / height / 2.0).ceil().max(1.0);
        let mut mason = Mason {
            bottom: panel.bottom,
            top: panel.top,
            courses: courses as u32,
            length,
            depth: depth - inset,
            displaced: 0.4,
            displacement: 0.012,
            raggedness: 0.2,
            random: self.shell.key.with("bricks").nth(self.drawing.placements.len() as u64).stream(),
        };
        let holes = cutting::holes(panel, &self.outside.cuts);
        let mut bricks = Vec::new();
        let cut = |slots: &mut Vec<Slot>, up: [f64; 2]| {
            shape(slots, up);
            holes.iter().for_each(|&((from, to), hole)| open(slots, &run, [from - start.0, to - start.0], hole, up));
        };
        lay(&run, &mut mason, cut, &mut bricks);

        let (ground, rise) = (self.shell.levels[0], panel.height() / courses);
        let (mut lintels, bricks): (Vec<_>, Vec<_>) =
            bricks.into_iter().partition(|brick| brick.size[0] > length + depth);
        for lintel in &mut lintels {
            // Down to the head of its opening, which lies somewhere in the course below.
            let bottom = lintel.center.z - rise / 2.0;
            let drop =
                holes.iter().map(|(_, hole)| bottom - hole.top).filter(|drop| *drop > -0.01).fold(rise, f64::min);
            (lintel.center.z, lintel.shift, lintel.wear) = (lintel.center.z - drop / 2.0, 0.0, 0);
            lintel.size = [lintel.size[0], (lintel.size[1] + drop) / 0.9, lintel.size[2] + 0.03];
        }
        let reached = |order: f64| panel.bottom - ground + order * panel.height();
        let second =
            if finish.material == Material::Brick { color.times(Color::hex(0xe0ccc4)) } else { color.shade(0.93) };
        let first =
            if finish.material == Material::Brick { color.times(Color::hex(0xfaeade)) } else { color.shade(1.05) };
        place_bricks(&mut self.drawing, tag, &bricks, [first, second], reached);
        let lintel = if finish.is_bare() { palette::DRESSED_STONE } else { palette::JOINERY };
        place_bricks(&mut self.drawing, tag, &lintels, [lintel.shade(1.1); 2], reached);
    }
}

/// The stretch over which an edge of a roof's section lies under an elevation.
fn stretch_under(edge: Segment, elevation: f64) -> Option<[f64; 2]> {
    let passes = || edge.at((elevation - edge.a.y) / edge.vector().y).x;
    match [edge.a.y < elevation, edge.b.y < elevation] {
        [true, true] => Some([edge.a.x, edge.b.x]),
        [true, false] => Some([edge.a.x, passes()]),
        [false, true] => Some([passes(), edge.b.x]),
        [false, false] => None,
    }
}

/// Metres by which the masonry stops short of the end of its face, and by which every second course stops shorter.
fn corner(turn: f64, depth: f64, inset: f64) -> (f64, f64) {
    match turn {
        // An inner corner is filled from both sides.
        ..0.0 => (turn.max(-1.5) * depth, 0.0),
        // Square bricks cannot interlock in a blunt corner without leaving a notch, so they overlap.
        ..0.9 => (turn * inset, 0.0),
        _ => (inset * turn + depth * (turn - 1.0 / turn).max(0.0) / 2.0, (depth - inset).min(depth / turn)),
    }
}

/// Cuts an opening from a course, or lays its lintel if this is the first whole course over it.
fn open(slots: &mut Vec<Slot>, run: &Run, [from, to]: [f64; 2], hole: Panel, [bottom, top]: [f64; 2]) {
    if hole.top > bottom + 0.01 {
        take(slots, [from, to], [hole.bottom, f64::MAX]);
    } else if hole.top > 2.0 * bottom - top + 0.01 {
        let (from, to) = ((from - BEARING).max(0.0), (to + BEARING).min(run.path.length()));
        take(slots, [from, to], [bottom, top]);
        let place = slots.partition_point(|slot| slot.from < from);
        slots.insert(place, Slot { from, to, line: run.path.chord(from, to), bottom, top });
    }
}
