//! Barrels, crates and other things that hold or are stored.

use crate::{
    furniture::{Piece, Reach::*, symbol::*},
    kit::{Mesh, joinery::*},
};

catalogue! {
    BARREL {
        piece: Piece::solid("barrel", 0.6, 0.6, 0.85).reached(Near),
        mesh: barrel,
        symbol: [Oval(ALL, Plain), Oval(INSIDE, Cloth)],
    }
    KEG {
        piece: Piece::solid("keg", 0.62, 0.7, 0.95),
        mesh: keg,
        symbol: [
            Shape(
                &[(0.14, 0.0), (0.86, 0.0), (1.0, 0.3), (1.0, 0.6), (0.86, 0.9), (0.14, 0.9), (0.0, 0.6), (0.0, 0.3)],
                Cloth,
            ),
            Box([0.0, 0.3, 1.0, 0.6], Plain), Box([0.46, 0.9, 0.54, 1.0], Dark),
        ],
    }
    CRATE {
        piece: Piece::solid("crate", 0.7, 0.7, 0.65).reached(Near),
        mesh: packing_crate,
        symbol: [OUTLINE, DIAGONAL, OTHER_DIAGONAL],
    }
    SACKS {
        piece: Piece::solid("sacks", 0.9, 0.55, 0.65).reached(Near),
        mesh: sacks,
        symbol: [Repeat(0.45, &[Oval(ALL, Cloth), Oval([0.42, 0.62, 0.58, 0.75], Plain)])],
    }
    RACK {
        piece: Piece::solid("rack", 2.2, 0.8, 2.0),
        mesh: rack,
        symbol: [Repeat(1.1, &[OUTLINE, Box([0.1, 0.14, 0.46, 0.86], Cloth), Box([0.54, 0.14, 0.9, 0.7], Cloth)])],
    }
    FIREWOOD {
        piece: Piece::solid("firewood", 0.7, 0.4, 0.5).reached(Near),
        mesh: firewood,
        symbol: [Repeat(0.14, &[Soft(ALL, Cloth)])],
    }
    TUB {
        piece: Piece::solid("tub", 0.75, 0.75, 0.5).reached(Near),
        mesh: tub,
        symbol: [Oval(ALL, Plain), Oval(INSIDE, Water)],
    }
    BUCKET {
        piece: Piece::solid("bucket", 0.32, 0.32, 0.34).reached(Near),
        mesh: bucket,
        symbol: [Oval(ALL, Plain), Oval(INSIDE, Water)],
    }
    PLANTER {
        piece: Piece::solid("planter", 0.55, 0.55, 0.95).reached(Nowhere),
        mesh: planter,
        symbol: [OUTLINE, Oval([0.06, 0.06, 0.94, 0.94], Leaf)],
    }
}

fn barrel(mesh: &mut Mesh) {
    mesh.cask([0.0, 0.3, 0.0], 0.3, 0.85);
}

fn keg(mesh: &mut Mesh) {
    for y in [0.1, 0.46] {
        mesh.slab(0.3, [y, y + 0.08], [0.3, 0.42], WALNUT);
    }
    mesh.legs(0.29, [0.11, 0.53], 0.06, 0.3, WALNUT);
    mesh.lying([0.0, 0.0, 0.65], |part| part.cask([0.0; 3], 0.3, 0.62));
    mesh.slab(0.02, [0.62, 0.7], [0.5, 0.54], BRASS);
    mesh.slab(0.015, [0.66, 0.69], [0.45, 0.6], BRASS);
}

fn packing_crate(mesh: &mut Mesh) {
    mesh.slab(0.33, [0.02, 0.68], [0.0, 0.63], PINE);
    mesh.legs(0.35, [0.0, 0.7], 0.08, 0.65, OAK);
    for z in [[0.0, 0.08], [0.57, 0.645]] {
        mesh.pair([0.28, 0.345], [0.08, 0.62], z, OAK);
        mesh.slab(0.27, [0.005, 0.07], z, OAK);
        mesh.slab(0.27, [0.63, 0.695], z, OAK);
    }
    mesh.beam([-0.26, 0.665, 0.1], [0.26, 0.665, 0.55], 0.06, OAK);
}

fn sacks(mesh: &mut Mesh) {
    mesh.sack([-0.21, 0.25, 0.0], 0.65, STRAW);
    mesh.sack([0.24, 0.22, 0.0], 0.56, LINEN.shade(0.9));
    mesh.sack([0.04, 0.4, 0.0], 0.4, STRAW.shade(0.85));
}

fn rack(mesh: &mut Mesh) {
    mesh.legs(1.1, [0.0, 0.8], 0.08, 2.0, WALNUT);
    for z in [0.12, 0.8, 1.45] {
        mesh.slab(1.08, [0.02, 0.78], [z - 0.05, z], PINE);
    }
    for (x, z, height, color) in [
        (-0.95, 0.12, 0.5, OAK),
        (-0.25, 0.12, 0.42, PINE),
        (0.35, 0.8, 0.45, OAK),
        (-0.9, 1.45, 0.4, STRAW),
        (-0.25, 1.45, 0.5, OAK),
        (0.4, 1.45, 0.3, BLUE),
    ] {
        mesh.block([x, x + 0.55], [0.1, 0.7], [z, z + height], color);
    }
    mesh.cask([0.68, 0.4, 0.12], 0.24, 0.56);
    mesh.sack([-0.7, 0.4, 0.8], 0.55, STRAW);
    mesh.sack([-0.2, 0.4, 0.8], 0.52, LINEN);
}

fn firewood(mesh: &mut Mesh) {
    for (x, z) in [
        (-0.25, 0.09),
        (-0.085, 0.09),
        (0.085, 0.09),
        (0.25, 0.09),
        (-0.17, 0.24),
        (0.0, 0.24),
        (0.17, 0.24),
        (-0.085, 0.39),
        (0.085, 0.39),
    ] {
        mesh.roll([x, 0.01, z], 0.088, 0.37, WALNUT);
        mesh.roll([x, 0.38, z], 0.07, 0.01, PINE);
    }
}

fn pail(mesh: &mut Mesh, radius: f64, height: f64) {
    let at = [0.0, radius, 0.0];
    let scaled = |(wide, high): (f64, f64)| (wide * radius, high * height);
    mesh.turned(at, 1.0, &[(0.8, 0.0), (0.98, 0.98)].map(scaled), OAK);
    mesh.turned(at, 1.0, &[(0.87, 0.2), (0.89, 0.3)].map(scaled), IRON);
    mesh.turned(at, 1.0, &[(0.96, 0.7), (0.98, 0.8)].map(scaled), IRON);
    mesh.turned(at, 1.0, &[(0.86, 0.9), (0.86, 1.0)].map(scaled), WATER);
}

fn tub(mesh: &mut Mesh) {
    pail(mesh, 0.375, 0.5);
}

fn bucket(mesh: &mut Mesh) {
    pail(mesh, 0.16, 0.25);
    mesh.pair([0.14, 0.155], [0.15, 0.17], [0.2, 0.34], IRON);
    mesh.slab(0.14, [0.15, 0.17], [0.325, 0.34], IRON);
}

fn planter(mesh: &mut Mesh) {
    mesh.turned([0.0, 0.275, 0.0], 1.0, &[(0.14, 0.0), (0.21, 0.3), (0.23, 0.36)], BRICK);
    mesh.drum([0.0, 0.275, 0.36], 0.025, 0.1, WALNUT);
    mesh.turned([0.0, 0.275, 0.43], 1.0, &[(0.1, 0.0), (0.27, 0.14), (0.25, 0.34), (0.08, 0.52)], GREEN);
}
