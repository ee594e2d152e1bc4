//! Beds, and what stands beside them.

use crate::{
    Color,
    furniture::{Piece, Reach::*, symbol::*},
    kit::{Mesh, joinery::*},
};

catalogue! {
    BED {
        piece: Piece::solid("bed", 0.95, 2.0, 0.95).sleeps(1),
        mesh: bed,
        symbol: [OUTLINE, Box([0.0, 0.0, 1.0, 0.04], Stone), PILLOWS, BLANKET, Box([0.0, 0.28, 1.0, 0.38], Plain)],
        variant: ("doubleBed", BED.sized(1.45, 2.0), double_bed),
    }
    BUNK {
        piece: Piece::solid("bunk", 0.9, 2.0, 1.75).sleeps(2),
        mesh: bunk,
        symbol: [OUTLINE, PILLOWS, BLANKET, Line(&[(0.0, 0.28), (1.0, 1.0)])],
    }
    PALLET {
        piece: Piece::solid("pallet", 0.8, 1.85, 0.25).sleeps(1),
        mesh: pallet,
        symbol: [Soft(ALL, Cloth), PILLOWS],
    }
    CRADLE {
        piece: Piece::solid("cradle", 0.85, 0.45, 0.6),
        mesh: cradle,
        symbol: [Soft(ALL, Plain), Soft([0.3, 0.14, 0.92, 0.86], Cloth)],
    }
    NIGHTSTAND {
        piece: Piece::solid("nightstand", 0.4, 0.38, 0.6).reached(Nowhere),
        mesh: nightstand,
        symbol: [OUTLINE, Repeat(0.7, &[Box([0.0, 0.82, 1.0, 1.0], Cloth)])],
    }
    WASHSTAND {
        piece: Piece::solid("washstand", 0.65, 0.45, 0.95),
        mesh: washstand,
        symbol: [OUTLINE, Oval([0.24, 0.14, 0.76, 0.86], Water)],
    }
}

fn bedstead(mesh: &mut Mesh, half: f64, blanket: Color) {
    mesh.pair([half - 0.07, half], [0.0, 0.07], [0.0, 0.95], WALNUT);
    mesh.pair([half - 0.07, half], [1.93, 2.0], [0.0, 0.66], WALNUT);
    mesh.slab(half - 0.07, [0.01, 0.05], [0.25, 0.88], OAK);
    mesh.slab(half - 0.07, [1.95, 1.99], [0.22, 0.6], OAK);
    mesh.slab(half - 0.02, [0.07, 1.93], [0.2, 0.34], OAK);
    mesh.slab(half - 0.05, [0.07, 1.93], [0.34, 0.48], LINEN);
    mesh.slab(half - 0.01, [0.72, 1.92], [0.3, 0.52], blanket);
    mesh.slab(half, [0.58, 0.76], [0.32, 0.535], LINEN.shade(0.93));
}

fn bed(mesh: &mut Mesh) {
    bedstead(mesh, 0.475, BLUE);
    mesh.slab(0.28, [0.13, 0.47], [0.48, 0.59], LINEN);
}

fn double_bed(mesh: &mut Mesh) {
    bedstead(mesh, 0.725, RED);
    mesh.pair([0.06, 0.58], [0.13, 0.47], [0.48, 0.59], LINEN);
}

fn bunk(mesh: &mut Mesh) {
    mesh.legs(0.45, [0.0, 2.0], 0.07, 1.75, WALNUT);
    for z in [0.25, 1.25] {
        mesh.slab(0.43, [0.02, 1.98], [z, z + 0.12], OAK);
        mesh.slab(0.38, [0.08, 1.92], [z + 0.12, z + 0.22], LINEN);
        mesh.slab(0.4, [0.6, 1.93], [z + 0.12, z + 0.25], GREEN);
        mesh.slab(0.25, [0.12, 0.42], [z + 0.22, z + 0.31], LINEN);
    }
    for z in [0.6, 0.92, 1.62] {
        mesh.slab(0.38, [1.94, 1.98], [z, z + 0.06], OAK);
    }
}

fn pallet(mesh: &mut Mesh) {
    mesh.slab(0.4, [0.0, 1.85], [0.0, 0.14], STRAW);
    mesh.slab(0.37, [0.7, 1.75], [0.14, 0.18], STONE.shade(0.65));
    mesh.slab(0.24, [0.08, 0.38], [0.14, 0.24], STRAW.shade(1.12));
}

fn cradle(mesh: &mut Mesh) {
    mesh.basin(0.42, [0.04, 0.41], [0.12, 0.42], OAK, LINEN);
    mesh.pair([0.28, 0.33], [0.0, 0.45], [0.0, 0.12], WALNUT);
    mesh.block([-0.425, -0.14], [0.03, 0.42], [0.42, 0.6], WALNUT);
    mesh.block([0.0, 0.37], [0.09, 0.36], [0.37, 0.4], BLUE);
}

fn nightstand(mesh: &mut Mesh) {
    mesh.legs(0.18, [0.02, 0.35], 0.04, 0.34, WALNUT);
    mesh.slab(0.18, [0.02, 0.35], [0.34, 0.56], OAK);
    mesh.slab(0.2, [0.0, 0.38], [0.56, 0.6], WALNUT);
    mesh.slab(0.025, [0.35, 0.38], [0.43, 0.48], BRASS);
}

fn washstand(mesh: &mut Mesh) {
    mesh.legs(0.3, [0.02, 0.43], 0.05, 0.7, OAK);
    mesh.slab(0.28, [0.04, 0.41], [0.2, 0.23], OAK);
    mesh.slab(0.325, [0.0, 0.45], [0.7, 0.74], PINE);
    mesh.turned([-0.11, 0.23, 0.74], 1.0, &[(0.09, 0.0), (0.18, 0.09)], LINEN);
    mesh.drum([-0.11, 0.23, 0.82], 0.15, 0.015, WATER);
    mesh.jug([0.2, 0.16, 0.74], 0.21, BLUE);
}
