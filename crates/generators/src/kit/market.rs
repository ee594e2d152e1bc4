//! What stands on a square. Each is built in metres round the origin.

use super::{Mesh, WHITE, joinery::*, pieces};

pieces! {
    FOUNTAIN("fountain") = fountain;
    STALL("stall") = stall;
    /// Over a stall.
    CANOPY("canopy") = canopy;
}

fn fountain(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(3.1, 0.0), (3.1, 0.18)], 8, STONE.shade(0.95));
    mesh.lathe([0.0; 2], &[(2.5, 0.18), (2.45, 0.8), (2.6, 0.84), (2.6, 0.98)], 8, MARBLE.shade(0.9));
    mesh.lathe([0.0; 2], &[(2.2, 0.98), (2.2, 0.99)], 8, WATER);
    mesh.lathe([0.0; 2], &[(0.55, 0.98), (0.3, 1.4), (0.3, 1.9), (1.15, 2.3), (1.15, 2.42)], 8, MARBLE.shade(0.9));
    mesh.lathe([0.0; 2], &[(0.98, 2.42), (0.98, 2.43)], 8, WATER);
    mesh.lathe([0.0; 2], &[(0.26, 2.42), (0.16, 4.2), (0.32, 4.35), (0.32, 4.5)], 8, MARBLE.shade(0.9));
    mesh.lathe([0.0; 2], &[(0.08, 4.5), (0.24, 4.75), (0.0, 5.3)], 8, BRASS);
}

fn stall(mesh: &mut Mesh) {
    mesh.legs(1.5, [-0.9, 0.9], 0.08, 2.15, WALNUT);
    mesh.slab(1.4, [0.1, 0.85], [0.2, 0.8], OAK);
    for (x, wares) in [(-0.9, RED), (0.0, GREEN.shade(1.25)), (0.9, CRUST)] {
        mesh.block([x - 0.38, x + 0.38], [0.18, 0.8], [0.8, 0.94], PINE);
        mesh.lathe([x, 0.49], &[(0.32, 0.94), (0.2, 1.05), (0.0, 1.1)], 6, wares);
    }
    mesh.cask([-0.9, -0.5, 0.0], 0.3, 0.8);
    mesh.sack([0.9, -0.5, 0.0], 0.7, LINEN.shade(0.9));
}

fn canopy(mesh: &mut Mesh) {
    for stripe in 0..7 {
        let [left, right] = [stripe, stripe + 1].map(|edge| f64::from(edge) * 0.48 - 1.68);
        let color = WHITE.shade(if stripe % 2 == 0 { 1.0 } else { 0.78 });
        for y in [-1.2, 1.2] {
            mesh.sheet(&[[left, 0.0, 2.7], [right, 0.0, 2.7], [right, y, 2.02], [left, y, 2.02]], color);
            mesh.sheet(&[[left, y, 2.02], [right, y, 2.02], [right, y, 1.84], [left, y, 1.84]], color);
        }
    }
}
