//! The furniture of a temple.

use glam::DAffine3;

use crate::{
    Color,
    furniture::{Piece, Reach::*, symbol::*},
    kit::{Mesh, joinery::*},
};

catalogue! {
    PEW {
        piece: Piece::solid("pew", 1.8, 0.5, 0.92).reached(Near),
        mesh: pew,
        symbol: [OUTLINE, BACKREST],
    }
    ALTAR {
        piece: Piece::solid("altar", 1.8, 0.85, 1.0),
        mesh: altar,
        symbol: [Box(ALL, Stone), Box([0.06, 0.12, 0.94, 0.88], Plain), Box([0.38, 0.0, 0.62, 1.0], Cloth)],
    }
    LECTERN {
        piece: Piece::solid("lectern", 0.55, 0.45, 1.2).reached(Near),
        mesh: lectern,
        symbol: [OUTLINE, Box([0.14, 0.2, 0.5, 0.8], Cloth), Box([0.5, 0.2, 0.86, 0.8], Cloth)],
    }
    FONT {
        piece: Piece::solid("font", 0.75, 0.75, 1.0).reached(Near),
        mesh: font,
        symbol: [Oval(ALL, Stone), Oval(INSIDE, Water)],
    }
    CANDELABRUM {
        piece: Piece::solid("candelabrum", 0.45, 0.35, 1.5).reached(Nowhere),
        mesh: candelabrum,
        symbol: [Oval([0.12, 0.0, 0.88, 1.0], Plain), Repeat(0.15, &[Oval([0.15, 0.35, 0.85, 0.65], Fire)])],
    }
    STATUE {
        piece: Piece::solid("statue", 0.6, 0.55, 2.05),
        mesh: statue,
        symbol: [OUTLINE, Oval([0.08, 0.28, 0.92, 0.72], Stone), Oval([0.32, 0.3, 0.68, 0.76], Plain)],
    }
}

fn pew(mesh: &mut Mesh) {
    mesh.slab(0.85, [0.01, 0.06], [0.3, 0.88], OAK);
    mesh.slab(0.85, [0.06, 0.46], [0.41, 0.46], OAK.shade(1.12));
    mesh.pair([0.85, 0.9], [0.0, 0.5], [0.0, 0.64], WALNUT);
    mesh.pair([0.85, 0.9], [0.0, 0.16], [0.64, 0.92], WALNUT);
}

fn altar(mesh: &mut Mesh) {
    mesh.slab(0.9, [0.0, 0.85], [0.0, 0.12], STONE);
    mesh.slab(0.76, [0.08, 0.72], [0.12, 0.88], MARBLE);
    mesh.slab(0.86, [0.02, 0.8], [0.88, 0.99], MARBLE.shade(1.05));
    mesh.slab(0.3, [0.01, 0.81], [0.4, 1.0], RED);
    mesh.slab(0.3, [0.81, 0.815], [0.4, 0.46], BRASS);
    mesh.roll([0.0, 0.81, 0.72], 0.12, 0.01, BRASS);
    mesh.legs(0.82, [0.05, 0.77], 0.12, 0.88, STONE);
}

fn lectern(mesh: &mut Mesh) {
    mesh.turned([0.0, 0.22, 0.0], 1.0, &[(0.21, 0.0), (0.18, 0.06), (0.05, 0.14), (0.045, 1.0)], WALNUT);
    let mut desk = Mesh::default();
    desk.slab(0.275, [-0.22, 0.22], [0.0, 0.04], OAK);
    desk.pair([0.01, 0.22], [-0.16, 0.16], [0.04, 0.08], LINEN);
    mesh.append(
        &desk,
        DAffine3::from_translation([0.0, 0.21, 1.0].into())
            * DAffine3::from_mat3(crate::geometry::rotation_about(0, -0.45)),
        Color::WHITE,
    );
}

fn font(mesh: &mut Mesh) {
    mesh.turned(
        [0.0, 0.375, 0.0],
        1.0,
        &[(0.3, 0.0), (0.3, 0.1), (0.13, 0.2), (0.13, 0.6), (0.36, 0.78), (0.375, 0.99)],
        MARBLE,
    );
    mesh.drum([0.0, 0.375, 0.98], 0.29, 0.02, WATER);
}

fn candelabrum(mesh: &mut Mesh) {
    mesh.turned([0.0, 0.175, 0.0], 1.0, &[(0.17, 0.0), (0.03, 0.12), (0.018, 1.28)], BRASS);
    mesh.slab(0.2, [0.165, 0.185], [1.14, 1.165], BRASS);
    mesh.pair([0.18, 0.2], [0.165, 0.185], [1.165, 1.22], BRASS);
    for (x, z) in [(-0.19, 1.22), (0.0, 1.28), (0.19, 1.22)] {
        mesh.taper([x, 0.175, z], 0.22);
    }
}

fn statue(mesh: &mut Mesh) {
    mesh.slab(0.3, [0.0, 0.55], [0.0, 0.1], STONE);
    mesh.slab(0.25, [0.04, 0.51], [0.1, 0.6], STONE.shade(1.08));
    mesh.turned([0.0, 0.27, 0.6], 1.0, &[(0.23, 0.0), (0.15, 0.7), (0.2, 1.05), (0.06, 1.18)], MARBLE);
    mesh.turned([0.0, 0.28, 1.77], 1.0, &[(0.05, 0.0), (0.11, 0.1), (0.1, 0.21), (0.04, 0.28)], MARBLE);
    for side in [-1.0, 1.0] {
        mesh.beam([side * 0.2, 0.27, 1.64], [side * 0.22, 0.33, 1.38], 0.08, MARBLE);
        mesh.beam([side * 0.22, 0.33, 1.38], [0.0, 0.47, 1.5], 0.07, MARBLE);
    }
}
