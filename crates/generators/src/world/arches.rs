//! Walls with one round arch in them: over lanes, and in the gaps between houses.

use super::{
    Infill, Outdoors, STREET_LEVEL, Wall, WallKind,
    palette::{self, Finish},
};
use crate::{
    Color,
    geometry::{Frame, Segment},
    plan::styles,
    row::WallPiece,
};

/// Metres through the wall across a gap, up to its top, and up to the springing of its arches.
const GAP_WALL: f64 = 0.4;
const GAP_HEIGHT: f64 = 3.3;
const GAP_SPRING: f64 = 1.85;
/// Metres beside each arch of such a wall, and across the narrowest and the widest.
const PIER: f64 = 0.35;
const GAP_ARCHES: [f64; 2] = [0.9, 2.2];

/// Elevations are in metres.
#[derive(Clone, Copy)]
pub struct Arch {
    /// Along its front, with the wall on its left.
    pub line: Segment,
    pub thickness: f64,
    /// Metres of wall on each side of the opening. Over half its length, there is no opening.
    pub pier: f64,
    /// Where the piers start, where the curve starts, and the highest point of that.
    pub foot: f64,
    pub spring: f64,
    pub crown: f64,
    pub top: f64,
    pub finish: Finish,
    /// What the room on it has, if it carries one.
    pub room: Option<ArchRoom>,
}

#[derive(Clone, Copy)]
pub struct ArchRoom {
    pub roof: Finish,
    pub shutters: Color,
}

impl Arch {
    pub fn is_open(&self) -> bool {
        self.line.length() > 2.0 * self.pier
    }

    /// Its piers, and what lies over its opening.
    pub(super) fn walls(&self) -> Vec<Wall> {
        let length = self.line.length();
        let wall = |from: f64, to: f64, bottom: f64| {
            let base = self.line.part(from, to).strip(self.thickness).into();
            Wall { kind: WallKind::Infill, base, bottom, top: self.top, finish: self.finish }
        };
        if !self.is_open() {
            return vec![wall(0.0, length, self.foot)];
        }
        let [left, right] = [self.pier, length - self.pier];
        vec![wall(0.0, left, self.foot), wall(left, right, self.crown), wall(right, length, self.foot)]
    }
}

impl Outdoors {
    /// Closes a gap with a wall along the street, which has an arch in each bay that is wide enough.
    pub(super) fn add_arched_wall(&mut self, infill: &Infill) {
        let finish = wall_finish(infill).unwrap_or(palette::RAMPART);
        let frame: Frame = self.frame;
        let bay = |piece: &WallPiece| Segment::new(piece.a, piece.b).map(|end| frame.to_local(end));
        for line in infill.gap.front.iter().map(bay).filter(|line| line.length() > 0.0) {
            let [low, high] = if self.ground.is_flat() { [infill.gap.elevation; 2] } else { self.lifts_along(line) };
            let width = (line.length() - 2.0 * PIER).min(GAP_ARCHES[1]);
            let pier = if width < GAP_ARCHES[0] { line.length() } else { (line.length() - width) / 2.0 };
            let spring = high + GAP_SPRING;
            let crown = spring + width / 2.0;
            let foot = low + 2.0 * STREET_LEVEL;
            let top = high + GAP_HEIGHT;
            self.arches.push(Arch { line, thickness: GAP_WALL, pier, foot, spring, crown, top, finish, room: None });
        }
    }
}

fn wall_finish(infill: &Infill) -> Option<Finish> {
    let random = &mut infill.key.with("arched wall").stream();
    let style = styles::resolve(infill.style.or(random.pick(&infill.theme.styles))?, infill.library).ok()?;
    let surface = random.pick(&style.walls)?;
    let material = infill.library.materials.named(&surface.material).ok()?;
    Some(Finish { material, color: *random.pick(&surface.colors)? })
}
