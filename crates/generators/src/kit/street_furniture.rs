//! What stands on pavements and squares. Each is built in metres round the origin, with its front towards +y, and
//! reaches a little into the ground, which may slope.

use super::{Mesh, WHITE, joinery::*, pieces};
use crate::{
    Color,
    geometry::{Point3, direction},
};

pieces! {
    /// Its arm reaches over the roadway.
    LAMP_COLUMN("lampColumn") = lamp_column;
    LAMP_COLUMN_GLASS("lampColumnGlass", LitGlass) = |mesh| mesh.slab(0.12, [1.25, 1.85], [7.56, 7.62], WHITE);
    /// Holds a lantern by its top, 0.62 m to the front and 3.5 m up.
    SCROLL_POST("scrollPost") = scroll_post;
    TRAFFIC_LIGHT("trafficLight") = traffic_light;
    BENCH("streetBench") = bench;
    LITTER_BIN("litterBin") = litter_bin;
    BOLLARD("streetBollard") = bollard;
    POST_BOX("postBox") = post_box;
    BUS_SHELTER("busShelterFrame") = bus_shelter;
    BUS_SHELTER_GLASS("busShelterGlass", Glass) = |mesh| mesh.slab(1.9, [-0.62, -0.6], [0.25, 2.25], WHITE);
    PLANTER("planterBox") = planter;
    POT("streetPot") = pot;
    CAFE_TABLE("streetTable") = cafe_table;
    PARASOL("streetParasol") = parasol;
    POOL_FOUNTAIN("poolFountain") = pool_fountain;
    STONE_FOUNTAIN("stoneFountain") = stone_fountain;
}

const GRAPHITE: Color = Color::hex(0x4a4f55);
const GALVANISED: Color = Color::hex(0x8d949b);
const CONCRETE: Color = Color::hex(0xc4c2bb);
const SPRAY: Color = Color::hex(0xe4f1f4);
const POOL: Color = Color::hex(0x6aa9bd);
/// Metres into the ground.
const FOOTING: f64 = -0.12;

fn lamp_column(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.11, FOOTING), (0.11, 1.1), (0.08, 1.2), (0.05, 7.4)], 6, GALVANISED);
    mesh.beam([0.0, 0.0, 7.36], [0.0, 1.2, 7.66], 0.07, GALVANISED);
    mesh.slab(0.16, [1.15, 1.92], [7.62, 7.72], GRAPHITE);
}

fn scroll_post(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.11, FOOTING), (0.08, 0.6), (0.04, 0.72), (0.035, 3.45)], 6, IRON);
    let arm = |degrees: f64| Point3::new(0.0, 0.31 - 0.31 * direction(degrees).x, 3.45 + 0.31 * direction(degrees).y);
    for from in [0.0, 45.0, 90.0, 135.0] {
        mesh.beam(arm(from), arm(from + 45.0), 0.035, IRON);
    }
    mesh.beam([0.0, 0.0, 3.1], [0.0, 0.3, 3.74], 0.02, IRON);
}

fn traffic_light(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.07, FOOTING), (0.06, 3.7)], 6, GRAPHITE);
    mesh.slab(0.18, [0.04, 0.28], [2.6, 3.66], SOOT);
    mesh.slab(0.26, [0.0, 0.04], [2.52, 3.74], GRAPHITE);
    for (height, lamp) in [(3.46, 0xff3b2e), (3.13, 0xe0a020), (2.8, 0x2fbf6a)] {
        mesh.roll([0.0, 0.28, height], 0.12, 0.02, Color::hex(lamp));
        mesh.slab(0.13, [0.28, 0.42], [height + 0.12, height + 0.14], SOOT);
    }
    mesh.slab(0.07, [0.05, 0.15], [1.1, 1.35], BRASS);
}

fn bench(mesh: &mut Mesh) {
    mesh.pair([0.68, 0.74], [-0.24, 0.24], [FOOTING, 0.41], GRAPHITE);
    mesh.pair([0.68, 0.74], [-0.3, -0.24], [0.3, 0.86], GRAPHITE);
    for front in [-0.07, 0.1, 0.27] {
        mesh.slab(0.9, [front - 0.15, front], [0.41, 0.45], OAK.shade(1.15));
    }
    for top in [0.69, 0.87] {
        mesh.slab(0.9, [-0.24, -0.2], [top - 0.14, top], OAK.shade(1.15));
    }
}

fn litter_bin(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.24, FOOTING), (0.26, 0.76)], 8, Color::hex(0x3d5a4c));
    mesh.lathe([0.0; 2], &[(0.2, 0.76), (0.2, 0.9)], 8, SOOT);
    mesh.lathe([0.0; 2], &[(0.27, 0.9), (0.25, 0.96), (0.1, 1.02)], 8, GALVANISED);
}

fn bollard(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.075, FOOTING), (0.075, 0.74)], 6, GRAPHITE);
    mesh.lathe([0.0; 2], &[(0.075, 0.74), (0.075, 0.88), (0.04, 0.92)], 6, STEEL);
}

