//! The roadway of a block or a row that has a street of its own, which it may share with the entry across it.

use super::{Roadway, Share, room_to_park};
use crate::{
    geometry::{Path, Point, Polygon, Segment, bounds, boxes, cut},
    town::LinkEnd,
    world::{Cover, Lod, Outdoors, claims::Rank, kerbside::Kerbside, rivals::Rivals},
};

/// Metres across the narrowest roadway that is painted or parked on.
const NARROWEST: f64 = 3.5;
/// Metres by which the width of a shared roadway may vary, and by which a strip of grass may part its halves.
const UNEVEN: f64 = 0.5;
/// The shares of its length at which a roadway is measured.
const GAUGES: [f64; 3] = [0.25, 0.5, 0.75];

/// Paints a roadway of this width before each side of a pavement, and parks on it.
pub fn add_road_beside(outdoors: &mut Outdoors, kerbside: &Kerbside, width: f64, rivals: &Rivals) {
    let Kerbside { design, lod, .. } = *kerbside;
    if width < NARROWEST || !design.has_traffic() {
        return;
    }
    let frame = outdoors.frame;
    let streets = outdoors.surfaces.iter().filter(|surface| surface.cover == Cover::Street);
    let streets: Vec<Polygon> = streets.map(|surface| surface.shape.clone()).collect();
    for side in &kerbside.sides {
        let kerb = offset(&side.path, kerbside.width);
        let (width, share) = facing(&kerb, width, outdoors, rivals).unwrap_or((width, Share::Whole));
        let [one, both] = room_to_park(width, design);
        let parks = match share {
            Share::Whole => [one, false],
            Share::AllButRight => [one, both],
            Share::LeftSide => [both, one],
        };
        // A signal stands at our kerb before one end, and at the far kerb, if there is one, before the other.
        let has_kerb = |end: usize| share != Share::Whole || (end == 1) == design.drives_on_left;
        let end = |end: usize, turn: f64| LinkEnd {
            // Round an outer corner the kerb runs on past the lots, and in an inner one two roadways overlap.
            clear: if turn < 0.0 { kerbside.width + width } else { 0.0 },
            is_junction: turn > 0.0,
            stops: turn > 0.0,
            is_main: width >= design.widths.street && has_kerb(end),
        };
        let path = offset(&kerb, width / 2.0);
        let roadway =
            Roadway { design, path, width, ends: [0, 1].map(|index| end(index, side.turns[index])), parks, share };
        let is_free = |at: Point| match share {
            Share::Whole => streets.iter().any(|street| street.contains(at)),
            _ => !rivals.block(Rank::Garden, frame, at, 0.0),
        };
        if width >= NARROWEST {
            roadway.mark(outdoors, lod, &is_free);
        }
        if width >= NARROWEST && lod == Lod::Near {
            roadway.park(outdoors, kerbside.key, &kerbside.kept_clear, &is_free, &|_| true);
        }
    }
}

/// The width of a roadway that has another entry's kerb all along its far side, and our share of it.
fn facing(kerb: &Path, own_width: f64, outdoors: &Outdoors, rivals: &Rivals) -> Option<(f64, Share)> {
    let reach = 2.0 * own_width + UNEVEN;
    let area = boxes::grown(bounds(kerb.points.iter().copied()), reach);
    [(true, Share::LeftSide), (false, Share::AllButRight)].into_iter().find_map(|(wins_ties, share)| {
        let pavements =
            rivals.near(outdoors.frame, area, |it| it.claim.rank == Rank::Pavement && it.wins_ties == wins_ties);
        let gauge = |share: f64| {
            let along = share * kerb.length();
            let out = -kerb.segment(kerb.index_at(along)).inward();
            cut::first_hit(kerb.at(along), out, pavements.iter().flat_map(Polygon::edges)).map(|hit| hit.1)
        };
        let [first, middle, last] = GAUGES.map(|share| gauge(share).filter(|&width| width < reach));
        let width = middle?;
        ((first? - width).abs().max((last? - width).abs()) < UNEVEN).then_some((width, share))
    })
}

/// A gently bending line, moved to its right.
fn offset(path: &Path, metres: f64) -> Path {
    let edges: Vec<Segment> = (0..path.points.len() - 1).map(|index| path.segment(index)).collect();
    let moved = |(index, &point): (usize, &Point)| {
        let before = edges[index.saturating_sub(1)].inward();
        let after = edges[index.min(edges.len() - 1)].inward();
        point - (before + after) / (1.0 + before.dot(after)).max(1.0) * metres
    };
    Path::new(path.points.iter().enumerate().map(moved).collect())
}
