//! Today's beds, and what stands beside them.

use super::shapes::*;
use crate::{
    Color,
    furniture::{Piece, Reach::*, symbol::*},
    kit::Mesh,
};

catalogue! {
    SINGLE_BED {
        piece: Piece::solid("singleBed", 0.95, 2.0, 0.85).sleeps(1),
        mesh: |mesh| divan(mesh, 0.475, 1, MUSTARD),
        symbol: [OUTLINE, PILLOWS, BLANKET, Box([0.0, 0.28, 1.0, 0.38], Plain)],
    }
    QUEEN_BED {
        piece: Piece::solid("queenBed", 1.6, 2.0, 0.85).sleeps(2),
        mesh: |mesh| divan(mesh, 0.8, 2, TEAL),
        symbol: [OUTLINE, PILLOWS, BLANKET, Box([0.0, 0.28, 1.0, 0.38], Plain)],
    }
    BEDSIDE_TABLE {
        piece: Piece::solid("bedsideTable", 0.4, 0.36, 0.82).reached(Nowhere),
        mesh: bedside_table,
        symbol: [OUTLINE, Oval([0.25, 0.2, 0.75, 0.75], Plain)],
    }
    FITTED_WARDROBE {
        piece: Piece::solid("fittedWardrobe", 1.5, 0.58, 2.1),
        mesh: fitted_wardrobe,
        symbol: [OUTLINE, Line(&[(0.0, 0.5), (1.0, 0.5)]), Repeat(0.15, &[Line(&[(0.4, 0.15), (0.6, 0.85)])])],
    }
    DRAWERS {
        piece: Piece::solid("drawers", 0.85, 0.45, 0.85),
        mesh: drawers,
        symbol: [OUTLINE, Line(&[(0.0, 0.88), (1.0, 0.88)])],
    }
    TOY_BOX {
        piece: Piece::solid("toyBox", 0.65, 0.4, 0.5).reached(Near),
        mesh: toy_box,
        symbol: [OUTLINE, Oval([0.12, 0.2, 0.48, 0.8], Cloth)],
    }
}

/// A low bed with a padded head, a white duvet and a coloured throw over its foot.
fn divan(mesh: &mut Mesh, half: f64, pillows: usize, throw: Color) {
    cushion(mesh, [-half, half], [0.0, 0.09], [0.0, 0.85], PEWTER);
    mesh.slab(half - 0.03, [0.09, 1.97], [0.04, 0.28], PEWTER);
    cushion(mesh, [0.035 - half, half - 0.035], [0.09, 1.96], [0.28, 0.47], ENAMEL.shade(0.92));
    cushion(mesh, [0.012 - half, half - 0.012], [0.62, 1.99], [0.25, 0.53], ENAMEL);
    cushion(mesh, [-half, half], [1.2, 1.82], [0.2, 0.545], throw);
    for x in parted([0.06 - half, half - 0.06], pillows, 0.1) {
        cushion(mesh, x, [0.13, 0.52], [0.47, 0.58], ENAMEL);
    }
}

fn bedside_table(mesh: &mut Mesh) {
    mesh.legs(0.18, [0.02, 0.33], 0.03, 0.14, GRAPHITE);
    mesh.slab(0.2, [0.0, 0.35], [0.14, 0.48], ASH);
    fronts(mesh, [-0.19, 0.19], 0.35, [0.15, 0.47], [1, 2], ENAMEL);
    mesh.turned([0.0, 0.16, 0.48], 1.0, &[(0.06, 0.0), (0.012, 0.03), (0.012, 0.18)], GRAPHITE);
    mesh.lathe([0.0, 0.16], &[(0.11, 0.66), (0.08, 0.82)], 8, LAMPSHADE);
}

fn fitted_wardrobe(mesh: &mut Mesh) {
    mesh.slab(0.75, [0.0, 0.55], [0.0, 2.1], ASH);
    for (x, color) in parted([-0.73, 0.73], 3, 0.014).zip([ENAMEL, GLASS, ENAMEL]) {
        facing(mesh, x, 0.554, [0.07, 2.08], color);
        mesh.block([x[0] + 0.03, x[0] + 0.045], [0.554, 0.58], [0.9, 1.25], GRAPHITE);
    }
}

fn drawers(mesh: &mut Mesh) {
    mesh.slab(0.425, [0.0, 0.44], [0.0, 0.85], ASH);
    fronts(mesh, [-0.41, 0.41], 0.44, [0.06, 0.83], [1, 4], ENAMEL);
}

fn toy_box(mesh: &mut Mesh) {
    mesh.basin(0.325, [0.0, 0.4], [0.0, 0.32], TEAL, NAVY);
    mesh.turned([-0.13, 0.2, 0.27], 0.115, &[(0.5, 0.0), (1.0, 0.6), (1.0, 1.3), (0.45, 1.95)], CORAL);
    mesh.block([0.04, 0.17], [0.08, 0.21], [0.27, 0.4], MUSTARD);
    mesh.block([0.13, 0.25], [0.22, 0.33], [0.27, 0.45], LIME);
}
