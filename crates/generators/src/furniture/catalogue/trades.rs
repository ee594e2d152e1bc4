//! The tools of smiths, weavers, bakers and soldiers.

use crate::{
    furniture::{Piece, symbol::*},
    geometry::direction,
    kit::{Mesh, joinery::*},
};

catalogue! {
    ANVIL {
        piece: Piece::solid("anvil", 0.7, 0.42, 0.8),
        mesh: anvil,
        symbol: [
            Oval([0.12, 0.0, 0.76, 1.0], Plain),
            Shape(&[(0.0, 0.3), (0.62, 0.3), (1.0, 0.5), (0.62, 0.7), (0.0, 0.7)], Dark),
        ],
    }
    TROUGH {
        piece: Piece::solid("trough", 1.1, 0.5, 0.6),
        mesh: trough,
        symbol: [OUTLINE, Soft([0.07, 0.16, 0.93, 0.84], Water)],
    }
    GRINDSTONE {
        piece: Piece::solid("grindstone", 0.85, 0.5, 0.95),
        mesh: grindstone,
        symbol: [
            Box([0.08, 0.15, 0.92, 0.85], Plain), Line(&[(0.5, 0.0), (0.5, 1.0)]), Soft([0.0, 0.38, 1.0, 0.62], Stone),
        ],
    }
    WORKBENCH {
        piece: Piece::solid("workbench", 1.8, 0.7, 0.95),
        mesh: workbench,
        symbol: [OUTLINE, Box([0.0, 0.0, 1.0, 0.22], Cloth), Box([0.1, 0.82, 0.24, 1.0], Dark)],
    }
    LOOM {
        piece: Piece::solid("loom", 1.4, 1.1, 1.7),
        mesh: loom,
        symbol: [OUTLINE, Repeat(0.12, &[Line(&[(0.5, 0.0), (0.5, 0.6)])]), Box([0.0, 0.6, 1.0, 0.85], Cloth)],
    }
    SPINNING_WHEEL {
        piece: Piece::solid("spinningWheel", 0.85, 0.45, 1.05),
        mesh: spinning_wheel,
        symbol: [
            Box([0.08, 0.15, 0.92, 0.85], Plain), Line(&[(0.5, 0.0), (0.5, 1.0)]), Soft([0.0, 0.38, 1.0, 0.62], Stone),
        ],
    }
    KNEADING_TROUGH {
        piece: Piece::solid("kneadingTrough", 1.4, 0.6, 0.85),
        mesh: kneading_trough,
        symbol: [OUTLINE, Soft([0.07, 0.16, 0.93, 0.84], Cloth)],
    }
    BREAD_RACK {
        piece: Piece::solid("breadRack", 1.2, 0.42, 1.7),
        mesh: bread_rack,
        symbol: [OUTLINE, Repeat(0.24, &[Oval(INSIDE, Cloth)])],
    }
    WEAPON_RACK {
        piece: Piece::solid("weaponRack", 1.3, 0.35, 1.95),
        mesh: weapon_rack,
        symbol: [OUTLINE, Repeat(0.22, &[Shape(&[(0.5, 0.15), (0.65, 0.5), (0.5, 0.85), (0.35, 0.5)], Dark)])],
    }
    ARMOUR {
        piece: Piece::solid("armour", 0.6, 0.45, 1.8),
        mesh: armour,
        symbol: [OUTLINE, Oval([0.08, 0.28, 0.92, 0.72], Stone), Oval([0.32, 0.3, 0.68, 0.76], Plain)],
    }
}

fn anvil(mesh: &mut Mesh) {
    mesh.turned([0.0, 0.21, 0.0], 1.0, &[(0.21, 0.0), (0.19, 0.45)], WALNUT);
    mesh.cutout(
        &[
            (-0.16, 0.45),
            (0.14, 0.45),
            (0.06, 0.56),
            (0.07, 0.66),
            (0.16, 0.69),
            (0.35, 0.78),
            (0.14, 0.79),
            (-0.32, 0.79),
            (-0.32, 0.72),
            (-0.1, 0.66),
            (-0.08, 0.56),
        ],
        [0.14, 0.28],
        IRON,
    );
    mesh.block([-0.32, 0.14], [0.14, 0.28], [0.79, 0.8], STEEL);
}

fn trough(mesh: &mut Mesh) {
    mesh.pair([0.3, 0.45], [0.04, 0.46], [0.0, 0.15], STONE.shade(0.8));
    mesh.basin(0.55, [0.0, 0.5], [0.15, 0.6], STONE, WATER);
}

fn grindstone(mesh: &mut Mesh) {
    mesh.legs(0.4, [0.08, 0.42], 0.06, 0.5, OAK);
    for y in [0.07, 0.36] {
        mesh.slab(0.425, [y, y + 0.07], [0.5, 0.58], WALNUT);
    }
    mesh.roll([0.0, 0.19, 0.62], 0.33, 0.12, STONE);
    mesh.slab(0.02, [0.04, 0.47], [0.6, 0.64], IRON);
    mesh.slab(0.02, [0.47, 0.5], [0.6, 0.82], IRON);
}

fn workbench(mesh: &mut Mesh) {
    mesh.legs(0.82, [0.05, 0.63], 0.1, 0.74, OAK);
    mesh.slab(0.8, [0.07, 0.61], [0.18, 0.22], OAK);
    mesh.slab(0.9, [0.0, 0.65], [0.74, 0.84], PINE);
    mesh.slab(0.9, [0.0, 0.04], [0.84, 0.95], OAK);
    mesh.block([0.5, 0.75], [0.65, 0.7], [0.66, 0.9], IRON);
    mesh.block([-0.6, -0.3], [0.3, 0.33], [0.84, 0.87], WALNUT);
    mesh.block([-0.33, -0.27], [0.25, 0.38], [0.84, 0.89], IRON);
    mesh.block([-0.1, 0.4], [0.15, 0.3], [0.84, 0.89], OAK);
    mesh.block([-0.5, 0.1], [0.15, 0.55], [0.22, 0.42], WALNUT);
}

