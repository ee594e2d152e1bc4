//! Chests, cupboards and shelves.

use crate::{
    furniture::{Piece, symbol::*},
    kit::{Mesh, joinery::*},
};

catalogue! {
    GLOBE {
        piece: Piece::solid("globe", 0.5, 0.5, 1.05),
        mesh: globe,
        symbol: [Oval(ALL, Water)],
        rooms: [("study", 0.3), ("library", 0.6)],
    }
    CHEST {
        piece: Piece::solid("chest", 1.0, 0.5, 0.55),
        mesh: chest,
        symbol: [OUTLINE, Repeat(0.45, &[Box([0.42, 0.0, 0.58, 1.0], Stone)])],
    }
    STRONGBOX {
        piece: Piece::solid("strongbox", 0.8, 0.55, 0.7),
        mesh: strongbox,
        symbol: [Box(ALL, Stone), Box([0.1, 0.14, 0.9, 0.86], Plain), Box([0.43, 0.75, 0.57, 1.0], Dark)],
    }
    WARDROBE {
        piece: Piece::solid("wardrobe", 1.15, 0.55, 1.95),
        mesh: wardrobe,
        symbol: [OUTLINE, Line(&[(0.0, 0.5), (1.0, 0.5)]), Repeat(0.2, &[Line(&[(0.6, 0.15), (0.4, 0.85)])])],
    }
    DRESSER {
        piece: Piece::solid("dresser", 1.3, 0.45, 1.85),
        mesh: dresser,
        symbol: [OUTLINE, Repeat(0.42, &[Box([0.0, 0.0, 1.0, 0.55], Cloth)])],
    }
    SIDEBOARD {
        piece: Piece::solid("sideboard", 1.4, 0.45, 0.9),
        mesh: sideboard,
        symbol: [OUTLINE, Repeat(0.7, &[Box([0.0, 0.82, 1.0, 1.0], Cloth)])],
    }
    SHELVES {
        piece: Piece::solid("shelves", 1.2, 0.38, 1.8),
        mesh: shelves,
        symbol: [Repeat(0.6, &[OUTLINE, DIAGONAL])],
    }
    BOOKCASE {
        piece: Piece::solid("bookcase", 1.2, 0.35, 2.0),
        mesh: bookcase,
        symbol: [OUTLINE, Repeat(0.13, &[Box([0.0, 0.0, 1.0, 0.72], Cloth)])],
    }
}

fn chest(mesh: &mut Mesh) {
    mesh.slab(0.48, [0.02, 0.47], [0.0, 0.38], OAK);
    mesh.slab(0.49, [0.01, 0.48], [0.39, 0.48], WALNUT);
    mesh.slab(0.49, [0.09, 0.4], [0.48, 0.54], WALNUT);
    mesh.slab(0.47, [0.03, 0.46], [0.38, 0.39], SOOT);
    mesh.pair([0.27, 0.34], [0.0, 0.49], [0.0, 0.49], IRON);
    mesh.pair([0.27, 0.34], [0.08, 0.41], [0.49, 0.55], IRON);
    mesh.slab(0.05, [0.47, 0.5], [0.3, 0.44], BRASS);
}

fn strongbox(mesh: &mut Mesh) {
    mesh.slab(0.38, [0.02, 0.5], [0.0, 0.68], IRON);
    mesh.slab(0.4, [0.0, 0.52], [0.48, 0.53], STEEL);
    for x in [[0.08, 0.14], [0.3, 0.36]] {
        mesh.pair(x, [0.005, 0.515], [0.0, 0.7], STEEL.shade(0.7));
    }
    mesh.slab(0.06, [0.5, 0.55], [0.32, 0.5], BRASS);
}

fn wardrobe(mesh: &mut Mesh) {
    mesh.legs(0.53, [0.02, 0.5], 0.08, 0.1, WALNUT);
    mesh.slab(0.54, [0.0, 0.51], [0.1, 1.86], WALNUT);
    mesh.slab(0.575, [0.0, 0.55], [1.86, 1.95], OAK);
    mesh.doors(0.48, 0.55, [0.48, 1.78], OAK);
    mesh.doors(0.48, 0.55, [0.17, 0.41], OAK);
}

