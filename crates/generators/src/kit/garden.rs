//! What stands in the garden of a house of today. Each is built in metres round the origin, unless it says otherwise.

use super::{Mesh, WHITE, joinery::*, pieces, plants::leaf};
use crate::{
    Color,
    geometry::{Point, Point3, direction},
    random::Key,
};

pieces! {
    /// Stretched: loose leaves over the sides and the top of about two metres of clipped hedge.
    HEDGE_LEAVES("hedgeLeaves", Foliage) as Stretched = hedge_leaves;
    /// Stretched: a post and twelve bars between two rails.
    GARDEN_RAILING("gardenRailing") as Stretched = railing;
    WHEELIE_BINS("wheelieBins") = wheelie_bins;
    LETTERBOX("letterbox") = letterbox;
    SWING("swing") = swing;
    SLIDE("slide") = slide;
    SANDPIT("sandpit") = sandpit;
    TRAMPOLINE("trampoline") = trampoline;
    PARASOL_TABLE("parasolTable") = parasol_table;
    BARBECUE("barbecue") = barbecue;
    FLOWER_BED("flowerBed") = flower_bed;
    PLANT_POT("plantPot") = plant_pot;
    SWIMMING_POOL("swimmingPool") = swimming_pool;
    GREENHOUSE("greenhouse") = greenhouse;
    GARDEN_SHED("gardenShed") = garden_shed;
    GARDEN_BENCH("gardenBench") = garden_bench;
    ROTARY_DRYER("rotaryDryer") = rotary_dryer;
}

const CHARCOAL: Color = Color::hex(0x34373b);
const TEAK: Color = Color::hex(0xa87c50);
const PAINT: Color = Color::hex(0xf2f0ea);
const SOIL: Color = Color::hex(0x54412f);
const LEAF: Color = Color::hex(0x5f8a48);
const YELLOW: Color = Color::hex(0xe8b93a);
const SCARLET: Color = Color::hex(0xd0483c);
const PETALS: [Color; 5] =
    [Color::hex(0xe0483e), Color::hex(0xf07f96), Color::hex(0xf6f0e4), Color::hex(0xf2c040), Color::hex(0x9a78c8)];

fn hedge_leaves(mesh: &mut Mesh) {
    let random = &mut Key(0).stream();
    let mut leaves = Mesh::default();
    // They are scattered over a hedge of this many metres, which is then squeezed into the unit cube.
    let size = Point3::new(2.0, 0.7, 1.3);
    for index in 0..330 {
        let (along, across) = (random.unit(), random.unit());
        let (at, normal) = match index % 5 {
            0 | 1 => (Point3::new(along, 0.04, 0.08 + 0.86 * across), Point3::NEG_Y),
            2 | 3 => (Point3::new(along, 0.96, 0.08 + 0.86 * across), Point3::Y),
            _ => (Point3::new(along, 0.1 + 0.8 * across, 0.99), Point3::Z),
        };
        let shade = random.between(0.8, 1.0) * (0.78 + 0.22 * at.z);
        let normal = (normal + Point3::Z * 0.35).normalize();
        leaves.weathered(|_| shade, |leaves| leaf(leaves, at * size, normal, 0.11, random));
    }
    mesh.append(&leaves, glam::DAffine3::from_scale(size.recip()), WHITE);
}

fn railing(mesh: &mut Mesh) {
    for left in (1..13).map(|bar| f64::from(bar) / 13.0) {
        mesh.cuboid([left, 0.4, 0.08], [left + 0.011, 0.6, 1.0], WHITE);
    }
    for rail in [0.1, 0.86] {
        mesh.cuboid([0.0, 0.3, rail], [1.0, 0.7, rail + 0.03], WHITE);
    }
    mesh.cuboid([0.0, 0.2, 0.0], [0.03, 0.8, 1.04], WHITE);
}

fn wheelie_bins(mesh: &mut Mesh) {
    for (x, body, lid) in
        [(-0.33, Color::hex(0x3e6b48), Color::hex(0x35603f)), (0.33, CHARCOAL.shade(1.3), Color::hex(0x3f68a8))]
    {
        mesh.lathe([x, 0.0], &[(0.3, 0.04), (0.39, 0.95)], 4, body);
        mesh.block([x - 0.3, x + 0.3], [-0.32, 0.31], [0.95, 1.02], lid);
        mesh.block([x - 0.27, x + 0.27], [-0.3, -0.14], [0.0, 0.18], SOOT);
    }
}

fn letterbox(mesh: &mut Mesh) {
    mesh.slab(0.04, [-0.04, 0.04], [0.0, 1.05], PAINT);
    let outline = [(-0.11, 1.05), (0.11, 1.05), (0.11, 1.2), (0.06, 1.28), (-0.06, 1.28), (-0.11, 1.2)];
    mesh.cutout(&outline, [-0.2, 0.26], WHITE.shade(0.6));
    mesh.block([0.11, 0.125], [0.0, 0.1], [1.18, 1.4], SCARLET);
}

