//! The walled gardens behind a row.

use super::{BESIDE, Grounds, PATIO, side_by_side};
use crate::{
    geometry::{Frame, Point, Polygon, Segment, boolean, cut, grid::Grid, ring},
    order::SortByNumber,
    row::{Row, RowHouse, RowInput},
    world::{Cover, Lod, Outdoors, Part, claims::Rank, garden, palette, rivals::Rivals},
};

/// Metres from the paving to the far wall.
const DEPTH: f64 = 9.0;
/// Metres across the circle that a garden holds. A smaller piece is only grassed.
const LEAST_CIRCLE: f64 = 1.5;

/// The land that one house would like, from the middle of one gap to the middle of the next.
pub struct Outline {
    pub shape: Polygon,
    /// The sides that it walls. A side between two gardens is walled by the one on its right.
    walled_sides: Vec<Segment>,
}

pub fn outlines(row: &Row, frame: Frame) -> Vec<Outline> {
    let side = |from: Point, heading: Point| {
        Segment::new(from, from + heading * (PATIO + DEPTH)).map(|end| frame.to_local(end))
    };
    let own_sides = |house: &RowHouse| {
        let right = -backward(house).perp() * BESIDE;
        [house.corners[3] - right, house.corners[2] + right].map(|from| side(from, backward(house)))
    };
    let mut sides: Vec<[Segment; 2]> = row.houses.iter().map(own_sides).collect();
    let mut shares_right = vec![false; sides.len()];
    for [first, second] in side_by_side(row) {
        let [left, right] = [first, second].map(|house| &row.houses[house]);
        let heading = (backward(left) + backward(right)).normalize_or(backward(left));
        let shared = side(left.corners[2].midpoint(right.corners[3]), heading);
        sides[first][1] = shared;
        sides[second][0] = shared;
        shares_right[first] = true;
    }
    let outline = |([left, right], shares_right): ([Segment; 2], bool)| {
        let ends = left.crossing(right).map_or(vec![right.b, left.b], |tip| vec![tip]);
        let walled_sides = if shares_right { vec![left] } else { vec![left, right] };
        Outline { shape: [vec![left.a, right.a], ends].concat().into(), walled_sides }
    };
    sides.into_iter().zip(shares_right).map(outline).collect()
}

/// Each garden makes way for the row's paving and road, for earlier gardens, and for other entries.
pub fn lay_out(input: &RowInput, row: &Row, grounds: &Grounds, rivals: &Rivals, lod: Lod) -> Vec<Outdoors> {
    let houses = row.houses.iter().filter(|house| !house.cleared).map(|house| house.corners.into());
    let mut taken = [grounds.paved.clone(), grounds.street()].concat();
    taken.extend(houses.map(|house| grounds.frame.localised(&house)));
    let mut grid = Grid::new(64.0, 2 * taken.len());
    taken.iter().for_each(|shape| grid.add(shape.bounds()));

    let theme = input.theme();
    let mut gardens = Vec::new();
    for (index, Outline { shape, walled_sides }) in outlines(row, grounds.frame).into_iter().enumerate() {
        let mut free = boolean::difference([&shape], grid.near(shape.bounds()).map(|near| &taken[near]));
        if let Some(plot) = &grounds.plot {
            free = boolean::intersection(&free, [plot]);
        }
        grid.add(shape.bounds());
        taken.push(shape);

        let mut pieces: Vec<Polygon> =
            rivals.leave(Rank::Garden, grounds.frame, free).into_iter().flat_map(cut::tidy).collect();
        pieces.sort_by_number(Polygon::area);
        let Some(land) = pieces.pop_if(|largest| largest.holds_circle(LEAST_CIRCLE)) else {
            let mut scraps = Outdoors::new(grounds.frame, Part::Yard);
            scraps.lay(pieces, Cover::Lawn, palette::MEADOW);
            gardens.push(scraps);
            continue;
        };
        let is_walled = |edge: &Segment| {
            let is_back = edge.inward().dot(backward(&row.houses[index])) < -0.7;
            is_back || walled_sides.iter().any(|side| side.distance(edge.middle()) < 0.05)
        };
        let walls: Vec<Segment> = land.edges().filter(|edge| edge.length() > 0.5).filter(is_walled).collect();
        let key = input.seed.key().with("garden").nth(index as u64);
        let context = garden::RowContext { key, design: &theme.garden, library: &input.library, frame: grounds.frame };
        gardens.push(garden::behind_row(land, pieces, &walls, &context, lod));
    }
    gardens
}

/// The unit vector from a house's front to its rear.
fn backward(house: &RowHouse) -> Point {
    ring::edge(&house.corners, 0).inward()
}
