//! What lies on the floor or hangs on a wall.

use crate::{
    furniture::{Piece, Reach::*, symbol::*},
    kit::{Mesh, joinery::*},
};

catalogue! {
    RUG {
        piece: Piece::loose("rug", 2.0, 1.4, 0.015),
        mesh: rug,
        symbol: [Box(ALL, Faint), Box([0.06, 0.08, 0.94, 0.92], Faint)],
    }
    DUCKBOARD {
        piece: Piece::loose("duckboard", 1.8, 0.85, 0.03).reached(Near),
        mesh: duckboard,
        symbol: [Repeat(0.15, &[Box(ALL, Faint)])],
    }
    PAINTING {
        piece: Piece::loose("painting", 0.8, 0.05, 0.6).raised(1.35),
        mesh: painting,
    }
    BANNER {
        piece: Piece::loose("banner", 0.8, 0.05, 1.2).raised(1.15),
        mesh: banner,
        symbol: [Box(ALL, Faint)],
    }
    SHIELD {
        piece: Piece::loose("shield", 0.55, 0.08, 0.7).raised(1.4),
        mesh: shield,
    }
    WALL_SHELF {
        piece: Piece::loose("wallShelf", 0.9, 0.2, 0.4).raised(1.4),
        mesh: wall_shelf,
    }
    PANS {
        piece: Piece::loose("pans", 0.9, 0.1, 0.55).raised(1.35),
        mesh: pans,
    }
    TOOLS {
        piece: Piece::loose("tools", 1.0, 0.08, 0.6).raised(1.3),
        mesh: tools,
    }
    CLOAKS {
        piece: Piece::loose("cloaks", 0.9, 0.14, 1.0).raised(0.75),
        mesh: cloaks,
        symbol: [Box(ALL, Faint)],
    }
    SCONCE {
        piece: Piece::loose("sconce", 0.16, 0.16, 0.36).raised(1.6),
        mesh: sconce,
    }
}

fn rug(mesh: &mut Mesh) {
    for (inset, top, color) in [(0.0, 0.006, RED.shade(0.8)), (0.1, 0.009, STRAW), (0.16, 0.012, RED)] {
        mesh.slab(1.0 - inset, [inset, 1.4 - inset], [0.0, top], color);
    }
    mesh.prism(&[[-0.55, 0.7], [0.0, 0.33], [0.55, 0.7], [0.0, 1.07]].map(Into::into), 0.0, 0.015, BLUE);
}

fn duckboard(mesh: &mut Mesh) {
    for y in [0.02, 0.23, 0.44, 0.65] {
        mesh.slab(0.9, [y, y + 0.17], [0.0, 0.03], OAK.shade(0.85));
    }
}

fn painting(mesh: &mut Mesh) {
    mesh.slab(0.4, [0.0, 0.035], [0.0, 0.6], BRASS);
    mesh.slab(0.34, [0.035, 0.04], [0.06, 0.54], WATER.shade(1.4));
    mesh.cutout(
        &[(-0.34, 0.06), (0.34, 0.06), (0.34, 0.25), (0.12, 0.37), (-0.08, 0.22), (-0.34, 0.3)],
        [0.04, 0.045],
        GREEN,
    );
    mesh.roll([-0.18, 0.04, 0.43], 0.05, 0.005, LINEN);
}

fn banner(mesh: &mut Mesh) {
    mesh.slab(0.4, [0.0, 0.05], [1.16, 1.2], WALNUT);
    mesh.cutout(&[(-0.33, 0.0), (0.0, 0.2), (0.33, 0.0), (0.33, 1.16), (-0.33, 1.16)], [0.01, 0.025], BLUE);
    mesh.cutout(&[(0.0, 0.45), (0.2, 0.72), (0.0, 1.0), (-0.2, 0.72)], [0.025, 0.035], BRASS);
}

fn shield(mesh: &mut Mesh) {
    for (scale, front, color) in [(1.0, 0.04, STEEL), (0.88, 0.055, RED)] {
        let corners = [(0.0, -0.38), (0.22, -0.15), (0.275, 0.32), (-0.275, 0.32), (-0.22, -0.15)];
        mesh.cutout(&corners.map(|(x, z)| (x * scale, 0.38 + z * scale)), [front - 0.04, front], color);
    }
    mesh.cutout(
        &[(-0.19, 0.26), (0.0, 0.42), (0.19, 0.26), (0.2, 0.38), (0.0, 0.55), (-0.2, 0.38)],
        [0.055, 0.065],
        LINEN,
    );
}

fn wall_shelf(mesh: &mut Mesh) {
    mesh.slab(0.45, [0.0, 0.2], [0.12, 0.15], OAK);
    mesh.pair([0.3, 0.34], [0.0, 0.14], [0.0, 0.12], WALNUT);
    for (x, height, color) in [(-0.3, 0.24, BRICK), (-0.08, 0.17, LINEN), (0.27, 0.21, BLUE)] {
        mesh.jug([x, 0.1, 0.15], height, color);
    }
}

fn pans(mesh: &mut Mesh) {
    mesh.slab(0.45, [0.0, 0.03], [0.5, 0.55], WALNUT);
    for (x, radius, color) in [(-0.29, 0.14, COPPER), (0.02, 0.1, IRON), (0.29, 0.12, COPPER)] {
        mesh.block([x - 0.012, x + 0.012], [0.03, 0.045], [0.28, 0.53], IRON);
        mesh.roll([x, 0.02, 0.3 - radius], radius, 0.07, color);
    }
}

fn tools(mesh: &mut Mesh) {
    mesh.slab(0.5, [0.0, 0.03], [0.5, 0.6], OAK);
    for (x, low) in [(-0.38, 0.1), (-0.17, 0.2)] {
        mesh.block([x - 0.015, x + 0.015], [0.03, 0.06], [low, 0.56], PINE);
        mesh.block([x - 0.07, x + 0.07], [0.02, 0.075], [low - 0.06, low], IRON);
    }
    for lean in [-0.05, 0.05] {
        mesh.beam([0.06 + lean, 0.05, 0.55], [0.06 - lean, 0.05, 0.02], 0.02, IRON);
    }
    mesh.cutout(&[(0.28, 0.03), (0.33, 0.03), (0.42, 0.44), (0.28, 0.44)], [0.035, 0.045], STEEL);
    mesh.block([0.28, 0.42], [0.03, 0.06], [0.44, 0.56], WALNUT);
}

fn cloaks(mesh: &mut Mesh) {
    mesh.slab(0.45, [0.0, 0.03], [0.9, 1.0], WALNUT);
    for x in [-0.25, 0.0, 0.25] {
        mesh.block([x - 0.015, x + 0.015], [0.03, 0.14], [0.93, 0.96], PINE);
    }
    for (x, hem, color) in [(-0.25, 0.0, GREEN), (0.25, 0.2, RED)] {
        mesh.cutout(
            &[(x - 0.19, hem), (x + 0.19, hem), (x + 0.12, 0.78), (x, 0.93), (x - 0.12, 0.78)],
            [0.03, 0.11],
            color,
        );
    }
}

fn sconce(mesh: &mut Mesh) {
    mesh.slab(0.05, [0.0, 0.02], [0.0, 0.3], IRON);
    mesh.slab(0.012, [0.02, 0.1], [0.07, 0.1], IRON);
    mesh.drum([0.0, 0.1, 0.1], 0.06, 0.02, BRASS);
    mesh.taper([0.0, 0.1, 0.12], 0.24);
}
