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

use super::{Facade, Outside, Panel, Tag};
use crate::{
    geometry::{Point, Point3, Segment},
    kit::{Piece, masonry::TIMBER, timbers::*},
    plan::{
        Detail,
        dress::{Bracing, Trait},
        shell::Facing,
    },
};

/// A width, and how far it stands proud, in metres. No two stand equally proud, or they would flicker where they cross.
pub type Scantling = (f64, f64);
pub const BEAM: Scantling = (0.19, 0.05);
const CORNER_POST: Scantling = (0.24, 0.042);
pub const POST: Scantling = (0.14, 0.035);
const RAIL: Scantling = (0.12, 0.028);
const BRACES: [Scantling; 2] = [(0.125, 0.021), (0.125, 0.015)];
/// Metres. A narrower bay gets no brace.
const NARROWEST_BRACED: f64 = 0.64;
/// Metres across the bays and the openings whose timbers are one piece. Stretched further, they would look wrong.
const ONE_PIECE: std::ops::Range<f64> = 0.72..1.35;

/// The wall that some timbers belong to.
#[derive(Clone, Copy)]
pub struct Framed {
    pub tag: Tag,
    pub facing: Facing,
}

impl Outside<'_> {
    pub(super) fn add_framing(&mut self, facade: &Facade) {
        let (panel, width) = (facade.panel, facade.panel.width());
        let wall = Framed { tag: facade.tag(), facing: facade.facing };
        let foot = panel.bottom + if facade.floor == 0 { self.dress.plinth } else { 0.0 };
        let [start, end] = facade.ends.map(|end| end.mitre * BEAM.1);
        let beams = [(foot, foot + BEAM.0), (panel.top - 0.7 * BEAM.0, panel.top)];
        for (bottom, top) in beams {
            for part in facade.remains(panel.widened(start, end).between(bottom, top)) {
                let piece = if wall.facing == Facing::Party && !self.is_rising { &BOARD } else { &TIMBER };
                self.add_timbers(wall, piece, part.filled(-BEAM.1, self.buried()));
            }
        }
        if width < 3.0 * CORNER_POST.0 || self.detail < Detail::Facades {
            return;
        }
        let storey = panel.between(beams[0].1, beams[1].0);
        let last = facade.openings.len();
        let posts_of = |pier: usize| [pier == 0, pier == last].map(|is_end| if is_end { CORNER_POST } else { POST });
        let piers: Vec<(f64, f64)> = facade.piers().collect();
        let has_two_posts =
            |pier: usize| piers[pier].1 - piers[pier].0 >= posts_of(pier)[0].0 + posts_of(pier)[1].0 + 0.05;
        let has_twin_posts = |opening: usize| {
            opening < last
                && ONE_PIECE.contains(&facade.openings[opening].front.width())
                && (opening..=opening + 1).all(has_two_posts)
        };
        for (index, &(from, to)) in piers.iter().enumerate() {
            let upright = |at: f64| [(at, storey.bottom), (at, storey.top)];
            if !has_two_posts(index) {
                self.add_timber(wall, storey, upright(from.midpoint(to)), (to - from, POST.1));
                continue;
            }
            let [left, right] = posts_of(index);
            if index == 0 || !has_twin_posts(index - 1) {
                self.add_timber(wall, storey, upright(from + left.0 / 2.0), left);
            }
            if !has_twin_posts(index) {
                self.add_timber(wall, storey, upright(to - right.0 / 2.0), right);
            }
            // A twin post may be a little narrower than a plain one, and the rail must still reach it.
            let pier = storey.part(from + 0.7 * left.0, to - 0.7 * right.0);
            self.frame_pier(wall, pier, from < width - to);
        }
        for (index, opening) in facade.openings.iter().enumerate() {
            let bay = storey.part(opening.from, opening.to);
            if has_twin_posts(index) {
                self.add_timbers(wall, &TWIN_POSTS, bay.filled(-POST.1, self.buried()));
            }
            // The rail over a window belongs to its surround.
            if opening.door.is_some() || opening.traits.has(Trait::ArrowSlit) {
                let head = opening.front.top + RAIL.0 / 2.0;
                self.add_timber(wall, bay, [(0.0, head), (bay.width(), head)], RAIL);
            }
            let apron = bay.between(storey.bottom, opening.front.bottom - 0.06);
            let piece = match self.dress.bracing {
                _ if apron.height() < 0.35 => continue,
                Bracing::Crosses => &CROSS_APRON,
                Bracing::Chevrons => &CHEVRON_APRON,
                Bracing::Studs => &STUD_APRON,
            };
            self.add_timbers(wall, piece, apron.filled(-RAIL.1, RAIL.1));
        }
    }

    fn frame_pier(&mut self, wall: Framed, pier: Panel, leans_left: bool) {
        let is_plain = wall.facing == Facing::Party;
        let pitch = match self.dress.bracing {
            _ if is_plain => 1.9,
            Bracing::Studs => 0.63,
            _ => 1.35,
        };
        let (width, bays) = (pier.width(), (pier.width() / pitch).ceil());
        let (bay, waist) = (width / bays, pier.bottom + 0.42 * pier.height());
        for stud in (1..bays as u32).map(|stud| f64::from(stud) * bay) {
            self.add_timber(wall, pier, [(stud, pier.bottom), (stud, pier.top)], POST);
        }
        let has_knees = self.dress.bracing == Bracing::Chevrons && !is_plain;
        // The post that each brace leans on, and the way into its bay.
        let sides =
            [(0.0, 1.0), (width, -1.0)].into_iter().skip(usize::from(bays < 2.0 && !leans_left)).take(bays as usize);
        if bays <= 2.0 && ONE_PIECE.contains(&bay) {
            for (post, way) in sides {
                let own = pier.part(post, post + way * bay).filled(-RAIL.1, RAIL.1);
                self.add_timbers(wall, if has_knees { &CHEVRON_BAY } else { &BRACED_BAY }, own);
            }
            return;
        }
        self.add_timber(wall, pier, [(0.0, waist), (width, waist)], RAIL);
        for (post, way) in sides.filter(|_| bay >= NARROWEST_BRACED) {
            let (post, out) = (post + way * 0.07, post + way * (bay.min(1.3) - 0.06));
            if has_knees {
                let (knee, neck) = (pier.bottom + 0.62 * pier.height(), pier.bottom + 0.7 * pier.height());
                self.add_timber(wall, pier, [(out, pier.bottom), (post, knee)], BRACES[0]);
                self.add_timber(wall, pier, [(post, neck), (post.midpoint(out), pier.top)], BRACES[1]);
            } else {
                self.add_timber(wall, pier, [(out, pier.bottom), (post + 0.1 * (out - post), pier.top)], BRACES[0]);
            }
        }
    }

    /// Metres of a timber inside the wall, which show only before that is built.
    fn buried(&self) -> f64 {
        if self.is_rising { 0.1 } else { 0.0 }
    }

    /// Each has a shade of its own, by where it stands.
    fn add_timbers(&mut self, wall: Framed, piece: &'static Piece, transform: DAffine3) {
        let at = transform.translation * 4.0;
        let shade = 0.9 + 0.18 * self.key.at(at.truncate()).nth(at.z as i64 as u64).unit();
        let surface = std::ptr::eq(piece, &BOARD).then_some(BOARD.material);
        self.put(wall.tag, piece, transform, self.dress.paints.trim.shade(shade), surface);
    }

    /// Between two places on a panel, each a distance from its start and an elevation.
    pub fn add_timber(&mut self, wall: Framed, panel: Panel, ends: [(f64, f64); 2], (width, proud): Scantling) {
        let (way, line) = (panel.base.direction(), Segment::new(ends[0].into(), ends[1].into()));
        let on_wall = |vector: Point| (way * vector.x).extend(vector.y);
        let (across, inward): (Point3, _) = (on_wall(-line.inward() * width), way.perp().extend(0.0) * proud);
        let corner = panel.base.a.extend(0.0) + on_wall(line.a) - across / 2.0 - inward;
        let depth = inward * (1.0 + self.buried() / proud);
        // Where it is seldom seen, or only from afar, its face alone will do, and that is smaller than an instance.
        let is_flat = !self.is_rising && (wall.facing == Facing::Party || self.detail < Detail::Exterior);
        let piece = if is_flat { &BOARD } else { &TIMBER };
        self.add_timbers(wall, piece, DAffine3::from_cols(across, depth, on_wall(line.vector()), corner));
    }
}
