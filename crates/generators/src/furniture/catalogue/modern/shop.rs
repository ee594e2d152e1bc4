//! The fittings of shops and supermarkets.

use super::shapes::*;
use crate::{
    furniture::{Piece, Reach::*, symbol::*},
    kit::Mesh,
};

catalogue! {
    GONDOLA {
        piece: Piece::solid("gondola", 2.4, 0.95, 1.65),
        mesh: gondola,
        symbol: [Repeat(1.2, &[OUTLINE]), Box([0.0, 0.46, 1.0, 0.54], Stone)],
    }
    SHOP_SHELVES {
        piece: Piece::solid("shopShelves", 1.8, 0.45, 2.0),
        mesh: shop_shelves,
        symbol: [Repeat(0.9, &[OUTLINE]), BACKREST],
    }
    CHILLER_CABINET {
        piece: Piece::solid("chillerCabinet", 2.4, 0.8, 2.05),
        mesh: chiller,
        symbol: [OUTLINE, Repeat(0.8, &[Box([0.05, 0.2, 0.95, 0.92], Water)])],
    }
    PRODUCE_STAND {
        piece: Piece::solid("produceStand", 1.8, 1.1, 0.95).reached(Near),
        mesh: produce_stand,
        symbol: [OUTLINE, Repeat(0.45, &[Box([0.08, 0.05, 0.92, 0.47], Leaf), Box([0.08, 0.53, 0.92, 0.95], Fire)])],
    }
    CHECKOUT {
        piece: Piece::solid("checkout", 1.2, 2.6, 1.9).reached(Near),
        mesh: checkout,
        symbol: [Box([0.0, 0.0, 0.55, 1.0], Plain), Box([0.07, 0.48, 0.48, 0.97], Dark), Oval([0.6, 0.3, 0.98, 0.48], Stone)],
    }
    TROLLEYS {
        piece: Piece::solid("trolleys", 1.7, 0.58, 1.02).reached(Near),
        mesh: trolleys,
        symbol: [OUTLINE, Repeat(0.28, &[Line(&[(0.0, 0.0), (0.8, 0.2), (0.8, 0.8), (0.0, 1.0)])])],
    }
    SALES_COUNTER {
        piece: Piece::solid("salesCounter", 1.8, 0.6, 1.25),
        mesh: sales_counter,
        symbol: [OUTLINE, Box([0.65, 0.2, 0.88, 0.75], Stone)],
    }
    CLOTHES_RAIL {
        piece: Piece::solid("clothesRail", 1.3, 0.5, 1.55).reached(Near),
        mesh: clothes_rail,
        symbol: [Line(&[(0.0, 0.5), (1.0, 0.5)]), Repeat(0.13, &[Box([0.25, 0.0, 0.75, 1.0], Cloth)])],
    }
    DISPLAY_TABLE {
        piece: Piece::solid("displayTable", 1.3, 0.75, 0.9).reached(Near),
        mesh: display_table,
        symbol: [OUTLINE, Repeat(0.43, &[Box(INSIDE, Cloth)])],
    }
}

/// Shelves on both sides of a spine. Each packet runs through it, and so shows on both.
fn gondola(mesh: &mut Mesh) {
    mesh.slab(1.17, [0.0, 0.95], [0.0, 0.14], PEWTER);
    mesh.slab(1.17, [0.45, 0.5], [0.14, 1.65], ENAMEL);
    mesh.pair([1.17, 1.2], [0.4, 0.55], [0.0, 1.65], ENAMEL);
    for (row, z) in [0.17, 0.55, 0.93, 1.31].into_iter().enumerate() {
        let inset = 0.035 * row as f64;
        mesh.slab(1.17, [inset, 0.95 - inset], [z - 0.03, z], ENAMEL);
        goods(mesh, [-1.16, 1.16], [inset + 0.03, 0.92 - inset], [z, z + 0.28], 11, row);
    }
}

fn shop_shelves(mesh: &mut Mesh) {
    let boards = [0.15, 0.53, 0.91, 1.29, 1.67];
    mesh.shelving(0.9, 0.45, 2.0, &boards, ENAMEL);
    for (row, z) in boards.into_iter().enumerate() {
        goods(mesh, [-0.85, 0.85], [0.04, 0.4], [z, z + 0.27], 8, row + 1);
    }
}

fn chiller(mesh: &mut Mesh) {
    mesh.pair([1.15, 1.2], [0.0, 0.8], [0.0, 2.05], GRAPHITE);
    mesh.slab(1.15, [0.0, 0.1], [0.4, 1.8], GLASS);
    mesh.slab(1.15, [0.0, 0.8], [0.0, 0.4], GRAPHITE);
    mesh.slab(1.15, [0.0, 0.78], [1.8, 2.05], ENAMEL);
    facing(mesh, [-1.15, 1.15], 0.785, [1.85, 2.0], TEAL);
    mesh.pair([0.37, 0.4], [0.76, 0.79], [0.4, 1.8], CHROME);
    for (row, z) in [0.43, 0.79, 1.13, 1.47].into_iter().enumerate() {
        mesh.slab(1.15, [0.1, 0.7], [z - 0.03, z], GLASS);
        for (index, x) in parted([-1.13, 1.13], 10, 0.04).enumerate() {
            let color = if (index + row).is_multiple_of(3) { bright(index + row) } else { ENAMEL };
            tapered(mesh, [x, [0.2, 0.66]], [x, [0.2, 0.62]], [z, z + 0.22], color);
        }
    }
}