fn dresser(mesh: &mut Mesh) {
    mesh.slab(0.62, [0.0, 0.41], [0.0, 0.82], OAK);
    mesh.slab(0.65, [0.0, 0.45], [0.82, 0.87], PINE);
    mesh.doors(0.56, 0.45, [0.1, 0.74], PINE);
    mesh.shelving(0.6, 0.2, 1.8, &[1.2, 1.52], OAK);
    mesh.slab(0.65, [0.0, 0.25], [1.8, 1.85], WALNUT);
    for (x, color) in [(-0.36, LINEN), (0.0, BLUE), (0.36, LINEN)] {
        mesh.roll([x, 0.06, 1.32], 0.12, 0.02, color);
        mesh.roll([x, 0.06, 1.63], 0.11, 0.02, LINEN);
    }
    mesh.jug([0.35, 0.3, 0.87], 0.24, BRICK);
}

fn sideboard(mesh: &mut Mesh) {
    mesh.legs(0.66, [0.02, 0.4], 0.07, 0.2, WALNUT);
    mesh.slab(0.67, [0.0, 0.41], [0.2, 0.85], WALNUT);
    mesh.slab(0.7, [0.0, 0.45], [0.85, 0.9], OAK);
    mesh.doors(0.6, 0.45, [0.26, 0.62], OAK);
    mesh.doors(0.6, 0.45, [0.67, 0.8], OAK);
}

fn shelves(mesh: &mut Mesh) {
    mesh.shelving(0.6, 0.38, 1.8, &[0.12, 0.6, 1.02, 1.44], PINE);
    for (x, z, color) in [
        (-0.35, 0.6, BRICK),
        (-0.08, 0.6, LINEN),
        (0.33, 1.02, GREEN),
        (0.08, 1.02, BRICK),
        (-0.3, 1.44, BLUE),
        (0.3, 1.44, LINEN),
    ] {
        mesh.jug([x, 0.22, z], 0.28, color);
    }
    mesh.sack([-0.3, 0.2, 0.12], 0.4, STRAW);
    mesh.block([0.05, 0.5], [0.05, 0.34], [0.12, 0.4], OAK);
    mesh.block([0.18, 0.5], [0.06, 0.32], [0.6, 0.78], WALNUT);
    mesh.block([-0.5, -0.15], [0.06, 0.32], [1.02, 1.16], RED);
}

fn bookcase(mesh: &mut Mesh) {
    let boards = [0.1, 0.48, 0.86, 1.24, 1.62];
    mesh.shelving(0.6, 0.35, 1.96, &boards, WALNUT);
    mesh.slab(0.6, [0.0, 0.35], [1.96, 2.0], OAK);
    for (row, z) in boards.into_iter().enumerate() {
        for index in 0..7 - row % 2 {
            let (x, pick) = (-0.55 + index as f64 * 0.155, index * 3 + row * 2);
            mesh.block([x, x + 0.14], [0.04, 0.3], [z, z + 0.21 + (pick % 4) as f64 * 0.03], DYES[pick % DYES.len()]);
        }
    }
}

fn globe(mesh: &mut Mesh) {
    let stand = [(0.2, 0.0), (0.18, 0.04), (0.04, 0.1), (0.06, 0.3), (0.03, 0.5), (0.08, 0.62)];
    mesh.turned([0.0, 0.25, 0.0], 1.0, &stand, WALNUT);
    let ball = [(0.06, 0.0), (0.16, 0.07), (0.21, 0.21), (0.16, 0.35), (0.04, 0.42)];
    mesh.turned([0.0, 0.25, 0.6], 1.0, &ball, WATER);
    mesh.drum([0.0, 0.25, 0.8], 0.25, 0.025, BRASS);
    mesh.drum([0.0, 0.25, 1.01], 0.012, 0.04, BRASS);
}
