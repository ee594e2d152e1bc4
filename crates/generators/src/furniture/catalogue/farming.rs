//! What stands in mills and barns.

use crate::{
    Color,
    furniture::{Piece, Reach::*, symbol::*},
    kit::{Mesh, joinery::*},
};

catalogue! {
    MILLSTONES {
        piece: Piece::solid("millstones", 1.7, 1.8, 1.95),
        mesh: millstones,
        symbol: [OUTLINE, Oval([0.08, 0.05, 0.92, 0.85], Stone), Box([0.33, 0.29, 0.67, 0.61], Cloth)],
    }
    GRAIN_BIN {
        piece: Piece::solid("grainBin", 1.4, 0.75, 0.9),
        mesh: grain_bin,
        symbol: [OUTLINE, Repeat(0.7, &[Box([0.08, 0.14, 0.92, 0.86], Cloth)])],
    }
    MANGER {
        piece: Piece::solid("manger", 1.5, 1.3, 1.5),
        mesh: manger,
        symbol: [Box(ALL, Faint), Box([0.0, 0.0, 1.0, 0.4], Cloth), Box([0.0, 0.0, 0.05, 1.0], Dark), Box([0.95, 0.0, 1.0, 1.0], Dark)],
    }
    HAY {
        piece: Piece::solid("hay", 1.5, 1.1, 0.9).reached(Near),
        mesh: hay,
        symbol: [Oval(ALL, Cloth), Line(&[(0.25, 0.4), (0.45, 0.65)]), Line(&[(0.5, 0.3), (0.72, 0.6)])],
    }
}

const DRY_GRASS: Color = Color::hex(0xd2b45e);
const GRAIN: Color = Color::hex(0xdcb968);

/// A pair of stones on their frame, fed from a hopper, with a spout to the meal box in front.
fn millstones(mesh: &mut Mesh) {
    let axle = [0.0, 0.78];
    mesh.legs(0.82, [0.03, 1.5], 0.14, 0.45, WALNUT);
    mesh.slab(0.85, [0.0, 1.54], [0.45, 0.57], OAK);
    mesh.lathe(axle, &[(0.08, 0.0), (0.08, 0.45)], 6, IRON);
    mesh.lathe(axle, &[(0.5, 0.2), (0.5, 0.3)], 12, OAK.shade(0.8));
    mesh.lathe(axle, &[(0.72, 0.57), (0.72, 0.77)], 14, STONE.shade(0.85));
    mesh.lathe(axle, &[(0.68, 0.79), (0.68, 0.96), (0.2, 1.02)], 14, STONE);
    mesh.lathe(axle, &[(0.14, 0.77), (0.14, 1.03)], 8, SOOT);
    for y in [0.2, 1.29] {
        mesh.pair([0.62, 0.69], [y, y + 0.07], [0.57, 1.5], OAK);
    }
    mesh.pair([0.62, 0.69], [0.16, 1.4], [1.5, 1.57], WALNUT);
    for y in [0.44, 1.05] {
        mesh.slab(0.62, [y, y + 0.07], [1.5, 1.57], WALNUT);
    }
    mesh.lathe(axle, &[(0.1, 1.12), (0.62, 1.9)], 4, PINE);
    mesh.lathe(axle, &[(0.54, 1.9), (0.0, 1.95)], 4, GRAIN);
    mesh.beam([0.0, 1.42, 0.66], [0.0, 1.68, 0.48], 0.1, PINE);
    mesh.basin(0.35, [1.52, 1.8], [0.0, 0.36], OAK, LINEN);
}

fn grain_bin(mesh: &mut Mesh) {
    mesh.legs(0.7, [0.0, 0.75], 0.08, 0.9, WALNUT);
    mesh.basin(0.68, [0.02, 0.73], [0.1, 0.82], OAK, GRAIN);
    mesh.slab(0.025, [0.07, 0.68], [0.7, 0.83], OAK);
    for x in [-0.33, 0.33] {
        mesh.lathe([x, 0.375], &[(0.3, 0.77), (0.0, 0.89)], 7, GRAIN);
    }
}

/// The head of a stall: a trough and a hay rack between two boarded sides, with straw underfoot.
fn manger(mesh: &mut Mesh) {
    mesh.slab(0.69, [0.0, 1.28], [0.0, 0.04], STRAW);
    mesh.pair([0.7, 0.74], [0.0, 1.22], [0.0, 1.1], OAK);
    mesh.pair([0.67, 0.75], [1.22, 1.3], [0.0, 1.3], WALNUT);
    mesh.basin(0.7, [0.0, 0.5], [0.35, 0.7], PINE, DRY_GRASS);
    mesh.slab(0.7, [0.36, 0.41], [1.43, 1.49], WALNUT);
    mesh.slab(0.62, [0.0, 0.2], [1.15, 1.5], DRY_GRASS);
    for x in [-0.6, -0.36, -0.12, 0.12, 0.36, 0.6] {
        mesh.beam([x, 0.04, 0.9], [x, 0.38, 1.45], 0.03, OAK);
    }
}

fn hay(mesh: &mut Mesh) {
    for (at, radius, height, shade) in
        [([-0.2, 0.55], 0.55, 0.9, 1.0), ([0.33, 0.44], 0.42, 0.66, 0.92), ([0.36, 0.78], 0.32, 0.42, 1.06)]
    {
        let heap =
            [(1.0, 0.0), (0.92, 0.45), (0.58, 0.82), (0.1, 1.0)].map(|(wide, high)| (wide * radius, high * height));
        mesh.lathe(at, &heap, 7, DRY_GRASS.shade(shade));
    }
}
