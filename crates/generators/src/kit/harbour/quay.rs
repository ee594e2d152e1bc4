//! The small things that lie about on a quay.

use super::{CANVAS, HEMP, TAR, TIMBER};
use crate::{
    Color,
    geometry::Point3,
    kit::{Mesh, joinery::*},
};

pub fn bollard(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.19, -0.2), (0.14, 0.5), (0.21, 0.58), (0.19, 0.68), (0.08, 0.73)], 6, TAR.shade(1.25));
    mesh.lathe([0.0; 2], &[(0.21, 0.24), (0.2, 0.38)], 6, HEMP);
}

pub fn cargo(mesh: &mut Mesh) {
    mesh.case([-0.72, 0.22, 0.0], 0.92, PINE);
    mesh.case([-0.66, 0.2, 0.83], 0.62, OAK.shade(1.1));
    mesh.case([0.1, 0.36, 0.0], 0.62, PINE.shade(0.88));
    mesh.tun([0.82, 0.33, 0.0], 0.35, 0.9);
    mesh.tun([0.5, -0.34, 0.0], 0.33, 0.82);
    mesh.bale([0.1, 0.34, 0.55], 0.75, CANVAS);
    mesh.sack([-0.15, -0.36, 0.0], 0.72, STRAW);
    mesh.sack([-0.68, -0.46, 0.0], 0.58, CANVAS.shade(0.92));
    mesh.lathe([1.0, -0.42], &[(0.2, 0.0), (0.18, 0.14)], 7, HEMP);
}

pub fn nets(mesh: &mut Mesh) {
    const TOP: f64 = 1.9;
    for (x, y) in [(-1.42, -0.28), (-1.42, 0.28), (1.42, -0.28), (1.42, 0.28)] {
        mesh.beam([x, y, -0.1], [x, -0.14 * y, TOP + 0.25], 0.06, TIMBER);
    }
    mesh.beam([-1.52, 0.0, TOP], [1.52, 0.0, TOP], 0.06, OAK);
    net(mesh, [-1.3, -0.05], TOP, 1.5, Color::hex(0x7a5238));
    net(mesh, [0.1, 1.3], TOP, 1.25, Color::hex(0x55705f));
}

/// A diamond mesh of cords that hangs from a pole, with corks along its foot.
fn net(mesh: &mut Mesh, x: [f64; 2], top: f64, drop: f64, color: Color) {
    const MESHES: i32 = 8;
    const CORD: f64 = 0.022;
    let at = |across: i32, down: i32| {
        let (across, down) = (f64::from(across) / f64::from(MESHES), f64::from(down) / f64::from(MESHES));
        let gathered = 0.5 + (across - 0.5) * (1.0 - 0.15 * down);
        Point3::new(x[0] + (x[1] - x[0]) * gathered, 0.04 + 0.16 * down, top - drop * down)
    };
    for start in 1 - MESHES..MESHES {
        let (from, to) = (start.max(0), (start + MESHES).min(MESHES));
        for (a, b) in [
            (at(from, from - start), at(to, to - start)),
            (at(MESHES - from, from - start), at(MESHES - to, to - start)),
        ] {
            let half = Point3::X * CORD;
            mesh.sheet(&[a - half, b - half, b + half, a + half].map(|corner| corner.to_array()), color);
        }
    }
    mesh.rope(at(0, MESHES), at(MESHES, MESHES), 0.02, HEMP);
    for cork in (0..=MESHES).step_by(2).map(|across| at(across, MESHES)) {
        mesh.tube([cork - Point3::X * 0.09, cork + Point3::X * 0.09], &[0.0, 0.06, 0.0], 4, CRUST);
    }
}