fn post_box(mesh: &mut Mesh) {
    let red = Color::hex(0xc0322a);
    mesh.lathe([0.0; 2], &[(0.27, FOOTING), (0.27, 0.2)], 8, SOOT);
    mesh.lathe([0.0; 2], &[(0.25, 0.2), (0.25, 1.25), (0.3, 1.3), (0.22, 1.42), (0.0, 1.48)], 8, red);
    mesh.slab(0.09, [0.2, 0.25], [1.08, 1.13], SOOT);
    mesh.slab(0.07, [0.2, 0.245], [0.75, 0.98], LINEN);
}

fn bus_shelter(mesh: &mut Mesh) {
    mesh.pair([1.9, 1.98], [-0.66, -0.58], [FOOTING, 2.4], GRAPHITE);
    mesh.slab(0.03, [-0.66, -0.58], [FOOTING, 2.4], GRAPHITE);
    mesh.slab(2.1, [-0.72, 0.72], [2.4, 2.5], GALVANISED);
    mesh.block([-1.5, 0.6], [-0.55, -0.2], [0.44, 0.5], OAK.shade(1.15));
    for x in [-1.3, 0.4] {
        mesh.block([x - 0.03, x + 0.03], [-0.5, -0.3], [FOOTING, 0.44], GRAPHITE);
    }
    // One end is a poster, and the sign of the stop stands at the other.
    mesh.block([1.88, 2.0], [-0.58, 0.6], [FOOTING, 2.4], GRAPHITE);
    mesh.block([1.865, 2.015], [-0.5, 0.52], [0.45, 1.2], Color::hex(0xe8a23c));
    mesh.block([1.865, 2.015], [-0.5, 0.52], [1.2, 2.2], Color::hex(0xe9f0f2));
    mesh.lathe([-2.3, 0.6], &[(0.035, FOOTING), (0.035, 3.1)], 5, GALVANISED);
    mesh.block([-2.32, -2.28], [0.1, 0.57], [2.55, 3.08], Color::hex(0x2f6fb5));
    mesh.block([-2.33, -2.27], [0.17, 0.5], [2.72, 2.92], LINEN);
}

fn planter(mesh: &mut Mesh) {
    mesh.slab(1.1, [-0.5, 0.5], [FOOTING, 0.5], CONCRETE);
    mesh.slab(1.0, [-0.4, 0.4], [0.5, 0.52], WALNUT);
}

fn pot(mesh: &mut Mesh) {
    let profile = [(0.13, FOOTING), (0.16, 0.0), (0.27, 0.36), (0.23, 0.5), (0.27, 0.56)];
    mesh.lathe([0.0; 2], &profile, 7, Color::hex(0xc27a4e));
}

fn cafe_table(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.22, FOOTING), (0.2, 0.03), (0.03, 0.06), (0.03, 0.71)], 6, IRON);
    mesh.lathe([0.0; 2], &[(0.42, 0.71), (0.42, 0.74)], 10, LINEN);
    mesh.pair([0.52, 0.92], [-0.2, 0.2], [0.42, 0.46], OAK);
    mesh.pair([0.89, 0.92], [-0.2, 0.2], [0.64, 0.86], OAK);
    for y in [[-0.2, -0.17], [0.17, 0.2]] {
        mesh.pair([0.53, 0.56], y, [FOOTING, 0.42], IRON);
        mesh.pair([0.92, 0.95], y, [FOOTING, 0.86], IRON);
    }
}

fn parasol(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.02, 0.74), (0.02, 2.1)], 4, WHITE.shade(0.5));
    mesh.lathe([0.0; 2], &[(1.3, 2.02), (1.3, 2.14), (0.6, 2.42), (0.0, 2.62)], 8, WHITE);
}

fn pool_fountain(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(4.6, -0.4), (4.6, 0.42)], 20, CONCRETE);
    mesh.lathe([0.0; 2], &[(4.15, 0.42), (4.15, 0.44)], 20, POOL);
    mesh.lathe([0.0; 2], &[(0.5, 0.44), (0.12, 0.6), (0.07, 2.6), (0.2, 3.1), (0.0, 3.4)], 6, SPRAY);
    for jet in (0..8).map(|index| direction(45.0 * f64::from(index)) * 2.4) {
        mesh.lathe(jet, &[(0.3, 0.44), (0.06, 0.54), (0.04, 1.2), (0.12, 1.5), (0.0, 1.68)], 5, SPRAY);
    }
}

fn stone_fountain(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(1.8, -0.4), (1.8, 0.14)], 8, MARBLE.shade(0.88));
    mesh.lathe([0.0; 2], &[(1.4, 0.14), (1.38, 0.62), (1.5, 0.66), (1.5, 0.78)], 8, MARBLE);
    mesh.lathe([0.0; 2], &[(1.25, 0.78), (1.25, 0.79)], 8, POOL);
    mesh.lathe([0.0; 2], &[(0.3, 0.78), (0.16, 1.1), (0.16, 1.5), (0.62, 1.72), (0.62, 1.8)], 8, MARBLE);
    mesh.lathe([0.0; 2], &[(0.52, 1.8), (0.52, 1.81)], 8, POOL);
    mesh.lathe([0.0; 2], &[(0.12, 1.8), (0.08, 2.2), (0.18, 2.36), (0.0, 2.6)], 8, MARBLE);
}