fn swing(mesh: &mut Mesh) {
    mesh.beam([-1.35, 0.0, 2.1], [1.35, 0.0, 2.1], 0.09, SCARLET);
    for (x, y) in [(-1.3, -0.85), (-1.3, 0.85), (1.3, -0.85), (1.3, 0.85)] {
        mesh.beam([x * 1.1, y, 0.0], [x, 0.0, 2.1], 0.07, Color::hex(0x3f7a58));
    }
    for x in [-0.55, 0.55] {
        mesh.block([x - 0.24, x + 0.24], [-0.1, 0.1], [0.48, 0.52], YELLOW);
        [x - 0.21, x + 0.21].into_iter().for_each(|x| mesh.beam([x, 0.0, 0.5], [x, 0.0, 2.1], 0.02, STEEL));
    }
}

fn slide(mesh: &mut Mesh) {
    let chute = [(-0.7, 1.3), (1.3, 0.1), (1.7, 0.1), (1.7, 0.18), (1.32, 0.18), (-0.7, 1.38)];
    mesh.cutout(&chute, [-0.28, 0.28], YELLOW);
    mesh.block([-1.4, -0.7], [-0.4, 0.4], [1.3, 1.38], TEAK);
    for y in [-0.4, 0.4] {
        [-1.4, -0.7].into_iter().for_each(|x| mesh.beam([x, y, 0.0], [x, y, 2.2], 0.08, TEAK));
        mesh.beam([-0.7, y * 0.72, 1.45], [1.32, y * 0.72, 0.24], 0.07, YELLOW.shade(0.9));
    }
    (1..5).map(|rung| f64::from(rung) * 0.26).for_each(|z| mesh.beam([-1.4, -0.4, z], [-1.4, 0.4, z], 0.04, STEEL));
    mesh.lathe([-1.05, 0.0], &[(0.75, 2.2), (0.0, 2.7)], 4, SCARLET);
}

fn sandpit(mesh: &mut Mesh) {
    mesh.basin(1.0, [-1.0, 1.0], [0.0, 0.25], TEAK, Color::hex(0xe6d3a3));
    mesh.turned([0.3, 0.2, 0.2], 1.0, &[(0.07, 0.0), (0.1, 0.16)], SCARLET);
}

fn trampoline(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(1.5, 0.62), (1.5, 0.7)], 16, Color::hex(0x3f7fc0));
    mesh.lathe([0.0; 2], &[(1.22, 0.7), (1.22, 0.71)], 16, SOOT.shade(1.2));
    let posts: Vec<Point> = (0..8).map(|post| direction(45.0 * f64::from(post)) * 1.45).collect();
    for side in crate::geometry::ring::edges(&posts) {
        mesh.beam(side.a.extend(0.0), side.a.extend(2.1), 0.04, STEEL);
        mesh.beam(side.a.extend(2.1), side.b.extend(2.1), 0.025, CHARCOAL);
    }
}

fn parasol_table(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.55, 0.7), (0.55, 0.74)], 10, TEAK);
    mesh.lathe([0.0; 2], &[(0.22, 0.0), (0.025, 0.08), (0.025, 2.1)], 6, PAINT);
    mesh.lathe([0.0; 2], &[(1.25, 1.95), (1.25, 2.03), (0.0, 2.45)], 8, WHITE);
    let mut chair = Mesh::default();
    chair.legs(0.22, [0.62, 1.04], 0.04, 0.42, TEAK.shade(0.85));
    chair.slab(0.22, [0.62, 1.04], [0.42, 0.46], TEAK);
    chair.slab(0.22, [1.0, 1.04], [0.46, 0.88], TEAK);
    for way in [45.0, 135.0, 225.0, 315.0].map(direction) {
        let turned = glam::DAffine3::from_cols(way.extend(0.0), way.perp().extend(0.0), Point3::Z, Point3::ZERO);
        mesh.append(&chair, turned, WHITE);
    }
}

fn barbecue(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.1, 0.55), (0.26, 0.66), (0.3, 0.8), (0.24, 0.94), (0.05, 1.0)], 10, CHARCOAL);
    for way in [0.0, 120.0, 240.0].map(direction) {
        mesh.beam((way * 0.3).extend(0.0), (way * 0.15).extend(0.62), 0.025, STEEL);
    }
}

/// A low plant with a few flowers on it.
fn clump(mesh: &mut Mesh, at: Point3, radius: f64, flowers: Color) {
    mesh.lathe(
        at.truncate(),
        &[(0.7 * radius, at.z), (radius, at.z + 0.6 * radius), (0.0, at.z + 1.4 * radius)],
        5,
        LEAF,
    );
    for way in [20.0, 140.0, 260.0].map(direction) {
        let top = at.z + 1.05 * radius;
        mesh.lathe(at.truncate() + way * 0.5 * radius, &[(0.36 * radius, top), (0.0, top + 0.35 * radius)], 4, flowers);
    }
}

