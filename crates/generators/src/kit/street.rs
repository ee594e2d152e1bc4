//! Lamps.

use super::{Mesh, WHITE, joinery::IRON, pieces};

pieces! {
    /// Stands on the origin, and holds a lantern at `LAMP_HEIGHT`.
    LAMP_POST("lampPost") = lamp_post;
    /// Mounted, and holds a lantern `BRACKET_REACH` from the wall.
    LANTERN_BRACKET("lanternBracket") = bracket;
    /// Stands on the origin, 0.6 m high.
    LANTERN("lantern") = lantern;
    LANTERN_GLASS("lanternGlass", LitGlass) = |mesh| mesh.lathe([0.0; 2], &[(0.1, 0.05), (0.17, 0.38)], 4, WHITE);
}

/// Metres.
const LAMP_HEIGHT: f64 = 2.9;
const BRACKET_REACH: f64 = 0.3;

fn lamp_post(mesh: &mut Mesh) {
    let profile = [(0.15, -0.1), (0.12, 0.12), (0.09, 0.7), (0.05, 0.85), (0.04, 2.7), (0.1, LAMP_HEIGHT)];
    mesh.lathe([0.0; 2], &profile, 6, IRON);
    mesh.beam([-0.28, 0.0, 2.6], [0.28, 0.0, 2.6], 0.035, IRON);
}

fn bracket(mesh: &mut Mesh) {
    mesh.beam([0.0, 0.0, -0.02], [0.0, BRACKET_REACH, -0.02], 0.035, IRON);
    mesh.beam([0.0, 0.0, -0.28], [0.0, BRACKET_REACH, -0.03], 0.025, IRON);
}

fn lantern(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.08, 0.0), (0.12, 0.05)], 4, IRON);
    mesh.lathe([0.0; 2], &[(0.23, 0.38), (0.05, 0.53), (0.0, 0.62)], 4, IRON);
    for [x, y] in [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]] {
        mesh.beam([0.072 * x, 0.072 * y, 0.05], [0.122 * x, 0.122 * y, 0.38], 0.02, IRON);
    }
}
