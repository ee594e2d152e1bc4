//! The slopes that stand in for stairs in a collision mesh.

use frontage_generators::{
    geometry::{Point, Point3, direction},
    plan::{Stair, StairKind},
};

use crate::storeys::within;

/// The wedges of a spiral. It is a multiple of eight, so that one ends in each corner.
const WEDGES: u32 = 24;
/// The shares of the way from a spiral's newel to its wall at which each wedge is divided, which keeps it from
/// twisting where people walk.
const RADII: [f64; 4] = [0.1, 0.4, 0.7, 1.0];

/// Each face is anticlockwise from above.
pub fn of(stair: &Stair) -> Vec<Vec<Point3>> {
    let shape = stair.shape();
    let (bottom, top) = (stair.path[0].z, stair.path[stair.path.len() - 1].z);
    let placed = |[across, deep, up]: [f64; 3]| {
        let across = if shape.is_clockwise { 1.0 - across } else { across };
        within(&stair.polygon, across, deep).extend(bottom + (top - bottom) * up)
    };
    let face = |mut corners: Vec<[f64; 3]>| {
        if shape.is_clockwise {
            corners.reverse();
        }
        corners.into_iter().map(placed).collect()
    };
    in_shares(stair.kind, shape.size()).into_iter().map(face).collect()
}

/// Each corner is a share of the first side, of the depth and of the rise, for a stair that turns anticlockwise.
fn in_shares(kind: StairKind, size: Point) -> Vec<Vec<[f64; 3]>> {
    match kind {
        StairKind::Straight | StairKind::Ladder | StairKind::Ramp => {
            vec![vec![[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [1.0, 1.0, 1.0], [0.0, 1.0, 1.0]]]
        }
        StairKind::Dogleg => {
            let run = 1.0 - size.x / 2.0 / size.y;
            vec![
                vec![[0.5, 0.0, 0.0], [1.0, 0.0, 0.0], [1.0, run, 0.5], [0.5, run, 0.5]],
                vec![[0.0, run, 0.5], [1.0, run, 0.5], [1.0, 1.0, 0.5], [0.0, 1.0, 0.5]],
                vec![[0.0, 0.0, 1.0], [0.5, 0.0, 1.0], [0.5, run, 0.5], [0.0, run, 0.5]],
            ]
        }
        StairKind::Spiral => {
            let cells = (0..WEDGES).flat_map(|wedge| RADII.windows(2).map(move |radii| (wedge, radii[0], radii[1])));
            let halves = |(wedge, inner, outer)| {
                let corners = [(wedge, inner), (wedge, outer), (wedge + 1, outer), (wedge + 1, inner)];
                let [a, b, c, d] = corners.map(|(spoke, radius)| on_spiral(spoke, radius));
                [vec![a, b, c], vec![a, c, d]]
            };
            cells.flat_map(halves).collect()
        }
    }
}

fn on_spiral(spoke: u32, radius: f64) -> [f64; 3] {
    let bearing = direction(360.0 * f64::from(spoke) / f64::from(WEDGES) - 90.0);
    let at = 0.5 + bearing / bearing.abs().max_element() * radius / 2.0;
    // One steps on and off some way round from the first spoke, so the first and the last wedge are level.
    let up = (f64::from(spoke) - 1.0) / f64::from(WEDGES - 2);
    [at.x, at.y, up.clamp(0.0, 1.0)]
}
