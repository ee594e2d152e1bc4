//! Temples, the keep and the mill: buildings that stand free, each in a precinct that is cut from a block.

use serde_json::{Map, Value};

use super::{
    TownStreet,
    districts::DistrictMap,
    landmarks::{gap, nearest},
    sector::{Crosscut, Sector},
    territory::Territory,
    waterfront::MillSite,
};
use crate::{
    block::{BlockInput, LotEdit},
    geometry::{Frame, Point, Polygon, Position, Segment, convex, fitting::largest_box, inset, ring, snap},
    options::Options,
    order::SortByNumber,
    plan::BuildingInput,
    theme::Monument,
};

/// Metres from the edge of its grounds to a seat, and the widest pavement that leaves room for.
const MARGIN: f64 = 1.7;
const PAVEMENT: f64 = 1.2;
/// Only this many of the best ways to cut a block are tried. Each costs a search for a footprint.
const TRIES: usize = 16;
/// Metres that a seat may stand back from its street.
const FORECOURT: f64 = 12.0;
/// Metres of height that are worth more to a keep than any place on the flat.
const COMMANDING: f64 = 5.0;

/// A block that holds one monument and nothing else.
pub struct Precinct {
    /// The index of its block.
    pub block: usize,
    building: BuildingInput,
    /// The building's corners, anticlockwise from the front.
    footprint: [Point; 4],
    /// It lies between a street and the river, and is cut from no block.
    is_mill: bool,
}

/// A monument of the theme, in search of a place.
#[derive(Clone, Copy)]
pub struct Wanted<'a>(pub &'a Monument);

pub fn building_of(options: &Map<String, Value>) -> BuildingInput {
    BuildingInput::read(options.clone().into()).expect("it was checked with its theme")
}

impl Wanted<'_> {
    /// The least and the greatest size, in metres along the front and behind it.
    fn size(self) -> [Point; 2] {
        let Monument { width, depth, .. } = self.0;
        [Point::new(width.min, depth.min), Point::new(width.max, depth.max)]
    }

    /// Cuts a precinct from a block that lies within `reach` metres of a place, and is not `taken`.
    pub fn reserve(self, blocks: &mut Vec<Sector>, taken: &[usize], place: &Polygon, reach: f64) -> Option<Precinct> {
        let ample = (self.size()[1] + 2.0 * MARGIN).element_product();
        let least = (self.size()[0] + 2.0 * MARGIN).element_product();
        for index in nearest(blocks.iter().map(|block| &block.ring[..]), place, taken) {
            let block = &blocks[index];
            let suits = |own: &Sector| (least..1.6 * ample).contains(&own.area()) && gap(&own.ring, place) < reach;
            let halves =
                cuts(block).map(|cut| block.halves(&cut, false)).flat_map(|[a, b]| [[a.clone(), b.clone()], [b, a]]);
            let mut parts: Vec<(Sector, Option<Sector>)> = halves
                .filter(|[own, rest]| suits(own) && rest.girth() > 9.0)
                .map(|[own, rest]| (own, Some(rest)))
                .collect();
            parts.extend(suits(block).then(|| (block.clone(), None)));
            let miss = |own: &Sector| (own.area() / ample - 1.0).abs() - place.depth(own.shape().centroid()) / 60.0;
            parts.sort_by_number(|part| miss(&part.0));
            let fitted = |(own, rest): (Sector, Option<Sector>)| Some((self.footprint(&own, place, reach)?, own, rest));
            if let Some((footprint, own, rest)) = parts.into_iter().take(TRIES).find_map(fitted) {
                blocks[index] = own;
                blocks.extend(rest);
                return Some(Precinct {
                    block: index,
                    building: building_of(&self.0.building),
                    footprint,
                    is_mill: false,
                });
            }
        }
        None
    }

    /// A footprint that stands square to a street of the precinct, and faces the place if it can.
    fn footprint(self, precinct: &Sector, place: &Polygon, reach: f64) -> Option<[Point; 4]> {
        let ([least, most], land) = (self.size(), inset::uniform(&precinct.shape(), MARGIN).pop()?);
        let mut fronts: Vec<Segment> =
            (0..precinct.ring.len()).filter(|&edge| precinct.streets[edge]).map(|edge| precinct.edge(edge)).collect();
        fronts.retain(|front| front.length() > 8.0);
        fronts.sort_by_number(|front| -place.depth(front.middle()));
        fronts.into_iter().take(4).find_map(|front| {
            let frame = Frame { origin: front.a, x_axis: front.direction() };
            let (low, high) = largest_box(&land.map(|at| frame.to_local(at)), least)?;
            let Point { x: width, y: depth } = (high - low).min(most);
            let middle = frame.to_local(place.centroid()).x.max(low.x + width / 2.0).min(high.x - width / 2.0);
            let [left, right] = [-0.5, 0.5].map(|side| Point::new(middle + side * width, low.y));
            let corners = Segment::new(left, right).strip(depth).map(|at| frame.to_world(at));
            (low.y < FORECOURT && gap(&corners, place) < reach + FORECOURT / 2.0).then_some(corners)
        })
    }
}