fn flower_bed(mesh: &mut Mesh) {
    let corners = [
        (-1.0, -0.25),
        (-0.8, -0.45),
        (0.8, -0.45),
        (1.0, -0.25),
        (1.0, 0.25),
        (0.8, 0.45),
        (-0.8, 0.45),
        (-1.0, 0.25),
    ];
    mesh.prism(&corners.map(Point::from), -0.1, 0.06, SOIL);
    for index in 0..9u8 {
        let at = Point3::new(f64::from(index) * 0.19 - 0.76, if index % 2 == 0 { -0.17 } else { 0.18 }, 0.05);
        clump(mesh, at, 0.2 + 0.03 * f64::from(index % 3), PETALS[usize::from(index * 2) % PETALS.len()]);
    }
}

fn plant_pot(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.15, 0.0), (0.22, 0.36), (0.24, 0.36), (0.24, 0.42)], 8, Color::hex(0xc07a50));
    clump(mesh, Point3::Z * 0.42, 0.27, PETALS[0]);
}

fn swimming_pool(mesh: &mut Mesh) {
    let coping = Color::hex(0xe8e0cc);
    mesh.pair([2.5, 2.95], [-1.85, 1.85], [-0.3, 0.16], coping);
    [[-1.85, -1.4], [1.4, 1.85]].into_iter().for_each(|y| mesh.slab(2.5, y, [-0.3, 0.16], coping));
    for (x, color) in [([-2.5, -1.9], 0x7fd4dc), ([-1.9, 0.2], 0x52bcd6), ([0.2, 2.5], 0x46b0d2)] {
        mesh.block(x, [-1.4, 1.4], [-0.3, 0.1], Color::hex(color));
    }
    for y in [0.4, 0.9] {
        mesh.beam([2.75, y, 0.16], [2.75, y, 0.8], 0.04, STEEL);
        mesh.beam([2.75, y, 0.8], [2.35, y, 0.1], 0.04, STEEL);
    }
}

fn greenhouse(mesh: &mut Mesh) {
    let gable = [(-0.95, 0.0), (0.95, 0.0), (0.95, 1.5), (0.0, 2.15), (-0.95, 1.5)];
    mesh.cutout(&gable, [-1.2, 1.2], Color::hex(0xa9c8c0));
    for y in [-1.2, -0.4, 0.4, 1.2] {
        for (from, to) in [(1, 2), (2, 3), (3, 4), (4, 0)].map(|(from, to)| (gable[from], gable[to])) {
            mesh.beam([from.0, y, from.1], [to.0, y, to.1], 0.05, PAINT);
        }
    }
    gable[2..].iter().for_each(|&(x, z)| mesh.beam([x, -1.2, z], [x, 1.2, z], 0.06, PAINT));
    mesh.pair([0.3, 0.35], [1.19, 1.23], [0.0, 1.9], PAINT);
}

fn garden_shed(mesh: &mut Mesh) {
    mesh.cutout(&[(-1.1, 0.0), (1.1, 0.0), (1.1, 1.85), (0.0, 2.25), (-1.1, 1.85)], [-0.85, 0.85], WHITE.shade(0.85));
    for board in (0..8).map(|board| f64::from(board) * 0.23 + 0.02) {
        mesh.slab(
            1.115,
            [-0.865, 0.865],
            [board, board + 0.21],
            WHITE.shade(if board % 0.46 < 0.2 { 0.94 } else { 1.0 }),
        );
    }
    let roof = [(-1.25, 1.8), (0.0, 2.26), (1.25, 1.8), (1.25, 1.86), (0.0, 2.32), (-1.25, 1.86)];
    mesh.cutout(&roof, [-0.98, 1.0], Color::hex(0x6a6d6c));
    mesh.block([-0.8, -0.05], [0.85, 0.89], [0.05, 1.75], WHITE.shade(0.72));
    mesh.block([0.25, 0.85], [0.85, 0.88], [1.0, 1.55], Color::hex(0x55707c));
}

fn garden_bench(mesh: &mut Mesh) {
    mesh.legs(0.75, [-0.22, 0.22], 0.06, 0.42, CHARCOAL);
    [-0.22, -0.06, 0.1].into_iter().for_each(|y| mesh.slab(0.8, [y, y + 0.13], [0.42, 0.46], TEAK));
    mesh.pair([0.69, 0.75], [-0.26, -0.22], [0.3, 0.85], CHARCOAL);
    [0.56, 0.72].into_iter().for_each(|z| mesh.slab(0.8, [-0.22, -0.19], [z, z + 0.12], TEAK));
}

fn rotary_dryer(mesh: &mut Mesh) {
    mesh.beam([0.0; 3], [0.0, 0.0, 1.5], 0.04, STEEL);
    let tips = [45.0, 135.0, 225.0, 315.0].map(|angle| direction(angle) * 1.15);
    for (side, color) in crate::geometry::ring::edges(&tips).zip([LINEN, BLUE.shade(1.3), PAINT, PETALS[1]]) {
        mesh.beam([0.0, 0.0, 1.2], side.a.extend(1.8), 0.025, STEEL);
        mesh.beam(side.a.extend(1.8), side.b.extend(1.8), 0.012, PAINT);
        let (left, right) = (side.at(0.2), side.at(0.75));
        mesh.sheet(
            &[left.extend(1.8), right.extend(1.8), right.extend(1.05), left.extend(1.05)].map(Into::into),
            color,
        );
    }
}
