//! The buildings that a town is known by: temples and a guildhall on its squares, a keep, and inns by its gates.
//!
//! A temple or a keep gets a block to itself, cut from a larger one. The others are hand edits to an ordinary block.

use serde_json::json;

use super::{
    districts::Zoning,
    face::{Cut, Face},
};
use crate::{
    block::{BlockInput, EdgeUse, Lot, LotEdit, generate_block},
    geometry::{Frame, Point, Polygon, Position, Segment, boolean, input::positions, inset, ring, snap},
    options::{Options, Range},
    order::SortByNumber,
    plan::{BuildingInput, Shape, kinds},
    random::Key,
};

/// Metres: the radius of the smallest town that has a guildhall and a keep.
pub const TOWN_RADIUS: f64 = 135.0;
/// Blocks that are tried for one landmark.
const TRIES: usize = 6;
/// Metres of green round a seat.
const MARGIN: f64 = 0.6;

/// A building that stands in grounds of its own.
#[derive(Clone, Copy, PartialEq)]
pub enum Seat {
    Minster,
    Temple,
    Keep,
}

impl Seat {
    /// Square metres of its grounds, and the metres across the circle that they hold.
    fn room(self) -> (f64, f64) {
        match self {
            Self::Minster => (1250.0, 25.0),
            Self::Temple => (700.0, 18.0),
            Self::Keep => (1000.0, 24.0),
        }
    }

    /// Cuts its grounds from a block by a place, and returns their index.
    pub fn reserve(self, blocks: &mut Vec<Face>, taken: &[usize], place: &Polygon) -> Option<usize> {
        let (area, circle) = self.room();
        for index in nearest(blocks.iter().map(|block| &block.ring[..]), place, taken) {
            let block = &blocks[index];
            if block.area() < 1.7 * area {
                if block.area() > 0.6 * area && block.shape().holds_circle(circle) {
                    return Some(index);
                }
                continue;
            }
            let gap = |face: &Face| gap(&face.ring, place);
            let parts =
                cuts(block).map(|cut| block.halves(&cut, false)).flat_map(|[a, b]| [[a.clone(), b.clone()], [b, a]]);
            let mut parts: Vec<[Face; 2]> =
                parts.filter(|[own, _]| own.area() < 1.7 * area && gap(own) < gap(block) + 1.0).collect();
            parts.sort_by_number(|[own, _]| (own.area() - area).abs());
            let fits = |[own, rest]: &[Face; 2]| own.shape().holds_circle(circle) && rest.shape().holds_circle(12.0);
            if let Some([own, rest]) = parts.into_iter().find(fits) {
                blocks[index] = rest;
                blocks.push(own);
                return Some(blocks.len() - 1);
            }
        }
        None
    }

    /// `place` is what it faces, in the caller's coordinates.
    pub fn settle(self, block: &mut BlockInput, place: &Polygon) {
        let building = match self {
            Self::Minster => json!({
                "kind": { "extends": "temple", "towerChance": 1, "storeyHeight": 5.6, "wingWidth": [10, 11] },
                "shape": "cross",
            }),
            Self::Temple => json!({ "kind": { "extends": "temple", "towerChance": 1 }, "shape": "cross" }),
            Self::Keep => json!({
                "kind": { "extends": "keep", "towers": 4, "storeyHeight": 4.2 }, "shape": "block", "storeys": 5,
            }),
        };
        let grounds = Polygon::from(block.outline.iter().map(|corner| corner.0).collect::<Vec<_>>());
        let frame = Frame::at(grounds.outer[0]);
        let within = inset::uniform(&grounds.map(|at| frame.to_local(at)), block.overall_inset + MARGIN);
        let Some(footprint) = boolean::largest(within).map(|it| it.map(|at| frame.to_world(at))) else { return };
        let is_street = |edge: &Segment| {
            let nearest =
                (0..grounds.outer.len()).map(|it| (it, ring::edge(&grounds.outer, it).distance(edge.middle())));
            nearest.min_by(|a, b| a.1.total_cmp(&b.1)).is_some_and(|it| block.edges.get(it.0) != Some(&EdgeUse::Closed))
        };
        let remoteness = |edge: &Segment| -place.depth(edge.middle()) - edge.length().min(18.0);
        let front = footprint.edges().filter(is_street).min_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));
        let building = BuildingInput {
            style: Some("stone".into()),
            footprint: Some(positions(&footprint.outer)),
            front: Vec::from_iter(front.map(|edge| [edge.a, edge.b].map(Position))),
            ..BuildingInput::read(building).expect("a seat is well formed")
        };
        let at = Position(snap(footprint.place_for_circle(2.0).unwrap_or(footprint.outer[0])));
        block.edits = vec![LotEdit { at, building: Some(building), ..LotEdit::default() }];
        (block.lots, block.default_edge_inset) = (vec![block.outline.clone()], 0.0);
    }
}

