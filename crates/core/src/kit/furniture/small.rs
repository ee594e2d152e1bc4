//! What stands on a table.

use super::Model;
use crate::{
    kit::{Mesh, joinery::*},
    plan::furniture::catalogue::*,
};

pub const MODELS: &[Model] = &[
    Model::new(CANDLE, candle),
    Model::new(TABLEWARE, tableware),
    Model::new(TANKARDS, tankards),
    Model::new(BOOKS, books),
    Model::new(LOAVES, loaves),
    Model::new(SCALES, scales),
    Model::new(CLOTH, cloth),
];

fn candle(mesh: &mut Mesh) {
    mesh.turned([0.0, 0.06, 0.0], 1.0, &[(0.06, 0.0), (0.015, 0.03), (0.03, 0.08)], BRASS);
    mesh.taper([0.0, 0.06, 0.08], 0.18);
}

fn tableware(mesh: &mut Mesh) {
    for (x, y) in [(-0.18, 0.12), (0.18, 0.28)] {
        mesh.turned([x, y, 0.0], 1.0, &[(0.07, 0.0), (0.12, 0.025)], LINEN);
    }
    mesh.jug([-0.03, 0.31, 0.0], 0.22, BRICK);
    mesh.drum([0.12, 0.07, 0.0], 0.04, 0.09, STEEL);
}

fn tankards(mesh: &mut Mesh) {
    for (x, y) in [(-0.14, 0.07), (0.1, 0.19)] {
        mesh.drum([x, y, 0.0], 0.055, 0.135, STEEL.shade(0.8));
        mesh.drum([x, y, 0.135], 0.047, 0.025, LINEN);
        mesh.block([x + 0.045, x + 0.09], [y - 0.01, y + 0.01], [0.03, 0.11], IRON);
    }
}

fn books(mesh: &mut Mesh) {
    mesh.block([-0.3, 0.08], [0.02, 0.29], [0.0, 0.015], WALNUT);
    for x in [-0.285, -0.105] {
        mesh.block([x, x + 0.17], [0.035, 0.275], [0.015, 0.04], LINEN);
    }
    for (z, inset, color) in [(0.0, 0.0, RED), (0.04, 0.012, GREEN), (0.08, 0.02, BLUE)] {
        mesh.block([0.12 + inset, 0.3 - inset / 2.0], [inset, 0.25 - inset], [z, z + 0.04], color);
    }
}

fn loaves(mesh: &mut Mesh) {
    mesh.slab(0.275, [0.0, 0.35], [0.0, 0.02], PINE);
    for (x, y, radius) in [(-0.15, 0.13, 0.115), (0.15, 0.11, 0.09), (0.03, 0.25, 0.09)] {
        mesh.loaf([x, y, 0.02], radius);
    }
}

fn scales(mesh: &mut Mesh) {
    mesh.turned([0.0, 0.09, 0.0], 1.0, &[(0.07, 0.0), (0.012, 0.04), (0.012, 0.4)], BRASS);
    mesh.slab(0.16, [0.083, 0.097], [0.35, 0.365], BRASS);
    mesh.pair([0.146, 0.154], [0.086, 0.094], [0.12, 0.35], IRON);
    for x in [-0.15, 0.15] {
        mesh.turned([x, 0.09, 0.09], 1.0, &[(0.03, 0.0), (0.075, 0.035)], BRASS);
    }
}

fn cloth(mesh: &mut Mesh) {
    for (x, z, color) in [(-0.19, 0.065, RED), (-0.06, 0.065, BLUE), (-0.125, 0.155, STRAW)] {
        mesh.roll([x, 0.0, z], 0.065, 0.45, color);
    }
    mesh.block([0.06, 0.3], [0.05, 0.4], [0.0, 0.05], GREEN);
    mesh.block([0.07, 0.29], [0.07, 0.38], [0.05, 0.1], LINEN);
}