impl Precinct {
    /// Makes its block one lot, with the building as a hand edit.
    pub fn apply_to(&self, block: &mut BlockInput, frame: Frame) {
        let corners = self.footprint.map(|corner| Position(frame.to_world(corner)));
        let is_mill = self.is_mill;
        let building = BuildingInput {
            doorless: if is_mill { vec![[corners[2], corners[3]]] } else { Vec::new() },
            footprint: Some(corners.to_vec()),
            front: vec![[corners[0], corners[1]]],
            ..self.building.clone()
        };
        let at = Position(snap(corners[0].0.midpoint(corners[2].0)));
        block.edits = vec![LotEdit { at: Some(at), building: Some(building), ..LotEdit::default() }];
        (block.lots, block.building_rules) = (vec![block.outline.clone()], Vec::new());
        block.overall_inset = if is_mill { 0.0 } else { block.overall_inset.min(PAVEMENT) };
        block.default_edge_inset = 0.0;
    }
}

/// Adds the block of a mill, if a street passes before it and none runs through it.
pub fn reserve_mill(
    mill: &Map<String, Value>,
    site: MillSite,
    blocks: &mut Vec<Sector>,
    streets: &[TownStreet],
) -> Option<Precinct> {
    /// Metres by which a street's kerb may miss the edge of the yard.
    const LEEWAY: f64 = 0.8;
    let yard = Sector { ring: site.yard().to_vec(), streets: vec![true, false, false, false] };
    let kerbs = || streets.iter().flat_map(|street| street.segments().map(|line| (line, street.width / 2.0)));
    let has_street = kerbs().any(|(line, half)| line.distance(yard.edge(0).middle()) < half + LEEWAY);
    let is_crossed = kerbs().any(|(line, half)| {
        ring::edges(&yard.ring).any(|edge| edge.crossing(line).is_some() || line.distance(edge.a) < half - LEEWAY)
    });
    let is_built_on = blocks.iter().any(|block| convex::shared_area(&block.ring, &yard.ring) > LEEWAY);
    (has_street && !is_crossed && !is_built_on).then(|| {
        blocks.push(yard);
        Precinct { block: blocks.len() - 1, building: building_of(mill), footprint: site.footprint(), is_mill: true }
    })
}

/// The middle of a block for the keep: one near the wall, or near where a wall would be, unless another lies higher.
pub fn keep_place(blocks: &[Sector], map: &DistrictMap, territory: &Territory) -> Option<Point> {
    let middles = blocks.iter().filter(|block| block.is_enclosed()).map(|block| block.shape().centroid());
    let luck = |at: Point| territory.key.with("keep").at(at).stream().unit();
    let miss = |&at: &Point| (map.looseness(at) - 0.64).abs() + 0.1 * luck(at) - territory.height(at) / COMMANDING;
    let middles = middles.filter(|&at| territory.land.is_none() || map.looseness(at) < 1.0);
    middles.map(|at| (miss(&at), at)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}

/// Cuts straight across a block from its streets, every few metres.
fn cuts(block: &Sector) -> impl Iterator<Item = Crosscut> {
    let starts = (0..block.ring.len()).filter(|&edge| block.streets[edge]).flat_map(move |edge| {
        let count = (block.edge(edge).length() / 5.0).floor();
        (0..count as u32).map(move |step| (edge, snap(block.edge(edge).at((f64::from(step) + 0.5) / count))))
    });
    starts.filter_map(|(edge, start)| block.ray(edge, start, block.edge(edge).inward()))
}
