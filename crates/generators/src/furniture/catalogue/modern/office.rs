//! What stands in offices and lobbies.

use super::shapes::*;
use crate::{
    furniture::{Piece, Reach::*, symbol::*},
    geometry::direction,
    kit::Mesh,
};

catalogue! {
    OFFICE_DESK {
        piece: Piece::solid("officeDesk", 1.4, 0.7, 0.74).reached(Nowhere),
        mesh: office_desk,
    }
    COMPUTER {
        piece: Piece::loose("computer", 0.6, 0.5, 0.45),
        mesh: computer,
        symbol: [Box([0.0, 0.1, 1.0, 0.2], Dark), Box([0.15, 0.68, 0.85, 0.95], Stone)],
    }
    DESK_SCREEN {
        piece: Piece::loose("deskScreen", 1.4, 0.04, 0.32),
        mesh: |mesh| mesh.slab(0.68, [0.0, 0.04], [0.0, 0.32], LIME),
        symbol: [Box(ALL, Leaf)],
    }
    SWIVEL_CHAIR {
        piece: Piece::solid("swivelChair", 0.56, 0.56, 1.0).reached(Near).seats(1),
        mesh: swivel_chair,
        symbol: [Oval([0.05, 0.1, 0.95, 1.0], Plain), Soft([0.1, 0.0, 0.9, 0.2], Stone)],
    }
    MEETING_TABLE {
        piece: Piece::solid("meetingTable", 2.4, 1.1, 0.75).reached(Nowhere),
        mesh: meeting_table,
        symbol: [Soft(ALL, Plain)],
    }
    WHITEBOARD {
        piece: Piece::loose("whiteboard", 2.0, 0.07, 1.1).raised(0.95).hung(),
        mesh: whiteboard,
    }
    FILING_CABINET {
        piece: Piece::solid("filingCabinet", 0.9, 0.48, 1.05),
        mesh: filing_cabinet,
        symbol: [Repeat(0.45, &[OUTLINE, Line(&[(0.3, 0.85), (0.7, 0.85)])])],
    }
    COPIER {
        piece: Piece::solid("copier", 0.85, 0.62, 1.12),
        mesh: copier,
        symbol: [OUTLINE, Box([0.08, 0.1, 0.72, 0.75], Stone)],
    }
    WATER_COOLER {
        piece: Piece::solid("waterCooler", 0.34, 0.34, 1.35),
        mesh: water_cooler,
        symbol: [OUTLINE, Oval(INSIDE, Water)],
    }
    RECEPTION_DESK {
        piece: Piece::solid("receptionDesk", 2.4, 0.75, 1.1),
        mesh: reception_desk,
        symbol: [OUTLINE, Box([0.0, 0.62, 1.0, 1.0], Cloth)],
    }
    LETTERBOXES {
        piece: Piece::solid("letterboxes", 1.2, 0.28, 1.55),
        mesh: letterboxes,
        symbol: [Repeat(0.3, &[Box(ALL, Stone)])],
    }
}

fn office_desk(mesh: &mut Mesh) {
    mesh.legs(0.68, [0.02, 0.68], 0.04, 0.71, PEWTER);
    mesh.slab(0.7, [0.0, 0.7], [0.71, 0.74], ENAMEL);
    mesh.block([0.24, 0.62], [0.1, 0.62], [0.03, 0.6], CHROME);
    fronts(mesh, [0.24, 0.62], 0.62, [0.04, 0.59], [1, 3], ENAMEL);
}

fn computer(mesh: &mut Mesh) {
    mesh.slab(0.11, [0.0, 0.17], [0.0, 0.012], GRAPHITE);
    mesh.slab(0.025, [0.04, 0.065], [0.012, 0.3], GRAPHITE);
    mesh.slab(0.29, [0.065, 0.09], [0.11, 0.45], BLACK);
    facing(mesh, [-0.275, 0.275], 0.094, [0.13, 0.435], NAVY.shade(1.3));
    mesh.block([-0.16, 0.26], [0.34, 0.48], [0.0, 0.018], GRAPHITE);
    mesh.block([-0.29, -0.23], [0.36, 0.46], [0.0, 0.025], GRAPHITE);
}

