//! Finds the places on a front where a passage can lead straight through a building.

use crate::geometry::{Polygon, Segment, cut::first_hit, snap};
use crate::plan::shell::Facing;

/// Metres of front that hold rooms on one side of a passage.
const ROOMS_BESIDE: f64 = 5.0;
/// Metres from the end of a front to a passage that has only a wall beside it. A slanting side wall needs the wider ones.
const FLANKS: [f64; 4] = [0.5, 1.0, 1.6, 2.4];
/// Metres of wall that a passage leaves on both sides, all along it.
const THINNEST_FLANK: f64 = 0.4;
/// Metres by which the cut overshoots both ends, so that it leaves no skin across them.
const OVERSHOOT: f64 = 0.3;
/// The cosine of the most slanting wall that a passage may come out by.
const SQUARE_ENOUGH: f64 = 0.6;
/// How many of the longest fronts are tried.
const FRONTS_TRIED: usize = 2;

/// The land that a passage would take, best first. `facings` follow the edges of the outline.
pub fn places(outline: &Polygon, facings: &[Facing], width: f64, from_end: bool) -> Vec<Polygon> {
    let walls: Vec<(Segment, Facing)> = outline.edges().zip(facings.iter().copied()).collect();
    let mut fronts: Vec<Segment> = walls.iter().filter(|wall| wall.1 == Facing::Street).map(|wall| wall.0).collect();
    fronts.sort_by_key(|front| -(front.length() * 100.0).round() as i64);
    let mut places = Vec::new();
    for front in fronts.into_iter().take(FRONTS_TRIED) {
        let spare = front.length() - width;
        let between_rooms = [0.5, 0.33, 0.67].map(|share| share * spare).into_iter();
        let between_rooms = between_rooms.filter(|&start| start.min(spare - start) >= ROOMS_BESIDE);
        let at_ends = FLANKS.into_iter().filter(|&flank| 2.0 * flank < spare).flat_map(|flank| [flank, spare - flank]);
        let starts = between_rooms.chain(at_ends).map(|start| if from_end { spare - start } else { start });
        places.extend(starts.filter_map(|start| through(&walls, front.part(start, start + width))));
    }
    places
}

/// None if it would come out against a neighbour, or graze a wall on its way.
fn through(walls: &[(Segment, Facing)], mouth: Segment) -> Option<Polygon> {
    let inward = mouth.inward();
    let depth_at = |along: f64| {
        let from = mouth.part(0.0, along).b + inward * 0.01;
        let (index, depth) = first_hit(from, inward, walls.iter().map(|wall| wall.0))?;
        let (wall, facing) = walls[index];
        let is_blocked = facing == Facing::Party && (0.0..=mouth.length()).contains(&along);
        (!is_blocked && wall.inward().dot(inward) < -SQUARE_ENOUGH).then_some(depth)
    };
    let width = mouth.length();
    let stops = [-THINNEST_FLANK, 0.0, width / 2.0, width, width + THINNEST_FLANK];
    let depths: Vec<f64> = stops.into_iter().map(depth_at).collect::<Option<_>>()?;
    let [least, most] = [f64::min, f64::max].map(|pick| depths.iter().copied().fold(depths[0], pick));
    let cut = mouth.map(|end| end - inward * OVERSHOOT).strip(most + 2.0 * OVERSHOOT);
    (most - least < width).then(|| cut.map(snap).into())
}
