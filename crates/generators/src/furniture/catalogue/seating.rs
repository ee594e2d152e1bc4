//! Tables, counters and seats.

use crate::{
    furniture::{Piece, Reach::*, symbol::*},
    kit::{Mesh, joinery::*},
};

catalogue! {
    TABLE {
        piece: Piece::solid("table", 1.4, 0.8, 0.76).reached(Near),
        mesh: table,
        variant: ("smallTable", TABLE.sized(0.8, 0.8), small_table),
        variant: ("trestleTable", TABLE.sized(2.8, 0.9), trestle_table),
    }
    DESK {
        piece: Piece::solid("desk", 1.3, 0.65, 0.78).reached(Near),
        mesh: desk,
        symbol: [OUTLINE, Box([0.06, 0.12, 0.94, 0.88], Plain)],
    }
    CHAIR {
        piece: Piece::solid("chair", 0.44, 0.44, 0.92).reached(Near).seats(1),
        mesh: chair,
        symbol: [Soft([0.04, 0.0, 0.96, 1.0], Plain), BACKREST],
    }
    ARMCHAIR {
        piece: Piece::solid("armchair", 0.68, 0.68, 1.0),
        mesh: armchair,
        symbol: [Soft(ALL, Stone), Soft([0.16, 0.22, 0.84, 1.0], Cloth)],
    }
    THRONE {
        piece: Piece::solid("throne", 0.75, 0.62, 1.6).reached(Near),
        mesh: throne,
        symbol: [Soft(ALL, Stone), Soft([0.16, 0.22, 0.84, 1.0], Cloth)],
    }
    STOOL {
        piece: Piece::solid("stool", 0.34, 0.34, 0.46).reached(Near),
        mesh: stool,
        symbol: [Oval(ALL, Plain)],
    }
    BENCH {
        piece: Piece::solid("bench", 1.4, 0.35, 0.45),
        mesh: bench,
        symbol: [OUTLINE, Line(&[(0.0, 0.5), (1.0, 0.5)])],
    }
    SETTLE {
        piece: Piece::solid("settle", 1.5, 0.55, 1.05),
        mesh: settle,
        symbol: [Box(ALL, Stone), Box([0.06, 0.22, 0.94, 1.0], Cloth)],
    }
    COUNTER {
        piece: Piece::solid("counter", 2.4, 0.6, 1.0),
        mesh: counter,
        symbol: [Box(ALL, Cloth), Box([0.0, 0.75, 1.0, 1.0], Plain)],
    }
}

fn table(mesh: &mut Mesh) {
    mesh.legs(0.63, [0.06, 0.74], 0.08, 0.71, WALNUT);
    mesh.slab(0.61, [0.08, 0.72], [0.61, 0.71], WALNUT);
    planks(mesh, 0.7, 0.8);
}

fn small_table(mesh: &mut Mesh) {
    mesh.legs(0.35, [0.05, 0.75], 0.07, 0.71, WALNUT);
    mesh.slab(0.33, [0.07, 0.73], [0.63, 0.71], WALNUT);
    planks(mesh, 0.4, 0.8);
}

fn trestle_table(mesh: &mut Mesh) {
    mesh.pair([1.0, 1.08], [0.25, 0.65], [0.08, 0.71], WALNUT);
    mesh.pair([0.98, 1.1], [0.08, 0.82], [0.0, 0.08], WALNUT);
    mesh.slab(1.16, [0.42, 0.48], [0.25, 0.35], WALNUT);
    planks(mesh, 1.4, 0.9);
}

fn planks(mesh: &mut Mesh, half: f64, depth: f64) {
    for (index, shade) in [(0.0, 1.12), (1.0, 1.2), (2.0, 1.08)] {
        mesh.slab(half, [index * depth / 3.0, (index + 1.0) * depth / 3.0], [0.71, 0.76], OAK.shade(shade));
    }
}

fn desk(mesh: &mut Mesh) {
    mesh.pair([0.28, 0.62], [0.03, 0.6], [0.0, 0.73], WALNUT);
    mesh.slab(0.28, [0.05, 0.08], [0.3, 0.73], WALNUT);
    mesh.slab(0.65, [0.0, 0.65], [0.73, 0.775], OAK);
    mesh.slab(0.42, [0.12, 0.56], [0.775, 0.78], GREEN);
    for z in [0.08, 0.3, 0.52] {
        mesh.pair([0.31, 0.59], [0.6, 0.615], [z, z + 0.17], OAK);
        mesh.pair([0.43, 0.47], [0.615, 0.635], [z + 0.07, z + 0.1], BRASS);
    }
}

