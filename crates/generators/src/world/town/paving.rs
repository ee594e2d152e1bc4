//! The surface of streets and squares, united a patch at a time so that no polygon grows large.

use std::collections::BTreeMap;

use glam::IVec2;

use super::Sheet;
use crate::{
    geometry::{Point, Polygon, Ring, Segment, boolean, convex, inset},
    scene::{Part, ground::STREET_DROP, palette},
};

/// Metres across a patch.
const PATCH: f64 = 200.0;
/// Metres under the lots: just over the cobbles that a block lays round its own kerb.
pub const LEVEL: f64 = 0.005 - STREET_DROP;
/// Metres of cobbles round the flagstones of a square.
const MARGIN: f64 = 4.5;
/// A piece whose box spans more patches than this either way, or that has more corners, is cut up between them.
/// Otherwise each of those patches would cross all of it with its neighbours again.
const MOST_PATCHES: i32 = 4;
const MOST_CORNERS: usize = 400;
/// More pieces than this in one patch may lie many deep, and are united by halves.
const MOST_PIECES: usize = 60;
/// Metres by which the parts of such a piece reach past their patches, so that the cuts themselves are never seen.
const OVERHANG: f64 = 1.0;

impl Sheet<'_> {
    pub(super) fn pave(&mut self) {
        let ground = &self.town.ground;
        let moved = |pieces: &[Polygon]| pieces.iter().map(|piece| piece.map(|at| self.of_ground(at))).collect();
        let squares = self.town.squares.iter().map(|square| square.shape().map(|at| self.local(at)));
        // Each lies over those after it.
        let layers: [Vec<Polygon>; 3] = [
            squares.flat_map(|square| inset::uniform(&square, MARGIN)).collect(),
            moved(&ground.paving),
            moved(&ground.tracks),
        ];
        let mut patches: BTreeMap<(i32, i32), [Vec<Polygon>; 3]> = BTreeMap::new();
        for (layer, pieces) in layers.into_iter().enumerate() {
            let mut add = |patch: IVec2, part: Polygon| patches.entry(patch.into()).or_default()[layer].push(part);
            for piece in pieces {
                let [first, last] = <[Point; 2]>::from(piece.bounds()).map(|at| (at / PATCH).floor().as_ivec2());
                if (last - first).max_element() >= MOST_PATCHES || piece.edges().count() > MOST_CORNERS {
                    cut_up(piece, [first, last], &mut add);
                    continue;
                }
                let spanned = (first.x..=last.x).flat_map(|x| (first.y..=last.y).map(move |y| IVec2::new(x, y)));
                spanned.for_each(|patch| add(patch, piece.clone()));
            }
        }
        for ((x, y), layers) in patches {
            let low = Point::new(x.into(), y.into()) * PATCH;
            let mut bare = self.shown_of((low, low + PATCH));
            for (pieces, finish) in layers.into_iter().zip([palette::SQUARE, palette::STREET, palette::TRACK]) {
                if bare.is_empty() || pieces.is_empty() {
                    continue;
                }
                let pieces = if pieces.len() > MOST_PIECES { boolean::union_of_crowd(&pieces) } else { pieces };
                let paved = boolean::intersection(&pieces, &bare);
                let mesh = self.drawing.mesh(Part::Ground.outdoors(), finish.material);
                paved.iter().for_each(|piece| mesh.level(piece, LEVEL, finish.color));
                bare = boolean::difference(&bare, &paved);
            }
        }
    }
}

/// Gives each patch from `first` to `last` its part of a piece. The rings of a part may touch, as a boolean allows.
fn cut_up(piece: Polygon, [first, last]: [IVec2; 2], add: &mut impl FnMut(IVec2, Polygon)) {
    if first == last {
        return add(first, piece);
    }
    let span = last - first;
    let axis = if span.x > span.y { IVec2::X } else { IVec2::Y };
    let second_half = first + axis * (span.max_element() / 2 + 1);
    let halves = [[first, last - axis * (last - second_half + 1)], [second_half, last]];
    for (patches, outward) in halves.into_iter().zip([axis.as_dvec2(), -axis.as_dvec2()]) {
        let on_cut = second_half.as_dvec2() * PATCH + outward * OVERHANG;
        let kept = |ring: &Ring| convex::left_of(ring, Segment::new(on_cut, on_cut + outward.perp()));
        let holes = piece.holes.iter().map(kept).filter(|hole| hole.len() > 2).collect();
        let outer = kept(&piece.outer);
        if outer.len() > 2 {
            cut_up(Polygon { outer, holes }, patches, add);
        }
    }
}
