//! The two machines with great wheels: a crane that men tread, and the wheel of a mill.

use super::{HEMP, RIGGING, TAR, TIMBER};
use crate::{
    Color,
    geometry::{Point, Point3, direction},
    kit::{Mesh, joinery::*, mesh::along},
};

const SHINGLE: Color = Color::hex(0xa85f42);
/// Timber that is always wet.
const SODDEN: Color = Color::hex(0x5e4d38);

pub fn mill_wheel(mesh: &mut Mesh) {
    const PADDLES: u8 = 16;
    for y in [[0.36, 0.48], [1.32, 1.44]] {
        for step in 0..PADDLES {
            let sweep = [step, step + 1].map(|step| 360.0 * f64::from(step) / f64::from(PADDLES));
            mesh.hoop((0.0, 0.0), [1.78, 2.12], sweep, y, TIMBER.shade(if step % 4 < 2 { 1.0 } else { 0.88 }));
        }
        spokes(mesh, Point3::Y * y[0].midpoint(y[1]), 1.85, 4, 0.17, OAK.shade(0.9));
    }
    for step in 0..PADDLES {
        let out = direction(360.0 * (f64::from(step) + 0.5) / f64::from(PADDLES));
        let corner = |radius: f64, aside: f64| (out * radius + out.perp() * aside).into();
        let board = [corner(1.8, -0.035), corner(2.4, -0.035), corner(2.4, 0.035), corner(1.8, 0.035)];
        mesh.cutout(&board, [0.3, 1.5], SODDEN.shade(if step % 2 == 0 { 1.0 } else { 1.2 }));
    }
    mesh.roll([0.0, -1.5, 0.0], 0.22, 3.2, TIMBER.shade(0.8));
    mesh.roll([0.0, 0.26, 0.0], 0.4, 1.28, IRON);
}

/// Timbers that pass right through a hub whose axle runs along y.
fn spokes(mesh: &mut Mesh, hub: Point3, radius: f64, count: u8, thickness: f64, color: Color) {
    for spoke in 0..count {
        let out = direction(180.0 * f64::from(spoke) / f64::from(count)) * radius;
        let out = Point3::new(out.x, 0.0, out.y);
        mesh.beam(hub - out, hub + out, thickness, color);
    }
}

pub fn crane(mesh: &mut Mesh) {
    mesh.slab(2.45, [-1.95, 1.95], [-0.4, 0.2], STONE.shade(0.9));
    house(mesh);
    let hub = Point3::new(-0.1, 0.0, 2.15);
    for y in [[-1.85, -1.15], [1.15, 1.85]] {
        mesh.hoop((hub.x, hub.z), [1.62, 1.85], [0.0, 360.0], y, OAK);
        spokes(mesh, hub.with_y(1.76 * y[0].signum()), 1.65, 3, 0.14, PINE.shade(0.9));
    }
    mesh.beam(hub.with_y(-1.95), hub.with_y(1.95), 0.3, TAR);

    let (heel, tip) = (Point3::new(0.0, 0.0, 5.2), Point3::new(6.0, 0.0, 8.5));
    mesh.beam(heel, tip, 0.4, TIMBER);
    for y in [-0.8, 0.8] {
        mesh.beam([1.7, y, 2.6], heel.lerp(tip, 0.66), 0.24, TIMBER.shade(0.85));
    }
    mesh.beam([-0.3, 0.0, 6.0], [-0.3, 0.0, 8.7], 0.3, TIMBER);
    mesh.lathe([-0.3, 0.0], &[(0.34, 8.7), (0.0, 9.2)], 4, SHINGLE);
    mesh.beam([-0.3, 0.0, 8.4], heel.lerp(tip, 0.9), 0.16, TIMBER.shade(0.85));
    mesh.beam([-0.3, 0.0, 8.4], [-2.0, 0.0, 6.3], 0.16, TIMBER.shade(0.85));
    mesh.roll([5.75, -0.26, 8.3], 0.3, 0.52, IRON);

    let hook = Point3::new(6.0, 0.0, 4.9);
    mesh.rope(tip, hook, 0.04, HEMP);
    mesh.beam(hook, hook + Point3::Z * 0.3, 0.16, IRON);
    for corner in [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]] {
        mesh.rope(hook, (hook.truncate() + Point::from(corner) * 0.48).extend(4.05), 0.025, RIGGING);
    }
    mesh.case([hook.x, 0.0, 3.2], 1.0, PINE);
}

/// The boarded tower between the wheels, which narrows upward, under a roof that covers them too.
fn house(mesh: &mut Mesh) {
    const BOARDS: u8 = 9;
    let height = |board: u8| 0.2 + 4.6 * f64::from(board) / f64::from(BOARDS);
    for board in 0..BOARDS {
        let half = 2.1 - 0.045 * f64::from(board);
        let color = TIMBER.shade([0.8, 0.95, 0.87][usize::from(board % 3)]);
        mesh.slab(half, [-1.05, 1.05], [height(board), height(board + 1)], color);
    }
    mesh.block([-2.13, -1.9], [-0.42, 0.42], [0.2, 2.0], TAR);
    for x in [-1.74, 1.74] {
        mesh.sheet(&[[x, -1.75, 4.8], [x, 1.75, 4.8], [x, 0.0, 6.5]], TIMBER);
    }
    for side in [-1.0, 1.0] {
        for (course, shade) in [(0.0, 1.0), (1.0, 0.92), (2.0, 1.04)] {
            let at = |down: f64, lift: f64| Point3::new(0.0, side * 0.7 * down, 6.55 - 0.68 * down + lift);
            let (top, foot) = (at(course, 0.0), at(course + 1.1, 0.1));
            let mut boards = Mesh::default();
            boards.cuboid([0.0, -2.15, -0.05], [top.distance(foot), 2.15, 0.05], SHINGLE.shade(shade));
            mesh.append(&boards, along(top, foot), Color::WHITE);
        }
    }
}
