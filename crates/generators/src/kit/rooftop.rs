//! What stands on a roof. Each is built in metres over the origin, unless it says otherwise.

use super::{Mesh, WHITE, joinery::*, pieces};
use crate::geometry::Point3;

pieces! {
    /// Stretched along a ridge.
    RIDGE("ridgeTiles") as Stretched = ridge;
    CHIMNEY_POT("chimneyPot") = pot;
    FINIAL("finial") = finial;
    VANE("weatherVane") = vane;
    FLAG("flag") = flag;
    /// Mounted, 1 m across, round the origin.
    CLOCK("clock") = clock;
}

fn ridge(mesh: &mut Mesh) {
    let section = [(1.0, 0.0), (0.8, 0.72), (0.5, 1.0), (0.2, 0.72), (0.0, 0.0)];
    for side in section.windows(2) {
        let [(y0, z0), (y1, z1)] = [side[0], side[1]];
        mesh.face(&[[0.0, y0, z0], [0.0, y1, z1], [1.0, y1, z1], [1.0, y0, z0]].map(Point3::from), WHITE);
    }
    mesh.face(&section.map(|(y, z)| Point3::new(1.0, y, z)), WHITE);
    mesh.face(&section.map(|(y, z)| Point3::new(0.0, 1.0 - y, z)), WHITE);
}

fn pot(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.15, 0.0), (0.11, 0.34), (0.14, 0.42)], 6, WHITE);
    mesh.level(&crate::geometry::Polygon::rectangle([-0.075; 2].into(), [0.075; 2].into()), 0.43, SOOT);
}

fn finial(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.1, -0.2), (0.05, 0.2), (0.14, 0.32), (0.04, 0.46), (0.0, 0.9)], 6, WHITE);
}

fn vane(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.12, -0.3), (0.035, 0.2), (0.02, 1.5)], 5, IRON);
    mesh.lathe([0.0; 2], &[(0.0, 0.3), (0.13, 0.4), (0.13, 0.5), (0.0, 0.6)], 6, BRASS);
    mesh.beam([0.0, -0.35, 0.85], [0.0, 0.35, 0.85], 0.03, IRON);
    mesh.beam([-0.5, 0.0, 1.25], [0.5, 0.0, 1.25], 0.03, BRASS);
    mesh.cutout(&[(0.4, 1.15), (0.65, 1.25), (0.4, 1.35)], [-0.015, 0.015], BRASS);
    mesh.cutout(&[(-0.65, 1.08), (-0.2, 1.2), (-0.2, 1.3), (-0.65, 1.42), (-0.52, 1.25)], [-0.015, 0.015], BRASS);
}

fn flag(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.06, -0.3), (0.035, 4.0), (0.08, 4.08), (0.0, 4.2)], 5, LINEN);
    // How far out, aside and down each fold lies, and half the height of the cloth there.
    let folds = [
        (0.0, 0.0, 0.0, 0.5),
        (0.6, 0.14, 0.04, 0.42),
        (1.2, -0.12, 0.12, 0.3),
        (1.8, 0.12, 0.2, 0.18),
        (2.6, -0.05, 0.34, 0.02),
    ];
    for (pair, color) in folds.windows(2).zip([LINEN, RED, RED, RED]) {
        let [(x0, y0, sag0, half0), (x1, y1, sag1, half1)] = [pair[0], pair[1]];
        let (z0, z1) = (3.4 - sag0, 3.4 - sag1);
        mesh.sheet(&[[x0, y0, z0 - half0], [x1, y1, z1 - half1], [x1, y1, z1 + half1], [x0, y0, z0 + half0]], color);
    }
}

fn clock(mesh: &mut Mesh) {
    mesh.roll([0.0; 3], 0.48, 0.03, LINEN);
    mesh.hoop((0.0, 0.0), [0.43, 0.51], [0.0, 360.0], [0.0, 0.06], BRASS);
    for spoke in (0..12).map(|hour| crate::geometry::direction(30.0 * f64::from(hour))) {
        let [inner, outer] = [0.32, 0.4].map(|radius| [spoke.x * radius, 0.025, spoke.y * radius]);
        mesh.beam(inner, outer, 0.03, IRON);
    }
    mesh.beam([0.0, 0.04, 0.0], [-0.17, 0.04, 0.13], 0.045, IRON);
    mesh.beam([0.0, 0.04, 0.0], [0.3, 0.04, 0.19], 0.03, IRON);
}
