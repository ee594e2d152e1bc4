//! The units of a fitted kitchen, which stand side by side under one worktop.

use super::shapes::*;
use crate::{
    Color,
    furniture::{Piece, Reach::*, symbol::*},
    geometry::Point3,
    kit::Mesh,
};

const DOORS: Color = Color::hex(0xe9ebe8);
const WORKTOP: Color = Color::hex(0x565a5e);

catalogue! {
    BASE_UNIT {
        piece: Piece::solid("baseUnit", 0.6, 0.6, 0.9).reached(Nowhere),
        mesh: |mesh| unit(mesh, 0.3, [1, 3]),
        symbol: [OUTLINE, Line(&[(0.0, 0.92), (1.0, 0.92)])],
    }
    SINK_UNIT {
        piece: Piece::solid("sinkUnit", 0.9, 0.6, 1.08),
        mesh: sink_unit,
        symbol: [OUTLINE, Soft([0.08, 0.22, 0.55, 0.85], Water), Box([0.62, 0.22, 0.92, 0.85], Plain)],
    }
    COOKER {
        piece: Piece::solid("cooker", 0.6, 0.6, 0.91),
        mesh: cooker,
        symbol: [OUTLINE, Repeat(0.3, &[Oval([0.2, 0.12, 0.8, 0.42], Stone), Oval([0.2, 0.55, 0.8, 0.85], Stone)])],
    }
    COOKER_HOOD {
        piece: Piece::loose("cookerHood", 0.6, 0.48, 0.6).raised(1.55).hung(),
        mesh: cooker_hood,
    }
    WALL_UNIT {
        piece: Piece::loose("wallUnit", 0.6, 0.34, 0.7).raised(1.45).hung(),
        mesh: wall_unit,
    }
    FRIDGE {
        piece: Piece::solid("fridge", 0.6, 0.64, 1.85),
        mesh: fridge,
        symbol: [OUTLINE, DIAGONAL, OTHER_DIAGONAL, Box([0.0, 0.9, 1.0, 1.0], Stone)],
    }
    COFFEE_MACHINE {
        piece: Piece::loose("coffeeMachine", 0.4, 0.3, 0.34),
        mesh: coffee_machine,
        symbol: [Soft(ALL, Stone)],
    }
    WASHING_MACHINE {
        piece: Piece::solid("washingMachine", 0.6, 0.6, 0.85),
        mesh: washing_machine,
        symbol: [OUTLINE, Oval(INSIDE, Water)],
    }
}

/// A cupboard on a plinth, with so many columns and rows of fronts.
fn unit(mesh: &mut Mesh, half: f64, grid: [usize; 2]) {
    mesh.slab(half, [0.0, 0.52], [0.0, 0.1], GRAPHITE);
    mesh.slab(half, [0.0, 0.57], [0.1, 0.86], DOORS.shade(0.8));
    fronts(mesh, [-half, half], 0.57, [0.1, 0.86], grid, DOORS);
    mesh.slab(half, [0.0, 0.6], [0.86, 0.9], WORKTOP);
}

fn sink_unit(mesh: &mut Mesh) {
    unit(mesh, 0.45, [2, 1]);
    mesh.slab(0.41, [0.1, 0.54], [0.9, 0.906], CHROME);
    patch(mesh, [-0.37, 0.04], [0.16, 0.5], 0.91, PEWTER.shade(0.7));
    for y in parted([0.16, 0.5], 5, 0.045) {
        patch(mesh, [0.1, 0.37], y, 0.91, PEWTER);
    }
    mesh.block([-0.18, -0.15], [0.1, 0.13], [0.906, 1.055], CHROME);
    mesh.block([-0.18, -0.15], [0.1, 0.3], [1.055, 1.08], CHROME);
}

fn cooker(mesh: &mut Mesh) {
    mesh.slab(0.3, [0.0, 0.52], [0.0, 0.1], GRAPHITE);
    mesh.slab(0.3, [0.0, 0.57], [0.1, 0.87], CHROME);
    facing(mesh, [-0.25, 0.25], 0.574, [0.24, 0.66], BLACK);
    mesh.slab(0.24, [0.57, 0.6], [0.69, 0.71], ENAMEL);
    for x in parted([-0.26, 0.26], 4, 0.09) {
        facing(mesh, x, 0.574, [0.77, 0.81], BLACK);
    }
    mesh.slab(0.3, [0.0, 0.6], [0.87, 0.905], BLACK);
    for (x, y, radius) in [(-0.14, 0.16, 0.08), (0.14, 0.16, 0.1), (-0.14, 0.43, 0.1), (0.14, 0.43, 0.08)] {
        annulus(mesh, [x, y, 0.91], [Point3::X, Point3::Y], [radius - 0.03, radius], CHROME);
    }
}

fn cooker_hood(mesh: &mut Mesh) {
    let flue = [[-0.12, 0.12], [0.0, 0.22]];
    mesh.slab(0.3, [0.0, 0.48], [0.0, 0.04], CHROME);
    tapered(mesh, [[-0.3, 0.3], [0.0, 0.48]], flue, [0.04, 0.22], CHROME);
    tapered(mesh, flue, flue, [0.22, 0.6], CHROME);
}

fn wall_unit(mesh: &mut Mesh) {
    mesh.slab(0.3, [0.0, 0.33], [0.0, 0.7], DOORS.shade(0.85));
    facing(mesh, [-0.293, 0.293], 0.334, [0.005, 0.695], DOORS);
    facing(mesh, [-0.08, 0.08], 0.339, [0.04, 0.06], GRAPHITE);
}

fn fridge(mesh: &mut Mesh) {
    mesh.slab(0.3, [0.0, 0.55], [0.0, 1.85], PEWTER);
    for (door, handle) in [([0.05, 0.68], [0.35, 0.62]), ([0.7, 1.85], [0.78, 1.25])] {
        mesh.slab(0.295, [0.555, 0.6], door, CHROME.shade(1.1));
        mesh.block([0.21, 0.24], [0.6, 0.64], handle, GRAPHITE);
    }
}

fn coffee_machine(mesh: &mut Mesh) {
    mesh.block([-0.2, 0.06], [0.0, 0.16], [0.0, 0.22], BLACK);
    mesh.block([-0.2, 0.06], [0.0, 0.3], [0.22, 0.34], CHROME);
    for (x, y) in [(-0.07, 0.23), (0.15, 0.2)] {
        mesh.drum([x, y, 0.0], 0.04, 0.09, ENAMEL);
    }
}

fn washing_machine(mesh: &mut Mesh) {
    mesh.slab(0.295, [0.0, 0.56], [0.0, 0.85], ENAMEL);
    mesh.roll([0.0, 0.56, 0.4], 0.22, 0.025, CHROME);
    mesh.roll([0.0, 0.585, 0.4], 0.16, 0.015, SCREEN);
    mesh.roll([0.0, 0.56, 0.76], 0.035, 0.025, PEWTER);
    facing(mesh, [-0.26, -0.09], 0.564, [0.73, 0.79], BLACK);
}
