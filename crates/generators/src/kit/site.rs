//! What a building site is made of. All are stretched, round the origin.

use super::{Mesh, WHITE, pieces};
use crate::{geometry::Point3, random::Key};

pieces! {
    BRICK("brick", Masonry) = |mesh| brick(mesh, 0);
    WORN_BRICK("wornBrick", Masonry) = |mesh| brick(mesh, 1);
    CHIPPED_BRICK("chippedBrick", Masonry) = |mesh| brick(mesh, 2);
    /// Poles, planks and rungs alike, so that scaffolding is one draw call.
    SCAFFOLD("scaffold", Wood) = |mesh| mesh.cuboid([-0.5; 3], [0.5; 3], WHITE);
    /// Rafters and joists.
    SPAR("spar", Wood) = |mesh| mesh.cuboid([-0.5; 3], [0.5; 3], WHITE);
}

/// A brick in its bed of mortar. Each step of `wear` displaces its corners further.
fn brick(mesh: &mut Mesh, wear: u32) {
    let random = &mut Key(wear.into()).stream();
    let corners: [Point3; 8] = std::array::from_fn(|index| {
        let sign = Point3::from([1, 2, 4].map(|bit| if index & bit == 0 { -1.0 } else { 1.0 }));
        let worn = Point3::new(0.022 * random.unit(), 0.04 * random.unit(), 0.05 * random.unit()) * f64::from(wear);
        sign * (Point3::new(0.478, 0.5, 0.45) - worn)
    });
    for [a, b, c, d] in [[0, 1, 5, 4], [3, 2, 6, 7], [1, 3, 7, 5], [2, 0, 4, 6], [4, 5, 7, 6], [2, 3, 1, 0]] {
        for triangle in [[a, b, c], [a, c, d]] {
            mesh.face(&triangle.map(|corner| corners[corner]), WHITE.shade(0.84));
        }
    }
    mesh.front([-0.5, 0.5], -0.41, [-0.5, 0.5], WHITE);
    mesh.back([-0.5, 0.5], 0.41, [-0.5, 0.5], WHITE);
}
