//! The surface of streets and squares, united a patch at a time so that no polygon grows large.

use std::collections::BTreeMap;

use super::Sheet;
use crate::{
    geometry::{Point, Polygon, boolean, inset},
    scene::{Part, ground::STREET_DROP, palette},
};

/// Metres across a patch.
const PATCH: f64 = 200.0;
/// Metres under the lots: just over the cobbles that a block lays round its own kerb.
pub const LEVEL: f64 = 0.005 - STREET_DROP;
/// Metres of cobbles round the flagstones of a square.
const MARGIN: f64 = 4.5;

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
        let mut patches: BTreeMap<(i32, i32), [Vec<&Polygon>; 3]> = BTreeMap::new();
        for (layer, piece) in layers.iter().enumerate().flat_map(|(layer, all)| all.iter().map(move |it| (layer, it))) {
            let [low, high] = <[Point; 2]>::from(piece.bounds()).map(|corner| (corner / PATCH).floor().as_ivec2());
            for patch in (low.x..=high.x).flat_map(|x| (low.y..=high.y).map(move |y| (x, y))) {
                patches.entry(patch).or_default()[layer].push(piece);
            }
        }
        for ((x, y), layers) in patches {
            let low = Point::new(x.into(), y.into()) * PATCH;
            let mut bare = self.shown_of((low, low + PATCH));
            for (pieces, finish) in layers.into_iter().zip([palette::SQUARE, palette::STREET, palette::TRACK]) {
                if bare.is_empty() || pieces.is_empty() {
                    continue;
                }
                let paved = boolean::intersection(pieces, &bare);
                let mesh = self.drawing.mesh(Part::Ground.outdoors(), finish.material);
                paved.iter().for_each(|piece| mesh.level(piece, LEVEL, finish.color));
                bare = boolean::difference(&bare, &paved);
            }
        }
    }
}
