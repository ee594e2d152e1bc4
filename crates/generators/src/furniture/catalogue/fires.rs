//! Hearths, and the masonry that carries their smoke.

use crate::{
    furniture::{Piece, Reach::*, symbol::*},
    kit::{Mesh, joinery::*},
};

catalogue! {
    FIREPLACE {
        piece: Piece::solid("fireplace", 1.3, 0.5, 1.35),
        mesh: fireplace,
        symbol: [
            Box(ALL, Stone), Box([0.0, 0.0, 1.0, 0.8], Dark),
            Shape(&[(0.3, 0.22), (0.7, 0.22), (0.8, 0.8), (0.2, 0.8)], Fire),
        ],
    }
    OVEN {
        piece: Piece::solid("oven", 1.3, 0.8, 1.5),
        mesh: oven,
        symbol: [Box(ALL, Stone), Oval([0.2, 0.12, 0.8, 0.8], Fire), Box([0.38, 0.74, 0.62, 1.0], Dark)],
    }
    FORGE {
        piece: Piece::solid("forge", 1.6, 1.0, 2.0),
        mesh: forge,
        symbol: [Box(ALL, Stone), Box([0.0, 0.0, 1.0, 0.22], Dark), Soft([0.2, 0.32, 0.8, 0.86], Fire)],
    }
    CHIMNEY_BREAST {
        piece: Piece::solid("chimneyBreast", 0.9, 0.45, 2.5).reached(Nowhere),
        mesh: chimney_breast,
        symbol: [Box(ALL, Dark), Box([0.32, 0.2, 0.68, 0.7], Plain)],
    }
}

fn fireplace(mesh: &mut Mesh) {
    mesh.slab(0.65, [0.0, 0.5], [0.0, 0.05], STONE.shade(0.8));
    mesh.pair([0.4, 0.61], [0.0, 0.45], [0.05, 0.92], STONE);
    mesh.slab(0.4, [0.0, 0.08], [0.05, 0.92], SOOT);
    mesh.pair([0.39, 0.4], [0.08, 0.4], [0.05, 0.92], SOOT);
    mesh.slab(0.61, [0.0, 0.45], [0.92, 1.27], STONE.shade(1.06));
    mesh.slab(0.65, [0.0, 0.5], [1.27, 1.35], WALNUT);
    mesh.beam([-0.27, 0.22, 0.1], [0.27, 0.36, 0.1], 0.09, WALNUT);
    mesh.beam([-0.25, 0.38, 0.11], [0.25, 0.2, 0.17], 0.08, WALNUT);
    for (x, height) in [(-0.13, 0.3), (0.01, 0.48), (0.14, 0.34)] {
        mesh.flame([x, 0.28, 0.16], height);
    }
}

fn oven(mesh: &mut Mesh) {
    mesh.slab(0.62, [0.0, 0.75], [0.0, 0.7], BRICK);
    mesh.slab(0.65, [0.0, 0.8], [0.7, 0.77], STONE);
    mesh.cutout(
        &[(-0.6, 0.77), (0.6, 0.77), (0.6, 1.15), (0.46, 1.5), (-0.46, 1.5), (-0.6, 1.15)],
        [0.0, 0.66],
        LINEN.shade(0.92),
    );
    for (half, front, color) in [(0.36, 0.7, BRICK), (0.26, 0.71, SOOT)] {
        mesh.cutout(
            &[
                (-half, 0.77),
                (half, 0.77),
                (half, 0.77 + half),
                (half / 2.0, 0.77 + 1.5 * half),
                (-half / 2.0, 0.77 + 1.5 * half),
                (-half, 0.77 + half),
            ],
            [0.66, front],
            color,
        );
    }
    mesh.slab(0.18, [0.71, 0.72], [0.77, 0.85], FLAME);
    mesh.slab(0.32, [0.75, 0.76], [0.06, 0.5], SOOT);
    for x in [-0.18, 0.0, 0.18] {
        mesh.roll([x, 0.76, 0.15], 0.08, 0.03, PINE);
    }
}

fn forge(mesh: &mut Mesh) {
    mesh.basin(0.8, [0.0, 1.0], [0.0, 0.78], STONE.shade(0.8), SOOT);
    mesh.slab(0.8, [0.0, 0.2], [0.78, 1.45], BRICK);
    mesh.slab(0.5, [0.2, 0.21], [0.78, 1.45], SOOT);
    mesh.cutout(
        &[(-0.75, 1.45), (0.75, 1.45), (0.75, 1.55), (0.45, 2.0), (-0.45, 2.0), (-0.75, 1.55)],
        [0.0, 0.55],
        BRICK.shade(0.85),
    );
    mesh.turned([0.0, 0.62, 0.73], 1.0, &[(0.3, 0.0), (0.2, 0.09)], RED.shade(1.3));
    for (x, y) in [(-0.1, 0.6), (0.08, 0.7), (0.06, 0.52)] {
        mesh.flame([x, y, 0.8], 0.24);
    }
    mesh.cutout(&[(0.4, 0.8), (0.78, 0.78), (0.78, 1.02)], [0.5, 0.8], WALNUT);
}

fn chimney_breast(mesh: &mut Mesh) {
    mesh.slab(0.45, [0.0, 0.45], [0.0, 2.5], STONE.shade(1.1));
}