fn chair(mesh: &mut Mesh) {
    mesh.pair([0.16, 0.21], [0.0, 0.05], [0.0, 0.92], WALNUT);
    mesh.pair([0.16, 0.21], [0.37, 0.42], [0.0, 0.42], WALNUT);
    mesh.slab(0.22, [0.01, 0.44], [0.42, 0.46], OAK);
    for z in [0.6, 0.78] {
        mesh.slab(0.16, [0.01, 0.04], [z, z + 0.1], OAK);
    }
}

fn armchair(mesh: &mut Mesh) {
    mesh.legs(0.32, [0.02, 0.66], 0.07, 0.2, WALNUT);
    mesh.slab(0.26, [0.14, 0.68], [0.2, 0.46], GREEN.shade(1.15));
    mesh.slab(0.3, [0.0, 0.14], [0.2, 1.0], GREEN);
    mesh.pair([0.26, 0.34], [0.02, 0.64], [0.2, 0.62], GREEN);
    mesh.pair([0.25, 0.34], [0.14, 0.67], [0.62, 0.66], WALNUT);
}

fn throne(mesh: &mut Mesh) {
    mesh.cutout(&[(-0.3, 0.0), (0.3, 0.0), (0.3, 1.35), (0.0, 1.6), (-0.3, 1.35)], [0.01, 0.08], WALNUT);
    mesh.pair([0.3, 0.375], [0.0, 0.09], [0.0, 1.42], WALNUT);
    mesh.pair([0.3, 0.375], [0.0, 0.09], [1.42, 1.5], BRASS);
    mesh.pair([0.3, 0.37], [0.09, 0.6], [0.0, 0.7], WALNUT);
    mesh.slab(0.3, [0.08, 0.58], [0.0, 0.42], OAK);
    mesh.slab(0.29, [0.08, 0.62], [0.42, 0.5], RED);
    mesh.slab(0.22, [0.08, 0.11], [0.58, 1.28], RED);
}

fn stool(mesh: &mut Mesh) {
    for (x, y) in [(-0.12, -0.07), (0.12, -0.07), (0.0, 0.14)] {
        mesh.beam([x, 0.17 + y, 0.008], [x * 0.5, 0.17 + y * 0.5, 0.42], 0.04, WALNUT);
    }
    mesh.drum([0.0, 0.17, 0.41], 0.17, 0.05, PINE);
}

fn bench(mesh: &mut Mesh) {
    mesh.pair([0.5, 0.56], [0.03, 0.32], [0.0, 0.4], WALNUT);
    mesh.slab(0.5, [0.15, 0.2], [0.18, 0.26], WALNUT);
    mesh.slab(0.7, [0.0, 0.35], [0.4, 0.45], OAK);
}

fn settle(mesh: &mut Mesh) {
    mesh.slab(0.69, [0.0, 0.06], [0.0, 1.05], OAK);
    mesh.pair([0.69, 0.75], [0.0, 0.55], [0.0, 0.68], WALNUT);
    mesh.pair([0.69, 0.75], [0.0, 0.2], [0.68, 1.05], WALNUT);
    mesh.slab(0.69, [0.06, 0.5], [0.0, 0.4], OAK);
    mesh.pair([0.02, 0.66], [0.07, 0.53], [0.4, 0.48], RED);
    mesh.pair([0.05, 0.62], [0.06, 0.075], [0.58, 0.96], WALNUT);
}

fn counter(mesh: &mut Mesh) {
    mesh.slab(1.15, [0.04, 0.52], [0.0, 0.94], WALNUT);
    mesh.slab(1.2, [0.0, 0.6], [0.94, 1.0], OAK.shade(1.15));
    mesh.slab(1.17, [0.02, 0.55], [0.0, 0.1], WALNUT.shade(0.8));
    for x in [[0.04, 0.54], [0.61, 1.1]] {
        mesh.pair(x, [0.52, 0.535], [0.2, 0.84], OAK);
    }
}
