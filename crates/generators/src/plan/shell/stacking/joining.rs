//! Makes outlines that run along one another share their points, so that a boolean leaves no slivers between them.

use crate::{
    geometry::{Aabb, Point, Polygon, Ring, Segment, TOUCH, boxes, ring, snap},
    order::SortByNumber,
};

/// Metres within which two outlines are meant to coincide. A footprint's walls are straightened by nearly as much.
const SAME_LINE: f64 = 0.03;
/// The sine of the angle under which two edges run along one another, rather than cross.
const ALONG: f64 = 0.01;
/// Outlines that cross more often than this are no building, and are left to the boolean.
const MOST_CROSSINGS: usize = 2000;

pub fn joined(mut outlines: Vec<Polygon>) -> Vec<Polygon> {
    let corners = corners_of(&outlines);
    let index = boxes::index(corners.iter().map(|&(_, at)| (at, at)).enumerate());
    for (own, outline) in outlines.iter_mut().enumerate() {
        *outline = outline.map(|corner| {
            let near = boxes::meeting(&index, boxes::grown((corner, corner), SAME_LINE));
            let earlier = near.filter(|&other| corners[other].0 < own);
            let nearest = earlier.map(|other| (corners[other].1.distance_squared(corner).to_bits(), other)).min();
            nearest.map_or(corner, |(_, other)| corners[other].1)
        });
    }

    let mut nodes = corners_of(&outlines);
    nodes.extend(crossings(&outlines).into_iter().map(|at| (usize::MAX, at)));
    let index = boxes::index(nodes.iter().map(|&(_, at)| (at, at)).enumerate());
    let with_nodes = |own: usize, corners: &Ring| {
        let mut points = Ring::new();
        for edge in ring::edges(corners) {
            let near = boxes::meeting(&index, box_round(edge)).map(|node| nodes[node]);
            let along = |at: Point| edge.direction().dot(at - edge.a);
            let is_on_edge =
                |&at: &Point| edge.distance(at) < SAME_LINE && (TOUCH..edge.length() - TOUCH).contains(&along(at));
            let mut stops: Vec<Point> =
                near.filter(|node| node.0 != own).map(|node| node.1).filter(is_on_edge).collect();
            stops.sort_by_number(|&at| along(at));
            points.push(edge.a);
            points.extend(stops);
        }
        points.dedup();
        points
    };
    let each = |(own, outline): (usize, &Polygon)| Polygon {
        outer: with_nodes(own, &outline.outer),
        holes: outline.holes.iter().map(|hole| with_nodes(own, hole)).collect(),
    };
    outlines.iter().enumerate().map(each).collect()
}

/// The result of a boolean without its hairs and straight points. None if it is no more than a sliver.
pub fn tidied(piece: &Polygon) -> Option<Polygon> {
    let tidy = |corners: &Ring| {
        let straight = ring::without_straight_points(corners, TOUCH);
        let kept = ring::without_straight_points(&ring::without_hairs(straight, SAME_LINE), TOUCH);
        Some(kept).filter(|kept| ring::signed_area(kept).abs() > SAME_LINE * ring::perimeter(kept))
    };
    Some(Polygon { outer: tidy(&piece.outer)?, holes: piece.holes.iter().filter_map(tidy).collect() })
}

/// Each with the index of its outline.
fn corners_of(outlines: &[Polygon]) -> Vec<(usize, Point)> {
    let outlines = outlines.iter().enumerate();
    outlines.flat_map(|(own, outline)| outline.rings().flatten().map(move |&corner| (own, corner))).collect()
}

fn box_round(edge: Segment) -> Aabb {
    boxes::grown((edge.a.min(edge.b), edge.a.max(edge.b)), SAME_LINE)
}

fn crossings(outlines: &[Polygon]) -> Vec<Point> {
    let edges: Vec<Segment> = outlines.iter().flat_map(Polygon::edges).collect();
    let index = boxes::index(edges.iter().map(|&edge| box_round(edge)).enumerate());
    let crossing = |first: Segment, second: Segment| {
        let at = first.crossing(second)?;
        let is_clear = [first.a, first.b, second.a, second.b].iter().all(|end| end.distance(at) > SAME_LINE);
        (is_clear && first.direction().perp_dot(second.direction()).abs() > ALONG).then(|| snap(at))
    };
    let pairs = edges.iter().enumerate().flat_map(|(own, &edge)| {
        boxes::meeting(&index, box_round(edge)).filter(move |&other| other < own).map(move |other| (edge, other))
    });
    pairs.filter_map(|(edge, other)| crossing(edge, edges[other])).take(MOST_CROSSINGS).collect()
}
