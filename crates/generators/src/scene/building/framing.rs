//! The posts, rails and braces of a timber frame, fitted round the openings of a facade.
//!
//! ```text
//!   =================================  plate
//!   | /  |=====|    |    |=====|  \ |
//!   |/---|     |----|----|     |---\|  rail
//!   |    |  X  |    |    |  X  |    |
//!   =================================  sill beam
//! ```

use glam::DAffine3;

use super::{Builder, Facade, cutting, dress::Bracing};
use crate::{
    geometry::{Point, Point3, Segment},
    kit::masonry::TIMBER,
    plan::{
        roofing::KNEE,
        shell::{Facing, Top},
    },
    scene::drawing::{Panel, Tag},
};

/// A width, and how far it stands proud, in metres. No two stand equally proud, or they would flicker where they cross.
pub type Scantling = (f64, f64);
pub const BEAM: Scantling = (0.19, 0.05);
const CORNER_POST: Scantling = (0.24, 0.042);
pub const POST: Scantling = (0.14, 0.035);
pub const RAIL: Scantling = (0.12, 0.028);
const BRACES: [Scantling; 2] = [(0.125, 0.021), (0.125, 0.015)];
/// Metres. A narrower bay gets no brace.
const NARROWEST_BRACED: f64 = 0.55;

impl Builder<'_> {
    pub(super) fn add_framing(&mut self, facade: &Facade, bracing: Bracing) {
        let (tag, panel, width) = (facade.tag(), facade.panel, facade.panel.width());
        let foot = panel.bottom + if facade.floor == 0 { self.shell.style.plinth } else { 0.0 };
        let [start, end] = facade.ends.map(|end| end.mitre * BEAM.1);
        let beams = [(foot, foot + BEAM.0), (panel.top - 0.7 * BEAM.0, panel.top)];
        for (bottom, top) in beams {
            for part in cutting::remains(panel.widened(start, end).between(bottom, top), &self.cuts) {
                self.drawing.place(tag, &TIMBER, part.filled(-BEAM.1, self.buried()), self.dress.trim.shade(0.94));
            }
        }
        if facade.top.is_some_and(Top::is_pitched) && facade.facing != Facing::Party {
            self.add_run(
                facade.roof_tag(),
                facade,
                [panel.top + KNEE - 0.2, panel.top + KNEE - 0.03],
                BEAM.1,
                self.dress.trim,
            );
        }
        if width < 3.0 * CORNER_POST.0 || !self.is_near() {
            return;
        }

        let storey = panel.between(beams[0].1, beams[1].0);
        let last = facade.openings.len();
        for (index, (from, to)) in facade.piers().enumerate() {
            let is_end = [index == 0, index == last];
            let [left, right] = is_end.map(|is_end| if is_end { CORNER_POST } else { POST });
            if to - from < left.0 + right.0 + 0.05 {
                self.add_timber(
                    tag,
                    storey,
                    [(from.midpoint(to), storey.bottom), (from.midpoint(to), storey.top)],
                    (to - from, POST.1),
                );
                continue;
            }
            for (middle, post) in [(from + left.0 / 2.0, left), (to - right.0 / 2.0, right)] {
                self.add_timber(tag, storey, [(middle, storey.bottom), (middle, storey.top)], post);
            }
            let pier = storey.part(from + left.0, to - right.0);
            self.frame_pier(tag, pier, bracing, facade.facing == Facing::Party, from < width - to);
        }
        for opening in &facade.openings {
            let bay = storey.part(opening.from, opening.to);
            let head = opening.front.top + RAIL.0 / 2.0;
            self.add_timber(tag, bay, [(0.0, head), (bay.width(), head)], RAIL);
            self.frame_apron(tag, bay.between(storey.bottom, opening.front.bottom - 0.06), bracing);
        }
    }

    fn frame_pier(&mut self, tag: Tag, pier: Panel, bracing: Bracing, is_plain: bool, leans_left: bool) {
        let pitch = match bracing {
            _ if is_plain => 1.9,
            Bracing::Studs => 0.55,
            _ => 1.3,
        };
        let (width, bays) = (pier.width(), (pier.width() / pitch).ceil());
        let (bay, waist) = (width / bays, pier.bottom + 0.42 * pier.height());
        for stud in (1..bays as u32).map(|stud| f64::from(stud) * bay) {
            self.add_timber(tag, pier, [(stud, pier.bottom), (stud, pier.top)], POST);
        }
        self.add_timber(tag, pier, [(0.0, waist), (width, waist)], RAIL);
        if bay < NARROWEST_BRACED {
            return;
        }
        let reach = bay.min(1.3) - 0.06;
        let sides = [(0.03, reach), (width - 0.03, width - reach)];
        for (post, out) in sides.into_iter().skip(usize::from(bays < 2.0 && !leans_left)).take(bays as usize) {
            if bracing == Bracing::Chevrons && !is_plain {
                let (knee, neck) = (pier.bottom + 0.62 * pier.height(), pier.bottom + 0.7 * pier.height());
                self.add_timber(tag, pier, [(out, pier.bottom), (post, knee)], BRACES[0]);
                self.add_timber(tag, pier, [(post, neck), (post.midpoint(out), pier.top)], BRACES[1]);
            } else {
                self.add_timber(tag, pier, [(out, pier.bottom), (post + 0.1 * (out - post), pier.top)], BRACES[0]);
            }
        }
    }

    /// Metres of a timber inside the wall, which show only before that is built.
    fn buried(&self) -> f64 {
        if self.is_rising() { 0.1 } else { 0.0 }
    }

    /// The panel under a window.
    fn frame_apron(&mut self, tag: Tag, apron: Panel, bracing: Bracing) {
        let (Panel { bottom, top, .. }, right, middle) = (apron, apron.width(), apron.width() / 2.0);
        let lines = match bracing {
            _ if apron.height() < 0.35 => return,
            Bracing::Crosses => [[(0.0, bottom), (right, top)], [(right, bottom), (0.0, top)]],
            Bracing::Chevrons => [[(0.0, bottom), (middle, top)], [(right, bottom), (middle, top)]],
            Bracing::Studs => [0.3, 0.7].map(|share| [(share * right, bottom), (share * right, top)]),
        };
        lines.into_iter().zip(BRACES).for_each(|(line, brace)| self.add_timber(tag, apron, line, (0.1, brace.1)));
    }

    /// Between two places on a panel, each a distance from its start and an elevation.
    pub(super) fn add_timber(&mut self, tag: Tag, panel: Panel, ends: [(f64, f64); 2], (width, proud): Scantling) {
        let (way, line) = (panel.base.direction(), Segment::new(ends[0].into(), ends[1].into()));
        let on_wall = |vector: Point| (way * vector.x).extend(vector.y);
        let (across, inward): (Point3, _) = (on_wall(-line.inward() * width), way.perp().extend(0.0) * proud);
        let corner = panel.base.a.extend(0.0) + on_wall(line.a) - across / 2.0 - inward;
        let color = self.dress.trim.shade(self.random.between(0.9, 1.08));
        self.drawing.place(
            tag,
            &TIMBER,
            DAffine3::from_cols(across, inward * (1.0 + self.buried() / proud), on_wall(line.vector()), corner),
            color,
        );
    }
}
