//! What shows a building's business. All are mounted.

use glam::DAffine3;

use super::{Mesh, WHITE, joinery::*, pieces};
use crate::geometry::Point3;

pieces! {
    /// Every second stripe of an awning 1 m wide, from its top edge. Two instances, a stripe apart, make a whole one.
    AWNING("awning") = awning;
    /// Emblems, round the origin.
    BOOT("boot") = boot;
    COINS("coins") = coins;
    HORSESHOE("horseshoe") = horseshoe;
    PRETZEL("pretzel") = pretzel;
    TANKARD("tankard") = tankard;
    /// A hearth and its flames, shallow enough to stand in the arch of a forge that is otherwise dark.
    FORGE_FIRE("forgeFire") = forge_fire;
    BOOT_SIGN("bootSign") = |mesh| sign(mesh, boot);
    COINS_SIGN("coinsSign") = |mesh| sign(mesh, coins);
    HORSESHOE_SIGN("horseshoeSign") = |mesh| sign(mesh, horseshoe);
    PRETZEL_SIGN("pretzelSign") = |mesh| sign(mesh, pretzel);
    TANKARD_SIGN("tankardSign") = |mesh| sign(mesh, tankard);
    /// Hangs 2.2 m from its pole.
    BANNER("wallBanner") = banner;
    /// A beam, and a crate on a rope 3 m under it.
    HOIST("hoist") = hoist;
    /// A line 1 m long, held off the wall.
    LAUNDRY("laundry") = laundry;
}

/// Stripes of an awning, of both colours.
const STRIPES: usize = 10;

fn awning(mesh: &mut Mesh) {
    for stripe in (0..STRIPES).step_by(2) {
        let [left, right] = [stripe, stripe + 1].map(|edge| edge as f64 / STRIPES as f64 - 0.5);
        for [(y0, z0), (y1, z1)] in [[(0.0, 0.0), (0.55, -0.27)], [(0.55, -0.27), (1.15, -0.47)]] {
            mesh.sheet(&[[left, y0, z0], [right, y0, z0], [right, y1, z1], [left, y1, z1]], WHITE);
        }
        let scallop = [(left, -0.47), (right, -0.47), (right, -0.6), (left.midpoint(right), -0.67), (left, -0.6)];
        mesh.sheet(&scallop.map(|(x, z)| [x, 1.15, z]), WHITE);
    }
}

/// An iron bracket, and under it an emblem that is drawn facing the front, round the origin, and turned to the street.
fn sign(mesh: &mut Mesh, emblem: fn(&mut Mesh)) {
    mesh.beam([0.0; 3], [0.0, 1.25, 0.0], 0.045, IRON);
    mesh.beam([0.0, 0.0, 0.45], [0.0, 0.95, 0.02], 0.03, IRON);
    mesh.slab(0.035, [0.0, 0.03], [-0.25, 0.55], IRON);
    for y in [0.55, 0.95] {
        mesh.beam([0.0, y, 0.0], [0.0, y, -0.3], 0.03, IRON);
    }
    let mut hanging = Mesh::default();
    emblem(&mut hanging);
    mesh.append(&hanging, DAffine3::from_cols(Point3::Y, Point3::NEG_X, Point3::Z, [0.0, 0.75, -0.52].into()), WHITE);
}

fn boot(mesh: &mut Mesh) {
    let sole = [(-0.26, -0.34), (-0.1, -0.34), (-0.08, -0.28), (0.05, -0.34), (0.38, -0.34), (0.36, -0.2)];
    let leg = [(0.08, -0.06), (0.1, 0.2), (-0.26, 0.2), (-0.22, -0.1)];
    mesh.cutout(&[&sole[..], &leg].concat(), [-0.03, 0.03], RED);
    mesh.block([-0.3, 0.22], [-0.04, 0.04], [0.18, 0.32], BRASS);
}

fn coins(mesh: &mut Mesh) {
    for (x, z) in [(-0.2, 0.14), (0.2, 0.14), (0.0, -0.18)] {
        mesh.roll([x, -0.03, z], 0.19, 0.06, BRASS);
    }
}

fn horseshoe(mesh: &mut Mesh) {
    mesh.hoop((0.0, 0.0), [0.2, 0.36], [-50.0, 230.0], [-0.03, 0.03], STEEL);
    mesh.pair([0.12, 0.3], [-0.035, 0.035], [-0.33, -0.17], STEEL);
}

