//! Barrels, crates and other things that hold or are stored.

use super::Model;
use crate::{
    kit::{Mesh, joinery::*},
    plan::furniture::catalogue::*,
};

pub const MODELS: &[Model] = &[
    Model::new(BARREL, barrel),
    Model::new(KEG, keg),
    Model::new(CRATE, packing_crate),
    Model::new(SACKS, sacks),
    Model::new(RACK, rack),
    Model::new(FIREWOOD, firewood),
    Model::new(TUB, tub),
    Model::new(BUCKET, bucket),
    Model::new(PLANTER, planter),
];

fn barrel(mesh: &mut Mesh) {
    mesh.cask([0.0, 0.3, 0.0], 0.3, 0.85);
}

fn keg(mesh: &mut Mesh) {
    for y in [0.1, 0.46] {
        mesh.slab(0.3, [y, y + 0.08], [0.3, 0.42], WALNUT);
    }
    mesh.legs(0.29, [0.11, 0.53], 0.06, 0.3, WALNUT);
    mesh.lying([0.0, 0.0, 0.65], |part| part.cask([0.0; 3], 0.3, 0.62));
    mesh.slab(0.02, [0.62, 0.7], [0.5, 0.54], BRASS);
    mesh.slab(0.015, [0.66, 0.69], [0.45, 0.6], BRASS);
}

fn packing_crate(mesh: &mut Mesh) {
    mesh.slab(0.33, [0.02, 0.68], [0.0, 0.63], PINE);
    mesh.legs(0.35, [0.0, 0.7], 0.08, 0.65, OAK);
    for z in [[0.0, 0.08], [0.57, 0.645]] {
        mesh.pair([0.28, 0.345], [0.08, 0.62], z, OAK);
        mesh.slab(0.27, [0.005, 0.07], z, OAK);
        mesh.slab(0.27, [0.63, 0.695], z, OAK);
    }
    mesh.beam([-0.26, 0.665, 0.1], [0.26, 0.665, 0.55], 0.06, OAK);
}

fn sacks(mesh: &mut Mesh) {
    mesh.sack([-0.21, 0.25, 0.0], 0.65, STRAW);
    mesh.sack([0.24, 0.22, 0.0], 0.56, LINEN.shade(0.9));
    mesh.sack([0.04, 0.4, 0.0], 0.4, STRAW.shade(0.85));
}

fn rack(mesh: &mut Mesh) {
    mesh.legs(1.1, [0.0, 0.8], 0.08, 2.0, WALNUT);
    for z in [0.12, 0.8, 1.45] {
        mesh.slab(1.08, [0.02, 0.78], [z - 0.05, z], PINE);
    }
    for (x, z, height, color) in [
        (-0.95, 0.12, 0.5, OAK),
        (-0.25, 0.12, 0.42, PINE),
        (0.35, 0.8, 0.45, OAK),
        (-0.9, 1.45, 0.4, STRAW),
        (-0.25, 1.45, 0.5, OAK),
        (0.4, 1.45, 0.3, BLUE),
    ] {
        mesh.block([x, x + 0.55], [0.1, 0.7], [z, z + height], color);
    }
    mesh.cask([0.68, 0.4, 0.12], 0.24, 0.56);
    mesh.sack([-0.7, 0.4, 0.8], 0.55, STRAW);
    mesh.sack([-0.2, 0.4, 0.8], 0.52, LINEN);
}

fn firewood(mesh: &mut Mesh) {
    for (x, z) in [
        (-0.25, 0.09),
        (-0.085, 0.09),
        (0.085, 0.09),
        (0.25, 0.09),
        (-0.17, 0.24),
        (0.0, 0.24),
        (0.17, 0.24),
        (-0.085, 0.39),
        (0.085, 0.39),
    ] {
        mesh.roll([x, 0.01, z], 0.088, 0.37, WALNUT);
        mesh.roll([x, 0.38, z], 0.07, 0.01, PINE);
    }
}

fn pail(mesh: &mut Mesh, radius: f64, height: f64) {
    let at = [0.0, radius, 0.0];
    let scaled = |(wide, high): (f64, f64)| (wide * radius, high * height);
    mesh.turned(at, 1.0, &[(0.8, 0.0), (0.98, 0.98)].map(scaled), OAK);
    mesh.turned(at, 1.0, &[(0.87, 0.2), (0.89, 0.3)].map(scaled), IRON);
    mesh.turned(at, 1.0, &[(0.96, 0.7), (0.98, 0.8)].map(scaled), IRON);
    mesh.turned(at, 1.0, &[(0.86, 0.9), (0.86, 1.0)].map(scaled), WATER);
}

fn tub(mesh: &mut Mesh) {
    pail(mesh, 0.375, 0.5);
}

fn bucket(mesh: &mut Mesh) {
    pail(mesh, 0.16, 0.25);
    mesh.pair([0.14, 0.155], [0.15, 0.17], [0.2, 0.34], IRON);
    mesh.slab(0.14, [0.15, 0.17], [0.325, 0.34], IRON);
}

fn planter(mesh: &mut Mesh) {
    mesh.turned([0.0, 0.275, 0.0], 1.0, &[(0.14, 0.0), (0.21, 0.3), (0.23, 0.36)], BRICK);
    mesh.drum([0.0, 0.275, 0.36], 0.025, 0.1, WALNUT);
    mesh.turned([0.0, 0.275, 0.43], 1.0, &[(0.1, 0.0), (0.27, 0.14), (0.25, 0.34), (0.08, 0.52)], GREEN);
}
