//! Soft seats, and what stands round them.

use super::shapes::*;
use crate::{
    Color,
    furniture::{Piece, Reach::*, symbol::*},
    kit::Mesh,
};

const FABRICS: &[u32] = &[0x8d949b, 0x56808a, 0x5a6f94, 0xc7b79c, 0x7f9470, 0xb9735a];

catalogue! {
    SOFA {
        piece: Piece::solid("sofa", 2.1, 0.9, 0.82).reached(Near),
        mesh: |mesh| upholstered(mesh, 1.05, 0.9, 3),
        symbol: [Soft(ALL, Cloth), Repeat(0.7, &[Soft([0.08, 0.28, 0.92, 1.0], Plain)])],
        tints: FABRICS,
    }
    EASY_CHAIR {
        piece: Piece::solid("easyChair", 0.82, 0.8, 0.82).reached(Near),
        mesh: |mesh| upholstered(mesh, 0.41, 0.8, 1),
        symbol: [Soft(ALL, Cloth), Soft([0.18, 0.28, 0.82, 1.0], Plain)],
        tints: &[0xd6a845, 0x56808a, 0xc7b79c, 0xb9735a],
    }
    COFFEE_TABLE {
        piece: Piece::solid("coffeeTable", 1.0, 0.55, 0.44).reached(Nowhere),
        mesh: coffee_table,
        symbol: [Soft(ALL, Plain)],
    }
    TELEVISION {
        piece: Piece::solid("television", 1.5, 0.4, 1.2).reached(Near),
        mesh: television,
        symbol: [OUTLINE, Box([0.1, 0.35, 0.9, 0.5], Dark)],
    }
    SHELVING_UNIT {
        piece: Piece::solid("shelvingUnit", 1.2, 0.32, 1.85),
        mesh: shelving_unit,
        symbol: [Repeat(0.4, &[OUTLINE, DIAGONAL])],
    }
    LOW_CABINET {
        piece: Piece::solid("lowCabinet", 1.4, 0.42, 0.95),
        mesh: low_cabinet,
        symbol: [Repeat(0.47, &[OUTLINE])],
    }
    FLOOR_LAMP {
        piece: Piece::solid("floorLamp", 0.4, 0.4, 1.6).reached(Nowhere),
        mesh: floor_lamp,
        symbol: [Oval(ALL, Plain), Oval([0.35, 0.35, 0.65, 0.65], Fire)],
    }
    POT_PLANT {
        piece: Piece::solid("potPlant", 0.55, 0.55, 1.25).reached(Nowhere),
        mesh: pot_plant,
        symbol: [Oval(ALL, Leaf), Line(&[(0.2, 0.2), (0.8, 0.8)]), Line(&[(0.8, 0.2), (0.2, 0.8)])],
    }
    PLAIN_RUG {
        piece: Piece::loose("plainRug", 2.2, 1.5, 0.012),
        mesh: plain_rug,
        symbol: [Soft(ALL, Faint)],
        tints: &[0xe4ddcf, 0xb7c0c4, 0xcdbfae, 0xa9b8ae],
    }
    ART_PRINT {
        piece: Piece::loose("artPrint", 0.9, 0.03, 0.62).raised(1.3).hung(),
        mesh: art_print,
    }
    SHOE_RACK {
        piece: Piece::solid("shoeRack", 0.8, 0.28, 0.5),
        mesh: shoe_rack,
        symbol: [OUTLINE, Repeat(0.16, &[Oval([0.15, 0.1, 0.85, 0.9], Cloth)])],
    }
    COAT_HOOKS {
        piece: Piece::loose("coatHooks", 0.8, 0.12, 0.9).raised(0.9).hung(),
        mesh: coat_hooks,
        symbol: [Box(ALL, Faint)],
    }
}

/// It is white, and takes the colour of its fabric from its tint.
fn upholstered(mesh: &mut Mesh, half: f64, depth: f64, seats: usize) {
    let frame = Color::WHITE.shade(0.86);
    let inner = half - 0.15;
    mesh.legs(half - 0.04, [0.05, depth - 0.07], 0.05, 0.12, BLACK);
    mesh.slab(inner, [0.14, depth - 0.03], [0.12, 0.3], frame);
    cushion(mesh, [-inner, inner], [0.0, 0.14], [0.12, 0.74], frame);
    for x in [[-half, -inner], [inner, half]] {
        cushion(mesh, x, [0.0, depth - 0.02], [0.12, 0.6], frame);
    }
    for x in parted([-inner, inner], seats, 0.012) {
        cushion(mesh, x, [0.14, depth], [0.3, 0.45], Color::WHITE);
        tapered(mesh, [x, [0.14, 0.36]], [[x[0] + 0.03, x[1] - 0.03], [0.12, 0.24]], [0.45, 0.82], Color::WHITE);
    }
}

fn coffee_table(mesh: &mut Mesh) {
    mesh.legs(0.46, [0.04, 0.51], 0.03, 0.35, GRAPHITE);
    mesh.slab(0.5, [0.0, 0.55], [0.35, 0.385], TEAK);
    mesh.block([-0.36, -0.08], [0.14, 0.35], [0.385, 0.41], ENAMEL);
    mesh.turned([0.22, 0.29, 0.385], 1.0, &[(0.05, 0.0), (0.11, 0.055)], TEAL);
}