fn loom(mesh: &mut Mesh) {
    mesh.legs(0.7, [0.0, 1.1], 0.07, 1.7, OAK);
    mesh.pair([0.64, 0.69], [0.07, 1.03], [1.6, 1.68], WALNUT);
    mesh.pair([0.64, 0.69], [0.07, 1.03], [0.7, 0.78], WALNUT);
    for (y, z) in [(0.01, 0.78), (1.01, 0.78), (0.5, 1.6), (0.5, 0.9)] {
        mesh.slab(0.64, [y, y + 0.08], [z, z + 0.08], WALNUT);
    }
    mesh.slab(0.5, [0.6, 1.01], [0.83, 0.84], BLUE);
    mesh.slab(0.5, [0.75, 0.83], [0.84, 0.845], LINEN);
    for x in [0.05, 0.15, 0.25, 0.35, 0.45] {
        mesh.pair([x, x + 0.03], [0.09, 0.6], [0.83, 0.84], LINEN);
        mesh.pair([x, x + 0.015], [0.53, 0.545], [0.98, 1.6], LINEN);
    }
}

fn spinning_wheel(mesh: &mut Mesh) {
    mesh.legs(0.36, [0.05, 0.4], 0.04, 0.32, WALNUT);
    mesh.slab(0.4, [0.04, 0.41], [0.32, 0.37], OAK);
    mesh.block([0.08, 0.13], [0.15, 0.19], [0.37, 0.76], WALNUT);
    let rim = |step: u8| {
        let spoke = direction(f64::from(step) * 36.0) * 0.29;
        [0.1 + spoke.x, 0.22, 0.73 + spoke.y]
    };
    for step in 0..10 {
        mesh.beam(rim(step), rim(step + 1), 0.04, OAK);
    }
    for step in 0..5 {
        mesh.beam(rim(step), rim(step + 5), 0.016, PINE);
    }
    mesh.block([-0.35, -0.32], [0.21, 0.24], [0.37, 0.8], WALNUT);
    mesh.jug([-0.335, 0.225, 0.76], 0.22, LINEN);
}

fn kneading_trough(mesh: &mut Mesh) {
    mesh.legs(0.62, [0.05, 0.55], 0.08, 0.5, OAK);
    mesh.basin(0.7, [0.0, 0.6], [0.5, 0.8], PINE, LINEN);
    for x in [-0.3, 0.2] {
        mesh.turned([x, 0.3, 0.75], 0.18, &[(1.0, 0.0), (0.8, 0.35), (0.3, 0.55)], STRAW.shade(1.15));
    }
}

fn bread_rack(mesh: &mut Mesh) {
    let boards = [0.3, 0.7, 1.1, 1.5];
    mesh.shelving(0.6, 0.42, 1.7, &boards, PINE);
    for z in boards {
        for x in [-0.39, -0.13, 0.13, 0.39] {
            mesh.loaf([x, 0.27, z], 0.12);
        }
    }
}

fn weapon_rack(mesh: &mut Mesh) {
    mesh.pair([0.58, 0.65], [0.0, 0.08], [0.0, 1.4], WALNUT);
    mesh.slab(0.58, [0.01, 0.12], [1.2, 1.28], OAK);
    mesh.slab(0.65, [0.08, 0.35], [0.0, 0.12], OAK);
    for x in [-0.45, -0.27, -0.09] {
        mesh.block([x - 0.015, x + 0.015], [0.13, 0.16], [0.12, 1.7], PINE);
        mesh.cutout(&[(x, 1.66), (x + 0.045, 1.76), (x, 1.95), (x - 0.045, 1.76)], [0.135, 0.155], STEEL);
    }
    for x in [0.16, 0.42] {
        mesh.block([x - 0.03, x + 0.03], [0.14, 0.155], [0.12, 1.1], STEEL);
        mesh.block([x - 0.1, x + 0.1], [0.13, 0.165], [1.1, 1.135], BRASS);
        mesh.block([x - 0.018, x + 0.018], [0.13, 0.165], [1.135, 1.32], SOOT);
    }
}

fn armour(mesh: &mut Mesh) {
    mesh.slab(0.26, [0.02, 0.43], [0.0, 0.08], WALNUT);
    mesh.pair([0.04, 0.16], [0.15, 0.29], [0.08, 0.85], STEEL.shade(0.85));
    mesh.pair([0.04, 0.16], [0.29, 0.38], [0.08, 0.15], STEEL.shade(0.85));
    mesh.turned([0.0, 0.22, 0.8], 1.0, &[(0.2, 0.0), (0.14, 0.22), (0.21, 0.52), (0.08, 0.68)], STEEL);
    mesh.pair([0.21, 0.29], [0.17, 0.28], [0.82, 1.3], STEEL.shade(0.85));
    mesh.pair([0.16, 0.3], [0.13, 0.31], [1.3, 1.43], STEEL);
    mesh.turned([0.0, 0.22, 1.47], 1.0, &[(0.11, 0.0), (0.115, 0.15), (0.04, 0.25)], STEEL);
    mesh.slab(0.06, [0.3, 0.335], [1.58, 1.605], SOOT);
    mesh.slab(0.015, [0.1, 0.27], [1.7, 1.8], RED);
}
