//! The walled gardens behind a row.

use super::grounds::{BESIDE, PATIO, neighbours};
use crate::{
    geometry::{Frame, Point, Polygon, Segment, boolean, cut, grid::Grid, ring},
    plan::Detail,
    row::{Row, RowHouse, RowInput},
    scene::{drawing::Drawing, ground},
};

/// Metres from the paving to the far wall.
const GARDEN: f64 = 9.0;

/// Each reaches from the middle of one gap to the middle of the next, and makes way for paving and earlier gardens.
pub fn draw(
    input: &RowInput,
    row: &Row,
    paved: &[Polygon],
    plot: Option<&Polygon>,
    frame: Frame,
    detail: Detail,
) -> Vec<Drawing> {
    let inward = |house: &RowHouse| ring::edge(&house.corners, 0).inward();
    let fence =
        |from: Point, way: Point| Segment::new(from, from + way * (PATIO + GARDEN)).map(|end| frame.to_local(end));
    let own = |house: &RowHouse| {
        let right = -inward(house).perp() * BESIDE;
        [house.corners[3] - right, house.corners[2] + right].map(|from| (fence(from, inward(house)), false))
    };
    // For each house, its left fence and its right one, and whether a neighbour shares that.
    let mut fences: Vec<[(Segment, bool); 2]> = row.houses.iter().map(own).collect();
    for pair in neighbours(row) {
        let [left, right] = pair.map(|house| &row.houses[house]);
        let shared = fence(
            left.corners[2].midpoint(right.corners[3]),
            (inward(left) + inward(right)).normalize_or(inward(left)),
        );
        (fences[pair[0]][1], fences[pair[1]][0]) = ((shared, true), (shared, true));
    }

    let (mut taken, mut grid) = (paved.to_vec(), Grid::new(64.0, 2 * paved.len()));
    taken.iter().for_each(|shape| grid.add(shape.bounds()));
    let mut drawings = Vec::new();
    for (index, (house, [(left, _), (right, is_shared)])) in row.houses.iter().zip(fences).enumerate() {
        let ends = left.crossing(right).map_or(vec![right.b, left.b], |tip| vec![tip]);
        let wanted = Polygon::from([vec![left.a, right.a], ends].concat());
        let mut free = boolean::difference([&wanted], grid.near(wanted.bounds()).map(|near| &taken[near]));
        if let Some(plot) = plot {
            free = boolean::intersection(&free, [plot]);
        }
        let largest = boolean::largest(free.into_iter().flat_map(cut::tidy).collect());
        let Some(land) = largest.filter(|land| land.holds_circle(1.5)) else { continue };
        let is_walled = |edge: &Segment| {
            let is_back = edge.inward().dot(inward(house)) < -0.7;
            is_back || left.distance(edge.middle()) < 0.05 || (!is_shared && right.distance(edge.middle()) < 0.05)
        };
        let walls: Vec<Segment> = land.edges().filter(|edge| edge.length() > 0.5).filter(is_walled).collect();
        drawings.push(ground::walled_garden(
            &land,
            &walls,
            frame,
            detail,
            input.seed.key().with("garden").nth(index as u64),
        ));
        grid.add(land.bounds());
        taken.push(land);
    }
    drawings
}