fn television(mesh: &mut Mesh) {
    mesh.legs(0.7, [0.04, 0.36], 0.04, 0.1, GRAPHITE);
    mesh.slab(0.75, [0.0, 0.39], [0.1, 0.44], ASH);
    fronts(mesh, [-0.73, 0.73], 0.39, [0.12, 0.42], [3, 1], ENAMEL);
    mesh.slab(0.2, [0.1, 0.3], [0.44, 0.455], BLACK);
    mesh.slab(0.04, [0.16, 0.19], [0.455, 0.52], BLACK);
    mesh.slab(0.6, [0.16, 0.2], [0.52, 1.2], BLACK);
    facing(mesh, [-0.58, 0.58], 0.204, [0.545, 1.18], SCREEN);
}

fn shelving_unit(mesh: &mut Mesh) {
    let boards = [0.08, 0.44, 0.8, 1.15, 1.5, 1.85];
    mesh.shelving(0.6, 0.32, 1.85, &boards, ENAMEL);
    for (row, x) in [[-0.55, 0.55], [-0.55, 0.1], [-0.1, 0.55], [-0.55, 0.25], [-0.3, 0.4]].into_iter().enumerate() {
        goods(mesh, x, [0.04, 0.26], [boards[row], boards[row] + 0.27], 7, row);
    }
}

fn low_cabinet(mesh: &mut Mesh) {
    mesh.legs(0.64, [0.04, 0.37], 0.04, 0.16, GRAPHITE);
    mesh.slab(0.7, [0.0, 0.41], [0.16, 0.72], TEAK);
    fronts(mesh, [-0.68, 0.68], 0.41, [0.18, 0.7], [3, 1], ENAMEL);
    mesh.jug([0.45, 0.2, 0.72], 0.23, TEAL);
    mesh.block([-0.5, -0.22], [0.1, 0.3], [0.72, 0.77], MUSTARD);
}

fn floor_lamp(mesh: &mut Mesh) {
    mesh.turned([0.0, 0.2, 0.0], 1.0, &[(0.15, 0.0), (0.15, 0.02), (0.014, 0.03), (0.014, 1.3)], GRAPHITE);
    mesh.turned([0.0, 0.2, 1.3], 1.0, &[(0.2, 0.0), (0.14, 0.3)], LAMPSHADE);
}

fn pot_plant(mesh: &mut Mesh) {
    mesh.turned([0.0, 0.275, 0.0], 1.0, &[(0.13, 0.0), (0.18, 0.38)], ENAMEL);
    mesh.drum([0.0, 0.275, 0.38], 0.15, 0.005, BLACK);
    mesh.drum([0.0, 0.275, 0.38], 0.012, 0.42, TEAK);
    leaves(mesh, [0.0, 0.275, 0.38], 0.275, 0.87, 22);
}

fn plain_rug(mesh: &mut Mesh) {
    mesh.slab(1.1, [0.0, 1.5], [0.0, 0.008], Color::WHITE.shade(0.82));
    patch(mesh, [-1.02, 1.02], [0.08, 1.42], 0.012, Color::WHITE);
}

fn art_print(mesh: &mut Mesh) {
    mesh.slab(0.45, [0.0, 0.02], [0.0, 0.62], GRAPHITE);
    facing(mesh, [-0.43, 0.43], 0.024, [0.02, 0.6], ENAMEL);
    facing(mesh, [-0.34, -0.04], 0.028, [0.1, 0.52], TEAL);
    facing(mesh, [0.0, 0.34], 0.028, [0.1, 0.27], CORAL);
    facing(mesh, [0.0, 0.2], 0.028, [0.31, 0.52], MUSTARD);
}

fn shoe_rack(mesh: &mut Mesh) {
    mesh.legs(0.4, [0.0, 0.28], 0.025, 0.47, GRAPHITE);
    mesh.slab(0.4, [0.0, 0.28], [0.47, 0.5], ASH);
    for (row, z) in [0.06, 0.27].into_iter().enumerate() {
        mesh.slab(0.375, [0.01, 0.27], [z - 0.02, z], ASH);
        for (index, x) in parted([-0.36, 0.36], 6, 0.03).enumerate() {
            tapered(mesh, [x, [0.02, 0.27]], [x, [0.02, 0.12]], [z, z + 0.1], bright(index / 2 + 3 * row));
        }
    }
}

fn coat_hooks(mesh: &mut Mesh) {
    mesh.slab(0.4, [0.0, 0.025], [0.8, 0.9], ASH);
    for (x, hem, color) in [(-0.26, 0.0, NAVY), (0.0, 0.2, MUSTARD), (0.26, 0.1, GRAPHITE)] {
        let coat = [(x - 0.12, hem), (x + 0.12, hem), (x + 0.11, 0.72), (x, 0.85), (x - 0.11, 0.72)];
        mesh.cutout(&coat, [0.025, 0.12], color);
    }
}
