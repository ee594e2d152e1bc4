//! The straight skeleton: the only place that knows the library which finds it.

use geo_straight_skeleton::Skeleton;

use crate::geometry::{Point, Polygon, Ring, Segment, snap};

/// Metres: far above the library's noise, and far below a grid step.
const OFF_TIE: f64 = 1.3e-7;

/// The part of a hipped roof that rises from one edge, seen from above.
pub struct Facet {
    pub eave: Segment,
    pub plan: Ring,
}

/// The polygon must lie near the origin. The library calls the platform's trigonometry, so its points are rounded
/// to the grid and its heights are not used.
pub fn facets(polygon: &Polygon) -> Option<Vec<Facet>> {
    let rings: Vec<Vec<[f64; 2]>> = polygon.rings().map(|ring| ring.iter().map(|p| p.to_array()).collect()).collect();
    let skeleton = Skeleton::build(&rings).ok()?;
    let point = |index: usize| {
        let [x, y, _] = skeleton.vertices[index];
        // Ties put a point exactly between two grid steps, where the last bit would decide which way it goes.
        snap(Point::new(x, y) + OFF_TIE)
    };
    let facet = |face: &geo_straight_skeleton::Face| Facet {
        eave: Segment::new(point(face.edge.0), point(face.edge.1)),
        plan: face.vertices.iter().map(|&index| point(index)).collect(),
    };
    Some(skeleton.faces.iter().map(facet).collect())
}
