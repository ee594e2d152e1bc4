//! What stands in garages and car parks.

use glam::DAffine3;

use super::shapes::*;
use crate::{
    Color,
    furniture::{Piece, Reach::*, symbol::*},
    geometry::Point3,
    kit::{Mesh, cars::HATCHBACK},
};

const BAY: Piece = Piece::loose("bayLines", 2.5, 4.7, 0.006);

catalogue! {
    CAR {
        piece: Piece::solid("car", 1.75, 4.2, 1.47).reached(Near).parks(1),
        mesh: car,
        symbol: [
            Soft(ALL, Plain),
            Shape(&[(0.17, 0.56), (0.83, 0.56), (0.9, 0.72), (0.1, 0.72)], Water),
            Shape(&[(0.12, 0.08), (0.88, 0.08), (0.83, 0.19), (0.17, 0.19)], Water),
        ],
        tints: &[0xf2f2f0, 0xb4b9be, 0x565a61, 0xb5362e, 0x35598f, 0xf2f2f0, 0x8b9199, 0x4f7562],
    }
    BAY_LINES {
        piece: BAY,
        mesh: bay_lines,
        symbol: [Line(&[(0.0, 1.0), (0.0, 0.0), (1.0, 0.0), (1.0, 1.0)])],
    }
    EMPTY_BAY {
        piece: Piece { kind: "emptyBay", ..BAY }.parks(1),
        mesh: bay_lines,
        symbol: [Line(&[(0.0, 1.0), (0.0, 0.0), (1.0, 0.0), (1.0, 1.0)])],
    }
    TICKET_MACHINE {
        piece: Piece::solid("ticketMachine", 0.6, 0.42, 1.75),
        mesh: ticket_machine,
        symbol: [Box(ALL, Stone)],
    }
    TOOL_BENCH {
        piece: Piece::solid("toolBench", 1.5, 0.6, 1.7),
        mesh: tool_bench,
        symbol: [OUTLINE, Box([0.0, 0.0, 1.0, 0.08], Stone), Box([0.08, 0.3, 0.36, 0.65], Fire)],
    }
    BICYCLE {
        piece: Piece::solid("bicycle", 1.72, 0.45, 1.02).reached(Near),
        mesh: bicycle,
        symbol: [Soft([0.0, 0.44, 0.4, 0.56], Dark), Soft([0.6, 0.44, 1.0, 0.56], Dark), Line(&[(0.3, 0.5), (0.72, 0.5)]), Line(&[(0.72, 0.0), (0.72, 1.0)])],
    }
}

/// The hatchback of the streets, stretched a little to the size that bays are planned for.
fn car(mesh: &mut Mesh) {
    let mut body = Mesh::default();
    HATCHBACK.add_to(&mut body, Color::WHITE);
    let [low, high] = body
        .vertices
        .iter()
        .fold([Point3::MAX, Point3::MIN], |[low, high], vertex| [low.min(vertex.position), high.max(vertex.position)]);
    let stretch = DAffine3::from_scale(CAR.size.extend(CAR.height) / (high - low));
    mesh.append(&body, DAffine3::from_translation(Point3::Y * CAR.size.y / 2.0) * stretch, Color::WHITE);
}

/// Half a line on each side, so that a row of bays has whole ones between them.
fn bay_lines(mesh: &mut Mesh) {
    mesh.pair([1.2, 1.25], [0.0, 4.7], [0.0, 0.006], ENAMEL);
}

fn ticket_machine(mesh: &mut Mesh) {
    mesh.slab(0.3, [0.0, 0.4], [0.0, 1.45], MUSTARD);
    mesh.slab(0.3, [0.0, 0.41], [1.45, 1.75], NAVY);
    facing(mesh, [-0.2, 0.2], 0.405, [1.1, 1.35], SCREEN);
    facing(mesh, [-0.12, 0.12], 0.405, [0.75, 0.85], BLACK);
    // A letter P, which is read from the front.
    facing(mesh, [0.03, 0.07], 0.415, [1.49, 1.71], ENAMEL);
    annulus(mesh, [0.0, 0.419, 1.645], [Point3::Z, Point3::X], [0.03, 0.066], ENAMEL);
}

fn tool_bench(mesh: &mut Mesh) {
    mesh.legs(0.73, [0.03, 0.58], 0.05, 0.85, GRAPHITE);
    mesh.slab(0.7, [0.05, 0.55], [0.2, 0.23], PEWTER);
    mesh.slab(0.75, [0.0, 0.6], [0.85, 0.9], ASH);
    mesh.slab(0.75, [0.0, 0.025], [0.9, 1.7], CHROME);
    mesh.block([-0.62, -0.2], [0.18, 0.4], [0.9, 1.08], CORAL);
    for (index, x) in parted([-0.6, 0.6], 6, 0.17).enumerate() {
        facing(mesh, x, 0.03, [1.2 + 0.04 * (index % 3) as f64, 1.52], bright(2 * index));
        facing(mesh, [x[0] - 0.035, x[1] + 0.035], 0.03, [1.52, 1.58], GRAPHITE);
    }
}

fn bicycle(mesh: &mut Mesh) {
    let at = |x: f64, z: f64| [x, 0.225, z];
    for x in [-0.52, 0.52] {
        annulus(mesh, [x, 0.24, 0.34], [Point3::Z, Point3::X], [0.295, 0.34], BLACK);
        annulus(mesh, [x, 0.21, 0.34], [Point3::X, Point3::Z], [0.295, 0.34], BLACK);
    }
    let [rear, crank, seat, head] = [at(-0.52, 0.34), at(-0.1, 0.3), at(-0.25, 0.82), at(0.36, 0.84)];
    for (from, to) in [(rear, crank), (rear, seat), (crank, seat), (crank, head), (seat, head), (head, at(0.52, 0.34))]
    {
        mesh.beam(from, to, 0.035, CORAL);
    }
    mesh.beam(head, at(0.33, 1.0), 0.025, CHROME);
    mesh.beam(seat, at(-0.27, 0.92), 0.025, CHROME);
    mesh.block([0.315, 0.345], [0.0, 0.45], [0.99, 1.02], BLACK);
    mesh.block([-0.39, -0.15], [0.16, 0.29], [0.91, 0.95], BLACK);
}
