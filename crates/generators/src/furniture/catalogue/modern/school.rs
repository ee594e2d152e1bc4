//! What stands in classrooms and gyms.

use super::shapes::*;
use crate::{
    furniture::{Piece, Reach::*, symbol::*},
    geometry::Point3,
    kit::Mesh,
};

catalogue! {
    PUPILS_DESK {
        piece: Piece::solid("pupilsDesk", 1.2, 0.5, 0.72).reached(Nowhere),
        mesh: pupils_desk,
    }
    LOCKERS {
        piece: Piece::solid("lockers", 1.2, 0.42, 1.7),
        mesh: lockers,
        symbol: [Repeat(0.3, &[OUTLINE, DIAGONAL])],
    }
    PINBOARD {
        piece: Piece::loose("pinboard", 1.5, 0.03, 0.9).raised(1.15).hung(),
        mesh: pinboard,
    }
    WALL_BARS {
        piece: Piece::solid("wallBars", 1.8, 0.16, 2.25),
        mesh: wall_bars,
        symbol: [Repeat(0.9, &[Box(ALL, Cloth)])],
    }
    GYM_BENCH {
        piece: Piece::solid("gymBench", 2.4, 0.28, 0.34),
        mesh: gym_bench,
    }
    VAULTING_BOX {
        piece: Piece::solid("vaultingBox", 1.3, 0.65, 1.05).reached(Near),
        mesh: vaulting_box,
        symbol: [OUTLINE, Soft([0.04, 0.2, 0.96, 0.8], Cloth)],
    }
    GYM_MATS {
        piece: Piece::solid("gymMats", 2.0, 1.1, 0.4).reached(Near),
        mesh: gym_mats,
        symbol: [Soft(ALL, Water)],
    }
    BASKETBALL_HOOP {
        piece: Piece::loose("basketballHoop", 1.2, 0.55, 0.8).raised(2.1).hung(),
        mesh: basketball_hoop,
    }
    COURT_LINES {
        piece: Piece::loose("courtLines", 9.0, 5.4, 0.006),
        mesh: court_lines,
        symbol: [Box(ALL, Faint), Oval([0.4, 0.33, 0.6, 0.67], Faint), Line(&[(0.5, 0.0), (0.5, 1.0)])],
    }
}

fn pupils_desk(mesh: &mut Mesh) {
    mesh.legs(0.58, [0.02, 0.48], 0.03, 0.68, PEWTER);
    mesh.slab(0.6, [0.0, 0.5], [0.68, 0.71], ASH);
    patch(mesh, [-0.44, -0.16], [0.2, 0.42], 0.718, ENAMEL);
    patch(mesh, [0.2, 0.38], [0.16, 0.41], 0.718, NAVY);
}

fn lockers(mesh: &mut Mesh) {
    mesh.slab(0.6, [0.0, 0.41], [0.0, 1.7], PEWTER);
    for (x, color) in parted([-0.59, 0.59], 4, 0.0).zip([NAVY, TEAL, NAVY, MUSTARD]) {
        fronts(mesh, x, 0.41, [0.1, 1.68], [1, 2], color);
    }
}

fn pinboard(mesh: &mut Mesh) {
    mesh.slab(0.75, [0.0, 0.02], [0.0, 0.9], CARDBOARD);
    for (row, z) in parted([0.04, 0.86], 2, 0.11).enumerate() {
        for (index, x) in parted([-0.7, 0.7], 5, 0.07).enumerate() {
            facing(mesh, x, 0.028, z, [ENAMEL, MUSTARD, ENAMEL, GLASS, CORAL, ENAMEL, LIME][(index + 4 * row) % 7]);
        }
    }
}

fn wall_bars(mesh: &mut Mesh) {
    mesh.pair([0.86, 0.9], [0.0, 0.16], [0.0, 2.25], ASH.shade(0.85));
    mesh.slab(0.02, [0.0, 0.16], [0.0, 2.25], ASH.shade(0.85));
    parted([0.08, 2.25], 13, 0.13).for_each(|z| mesh.slab(0.86, [0.1, 0.135], z, ASH));
}

fn gym_bench(mesh: &mut Mesh) {
    mesh.pair([0.9, 0.96], [0.02, 0.26], [0.0, 0.3], TEAK);
    mesh.slab(0.9, [0.11, 0.17], [0.06, 0.12], TEAK);
    mesh.slab(1.2, [0.0, 0.28], [0.3, 0.34], ASH);
}

fn vaulting_box(mesh: &mut Mesh) {
    for (index, z) in parted([0.0, 0.92], 4, 0.0).enumerate() {
        let y = |tier: usize| [0.035 * tier as f64, 0.65 - 0.035 * tier as f64];
        let color = ASH.shade(if index.is_multiple_of(2) { 1.0 } else { 0.86 });
        tapered(mesh, [[-0.63, 0.63], y(index)], [[-0.63, 0.63], y(index + 1)], z, color);
    }
    cushion(mesh, [-0.65, 0.65], [0.12, 0.53], [0.92, 1.05], TEAK);
}

fn gym_mats(mesh: &mut Mesh) {
    for (z, (shift, color)) in parted([0.0, 0.4], 3, 0.0).zip([(0.0, NAVY), (0.08, TEAL), (0.03, NAVY.shade(1.3))]) {
        cushion(mesh, [shift - 1.0, shift + 0.92], [shift, shift + 1.02], z, color);
    }
}

fn basketball_hoop(mesh: &mut Mesh) {
    mesh.slab(0.6, [0.0, 0.08], [0.08, 0.8], ENAMEL);
    facing(mesh, [-0.24, 0.24], 0.084, [0.24, 0.58], CORAL);
    facing(mesh, [-0.2, 0.2], 0.088, [0.28, 0.54], ENAMEL);
    mesh.turned([0.0, 0.32, 0.0], 1.0, &[(0.11, 0.0), (0.2, 0.24)], CHROME);
    mesh.drum([0.0, 0.32, 0.24], 0.23, 0.025, CORAL);
}

fn court_lines(mesh: &mut Mesh) {
    let flat = [Point3::X, Point3::Y];
    for x in [[-4.5, -4.44], [-0.03, 0.03], [4.44, 4.5]] {
        mesh.block(x, [0.06, 5.34], [0.0, 0.006], ENAMEL);
    }
    for y in [[0.0, 0.06], [5.34, 5.4]] {
        mesh.slab(4.5, y, [0.0, 0.006], ENAMEL);
    }
    annulus(mesh, [0.0, 2.7, 0.006], flat, [0.84, 0.9], ENAMEL);
    for (x, end) in [([-4.44, -2.7], -2.7), ([2.7, 4.44], 2.7)] {
        patch(mesh, x, [1.95, 3.45], 0.003, TEAL);
        annulus(mesh, [end, 2.7, 0.006], flat, [0.69, 0.75], ENAMEL);
    }
}
