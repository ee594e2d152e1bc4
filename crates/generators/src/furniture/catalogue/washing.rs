//! What stands in privies, bathrooms and linen closets.

use glam::DAffine3;

use crate::{
    Color,
    furniture::{Piece, symbol::*},
    geometry::Point3,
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

/// A boxed seat, whose lid is raised against its back.
fn privy(mesh: &mut Mesh) {
    mesh.slab(0.38, [0.0, 0.52], [0.0, 0.42], OAK);
    mesh.slab(0.3, [0.52, 0.53], [0.08, 0.34], OAK.shade(0.82));
    mesh.slab(0.4, [0.0, 0.55], [0.42, 0.46], PINE);
    mesh.slab(0.4, [0.0, 0.03], [0.46, 0.95], OAK);
    mesh.drum([0.0, 0.32, 0.46], 0.19, 0.015, WALNUT);
    mesh.drum([0.0, 0.32, 0.46], 0.135, 0.02, SOOT);
    mesh.roll([0.0, 0.03, 0.67], 0.19, 0.025, WALNUT);
}

/// An oval copper tub on feet, with a towel over its rim.
fn bath(mesh: &mut Mesh) {
    // Up the outside, over the rim, and down the inside to the water.
    let profile = [(0.7, 0.1), (0.86, 0.22), (0.93, 0.54), (1.0, 0.56), (1.0, 0.59), (0.88, 0.59), (0.84, 0.44)];
    let mut tub = Mesh::default();
    tub.lathe([0.0, 0.0], &profile, 16, COPPER);
    tub.lathe([0.0, 0.0], &[(0.85, 0.44), (0.85, 0.46)], 16, WATER);
    let oval = DAffine3::from_scale(Point3::new(0.775, 0.37, 1.0));
    mesh.append(&tub, DAffine3::from_translation(Point3::Y * 0.375) * oval, Color::WHITE);
    mesh.legs(0.44, [0.2, 0.55], 0.07, 0.14, IRON);
    mesh.slab(0.14, [0.68, 0.75], [0.3, 0.6], LINEN);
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
