//! Tables to eat at and their chairs, indoors and on a balcony.

use super::shapes::*;
use crate::{
    Color,
    furniture::{Piece, Reach::*, symbol::*},
    kit::Mesh,
};

catalogue! {
    DINING_TABLE {
        piece: Piece::solid("diningTable", 1.4, 0.85, 0.75).reached(Near),
        mesh: dining_table,
    }
    DINING_CHAIR {
        piece: Piece::solid("diningChair", 0.44, 0.46, 0.84).reached(Near).seats(1),
        mesh: |mesh| shell_chair(mesh, GRAPHITE.shade(1.25), ASH),
        symbol: [Soft(ALL, Plain), BACKREST],
    }
    STACKING_CHAIR {
        piece: Piece::solid("stackingChair", 0.44, 0.46, 0.84).reached(Near).seats(1),
        mesh: |mesh| shell_chair(mesh, CORAL, PEWTER),
        symbol: [Soft(ALL, Plain), BACKREST],
    }
    CAFE_TABLE {
        piece: Piece::solid("cafeTable", 0.7, 0.7, 0.74).reached(Nowhere),
        mesh: cafe_table,
        symbol: [Oval(ALL, Plain)],
    }
    FRUIT_BOWL {
        piece: Piece::loose("fruitBowl", 0.28, 0.28, 0.13),
        mesh: fruit_bowl,
        symbol: [Oval(ALL, Plain)],
    }
    PATIO_CHAIR {
        piece: Piece::solid("patioChair", 0.52, 0.55, 0.84).reached(Near),
        mesh: patio_chair,
        symbol: [OUTLINE, BACKREST],
    }
    PLANT_TROUGH {
        piece: Piece::solid("plantTrough", 0.9, 0.34, 0.8).reached(Nowhere),
        mesh: plant_trough,
        symbol: [OUTLINE, Repeat(0.3, &[Oval(ALL, Leaf)])],
    }
}

fn dining_table(mesh: &mut Mesh) {
    mesh.legs(0.66, [0.04, 0.81], 0.05, 0.715, ASH.shade(0.88));
    mesh.slab(0.7, [0.0, 0.85], [0.715, 0.75], ASH);
}

/// A moulded seat and back on thin legs.
fn shell_chair(mesh: &mut Mesh, shell: Color, legs: Color) {
    mesh.legs(0.2, [0.05, 0.44], 0.025, 0.43, legs);
    let side = [(0.05, 0.43), (0.46, 0.43), (0.46, 0.46), (0.09, 0.46), (0.025, 0.84), (0.0, 0.84)];
    profile(mesh, &side, [-0.22, 0.22], shell);
}

fn cafe_table(mesh: &mut Mesh) {
    mesh.turned([0.0, 0.35, 0.0], 1.0, &[(0.2, 0.0), (0.03, 0.04), (0.03, 0.71)], GRAPHITE);
    mesh.lathe([0.0, 0.35], &[(0.35, 0.71), (0.35, 0.74)], 16, ENAMEL);
}

fn fruit_bowl(mesh: &mut Mesh) {
    mesh.turned([0.0, 0.14, 0.0], 1.0, &[(0.06, 0.0), (0.14, 0.07)], ENAMEL);
    for (x, y, color) in [(-0.05, 0.11, CORAL), (0.05, 0.12, LIME), (0.0, 0.19, MUSTARD)] {
        mesh.turned([x, y, 0.07], 1.0, &[(0.04, 0.0), (0.045, 0.03), (0.02, 0.06)], color);
    }
}

fn patio_chair(mesh: &mut Mesh) {
    mesh.legs(0.26, [0.02, 0.53], 0.03, 0.6, GRAPHITE);
    mesh.pair([0.21, 0.26], [0.0, 0.55], [0.6, 0.625], TEAK);
    mesh.pair([0.19, 0.22], [0.0, 0.02], [0.4, 0.84], GRAPHITE);
    parted([0.04, 0.54], 4, 0.02).for_each(|y| mesh.slab(0.23, y, [0.4, 0.425], TEAK));
    parted([0.5, 0.85], 3, 0.03).for_each(|z| mesh.slab(0.225, [0.02, 0.04], z, TEAK));
}

fn plant_trough(mesh: &mut Mesh) {
    mesh.basin(0.45, [0.02, 0.32], [0.0, 0.4], PEWTER, BLACK);
    for (x, height) in [(-0.28, 0.36), (0.0, 0.45), (0.28, 0.33)] {
        leaves(mesh, [x, 0.17, 0.35], 0.17, height, 12);
    }
}
