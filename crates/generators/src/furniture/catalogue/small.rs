//! What stands on a table.

use crate::{
    furniture::{Piece, symbol::*},
    kit::{Mesh, joinery::*},
};

catalogue! {
    CANDLE {
        piece: Piece::loose("candle", 0.12, 0.12, 0.26),
        mesh: candle,
        symbol: [Oval(ALL, Fire)],
    }
    TABLEWARE {
        piece: Piece::loose("tableware", 0.6, 0.4, 0.22),
        mesh: tableware,
        symbol: [Repeat(0.25, &[Oval([0.1, 0.2, 0.9, 0.8], Plain)])],
    }
    TANKARDS {
        piece: Piece::loose("tankards", 0.4, 0.25, 0.16),
        mesh: tankards,
        symbol: [Repeat(0.25, &[Oval([0.1, 0.2, 0.9, 0.8], Plain)])],
    }
    BOOKS {
        piece: Piece::loose("books", 0.6, 0.3, 0.12),
        mesh: books,
        symbol: [Repeat(0.3, &[Box([0.08, 0.0, 0.92, 1.0], Cloth)])],
    }
    LOAVES {
        piece: Piece::loose("loaves", 0.55, 0.35, 0.12),
        mesh: loaves,
        symbol: [Repeat(0.18, &[Oval([0.1, 0.0, 0.9, 1.0], Cloth)])],
    }
    SCALES {
        piece: Piece::loose("scales", 0.45, 0.18, 0.4),
        mesh: scales,
        symbol: [Repeat(0.25, &[Oval([0.1, 0.2, 0.9, 0.8], Plain)])],
    }
    CLOTH {
        piece: Piece::loose("cloth", 0.6, 0.45, 0.22),
        mesh: cloth,
        symbol: [Repeat(0.3, &[Box([0.08, 0.0, 0.92, 1.0], Cloth)])],
    }
}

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
