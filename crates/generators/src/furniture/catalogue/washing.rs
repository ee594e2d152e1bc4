//! What stands in privies, bathrooms and linen closets.

use crate::{
    furniture::{Piece, symbol::*},
    kit::{Mesh, joinery::*},
};

catalogue! {
    PRIVY {
        piece: Piece::solid("privy", 0.8, 0.55, 0.95),
        mesh: privy,
        symbol: [OUTLINE, Oval([0.3, 0.25, 0.7, 0.82], Dark)],
    }
    BATH {
        piece: Piece::solid("bath", 1.55, 0.75, 0.6),
        mesh: bath,
        symbol: [Soft(ALL, Plain), Soft([0.06, 0.12, 0.94, 0.88], Water)],
    }
    LINEN_PRESS {
        piece: Piece::solid("linenPress", 1.1, 0.42, 1.8),
        mesh: linen_press,
        symbol: [OUTLINE, Repeat(0.36, &[Soft([0.1, 0.14, 0.9, 0.86], Cloth)])],
    }
}

fn privy(mesh: &mut Mesh) {
    mesh.slab(0.38, [0.0, 0.52], [0.0, 0.42], OAK);
    mesh.slab(0.4, [0.0, 0.55], [0.42, 0.46], PINE);
    mesh.slab(0.4, [0.0, 0.03], [0.46, 0.95], OAK);
    mesh.drum([0.0, 0.3, 0.46], 0.16, 0.025, WALNUT);
    mesh.drum([0.0, 0.3, 0.485], 0.025, 0.04, OAK);
}

fn bath(mesh: &mut Mesh) {
    mesh.legs(0.66, [0.08, 0.67], 0.08, 0.1, IRON);
    mesh.basin(0.775, [0.0, 0.75], [0.1, 0.58], COPPER, WATER);
    mesh.block([0.3, 0.62], [0.66, 0.755], [0.3, 0.6], LINEN);
}

fn linen_press(mesh: &mut Mesh) {
    let boards = [0.12, 0.56, 1.0, 1.42];
    mesh.shelving(0.55, 0.42, 1.8, &boards, PINE);
    for (index, board) in boards.into_iter().enumerate() {
        let dyed = DYES[index];
        mesh.block([-0.48, -0.18], [0.05, 0.38], [board, board + 0.26], LINEN);
        mesh.block([-0.15, 0.15], [0.05, 0.38], [board, board + 0.17], if index % 2 == 0 { dyed } else { LINEN });
        mesh.block([0.18, 0.48], [0.05, 0.38], [board, board + 0.22], if index % 2 == 0 { LINEN } else { dyed });
    }
}
