//! Moves each edge of a polygon outward, by insetting the land round it.

use super::{Point, Polygon, Ring, inset, ring};

/// `distances` follow [`Polygon::edges`]. Gaps that are too narrow close.
pub fn by_edge(polygon: &Polygon, distances: &[f64]) -> Option<Polygon> {
    let (outer_distances, mut rest) = distances.split_at(polygon.outer.len());
    let negated: Vec<f64> = outer_distances.iter().map(|distance| -distance).collect();
    let mut holes: Vec<Ring> = Vec::new();
    let outer = match inset::moved_corners(&polygon.outer, &negated) {
        Some(outer) => outer,
        None => {
            let (low, high) = polygon.bounds();
            // Wider than any mitre.
            let margin = 1.0 + 8.0 * outer_distances.iter().copied().fold(0.0, f64::max);
            let (hole, distances) = reversed(&polygon.outer, outer_distances);
            let land = Polygon { outer: ring::rectangle(low - margin, high + margin), holes: vec![hole] };
            let (outside, pockets): (Vec<_>, Vec<_>) = inset::by_edge(&land, &[&[0.0; 4], &distances[..]].concat())
                .into_iter()
                .partition(|piece| piece.bounds().0.x < low.x - margin / 2.0);
            holes.extend(pockets.into_iter().map(|pocket| pocket.outer));
            let islands = outside.into_iter().flat_map(|piece| piece.holes);
            islands.min_by(|a, b| ring::signed_area(a).total_cmp(&ring::signed_area(b)))?
        }
    };
    for hole in &polygon.holes {
        let (court, distances) = reversed(hole, rest.split_off(..hole.len())?);
        holes.extend(inset::by_edge(&court.into(), &distances).into_iter().map(|piece| piece.outer));
    }
    Some(Polygon::new(outer, holes))
}

/// The ring the other way round, with each distance still beside its edge.
fn reversed(points: &[Point], distances: &[f64]) -> (Ring, Vec<f64>) {
    let mut points: Ring = points.iter().rev().copied().collect();
    points.rotate_right(1);
    (points, distances.iter().rev().copied().collect())
}
