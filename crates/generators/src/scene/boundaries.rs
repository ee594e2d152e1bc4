//! Draws the hedges, fences and plain walls round gardens.

use super::drawing::{Drawing, Panel, Tag};
use crate::{
    geometry::{Point, ring},
    kit::{
        Material, Piece,
        garden::{GARDEN_RAILING, HEDGE_LEAVES},
        masonry::BLOCK,
        yard::FENCE,
    },
    random::Key,
    world::{Lod, Wall, WallKind},
};

/// Metres along one panel of a fence, and along one patch of a hedge's leaves.
const FENCE_PANEL: f64 = 1.7;
const HEDGE_PATCH: f64 = 2.0;
/// Metres across a post of a board fence, and through its boards.
const POST: f64 = 0.1;
const BOARDS: f64 = 0.04;
/// The most metres by which the top of a run is lowered, so that two which cross at a corner do not flicker.
const UNEVEN: f64 = 0.04;
/// Across a hedge and up it, as shares: its sides lean in a little, and its shoulders are cut off.
const HEDGE_SECTION: [(f64, f64); 6] =
    [(0.03, 0.0), (0.05, 0.84), (0.22, 0.98), (0.78, 0.98), (0.95, 0.84), (0.97, 0.0)];

/// Returns false for a wall of another kind.
pub fn add(drawing: &mut Drawing, tag: Tag, &Wall { kind, ref base, bottom, top, finish }: &Wall, lod: Lod) -> bool {
    let line = ring::edge(&base.outer, 0);
    let thickness = ring::edge(&base.outer, 1).length();
    let uneven_top = top - UNEVEN * Key(0).at(line.middle()).unit();
    let run = Panel::new(line, bottom, top);
    let mut repeat = |piece: &'static Piece, length: f64, [near, far]: [f64; 2]| {
        panels(run, length).for_each(|panel| drawing.place(tag, piece, panel.filled(near, far), finish.color));
    };
    match kind {
        WallKind::Fence => repeat(&FENCE, FENCE_PANEL, [thickness / 2.0, thickness]),
        WallKind::Railing => repeat(&GARDEN_RAILING, FENCE_PANEL, [0.0, thickness]),
        WallKind::PlainWall => drawing.mesh(tag, finish.material).raised(base, bottom, uneven_top, finish.color),
        WallKind::Boards => {
            let boards = line.map(|end| end + line.inward() * (thickness - BOARDS) / 2.0).strip(BOARDS);
            drawing.mesh(tag, finish.material).raised(&boards.into(), bottom, uneven_top - POST, finish.color);
            for panel in panels(run, FENCE_PANEL).filter(|_| lod == Lod::Near) {
                drawing.place(tag, &BLOCK, panel.part(0.0, POST).filled(0.0, thickness), finish.color.shade(0.72));
            }
        }
        WallKind::Hedge => {
            if lod == Lod::Near {
                repeat(&HEDGE_LEAVES, HEDGE_PATCH, [0.0, thickness]);
            }
            let at = |end: Point, (across, up): (f64, f64)| {
                (end + line.inward() * thickness * across).extend(bottom + (uneven_top - bottom) * up)
            };
            // Under its leaves a hedge is in their shade.
            let color = finish.color.shade(if lod == Lod::Near { 0.74 } else { 0.84 });
            let mesh = drawing.mesh(tag, Material::Foliage);
            for pair in HEDGE_SECTION.windows(2) {
                mesh.face(&[at(line.a, pair[0]), at(line.b, pair[0]), at(line.b, pair[1]), at(line.a, pair[1])], color);
            }
            let mut far_end = HEDGE_SECTION.map(|corner| at(line.b, corner));
            far_end.reverse();
            mesh.face(&far_end, color);
            mesh.face(&HEDGE_SECTION.map(|corner| at(line.a, corner)), color);
        }
        _ => return false,
    }
    true
}

/// A run in even parts of about this many metres.
fn panels(run: Panel, length: f64) -> impl Iterator<Item = Panel> {
    let count = (run.width() / length).round().max(1.0);
    let panel = move |index: f64| run.part(run.width() * index / count, run.width() * (index + 1.0) / count);
    (0..count as u32).map(f64::from).map(panel)
}