fn swivel_chair(mesh: &mut Mesh) {
    for spoke in (0..5).map(|index| direction(90.0 + 72.0 * f64::from(index)) * 0.26) {
        mesh.beam([0.0, 0.29, 0.08], [spoke.x, 0.29 + spoke.y, 0.025], 0.035, BLACK);
    }
    mesh.drum([0.0, 0.29, 0.07], 0.028, 0.35, CHROME);
    cushion(mesh, [-0.23, 0.23], [0.08, 0.53], [0.42, 0.5], NAVY);
    mesh.slab(0.03, [0.03, 0.08], [0.43, 0.6], BLACK);
    tapered(mesh, [[-0.22, 0.22], [0.04, 0.11]], [[-0.18, 0.18], [0.0, 0.05]], [0.56, 1.0], GRAPHITE);
    mesh.pair([0.235, 0.26], [0.24, 0.28], [0.44, 0.65], BLACK);
    mesh.pair([0.225, 0.275], [0.15, 0.42], [0.65, 0.675], BLACK);
}

fn meeting_table(mesh: &mut Mesh) {
    mesh.pair([0.75, 0.81], [0.25, 0.85], [0.0, 0.7], GRAPHITE);
    let half = [(1.05, 0.0), (1.2, 0.15), (1.2, 0.95), (1.05, 1.1)];
    let top: Vec<_> = half.into_iter().chain(half.map(|(x, y)| (-x, 1.1 - y))).map(Into::into).collect();
    mesh.prism(&top, 0.7, 0.745, TEAK);
    patch(mesh, [-0.25, 0.25], [0.49, 0.61], 0.75, GRAPHITE);
}

fn whiteboard(mesh: &mut Mesh) {
    mesh.slab(1.0, [0.0, 0.025], [0.02, 1.1], PEWTER);
    mesh.slab(0.8, [0.0, 0.07], [0.0, 0.02], PEWTER);
    facing(mesh, [-0.97, 0.97], 0.029, [0.05, 1.07], crate::Color::WHITE);
    for (z, end) in parted([0.45, 0.98], 4, 0.11).zip([0.05, 0.3, 0.15, 0.45]) {
        facing(mesh, [end, 0.85], 0.034, z, NAVY);
    }
    for (x, top) in parted([-0.8, -0.2], 3, 0.07).zip([0.9, 0.68, 0.52]) {
        facing(mesh, x, 0.034, [0.3, top], CORAL);
    }
}

fn filing_cabinet(mesh: &mut Mesh) {
    mesh.slab(0.45, [0.0, 0.47], [0.0, 1.05], PEWTER);
    fronts(mesh, [-0.44, 0.44], 0.47, [0.05, 1.04], [2, 3], CHROME);
}

fn copier(mesh: &mut Mesh) {
    mesh.block([-0.25, 0.42], [0.0, 0.58], [0.0, 0.76], ENAMEL.shade(0.85));
    fronts(mesh, [-0.25, 0.42], 0.58, [0.04, 0.6], [1, 3], ENAMEL);
    mesh.block([-0.1, 0.42], [0.0, 0.5], [0.76, 0.9], GRAPHITE);
    mesh.block([-0.25, 0.42], [0.0, 0.56], [0.9, 1.02], ENAMEL);
    tapered(mesh, [[-0.2, 0.38], [0.03, 0.45]], [[0.1, 0.38], [0.03, 0.45]], [1.02, 1.12], GRAPHITE);
    mesh.block([-0.2, 0.1], [0.5, 0.62], [0.97, 1.035], SCREEN);
    mesh.block([-0.425, -0.25], [0.12, 0.44], [0.66, 0.68], GRAPHITE);
}

fn water_cooler(mesh: &mut Mesh) {
    mesh.slab(0.16, [0.0, 0.33], [0.0, 0.95], ENAMEL);
    facing(mesh, [-0.1, 0.1], 0.334, [0.6, 0.84], GRAPHITE);
    mesh.turned([0.0, 0.165, 0.95], 1.0, &[(0.05, 0.0), (0.14, 0.08), (0.14, 0.37), (0.1, 0.4)], GLASS.mix(NAVY, 0.35));
}

fn reception_desk(mesh: &mut Mesh) {
    mesh.pair([1.14, 1.2], [0.0, 0.73], [0.0, 1.05], ENAMEL);
    mesh.slab(1.14, [0.0, 0.6], [0.71, 0.74], ENAMEL);
    mesh.slab(1.14, [0.6, 0.7], [0.0, 1.05], TEAK.shade(0.6));
    parted([-1.14, 1.14], 16, 0.04).for_each(|x| facing(mesh, x, 0.71, [0.08, 1.05], ASH));
    mesh.slab(1.2, [0.47, 0.75], [1.05, 1.1], ENAMEL);
}

fn letterboxes(mesh: &mut Mesh) {
    mesh.pair([0.54, 0.6], [0.0, 0.26], [0.0, 0.65], GRAPHITE);
    mesh.slab(0.6, [0.0, 0.27], [0.65, 1.55], GRAPHITE);
    fronts(mesh, [-0.59, 0.59], 0.27, [0.66, 1.54], [4, 5], CHROME);
}
