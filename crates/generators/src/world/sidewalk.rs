//! The land under a sidewalk that is an entry of its own.

use super::{
    STREET_LEVEL,
    claims::{Claim, Rank},
};
use crate::{
    geometry::{Frame, Polygon, boolean, ring},
    sidewalk::{SidewalkInput, SidewalkPiece, lay},
    terrain::Ground,
};

/// Metres above the lots. A piece that lies higher is clear of the ground, and takes none of it.
const CLEAR_OF_GROUND: f64 = 0.1;
/// Pieces in one claim, so that a neighbour is only compared with the stretch that passes it.
const PIECES_IN_CLAIM: usize = 64;
/// Square metres. A smaller hole between slabs comes of rounding.
const SLIVER: f64 = 0.01;

pub(super) fn claims(input: &SidewalkInput) -> Option<Vec<Claim>> {
    let mut pieces = lay(input, &Ground::default()).ok()?.finish().pieces;
    pieces.retain(|piece| piece.corners.iter().any(|corner| (STREET_LEVEL..CLEAR_OF_GROUND).contains(&corner.z)));
    Some(pieces.chunks(PIECES_IN_CLAIM).flat_map(land_under).map(|land| Claim::new(Rank::Path, land)).collect())
}

/// In the document's coordinates.
pub fn land_under(pieces: &[SidewalkPiece]) -> Vec<Polygon> {
    let Some(frame) = pieces.first().map(|piece| Frame::at(piece.corners[0].truncate())) else { return Vec::new() };
    let local = |piece: &SidewalkPiece| {
        Polygon::from(piece.corners.iter().map(|corner| frame.to_local(corner.truncate())).collect::<Vec<_>>())
    };
    let mut land = boolean::union(&pieces.iter().map(local).collect::<Vec<_>>());
    for piece in &mut land {
        piece.holes.retain(|hole| ring::signed_area(hole).abs() > SLIVER);
    }
    land.iter().map(|piece| frame.placed(piece)).collect()
}
