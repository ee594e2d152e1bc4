//! What stands in plant rooms and stockrooms.

use super::shapes::*;
use crate::{
    furniture::{Piece, Reach::*, symbol::*},
    kit::Mesh,
};

catalogue! {
    BOILER {
        piece: Piece::solid("boiler", 0.8, 0.7, 2.1),
        mesh: boiler,
        symbol: [OUTLINE, Oval([0.3, 0.2, 0.7, 0.65], Fire)],
    }
    WATER_CYLINDER {
        piece: Piece::solid("waterCylinder", 0.7, 0.7, 1.9).reached(Near),
        mesh: water_cylinder,
        symbol: [Oval(ALL, Water)],
    }
    SWITCHBOARD {
        piece: Piece::solid("switchboard", 1.2, 0.35, 1.9),
        mesh: switchboard,
        symbol: [OUTLINE, Shape(&[(0.0, 0.0), (1.0, 0.0), (1.0, 1.0)], Dark)],
    }
    VENTILATION_UNIT {
        piece: Piece::solid("ventilationUnit", 2.2, 1.0, 2.1),
        mesh: ventilation_unit,
        symbol: [Repeat(0.75, &[OUTLINE, Oval(INSIDE, Stone)])],
    }
    STEEL_SHELVING {
        piece: Piece::solid("steelShelving", 1.5, 0.5, 1.95),
        mesh: steel_shelving,
        symbol: [OUTLINE, DIAGONAL, OTHER_DIAGONAL],
    }
    PALLET_LOAD {
        piece: Piece::solid("palletLoad", 1.2, 0.9, 1.25).reached(Near),
        mesh: pallet_load,
        symbol: [OUTLINE, Repeat(0.4, &[Box([0.05, 0.04, 0.95, 0.48], Cloth), Box([0.05, 0.52, 0.95, 0.96], Cloth)])],
    }
    CARTONS {
        piece: Piece::solid("cartons", 0.6, 0.45, 0.75).reached(Near),
        mesh: cartons,
        symbol: [Box(ALL, Cloth), Line(&[(0.0, 0.5), (1.0, 0.5)])],
    }
}

fn boiler(mesh: &mut Mesh) {
    mesh.slab(0.4, [0.0, 0.69], [0.0, 1.3], NAVY);
    facing(mesh, [-0.36, 0.36], 0.694, [0.08, 0.98], ENAMEL);
    facing(mesh, [-0.2, 0.2], 0.694, [1.06, 1.22], BLACK);
    mesh.drum([0.0, 0.3, 1.3], 0.11, 0.8, CHROME);
    for (x, color) in [(-0.3, CORAL), (0.3, TEAL)] {
        mesh.drum([x, 0.12, 1.3], 0.035, 0.8, color);
    }
}

fn water_cylinder(mesh: &mut Mesh) {
    mesh.turned([0.0, 0.34, 0.0], 1.0, &[(0.33, 0.0), (0.33, 1.5), (0.24, 1.64), (0.03, 1.7), (0.03, 1.9)], CHROME);
    mesh.roll([0.0, 0.64, 1.15], 0.06, 0.05, ENAMEL);
    mesh.roll([0.0, 0.64, 0.3], 0.05, 0.06, CORAL);
}

fn switchboard(mesh: &mut Mesh) {
    mesh.slab(0.6, [0.0, 0.33], [0.0, 1.9], PEWTER);
    fronts(mesh, [-0.59, 0.59], 0.33, [0.1, 1.88], [2, 2], CHROME);
    for x in [-0.3, 0.3] {
        mesh.cutout(&[(x - 0.1, 1.35), (x + 0.1, 1.35), (x, 1.53)], [0.33, 0.345], MUSTARD);
    }
}

fn ventilation_unit(mesh: &mut Mesh) {
    mesh.slab(1.1, [0.0, 0.96], [0.0, 1.35], PEWTER);
    fronts(mesh, [-0.35, 1.08], 0.96, [0.1, 1.32], [2, 1], CHROME);
    mesh.roll([-0.72, 0.96, 0.72], 0.32, 0.03, GRAPHITE);
    mesh.roll([-0.72, 0.99, 0.72], 0.08, 0.01, CHROME);
    mesh.pair([0.4, 0.95], [0.2, 0.75], [1.35, 2.1], CHROME);
}

fn steel_shelving(mesh: &mut Mesh) {
    mesh.legs(0.75, [0.0, 0.5], 0.035, 1.95, NAVY);
    for (row, z) in [0.12, 0.62, 1.12, 1.6].into_iter().enumerate() {
        mesh.slab(0.74, [0.01, 0.49], [z - 0.035, z], CHROME);
        for (index, x) in parted([-0.7, 0.7], 3, 0.07).enumerate().filter(|(index, _)| (index + row) % 5 != 3) {
            let turn = (index + 2 * row) % 3;
            mesh.block(x, [0.06, 0.45], [z, z + [0.33, 0.22, 0.28][turn]], [CARDBOARD, ENAMEL, CARDBOARD][turn]);
        }
    }
}

fn pallet_load(mesh: &mut Mesh) {
    parted([-0.78, 0.78], 3, 0.42).for_each(|x| mesh.block(x, [0.0, 0.9], [0.0, 0.1], ASH.shade(0.8)));
    mesh.slab(0.6, [0.0, 0.9], [0.1, 0.13], ASH);
    for (tier, z) in parted([0.13, 1.25], 3, 0.0).enumerate() {
        for (index, x) in parted([-0.59, 0.59], 3, 0.02).enumerate().skip(tier / 2) {
            let color = CARDBOARD.shade(if (index + tier).is_multiple_of(2) { 1.0 } else { 0.88 });
            parted([0.01, 0.89], 2, 0.02).for_each(|y| mesh.block(x, y, z, color));
        }
    }
}

fn cartons(mesh: &mut Mesh) {
    mesh.slab(0.3, [0.0, 0.45], [0.0, 0.42], CARDBOARD.shade(0.9));
    mesh.block([-0.26, 0.18], [0.03, 0.39], [0.42, 0.745], CARDBOARD);
    patch(mesh, [-0.26, 0.18], [0.18, 0.24], 0.75, TEAK);
}
