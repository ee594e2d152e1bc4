//! Temples, the keep and the mill: buildings that stand free, each in a precinct that is cut from a block.

use serde_json::{Value, json};

use super::{
    TownStreet,
    districts::Zoning,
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

#[derive(Clone, Copy, PartialEq)]
pub enum Monument {
    Minster,
    Temple,
    Chapel,
    Keep,
    /// Its precinct lies between a street and the river, and is cut from no block.
    Mill,
}

/// A block that holds one monument and nothing else.
pub struct Precinct {
    pub monument: Monument,
    /// The index of its block.
    pub block: usize,
    /// The building's corners, anticlockwise from the front.
    footprint: [Point; 4],
}

impl Monument {
    /// The least and the greatest size, in metres along the front and behind it.
    fn size(self) -> [Point; 2] {
        match self {
            Self::Minster => [[20.0, 32.0], [30.0, 48.0]],
            Self::Temple => [[16.5, 23.0], [21.0, 32.0]],
            Self::Chapel | Self::Mill => [[9.0, 14.0], [15.0, 22.0]],
            Self::Keep => [[20.0, 20.0], [27.0, 27.0]],
        }
        .map(Point::from)
    }

    fn building(self) -> Value {
        let temple = |changes: Value| json!({ "kind": changes, "shape": "cross", "storeys": 1, "style": "stone" });
        match self {
            Self::Minster => {
                temple(json!({ "extends": "temple", "towerChance": 0, "storeyHeight": 6, "wingWidth": 12 }))
            }
            Self::Temple => temple(json!({ "extends": "temple", "towerChance": 0, "storeyHeight": 4.8 })),
            Self::Chapel => json!({ "kind": "temple", "shape": "block", "storeys": 1, "style": "stone" }),
            Self::Mill => {
                json!({ "kind": "mill", "shape": "footprint", "style": "timber", "storeys": 2, "partyWalls": [] })
            }
            Self::Keep => json!({
                "kind": { "extends": "keep", "towers": 4, "storeyHeight": 4.2 }, "shape": "block", "storeys": 5,
            }),
        }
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
                return Some(Precinct { monument: self, block: index, footprint });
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
        let is_mill = self.monument == Monument::Mill;
        let building = BuildingInput {
            doorless: if is_mill { vec![[corners[2], corners[3]]] } else { Vec::new() },
            footprint: Some(corners.to_vec()),
            front: vec![[corners[0], corners[1]]],
            ..BuildingInput::read(self.monument.building()).expect("a monument is well formed")
        };
        let at = Position(snap(corners[0].0.midpoint(corners[2].0)));
        block.edits = vec![LotEdit { at, building: Some(building), ..LotEdit::default() }];
        (block.lots, block.building_rules) = (vec![block.outline.clone()], Vec::new());
        block.overall_inset = if is_mill { 0.0 } else { block.overall_inset.min(PAVEMENT) };
        block.default_edge_inset = 0.0;
    }
}

/// Adds the block of a mill, if a street passes before it and none runs through it.
pub fn reserve_mill(site: MillSite, blocks: &mut Vec<Sector>, streets: &[TownStreet]) -> Option<Precinct> {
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
        Precinct { monument: Monument::Mill, block: blocks.len() - 1, footprint: site.footprint() }
    })
}

/// The middle of a block for the keep: one near the wall, or near where a wall would be, unless another lies higher.
pub fn keep_place(blocks: &[Sector], zoning: &Zoning, territory: &Territory) -> Option<Point> {
    let middles = blocks.iter().filter(|block| block.is_enclosed()).map(|block| block.shape().centroid());
    let luck = |at: Point| territory.key.with("keep").at(at).stream().unit();
    let miss = |&at: &Point| (zoning.looseness(at) - 0.64).abs() + 0.1 * luck(at) - territory.height(at) / COMMANDING;
    let middles = middles.filter(|&at| territory.land.is_none() || zoning.looseness(at) < 1.0);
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