fn produce_stand(mesh: &mut Mesh) {
    mesh.slab(0.84, [0.08, 1.02], [0.0, 0.6], TEAK);
    mesh.slab(0.9, [0.0, 1.1], [0.6, 0.78], ASH);
    for (row, y) in parted([0.02, 1.08], 2, 0.05).enumerate() {
        for (index, x) in parted([-0.88, 0.88], 4, 0.05).enumerate() {
            let heap = [[x[0] + 0.1, x[1] - 0.1], [y[0] + 0.13, y[1] - 0.13]];
            tapered(mesh, [x, y], heap, [0.78, 0.93], [LIME, CORAL, MUSTARD, FOLIAGE][(index + 2 * row) % 4]);
        }
    }
}

/// Shoppers come from its front, along the belt, and leave past the tray at its back.
fn checkout(mesh: &mut Mesh) {
    mesh.block([-0.57, 0.03], [0.03, 2.57], [0.0, 0.8], CORAL);
    mesh.block([-0.6, 0.06], [0.0, 2.6], [0.8, 0.87], CHROME);
    patch(mesh, [-0.52, -0.02], [1.25, 2.53], 0.875, BLACK);
    patch(mesh, [-0.52, -0.02], [0.08, 0.75], 0.875, PEWTER);
    mesh.block([0.06, 0.58], [1.3, 1.7], [0.0, 0.87], ENAMEL);
    mesh.block([0.14, 0.46], [1.45, 1.5], [0.87, 1.2], BLACK);
    mesh.drum([0.36, 0.95, 0.0], 0.03, 0.55, CHROME);
    mesh.drum([0.36, 0.95, 0.55], 0.19, 0.07, GRAPHITE);
    mesh.block([0.52, 0.55], [1.65, 1.68], [0.87, 1.68], CHROME);
    mesh.block([0.36, 0.6], [1.63, 1.7], [1.68, 1.9], LIME);
    goods(mesh, [-0.46, -0.08], [1.7, 1.88], [0.875, 1.05], 3, 0);
}

/// Four, each pushed into the one before it.
fn trolleys(mesh: &mut Mesh) {
    for index in 0..4 {
        let x = -0.83 + 0.26 * f64::from(index);
        let inset = 0.006 * f64::from(3 - index);
        let basket = [(x + 0.14, 0.48), (x + 0.82, 0.56), (x + 0.88, 0.88), (x + 0.06, 0.93)];
        for y in [0.02 + inset, 0.555 - inset] {
            mesh.cutout(&basket, [y, y + 0.005], CHROME.shade(1.0 - 0.06 * f64::from(index)));
            mesh.beam([x + 0.2, y, 0.1], [x + 0.02, y, 0.99], 0.025, PEWTER);
            mesh.beam([x + 0.2, y, 0.11], [x + 0.8, y, 0.11], 0.025, PEWTER);
            mesh.roll([x + 0.2, y - 0.01, 0.05], 0.05, 0.025, BLACK);
        }
        mesh.block([x - 0.01, x + 0.03], [0.0, 0.58], [0.98, 1.02], CORAL);
        mesh.block([x + 0.83, x + 0.84], [0.04, 0.54], [0.56, 0.88], PEWTER);
    }
    patch(mesh, [-0.68, 0.78], [0.04, 0.54], 0.56, PEWTER);
}

fn sales_counter(mesh: &mut Mesh) {
    mesh.slab(0.87, [0.02, 0.56], [0.0, 0.9], GRAPHITE);
    facing(mesh, [-0.87, 0.87], 0.565, [0.1, 0.9], ASH);
    mesh.slab(0.9, [0.0, 0.6], [0.9, 0.94], ENAMEL);
    mesh.block([0.3, 0.66], [0.12, 0.46], [0.94, 1.02], GRAPHITE);
    mesh.block([0.33, 0.63], [0.3, 0.34], [1.02, 1.25], BLACK);
}

fn clothes_rail(mesh: &mut Mesh) {
    mesh.pair([0.62, 0.65], [0.0, 0.5], [0.0, 0.03], GRAPHITE);
    mesh.pair([0.62, 0.65], [0.235, 0.265], [0.03, 1.52], GRAPHITE);
    mesh.slab(0.65, [0.235, 0.265], [1.52, 1.55], GRAPHITE);
    for (index, x) in parted([-0.58, 0.58], 10, 0.06).enumerate() {
        let hem = [0.7, 0.62, 0.35][index / 2 % 3];
        profile(mesh, &[(0.05, hem), (0.45, hem), (0.48, 1.38), (0.25, 1.5), (0.02, 1.38)], x, bright(index / 2 * 2));
    }
}

fn display_table(mesh: &mut Mesh) {
    mesh.legs(0.63, [0.02, 0.73], 0.04, 0.7, GRAPHITE);
    mesh.slab(0.65, [0.0, 0.75], [0.7, 0.75], ASH);
    for (row, y) in parted([0.02, 0.73], 2, 0.07).enumerate() {
        goods(mesh, [-0.58, 0.58], y, [0.75, 0.9], 4, row);
    }
}
