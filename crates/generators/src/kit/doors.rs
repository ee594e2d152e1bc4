//! Door leaves, and what stands round a main door.

use super::{
    Mesh, WHITE,
    joinery::{BRASS, IRON, STEEL, WALNUT},
    pieces,
};

pieces! {
    /// Stretched, and hinged at x = 0.
    PLANK_LEAF("plankDoor") as Stretched = plank_leaf;
    /// Stretched likewise.
    PANELLED_LEAF("panelledDoor") as Stretched = panelled_leaf;
    /// Stretched likewise.
    FLUSH_LEAF("flushDoor") as Stretched = flush_leaf;
    /// Mounted on the head of a door 1 m wide. Its roof takes the colour.
    HOOD("doorHood") = hood;
    /// Mounted on the threshold of a door 1.6 m wide and 2.4 m high.
    PORTICO("portico") = portico;
    /// Mounted by its foot, 1 m high.
    ARMS("coatOfArms") = arms;
}

/// Planks on two iron straps.
fn plank_leaf(mesh: &mut Mesh) {
    mesh.cuboid([0.0, 0.3, 0.0], [1.0, 0.7, 1.0], WHITE.shade(0.55));
    for (plank, shade) in [1.0, 0.9, 0.97, 0.87, 0.95].into_iter().enumerate() {
        let x = [plank as f64 / 5.0 + 0.008, (plank + 1) as f64 / 5.0 - 0.008];
        mesh.front(x, 0.2, [0.0, 1.0], WHITE.shade(shade));
        mesh.back(x, 0.8, [0.0, 1.0], WHITE.shade(shade));
    }
    for height in [0.18, 0.78] {
        mesh.cuboid([0.0, 0.0, height], [0.75, 1.0, height + 0.028], WHITE.shade(0.3));
    }
    mesh.cuboid([0.83, -0.3, 0.45], [0.88, 1.3, 0.51], IRON);
}

fn panelled_leaf(mesh: &mut Mesh) {
    mesh.cuboid([0.0, 0.2, 0.0], [1.0, 0.8, 1.0], WHITE);
    for x in [[0.13, 0.45], [0.55, 0.87]] {
        for z in [[0.1, 0.4], [0.48, 0.74], [0.8, 0.93]] {
            let (field_x, field_z) = ([x[0] + 0.045, x[1] - 0.045], [z[0] + 0.02, z[1] - 0.02]);
            for (x, z, proud, shade) in [(x, z, 0.1, 0.68), (field_x, field_z, 0.2, 0.95)] {
                mesh.front(x, 0.2 - proud, z, WHITE.shade(shade));
                mesh.back(x, 0.8 + proud, z, WHITE.shade(shade));
            }
        }
    }
    mesh.cuboid([0.88, -0.5, 0.43], [0.94, 1.5, 0.46], BRASS);
}

fn flush_leaf(mesh: &mut Mesh) {
    mesh.cuboid([0.0, 0.2, 0.0], [1.0, 0.8, 1.0], WHITE);
    mesh.cuboid([0.8, -0.5, 0.47], [0.93, 1.5, 0.482], STEEL);
}

fn hood(mesh: &mut Mesh) {
    let (half, depth) = (0.88, 0.7);
    let roof = [(-half, 0.1), (0.0, 0.6), (half, 0.1), (half, 0.18), (0.0, 0.7), (-half, 0.18)];
    mesh.cutout(&roof, [0.0, depth], WHITE);
    for x in [-0.66, 0.66] {
        mesh.beam([x, 0.0, 0.15], [x, depth - 0.06, 0.15], 0.09, WALNUT);
        mesh.beam([x, 0.0, -0.45], [x, depth - 0.2, 0.12], 0.07, WALNUT);
    }
    mesh.slab(0.7, [depth - 0.14, depth - 0.07], [0.12, 0.2], WALNUT);
    mesh.slab(0.04, [depth - 0.14, depth - 0.07], [0.2, 0.58], WALNUT);
}

fn portico(mesh: &mut Mesh) {
    let (half, depth) = (1.55, 0.95);
    mesh.slab(half + 0.1, [0.0, depth + 0.2], [-0.2, 0.04], WHITE.shade(0.88));
    for x in [-1.25, 1.25] {
        let column = [(0.2, 0.2), (0.16, 0.3), (0.135, 2.42), (0.2, 2.54)];
        mesh.lathe([x, depth - 0.28], &column, 10, WHITE);
        for z in [[0.04, 0.2], [2.54, 2.64]] {
            mesh.block([x - 0.22, x + 0.22], [depth - 0.5, depth - 0.06], z, WHITE);
        }
    }
    mesh.pair([1.09, 1.41], [0.0, 0.12], [0.04, 2.64], WHITE);
    mesh.slab(half - 0.08, [0.0, depth - 0.08], [2.64, 2.94], WHITE);
    mesh.slab(half + 0.04, [0.0, depth + 0.04], [2.94, 3.03], WHITE);
    mesh.cutout(&[(-half + 0.1, 3.03), (half - 0.1, 3.03), (0.0, 3.55)], [0.0, depth - 0.12], WHITE.shade(0.9));
    let rakes = [(-half, 3.03), (-half + 0.25, 3.03), (0.0, 3.52), (half - 0.25, 3.03), (half, 3.03), (0.0, 3.66)];
    mesh.cutout(&rakes, [0.0, depth + 0.04], WHITE);
}

fn arms(mesh: &mut Mesh) {
    let shield = [(0.0, 0.0), (0.28, 0.2), (0.38, 0.5), (0.38, 0.9), (-0.38, 0.9), (-0.38, 0.5), (-0.28, 0.2)];
    mesh.cutout(&shield, [0.0, 0.08], BRASS);
    mesh.cutout(&shield.map(|(x, z)| (x * 0.84, 0.08 + z * 0.85)), [0.08, 0.1], crate::kit::joinery::RED);
    let chevron = [(-0.3, 0.34), (0.0, 0.56), (0.3, 0.34), (0.31, 0.5), (0.0, 0.72), (-0.31, 0.5)];
    mesh.cutout(&chevron, [0.1, 0.115], BRASS);
}
