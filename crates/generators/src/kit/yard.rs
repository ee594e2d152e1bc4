//! What stands in a yard. Each is built in metres round the origin, unless it says otherwise.

use glam::DAffine3;

use super::{Mesh, WHITE, joinery::*, pieces};
use crate::{Color, geometry::Point3};

pieces! {
    WELL("well") = well;
    CART("cart") = cart;
    WASHING_LINE("washingLine") = washing_line;
    VEGETABLE_BED("vegetableBed") = vegetable_bed;
    SHED("shed") = shed;
    /// Stretched: eight pickets on two rails.
    FENCE("fence") as Stretched = fence;
}

const SHINGLE: Color = Color::hex(0x9a5f46);
const SOIL: Color = Color::hex(0x5f4a38);

fn well(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.75, 0.0), (0.72, 0.66)], 10, STONE.shade(0.92));
    mesh.lathe([0.0; 2], &[(0.8, 0.66), (0.8, 0.8)], 10, STONE.shade(1.1));
    mesh.drum([0.0, 0.0, 0.8], 0.56, 0.01, WATER.shade(0.35));
    mesh.pair([0.6, 0.7], [-0.05, 0.05], [0.8, 2.2], WALNUT);
    mesh.beam([-0.85, 0.0, 1.55], [0.7, 0.0, 1.55], 0.11, OAK);
    mesh.beam([0.0, 0.0, 1.5], [0.0, 0.0, 1.15], 0.02, STRAW);
    mesh.turned([0.0, 0.0, 0.93], 1.0, &[(0.1, 0.0), (0.13, 0.22)], OAK);
    let mut roof = Mesh::default();
    pitched(&mut roof, 0.75, 0.95, [1.85, 2.45]);
    mesh.append(&roof, DAffine3::from_cols(Point3::Y, Point3::NEG_X, Point3::Z, Point3::ZERO), WHITE);
}

/// Two slopes whose ridge runs along y.
fn pitched(mesh: &mut Mesh, half_span: f64, half_length: f64, [eaves, ridge]: [f64; 2]) {
    let under = [(-half_span, eaves), (0.0, ridge - 0.08), (half_span, eaves)];
    let over = [(half_span, eaves + 0.08), (0.0, ridge), (-half_span, eaves + 0.08)];
    mesh.cutout(&[under, over].concat(), [-half_length, half_length], SHINGLE);
}

fn cart(mesh: &mut Mesh) {
    mesh.basin(1.0, [-0.5, 0.5], [0.55, 0.95], OAK, STRAW);
    for y in [-0.62, 0.56] {
        mesh.hoop((0.0, 0.52), [0.44, 0.52], [0.0, 360.0], [y, y + 0.06], WALNUT);
        for spoke in [0.0, 60.0, 120.0].map(|angle| crate::geometry::direction(angle) * 0.46) {
            mesh.beam([-spoke.x, y + 0.03, 0.52 - spoke.y], [spoke.x, y + 0.03, 0.52 + spoke.y], 0.045, PINE);
        }
        mesh.beam([0.7, y * 0.7, 0.58], [2.0, y * 0.6, 0.04], 0.06, OAK);
    }
    mesh.beam([0.0, -0.66, 0.52], [0.0, 0.66, 0.52], 0.09, IRON);
    mesh.sack([-0.45, 0.1, 0.8], 0.65, LINEN.shade(0.9));
    mesh.cask([0.4, -0.05, 0.8], 0.28, 0.55);
}

fn washing_line(mesh: &mut Mesh) {
    mesh.pair([1.9, 1.98], [-0.04, 0.04], [0.0, 2.0], OAK);
    mesh.beam([-1.9, 0.0, 1.85], [1.9, 0.0, 1.85], 0.02, STRAW);
    let washing =
        [(-1.6, -0.5, 1.15, LINEN), (-0.35, 0.15, 0.7, BLUE), (0.3, 0.7, 0.55, RED), (0.85, 1.6, 0.95, LINEN)];
    for (left, right, drop, color) in washing {
        let (top, hem) = (1.85, 1.85 - drop);
        mesh.sheet(&[[left, 0.0, top], [right, 0.0, top], [right, 0.15, hem], [left, 0.15, hem]], color.shade(1.05));
    }
}

fn vegetable_bed(mesh: &mut Mesh) {
    mesh.basin(1.4, [-0.8, 0.8], [0.0, 0.18], OAK, SOIL);
    for (y, green) in [(-0.48, 0x7fa650), (0.0, 0x5d8a58), (0.48, 0x93ad4e)] {
        for x in (0..6).map(|plant| f64::from(plant) * 0.44 - 1.1) {
            mesh.lathe([x, y], &[(0.1, 0.13), (0.19, 0.25), (0.0, 0.38)], 5, Color::hex(green));
        }
    }
}

fn shed(mesh: &mut Mesh) {
    let boards = Color::hex(0x8a6a4a);
    mesh.cutout(&[(-1.0, 0.0), (1.0, 0.0), (1.0, 1.85), (0.0, 2.55), (-1.0, 1.85)], [-1.2, 1.2], boards.shade(0.7));
    for board in (0..8).map(|board| f64::from(board) * 0.23 + 0.02) {
        mesh.slab(
            1.015,
            [-1.215, 1.215],
            [board, board + 0.2],
            boards.shade(if board % 0.46 < 0.2 { 1.0 } else { 1.1 }),
        );
    }
    mesh.slab(0.38, [1.2, 1.25], [0.0, 1.75], GREEN.shade(0.85));
    pitched(mesh, 1.25, 1.4, [1.68, 2.64]);
}

fn fence(mesh: &mut Mesh) {
    for left in (0..8).map(|picket| f64::from(picket) / 8.0 + 0.03) {
        let outline = [(left, 0.0), (left + 0.065, 0.0), (left + 0.065, 0.9), (left + 0.0325, 1.0), (left, 0.9)];
        mesh.sheet(&outline.map(|(x, z)| [x, 0.0, z]), WHITE);
    }
    for rail in [0.22, 0.66] {
        mesh.cuboid([0.0, 0.1, rail], [1.0, 1.0, rail + 0.08], WHITE.shade(0.9));
    }
    mesh.cuboid([0.0, 0.0, 0.0], [0.04, 1.5, 1.05], WHITE.shade(0.9));
}
