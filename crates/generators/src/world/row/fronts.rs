//! The gardens in front of a row whose houses stand well back from their street.

use super::{BESIDE, Grounds, side_by_side};
use crate::{
    block::LotUse,
    geometry::{Point, Polygon, Segment, boolean, boxes, ring},
    row::{Row, RowHouse, RowInput},
    world::{
        LotLand,
        pavement::{LineSide, band},
    },
};

/// Metres of set-back from which there is room for a garden.
const LEAST_DEPTH: f64 = 3.0;

/// In the document's coordinates.
#[derive(Default)]
pub struct FrontGardens {
    /// One for each house of the row. A house that is cleared, or is a model, has none.
    pub lots: Vec<Option<LotLand>>,
    /// The edges of the street that they lie on.
    pub streets: Vec<Segment>,
}

impl FrontGardens {
    /// Each reaches from the middle of one gap to the middle of the next, and makes way for those before it.
    pub fn of(input: &RowInput, row: &Row) -> Self {
        let is_wanted = input.setback.min >= LEAST_DEPTH && input.theme().garden.before_rows;
        let Some(Grounds { frame, kerb_line, .. }) = is_wanted.then(|| Grounds::of(input, row)).flatten() else {
            return Self::default();
        };
        let depth = input.setback.max + BESIDE;
        let behind_kerb = band(&kerb_line, depth, LineSide::Left);
        let side = |from: Point, heading: Point| {
            Segment::new(from, from + heading * 2.0 * depth).map(|end| frame.to_local(end))
        };
        let own_sides = |house: &RowHouse| {
            let right = forward(house).perp() * BESIDE;
            [house.corners[0] - right, house.corners[1] + right].map(|from| side(from, forward(house)))
        };
        let mut sides: Vec<[Segment; 2]> = row.houses.iter().map(own_sides).collect();
        for [first, second] in side_by_side(row) {
            let [left, right] = [first, second].map(|house| &row.houses[house]);
            let heading = (forward(left) + forward(right)).normalize_or(forward(left));
            sides[first][1] = side(left.corners[1].midpoint(right.corners[0]), heading);
            sides[second][0] = sides[first][1];
        }

        let mut taken: Vec<Polygon> = Vec::new();
        let mut lots = Vec::new();
        for (house, [left, right]) in row.houses.iter().zip(sides) {
            let facade = ring::edge(&house.corners, 0).map(|end| frame.to_local(end));
            let far_end = left.crossing(right).map_or(vec![left.b, right.b], |tip| vec![tip]);
            let wanted = Polygon::from([far_end, vec![right.a, facade.b, facade.a, left.a]].concat());
            let is_near = |other: &&Polygon| boxes::meet(other.bounds(), wanted.bounds());
            let free = boolean::difference([&wanted], taken.iter().filter(is_near));
            let land = boolean::largest(boolean::intersection(&free, behind_kerb.iter().filter(is_near)));
            let land = land.filter(|_| house.building.is_some());
            lots.push(land.as_ref().map(|land| LotLand {
                shape: frame.placed(land),
                usage: LotUse::Building,
                area: land.area(),
                frontage: facade.length(),
                is_forecourt: false,
            }));
            taken.extend(land);
        }
        let streets = kerb_line.windows(2).map(|pair| Segment::new(pair[0], pair[1]).map(|end| frame.to_world(end)));
        Self { lots, streets: streets.collect() }
    }

    pub fn shapes(&self) -> impl Iterator<Item = &Polygon> {
        self.lots.iter().flatten().map(|lot| &lot.shape)
    }
}

/// The unit vector from a house's rear to its front.
fn forward(house: &RowHouse) -> Point {
    -ring::edge(&house.corners, 0).inward()
}