/// Somewhere near the wall, or where it would be.
pub fn keep_place(blocks: &[Face], zoning: &Zoning, key: Key) -> Option<Point> {
    let middles = blocks.iter().filter(|block| block.is_enclosed()).map(|block| block.shape().centroid());
    let miss = |at: &Point| (zoning.looseness(*at) - 0.66).abs() + 0.1 * key.with("keep").at(*at).stream().unit();
    middles.map(|at| (miss(&at), at)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}

/// Gives the kind to the best lot by a place, in the caller's coordinates. False if no lot there holds it.
pub fn house(kind: &str, blocks: &mut [BlockInput], place: &Polygon) -> bool {
    let rings: Vec<Vec<Point>> = blocks.iter().map(|block| block.outline.iter().map(|it| it.0).collect()).collect();
    let taken: Vec<usize> = (0..blocks.len()).filter(|&index| !blocks[index].lots.is_empty()).collect();
    let candidates = nearest(rings.iter().map(Vec::as_slice), place, &taken);
    // First with the lots as they are, then with wider ones.
    let tries = [(1.0, 4.0), (1.6, 4.0), (1.0, 25.0), (1.6, 25.0), (1.6, 60.0)];
    tries.into_iter().any(|(widening, reach)| {
        candidates.iter().any(|&index| {
            let mut block = blocks[index].clone();
            block.lot_width = Range::new(block.lot_width.min * widening, block.lot_width.max * widening);
            let is_free = widening == 1.0 || block.edits.is_empty();
            let is_near = gap(&rings[index], place) < reach;
            let edited = (is_free && is_near).then(|| with_edit(block, kind, place, reach)).flatten();
            edited.map(|edited| blocks[index] = edited).is_some()
        })
    })
}

fn with_edit(mut block: BlockInput, kind: &str, place: &Polygon, reach: f64) -> Option<BlockInput> {
    let least = kinds::suited_area(kind).min;
    let is_free = |lot: &Lot| block.edits.iter().all(|edit| !ring::contains(&lot.polygon, edit.at.0));
    let mut lots = generate_block(&block).ok()?.lots;
    lots.retain(|lot| lot.building.is_some() && lot.area >= least && gap(&lot.polygon, place) < reach && is_free(lot));
    lots.sort_by_number(|lot| gap(&lot.polygon, place).max(4.0) * 10.0 - lot.area.min(2.0 * least));
    let (id, at) = lots.iter().find_map(|lot| Some((&lot.id, snap(lot.shape().place_for_circle(8.5)?))))?;
    let storeys = Some(if kind == "inn" { 2 } else { 3 });
    let shape = Some(Shape::Footprint);
    let building = BuildingInput { kind: Some(kind.into()), storeys, shape, ..BuildingInput::default() };
    block.edits.push(LotEdit { at: Position(at), building: Some(building), ..LotEdit::default() });
    let lots = generate_block(&block).ok()?.lots;
    let built = lots.into_iter().find(|lot| lot.id == *id)?.building?;
    (built.kind == Some(kind.into())).then_some(block)
}

/// The few metres round a point.
pub fn spot(at: Point) -> Polygon {
    Polygon::rectangle(at - 9.0, at + 9.0)
}

/// Metres from the nearest edge of a ring to a place.
pub fn gap(outline: &[Point], place: &Polygon) -> f64 {
    let to_place = |edge: Segment| place.outer.iter().map(move |&corner| edge.distance(corner));
    let from_corners = outline.iter().map(|&corner| -place.depth(corner));
    ring::edges(outline).flat_map(to_place).chain(from_corners).fold(f64::INFINITY, f64::min).max(0.0)
}

/// The larger first among those that touch the place.
fn nearest<'a>(rings: impl Iterator<Item = &'a [Point]>, place: &Polygon, taken: &[usize]) -> Vec<usize> {
    let near =
        rings.enumerate().filter(|(index, ring)| !taken.contains(index) && ring[0].distance(place.outer[0]) < 500.0);
    let mut ranked: Vec<(usize, f64)> =
        near.map(|(index, ring)| (index, gap(ring, place).max(1.0) - ring::signed_area(ring) * 1e-6)).collect();
    ranked.sort_by_number(|each| each.1);
    ranked.into_iter().take(TRIES).map(|each| each.0).collect()
}

/// Straight across from a street, every few metres.
fn cuts(block: &Face) -> impl Iterator<Item = Cut> {
    let starts = (0..block.ring.len()).filter(|&edge| block.streets[edge]).flat_map(move |edge| {
        let count = (block.edge(edge).length() / 5.0).floor();
        (0..count as u32).map(move |step| (edge, snap(block.edge(edge).at((f64::from(step) + 0.5) / count))))
    });
    starts.filter_map(|(edge, start)| block.ray(edge, start, block.edge(edge).inward()))
}