fn pretzel(mesh: &mut Mesh) {
    mesh.hoop((-0.15, 0.08), [0.16, 0.25], [-30.0, 240.0], [-0.04, 0.04], CRUST);
    mesh.hoop((0.15, 0.08), [0.16, 0.25], [-60.0, 210.0], [-0.035, 0.035], CRUST);
    mesh.hoop((0.0, 0.07), [0.31, 0.4], [180.0, 360.0], [-0.045, 0.045], CRUST);
    for side in [-1.0, 1.0] {
        mesh.beam([side * 0.05, 0.0, 0.0], [side * -0.24, 0.0, -0.3], 0.07, CRUST);
    }
}

fn tankard(mesh: &mut Mesh) {
    mesh.slab(0.44, [-0.02, 0.02], [-0.46, 0.34], WALNUT);
    mesh.slab(0.38, [-0.028, 0.028], [-0.4, 0.28], GREEN.shade(0.75));
    mesh.block([-0.22, 0.1], [-0.045, 0.045], [-0.3, 0.1], BRASS);
    mesh.block([-0.25, 0.13], [-0.05, 0.05], [0.08, 0.2], LINEN);
    mesh.hoop((0.1, -0.1), [0.09, 0.15], [-90.0, 90.0], [-0.04, 0.04], BRASS);
}

fn forge_fire(mesh: &mut Mesh) {
    mesh.slab(0.6, [0.0, 0.16], [0.0, 0.75], BRICK.shade(0.8));
    mesh.cutout(&[(-0.62, 1.5), (0.62, 1.5), (0.28, 2.05), (-0.28, 2.05)], [0.0, 0.16], BRICK.shade(0.6));
    mesh.slab(0.52, [0.0, 0.02], [0.75, 1.5], RED);
    for (x, height) in [(-0.28, 0.4), (0.0, 0.62), (0.27, 0.45)] {
        mesh.cutout(
            &[(x - 0.18, 0.75), (x + 0.18, 0.75), (x + 0.04, 0.75 + height)],
            [0.02, 0.1 + 0.1 * height],
            FLAME,
        );
    }
}

fn banner(mesh: &mut Mesh) {
    mesh.beam([-0.44, 0.14, 0.0], [0.44, 0.14, 0.0], 0.05, WALNUT);
    mesh.pair([0.36, 0.4], [0.0, 0.14], [-0.02, 0.02], IRON);
    let cloth = [(-0.35, 0.0), (-0.35, -2.2), (0.0, -1.85), (0.35, -2.2), (0.35, 0.0)];
    mesh.sheet(&cloth.map(|(x, z)| [x, 0.14, z]), RED);
    mesh.sheet(&[(0.0, -0.5), (-0.22, -0.85), (0.0, -1.2), (0.22, -0.85)].map(|(x, z)| [x, 0.15, z]), BRASS);
    mesh.back([-0.35, 0.35], 0.15, [-0.24, -0.14], BRASS);
}

fn hoist(mesh: &mut Mesh) {
    mesh.slab(0.1, [0.0, 1.5], [0.0, 0.22], WALNUT);
    mesh.beam([0.0, 1.3, 0.0], [0.0, 1.3, -3.0], 0.035, STRAW);
    mesh.slab(0.05, [1.18, 1.42], [-0.34, -0.08], IRON);
    mesh.slab(0.35, [0.95, 1.65], [-3.6, -3.0], PINE);
    mesh.slab(0.04, [0.94, 1.66], [-3.61, -2.99], WALNUT);
}

fn laundry(mesh: &mut Mesh) {
    mesh.beam([-0.5, 0.4, 0.0], [0.5, 0.4, 0.0], 0.012, STRAW);
    mesh.pair([0.49, 0.505], [0.0, 0.42], [-0.015, 0.015], IRON);
    let pieces =
        [(-0.44, -0.16, 0.75, LINEN), (-0.12, 0.06, 0.5, BLUE), (0.1, 0.22, 0.4, RED), (0.26, 0.45, 0.62, LINEN)];
    for (left, right, drop, color) in pieces {
        mesh.sheet(
            &[[left, 0.4, 0.0], [right, 0.4, 0.0], [right, 0.44, -drop], [left, 0.44, -drop]],
            color.shade(1.05),
        );
    }
}
