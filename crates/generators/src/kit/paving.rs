//! What a sidewalk is paved with. A slab's top is at elevation 0, and it runs along y.

use super::{Mesh, WHITE, joinery::IRON, pieces};
use crate::geometry::{Point, Polygon};

pieces! {
    FLAGSTONE_SLAB("flagstoneSlab", Flagstones) = |mesh| slab(mesh, SLAB_CORNERS[0]);
    WORN_FLAGSTONE_SLAB("wornFlagstoneSlab", Flagstones) = |mesh| slab(mesh, SLAB_CORNERS[1]);
    BRICK_SLAB("brickSlab", Brick) = |mesh| slab(mesh, SLAB_CORNERS[0]);
    WORN_BRICK_SLAB("wornBrickSlab", Brick) = |mesh| slab(mesh, SLAB_CORNERS[1]);
    COBBLE_SLAB("cobbleSlab", Cobbles) = |mesh| slab(mesh, SLAB_CORNERS[0]);
    WORN_COBBLE_SLAB("wornCobbleSlab", Cobbles) = |mesh| slab(mesh, SLAB_CORNERS[1]);
    /// Lies round the origin, as does the next.
    DRAIN("drainGrate") = drain;
    COVER("manholeCover") = cover;
}

/// Metres.
pub const SLAB: Point = Point::new(2.0, 2.5);
/// The lowest corner of a plain slab and of a worn one, which so show different stones of their texture.
pub const SLAB_CORNERS: [Point; 2] = [Point::ZERO, Point::new(2.0, 1.5)];

fn slab(mesh: &mut Mesh, corner: Point) {
    mesh.level(&Polygon::rectangle(corner, corner + SLAB), 0.0, WHITE);
}

fn drain(mesh: &mut Mesh) {
    mesh.cuboid([-0.16, -0.26, -0.02], [0.16, 0.26, 0.012], IRON.shade(1.7));
    for y in [-0.2, -0.11, -0.02, 0.07, 0.16] {
        mesh.level(&Polygon::rectangle(Point::new(-0.12, y), Point::new(0.12, y + 0.04)), 0.018, IRON.shade(0.4));
    }
}

fn cover(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.38, -0.02), (0.37, 0.01)], 12, IRON.shade(2.6));
    mesh.lathe([0.0; 2], &[(0.31, 0.0), (0.29, 0.022)], 12, IRON.shade(1.7));
}
