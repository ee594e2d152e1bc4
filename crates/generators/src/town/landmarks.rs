//! Finds a lot by a square or a gate for a guildhall or an inn, and puts it there as a hand edit to an ordinary block.

use crate::{
    block::{BlockInput, Lot, LotEdit, generate_block},
    geometry::{Point, Polygon, Position, Segment, ring, snap},
    options::Range,
    order::SortByNumber,
    plan::{BuildingInput, kinds},
};

/// Only this many of the nearest blocks are tried for one landmark. Each try generates the block.
const TRIES: usize = 6;

/// Gives the building to the best lot by a place, in the caller's coordinates. False if no lot there holds it.
pub fn assign(building: &BuildingInput, blocks: &mut [BlockInput], place: &Polygon) -> bool {
    let rings: Vec<Vec<Point>> = blocks.iter().map(|block| block.outline.iter().map(|it| it.0).collect()).collect();
    let taken: Vec<usize> = (0..blocks.len()).filter(|&index| !blocks[index].lots.is_empty()).collect();
    let candidates = nearest(rings.iter().map(Vec::as_slice), place, &taken);
    // First with the lots as they are, then with wider ones; first across a street at most, then further off.
    let tries = [(1.0, 9.0), (1.6, 9.0), (1.0, 25.0), (1.6, 25.0), (1.6, 60.0)];
    tries.into_iter().any(|(widening, reach)| {
        candidates.iter().any(|&index| {
            let mut block = blocks[index].clone();
            block.lot_width = Range::new(block.lot_width.min * widening, block.lot_width.max * widening);
            let is_free = widening == 1.0 || block.edits.is_empty();
            let is_near = gap(&rings[index], place) < reach;
            let edited = (is_free && is_near).then(|| with_edit(block, building, place, reach)).flatten();
            edited.map(|edited| blocks[index] = edited).is_some()
        })
    })
}

fn with_edit(mut block: BlockInput, building: &BuildingInput, place: &Polygon, reach: f64) -> Option<BlockInput> {
    let least = kinds::resolve(building.kind.as_ref()?, &block.library).ok()?.footprint_area.min;
    let is_free =
        |lot: &Lot| block.edits.iter().filter_map(|edit| edit.at).all(|at| !ring::contains(&lot.polygon, at.0));
    let mut lots = generate_block(&block).ok()?.lots;
    lots.retain(|lot| lot.building.is_some() && lot.area >= least && gap(&lot.polygon, place) < reach && is_free(lot));
    lots.sort_by_number(|lot| gap(&lot.polygon, place).max(4.0) * 10.0 - lot.area.min(2.0 * least));
    let (id, at) = lots.iter().find_map(|lot| Some((&lot.id, snap(lot.shape().place_for_circle(8.5)?))))?;
    block.edits.push(LotEdit { at: Some(Position(at)), building: Some(building.clone()), ..LotEdit::default() });
    let lots = generate_block(&block).ok()?.lots;
    let built = lots.into_iter().find(|lot| lot.id == *id)?.building?;
    (built.kind == building.kind).then_some(block)
}

/// A small square round a point, for what takes a place as a polygon.
pub fn spot(at: Point) -> Polygon {
    Polygon::rectangle(at - 9.0, at + 9.0)
}

/// Metres from the nearest edge of a ring to a place.
pub fn gap(outline: &[Point], place: &Polygon) -> f64 {
    let to_place = |edge: Segment| place.outer.iter().map(move |&corner| edge.distance(corner));
    let from_corners = outline.iter().map(|&corner| -place.depth(corner));
    ring::edges(outline).flat_map(to_place).chain(from_corners).fold(f64::INFINITY, f64::min).max(0.0)
}

/// The indices of the rings nearest to a place that are not `taken`. Of those that touch it, the larger comes first.
pub fn nearest<'a>(rings: impl Iterator<Item = &'a [Point]>, place: &Polygon, taken: &[usize]) -> Vec<usize> {
    let near = rings
        .enumerate()
        .filter(|(index, ring)| !taken.contains(index) && Segment::new(ring[0], place.outer[0]).length() < 500.0);
    let mut ranked: Vec<(usize, f64)> =
        near.map(|(index, ring)| (index, gap(ring, place).max(1.0) - ring::signed_area(ring) * 1e-6)).collect();
    ranked.sort_by_number(|each| each.1);
    ranked.into_iter().take(TRIES).map(|each| each.0).collect()
}
