//! Sanitary ware.

use super::shapes::*;
use crate::{
    furniture::{Piece, symbol::*},
    kit::Mesh,
};

catalogue! {
    BATHTUB {
        piece: Piece::solid("bathtub", 1.7, 0.72, 0.68),
        mesh: bathtub,
        symbol: [OUTLINE, Soft([0.05, 0.12, 0.95, 0.88], Water), Oval([0.1, 0.44, 0.15, 0.56], Plain)],
    }
    SHOWER {
        piece: Piece::solid("shower", 0.85, 0.85, 2.0),
        mesh: shower,
        symbol: [Box(ALL, Water), DIAGONAL, OTHER_DIAGONAL, Oval([0.43, 0.43, 0.57, 0.57], Plain)],
    }
    WASHBASIN {
        piece: Piece::solid("washbasin", 0.55, 0.42, 0.98),
        mesh: washbasin,
        symbol: [Soft(ALL, Plain), Oval([0.14, 0.24, 0.86, 0.9], Water)],
    }
    MIRROR {
        piece: Piece::loose("mirror", 0.5, 0.03, 0.7).raised(1.15).hung(),
        mesh: mirror,
    }
    TOILET {
        piece: Piece::solid("toilet", 0.4, 0.66, 0.8),
        mesh: toilet,
        symbol: [Oval([0.04, 0.22, 0.96, 1.0], Plain), Oval([0.22, 0.4, 0.78, 0.88], Water), Box([0.0, 0.0, 1.0, 0.28], Plain)],
    }
    TOILET_CUBICLE {
        piece: Piece::solid("toiletCubicle", 0.9, 1.4, 1.95),
        mesh: toilet_cubicle,
        symbol: [OUTLINE, Oval([0.3, 0.1, 0.7, 0.47], Water), Box([0.28, 0.0, 0.72, 0.13], Plain), Line(&[(0.1, 1.0), (0.75, 0.75)])],
    }
    TOWEL_RAIL {
        piece: Piece::loose("towelRail", 0.5, 0.08, 0.8).raised(0.7).hung(),
        mesh: towel_rail,
    }
}

fn bathtub(mesh: &mut Mesh) {
    mesh.pair([0.77, 0.85], [0.0, 0.72], [0.0, 0.56], ENAMEL);
    for y in [[0.0, 0.08], [0.64, 0.72]] {
        mesh.slab(0.77, y, [0.0, 0.56], ENAMEL);
    }
    patch(mesh, [-0.77, 0.77], [0.08, 0.64], 0.36, GLASS);
    mesh.block([-0.83, -0.8], [0.34, 0.38], [0.56, 0.65], CHROME);
    mesh.block([-0.83, -0.66], [0.34, 0.38], [0.65, 0.68], CHROME);
}

/// The screen is only a frame, since a pane would hide what it is.
fn shower(mesh: &mut Mesh) {
    mesh.basin(0.425, [0.02, 0.85], [0.0, 0.1], ENAMEL, ENAMEL.shade(0.9));
    mesh.slab(0.425, [0.0, 0.02], [0.0, 2.0], TEAL.mix(GLASS, 0.6));
    mesh.drum([0.0, 0.43, 0.05], 0.045, 0.005, PEWTER);
    mesh.pair([0.4, 0.42], [0.825, 0.845], [0.1, 1.93], CHROME);
    mesh.pair([0.4, 0.42], [0.02, 0.825], [1.93, 1.95], CHROME);
    mesh.slab(0.42, [0.825, 0.845], [1.93, 1.95], CHROME);
    mesh.block([-0.4, -0.12], [0.83, 0.84], [0.1, 1.93], GLASS);
    mesh.slab(0.012, [0.02, 0.045], [1.05, 1.9], PEWTER);
    mesh.slab(0.012, [0.045, 0.32], [1.875, 1.9], PEWTER);
    mesh.slab(0.12, [0.02, 0.07], [1.0, 1.05], PEWTER);
    mesh.drum([0.0, 0.32, 1.85], 0.11, 0.025, PEWTER);
}

fn washbasin(mesh: &mut Mesh) {
    mesh.slab(0.26, [0.0, 0.38], [0.0, 0.74], ASH.shade(0.85));
    fronts(mesh, [-0.26, 0.26], 0.38, [0.08, 0.73], [1, 2], ASH);
    mesh.slab(0.275, [0.0, 0.42], [0.74, 0.85], ENAMEL);
    oval(mesh, [0.0, 0.245], [0.2, 0.135], &[(1.0, 0.85), (1.0, 0.854)], GLASS.shade(0.9));
    mesh.slab(0.015, [0.04, 0.07], [0.85, 0.955], CHROME);
    mesh.slab(0.015, [0.04, 0.18], [0.955, 0.98], CHROME);
}

fn mirror(mesh: &mut Mesh) {
    mesh.slab(0.25, [0.0, 0.025], [0.0, 0.7], PEWTER);
    facing(mesh, [-0.235, 0.235], 0.03, [0.015, 0.685], GLASS);
}

fn toilet(mesh: &mut Mesh) {
    mesh.slab(0.19, [0.0, 0.17], [0.36, 0.79], ENAMEL);
    mesh.drum([0.0, 0.085, 0.79], 0.03, 0.01, CHROME);
    mesh.slab(0.11, [0.02, 0.3], [0.0, 0.36], ENAMEL);
    oval(mesh, [0.0, 0.41], [0.195, 0.25], &[(0.6, 0.0), (0.62, 0.16), (1.0, 0.36), (1.0, 0.42)], ENAMEL);
    oval(mesh, [0.0, 0.42], [0.115, 0.16], &[(1.0, 0.42), (1.0, 0.424)], GLASS.shade(0.8));
}

fn toilet_cubicle(mesh: &mut Mesh) {
    toilet(mesh);
    mesh.pair([0.43, 0.45], [0.0, 1.38], [0.0, 1.95], CHROME);
    mesh.slab(0.42, [1.35, 1.38], [0.15, 1.9], TEAL);
    mesh.block([0.3, 0.36], [1.38, 1.4], [0.98, 1.04], ENAMEL);
}

fn towel_rail(mesh: &mut Mesh) {
    mesh.pair([0.225, 0.25], [0.0, 0.05], [0.0, 0.8], CHROME);
    parted([0.0, 0.8], 5, 0.135).for_each(|z| mesh.slab(0.225, [0.02, 0.045], z, CHROME));
    mesh.slab(0.16, [0.01, 0.08], [0.2, 0.6], NAVY);
}
